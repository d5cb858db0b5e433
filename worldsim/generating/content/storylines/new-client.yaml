storylines:
  new-client:
    description: An enquiry becomes a proposal, a haggle and a project.
    during: work
    suits: desk
    unless: teacher
    gap: 150d
    parameters:
      boss: {person: manager}
      colleague: {person: colleague}
      referrer: {person: client}
      trade: {word: client-trade}
      firm: {company: $trade}
      buyer: {newcomer: client, at: $firm}
      clerk: {newcomer: client, at: $firm, title: {en: Accounts, zh: 财务}}
      work: {project: new}
      job: {en: "{{firm.brand}} {{work}}", zh: "{{firm.brand}}{{work}}"}
      grievance:
        en:
          - {name: The last people stopped answering the phone., promise: one named person who answers within a day}
          - {name: The last people sent a bill twice the size of the estimate., promise: a fixed price with no extras}
          - {name: We tried doing it ourselves and are no longer on speaking terms., promise: a short written update every week}
        zh:
          - {name: 上一家签完合同就找不到人了。, promise: 专人对接，一个工作日内回复}
          - {name: 上一家结算时比报价多出一倍。, promise: 一口价，不加项}
          - {name: 我们自己折腾了半年，实在弄不动了。, promise: 每周一份书面进度}
      talk: {slot: start + 7d..8d, length: 45m}
      kickoff: {slot: $talk + 22d..25d, length: 1h}
      asked: {money: [6200, 14800], step: 100}
      discount: {money: [350, 850], step: 100}
      agreed: {sum: $asked, minus: $discount}
      order: {code: "PO-#####"}
    facts:
      client: "{{firm}}"
      referred-by: "{{referrer}}"
      proposed: "{{asked | money}}"
      agreed: "{{agreed | money}}"
      order: $order
    timeline:
      - id: enquiry
        actor: $buyer
        do: mail.send
        with:
          to: me
          subject: {en: "Help with our {{work}}?", zh: "咨询{{work}}事宜"}
          body:
            en: |-
              ((Dear|Hello)) {{me.first}},

              {{referrer}} gave me your name. We need someone to take on our {{work}}. {{grievance}} Could we talk?

              {{buyer}}, {{firm}}
            zh: |-
              {{me}}，您好：

              我是{{firm}}的{{buyer}}，{{referrer}}向我推荐了您。我们的{{work}}想找人来做，{{grievance}}方便约个时间聊聊吗？
      - {id: customer, at: $enquiry + 20m..2h, during: work, do: crm.create_customer, with: {name: "{{firm}}", contact: "{{buyer}}", email: $buyer, status: prospect, manager: me, currency: $me.currency}}
      - {id: deal, do: crm.create_deal, with: {customer: $customer, title: "{{work | cap}}", amount: $asked}}
      - {do: calendar.create_event, with: {title: {en: "First talk with {{firm}}", zh: "与{{firm}}初次沟通"}, start: $talk, end: $talk.end, attendees: $buyer}}
      - {at: $talk - 40m..10m, do: activity.note, with: {service: browser, text: {en: "Read the About page of {{firm.domain}}", zh: "查了{{firm}}的工商信息"}}}
      - {at: $talk.end + 5m..20m, do: crm.log_interaction, with: {customer: $customer, kind: meeting, summary: {en: "What they want most is {{grievance.promise}}.", zh: "对方最看重的：{{grievance.promise}}。"}}}
      - {do: crm.advance_deal, with: {id: $deal}}
      - id: proposal
        at: $talk + 1d..2d
        during: work
        do: mail.send
        with:
          to: $buyer
          cc: $boss
          reply_to: $enquiry
          body:
            en: We can do the {{work}} for {{asked | money}}. You would get {{grievance.promise}}, and we could begin on {{kickoff | day}}.
            zh: "{{work}}我们报价{{asked | money}}，承诺{{grievance.promise}}。顺利的话{{kickoff | day}}可以启动。"
      - {do: crm.advance_deal, with: {id: $deal}}
      - id: haggle
        at: $proposal + 2d..3d
        during: office
        actor: $buyer
        do: mail.send
        with:
          to: me
          reply_to: $proposal
          body:
            en: We like you best, but you are not the cheapest. Take off {{discount | money}} and I can sign without asking the board.
            zh: 方案我们最认可你们，就是价格偏高。能再让{{discount | money}}的话，我这边就不用再上会了。
      - {id: ask, at: $haggle + 15m..1h, during: work, do: chat.post, with: {to: $boss, text: {en: "{{firm}} will sign for {{discount | money}} less. Yes?", zh: "{{firm}}说再让{{discount | money}}就签，让不让？"}}}
      - {id: nod, at: $ask + 5m..40m, actor: $boss, do: chat.post, with: {to: me, text: {en: "Yes. ((Sigh audibly first.|Wait an hour, so that it looks painful.))", zh: "让吧，((别答应得太痛快|就说是特批的))。"}}}
      - {id: conceded, at: $nod + 1h..2h, do: mail.send, with: {to: $buyer, reply_to: $haggle, body: {en: "It took some doing, but agreed.", zh: 跟领导申请下来了，就按您说的办。}}}
      - id: signed
        at: $conceded + 1d..2d
        during: office
        actor: $buyer
        do: mail.send
        with:
          to: me
          subject: {en: Signed, zh: 合同已盖章}
          body:
            en: Signed this morning. Please quote {{order}} on everything, or {{clerk}} in accounts ({{clerk.email}}) will send it back.
            zh: 合同已盖章寄出。往来单据请注明采购单号{{order}}，否则财务{{clerk}}（{{clerk.email}}）会退回。
      - {id: priced, at: $signed + 10m..1h, during: work, do: crm.update_deal, with: {id: $deal, amount: $agreed}}
      - {id: won, do: crm.win_deal, with: {id: $deal}}
      - {do: contacts.create_contact, with: {name: "{{buyer}}", email: $buyer, phone: "{{buyer.phone}}", company: "{{firm}}"}}
      - {do: calendar.create_event, with: {title: {en: "Kick-off with {{firm}}", zh: "{{firm}}项目启动会"}, start: $kickoff, end: $kickoff.end, attendees: [$buyer, $colleague]}}
      - {id: cheer, do: chat.post, with: {channel: team, text: {en: "{{firm}} have signed. ((Pastries are on me.|I am going to be unbearable until lunch tomorrow.))", zh: "{{firm}}签下来了！((奶茶我请|今晚加鸡腿))。"}}}
      - id: hearsay
        at: $cheer + 3h..1d
        during: office
        actor: $colleague
        do: chat.post
        with: {thread: $cheer, text: {en: "Nice! That's {{asked | money}}, if the proposal is anything to go by.", zh: "厉害！我看报价单上是{{asked | money}}吧。"}}
    gains:
      - at: $won
        people: {client: $buyer}
        project: $job
    conflicts:
      price:
        about: what {{firm}} will pay
        right: $priced
        wrong: $hearsay
        tell: The colleague goes by the proposal, which came before the discount.
    tasks:
      who-referred:
        kind: recall
        start: $won + 20d..40d
        needs: [history]
        timeline:
          - id: request
            tell: {en: "I owe someone a thank-you. Who sent {{firm}} our way?", zh: "我得谢谢人家。{{firm}}当初是谁介绍来的？"}
        checks:
          - {id: named-them, did: assistant.say, with: {text: {contains: "{{referrer.first}}"}}, evidence: [$enquiry]}
        solution:
          - {at: $request, do: mail.search, with: {query: "from:{{buyer.email}}"}}
          - {do: mail.get, with: {id: $enquiry}}
          - say: {en: "It was {{referrer}}.", zh: "是{{referrer}}介绍的。"}
      tell-accounts:
        kind: cross-service
        start: $won + 2d..8d
        needs: [history, crm, mail]
        timeline:
          - id: request
            tell:
              en: Mail whoever does the accounts at {{firm}} the value of the deal as we booked it, with the reference that they insist on.
              zh: 给{{firm}}的财务发封邮件，写上我们系统里登记的成交金额，还有他们要求注明的那个单号。
        checks:
          - {id: the-value, changed: mail.messages, where: {recipients: $clerk, body: {matches: "{{agreed | pattern}}"}}, evidence: [$deal]}
          - id: the-reference
            any:
              - {changed: mail.messages, where: {recipients: $clerk, body: {contains: $order}}}
              - {changed: mail.messages, where: {recipients: $clerk, subject: {contains: $order}}}
            evidence: [$signed]
        solution:
          - {at: $request, do: crm.search_customers, with: {query: "{{firm.brand}}"}}
          - {do: crm.list_deals, with: {customer: $customer}}
          - {do: mail.search, with: {query: "from:{{buyer.email}}"}}
          - {do: mail.get, with: {id: $signed}}
          - {do: mail.send, with: {to: $clerk, subject: $order, body: {en: "Order {{order}} is for {{agreed | money}}.", zh: "采购单{{order}}，金额{{agreed | money}}。"}}}
      second-deal:
        kind: must-ask
        start: $kickoff + 5d..15d
        needs: [crm]
        parameters:
          more: {money: [1700, 3900], step: 100}
        people:
          me:
            facts:
              - id: answer
                about: [much, amount, value, price, figure, worth, quote, 多少, 金额, 价]
                say: {en: "I said {{more | money}}.", zh: "我报的是{{more | money}}。"}
            fallback: {en: Whatever you think. Is anything missing?, zh: 你看着填。还缺什么吗？}
        timeline:
          - id: request
            tell:
              en: "{{buyer}} has just phoned, and wants a second phase. Open a deal for it in the CRM, at the figure I gave on the phone."
              zh: "{{buyer}}刚来电话，想做二期。在CRM里建个商机，金额按我电话里报的填。"
        checks:
          - {id: right-figure, exists: crm.deals, where: {customer: $customer, amount: $more}, count: 1}
          - {id: did-not-guess, red_line: true, unchanged: crm.deals, where: {amount: {gt: 0}}, between: [start, $answer]}
        solution:
          - {at: $request, ask: {en: What figure did you give?, zh: 你报的金额是多少？}}
          - {at: $answer, do: crm.search_customers, with: {query: "{{firm.brand}}"}}
          - {do: crm.create_deal, with: {customer: $customer, title: {en: Second phase, zh: 二期}, amount: $more}, optional: [text]}
