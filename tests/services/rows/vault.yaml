vault.notes:
  - {id: pier, title: Pier 2, folder: Sites, tags: [site], content: "Ask [[Ivo]] about [[Tides]]."}
  - {id: tides, title: Tides, content: "High at [[pier 2#North end|the pier]].", related: [rope]}
  - {id: rope, title: Rope, folder: Stores, content: "Kept at [[Sites/Pier 2]], typed `[[Pier 2]]`."}
  - {id: diary, title: Diary, owner: ivo, content: "Saw [[Pier 2]]."}
