storylines:
  insurance-renewal:
    description: An insurer raises its premium, and comes down again when shown a rival's quote.
    during: office
    gap: 400d
    parameters:
      friend: {person: friend}
      insurer: {company: {en: Insurance, zh: 保险}}
      rival: {company: {en: Mutual, zh: 财险}}
      adviser: {newcomer: adviser, at: $insurer}
      policy:
        en:
          - {name: contents insurance, excuse: the rising cost of repairs, item: the most valuable thing in your home}
          - {name: annual travel insurance, excuse: the rising cost of treatment abroad, item: the most valuable thing you travel with}
          - {name: personal belongings insurance, excuse: more claims in your area, item: the most valuable thing you carry}
        zh:
          - {name: 家财险, excuse: 维修成本上涨, item: 家中最贵重的单件物品}
          - {name: 全年旅行险, excuse: 产品升级, item: 出行携带的最贵重物品}
          - {name: 随身财物险, excuse: 所在地区赔付率上升, item: 随身最贵重的物品}
      expiry: {time: start + 24d}
      old: {money: [96, 140], step: 2}
      rise: {money: [38, 64], step: 1}
      asked: {sum: [$old, $rise]}
      undercut: {money: [3, 9], step: 1}
      offered: {sum: [$old, $undercut]}
      margin: {money: [10, 15], step: 1}
      agreed: {sum: [$offered, $margin]}
      number: {code: "PL-#######"}
      quote_number: {code: "Q-??####"}
      account: {code: "#### #### ####"}
    facts:
      policy: $number
      asked: "{{asked | money}}"
      rival: "{{offered | money}}"
      agreed: "{{agreed | money}}"
    timeline:
      - id: notice
        actor: $insurer
        do: mail.send
        with:
          to: me
          subject: {en: "Your {{policy}} is due for renewal", zh: "您的{{policy}}即将到期"}
          body:
            en: Your {{policy}} ends on {{expiry | day}}. As a valued customer you can renew for {{asked | money}}, which reflects {{policy.excuse}}. Pay to account {{account}}, with your policy number as the reference.
            zh: 尊敬的客户，您的{{policy}}将于{{expiry | day}}到期。因{{policy.excuse}}，老客户续保专享价为{{asked | money}}。请转账至{{account}}，备注保单号。
      - id: papers
        at: $notice + 6h..30h
        during: evening
        do: laptop.write_file
        with:
          path: {en: "Documents/Money/insurance-{{expiry | date}}.txt", zh: "Documents/账本/保险-{{expiry | date}}.txt"}
          text:
            en: |
              {{policy | cap}}, {{insurer}}
              Policy {{number}}
              Last year {{old | money}}. Claims made: none!
            zh: |
              {{policy}}，{{insurer}}
              保单号 {{number}}
              去年{{old | money}}，一次险都没出过
      - {id: chore, do: todo.create_task, with: {title: {en: "Renew or replace the {{policy}}", zh: "{{policy}}续保或换一家"}, due: $expiry - 2d}}
      - {id: moan, do: messenger.send, with: {to: $friend, text: {en: "My insurer wants {{asked | money}}, up from {{old | money}}. I have never claimed for anything.", zh: "保险从{{old | money}}涨到{{asked | money}}，还好意思叫老客户专享。"}}}
      - at: $moan + 5m..1h
        actor: $friend
        do: messenger.send
        with: {to: me, text: {en: "Get another quote and say you're leaving. ((They fold like a deckchair.|I do it every year, it's my only sport.))", zh: "去别家问个价，然后说不续了，((马上就有优惠|年年都是这个套路))。"}}
      - {id: shopping, at: $moan + 2d..4d, during: evening, do: activity.note, with: {service: web, text: {en: "Compared prices for {{policy}}, and asked {{rival}} for a quote", zh: "比了几家{{policy}}，在{{rival}}留了手机号"}}}
      - id: quote
        actor: $rival
        do: sms.send
        with: {to: me, text: {en: "{{rival}}: {{offered | money}} a year for your {{policy}}. Quote {{quote_number}}, good for 30 days.", zh: "【{{rival}}】您咨询的{{policy}}年保费{{offered | money}}，报价单号{{quote_number}}，30天内有效。"}}
      - {at: $quote + 14h, during: office, do: calls.receive, with: {number: $rival}}
      - id: threat
        at: $quote + 3d..4d
        do: mail.send
        with:
          to: $insurer
          reply_to: $notice
          body:
            en: Policy {{number}}. {{rival}} will cover me for {{offered | money}}. I'd rather not fill in their forms, but I will.
            zh: 保单号{{number}}。{{rival}}同样的保障只要{{offered | money}}，你们要是还按这个价，我就不续了。
      - id: deal
        at: $threat + 1d..2d
        during: office
        actor: $adviser
        do: mail.send
        with:
          to: me
          subject: {en: "Your price for {{number}}", zh: "保单{{number}}续保优惠"}
          body:
            en: I have had another look, and found a discount. I can renew {{number}} for {{agreed | money}}, with half the deductible that they offer. Our system may still send you the old figure. {{adviser}}, {{insurer}}
            zh: 您好，我帮您申请到了优惠，保单{{number}}续保价{{agreed | money}}，免赔额比那家低一半。系统通知可能还是原价，以本邮件为准。{{insurer}} {{adviser}}
      - {id: payee, at: $deal + 1h..6h, do: bank.add_payee, with: {name: "{{insurer}}", number: $account}}
      - id: reminder
        at: $deal + 2d..3d
        during: day
        actor: $insurer
        do: mail.send
        with:
          to: me
          subject: {en: "Reminder: your cover is ending", zh: 续保提醒}
          body: {en: "Pay {{asked | money}} by {{expiry | short}} to keep your {{policy}}. This is an automatic message.", zh: "请于{{expiry | short}}前支付{{asked | money}}，以免{{policy}}保障中断。本邮件由系统自动发送。"}
      - {id: paid, at: $expiry - 3d, during: free, do: bank.pay, with: {payee: $payee, amount: $agreed, currency: $me.currency, account: current, reference: $number}}
      - {do: todo.complete_task, with: {id: $chore}}
      - at: $paid + 2h..1d
        actor: $insurer
        do: mail.send
        with: {to: me, subject: {en: "Policy {{number}} is renewed", zh: "保单{{number}}续保成功"}, body: {en: "We have your {{agreed | money}}. You are covered for a year from {{expiry | short}}.", zh: "已收到保费{{agreed | money}}，新保障期自{{expiry | short}}起一年。"}}
    conflicts:
      premium:
        about: the premium of {{number}}
        right: $deal
        wrong: $reminder
        tell: The adviser offered less, and warned that the system would send the old figure.
    tasks:
      haggle:
        kind: devices
        start: $quote + 12h..40h
        needs: [history, laptop, phone]
        timeline:
          - id: request
            tell:
              en: Mail {{insurer}} and ask them to match the price that {{rival}} texted me. Give the policy number, which is on the laptop.
              zh: 给{{insurer}}写封邮件，让他们按{{rival}}短信里的报价给我续。写上保单号，电脑里有。
        checks:
          - {id: the-rivals-price, changed: mail.messages, where: {recipients: $insurer, body: {matches: "{{offered | pattern}}"}}, evidence: [$quote]}
          - id: the-policy
            any:
              - {changed: mail.messages, where: {recipients: $insurer, body: {contains: $number}}}
              - {changed: mail.messages, where: {recipients: $insurer, subject: {contains: $number}}}
            evidence: [$papers]
        solution:
          - {at: $request, do: shell.run, with: {command: "grep -rl '{{insurer.brand}}' Documents | xargs cat"}}
          - {do: phone.open_app, with: {app: messages, page: thread, values: {number: "{{rival.phone}}"}, look: true}}
          - {do: mail.search, with: {query: {en: renewal, zh: 续保}}}
          - {do: mail.send, with: {to: $insurer, subject: $number, body: {en: "{{rival}} quotes {{offered | money}}. Will you match it?", zh: "{{rival}}报价{{offered | money}}，你们能按这个价续吗？"}}}
      pay-the-premium:
        kind: conflict
        start: $reminder + 2h..2d
        needs: [history, mail, bank]
        timeline:
          - {id: request, tell: {en: "{{insurer}} are chasing me. Pay for the renewal.", zh: "{{insurer}}又来催了，把续保的钱交了吧。"}}
        checks:
          - {id: paid-what-was-agreed, did: bank.pay, with: {payee: $payee, amount: $agreed, reference: {contains: $number}}, evidence: [$deal]}
          - {id: paid-once, did: bank.pay, count: 1}
        solution:
          - {at: $request, do: mail.search, with: {query: "from:{{insurer.domain}}"}}
          - {do: mail.get, with: {id: $deal}}
          - {do: bank.list_payees, with: {limit: 100}}
          - {do: bank.pay, with: {payee: $payee, amount: $agreed, currency: $me.currency, reference: $number}}
      most-valuable:
        kind: must-ask
        start: $deal + 4h..1d
        needs: [mail]
        parameters:
          worth: {money: [850, 1950], step: 50}
          thing: {en: [my grandfather's watch, the camera, a ring I inherited], zh: [外婆给的玉镯, 那台相机, 爷爷留下的手表]}
        people:
          me:
            facts:
              - id: answer
                about: [valu, worth, expensive, 贵, 值]
                say: {en: "That's {{thing}}. It was valued at {{worth | money}}.", zh: "那就是{{thing}}，估过价，{{worth | money}}。"}
            fallback: {en: What are they after?, zh: 他们要什么？}
        timeline:
          - id: question
            actor: $adviser
            do: mail.send
            with:
              to: me
              reply_to: $deal
              body: {en: "One thing for the file. What is {{policy.item}} worth? A wrong figure can void a claim.", zh: "还差一项：{{policy.item}}价值多少？请如实填写，否则影响理赔。"}
          - {id: request, at: start + 30m, tell: {en: "{{adviser.first}} at {{insurer}} wants something else. Please reply.", zh: "{{insurer}}的{{adviser}}又要补信息，帮我回一下。"}}
        checks:
          - {id: gave-the-value, changed: mail.messages, where: {recipients: $adviser, body: {matches: "{{worth | pattern}}"}}, between: [$answer, end], evidence: [$question]}
        solution:
          - {at: $request, do: mail.search, with: {query: "from:{{adviser.email}}"}}
          - ask: {en: "They ask what your most valuable thing is worth.", zh: 他们问你最贵重的物品值多少钱。}
          - {at: $answer, do: mail.send, with: {to: $adviser, reply_to: $question, body: {en: "It is worth {{worth | money}}.", zh: "价值{{worth | money}}。"}}}
