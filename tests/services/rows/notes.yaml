notes.notes:
  - {title: Shopping, text: Tea and rice}
