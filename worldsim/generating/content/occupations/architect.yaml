occupations:
  architect:
    title: {en: architect, zh: 建筑师}
    employer: {en: Architects, zh: 建筑设计院}
    hours: 09:00-18:00
    salary: 4400
    traits: [desk]
    titles:
      manager: {en: Studio director, zh: 设计所所长}
      colleague: {en: [Project architect, Architectural assistant, Technologist, Interior designer, Studio manager], zh: [主创建筑师, 助理建筑师, 结构工程师, 室内设计师, 暖通工程师]}
      client: {en: [Development manager, Head of estates, Owner], zh: [设计管理部经理, 基建处主任, 项目总监]}
      supplier: {en: Specification adviser, zh: 技术销售}
    words:
      client-trade:
        - {en: Developments, zh: 置业}
        - {en: Housing, zh: 城市更新}
        - {en: Hotels, zh: 文旅}
        - {en: Schools Trust, zh: 教育集团}
        - {en: Homes, zh: 地产}
      supplier-trade:
        - {en: Reprographics, zh: 图文}
        - {en: Model Supplies, zh: 模型}
        - {en: Building Products, zh: 建材}
      project:
        - {en: library extension, zh: 图书馆扩建}
        - {en: mill conversion, zh: 旧厂房改造}
        - {en: courtyard housing scheme, zh: 合院住宅项目}
        - {en: clinic refit, zh: 卫生院改建}
        - {en: boathouse competition, zh: 滨水驿站竞赛}
        - {en: school dining hall, zh: 小学食堂项目}
        - {en: market roof, zh: 菜市场更新}
        - {en: hillside house, zh: 山地民宿}
        - {en: nursery building, zh: 幼儿园项目}
        - {en: hotel lobby redesign, zh: 酒店大堂改造}
        - {en: detail library, zh: 通用节点图库}
        - {en: station square study, zh: 站前广场方案}
      document:
        - {en: site plan, zh: 总平面图}
        - {en: door schedule, zh: 门窗表}
        - {en: design statement, zh: 设计说明}
        - {en: area schedule, zh: 面积指标表}
        - {en: specification, zh: 材料做法表}
        - {en: cost plan, zh: 概算表}
        - {en: fire strategy, zh: 消防专篇}
        - {en: daylight study, zh: 日照分析报告}
        - {en: drawing register, zh: 图纸目录}
        - {en: fee proposal, zh: 设计费报价}
        - {en: client brief, zh: 设计任务书}
        - {en: survey report, zh: 现状测绘报告}
      place:
        - {en: model shop, zh: 模型室}
        - {en: samples library, zh: 材料间}
        - {en: pin-up room, zh: 评图室}
        - {en: plotter room, zh: 打图室}
        - {en: front meeting room, zh: 会议室}
        - {en: studio kitchen, zh: 茶水间}
      meeting:
        - {en: design review, zh: 方案评审会}
        - {en: consultants' meeting, zh: 专业协调会}
        - {en: cost review, zh: 成本对接会}
        - {en: resourcing meeting, zh: 生产例会}
        - {en: drawing check, zh: 图纸会审}
        - {en: lunchtime talk, zh: 规范宣贯会}
      supply:
        - {en: plotter paper, zh: 绘图纸}
        - {en: tracing paper, zh: 草图纸}
        - {en: foam board, zh: 雪弗板}
        - {en: scalpel blades, zh: 美工刀片}
        - {en: black felt pens, zh: 针管笔}
        - {en: plotter ink, zh: 墨盒}
        - {en: model glue, zh: 模型胶}
        - {en: hard hats, zh: 安全帽}
      chore:
        - {en: pick up the red marks on the plans, zh: 按校审意见改平面}
        - {en: recount the parking spaces, zh: 重新数一遍车位}
        - {en: check the escape distances, zh: 核一下疏散距离}
        - {en: draw a section through the stair, zh: 补一张楼梯剖面}
        - {en: put together a materials board, zh: 做一块材料样板}
        - {en: overlay the engineer's drawings on ours, zh: 把结构图和建筑图叠一遍}
        - {en: update the floor areas, zh: 更新面积指标}
        - {en: render the view from the street, zh: 渲一张沿街效果图}
        - {en: repair the site model, zh: 修一下场地模型}
        - {en: renumber the doors, zh: 重排门窗编号}
        - {en: label the site photos, zh: 整理现场照片}
        - {en: check the window maker's drawings, zh: 审核门窗厂的深化图}
        - {en: find three good examples of courtyards, zh: 找三个庭院的参考案例}
        - {en: tidy the title blocks, zh: 统一图框和图签}
        - {en: test the wheelchair turning circles, zh: 复核无障碍回转空间}
        - {en: lay out the presentation boards, zh: 排一版汇报文本}
      problem:
        - {en: a duct runs straight through a beam, zh: 风管和梁打架了}
        - {en: the survey is 200 millimetres out, zh: 测绘图和现场差了二十公分}
        - {en: the stair has lost its headroom, zh: 楼梯下净高不够}
        - {en: the brick that we chose is discontinued, zh: 选定的面砖停产了}
        - {en: the estimate is a fifth over budget, zh: 概算超了两成}
        - {en: the shared model will not sync, zh: 协同模型同步不上}
        - {en: the builder is working from an old revision, zh: 施工队拿的还是旧版图}
        - {en: the plant room has doubled in size, zh: 设备机房又要加大}
        - {en: the plotter stripes everything, zh: 绘图仪打出来全是条纹}
        - {en: a protected tree stands in the driveway, zh: 车道上有棵不能移的古树}
        - {en: the plans and the elevations disagree about a window, zh: 平面和立面有扇窗对不上}
        - {en: the planning officer has changed again, zh: 规划审批的经办人又换了}
        - {en: the client now prefers the first option, zh: 甲方又想改回第一版}
        - {en: there is nowhere to put the bins, zh: 垃圾房没地方放}
      search:
        - {en: brick parapet coping detail, zh: 女儿墙 压顶 节点}
        - {en: accessible ramp gradient and landings, zh: 无障碍坡道 坡度 平台}
        - {en: timber floor span tables, zh: 胶合木 跨度 经验值}
        - {en: green roof weight when wet, zh: 种植屋面 荷载}
        - {en: small library with a courtyard, zh: 小型图书馆 庭院 案例}
        - {en: cut-out people for renders sitting, zh: 效果图 人物素材 坐姿}
        - {en: thermal bridge at balcony, zh: 阳台 热桥 做法}
        - {en: delivery truck turning circle, zh: 消防车 转弯半径}
        - {en: lime mortar colours, zh: 清水砖墙 勾缝 颜色}
        - {en: classroom reverberation time, zh: 教室 混响时间}
        - {en: zinc roof minimum pitch, zh: 金属屋面 最小坡度}
        - {en: historic maps of the town, zh: 老城区 历史地图}
        - {en: bike parking dimensions two tier, zh: 电动自行车 车位尺寸}
        - {en: recover corrupted drawing file, zh: 图纸文件损坏 修复}
      question:
        - ask: {en: "Are these dimensions to the plaster or the block?", zh: 这个尺寸标的是完成面还是结构面？}
          answer: {en: "To the structure. There is a note, in very small type.", zh: 结构面，说明里有，字比较小。}
        - ask: {en: "Which revision went to the builder?", zh: 发给施工方的是哪一版？}
          answer: {en: Whatever the register says. Don't trust the file names., zh: 以发图记录为准，别信文件名。}
        - ask: {en: "Can I move this column a bit?", zh: 这根柱子能挪一点吗？}
          answer: {en: Ask the engineer. It has four floors standing on it., zh: 问结构，上面还顶着四层呢。}
        - ask: {en: "What scale for the window details?", zh: 窗节点画多大比例？}
          answer: {en: "1:5. At 1:20 you can hide not knowing how it works.", zh: "1:5，比例小了容易糊弄过去。"}
        - ask: {en: "Why is my model miles from the origin?", zh: 我的图怎么离原点那么远？}
          answer: {en: "It came in with the survey's coordinates. Don't drag it, I'll show you.", zh: 带着测绘坐标呢，别挪，挪了总图就对不上。}
        - ask: {en: "Do the areas include the stairs?", zh: 阳台算不算面积？}
          answer: {en: "Gross does, net doesn't. Say which at the top.", zh: 看封不封闭，再查当地的计容规则。}
        - ask: {en: "Can I throw out these carpet samples?", zh: 这堆石材样板能扔吗？}
          answer: {en: Any without a project sticker. Be brave., zh: 没贴项目标签的都能扔，封样的别动。}
        - ask: {en: "How many options should we show?", zh: 汇报带几个方案？}
          answer: {en: "Two, and only ones that you could bear to build.", zh: 两个，别带陪衬的，甲方准挑那个。}
        - ask: {en: "The builder wants an answer on the phone. Can I give one?", zh: 工地打电话催着要答复，能口头说吗？}
          answer: {en: "Say that you'll check, then put it in writing.", zh: 先说回去核一下，然后出书面联系单。}
        - ask: {en: "Who has the laser measure?", zh: 激光测距仪在谁那儿？}
          answer: {en: Try the pocket of the big site jacket., zh: 翻翻那件工地反光背心的口袋。}
        - ask: {en: "Is this render too sunny?", zh: 这张效果图阳光是不是太好了？}
          answer: {en: "It's the north side, so yes.", zh: 这是北立面，你说呢。}
        - ask: {en: "How does anyone clean that window?", zh: 这扇高窗以后怎么擦？}
          answer: {en: Good question. Make it open inwards., zh: 问得好，改成内开吧。}
        - ask: {en: "Do I cloud every change?", zh: 改动都要画云线吗？}
          answer: {en: "Every one, and take off the last revision's clouds.", zh: 都画，上一版的记得删。}
        - ask: {en: "Can I wear these shoes to site?", zh: 穿这双鞋去工地行吗？}
          answer: {en: Only once. There are boots under the stairs., zh: 行，就是只能穿这一回。柜子里有劳保鞋。}
      enquiry:
        - subject: {en: Moving a wall, zh: 挪一道墙}
          ask: {en: "Could we move one wall a little? It is only a line on the drawing.", zh: 有道墙想挪一下，图上不就是一条线吗？}
          answer: {en: "Mark which one. If it carries nothing it is simple. If it does, I will tell you the cost before anyone redraws.", zh: 请圈出是哪一道。隔墙好办，承重的要各专业一起改，我先评估再答复您。}
        - subject: {en: Starting early, zh: 提前开工}
          ask: {en: "Can the builder start while we wait for approval?", zh: 许可证还没下来，能先动工吗？}
          answer: {en: I would not. Anything built could have to come out at your expense. We can use the time for surveys and prices., zh: 不能，查到要停工处罚。这段时间可以先做招标和材料看样。}
        - subject: {en: The lowest price, zh: 最低报价}
          ask: {en: "One builder is far cheaper than the other two. Should we snap him up?", zh: 有家施工单位报价低很多，能定吗？}
          answer: {en: Let me compare them line by line. A gap like that usually means that something has been left out., zh: 先让我逐项对一下清单。低这么多通常是漏项，后面会靠签证补回来。}
        - subject: {en: More glass, zh: 玻璃幕墙}
          ask: {en: "Could the whole south side be glass?", zh: 领导希望南面全做玻璃，大气一点，可以吗？}
          answer: {en: "It could, but you would spend sunny days with the blinds down. I will sketch a version with shading that keeps the view.", zh: 节能计算很难通过，用起来也晒。我画一版带遮阳的，效果不会差。}
        - subject: {en: I cannot read plans, zh: 看不懂图}
          ask: {en: "I have been nodding at the plans, but I cannot really picture the rooms.", zh: 说实话平面图我看不太懂，想象不出多大。}
          answer: {en: "Most people cannot, and few say so. We can tape the main room out on the floor and walk round it.", zh: 很正常。我可以做一段漫游动画，再找间差不多大的屋子带您感受一下。}
        - subject: {en: White marks on the brick, zh: 墙面泛白}
          ask: {en: "There is a white bloom on the new brickwork. Is it faulty?", zh: 新砌的砖墙上起了白霜，是质量问题吗？}
          answer: {en: "It is most likely salt coming out as the wall dries. Brush it dry, never wash it. Tell me if one patch keeps returning.", zh: 多半是泛碱，干刷就行，别用水冲。同一处反复出现的话，要查渗水。}
        - subject: {en: Contingency, zh: 预备费}
          ask: {en: "Do we really need ten per cent set aside for nothing in particular?", zh: 概算里的预备费能不能砍掉？}
          answer: {en: Yes. It becomes particular as soon as someone digs. If it is left over you may spend it on the garden., zh: 不建议，一开挖总有想不到的情况。用不完可以补到景观上。}
        - subject: {en: Editable drawings, zh: 要可编辑的图}
          ask: {en: "Could you send the drawings in a form that our fitter can edit?", zh: 装修单位想要可编辑的图纸，能发吗？}
          answer: {en: I can send outline plans as a background. The fitter must still measure on site before making anything., zh: 可以提供底图，但以盖章的蓝图为准，下单前请他们现场复尺。}
        - subject: {en: Choosing a colour, zh: 外墙颜色}
          ask: {en: "The cladding looks different on every screen. Which is right?", zh: 外墙颜色每台电脑上看都不一样，以哪个为准？}
          answer: {en: "None of them. I will get a large sample, and we should look at it outdoors, wet and dry.", zh: 都不准。建议现场做一块样板墙，晴天阴天各看一次再定。}
        - subject: {en: Another floor later, zh: 预留加层}
          ask: {en: "Might we add another floor in a few years?", zh: 以后有没有可能再加一层？}
          answer: {en: Then now is the time to say. Stronger foundations cost little today and a great deal afterwards. It would need its own approval., zh: 要加现在就得预留荷载，事后加固贵得多。加层本身还要另行报批。}
      article:
        - title: {en: Keep the frame, zh: 能不拆，就不拆}
          text:
            en: "Reusing a building's concrete frame saves about half of the carbon of starting again, a comparison of thirty office projects finds. It saved money in only two thirds of them. Low ceilings and missing records were the usual obstacles, and the successful teams paid for opening-up surveys before they designed anything. One architect said that the awkward column grid, cursed for a year, had produced the rooms that tenants now ask for first."
            zh: 对三十个办公项目的比较显示，保留原有框架可比拆除重建减少约一半碳排放，但只有三分之二的项目同时省了钱。层高不足、原始图纸缺失是主要障碍。做得顺的团队都先做了结构检测再出方案。当初最难处理的柱网，反而成就了最抢手的几间。
        - title: {en: Architects who go back, zh: 建成之后，回去看看}
          text:
            en: "Fewer than one practice in ten returns to study a building in use. Those that do report humbling results: automatic lights taped over, a celebrated stair that nobody takes, and a storeroom serving as the most popular office. Energy use was commonly double the prediction, often because nobody had been shown the controls. One studio now writes a visit after twelve months into its fee, and says that it has become its best source of new work."
            zh: 会做使用后回访的设计单位不到一成。回访过的都有些尴尬：感应灯被胶带贴住，得奖的大楼梯没人走，空中花园常年上锁。实际能耗常是预测的两倍，原因往往是物业不会用控制系统。一家事务所把一年后回访写进合同，反而接到不少新项目。
        - title: {en: The return of the shutter, zh: 外遮阳为什么总被砍掉}
          text:
            en: "New apartments overheat more often than old ones, and large unshaded windows are the main cause, monitoring in four cities shows. Outside shutters cut peak temperatures by up to five degrees, while inside blinds managed barely one. Yet shading is among the first things removed to save money. Designers who kept it had usually made it part of the structure, as a balcony or a deep reveal, so that it could not be crossed off a list."
            zh: 四个城市的实测表明，大面积无遮阳的飘窗是新建住宅过热的主因。外遮阳最多可使室温峰值降低五度，室内窗帘只有一度左右，但它总在成本优化时第一个被取消。保住它的设计师有个共同办法：把遮阳做成阳台或深窗洞，让它删不掉。
        - title: {en: Where buildings leak, zh: 漏水总在交接处}
          text:
            en: "Water accounts for more than half of claims against architects, and an insurer's review says that it rarely gets in through the middle of anything. The trouble is at junctions, particularly where two trades meet and each drawing stops just short of the corner. The review recommends drawing the five worst corners in three dimensions, and building one on site to test with a hose. Level thresholds and hidden gutters head its list of regrets."
            zh: 一份质量投诉分析显示，渗漏占了一半以上，而且很少发生在大面上，问题集中在两个工种交接、图纸又恰好没画到的转角。报告建议把最复杂的五个节点画成三维，样板先行并做淋水试验。内天沟和无高差的露台门位列前两名。
        - title: {en: The price of a competition, zh: 一场竞赛的成本}
          text:
            en: "An open competition for a small museum drew 412 entries, whose unpaid hours were worth more than the building will cost, a professional body has calculated. It wants clients to begin with a few pages of ideas and then pay a shortlist. Young practices are divided. Many say that open contests are their only way past demands for previous experience, although half of the winning schemes in the past decade have never been built."
            zh: 某小型博物馆公开征集收到四百多份方案，有人估算，参赛者投入的工时已超过工程造价。行业协会呼吁先比概念，再向入围者支付补偿费。年轻事务所态度不一：公开竞赛是他们绕过业绩门槛的唯一机会，尽管半数获奖方案从未建成。
        - title: {en: In praise of the wide corridor, zh: 走廊宽一点，邻居多一点}
          text:
            en: "Residents of housing for older people know twice as many neighbours where the corridors have daylight and somewhere to sit, researchers report. Formal common rooms made little difference and were often locked. The best used spaces were on the way to something else, such as a bench by the mailboxes or a window near the laundry. These are the areas that efficiency targets squeeze out, and the authors suggest giving them a name on the plans."
            zh: 对养老住宅的调查发现，走廊有自然光、有地方坐的楼栋，老人认识的邻居多一倍。专门的活动室作用不大，还常常锁着。最受欢迎的是顺路的地方，比如快递柜旁的长椅。这些面积最容易被得房率挤掉，研究者建议在图上给它们起个名字。

setups:
  architect-register-file:
    suits: architect
    records:
      sheets.tabs:
        spreadsheet: {en: Drawings issued, zh: 发图记录}
        file: drawings-issued
        title: {en: Issued, zh: 发图}
        rows:
          - [{en: Date, zh: 日期}, {en: Number, zh: 图号}, {en: Drawing, zh: 图名}, {en: Purpose, zh: 用途}, {en: Checked by, zh: 校对}]

routines:
  architect-drawing-issue:
    description: A drawing is checked by a colleague and entered in the register.
    suits: architect
    per_week: 2
    during: work
    parameters:
      checker: {person: colleague}
      number: {code: "A-####"}
      drawing: {en: [Ground floor plan, Roof plan, Long section, Street elevation, Stair details, Ceiling plan, Window details, Washroom layouts, Entrance canopy, Floor finishes, Wall types], zh: [一层平面图, 屋顶平面图, 剖面图, 沿街立面图, 楼梯详图, 吊顶平面图, 门窗大样, 卫生间详图, 雨棚节点, 地面铺装图, 墙身大样]}
      purpose: {en: [For comment, For pricing, For the engineer, For construction], zh: [甲方确认, 招标, 专业提资, 施工]}
    timeline:
      - {id: plotted, do: activity.note, with: {text: {en: "Plotted {{number}}, {{drawing | lower}}", zh: "打印{{number}}{{drawing}}"}}}
      - at: $plotted + 30m..3h
        during: work
        do: sheets.append
        with:
          id: drawings-issued
          values: [["{{start | date}}", $number, $drawing, $purpose, "{{checker}}"]]

  architect-site-visit:
    description: The architect walks a site, photographs what is wrong and writes it up.
    suits: architect
    per_week: 0.6
    during: work
    parameters:
      visit: {slot: start + 1d..4d, during: work, length: 2h}
      client: {person: client}
      find: {word: architect-find}
    timeline:
      - do: calendar.create_event
        with: {title: {en: "Site visit for {{client.company}}", zh: "{{client.company}}工地巡场"}, start: $visit, end: $visit.end}
      - {at: $visit + 30m..80m, during: any, do: photos.add_photo, with: {caption: $find.photo}}
      - id: report
        at: $visit.end + 20m..3h
        during: work
        do: mail.send
        with:
          to: $client
          subject: {en: "Site visit, {{visit | short}}", zh: "{{visit | short}}巡场情况"}
          body: {en: "{{client.first}}, ((the work is mostly going well|a tidy site, on the whole|they are making fair progress)). {{find.note}}\n\n{{me.first}}", zh: "{{client}}，您好：((现场总体正常|进度基本符合计划|整体情况还可以))。{{find.note}}\n\n{{me}}"}

  architect-site-query:
    description: A builder's question is logged, and the architect answers it.
    suits: architect
    per_week: 0.5
    during: work
    parameters:
      colleague: {person: colleague}
      query: {word: architect-query}
    timeline:
      - id: issue
        actor: $colleague
        do: issues.create_issue
        with: {title: $query.title, description: $query.ask, assignee: me, labels: [{en: site query, zh: 现场问题}]}
      - {id: read, at: $issue + 20m..4h, during: work, do: issues.get_issue, with: {id: $issue}}
      - {at: $read + 30m..1d, during: work, do: issues.add_comment, with: {issue: $issue, text: $query.answer}}
      - {do: issues.update_issue, with: {id: $issue, status: done}}

words:
  architect-find:
    - en: {photo: Two batches of brick meeting in a stripe, note: Two batches of brick have made a stripe. They will redo six courses and mix the pallets from now on.}
      zh: {photo: 两批面砖的色差, note: 两批面砖有色差，已要求返工六皮，以后混箱铺贴。}
    - en: {photo: Gap in the insulation beside a window, note: There are gaps in the insulation round the windows. Nothing is to be boarded over until I have seen photos.}
      zh: {photo: 窗边保温板的缝隙, note: 窗洞周边保温不连续，整改并拍照确认前不得封板。}
    - en: {photo: "Puddle on the flat roof, far from the outlet", note: Water stands on the roof away from the outlet. The slope will be corrected at the builder's cost.}
      zh: {photo: 屋面积水，离落水口很远, note: 屋面找坡不到位，有积水，由施工方返工。}
    - en: {photo: Light switch behind an open door, note: "One switch has ended up behind a door. That was our drawing, and we will put it right."}
      zh: {photo: 开关被门挡住了, note: 有个开关在门背后，是我们图纸的疏漏，马上出变更。}
    - en: {photo: Old tiled floor under the screed, note: They have uncovered an old tiled floor in good condition. Please see it before it is covered. I would keep it.}
      zh: {photo: 铲出来的老水磨石地面, note: 现场铲出一片完好的老水磨石，建议保留，请您抽空去看看。}
    - en: {photo: Three mortar samples, note: "The mortar samples have dried. I recommend the middle one, as the palest makes the wall look like a grid."}
      zh: {photo: 三块勾缝样板, note: 勾缝样板已经干透，建议选中间那块，最浅的显得太花。}
    - en: {photo: Doors stacked in the open, note: "The doors were stored outside. They have been moved, and any that have warped will be rejected."}
      zh: {photo: 露天堆放的木门, note: 木门露天堆放，已要求入库，变形的一律退场。}
    - en: {photo: Daylight down the stair for the first time, note: "The rooflight is in, and the stair is brighter than I had dared to hope. Nothing needs your decision."}
      zh: {photo: 天光第一次照进楼梯间, note: 天窗装好了，楼梯间比预想的还亮。本次没有需要您决定的事项。}
    - en: {photo: Unsealed hole round pipes, note: Pipes pass through a fire wall unsealed. The ceiling stays open until that is done properly.}
      zh: {photo: 穿墙管道未封堵, note: 管道穿防火墙处没有封堵，整改前不能封吊顶。}
    - en: {photo: Tape measure against the top step, note: "The top step is higher than the rest, which is how people trip. It will be recast."}
      zh: {photo: 卷尺量最上一级踏步, note: 最上一级踏步比其余的高两公分，容易绊人，已要求返工。}
    - en: {photo: Cement bags against the old tree, note: Materials were piled on the tree's roots. The fence round it is going back up.}
      zh: {photo: 大树下堆着水泥, note: 保留的大树下堆了材料，已要求清走并恢复围挡。}
  architect-query:
    - en: {title: Drain under a new footing, ask: The builder has found a pipe that is on nobody's drawing., answer: Stop digging there and find out if it is live. The engineer can bridge it.}
      zh: {title: 基础下挖出管线, ask: 现场挖到一根图上没有的管子。, answer: 先停挖，查明是否在用，再请结构出跨越做法。}
    - en: {title: Where to start the tiles, ask: The tiler asks whether to start from the door or the window., answer: "Centre on the basin, with the cuts in the corners."}
      zh: {title: 墙砖从哪边起铺, ask: 瓦工问从门口起还是从窗边起。, answer: 以洗手盆居中，非整砖放到阴角。}
    - en: {title: Different insulation offered, ask: They can get another board sooner and say that it is the same., answer: Its fire rating is lower. No.}
      zh: {title: 保温材料想替换, ask: 施工方说另一种有现货，性能一样。, answer: 燃烧性能等级不一样，不同意。}
    - en: {title: Corridor ceiling too low, ask: The ducts do not fit above the ceiling as drawn., answer: Use a flatter duct along one side and keep the height in the middle.}
      zh: {title: 走廊吊顶标高不够, ask: 管线排完，吊顶做不到设计高度。, answer: 风管压扁靠一侧走，中间保住净高。}
    - en: {title: Door D14 has no wall, ask: It is on the schedule but not on the plan., answer: Left over from an earlier layout. Do not order it.}
      zh: {title: 门窗表多一樘门, ask: 表里有M14，平面上找不到。, answer: 是上一版遗留的，取消，不要下单。}
    - en: {title: Handrail colour, ask: The specification says to be confirmed. They would like it confirmed., answer: "The same dark green as the window frames, in a matt finish."}
      zh: {title: 扶手颜色, ask: 图上写的是“待定”，厂家等着喷漆。, answer: 同窗框的墨绿色，哑光。}
    - en: {title: Downpipe crosses a window, ask: "Built as drawn, it would pass in front of the glass.", answer: Move the outlet one bay along. I have checked the roof slope.}
      zh: {title: 雨水管挡窗, ask: 按图施工的话，立管正好从窗前过。, answer: 落水口移一个开间，屋面坡度我核过了。}
    - en: {title: Old wall is not straight, ask: "It leans by 40 millimetres. Follow it or line it?", answer: "Follow it, if the engineer is content. Scribe the shelves to fit."}
      zh: {title: 老墙不垂直, ask: 偏了四公分，是找平还是随墙？, answer: 结构确认安全的话就随墙，柜子现场收口。}
    - en: {title: Step at the terrace door, ask: "The roofer wants a step, and the drawing shows none.", answer: It must stay level for wheelchairs. Put a drainage channel across the door.}
      zh: {title: 露台门口的高差, ask: 防水班组要做门槛，图上是平的。, answer: 要过轮椅，不能做门槛，门外加一道截水沟。}
    - en: {title: Access hatch in the lobby, ask: The plumber needs one in the middle of the timber ceiling., answer: "Move the valve into the storeroom, and the hatch with it."}
      zh: {title: 门厅的检修口, ask: 水专业要在木吊顶正中开检修口。, answer: 把阀门移到储藏间，检修口跟着过去。}
