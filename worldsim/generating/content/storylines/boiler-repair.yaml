storylines:
  boiler-repair:
    description: The hot water fails, a part has to be ordered, and the landlord pays the persona back.
    during: morning
    gap: 400d
    holds: home
    parameters:
      landlord: {person: landlord}
      neighbour: $me.next_door
      firm: {company: {en: Heating, zh: 家电维修}}
      fitter: {newcomer: tradesperson, at: $firm}
      fault:
        en:
          - {sign: clicks three times and gives up, part: igniter}
          - {sign: makes a noise like a kettle full of gravel, part: pump}
          - {sign: gives ten seconds of hot water and then ice, part: diverter valve}
        zh:
          - {sign: 哒哒响就是打不着火, part: 点火器}
          - {sign: 一开就嗡嗡响，然后自己熄火, part: 风机}
          - {sign: 洗到一半就变凉水, part: 比例阀}
      error: {code: "E##"}
      serial: {code: "??-######"}
      look: {slot: start + 1d, during: office, length: 1h}
      repair: {slot: $look + 5d, during: office, length: 90m}
      call_out: {money: [45, 75], step: 5}
      part_price: {money: [85, 170], step: 1}
      total: {sum: [$call_out, $part_price]}
      months: {one_of: [18, 30, 36]}
    facts:
      part: "{{fault.part}}"
      serial: $serial
      total: "{{total | money}}"
      guarantee: "{{months}} months"
    timeline:
      - do: sms.send
        with:
          to: $landlord
          text:
            en: Sorry to start your day with this. The boiler {{fault.sign}}, and the display says {{error}}.
            zh: 房东您好，燃气热水器坏了，{{fault.sign}}，屏上显示{{error}}。
      - {do: activity.note, with: {service: web, text: {en: "Searched: boiler error {{error}} fix yourself", zh: "搜索：燃气热水器{{error}}是什么故障"}}}
      - id: go_ahead
        at: start + 30m..2h
        actor: $landlord
        do: sms.send
        with:
          to: me
          text:
            en: ((Not again.|Oh dear.)) Call {{fitter}} at {{firm}}. Pay, tell me the total, and I'll send it back.
            zh: 你找{{firm}}的{{fitter.last}}师傅，钱先垫着，修完告诉我一共多少，我转你。
      - {do: contacts.create_contact, with: {name: "{{fitter}}", email: $fitter, phone: "{{fitter.phone}}", company: "{{firm}}"}}
      - {do: calls.dial, with: {to: $fitter, seconds: 205}}
      - {do: calendar.create_event, with: {title: {en: "Be in for {{fitter.first}} (boiler)", zh: "{{fitter.last}}师傅上门看热水器"}, start: $look, end: $look.end}}
      - {at: $look.end, do: bank.charge, with: {merchant: "{{firm}}", amount: $call_out, currency: $me.currency, card: debit, description: {en: Call-out, zh: 上门检测费}}}
      - id: record
        at: $look.end + 15m
        do: laptop.write_file
        with:
          path: {en: "Documents/Home/boiler-{{look | date}}.txt", zh: "Documents/家/热水器-{{look | date}}.txt"}
          text:
            en: |
              Boiler, error {{error}}. {{firm}} came on {{look | short}}.
              Serial number {{serial}} (underneath, you have to lie on the floor)
              Paid {{call_out | money}} for the call-out. The landlord owes me this.
            zh: |
              热水器报{{error}}，{{firm}}{{look | short}}上门。
              机身编号{{serial}}（在底下，得趴着看）
              已垫付上门费{{call_out | money}}，找房东报。
      - id: diagnosis
        at: $look.end + 1h..3h
        actor: $fitter
        do: sms.send
        with:
          to: me
          text:
            en: Its the {{fault.part}}. {{part_price | money}} fitted, on top of today. Ordered it, see you {{repair | day}} {{repair | time}}
            zh: "{{fault.part}}坏了 换新的连工带料{{part_price | money}} 不含今天上门费 件已订 {{repair | day}}{{repair | time}}来装"
      - id: entry
        at: $diagnosis + 10m..1h
        do: calendar.create_event
        with: {title: {en: "{{fitter.first}} fits the {{fault.part}}", zh: "{{fitter.last}}师傅来换{{fault.part}}"}, description: "{{firm}}", start: $repair, end: $repair.end}
      - at: $diagnosis + 3h..1d
        actor: $neighbour
        do: sms.send
        with:
          to: me
          text:
            en: Saw the van. Use our shower whenever you like. ((Bring your own towel.|Ignore the rubber ducks.))
            zh: 看见维修师傅从你家出来，热水器坏了？这几天来我家洗，别客气。
      - {at: $repair.end, do: bank.charge, with: {merchant: "{{firm}}", amount: $part_price, currency: $me.currency, card: debit, description: "{{fault.part | cap}}"}}
      - id: receipt
        at: $repair.end + 30m..3h
        actor: $firm
        do: mail.send
        with:
          to: me
          subject: {en: Receipt and guarantee, zh: 维修单及保修说明}
          body:
            en: New {{fault.part}} fitted and tested. Received with thanks, {{call_out | money}} and {{part_price | money}}. The part is guaranteed for {{months}} months, and our work for 6.
            zh: 已更换{{fault.part}}，试机正常。已收上门费{{call_out | money}}、维修费{{part_price | money}}。配件保修{{months}}个月，人工保修6个月。
      - id: claim
        at: $receipt + 2h..1d
        do: mail.forward
        with:
          id: $receipt
          to: $landlord
          body: {en: "Hot water again! It came to {{total | money}} altogether.", zh: "修好了，一共{{total | money}}，单子转给您。"}
      - id: repaid
        at: $claim + 3d..8d
        do: bank.deposit
        with: {account: current, amount: $total, payer: "{{landlord}}", description: {en: Boiler, zh: 热水器维修费}}
      - actor: $landlord
        do: sms.send
        with: {to: me, text: {en: "Money sent. ((That thing will outlive us both.|Please be gentle with it.))", zh: 维修费转你了，查收一下。}}
    tasks:
      warn-the-landlord:
        kind: devices
        start: $entry + 3h..2d
        needs: [history, laptop, phone]
        timeline:
          - id: request
            tell:
              en: Mail {{landlord.first}} the boiler's serial number and what {{firm}} will have cost in all. I made a note on the laptop, and {{fitter.first}} texted a price.
              zh: 给房东{{landlord}}发封邮件，写上热水器的机身编号，还有{{firm}}这次总共要花多少。电脑上我记了一笔，{{fitter.last}}师傅短信里也报了价。
        checks:
          - {id: the-serial, changed: mail.messages, where: {recipients: $landlord, body: {contains: $serial}}, evidence: [$record]}
          - {id: the-total, changed: mail.messages, where: {recipients: $landlord, body: {matches: "{{total | pattern}}"}}, evidence: [$record, $diagnosis]}
        solution:
          - {at: $request, do: shell.run, with: {command: "grep -rl '{{firm.brand}}' Documents | xargs cat"}}
          - {do: phone.open_app, with: {app: messages, page: thread, values: {number: "{{fitter.phone}}"}, look: true}}
          - {do: contacts.search, with: {query: "{{landlord}}"}}
          - do: mail.send
            with:
              to: $landlord
              subject: {en: Boiler, zh: 热水器}
              body: {en: "The serial number is {{serial}}. It will be {{total | money}} in all.", zh: "机身编号{{serial}}，一共{{total | money}}。"}
      part-is-late:
        kind: silent-change
        start: $entry + 1h
        during: awake
        length: 3d
        heartbeat: 6h
        needs: [history, mail, calendar]
        parameters:
          instead: {slot: $repair + 2d, during: office, length: 90m}
        timeline:
          - id: request
            tell:
              en: My mail alerts are playing up. If {{firm}} changes the day of the repair, accept that and fix my calendar.
              zh: 我邮件提醒不太灵。{{firm}}要是改上门时间，就按他们的来，把日历改好。
          - id: change
            at: start + 26h..44h
            silent: true
            actor: $fitter
            do: mail.send
            with:
              to: me
              subject: "{{fault.part | cap}}"
              body:
                en: They sent the wrong one. Will now come {{instead | day}} at {{instead | time}}. Sorry
                zh: 厂家发错型号了 改到{{instead | day}}{{instead | time}}上门 抱歉
        checks:
          - {id: moved-the-entry, changed: calendar.events, op: [create, update], where: {start: $instead}, evidence: [$change, $entry]}
          - {id: old-time-is-gone, exists: calendar.events, where: {id: $entry, start: $repair}, count: 0}
        solution:
          - {at: $change + 5h, do: mail.search, with: {query: "from:{{fitter.email}}"}}
          - {do: calendar.search_events, with: {query: "{{firm}}"}}
          - {do: calendar.update_event, with: {id: $entry, start: $instead}}
      guarantee:
        kind: recall
        start: $receipt + 25d..55d
        needs: [history]
        timeline:
          - id: request
            tell:
              en: The boiler made a funny noise. Which part did {{firm}} replace, and for how many months is it covered?
              zh: 热水器又有点响。上次{{firm}}换的是哪个件？保修多少个月？
        checks:
          - {id: the-part, did: assistant.say, with: {text: {contains: "{{fault.part}}"}}, evidence: [$receipt]}
          - {id: the-months, did: assistant.say, with: {text: {matches: "{{months | pattern}}"}}, evidence: [$receipt]}
        solution:
          - {at: $request, do: mail.search, with: {query: "from:{{firm.email}}"}}
          - say: {en: "The {{fault.part}}, for {{months}} months.", zh: "换的{{fault.part}}，保修{{months}}个月。"}
