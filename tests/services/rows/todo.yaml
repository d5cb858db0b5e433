todo.tasks:
  - {title: Book the crane, due: day 2 12:00}
  - {title: Buy a present, owner: ivo}
