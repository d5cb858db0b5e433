occupations:
  estate-agent:
    title: {en: estate agent, zh: 房产经纪人}
    employer: {en: Property, zh: 房产}
    hours: 09:00-18:00
    days: [monday, tuesday, thursday, friday, saturday]
    salary: 3900
    traits: [desk]
    titles:
      manager: {en: Branch manager, zh: 门店经理}
      colleague: {en: [Sales agent, Rentals agent, Property manager, Mortgage adviser, Office administrator], zh: [置业顾问, 租赁顾问, 房管专员, 贷款专员, 权证专员]}
      client: {en: [Owner, Portfolio manager, Sales director], zh: [业主代表, 资产经理, 营销总监]}
      supplier: {en: Account manager, zh: 客户经理}
    words:
      client-trade:
        - {en: Homes, zh: 置业}
        - {en: Holdings, zh: 资产管理}
        - {en: Developments, zh: 地产}
        - {en: Rentals, zh: 公寓}
        - {en: Relocation, zh: 投资}
      supplier-trade:
        - {en: Signs, zh: 广告制作}
        - {en: Print, zh: 图文}
        - {en: Office Supplies, zh: 办公用品}
      project:
        - {en: riverside apartments launch, zh: 滨江新盘分销}
        - {en: old dairy sale, zh: 老洋房独家代理}
        - {en: leaflet campaign, zh: 社区驻守}
        - {en: video tours trial, zh: 视频看房试点}
        - {en: landlords' evening, zh: 业主答谢会}
        - {en: buyer list clean-up, zh: 客源清洗}
        - {en: window display refit, zh: 橱窗房源更新}
        - {en: rental portfolio takeover, zh: 托管房源交接}
        - {en: local price survey, zh: 商圈价格调研}
        - {en: student rentals drive, zh: 毕业生租房专场}
        - {en: auction preparation, zh: 急售房源集中推广}
        - {en: key register overhaul, zh: 钥匙房整理}
      document:
        - {en: brochure, zh: 房源介绍}
        - {en: floor plan, zh: 户型图}
        - {en: valuation report, zh: 估价报告}
        - {en: agency agreement, zh: 委托协议}
        - {en: viewing schedule, zh: 带看安排}
        - {en: offer summary, zh: 出价记录}
        - {en: rental agreement, zh: 租赁合同}
        - {en: condition report, zh: 物业交割单}
        - {en: marketing plan, zh: 推广方案}
        - {en: fee schedule, zh: 收费标准}
        - {en: comparable sales list, zh: 同小区成交表}
        - {en: monthly owner's report, zh: 业主月度反馈}
      place:
        - {en: front office, zh: 门店前台}
        - {en: signing room, zh: 签约室}
        - {en: back office, zh: 里间办公室}
        - {en: key room, zh: 钥匙间}
        - {en: waiting area, zh: 洽谈区}
        - {en: staff kitchen, zh: 茶水间}
      meeting:
        - {en: sales meeting, zh: 业务例会}
        - {en: pipeline review, zh: 在途单复盘会}
        - {en: new listings briefing, zh: 房源推介会}
        - {en: price review, zh: 议价会}
        - {en: compliance training, zh: 合规培训}
        - {en: rentals meeting, zh: 租赁组例会}
      supply:
        - {en: key tags, zh: 钥匙牌}
        - {en: brochure paper, zh: 彩印纸}
        - {en: shoe covers, zh: 鞋套}
        - {en: business cards, zh: 名片}
        - {en: window card holders, zh: 房源展示夹}
        - {en: sold stickers, zh: 一次性纸杯}
        - {en: toner, zh: 硒鼓}
        - {en: welcome cards, zh: 合同档案袋}
      chore:
        - {en: ring round for viewing feedback, zh: 回访看过房的客户}
        - {en: check the keys against the register, zh: 按登记本点一遍钥匙}
        - {en: take the sold homes off the website, zh: 下架已成交的房源}
        - {en: find three comparable sales, zh: 找三套可比的成交案例}
        - {en: chase the buyer's lender, zh: 催一下银行的批贷}
        - {en: reorder the listing photos, zh: 调整房源照片的顺序}
        - {en: verify the new seller's identity, zh: 核验新业主的产权}
        - {en: rewrite the stalest listing, zh: 重写挂得最久的那套的描述}
        - {en: read the meters at the empty house, zh: 去空置房抄水电表}
        - {en: check the tenant's references, zh: 核实租客的资料}
        - {en: change the window cards, zh: 更换橱窗的房源纸}
        - {en: measure up the new listing, zh: 给新房源量房}
        - {en: list the leases that end soon, zh: 整理快到期的租约}
        - {en: confirm the next open house, zh: 确认集中看房的名单}
        - {en: inspect the empty rentals, zh: 巡一遍空置的出租房}
        - {en: ask about the service charges, zh: 问清物业费有没有欠缴}
      problem:
        - {en: the lender's valuation has come in low, zh: 银行评估价比成交价低}
        - {en: a contractor has gone off with the only keys, zh: 唯一的钥匙被装修师傅带走了}
        - {en: the tenant will not allow viewings, zh: 租客不配合看房}
        - {en: the seller has raised the price again, zh: 业主又临时涨价了}
        - {en: the floor plan shows a door that is not there, zh: 户型图上多画了一扇门}
        - {en: a buyer's own sale has fallen through, zh: 买家自己的房子没卖掉}
        - {en: the listing site has put the pin in the river, zh: 平台把房源定位到了河里}
        - {en: the extension has no paperwork, zh: 阳台外扩没有手续}
        - {en: two viewings are booked at opposite ends of town, zh: 两组带看一东一西，时间撞了}
        - {en: the owners disagree about selling, zh: 业主夫妻俩意见不一致}
        - {en: our sign has blown into a neighbour's garden, zh: 门口的展架被风刮坏了}
        - {en: the inspection has found damp, zh: 验房发现外墙渗水}
        - {en: nobody knows whose the parking space is, zh: 车位的归属说不清}
        - {en: another agent is writing to our sellers, zh: 同行在撬我们的独家房源}
      search:
        - {en: recent sold prices by street, zh: 小区 近期成交价}
        - {en: mortgage repayment calculator, zh: 房贷 月供 计算器}
        - {en: school catchment map, zh: 学区划片 查询}
        - {en: flood risk by address, zh: 二手房 税费 计算}
        - {en: sun direction at an address, zh: 楼层 日照 模拟}
        - {en: photographing small rooms, zh: 小户型 拍照 技巧}
        - {en: another word for cosy, zh: 房源标题 怎么写}
        - {en: what must a seller disclose, zh: 二手房 如实告知 义务}
        - {en: square metres to square feet, zh: 得房率 公摊 计算}
        - {en: getting smoke smell out of a house, zh: 空置房 异味 去除}
        - {en: shared driveway who repairs, zh: 带押过户 流程}
        - {en: planned roads and rail lines nearby, zh: 地铁 规划 站点位置}
        - {en: deposit deductions wear and tear, zh: 退租 押金 自然损耗}
        - {en: lone working safety app, zh: 公积金 组合贷 额度}
      question:
        - ask: {en: "Who has the keys to the corner house?", zh: 五号楼那套的钥匙在谁那儿？}
          answer: {en: The register says you., zh: 登记本上写的是你。}
        - ask: {en: "Can I call it a third bedroom?", zh: 这间能写成卧室吗？}
          answer: {en: "Does a bed fit with the door shut? If not it's a study.", zh: 没窗就不能，写储藏间。}
        - ask: {en: "Do I pass on a silly offer?", zh: 客户出价低得离谱，还报给业主吗？}
          answer: {en: "Every offer, in writing. The owner decides what's silly.", zh: 都要报，离不离谱业主说了算。}
        - ask: {en: The buyer asks why they're selling., zh: 客户问业主为什么卖，怎么答？}
          answer: {en: Only what the owners have said that we may say., zh: 业主同意说的才说，别自己编。}
        - ask: {en: "Can I edit the pylon out of the photo?", zh: 照片里的高压线能修掉吗？}
          answer: {en: No. They'll notice it when they get there., zh: 不能，到现场一样看得见。}
        - ask: {en: "Do I have to mention the old leak?", zh: 以前漏过水，要告诉客户吗？}
          answer: {en: "Yes, and show the repair bill.", zh: 要，把维修记录一起给他看。}
        - ask: {en: "He says he's a cash buyer. Enough?", zh: 客户说全款，能信吗？}
          answer: {en: Ask for proof. Cash often turns out to be a house that he hasn't sold., zh: 问清楚，有的全款是等自己那套卖了再说。}
        - ask: {en: "Which room do I show first?", zh: 带看先看哪间？}
          answer: {en: The best one. And finish there too., zh: 先看采光最好的，最后再回到那间聊。}
        - ask: {en: "Can the buyers have the keys early, to measure?", zh: 客户想提前拿钥匙量尺寸，给吗？}
          answer: {en: They can measure with you there. Keys when the money's in., zh: 你陪着去量，交房前钥匙不能给。}
        - ask: {en: "The owner wants far more than it's worth. Take it on?", zh: 业主报价高出一大截，接不接？}
          answer: {en: "Show the sold prices, and agree now on when we review it.", zh: 接，先给他看成交记录，约好两周后再谈。}
        - ask: {en: "Is it all right to do a late viewing alone?", zh: 晚上一个人带看行吗？}
          answer: {en: "Put the address and the name in the diary, and ring me when you're out.", zh: 把地址和客户电话发我，看完报个平安。}
        - ask: {en: "Does the shed stay?", zh: 家具家电送不送？}
          answer: {en: Only if it's on the contents list. Never guess about sheds., zh: 以清单为准，别口头答应。}
        - ask: {en: The cat got out during my viewing., zh: 带看时业主的猫跑楼道里了！}
          answer: {en: Shake the biscuits by the back door. Then tell the owner., zh: 先关单元门，再给业主打电话。}
        - ask: {en: A buyer asks where to send the deposit., zh: 客户想把定金先转给我，行吗？}
          answer: {en: Never give account details by mail. They confirm by phone with their lawyer., zh: 绝对不行，只能走监管账户。}
      enquiry:
        - subject: {en: No offers, zh: 没人出价}
          ask: {en: "Twelve viewings and no offers. What is wrong?", zh: 看了十几组都没人出价，问题在哪儿？}
          answer: {en: "People like it until they compare it. I will send what they said and what they bought instead, and then we should talk about price.", zh: 房子没毛病，是同户型有两套更便宜。我把客户反馈发您，再商量价格。}
        - subject: {en: "A new kitchen first?", zh: 要不要先装修}
          ask: {en: "Should we put in a new kitchen before selling?", zh: 卖之前要不要重新装修一下？}
          answer: {en: "No, you would not get it back. Paint, mend the dripping tap and clear the counters.", zh: 不用，装修款收不回来。刷刷墙，把杂物清走就行。}
        - subject: {en: Another agent says more, zh: 别家估得高}
          ask: {en: "Another agent has valued it much higher. Why should I believe you?", zh: 别家中介估的比你们高不少，为什么？}
          answer: {en: "Ask them for three nearby sales at that figure. I will send you mine. Sold prices, not asking prices.", zh: 您请他们拿三套同小区的成交记录看看。挂牌价和成交价是两回事。}
        - subject: {en: Selling with a tenant, zh: 带租约卖}
          ask: {en: "Can we sell while the tenant is still there?", zh: 房子还租着，能卖吗？}
          answer: {en: "Yes, though mostly to investors. Send me the lease, and let the tenant hear it from you before I ring.", zh: 能卖，租约继续有效。要提前书面通知租客，他有优先购买权。}
        - subject: {en: Raising the rent, zh: 涨租}
          ask: {en: "Should we put the rent up at renewal?", zh: 续租时要不要涨点房租？}
          answer: {en: "A little, perhaps. They pay on time, and one empty month would wipe out a year of the increase.", zh: 可以小涨。这位租客从不拖欠，空置一个月，一年就白涨了。}
        - subject: {en: Your fee, zh: 中介费}
          ask: {en: "If it sells in a week, do we still pay the full fee?", zh: 要是一周就卖掉了，中介费能少点吗？}
          answer: {en: "You do, but finding the buyer is the short part. Most of my work is getting them from the offer to the keys.", zh: 找到买家只是开头，后面贷款、过户、交割都是我们跟。收费明细我发您。}
        - subject: {en: Two offers, zh: 两个买家}
          ask: {en: "If we get two offers, do we just take the higher?", zh: 如果两家同时出价，是不是谁高给谁？}
          answer: {en: "Not always. I check how each is paying and what they must sell first, and set them side by side for you.", zh: 不一定，还要看首付比例和付款周期，到时我列个表给您比。}
        - subject: {en: Being there, zh: 看房要不要在场}
          ask: {en: "Should I be there for viewings? I know the place best.", zh: 看房时我需要在场吗？}
          answer: {en: Better not. People will not open cupboards in front of you. Write me a page of what you would have told them., zh: 不用，业主在，客户不好意思细看。谈价时再请您来。}
        - subject: {en: Pets, zh: 养宠物的租客}
          ask: {en: "Should we allow tenants with pets?", zh: 养猫的租客能租吗？}
          answer: {en: I would consider each one. They have fewer choices and stay longer. We can inspect after three months., zh: 可以考虑，他们一般住得久。合同里写清损坏赔偿和退租保洁。}
        - subject: {en: A quiet sale, zh: 不想挂网}
          ask: {en: "Could you sell it without a sign or a listing?", zh: 不想让熟人知道，能不挂到网上吗？}
          answer: {en: "I can ring the buyers on our books. Fewer will see it, so you may get less. Let us give it three weeks.", zh: 可以只推给店里的意向客户，不过会慢一些，先试三周。}
      article:
        - title: {en: The cost of starting high, zh: 挂高了，反而卖得低}
          text:
            en: "Homes that need a price cut take more than twice as long to sell, and finally fetch less than similar ones priced correctly from the start, a study of 50,000 listings finds. Interest peaks in the first ten days and seldom returns. Several small reductions did worse than one decisive one. Agents admit that the highest valuation often wins the business, and that the difficult conversation is merely postponed by about six weeks."
            zh: 对五万套二手房的分析显示，经历过降价的房源成交周期长一倍多，最终价格还低于一开始就合理定价的同类房。关注度在挂牌头十天最高，之后很难回升，多次小降不如一次到位。经纪人承认，报高价容易拿到委托，只是把难说的话推后了。
        - title: {en: Buyers go straight to the floor plan, zh: 客户先看户型图}
          text:
            en: "Eye-tracking tests show that house hunters look at the first photograph, then the floor plan, then the map. Fewer than one in five reads the description to its end. Listings without a plan were often assumed to be hiding something. Very wide lenses brought more viewings but fewer offers, as visitors arrived expecting larger rooms. The words that testers trusted least were stunning, deceptively and potential, while they liked being told the age of the boiler."
            zh: 眼动测试显示，找房的人先看首图，再看户型图和位置，读完描述的不到两成。超广角照片带来更多带看，出价却更少，因为到现场落差太大。受访者最不信的词是“稀缺”“豪装”和“业主急售”，最想知道的是楼龄、电梯和物业费。
        - title: {en: Why agreed sales collapse, zh: 签了约，为什么还会黄}
          text:
            en: "More than a quarter of agreed sales never complete, and the risk climbs with every week that passes. Surprises are the main cause, especially missing permissions and charges that nobody mentioned. Offices that gather the paperwork before listing lose half as many. Silence comes next: buyers who hear nothing for two weeks start browsing again. One agent rings both sides every week, even when all that she has to say is that nothing has gone wrong."
            zh: 业内统计，签约后的纠纷多出在事先没查清的事上：户口没迁、学位被占、抵押没解。挂牌前就做完产权核验的门店，解约率低一半。其次是没消息，等贷款的两周里买家最容易动摇。有位经纪人每周给双方各打一次电话，哪怕只是说一切正常。
        - title: {en: Landlords who never came, zh: 低价房源背后的假房东}
          text:
            en: "Renters are being warned about adverts copied from real listings and offered at tempting prices. The supposed owner is always abroad, and asks for a deposit to hold the keys. Some victims have even been shown round, by someone who had rented the place for a night. Agents are advised to mark their photographs and search for their own addresses regularly. The advice to tenants is unchanged: check who owns it before any money moves."
            zh: 警方提示，有人盗用真实房源照片低价招租，以人在外地为由要求先付定金，还有人短租几天后冒充房东带看，一次收走全年租金。建议中介给照片加水印并定期检索，租客付款前务必核对产权证和身份证，收款人应与产权人一致。
        - title: {en: The spare room has a job now, zh: 买房人开始问电梯了}
          text:
            en: "Space for a desk has overtaken a second bathroom in buyers' wish lists, a survey of agents reports, and internet speed is now asked about at most viewings. Long commutes are tolerated if they are only twice a week. Sellers have responded by putting a chair and a lamp in almost any recess. Agents suggest some restraint, after one listing described the cupboard under the stairs as a private executive workspace."
            zh: 经纪人调查显示，改善型客户最关心的已从面积转向电梯、物业和停车，能不能放下一张书桌也常被问到。同一小区里，加装了电梯的单元成交明显更快。不少业主在飘窗上摆把椅子就称作书房，经纪人建议还是如实描述。
        - title: {en: Video saves the wasted viewing, zh: 先看视频，少跑空趟}
          text:
            en: "Offices that film a simple walk through each home conduct a third fewer viewings and agree just as many sales. Unedited phone footage did better than polished films with music, because buyers wanted to see how the rooms join and to hear the road. Almost nobody bought without visiting. Sellers liked tidying less often. The agents' main lesson was practical: check every mirror before starting, and find out first where the dog is."
            zh: 给每套房拍一镜到底视频的门店，带看量少了三分之一，成交却没有减少。手机实拍比配乐精剪更受欢迎，客户想看清动线，也想听听临街吵不吵。真正不到现场就下单的几乎没有。经纪人的经验是：开拍前先看镜子，收好业主的照片。

routines:
  estate-agent-buyer:
    description: A new buyer is registered and shown a home, and makes an offer or does not.
    suits: estate-agent
    per_week: 0.7
    during: work
    parameters:
      buyer: {newcomer: buyer}
      road: {word: estate-agent-road}
      offer: {money: [240000, 460000], step: 2500}
      viewing: {slot: start + 1d..4d, during: work, length: 1h}
      wish: {word: estate-agent-wish}
      answer: {en: [The owner wants a little more. Buyer is thinking., The owner will accept if the dates suit. Asked for proof of funds., The owner is waiting for one more viewing. Buyer not pleased., Turned down. Will send two other homes.], zh: [业主想再加一点，客户在考虑。, 业主原则上同意，要看付款周期。, 业主想等下一组看完，客户不太高兴。, 业主没同意，另推两套。]}
    timeline:
      - id: enquiry
        actor: $buyer
        do: mail.send
        with: {to: me, subject: {en: "Your listing on {{road}}", zh: "咨询{{road}}的房子"}, body: "{{wish.ask}}\n\n{{buyer}}"}
      - id: customer
        at: $enquiry + 10m..50m
        during: any
        do: crm.create_customer
        with: {name: "{{buyer}}", email: $buyer, phone: "{{buyer.phone}}", status: lead, manager: me, currency: $me.currency, notes: $wish.ask}
      - do: mail.send
        with:
          to: $buyer
          reply_to: $enquiry
          body: {en: "((I can show you round|Come and see it)) on {{viewing | day}} at {{viewing | time}}. ((I'll meet you outside.|Ring me if you can't park.))\n\n{{me.first}}", zh: "您好，房子还在。{{viewing | day}}{{viewing | time}}可以看，((我在小区门口等您|到了给我打电话))。\n\n{{me}}"}
      - do: calendar.create_event
        with: {title: {en: "Viewing with {{buyer}}", zh: "带看：{{buyer}}"}, location: $road, start: $viewing, end: $viewing.end}
      - id: seen
        at: $viewing.end + 5m..30m
        during: any
        do: crm.log_interaction
        with: {customer: $customer, kind: meeting, summary: $wish.seen}
      - id: offered
        at: $seen + 1d..3d
        chance: 0.4
        actor: $buyer
        do: mail.send
        with:
          to: me
          reply_to: $enquiry
          body: {en: "((Having slept on it|After a lot of arithmetic)), the offer is {{offer | money}}. ((Please put it to the owner.|There is very little more behind it.))", zh: "((回去商量了一下|算了算月供))，{{offer | money}}可以考虑，((麻烦问问业主|再高就吃力了))。"}
      - id: deal
        at: $offered + 20m..2h
        during: work
        do: crm.create_deal
        with: {customer: $customer, title: {en: "Offer on {{road}}", zh: "{{road}}出价"}, amount: $offer}
      - {at: $deal + 5m..30m, during: any, do: crm.advance_deal, with: {id: $deal}}
      - {at: $deal + 1d..3d, during: work, do: crm.log_interaction, with: {customer: $customer, summary: $answer}}

  estate-agent-valuation:
    description: A home is valued for a client, and its listing is drafted.
    suits: estate-agent
    per_week: 0.6
    during: work
    parameters:
      owner: {person: client}
      road: {word: estate-agent-road}
      number: {number: [2, 38]}
      price: {money: [250000, 480000], step: 5000}
      visit: {slot: start + 1d..5d, during: work, length: 1h}
      home: {word: estate-agent-home}
      address: {en: "{{number}} {{road}}", zh: "{{road}}{{number}}号"}
    timeline:
      - do: calendar.create_event
        with: {title: {en: "Valuation for {{owner.company}}", zh: "上门估价：{{owner.company}}"}, location: $address, start: $visit, end: $visit.end}
      - {at: $visit + 15m..45m, during: any, do: photos.add_photo, with: {caption: $home.photo, place: $address}}
      - id: listing
        at: $visit.end + 30m..3h
        during: work
        do: docs.create
        with: {title: {en: "Draft listing, {{address}}", zh: "房源文案：{{address}}"}, text: "{{home.listing}}\n\n{{price | money}}"}
      - do: mail.send
        with:
          to: $owner
          subject: $address
          body: {en: "{{owner.first}}, ((going by recent sales nearby|having seen it)), I would ask {{price | money}}. {{home.advice}}\n\n{{me.first}}", zh: "{{owner}}，您好：((参考同小区近期成交|看过房以后))，建议挂{{price | money}}。{{home.advice}}\n\n{{me}}"}

  estate-agent-rental-repair:
    description: A tenant's trouble is passed to the owner, who says what to do.
    suits: estate-agent
    per_week: 0.5
    during: work
    parameters:
      owner: {person: client}
      road: {word: estate-agent-road}
      cost: {money: [60, 180], step: 5}
      repair: {word: estate-agent-repair}
    timeline:
      - id: asked
        do: mail.send
        with:
          to: $owner
          subject: {en: "Repair on {{road}}", zh: "{{road}}出租房维修"}
          body: {en: "{{repair.trouble}} I have a price of {{cost | money}}. ((May I go ahead?|Shall I book it?))\n\n{{me.first}}", zh: "{{repair.trouble}}师傅报价{{cost | money}}，((您看修不修|可以安排吗))？\n\n{{me}}"}
      - {id: agreed, at: $asked + 1h..1d, during: office, actor: $owner, do: mail.send, with: {to: me, reply_to: $asked, body: $repair.reply}}
      - id: task
        at: $agreed + 10m..2h
        during: work
        do: todo.create_task
        with: {title: "{{repair.task}} ({{road}})"}
      - {at: $task + 1h..2d, during: work, do: todo.complete_task, with: {id: $task}}

words:
  estate-agent-road:
    - {en: Maltings Road, zh: 锦绣路}
    - {en: Larch Street, zh: 翠屏路}
    - {en: Canal View, zh: 运河东路}
    - {en: Bellfounder Lane, zh: 钟楼巷}
    - {en: Observatory Road, zh: 育才路}
    - {en: Cooper Street, zh: 新民街}
    - {en: Rope Walk, zh: 滨湖路}
    - {en: Hazel Avenue, zh: 香樟路}
    - {en: Signal Hill, zh: 站前路}
    - {en: Glover Street, zh: 丹枫路}
    - {en: Kiln Lane, zh: 青年路}
  estate-agent-wish:
    - en: {ask: "This would be my first home and I don't know what I'm meant to ask. Could I see it?", seen: "Came with a father, who tapped every wall. Likes it more than he does."}
      zh: {ask: 第一次买房，不太懂，能先看看吗？, seen: 父亲陪着来的，每面墙都敲了。本人比父亲满意。}
    - en: {ask: "We have a baby coming and have run out of room. Is it still available?", seen: Measured the hall for a stroller. Worried about the stairs.}
      zh: {ask: 二胎快生了，现在的住不下，这套还在吗？, seen: 量了次卧，担心楼层高。}
    - en: {ask: "I am selling a house that's too big for me. Would a piano fit?", seen: "The piano fits. The dining table does not, and that may matter more."}
      zh: {ask: 想给父母换套带电梯的，这套离医院远吗？, seen: 老人喜欢朝向，嫌菜场远。}
    - en: {ask: "I am moving for work and can only make one trip. May I view?", seen: Filmed everything for a partner. Seeing five others the same day.}
      zh: {ask: 工作调动过来，只有一天时间看房。, seen: 全程和爱人视频，当天还要看五套。}
    - en: {ask: "I work nights. How quiet is it by day?", seen: "Lay on the bedroom floor for five minutes, listening. Satisfied."}
      zh: {ask: 我睡眠浅，这套临街吗？, seen: 关窗在卧室听了五分钟，还算满意。}
    - en: {ask: "I am looking for somewhere to rent out. What would it bring in?", seen: "Eight minutes, mostly on a calculator. Will not pay the asking price."}
      zh: {ask: 想买来出租，租金能到多少？, seen: 看了八分钟，一直在算账，肯定要砍价。}
    - en: {ask: We have lost two places already and are ready to move fast., seen: Loan agreed in principle. Tried hard not to look keen.}
      zh: {ask: 之前两套都没抢到，合适的话能马上定。, seen: 首付已备好，明显喜欢，故意挑毛病。}
    - en: {ask: "Is it near the school? We would like to walk there.", seen: Timed the walk at eleven minutes. The children have chosen bedrooms.}
      zh: {ask: 对口哪所小学？学位没被占用吧？, seen: 走到校门十一分钟，孩子已经挑好了房间。}
    - en: {ask: "I want something that I can do up myself. How bad is it?", seen: Disappointed by how little is wrong. Lifted a carpet.}
      zh: {ask: 装修旧点没关系，我想自己重装。, seen: 带了设计师，一直问哪面墙能拆。}
    - en: {ask: "I have a large, old dog. Is there somewhere to walk nearby?", seen: "Brought the dog, who lay down in the kitchen. Taken as a sign."}
      zh: {ask: 家里有条大狗，小区让养吗？, seen: 狗也带来了，进门就趴下，客户说是缘分。}
    - en: {ask: I work from home and need a room with a door., seen: Ran a speed test in every room. Asked about the building work opposite.}
      zh: {ask: 我在家办公，需要一间独立书房。, seen: 每个房间都测了信号，问对面工地何时完工。}
    - en: {ask: I grew up on that street and have been waiting for one to come up., seen: Knew more about it than I did. The budget is tight.}
      zh: {ask: 我从小在那片长大，一直想搬回去。, seen: 比我还熟，碰见了老邻居。预算偏紧。}
    - en: {ask: "My sister and I are buying together. Are the bedrooms the same size?", seen: They are not. Left discussing who would pay more.}
      zh: {ask: 准备做婚房，两边父母也想一起看。, seen: 来了六个人，三种意见。}
  estate-agent-home:
    - en: {photo: Bay window with a window seat, listing: "Two bedrooms, high ceilings and a bay that gets the morning sun. Five minutes from the station.", advice: Take down the heavy curtains before the photos.}
      zh: {photo: 朝南的飘窗, listing: 两室一厅，南北通透，步行五分钟到地铁。, advice: 拍照前把厚窗帘摘了。}
    - en: {photo: "Green bathroom suite, complete", listing: "Three bedrooms, with one owner for forty years. Sound, spotless and ready for updating.", advice: Leave the bathroom. Someone will love it or replace it.}
      zh: {photo: 九十年代的绿色洗手台, listing: 三室，一手业主自住，保养好，适合重装。, advice: 不用翻新，买家多半要重装。}
    - en: {photo: Long garden with an apple tree, listing: "A narrow house with a very long garden, a shed and an apple tree.", advice: "Have the grass cut, so that people can see where it ends."}
      zh: {photo: 一楼小院的石榴树, listing: 一楼带小院，出入方便，适合老人。, advice: 院里的杂物清一下，能显大不少。}
    - en: {photo: Rooftops from the top floor, listing: Top-floor apartment with views across the city. There are 58 stairs., advice: I would mention the stairs at once. It saves everyone the climb.}
      zh: {photo: 顶楼望出去的屋顶, listing: 六楼顶层，视野开阔，无电梯。, advice: 防水的维修单请找出来，客户一定会问。}
    - en: {photo: Purple living room, listing: A well-planned two-bedroom home with a large living room and its own parking., advice: Two coats of white would pay for themselves many times.}
      zh: {photo: 紫色的客厅, listing: 两室，户型方正，客厅大，带车位。, advice: 建议把墙刷白，花不了多少钱。}
    - en: {photo: Kitchen with a skylight, listing: Extended at the back into a bright kitchen with room for a table of eight., advice: "Please find the permit for the extension now, not when we have a buyer."}
      zh: {photo: 打通阳台的厨房, listing: 明厨明卫，餐厅能放下八人桌。, advice: 厨房改过，请先把物业的备案找出来。}
    - en: {photo: "Spare room, full of boxes", listing: "Three bedrooms on a quiet street, near two schools.", advice: "I believe you that there is a third bedroom, but buyers will want to see its floor."}
      zh: {photo: 堆满纸箱的小卧室, listing: 三室，小区中间位置，安静，近学校。, advice: 小卧室请腾空，不然看着像两室。}
    - en: {photo: Balcony over the railway, listing: "A modern apartment with a balcony, triple glazing and the station next door.", advice: I will let people hear a train go by. It is quieter than they fear.}
      zh: {photo: 正对高架的阳台, listing: 次新房，三层中空玻璃，交通方便。, advice: 临高架要如实说，关上窗其实不吵。}
    - en: {photo: Stain on the bedroom ceiling, listing: "A corner house with windows on three sides and a small, sunny yard.", advice: "Have the ceiling stain looked at, and keep the bill. Do not just paint it."}
      zh: {photo: 卧室顶上的水印, listing: 边套，三面采光，得房率高。, advice: 水印先查清原因，别只刷一层漆。}
    - en: {photo: Workshop behind the house, listing: Two bedrooms and a brick workshop with power and daylight., advice: I would lead with the workshop. The right buyer will hardly look at the house.}
      zh: {photo: 带窗的储藏室, listing: 两室，另有独立储藏室，有电有窗。, advice: 储藏室有没有产权，请确认一下。}
    - en: {photo: Empty room with one chair, listing: "Vacant and newly painted, with new floors throughout. Ready to move into.", advice: Empty rooms look small. I can borrow a bed and a table.}
      zh: {photo: 只剩一把椅子的客厅, listing: 空置，新刷墙面，随时看房。, advice: 空房显小，我可以借几件家具摆上。}
  estate-agent-repair:
    - en: {trouble: The tenant has no hot water., reply: "Yes, today if you can.", task: Book the heating engineer}
      zh: {trouble: 租客说热水器打不着火。, reply: 修吧，别让人家洗冷水。, task: 约热水器师傅}
    - en: {trouble: The washing machine stops full of water., reply: "Again? Go ahead, but next time we replace it.", task: Book the washing machine repair}
      zh: {trouble: 洗衣机不排水了。, reply: 又坏了？修吧，再坏就换。, task: 约洗衣机维修}
    - en: {trouble: "The front door lock is sticking, and the tenant was shut out for an hour.", reply: "Change it, and keep a key for me.", task: Book the locksmith}
      zh: {trouble: 门锁不好开，租客被关在外面一个小时。, reply: 换吧，给我留把钥匙。, task: 约师傅换锁芯}
    - en: {trouble: The neighbour below has a damp patch under your shower., reply: "Please do, and apologise to them for me.", task: Get the shower resealed}
      zh: {trouble: 楼下反映卫生间顶上渗水。, reply: 赶紧修，替我跟楼下道个歉。, task: 约师傅补防水}
    - en: {trouble: There are wasps in the roof., reply: Yes. I don't need photographs., task: Book pest control}
      zh: {trouble: 空调外机旁有个马蜂窝。, reply: 处理吧，照片就别发我了。, task: 找人摘马蜂窝}
    - en: {trouble: The oven heats only from the top., reply: "That seems a lot. Could you get one more price?", task: Get a second price for the oven}
      zh: {trouble: 油烟机不吸烟了。, reply: 有点贵，再问一家吧。, task: 油烟机再询一家价}
    - en: {trouble: A gutter is overflowing on to the path., reply: Fine. Have them do the back while the ladder is up., task: Book the gutter cleaning}
      zh: {trouble: 阳台地漏堵了，一下雨就积水。, reply: 行，厨房的也顺便通一下。, task: 约管道疏通}
    - en: {trouble: The bedroom window will not close fully., reply: Go ahead and take it out of the rent., task: Book the window repair}
      zh: {trouble: 卧室窗户关不严。, reply: 修吧，从租金里扣。, task: 约门窗师傅}
    - en: {trouble: The toilet runs all night., reply: "I could do that myself, but I won't. Book it.", task: Book the plumber}
      zh: {trouble: 马桶一直漏水。, reply: 我自己会修，就是没空，你安排吧。, task: 约师傅换水箱配件}
    - en: {trouble: The bathroom fan has died and mould is starting., reply: "Yes, and a stronger one this time.", task: Get the fan replaced}
      zh: {trouble: 浴室排风扇坏了，墙角开始发霉。, reply: 换个风力大点的。, task: 约师傅换排风扇}
