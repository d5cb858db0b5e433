# An occupation's own lists replace these.
words:
  client-trade:
    - {en: Trading, zh: 贸易}
    - {en: Foods, zh: 食品}
    - {en: Logistics, zh: 物流}
    - {en: Interiors, zh: 家居}
    - {en: Engineering, zh: 机械}
    - {en: Travel, zh: 旅行社}
  supplier-trade:
    - {en: Supplies, zh: 办公用品}
    - {en: Systems, zh: 信息技术}
    - {en: Wholesale, zh: 商贸}
  doctor-trade:
    - {en: Medical Practice, zh: 社区医院}
  # Nouns, which follow "the".
  project:
    - {en: office move, zh: 办公室搬迁}
    - {en: annual review, zh: 年度评审}
    - {en: new schedule, zh: 排班调整}
    - {en: records clean-up, zh: 档案整理}
    - {en: customer survey, zh: 客户满意度调查}
    - {en: supplier review, zh: 供应商评估}
    - {en: website refresh, zh: 官网改版}
    - {en: training plan, zh: 培训计划}
    - {en: open day, zh: 开放日活动}
    - {en: cost review, zh: 降本专项}
  document:
    - {en: summary, zh: 总结}
    - {en: budget, zh: 预算表}
    - {en: schedule, zh: 进度表}
    - {en: checklist, zh: 检查清单}
    - {en: risk list, zh: 风险清单}
    - {en: handover note, zh: 交接单}
    - {en: proposal, zh: 方案}
    - {en: progress report, zh: 进展报告}
    - {en: cost estimate, zh: 费用估算}
    - {en: briefing note, zh: 情况说明}
    - {en: contact list, zh: 通讯录}
    - {en: action list, zh: 待办清单}
  place:
    - {en: meeting room, zh: 会议室}
    - {en: front desk, zh: 前台}
    - {en: kitchen, zh: 茶水间}
    - {en: storeroom, zh: 库房}
    - {en: back office, zh: 里间办公室}
    - {en: print room, zh: 文印室}
    - {en: training room, zh: 培训室}
    - {en: lobby, zh: 一楼大厅}
    - {en: quiet room, zh: 洽谈室}
    - {en: archive, zh: 档案室}
  meeting:
    - {en: team catch-up, zh: 部门例会}
    - {en: planning session, zh: 计划会}
    - {en: budget review, zh: 预算会}
    - {en: progress check, zh: 进度会}
    - {en: handover, zh: 交接会}
    - {en: retrospective, zh: 复盘会}
    - {en: workload review, zh: 分工协调会}
    - {en: safety briefing, zh: 安全例会}
    - {en: training session, zh: 业务培训}
    - {en: quality review, zh: 质量分析会}
  supply:
    - {en: printer paper, zh: 打印纸}
    - {en: toner, zh: 硒鼓}
    - {en: envelopes, zh: 信封}
    - {en: whiteboard pens, zh: 白板笔}
    - {en: batteries, zh: 电池}
    - {en: archive boxes, zh: 档案盒}
    - {en: labels, zh: 标签纸}
    - {en: notebooks, zh: 记事本}
    - {en: packing tape, zh: 封箱胶带}
    - {en: badge holders, zh: 工牌套}
  # What follows "could you".
  chore:
    - {en: check last month's figures, zh: 核对上个月的数字}
    - {en: update the contact list, zh: 更新联系人名单}
    - {en: chase the unsigned forms, zh: 催一下没签字的表}
    - {en: tidy the shared folder, zh: 整理共享文件夹}
    - {en: proofread the covering letter, zh: 校对对外的函件}
    - {en: add up the overtime, zh: 汇总加班时长}
    - {en: scan the signed copies, zh: 扫描签字件}
    - {en: list the contracts that are about to end, zh: 列出快到期的合同}
    - {en: go through the feedback forms, zh: 过一遍反馈表}
    - {en: compare the three quotes, zh: 对比三家的报价}
    - {en: write up the handover notes, zh: 写好交接记录}
    - {en: count what is left in the storeroom, zh: 清点库房的余量}
  # A clause with no capital and no full stop.
  problem:
    - {en: two of the totals disagree, zh: 有两个合计数对不上}
    - {en: the shared folder is read-only again, zh: 共享文件夹又变成只读了}
    - {en: the signed copy is missing a page, zh: 签字件少了一页}
    - {en: the template still has our old address, zh: 模板上还是旧地址}
    - {en: the scanner is cutting off the last line, zh: 扫描件最后一行总被切掉}
    - {en: one order has been entered twice, zh: 有一笔单子录了两遍}
    - {en: the export has lost its dates, zh: 导出的表里日期全没了}
    - {en: calls to the main line are going nowhere, zh: 总机电话转不进来}
    - {en: last month's file has been overwritten, zh: 上个月的文件被覆盖了}
    - {en: the mailing list has people who left years ago, zh: 群发名单里还有早就离职的人}
  # What the persona looks up.
  search:
    - {en: how to merge two spreadsheets, zh: 两个表格怎么合并}
    - {en: agenda template for a short meeting, zh: 短会议程模板}
    - {en: remove duplicate rows but keep the newest, zh: 表格去重 保留最新一条}
    - {en: polite way to chase a late reply, zh: 怎么委婉地催人回复}
    - {en: make a pdf smaller without blurring it, zh: pdf压缩 不变模糊}
    - {en: working days between two dates formula, zh: 两个日期之间的工作日 公式}
    - {en: how long to keep signed contracts, zh: 合同原件要保存几年}
    - {en: recover an unsaved document, zh: 文档没保存怎么恢复}
    - {en: page numbers starting on the third page, zh: 页码从第三页开始}
    - {en: compare two versions of a document, zh: 两个版本的文档怎么比对}
  # Whole sentences, by a colleague and by a client.
  question:
    - en: {ask: "Where do we keep the signed copies?", answer: "In the metal cabinet, by year."}
      zh: {ask: 签过字的原件放在哪儿？, answer: 铁皮柜里，按年份放的。}
    - en:
        ask: Who approves an order when the boss is away?
        answer: Whoever is named in the out-of-office. Get it in writing.
      zh: {ask: 领导不在的时候采购单谁批？, answer: 看自动回复里写的代理人，记得留个书面的。}
    - en:
        ask: Is there a template for a handover note?
        answer: In the shared folder under Templates. Ignore the one called FINAL.
      zh: {ask: 交接单有模板吗？, answer: 共享盘“模板”里有，别用那个叫“最终版”的。}
    - en:
        ask: Do visitors have to sign in if they stay ten minutes?
        answer: Yes, it is the list we use if the alarm goes.
      zh: {ask: 访客只待十分钟也要登记吗？, answer: 要的，疏散的时候按那张表点人。}
    - en:
        ask: How do I send a file that is too big for mail?
        answer: Put it on the drive and share it with that one person.
      zh: {ask: 文件太大邮件发不出去怎么办？, answer: 传网盘，只共享给对方一个人。}
    - en: {ask: "Do we quote with or without tax?", answer: "With, and say so on the same line."}
      zh: {ask: 对外报价是含税还是不含税？, answer: 含税，在金额后面注明。}
    - en:
        ask: What do I do with a receipt I have lost?
        answer: Ask the seller for a copy first. A bank line alone gets sent back.
      zh: {ask: 发票丢了还能报吗？, answer: 先找商家重开，光有付款记录会被退回来。}
    - en: {ask: "Can I shred the drafts once it is signed?", answer: "Yes, unless someone has written a decision on them."}
      zh: {ask: 定稿签完字，草稿能碎掉吗？, answer: 可以，上面有批示的留着。}
    - en:
        ask: Which number do I give people for us?
        answer: The main line. Direct numbers ring out when we are in meetings.
      zh: {ask: 对外留哪个电话？, answer: 留总机，分机一开会就没人接。}
    - en: {ask: "Does time spent on training count as working hours?", answer: It does. Put it on its own line.}
      zh: {ask: 培训算工时吗？, answer: 算，单独填一行。}
  enquiry:
    - en:
        subject: Who to talk to
        ask: Who should I write to when you are away?
        answer: Write to me anyway, and it will be passed on.
      zh: {subject: 对接人, ask: 您不在的时候我该找谁？, answer: 还是发给我，会有人转交的。}
    - en:
        subject: Copy of our agreement
        ask: Our copy of the agreement went missing in a move. Can we get another?
        answer: Of course. I will have a signed copy sent to you, so there is no need to sign again.
      zh: {subject: 合同副本, ask: 我们那份合同搬家时找不到了，能再给一份吗？, answer: 可以，我安排寄一份盖章的复印件，不用重签。}
    - en:
        subject: One bill instead of several
        ask: Could you bill us once a month? Our bookkeeper is losing patience.
        answer: Yes, from the next one. Each job will still have its own line.
      zh: {subject: 合并开票, ask: 能不能每月合并开一张票？我们财务有意见了。, answer: 可以，从下一期开始，明细还是分项列。}
    - en:
        subject: Visiting you
        ask: Is there step-free access at your place? One of us is on crutches.
        answer: There is, by the side entrance. Call when you are outside and I will come down.
      zh: {subject: 来访, ask: 你们那边有无障碍通道吗？我们有位同事拄着拐。, answer: 侧门有坡道，到了给我电话，我下来接。}
    - en:
        subject: How long you keep our records
        ask: We have been asked how long you keep our papers. What should I say?
        answer: For as long as the agreement says, and then they are shredded. I can put that in a letter.
      zh: {subject: 资料保存, ask: 上面问我们的资料在贵方保存多久，该怎么答？, answer: 按合同约定的年限，到期统一销毁，需要的话我出个说明。}
    - en:
        subject: A rush job
        ask: If we needed something in half the usual time, could it be done?
        answer: Usually, if we hear early and get everything in one go. Tell me what it is and I will be honest.
      zh: {subject: 加急, ask: 如果要把时间压缩一半，能做吗？, answer: 一般可以，前提是早点说、材料一次给齐。您先告诉我是什么事。}
    - en:
        subject: Electronic signature
        ask: Will you accept an electronic signature? Our director is never in.
        answer: We will, as long as it comes from the director's own address.
      zh: {subject: 电子签, ask: 电子签名可以吗？我们负责人总出差。, answer: 可以，用负责人本人的账号签就行。}
    - en:
        subject: Recommending you
        ask: A friend in a similar line asked who we use. May I pass on your name?
        answer: Please do, and thank you. Mail is the best way to reach me.
      zh: {subject: 介绍朋友, ask: 有个同行问我们找的哪家，方便把您推给他吗？, answer: 当然方便，谢谢您！让他直接给我发邮件就好。}
    - en:
        subject: Large print
        ask: Could we have future papers in larger type? Our chair refuses to wear glasses.
        answer: Easily done. I have put a note on your file.
      zh: {subject: 字号, ask: 以后的材料字能大一点吗？我们老板不肯戴老花镜。, answer: 没问题，已经备注了。}
    - en:
        subject: What is included
        ask: Are phone calls charged separately? I have been saving up my questions.
        answer: No, they are included. Call whenever you like, and bring the list.
      zh: {subject: 服务范围, ask: 电话咨询另外收费吗？我攒了一堆问题没敢问。, answer: 不另收费，您随时打，攒的问题一起问。}
  # A piece from the trade's press.
  article:
    - en:
        title: Shorter meetings get more done
        text: Teams that cut their meetings to twenty minutes say that they decide just as much.
      zh: {title: 短会更出活, text: 把会议压缩到二十分钟的团队表示，做出的决定并没有变少。}
    - en:
        title: The checklist that nobody reads
        text: Past a dozen items, people tick without looking. One firm cut its list to seven and caught more mistakes.
      zh: {title: 没人看的检查表, text: 条目一过十二项，大家就闭着眼打钩。一家公司精简到七项后，查出的差错反而多了。}
    - en:
        title: Late payers answer the phone
        text: Small firms that call on the first overdue day are paid sooner than those that send three reminders.
      zh: {title: 催款还得打电话, text: 逾期第一天就打电话的小企业，回款比连发三封催款函的更快。}
    - en:
        title: What new starters remember
        text: Asked a year later, few recalled the welcome talk. Nearly all recalled who took them to lunch.
      zh: {title: 新人记得什么, text: 入职一年后，很少有人记得迎新讲话，却几乎都记得第一顿午饭是谁带着吃的。}
    - en:
        title: One spreadsheet, one owner
        text: Shared files go wrong when everyone may edit and no one has to check. Name an owner in the first row.
      zh: {title: 一张表只设一个负责人, text: 人人能改、没人核对的共享表最容易出错，不妨把负责人写在第一行。}
    - en:
        title: The cheapest quote, two years on
        text: Buyers who counted returns and late deliveries found that the lowest price won only half the time.
      zh: {title: 最低价中标两年后, text: 把退换货和延误算进去，报价最低的供应商只有一半真的最省钱。}
    - en:
        title: Handovers work better aloud
        text: A written note plus five minutes of talk beat either alone. The questions turn up what the writer took for granted.
      zh: {title: 交接最好当面说, text: 书面记录加五分钟口头说明效果最好，一问一答能带出写的人以为不用说的事。}
    - en:
        title: A backup is only a hope until restored
        text: A third of the small firms that tried to restore their files found something missing. Try one folder a month.
      zh: {title: 没恢复过的备份不算数, text: 做过恢复演练的小企业里，三分之一发现文件不全。建议每月抽一个文件夹试试。}
    - en:
        title: Complaints are free advice
        text: Customers who complain and get a quick answer stay longer than those who never say a word.
      zh: {title: 投诉是免费的建议, text: 投诉后很快得到答复的客户，比从不吭声的客户留得更久。}
    - en:
        title: In praise of the quiet hour
        text: One team agreed on an hour a day with no messages. The hard part, they say, was stopping the manager.
      zh: {title: 每天安静一小时, text: 某团队约定每天一小时不发消息，据说最难管住的是主管本人。}
