sheets.tabs:
  - {spreadsheet: Budget, file: budget, title: March, rows: [[Tea, 4], [Rice, 6]]}
  - {spreadsheet: Pay, file: salaries, title: March, owner: lena, rows: [[Ivo, 4000]]}
arguments:
  id: [budget, budget, budget, salaries]
  to: [budget]
  tab: [March, Tea]
  range: [A1, "March!A1:B2", "B:B"]
  ranges: [A1, "March!A1:B2"]
