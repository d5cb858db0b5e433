answers.questions:
  - {id: knot, title: Which knot for a mooring?, topics: [Sailing], author: me, followed_by: [me], asked: start - 3d}
  - {id: rust, title: How is rust removed?, topics: [Repairs], followers: 90, asked: start - 9d}
answers.answers:
  - {id: bowline, question: knot, author: ivo, text: A bowline, upvotes: 3}
  - {id: hitch, question: knot, author: lena, text: A cleat hitch, upvotes: 3, saved_by: [ivo]}
