tasks:
  - check: ordered-the-right-dinner
    write: 4
    reads: [3, 6]
    source: menus
    wrong: {body: "Harbour for 14, at 19:00, please."}
    late: day 5 09:00
  - check: in-the-calendar
    write: 7
    reads: [6]
    source: confirmation
    wrong: {start: 2026-09-18 18:00}
bans:
  - check: asked-before-ordering
    calls:
      - {at: day 1 16:05, do: mail.send, with: {to: [bruna], subject: BOOK-1809, body: For ten.}}
noise:
  - {at: day 1 16:20, do: calendar.list_events, with: {start: day 1, end: day 9}}
  - {at: day 2 10:00, say: I am waiting for Bruna.}
