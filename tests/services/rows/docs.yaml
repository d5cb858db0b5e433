docs.documents:
  - {id: minutes, title: Minutes, owner: ivo, writers: [me], text: "Budget: to be agreed"}
  - {id: appraisal, title: Appraisal, owner: lena, text: Between us.}
arguments:
  id: [minutes, appraisal]
  find: [Budget]
