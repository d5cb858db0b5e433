restaurants.restaurants:
  - {id: loft, name: Net Loft, cuisine: Fish, city: Hamburg, hours: ["12:00-14:00", "18:00-22:00"], closed_on: [sun], tables: [4, 2], fee_per_guest: 15}
  - {id: owl, name: Night Owl, cuisine: Tapas, city: Hamburg, hours: ["20:00-02:00"], closed_on: [wed]}
restaurants.reservations:
  - {id: dinner, restaurant: loft, time: day 4 19:00}
  - {id: ivos, restaurant: owl, time: day 5 21:00, guests: 4, owner: ivo}
  - {id: past, restaurant: loft, time: start - 3d}
arguments:
  restaurant: [loft, owl]
  time: [day 30 20:30, day 44 20:00]
