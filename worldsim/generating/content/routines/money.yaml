# Spending goes by `every` and `chance`, so that more noise does not mean more debt.
# No charge names a card, so each still goes through while a storyline has the card frozen.
routines:
  salary:
    every: month 25
    during: 06:00-08:00
    where: anywhere
    timeline:
      - do: bank.deposit
        with:
          account: current
          amount: $me.salary
          payer: "{{me.company}}"
          category: {en: Salary, zh: 工资}
          description: {en: "Pay for {{start | month}}", zh: "{{start | month}}工资"}

  rent:
    every: month 1
    during: morning
    where: anywhere
    timeline:
      - do: bank.pay
        with:
          payee: landlord
          account: current
          amount: $me.rent
          currency: $me.currency
          reference: {en: "Rent for {{start | month}}, {{me.street}}", zh: "{{me.street}}{{start | month}}房租"}

  monthly-saving:
    every: month 26
    during: free
    where: anywhere
    parameters:
      usual: {money: 200}
      enough: {money: 2500}
      spare: {money: [900, 1500], step: 100}
      plenty: {money: 11000}
    timeline:
      - if: {exists: bank.accounts, where: {id: current, balance: {gte: $enough}}}
        do: bank.transfer
        with:
          from_account: current
          to_account: savings
          amount: $usual
          description: {en: "Put by in {{start | month}}", zh: "{{start | month}}固定存款"}
      - if: {exists: bank.accounts, where: {id: current, balance: {gte: $plenty}}}
        do: bank.transfer
        with:
          from_account: current
          to_account: savings
          amount: $spare
          description: {en: More than I need to hand, zh: 活期用不完的部分}

  looking-at-the-balance:
    every: thursday
    during: free
    where: anywhere
    parameters:
      low: {money: 1200}
      refill: {money: 1500}
    timeline:
      - {do: bank.list_transactions, with: {account: current}}
      - if:
          all:
            - {exists: bank.accounts, where: {id: current, balance: {lt: $low}}}
            - {exists: bank.accounts, where: {id: savings, balance: {gte: $refill}}}
        do: bank.transfer
        with:
          from_account: savings
          to_account: current
          amount: $refill
          description: {en: To see the month out, zh: 这个月先周转一下}

  electricity-bill:
    every: month 8
    during: 08:00-11:00
    where: anywhere
    parameters:
      amount: {money: [48, 92]}
    timeline:
      - actor: $me.power_company
        do: bills.issue_bill
        with:
          biller: "{{me.power_company}}"
          amount: $amount
          currency: $me.currency
          description: {en: "Electricity at {{me.street}}, to {{start | short}}", zh: "{{me.street}}电费，截至{{start | short}}"}

  broadband-bill:
    every: month 14
    during: 08:00-11:00
    where: anywhere
    parameters:
      amount: {money: 29}
    timeline:
      - actor: $me.broadband_company
        do: bills.issue_bill
        with:
          biller: "{{me.broadband_company}}"
          amount: $amount
          currency: $me.currency
          description: {en: "Home broadband for {{start | month}}", zh: "{{start | month}}家庭宽带费"}

  mobile-bill:
    every: month 19
    during: 08:00-11:00
    where: anywhere
    parameters:
      amount: {money: [15, 21]}
    timeline:
      - actor: $me.mobile_company
        do: bills.issue_bill
        with:
          biller: "{{me.mobile_company}}"
          amount: $amount
          currency: $me.currency
          description: {en: "Calls, texts and data for {{me.phone}}", zh: "{{me.phone}}话费及流量费"}

  water-bill:
    every: month 11
    during: 08:00-11:00
    where: anywhere
    parameters:
      amount: {money: [14, 31]}
    timeline:
      - id: bill
        actor: $me.water_company
        do: bills.issue_bill
        with:
          biller: "{{me.water_company}}"
          amount: $amount
          currency: $me.currency
          description: {en: "Water at {{me.street}}, to {{start | short}}", zh: "{{me.street}}水费，截至{{start | short}}"}
      - {at: $bill + 2d..12d, during: free, do: bills.pay_bill, with: {id: $bill}}

  morning-coffee:
    every: workday
    during: outward
    parameters:
      price: {money: [2.75, 4.5], step: 0.25}
    timeline:
      - at: start + 28m
        chance: 0.6
        do: bank.charge
        with:
          merchant: "{{me.cafe}}"
          amount: $price
          currency: $me.currency
          category: {en: Eating out, zh: 餐饮}
          description: {en: "{{any.life_drink}}((, to go|, own cup|, large))", zh: "{{any.life_drink}}((，自提|，自带杯|，少糖))"}

  bought-lunch:
    every: workday
    during: lunch
    parameters:
      place: {one_of: [$me.canteen, $me.noodle_bar]}
      price: {money: [5, 9], step: 0.25}
    timeline:
      - chance: 0.65
        do: bank.charge
        with:
          merchant: "{{place}}"
          amount: $price
          currency: $me.currency
          category: {en: Eating out, zh: 餐饮}
          description: $any.life_lunch

  corner-shop:
    every: day
    during: evening
    parameters:
      price: {money: [3, 11]}
    timeline:
      - chance: 0.3
        do: bank.charge
        with:
          merchant: {en: "{{me.road}} Stores", zh: "{{me.road}}便利店"}
          amount: $price
          currency: $me.currency
          category: {en: Groceries, zh: 食品杂货}
          description: {en: "{{any.life_grocery | cap}} and {{any.life_grocery}}", zh: "{{any.life_grocery}}、{{any.life_grocery}}"}

  dinner-delivered:
    every: friday
    during: evening
    parameters:
      price: {money: [11, 22], step: 0.05}
      dish: {word: life_dish}
    timeline:
      - id: order
        chance: 0.6
        do: bank.charge
        with:
          merchant: "{{me.takeaway}}"
          amount: $price
          currency: $me.currency
          category: {en: Eating out, zh: 餐饮}
          description: {en: "{{dish | cap}}, delivered to {{me.street}}", zh: "{{dish}}，送至{{me.street}}"}
      - at: $order + 25m..45m
        during: any
        actor: $me.takeaway
        do: sms.send
        with:
          to: me
          text:
            en: "Your {{dish}} is ((at the door|two minutes away|with the rider, who is outside)). ((Enjoy it while it is hot|Please have a light on|Rate us in the app))."
            zh: "您点的{{dish}}((已放在门口|还有两分钟送达|已到楼下))，((请趁热享用|请保持电话畅通|欢迎给骑手好评))。"

  odds-and-ends:
    every: day off
    during: day off
    parameters:
      price: {money: [6, 28]}
      bought:
        one_of:
          - {shop: $me.pharmacy, what: {en: Painkillers and hand cream, zh: 创可贴和护手霜}, kind: {en: Health, zh: 医药}}
          - {shop: $me.pharmacy, what: {en: Vitamins and floss, zh: 维生素和牙线}, kind: {en: Health, zh: 医药}}
          - {shop: $me.outfitter, what: {en: Three pairs of socks, zh: 三双袜子}, kind: {en: Clothes, zh: 服饰}}
          - {shop: $me.outfitter, what: {en: A plain T-shirt, zh: 一件纯色T恤}, kind: {en: Clothes, zh: 服饰}}
          - {shop: $me.bookshop, what: {en: A notebook and a card, zh: 笔记本和贺卡}, kind: {en: Leisure, zh: 休闲}}
          - {shop: $me.cinema, what: {en: An afternoon showing, zh: 下午场电影票}, kind: {en: Leisure, zh: 休闲}}
    timeline:
      - chance: 0.4
        do: bank.charge
        with: {merchant: "{{bought.shop}}", amount: $price, currency: $me.currency, category: $bought.kind, description: $bought.what}
