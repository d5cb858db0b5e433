contacts.contacts:
  - {name: Ivo Marek, email: ivo, company: Harbour}
  - {name: Ivo's doctor, owner: ivo}
