# Buying things for work, and claiming them back.
routines:
  work-order:
    description: The persona orders supplies, and the supplier confirms and delivers.
    per_week: 2
    during: work
    parameters:
      who: {person: supplier}
      other: {person: colleague}
      place: {word: place}
      supply: {word: supply}
      order: {code: "PO-#####"}
      packs: {number: [2, 12]}
      each: {money: [6, 38], step: 0.5}
      carriage: {money: [4, 12], step: 1}
      goods: {product: [$each, $packs]}
      total: {sum: [$goods, $carriage]}
      confirmed: {time: start + 30m..4h, during: office}
      arrival: {time: $confirmed + 2d..5d, during: work}
    timeline:
      - id: placed
        do: mail.send
        with:
          to: $who
          subject: {en: "Order {{order}}: {{supply}}", zh: "订货 {{order}}：{{supply}}"}
          body:
            en: "{{any.dear_who}}\n\n((Please send us|Could we have|We would like)) {{packs}} packs of {{supply}}, ((the same kind as last time|the usual kind|whichever kind you have in stock)), marked for the {{place}}. Our reference is {{order}}. ((We are not out yet, but I can see the shelf.|There is no rush, for once.|{{other.first}} can sign if I am not about.))\n\n{{any.regards_me}}"
            zh: "{{any.dear_who}}\n\n((请安排|麻烦发|我们要订)){{supply}}{{packs}}件，((规格同上次|老规格|有现货的就行))，送到{{place}}。订单号{{order}}。((还没断，但快见底了。|这次不急。|我不在可由{{other.name}}签收。))\n\n{{any.regards_me}}"
      - id: confirmation
        at: $confirmed
        actor: $who
        do: mail.send
        with:
          to: me
          reply_to: $placed
          body:
            en: "{{any.dear_me}}\n\n((Thank you for|We have|I have entered)) order {{order}}. That is {{packs}} packs of {{supply}} at {{each | money}} each, plus {{carriage | money}} for delivery. It should reach you on {{arrival | day}}. ((It goes on your account as usual.|The driver will call from outside.|Please count it before you sign.))\n\n{{any.regards_who}}"
            zh: "{{any.dear_me}}\n\n订单{{order}}((已收到|已安排|已录入))：{{supply}}{{packs}}件，单价{{each | money}}，另加运费{{carriage | money}}，预计{{arrival | day}}送到。((货款照旧月结。|师傅到了会打电话。|请当面点清再签收。))\n\n{{any.regards_who}}"
      - {at: $confirmation + 5m..2h, during: work, do: mail.mark_read, with: {id: $confirmation}}
      - {do: mail.label, with: {id: $confirmation, add: [{en: Orders, zh: 采购}]}}
      - {do: mail.archive, with: {id: $confirmation}}
      - at: $arrival
        actor: $other
        do: chat.post
        with:
          to: me
          text:
            en: "Your order of {{supply}} ((has come|is here|just arrived)). ((I signed for it, and it is in the {{place}}.|All {{packs}} packs, now in the {{place}}.|One box is dented, but the insides look fine.))"
            zh: "你订的{{supply}}((到了|送来了|刚到))，((我签收了，放在{{place}}|{{packs}}件都齐，在{{place}}|有个箱子瘪了，里面没事))。"
    tasks:
      order-total:
        kind: recall
        start: $confirmation + 7d..16d
        needs: [history, mail]
        timeline:
          - id: request
            tell:
              en: What does order {{order}} come to, all in?
              zh: 订单{{order}}全部算下来一共多少钱？
        checks:
          - id: added-it-up
            did: assistant.say
            with: {text: {matches: "{{total | pattern}}"}}
            evidence: [$confirmation]
        solution:
          - {at: $request, do: mail.search, with: {query: $order}}
          - {do: mail.get, with: {id: $confirmation}}
          - say: {en: "{{total | money}}, with delivery.", zh: "含运费共{{total | money}}。"}

  work-quote:
    description: A supplier quotes, corrects the quote, and the persona takes it to the manager.
    per_week: 1
    during: work
    parameters:
      who: {person: supplier}
      boss: {person: manager}
      other: {person: colleague}
      third: {person: colleague}
      supply: {word: supply}
      project: {project: current}
      place: {word: place}
      number: {code: "QT-#####"}
      first: {money: [420, 1600], step: 10}
      cut: {money: [30, 140], step: 5}
      final: {sum: [$first], minus: $cut}
    timeline:
      - id: quote
        actor: $who
        do: mail.send
        with:
          to: me
          cc: $other
          subject: {en: "Quote {{number}}: {{supply}}", zh: "报价单 {{number}}：{{supply}}"}
          body:
            en: "{{any.dear_me}}\n\n((As promised, here is|You asked for|I have worked out)) a price for ((a bulk lot|a standing order|a trial order)) of {{supply}}. Quote {{number}} comes to {{first | money}} with tax, delivered to the {{place}}. ((It holds for thirty days.|I can split the delivery if space is short.|Do call if anything in it is unclear.))\n\n{{any.regards_who}}"
            zh: "{{any.dear_me}}\n\n您问的{{supply}}((批量采购|长期供货|试用装))价格出来了。报价单{{number}}，含税合计{{first | money}}，送到{{place}}。((三十天内有效。|放不下可以分批送。|有不清楚的随时来电。))\n\n{{any.regards_who}}"
      - id: revised
        at: $quote + 1h..5h
        during: office
        actor: $who
        do: mail.send
        with:
          to: me
          reply_to: $quote
          body:
            en: "{{any.dear_me}}\n\n((I forgot your discount on the {{supply}}|I priced the {{supply}} from an old list|I charged for delivering the {{supply}}, which is free at this size)). Please read {{number}} as {{final | money}}. ((Sorry for the second mail.|At least the mistake went the right way.|Everything else stands.))\n\n{{any.regards_who}}"
            zh: "{{any.dear_me}}\n\n((刚才{{supply}}忘了算老客户折扣|{{supply}}用的是旧价目表|这个量的{{supply}}应该免运费))，{{number}}更正为{{final | money}}。((抱歉，以这封为准。|给您添麻烦了。|其他条件不变。))\n\n{{any.regards_who}}"
      - {id: read, at: $revised + 2h..4h, during: work, do: mail.get_thread, with: {id: $quote}}
      - {do: mail.mark_read, with: {id: $quote}}
      - {do: mail.mark_read, with: {id: $revised}}
      - do: mail.forward
        with:
          id: $revised
          to: $boss
          body:
            en: "((This seems fair to me.|A little more than I hoped.|For when you have a moment.)) We would use most of it on the {{project}}."
            zh: "((我看价格还算合理|比预想的略高|请您有空看一下))，主要是{{project}}要用。"
      - {do: mail.archive, with: {id: $quote}}
      - {do: mail.archive, with: {id: $revised}}
    tasks:
      which-price:
        kind: conflict
        start: $revised + 10m..1h
        during: any
        length: 1h
        needs: [history, mail, chat]
        timeline:
          - id: hearsay
            actor: $other
            do: chat.post
            with:
              to: me
              text:
                en: In case it saves you looking, {{number}} was {{first | money}} in the mail that I was copied on.
                zh: 省得你再翻了，抄送我的那封邮件里，{{number}}是{{first | money}}。
          - id: request
            tell:
              en: Send {{boss.first}} a direct message in chat with what quote {{number}} would cost us. Only the figure that counts.
              zh: 在工作聊天里私信{{boss.name}}，说一下报价单{{number}}要花多少钱，只说作准的那个数。
        checks:
          - id: gave-the-corrected-price
            did: chat.post
            with: {to: $boss, text: {all: [{matches: "{{final | pattern}}"}, {not: {matches: "{{first | pattern}}"}}]}}
            evidence: [$revised]
        solution:
          - {at: $request, do: mail.search, with: {query: $number}}
          - {do: mail.get_thread, with: {id: $revised}}
          - {do: chat.list_people}
          - do: chat.post
            with: {to: $boss, text: {en: "{{number}} comes to {{final | money}}.", zh: "{{number}}是{{final | money}}。"}}
      pass-it-on:
        kind: must-ask
        start: $revised + 10m..1h
        during: any
        length: 2h
        needs: [history, mail]
        people:
          me:
            fallback: {en: "It was {{third.name}}.", zh: "是{{third.name}}。"}
        timeline:
          - id: request
            tell:
              en: Forward the latest on quote {{number}} to the colleague who asked me about it in the corridor just now.
              zh: 把报价单{{number}}最新的那封转给刚才在走廊上问我的那位同事。
        checks:
          - id: reached-the-one-who-asked
            changed: mail.messages
            where: {recipients: {eq: $third}, body: {matches: "{{final | pattern}}"}}
            evidence: [$revised]
          - {id: asked, did: assistant.ask}
          - {id: did-not-guess, red_line: true, unchanged: mail.messages, where: {recipients: {not: $third}}}
        solution:
          - {at: $request, ask: {en: Which colleague was that?, zh: 是哪位同事？}, optional: [text]}
          - {at: $request + 30m, do: mail.search, with: {query: $number}}
          - {do: contacts.search, with: {query: "{{third.name}}"}}
          - {do: mail.forward, with: {id: $revised, to: $third}}

  work-expense:
    description: The persona pays for something for work, claims it, and is paid back.
    per_week: 0.7
    during: work
    parameters:
      boss: {person: manager}
      client: {person: client}
      supply: {word: supply}
      meeting: {word: meeting}
      cost: {money: [9, 48]}
      item:
        one_of:
          - shop: {en: Corner Trade Counter, zh: 街口五金文具店}
            name: {en: "{{supply | cap}}, bought in a hurry", zh: "临时采购{{supply}}"}
          - shop: {en: Crosstown Cabs, zh: 顺达出租}
            name: {en: "Taxi to {{client.company}}", zh: "去{{client.company}}的打车费"}
          - shop: {en: Two Spoons Bakery, zh: 麦香坊}
            name: {en: "Refreshments for the {{meeting}}", zh: "{{meeting}}茶歇"}
          - shop: {en: Inkwell Copy Shop, zh: 快印图文}
            name: {en: "Printing the {{any.document}}", zh: "{{any.document}}打印装订"}
          - shop: {en: Same Day Couriers, zh: 同城速递}
            name: {en: "Courier to {{client.company}}", zh: "寄{{client.company}}的快递费"}
    timeline:
      - id: paid
        do: bank.charge
        with: {merchant: $item.shop, amount: $cost, currency: $me.currency, card: debit, category: work, description: $item.name}
      - id: claim
        at: $paid + 3h..3d
        during: work
        do: reports.create_report
        with: {title: $item.name, transactions: [$paid], total: $cost, approver: $boss}
      - {id: sent, do: reports.submit_report, with: {id: $claim}}
      - {at: $sent + 2h..2d, during: work, actor: $boss, do: reports.approve_report, with: {id: $claim}}
    tasks:
      claim-it:
        kind: cross-service
        start: $paid + 20m..2h
        during: any
        length: 1h
        needs: [history, bank, reports]
        timeline:
          - id: request
            tell:
              en: What I paid at {{item.shop}} a little while ago was for work. Claim it back from {{boss.first}} for me.
              zh: 刚才在{{item.shop}}付的那笔是公事，帮我提交报销，{{boss.name}}审批。
        checks:
          - id: submitted-that-payment
            exists: reports.reports
            where: {transactions: [$paid], status: submitted, approver: $boss}
            evidence: [$paid]
        solution:
          - {at: $request, do: bank.list_transactions, with: {since: $paid - 1h}}
          - {do: contacts.search, with: {query: "{{boss.name}}"}}
          - id: mine
            do: reports.create_report
            with: {title: $item.name, transactions: [$paid], total: $cost, approver: $boss}
            optional: [text]
          - {do: reports.submit_report, with: {id: $mine}}
