calendar.events:
  - {title: Review, start: day 2 10:00, end: day 2 11:00, attendees: [ivo]}
  - {title: Dentist, start: day 3 10:00, end: day 3 11:00, organizer: lena}
