habits.habits:
  - {name: Swim, per_week: 2}
