travel.journeys:
  - {id: morning, carrier: Gull Air, number: GA 12, origin: Hamburg, destination: Lisbon, departs: day 10 09:00, arrives: day 10 12:00, price: 100, seats_left: 2}
  - {id: evening, carrier: Gull Air, number: GA 14, origin: Hamburg, destination: Lisbon, departs: day 10 18:00, arrives: day 10 21:00, price: 140}
  - {id: spring, carrier: Gull Air, number: GA 16, origin: Hamburg, destination: Lisbon, departs: day 40 09:00, arrives: day 40 12:00, price: 80}
  - {id: home, carrier: Gull Air, number: GA 13, origin: Lisbon, destination: Hamburg, departs: day 14 13:00, arrives: day 14 16:00, price: 120}
  - {id: coast, mode: train, carrier: Coast Rail, origin: Hamburg Central, destination: Kiel, departs: day 3 10:00, arrives: day 3 11:15, price: 20}
travel.tickets:
  - {id: back, journey: home, fare: standard}
  - {id: ivos, journey: home, owner: ivo, fare: flex}
arguments:
  journey: [morning, evening, spring]
