bank.transactions:
  - {id: taxi, date: start - 2d, amount: -23.10, merchant: Quay Cabs, category: travel}
  - {id: train, date: start - 3d, amount: -40.20, merchant: Coast Rail, category: travel}
  - {id: cinema, date: start - 1d, amount: -9, category: leisure}
  - {id: suite, date: start - 4d, amount: -200.01, category: travel}
  - {id: winter, date: start - 31d, amount: -5, category: travel}
  - {id: wages, date: start - 5d, amount: 2000}
  - {id: diner, date: start - 5d, amount: -10, currency: USD}
  - {id: ferry, owner: ivo, date: start - 6d, amount: -80, merchant: Gull Ferries}
reports.policies:
  - {id: mine, approver: lena, limit: 200, excluded: [Leisure], claim_days: 30, payout_days: 2}
  - {id: ivos, owner: ivo, approver: me}
reports.reports:
  - {id: fair, title: Spring fair, transactions: [taxi, train], total: 63.30}
  - {id: kiel, owner: ivo, approver: me, title: Kiel, transactions: [ferry], total: 80, status: submitted}
  - {id: private, owner: ivo, title: Not ready, total: 5}
