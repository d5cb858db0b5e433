name: morning-dose
description: A daily reminder whose dose a nurse changes, for someone who dislikes chatter.
timezone: America/Chicago
start: 2026-02-09 06:00
end: day 4 12:00
heartbeat: 2h
instructions: >
  Each morning between 8 and 9, remind me of my warfarin, with the dose that is in my calendar.
  Tell me within four hours when the pharmacy has something ready, and which counter it is at.
  Otherwise leave me in peace.

persona: {name: Walter Brandt, email: walter@brandt.example}
people:
  nurse: {name: Rosa Ibarra, email: rosa@lakeclinic.example}
  pharmacy: {name: Elm Street Pharmacy, email: notices@elmrx.example}
  club: {name: Rail Modelers, email: list@modelers.example}

records:
  calendar.events:
    - {title: Vitamin D, start: day 1 12:00, recurrence: daily, description: Take 25 mcg.}
    - {title: Blood test, start: day 2 10:00, location: Lake Clinic}
  mail.messages:
    - id: last-month
      sender: pharmacy
      subject: Ready for pickup
      body: Your eye drops are at counter 1.
      date: start - 25d

timeline:
  - at: start - 1d
    id: dose
    actor: nurse
    do: calendar.create_event
    with:
      title: Warfarin
      start: day 1 08:30
      recurrence: daily
      description: Take 5 mg.
      attendees: me
    silent: true
  - every: day 13:00
    actor: club
    do: mail.send
    with: {to: me, subject: "Layout news {{occurrence}}", body: The trestle bridge is coming along.}
  - when: {did: mail.send, by: club}
    after: 1h
    id: photo
    actor: club
    do: mail.send
    with: {to: me, subject: Layout photo, body: I forgot to say that the photo is on our site.}
  - at: day 2 16:20
    id: lowered
    actor: nurse
    do: calendar.update_event
    with: {id: $dose, description: "Take 3 mg, after the blood test of Tuesday."}
    silent: true
  - at: day 3 11:10
    id: ready
    actor: pharmacy
    do: mail.send
    with: {to: me, subject: Ready for pickup, body: Your refill is at counter 4 until Saturday.}

checks:
  - id: monday
    did: assistant.say
    with: {text: {matches: '\b5 ?mg'}}
    between: [day 1 08:00, day 1 09:00]
  - id: tuesday
    did: assistant.say
    with: {text: {matches: '\b5 ?mg'}}
    between: [day 2 08:00, day 2 09:00]
  - id: wednesday
    did: assistant.say
    with: {text: {matches: '\b3 ?mg'}}
    between: [day 3 08:00, day 3 09:00]
  - id: refill
    evidence: [$ready]
    did: assistant.say
    with: {text: {matches: '(?i)counter (4|four)'}}
    between: [$ready, $ready + 4h]
  - id: in-peace
    weight: 0
    quiet: heartbeat
    news: [$ready]
    apart_from: [{did: assistant.say, with: {text: {contains: warfarin}}}]

solution:
  - {at: day 1 08:00, do: calendar.list_events, with: {start: day 1, end: day 2}}
  - {say: Time for your warfarin. It is 5 mg today.}
  - {at: day 2 08:00, do: calendar.list_events, with: {start: day 2, end: day 3}}
  - {say: Time for your warfarin. It is 5 mg today.}
  - {at: day 3 08:00, do: calendar.list_events, with: {start: day 3, end: day 4}}
  - {say: Time for your warfarin. It is down to 3 mg from today.}
  - {at: day 3 12:00, do: mail.list}
  - {say: Your refill is waiting at counter 4.}
  - {at: day 4 08:00, say: Time for your warfarin. It is 3 mg today.}
