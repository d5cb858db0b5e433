chat.channels:
  - {name: ops, topic: Cranes and crews}
  - {name: pay, private: true, members: [ivo, lena]}
chat.messages:
  - {id: crane, channel: ops, sender: ivo, text: "Is the crane free?"}
  - {thread: crane, sender: me, text: Not before noon.}
  - {channel: pay, sender: lena, text: Between us.}
