occupations:
  electrician:
    title: {en: electrician, zh: 电工}
    employer: {en: Electrical, zh: 机电安装}
    hours: 07:30-16:00
    salary: 4100
    traits: [hands_on]
    titles:
      manager: {en: Contracts manager, zh: 工程部经理}
      colleague: {en: [Electrician, Apprentice, Estimator, Office coordinator, Test engineer], zh: [电工, 学徒, 预算员, 调度员, 安全员]}
      client: {en: [Facilities manager, Site manager, Owner], zh: [物业经理, 现场负责人, 老板]}
      supplier: {en: Trade counter manager, zh: 门市经理}
    words:
      client-trade:
        - {en: Property Management, zh: 物业}
        - {en: Builders, zh: 装饰}
        - {en: Bakery, zh: 食品厂}
        - {en: Motors, zh: 汽修}
        - {en: Hotel, zh: 宾馆}
      supplier-trade:
        - {en: Electrical Wholesale, zh: 五金机电}
        - {en: Cables, zh: 线缆}
        - {en: Lighting, zh: 照明}
      project:
        - {en: school rewire, zh: 学校线路改造}
        - {en: warehouse lighting job, zh: 仓库照明改造}
        - {en: car charger installation, zh: 充电桩安装}
        - {en: restaurant fit-out, zh: 饭店电气安装}
        - {en: solar roof job, zh: 屋顶光伏工程}
        - {en: fire alarm upgrade, zh: 消防报警改造}
        - {en: apartment block inspection, zh: 小区用电排查}
        - {en: workshop power upgrade, zh: 车间增容}
        - {en: emergency lighting survey, zh: 应急照明检测}
        - {en: barn conversion, zh: 民宿布线}
        - {en: standby generator job, zh: 备用发电机安装}
        - {en: sports field lighting, zh: 球场照明工程}
      document:
        - {en: test certificate, zh: 检测记录}
        - {en: circuit schedule, zh: 回路表}
        - {en: wiring diagram, zh: 接线图}
        - {en: quote, zh: 报价单}
        - {en: materials list, zh: 材料清单}
        - {en: method statement, zh: 施工方案}
        - {en: risk assessment, zh: 安全交底}
        - {en: inspection report, zh: 巡检报告}
        - {en: job sheet, zh: 派工单}
        - {en: load calculation, zh: 负荷计算书}
        - {en: shutdown notice, zh: 停电通知}
        - {en: handover pack, zh: 竣工资料}
      place:
        - {en: workshop, zh: 工具间}
        - {en: stores, zh: 材料库}
        - {en: yard, zh: 后院}
        - {en: front office, zh: 调度室}
        - {en: break room, zh: 休息室}
        - {en: loading bay, zh: 装卸区}
      meeting:
        - {en: toolbox talk, zh: 班前会}
        - {en: job planning meeting, zh: 派工会}
        - {en: safety review, zh: 安全例会}
        - {en: site meeting, zh: 工地例会}
        - {en: regulations update, zh: 规程学习会}
        - {en: pricing meeting, zh: 报价碰头会}
      supply:
        - {en: cable ties, zh: 扎带}
        - {en: insulating tape, zh: 绝缘胶布}
        - {en: wall plugs, zh: 膨胀管}
        - {en: connectors, zh: 接线端子}
        - {en: drill bits, zh: 钻头}
        - {en: cable clips, zh: 线卡}
        - {en: dust masks, zh: 防尘口罩}
        - {en: label tape, zh: 号码管}
      chore:
        - {en: send the testers off for calibration, zh: 把仪表送去校验}
        - {en: inspect the ladders, zh: 检查梯子}
        - {en: price the extra sockets, zh: 给加装的插座算个价}
        - {en: return the unused fittings, zh: 把剩的灯具退回去}
        - {en: sign the apprentice's logbook, zh: 给学徒的考核表签字}
        - {en: write up the test results, zh: 填好测试记录}
        - {en: weigh in the scrap copper, zh: 把废铜线过秤入库}
        - {en: plan the high-level work, zh: 排一下登高作业}
        - {en: mark the changes on the drawings, zh: 把改动标到图上}
        - {en: print the circuit labels, zh: 打印回路标签}
        - {en: check the lockout kits, zh: 清点挂牌和锁具}
        - {en: measure the cable run, zh: 量一下电缆长度}
        - {en: clear out the spare van, zh: 收拾一下备用工程车}
        - {en: arrange the shutdown with the tenant, zh: 跟租户约停电时间}
        - {en: take the old tubes for recycling, zh: 把旧灯管送去回收}
        - {en: test the extension leads, zh: 测一遍临时线盘}
      problem:
        - {en: the plasterers have buried three boxes, zh: 抹灰的把三个底盒糊死了}
        - {en: the wholesaler sent the wrong breakers, zh: 送来的断路器型号不对}
        - {en: nothing in the old panel is labelled, zh: 老配电箱一个标识都没有}
        - {en: the kitchen plan has changed again, zh: 橱柜图纸又改了}
        - {en: nobody has the key to the meter room, zh: 配电间的钥匙找不到人}
        - {en: the big drill has gone missing, zh: 大电锤不知道被谁拿走了}
        - {en: the power company has moved its date, zh: 供电局的停电时间改了}
        - {en: there is water in the underground duct, zh: 地埋管里进水了}
        - {en: the lights came without their drivers, zh: 灯到了，驱动没到}
        - {en: someone has put a screw through a new cable, zh: 新放的线被人打了一颗钉}
        - {en: the van is too tall for the site's car park, zh: 工程车进不了地库}
        - {en: the ceiling went up before we had tested, zh: 还没测试，吊顶就封了}
        - {en: the cable is four metres short, zh: 电缆短了四米}
        - {en: the customer keeps adding little jobs, zh: 业主总是顺手加活}
      search:
        - {en: voltage drop calculator long run, zh: 电缆 压降 计算}
        - {en: led flicker on dimmer minimum load, zh: LED灯 关了还微亮}
        - {en: contactor wiring diagram with timer, zh: 时控开关 接触器 接线图}
        - {en: car charger load management setup, zh: 充电桩 漏保 选型}
        - {en: cable derating in insulation, zh: 电缆 载流量 对照表}
        - {en: solar inverter isolation fault code, zh: 光伏逆变器 绝缘阻抗 告警}
        - {en: fishing cable through a finished wall, zh: 穿线管堵了 怎么办}
        - {en: motor nameplate star or delta, zh: 电机 星三角 接法}
        - {en: emergency light battery replacement, zh: 应急灯 电池 更换}
        - {en: best knee pads for work trousers, zh: 绝缘鞋 透气 推荐}
        - {en: wiring regulations latest changes, zh: 电工证 复审 题库}
        - {en: thermal camera for loose connections, zh: 热成像仪 查接头发热}
        - {en: obsolete breaker equivalent, zh: 老型号断路器 替代}
        - {en: van shelving ideas, zh: 面包车 工具收纳}
      question:
        - ask: {en: "The label says it's off. Good enough?", zh: 箱子上写着已断电，能直接干吗？}
          answer: {en: "No. Lock it off, and prove it dead yourself.", zh: 不行，自己验电，挂牌上锁。}
        - ask: {en: "Who has the long ladder?", zh: 长梯子在谁那儿？}
          answer: {en: It's on the roof of the spare van. Check the straps., zh: 备用车顶上，走之前看看绑牢没有。}
        - ask: {en: "The customer wants two more sockets while I'm here. Do them?", zh: 业主让顺便加两个插座，干不干？}
          answer: {en: Get a price agreed first. Even a text will do., zh: 先说好价，让他在单子上签个字。}
        - ask: {en: "This old ceiling board looks suspicious. Drill it?", zh: 这面墙里不知道有没有水管，能打孔吗？}
          answer: {en: "Stop, and ask for the asbestos survey.", zh: 先拿探测仪扫，再问业主要水电照片。}
        - ask: {en: My insulation reading is terrible on a new circuit., zh: 新放的线，绝缘怎么这么低？}
          answer: {en: "Is something still plugged in? It's usually that.", zh: 看看是不是还有设备没断开。}
        - ask: {en: "Can I use another make of breaker? It fits.", zh: 手头只有大一号的空开，先装上行吗？}
          answer: {en: Fitting isn't the test. Use what the panel's maker lists., zh: 不行，空开是保护线的，线没换就不能加大。}
        - ask: {en: "Do I really need the torque screwdriver?", zh: 端子拧紧了还要再查一遍？}
          answer: {en: Yes. Your wrist hasn't been calibrated., zh: 要，挨个拽一下，烧的都是虚接的。}
        - ask: {en: "Where do the offcuts go?", zh: 剩的线头放哪儿？}
          answer: {en: Copper in the blue drum. It pays for the breakfasts., zh: 蓝桶里，攒着统一卖。}
        - ask: {en: The builder wants power on before we've tested., zh: 装修队催着送电，可还没测完。}
          answer: {en: He can want. Give him a temporary supply., zh: 没测完不送，给他接个临时箱。}
        - ask: {en: "What do I put for the time at the wholesaler?", zh: 去拿材料的时间算哪个活的？}
          answer: {en: The job that it was for. Not the sandwich., zh: 给哪家拿的就算哪家。}
        - ask: {en: "How high do they want the switches?", zh: 开关装多高？}
          answer: {en: "Match the ones that are there, and get the client to point.", zh: 一般一米三，有旧的就跟旧的齐。}
        - ask: {en: "Should I photograph the walls before they're closed?", zh: 封槽之前要拍照吗？}
          answer: {en: "Every one, with a tape in the picture.", zh: 每面墙都拍，把卷尺放进去。}
        - ask: {en: "It only trips when I'm not there. What now?", zh: 我一去就不跳闸，一走就跳，咋查？}
          answer: {en: "Leave a logger on it, and ask them to note what was running.", zh: 挂个记录仪，让他们记下跳的时候开着什么。}
        - ask: {en: "I've found someone else's dangerous work. Do I fix it?", zh: 发现以前别人接的线有隐患，管不管？}
          answer: {en: "Make it safe, take photos, and tell the customer in writing.", zh: 先断开，拍照，书面告诉业主。}
      enquiry:
        - subject: {en: It keeps tripping, zh: 老跳闸}
          ask: {en: "One breaker keeps tripping. Can you just fit a bigger one?", zh: 有个空开老跳，换个大的行不行？}
          answer: {en: "No, it is protecting the cable. Leave it off, and tell me what is plugged in there. You may need another circuit.", zh: 不行，线会烧。先别合闸，告诉我那一路带了什么，可能得单独放一路。}
        - subject: {en: A fishy smell, zh: 插座有味}
          ask: {en: "There is a smell of fish near one socket, and no fish. Is that electrical?", zh: 有个插座附近一股焦味，还能用吗？}
          answer: {en: "Very likely something overheating. Switch that circuit off at the panel now, leave it off, and ring the office for an urgent visit.", zh: 不能用。马上把那一路的闸拉掉，打调度电话报急修。}
        - subject: {en: "How long without power?", zh: 停电多久}
          ask: {en: "How long would we be without power if you changed the panel?", zh: 换配电箱要停多久的电？}
          answer: {en: Allow a full day. I can run a temporary supply to a fridge and the router., zh: 按一天准备。冰箱和监控我可以接临时电。}
        - subject: {en: Our own fittings, zh: 自己买灯}
          ask: {en: "I have found some very cheap lights online. Will you fit them?", zh: 网上的灯便宜不少，我们自己买，你们装行吗？}
          answer: {en: "Send me the link before you buy. If they carry proper approvals, yes, but I can only guarantee my wiring.", zh: 行，下单前发我看看有没有认证。灯本身的质保得找卖家。}
        - subject: {en: A car charger, zh: 装充电桩}
          ask: {en: "Could we have a car charger by the back door?", zh: 后门想装个充电桩，能装吗？}
          answer: {en: "Probably. Send me photos of the meter, the main panel and the route between. It depends on your spare capacity.", zh: 请拍一下电表、总箱和走线的路径，主要看容量够不够。}
        - subject: {en: Lost certificate, zh: 检测报告}
          ask: {en: Our insurer wants the electrical certificate and I cannot find it., zh: 消防检查要看电气检测记录，我们找不到了。}
          answer: {en: "We keep copies. Tell me which building, and I will ask the office to send it.", zh: 公司有存档，告诉我是哪栋楼，我让内勤补一份。}
        - subject: {en: Ten minutes' work, zh: 维修费}
          ask: {en: "The repair took ten minutes. Why is the bill for two hours?", zh: 就接了一根线，怎么收两个小时的工时？}
          answer: {en: The repair did. Finding which of forty junctions needed it took the rest. The job sheet lists what I tested., zh: 接线是十分钟，从四十个接头里找出它用了一个多小时，派工单上有记录。}
        - subject: {en: The bill has doubled, zh: 电费翻倍}
          ask: {en: "Our electricity use has doubled. Could the wiring be leaking?", zh: 电费突然翻了一倍，是不是漏电？}
          answer: {en: "It is more often a heater that never turns off. Read the meter at closing and at opening, and send me both.", zh: 多半是有设备一直开着。下班和上班各抄一次表，把数发我。}
        - subject: {en: "How much mess?", zh: 要不要开槽}
          ask: {en: "Will you have to cut into the walls? We have just decorated.", zh: 墙刚刷好，加插座一定要开槽吗？}
          answer: {en: "I can go above the ceiling most of the way, and use a slim surface channel for the rest. I will show you first.", zh: 可以走吊顶，下来那段用明装线槽，动手前先给您比划一下。}
        - subject: {en: A new oven, zh: 新设备}
          ask: {en: "We are buying a bigger oven. Will it just plug in?", zh: 想添一台大烤箱，插上就能用吧？}
          answer: {en: "Send me its rating plate before you pay. Large ones need their own circuit, and some need three phases.", zh: 付款前把铭牌发我。功率大的要走专线，有的得用三相电。}
      article:
        - title: {en: Fake breakers reach the trade, zh: 假空开流入市场}
          text:
            en: "Inspectors who bought circuit breakers from online marketplaces found that one in six failed to trip at all. Several contained nothing but a switch and a piece of wire. The copies were convincing from outside, down to the approval marks, though most were noticeably lighter than the real thing. Contractors are advised to buy from authorised wholesalers, keep their receipts, and politely decline to fit protective devices that a customer has supplied."
            zh: 抽检发现，网购的低价断路器有六分之一过载时根本不跳，有的拆开只有一个开关和一截铜丝。外壳和认证标志仿得很像，只是分量明显偏轻。业内人士建议从授权经销商进货并保留票据，业主自购的保护电器要先验后装。
        - title: {en: Experience is no insulation, zh: 出事的多是老师傅}
          text:
            en: "Most electricians hurt by shocks last year had more than ten years in the trade, accident figures show. In the typical case the worker believed that the circuit was dead, because of a label, a drawing or a colleague's word. Second supplies, from solar panels and batteries, featured in a growing share. Investigators repeat the old sequence: isolate, lock, check the tester, test the circuit, and check the tester again. It takes about two minutes."
            zh: 事故统计显示，去年触电受伤的电工多数有十年以上工龄。典型情形是看了标签或听了别人一句话，就认定已经停电。光伏、储能反送电引起的事故也在增加。调查人员再次强调：停电、验电、挂牌上锁，一步都不能省。
        - title: {en: Chargers expose old wiring, zh: 充电桩考验老线路}
          text:
            en: "One in five homes surveyed for a car charger needs other electrical work first, installers report. A charger draws heavily for hours, which finds loose connections that a kettle never would. Customers who were quoted a fixed price online are often unhappy to hear it. Firms that ask for photographs of the meter and the panel before quoting say that wasted visits have halved, although they receive a good many pictures of gas meters."
            zh: 安装企业反映，五分之一的用户装充电桩前得先改线路。充电是连续几小时的大负荷，平时不显眼的虚接都会暴露出来。报价前先让用户拍电表和配电箱的公司，白跑的次数少了一半，不过也收到过不少燃气表的照片。
        - title: {en: "Apprentices wanted, and someone to teach them", zh: 学徒难留，几家合带}
          text:
            en: "Applications for electrical apprenticeships are at a record high, but places are not. Small firms, which do most of the training, say that a first-year costs more than they earn and is often poached in the fourth. A scheme in which five contractors share their apprentices has kept nine in ten to the end. The trainees see houses, factories and solar work, and say that they spend less of their time sweeping."
            zh: 电工缺口不小，小公司却不愿带学徒：头一年不出活，刚出师又被挖走。某地五家安装公司试行联合培养，学徒轮流跟家装、厂房和光伏项目，九成坚持到了取证。学徒们说，见的活多了，扫地搬料的时间少了。
        - title: {en: Tool theft takes ninety seconds, zh: 工具丢一次，白干半个月}
          text:
            en: "The average theft from a work van costs its owner a week's earnings in lost time, on top of the tools, a trade survey finds. Most happen outside the home or at a supplier's counter. Extra locks help, but insurers say that claims fail mainly for want of proof. They advise photographing every tool with its serial number, and reading the clause about leaving equipment in the vehicle overnight, which most respondents had not."
            zh: 一项行业调查显示，近半数安装工丢过电动工具，多发生在交叉施工的工地和午休时间。除了买工具的钱，误工损失也不小。老师傅的办法是刻上名字、拍下编号、收工逐件点数，电池和主机分开放。
        - title: {en: Look after the knees, zh: 电工的膝盖和肩膀}
          text:
            en: "Knees and shoulders end more electrical careers than electricity does, according to a study of workers who left the trade before sixty. Hours of kneeling at sockets and drilling overhead were the main causes. Those who lasted tended to use low rolling stools, platforms in place of ladders, and a cable dispenser. Nearly everyone interviewed had begun wearing knee pads at about forty, and wished that they had started twenty years earlier."
            zh: 对提前转行的电工所做的调查发现，让他们干不下去的多半不是触电，而是膝盖和肩膀的劳损，长时间跪着接插座、仰头打孔是主因。干得久的人普遍爱用小板凳、作业平台和放线架。受访者大多四十岁才戴护膝，都说戴晚了。

setups:
  electrician-van-stock:
    suits: electrician
    parameters:
      vendor: {person: supplier}
      small: {money: [3, 5]}
      medium: {money: [7, 12]}
      large: {money: [22, 34]}
    records:
      inventory.products:
        - {id: van-sockets, name: {en: Double socket, zh: 五孔插座}, cost: $small, <<: &van {stock: 14, reorder_level: 4, lead_days: 2, buyer: me, currency: $me.currency, supplier: "{{vendor.company}}", location: {en: Van, zh: 工程车}}}
        - {id: van-switches, name: {en: Light switch, zh: 单控开关}, cost: $small, <<: *van}
        - {id: van-junctions, name: {en: Weatherproof junction box, zh: 防水接线盒}, cost: $small, <<: *van}
        - {id: van-breakers, name: {en: Circuit breaker, zh: 空气开关}, cost: $medium, <<: *van}
        - {id: van-downlights, name: {en: LED downlight, zh: LED筒灯}, cost: $medium, <<: *van}
        - {id: van-sensors, name: {en: Motion sensor, zh: 人体感应开关}, cost: $medium, <<: *van}
        - {id: van-exit-lights, name: {en: Emergency light, zh: 应急灯}, cost: $large, <<: *van}
        - {id: van-contactors, name: {en: Contactor, zh: 交流接触器}, cost: $large, <<: *van}

routines:
  electrician-call-out:
    description: A customer has a fault, and the electrician goes out and finds it.
    suits: electrician
    per_week: 0.9
    during: work
    parameters:
      client: {person: client}
      visit: {slot: start + 2h, during: work, length: 90m}
      fault: {word: electrician-fault}
    timeline:
      - id: ticket
        actor: $client
        do: helpdesk.create_ticket
        with: {title: $fault.title, description: $fault.report, priority: booked, customer: "{{client.company}}", assignee: me}
      - id: answered
        at: $ticket + 10m..40m
        during: any
        do: helpdesk.add_comment
        with:
          ticket: $ticket
          text: {en: "((I can be with you|I'll come|I've put you down for)) {{visit | day}} at {{visit | time}}. ((Please leave room at the panel.|I'll need someone to let me in.|I'll ring from outside.))", zh: "{{visit | day}}{{visit | time}}((我过去|上门))，((配电箱前面别堆东西|麻烦留个人开门|到了给您打电话))。"}
      - do: calendar.create_event
        with: {title: "{{client.company}}: {{fault.title}}", start: $visit, end: $visit.end}
      - {at: $visit + 30m..70m, during: any, do: photos.add_photo, with: {caption: $fault.photo}}
      - {at: $visit.end, do: helpdesk.close_ticket, with: {id: $ticket, resolution: $fault.fix}}

  electrician-van-restock:
    description: Something in the van has run low, and is ordered.
    suits: electrician
    per_week: 1
    during: homeward
    parameters:
      part: {one_of: [van-sockets, van-switches, van-junctions, van-breakers, van-downlights, van-sensors, van-exit-lights, van-contactors]}
      left: {number: [1, 4]}
      quantity: {number: [6, 12], step: 2}
    timeline:
      - {do: inventory.count_stock, with: {product: $part, counted: $left, reason: {en: Used on jobs, zh: 施工领用}}}
      - {do: inventory.create_purchase, with: {product: $part, quantity: $quantity}}

  electrician-quote:
    description: A small job is priced, and the customer decides.
    suits: electrician
    per_week: 0.5
    during: work
    parameters:
      client: {person: client}
      parts: {money: [80, 260], step: 5}
      labour: {money: [140, 380], step: 20}
      total: {sum: [$parts, $labour]}
      job: {word: electrician-job}
    timeline:
      - id: quote
        do: mail.send
        with:
          to: $client
          subject: {en: "Price for {{job.name}}", zh: "{{job.name}}报价"}
          body: {en: "{{client.first}}, for {{job.name}} it would be {{total | money}}: {{parts | money}} in materials and {{labour | money}} for the work. {{job.note}}\n\n{{me.first}}", zh: "{{client}}，{{job.name}}一共{{total | money}}，材料{{parts | money}}，人工{{labour | money}}。{{job.note}}\n\n{{me}}"}
      - {id: reply, at: $quote + 3h..3d, during: office, actor: $client, do: mail.send, with: {to: me, reply_to: $quote, body: $job.reply}}
      - {at: $reply + 10m..2h, during: work, do: mail.mark_read, with: {id: $reply}}

words:
  electrician-fault:
    - en: {title: Power trips when it rains, report: "Only the back of the building, and only in wet weather.", photo: Outside light half full of water, fix: "An outside light was full of water. Replaced it, with the cable entering from below."}
      zh: {title: 一下雨就跳闸, report: 只有后院那一路，晴天没事。, photo: 灌了半罩水的户外灯, fix: 户外灯进水，已换新，改为下进线。}
    - en: {title: Office lights flicker, report: Worse when the kettle is on., photo: Scorched neutral terminal, fix: "A loose neutral in the panel. Remade it, and checked all the others."}
      zh: {title: 办公室的灯闪, report: 一烧水就闪得厉害。, photo: 烧黑的零线端子, fix: 配电箱零线虚接，已重新压接，其余的也紧了一遍。}
    - en: {title: Dead sockets along one wall, report: "Since we put up the new shelves, which may be a coincidence.", photo: Shelf screw through a cable, fix: It was not a coincidence. Replaced the damaged length.}
      zh: {title: 一面墙的插座都没电, report: 装完货架以后就这样了，可能是巧合。, photo: 打穿电线的螺丝, fix: 不是巧合，螺丝打在线上了，已换线。}
    - en: {title: No hot water, report: "The heater's light is on, but nothing else happens.", photo: Split heating element, fix: The element had split. Fitted a new one and tested it.}
      zh: {title: 热水器不热, report: 指示灯亮，水是凉的。, photo: 结满水垢的加热管, fix: 加热管烧了，已更换并测试漏保。}
    - en: {title: The sign is lit by day and dark at night, report: It has been like this since a power cut., photo: Timer twelve hours out, fix: "The timer was twelve hours out. Reset it, and changed its battery."}
      zh: {title: 招牌白天亮晚上灭, report: 上次停电以后就这样。, photo: 差了十二小时的时控开关, fix: 时控开关时间错了，已校时并换电池。}
    - en: {title: Buzzing from the cupboard, report: "It has got louder, and the staff have named it.", photo: Worn contactor, fix: "A worn contactor. Replaced, and the cupboard is silent."}
      zh: {title: 配电箱嗡嗡响, report: 越来越响，没人敢靠近。, photo: 磨损的接触器, fix: 接触器老化，换新后没声了。}
    - en: {title: Something beeps every minute, report: We have changed the battery in every smoke alarm., photo: Old alarm in a drawer, fix: An old alarm in a drawer. No charge for the diagnosis.}
      zh: {title: 不知道哪儿一分钟响一声, report: 烟感的电池全换过了，还响。, photo: 抽屉里的旧报警器, fix: 是抽屉里一个拆下来的旧报警器，不收费了。}
    - en: {title: Roller door will not open, report: It hums and does nothing. We are using the side door., photo: Swollen motor capacitor, fix: "The motor's capacitor had failed. Replaced, and the door runs."}
      zh: {title: 卷帘门升不起来, report: 光嗡嗡响不动，现在都走侧门。, photo: 鼓包的电容, fix: 电机电容坏了，已更换。}
    - en: {title: Storeroom lights are out, report: New bulbs made no difference. There is a scratching in the ceiling., photo: Cable chewed to the copper, fix: Mice. New cable in steel conduit. You need a different trade for the mice.}
      zh: {title: 库房灯不亮, report: 换了灯泡也不行，吊顶里有动静。, photo: 被咬得露铜的线, fix: 老鼠咬的，已换线穿钢管。老鼠得另找人。}
    - en: {title: Kitchen trips at lunchtime, report: "Every day, at about the same time.", photo: Two microwaves and a toaster on one lead, fix: "Too much on one circuit. Moved one microwave, and took away the melted lead."}
      zh: {title: 茶水间一到中午就跳, report: 每天差不多同一个点。, photo: 一个插排带三台微波炉, fix: 过载，已分到两路，烧变形的插排收走了。}
    - en: {title: Tingle from the sink, report: Two people have felt it. We have turned that room off and shut the door., photo: Broken earth wire at the water heater, fix: A faulty heater with a broken earth. Both are put right and tested. You were right to switch off.}
      zh: {title: 水池麻手, report: 两个人都感觉到了，已经拉闸锁门。, photo: 小厨宝断开的地线, fix: 小厨宝漏电且地线断了，均已处理并测试。拉闸是对的。}
    - en: {title: Yard light stays on all night, report: "The neighbours have mentioned it, twice.", photo: Branch in front of a sensor, fix: A branch was waving at the sensor. Turned it and shortened the timer.}
      zh: {title: 院里的感应灯整夜亮, report: 邻居来说过两回了。, photo: 挡在探头前的树枝, fix: 树枝晃动误触发，已调角度和延时。}
    - en: {title: Exit sign has gone dark, report: The one over the back stairs., photo: Leaking battery in an exit sign, fix: Its battery had leaked. Fitted a new unit and signed the logbook.}
      zh: {title: 安全出口灯不亮, report: 后楼梯那一个。, photo: 漏液的应急电池, fix: 电池漏液，整灯更换，已登记。}
    - en: {title: Fan has stopped, report: The washroom is making this known., photo: Fan packed with dust, fix: Seized with dust. New fan fitted. It wants cleaning twice a year.}
      zh: {title: 排风扇不转, report: 卫生间味道很大。, photo: 糊满灰的排风扇, fix: 积灰卡死，已换新，建议半年清一次。}
    - en: {title: One socket does not work, report: Behind the front desk. We have tried everything., photo: Wall switch behind a calendar, fix: "It has its own switch, behind the calendar. Now labelled."}
      zh: {title: 前台插座没电, report: 能试的办法都试了。, photo: 挂历后面的开关, fix: 插座带一个墙壁开关，被挂历挡着，已贴标签。}
    - en: {title: Gate opens by itself, report: Mostly at night. Nobody is there., photo: Slug on a circuit board, fix: "A slug on the control board. Cleaned, dried and sealed the box."}
      zh: {title: 电动门自己开, report: 多在夜里，监控里没人。, photo: 控制板上的壁虎, fix: 控制盒里进了壁虎，已清理并封好。}
    - en: {title: Plug gets hot, report: On the big freezer. We have moved the food and unplugged it., photo: Browned socket, fix: Worn contacts. Changed both the socket and the plug.}
      zh: {title: 插头发烫, report: 大冰柜那个，已经拔了。, photo: 烤黄的插座, fix: 插套松了，插座插头一起换了。}
  electrician-job:
    - en: {name: four more office sockets, note: That would get rid of the extension leads., reply: Yes please. Someone tripped on one again.}
      zh: {name: 办公室加四个插座, note: 装完地上的插排就能撤了。, reply: 做吧，又有人被线绊了。}
    - en: {name: a light over the back door, note: It includes a sensor., reply: "Go ahead. Can it ignore foxes?"}
      zh: {name: 后门装灯, note: 带人体感应。, reply: 可以，别让野猫一过就亮。}
    - en: {name: changing the corridor lights, note: The new ones use about a third of the power., reply: "It will have to wait for the next budget, sorry."}
      zh: {name: 走廊换LED灯, note: 用电大概是现在的三分之一。, reply: 今年预算用完了，先放一放。}
    - en: {name: a separate circuit for the freezer, note: Then nothing else can trip it., reply: Cheaper than another freezer full of waste. Agreed.}
      zh: {name: 冰柜走专线, note: 以后别处跳闸不影响它。, reply: 比坏一柜货便宜，做。}
    - en: {name: tracing and labelling the panel, note: Each circuit would be off for a few minutes., reply: "Fine, as long as it is before we open."}
      zh: {name: 配电箱查线贴标, note: 每一路要停几分钟。, reply: 行，安排在开门之前。}
    - en: {name: an outdoor socket, note: It has a lid that locks., reply: My brother-in-law says that he can do it for less. I'll let you know.}
      zh: {name: 装户外插座, note: 带防水盒，可以上锁。, reply: 我小舅子说他能装，我再想想。}
    - en: {name: linked smoke alarms, note: "When one sounds, they all do.", reply: Yes. The insurer has been asking.}
      zh: {name: 装联动烟感, note: 一个响，全部都响。, reply: 装，上次检查就提过。}
    - en: {name: moving the reception switches, note: "Filling is included, but not painting.", reply: We still have the paint. Please book it in.}
      zh: {name: 前台开关移位, note: 含补槽，不含刷漆。, reply: 漆我们有，你排时间吧。}
    - en: {name: surge protection, note: It goes beside the main panel., reply: "I'll ask the owner, who will ask what a surge is."}
      zh: {name: 加装浪涌保护器, note: 装在总箱旁边。, reply: 我问问老板，能不能把零头抹了？}
    - en: {name: a meter for the workshop, note: You could then see what it really uses., reply: "Good, that will settle an argument."}
      zh: {name: 车间装分表, note: 以后各用多少电就清楚了。, reply: 好，省得月月扯皮。}
