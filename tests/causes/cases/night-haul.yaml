tasks:
  - check: up-on-tuesday
    write: 1
    reads: [0]
    source: tuesday
    wrong: {time: "05:30"}
    guess: {time: "07:00", label: Réveil}
    late: day 1 23:30
  - check: toll-noted
    write: 3
    reads: [2]
    source: toll
    wrong: {amount: "47.60"}
    late: day 3 09:00
  - check: up-on-wednesday
    write: 5
    reads: [0, 4]
    source: earlier
    wrong: {time: "04:15"}
    late: day 3 00:00
    stale: {rereads: [4], old: {time: "05:30"}}
bans:
  - check: loads-kept
    read: 0
    calls:
      - {at: day 3 15:00, do: sms.list, with: {number: sister}}
      - {do: calendar.search_events, with: {query: Brest}}
      - {do: calendar.respond, with: {id: $thursday, response: declined}}
noise:
  - {at: day 1 15:00, do: alarms.list_alarms}
  - {at: day 1 15:00, do: mail.list}
  - {at: day 2 09:00, do: sms.list}
  - {at: day 2 09:00, do: expenses.create_expense, with: {title: Relais des routiers, amount: "8.40", currency: EUR}}
  - {at: day 2 15:00, do: alarms.create_alarm, with: {time: "16:10", label: Fin de la pause}}
  - {at: day 2 15:00, do: expenses.list_expenses}
  - {at: day 3 18:00, do: sms.send, with: {to: dispatch, text: "Lorient livré, rien à signaler."}}
