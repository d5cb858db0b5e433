home.devices:
  - {id: lamp, name: Hall light, kind: light, room: Hall, members: [lena]}
  - {id: heating, name: Heating, kind: thermostat, room: Hall, target: 19, highest: 24, members: [lena]}
  - {id: door, name: Front door, kind: contact, room: Hall}
  - {id: lock, name: Front lock, kind: lock, room: Hall, door: door, relock_minutes: 5, battery: 60}
  - {id: alarm, name: Alarm, kind: alarm, members: [lena]}
  - {id: motion, name: Stairs, kind: motion}
  - {id: smoke, name: Kitchen detector, kind: smoke, room: Kitchen}
  - {id: ivos, owner: ivo, name: Kettle, kind: plug}
home.history:
  - {device: lock, text: Front lock is locked, time: start - 9h}
home.scenes:
  - id: night
    name: Night
    settings:
      - {device: lock, state: locked}
      - {device: lamp, state: "off"}
      - {device: heating, target: 17}
  - {id: welcome, name: Welcome, settings: [{device: lamp, brightness: 60}]}
home.automations:
  - {id: bedtime, name: Bedtime, scene: night, time: "23:00", days: [mon, sun]}
  - {id: arrival, name: Arrival, scene: welcome, device: door, state: open}
arguments:
  state: ["on", "off", open, closed, detected, locked, unlocked, armed_away, disarmed]
  device: [lamp, lock, door, alarm]
  scene: [night, welcome]
  time: ["07:30"]
