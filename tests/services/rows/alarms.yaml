alarms.alarms:
  - {time: "07:30", days: [mon, fri], label: Work}
  - {time: "06:00", owner: ivo}
