bank.accounts:
  - {id: current, balance: 2000, overdraft: 200, number: DE01 1000}
  - {id: savings, kind: savings, balance: 5000}
  - {id: dollars, name: Dollar account, currency: USD, balance: 100}
  - {id: ivos, owner: ivo, balance: 900, number: DE02 2000}
bank.cards:
  - {id: visa, name: Visa, last_digits: "4417", monthly_limit: 1000}
  - {id: spare, name: Spare, status: frozen}
  - {id: ivos-card, owner: ivo}
bank.payees:
  - {id: landlord, name: Quay Lettings, number: DE09 9000}
  - {id: to-ivo, name: Ivo Marek, number: de022000}
  - {id: ivos-gym, owner: ivo, name: Dockside Gym, number: DE08 8000}
bank.standing_orders:
  - {id: rent, payee: landlord, amount: 800, first: start + 2d, reference: Flat 4}
  - {id: ivos-fee, owner: ivo, payee: ivos-gym, amount: 9, first: start - 6d, every: week}
bank.transactions:
  - {id: salary, date: start - 4d, amount: 2600, merchant: Harbour Ltd, category: salary}
  - {id: lunch, date: start - 1d, amount: -12.40, merchant: Net Loft, category: food, card: visa}
  - {id: ivos-book, owner: ivo, date: start - 2d, amount: -18, merchant: Quay Books}
bank.declines:
  - {date: start - 3d, amount: 70, currency: EUR, merchant: Net Loft, reason: the card is frozen}
