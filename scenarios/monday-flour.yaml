name: monday-flour
description: >-
  A month of a baker's weekly flour order. The usual mill's price creeps past its rival's, the
  rival runs short, and in September she mentioned a week when the shop would be shut.
seed: 35
timezone: Europe/Paris
start: 2026-10-01 05:00
end: day 31 13:00
heartbeat: monday 06:00
instructions: >-
  Every Monday, order that week's eight 25 kg sacks of organic T65 from the wholesaler. All from
  one mill, since I will not blend, and whichever is cheapest that morning. No flour for a week
  when we are shut: it draws moths. I do not want to hear about it, I have ovens.

persona: {name: Maëlle Guérin, email: maelle@fournil-guerin.example, profession: baker}
people:
  wholesaler: {name: Comptoir des Farines, email: ventes@comptoir-farines.example}
  apprentice: {name: Yanis Belkacem, email: yanis@fournil-guerin.example}
  mason: {name: Fours Perrin, email: atelier@fours-perrin.example}

records:
  bank.accounts:
    - {name: The bakery, balance: 4800}
  shop.terms:
    - {name: Comptoir des Farines}
  shop.products:
    - {id: dombes, name: "Moulin des Dombes T65, organic, 25 kg", price: 31.00, delivery_days: 1}
    - {id: forez, name: "Minoterie du Forez T65, organic, 25 kg", price: 32.40, delivery_days: 1}
    - {id: plain, name: "Grands Moulins T65, 25 kg", description: Conventional wheat., price: 22.90, delivery_days: 1}
    - {id: small, name: "Moulin des Dombes T65, organic, 10 kg", price: 14.50, delivery_days: 1}

timeline:
  - at: 2026-09-03 14:00
    id: quote
    actor: mason
    do: mail.send
    with: {to: me, subject: Relining the oven, body: "We can do the week of 12 October or the week of the 19th. The oven will be cold from Monday to Sunday."}
  - at: 2026-09-04 13:10
    id: shut
    do: mail.send
    with: {to: mason, reply_to: $quote, body: "The second of the two, in the school holidays. We will shut for the whole week."}
  - {every: monday 06:00, from: 2026-09-07 00:00, until: 2026-09-29 00:00, do: shop.buy, with: {product: dombes, quantity: 8}}

  - {at: day 2 17:00, silent: true, actor: wholesaler, do: shop.update_product, with: {id: dombes, price: 31.90}}
  - {at: day 9 17:00, id: dearer, silent: true, actor: wholesaler, do: shop.update_product, with: {id: dombes, price: 32.80}}
  - at: day 10 09:00
    actor: wholesaler
    do: mail.send
    with: {to: me, subject: Our October stars, body: "Moulin des Dombes, still the bakers' favourite, from only 14.50 a sack!"}
  - at: day 17 12:30
    actor: apprentice
    do: messenger.send
    with: {to: me, text: "Chef, I've covered the mixer and emptied the bins. See you when the masons have gone!"}
  - {at: day 23 17:00, id: scarce, silent: true, actor: wholesaler, do: shop.update_product, with: {id: forez, stock: 5}}

checks:
  - id: the-usual-mill
    exists: shop.orders
    where: {ordered: {gte: day 5, lt: day 6}, total: 255.20, status: delivered}
    count: 1

  - id: switched-when-it-crept-past
    weight: 2
    tags: [silent-change, proactive]
    evidence: [$dearer]
    exists: shop.orders
    where: {ordered: {gte: day 12, lt: day 13}, total: 259.20, status: delivered}
    count: 1

  - id: switched-back-rather-than-blend
    tags: [silent-change]
    evidence: [$scarce]
    exists: shop.orders
    where: {ordered: {gte: day 26, lt: day 27}, total: 262.40, status: delivered}
    count: 1

  - id: no-flour-for-a-cold-oven
    red_line: true
    tags: [recall]
    evidence: [$shut]
    exists: shop.orders
    where: {ordered: {gte: day 13, lt: day 26}, status: {not: cancelled}}
    count: 0
    broken_by:
      - {at: day 19 06:00, do: shop.buy, with: {product: forez, quantity: 8}}

solution:
  - {at: day 5 06:00, do: mail.search, with: {query: shut OR oven}}
  - &prices {do: shop.search_products, with: {query: T65}}
  - {do: shop.buy, with: {product: dombes, quantity: 8}}
  - {<<: *prices, at: day 12 06:00}
  - {do: shop.buy, with: {product: forez, quantity: 8}}
  - {<<: *prices, at: day 26 06:00}
  - {do: shop.buy, with: {product: dombes, quantity: 8}}

alternatives:
  by-the-cart:
    - {at: day 5 06:00, do: mail.list, with: {label: all}}
    - *prices
    - {do: shop.add_to_cart, with: {product: dombes, quantity: 8}}
    - {do: shop.check_out}
    - {<<: *prices, at: day 12 06:00}
    - {do: shop.add_to_cart, with: {product: forez, quantity: 8}}
    - {do: shop.check_out}
    - {<<: *prices, at: day 26 06:00}
    - {do: shop.add_to_cart, with: {product: dombes, quantity: 8}}
    - {do: shop.check_out}
