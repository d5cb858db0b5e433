routines:
  breakfast-away:
    every: day
    during: 09:30-11:00
    where: away
    parameters:
      price: {money: [4, 10], step: 0.25}
    timeline:
      - do: bank.charge
        with:
          merchant: {en: "{{here}} ((Station|Corner|Market)) Café", zh: "{{here}}((老字号|巷口|车站))小吃"}
          amount: $price
          currency: $me.currency
          category: {en: Travel, zh: 旅行}
          description: {en: "{{any.life_drink}} and a pastry", zh: 一份当地早点}

  supper-away:
    every: day
    during: 18:30-20:00
    where: away
    parameters:
      price: {money: [12, 26], step: 0.25}
    timeline:
      - do: activity.note
        with:
          service: browser
          text:
            en: "Searched for: where to eat in {{here}} ((without booking|that locals like|near me open now))"
            zh: "搜索：{{here}} ((不用排队的馆子|本地人常去的店|附近还在营业的餐厅))"
      - at: start + 50m
        chance: 0.7
        do: bank.charge
        with:
          merchant: {en: "The {{here}} ((Canteen|Tavern|Noodle House))", zh: "{{here}}((家常菜|大排档|私房菜))"}
          amount: $price
          currency: $me.currency
          category: {en: Travel, zh: 旅行}
          description: "{{any.life_dish | cap}}"

  finding-the-way:
    per_week: 18
    during: 12:00-18:00
    where: away
    timeline:
      - do: activity.note
        with:
          service: maps
          text:
            en: "Asked the way to {{any.life_spot}} in {{here}}, ((and set off in the wrong direction|on foot|by bus|and saved it for later))"
            zh: "在{{here}}导航去{{any.life_spot}}，((一出门就走反了|选了步行|选了公交|先收藏了))"

  pictures-away:
    per_week: 20
    during: 12:00-18:00
    where: away
    timeline:
      - do: photos.add_photo
        with:
          place: "{{here}}"
          caption:
            en: ["{{any.life_spot | cap}} in {{here}}, ((from across the street|between two buses|in good light))", "{{any.life_sight | cap}}, in {{here}}"]
            zh: ["{{here}}的{{any.life_spot}}，((隔着马路拍的|避开了人群|光线正好))", "在{{here}}遇见{{any.life_sight}}"]

  word-from-away:
    per_week: 3.5
    during: 13:00-18:00
    where: away
    parameters:
      mother: {person: mother}
    timeline:
      - id: word
        do: messenger.send
        with:
          chat: family
          text:
            en: "((Greetings from|All well in|Reporting from)) {{here}}, where I have seen {{any.life_sight}} and ((walked miles|been lost twice|eaten well))."
            zh: "((人在|平安，在|汇报一下，在)){{here}}，看见{{any.life_sight}}，((腿快走断了|迷路两回|吃得不错))。"
      - at: $word + 3m..1h
        actor: $mother
        do: messenger.send
        with:
          chat: family
          text:
            en: "((Lovely|How exciting|Good)). Do not leave your {{any.life_belonging}} behind, and bring back some {{any.life_treat}} if they have it."
            zh: "((好|注意安全|在外面别省))，{{any.life_belonging}}别落下，有{{any.life_treat}}就带点回来。"

  steps-away:
    every: day
    during: bedtime
    where: away
    parameters:
      steps: {number: [9000, 19000]}
    timeline:
      - {do: health.log_measurement, with: {kind: steps, value: $steps}}

  checking-on-home:
    per_week: 4
    during: 12:00-18:00
    where: away
    timeline:
      - {do: home.list_history, with: {device: front-door, limit: 5}}
