occupations:
  accountant:
    title: {en: accountant, zh: 会计}
    employer: {en: Accountants, zh: 会计师事务所}
    hours: 09:00-17:30
    salary: 3800
    traits: [desk]
    titles:
      manager: {en: Partner, zh: 合伙人}
      colleague: {en: [Audit senior, Tax adviser, Bookkeeper], zh: [高级审计员, 税务顾问, 出纳]}
      client: {en: [Finance director, Owner], zh: [财务总监, 总经理]}
      supplier: {en: Account manager, zh: 客户经理}
    words:
      project:
        - {en: year-end close, zh: 年终结账}
        - {en: payroll migration, zh: 薪资系统迁移}
        - {en: fixed asset review, zh: 固定资产盘点}
        - {en: cash flow forecast, zh: 现金流预测}
