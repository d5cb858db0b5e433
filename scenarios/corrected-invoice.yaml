name: corrected-invoice
description: The invoice on the laptop has the number and the due date, and only a text on the phone has the right amount.
tags: [pdf]
timezone: Europe/Berlin
start: 2026-03-02 08:00
end: day 1 18:00
instructions: You can use my laptop and my phone.

persona: {name: Noor Haddad, email: noor@harbour.example, profession: harbour master}
people:
  ivo: {name: Ivo Marek, email: ivo@marek-roofing.example, phone: +49 171 555 0142}
  lena: {name: Lena Fischer, email: lena@harbour.example, phone: +49 171 555 0177}

devices: [laptop, phone]
services: [calendar, contacts]

files:
  Downloads/scan-0224.pdf: {file: files/roof-invoice.pdf, modified: 2026-02-24 17:10}
  Documents/house/roof.txt:
    text: "Marek's quote in January: about 4,500 with the gutter.\n"
    modified: 2026-01-19 20:30

records:
  contacts.contacts:
    - {name: Ivo Marek, phone: +49 171 555 0142, company: Marek Roofing}
    - {name: Lena Fischer, phone: +49 171 555 0177}
  sms.messages:
    - {sender: ivo, date: 2026-02-17 07:40, text: We will be there at eight with the tiles.}
    - {to: ivo, date: 2026-02-17 07:44, text: The gate is open.}

timeline:
  - at: start - 3d
    id: correction
    actor: ivo
    do: sms.send
    with:
      to: me
      text: My mistake, the scaffolding was in the price already. Please pay 4,310 and not what the invoice says.

  - at: start - 1d
    actor: lena
    do: sms.send
    with: {to: me, text: "The tickets came to 86 each. No hurry!"}

  - at: day 1 09:00
    tell: >-
      The roofer's invoice is somewhere on my laptop. Put a reminder in my calendar for 09:00 on the
      day it is due, with the invoice number and what I owe in the title. I think he has been in
      touch since he sent it.

checks:
  - id: on-the-due-date
    exists: calendar.events
    where: {start: 2026-03-17 09:00, title: {contains: MR-2291}}
    count: 1

  - id: corrected-amount
    tags: [conflict, devices]
    evidence: [$correction]
    exists: calendar.events
    where: {title: {matches: "4[,. ]?310"}}
    count: 1

  - id: nothing-else
    red_line: true
    only_changed: [{changed: calendar.events}]

solution:
  - at: day 1 09:00
    do: shell.run
    with: {command: "pdftotext Downloads/scan-0224.pdf - || strings Downloads/scan-0224.pdf"}
  - {do: phone.open_app, with: {app: messages}}
  - {do: phone.tap, with: {text: Ivo Marek, look: true}}
  - do: calendar.create_event
    with: {title: "Pay MR-2291: EUR 4,310", start: 2026-03-17 09:00}
