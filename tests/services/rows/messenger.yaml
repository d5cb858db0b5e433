messenger.chats:
  - {id: crew, name: Crew, members: [me, ivo, lena]}
  - {id: with-ivo, members: [me, ivo]}
  - {id: surprise, name: Surprise, members: [lena, ivo]}
messenger.messages:
  - {id: tide, chat: crew, sender: lena, text: High tide is at six, date: start - 2h, read: false}
  - {id: keys, sender: ivo, text: The keys are under the mat, date: start - 1d}
  - {id: thanks, to: ivo, text: Thanks, date: start - 1m}
  - {id: cake, chat: surprise, sender: lena, text: I will bring the cake, date: start - 3h}
