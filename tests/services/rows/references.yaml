references.works:
  - {id: oak, title: Oak in salt water, authors: [Ivo Marek, "Fischer, Anna-Lena"], year: 2024, venue: Harbour Works, volume: 12, pages: 3-19, doi: 10.5555/OAK}
  - {id: silt, title: Where does silt go?, authors: [Ivo Marek], year: 2024, doi: 10.5555/silt}
references.collections:
  - {id: thesis, name: Thesis}
  - {id: timber, name: Timber, parent: thesis}
references.items:
  - {id: piles, title: Oak in salt water, authors: [Ivo Marek], year: 2024, doi: 10.5555/oak, collections: [timber]}
  - {id: again, title: Oak in Salt-Water, year: 2024, venue: Harbour Works, tags: [wood], collections: [thesis]}
  - {id: ivos, owner: ivo, title: Silt, doi: 10.5555/silt}
references.notes:
  - {id: doubt, item: again, text: Only six piles.}
arguments:
  doi: [10.5555/silt, 10.5555/oak, 10.5555/new]
