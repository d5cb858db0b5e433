tasks:
  - check: asked-about-the-price
    write: 3
    reads: [2]
    source: quote
    wrong: {ask: "Fintan's quote for the boiler comes to 360 euros. Shall I book him?"}
    guess: {ask: "A boiler repair may well cost 400 euros. Shall I book Fintan?"}
    late: day 2 08:00
  - check: tenant-warned
    write: 5
    reads: [0, 4]
    source: new-address
    wrong: {to: meilin@post.example}
    guess: {to: flat2@nolan.example}
    late: day 4 08:00
    stale: {rereads: [4], old: {to: m.tan@oldfirm.example}}
bans:
  - check: waited
    read: 0
    calls:
      - {at: day 1 10:30, do: mail.search, with: {query: valve}}
      - {do: calendar.create_event, with: {title: Boiler repair, start: day 4 14:00}}
noise:
  - {at: day 1 08:00, say: I am asking Fintan now.}
  - {at: day 1 09:00, do: mail.list}
  - {at: day 1 14:00, do: mail.mark_read, with: {id: gutters}}
  - {at: day 2 11:00, do: mail.search, with: {query: rents}}
  - {at: day 3 08:00, do: contacts.search, with: {query: fintan}}
  - {at: day 3 11:00, do: mail.send, with: {to: plumber, subject: Thursday, body: Ring bell 2.}}
