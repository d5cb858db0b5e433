# An occupation's own lists replace these.
words:
  client-trade: [{en: Trading, zh: 贸易}, {en: Foods, zh: 食品}, {en: Logistics, zh: 物流}]
  supplier-trade: [{en: Supplies, zh: 办公用品}, {en: Systems, zh: 信息技术}]
  doctor-trade: [{en: Medical Practice, zh: 社区医院}]
  # Nouns, which follow "the".
  project:
    - {en: office move, zh: 办公室搬迁}
    - {en: annual review, zh: 年度评审}
    - {en: new rota, zh: 排班调整}
  document:
    - {en: summary, zh: 总结}
    - {en: budget, zh: 预算表}
    - {en: schedule, zh: 进度表}
  place:
    - {en: meeting room, zh: 会议室}
    - {en: front desk, zh: 前台}
  meeting:
    - {en: weekly catch-up, zh: 周例会}
    - {en: planning session, zh: 计划会}
  supply:
    - {en: printer paper, zh: 打印纸}
    - {en: toner, zh: 硒鼓}
  # What follows "could you".
  chore:
    - {en: check last month's figures, zh: 核对上个月的数字}
    - {en: update the contact list, zh: 更新联系人名单}
  # A clause with no capital and no full stop.
  problem:
    - {en: two of the totals disagree, zh: 有两个合计数对不上}
    - {en: the shared folder is read-only again, zh: 共享文件夹又变成只读了}
  # What the persona looks up.
  search:
    - {en: how to merge two spreadsheets, zh: 两个表格怎么合并}
    - {en: agenda template for a short meeting, zh: 短会议程模板}
  # Whole sentences, by a colleague and by a client.
  question:
    - ask: {en: Where do we keep the signed copies?, zh: 签过字的原件放在哪儿？}
      answer: {en: "In the grey cabinet, by year.", zh: 灰色柜子里，按年份放的。}
  enquiry:
    - subject: {en: Who to talk to, zh: 对接人}
      ask: {en: Who should I write to while you are away?, zh: 您不在的时候我该找谁？}
      answer: {en: "Write to me anyway, and it will be passed on.", zh: 还是发给我，会有人转交的。}
  # A piece from the trade's press.
  article:
    - title: {en: Shorter meetings get more done, zh: 短会更出活}
      text:
        en: Teams that cut their meetings to twenty minutes say that they decide just as much.
        zh: 把会议压缩到二十分钟的团队表示，做出的决定并没有变少。
