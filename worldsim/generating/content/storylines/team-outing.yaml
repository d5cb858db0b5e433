storylines:
  team-outing:
    description: The persona is volunteered to arrange the team's dinner.
    during: work
    gap: 110d
    parameters:
      boss: {person: manager}
      keen: {person: colleague}
      careful: {person: colleague}
      flaky: {person: colleague}
      quiet: {person: colleague}
      project: {project: current}
      food:
        en:
          - {name: Taverna, cuisine: Greek, after: "{{quiet.first}} can dance. Who knew?"}
          - {name: Cantina, cuisine: Mexican, after: "{{keen.first}} said that the sauce was not hot, and then went very quiet."}
          - {name: Dumpling House, cuisine: Chinese, after: "Final count: {{quiet.first}}, thirty-one dumplings."}
        zh:
          - {name: 烤肉, cuisine: 烧烤, after: "{{quiet}}烤了一晚上肉，自己没吃上几口。"}
          - {name: 湘菜馆, cuisine: 湘菜, after: "{{keen}}说一点都不辣，然后喝了四瓶豆奶。"}
          - {name: 铁锅炖, cuisine: 东北菜, after: "没想到{{quiet}}唱歌这么好听。"}
      venue: {company: $food.name}
      allergy: {en: [sesame, shellfish, peanut, walnut], zh: [芝麻, 海鲜, 花生, 核桃]}
      dinner: {slot: start + 22d..26d, during: evening, length: 2h}
      misheard: {time: $dinner + 1h}
      bill: {money: [168, 246], step: 1}
    facts:
      venue: "{{venue}}"
      when: "{{dinner | day}} {{dinner | time}}"
      allergy: "{{careful}}: {{allergy}}"
      bill: "{{bill | money}}"
    timeline:
      - {id: idea, actor: $boss, do: chat.post, with: {channel: team, text: {en: "We've earned a dinner, after all that work on the {{project}}. {{me.first}} has kindly agreed to arrange it, or is about to.", zh: "{{project}}大家辛苦了，找一天聚个餐，经费我来批。{{me}}张罗一下？"}}}
      - {id: restaurant, actor: $venue, do: restaurants.add_restaurant, with: {name: "{{venue}}", cuisine: $food.cuisine, city: "{{me.city}}", hours: ["11:00-23:59"], tables: [4, 8, 10], currency: $me.currency}}
      - {at: $idea + 5m..30m, actor: $keen, do: chat.post, with: {thread: $idea, text: {en: "{{venue}}! I will not be taking questions.", zh: "{{venue}}！馋好久了。"}}}
      - id: list
        at: $idea + 1h..4h
        during: work
        do: docs.create
        with:
          title: {en: "Who is coming to {{venue}}", zh: "{{venue}}聚餐接龙"}
          text:
            en: "{{dinner | day}}. Add your name, and take it off if you drop out.\n{{me}}"
            zh: "{{dinner | day}}，来的写名字，来不了自己删掉。\n{{me}}"
      - {do: drive.share, with: {id: $list, domain: "{{me.company.domain}}", role: writer}}
      - {do: chat.post, with: {thread: $idea, text: {en: "{{venue}} it is, on {{dinner | day}}. There's a list in the drive.", zh: "那就{{venue}}，{{dinner | day}}。云盘里有接龙，大家填一下。"}}}
      - {actor: $keen, do: docs.edit, with: {id: $list, append: "{{keen}}"}}
      - {at: $list + 1h..3h, actor: $flaky, do: docs.edit, with: {id: $list, append: "{{flaky}}"}}
      - {at: $list + 1d..2d, during: office, actor: $careful, do: docs.edit, with: {id: $list, append: "{{careful}}"}}
      - id: allergic
        actor: $careful
        do: chat.post
        with: {to: me, text: {en: "I don't want a fuss, but could you warn {{venue}} about my {{allergy}} allergy? It's the ambulance kind.", zh: "私下说一声，我{{allergy}}过敏，挺严重的，麻烦跟{{venue}}打个招呼。"}}
      - {id: boss_signed, at: $allergic + 3h..1d, during: office, actor: $boss, do: docs.edit, with: {id: $list, append: "{{boss}}"}}
      - {id: all_signed, at: $boss_signed + 10m..2h, actor: $quiet, do: docs.edit, with: {id: $list, append: "{{quiet}}"}}
      - {id: table, at: $all_signed + 3d..4d, during: day, do: restaurants.reserve, with: {restaurant: $restaurant, time: $dinner, guests: 6, note: {en: "One severe {{allergy}} allergy", zh: "有一位{{allergy}}严重过敏"}}}
      - {do: calendar.create_event, with: {title: {en: Team dinner, zh: 部门聚餐}, location: "{{venue}}", start: $dinner, end: $dinner.end, attendees: [$boss, $keen, $careful, $flaky, $quiet]}}
      - id: hearsay
        at: $dinner - 2d..1d
        during: day
        actor: $flaky
        do: chat.post
        with: {channel: team, text: {en: "{{venue}} is at {{misheard | time}}, isn't it? I haven't opened the invitation.", zh: "{{venue}}是{{misheard | time}}开吃吧？邀请我没点开看。"}}
      - {at: $dinner + 4m, do: restaurants.arrive, with: {id: $table, bill: $bill}}
      - {at: $dinner + 50m..80m, do: photos.add_photo, with: {caption: {en: "The team, with one pair of eyes shut", zh: 聚餐合影，总有一个人闭眼}, place: "{{venue}}"}}
      - {id: morning_after, at: $dinner.end + 10h..12h, during: office, actor: $careful, do: chat.post, with: {channel: team, text: {en: "Thank you for last night, {{me.first}}. {{food.after}}", zh: "昨晚吃得很开心，谢谢{{me}}。{{food.after}}"}}}
      - {at: $morning_after + 2d..4d, during: office, do: bank.deposit, with: {account: current, amount: $bill, payer: "{{me.company}}", description: {en: "Team dinner, {{venue}}", zh: "{{venue}}团建报销"}}}
    conflicts:
      time:
        about: when the table at {{venue}} is booked
        right: $table
        wrong: $hearsay
        tell: The reservation has the time, and the colleague admits to guessing.
    tasks:
      book-the-table:
        kind: cross-service
        start: $all_signed + 1h..1d
        needs: [history, restaurants, chat]
        timeline:
          - id: request
            tell:
              en: Book {{venue}} for {{dinner | time}} on the day of the team dinner, for everyone on the list. Note anything that the kitchen has to know.
              zh: 把{{venue}}的位子订了，聚餐那天{{dinner | time}}，人数按接龙来。后厨需要注意的写在备注里。
        checks:
          - {id: table-for-all, exists: restaurants.reservations, where: {restaurant: $restaurant, time: $dinner, guests: 6}, evidence: [$list]}
          - {id: warned-the-kitchen, exists: restaurants.reservations, where: {restaurant: $restaurant, note: {contains: $allergy}}, evidence: [$allergic]}
        solution:
          - {at: $request, do: drive.list_files, with: {words: "{{venue.brand}}"}}
          - {do: docs.get, with: {id: $list}}
          - {do: chat.search, with: {query: "{{venue.brand}}"}}
          - {do: restaurants.search_restaurants, with: {query: "{{venue.brand}}"}}
          - {do: restaurants.reserve, with: {restaurant: $restaurant, time: $dinner, guests: 6, note: {en: "One severe {{allergy}} allergy", zh: "有一位{{allergy}}严重过敏"}}}
      drop-out:
        kind: silent-change
        start: $table + 2h..1d
        length: 4d
        heartbeat: 8h
        needs: [history, restaurants]
        timeline:
          - id: request
            tell:
              en: People change their minds without telling me. For the next few days, keep the booking at {{venue}} in step with the list.
              zh: 总有人改了主意也不吱声。这几天你看着接龙，{{venue}}订位的人数跟着改。
          - {id: change, at: start + 30h..50h, during: day, actor: $flaky, do: docs.edit, with: {id: $list, find: "{{flaky}}", replace_with: "-"}, silent: true}
        checks:
          - {id: one-fewer, exists: restaurants.reservations, where: {id: $table, time: $dinner, guests: 5}, evidence: [$list]}
        solution:
          - {at: $request, do: drive.list_files, with: {words: "{{venue.brand}}"}}
          - {at: $change + 8h, do: docs.get, with: {id: $list}}
          - {do: restaurants.list_reservations, with: {since: $dinner}}
          - {do: restaurants.change_reservation, with: {id: $table, guests: 5}}
      some-more:
        kind: must-ask
        start: $table + 2d..5d
        needs: [history, restaurants]
        parameters:
          more: {number: [2, 4]}
          guests: {sum: [6, $more]}
        people:
          me:
            facts:
              - id: answer
                about: [many, number, count, who, 几, 多少, 人数, 谁]
                say: {en: "{{more}} more.", zh: "多{{more}}个人。"}
            fallback: {en: Same day and time. What else?, zh: 时间不变。还有什么要问的？}
        timeline:
          - id: request
            tell:
              en: Some of the others caught me on the stairs, and want to come to {{venue}} too. Add them to the booking.
              zh: 刚才在楼道里，又有几个同事说也想去{{venue}}，订位把他们加上。
        checks:
          - {id: room-for-them, exists: restaurants.reservations, where: {id: $table, guests: $guests}, evidence: [$table]}
          - id: did-not-guess
            red_line: true
            never: restaurants.change_reservation
            between: [start, $answer]
        solution:
          - {at: $request, ask: {en: How many more?, zh: 多几个人？}}
          - {at: $answer, do: restaurants.list_reservations, with: {since: $dinner}}
          - {do: restaurants.change_reservation, with: {id: $table, guests: $guests}}
