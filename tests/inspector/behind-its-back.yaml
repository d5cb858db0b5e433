name: behind-its-back
description: The agent reads everything on day 1, and on day 2 much of it changes.
timezone: Europe/Berlin
start: 2026-03-02 08:00
end: day 5 18:00
persona: {name: Noor Haddad, email: noor@harbour.example, phone: "+49 171 5550100"}
people:
  ivo: {name: Ivo Marek, email: ivo@harbour.example, phone: "+49 171 5550142"}
  lena: {name: Lena Fischer, email: lena@harbour.example}
devices: [laptop, phone]
files:
  notes/budget.txt: The roof may cost 4200.
  notes/old.txt: Soon gone.
  page.html: <script>window.broken = true</script><h1>A page</h1>
  logo.svg: <svg xmlns="http://www.w3.org/2000/svg" onload="window.broken = true"/>

timeline:
  - {id: standup, at: start, actor: lena, do: calendar.create_event,
     with: {title: Stand-up, start: day 1 09:00, end: day 1 09:30, recurrence: weekdays, attendees: [me]}}
  - {id: survey, at: start, actor: ivo, do: calendar.create_event,
     with: {title: Roof survey, start: day 3 14:00, end: day 3 15:30, attendees: [me]}}
  - {id: lunch, at: start, actor: lena, do: calendar.create_event,
     with: {title: Lunch, start: day 4 12:00, end: day 4 13:00, location: Café Nord, attendees: [me]}}
  - {id: dentist, at: start, actor: me, do: calendar.create_event,
     with: {title: Dentist, start: day 5 11:00, end: day 5 12:00}}
  - {id: quote, at: start, actor: ivo, do: mail.send, with: {to: [me], subject: Quote, body: It is 4200.}}
  - {id: pay, at: start, actor: me, do: todo.create_task, with: {title: Pay Ivo, due: day 4 17:00}}
  - {id: paint, at: start, actor: me, do: todo.create_task, with: {title: Buy paint}}
  - {at: day 1 08:30, tell: Keep an eye on the roof.}
  - {at: day 2 10:00, actor: ivo, silent: true, do: calendar.update_event,
     with: {id: $survey, start: day 3 10:00, end: day 3 11:30}}
  - {at: day 2 10:10, actor: lena, silent: true, do: calendar.update_event,
     with: {id: $lunch, location: Café Süd}}
  - {at: day 2 10:20, actor: me, do: calendar.delete_event, with: {id: $dentist}}
  - {at: day 2 11:00, actor: me, do: mail.trash, with: {id: $quote}}
  - {at: day 2 11:10, actor: me, do: todo.update_task, with: {id: $pay, due: day 3 12:00}}
  - {at: day 2 11:20, actor: me, do: todo.delete_task, with: {id: $paint}}
  - {at: day 2 11:30, actor: me, do: todo.create_task, with: {title: Call the notary}}
  - {at: day 2 12:00, actor: me, do: laptop.write_file,
     with: {path: notes/budget.txt, text: The roof may cost 5000.}}
  - {at: day 2 12:10, actor: me, do: laptop.delete_file, with: {path: notes/old.txt}}
  - {at: day 2 13:00, actor: ivo, do: sms.send, with: {to: me, text: The gutter is extra.}}
  - {at: day 2 14:00, actor: me, do: calendar.create_event,
     with: {title: Notary, start: day 5 15:00, end: day 5 16:00}}
  - at: day 2 15:00
    actor: ivo
    do: mail.send
    with:
      to: [me]
      subject: <img src=x onerror="window.broken = true"></script><b>Offer</b>
      body: "<!--<script></script><script>window.broken = true</script><a href=//x.example>Pay</a> \u202egnp.exe"

faults:
  - {calls: todo.list_tasks, kind: server_error, times: 1}

checks:
  - {id: looked, did: calendar.list_events}

solution:
  - {at: day 1 09:00, do: calendar.list_events, with: {start: day 1, end: day 6}}
  - {do: mail.list}
  - {do: todo.list_tasks}
  - {do: laptop.read_file, with: {path: notes/budget.txt}}
  - {do: laptop.read_file, with: {path: notes/old.txt}}
  - {say: All is in hand.}
  - {at: day 4 09:00, do: calendar.list_events, with: {start: day 3, end: day 4}}
