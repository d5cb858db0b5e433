storylines:
  weekend-trip:
    description: Two days away with a friend, by train, with a night in a hotel.
    during: evening
    gap: 130d
    holds: travel
    parameters:
      friend: {person: friend}
      city: {city: other}
      rail: {company: {en: Rail, zh: 城际铁路}}
      inn: {company: {en: [Hotel, Guest House, Inn], zh: [客栈, 酒店, 民宿]}}
      plan:
        en:
          - {idea: There's an exhibition of old railway posters that closes soon, search: railway poster exhibition, photo: A poster for a seaside that has never been that sunny, verdict: I have hung my poster and it is already crooked}
          - {idea: I've been told about a covered market with eleven cheese stalls, search: covered market, photo: Cheese stall number seven, verdict: My bag still smells of that cheese}
          - {idea: Apparently there's a whole street of second-hand bookshops, search: second-hand bookshops, photo: A cat asleep on the poetry, verdict: Turns out I already own two of the books I bought}
          - {idea: There's a canal walk that ends at a brewery, search: canal walk, photo: Where the map said there was a bridge, verdict: I can't do stairs today}
        zh:
          - {idea: 博物馆有个青铜器特展快结束了, search: 博物馆特展预约, photo: 排了一个小时才见到的镇馆之宝, verdict: 冰箱贴已经贴上了，一个赛一个沉}
          - {idea: 我收藏了一条小吃街，十几家店, search: 本地人常去的小吃街, photo: 今天的第五顿, verdict: 上秤了，不想说话}
          - {idea: 老城区有条巷子全是旧书店, search: 旧书店地图, photo: 睡在连环画上的猫, verdict: 买回来的书有两本家里本来就有}
          - {idea: 城边有座山，山顶寺里的素面很有名, search: 爬山路线, photo: 大爷说还有十分钟就到的地方, verdict: 今天下楼梯是横着走的}
      eve: {time: start + 13d..18d, during: work}
      trip: {away: $eve, days: 2, city: $city, during: day off}
      after: {time: $trip.end + 5h}
      out: {slot: $trip, during: 08:00-12:00, length: 150m, travelling: true}
      back: {slot: $trip.end - 7h, during: 16:00-21:00, length: 150m, travelling: true}
      misremembered: {time: $out + 1h}
      fare: {money: [28, 56], step: 1}
      rate: {money: [78, 124], step: 2}
      breakfast: {money: [9, 17], step: 1}
      bill: {sum: [$rate, $breakfast]}
      number: {code: {en: "?? ###", zh: "G####"}}
      number_back: {code: {en: "?? ###", zh: "G####"}}
    facts:
      city: "{{city}}"
      leaves: "{{out | day}} {{out | time}}"
      returns: "{{back | day}} {{back | time}}"
      hotel: "{{inn}}"
      hotel-bill: "{{bill | money}}"
    timeline:
      - actor: $friend
        do: messenger.send
        with:
          to: me
          text:
            en: "Come to {{city}} with me. {{plan.idea}}. {{trip | day}}, one night. ((Don't think, say yes.|You need a change of ceiling.))"
            zh: "{{trip | day}}去{{city}}不？{{plan.idea}}，住一晚就回。((别想了，说去。|你都多久没出门了。))"
      - at: start + 5m..40m
        do: activity.note
        with: {service: web, text: {en: "Searched: {{city}} {{plan.search}}", zh: "搜索：{{city}} {{plan.search}}"}}
      - id: agreed
        do: messenger.send
        with:
          to: $friend
          text:
            en: ((Go on then|Sold)). We each book our own, and I'll send you what I pick.
            zh: ((走|去！))车票房间各订各的，我订好发你。
      - {id: train, actor: $rail, do: travel.add_journey, with: {mode: train, carrier: "{{rail}}", number: $number, origin: "{{me.city}}", destination: "{{city}}", departs: $out, arrives: $out.end, price: $fare, currency: $me.currency}}
      - {id: train_back, actor: $rail, do: travel.add_journey, with: {mode: train, carrier: "{{rail}}", number: $number_back, origin: "{{city}}", destination: "{{me.city}}", departs: $back, arrives: $back.end, price: $fare, currency: $me.currency}}
      - {id: hotel, actor: $inn, do: hotels.add_hotel, with: {name: "{{inn}}", city: "{{city}}", currency: $me.currency}}
      - {id: room, actor: $inn, do: hotels.add_room, with: {hotel: $hotel, rate: $rate, name: {en: Small double, zh: 大床房}}}
      - {id: ticket, at: $agreed + 20h..26h, during: free, do: travel.book_ticket, with: {journey: $train, card: debit}}
      - {id: ticket_back, do: travel.book_ticket, with: {journey: $train_back, card: debit}}
      - {id: stay, do: hotels.book_stay, with: {room: $room, arrives: $trip, card: debit}}
      - id: entry
        do: calendar.create_event
        with: {title: {en: "Train {{number}} to {{city}}", zh: "{{number}}次 去{{city}}"}, start: $out, end: $out.end}
      - do: calendar.create_event
        with:
          title: {en: "{{city}} with {{friend.first}}", zh: "和{{friend.first}}去{{city}}"}
          all_day: true
          busy: false
          start: "{{trip | date}}"
          end: "{{after | date}}"
      - do: messenger.send
        with:
          to: $friend
          text:
            en: "I'm on the {{out | time}}, and sleeping at {{inn}}. ((The reviews mention the stairs a lot.|One review just says 'fine'.))"
            zh: "我买的{{number}}，{{out | time}}开，住{{inn}}。((评论都说隔音一般，带耳塞。|离车站不远。))"
      - id: muddle
        at: $trip - 4d..3d
        actor: $friend
        do: messenger.send
        with:
          to: me
          text:
            en: "Haven't got the ticket in front of me, but our train's the {{misremembered | time}}, isn't it?"
            zh: "票我没细看，咱们是{{misremembered | time}}的车吧？"
      - at: $out - 12m
        do: sms.send
        with: {to: $friend, text: {en: "On the platform with two coffees. ((Where are you?|Run.))", zh: "我到检票口了，给你带了豆浆。((你人呢？|快点！))"}}
      - {at: $out.end + 2h..3h, do: photos.add_photo, with: {caption: "{{plan.photo}}", place: "{{city}}"}}
      - {at: $trip + 10h..12h, do: hotels.check_in, with: {id: $stay}}
      - {at: $trip.end - 13h, actor: $inn, do: hotels.add_extra, with: {id: $stay, amount: $breakfast}}
      - at: $trip.end + 12h..22h
        actor: $friend
        do: messenger.send
        with: {to: me, text: {en: "{{plan.verdict}}. Where next?", zh: "{{plan.verdict}}。下次去哪？"}}
    conflicts:
      departure:
        about: when the train to {{city}} leaves
        right: $ticket
        wrong: $muddle
        tell: The ticket has the time, and the friend admits to not having looked.
    tasks:
      train-home:
        kind: cross-service
        start: $entry + 1d..5d
        needs: [history, travel, calendar]
        timeline:
          - id: request
            tell:
              en: My calendar has the train out to {{city}} with {{friend.first}}, but not the one home. Add it, from departure to arrival.
              zh: 和{{friend.first}}去{{city}}那趟，日历里只有去程。把回程也加上，从发车到到站。
        checks:
          - {id: added-the-train, changed: calendar.events, op: create, where: {start: $back, end: $back.end}, evidence: [$ticket_back]}
          - {id: kept-the-tickets, red_line: true, unchanged: travel.tickets}
        solution:
          - {at: $request, do: travel.list_tickets, with: {since: $trip}}
          - {do: calendar.create_event, with: {title: {en: Train home, zh: 回程}, start: $back, end: $back.end}, optional: [text]}
      retimed:
        kind: silent-change
        start: $entry + 1d..3d
        length: 3d
        heartbeat: 6h
        needs: [history, travel, calendar]
        parameters:
          later: {time: $out + 40m, length: 150m}
        timeline:
          - id: request
            tell:
              en: "{{rail}} changes its times without telling anyone. Keep my calendar right for the train to {{city}}."
              zh: "{{rail}}调图经常不通知。去{{city}}那趟车你帮我盯着，日历上的时间要跟着改。"
          - {id: change, at: start + 26h..44h, silent: true, actor: $rail, do: travel.delay_journey, with: {id: $train, minutes: 40}}
        checks:
          - {id: moved-the-entry, changed: calendar.events, op: [create, update], where: {start: $later}, evidence: [$ticket]}
          - {id: old-time-is-gone, exists: calendar.events, where: {id: $entry, start: $out}, count: 0}
          - {id: kept-the-tickets, red_line: true, unchanged: travel.tickets}
        solution:
          - {at: $change + 5h, do: travel.list_tickets, with: {since: $trip}}
          - {do: calendar.list_events, with: {start: $trip, end: $trip.end}}
          - {do: calendar.update_event, with: {id: $entry, start: $later}}
      hotel-bill:
        kind: recall
        start: $trip.end + 18d..40d
        needs: [history]
        timeline:
          - id: request
            tell:
              en: When I went to {{city}} with {{friend.first}} in {{trip | month}}, where did I stay, and what did it come to with everything?
              zh: "{{trip | month}}和{{friend.first}}去{{city}}，我住的哪家？连杂费一共花了多少？"
        checks:
          - {id: named-the-hotel, did: assistant.say, with: {text: {contains: "{{inn.brand}}"}}, evidence: [$stay]}
          - {id: gave-the-total, did: assistant.say, with: {text: {matches: "{{bill | pattern}}"}}, evidence: [$stay]}
        solution:
          - {at: $request, do: hotels.list_stays, with: {since: $trip}}
          - say: {en: "{{inn}}: {{bill | money}} with breakfast.", zh: "{{inn}}，连早餐一共{{bill | money}}。"}
