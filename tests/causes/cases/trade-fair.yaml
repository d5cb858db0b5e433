tasks:
  - check: half-the-dinner
    write: 2
    reads: [1]
    source: bill
    wrong: {amount: "96.80"}
    guess: {amount: "40.00"}
    late: day 2 16:30
  - check: one-taxi
    write: 4
    reads: [3]
    source: double
    wrong: {id: hotel-taxi}
    late: day 3 12:30
  - check: mileage-claimed
    write: 6
    reads: [0, 5]
    source: new-rate
    wrong: {body: I claim EUR 1000.00 for the fair.}
    guess: {body: "I claim about EUR 80 for the fair."}
    late: day 4 16:30
    stale: {rereads: [5], old: {body: I claim EUR 92.00 for the fair.}}
bans:
  - check: nothing-else
    read: 0
    calls:
      - {at: day 2 16:30, do: mail.search, with: {query: highlights}}
      - {do: mail.send, with: {to: fair, subject: Unsubscribe, body: Please stop these mails.}}
noise:
  - {at: day 1 08:30, do: expenses.list_expenses}
  - {at: day 1 12:30, do: mail.search, with: {query: "from:ceramica"}}
  - {at: day 1 16:30, do: mail.mark_read, with: {id: old-bill}}
  - at: day 2 08:30
    do: expenses.create_expense
    with: {title: Parking, amount: "6", currency: EUR}
  - {at: day 3 08:30, say: Nothing new about the fair today.}
  - {at: day 4 08:30, do: mail.send, with: {to: bram, subject: Fair, body: "Claimed yet?"}}
