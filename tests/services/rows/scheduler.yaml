scheduler.jobs:
  - {id: sync, name: Sync orders, cron: 0 6 * * *, owner: ivo, integrations: [hue]}
  - {id: digest, name: Order digest, cron: 30 6 * * 1-5, depends_on: [sync]}
  - {id: purge, name: Purge logs, cron: 0 0 1 * *, enabled: false}
scheduler.runs:
  - {id: earlier, job: sync, started: start - 2h, seconds: 40}
