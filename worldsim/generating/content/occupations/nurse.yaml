occupations:
  nurse:
    title: {en: nurse, zh: 护士}
    employer: {en: Hospital, zh: 医院}
    hours: 07:30-17:30
    days: [monday, tuesday, friday, saturday]
    salary: 3600
    traits: [hands_on]
    titles:
      manager: {en: Ward manager, zh: 护士长}
      colleague: {en: [Staff nurse, Senior nurse, Charge nurse, Newly qualified nurse, Nurse educator], zh: [护师, 主管护师, 责任护士, 办公护士, 带教老师]}
      client: {en: [Care coordinator, Admissions nurse, Nurse in charge], zh: [转诊联络员, 护理部主任, 社区护士]}
      supplier: {en: [Clinical sales representative, Service coordinator], zh: [耗材专员, 售后工程师]}
    words:
      client-trade:
        - {en: Care Home, zh: 养老院}
        - {en: Community Nursing, zh: 社区卫生服务中心}
        - {en: Rehabilitation Unit, zh: 康复医院}
        - {en: Home Care, zh: 居家护理站}
        - {en: Hospice, zh: 护理院}
      supplier-trade:
        - {en: Medical Supplies, zh: 医疗器械}
        - {en: Healthcare Products, zh: 卫生材料}
        - {en: Clinical Equipment, zh: 医用耗材}
      project:
        - {en: falls prevention drive, zh: 跌倒预防专项}
        - {en: move to electronic charts, zh: 电子护理文书上线}
        - {en: hand hygiene audit, zh: 手卫生督查}
        - {en: bedside handover trial, zh: 床旁交接班改进}
        - {en: pressure sore review, zh: 压力性损伤质控}
        - {en: new pump rollout, zh: 新输液泵推广}
        - {en: student placement plan, zh: 实习生带教}
        - {en: inspection preparation, zh: 等级评审迎检}
        - {en: quiet nights campaign, zh: 病区降噪}
        - {en: earlier discharge trial, zh: 出院流程优化}
        - {en: storeroom reorganisation, zh: 库房整理}
        - {en: mealtime support scheme, zh: 营养筛查试点}
      document:
        - {en: handover template, zh: 交班模板}
        - {en: discharge checklist, zh: 出院核对单}
        - {en: staffing plan, zh: 排班表}
        - {en: falls report, zh: 跌倒分析报告}
        - {en: wound care guide, zh: 伤口护理指引}
        - {en: training record, zh: 培训记录}
        - {en: transfer form, zh: 转诊交接单}
        - {en: visitor leaflet, zh: 陪护须知}
        - {en: cleaning schedule, zh: 消毒登记表}
        - {en: audit summary, zh: 质控小结}
        - {en: student welcome pack, zh: 实习生入科手册}
        - {en: equipment list, zh: 设备清点表}
      place:
        - {en: ward office, zh: 护士站}
        - {en: treatment room, zh: 治疗室}
        - {en: staff room, zh: 值班室}
        - {en: relatives' room, zh: 谈话间}
        - {en: linen store, zh: 被服间}
        - {en: training room, zh: 示教室}
      meeting:
        - {en: safety huddle, zh: 安全例会}
        - {en: ward meeting, zh: 科务会}
        - {en: discharge planning meeting, zh: 出院评估会}
        - {en: incident review, zh: 不良事件分析会}
        - {en: teaching session, zh: 业务学习}
        - {en: infection control meeting, zh: 院感例会}
      supply:
        - {en: medium gloves, zh: 中号手套}
        - {en: hand gel, zh: 手消液}
        - {en: foam dressings, zh: 泡沫敷料}
        - {en: wristbands, zh: 腕带}
        - {en: sharps bins, zh: 锐器盒}
        - {en: thermometer covers, zh: 输液贴}
        - {en: aprons, zh: 隔离衣}
        - {en: pillowcases, zh: 一次性床单}
      chore:
        - {en: check the dates on the emergency drugs, zh: 查一遍抢救药品效期}
        - {en: audit ten fluid charts, zh: 抽查十份出入量记录}
        - {en: sign off the student's workbook, zh: 批改实习生手册}
        - {en: restock the dressing cart, zh: 补齐换药车}
        - {en: track down our missing pumps, zh: 把借出去的输液泵要回来}
        - {en: inspect the mattresses, zh: 检查气垫床}
        - {en: update the on-call list, zh: 更新值班电话表}
        - {en: label the unclaimed belongings, zh: 登记患者遗留物品}
        - {en: return the unused medicines to pharmacy, zh: 把停用的药退回药房}
        - {en: test the call bells, zh: 试一遍呼叫铃}
        - {en: count the slings for the hoist, zh: 清点轮椅和平车}
        - {en: collect the patient questionnaires, zh: 回收满意度问卷}
        - {en: run the glucose meter checks, zh: 做血糖仪质控}
        - {en: review the isolation care plans, zh: 核查隔离患者的护理计划}
        - {en: list who needs life support training, zh: 统计心肺复苏补考名单}
        - {en: make up some admission packs, zh: 备几套入院资料}
      problem:
        - {en: we are one short on the late shift, zh: 中班少一个人}
        - {en: the wristband printer cuts off long names, zh: 腕带打印机打不出生僻字}
        - {en: discharge medicines keep arriving after the transport, zh: 出院带药总是送得太晚}
        - {en: the linen delivery was short again, zh: 被服又送少了}
        - {en: another ward has our bladder scanner, zh: 心电图机被别的科借走没还}
        - {en: the computer on wheels will not hold a charge, zh: 移动护理车充不进电}
        - {en: two patients in one bay have nearly the same name, zh: 同一间病房有两位患者名字同音}
        - {en: weights are not being recorded on admission, zh: 入院体重经常漏记}
        - {en: the side room is still waiting for a deep clean, zh: 单间还没做终末消毒}
        - {en: meals arrive in the middle of the drug round, zh: 送餐和发药时间撞在一起}
        - {en: the temporary staff have no logins, zh: 轮转护士还没有系统账号}
        - {en: the sample tube system is down, zh: 标本传输管道停了}
        - {en: spare beds are blocking the corridor, zh: 加床把走廊堵了一半}
        - {en: half of the oxygen cylinders in the rack are empty, zh: 架上的氧气瓶有一半是空的}
      search:
        - {en: delirium screening tool at the bedside, zh: 谵妄床旁评估量表}
        - {en: skin tear classification, zh: 皮肤撕裂伤 分级}
        - {en: order of draw blood tubes, zh: 采血管顺序 口诀}
        - {en: thickened fluids levels chart, zh: 吞咽障碍 饮水试验 分级}
        - {en: best shoes for ten hour shifts, zh: 护士鞋 久站不累}
        - {en: lying and standing blood pressure method, zh: 卧立位血压 测量方法}
        - {en: inhaler spacer technique leaflet, zh: 吸入剂使用 宣教图}
        - {en: picture cards for patients with aphasia, zh: 失语患者 沟通图卡}
        - {en: hand cream for constant washing, zh: 洗手太多 手裂 护手霜}
        - {en: reflective account example nursing, zh: 护理个案 范文 结构}
        - {en: phlebitis score chart, zh: 静脉炎 分级标准}
        - {en: giving feedback to a struggling student, zh: 临床带教 反馈技巧}
        - {en: compression socks which strength, zh: 弹力袜 一级二级 区别}
        - {en: tissue viability course part time, zh: 伤口造口专科护士 报名条件}
      question:
        - ask: {en: "Who has the drug keys?", zh: 毒麻柜钥匙在谁那儿？}
          answer: {en: I gave them to whoever is in charge. Try the treatment room., zh: 交给主班了，去治疗室看看。}
        - ask: {en: "Where do the big blood pressure cuffs live now?", zh: 大号袖带放哪儿了？}
          answer: {en: "Second drawer at the station, behind the ones that nobody needs.", zh: 护士站第二个抽屉，最里面。}
        - ask: {en: "A caller says he's a patient's son and wants results. Can I tell him?", zh: 有人打电话自称家属，问检查结果，能说吗？}
          answer: {en: Not until the patient agrees. Take his number and ask her., zh: 电话里不说。留个号码，让管床医生核实后回。}
        - ask: {en: "Do I report a fall if I caught him?", zh: 病人差点摔倒，被我扶住了，要上报吗？}
          answer: {en: "Yes, as an assisted fall. And is your back all right?", zh: 要，按隐患事件报。你腰没事吧？}
        - ask: {en: "I can't read this dose. Does it look like a 1 or a 7 to you?", zh: 这条医嘱的剂量看着不对，你觉得呢？}
          answer: {en: It looks like a call to the prescriber. Don't guess., zh: 有疑问就先别执行，找开医嘱的医生确认。}
        - ask: {en: "How do I order an air mattress out of hours?", zh: 下班时间怎么借气垫床？}
          answer: {en: Through the switchboard. Get a job number or it never happened., zh: 打总值班，记下是谁接的。}
        - ask: {en: "Found some teeth in a napkin on a lunch tray. Whose?", zh: 餐盘里有副假牙，纸巾包着，谁的？}
          answer: {en: "Check the property lists, and label a pot before they go anywhere.", zh: 先装盒贴标签，再按床号问，千万别扔。}
        - ask: {en: "Can the student do the drug round?", zh: 实习生能自己去发药吗？}
          answer: {en: "With you beside her the whole way, and it is your signature.", zh: 不能，你得全程跟着，签字也是你签。}
        - ask: {en: "How do I get an interpreter?", zh: 新来的奶奶只会说方言，怎么办？}
          answer: {en: The number is taped inside the desk phone's drawer. Please don't use the grandson., zh: 问问护工阿姨有没有同乡，宣教等家属来了再做一遍。}
        - ask: {en: "I wrote in the wrong patient's notes. Can I delete it?", zh: 护理记录写到别的病人名下了，能删吗？}
          answer: {en: "Mark it as entered in error, then write it in the right ones. Never delete.", zh: 走修改流程，留痕更正，再跟护士长说一声。}
        - ask: {en: "Whose are the chocolates at the station?", zh: 护士站那箱橘子是谁的？}
          answer: {en: "Everyone's, from a family. Leave the night staff more than the coffee ones.", zh: 出院家属硬留下的，给夜班留点。}
        - ask: {en: "Is gel enough after the isolation room?", zh: 从腹泻隔离那间出来，用手消就行吧？}
          answer: {en: Not for that one. Soap and water., zh: 不行，得用流动水和洗手液。}
        - ask: {en: "Which scales do we use for someone who can't stand?", zh: 站不起来的病人怎么称体重？}
          answer: {en: The hoist has its own. Zero it with the sling on., zh: 用轮椅秤，记得减掉轮椅的重量。}
        - ask: {en: "I missed my break again. Is there any point in recording it?", zh: 又拖班一小时，登记了有用吗？}
          answer: {en: Yes. It is the only way that the staffing figures ever show it., zh: 登上，不然申请加人的时候没依据。}
      enquiry:
        - subject: {en: Visiting hours, zh: 探视时间}
          ask: {en: "A resident's daughter can only come after work. Would you let her in?", zh: 有位老人的女儿只能下班后来，能进病区吗？}
          answer: {en: "Yes. Ask her to ring the ward first so that the evening staff expect her, and to use the main entrance.", zh: 可以，请她提前给护士站打电话登记，带上身份证，从住院部正门进。}
        - subject: {en: What to send in, zh: 住院带什么}
          ask: {en: "One of our people is coming to you for a planned stay. What should we pack?", zh: 我们有位老人要去您那儿住院，需要带些什么？}
          answer: {en: "Their medicines in the original boxes, glasses, hearing aids and slippers with backs. Please label everything, and keep jewellery at home.", zh: 医保卡、正在吃的药（带原包装）、既往病历和防滑拖鞋。贵重物品别带。}
        - subject: {en: Missing page, zh: 出院小结缺页}
          ask: {en: "The discharge letter that came back with our resident stops at page two. Is there more?", zh: 老人带回来的出院小结只有两页，后面还有吗？}
          answer: {en: "There is, and it is the medicines page. I am sending it by the secure route now. Please ring if it is not with you shortly.", zh: 还有一页，正是用药清单。我马上走转诊平台补传，没收到请来电话。}
        - subject: {en: Dressings, zh: 敷料}
          ask: {en: "How many dressings do you send home with a patient? Ours take a while to order.", zh: 出院时一般带几块敷料？我们这边进货慢。}
          answer: {en: "Enough for three changes, with the product name on the transfer form. Tell us before discharge if you need more.", zh: 一般带三次的量，型号写在交接单上。不够的话请在出院前告诉我们。}
        - subject: {en: A lost hearing aid, zh: 助听器}
          ask: {en: A gentleman has come back to us with one hearing aid. He left with two., zh: 一位大爷回来后助听器少了一只，是不是落在病房了？}
          answer: {en: "There is one in our property safe, in a denture pot. Send me the make and which ear, and I will arrange its return.", zh: 失物柜里确实有一只。请告诉我颜色和左右耳，对得上就请家属来取。}
        - subject: {en: Assessing before transfer, zh: 转入前评估}
          ask: {en: "May I come and assess someone on the ward before we accept them?", zh: 接收之前，我们能先到病房评估一下吗？}
          answer: {en: "Of course. After lunch is best, when the round is over and the therapist is here. Bring your badge.", zh: 可以，下午治疗少，康复师也在。请带好工作证。}
        - subject: {en: Late transfers, zh: 转院时间}
          ask: {en: "The last transfer reached us after ten at night. Can that be avoided?", zh: 上次病人送到我们这儿都晚上十点了，能早点吗？}
          answer: {en: "I am sorry, that was unfair on everyone. Give me your latest arrival time and I will put it on the transport booking.", zh: 实在抱歉，那天等车等太久。您给个最晚接收时间，我们约车时注明。}
        - subject: {en: Food from home, zh: 家属送饭}
          ask: {en: "A family wants to bring in home cooking. Is that allowed?", zh: 家属想炖汤送过去，可以吗？}
          answer: {en: "Usually, and it often helps. They should ask the nurse first each time, in case of a swallowing plan or a test that needs fasting.", zh: 一般可以，但每次先问责任护士，有的病人要限水限盐，有的检查前要空腹。}
        - subject: {en: When to ring, zh: 什么时候打电话}
          ask: {en: "We can never get through in the morning. When should we call for an update?", zh: 早上护士站电话总打不通，什么时候方便？}
          answer: {en: "Late morning, once the medicines are done. One named caller for each patient helps us a great deal.", zh: 十点半以后，那时液体基本都输上了。最好固定一位联系人。}
        - subject: {en: Joining your teaching, zh: 旁听培训}
          ask: {en: "Could two of our staff sit in on your next session on pressure care?", zh: 你们下次讲压疮护理，我们能派两个人来听吗？}
          answer: {en: "They would be welcome. Send me their names. It is practical, so one of them will end up in the bed.", zh: 欢迎，把名单发我。有翻身实操，请穿方便活动的衣服。}
      article:
        - title: {en: Wards try getting patients dressed, zh: 让老年患者早点下床}
          text:
            en: "Six wards that encouraged patients to wear their own clothes by day report that people walked further and went home slightly sooner. Staff said that a patient in a cardigan is asked different questions from one in a gown. The obstacles were ordinary ones: laundry, lost property and a shortage of chairs. Two wards now keep a rail of donated clothes, and say that what they most often run out of is shoes."
            zh: 六个病区试行“白天不卧床”，鼓励病情允许的老人坐起吃饭、到走廊活动，平均住院日略有缩短。最大的阻力来自家属，不少人认为生病就该躺着。护士在地面贴上距离标记，请家属陪着数步数，配合度明显提高。
        - title: {en: "Fewer alarms, quicker answers", zh: 报警少了，响应快了}
          text:
            en: "A medical ward counted more than 300 monitor alarms for each bed in a day, and found that fewer than one in twenty needed any action. After nurses and doctors began to agree limits for each patient on the morning round, and changed electrodes daily, the number fell by half. The alarms that remained were answered sooner. Patients noticed too: complaints about noise at night dropped for the first time in three years."
            zh: 某内科病区统计发现，每张监护床每天报警三百多次，真正需要处理的不到百分之五。改为晨间查房时由医护共同设定个体化阈值、每天更换电极片后，报警次数减少一半，响应时间随之缩短，夜间噪声投诉也少了。
        - title: {en: Why new nurses leave, zh: 年轻护士为什么离职}
          text:
            en: "Nurses who leave in their first two years mention their schedule more often than their pay, a study of exit interviews finds. Late changes and refused requests came top. Wards that published shifts eight weeks ahead, and let staff arrange swaps among themselves, kept noticeably more of their recruits. Having one named colleague to ask also mattered, but only where the two were actually put on the same shifts, which was about half of the time."
            zh: 一项离职访谈研究显示，入职两年内的护士提到排班的次数比提到收入还多，临时改班最受诟病。提前一个月公布班表、允许自行换班的科室，留任率明显更高。一对一带教也有帮助，前提是师徒真的排在同一个班上。
        - title: {en: The gloves are coming off, zh: 戴手套不等于手卫生}
          text:
            en: "Infection teams are asking nurses to wear fewer gloves. Observers at three hospitals found that nearly half were put on for tasks that did not need them, such as taking a pulse or pushing a wheelchair, and that people in gloves cleaned their hands less often. After a campaign, use fell by a quarter with no rise in infections. Referrals of staff for sore hands fell as well, and so did the waste bill."
            zh: 三家医院的院感暗访发现，近一半手套用在了并不需要的操作上，而戴着手套的人更容易漏做手卫生。专项培训后，手套用量下降四分之一，感染率没有上升，护士手部皮炎和医疗废物处置费用都有所减少。
        - title: {en: A different lid for the water jug, zh: 一只带刻度的水杯}
          text:
            en: "A care assistant's idea has spread to forty wards. Each patient's water jug starts the day with a red lid, which is changed to yellow at the first refill and green at the second. Anyone walking past in the afternoon can see who has hardly drunk. Patients on restricted fluids get a white lid. The scheme does not replace fluid charts, its inventor says, but it does get looked at, which the charts sometimes do not."
            zh: 出入量记不准，常常是因为家属只说得出“喝了小半碗”。一名护士把病区常见的碗、杯和水果拍成图卡，标上含水量，再给每床配一只刻度杯。三个月后，记录误差明显减小。这项小改进成本很低，已在四十个病区推广。
        - title: {en: "Do not disturb, unless you must", zh: 发药时请勿打扰}
          text:
            en: "Nurses giving out medicines are interrupted about once every five minutes, most often by other staff, an observational study reports. Brightly coloured vests made little difference after the first month. What helped was naming a second person to take the telephone and the call bells for that hour, and stocking the cart beforehand. A fifth of the interruptions turned out to be the nurse leaving to look for something that should have been there."
            zh: 观察研究发现，护士配药、发药时平均每五分钟被打断一次，多数来自同事。穿提示马甲的效果只维持了一个月。真正有效的是这一小时由专人接电话、应铃，并提前备齐用物，因为有两成中断其实是护士自己回去找东西。

setups:
  nurse-checks-file:
    suits: nurse
    records:
      sheets.tabs:
        spreadsheet: {en: Ward safety checks, zh: 病区每日核查表}
        file: ward-checks
        title: {en: Checks, zh: 核查}
        rows:
          - [{en: Date, zh: 日期}, {en: Drug fridge (°C), zh: 药品冰箱（℃）}, {en: Beds in use, zh: 在院人数}, {en: Checked with, zh: 核对人}, {en: Emergency cart, zh: 抢救车}]

routines:
  nurse-safety-checks:
    description: The drug fridge and the emergency cart are checked on each shift.
    suits: nurse
    every: workday
    during: work
    parameters:
      witness: {person: colleague}
      degrees: {number: [3.2, 6.4], step: 0.1}
      beds: {number: [23, 28]}
      cart:
        en: [Seal intact, Seal intact, Seal intact, Seal intact, Opened overnight and restocked, Suction tubing replaced, Pads near their date and swapped, Oxygen cylinder changed]
        zh: [封条完好, 封条完好, 封条完好, 封条完好, 夜间启用后已补齐, 已更换吸引管, 电极片近效期已更换, 已更换氧气瓶]
    timeline:
      - do: sheets.append
        with:
          id: ward-checks
          values: [["{{start | date}}", $degrees, $beds, "{{witness}}", $cart]]

  nurse-relative-call:
    description: A relative rings the ward, and the nurse rings back and tells the team.
    suits: nurse
    per_week: 0.8
    during: work
    parameters:
      clerk: {person: colleague}
      bed: {number: [1, 23]}
      call: {word: nurse-relative}
    timeline:
      - id: message
        actor: $clerk
        do: chat.post
        with: {to: me, text: $call.message}
      - at: $message + 10m..45m
        during: any
        do: activity.note
        with: {text: {en: "Rang the family of bed {{bed}} from the ward phone", zh: "用护士站电话给{{bed}}床家属回电"}}
      - do: chat.post
        with: {to: $clerk, text: $call.outcome}

  nurse-equipment-fault:
    description: Something on the ward breaks, and is reported until it is mended.
    suits: nurse
    per_week: 0.5
    during: work
    parameters:
      bed: {number: [1, 28]}
      fault: {word: nurse-fault}
    timeline:
      - id: ticket
        do: helpdesk.create_ticket
        with: {title: $fault.title, description: $fault.text, priority: routine, category: {en: Ward repairs, zh: 病区报修}}
      - {id: checked, at: $ticket + 1d..3d, during: work, do: helpdesk.get_ticket, with: {id: $ticket}}
      - at: $checked + 1h..4h
        during: work
        do: helpdesk.close_ticket
        with: {id: $ticket, resolution: $fault.end}

words:
  nurse-relative:
    - en: {message: "Bed {{bed}}'s daughter rang, wants to know if he ate anything.", outcome: "Told her: all of the porridge and a complaint about the tea. She says that's him back to normal."}
      zh: {message: "{{bed}}床女儿来电话，问老爷子吃东西没有。", outcome: 回了，一碗粥全喝了，还嫌淡。她说会挑嘴就是见好了。}
    - en: {message: "Husband of bed {{bed}} on the phone, third time. Can you ring him?", outcome: He can't work the washing machine and didn't like to say. I took the phone to her.}
      zh: {message: "{{bed}}床老伴打第三遍了，你回一个？", outcome: 是找不着家里的燃气卡，我把电话给阿姨了。}
    - en: {message: "Bed {{bed}}'s son wants to speak to a doctor.", outcome: The doctor will ring him after the round. His number is on the front of the notes.}
      zh: {message: "{{bed}}床儿子想找医生谈谈。", outcome: 跟管床医生说了，忙完给他回，号码夹在病历里。}
    - en: {message: "Someone asking after bed {{bed}}, says she's a neighbour.", outcome: Gave no details. The patient will ring her himself. She has his cat.}
      zh: {message: "有人打听{{bed}}床的病情，说是邻居。", outcome: 没透露，让病人自己回电话了。人家帮他喂着猫呢。}
    - en: {message: "Bed {{bed}}'s family ask if they can bring the dog.", outcome: Not on the ward. If she is up to it we'll wheel her to the garden door.}
      zh: {message: "{{bed}}床家属问能不能带小孙子来。", outcome: 孩子太小，劝他们先视频，过两天再说。}
    - en: {message: "Niece of bed {{bed}} says nobody told her about going home.", outcome: "We had an old number. Fixed it, and she is bringing keys and a coat."}
      zh: {message: "{{bed}}床侄女说没人通知她要出院。", outcome: 留的是旧号码，已经改了。结算要带什么也跟她说了。}
    - en: {message: "Bed {{bed}}'s wife thinks that his glasses have gone missing.", outcome: In the pillowcase. They now have a sticker with his name.}
      zh: {message: "{{bed}}床家属说老花镜不见了。", outcome: 在枕套里，已经贴上名字了。}
    - en: {message: "Brother of bed {{bed}} is upset that the scan was put off.", outcome: "Explained that an emergency went first, and apologised. He is calmer. I promised a call when we have a time."}
      zh: {message: "{{bed}}床弟弟对检查推迟很有意见。", outcome: 解释了是急诊插台，气消了些。约到时间我再通知他。}
    - en: {message: "Bed {{bed}}'s son has found more tablets at home. Does it matter?", outcome: It does. He is bringing the whole bag in for the pharmacist.}
      zh: {message: "{{bed}}床儿子说家里又翻出几种药，问要不要紧。", outcome: 要紧，让他连盒全带来，请药师核一遍。}
    - en: {message: "Three of bed {{bed}}'s children have rung separately.", outcome: "With her blessing, the eldest will ring once a day and tell the others."}
      zh: {message: "{{bed}}床三个子女轮着打电话。", outcome: 说好了，以后由大姐一个人问，她在家庭群里转达。}
    - en: {message: "Bed {{bed}}'s daughter says Mum sounded muddled on the phone, not like her.", outcome: She was right to ring. Observations done and the doctor is on the way.}
      zh: {message: "{{bed}}床女儿说老太太电话里说话颠三倒四，平时不这样。", outcome: 幸亏她提醒。生命体征测了，医生马上过来看。}
    - en: {message: "Family of bed {{bed}} want to bring a birthday cake.", outcome: "Yes to cake, no to candles. There is oxygen in that bay."}
      zh: {message: "{{bed}}床过生日，家属想送蛋糕来。", outcome: 蛋糕可以，蜡烛不行，那屋有人吸氧。}
    - en: {message: "Bed {{bed}}'s partner is nervous about doing the injections at home.", outcome: Coming in to practise with me. I have saved an orange.}
      zh: {message: "{{bed}}床爱人说回家不敢给他打胰岛素。", outcome: 让她探视时来找我，先在模型上练。}
    - en: {message: "Grandson of bed {{bed}} is abroad and asks about a video call.", outcome: Set up on the ward tablet. She has asked for a comb.}
      zh: {message: "{{bed}}床孙子在国外，想跟奶奶视频。", outcome: 帮着连上了，奶奶非要先梳个头。}
  nurse-fault:
    - en: {title: "Bed {{bed}} will not lower", text: Stuck at waist height. The patient has been moved to a spare., end: Handset replaced. Tested up and down.}
      zh: {title: "{{bed}}床降不下来", text: 卡在最高位，患者已换到备用床。, end: 维修师傅换了手控器，升降正常。}
    - en: {title: "Call bell at bed {{bed}} rings by itself", text: About every twenty minutes. The patient is tired of being asked what he wants., end: The cord had been crushed in the bed rail. New one fitted.}
      zh: {title: "{{bed}}床呼叫铃自己响", text: 二十分钟一次，病人都被问烦了。, end: 线被床栏夹破了，已换新。}
    - en: {title: Infusion pump dies when unplugged, text: Labelled and taken out of use. It is in the treatment room., end: Back from the workshop with a new battery.}
      zh: {title: 输液泵一拔电源就关机, text: 已挂故障牌停用，放在治疗室。, end: 设备科换了电池，已送回。}
    - en: {title: Shower drains into the corridor, text: We have built a dam of towels. The room is closed., end: Drain cleared and the floor is dry. Reopened.}
      zh: {title: 淋浴间往走廊漫水, text: 暂时用旧床单挡着，已放防滑牌。, end: 地漏疏通了，恢复使用。}
    - en: {title: Wheelchair brake does not hold, text: Left side. It is the only wide chair that we have., end: "Brake adjusted, and they found it a second footrest."}
      zh: {title: 轮椅左侧刹不住, text: 科里就这一辆加宽的，请尽快。, end: 刹车调好了，顺带补了脚踏板。}
    - en: {title: Scanner will not read wristbands, text: The one on the second cart. It reads the biscuit packet perfectly., end: Its settings were reset. Reads wristbands again.}
      zh: {title: 手持终端扫不出腕带, text: 二号机，扫饮料瓶倒是很灵。, end: 信息科重设了参数，已正常。}
    - en: {title: Ward door does not lock, text: "It stops just short of the catch, and we have a patient who wanders. Someone is sitting by it.", end: Closer tightened. Tried it ten times.}
      zh: {title: 病区门禁关不严, text: 有走失风险的患者在院，现由专人看门。, end: 闭门器已调，试了十次都能锁上。}
    - en: {title: "Light flickers over bed {{bed}}", text: "Switched off for now, so we are doing dressings by lamp.", end: New fitting put in.}
      zh: {title: "{{bed}}床床头灯闪", text: 先关了，夜里操作只能打手电。, end: 灯管已更换。}
    - en: {title: Chair scales disagree with themselves, text: Three different weights for one nurse in five minutes., end: "Recalibrated. The highest was right, sadly."}
      zh: {title: 体重秤不准, text: 同一个人五分钟称出三个数。, end: 已校准。很遗憾，最重的那个是对的。}
    - en: {title: "Curtain rail loose at bed {{bed}}", text: One bracket is coming out of the ceiling. We are using a screen., end: "Refixed, and a clean curtain is up."}
      zh: {title: "{{bed}}床隔帘轨道松动", text: 一头快掉下来了，暂用屏风。, end: 已加固，隔帘也换了干净的。}
