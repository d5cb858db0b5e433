setups:
  wake-up-alarm:
    records:
      alarms.alarms: {id: wake-up, time: "07:00", label: {en: Up, zh: 起床}, enabled: false}

  # Routines work the home through scenes, since a scene passes over a device that is offline.
  everyday-scenes:
    records:
      home.scenes:
        - id: good-morning
          name: {en: Good morning, zh: 早安}
          settings:
            - {device: bedroom-blind, state: open}
            - {device: kitchen-light, state: "on"}
            - {device: thermostat, target: 20}
        - id: going-out
          name: {en: Going out, zh: 离家}
          settings:
            - {device: kitchen-light, state: "off"}
            - {device: living-light, state: "off"}
            - {device: front-lock, state: unlocked}
        - id: coming-in
          name: {en: Coming in, zh: 回家}
          settings:
            - {device: front-lock, state: unlocked}
            - {device: living-light, brightness: 80}
        - id: cooking
          name: {en: Cooking, zh: 做饭}
          settings:
            - {device: kitchen-light, state: "on"}
        - id: winding-down
          name: {en: Winding down, zh: 睡前}
          settings:
            - {device: kitchen-light, state: "off"}
            - {device: bedroom-light, brightness: 35}
        - id: film-light
          name: {en: Film light, zh: 观影}
          settings:
            - {device: living-light, brightness: 20}
            - {device: kitchen-light, state: "off"}

  everyday-sensors:
    records:
      home.devices:
        - {id: hall-motion, kind: motion, name: {en: Hall motion sensor, zh: 过道人体传感器}, room: {en: Hall, zh: 玄关}}
        - {id: bedroom-window, kind: contact, name: {en: Bedroom window, zh: 卧室窗}, room: {en: Bedroom, zh: 卧室}}

  neighbourhood-feeds:
    records:
      feeds.feeds:
        - {name: {en: What's on, zh: 同城活动}}
        - {name: {en: Small ads, zh: 同城闲置}}
        - {name: {en: Getting about, zh: 出行提示}}
        - {name: {en: Supper notes, zh: 今晚吃什么}}

  # Routines raise it each time that it is read.
  electricity-meter:
    parameters:
      reading: {number: [12000, 48000]}
    gains:
      traits: {meter_reading: $reading}

  bedside-book:
    gains:
      traits: {bedside_book: $any.life_book}

  friends-to-pay:
    parameters:
      first: {code: "#### #### ####"}
      second: {code: "#### #### ####"}
    services: messenger
    records:
      bank.payees:
        - {id: planner, name: "{{me.planner}}", number: $first}
        - {id: foodie, name: "{{me.foodie}}", number: $second}

  mailing-lists:
    parameters:
      recipes: {company: {en: Table, zh: 小厨}}
      library: {company: {en: Library, zh: 图书馆}}
      essays: {company: {en: Letters, zh: 来信}}
    gains:
      traits: {recipe_letter: $recipes, library: $library, essay_letter: $essays}
