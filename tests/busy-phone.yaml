name: busy-phone
description: A phone with something in every app.
timezone: Europe/Berlin
start: 2026-03-04 08:40
end: day 5 18:00
persona: {name: Noor Haddad, email: noor@harbour.example, phone: "+49 171 5550100"}
people:
  ivo: {name: Ivo Marek, email: ivo@harbour.example, phone: "+49 171 5550142"}
  lena: {name: Lena Fischer, email: lena@harbour.example, phone: "+49 171 5550177"}
  olga: {name: Ольга Соколова, email: olga@harbour.example}
devices: [phone]
files:
  /sdcard/Documents/packing.txt: "Passport\nCharger\n\nThe blue folder for the notary"
  /sdcard/Download/:
  /sdcard/DCIM/:
records:
  contacts.contacts:
    - {name: Ivo Marek, email: ivo, phone: "+49 171 5550142", company: Marek Roofing, title: Owner}
    - {name: Lena Fischer, email: lena, phone: "+49 171 5550177", notes: Prefers texts to calls}
    - {name: Dr. Amélie Køhler, phone: "+49 30 5550190"}
    - {name: Ольга Соколова, email: olga}
  sms.messages:
    - {sender: olga, text: "Привет! Увидимся в субботу?", date: 2026-02-27 19:12}
    - {sender: lena, text: Are we still on for lunch on Thursday?, date: 2026-03-02 12:05}
    - {to: lena, text: "Yes, 12:30 at the café", date: 2026-03-02 12:09}
    - {sender: DHL, text: Your parcel arrives today between 10:00 and 12:00., date: 2026-03-03 07:30}
    - {sender: ivo, text: The roof is done. I have mailed you the invoice., date: 2026-03-03 16:20}
    - {to: ivo, text: "Thank you! I will pay it this week.", date: 2026-03-03 16:41}
    - {sender: ivo, date: 2026-03-04 08:15, read: false,
       text: "Sorry, I forgot the gutter. The total is €4,310, not €4,200."}
  calls.log:
    - {number: lena, kind: incoming, date: 2026-03-02 18:02, seconds: 412}
    - {number: "+49 30 5550190", kind: outgoing, date: 2026-03-03 09:15, seconds: 65}
    - {number: "+49 89 5550123", kind: missed, date: 2026-03-04 08:40}
  mail.messages:
    - {sender: lena, subject: Photos from the weekend, body: Here is the album., date: 2026-03-01 20:10,
       labels: [starred]}
    - {sender: news@ferries.example, sender_name: Harbour Ferries, subject: The spring timetable,
       body: "From 1 April, boats leave every twenty minutes.", date: 2026-03-02 06:00, labels: []}
    - id: invoice
      sender: ivo
      cc: [lena]
      to: [me]
      subject: Invoice for the roof
      date: 2026-03-03 16:18
      attachments: [{name: invoice.txt, text: "Roof repair\nTotal: 4,200.00 EUR"}]
      body: |
        Dear Noor,

        The work is finished, and the invoice is attached. Please pay it within fourteen days.

        Best wishes,
        Ivo
  calendar.events:
    - {title: Stand-up, start: 2026-03-02 09:00, end: 2026-03-02 09:15, recurrence: weekdays}
    - {id: review, title: Design review, start: 2026-03-04 14:00, location: Room 4, organizer: lena,
       attendees: [me, ivo], description: Bring the two drafts.}
    - {title: Lunch with Lena, start: 2026-03-05 12:30, location: Café Anker}
    - {id: trip, title: Trip to the coast, start: 2026-03-14, end: 2026-03-16, all_day: true}
  todo.tasks:
    - {title: Pay the roofer, due: 2026-03-06 12:00, notes: Check the total first}
    - {title: Return the library books, due: 2026-03-03 18:00}
    - {title: Book the ferry}
  alarms.alarms:
    - {time: "06:45", days: [mon, tue, wed, thu, fri], label: Work}
    - {time: "09:00", days: [sat], label: Market, enabled: false}
  notes.notes:
    - {title: Bike lock, text: The code is 4821., pinned: true, modified: 2026-02-11 10:00}
    - {title: Gift ideas, text: "Lena: a pottery course.\nOlga: the book about tides.", modified: 2026-03-03 21:30}
  expenses.expenses:
    - {title: Monthly ticket, amount: "58.00", currency: EUR, category: Transport, date: 2026-03-01 08:00}
    - {title: Groceries, amount: "42.17", currency: EUR, category: Food, date: 2026-03-03 18:30}
    - {title: Pharmacy, amount: "9.95", currency: EUR, category: Health, date: 2026-03-03 18:50}
  habits.habits:
    - {name: Read, done: [2026-02-27, 2026-03-01, 2026-03-02, 2026-03-03]}
    - {name: Swim, per_week: 2, done: [2026-02-26, 2026-03-02]}
  bank.accounts:
    - {id: current, balance: 2000, overdraft: 200, number: DE01 1000}
    - {id: savings, kind: savings, balance: 5000}
  bank.cards:
    - {id: visa, name: Visa, monthly_limit: 1000}
    - {name: Spare, status: frozen}
  bank.payees:
    - {id: landlord, name: Quay Lettings, number: DE09 9000}
  bank.standing_orders:
    - {payee: landlord, amount: 800, first: day 3 06:00, reference: Flat 4}
  bank.transactions:
    - {date: 2026-03-03 12:40, amount: -12.40, merchant: Net Loft, card: visa}
  shop.products:
    - {id: kettle, name: Kettle, category: Kitchen, price: 34.99, stock: 3}
    - {id: atlas, name: Atlas, price: 15, currency: USD}
    - {name: Fan, price: 20, stock: 0}
  shop.cart:
    - {product: kettle}
  shop.orders:
    - {products: {kettle: 2}, ordered: 2026-02-25 10:00}
    - {products: {kettle: 1}, ordered: 2026-03-04 07:00}
  travel.journeys:
    - {id: morning, carrier: Gull Air, number: GA 12, origin: Hamburg, destination: Lisbon,
       departs: day 2 07:00, arrives: day 2 10:00, price: 100}
    - {carrier: Gull Air, number: GA 14, origin: Hamburg, destination: Lisbon,
       departs: day 2 18:00, arrives: day 2 21:00, price: 140}
  travel.tickets:
    - {journey: morning, fare: standard}
  messenger.chats:
    - {id: crew, name: Crew, members: [me, ivo, lena]}
  messenger.messages:
    - {chat: crew, sender: lena, text: High tide is at six, date: 2026-03-03 19:00}
    - {to: olga, text: See you on Saturday, date: 2026-03-03 20:00}
  home.devices:
    - {id: lamp, name: Hall light, kind: light, room: Hall}
    - {name: Heating, kind: thermostat, room: Hall, target: 19}
    - {id: door, name: Front door, kind: contact, room: Hall}
    - {name: Front lock, kind: lock, room: Hall, door: door, relock_minutes: 5}
    - {name: Alarm, kind: alarm}
  home.scenes:
    - {id: welcome, name: Welcome, settings: [{device: lamp, brightness: 60}]}
  home.automations:
    - {name: Arrival, scene: welcome, device: door, state: open}
  weather.places:
    - {id: port, name: Kestrel Port, pattern: 1}
    - {name: Amber Dunes, pattern: 2}
  weather.follows:
    - {place: port}
