drive.files:
  - {id: team, name: Team, type: folder, owner: ivo, writers: [me]}
  - {id: rota, name: rota.txt, parent: team, text: "Monday: Noor"}
  - {id: pay, name: pay.txt, owner: lena, text: Between us.}
drive.comments:
  - {file: rota, author: ivo, text: "Who has Tuesday?"}
  - {file: pay, author: lena, text: Too little.}
