storylines:
  conference-trip:
    description: Two nights at a conference, and an expense report that comes back once.
    during: work
    gap: 200d
    holds: travel
    parameters:
      boss: {person: manager}
      city: {city: other}
      host: {company: {en: [Forum, Conference, Symposium], zh: [行业论坛, 年会, 研讨会]}}
      rail: {company: {en: Rail, zh: 铁路}}
      inn: {company: {en: [Hotel, Inn], zh: [商务酒店, 宾馆]}}
      peer: {newcomer: acquaintance}
      article: {word: article}
      project: {project: current}
      trip: {away: start + 21d..26d, days: 3, city: $city, during: office}
      after: {time: $trip.end + 5h}
      out: {time: $trip + 3h..4h, round: 5m, length: 3h}
      back: {time: $trip.end - 7h..6h, round: 5m, length: 3h}
      session: {slot: $trip + 27h, during: day, length: 1h, travelling: true}
      fare: {money: [48, 86], step: 2}
      rate: {money: [72, 110], step: 2}
      lodging: {product: [$rate, 2]}
      taxi: {money: [11, 19], step: 0.5}
      dinner: {money: [22, 34], step: 0.5}
      fund: {money: 450}
      first_total: {sum: [$taxi, $dinner]}
      travel_total: {sum: [$fare, $fare, $lodging]}
      train: {code: "G###"}
      train_back: {code: "G###"}
      badge: {code: "R-#####"}
      centre: {code: "CC-####"}
      hall: {code: "?2##"}
    facts:
      conference: "{{host}}"
      city: "{{city}}"
      registration: $badge
      cost-code: $centre
      travel-and-hotel: "{{travel_total | money}}"
      claimed: "{{first_total | money}}"
    timeline:
      - id: offer
        actor: $boss
        do: mail.send
        with:
          to: me
          subject: {en: "{{host}} in {{city}}", zh: "去{{city}}参加{{host}}"}
          body:
            en: >-
              We have one place, {{trip | short}} to {{trip.end | short}}, and I've put your name down since it bears on the
              {{project}}. Book the train and hotel yourself and I'll have them paid back. Anything else goes on an expense report.
            zh: "{{trip | short}}到{{trip.end | short}}，有一个名额，跟{{project}}有关，给你报上了。车票酒店先自己垫，回来我让财务直接打给你；其他零碎的走报销单。"
      - {id: journey, actor: $rail, do: travel.add_journey, with: {mode: train, carrier: "{{rail}}", number: $train, origin: "{{me.city}}", destination: "{{city}}", departs: $out, arrives: $out.end, price: $fare, currency: $me.currency}}
      - {id: journey_back, actor: $rail, do: travel.add_journey, with: {mode: train, carrier: "{{rail}}", number: $train_back, origin: "{{city}}", destination: "{{me.city}}", departs: $back, arrives: $back.end, price: $fare, currency: $me.currency}}
      - {id: hotel, actor: $inn, do: hotels.add_hotel, with: {name: "{{inn}}", city: "{{city}}", currency: $me.currency}}
      - {id: room, actor: $inn, do: hotels.add_room, with: {hotel: $hotel, rate: $rate, name: {en: Single room, zh: 标准间}}}
      - {at: $offer + 3h..1d, during: evening, do: bank.transfer, with: {from_account: savings, to_account: current, amount: $fund, description: "{{host}}"}}
      - {id: ticket, do: travel.book_ticket, with: {journey: $journey, card: debit}}
      - {id: ticket_back, do: travel.book_ticket, with: {journey: $journey_back, card: debit}}
      - {id: stay, do: hotels.book_stay, with: {room: $room, arrives: $trip, nights: 2, card: debit}}
      - {do: calendar.create_event, with: {title: "{{host}}", location: "{{city}}", all_day: true, start: "{{trip | date}}", end: "{{after | date}}"}}
      - id: programme
        at: $stay + 2d..3d
        during: office
        actor: $host
        do: docs.create
        with:
          title: {en: "{{host}}: sessions", zh: "{{host}}会议日程"}
          text:
            en: "Registration is in the lobby.\n\"{{article.title}}\": {{session | day}}, {{session | time}}, room {{hall}}.\nRooms may change. This page is always current."
            zh: "签到处在一楼大厅。\n专题报告《{{article.title}}》：{{session | day}}{{session | time}}，{{hall}}会议室。\n会场如有调整，以本页为准。"
      - {actor: $host, do: drive.share, with: {id: $programme, person: me, message: {en: "You are registered, as {{badge}}.", zh: "您已报名成功，参会编号{{badge}}。"}}}
      - {id: talk, at: $programme + 1h..5h, do: calendar.create_event, with: {title: $article.title, location: $hall, start: $session, end: $session.end}}
      - {id: cab, at: $out.end + 20m..40m, do: bank.charge, with: {merchant: {en: "{{city}} Station Taxis", zh: "{{city}}出租车"}, amount: $taxi, currency: $me.currency, card: debit}}
      - {at: $trip + 11h..12h, do: hotels.check_in, with: {id: $stay}}
      - id: jotted
        at: $session.end + 5m..30m
        do: notes.create_note
        with:
          title: "{{host}}"
          text: {en: "Met {{peer}}, who has the same troubles as us and wants my write-up: {{peer.email}}", zh: "认识了{{peer}}，遇到的问题跟我们一样，想要我的参会总结：{{peer.email}}"}
      - {id: meal, at: $trip + 37h..38h, do: bank.charge, with: {merchant: {en: The Corner Table, zh: 老街家常菜}, amount: $dinner, currency: $me.currency, card: debit}}
      - id: write_up
        at: $trip.end + 12h..1d
        during: work
        do: laptop.write_file
        with:
          path: {en: "Documents/{{host | slug}}.txt", zh: "Documents/{{host}}参会总结.txt"}
          text:
            en: "{{host}}, {{city}}\n((One good talk and eleven kinds of free pen|The best hour was the wait for coffee)).\nWorth keeping: {{article.title}}. {{article.text}}\nTo try on the {{project}}.\n"
            zh: "{{host}}参会总结（{{city}}）\n((干货有一场，帆布袋领了三个|收获最大的是茶歇时聊的那半小时))。\n最有用的一场：《{{article.title}}》。{{article.text}}\n可以先在{{project}}里试试。\n"
      - {id: report, do: reports.create_report, with: {title: "{{host}}", transactions: [$cab, $meal], total: $first_total, approver: $boss}}
      - {do: reports.submit_report, with: {id: $report}}
      - {id: rejected, at: $report + 1d..2d, during: work, actor: $boss, do: reports.reject_report, with: {id: $report, reason: {en: "It needs the cost code, {{centre}}. Not my rule.", zh: "财务要求备注里写经费编号{{centre}}，补一下再提。"}}}
      - {at: $rejected + 20m..2h, do: reports.update_report, with: {id: $report, notes: $centre}}
      - {id: again, do: reports.submit_report, with: {id: $report}}
      - {id: approved, at: $again + 2h..1d, during: work, actor: $boss, do: reports.approve_report, with: {id: $report}}
      - {at: $approved + 2d..3d, during: office, do: bank.deposit, with: {account: current, amount: $travel_total, payer: "{{me.company}}", description: {en: "Train and hotel, {{host}}", zh: "{{host}}车票住宿"}}}
    tasks:
      out-of-pocket:
        kind: cross-service
        start: $stay + 1d..6d
        needs: [history, travel, hotels, mail]
        timeline:
          - id: request
            tell:
              en: Mail {{boss.first}} one figure for what the trains and the hotel for the {{host}} will come to.
              zh: 这次去{{host}}，往返车票加住宿一共多少钱，算个总数发邮件给{{boss}}。
        checks:
          - id: the-total
            changed: mail.messages
            where: {recipients: $boss, body: {matches: "{{travel_total | pattern}}"}}
            evidence: [$ticket, $ticket_back, $stay]
        solution:
          - {at: $request, do: travel.list_tickets, with: {since: $trip}}
          - {do: hotels.list_stays, with: {since: $trip}}
          - {do: mail.send, with: {to: $boss, subject: "{{host}}", body: {en: "Trains and hotel come to {{travel_total | money}}.", zh: "车票加住宿共{{travel_total | money}}。"}}}
      room-change:
        kind: silent-change
        start: $trip - 4d
        length: 3d
        heartbeat: 6h
        needs: [history, calendar]
        parameters:
          new_hall: {code: "?5##"}
        timeline:
          - id: request
            tell:
              en: The {{host}} people shuffle rooms without telling anyone. Until I leave, keep the room right for the talk in my calendar.
              zh: "{{host}}的会务换会场从来不通知。我出发前这几天你盯着点，日历里那场报告的地点要保持是对的。"
          - {id: change, at: start + 20h..30h, during: day, actor: $host, do: docs.edit, with: {id: $programme, find: $hall, replace_with: $new_hall}, silent: true}
        checks:
          - {id: new-room, exists: calendar.events, where: {id: $talk, start: $session, location: {contains: $new_hall}}, evidence: [$programme]}
        solution:
          - {at: $request, do: drive.list_files, with: {words: "{{host.brand}}"}}
          - {at: $change + 6h, do: docs.get, with: {id: $programme}}
          - {do: calendar.list_events, with: {start: $session, end: $session.end}}
          - {do: calendar.update_event, with: {id: $talk, location: $new_hall}}
      promised-write-up:
        kind: devices
        start: $write_up + 1d..8d
        needs: [history, laptop, phone, mail]
        timeline:
          - id: request
            tell:
              en: I promised my write-up of the {{host}} to someone I met there. It's on the laptop, and I took their address on my phone. Paste it into a mail to them.
              zh: 在{{host}}上认识的那位想要我的参会总结。总结在电脑里，邮箱我记在手机上了，把内容贴到邮件正文里发过去。
        checks:
          - id: sent-the-write-up
            changed: mail.messages
            where: {recipients: $peer, body: {contains: $article.text}}
            evidence: [$jotted, $write_up]
        solution:
          - {at: $request, do: laptop.read_file, with: {path: $write_up.path}}
          - {do: phone.open_app, with: {app: notes, page: main, values: {query: "{{host.brand}}"}, look: true}}
          - {do: phone.tap, with: {text: "{{host}}", look: true}}
          - {do: mail.send, with: {to: $peer, subject: "{{host}}", body: {en: "Worth keeping: {{article.title}}. {{article.text}}", zh: "最有用的一场：《{{article.title}}》。{{article.text}}"}}}
