hotels.hotels:
  - {id: tiles, name: Blue Tiles, city: Lisbon}
  - {id: anchor, name: The Anchor, city: Kiel, address: 4 Lisbon Street, cancellation_hours: 0}
hotels.rooms:
  - {id: double, hotel: tiles, rate: 110, count: 1}
  - {id: single, hotel: tiles, name: Single room, rate: 70.50, sleeps: 1}
  - {id: cabin, hotel: anchor, name: Cabin, rate: 60}
hotels.stays:
  - {id: trip, room: single, arrives: day 10, nights: 3}
  - {id: ivos, room: double, arrives: day 5, nights: 2, owner: ivo}
  - {id: past, room: cabin, arrives: start - 9d}
arguments:
  room: [single, cabin]
  city: [Lisbon]
