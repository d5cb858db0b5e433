social.audiences:
  - {name: family, members: [lena]}
social.follows:
  - {followed: ivo, mutual: true}
  - {follower: lena}
social.posts:
  - {id: regatta, author: ivo, text: Regatta on Sunday, tags: [Sailing], likes: 40, posted: start - 3d}
  - {id: blues, author: ivo, text: A grey week, audience: friends, mood: tired, posted: start - 2d}
  - {id: moving, author: lena, text: We are moving, audience: friends, posted: start - 1d}
  - {id: boat, text: My new boat, images: [boat.jpg], liked_by: [ivo], posted: start - 5h}
social.comments:
  - {id: nice, post: boat, author: ivo, text: A fine hull, date: start - 4h}
  - {id: where, post: moving, author: lena, text: To the coast, date: start - 4h}
arguments:
  audience: [public, friends, private, family]
