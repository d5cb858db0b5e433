occupations:
  journalist:
    title: {en: reporter, zh: 记者}
    employer: {en: Gazette, zh: 晚报}
    hours: 10:00-18:30
    days: [sunday, monday, tuesday, wednesday, thursday]
    salary: 3400
    traits: [desk]
    titles:
      manager: {en: News editor, zh: 采访部主任}
      colleague: {en: [Reporter, Copy editor, Photographer, Features writer, Data reporter, Web editor], zh: [记者, 版面编辑, 摄影记者, 深度报道记者, 校对, 新媒体编辑]}
      client: {en: [Press officer, Head of communications, Spokesperson], zh: [宣传干事, 品牌部经理, 新闻联络员]}
      supplier: {en: Account manager, zh: 客户经理}
    words:
      client-trade:
        - {en: Transport, zh: 公交集团}
        - {en: Water, zh: 水务}
        - {en: Theatre, zh: 剧院}
        - {en: Housing Association, zh: 物业}
        - {en: College, zh: 职业学院}
      supplier-trade:
        - {en: Camera Supplies, zh: 影像器材}
        - {en: Printers, zh: 印务}
        - {en: Office Supplies, zh: 办公用品}
      project:
        - {en: rents investigation, zh: 租房乱象调查}
        - {en: night workers series, zh: 城市夜班人系列}
        - {en: river pollution story, zh: 河道排污追踪}
        - {en: morning newsletter, zh: 早间新闻栏目}
        - {en: bus cuts investigation, zh: 公交停线调查}
        - {en: local history podcast, zh: 老城故事播客}
        - {en: schools guide, zh: 入学指南专刊}
        - {en: empty shops survey, zh: 老街商铺调查}
        - {en: anniversary edition, zh: 创刊纪念特刊}
        - {en: care homes series, zh: 社区养老系列}
        - {en: photo archive project, zh: 老照片数字化}
        - {en: readers' panel, zh: 读者观察团}
      document:
        - {en: first draft, zh: 初稿}
        - {en: interview transcript, zh: 采访实录}
        - {en: story list, zh: 选题单}
        - {en: fact-check sheet, zh: 事实核查表}
        - {en: records request, zh: 信息公开申请}
        - {en: page plan, zh: 版样}
        - {en: photo brief, zh: 配图需求}
        - {en: style guide, zh: 编校手册}
        - {en: timeline, zh: 事件时间线}
        - {en: right-of-reply letter, zh: 采访函}
        - {en: readership report, zh: 传播数据周报}
        - {en: feature pitch, zh: 报道策划案}
      place:
        - {en: newsroom, zh: 采编大厅}
        - {en: podcast booth, zh: 录音间}
        - {en: archive room, zh: 资料室}
        - {en: picture desk, zh: 摄影部}
        - {en: interview room, zh: 读者接待室}
        - {en: editor's office, zh: 总编室}
      meeting:
        - {en: news conference, zh: 编前会}
        - {en: features meeting, zh: 选题会}
        - {en: legal read-through, zh: 审稿会}
        - {en: audience review, zh: 评报会}
        - {en: forward planning meeting, zh: 报道策划会}
        - {en: headline workshop, zh: 业务交流会}
      supply:
        - {en: notebooks, zh: 采访本}
        - {en: memory cards, zh: 存储卡}
        - {en: recorder batteries, zh: 录音笔电池}
        - {en: pens, zh: 签字笔}
        - {en: proof paper, zh: 大样纸}
        - {en: clip microphones, zh: 领夹麦}
        - {en: power banks, zh: 充电宝}
        - {en: lanyards, zh: 证件挂绳}
      chore:
        - {en: check the names in the captions, zh: 核对图片说明里的人名}
        - {en: go through the court lists, zh: 翻一遍开庭公告}
        - {en: read the council agenda, zh: 看看政府网站的新公示}
        - {en: ring round the emergency services, zh: 给消防和急救打一圈电话}
        - {en: cut the feature by 300 words, zh: 把特稿删掉五百字}
        - {en: find a second source, zh: 再找一个信源}
        - {en: transcribe the long interview, zh: 整理那段长采访的录音}
        - {en: chase the overdue records request, zh: 催一下信息公开的答复}
        - {en: pick the readers' letters, zh: 筛选热线线索}
        - {en: write three other headlines, zh: 再拟三个标题}
        - {en: clear the rights to the old photos, zh: 落实老照片的授权}
        - {en: update the events listings, zh: 更新活动预告}
        - {en: get some quotes in the street, zh: 上街做几个随机采访}
        - {en: draft the correction, zh: 起草更正说明}
        - {en: check the chart against the data, zh: 核对图表数据}
        - {en: dig out our earlier coverage, zh: 找出以前的相关报道}
      problem:
        - {en: our main source no longer wants to be named, zh: 主要采访对象不肯实名了}
        - {en: the press office has not answered for a week, zh: 采访函发了一周还没回音}
        - {en: the figures came as a photograph of a spreadsheet, zh: 对方给的数据是一张表格照片}
        - {en: we have no picture for the lead, zh: 头条还没有配图}
        - {en: the recording is mostly coffee machine, zh: 录音里全是咖啡机的声音}
        - {en: two witnesses give different times, zh: 两位目击者说的时间对不上}
        - {en: the publishing system eats the last paragraph, zh: 采编系统总吞掉最后一段}
        - {en: an advert has taken half of the page, zh: 版面被广告占了一半}
        - {en: another paper is on to the same story, zh: 别家也在跟同一个选题}
        - {en: the lawyer wants the best line out, zh: 法务要求删掉最精彩的那句}
        - {en: a surname is spelled two ways in one piece, zh: 同一个人名在稿子里有两种写法}
        - {en: the photographer is booked in two places, zh: 摄影记者两个活动撞车了}
        - {en: the hearing has been put off again, zh: 庭审又延期了}
        - {en: a site has copied our story without credit, zh: 稿子被自媒体洗了}
      search:
        - {en: reverse image search earliest copy, zh: 以图搜图 最早出处}
        - {en: company directors lookup, zh: 企业 股东 实际控制人 查询}
        - {en: percent or percentage points, zh: 百分比 百分点 区别}
        - {en: archived version of deleted page, zh: 网页删除 历史快照}
        - {en: records request appeal wording, zh: 信息公开 答复期限}
        - {en: reporting restrictions under 18, zh: 未成年人 报道 化名 规范}
        - {en: remove background noise from interview, zh: 采访录音 降噪}
        - {en: census population by district, zh: 各区 常住人口 统计公报}
        - {en: how to read a council budget, zh: 部门预算 怎么看}
        - {en: interviewing bereaved families guidance, zh: 采访遇难者家属 伦理}
        - {en: simple map from a spreadsheet, zh: 表格 生成 数据地图}
        - {en: margin of error sample of 400, zh: 样本量400 误差}
        - {en: another word for controversial, zh: 截止 截至 区别}
        - {en: river water quality readings, zh: 河流 断面水质 月报}
      question:
        - ask: {en: "Can I use a quote from a private group?", zh: 业主群里的发言能直接引用吗？}
          answer: {en: Use it as a lead. Message the person and get your own., zh: 当线索用，联系本人再采一遍。}
        - ask: {en: "He said off the record afterwards. Does that count?", zh: 他说完才讲“这段别写”，怎么办？}
          answer: {en: "Not strictly. But is he a politician, or a man who has never met a reporter?", zh: 看是什么人。普通市民就尊重他，涉及公共利益再商量。}
        - ask: {en: "How long do I give them to respond?", zh: 给对方留多久回应？}
          answer: {en: A working day for something simple. Put the deadline in writing., zh: 一般一个工作日，把截稿时间写清楚。}
        - ask: {en: "Can I tidy the grammar in a quote?", zh: 引语能帮他顺一顺吗？}
          answer: {en: "Lose the ums. Anything more, and take off the quotation marks.", zh: 去掉口头语可以，再多改就别加引号。}
        - ask: {en: They want to see it before it runs., zh: 采访对象要求发前看稿。}
          answer: {en: Read them their quotes and check the facts. They don't get the piece., zh: 可以核对引语和事实，不给全文。}
        - ask: {en: "Is up 200 per cent double or triple?", zh: 增长两倍是原来的几倍？}
          answer: {en: Triple. Just give both numbers., zh: 三倍。直接写两个数最稳妥。}
        - ask: {en: "Is my intro too long?", zh: 我这导语是不是太长了？}
          answer: {en: "I had to breathe in the middle, so yes.", zh: 我念到一半得换气，你说呢。}
        - ask: {en: "A restaurant has sent us a hamper. Keep it?", zh: 活动方塞了个车马费信封，怎么办？}
          answer: {en: "Declare it, and it goes to the food bank.", zh: 退回去，退不掉就交给部门登记。}
        - ask: {en: "Can we use a reader's photo?", zh: 网友发的照片能用吗？}
          answer: {en: "Once they confirm that they took it, and when.", zh: 先确认是不是本人拍的、什么时候拍的，再要授权。}
        - ask: {en: "Do I just fix the mistake online?", zh: 网稿有个错，悄悄改了行吗？}
          answer: {en: Fix it and add a note that says what changed., zh: 事实错误要在文末加更正说明。}
        - ask: {en: "Nobody will pick up. Any tricks?", zh: 电话一直没人接，有什么办法？}
          answer: {en: Go there. It's harder to ignore someone who is wet., zh: 直接上门，人到了总得给句话。}
        - ask: {en: "How long do we keep notebooks?", zh: 采访录音要留多久？}
          answer: {en: Years. Date the cover. Complaints come late., zh: 一直留着，标好日期，投诉往往来得晚。}
        - ask: {en: "Can I say residents are furious?", zh: 能写“市民纷纷表示”吗？}
          answer: {en: "How many did you speak to? Say that.", zh: 你采了几个就写几个。}
        - ask: {en: "What do I ask at the end of an interview?", zh: 采访结束前还该问什么？}
          answer: {en: "How they spell their name, and who else you should talk to.", zh: 名字是哪几个字，还有谁了解情况。}
      enquiry:
        - subject: {en: Our press release, zh: 通稿}
          ask: {en: "Did you get our release, and will you be using it?", zh: 我们的通稿收到了吗？能安排发一下吗？}
          answer: {en: "I did. As it stands, no, but if I could talk to someone whom it actually affects there may be a story.", zh: 收到了，原样发不了。如果能采访到一线的当事人，倒可以做一篇。}
        - subject: {en: Questions in advance, zh: 采访提纲}
          ask: {en: "Could you send the questions before the interview?", zh: 领导想先看看采访提纲，方便发一份吗？}
          answer: {en: "I can send the topics, so that the right figures are to hand. The questions will depend on the answers.", zh: 可以发大致方向，便于准备数据，现场还会有追问。}
        - subject: {en: That headline, zh: 关于标题}
          ask: {en: "The article was fair, but the headline was not. Can it be changed?", zh: 稿子内容没问题，就是标题太扎眼，能改吗？}
          answer: {en: Tell me which word you think is inaccurate and I will take it to the editor today., zh: 请告诉我哪个词与事实不符，我今天就转给值班编辑。}
        - subject: {en: An old article, zh: 旧稿}
          ask: {en: "An old story about us still comes up first in searches. Would you take it down?", zh: 几年前那篇报道一搜就在最前面，能撤下吗？}
          answer: {en: "We do not remove accurate reports. If things have changed since, send me the details and we can add an update.", zh: 属实的报道不撤。如果已经整改，请把材料发我，可以补充后续。}
        - subject: {en: Embargo, zh: 提前给材料}
          ask: {en: "If I send you our report early, will you hold it?", zh: 材料先给您，能等我们发布会之后再发吗？}
          answer: {en: "Yes, if we agree on the time before you send it. If someone else publishes first, I will too.", zh: 可以，请写明具体时间。别家提前发了的话，我们也会跟进。}
        - subject: {en: Using a photo, zh: 用图}
          ask: {en: "May we put your photographer's picture on our website?", zh: 报道里那张照片，我们想放在公众号上，可以吗？}
          answer: {en: "That needs a licence from the picture desk, and I will pass it on. You are always free to link to the story.", zh: 需要摄影部授权，我帮您转过去。转发原文链接不用申请。}
        - subject: {en: "Who told you?", zh: 消息来源}
          ask: {en: Our director would like to know how you came by those figures., zh: 领导想了解一下，那些数据是谁提供给您的？}
          answer: {en: "I am sure, but I do not discuss sources. If any figure is wrong, I would like to hear which.", zh: 信源不便透露。如果哪个数字有误，欢迎指出，我们会核实。}
        - subject: {en: Your deadline, zh: 截稿时间}
          ask: {en: "The person who knows is away. How long have we really got?", zh: 分管领导出差了，回复能再缓缓吗？}
          answer: {en: "The time that I gave you is the real one. A short statement will do, and I can add more online afterwards.", zh: 截稿时间改不了。可以先给一句简短回应，详细的我们后续补充。}
        - subject: {en: We do advertise, zh: 合作单位}
          ask: {en: "We advertise with you, so could our opening get a mention?", zh: 我们在贵报投过广告，这次活动能给个版面吗？}
          answer: {en: "Advertising is a different department, and I am not told who buys it. Send me the details and I will judge it as news.", zh: 采编和经营是分开的。您把活动内容发我，有新闻点我就去。}
        - subject: {en: A visit, zh: 请您讲课}
          ask: {en: "Would you talk to our trainees about dealing with reporters?", zh: 能给我们的通讯员讲讲怎么写新闻稿吗？}
          answer: {en: "Gladly. It comes down to answering the phone and not saying things that are untrue, but I can make it last an hour.", zh: 可以。请每人带一篇自己写的，现场改比干讲有用。}
      article:
        - title: {en: Readers pay for the dull meetings, zh: 留住读者的是身边事}
          text:
            en: "Stories about planning, schools and buses bring in more subscribers than crime does, although crime gets more clicks, an analysis of thirty local news sites shows. The best single predictor was whether a story named a street. Several editors have sent reporters back to council committees that had gone uncovered for years. One says that the councillors, startled to see someone in the press seats, asked whether something had happened."
            zh: 对三十家地方媒体的分析发现，猎奇新闻点击高，真正带来长期关注的却是修路、入学和公交调整。标题里有具体路名、小区名的稿件，转发率明显更高。几家报社因此恢复了社区跑口记者，有居委会见到记者上门，第一句话是问出了什么事。
        - title: {en: Corrections do not cost trust, zh: 大方更正，不丢人}
          text:
            en: "Readers who are shown a clear correction rate a paper as more honest than those who see none, an experiment with 3,000 people suggests. The effect vanished when the note was vague, as in saying that an article had been updated. What worked was stating the error, the right fact and the date. Names and numbers made up two thirds of the mistakes in the sample, and most could have been caught by one more call."
            zh: 一项三千人参与的实验显示，看到明确更正的读者，对媒体的信任度反而更高；只写“本文有修改”则没有效果。有效的更正要说清错在哪里、正确的是什么。样本中三分之二的差错出在人名和数字上，多打一个电话就能避免。
        - title: {en: The flood picture that keeps coming back, zh: 一下雨就出现的那张照片}
          text:
            en: "The same photograph of a submerged bus has been shared as breaking news in five countries over nine years. Verification editors say that old pictures with new captions still outnumber fabricated ones by a wide margin. Their first checks take two minutes: search for earlier copies, compare the weather, and read the shop signs. Asking the sender for the next picture on their phone settles most of the rest, since someone who was really there took several."
            zh: 同一张公交车被淹的照片，九年里被当成五个城市的突发新闻。核查编辑说，旧图配新文远比合成图常见。基本核查只要两分钟：搜最早出处，对天气，看路牌。再向发布者要前后几张原图，真在现场的人不会只拍一张。
        - title: {en: Waiting for the records, zh: 公开信息里的富矿}
          text:
            en: "Public bodies answered barely half of requests for records on time last year, a press association has found. Requests that named a particular document were answered twice as fast as those asking for everything on a subject. Experienced reporters advise ringing the records officer first to learn what the file is called. Appeals succeeded at least partly in four cases out of ten, but only one refusal in twenty was appealed at all."
            zh: 不少获奖调查报道的起点并非爆料，而是招标公告、环评公示和处罚决定书。几位资深记者在研讨会上建议，申请信息公开要写明文件名称和年份，笼统索要“全部资料”多半会被要求补正。平时坚持把公示存档，等页面撤下才知道它的价值。
        - title: {en: Check the tape, zh: 转写再准，也要回听}
          text:
            en: "Automatic transcription has given reporters hours back, and a new kind of mistake. In a test of four tools on real interviews, all did well with officials in quiet rooms and badly with strong accents, place names and anyone upset. One dropped the word not on three occasions. The errors are hard to see because the sentences read smoothly. Several newsrooms now require that every direct quotation be checked against the audio before it is filed."
            zh: 语音转写省下了大量时间，也带来了新的差错。用真实采访测试四款工具，普通话发言都很准，遇到方言、地名和情绪激动的受访者就错误频出，有一款三次漏掉了“不”字。由于句子读着通顺，很难察觉。多家媒体已要求直接引语必须回听。
        - title: {en: A desk in the library, zh: 把热线搬进菜市场}
          text:
            en: "A weekly paper that gave up its office now seats a reporter in the public library one morning a week, behind a cardboard sign. In six months the desk has produced forty stories, including two front pages, mostly from people who said that it was probably nothing. It has also handled many questions about the photocopier. The editor says that the visitors are older and poorer than those who write in, and know different things."
            zh: 一家晚报每周派记者在菜市场门口摆半天桌子，半年收到的线索写成了四十篇稿件，其中两篇上了头版。来的人开口多半是“也不是什么大事”。记者也顺带帮不少老人调过手机。总编辑说，这些人从不在网上留言，知道的事却不一样。

routines:
  journalist-story:
    description: The editor hands out a story, which is reported, filed and queried.
    suits: journalist
    per_week: 0.9
    during: work
    parameters:
      editor: {person: manager}
      desk: {person: colleague}
      story: {word: journalist-story}
    timeline:
      - id: tip
        actor: $editor
        do: chat.post
        with:
          to: me
          text: {en: "{{story.tip}} ((See if it stands up.|Can you get something out of it?|Send the desk an opening when you have one.))", zh: "{{story.tip}}((你核实一下。|去看看，有料的话先把导语发给编辑。))"}
      - id: taken
        at: $tip + 5m..40m
        during: work
        do: chat.post
        with: {to: $editor, text: {en: [On it., Making calls now., I know who to ask., Leave it with me.], zh: [收到，我去问问。, 好，这就联系。, 那片我熟，交给我。]}}
      - id: copy
        at: $taken + 3h..6h
        during: work
        do: docs.create
        with: {title: $story.headline, text: $story.intro}
      - {id: filed, do: drive.share, with: {id: $copy, person: $desk, role: writer}}
      - {id: query, at: $filed + 20m..90m, during: work, actor: $desk, do: drive.add_comment, with: {file: $copy, text: $story.query}}
      - at: $query + 5m..30m
        during: work
        do: drive.reply_to_comment
        with: {file: $copy, id: $query, text: $story.answer, action: resolve}

  journalist-reader-tip:
    description: A reader's tip is looked into, and mostly comes to nothing.
    suits: journalist
    per_week: 0.6
    during: work
    parameters:
      tip: {word: journalist-tip}
    timeline:
      - id: noted
        do: vault.append_to_daily_note
        with: {text: {en: "((Caller|Tip|From a reader)): {{tip.claim}}", zh: "((热线|读者爆料|后台留言))：{{tip.claim}}"}}
      - {id: looked, at: $noted + 10m..1h, during: work, do: activity.note, with: {text: $tip.check}}
      - {at: $looked + 20m..2h, during: work, do: vault.append_to_daily_note, with: {text: $tip.result}}

  journalist-press-release:
    description: A press release arrives, and gets the question that it avoided.
    suits: journalist
    per_week: 0.5
    during: office
    parameters:
      officer: {person: client}
      release: {word: journalist-release}
    timeline:
      - id: sent
        actor: $officer
        do: mail.send
        with: {to: me, subject: $release.subject, body: "{{release.text}}\n\n{{officer}}\n{{officer.company}}"}
      - {id: asked, at: $sent + 30m..4h, during: work, do: mail.send, with: {to: $officer, reply_to: $sent, body: $release.ask}}
      - {at: $asked + 2h..2d, during: office, actor: $officer, do: mail.send, with: {to: me, reply_to: $asked, body: $release.answer}}

words:
  journalist-story:
    - en: {tip: "The station clock is going again, apparently.", headline: Retired dentist mends station clock, intro: "The station clock, stopped for eleven years, is running again after a retired dentist made the missing part in his shed.", query: "Eleven years? The caption says twelve.", answer: Eleven. I have the engineer's log.}
      zh: {tip: 听说老火车站的钟又走了。, headline: 退休牙医修好车站老钟, intro: 停摆十一年的老站钟重新走动，缺的零件是一位退休牙医在自家阳台上磨出来的。, query: 十一年？图说写的十二年。, answer: 十一年，有检修记录。}
    - en: {tip: People say that the first bus keeps not coming., headline: First bus missed one morning in four, intro: Hospital cleaners are paying for taxis because the first bus of the day fails to run one morning in four., query: "Has the operator replied?", answer: Just now. They blame a shortage of drivers. Adding it.}
      zh: {tip: 有人反映头班公交老不来。, headline: 头班车四天缺一趟, intro: 因为头班公交时有时无，几名医院保洁员只能拼车上班。, query: 公交公司回应了吗？, answer: 刚回，说是缺司机，我补进去。}
    - en: {tip: The key cutter in the market is closing., headline: Last key cut after 43 years, intro: "The market's longest-serving trader is retiring, leaving a drawer of 200 keys that nobody came back for.", query: "Do we have her age?", answer: She says that it is none of our business. I'd print that.}
      zh: {tip: 菜场口配钥匙的要收摊了。, headline: 配了四十三年钥匙，她要歇了, intro: 摊主退休前还有一桩心事：抽屉里两百把配好的钥匙一直没人来取。, query: 老人多大年纪？, answer: 她不肯说，就别写了。}
    - en: {tip: A tower block has had no lift for weeks., headline: Fourteen floors and no lift, intro: Residents of a fourteen-floor block have been carrying shopping for their older neighbours for five weeks while a part is awaited., query: "Can we say trapped?", answer: One woman hasn't been out at all. Say that instead.}
      zh: {tip: 有个小区电梯坏了一个多月。, headline: 十四层楼，爬了五个星期, intro: 电梯等配件的日子里，楼里的年轻人排了班，轮流替老人提菜。, query: 标题能用“被困”吗？, answer: 有位老人一直没下楼，照实写就行。}
    - en: {tip: Someone has returned a very late library book., headline: Book comes back 52 years late, intro: A guide to improving the memory has been returned to the central library 52 years after it was due., query: "Is the subject a joke?", answer: I have held it in my hands.}
      zh: {tip: 图书馆收到一本逾期几十年的书。, headline: 一本书，还了三十二年, intro: 一位市民整理父亲遗物时发现一本《怎样增强记忆力》，专程送回了图书馆。, query: 书名不是编的吧？, answer: 不是，我拍了借书卡。}
    - en: {tip: Parents are running their own crossing patrol., headline: Parents step in at school crossing, intro: Parents have begun stopping traffic themselves outside a primary school where the crossing lights have failed three times., query: "Are the children in the photo cleared?", answer: Two are. Use the one taken from behind.}
      zh: {tip: 有所小学门口，家长自己在拦车。, headline: 红绿灯三坏，家长排班护学, intro: 校门口的信号灯接连故障，家长们穿上反光背心站到了路口。, query: 照片里孩子的脸能露吗？, answer: 用背影那张。}
    - en: {tip: An angler says that he has seen otters., headline: Otters are back in the city, intro: Otters have been recorded in the city's river for the first time in forty years., query: "Sure it isn't a mink?", answer: Two ecologists agree. They ask us not to say exactly where.}
      zh: {tip: 钓友说在河里看见水獭了。, headline: 水獭回来了, intro: 红外相机在城区河段拍到水獭，这是四十年来的第一次。, query: 确定不是水貂？, answer: 两位专家都看过。具体位置别写。}
    - en: {tip: A gym has shut with everyone's money., headline: Gym sold memberships on its last day, intro: "A gym was still selling yearly memberships hours before it closed its doors, receipts show.", query: "Have we tried the owner?", answer: Three calls and a letter by hand. All logged.}
      zh: {tip: 一家健身房突然关门了。, headline: 关门当天还在卖年卡, intro: 多名会员的收据显示，这家健身房停业前几小时仍在促销。, query: 联系上老板没有？, answer: 打了三次，也上门了，都有记录。}
    - en: {tip: There's a café that mends toasters., headline: Repair café reaches its thousandth fix, intro: "Volunteers who mend things for nothing have completed their thousandth repair, a lamp that needed a bulb.", query: "Lovely. Does the owner mind?", answer: "She told me the story herself, twice."}
      zh: {tip: 有个社区修理铺不收钱。, headline: 义务修理铺修好第一千件, intro: 几位退休工人办的修理铺迎来第一千件活：一盏只是没装灯泡的台灯。, query: 台灯主人同意写吗？, answer: 同意，她自己笑了半天。}
    - en: {tip: The same road is being dug up again., headline: "One street, dug up five times", intro: Shopkeepers are asking why their street has been dug up five times in a year by four different companies., query: "Five or four?", answer: "Five holes, four firms. One came back for a tool."}
      zh: {tip: 那条路又挖开了。, headline: 一条路，一年挖了五回, intro: 四家单位先后开挖同一段路，沿街商户想问：能不能商量好了一起挖？, query: 到底是五次还是四次？, answer: 五次，四家，有一家返工。}
    - en: {tip: A woman of 81 has just graduated., headline: "Graduate, 81, plans a year off", intro: A former bus conductor who left school at fourteen has earned a degree in history., query: Her name has two spellings here., answer: "With an e. She spelled it for me, firmly."}
      zh: {tip: 有位八十一岁的老太太拿到毕业证了。, headline: 八十一岁，本科毕业, intro: 十四岁辍学的她当过售票员，用九年时间考完了自考的全部课程。, query: 名字前后不一致。, answer: 是王字旁的那个，已改。}
    - en: {tip: The new bike lane has a pole in it., headline: New cycle lane runs into lamp post, intro: A cycle lane has been painted neatly around both sides of a lamp post that was meant to have been moved., query: "What did it cost?", answer: Only the total for the whole route is known. Leave it out.}
      zh: {tip: 新修的盲道中间有根电线杆。, headline: 盲道撞上电线杆, intro: 一段新铺的盲道笔直地通向电线杆，施工方称是按图施工。, query: 造价有数吗？, answer: 只有整条路的总价，先不写。}
    - en: {tip: Swimmers are trying to save the old pool., headline: Swimmers offer to run closing pool, intro: "Regulars at a pool marked for closure have offered to take it over, and have found a boiler engineer among their number.", query: "They claim 4,000 signatures.", answer: "I counted 3,712. Use mine."}
      zh: {tip: 老泳池要关，泳客不答应。, headline: 老泳客想留住老泳池, intro: 得知泳池将停业，一群游了二十年的老泳客提出自己出人来管。, query: 四千人签名是他们说的？, answer: 我数了，3712个，用这个数。}
    - en: {tip: A choir is short of men., headline: Male voice choir down to six, intro: "A choir that once filled two coaches can now travel in one large car, and will take anyone who can nearly sing.", query: "Add how to join?", answer: At the end. He is happy for us to print the number.}
      zh: {tip: 有个老戏班招不到人。, headline: 老戏班只剩六个人, intro: 当年要坐两辆卡车的戏班，如今一辆面包车就装得下。班主说，想学的都教。, query: 要不要留报名方式？, answer: 放文末，班主同意登电话。}
    - en: {tip: "A lost cat has turned up, miles away we hear.", headline: Missing cat had a second family, intro: "A cat missing for three years has been found two streets away, under another name and considerably larger.", query: The tip said miles., answer: The tip was wrong. Both families confirm.}
      zh: {tip: 有只丢了三年的猫，说是在外地找着了。, headline: 走失三年的猫，就住隔壁小区, intro: 它换了名字，胖了四斤，两家人正商量着轮流养。, query: 线索不是说在外地找到的？, answer: 线索有误，两家我都核实了。}
    - en: {tip: Rents near the new station have jumped., headline: Rents rise before the trains arrive, intro: Advertised rents near the unopened station have risen twice as fast as in the rest of the city., query: "How many adverts is that based on?", answer: "640, with duplicates removed. I'll add a line."}
      zh: {tip: 地铁还没通，沿线房租先涨了。, headline: 地铁未通，房租先行, intro: 新线站点周边的挂牌租金，涨幅是全市平均的两倍。, query: 样本有多少？, answer: 去重后640条，我补一句。}
  journalist-tip:
    - en: {claim: big cat seen on the golf course., check: Enlarged a reader's photo of an animal, result: "Big cat: an ordinary cat, near a small fence."}
      zh: {claim: 公园里有豹子。, check: 放大查看读者发来的动物照片, result: 豹子：是只橘猫，离镜头近。}
    - en: {claim: the canal has turned green., check: Rang the water company about the canal, result: "Canal: harmless dye, used to trace a leak. A paragraph at most."}
      zh: {claim: 河水变绿了。, check: 向水务部门询问河水颜色, result: 河水：查管网用的示踪剂，可发简讯。}
    - en: {claim: a councillor's brother got the paving contract., check: Searched the register of contracts, result: "Paving: same surname, no relation. Dropped."}
      zh: {claim: 小区工程包给了业委会主任的弟弟。, check: 查询中标公告和企业信息, result: 工程：只是同姓，不做了。}
    - en: {claim: a loud hum every night in the north of the city., check: Looked up noise complaints by street, result: "Hum: nine other complaints. Worth keeping an eye on."}
      zh: {claim: 城北每晚有嗡嗡声。, check: 查询噪声投诉记录, result: 嗡嗡声：另有九条同类投诉，继续跟。}
    - en: {claim: a film star is buying the old chapel., check: Checked the property records for the chapel, result: "Chapel: a carpet firm."}
      zh: {claim: 有明星在老街拍戏。, check: 向街道核实拍摄备案, result: 拍戏：是婚纱照。}
    - en: {claim: parking machines are charging twice., check: Compared three readers' parking receipts, result: "Parking: true in all three. Need more cases before I go to the firm."}
      zh: {claim: 停车场重复扣费。, check: 比对三位车主的扣费记录, result: 停车费：三例属实，再找几例后联系运营方。}
    - en: {claim: a school has banned running., check: Read a school's letter to parents, result: "Running: banned in one corridor, while the paint dries."}
      zh: {claim: 有学校不准学生课间下楼。, check: 查看学校发给家长的通知, result: 课间：操场翻修，临时的。}
    - en: {claim: a man is about to turn 110., check: Rang a care home about a birthday, result: "Birthday: 101. Still sending a photographer."}
      zh: {claim: 有位老人要过一百一十岁生日。, check: 向社区核实老人年龄, result: 寿星：一百零一岁，照样可以去拍。}
    - en: {claim: the recycling all goes in one truck., check: Looked up how collection trucks are built, result: "Recycling: the truck has two compartments. Might make an explainer."}
      zh: {claim: 分好类的垃圾被混装了。, check: 查询垃圾清运车的结构, result: 混装：车厢是分仓的，可做一篇科普。}
    - en: {claim: a video shows the bridge swaying., check: Searched for earlier copies of a bridge video, result: "Bridge: six years old, and not our bridge."}
      zh: {claim: 网传视频里大桥在晃。, check: 检索大桥视频的最早出处, result: 大桥：六年前外地的视频。}
    - en: {claim: a care agency is not paying for travel time., check: Read the payslips that a reader sent, result: "Care agency: there is something here. Source must not be identifiable."}
      zh: {claim: 一家家政公司克扣工资。, check: 查看读者提供的工资条, result: 家政：有料，注意保护爆料人。}
    - en: {claim: gold coins dug up in a garden., check: Sent a photo of coins to the museum, result: "Coins: fairground tokens. He took it well."}
      zh: {claim: 工地挖出一罐古钱。, check: 把钱币照片发给博物馆, result: 古钱：游戏厅的代币。}
  journalist-release:
    - en: {subject: Exciting changes to our opening hours, text: "To serve the public better, our front desk is moving to a more focused timetable.", ask: "Is it open for more hours or fewer?", answer: "Fewer, by eleven a week."}
      zh: {subject: 服务窗口优化调整, text: 为进一步提升服务效能，我单位对窗口开放时间进行了优化。, ask: 请问是延长了还是缩短了？, answer: 每周减少十一个小时。}
    - en: {subject: Nine in ten are satisfied, text: A new survey shows that 90 per cent of people rate us highly., ask: "How many were asked, and where?", answer: "Forty, at our open day."}
      zh: {subject: 满意率达九成, text: 最新调查显示，群众对我单位的满意率达90%。, ask: 样本多少？在哪里做的？, answer: 四十份，开放日现场填的。}
    - en: {subject: We are award winners, text: We are thrilled to have won silver for customer care., ask: "Congratulations. How many entered?", answer: I understand that it was a select field of two.}
      zh: {subject: 喜获殊荣, text: 我单位在服务评比中荣获银奖。, ask: 祝贺。一共几家参评？, answer: 本组别是两家。}
    - en: {subject: Major new investment, text: We are announcing a major programme of building repairs., ask: "Is this the one that you announced last year?", answer: It is a further announcement of it.}
      zh: {subject: 改造工程启动, text: 我单位设施提升工程正式启动。, ask: 和去年宣布启动的是同一个吗？, answer: 去年是启动筹备，今年是正式启动。}
    - en: {subject: A simpler set of charges, text: "Our charges are being simplified, with one easy rate.", ask: "Will anyone pay less?", answer: We are not able to break it down in that way.}
      zh: {subject: 收费标准简化, text: 即日起，原有多档收费统一为一档。, ask: 有人会因此少交吗？, answer: 这个口径暂时没有统计。}
    - en: {subject: Fifty years of service, text: Our longest-serving employee retires this month after half a century., ask: "This one I like. Could I meet her, without a minder?", answer: "She says yes, and that you should bring cake."}
      zh: {subject: 老职工光荣退休, text: 我单位工龄最长的职工将于本月退休。, ask: 这个我想做，能单独和她聊聊吗？, answer: 她答应了，说别拍照就行。}
    - en: {subject: A greener future, text: We have halved the emissions of our vehicles., ask: "How many vehicles do you have?", answer: One. We had two.}
      zh: {subject: 绿色办公见成效, text: 我单位公务用车排放同比下降一半。, ask: 请问一共几辆车？, answer: 现在一辆，原来两辆。}
    - en: {subject: A change of leadership, text: Our director is stepping down to pursue other interests., ask: "With effect from when, and was there a payment?", answer: Immediately. We have nothing to add to the statement.}
      zh: {subject: 人事调整, text: 我单位负责人因个人原因不再担任现职。, ask: 什么时候生效？由谁接任？, answer: 即日生效，其他以公告为准。}
    - en: {subject: Our new app, text: Everything that you need from us is now at your fingertips., ask: "What about people without a smartphone?", answer: They can still ring. I will find out the number.}
      zh: {subject: 线上服务平台上线, text: 各项业务均可掌上办理，一次不用跑。, ask: 不会用手机的老人怎么办？, answer: 人工窗口保留，我确认一下在几楼。}
    - en: {subject: Twenty new apprentices, text: We are creating twenty places for young people from the area., ask: "Are they paid, and is there a job at the end?", answer: Yes to both. I should have put that at the top.}
      zh: {subject: 新增见习岗位, text: 我单位面向本地青年推出二十个见习岗位。, ask: 有报酬吗？期满能留用吗？, answer: 都有。这个应该写在最前面的。}
