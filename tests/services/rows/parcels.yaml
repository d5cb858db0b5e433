parcels.parcels:
  - {id: boots, sender: Sole Mates, contents: Boots, number: "4400123"}
  - {id: passport, sender: City Hall, needs_signature: true, ships: start + 1d, days: 4}
  - {id: lamp, sender: Glow, pickup_point: Quay Kiosk, expected: start - 2d}
  - {id: book, sender: Quay Books, expected: start - 5d}
  - {id: ivos-oars, owner: ivo, sender: Chandlery, days: 9}
parcels.scans:
  - {parcel: boots, text: Sorted at the depot}
