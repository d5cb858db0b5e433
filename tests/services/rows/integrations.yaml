integrations.integrations:
  - {id: hue, name: Hue orders, owner: me, key_expires: start + 2d, secrets: {api_key: first-key, pin: "4711"}}
  - {id: pager, name: Pager, owner: ivo, key_expires: start + 8d}
integrations.alerts:
  - {id: mine, channel: ops, body: All is well}
  - {id: private, sender: ivo, recipients: [lena], body: The pager is slow}
