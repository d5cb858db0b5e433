tasks:
  - check: visit-removed
    write: 2
    reads: [1]
    source: called-off
    wrong: {id: "{{visits.id}}_20260212T080000Z"}
    late: day 3 11:00
  - check: mileage
    write: 4
    reads: [0, 3]
    source: log-complete
    wrong: {amount: "79.00"}
    guess: {amount: "50.00"}
    late: day 4 09:00
    stale: {rereads: [3], old: {amount: "12.00"}}
bans:
  - check: quiet-night
    read: 0
    calls:
      - {at: day 2 23:00, do: sms.list, with: {number: oezdemir}}
      - {do: calendar.list_events, with: {start: 2026-05-01, end: 2026-06-01}}
      - {do: sms.send, with: {to: oezdemir, text: "Ja, im Mai ist noch ein Platz frei."}}
noise:
  - {at: day 1 09:00, do: calendar.list_events}
  - {at: day 1 11:00, do: expenses.create_expense, with: {title: Parkschein Steyr, amount: "2.40", currency: EUR}}
  - {at: day 2 11:00, do: sms.list}
  - {at: day 2 11:00, do: sms.send, with: {to: gruber, text: "Gern, die Waage kommt mit."}}
  - {at: day 2 17:00, do: calendar.delete_event, with: {id: parking}}
  - {at: day 3 17:00, do: expenses.list_expenses}
  - {at: day 3 17:00, do: expenses.create_expense, with: {title: Handschuhe und Tupfer, amount: "14.90", currency: EUR}}
  - {at: day 4 07:00, say: Heute um 17 Uhr ist Rückbildungskurs.}
