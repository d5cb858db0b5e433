kb.articles:
  - {id: vpn, title: Using the VPN, content: Connect to gate one., category: IT, author: ivo, watchers: [lena]}
  - {id: vpn2, title: The new VPN, content: Connect to gate two., category: IT, tags: [remote]}
  - {id: pay, title: Pay days, content: The last Friday., editors: [lena]}
