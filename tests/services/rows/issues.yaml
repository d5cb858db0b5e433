issues.milestones:
  - {id: spring, title: Spring opening, due: day 3 12:00}
  - {id: summer, title: Summer, owner: lena}
issues.issues:
  - {id: survey, title: Survey the pier, assignee: lena, milestone: spring}
  - {id: permit, title: Get the permit, author: lena}
  - {id: piles, title: Drive the piles, assignee: ivo, milestone: spring, blocked_by: [survey, permit]}
issues.comments:
  - {id: tide, issue: survey, author: lena, text: At low tide.}
