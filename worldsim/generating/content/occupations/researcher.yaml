occupations:
  researcher:
    title: {en: research ecologist, zh: 生态学研究员}
    employer: {en: Institute, zh: 生态研究所}
    hours: 09:00-17:00
    salary: 4000
    traits: [desk]
    titles:
      manager: {en: Group leader, zh: 课题组长}
      colleague: {en: [Research fellow, Doctoral student, Lab manager, Statistician, Field technician], zh: [副研究员, 博士生, 实验师, 博士后, 科研助理]}
      client: {en: [Programme officer, Conservation manager, Science adviser], zh: [项目主管, 保护科科长, 技术负责人]}
      supplier: {en: Technical sales specialist, zh: 技术销售}
    words:
      client-trade:
        - {en: Foundation, zh: 基金会}
        - {en: Rivers Trust, zh: 湿地公园}
        - {en: Water, zh: 水务}
        - {en: Farms, zh: 生态农业}
        - {en: Forestry, zh: 林场}
      supplier-trade:
        - {en: Scientific, zh: 科学仪器}
        - {en: Lab Supplies, zh: 实验耗材}
        - {en: Reagents, zh: 生物试剂}
      project:
        - {en: soil carbon study, zh: 土壤碳库课题}
        - {en: urban pond survey, zh: 城市小微湿地调查}
        - {en: pollinator count, zh: 传粉昆虫监测}
        - {en: grant renewal, zh: 基金申请}
        - {en: drought experiment, zh: 干旱控制实验}
        - {en: river sediment study, zh: 河流沉积物研究}
        - {en: seed bank trial, zh: 土壤种子库试验}
        - {en: review paper, zh: 综述写作}
        - {en: sensor network, zh: 野外监测网建设}
        - {en: data archive, zh: 历史数据整编}
        - {en: leaf litter experiment, zh: 凋落物分解实验}
        - {en: wetland restoration trial, zh: 湿地修复示范}
      document:
        - {en: manuscript, zh: 论文初稿}
        - {en: sampling protocol, zh: 采样方案}
        - {en: grant budget, zh: 经费预算}
        - {en: progress report, zh: 进展报告}
        - {en: data management plan, zh: 数据汇交方案}
        - {en: reply to reviewers, zh: 审稿意见回复}
        - {en: conference abstract, zh: 会议摘要}
        - {en: poster, zh: 学术海报}
        - {en: fieldwork risk assessment, zh: 野外安全预案}
        - {en: analysis plan, zh: 分析方案}
        - {en: permit application, zh: 采样许可申请}
        - {en: literature summary, zh: 文献综述}
      place:
        - {en: wet lab, zh: 前处理室}
        - {en: cold room, zh: 样品冷库}
        - {en: seminar room, zh: 学术报告厅}
        - {en: greenhouse, zh: 温室}
        - {en: instrument room, zh: 仪器室}
        - {en: field store, zh: 野外装备间}
      meeting:
        - {en: lab meeting, zh: 组会}
        - {en: journal club, zh: 文献分享会}
        - {en: department seminar, zh: 学术沙龙}
        - {en: statistics clinic, zh: 数据讨论会}
        - {en: safety briefing, zh: 实验室安全会}
        - {en: grant planning meeting, zh: 申报讨论会}
      supply:
        - {en: pipette tips, zh: 枪头}
        - {en: sample bags, zh: 自封袋}
        - {en: nitrile gloves, zh: 丁腈手套}
        - {en: filter papers, zh: 滤膜}
        - {en: ethanol, zh: 无水乙醇}
        - {en: centrifuge tubes, zh: 离心管}
        - {en: freezer labels, zh: 冻存标签}
        - {en: logger batteries, zh: 记录仪电池}
      chore:
        - {en: calibrate the pH meter, zh: 校准pH计}
        - {en: type up the field sheets, zh: 录入野外记录表}
        - {en: redraw the second figure, zh: 重画图二}
        - {en: list what is in the freezer, zh: 清点冰箱里的样品}
        - {en: check the references, zh: 核对参考文献}
        - {en: download the logger data, zh: 导出记录仪的数据}
        - {en: read the student's methods chapter, zh: 看看学生的方法部分}
        - {en: weigh the dried samples, zh: 称烘干的样品}
        - {en: rerun the model without the outlier, zh: 去掉异常值再跑一遍模型}
        - {en: ask the landowner about access, zh: 联系样地的管理方}
        - {en: get three quotes for a balance, zh: 给新天平询三家价}
        - {en: label the waste bottles, zh: 给废液桶贴标签}
        - {en: write the plain-language summary, zh: 写一段科普摘要}
        - {en: collect the authors' approvals, zh: 收齐作者确认}
        - {en: deposit the data and the code, zh: 提交数据和代码}
        - {en: suggest four reviewers, zh: 推荐四位审稿人}
      problem:
        - {en: the blanks are not blank, zh: 空白样的值偏高}
        - {en: cows have eaten the plot markers, zh: 样方标记被牛踩没了}
        - {en: the freezer alarm went off overnight, zh: 超低温冰箱夜里报警了}
        - {en: two samples have the same label, zh: 两个样品编号重了}
        - {en: the model will not converge, zh: 模型不收敛}
        - {en: one logger thinks that it is 1970, zh: 有台记录仪的时间回到了1970年}
        - {en: the analyser is booked for three weeks, zh: 元素分析仪排到三周以后了}
        - {en: a coauthor has gone silent, zh: 有位合作者一直不回邮件}
        - {en: the effect vanishes without one site, zh: 去掉一个样点结果就不显著了}
        - {en: the permit has still not come, zh: 采样许可还没批下来}
        - {en: the old script no longer runs, zh: 以前的脚本跑不通了}
        - {en: the manuscript is 900 words too long, zh: 稿子超了九百词}
        - {en: the greenhouse has aphids, zh: 温室里长蚜虫了}
        - {en: the new batch of reagent reads low, zh: 新批次试剂测出来偏低}
      search:
        - {en: mixed model singular fit what to do, zh: 混合效应模型 奇异拟合}
        - {en: colour-blind safe palette for six groups, zh: 论文配色 色盲友好}
        - {en: power analysis nested design, zh: 嵌套设计 样本量估算}
        - {en: soil bulk density with stones, zh: 土壤容重 砾石 校正}
        - {en: too many zeros count data, zh: 计数数据 零膨胀}
        - {en: mayfly larvae identification key, zh: 蜉蝣稚虫 检索表}
        - {en: journal time to first decision ecology, zh: 生态学期刊 审稿周期}
        - {en: polite way to disagree with a reviewer, zh: 回复审稿人 不同意 措辞}
        - {en: shared legend for several plots, zh: 多图 共用图例}
        - {en: convert field coordinates to decimal degrees, zh: 经纬度 度分秒 转换}
        - {en: daily rainfall data download, zh: 逐日降水数据 下载}
        - {en: how long can water samples be frozen, zh: 水样 冷冻 保存期限}
        - {en: patching waders, zh: 下水裤 漏水 修补}
        - {en: poster printing on fabric, zh: 学术海报 尺寸 模板}
      question:
        - ask: {en: "Can I drop this outlier?", zh: 这个异常值能删吗？}
          answer: {en: Only for a reason that you'd accept if it went the other way. Report both., zh: 得有理由，不能因为它不好看。两种结果都报。}
        - ask: {en: "p is 0.06. What do I write?", zh: p值0.06，怎么写？}
          answer: {en: The estimate and its interval. Nothing is trending anywhere., zh: 如实报效应量和置信区间，别写“接近显著”。}
        - ask: {en: "Five cores from one plot is n = 5, right?", zh: 一个样方取五钻，算五个重复吧？}
          answer: {en: "It's n = 1, measured rather well.", zh: 算一个，那是假重复。}
        - ask: {en: "Whose are the unlabelled tubes in the fridge?", zh: 冰箱里没写名字的管子是谁的？}
          answer: {en: Put a dated note on them. Nobody owns anything until it's about to be binned., zh: 贴张限期认领的条，不说要扔没人认。}
        - ask: {en: "Blank or zero if we didn't measure it?", zh: 没测的数据填0还是空着？}
          answer: {en: NA. Zero means that we looked and there was none., zh: 填NA，0是测了但没有。}
        - ask: {en: "Can I go to the river site alone?", zh: 河边那个点我能自己去吗？}
          answer: {en: "No. Two people near water, and sign out.", zh: 不行，涉水必须两个人，出发前报备。}
        - ask: {en: "Should the technician be an author?", zh: 实验师要不要署名？}
          answer: {en: "She designed half of the method, so yes. Ask now, not at submission.", zh: 方法有一半是她摸索的，该署，现在就去问。}
        - ask: {en: "How long do samples stay in the oven?", zh: 样品要烘多久？}
          answer: {en: Until the weight stops changing. Usually two days., zh: 烘到恒重，一般两天。}
        - ask: {en: "Major revisions. Is that bad?", zh: 返回来是大修，是不是没戏了？}
          answer: {en: "It's good! Read it, sulk for a day, then make a table.", zh: 大修是好消息。缓一天，再列表逐条回。}
        - ask: {en: "May I fix a typo in the raw data?", zh: 原始数据有个笔误，能直接改吗？}
          answer: {en: Fix it in the script. The raw file never changes., zh: 在脚本里改，原始文件永远不动。}
        - ask: {en: "A journal I've never heard of loves my work. Reply?", zh: 有个没听过的期刊约稿，要回吗？}
          answer: {en: They love mine too. They called me Esteemed Dr Abstract., zh: 别理，他们也天天约我，连名字都拼错。}
        - ask: {en: "Pen or pencil for field labels?", zh: 标本瓶的标签用什么笔写？}
          answer: {en: Pencil. Ethanol has erased a whole season before now., zh: 铅笔，酒精一泡记号笔全没。}
        - ask: {en: "Can I cite it if I've only read the abstract?", zh: 只看过摘要的文章能引吗？}
          answer: {en: Read it. Half of the time it says something else., zh: 还是读一下，正文经常不是那个意思。}
        - ask: {en: "How many slides for twelve minutes?", zh: 十二分钟的报告做几页？}
          answer: {en: "Ten, and get to a result by the fourth.", zh: 十页左右，第四页之前要见到结果。}
      enquiry:
        - subject: {en: Early results, zh: 阶段结果}
          ask: {en: "Our board meets soon. Can you tell us yet whether it is working?", zh: 我们马上要汇报，能不能先说修复见效了？}
          answer: {en: "I can show what we have measured, marked as provisional. One season cannot separate the treatment from the weather.", zh: 可以提供现有数据，注明是初步结果。只有一季，还分不清是措施还是天气的作用。}
        - subject: {en: One number, zh: 要一个数}
          ask: {en: "Could you give us a single figure for the carbon stored?", zh: 固碳量能不能给个确切的数？}
          answer: {en: "I can give a best estimate with a range. Please keep the two together, since the range is wide.", zh: 可以给估计值和范围，引用时请两个一起写，不确定性比较大。}
        - subject: {en: The untreated plots, zh: 对照样地}
          ask: {en: "Must we leave some plots untreated? They look neglected.", zh: 那几块对照地太难看了，能一起整治吗？}
          answer: {en: I am afraid so. Without them we cannot say what would have happened anyway. I can provide a sign., zh: 请一定保留，没有对照就说明不了效果。我们可以立块说明牌。}
        - subject: {en: The raw data, zh: 原始数据}
          ask: {en: "May we have the data behind your report?", zh: 报告的原始数据能给我们一份吗？}
          answer: {en: "Of course, with a sheet explaining the columns. I will blur the locations of the rare species.", zh: 可以，附字段说明。珍稀物种的坐标会做模糊处理。}
        - subject: {en: "What is this?", zh: 这是什么}
          ask: {en: "One of our staff found a clear jelly on the grass by the pond. Should we worry?", zh: 巡护员在水边发现一串粉红色的卵，要紧吗？}
          answer: {en: "Probably not. Send a photo with a coin for scale, and leave it where it is.", zh: 很可能是福寿螺卵。请拍张照片并记下位置，别直接用手碰。}
        - subject: {en: Volunteers, zh: 志愿者}
          ask: {en: "Could our volunteers collect some of the samples?", zh: 我们的志愿者能帮着采样吗？}
          answer: {en: "Yes, after a morning's training. We would repeat one in ten ourselves, as we do with each other's.", zh: 可以，先培训半天。我们会抽一成复测，自己人采的也一样。}
        - subject: {en: A stronger word, zh: 结论措辞}
          ask: {en: "Could the summary say proves instead of suggests?", zh: 结论里的“可能”能不能去掉？}
          answer: {en: "Not on this evidence. I can make it plainer, though, and say exactly how large the difference was.", zh: 现有证据还不够。我可以把差异有多大写得更直白些。}
        - subject: {en: "Why so long?", zh: 怎么这么久}
          ask: {en: "The sampling took two days. Why do the results take two months?", zh: 采样只用了两天，结果为什么要两个月？}
          answer: {en: "Each sample is dried, sieved, ground and run twice, and there are 240. I can send them in batches.", zh: 两百多个样品都要风干、研磨、过筛再上机。我可以分批给您。}
        - subject: {en: Mowing, zh: 割草}
          ask: {en: "We need to mow near your equipment. What should we avoid?", zh: 我们要在你们仪器附近割草，注意什么？}
          answer: {en: Anything within two paces of an orange stake. The cables are shallower than they ought to be., zh: 橙色桩周围两米别动，线埋得浅。}
        - subject: {en: A public talk, zh: 科普讲座}
          ask: {en: "Would you give a talk to our members? They are not scientists.", zh: 能来给中小学生做一次科普吗？}
          answer: {en: With pleasure. I will bring a tray of live pond creatures and only one graph., zh: 很乐意。我带些活的水生昆虫去，图表只放一张。}
      article:
        - title: {en: "Same data, different answers", zh: 同一份数据，不同的结论}
          text:
            en: "When 120 ecologists were given the same data on nesting birds and the same question, their answers ranged from a strong effect to none. Nobody had made an obvious mistake. The differences came from reasonable choices about which records to exclude and what to adjust for. The organisers say that a single analysis should be read as one opinion, and urge authors to show how their result holds up under the other choices they might have made."
            zh: 一百二十位生态学者拿到同一份鸟类繁殖数据，回答同一个问题，结论从效应显著到毫无关系都有。没有人犯明显错误，差别来自剔除哪些记录、控制哪些变量。组织者建议，论文应当交代换一种合理做法后结果是否依然成立。
        - title: {en: "Data available on request, mostly not", zh: "“数据可向作者索取”之后"}
          text:
            en: "Only a third of authors who promised data on request supplied them when asked, a study of 600 papers has found. Few refused outright. More often the address no longer worked, the student had left or the files were on a lost drive. The chance of success fell steadily with the paper's age. Data in a public archive fared far better, though a quarter of those sets could not be understood, for want of a list of columns."
            zh: 研究者向六百篇论文的作者索要数据，只有三分之一如约提供。明确拒绝的很少，多数是邮箱失效、学生毕业或硬盘找不到了。存入公共数据库的情况好得多，但仍有四分之一因为缺少字段说明而无法使用。
        - title: {en: A funder draws lots, zh: 抽签决定资助}
          text:
            en: "A research charity now chooses among its good applications by lottery, after finding that its panels could reliably identify the weakest third but not rank the rest. Applicants have taken it better than expected, and say that bad luck is easier to bear than a paragraph of invented reasons. The form has been cut to four pages. Applications from younger researchers have risen, and panel meetings, the charity reports, now finish before lunch."
            zh: 一家基金会发现，评审专家能稳定地筛出较差的三分之一，却难以给其余申请排序，于是改为在合格者中抽签，申请书也缩到四页。申请人的反应好于预期，青年学者的申请明显增多。有人说，输给运气比输给“创新性不足”好受。
        - title: {en: The freezer at minus seventy, zh: 冰箱调高十度}
          text:
            en: "Laboratories that turned their coldest freezers up by ten degrees cut the energy that they use by more than a quarter, with no damage found in samples after five years. Clearing them out saved even more. One institute discovered that two fifths of its boxes belonged to people who had left, and switched off eleven machines. Its manager recommends an inventory, a rule for leavers, and a firm attitude to anything labelled misc."
            zh: 一些实验室把超低温冰箱从零下八十度调到零下七十度，耗电减少四分之一以上，五年来未发现样品受损。清理旧样品省得更多：某研究所发现四成冻存盒的主人早已离所，清理后停用了十一台冰箱。管理员建议把样品交接列入离所手续。
        - title: {en: Forty years of counting moths, zh: 数了四十年的蛾子}
          text:
            en: "One of the longest insect records in existence was kept by a technician who emptied the same trap every morning, through three attempts to close the project. Any five years of it, analysts have shown, could suggest a rise, a fall or no change. Only the whole reveals a steady decline. The finding has renewed calls to fund monitoring for longer than the usual three years, and to name the people who do it."
            zh: 一份罕见的长期昆虫记录，出自一位每天清晨查看同一盏诱虫灯的观测员，其间项目三次险些停掉。分析显示，任取其中五年，得出上升、下降或不变的结论都有可能，只有完整序列才看得出持续减少。学者呼吁给野外台站稳定的支持。
        - title: {en: Editors run short of reviewers, zh: 审稿人越来越难找}
          text:
            en: "Journal editors now send an average of nine invitations to secure two reviews, twice as many as a decade ago. A tenth of researchers do half of the work. Small payments speeded replies a little in one trial, but the largest gain came from inviting people early in their careers, who accepted more often and wrote more useful reports. Editors add that a quick refusal with another name is far more welcome than silence."
            zh: 期刊编辑如今平均要发九封邀请才能找到两位审稿人，是十年前的两倍，一成学者承担了一半的审稿量。试验表明，审稿费的作用有限，邀请青年学者效果最好，他们答应得多，意见也更具体。编辑们说，尽快回绝并推荐人选，也是帮忙。

setups:
  researcher-samples-file:
    suits: researcher
    records:
      sheets.tabs:
        spreadsheet: {en: Sample runs, zh: 样品测试记录}
        file: sample-runs
        title: {en: Runs, zh: 测试}
        rows:
          - [{en: Date, zh: 日期}, {en: Batch, zh: 批次}, {en: Samples, zh: 样品数}, {en: Measured, zh: 指标}, {en: Recovery (%), zh: 回收率（%）}, {en: Remarks, zh: 备注}]

routines:
  researcher-sample-run:
    description: A batch of samples is run and recorded.
    suits: researcher
    per_week: 2
    during: work
    parameters:
      batch: {code: "?-###"}
      samples: {number: [12, 48], step: 6}
      recovery: {number: [95.5, 103.5], step: 0.1}
      odd: {number: [2, 12]}
      measured: {en: [Nitrate, Phosphate, Total carbon, Total nitrogen, Ammonium], zh: [硝态氮, 速效磷, 有机碳, 全氮, 铵态氮]}
      remark: {en: [Blanks clean, Duplicates agree, "Number {{odd}} over range, diluted", "Spilled number {{odd}}, used the spare", "Baseline drifted, recalibrated", Fresh standards, "Number {{odd}} is odd twice, so kept"], zh: [空白正常, 平行样一致, "{{odd}}号超量程，稀释后重测", "{{odd}}号洒了，用备份样", 基线漂移，已重新校准, 新配标液, "{{odd}}号复测仍偏高，保留"]}
    timeline:
      - do: sheets.append
        with:
          id: sample-runs
          values: [["{{start | date}}", $batch, $samples, $measured, $recovery, $remark]]

  researcher-reading:
    description: A paper is saved to the library, and read some days later.
    suits: researcher
    per_week: 1
    during: work
    parameters:
      year: {number: [2012, 2024]}
      first: {word: researcher-author}
      second: {word: researcher-author}
      journal: {en: [Journal of Field and Soil, Freshwater Notes, Annals of Applied Habitat Science, Ecological Measurement], zh: [野外生态研究, 淡水与湿地通报, 应用生境学报, 生态观测方法]}
      paper: {word: researcher-paper}
    timeline:
      - id: saved
        do: references.add_item
        with: {title: $paper.title, authors: [$first, $second], year: $year, venue: $journal, tags: [{en: to read, zh: 待读}]}
      - {id: read, at: $saved + 2h..5d, during: work, do: references.add_note, with: {item: $saved, text: $paper.note}}
      - {do: references.update_item, with: {id: $saved, tags: [$paper.tag]}}

  researcher-analysis:
    description: An analysis is written into the notebook, and talked over with a colleague.
    suits: researcher
    per_week: 0.6
    during: work
    parameters:
      colleague: {person: colleague}
      entry: {word: researcher-entry}
    timeline:
      - {id: puzzle, do: vault.append_to_daily_note, with: {text: $entry.puzzle}}
      - id: asked
        at: $puzzle + 10m..50m
        during: work
        do: chat.post
        with: {to: $colleague, text: {en: "((Does this ring a bell?|A puzzle for you.|Tell me what I'm missing.)) {{entry.puzzle}}", zh: "((请教一下，|帮我想想，|遇到个怪事，)){{entry.puzzle}}"}}
      - {id: hint, at: $asked + 10m..3h, during: work, actor: $colleague, do: chat.post, with: {to: me, text: $entry.hint}}
      - {at: $hint + 1h..1d, during: work, do: vault.append_to_daily_note, with: {text: $entry.outcome}}

words:
  researcher-author:
    - {en: Ines Varga, zh: 闻启舟}
    - {en: Tomas Okonjo, zh: 柳含章}
    - {en: Mira Haldane, zh: 邵景和}
    - {en: Anselm Roy, zh: 屈南星}
    - {en: Noor Lindqvist, zh: 祁望舒}
    - {en: Petra Adeyemi, zh: 尚知微}
    - {en: Kenji Moreau, zh: 岑松岩}
    - {en: Lucia Brandvold, zh: 俞清禾}
    - {en: Owen Takacs, zh: 甘雨桐}
  researcher-paper:
    - en: {title: Sampling depth changes estimates of soil carbon, note: Stopping at 30 cm misses a third. We stop at 30 cm., tag: soil}
      zh: {title: 采样深度对土壤碳储量估算的影响, note: 只采到30厘米会漏掉三分之一，我们正是30厘米。, tag: 土壤}
    - en: {title: Garden ponds as stepping stones for dragonflies, note: Nice design. Distance matters more than size. Cite in the introduction., tag: ponds}
      zh: {title: 城市小水体对蜻蜓扩散的踏脚石作用, note: 设计巧妙，距离比面积重要，引言可以引。, tag: 湿地}
    - en: {title: Observer experience and bias in bee counts, note: Beginners miss the small dark species. Record who counted., tag: methods}
      zh: {title: 调查者经验对蜂类计数的影响, note: 新手容易漏掉小型种，记录表要加调查人一栏。, tag: 方法}
    - en: {title: Rain shelters also warm the plots beneath them, note: Almost two degrees. We need a control with a roof and gutters that leak., tag: drought}
      zh: {title: 遮雨棚的附带增温效应, note: 增温近两度，得加一组搭棚不截雨的对照。, tag: 干旱}
    - en: {title: Tea bags as a standard litter for decay studies, note: Cheap and comparable. They lost a fifth to badgers., tag: methods}
      zh: {title: 以茶包作为标准凋落物的分解试验, note: 便宜又可比，但有两成被野猪拱了。, tag: 方法}
    - en: {title: Seed survival under forty years of pasture, note: "Only three sites, but the species list in the appendix is gold.", tag: seeds}
      zh: {title: 弃耕四十年后的土壤种子库, note: 只有三个样点，但附录的物种名录很有用。, tag: 种子库}
    - en: {title: A global synthesis of wetland recovery, note: Global means two continents. Plants return long before the soil does., tag: restoration}
      zh: {title: 湿地恢复成效的整合分析, note: 样点分布很偏。植被恢复远快于土壤。, tag: 修复}
    - en: {title: Storms carry most of a stream's yearly phosphorus, note: Monthly sampling would miss nearly all of it. Argument for the automatic sampler., tag: rivers}
      zh: {title: 暴雨径流对溪流磷输出的贡献, note: 按月采样基本抓不到，可作为买自动采样器的依据。, tag: 河流}
    - en: {title: Drift in low-cost moisture sensors, note: Our model is their worst. Recalibrate twice a year., tag: methods}
      zh: {title: 低成本土壤水分传感器的漂移, note: 最差的那款就是我们用的，要半年校一次。, tag: 方法}
    - en: {title: Street lighting and night pollination, note: The title claims more than figure 3 shows., tag: pollinators}
      zh: {title: 路灯对夜间传粉的影响, note: 标题说得太满，图三撑不住。, tag: 传粉}
    - en: {title: No effect of biochar in a six-year field trial, note: "Careful, well powered and hardly cited. Good for journal club.", tag: soil}
      zh: {title: 生物炭连续施用六年未见增产, note: 做得扎实却没人引，适合组会上讲。, tag: 土壤}
    - en: {title: Earthworms along an urban gradient, note: "Nearly the study that I meant to do. They did not measure compaction, so there is room.", tag: soil}
      zh: {title: 城乡梯度上的蚯蚓群落, note: 和我想做的几乎一样，好在没测紧实度。, tag: 土壤}
    - en: {title: Mowing less often in city parks, note: Twice a year is best for flowers. Complaints fell once they mowed a neat edge., tag: pollinators}
      zh: {title: 修剪频率与公园草地的开花植物, note: 一年两次最好，边缘修整齐后投诉就少了。, tag: 传粉}
    - en: {title: Detecting newts from traces in water, note: "Good for presence, useless for numbers. Copy their field blanks.", tag: ponds}
      zh: {title: 利用环境DNA监测两栖动物, note: 判断有无可以，估数量不行。野外空白的做法可借鉴。, tag: 湿地}
    - en: {title: Root growth after repeated dry spells, note: "Pots, not plots. Interesting, but I would not lean on it.", tag: drought}
      zh: {title: 反复干旱后的根系生长, note: 是盆栽实验，参考一下就好。, tag: 干旱}
    - en: {title: Fallen wood and invertebrates in straightened streams, note: "Before, after and a control reach. This is how to do it.", tag: rivers}
      zh: {title: 倒木对渠化河道底栖动物的影响, note: 有前后对比也有对照河段，值得照着做。, tag: 河流}
    - en: {title: Planted and self-sown woodland after twenty years, note: "Little difference near old hedges. The code runs, remarkably.", tag: restoration}
      zh: {title: 人工造林与自然恢复的二十年对比, note: 靠近种源处差别不大。附的代码居然能跑通。, tag: 修复}
    - en: {title: Air drying alters measured soil nitrogen, note: Explains our odd early batches. Extract fresh from now on., tag: methods}
      zh: {title: 风干处理对土壤无机氮测定的影响, note: 早期那几批异常有解释了，以后用鲜样浸提。, tag: 方法}
  researcher-entry:
    - en: {puzzle: One site is exactly ten times higher than the rest., hint: "Exactly ten is never nature. Dilution?", outcome: The high site was a missing dilution factor. Corrected in the script.}
      zh: {puzzle: 有个样点正好比别的高十倍。, hint: 整十倍肯定不是自然现象，查查稀释倍数。, outcome: 偏高的样点是漏了稀释倍数，已在脚本里更正。}
    - en: {puzzle: Soil temperature spikes at the same minute each afternoon., hint: "Is the probe still in the soil?", outcome: "Something had dug up the probe, and the sun reached it. Flagged nine days."}
      zh: {puzzle: 土温每天下午同一时刻猛升。, hint: 探头还在土里吗？, outcome: 探头被刨出来晒着了，九天的数据已标记。}
    - en: {puzzle: I joined two tables and gained 48 rows., hint: "Duplicate plot names, I bet.", outcome: Two sites both have a plot A1. Joining on site and plot now.}
      zh: {puzzle: 两张表一合并，多出48行。, hint: 多半是样方编号重复。, outcome: 两个样地都有A1，改为按样地加样方合并。}
    - en: {puzzle: We seem to find more species every year., hint: "More species, or better at finding them?", outcome: The rise in species goes once I allow for time spent searching. Pity.}
      zh: {puzzle: 物种数一年比一年多。, hint: 是真多了，还是你们认得多了？, outcome: 控制调查时长后趋势就没了，可惜。}
    - en: {puzzle: Some dry weights are heavier than the wet ones., hint: "Did someone weigh the tin?", outcome: "The tins were included on one sheet. Subtracted, and all is sane."}
      zh: {puzzle: 有几个样品干重比鲜重还大。, hint: 是不是没扣铝盒？, outcome: 有一页没去皮，扣掉后正常。}
    - en: {puzzle: The residuals fan out like a trumpet., hint: They're counts. Stop pretending that they're normal., outcome: "A negative binomial fits well. Same conclusion, wider interval."}
      zh: {puzzle: 残差图是个喇叭口。, hint: 计数数据就别硬套正态了。, outcome: 换负二项分布后拟合良好，结论不变。}
    - en: {puzzle: Three of my plots are in the sea., hint: "Latitude and longitude swapped?", outcome: Coordinates were swapped on one field sheet. All plots are ashore.}
      zh: {puzzle: 有三个样方画到海里去了。, hint: 度分秒当成小数了吧？, outcome: 是坐标格式混了，样方已全部上岸。}
    - en: {puzzle: Values creep up through every run., hint: Plot the standards against run order., outcome: The instrument drifts as it warms. Samples go in random order from now on.}
      zh: {puzzle: 每批数据都是越往后越高。, hint: 把标样按进样顺序画出来看看。, outcome: 是仪器漂移，以后随机排进样顺序。}
    - en: {puzzle: The effect is still there after everything I've thrown at it., hint: "Shuffle the labels. If it goes, start believing it.", outcome: "A thousand shuffles, and only four came close. I think that it is real."}
      zh: {puzzle: 换了几种算法，这个效应都还在。, hint: 做个置换检验，过了就可以信。, outcome: 置换一千次只有四次接近，看来是真的。}
    - en: {puzzle: The same script gives a different answer each time., hint: Set the seed. And run it longer., outcome: Seed set and ten times the draws. Stable to two places.}
      zh: {puzzle: 同一个脚本每次结果都不一样。, hint: 设随机种子，迭代次数也加上去。, outcome: 固定种子、加大迭代后结果稳定。}
    - en: {puzzle: Half of my sample codes have turned into dates., hint: Somebody opened it in a spreadsheet., outcome: "Restored the codes from the raw file, which is now read-only."}
      zh: {puzzle: 一半样品编号变成日期了。, hint: 有人用表格软件打开又保存了。, outcome: 从原始文件恢复了编号，已设为只读。}
