slides.decks:
  - {id: plan, name: Harbour plan, viewers: [lena]}
  - {id: budget, name: Budget, owner: ivo, viewers: [me]}
  - {id: secret, name: Leaving party, owner: ivo, titles: [Cake]}
slides.slides:
  - {id: why, deck: plan, title: Why, body: The pier is old., notes: Do not name the price.}
  - {id: how, deck: plan, title: How}
  - {id: when, deck: plan, title: When}
  - {id: sums, deck: budget, title: Sums}
slides.elements:
  - {id: chart, slide: how, type: chart, content: Piles by month}
  - {id: cost, slide: sums, content: "40,000"}
slides.comments:
  - {id: asked, slide: how, author: lena, text: Which piles?}
