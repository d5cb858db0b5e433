setups:
  work-support:
    description: The people who write to all staff, and are in no one's team.
    parameters:
      it: {newcomer: colleague, title: {en: IT support, zh: 信息技术部}}
      hr: {newcomer: colleague, title: {en: Human resources, zh: 人事部}}
      building: {newcomer: colleague, title: {en: Facilities, zh: 行政部}}
    gains:
      traits: {work_it: $it, work_hr: $hr, work_building: $building}

  work-sellers:
    description: Firms that have got hold of the persona's address.
    parameters:
      first: {company: {en: Solutions, zh: 企业服务}}
      second: {company: {en: Business Group, zh: 商务咨询}}
      third: {company: {en: Direct, zh: 供应链}}
    gains:
      traits: {work_seller_a: $first, work_seller_b: $second, work_seller_c: $third}

  work-folders:
    records:
      drive.files:
        - {id: work-folder, type: folder, name: {en: Work, zh: 工作}}
        - {id: work-notes, type: folder, parent: work-folder, name: {en: Meeting notes, zh: 会议记录}}
        - {id: work-drafts, type: folder, parent: work-folder, name: {en: Drafts, zh: 在写的材料}}
        - {id: work-hours, type: folder, parent: work-folder, name: {en: Hours, zh: 工时}}

  work-handbook:
    records:
      wiki.pages:
        id: work-handbook
        title: {en: How we do things, zh: 部门工作手册}
        blocks:
          - en: If you had to ask, write the answer down here. If a page is wrong, fix it.
            zh: 问过别人的事，请把答案记在这里。发现写错了，直接改。

  work-log:
    suits: [hands_on]
    records:
      wiki.pages: {id: work-log, title: {en: Daily log, zh: 交接班记录}}

  work-paper:
    parameters:
      paper: {company: {en: Trade Review, zh: 行业观察}}
    records:
      feeds.feeds: {name: "{{paper}}"}
    gains:
      traits: {work_paper: $paper}

  work-backup:
    suits: [desk]
    records:
      scheduler.jobs:
        id: work-backup
        name: {en: Back up the team's folder, zh: 部门文件夹备份}
        cron: 30 2 * * *
        command: backup /shared/team
        owner: me

  work-customers:
    suits: [desk]
    parameters:
      a: {person: client}
      b: {person: client}
      c: {person: client}
    records:
      crm.customers:
        - {id: work-customer-a, name: "{{a.company}}", contact: "{{a}}", email: $a, manager: me, currency: $me.currency}
        - {id: work-customer-b, name: "{{b.company}}", contact: "{{b}}", email: $b, manager: me, currency: $me.currency}
        - {id: work-customer-c, name: "{{c.company}}", contact: "{{c}}", email: $c, manager: me, currency: $me.currency}

  work-stock:
    suits: [hands_on]
    parameters:
      vendor: {person: supplier}
      low: {money: [6, 15]}
      high: {money: [16, 38]}
    records:
      inventory.products:
        - id: work-stock-a
          name: "{{any.supply | cap}}"
          stock: 21
          cost: $low
          currency: $me.currency
          supplier: "{{vendor.company}}"
          lead_days: 3
        - id: work-stock-b
          name: "{{any.supply | cap}}"
          stock: 22
          cost: $high
          currency: $me.currency
          supplier: "{{vendor.company}}"
          lead_days: 4
        - id: work-stock-c
          name: "{{any.supply | cap}}"
          stock: 23
          cost: $low
          currency: $me.currency
          supplier: "{{vendor.company}}"
          lead_days: 2
        - id: work-stock-d
          name: "{{any.supply | cap}}"
          stock: 24
          cost: $high
          currency: $me.currency
          supplier: "{{vendor.company}}"
          lead_days: 3
        - id: work-stock-e
          name: "{{any.supply | cap}}"
          stock: 25
          cost: $low
          currency: $me.currency
          supplier: "{{vendor.company}}"
          lead_days: 4
