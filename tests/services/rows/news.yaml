news.articles:
  - {id: lock, title: Lock shuts in May, content: For ten days., source: Coast Post, category: Local, likes: 12, published: start - 2d}
  - {id: rates, title: Rates hold, source: Ledger, category: Business, tags: [banks], saved_by: [ivo], published: start - 1d}
news.comments:
  - {id: again, article: lock, author: ivo, text: Not again}
news.subscriptions:
  - {topics: [local], digest: daily}
  - {owner: ivo, topics: [banks]}
