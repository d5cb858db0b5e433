jobs.adverts:
  - {id: pilot, title: Pilot, company: Sound Ferries, location: Kiel, skills: [Navigation], applicants: 7, closes: day 4 12:00, posted: start - 3d}
  - {id: clerk, title: Clerk, company: Hemp Ltd, needs_cover_letter: true, posted: start - 2d}
  - {id: rigger, title: Rigger, company: Hemp Ltd, posted: start - 9d}
jobs.applications:
  - {id: mine, job: rigger, applied: start - 1d}
  - {id: ivos, job: rigger, owner: ivo}
jobs.alerts:
  - {id: ferries, company: Sound Ferries}
