crm.customers:
  - id: kelp
    name: Kelp & Co
    email: ada@kelp.example
    manager: lena
    annual_revenue: 1000.10
    contract_end: start + 2d
  - {id: brine, name: Brine Works, status: churned, confidential: true}
  - {id: gull, name: Gull Ferries, contract_end: start - 30d}
crm.deals:
  - {id: renewal, customer: kelp, title: Berth renewal, status: proposal, amount: 200.20, months: 12}
  - {id: return, customer: brine, title: Cold store, amount: 500}
  - {id: ivos, customer: gull, title: Ramp, owner: ivo, status: negotiation, amount: 90}
crm.interactions:
  - {id: call, customer: kelp, summary: Asked about prices, date: start - 3d}
crm.exports:
  - {id: mine, title: February, customers: [kelp]}
  - {id: private, owner: ivo, title: Ivo's list, customers: [gull]}
