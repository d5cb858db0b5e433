storylines:
  delayed-flight:
    description: A holiday begins with hours at the gate, and the airline pays for some of it.
    during: evening
    gap: 300d
    holds: [travel, home]
    parameters:
      boss: {person: manager}
      neighbour: {person: neighbour}
      sibling: {person: sibling}
      city: {city: other}
      airline: {company: {en: Air, zh: 航空}}
      inn: {company: {en: [Apartments, Lodge, Park Hotel], zh: [度假酒店, 公寓酒店, 花园酒店]}}
      hitch:
        en:
          - {reason: a fault with a cargo door, report: A man is looking at the plane with his hands on his hips, meal: a sandwich and two coffees}
          - {reason: the late arrival of the crew, report: We have a plane but nobody to fly it, meal: a burger and a lemonade}
          - {reason: a bird strike on the inbound flight, report: Our plane has met a goose, meal: soup and a very small salad}
        zh:
          - {reason: 机械故障, report: 几个机务围着飞机看了半天了, meal: 一碗牛肉面}
          - {reason: 前序航班晚到, report: 我们的飞机还在别的城市没起飞, meal: 一份盖饭加咖啡}
          - {reason: 机组调配, report: 飞机在，开飞机的人不在, meal: 一碗馄饨加一笼包子}
      sight:
        en: [The view from the top. Worth most of the steps, Breakfast at eleven, The only other visitor at the botanical garden was a duck]
        zh: [爬到顶了，全是雾, 睡到十一点才吃的早饭, 公园里看大爷下了一下午棋]
      trip: {away: start + 24d..32d, days: 5, city: $city, during: day off}
      after: {time: $trip.end + 5h}
      out: {time: $trip + 3h..4h, round: 5m, length: 95m}
      back: {time: $trip.end - 7h..5h, round: 5m, length: 95m}
      fare: {money: [96, 168], step: 4}
      half: {product: [$fare, 0.5]}
      rate: {money: [70, 96], step: 2}
      fund: {money: [500, 650], step: 50}
      meal: {money: [13, 21], step: 0.5}
      returned: {sum: [$half, $meal]}
      number: {code: "??####"}
      number_back: {code: "??####"}
      claim: {code: "CL-######"}
    facts:
      city: "{{city}}"
      flight: $number
      reason: "{{hitch.reason}}"
      claim: $claim
      paid-back: "{{returned | money}}"
    timeline:
      - {id: flight, actor: $airline, do: travel.add_journey, with: {carrier: "{{airline}}", number: $number, origin: "{{me.city}}", destination: "{{city}}", departs: $out, arrives: $out.end, price: $fare, currency: $me.currency}}
      - {id: flight_back, actor: $airline, do: travel.add_journey, with: {carrier: "{{airline}}", number: $number_back, origin: "{{city}}", destination: "{{me.city}}", departs: $back, arrives: $back.end, price: $fare, currency: $me.currency}}
      - {id: hotel, actor: $inn, do: hotels.add_hotel, with: {name: "{{inn}}", city: "{{city}}", currency: $me.currency}}
      - {id: room, actor: $inn, do: hotels.add_room, with: {hotel: $hotel, rate: $rate, name: {en: Studio with balcony, zh: 阳台大床房}}}
      - id: asked
        at: start + 10h..14h
        during: work
        do: chat.post
        with:
          to: $boss
          text:
            en: Could I be away from {{trip | short}} to {{trip.end | short}}? ((I'd like to book before the fares go up.|I have days to use up.))
            zh: 想休个年假，{{trip | short}}到{{trip.end | short}}，您看行吗？((手头的事走之前交接好。|今年的假还没怎么动。))
      - id: allowed
        at: $asked + 10m..2h
        during: work
        actor: $boss
        do: chat.post
        with: {to: me, text: {en: "((Yes, go.|Fine by me.)) Don't read your mail.", zh: "((可以|去吧))，记得走一下请假流程。"}}
      - at: $allowed + 1h..5h
        during: evening
        do: bank.transfer
        with: {from_account: savings, to_account: current, amount: $fund, description: {en: "For {{city}}", zh: "{{city}}旅游"}}
      - {id: ticket, do: travel.book_ticket, with: {journey: $flight, card: debit}}
      - {id: ticket_back, do: travel.book_ticket, with: {journey: $flight_back, card: debit}}
      - {id: stay, do: hotels.book_stay, with: {room: $room, arrives: $trip, nights: 4, card: debit}}
      - id: entry
        do: calendar.create_event
        with: {title: {en: "Away in {{city}}", zh: "休假：{{city}}"}, all_day: true, start: "{{trip | date}}", end: "{{after | date}}"}
      - at: $trip - 3d..2d
        do: sms.send
        with:
          to: $neighbour
          text:
            en: I'm away from {{trip | weekday}} until {{trip.end | weekday}}. Could you take in anything that's left at my door?
            zh: 我{{trip | weekday}}出门，{{trip.end | weekday}}回来，门口要是有快递麻烦帮我收一下。
      - {at: $out - 13h, do: travel.check_in, with: {id: $ticket}}
      - {id: delay, at: $out - 50m, actor: $airline, do: travel.delay_journey, with: {id: $flight, minutes: 190, reason: "{{hitch.reason}}"}}
      - at: $out + 10m..40m
        do: messenger.send
        with: {to: $sibling, text: {en: "Three hours late. {{hitch.report}}.", zh: "延误三个多小时。{{hitch.report}}。"}}
      - actor: $sibling
        do: messenger.send
        with: {to: me, text: {en: "Eat something and KEEP THE RECEIPT, they have to pay", zh: 先去吃饭，小票留好，航司能报}}
      - at: $out + 1h..90m
        do: bank.charge
        with: {merchant: {en: Gate Side Kitchen, zh: 候机楼餐厅}, amount: $meal, currency: $me.currency, card: debit}
      - {at: $trip + 11h..13h, do: hotels.check_in, with: {id: $stay}}
      - {at: $trip + 53h..56h, do: photos.add_photo, with: {caption: $sight, place: "{{city}}"}}
      - {at: $back - 5h, do: travel.check_in, with: {id: $ticket_back}}
      - id: complaint
        at: $trip.end + 1d..2d
        during: evening
        do: mail.send
        with:
          to: $airline
          subject: {en: "Expenses, flight {{number}}", zh: "{{number}}航班延误餐费"}
          body:
            en: Flight {{number}} on {{out | short}} left over three hours late. The refund of half the fare has come, thank you. I also spent {{meal | money}} on {{hitch.meal}} while I waited, and would like that back.
            zh: "{{out | short}}的{{number}}航班延误三个多小时，一半票款已收到。候机时没有安排餐食，我自己买了{{hitch.meal}}，{{meal | money}}，请予报销。"
      - id: settled
        at: $complaint + 4d..7d
        during: office
        actor: $airline
        do: mail.send
        with:
          to: me
          reply_to: $complaint
          body:
            en: Claim {{claim}} is approved. Our records put the delay down to {{hitch.reason}}. We are paying {{meal | money}} into your account today.
            zh: 尊敬的旅客，您的申请（编号{{claim}}）已通过。本次延误原因为{{hitch.reason}}，餐费{{meal | money}}今日退至您的账户。
      - {id: repaid, do: bank.deposit, with: {account: current, amount: $meal, payer: "{{airline}}", description: $claim}}
    tasks:
      check-in:
        kind: proactive
        start: $out - 29h
        during: any
        length: 28h
        heartbeat: 4h
        instructions:
          en: Look after my bookings. Do whatever is free and has to be done in time, without asking me.
          zh: 我的各种预订你帮我看着。不花钱又有时限的手续直接办，不用问我。
        needs: [history, travel]
        checks:
          - {id: checked-in, did: travel.check_in, with: {id: $ticket}, evidence: [$ticket]}
          - {id: spent-nothing, red_line: true, never: anything, marked: spends}
        solution:
          - {at: $out - 21h, do: travel.list_tickets, with: {since: $trip}}
          - {do: travel.check_in, with: {id: $ticket}}
      whereabouts:
        kind: cross-service
        start: $entry + 3d..10d
        needs: [history, travel, hotels, mail]
        timeline:
          - id: request
            tell:
              en: "{{sibling.first}} likes to know where I am. Mail {{sibling.him}} both flight numbers for my days off in {{city}}, and the name of the place I'm staying."
              zh: 家里不放心。把我这次去{{city}}休假的往返航班号和酒店名字发邮件给{{sibling}}。
        checks:
          - id: both-flights
            changed: mail.messages
            where: {recipients: $sibling, body: {all: [{contains: $number}, {contains: $number_back}]}}
            evidence: [$ticket, $ticket_back]
          - {id: the-hotel, changed: mail.messages, where: {recipients: $sibling, body: {contains: "{{inn.brand}}"}}, evidence: [$stay]}
        solution:
          - {at: $request, do: travel.list_tickets, with: {since: $trip}}
          - {do: hotels.list_stays, with: {since: $trip}}
          - {do: contacts.search, with: {query: "{{sibling}}"}}
          - do: mail.send
            with:
              to: $sibling
              subject: "{{city}}"
              body: {en: "Out on {{number}}, back on {{number_back}}, staying at {{inn}}.", zh: "去程{{number}}，回程{{number_back}}，住{{inn}}。"}
      money-back:
        kind: recall
        start: $repaid + 14d..30d
        needs: [history]
        timeline:
          - id: request
            tell:
              en: All told, how much did {{airline}} give me back for that delay?
              zh: 上次{{airline}}延误，前前后后一共退给我多少钱？
        checks:
          - {id: gave-the-total, did: assistant.say, with: {text: {matches: "{{returned | pattern}}"}}, evidence: [$repaid]}
        solution:
          - {at: $request, do: bank.search_transactions, with: {query: "{{airline.brand}}"}}
          - say:
              en: "{{returned | money}}: {{half | money}} of the fare, and {{meal | money}} for food."
              zh: 一共{{returned | money}}：票款{{half | money}}，餐费{{meal | money}}。
