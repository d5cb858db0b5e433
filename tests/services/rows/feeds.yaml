feeds.feeds:
  - {id: port, name: Port News}
  - {id: paid, name: Freight Insider, licensed: true}
  - {id: ivos, name: Chess Weekly, owner: ivo}
feeds.items:
  - {id: strike, source: Port News, title: Pilots to strike, content: From Friday on., category: labour, published: start - 2d}
  - {id: dredge, source: Port News, title: Channel dredged, category: works, published: start - 1h}
  - {id: rates, source: Freight Insider, title: Rates fall, read: true, published: start - 1d}
  - {id: gambit, source: Chess Weekly, title: A new gambit, owner: ivo}
feeds.newsletters:
  - {id: first, title: Week 9, content: A quiet week., recipients: [lena]}
  - {id: private, owner: ivo, title: Club notes, content: Bring a board.}
