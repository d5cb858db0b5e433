rides.places:
  - {id: home, name: Home}
  - {id: office, name: Harbour office, east_km: 3, north_km: -2}
  - {id: airport, name: Airport, east_km: -4.5, north_km: 10}
  - {id: far, name: Far Point, east_km: 300}
rides.tariffs:
  - {id: van, name: Van, seats: 7, base: 8, per_km: 2.50, wait_minutes: 12}
  - {id: standard}
rides.rides:
  - {id: early, origin: home, destination: airport, pickup: day 10 06:30}
  - {id: past, origin: office, destination: home, pickup: start - 2d}
  - {id: ivos, origin: office, destination: airport, pickup: day 20 12:00, owner: ivo}
arguments:
  origin: [home]
  destination: [office, airport]
