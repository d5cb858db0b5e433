expenses.expenses:
  - {title: Tea, amount: 4.50, currency: EUR, date: start - 1d}
  - {title: Present, amount: 30, currency: EUR, date: start - 1d, owner: ivo}
