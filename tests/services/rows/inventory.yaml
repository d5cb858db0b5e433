inventory.products:
  - {id: rope, name: Rope, stock: 12, reorder_level: 5, cost: 19.99, lead_days: 2, buyer: lena, supplier: Hemp Ltd}
  - {id: paint, name: Paint, stock: 3, minimum_order: 10, supplier: Hue, integration: hue}
  - {id: tar, name: Tar, status: discontinued, stock: 1}
inventory.movements:
  - {id: used, product: rope, change: -3, reason: Pier 2, date: start - 1d}
inventory.purchases:
  - {id: tins, product: paint, quantity: 10, ordered: start - 4d}
  - {id: ivos, product: paint, quantity: 20, owner: ivo}
