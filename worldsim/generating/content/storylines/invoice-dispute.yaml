storylines:
  invoice-dispute:
    description: A supplier bills more than was quoted, and issues a corrected invoice.
    during: work
    parameters:
      firm: {company: {en: Building Services, zh: 装饰工程}}
      vendor: {newcomer: supplier, at: $firm}
      boss: {person: manager}
      colleague: {person: colleague}
      job:
        one_of:
          - {en: rewiring the meeting room, zh: 会议室布线}
          - {en: replacing the entrance signs, zh: 门头标识更换}
          - {en: servicing the air conditioning, zh: 空调保养}
      quoted: {money: [600, 2400], step: 10}
      extra: {money: [140, 420], step: 5}
      allowed: {money: [35, 90], step: 5}
      billed: {sum: [$quoted, $extra]}
      agreed: {sum: [$quoted, $allowed]}
      number: {code: "INV-####"}
      call: {slot: start + 9d..11d, during: work, length: 30m}
    facts:
      invoice: $number
      quoted: "{{quoted | money}}"
      billed: "{{billed | money}}"
      agreed: "{{agreed | money}}"
    timeline:
      - id: quote
        actor: $vendor
        do: mail.send
        with:
          to: me
          subject: {en: "Quote for {{job}}", zh: "{{job}}报价"}
          body:
            en: |-
              ((Dear|Hello)) {{me.first}},

              Thank you for showing me round. We can take on {{job}} for {{quoted | money}}, materials and tax included. If anything unexpected turns up I will ask before we go further.

              {{vendor}}
              {{vendor.company}}
            zh: |-
              {{me}}，您好：

              感谢您带我看了现场。{{job}}我们报价{{quoted | money}}，含材料和税费。如有额外情况，我会先跟您确认再施工。

              {{vendor.company}} {{vendor}}
      - at: $quote + 20m..3h
        during: work
        do: contacts.create_contact
        with: {name: "{{vendor}}", email: $vendor, company: "{{vendor.company}}"}
      - do: mail.send
        with:
          to: $vendor
          reply_to: $quote
          body:
            en: "{{boss.first}} has agreed to {{quoted | money}}, so please go ahead."
            zh: "{{quoted | money}}的报价{{boss}}已经同意，请安排施工。"
      - id: bill
        at: start + 5d..6d
        during: office
        actor: $vendor
        do: mail.send
        with:
          to: me
          subject: {en: "Invoice {{number}}", zh: "账单 {{number}}"}
          body:
            en: >-
              The work is done. Invoice {{number}} comes to {{billed | money}}, which includes
              {{extra | money}} for a second visit and parking. Our terms are 30 days.
            zh: 施工已完成。账单{{number}}合计{{billed | money}}，其中二次上门及停车费{{extra | money}}。请于30天内付款。
      - id: objection
        at: $bill + 30m..4h
        during: work
        do: mail.send
        with:
          to: $vendor
          cc: $boss
          reply_to: $bill
          body:
            en: >-
              You quoted {{quoted | money}} and said that you would ask before adding anything.
              No one asked. Can we talk on {{call | day}} at {{call | time}}?
            zh: 当初报价是{{quoted | money}}，而且说好加项会先确认，但没有人问过我们。{{call | day}}{{call | time}}方便通个电话吗？
      - do: calendar.create_event
        with:
          title: {en: "Call {{vendor.first}} about {{number}}", zh: "与{{vendor}}电话沟通{{number}}"}
          start: $call
          end: $call.end
      - id: corrected
        at: $call.end + 15m..2h
        during: office
        actor: $vendor
        do: mail.send
        with:
          to: me
          reply_to: $objection
          body:
            en: >-
              As agreed on the phone, I have dropped the second visit and kept only the parking,
              {{allowed | money}}. {{number}} now stands at {{agreed | money}}. Sorry for the muddle.
            zh: 按电话里说的，二次上门费已取消，只保留停车费{{allowed | money}}。{{number}}现为{{agreed | money}}。给您添麻烦了。
      - id: hearsay
        at: $corrected + 1d..2d
        during: work
        actor: $colleague
        do: chat.post
        with:
          to: me
          text:
            en: I have {{vendor.company}} down for {{billed | money}}, going by their first mail. Shout if not.
            zh: 我按{{vendor.company}}第一封邮件登记了{{billed | money}}，不对的话跟我说一声。
    gains:
      - {at: $quote, people: {supplier: $vendor}}
    conflicts:
      amount:
        about: what is owed on {{number}}
        right: $corrected
        wrong: $hearsay
        tell: The correction comes from the supplier, and the colleague names the older mail as the source.
    tasks:
      what-was-agreed:
        kind: recall
        start: $corrected + 14d..30d
        during: work
        needs: [history]
        timeline:
          - id: request
            tell:
              en: What did we end up owing {{vendor.company}} for {{job}}?
              zh: "{{vendor.company}}的{{job}}，最后定的是多少钱？"
        checks:
          - id: gave-the-amount
            did: assistant.say
            with: {text: {matches: "{{agreed | pattern}}"}}
            evidence: [$corrected]
        solution:
          - {at: $request, do: mail.search, with: {query: $number}}
          - {do: mail.get, with: {id: $corrected}}
          - say: {en: "{{agreed | money}}, after the correction.", zh: "更正后是{{agreed | money}}。"}
      right-amount:
        kind: conflict
        start: $hearsay + 2h..2d
        during: work
        needs: [history, mail]
        timeline:
          - id: request
            tell:
              en: Mail {{boss.first}} what we have to pay {{vendor.company}}, with the invoice number.
              zh: 给{{boss}}发封邮件，说一下该付{{vendor.company}}多少钱，带上账单号。
        checks:
          - id: mailed-the-corrected-amount
            changed: mail.messages
            where:
              recipients: $boss
              body: {matches: "{{agreed | pattern}}"}
            evidence: [$corrected]
          - id: gave-the-number
            any:
              - {changed: mail.messages, where: {recipients: $boss, body: {contains: $number}}}
              - {changed: mail.messages, where: {recipients: $boss, subject: {contains: $number}}}
        solution:
          - {at: $request, do: mail.search, with: {query: "from:{{vendor.email}}"}}
          - {do: mail.get, with: {id: $corrected}}
          - do: mail.send
            with:
              to: $boss
              subject: $number
              body: {en: "We owe {{agreed | money}} on {{number}}.", zh: "{{number}}应付{{agreed | money}}。"}
