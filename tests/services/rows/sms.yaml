sms.messages:
  - {sender: ivo, text: Running late}
  - {sender: ivo, to: lena, text: Between us.}
