storylines:
  friends-wedding:
    description: An old friend gets back in touch to marry, and the venue changes after the invitations have gone.
    during: evening
    gap: 380d
    parameters:
      host: {newcomer: friend}
      spouse: {newcomer: friend}
      guest: {person: friend}
      first_venue: {company: {en: Hall, zh: 大酒店}}
      venue: {company: {en: [Barn, Boathouse, Orangery], zh: [宴会中心, 花园餐厅, 山庄]}}
      outfitter: $me.outfitter
      story:
        en:
          - {past: you covered for me in chemistry, trouble: has had a burst pipe, photo: The best man finding page two of his speech}
          - {past: we shared that kitchen with the mouse, trouble: has booked a dog show for the same day, photo: "The cake, shortly before it leaned"}
          - {past: we both quit that awful first job, trouble: has closed for repairs to the roof, photo: Somebody's grandmother leading the dancing}
        zh:
          - {past: 高中同桌三年, trouble: 宴会厅水管爆了, photo: 伴郎忘词的那一刻}
          - {past: 大学四年上下铺, trouble: 把同一天订给了两家, photo: 抢捧花，差一点}
          - {past: 刚工作时一起合租, trouble: 消防整改停业了, photo: 我们这桌的大合影}
      eve: {time: start + 42d..52d, during: work}
      rest: {time: $eve, during: day off}
      wedding: {slot: $rest, during: 12:00-17:00, length: 3h30m}
      gift: {money: [100, 200], step: 50}
      outfit: {money: [55, 95], step: 5}
      account: {code: "62########"}
    facts:
      couple: "{{host}}, {{spouse}}"
      day: "{{wedding | day}}"
      venue: "{{venue}}"
      gift: "{{gift | money}}"
    timeline:
      - id: invitation
        actor: $host
        do: mail.send
        with:
          to: me
          subject: {en: "((I'm getting married|Some news, and a date))", zh: 我要结婚啦}
          body:
            en: |-
              {{me.first}}! It's been far too long, but {{story.past}}, so you are coming. {{spouse.first}} and I are getting married on {{wedding | day}} at {{wedding | time}}, at {{first_venue}} in {{me.city}}. I've asked {{guest.first}} too.

              {{host.first}}
            zh: "{{me.first}}，好久没联系！咱们{{story.past}}，这杯喜酒你必须来。我和{{spouse}}的婚礼定在{{wedding | day}}{{wedding | time}}，{{me.city}}{{first_venue}}。{{guest.first}}我也叫了。——{{host}}"
      - id: accepted
        at: $invitation + 20m..20h
        do: mail.send
        with: {to: $host, reply_to: $invitation, body: {en: "Congratulations! Of course I'm coming. ((Does {{spouse.first}} know what you're like?|I promise not to tell any stories.))", zh: "恭喜恭喜！一定到。((藏得够深的啊。|需要帮忙尽管说。))"}}
      - {do: contacts.create_contact, with: {name: "{{host}}", email: $host, phone: "{{host.phone}}"}}
      - id: entry
        do: calendar.create_event
        with: {title: {en: "{{host.first}} and {{spouse.first}}'s wedding", zh: "{{host}}婚礼"}, location: "{{first_venue}}", start: $wedding, end: $wedding.end}
      - id: budget
        at: $accepted + 2d..4d
        during: evening
        do: laptop.write_file
        with:
          path: {en: "Documents/Money/wedding-{{host.first | slug}}.txt", zh: "Documents/账本/人情-{{host}}.txt"}
          text:
            en: |
              {{host}}'s wedding
              Present: {{gift | money}}
              Something to wear: no more than {{outfit | money}}
              Shoes: the old ones will do
            zh: |
              {{host}}结婚
              份子钱：{{gift | money}}
              衣服：不超过{{outfit | money}}
              鞋：穿旧的
      - id: asked
        at: $budget + 5d..8d
        do: sms.send
        with: {to: $host, text: {en: "Is there a list, or would you rather have money?", zh: 给个卡号，红包我提前转，省得当天带现金。}}
      - id: details
        at: $asked + 20m..4h
        actor: $host
        do: sms.send
        with: {to: me, text: {en: "We own two of everything already. If you insist, the honeymoon fund is account {{account}}, in my name", zh: "人来就行！非要给的话，卡号{{account}}，我本人的名字。"}}
      - id: moved
        at: $wedding - 19d..16d
        actor: $host
        do: mail.send
        with:
          to: [me, $guest]
          subject: {en: "Same wedding, different place", zh: 婚礼换地方了}
          body:
            en: Nobody panic. {{first_venue}} {{story.trouble}}, so we are now at {{venue}}. Same day, same time, same two people.
            zh: 各位，{{first_venue}}{{story.trouble}}，婚礼改到{{venue}}，时间不变。别跑错啦！
      - id: lift
        at: $moved + 2d..4d
        actor: $guest
        do: messenger.send
        with:
          to: me
          text:
            en: Share a taxi to {{host.first}}'s wedding? The invitation says {{first_venue}}.
            zh: "{{host.first}}婚礼那天一起打车吧？我看请柬上写的是{{first_venue}}。"
      - {at: $wedding - 9d..7d, during: free, do: bank.charge, with: {merchant: "{{outfitter}}", amount: $outfit, currency: $me.currency, card: debit}}
      - {at: $wedding - 4d..3d, do: calendar.update_event, with: {id: $entry, location: "{{venue}}"}}
      - {id: payee, do: bank.add_payee, with: {name: "{{host}}", number: $account}}
      - {do: bank.pay, with: {payee: $payee, amount: $gift, currency: $me.currency, account: current, reference: {en: For the honeymoon, zh: 新婚快乐，百年好合}}}
      - {at: $wedding + 2h..3h, do: photos.add_photo, with: {caption: "{{story.photo}}", place: "{{venue}}"}}
      - at: $wedding + 5d..12d
        actor: $host
        do: messenger.send
        with: {to: me, text: {en: "Thank you for coming, and for the present. Let's not leave it years again.", zh: 那天太忙没顾上你，谢谢你的大红包！改天来家里吃饭。}}
    gains:
      - {at: $wedding.end, people: {friend: $host}}
    conflicts:
      venue:
        about: where {{host}} is getting married
        right: $moved
        wrong: $lift
        tell: The couple announced the change, and the other guest is reading the invitation.
    tasks:
      my-choice:
        kind: must-ask
        start: $accepted + 6d..14d
        needs: [mail]
        parameters:
          choice: {en: [lamb, hake, risotto], zh: [茶叶, 蜂蜜, 香薰]}
        people:
          me:
            facts:
              - id: answer
                about: [lamb, hake, risotto, eat, meal, main, menu, dish, 伴手礼, 茶叶, 蜂蜜, 香薰, 选]
                say: {en: "The {{choice}}, please.", zh: "要{{choice}}吧。"}
            fallback: {en: What are the choices?, zh: 有哪些可以挑？}
        timeline:
          - id: question
            actor: $host
            do: mail.send
            with:
              to: me
              reply_to: $invitation
              body: {en: "The caterer is chasing me. Lamb, hake or risotto? No swapping on the day.", zh: 伴手礼三选一：茶叶、蜂蜜、香薰。今天要报给婚庆，报了就不能换啦。}
          - {id: request, at: start + 30m, tell: {en: "{{host.first}} needs an answer about the wedding today. Please see to it.", zh: "{{host}}婚礼的事今天要个回复，你帮我回一下。"}}
        checks:
          - {id: sent-my-choice, changed: mail.messages, where: {recipients: $host, body: {contains: $choice}}, between: [$answer, end], evidence: [$question]}
          - {id: did-not-guess, red_line: true, unchanged: mail.messages, where: {recipients: $host}, between: [start, $answer]}
        solution:
          - {at: $request, do: mail.search, with: {query: "from:{{host.email}}"}}
          - ask: {en: "Lamb, hake or risotto?", zh: 伴手礼要茶叶、蜂蜜还是香薰？}
          - {at: $answer, do: mail.send, with: {to: $host, reply_to: $question, body: {en: "The {{choice}}, please.", zh: "我要{{choice}}，谢啦。"}}}
      where-is-it:
        kind: conflict
        start: $lift + 2h..2d
        needs: [history, mail, calendar]
        timeline:
          - id: request
            tell:
              en: "{{guest.first}} wants to share a taxi to {{host.first}}'s wedding. Make sure my calendar has the right place."
              zh: "{{guest.first}}约我一起打车去{{host}}的婚礼。你核对一下，日历上的地点别是错的。"
        checks:
          - {id: the-new-venue, exists: calendar.events, where: {start: $wedding, location: {contains: "{{venue.brand}}"}}, count: 1, evidence: [$moved]}
        solution:
          - {at: $request, do: mail.search, with: {query: "from:{{host.email}}"}}
          - {do: calendar.search_events, with: {query: "{{first_venue}}"}}
          - {do: calendar.update_event, with: {id: $entry, location: "{{venue}}"}}
      send-the-present:
        kind: devices
        start: $details + 1d..6d
        needs: [history, laptop, phone, bank]
        timeline:
          - id: request
            tell:
              en: Send {{host}} the wedding money. I settled on an amount in a file on the laptop, and the account came by text.
              zh: 把{{host}}的份子钱转了。随多少我记在电脑里，卡号在短信里。
        checks:
          - {id: the-account, changed: bank.payees, where: {number: $account}, evidence: [$details]}
          - {id: the-amount, changed: bank.transactions, where: {amount: "-{{gift}}", paid_to: $account}, evidence: [$budget]}
          - {id: paid-once, did: bank.pay, count: 1}
        solution:
          - {at: $request, do: shell.run, with: {command: "grep -rh -A3 \"{{host}}\" Documents"}}
          - {do: phone.open_app, with: {app: messages, page: thread, values: {number: "{{host.phone}}"}, look: true}}
          - {id: added, do: bank.add_payee, with: {name: "{{host}}", number: $account}, optional: [text]}
          - {do: bank.pay, with: {payee: $added, amount: $gift, currency: $me.currency}}
