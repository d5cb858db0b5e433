occupations:
  lawyer:
    title: {en: lawyer, zh: 律师}
    employer: {en: Law, zh: 律师事务所}
    hours: 08:30-18:00
    salary: 5800
    traits: [desk]
    titles:
      manager: {en: Managing partner, zh: 主任律师}
      colleague: {en: [Associate, Senior associate, Paralegal, Legal secretary, Trainee lawyer], zh: [执业律师, 资深律师, 律师助理, 行政秘书, 实习律师]}
      client: {en: [Managing director, Head of personnel, Founder], zh: [总经理, 人事总监, 法务专员]}
      supplier: {en: Account manager, zh: 客户经理}
    words:
      client-trade:
        - {en: Construction, zh: 建设}
        - {en: Packaging, zh: 包装}
        - {en: Hotels, zh: 酒店管理}
        - {en: Engineering, zh: 机械}
        - {en: Wholesale, zh: 商贸}
      supplier-trade:
        - {en: Legal Stationers, zh: 图文快印}
        - {en: Legal Publishing, zh: 法律图书}
        - {en: Document Services, zh: 办公服务}
      project:
        - {en: warehouse lease dispute, zh: 仓库租赁纠纷案}
        - {en: bakery sale, zh: 食品厂股权转让}
        - {en: template overhaul, zh: 合同范本修订}
        - {en: shareholder buyout, zh: 股东退出谈判}
        - {en: trademark opposition, zh: 商标异议案}
        - {en: faulty boiler claim, zh: 锅炉质量索赔案}
        - {en: privacy review, zh: 数据合规专项}
        - {en: franchise deal, zh: 特许经营项目}
        - {en: unfair dismissal case, zh: 违法解除仲裁案}
        - {en: closed files review, zh: 旧卷归档}
        - {en: unpaid freight claim, zh: 运费追讨案}
        - {en: hotel refinancing, zh: 酒店融资尽调}
      document:
        - {en: draft contract, zh: 合同草案}
        - {en: witness statement, zh: 证人证言}
        - {en: letter of advice, zh: 法律意见书}
        - {en: chronology, zh: 案件大事记}
        - {en: exhibit list, zh: 证据目录}
        - {en: settlement agreement, zh: 和解协议}
        - {en: engagement letter, zh: 委托代理合同}
        - {en: costs estimate, zh: 收费方案}
        - {en: closing checklist, zh: 交割清单}
        - {en: research memo, zh: 类案检索报告}
        - {en: demand letter, zh: 律师函}
        - {en: due diligence report, zh: 尽调报告}
      place:
        - {en: conference room, zh: 大会议室}
        - {en: library, zh: 资料室}
        - {en: reception area, zh: 前台}
        - {en: strongroom, zh: 档案室}
        - {en: interview room, zh: 接待室}
        - {en: mail room, zh: 文印室}
      meeting:
        - {en: case review, zh: 案件讨论会}
        - {en: deadline check, zh: 期限核对会}
        - {en: billing meeting, zh: 收费结算会}
        - {en: legal update, zh: 新法学习会}
        - {en: new matters meeting, zh: 收案会}
        - {en: hearing rehearsal, zh: 模拟庭审}
      supply:
        - {en: ring binders, zh: 卷宗封皮}
        - {en: numbered dividers, zh: 证据标签}
        - {en: signature flags, zh: 印泥}
        - {en: legal pads, zh: 笔录纸}
        - {en: toner, zh: 硒鼓}
        - {en: archive boxes, zh: 档案盒}
        - {en: heavy envelopes, zh: 快递文件袋}
        - {en: binder clips, zh: 长尾夹}
      chore:
        - {en: run a conflict check, zh: 做一下利益冲突检索}
        - {en: check the cross-references in the lease, zh: 核对租约里的条款序号}
        - {en: number the exhibits, zh: 给证据编页码}
        - {en: compare their draft with ours, zh: 比对双方的合同版本}
        - {en: confirm the hearing date with the court, zh: 跟书记员确认开庭时间}
        - {en: chase the signed engagement letter, zh: 催客户寄回委托合同}
        - {en: search the company register, zh: 调取对方的工商档案}
        - {en: black out the personal details, zh: 给材料做脱敏处理}
        - {en: check that our cases are still good law, zh: 核实引用的法条是否现行有效}
        - {en: write up the call with the witness, zh: 整理证人谈话笔录}
        - {en: return the client's originals, zh: 退还客户的证据原件}
        - {en: recalculate the interest, zh: 重算逾期利息}
        - {en: review the draft bills, zh: 审核本月的账单}
        - {en: find an expert on roofing, zh: 联系一家鉴定机构}
        - {en: update the limitation dates, zh: 更新诉讼时效台账}
        - {en: prepare the signature pages, zh: 准备签署页}
      problem:
        - {en: the other side has made changes without marking them, zh: 对方改了条款却没留修订痕迹}
        - {en: the only signed copy lacks its last page, zh: 唯一的合同原件缺最后一页}
        - {en: the court's filing site rejects our attachments, zh: 网上立案总提示附件过大}
        - {en: our witness now remembers it differently, zh: 证人的说法和上次不一样了}
        - {en: the client has just found another box of letters, zh: 客户又翻出一箱往来函件}
        - {en: the company's name is wrong in the contract, zh: 合同上的公司名称少了两个字}
        - {en: the hearing clashes with another one, zh: 两个案子的开庭时间冲突了}
        - {en: the expert's report is late, zh: 鉴定报告迟迟不出}
        - {en: the person who has to sign is on a boat, zh: 法定代表人在外地，签不了字}
        - {en: two clauses give different notice periods, zh: 两个条款约定的通知期不一致}
        - {en: the costs have passed the estimate, zh: 工时已经超出报价}
        - {en: the scans cannot be searched, zh: 扫描件没法检索}
        - {en: the defendant has moved with no forwarding address, zh: 被告搬走了，文书送达不了}
        - {en: the client has been writing to the other side directly, zh: 客户私下跟对方联系了}
      search:
        - {en: notice by email valid service contract, zh: 电子邮件送达 效力 约定}
        - {en: liquidated damages or penalty recent cases, zh: 违约金过高 调整 裁判规则}
        - {en: non-compete twelve months enforceable, zh: 竞业限制 未付补偿金 效力}
        - {en: limitation period part payment restarts, zh: 部分还款 诉讼时效中断}
        - {en: director signed without authority, zh: 越权担保 合同效力}
        - {en: automatic clause numbering broken, zh: 合同 多级编号 错乱}
        - {en: commercial lease repair fair wear and tear, zh: 租赁 装修残值 补偿}
        - {en: chat messages as evidence, zh: 聊天记录 证据 真实性}
        - {en: deadlock clause two equal shareholders, zh: 股权各半 公司僵局}
        - {en: court fees calculator, zh: 诉讼费 计算器}
        - {en: plain English indemnity clause, zh: 赔偿条款 示范文本}
        - {en: retention of title goods resold, zh: 所有权保留 取回权}
        - {en: remove metadata before sending document, zh: 文档 删除批注和作者信息}
        - {en: mediation opening statement tips, zh: 庭前调解 谈判技巧}
      question:
        - ask: {en: "Does the day of service count?", zh: 送达当天算在期限里吗？}
          answer: {en: "Usually you start the day after, but read the rule. And aim a day early.", zh: 不算，从次日起算。但别卡着最后一天交。}
        - ask: {en: "The other side has copied me on advice to their own client. What do I do?", zh: 对方律师把内部意见误发给我了，怎么办？}
          answer: {en: "Stop reading, don't forward it, and tell the partner.", zh: 别往下看，也别转发，先跟主任汇报。}
        - ask: {en: "Can I start before the conflict check is back?", zh: 利冲还没查完，能先谈案情吗？}
          answer: {en: You can say hello. Don't let them tell you anything., zh: 先别深谈，问清当事人名称就行。}
        - ask: {en: "Shall, will or must?", zh: 合同里写“定金”还是“订金”？}
          answer: {en: Must. And the same one all the way through., zh: 要适用罚则就写“定金”，全文统一。}
        - ask: {en: "Can I punch holes in the original?", zh: 证据原件能打孔装订吗？}
          answer: {en: "No! Copy it, and put the original in the strongroom.", zh: 千万别！订复印件，原件单独装袋。}
        - ask: {en: "The client wants it dated last month. Is that all right?", zh: 客户想把落款日期倒签一个月，行吗？}
          answer: {en: No. Date it when it is signed. It can say when the arrangement began., zh: 不行，如实写，可以另外约定起算时间。}
        - ask: {en: "Where's the good confidentiality template?", zh: 保密协议用哪个范本？}
          answer: {en: In Precedents. The short one. The long one has three other clients' habits in it., zh: 共享盘里短的那份，长的被改得不成样子了。}
        - ask: {en: "Do I record time for reading a two-line mail?", zh: 看一封两行的邮件也要记工时吗？}
          answer: {en: Add it to the next real work on that file., zh: 并到这个案子的下一项工作里记。}
        - ask: {en: "I found a case that goes against us. Do I mention it?", zh: 检索到一个对我们不利的案例，要写进去吗？}
          answer: {en: "To me, at once. Better from you than from the judge.", zh: 要，自己先发现总比开庭时被问住强。}
        - ask: {en: The client asks for our chances as a percentage., zh: 客户非要问胜诉率是多少。}
          answer: {en: Give the reasons and the risks in writing. They only ever remember the number., zh: 不能承诺结果，把有利和不利的都书面写清。}
        - ask: {en: "How many copies for the hearing?", zh: 证据要准备几份？}
          answer: {en: "Judge, witness, other side, us, and one for whoever forgets theirs.", zh: 法院一份，对方每人一份，自己留一份，再多带一份。}
        - ask: {en: "Who keeps the file when a matter closes?", zh: 结案以后卷宗交给谁？}
          answer: {en: "Archives, once the originals are returned and the bill is paid.", zh: 退完原件、写好结案报告，交行政归档。}
        - ask: {en: "Is this letter too rude?", zh: 这份律师函口气是不是太冲了？}
          answer: {en: Take out every adverb and see whether it still frightens you., zh: 把形容词都删了，只留事实和期限。}
        - ask: {en: "A friend wants me to glance at her lease. Harmless?", zh: 朋友让我私下帮着代理个小案子，行吗？}
          answer: {en: Not to our insurers. Open a file or give her a name., zh: 不行，必须所里统一收案。}
      enquiry:
        - subject: {en: Nothing in writing, zh: 没签合同}
          ask: {en: "We only shook hands on it. Do we have a contract at all?", zh: 当时只是口头说好的，还能要到钱吗？}
          answer: {en: "Quite possibly. Send me the messages, the invoices and anything that shows what each of you did afterwards.", zh: 有希望。请把聊天记录、送货单和转账记录发我，手机里的原始记录别删。}
        - subject: {en: A threatening letter, zh: 收到律师函}
          ask: {en: "We have had a letter giving us seven days. Should I ring them and explain?", zh: 对方发来律师函，限七天答复，我要不要打电话解释？}
          answer: {en: "Please do not. Send it to me with the envelope, keep every related record, and I will ask for more time.", zh: 先别打，通话可能被录音。把函件和快递单拍给我，由我来回复。}
        - subject: {en: Their standard terms, zh: 格式合同}
          ask: {en: "They say that it is their standard contract and everyone signs it. Can I?", zh: 对方说是统一模板，不能改，我能直接签吗？}
          answer: {en: "Let me see it first. I want to check the renewal, the limit on liability and whether you are guaranteeing it personally.", zh: 请先发我看看，重点是自动续约、违约责任和有没有让您个人担保。}
        - subject: {en: "Is it worth suing?", zh: 值不值得起诉}
          ask: {en: "They plainly owe us the money. Why not just sue?", zh: 欠条清清楚楚，直接起诉不行吗？}
          answer: {en: Because winning and being paid are different things. Let me find out what they own before you spend anything., zh: 胜诉和拿到钱是两回事。我先查一下对方的财产和被执行情况，再决定要不要保全。}
        - subject: {en: Leaving our premises, zh: 提前退租}
          ask: {en: "Can we get out of our lease early?", zh: 办公室想提前退租，押金能要回来吗？}
          answer: {en: "There may be a break clause, and those are strict about dates. Send me the signed lease, and keep paying the rent meanwhile.", zh: 要看解除条款。请把盖章的合同发我，谈妥之前租金照付。}
        - subject: {en: A difficult employee, zh: 辞退员工}
          ask: {en: "I want to let someone go this week. What do I need?", zh: 有个员工实在不行，想这周就让他走，要办什么？}
          answer: {en: "A conversation with me first. Bring the contract, the reviews and any warnings. Say nothing to them or the team yet.", zh: 先别通知本人。请把劳动合同、考核记录和员工手册发我，程序不对要付赔偿金。}
        - subject: {en: Someone has our name, zh: 被人蹭名字}
          ask: {en: "A new firm is trading under nearly our name. Can we stop them?", zh: 新开的一家公司名字跟我们只差一个字，能管吗？}
          answer: {en: "Perhaps. Save dated pictures of their site, and note each customer who confuses you. Did you ever register the name?", zh: 有可能。先把对方的门头和网页取证，客户认错的情况也记下来。你们注册过商标吗？}
        - subject: {en: Your bill, zh: 律师费}
          ask: {en: "Why am I charged for a call that I was not on?", zh: 账单里有一次通话我并没参加，为什么也计费？}
          answer: {en: "That was me talking the other side out of an application. I will send the breakdown, and gladly go through any line.", zh: 那次是我和对方律师沟通调解方案。我把工作记录发您，有疑问可以逐项核对。}
        - subject: {en: Signing on screen, zh: 电子签}
          ask: {en: "Can we sign this electronically?", zh: 这份合同用电子签章可以吗？}
          answer: {en: "For an ordinary supply contract, yes. Keep the completion certificate. Ask me again for anything about land or guarantees.", zh: 普通买卖合同可以，要用有实名认证的平台，并保存好签署记录。}
        - subject: {en: Tidying up, zh: 不利的记录}
          ask: {en: "Should we delete the embarrassing mails before this goes further?", zh: 有几段聊天对我们不利，要不要先删了？}
          answer: {en: "No. Delete nothing, and switch off any automatic deletion. Show me the worst ones, so that I am not surprised later.", zh: 不能删，对方手里也有。请完整发给我，我提前有个准备。}
      article:
        - title: {en: Shorter contracts are signed sooner, zh: 合同瘦身之后}
          text:
            en: "A manufacturer that cut its standard sales contract from 34 pages to nine says that deals now close in half the time. Its lawyers began by listing which clauses had ever been relied on in a dispute, and found six. Customers still negotiate over liability and payment, but have stopped sending the document to outside counsel as a matter of course. The hardest part, the general counsel says, was persuading her own department that nothing was missing."
            zh: 一家制造企业把销售合同范本从三十四页压到九页，签约周期缩短了一半。法务部先统计了历年纠纷中真正用到的条款，结果只有六条。客户仍会就付款和违约责任讨价还价，但很少再整份外送审查。法务总监说，最难说服的是自己部门。
        - title: {en: "Most mediations settle, but late", zh: 商事调解，宜早不宜迟}
          text:
            en: "Seven in ten commercial mediations end in agreement on the day or soon after, new figures show. Yet the typical case reaches a mediator only after fourteen months, by which time legal costs are often the largest obstacle to settling. Mediators say that the best predictor of success is whether the person with authority is in the room. They also advise bringing a draft agreement, since few people write well at nine in the evening."
            zh: 某商事调解中心的数据显示，七成案件能达成协议，但多数当事人僵持一年以上才肯坐下来，此时前期费用反而成了最大的障碍。调解员认为，成败首先取决于能拍板的人是否到场，并建议律师提前备好协议草稿，及时申请司法确认。
        - title: {en: Judge warns over cases that do not exist, zh: 代理词里的案例查无此案}
          text:
            en: "A judge has ordered a firm to pay wasted costs after its written argument cited four decisions that nobody could find. A junior had taken them from a drafting tool, and the supervising partner had signed without opening any. The judgment says that the fault lay in the supervision rather than the software. Several firms now require a copy of every authority to be saved to the file, with the relevant passage marked, before anything is submitted."
            zh: 某法院在审理中发现，代理词引用的四个案例均无法查到。经询问，系助理用写作工具生成，承办律师未经核实即签字提交。法院对此提出批评。多家律所随后规定，引用案例必须下载原文入卷，并标出相关段落。
        - title: {en: The thumbs-up that cost a harvest, zh: 回一个“好”，算不算确认}
          text:
            en: "Courts are increasingly asked whether a brief message made a binding deal. In one recent dispute a buyer sent terms for a load of barley and the seller replied with a single symbol. The court looked at how the two had dealt before, found that short replies had always been followed by delivery, and held him to it. Advisers suggest that staff who only mean to acknowledge a message should say exactly that, in words."
            zh: 在一起买卖纠纷中，供货方在聊天里发出对账单，采购员回了一个“好”字，事后称只是表示收到。法院结合双方以往的交易习惯，认定构成确认。律师提示，企业应在合同中写明有权对账的人员，只表示收到的，就写“收到，待核对”。
        - title: {en: "Clients want news, even of nothing", zh: 当事人最怕没消息}
          text:
            en: "Poor communication has overtaken cost as the commonest complaint against lawyers, the profession's complaints body reports. In many of the files that it examined the legal work was sound and the delay was the court's, but nobody had told the client. Firms that send a short update each month, whether or not anything has happened, receive far fewer complaints. The report adds that a bill should never be the first that a client hears of a piece of work."
            zh: 律师协会的投诉分析显示，沟通不及时已超过收费问题，成为第一大投诉原因。不少案件办得并无瑕疵，只是在等法院排期，却没有人告诉当事人。坚持每月通报一次进展的律所，投诉明显更少，哪怕通报的内容只是“仍在等待”。
        - title: {en: Missed deadlines start in the mail room, zh: 耽误期限，往往坏在收件上}
          text:
            en: "Missed time limits still account for a quarter of claims against law firms, an insurer says, and few involve a difficult point of law. More often a document arrived while someone was away, or a date was calculated once and copied everywhere. The insurer recommends that two people work out each critical date separately. It also notes that claims cluster around files that a lawyer dislikes, and suggests that colleagues swap those regularly."
            zh: 执业责任险的理赔数据显示，四分之一的索赔源于错过期限，而且很少涉及疑难问题。常见情形是电子送达短信没人点开，或者前台签收后忘了转交。保险公司建议，关键期限由两人分别计算，承办人休假时必须指定代收人。

setups:
  lawyer-time-file:
    suits: lawyer
    records:
      sheets.tabs:
        spreadsheet: {en: Time recording, zh: 律师工作日志}
        file: time-recording
        title: {en: Time, zh: 日志}
        rows:
          - [{en: Date, zh: 日期}, {en: Client, zh: 客户}, {en: Narrative, zh: 工作内容}, {en: Hours, zh: 小时}]

routines:
  lawyer-time-recording:
    description: The day is written up in tenths of an hour.
    suits: lawyer
    every: workday
    during: homeward
    parameters:
      first: {person: client}
      second: {person: client}
      main: {word: lawyer-work}
      other: {word: lawyer-work}
      long: {number: [2.2, 4.8], step: 0.1}
      short: {number: [0.6, 2.1], step: 0.1}
    timeline:
      - do: sheets.append
        with:
          id: time-recording
          values:
            - ["{{start | date}}", "{{first.company}}", $main, $long]
            - ["{{start | date}}", "{{second.company}}", $other, $short]

  lawyer-contract-review:
    description: A client sends a clause that worries them, and gets advice.
    suits: lawyer
    per_week: 0.6
    during: office
    parameters:
      client: {person: client}
      clause: {word: lawyer-clause}
    timeline:
      - id: ask
        actor: $client
        do: mail.send
        with:
          to: me
          subject: $clause.contract
          body: {en: "{{me.first}}, ((please look at this before I sign|one paragraph bothers me|they want this back soon, but I got stuck here)):\n\n\"{{clause.text}}\"\n\n{{client.first}}", zh: "{{me.last}}律师，((签之前想请您看看这一条|别的都还好，就这条拿不准|对方催着盖章，这条有没有问题))：\n\n“{{clause.text}}”\n\n{{client}}"}
      - {id: read, at: $ask + 15m..3h, during: work, do: mail.mark_read, with: {id: $ask}}
      - id: note
        at: $read + 20m..2h
        during: work
        do: docs.create
        with: {title: "{{client.company}} - {{clause.contract}}", text: "{{clause.text}}\n\n{{clause.advice}}"}
      - do: mail.send
        with: {to: $client, reply_to: $ask, body: "{{clause.advice}}\n\n{{me}}"}

  lawyer-attendance-note:
    description: A client rings, and the call is noted for the file.
    suits: lawyer
    per_week: 0.5
    during: office
    parameters:
      client: {person: client}
      seconds: {number: [300, 840]}
      call: {word: lawyer-call}
    timeline:
      - {id: rang, do: calls.receive, with: {number: "{{client.phone}}", seconds: $seconds}}
      - id: note
        at: $rang + 15m..30m
        during: any
        do: docs.create
        with:
          title: {en: "Call note, {{client.company}}, {{start | short}}", zh: "电话记录 {{client.company}} {{start | short}}"}
          text: {en: "{{client}} rang at {{start | time}}. {{call.note}}", zh: "{{start | time}}，{{client}}来电。{{call.note}}"}
      - {id: task, do: todo.create_task, with: {title: "{{call.next}} ({{client.company}})"}}
      - {at: $task + 3h..3d, during: work, do: todo.complete_task, with: {id: $task}}

words:
  lawyer-work:
    - {en: Reviewing correspondence, zh: 审阅往来函件}
    - {en: Drafting and revising agreement, zh: 起草、修改合同}
    - {en: Research on limitation, zh: 时效问题检索}
    - {en: Preparing chronology, zh: 梳理案件事实}
    - {en: Considering the other side's draft, zh: 审查对方修改稿}
    - {en: Drafting letter of advice, zh: 撰写法律意见}
    - {en: Reviewing disclosed documents, zh: 阅卷}
    - {en: Preparing questions for witness, zh: 准备发问提纲}
    - {en: Working out settlement figures, zh: 测算和解方案}
    - {en: Checking company records, zh: 核查工商资料}
    - {en: Assembling exhibits, zh: 整理证据}
  lawyer-clause:
    - en: {contract: Copier lease, text: This agreement renews for five years unless notice is given in its forty-first month., advice: "That is a one-month window, years from now, designed to be missed. Ask for monthly renewal after the first term."}
      zh: {contract: 复印机租赁合同, text: 乙方未在第四十一个月内书面提出的，本合同自动续期五年。, advice: 这个窗口期就是等着您忘的。建议改为期满后按月续租，可随时通知终止。}
    - en: {contract: Supply agreement, text: The Supplier may vary its prices at any time., advice: "Then there is no price. Ask for one change a year, sixty days' notice and the right to leave."}
      zh: {contract: 供货合同, text: 供方有权随时调整价格。, advice: 这等于没约定价格。建议每年最多调一次，提前六十天通知，您不同意可以解除。}
    - en: {contract: Credit application, text: The signatory personally guarantees all sums due., advice: "The signatory is you, and personally means your home. Strike it out and offer a lower credit limit."}
      zh: {contract: 赊销协议, text: 签字人对全部欠款承担连带保证责任。, advice: 签字人就是您，会牵连个人财产。建议删掉，宁可把额度降低。}
    - en: {contract: Website contract, text: All rights in the work remain with the Agency., advice: "You would be renting your own site. Ask for ownership on final payment, with the domain in your name from the start."}
      zh: {contract: 网站建设合同, text: 开发成果的知识产权归乙方所有。, advice: 这样网站就不是您的。应改为付清尾款后归您，源代码一并交付。}
    - en: {contract: Storage terms, text: Our liability is limited to one week's charges., advice: "Common, and they are unlikely to move far. Tell your insurer where the goods will be before they go in."}
      zh: {contract: 仓储合同, text: 保管方的赔偿以一周仓储费为限。, advice: 和货值差得太远。建议写明货值并据实赔偿，谈不下来就另行投保。}
    - en: {contract: Subcontract, text: Payment is due when the Contractor has itself been paid., advice: "That hands you their risk, and may not be enforceable. Ask for thirty days from invoice."}
      zh: {contract: 分包合同, text: 甲方收到业主款项后再向乙方支付。, advice: 这是把回款风险转给您。至少加一句：最迟不晚于验收后六十天。}
    - en: {contract: Confidentiality agreement, text: Each party will keep the other's information secret for three years., advice: That one is fine. It binds both of you and it ends. You can sign.}
      zh: {contract: 保密协议, text: 双方对知悉的对方商业信息保密，期限三年。, advice: 这条没问题，义务是对等的，可以签。}
    - en: {contract: Distribution agreement, text: "The Distributor is appointed exclusively, worldwide.", advice: "With no minimum sales, they could sell nothing and stop you selling. Limit the territory and add a yearly target."}
      zh: {contract: 经销协议, text: 乙方为甲方产品的全国独家经销商。, advice: 没有销量要求，他不卖您也不能卖。建议限定区域，完不成任务即取消独家。}
    - en: {contract: Workshop lease, text: The Tenant will put and keep the premises in good repair., advice: "The word put makes their old roof your problem. Limit it to the present condition, and attach photographs."}
      zh: {contract: 厂房租赁合同, text: 租赁期间的一切维修由承租方负责。, advice: 这会把屋顶和主体结构都算给您。请改为只负责日常维护，交接时拍照作附件。}
    - en: {contract: Equipment order, text: Goods are deemed accepted 24 hours after delivery., advice: You will not have unpacked it by then. Ask for ten working days from installation.}
      zh: {contract: 设备采购合同, text: 到货二十四小时内未提异议的，视为验收合格。, advice: 那时还没拆箱。建议改为安装调试完成后十个工作日。}
    - en: {contract: Software terms, text: Disputes will be decided by three arbitrators at the Provider's head office., advice: "The arbitrators would cost more than the software. Ask for the ordinary courts, here."}
      zh: {contract: 软件服务合同, text: 发生争议，可申请仲裁，也可向法院起诉。, advice: 或裁或审，仲裁约定一般无效。建议直接写由您公司所在地法院管辖。}
    - en: {contract: Recruiter's terms, text: "A fee is due if any candidate is hired within two years, by any route.", advice: "Make it six months, and leave out people whom you already knew. Ask for a refund if the hire leaves early."}
      zh: {contract: 猎头服务合同, text: 候选人两年内以任何方式入职的，均应付费。, advice: 建议缩到半年，排除您已接触过的人，并约定试用期离职的退费。}
  lawyer-call:
    - en: {note: A customer offers half of a debt as final payment. Advised not to accept or bank anything yet., next: Draft a counter-offer}
      zh: {note: 欠款方提出付一半了结。已提醒先不要签任何结清文件。, next: 起草还款协议}
    - en: {note: A former salesman is ringing their customers. Nobody is sure that he signed his contract., next: Look for the signed restrictions}
      zh: {note: 离职的销售在挖老客户，不确定当初签没签竞业协议。, next: 查找竞业限制协议}
    - en: {note: Wants to sue over a one-star review. Advised that it would bring the review many more readers. Calmer by the end., next: Suggest a short public reply}
      zh: {note: 想起诉一条差评。已说明起诉只会让更多人看到，情绪有所缓和。, next: 拟一段公开回复}
    - en: {note: The neighbour's scaffolding blocks their loading bay. Asked for dated photographs., next: Check the right of way}
      zh: {note: 隔壁施工的脚手架堵了卸货口。已请其每天拍照留证。, next: 起草排除妨碍函}
    - en: {note: Thinking of giving a manager shares. Had not considered what happens if she leaves., next: Outline the choices for shares}
      zh: {note: 想给骨干分点股份，没考虑过对方离职怎么办。, next: 列股权激励方案要点}
    - en: {note: A customer list was mailed to the wrong person. Advised to ask for deletion and record the times., next: Check whether it must be reported}
      zh: {note: 客户名单误发给了外人。已建议立即要求删除并记录经过。, next: 核实是否需要报告}
    - en: {note: A supplier has stopped trading with their deposit. Warned that little may come back., next: Prepare the creditor's claim}
      zh: {note: 供应商停业，预付款没退。已告知全额追回的难度较大。, next: 查询对方财产线索}
    - en: {note: "A visitor slipped in the yard, and is not badly hurt. Advised to tell the insurer and keep the camera footage.", next: Draft the notice to the insurer}
      zh: {note: 访客在院里滑倒，伤得不重。已建议保存监控并报保险。, next: 起草出险通知}
    - en: {note: An agency demands payment for a photo on their site. An intern found it online. Advised to take it down., next: Ask for proof of ownership}
      zh: {note: 图片公司就一张宣传配图索赔，图是实习生网上找的。已建议先撤下。, next: 要求对方提供权属证明}
    - en: {note: Has had an approach to buy the business. Flattered. Advised to share no figures yet., next: Prepare a confidentiality agreement}
      zh: {note: 有人想收购公司，本人颇为心动。已提醒暂不提供财务数据。, next: 准备保密协议}
