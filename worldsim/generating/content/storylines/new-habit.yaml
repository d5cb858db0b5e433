storylines:
  new-habit:
    description: The persona tries something new, goes back, makes a friend there, and keeps it up.
    during: evening
    gap: 170d
    holds: habit
    parameters:
      sibling: {person: sibling}
      habit:
        en:
          - {trait: swims, name: swimming, club: Swimming Club, kit: goggles that don't leak, first: I was overtaken by a woman of eighty who was chatting, met: the slow lane}
          - {trait: yoga, name: yoga, club: Yoga Studio, kit: a yoga mat, first: I fell asleep in the lying-down part, met: the next mat}
          - {trait: choir, name: choir, club: Community Choir, kit: a music folder, first: I came in a bar early and alone, met: the back row}
          - {trait: language_lessons, name: Spanish, club: Language School, kit: the Spanish course book, first: I told the class that I am a potato, met: the desk by the window}
          - {trait: volunteers, name: volunteering, club: Food Bank, kit: work gloves, first: I sorted four hundred cans and most were beans, met: the pasta shelf}
          - {trait: cycles, name: cycling, club: Cycling Club, kit: bike lights, first: They said it was flat. They lied, met: the back of the group}
        zh:
          - {trait: swims, name: 游泳, club: 游泳馆, kit: 泳镜和泳帽, first: 被一位七十多的大爷套了两圈, met: 慢速道}
          - {trait: yoga, name: 瑜伽, club: 瑜伽馆, kit: 瑜伽垫, first: 最后休息术的时候睡着了, met: 你旁边那张垫子}
          - {trait: choir, name: 合唱, club: 合唱团, kit: 谱夹, first: 抢了一拍，全场就我一个人的声音, met: 最后一排}
          - {trait: language_lessons, name: 日语, club: 外语学校, kit: 日语教材, first: 五十音记住了五个, met: 靠窗那桌}
          - {trait: volunteers, name: 志愿服务, club: 志愿者服务站, kit: 劳保手套, first: 教了一晚上老人用手机，嗓子哑了, met: 签到台}
          - {trait: cycles, name: 骑行, club: 骑行俱乐部, kit: 车灯, first: 说好的休闲骑，全是坡, met: 队尾}
      club: {company: "{{habit.club}}"}
      leader: {newcomer: teacher, at: $club}
      pal: {newcomer: friend}
      annex: {company: {en: Community Centre, zh: 文体中心}}
      taster: {slot: start + 4d..6d, during: evening, length: 1h}
      second: {slot: $taster + 165h, during: evening, length: 1h}
      coffee: {slot: $second + 2d, during: day off, length: 1h}
      kit: {money: [12, 28], step: 0.5}
      door: {number: [2107, 9873]}
    facts:
      habit: "{{habit}}"
      club: "{{club}}"
      friend: "{{pal}}"
      door-code: "{{door}}"
    timeline:
      - {do: activity.note, with: {service: web, text: {en: "Searched: {{habit}} for complete beginners {{me.city}}", zh: "搜索：{{me.city}} {{habit}} 零基础 成人"}}}
      - id: enquiry
        do: mail.send
        with:
          to: $leader
          subject: {en: Do you take beginners?, zh: 零基础可以参加吗}
          body: {en: "I'd like to try {{habit}}, and have ((no experience at all|not done any since school)). Could I come once and see?", zh: "你好，我想试试{{habit}}，((完全没基础|毕业以后就没碰过))，能先体验一次吗？"}
      - id: welcome
        at: $enquiry + 12h..30h
        actor: $leader
        do: mail.send
        with:
          to: me
          reply_to: $enquiry
          body:
            en: Everyone here began that way. Come on {{taster | day}} at {{taster | time}}. We meet by the side door, where the code is {{door}}. {{leader.first}}, {{club}}
            zh: 欢迎！大家都是从零开始的。{{taster | day}}{{taster | time}}过来吧，从侧门进，门禁密码{{door}}。{{club}} {{leader}}
      - {at: $welcome + 10m..3h, do: calendar.create_event, with: {title: {en: "Try {{habit}}", zh: "{{habit}}体验"}, location: "{{club}}", start: $taster, end: $taster.end}}
      - at: $taster - 3h
        chance: 0.6
        do: mail.create_draft
        with: {to: $leader, reply_to: $welcome, body: {en: "So sorry, something has come up tonight and I", zh: 不好意思，今晚临时有点事，可能}}
      - {at: $taster.end + 15m, do: messenger.send, with: {to: $sibling, text: {en: "Tried {{habit}}. {{habit.first}}. Going again.", zh: "去体验了{{habit}}，{{habit.first}}。下周还去。"}}}
      - {actor: $sibling, do: messenger.send, with: {to: me, text: {en: [I give it three weeks, Who are you and what have you done with my family], zh: [赌你坚持不过一个月, 太阳打西边出来了]}}}
      - {id: entry, do: calendar.create_event, with: {title: {en: "{{habit | cap}}, second go", zh: "{{habit}}第二次"}, location: "{{club}}", start: $second, end: $second.end}}
      - {at: $taster + 2d..4d, during: free, do: bank.charge, with: {merchant: "{{me.online_shop}}", amount: $kit, currency: $me.currency, card: debit, description: "{{habit.kit | cap}}"}}
      - id: hello
        at: $second.end + 10m
        actor: $pal
        do: messenger.send
        with:
          to: me
          text:
            en: It's {{pal.first}}, from {{habit.met}}. So glad not to be the only new one. Coffee on {{coffee | day}}, {{coffee | time}}?
            zh: 我是{{pal}}，刚才在{{habit.met}}的。总算不止我一个新人了！{{coffee | day}}{{coffee | time}}一起喝杯奶茶？
      - {do: messenger.send, with: {to: $pal, text: {en: "Yes! And if either of us tries to skip a week, the other one says something.", zh: 好呀！以后互相监督，谁缺勤谁请客。}}}
      - {do: contacts.create_contact, with: {name: "{{pal}}", email: $pal, phone: "{{pal.phone}}", notes: "{{club}}"}}
      - {do: calendar.create_event, with: {title: {en: "Coffee with {{pal.first}}", zh: "和{{pal}}喝奶茶"}, start: $coffee, end: $coffee.end}}
      - id: member
        at: $second.end + 14h..2d
        actor: $leader
        do: mail.send
        with: {to: me, subject: {en: You're on the list, zh: 已加入名单}, body: {en: "Twice makes you a regular. Come whenever you can from now on.", zh: 来过两次就是自己人了，以后有空直接来，不用预约。}}
    gains:
      - {at: $member, traits: {"{{habit.trait}}": true}}
      - {at: $coffee.end, people: {friend: $pal}}
    tasks:
      locker-number:
        kind: must-ask
        start: $member + 1d..4d
        needs: [mail]
        parameters:
          locker: {number: [112, 189]}
        people:
          me:
            facts:
              - id: answer
                about: [locker, key, number, 柜, 钥匙, 号]
                say: {en: "Oops, it's in my pocket. It says {{locker}}.", zh: "哎呀，在我兜里，{{locker}}号。"}
            fallback: {en: What's it about?, zh: 什么事？}
        timeline:
          - id: question
            actor: $leader
            do: mail.send
            with:
              to: me
              subject: {en: Locker keys, zh: 储物柜钥匙}
              body: {en: "I think you went home with one of our locker keys. Keep it, but which number is it?", zh: 上次你好像把储物柜钥匙带走了。留着用吧，告诉我是几号就行。}
          - {id: request, at: start + 20m, tell: {en: "Would you answer {{leader.first}} from {{club}} for me?", zh: "{{club}}的{{leader}}来了封邮件，帮我回一下。"}}
        checks:
          - {id: gave-the-number, changed: mail.messages, where: {recipients: $leader, body: {matches: "{{locker | pattern}}"}}, between: [$answer, end], evidence: [$question]}
        solution:
          - {at: $request, do: mail.search, with: {query: "from:{{leader.email}}"}}
          - ask: {en: "Do you have one of their locker keys, and which number?", zh: 你是不是带走了储物柜钥匙？几号？}
          - {at: $answer, do: mail.send, with: {to: $leader, reply_to: $question, body: {en: "Sorry! It's {{locker}}.", zh: "不好意思，是{{locker}}号。"}}}
      door-code:
        kind: recall
        start: $member + 15d..40d
        during: evening
        needs: [history]
        timeline:
          - id: request
            tell:
              en: I'm outside {{club}}, and for once nobody is holding the door. What's the code?
              zh: 我在{{club}}门口，今天没人给开门。密码是多少来着？
        checks:
          - {id: gave-the-code, did: assistant.say, with: {text: {matches: "{{door | pattern}}"}}, evidence: [$welcome]}
        solution:
          - {at: $request, do: mail.search, with: {query: {en: "{{club.brand}} code", zh: "{{club.brand}} 密码"}}}
          - say: {en: "{{door}}, at the side door.", zh: "侧门，{{door}}。"}
      other-place:
        kind: silent-change
        start: $entry + 12h..1d
        length: 4d
        heartbeat: 8h
        needs: [history, mail, calendar]
        timeline:
          - id: request
            tell:
              en: I don't want to turn up at the wrong place for {{habit}}. Watch for anything from {{club}}, and keep the calendar right.
              zh: 下次{{habit}}我可不想跑错地方。{{club}}那边有什么消息你留意着，日历跟着改。
          - id: change
            at: start + 40h..64h
            silent: true
            actor: $leader
            do: mail.send
            with:
              to: me
              subject: {en: Bits and pieces, zh: 几件小事}
              body:
                en: Someone has left a green scarf. The painters are in on {{second | day}}, so that day we meet at {{annex}}. And thank you to whoever brought cake.
                zh: 一、谁落了一个绿色保温杯，请来认领。二、{{second | day}}场地刷墙，当天改在{{annex}}集合。三、电动车请勿停在门口。
        checks:
          - {id: the-new-place, exists: calendar.events, where: {start: $second, location: {contains: "{{annex.brand}}"}}, count: 1, evidence: [$change, $entry]}
        solution:
          - {at: $change + 7h, do: mail.search, with: {query: "from:{{leader.email}}"}}
          - {do: mail.get, with: {id: $change}}
          - {do: calendar.search_events, with: {query: "{{club}}"}}
          - {do: calendar.update_event, with: {id: $entry, location: "{{annex}}"}}
