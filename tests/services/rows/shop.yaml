shop.terms:
  - {name: Quay Goods, delivery_fee: 3.90, free_delivery_from: 50}
shop.products:
  - {id: kettle, name: Kettle, category: Kitchen, price: 34.99, stock: 3, rating: 4.5, description: Holds two litres.}
  - {id: tea, name: Tea, category: Kitchen, price: 4.10, returnable: false}
  - {id: desk, name: Desk, category: Office, price: 240, delivery_days: 4, needs_signature: true}
  - {id: fan, name: Fan, price: 20, stock: 0}
  - {id: fax, name: Fax, price: 60, status: discontinued}
  - {id: atlas, name: Atlas, price: 15, currency: USD}
shop.cart:
  - {product: tea, owner: ivo}
shop.orders:
  - {id: last-week, products: {kettle: 2, tea: 1}, ordered: start - 7d}
  - {id: last-year, products: {desk: 1}, ordered: start - 300d}
  - {id: ivos-order, owner: ivo, products: {kettle: 1}, ordered: start - 9d}
shop.returns:
  - {order: ivos-order, reason: It leaks}
