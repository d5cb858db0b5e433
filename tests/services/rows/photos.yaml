photos.albums:
  - {id: home, name: Home}
  - {id: regatta, name: Regatta, members: [ivo]}
  - {id: club, owner: ivo, name: Club, members: [me, lena]}
  - {id: ivos-own, owner: ivo, name: Private}
photos.photos:
  - {id: cat, caption: The cat asleep, taken: start - 9d, albums: [home], favourite: true}
  - {id: finish, caption: The finish line, place: North Pier, taken: start - 5d, albums: [regatta]}
  - {id: passport, taken: start - 2d, file: {name: passport.png, text: P<UTO}}
  - {id: blur, caption: A blurred cat, gone: start + 2d}
  - {id: cup, owner: ivo, caption: The cup, taken: start - 4d, albums: [regatta]}
  - {id: boat, owner: ivo, caption: A new boat, taken: start - 6d, albums: [club]}
  - {id: ivos-cat, owner: ivo, caption: Another cat, albums: [ivos-own]}
