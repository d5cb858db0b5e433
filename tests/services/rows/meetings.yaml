meetings.meetings:
  - {id: review, topic: Pier review, start: day 1 10:00, invited: [ivo, lena]}
  - {id: budget, topic: Budget, host: ivo, start: day 2 10:00, invited: [me]}
  - {id: kickoff, topic: Kick-off, start: start - 3d, status: ended, invited: [lena]}
  - {id: party, topic: Leaving party, host: ivo, start: start - 2d, status: ended}
meetings.participants:
  - {meeting: review, person: lena, role: cohost}
meetings.recordings:
  - {id: first, meeting: kickoff, made: start - 3d, transcript: "[00:10] Lena Fischer: Piles first."}
  - {id: hidden, meeting: party, transcript: "[00:05] Ivo Marek: Piles of cake."}
