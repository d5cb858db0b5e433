helpdesk.policies:
  - {id: high, hours: 6, escalates_to: critical, manager: lena}
helpdesk.tickets:
  - {id: crane, title: Crane log is blank, priority: high, reporter: ivo, assignee: me, created: start - 2h}
  - {id: badge, title: Badge opens no gate, priority: low, reporter: lena, created: start - 1d}
  - {id: old, title: Slow tide page, reporter_name: Night shift, assignee: me, created: start - 9d}
  - {id: lamp, title: Lamp on pier 2, status: closed, reporter: ivo, resolution: New bulb}
helpdesk.comments:
  - {id: hunch, ticket: crane, text: Probably the disk., internal: true}
