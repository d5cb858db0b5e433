occupations:
  accountant:
    title: {en: accountant, zh: 会计}
    employer: {en: Accountants, zh: 会计师事务所}
    hours: 09:00-17:30
    salary: 3800
    traits: [desk]
    titles:
      manager: {en: Partner, zh: 合伙人}
      colleague: {en: [Audit senior, Tax adviser, Bookkeeper, Payroll clerk, Trainee], zh: [高级审计员, 税务顾问, 记账会计, 薪酬专员, 审计助理]}
      client: {en: [Finance director, Owner, Office manager], zh: [财务总监, 总经理, 出纳]}
      supplier: {en: Account manager, zh: 客户经理}
    words:
      client-trade:
        - {en: Trading, zh: 贸易}
        - {en: Foods, zh: 食品}
        - {en: Logistics, zh: 物流}
        - {en: Joinery, zh: 家具}
        - {en: Dental, zh: 口腔门诊}
        - {en: Motors, zh: 汽修}
      supplier-trade:
        - {en: Office Supplies, zh: 办公用品}
        - {en: Ledger Software, zh: 财务软件}
        - {en: Records Storage, zh: 档案管理}
      project:
        - {en: year-end close, zh: 年终结账}
        - {en: payroll migration, zh: 薪资系统迁移}
        - {en: fixed asset review, zh: 固定资产盘点}
        - {en: cash flow forecast, zh: 现金流预测}
        - {en: charity audit, zh: 基金会审计}
        - {en: move to electronic invoices, zh: 电子发票切换}
        - {en: group consolidation, zh: 集团合并报表}
        - {en: fee review, zh: 收费标准调整}
        - {en: brewery valuation, zh: 酒厂估值}
        - {en: old debts clean-up, zh: 往来账清理}
        - {en: grant claim, zh: 研发费用归集}
        - {en: archive scanning, zh: 凭证电子化}
      document:
        - {en: trial balance, zh: 科目余额表}
        - {en: bank reconciliation, zh: 银行余额调节表}
        - {en: engagement letter, zh: 业务约定书}
        - {en: tax computation, zh: 纳税调整表}
        - {en: asset register, zh: 固定资产台账}
        - {en: aged debt report, zh: 账龄分析表}
        - {en: audit plan, zh: 审计计划}
        - {en: management letter, zh: 管理建议书}
        - {en: payroll summary, zh: 工资汇总表}
        - {en: accruals schedule, zh: 预提费用明细}
        - {en: fee estimate, zh: 报价单}
        - {en: budget, zh: 预算表}
      place:
        - {en: small meeting room, zh: 小会议室}
        - {en: file room, zh: 档案室}
        - {en: front desk, zh: 前台}
        - {en: boardroom, zh: 大会议室}
        - {en: print corner, zh: 打印区}
        - {en: client room, zh: 洽谈室}
      meeting:
        - {en: deadline review, zh: 申报进度会}
        - {en: audit planning meeting, zh: 审计计划会}
        - {en: tax update, zh: 税务政策学习会}
        - {en: billing meeting, zh: 回款会}
        - {en: file review, zh: 底稿复核会}
        - {en: workload meeting, zh: 排期会}
      supply:
        - {en: printer paper, zh: 打印纸}
        - {en: toner, zh: 硒鼓}
        - {en: ring binders, zh: 凭证封面}
        - {en: archive boxes, zh: 档案盒}
        - {en: window envelopes, zh: 快递信封}
        - {en: index tabs, zh: 索引贴}
        - {en: binding combs, zh: 装订铆管}
        - {en: shredder bags, zh: 印泥}
      chore:
        - {en: reconcile the deposit account, zh: 核对保证金账户}
        - {en: chase the missing bank statements, zh: 催一下缺的银行对账单}
        - {en: post the depreciation, zh: 计提折旧}
        - {en: clear the suspense account, zh: 清理挂账}
        - {en: check the payroll against last month's, zh: 把工资表和上月比对一遍}
        - {en: send out the balance confirmations, zh: 寄出询证函}
        - {en: sample twenty purchase invoices, zh: 抽查二十张采购发票}
        - {en: update the filing deadlines, zh: 更新申报期限表}
        - {en: write up the stock count, zh: 整理存货监盘记录}
        - {en: review the trainee's workings, zh: 复核助理的底稿}
        - {en: draft the notes to the accounts, zh: 起草报表附注}
        - {en: agree the loan interest to the statement, zh: 核对借款利息}
        - {en: bill the unbilled time, zh: 把没开票的工时开票}
        - {en: roll the audit file forward, zh: 结转上年底稿}
        - {en: check the new client's identity papers, zh: 核验新客户的证照}
        - {en: revalue the foreign balances, zh: 做外币期末调汇}
      problem:
        - {en: the opening balances disagree with last year's signed accounts, zh: 期初数和上年审定数对不上}
        - {en: the bank feed has imported a week twice, zh: 银行流水重复导入了一周}
        - {en: someone has posted into a closed period, zh: 有人往已结账的月份里录了凭证}
        - {en: the tax portal keeps logging us out, zh: 电子税务局总是掉线}
        - {en: a box of receipts has arrived with no name on it, zh: 收到一箱没写单位名称的票据}
        - {en: a formula in the workings was typed over, zh: 底稿里有个公式被改成了数值}
        - {en: two sister companies disagree on what they owe each other, zh: 两家关联公司的往来对不平}
        - {en: three invoice numbers are missing from the sequence, zh: 发票号断了三张}
        - {en: the stock sheets mix boxes and single items, zh: 盘点表里箱和件混着记}
        - {en: a leaver is still on a client's payroll, zh: 客户工资表里还有已离职的人}
        - {en: the bank has not answered our confirmation letter, zh: 银行函证一直没回}
        - {en: a van was sold but is still being depreciated, zh: 一辆已经卖掉的货车还在提折旧}
        - {en: the export has dropped the leading zeros from account codes, zh: 导出的科目编码变成了科学计数法}
        - {en: we are well over the hours that we quoted, zh: 实际工时比报价超了不少}
      search:
        - {en: lease accounting rent-free period example, zh: 免租期 租赁 会计分录}
        - {en: useful life of commercial ovens, zh: 厨房设备折旧年限}
        - {en: sumifs between two dates, zh: sumifs 日期区间求和}
        - {en: bad debt relief conditions, zh: 坏账损失税前扣除 资料}
        - {en: month-end exchange rates, zh: 月末汇率中间价}
        - {en: gift vouchers when to recognise revenue, zh: 预付卡 收入确认时点}
        - {en: audit materiality for a loss-making company, zh: 亏损企业 重要性水平 基准}
        - {en: extract table from pdf bank statement, zh: 银行流水 pdf 转表格}
        - {en: owner's loan overdrawn tax treatment, zh: 股东借款 年末未还 个税}
        - {en: deferred tax worked example, zh: 递延所得税 例题}
        - {en: find which invoices add up to a payment, zh: 表格 凑数 规划求解}
        - {en: capitalise or expense website costs, zh: 网站建设费 资本化还是费用化}
        - {en: going concern wording small company, zh: 持续经营 重大不确定性 披露}
        - {en: professional training hours what counts, zh: 会计继续教育 学分要求}
      question:
        - ask: {en: "My reconciliation is out by 270. Where would you look?", zh: 对账差270，从哪儿查起？}
          answer: {en: "It divides by nine, so look for two swapped digits first.", zh: 能被9整除，先看是不是两位数字写反了。}
        - ask: {en: "Is a new roof a repair or an asset?", zh: 客户翻修屋顶，算维修费还是资本化？}
          answer: {en: "Like for like is a repair. If they added a floor under it, we need to talk.", zh: 原样修复进费用，加层扩建的另说。}
        - ask: {en: "Can I reopen last month for one tiny journal?", zh: 上个月能反结账吗？就补一张小凭证。}
          answer: {en: "No, the return has gone. Post it in this one and say what it corrects.", zh: 别，已经申报了。记在本月，摘要写清楚。}
        - ask: {en: "Who has the key to the file room?", zh: 档案室钥匙在谁那儿？}
          answer: {en: "Reception. Sign for it, they have started counting.", zh: 前台，现在要登记了。}
        - ask: {en: "Will a photo of a receipt do?", zh: 客户只发了张收据照片，能入账吗？}
          answer: {en: "If it shows the date, the seller and the tax. A thumb over the total will not do.", zh: 先挂着，让他们找对方补开发票。}
        - ask: {en: "Where do I book the time for a call that wasn't about anything?", zh: 陪客户闲聊了半小时，工时记哪儿？}
          answer: {en: "To the client, as general advice. The partner can write it off.", zh: 记日常咨询，收不收让合伙人定。}
        - ask: {en: "The client wants to send the bank confirmation themselves. Fine?", zh: 客户说询证函他们自己去寄，行吗？}
          answer: {en: "No. It goes from us and comes back to us, or it proves nothing.", zh: 不行，收发都得经我们的手。}
        - ask: {en: "Which rate do I use for a foreign invoice?", zh: 外币发票用哪天的汇率？}
          answer: {en: The rate on its date. The difference on payment goes to exchange gains and losses., zh: 交易日的，付款时的差额进汇兑损益。}
        - ask: {en: "Why is this customer's balance negative?", zh: 这家应收怎么是负数？}
          answer: {en: Usually they have paid twice. Check before anyone calls it income., zh: 多半是先打款没开票，查清楚再重分类。}
        - ask: {en: "Do I accrue for a bill that hasn't come?", zh: 账单还没到，要不要先预提？}
          answer: {en: "If the work was done, yes. Use the quote and reverse it next month.", zh: 活干完了就提，按合同价，下月冲回。}
        - ask: {en: "One of my sample is missing. Can I pick another?", zh: 抽到的凭证找不着，能换一张吗？}
          answer: {en: Afraid not. The missing one is the interesting one., zh: 不能换，找不着的那张才要紧。}
        - ask: {en: "What does SALY mean in the old file?", zh: 旧底稿里满篇“同上年”，我能照写吗？}
          answer: {en: Same as last year. Please do not carry on the tradition., zh: 别继承这个传统，重新测一遍。}
        - ask: {en: "A client has mailed new bank details for a supplier. Update them?", zh: 客户邮件说供应商换账号了，直接改吗？}
          answer: {en: "Ring the supplier first, on the number that we already had.", zh: 先按原来留的电话打过去核实。}
        - ask: {en: "How do I stop the balance sheet being out by one?", zh: 报表尾差一分钱怎么处理？}
          answer: {en: "Round each line first, then add. Put the odd one in other creditors.", zh: 每行先取两位小数再求和，别只调显示格式。}
      enquiry:
        - subject: {en: Profit but no cash, zh: 有利润没现金}
          ask: {en: "You say that we made a profit, so why is there nothing in the bank?", zh: 报表上是赚钱的，账上怎么没钱？}
          answer: {en: It is in the storeroom and in your customers' pockets. Stock and unpaid invoices both grew faster than sales. I would start with your three slowest payers., zh: 钱压在存货和应收里了，这两项涨得都比收入快。建议先催账龄最长的三家。}
        - subject: {en: Old records, zh: 旧凭证}
          ask: {en: "The cupboard is full. Can we throw out the old invoices?", zh: 柜子放不下了，早年的凭证能处理掉吗？}
          answer: {en: "Send me a list of the years before you shred anything. Papers for property and equipment that you still own must stay, however old.", zh: 先别动，会计凭证要保管三十年。可以装箱编号，送去寄存。}
        - subject: {en: Buy or lease a van, zh: 买车还是租车}
          ask: {en: "We need a second van. Is it better to buy or to lease?", zh: 想添一辆货车，买合算还是租合算？}
          answer: {en: Send me both offers and your yearly mileage. The tax differs less than the dealer says; the charge for extra miles usually decides it., zh: 把两份报价和每年的里程发我。税上差别没有销售说的那么大，主要看资金占用。}
        - subject: {en: Wrong card, zh: 刷错卡了}
          ask: {en: "I paid for a family dinner with the company card. How bad is that?", zh: 家里聚餐不小心刷了公司的卡，要紧吗？}
          answer: {en: "Not bad. Pay the same amount back, with a clear reference, and I will match the two.", zh: 不要紧，原数转回公司账户，备注写清楚，发票别拿来报销。}
        - subject: {en: Figures for the bank, zh: 银行要报表}
          ask: {en: "The bank wants management accounts. Do we have those?", zh: 办贷款，银行要最近的报表，我们有吗？}
          answer: {en: "You do: it is the report that I send each quarter. Confirm that I may share it and I will send them a clean copy.", zh: 有，就是每季度发您的那份。您回邮件确认可以提供，我整理好给您盖章。}
        - subject: {en: A customer has gone under, zh: 客户倒闭了}
          ask: {en: "One of our customers has closed down owing us money. What do we do?", zh: 有家客户破产了，还欠着货款，怎么办？}
          answer: {en: Register your claim and keep the notice. Send me the unpaid invoices and I will see what tax can be recovered., zh: 先申报债权，法院公告留好。合同和对账单发我，我看损失能不能税前扣除。}
        - subject: {en: Letter from the tax office, zh: 税务局的通知}
          ask: {en: "We have had a letter from the tax office and I have not slept. Are we in trouble?", zh: 收到一条税务风险提示，一晚上没睡好，是不是出事了？}
          answer: {en: "Most of these are routine. Scan every page for me, including the backs, and do not answer until I have read it.", zh: 多数是例行比对。请把完整内容截图给我，我看过再写情况说明。}
        - subject: {en: Staff bonus, zh: 发奖金}
          ask: {en: "Can I just give the team their bonus in cash?", zh: 奖金直接发现金红包行不行？}
          answer: {en: "It is still pay, so it must go through the payroll. Tell me what you want each to take home and I will work backwards.", zh: 发现金也要并入工资报个税。您告诉我每人到手多少，我来倒算。}
        - subject: {en: Invoice sent twice, zh: 发票开重了}
          ask: {en: "We have billed the same job twice. May I delete one?", zh: 同一笔业务开了两次票，能删掉一张吗？}
          answer: {en: Please leave it and raise a credit note against it. A gap in the numbers raises more questions than a mistake does., zh: 删不了，要开红字发票冲回。先问问对方有没有入账。}
        - subject: {en: Stock count, zh: 盘点}
          ask: {en: "Do we really have to count everything, even the screws?", zh: 盘点真要全盘吗？螺丝也得数？}
          answer: {en: "Count what is valuable and weigh the screws. Stop deliveries while you do it, and have two people sign each sheet.", zh: 值钱的逐件点，螺丝称重就行。盘点时暂停出入库，每张表两人签字。}
      article:
        - title: {en: Small firms wait longer to be paid, zh: 小微企业回款周期再拉长}
          text:
            en: "Small businesses now wait an average of 47 days for their money, four more than a year ago, according to a survey of 900 bookkeepers. Builders fare worst. The firms that were paid soonest did nothing clever: they invoiced on the day of the job, named the person who had ordered it, and telephoned before the due date instead of writing after it. Hardly any charged the interest that their terms allowed."
            zh: 一项面向九百名代账会计的调查显示，小微企业平均回款天数比上年又多了四天，装修和工程类最慢。回款快的企业并没有什么高招：完工当天就开票，对账单写明经办人，到期前先打电话。合同里约定的逾期利息，几乎没有人真去收。
        - title: {en: The spreadsheet that nobody owns, zh: 没人敢动的那张表}
          text:
            en: "A review of 200 finance teams found that most depend on at least one spreadsheet whose author has left. One in five of those files held an error large enough to change a reported figure, most often a total that stopped short of newly added rows. The reviewers suggest three habits: keep inputs on their own tab, add a check that must equal zero, and have someone else run the file once a year."
            zh: 对两百个财务部的走访发现，多数单位都有一张作者早已离职的“祖传表格”，其中两成存在足以影响报表的错误，最常见的是求和范围漏了新增的行。专家建议：原始数据单独放一页，设一个必须为零的校验格，每年换个人从头做一遍。
        - title: {en: Practices turn away from the hourly bill, zh: 代账低价战打不动了}
          text:
            en: "More than half of small practices now charge a fixed monthly fee for routine work. Clients ring more often when the clock is not running, partners report, but problems surface earlier and cost less to put right. The difficulty is scope. One practice found that a tenth of its clients took a third of its time, and now reviews each fee twice a year, with a surcharge for records that arrive in a shopping bag."
            zh: 多家中小事务所开始放弃低价揽客，改按票据量和业务复杂度分档收费。一家事务所统计工时后发现，一成客户占用了三成时间，交的却是最低一档的费用。调价后客户走了少数，加班明显减少。负责人说，最难的不是算账，是开口。
        - title: {en: Inspectors find thin evidence on stock, zh: 执业检查：存货仍是薄弱环节}
          text:
            en: "Stock remains the weakest part of small company audits, the profession's inspectors say. In a third of the files that they examined, the auditor attended the count but never followed the counted quantities through to the final accounts. Slow-moving goods were often valued at cost on the owner's word alone. The report praises one junior who noticed the dust on a pallet, asked how long it had been there, and wrote down the answer."
            zh: 行业协会通报，抽查的审计项目中有三分之一虽然到场监盘，却没有把盘点数追查到报表。呆滞存货往往仅凭管理层一句话就不提跌价准备。通报也表扬了一名助理：他看到货架积灰，追问了库龄，并把回答记进了底稿。
        - title: {en: Fake suppliers get better at spelling, zh: 冒充老板的骗局又升级}
          text:
            en: "Payment fraud is increasingly sent from a supplier's real mailbox, in the middle of a real conversation, insurers warn. The message quotes the right invoice and mentions a change of bank almost in passing. Software catches few of these. What works is a call to a number that was on file beforehand, and a rule that the person who changes a supplier's details is never the person who releases the payment."
            zh: 警方提醒，针对财务人员的诈骗已从拉群冒充老板，发展到盗用供应商的真实邮箱，在正常往来中顺口提出更换账号。合同号、金额全都对得上，软件很难拦截。管用的仍是老办法：按原有号码回拨核实，制单和复核不能是同一个人。
        - title: {en: "What will trainees learn on?", zh: 自动记账之后，新人练什么}
          text:
            en: "Software now matches most bank transactions unaided, which removes the work on which trainees used to learn. Several firms say that their second-years can review a reconciliation but cannot build one. One has brought back a month of manual bookkeeping for every new starter, using the records of an invented bakery. The trainees complain, the training partner says, until the day that a real balance is wrong and they know where to look."
            zh: 软件已能自动匹配大部分银行流水，新人过去用来练手的活也随之消失。有事务所反映，入职两年的员工会看调节表，却不会自己编。一家所恢复了为期一个月的手工账训练，用的是虚构包子铺的全套票据。新人起初叫苦，真遇到账不平时才知道有用。

setups:
  accountant-timesheet-file:
    suits: accountant
    records:
      sheets.tabs:
        spreadsheet: {en: Chargeable hours, zh: 项目工时表}
        file: chargeable-hours
        title: {en: Hours, zh: 工时}
        rows:
          - [{en: Date, zh: 日期}, {en: Client, zh: 客户}, {en: Work, zh: 内容}, {en: Hours, zh: 小时}]

routines:
  accountant-timesheet:
    description: The day's hours are charged to two clients.
    suits: accountant
    every: workday
    during: homeward
    parameters:
      first: {person: client}
      second: {person: client}
      main: {word: accountant-work}
      other: {word: accountant-work}
      long: {number: [2.5, 4.5], step: 0.25}
      short: {number: [0.75, 2.25], step: 0.25}
    timeline:
      - do: sheets.append
        with:
          id: chargeable-hours
          values:
            - ["{{start | date}}", "{{first.company}}", $main, $long]
            - ["{{start | date}}", "{{second.company}}", $other, $short]

  accountant-bank-query:
    description: A client is asked about a line on their bank statement.
    suits: accountant
    per_week: 0.6
    during: work
    parameters:
      client: {person: client}
      amount: {money: [120, 950]}
      paid: {time: start - 12d..30d, during: office}
      line: {word: accountant-bank-line}
    timeline:
      - id: query
        do: mail.send
        with:
          to: $client
          subject: {en: "{{amount | money}} on {{paid | short}}", zh: "{{paid | short}}的一笔{{amount | money}}"}
          body: {en: "{{client.first}}, ((one line on the statement has beaten me|I have one item left to match)). {{line.ask}}\n\n{{me.first}}", zh: "{{client}}，您好：((对账时有一笔没对上|流水里有一笔想跟您核实))。{{line.ask}}\n\n{{me}}"}
      - id: reply
        at: $query + 40m..1d
        during: office
        actor: $client
        do: mail.send
        with: {to: me, reply_to: $query, body: $line.answer}
      - {at: $reply + 10m..2h, during: work, do: mail.mark_read, with: {id: $reply}}
      - do: activity.note
        with: {text: {en: "{{line.entry}} for {{client.company}}: {{amount | money}}", zh: "{{client.company}}：{{line.entry}}，{{amount | money}}"}}

  accountant-file-review:
    description: The partner leaves a review point on a working paper, and it is cleared.
    suits: accountant
    per_week: 0.5
    during: work
    parameters:
      client: {person: client}
      boss: {person: manager}
      paper: {word: accountant-paper}
    timeline:
      - id: file
        do: docs.create
        with: {title: "{{client.company}} - {{paper.title}}", text: $paper.text}
      - id: shared
        do: drive.share
        with: {id: $file, person: $boss, role: commenter}
      - id: point
        at: $shared + 2h..2d
        during: work
        actor: $boss
        do: drive.add_comment
        with: {file: $file, text: $paper.point}
      - at: $point + 1h..5h
        during: work
        do: drive.reply_to_comment
        with: {file: $file, id: $point, text: $paper.reply, action: resolve}

words:
  accountant-work:
    - {en: Bookkeeping, zh: 记账}
    - {en: Bank reconciliation, zh: 银行对账}
    - {en: Payroll, zh: 工资核算}
    - {en: Tax return, zh: 纳税申报}
    - {en: Management accounts, zh: 管理报表}
    - {en: Audit testing, zh: 抽凭}
    - {en: Sorting receipts, zh: 整理票据}
    - {en: Clearing review points, zh: 回复复核意见}
    - {en: Forecast, zh: 资金预测}
    - {en: Supplier statements, zh: 往来核对}
    - {en: Advice by phone, zh: 电话咨询}
  accountant-bank-line:
    - en: {ask: "It went to a pet shop. Is there a business reason?", answer: "The fish tank in reception. The fish are staff, in a sense.", entry: Posted an aquarium to office costs}
      zh: {ask: 收款方是一家水族店，是公司用的吗？, answer: 前台那个鱼缸，老板说招财。, entry: 鱼缸记入办公费}
    - en: {ask: "It was taken out in cash. Do you have receipts?", answer: That was the window cleaner and the petty cash tin. Receipts are in the tin., entry: Moved a withdrawal to petty cash}
      zh: {ask: 这笔是取现，有对应的票据吗？, answer: 补的备用金，票都在出纳抽屉里。, entry: 取现转入备用金}
    - en: {ask: "The same supplier got the same amount the day before. Two bills or one?", answer: One. Two of us were being efficient. I will ask for it back., entry: Recorded a double payment as owed back}
      zh: {ask: 前一天给同一家付过同样的金额，是两笔业务吗？, answer: 付重了，我找他们退。, entry: 重复付款挂其他应收款}
    - en: {ask: "It came in with the reference THANKS. Who is so grateful?", answer: A customer paying an old invoice from his wife's account. I had given up on it., entry: Matched a receipt to an old invoice}
      zh: {ask: 这笔进账是个人转的，没有备注，是谁？, answer: 老客户用他爱人的卡付的尾款。, entry: 核销一笔应收尾款}
    - en: {ask: "It is a hotel by the sea. Work?", answer: "A trade fair, honestly. It rained throughout. I have the badge.", entry: Posted a hotel to travel}
      zh: {ask: 是海边一家酒店的消费，出差吗？, answer: 参加展会，有邀请函，海都没看着。, entry: 住宿费记入差旅费}
    - en: {ask: "It looks like a yearly software renewal. Do you still use it?", answer: Nobody here has heard of it. I will cancel before the next one., entry: Posted an unused subscription}
      zh: {ask: 像是软件自动续费，还在用吗？, answer: 问了一圈没人用，我去关掉。, entry: 软件年费记入管理费用}
    - en: {ask: "It went to a person with your surname. Wages, or something else?", answer: "My nephew painted the storeroom. He has written an invoice, his first.", entry: Posted painting to repairs}
      zh: {ask: 收款人和您同姓，是工资还是别的？, answer: 我侄子帮着刷了仓库，我让他去代开发票。, entry: 粉刷费暂估入账}
    - en: {ask: "An insurer paid this in. What was the claim?", answer: The gate that the delivery driver backed into., entry: Set an insurance payment against repairs}
      zh: {ask: 保险公司打来的，是什么理赔？, answer: 送货的倒车把大门撞了。, entry: 保险赔款冲减维修费}
    - en: {ask: "It is marked as a deposit. Will you get it back?", answer: "Yes, when we return the storage unit with the floor swept.", entry: Recorded a refundable deposit}
      zh: {ask: 摘要写的是押金，以后能退吗？, answer: 能退，临时租的小库房。, entry: 押金记入其他应收款}
    - en: {ask: "It was paid at an auction house. What did you buy?", answer: "Secondhand shelving. I was outbid on the forklift, luckily.", entry: Posted shelving to small equipment}
      zh: {ask: 付给二手市场的，买了什么？, answer: 几组旧货架，比新的便宜一半。, entry: 货架记入低值易耗品}
    - en: {ask: "It went to the city, with only a long number for a reference.", answer: "Parking fines, several. I have had a word with the driver.", entry: Posted fines as not deductible}
      zh: {ask: 付给财政专户的，只有一串编号。, answer: 货车的违章罚款，攒了好几张。, entry: 罚款记入营业外支出}
    - en: {ask: "You paid this in from your own account. A loan to the business?", answer: "Yes, to cover wages for a few days. I would like it back some time.", entry: Recorded a loan from the owner}
      zh: {ask: 这笔是从您个人账户转入的，算借款吗？, answer: 对，发工资差一点，我先垫的。, entry: 垫款记入其他应付款}
  accountant-paper:
    - en: {title: Receivables, text: Tested the ten largest balances to cash received. Nine are paid. The tenth is promised., point: "Promised by whom, and since when?", reply: "By their owner, for five months. I have provided for half."}
      zh: {title: 应收账款底稿, text: 前十大余额已查期后回款，九家已回，一家承诺近期支付。, point: "“近期”说了多久了？", reply: 五个月。已单项计提一半坏账。}
    - en: {title: Stock, text: Counted thirty lines from sheet to shelf. No differences., point: "And from shelf to sheet?", reply: Added fifteen from my count notes. One pallet was unlisted; it belongs to a customer.}
      zh: {title: 存货监盘小结, text: 从盘点表抽三十项核对实物，无差异。, point: 从实物到盘点表呢？, reply: 按现场记录补了十五项，一托盘不在表上，是代管货物。}
    - en: {title: Payroll, text: "Wages are up 14 per cent on last year, which appears reasonable.", point: "Appears so why?", reply: Two starters and a 4 per cent rise. Recalculated to within a rounding.}
      zh: {title: 职工薪酬分析, text: 工资总额同比增长14%，基本合理。, point: 合理的依据是什么？, reply: 新增两人，普调4%，测算过程已补。}
    - en: {title: Sales cut-off, text: Checked the last five invoices of the year to delivery notes., point: Do the first five of the new year too., reply: "Done. One was delivered early, and I have moved it back."}
      zh: {title: 收入截止测试, text: 年末最后五笔收入已核对签收单。, point: 期后五笔也要看。, reply: 已补，一笔跨期，做了调整。}
    - en: {title: Equipment, text: Agreed all additions to invoices. No disposals., point: "They bought a new van. What became of the old one?", reply: "Traded in. Disposal now posted, with a small gain."}
      zh: {title: 固定资产底稿, text: 本期新增已核对发票，无处置。, point: 买了新车，旧车去哪儿了？, reply: 置换了，已补做处置分录。}
    - en: {title: Bank, text: Balance agreed to the statement. Four payments have not cleared., point: "How old is the oldest?", reply: "Fourteen months. Written back, and the client is tracing the payee."}
      zh: {title: 货币资金底稿, text: 余额与对账单一致，未达账项四笔。, point: 最早的一笔多久了？, reply: 十四个月，已调整，客户在联系对方。}
    - en: {title: Accruals, text: "Power, rent and wages are accrued on the same basis as last year.", point: You have left out the most important creditor., reply: Our own fee is now accrued.}
      zh: {title: 预提费用底稿, text: 水电、房租、工资均已预提，口径同上年。, point: 漏了最重要的一家。, reply: 咱们的审计费补提了。}
    - en: {title: Loans, text: Balance and interest agreed to the lender's letter., point: Split out what is due within a year., reply: "Split, and the note is updated."}
      zh: {title: 借款底稿, text: 本金和利息与回函一致。, point: 一年内到期的要重分类。, reply: 已重分类，附注同步改了。}
    - en: {title: Legal costs, text: Three times last year's. All agreed to invoices., point: "Nobody pays lawyers for fun. Is there a dispute?", reply: "No, a new lease. I have read it and added the commitment."}
      zh: {title: 中介费用分析, text: 律师费是上年的三倍，发票齐全。, point: 是不是有官司没告诉我们？, reply: 查过了，没有诉讼，是谈新租约的费用。}
    - en: {title: Cash forecast, text: Cash stays positive for twelve months on the owner's figures., point: "And if sales merely stay flat?", reply: "They dip into the overdraft in month seven, within its limit. Added as a second case."}
      zh: {title: 持续经营评估, text: 按管理层预测，未来十二个月现金流为正。, point: 收入不增长的话呢？, reply: 第七个月要动用授信，额度够，已补测算。}
