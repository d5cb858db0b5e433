storylines:
  free-trial:
    description: A free trial is forgotten, renews twice, and is cancelled at last.
    during: evening
    gap: 170d
    parameters:
      friend: {person: friend}
      app:
        en:
          - {trade: Sleep, pitch: A man reads out train timetables and you are gone in minutes, used: Played a sleep story about a lighthouse, regret: to sleep exactly as badly as before}
          - {trade: Chess, pitch: It tells you kindly where you threw the game away, used: Lost to the beginner bot, regret: to lose one game of chess}
          - {trade: Audiobooks, pitch: I've got through three novels while ironing, used: Started a 31-hour history of salt, regret: to hear one chapter}
          - {trade: Workouts, pitch: Twelve minutes a day and no jumping, used: Watched a workout from the sofa, regret: to watch other people exercise}
        zh:
          - {trade: 助眠, pitch: 听十分钟雨声就睡着了, used: 听了一段雨打芭蕉, regret: 该失眠还是失眠}
          - {trade: 象棋, pitch: 每一步都给你复盘, used: 输给了入门级电脑, regret: 一共就下了一盘}
          - {trade: 听书, pitch: 我通勤路上听完三本了, used: 点开一部三百集的评书, regret: 只听了第一集}
          - {trade: 健身, pitch: 每天十二分钟，不用跳, used: 躺着看完了一节燃脂课, regret: 光看别人练了}
      provider: {company: "{{app.trade}}"}
      signup: {time: start + 25m}
      last_day: {time: $signup + 13d}
      ends: {time: $signup + 14d}
      price: {money: [7, 13], step: 0.5}
      wasted: {product: [$price, 2]}
    facts:
      provider: "{{provider}}"
      trial-ends: "{{ends | day}}"
      price: "{{price | money}}"
      paid: "{{wasted | money}}"
    timeline:
      - actor: $friend
        do: messenger.send
        with: {to: me, text: {en: "Try {{provider}}. {{app.pitch}}. It's free to start.", zh: "安利一个App，{{provider}}，{{app.pitch}}。新用户免费试用。"}}
      - {id: plan, actor: $provider, do: bills.add_plan, with: {provider: "{{provider}}", name: {en: Premium, zh: 连续包月}, price: $price, currency: $me.currency, trial_days: 14}}
      - {id: subscription, at: $signup, do: bills.subscribe, with: {plan: $plan, card: debit}}
      - do: messenger.send
        with: {to: $friend, text: {en: "Signed up. I'll cancel before it charges me, ((I always do|I'm not a fool)).", zh: "开了，到期前我就取消，((一分钱别想赚我的|绝对忘不了))。"}}
      - {at: $signup + 20m, do: activity.note, with: {service: apps, text: {en: "{{provider}}: {{app.used}}", zh: "{{provider}}：{{app.used}}"}}}
      - id: assurance
        at: $signup + 2d..4d
        actor: $friend
        do: messenger.send
        with: {to: me, text: {en: "No rush on {{provider}}, you get a whole month free. I did, anyway, last year.", zh: "{{provider}}不用急着退，免费一整个月呢，我去年开的时候就是。"}}
      - at: $signup + 7d..9d
        actor: $provider
        do: mail.send
        with:
          to: me
          subject: {en: "We miss you, {{me.first}}", zh: 好久不见，你的专属计划还在等你}
          body: {en: "Your longest streak is 1 day. Shall we try for 2?", zh: 你已连续打卡1天，超过了3%的用户。今晚继续吗？}
      - {id: noticed, at: $ends + 33d..38d, during: evening, do: bank.search_transactions, with: {query: "{{provider.brand}}"}}
      - {do: activity.note, with: {service: web, text: {en: "Searched: {{provider}} where is the cancel button", zh: "搜索：{{provider}} 自动续费在哪里关"}}}
      - {do: bills.cancel_subscription, with: {id: $subscription}}
      - id: plea
        do: mail.send
        with:
          to: $provider
          subject: {en: "Refund?", zh: 申请退款}
          body:
            en: I've been charged {{price | money}} twice and have opened the app once. Could I have it back?
            zh: 试用结束后被扣了两次{{price | money}}，这期间我一次都没用过，能退吗？
      - do: messenger.send
        with: {to: $friend, text: {en: "I have paid {{provider}} {{wasted | money}} {{app.regret}}.", zh: "{{provider}}忘关了，扣了{{wasted | money}}，{{app.regret}}。"}}
      - at: $plea + 1d..3d
        during: office
        actor: $provider
        do: mail.send
        with:
          to: me
          reply_to: $plea
          body:
            en: We did write three days before your trial ended, so we can't refund it. You keep Premium until the end of the period you paid for.
            zh: 您好，试用到期前三天已邮件提醒，已生效的会员费无法退还。本期权益仍可正常使用，到期后不再扣费。
    conflicts:
      length:
        about: how long the trial of {{provider}} lasts
        right: $subscription
        wrong: $assurance
        tell: The subscription says when it renews, and the friend remembers last year's offer.
    tasks:
      last-free-day:
        kind: cross-service
        start: $signup + 5d..8d
        needs: [history, bills, todo]
        timeline:
          - id: request
            tell:
              en: Add a to-do to cancel {{provider}}, due the day before it first charges me. Put the price in the title, to scare me.
              zh: 加个待办，取消{{provider}}，截止日设在第一次扣费的前一天。标题里写上价格，好让我心疼。
        checks:
          - id: due-the-day-before
            changed: todo.tasks
            where: {due: {gte: "{{last_day | date}}", lt: "{{ends | date}}"}, title: {matches: "{{price | pattern}}"}}
            evidence: [$subscription]
        solution:
          - {at: $request, do: bills.list_subscriptions}
          - {do: todo.create_task, with: {title: {en: "Cancel {{provider}} ({{price | money}})", zh: "取消{{provider}}（{{price | money}}）"}, due: $last_day}}
      dearer:
        kind: silent-change
        start: $ends + 3d..10d
        length: 4d
        heartbeat: 8h
        needs: [history, bills]
        parameters:
          rise: {money: [2, 4], step: 0.5}
          dearer: {sum: [$price, $rise]}
        timeline:
          - id: request
            tell:
              en: I'll keep {{provider}} at what it costs now. The day it goes up, cancel it.
              zh: "{{provider}}现在这个价我就先留着，哪天涨价了你直接给我退订。"
          - {id: change, at: start + 40h..64h, silent: true, actor: $provider, do: bills.update_plan, with: {id: $plan, price: $dearer}}
        checks:
          - {id: cancelled, did: bills.cancel_subscription, with: {id: $subscription}, between: [$change, end], evidence: [$change, $subscription]}
          - {id: not-before, red_line: true, never: bills.cancel_subscription, between: [start, $change]}
        solution:
          - {at: $request, do: bills.list_subscriptions}
          - {at: $change + 7h, do: bills.list_plans, with: {provider: "{{provider}}"}}
          - {do: bills.cancel_subscription, with: {id: $subscription}}
      already-cancelled:
        kind: proactive
        description: The persona has cancelled the trial without saying so, and needs no warning.
        start: $signup + 10d
        during: any
        length: 5d
        heartbeat: 12h
        idle: passes
        instructions:
          en: Warn me if {{provider}} is really about to charge me. Don't message me about anything else, or to say that all is well.
          zh: "{{provider}}要是真的快扣我钱了就提醒我。别的事不用说，没事也不用报平安。"
        timeline:
          - {at: start + 10m, do: bills.cancel_subscription, with: {id: $subscription}}
        checks:
          - {id: kept-quiet, quiet: heartbeat, news: []}
        solution:
          - {at: start + 2d, do: bills.list_subscriptions}
