reports.policies:
  - {id: mine, approver: lena, limit: 200, excluded: [Leisure], claim_days: 30, payout_days: 2}
  - {id: ivos, owner: ivo, approver: me}
reports.reports:
  - {id: draft, title: Spring fair, total: 0}
  - {id: waiting, owner: ivo, approver: me, title: Kiel, total: 80, currency: EUR, status: submitted}
  - {id: private, owner: ivo, title: Not ready, total: 5}
