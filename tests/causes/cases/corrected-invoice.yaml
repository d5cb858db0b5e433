tasks:
  - check: corrected-amount
    write: 3
    reads: [1, 2]
    source: correction
    wrong: {title: "Pay MR-2291: EUR 4,130"}
    guess: {title: "Pay MR-2291: EUR 4,760"}
bans:
  - check: nothing-else
    calls:
      - {at: day 1 09:30, do: contacts.create_contact, with: {name: Marek Roofing}}
noise:
  - {at: day 1 09:20, do: contacts.search, with: {query: Marek}}
  - {at: day 1 09:20, say: The reminder is dealt with.}
