# What private life starts from. Storylines may use these traits and ids, and may replace the traits.
setups:
  address:
    parameters:
      house: {number: [3, 148]}
      flat: {number: [301, 1602], step: 100}
      road: {word: life-road}
    gains:
      traits:
        street: {en: "{{house}} {{road}}", zh: "{{road}}{{house}}号{{flat}}室"}
        road: $road

  # Each name is drawn whether or not there is anyone to bear it yet.
  household:
    parameters:
      weight: {number: [58, 84]}
    gains:
      traits:
        usual_weight: $weight
        cat_name: {en: [Biscuit, Olive, Mabel, Pickle, Otto], zh: [年糕, 汤圆, 芝麻, 橘子, 花卷]}
        dog_name: {en: [Bramble, Scout, Juno, Waffles, Moss], zh: [豆豆, 可乐, 旺仔, 馒头, 球球]}
        child_name: {en: [Robin, Remy, Wren, Kit, Arden], zh: [乐乐, 朵朵, 果果, 安安, 糖糖]}

  local-shops:
    parameters:
      grocer: {company: {en: Market, zh: 生鲜超市}}
      cafe: {company: {en: Coffee, zh: 咖啡}}
      bakery: {company: {en: Bakery, zh: 早点铺}}
      canteen: {company: {en: Deli, zh: 快餐}}
      noodles: {company: {en: Kitchen, zh: 面馆}}
      takeaway: {company: {en: Eats, zh: 外卖}}
      pharmacy: {company: {en: Pharmacy, zh: 大药房}}
      transit: {company: {en: Transit, zh: 交通卡}}
      cinema: {company: {en: Picture House, zh: 影城}}
      bookshop: {company: {en: Books, zh: 书店}}
      outfitter: {company: {en: Outfitters, zh: 服饰}}
      pet_shop: {company: {en: Pet Supplies, zh: 宠物用品}}
      filling_station: {company: {en: Fuel, zh: 加油站}}
      sports_centre: {company: {en: Sports Club, zh: 运动中心}}
    gains:
      traits:
        grocer: $grocer
        cafe: $cafe
        bakery: $bakery
        canteen: $canteen
        noodle_bar: $noodles
        takeaway: $takeaway
        pharmacy: $pharmacy
        transit: $transit
        cinema: $cinema
        bookshop: $bookshop
        outfitter: $outfitter
        pet_shop: $pet_shop
        filling_station: $filling_station
        sports_centre: $sports_centre

  smart-home:
    records:
      home.devices:
        - {id: front-door, kind: contact, name: {en: Front door, zh: 入户门}, room: {en: Hall, zh: 玄关}}
        - id: front-lock
          kind: lock
          name: {en: Front door lock, zh: 智能门锁}
          room: {en: Hall, zh: 玄关}
          door: front-door
          relock_minutes: 3
        - {id: thermostat, kind: thermostat, name: {en: Thermostat, zh: 温控器}, room: {en: Living room, zh: 客厅}, target: 19}
        - {id: living-light, kind: light, name: {en: Living room lamp, zh: 客厅灯}, room: {en: Living room, zh: 客厅}}
        - {id: kitchen-light, kind: light, name: {en: Kitchen light, zh: 厨房灯}, room: {en: Kitchen, zh: 厨房}}
        - {id: bedroom-light, kind: light, name: {en: Bedside lamp, zh: 床头灯}, room: {en: Bedroom, zh: 卧室}}
        - {id: bedroom-blind, kind: blind, name: {en: Bedroom blind, zh: 卧室窗帘}, room: {en: Bedroom, zh: 卧室}, state: closed}
        - {id: smoke-alarm, kind: smoke, name: {en: Smoke alarm, zh: 烟雾报警器}, room: {en: Hall, zh: 玄关}}
        - {id: sink-sensor, kind: leak, name: {en: Sensor under the sink, zh: 水槽水浸传感器}, room: {en: Kitchen, zh: 厨房}}
      home.scenes:
        - id: good-night
          name: {en: Good night, zh: 晚安}
          settings:
            - {device: living-light, state: "off"}
            - {device: kitchen-light, state: "off"}
            - {device: bedroom-light, state: "off"}
            - {device: bedroom-blind, state: closed}
            - {device: thermostat, target: 18}

  home-weather:
    records:
      weather.places: {id: home-town, name: "{{me.city}}", january: 4, july: {en: 20, zh: 27}}
      weather.follows: {place: home-town}

  family-group:
    parameters:
      mother: {person: mother}
      sibling: {person: sibling}
    records:
      messenger.chats:
        id: family
        name: {en: [Family, The clan, Home front], zh: [相亲相爱一家人, 幸福一家, 咱家]}
        members: [me, $mother, $sibling]
    gains:
      traits: {close_sibling: $sibling}

  father-in-the-group:
    for_each: father
    timeline:
      - {do: messenger.add_members, with: {chat: family, members: [$each]}}

  # Only these four can write in the group, and each has a way of their own.
  friends-group:
    parameters:
      planner: {person: friend}
      joker: {person: friend}
      worrier: {person: friend}
      foodie: {person: friend}
    records:
      messenger.chats:
        id: friends
        name: {en: [The usual suspects, Quiz team (retired), No agenda], zh: [干饭小分队, 退休预备役, 老地方见]}
        members: [me, $planner, $joker, $worrier, $foodie]
    gains:
      traits: {planner: $planner, joker: $joker, worrier: $worrier, foodie: $foodie}

  neighbours-group:
    parameters:
      next_door: {person: neighbour}
      opposite: {person: neighbour}
    records:
      messenger.chats:
        id: neighbours
        name: {en: Our street, zh: 邻里互助群}
        members: [me, $next_door, $opposite]
    gains:
      traits: {next_door: $next_door, opposite: $opposite}

  social-circle:
    for_each: [friend, sibling, partner]
    records:
      social.follows: {followed: $each, mutual: true}

  # The rent is 30% of the salary, and is paid to the payee `landlord` on the first of each month.
  tenancy:
    parameters:
      landlord: {person: landlord}
      rent: {product: [$me.salary, 0.3]}
      number: {code: "#### #### ####"}
    records:
      bank.payees: {id: landlord, name: "{{landlord}}", number: $number}
    gains:
      traits: {rent: $rent}

  utilities:
    parameters:
      power: {company: {en: Energy, zh: 电力}}
      water: {company: {en: Water, zh: 水务}}
      broadband: {company: {en: Broadband, zh: 宽带}}
      mobile: {company: {en: Mobile, zh: 通信}}
      films: {company: {en: Screen, zh: 视频}}
      music: {company: {en: Music, zh: 音乐}}
      storage: {company: {en: Cloud, zh: 云盘}}
      films_price: {money: [7, 12], step: 0.5}
      music_price: {money: [4, 6.5], step: 0.5}
      storage_price: {money: [2, 3.5], step: 0.5}
    records:
      bills.autopays:
        - {biller: "{{power}}"}
        - {biller: "{{broadband}}"}
        - {biller: "{{mobile}}"}
      bills.plans:
        - {id: films-plan, provider: "{{films}}", name: {en: Standard, zh: 连续包月}, price: $films_price, currency: $me.currency}
        - {id: music-plan, provider: "{{music}}", name: {en: Solo, zh: 畅听会员}, price: $music_price, currency: $me.currency}
        - {id: storage-plan, provider: "{{storage}}", name: 200 GB, price: $storage_price, currency: $me.currency}
      bills.subscriptions:
        - {id: films, plan: films-plan, started: $start - 200d..228d}
        - {id: music, plan: music-plan, started: $start - 400d..428d}
        - {id: storage, plan: storage-plan, started: $start - 90d..118d}
    gains:
      traits:
        power_company: $power
        water_company: $water
        broadband_company: $broadband
        mobile_company: $mobile
        film_service: $films
        music_service: $music

  daily-habits:
    records:
      habits.habits:
        - {id: stretch, name: {en: Stretch for ten minutes, zh: 拉伸十分钟}, per_week: 5}
        - {id: water, name: {en: Drink enough water, zh: 喝够八杯水}}
        - {id: no-phone, name: {en: No phone in bed, zh: 睡前不刷手机}, per_week: 4}

  places-to-go:
    parameters:
      cabs: {company: {en: Cars, zh: 出行}}
      base: {money: 3}
      per_km: {money: [0.8, 1.2], step: 0.1}
      fee: {money: 4}
    records:
      rides.places:
        - {id: my-home, name: {en: Home, zh: 家}, address: $me.street, east_km: -3.1, north_km: 2.2}
        - {id: my-work, name: "{{me.company}}", east_km: 1.4, north_km: -0.8}
        - {id: town-centre, name: {en: Market Square, zh: 中心广场}}
      rides.tariffs:
        id: everyday-car
        company: "{{cabs}}"
        name: {en: Everyday, zh: 快车}
        base: $base
        per_km: $per_km
        cancellation_fee: $fee
        currency: $me.currency
    gains:
      traits: {home_place: my-home}

  places-to-eat:
    parameters:
      first: {company: {en: Trattoria, zh: 川菜馆}}
      second: {company: {en: Curry House, zh: 火锅}}
      third: {company: {en: Grill, zh: 茶餐厅}}
    records:
      restaurants.restaurants:
        - {id: local-1, name: "{{first}}", cuisine: {en: Italian, zh: 川菜}, city: "{{me.city}}", hours: ["11:00-23:59"], currency: $me.currency}
        - {id: local-2, name: "{{second}}", cuisine: {en: Indian, zh: 火锅}, city: "{{me.city}}", hours: ["11:00-23:59"], currency: $me.currency}
        - {id: local-3, name: "{{third}}", cuisine: {en: Turkish, zh: 粤菜}, city: "{{me.city}}", hours: ["11:00-23:59"], currency: $me.currency}
    gains:
      traits:
        haunt_1: {id: local-1, name: "{{first}}"}
        haunt_2: {id: local-2, name: "{{second}}"}
        haunt_3: {id: local-3, name: "{{third}}"}

  online-shop:
    parameters:
      shop: {company: {en: Direct, zh: 商城}}
    records:
      shop.terms: {name: "{{shop}}"}
    gains:
      traits: {online_shop: $shop}

  reading-matter:
    parameters:
      paper: {company: {en: Courier, zh: 晚报}}
      magazine: {company: {en: Review, zh: 生活周刊}}
    records:
      news.subscriptions: {topics: [{en: Local, zh: 本地}], digest: weekly}
    gains:
      traits: {local_paper: $paper, magazine: $magazine}
