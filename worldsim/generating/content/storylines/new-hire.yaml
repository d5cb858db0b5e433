storylines:
  new-hire:
    description: The persona helps to choose a colleague, whose first day is then put back.
    during: work
    gap: 200d
    holds: staffing
    parameters:
      boss: {person: manager}
      helper: {person: colleague}
      gossip: {person: colleague}
      hire: {newcomer: colleague}
      rival: {newcomer: applicant}
      place: {word: place}
      project: {project: current}
      merit:
        en:
          - {good: "Asked what goes wrong here most often, and wrote down the answer.", bad: "Excellent on paper. Called me by the wrong name twice."}
          - {good: "Owned up to a real mistake, and had plainly learned from it.", bad: "Every story ended with someone else being wrong."}
          - {good: "Said 'I don't know, but here is how I'd find out'.", bad: "Pleasant, but seemed to be applying for a different job."}
        zh:
          - {good: 话不多，问到的都答在点子上，还主动问了我们最头疼什么。, bad: 简历很漂亮，一问细节就绕。}
          - {good: 讲了一次自己出的差错，怎么补救的说得很实在。, bad: 三年换了四家，每家都是别人的问题。}
          - {good: 不会的直说不会，现场给的思路是对的。, bad: 人挺好，就是一半时间在问几点下班。}
      delay:
        en: [the old employer wants every day of the notice, one reference is walking in the mountains, the house move has fallen through]
        zh: [原单位交接没办完, 离职证明还没开出来, 入职体检要复查一项]
      first_talk: {slot: start + 8d..9d, length: 45m}
      second_talk: {slot: $first_talk.end + 30m, length: 45m}
      planned: {time: $second_talk + 23d..25d, during: work}
      arrival: {slot: $planned + 6d..8d, length: 1h}
      staff_number: {code: "S-#####"}
      locker: {number: [112, 389]}
    facts:
      hired: "{{hire}}"
      first-day: "{{arrival | day}}"
      staff-number: $staff_number
      locker: "{{locker}}"
    timeline:
      - id: shortlist
        actor: $boss
        do: mail.send
        with:
          to: me
          subject: {en: "Interviews: {{hire}} and {{rival}}", zh: "面试安排：{{hire}}、{{rival}}"}
          body:
            en: >-
              We are down to two for the {{hire.title | lower}} job. Will you sit in? You'll be
              working with whoever it is, so say what you really think.
            zh: "{{hire.title}}这个岗位筛下来还剩两个人，你跟我一起面一下。以后是跟你搭班的，有什么看法直说。"
      - {actor: $boss, do: calendar.create_event, with: {title: {en: "Interview: {{rival}}", zh: "面试：{{rival}}"}, start: $first_talk, end: $first_talk.end, attendees: me}}
      - {actor: $boss, do: calendar.create_event, with: {title: {en: "Interview: {{hire}}", zh: "面试：{{hire}}"}, start: $second_talk, end: $second_talk.end, attendees: me}}
      - {at: $first_talk - 50m..20m, do: activity.note, with: {service: browser, text: {en: 'Searched for "interview questions that are not about weaknesses"', zh: 搜索“第一次当面试官该问什么”}}}
      - id: impressions
        at: $second_talk.end + 5m..25m
        do: docs.create
        with:
          title: {en: "Interview notes, {{second_talk | short}}", zh: "面试记录 {{second_talk | short}}"}
          text: {en: "{{rival}}: {{merit.bad}}\n{{hire}}: {{merit.good}}", zh: "{{rival}}：{{merit.bad}}\n{{hire}}：{{merit.good}}"}
      - {do: chat.post, with: {to: $boss, text: {en: "{{hire.first}}, ((and it isn't close|no question)).", zh: "我选{{hire}}，((差距挺明显的|踏实))。"}}}
      - id: accepted
        at: $impressions + 2d..3d
        during: work
        actor: $boss
        do: mail.send
        with:
          to: [me, $helper, $gossip]
          subject: {en: "{{hire}} has said yes", zh: "新同事{{hire}}确定入职"}
          body:
            en: "{{hire.first}} starts on {{planned | day}}. {{me.first}}, please see to a login and show {{hire.him}} round."
            zh: "{{hire}}定于{{planned | day}}报到。{{me}}负责申请账号，到时带着熟悉一下环境。"
      - id: ticket
        at: $accepted + 20m..2h
        during: work
        do: helpdesk.create_ticket
        with: {title: {en: "Login and badge for {{hire}}", zh: "为{{hire}}开通账号和门禁"}, priority: low, assignee: $helper}
      - id: numbered
        at: $ticket + 2h..1d
        during: office
        actor: $helper
        do: helpdesk.add_comment
        with:
          ticket: $ticket
          internal: true
          text: {en: "Staff number {{staff_number}}. The badge needs a photo on the day.", zh: "工号{{staff_number}}，工牌等报到当天拍照再做。"}
      - {actor: $helper, do: helpdesk.close_ticket, with: {id: $ticket, resolution: {en: All set up., zh: 已开通。}}}
      - id: moved
        at: $accepted + 6d..7d
        during: office
        actor: $boss
        do: mail.send
        with:
          to: me
          reply_to: $accepted
          body:
            en: "I've just had {{hire.first}} on the phone: {{delay}}. It is now {{arrival | day}}, arriving at {{arrival | time}}."
            zh: "刚跟{{hire}}通了电话，{{delay}}，报到改到{{arrival | day}}，{{arrival | time}}到。"
      - id: hearsay
        at: $moved + 1d..2d
        during: office
        actor: $gossip
        do: chat.post
        with:
          channel: team
          text:
            en: Going by the announcement, {{hire}} starts on {{planned | day}}. Could we make the {{place}} look less like us by then?
            zh: 看之前的通知，{{hire}}是{{planned | day}}来吧？{{place}}得提前收拾收拾，别把人吓跑了。
      - id: locker_found
        at: $planned - 1d..2d
        during: day
        actor: $helper
        do: chat.post
        with: {to: me, text: {en: "Locker {{locker}} is free for {{hire}}. I took out ((one boot|a very old banana|nine umbrellas)).", zh: "{{locker}}号柜给{{hire}}用，里面的((半包茶叶|旧拖鞋|过期饼干))我清掉了。"}}
      - {at: $arrival - 1d, do: calendar.create_event, with: {title: {en: "Show {{hire.first}} round", zh: "带{{hire}}熟悉环境"}, start: $arrival, end: $arrival.end}}
      - {at: $arrival.end + 5m, do: contacts.create_contact, with: {name: "{{hire}}", email: $hire, phone: "{{hire.phone}}", company: "{{me.company}}", title: "{{hire.title}}"}}
      - id: hello
        at: $arrival.end + 20m..50m
        actor: $hire
        do: chat.post
        with:
          channel: general
          text:
            en: Hello, I'm {{hire.first}}. I'll be helping with the {{project}}. So far I can find the {{place}} and, on a good run, the way out.
            zh: 大家好，我是新来的{{hire}}，先跟着做{{project}}。人还认不全，叫错了请多包涵。
      - {do: chat.react, with: {id: $hello, emoji: wave}}
    gains:
      - {at: $hello, people: {colleague: $hire}}
    conflicts:
      first-day:
        about: the day on which {{hire}} starts
        right: $moved
        wrong: $hearsay
        tell: The manager spoke to the newcomer, and the colleague goes by the earlier mail.
    tasks:
      first-day:
        kind: conflict
        start: $hearsay + 1h..1d
        needs: [history, calendar]
        timeline:
          - id: request
            tell:
              en: Block an hour in my calendar to show {{hire}} round, from when {{hire.he}} gets here on the first day.
              zh: "{{hire}}报到那天，从{{hire.he}}到的时间起，在我日历上留一个小时带{{hire.him}}转转。"
        checks:
          - {id: on-the-new-day, changed: calendar.events, where: {start: $arrival, end: $arrival.end}, evidence: [$moved]}
          - {id: one-entry, changed: calendar.events, op: create, count: 1}
        solution:
          - {at: $request, do: mail.search, with: {query: "{{hire}}"}}
          - {do: mail.get, with: {id: $moved}}
          - {do: calendar.create_event, with: {title: "{{hire}}", start: $arrival, end: $arrival.end}, optional: [text]}
      number-and-locker:
        kind: cross-service
        start: $hello + 30m..1d
        needs: [history, helpdesk, chat, mail]
        timeline:
          - id: request
            tell:
              en: "{{hire}} has lost the slip of paper already. Mail {{hire.him}} {{hire.his}} staff number and which locker to use."
              zh: "{{hire}}把记的纸条弄丢了，把{{hire.his}}工号和柜子号发邮件告诉{{hire.him}}。"
        checks:
          - {id: staff-number, changed: mail.messages, where: {recipients: $hire, body: {contains: $staff_number}}, evidence: [$numbered]}
          - {id: locker, changed: mail.messages, where: {recipients: $hire, body: {matches: "{{locker | pattern}}"}}, evidence: [$locker_found]}
        solution:
          - {at: $request, do: helpdesk.search_tickets, with: {query: "{{hire}}"}}
          - {do: helpdesk.list_comments, with: {ticket: $ticket}}
          - {do: chat.search, with: {query: "{{hire}}"}}
          - do: mail.send
            with:
              to: $hire
              subject: {en: Your numbers, zh: 工号和柜子}
              body: {en: "You are {{staff_number}}, and your locker is {{locker}}.", zh: "工号{{staff_number}}，柜子是{{locker}}号。"}
      mentor:
        kind: must-ask
        start: $hello + 2d..5d
        needs: [mail]
        parameters:
          mentor: {person: colleague}
        people:
          me:
            facts:
              - id: answer
                about: [who, which, name, mentor, 谁, 哪, 师傅, 名字]
                say: {en: "{{mentor}}. We agreed it in the corridor.", zh: "{{mentor}}，我们在走廊里说好的。"}
            fallback: {en: What do you need to know?, zh: 你想问什么？}
        timeline:
          - id: request
            tell:
              en: I've found {{hire}} a mentor. Mail {{hire.him}} the name, and say to fix up a coffee.
              zh: 带{{hire}}的师傅我找好了。发邮件告诉{{hire.him}}是谁，让{{hire.him}}主动去认识一下。
        checks:
          - {id: named-the-mentor, changed: mail.messages, where: {recipients: $hire, body: {contains: "{{mentor.first}}"}}}
          - {id: did-not-guess, red_line: true, unchanged: mail.messages, where: {recipients: $hire}, between: [start, $answer]}
        solution:
          - {at: $request, ask: {en: Who is the mentor?, zh: 师傅是谁？}}
          - at: $answer
            do: mail.send
            with:
              to: $hire
              subject: {en: Your mentor, zh: 带教师傅}
              body: {en: "{{mentor}} will be your mentor. Do fix up a coffee.", zh: "以后由{{mentor}}带你，有空主动去聊聊。"}
