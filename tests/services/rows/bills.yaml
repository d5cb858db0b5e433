bills.bills:
  - {id: power, biller: Tide Energy, description: February's power, amount: 84.20, due: start + 5d}
  - {id: water, biller: Clear Water, amount: 31, due: start + 4d, late_fee: 2.50}
  - {id: dentist, biller: Pier Dental, amount: 120, due: start - 3d}
  - {id: january, biller: Tide Energy, amount: 90, due: start - 26d, paid: start - 28d}
  - {id: ivos-bill, owner: ivo, biller: Tide Energy, amount: 40}
bills.autopays:
  - {biller: Clear Water, card: visa, up_to: 50}
bills.plans:
  - {id: films, provider: Reel, price: 9.99}
  - {id: music, provider: Shanty, name: Plus, price: 6, trial_days: 7}
  - {id: gym, provider: Dockside Gym, price: 30, notice_days: 30}
  - {id: backup, provider: Vault, price: 48, every: year}
bills.subscriptions:
  - {id: my-films, plan: films, card: visa, started: 2025-12-31 09:00}
  - {id: my-gym, plan: gym, started: 2025-06-10 09:00}
  - {id: my-backup, plan: backup, started: 2025-03-20 09:00}
  - {id: ivos-films, owner: ivo, plan: films}
