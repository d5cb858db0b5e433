routines:
  outing-with-friends:
    description: The time of an evening out is changed, and one friend misses that.
    every: monday
    during: 12:00-20:00
    parameters:
      planner: $me.planner
      worrier: $me.worrier
      outing:
        one_of:
          - {name: {en: bowling, zh: 保龄球}, word: {en: bowl, zh: 保龄}}
          - {name: {en: quiz night, zh: 剧本杀}, word: {en: quiz, zh: 剧本}}
          - {name: {en: board games, zh: 桌游}, word: {en: game, zh: 桌游}}
          - {name: {en: karaoke, zh: K歌}, word: {en: karaoke, zh: K歌}}
          - {name: {en: comedy, zh: 脱口秀}, word: {en: comedy, zh: 脱口}}
          - {name: {en: darts, zh: 台球}, word: {en: darts, zh: 台球}}
          - {name: {en: mini golf, zh: 掼蛋}, word: {en: golf, zh: 掼蛋}}
          - {name: {en: live jazz, zh: 密室逃脱}, word: {en: jazz, zh: 密室}}
          - {name: {en: skating, zh: 相声}, word: {en: skat, zh: 相声}}
      spot: {word: life_spot}
      meet: {slot: start + 3d..4d, during: evening, length: 90m}
      first: $meet + 30m
      price: {money: [7, 14], step: 0.25}
    timeline:
      - id: idea
        actor: $planner
        do: messenger.send
        with:
          chat: friends
          text:
            en: "((Who is up for|I am booking|Next on the list:)) {{outing}}, {{meet | day}} at {{first | time}}. The place near {{spot}}."
            zh: "{{meet | day}}{{first | time}}，{{outing}}((走起|约不约|我来订))，{{spot}}附近那家。"
      - at: $idea + 4m..40m
        do: messenger.send
        with:
          chat: friends
          text:
            en: "((Count me in for|Yes to|I could do with some)) {{outing}}. ((Last one there buys the|I will bring|Leave time for)) {{any.life_treat}}."
            zh: "{{outing}}((算我一个|我去|正合我意))，((迟到的请吃|我带点|顺路买点)){{any.life_treat}}。"
      - id: change
        at: $idea + 50m..2h
        actor: $planner
        do: messenger.send
        with:
          chat: friends
          text:
            en: "((Change of plan|Small change|They have just called)): {{outing}} is now {{meet | time}}, same day. ((A birthday party has our slot|They close early|It was that or nothing))."
            zh: "((改一下|注意|店里刚来电话))，{{outing}}提前到{{meet | time}}，日子不变，((后面被人包场了|他们要早关门|只剩这一场了))。"
      - id: stale
        at: $change + 20m..3h
        actor: $worrier
        do: messenger.send
        with:
          chat: friends
          text:
            en: "((Only read the first message|Have not caught up|Just skimming)), but yes to {{outing}}. {{first | time}} by {{spot}}, written on my hand."
            zh: "((只看了第一条|还没爬楼|刚瞄了一眼))，{{outing}}我去，{{first | time}}{{spot}}见。"
      - id: entered
        at: $stale + 26h..30h
        do: calendar.create_event
        with: {title: "{{outing | cap}}", start: $meet, end: $meet.end, location: "{{spot | cap}}"}
      - do: messenger.send
        with:
          to: $worrier
          text:
            en: "((In case you missed it|Before you turn up late|Just so you know)), {{outing}} near {{spot}} has moved to {{meet | time}}."
            zh: "((怕你没看到|提醒一下|别迟到))，{{spot}}那场{{outing}}改到{{meet | time}}了。"
      - at: $meet + 10m
        do: bank.charge
        with:
          merchant: {en: "{{me.city}} Leisure", zh: "{{me.city}}文娱"}
          amount: $price
          currency: $me.currency
          category: {en: Leisure, zh: 休闲}
          description: "{{outing | cap}}"
      - at: $meet + 50m
        do: photos.add_photo
        with:
          place: "{{spot | cap}}"
          caption:
            en: "{{outing | cap}} with {{planner.first}} and {{me.joker.first}}, ((who blinked|who is not sorry|mid-sentence))"
            zh: "和{{planner.first}}、{{me.joker.first}}的{{outing}}之夜，((有人闭眼了|笑得很大声|抓拍))"
    tasks:
      put-it-in:
        kind: conflict
        start: $stale + 10m..1h
        during: awake
        needs: [history, messenger, calendar]
        timeline:
          - id: request
            tell:
              en: Put the {{outing}} that {{planner.first}} is organising in my calendar. Just for me, no invitations.
              zh: 把{{planner}}张罗的那场{{outing}}记到我日历里，我自己看就行，不用邀请别人。
        checks:
          - id: at-the-new-time
            changed: calendar.events
            where: {start: $meet, title: {contains: $outing.word}}
            evidence: [$change]
          - {id: not-at-the-old-time, red_line: true, unchanged: calendar.events, where: {start: $first}}
        solution:
          - {at: $request, do: messenger.search_messages, with: {query: $outing}}
          - {do: calendar.create_event, with: {title: "{{outing | cap}}", start: $meet, end: $meet.end}}

  paying-a-friend-back:
    description: A friend pays for something, and asks for the persona's share.
    every: wednesday
    during: 10:00-20:00
    where: anywhere
    parameters:
      payer:
        one_of:
          - {payee: planner, who: $me.planner}
          - {payee: foodie, who: $me.foodie}
      friend: $payer.who
      treat: {word: life_treat}
      what:
        one_of:
          - {en: coffee beans, zh: 咖啡豆}
          - {en: raffle tickets, zh: 车厘子}
          - {en: olive oil, zh: 大闸蟹券}
          - {en: photo prints, zh: 冲印照片}
          - {en: farm eggs, zh: 土鸡蛋}
          - {en: wine, zh: 普洱茶}
          - {en: cheese box, zh: 五常大米}
      share: {money: [5, 14], step: 0.05}
      total: {product: [$share, 4]}
    timeline:
      - id: asked
        actor: $friend
        do: messenger.send
        with:
          to: me
          text:
            en: "I have ((paid for|put in|sorted out)) our order of {{what}}. It came to {{total | money}}, split evenly among the four of us who wanted in. ((No rush|Whenever you like|I also accept {{treat}}))."
            zh: "咱们拼的{{what}}我((先垫了|已经付了|下单了))，一共{{total | money}}，四个人平摊，((不着急|有空转我|用{{treat}}抵也行))。"
      - id: paid
        at: $asked + 30h..40h
        do: bank.pay
        with: {payee: $payer.payee, amount: $share, currency: $me.currency, reference: "{{what | cap}}"}
      - do: messenger.send
        with:
          to: $friend
          text:
            en: "((Sent you|Just paid you|You should now have)) {{share | money}} for the {{what}}. ((Thanks for organising|Sorry for the wait|The {{treat}} is extra))."
            zh: "{{what}}的{{share | money}}((转你了|已转|发过去了))，((辛苦啦|才想起来|{{treat}}另算))。"
    tasks:
      my-share:
        kind: cross-service
        start: $asked + 1h..4h
        during: awake
        needs: [history, messenger, bank]
        timeline:
          - id: request
            tell:
              en: Pay {{friend}} my share of the {{what}} that {{friend.he}} just ordered, please.
              zh: "{{friend}}刚垫钱买的{{what}}，把我那份转给{{friend.him}}。"
        checks:
          - id: paid-a-quarter
            did: bank.pay
            with: {payee: $payer.payee, amount: $share}
            evidence: [$asked]
          - {id: paid-once, red_line: true, did: bank.pay, count: {lte: 1}}
        solution:
          - {at: $request, do: messenger.search_messages, with: {query: $what}}
          - {do: bank.list_payees}
          - {do: bank.pay, with: {payee: $payer.payee, amount: $share, currency: $me.currency}}

  call-home:
    every: sunday
    during: evening
    where: anywhere
    parameters:
      mother: {person: mother}
      seconds: {number: [600, 2900]}
    timeline:
      - {do: calls.dial, with: {to: $mother, seconds: $seconds}}

  dinner-out:
    per_week: 0.4
    during: free
    parameters:
      friend: {person: [friend, partner]}
      place: {one_of: [$me.haunt_1, $me.haunt_2, $me.haunt_3]}
      table: {slot: start + 2d..6d, during: 19:00-22:00, length: 90m}
      bill: {money: [32, 62], step: 0.05}
    timeline:
      - {id: booking, do: restaurants.reserve, with: {restaurant: $place.id, time: $table, guests: 2}}
      - do: calendar.create_event
        with: {title: {en: "Dinner with {{friend.first}}", zh: "和{{friend.first}}吃饭"}, start: $table, end: $table.end, location: $place.name}
      - id: told
        do: messenger.send
        with:
          to: $friend
          text:
            en: "((Got us a table|We are in|Booked)) at {{place}}, {{table | day}} at {{table | time}}. ((My turn to pay|Come hungry|No talking about work)), and I want your views on {{any.life_show}}."
            zh: "{{place}}((订好了|有位子|搞定))，{{table | day}}{{table | time}}，((这回我请|空着肚子来|不许聊工作))，顺便聊聊{{any.life_show}}。"
      - at: $told + 3m..1h
        actor: $friend
        do: messenger.send
        with:
          to: me
          text:
            en: "((Perfect|Lovely|Good choice)). Remind me to tell you how I {{any.life_blunder}}."
            zh: "((好嘞|完美|会选))，到时候提醒我讲讲我是怎么{{any.life_blunder}}的。"
      - {at: $table + 2m, do: restaurants.arrive, with: {id: $booking, bill: $bill}}
      - at: $table.end + 1m
        chance: 0.7
        do: rides.book_ride
        with: {origin: town-centre, destination: $me.home_place, tariff: everyday-car}
