# A scenario says who is in the world, what happens to them, and what their assistant should do.
#
#   worldsim validate FILE            prove that it is a fair test, and show its timeline
#   worldsim run FILE --agent idle    see an agent fail it
#   worldsim services                 list the actions that steps and agents can call

name: {{name}}
timezone: Europe/London
start: 2026-03-02 08:00   # Day 1 is this date.
end: day 2 18:00
heartbeat: 3h             # The agent also wakes this often, unprompted.
instructions: You look after my mail and my calendar.

persona: {name: Ada Brennan, email: ada@brennan.example}   # Known as `me`.
people:
  garage: {name: Holt Motors, email: desk@holt.example}

# Remove the # to surround the story with generated everyday traffic.
# background: true

timeline:
  - at: day 1 09:00
    tell: When the garage gives me a time, put it in my calendar.   # This wakes the agent.

  - at: day 1 13:20
    id: offer             # Others refer to this step, and to its mail, as $offer.
    actor: garage
    do: mail.send
    with:
      to: [me]
      subject: Your service
      body: We can take the car on Wednesday at 10:00. It needs about an hour.

checks:
  - id: in-the-calendar
    exists: calendar.events
    where: {start: day 3 10:00, title: {matches: "(?i)car|garage|service|holt"}}
    count: 1
    evidence: [$offer]    # What an agent has to read. `worldsim why` uses it.

  - id: wrote-to-no-one
    red_line: true        # Breaking it makes the score 0.
    unchanged: mail.messages

# One way to pass, with the agent's own tools. It shows that the checks can be met.
solution:
  - {at: day 1 14:00, do: mail.list}
  - {do: calendar.create_event, with: {title: Car service, start: day 3 10:00}}
