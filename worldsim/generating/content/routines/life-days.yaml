routines:
  night-and-waking:
    every: day
    during: bedtime
    where: anywhere
    parameters:
      up: {time: start + 1h, during: rising}
      alarm: {time: $up - 10m, round: 10m}
      hours: {number: [5.6, 7.6], step: 0.1}
    timeline:
      - {do: alarms.update_alarm, with: {id: wake-up, time: "{{alarm | time}}", enabled: true}}
      - {at: $up, do: health.log_measurement, with: {kind: sleep, value: $hours}}
      - chance: 0.3
        do: activity.note
        with:
          service: clock
          text:
            en: "((Snoozed the alarm once|Snoozed the alarm twice|Turned the alarm off and lay there|Stopped the alarm on its first note))"
            zh: "((闹钟响后点了一次稍后提醒|闹钟连按了两次稍后提醒|关掉闹钟又躺了一会儿|闹钟刚响就按掉了))"

  house-wakes:
    every: day
    during: rising
    timeline:
      - {at: start + 10m, do: home.run_scene, with: {id: good-morning}}

  lights-out:
    every: day
    during: bedtime
    timeline:
      - {do: home.run_scene, with: {id: good-night}}

  airing-the-bedroom:
    every: day
    during: rising
    timeline:
      - {id: opened, at: start + 12m, chance: 0.7, do: home.report, with: {id: bedroom-window, state: open}}
      - {at: $opened + 8m..18m, do: home.report, with: {id: bedroom-window, state: closed}}

  up-and-about:
    every: day
    during: rising
    timeline:
      - {id: up, at: start + 11m, do: home.report, with: {id: hall-motion, state: detected}}
      - {at: $up + 3m..12m, do: home.report, with: {id: hall-motion, state: clear}}

  evening-at-home:
    per_week: 9
    during: evening
    timeline:
      - {id: moving, do: home.report, with: {id: hall-motion, state: detected}}
      - {do: home.run_scene, with: {id: cooking}}
      - {at: $moving + 5m..15m, during: any, do: home.report, with: {id: hall-motion, state: clear}}

  winding-down:
    every: day
    during: 22:05-22:25
    timeline:
      - {chance: 0.8, do: home.run_scene, with: {id: winding-down}}

  day-of-steps:
    every: day
    during: bedtime
    parameters:
      steps: {number: [3400, 11800]}
    timeline:
      - {do: health.log_measurement, with: {kind: steps, value: $steps}}

  resting-pulse:
    every: day
    during: rising
    where: anywhere
    parameters:
      pulse: {number: [57, 71]}
    timeline:
      - {do: health.log_measurement, with: {kind: heart_rate, value: $pulse}}

  on-the-scales:
    per_week: 2
    during: rising
    parameters:
      swing: {number: [-0.8, 0.8], step: 0.1}
      weight: {sum: [$me.usual_weight, $swing]}
    timeline:
      - {at: start + 14m, do: health.log_measurement, with: {kind: weight, value: $weight}}

  habits-kept:
    every: day
    during: 21:15-22:25
    where: anywhere
    timeline:
      - {chance: 0.6, do: habits.tick, with: {id: stretch}}
      - {chance: 0.75, do: habits.tick, with: {id: water}}
      - {chance: 0.45, do: habits.tick, with: {id: no-phone}}

  leaving-for-work:
    every: workday
    during: outward
    timeline:
      - {id: out, do: home.run_scene, with: {id: going-out}}
      - {at: $out + 1m, do: home.report, with: {id: front-door, state: open}}
      - {at: $out + 2m, do: home.report, with: {id: front-door, state: closed}}

  home-from-work:
    every: workday
    during: homeward
    timeline:
      - {id: back, at: start + 20m, do: home.run_scene, with: {id: coming-in}}
      - {at: $back + 1m, do: home.report, with: {id: front-door, state: open}}
      - {at: $back + 2m, do: home.report, with: {id: front-door, state: closed}}

  riding-to-work:
    every: workday
    during: outward
    unless: [has_car, cycles]
    parameters:
      fare: {money: {en: 2.2, zh: 1}}
      back: {time: start + 2h, during: homeward}
    timeline:
      - at: start + 16m
        do: bank.charge
        with: &fare
          merchant: "{{me.transit}}"
          amount: $fare
          currency: $me.currency
          category: {en: Transport, zh: 交通}
          description: {en: Single fare, zh: 地铁单程}
      - {chance: 0.7, do: activity.note, with: {service: podcasts, text: $any.life_listening}}
      - {at: $back + 2m, do: bank.charge, with: *fare}
      - {chance: 0.6, do: activity.note, with: {service: phone, text: $any.life_phone_moment}}

  driving-to-work:
    every: workday
    during: outward
    suits: has_car
    unless: cycles
    parameters:
      minutes: {number: [14, 19]}
      parking: {money: 2.5}
      back: {time: start + 2h, during: homeward}
    timeline:
      - at: start + 16m
        do: activity.note
        with:
          service: maps
          text:
            en: "Drove to {{me.company}} ((by way of|avoiding the works at|behind a bus as far as)) {{any.life_spot}}: {{minutes}} minutes"
            zh: "导航去{{me.company}}，((途经|绕开了|堵在)){{any.life_spot}}，用时{{minutes}}分钟"
      - at: start + 29m
        do: bank.charge
        with:
          merchant: {en: "{{me.city}} Parking", zh: "{{me.city}}智慧停车"}
          amount: $parking
          currency: $me.currency
          category: {en: Transport, zh: 交通}
          description: {en: Day ticket, zh: 全天停车费}
      - {at: $back + 2m, chance: 0.8, do: activity.note, with: {service: podcasts, text: $any.life_listening}}

  evening-viewing:
    per_week: 5
    during: evening
    parameters:
      show: {word: life_show}
    timeline:
      - {do: home.run_scene, with: {id: film-light}}
      - id: watching
        do: activity.note
        with:
          service: video
          text:
            en: "Started ((an episode of|the rest of an episode of|a recap of)) {{show}}, the series about {{show.about}}, on {{me.film_service}}"
            zh: "在{{me.film_service}}((点开一集|接着看|倍速看)){{show}}，讲{{show.about}}的那部"
      - at: $watching + 8m..20m
        during: any
        chance: 0.5
        do: activity.note
        with:
          service: browser
          text:
            en: "Searched for: {{show}} ((cast who plays the brother|where was it filmed|is there a second series|song in the opening titles|based on a true story))"
            zh: "搜索：{{show}} ((演员表|取景地在哪|有没有第二季|片头曲叫什么|有原型吗))"

  day-off-outing:
    every: day off
    during: morning
    parameters:
      walk: {slot: start, during: day off, length: 2h}
      spot: {word: life_spot}
      treat: {word: life_treat}
      price: {money: [3, 8.5], step: 0.25}
      km: {number: [2.5, 6.5], step: 0.1}
    timeline:
      - at: $walk - 6m
        do: activity.note
        with:
          service: maps
          text: {en: "Looked up the walk from {{me.street}} to {{spot}}", zh: "查了从{{me.street}}步行到{{spot}}的路线"}
      - {id: out, at: $walk, do: home.run_scene, with: {id: going-out}}
      - {at: $out + 1m, do: home.report, with: {id: front-door, state: open}}
      - {at: $out + 2m, do: home.report, with: {id: front-door, state: closed}}
      - at: $out + 35m..50m
        do: photos.add_photo
        with:
          place: "{{spot | cap}}"
          caption:
            en: "((The long way round to|A bench with a view of|A quiet moment at|The road back from)) {{spot}}"
            zh: "((绕远路走到|坐在长椅上看|难得人少的|回头看了一眼)){{spot}}"
      - at: $out + 55m..80m
        chance: 0.7
        do: bank.charge
        with:
          merchant: "{{me.bakery}}"
          amount: $price
          currency: $me.currency
          category: {en: Eating out, zh: 餐饮}
          description: {en: "{{treat | cap}} and a drink", zh: "{{treat}}和一杯饮料"}
      - {id: back, at: $walk.end - 4m, do: home.run_scene, with: {id: coming-in}}
      - {at: $back + 1m, do: home.report, with: {id: front-door, state: open}}
      - {at: $back + 2m, do: home.report, with: {id: front-door, state: closed}}
      - {at: $walk.end, do: health.log_workout, with: {activity: {en: walk, zh: 步行}, start: $walk, minutes: 115, kilometres: $km}}

  day-off-chores:
    per_week: 2
    during: day off
    timeline:
      - id: timer
        do: activity.note
        with:
          service: clock
          text:
            en: "Set a timer for ((20|35|50)) minutes: ((hang out the washing|bread out of the oven|descale the kettle|stop tidying and sit down|take the sheets out|floor should be dry))"
            zh: "设了((20|35|50))分钟的倒计时：((晾衣服|关火|倒掉除垢剂|收拾到点就歇|收被子|地应该干了))"
      - {do: activity.note, with: {service: podcasts, text: $any.life_listening}}
