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
        - id: film-light
          name: {en: Film light, zh: 观影}
          settings:
            - {device: living-light, brightness: 20}
            - {device: kitchen-light, state: "off"}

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
