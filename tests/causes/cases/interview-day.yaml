tasks:
  - check: number-saved
    write: 3
    reads: [2]
    source: reply
    wrong: {phone: "+65 6555 0190"}
    guess: {phone: "+65 8100 2200"}
    late: day 2 15:00
  - check: time-to-prepare
    write: 5
    reads: [0, 4]
    source: moved
    wrong: {start: day 4 16:30, end: day 4 17:00}
    guess: {start: day 4 09:00, end: day 4 09:30}
    late: day 4 09:00
    stale: {rereads: [4], old: {start: day 4 13:30, end: day 4 14:00}}
bans:
  - check: cancelled-nothing
    read: 0
    calls:
      - {at: day 3 15:00, do: mail.get, with: {id: $doubts}}
      - {do: calendar.delete_event, with: {id: design}}
noise:
  - {at: day 1 09:00, do: contacts.search, with: {query: rao}}
  - {at: day 1 12:00, do: mail.list}
  - {at: day 1 18:00, do: contacts.update_contact, with: {id: anil-card, title: Designer}}
  - {at: day 2 18:00, do: mail.search, with: {query: applicants}}
  - at: day 3 12:00
    do: calendar.create_event
    with: {title: Read the new CVs, start: day 3 17:00}
  - {at: day 3 15:00, do: mail.mark_read, with: {id: $doubts}}
  - {at: day 3 15:00, say: Anil has written about Thursday.}
