mail.messages:
  - {id: crane, sender: ivo, subject: The crane, body: "Is it free on Tuesday?", date: start - 2d}
  - {sender: me, to: [ivo], reply_to: crane, body: Not before noon., date: start - 1d}
  - {sender: lena, to: [ivo], subject: Pay, body: Between us.}
