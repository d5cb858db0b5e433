wiki.pages:
  - {id: home, title: Harbour, blocks: [Welcome., {type: to_do, text: Book the crane}]}
