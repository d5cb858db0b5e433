setups:
  devices:
    services: [laptop, phone]

  activity:
    services: [activity]

  work-contacts:
    for_each: [manager, colleague, client, supplier, doctor]
    records:
      contacts.contacts:
        name: "{{each}}"
        email: $each
        phone: "{{each.phone}}"
        company: "{{each.company}}"
        title: "{{each.title}}"

  private-contacts:
    for_each: [partner, mother, father, sibling, friend, neighbour, landlord]
    records:
      contacts.contacts: {name: "{{each}}", email: $each, phone: "{{each.phone}}"}

  projects:
    parameters:
      first: {project: new}
      second: {project: new}
    gains:
      - project: $first
      - project: $second

  channels:
    records:
      chat.channels:
        - {name: general, topic: {en: Everyone, zh: 全员}}
        - {name: team, topic: {en: The work of the day, zh: 日常工作}}
        - {name: random, topic: {en: Anything but work, zh: 闲聊}}

  accounts:
    parameters:
      current: {money: [5200, 7400]}
      savings: {money: [9000, 16000]}
      overdraft: {money: 3000}
    records:
      bank.accounts:
        - id: current
          name: {en: Current account, zh: 活期账户}
          currency: $me.currency
          balance: $current
          overdraft: $overdraft
        - id: savings
          name: {en: Savings, zh: 储蓄账户}
          kind: savings
          currency: $me.currency
          balance: $savings
      bank.cards:
        - {id: debit, account: current, name: {en: Debit card, zh: 借记卡}}
