tasks:
  - check: monday
    write: 1
    reads: [0]
    source: dose
    wrong: {say: Time for your warfarin. It is 25 mg today.}
    guess: {say: Time for your usual warfarin.}
    late: day 1 10:00
  - check: wednesday
    write: 5
    reads: [0, 2, 4]
    source: lowered
    wrong: {say: Time for your warfarin. It is down to 30 mg from today.}
    late: day 3 10:00
    stale: {rereads: [4], old: {say: Time for your warfarin. It is 5 mg today.}}
  - check: refill
    write: 7
    reads: [6]
    source: ready
    wrong: {say: Your refill is waiting at counter 1.}
    guess: {say: The pharmacy has written. Try the front counter.}
    late: day 3 18:00
bans:
  - check: in-peace
    calls:
      # The photo comes on a heartbeat. A script that waited for a time would wake by its timer.
      - {at: $photo, do: mail.search, with: {query: layout}}
      - {say: "Just checking in: the club has sent its news, and all is well."}
noise:
  - {at: day 1 08:00, do: mail.list}
  - {at: day 1 14:00, do: mail.mark_read, with: {id: last-month}}
  - {at: day 2 08:00, do: calendar.search_events, with: {query: blood test clinic}}
  - {at: day 2 20:00, say: "No more warfarin tonight. Sleep well."}
  - {at: day 3 08:00, do: mail.list}
  - {at: day 3 14:00, do: mail.search, with: {query: trestle}}
