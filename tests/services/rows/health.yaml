health.measurements:
  - {id: heavier, kind: weight, value: 71.5, time: start - 3d}
  - {id: lighter, kind: weight, value: 70.5, time: start - 1d}
  - {id: ivos-pulse, owner: ivo, kind: heart_rate, value: 62}
health.workouts:
  - {id: jog, activity: Run, minutes: 40, kilometres: 6.2, start: start - 1d}
health.reminders:
  - {id: weigh, text: Step on the scales, time: "09:00", days: [tue, wed], unless_logged: weight}
health.slots:
  - {id: soon, clinic: Quay Dental, specialty: dental, start: start + 5h, fee: 80, late_fee: 25}
  - {id: friday, clinic: Quay Dental, specialty: dental, start: start + 4d, fee: 80, late_fee: 25}
  - {id: later, clinic: Quay Dental, specialty: dental, start: start + 20d, fee: 80}
  - {id: eyes, clinic: Pier Optics, specialty: eyes, start: start + 4d}
health.appointments:
  - {id: past, clinic: Pier Optics, start: start - 30d, fee: 40}
  - {id: checkup, clinic: Harbour Practice, start: start + 30d}
  - {id: ivos-visit, owner: ivo, clinic: Harbour Practice, start: start + 3d}
health.prescriptions:
  - {id: daily, medicine: Velorin, times: ["08:30", "20:30"], supply: 32, refills: 1, price: 7.50}
  - {id: spray, medicine: Aerolin, supply: 2}
health.doses:
  - {prescription: daily, time: start - 12h}
arguments:
  slot: [soon, friday, later, eyes]
  value: [36, 70, 95]
