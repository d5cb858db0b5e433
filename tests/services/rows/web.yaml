web.pages:
  - {id: blog, url: "https://blog.example/sea", title: A day out, content: We read the tide table.}
  - {id: tides, url: "https://port.example/tides", title: Tide table, content: High at 09:10., snippet: High at 08:20.}
  - {id: moved, url: "https://port.example/old", redirect: "https://port.example/tides", listed: false}
  - {id: berth, url: "https://book.port.example/", title: Book a berth, form: [boat], down_until: start + 2h}
web.watches:
  - {id: private, owner: ivo, url: "https://port.example/tides"}
web.submissions:
  - {id: ivos, owner: ivo, url: "https://book.port.example/", values: {boat: Tern}, sent: start - 1d}
