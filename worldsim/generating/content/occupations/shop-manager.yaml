occupations:
  shop-manager:
    title: {en: shop manager, zh: 店长}
    employer: {en: Home Goods, zh: 家居生活馆}
    hours: 09:00-18:00
    days: [tuesday, wednesday, thursday, friday, saturday]
    salary: 3400
    traits: [hands_on]
    titles:
      manager: {en: Area manager, zh: 区域经理}
      colleague: {en: [Assistant manager, Sales assistant, Senior sales assistant, Stockroom assistant, Visual merchandiser], zh: [副店长, 导购, 收银员, 理货员, 陈列师]}
      client: {en: [Buyer, Owner, Office manager], zh: [采购, 老板, 行政主管]}
      supplier: {en: [Sales agent, Wholesale manager], zh: [业务员, 渠道经理]}
    words:
      client-trade:
        - {en: Interiors, zh: 软装}
        - {en: Guest House, zh: 民宿}
        - {en: Café, zh: 咖啡}
        - {en: Apartments, zh: 公寓}
        - {en: Events, zh: 礼品}
      supplier-trade:
        - {en: Homeware Wholesale, zh: 日用百货}
        - {en: Packaging, zh: 包装}
        - {en: Retail Supplies, zh: 商业道具}
      project:
        - {en: shop refit, zh: 门店翻新}
        - {en: loyalty card launch, zh: 会员体系升级}
        - {en: full stock count, zh: 全店大盘点}
        - {en: new checkout system, zh: 收银系统更换}
        - {en: local makers shelf, zh: 本地手作专区}
        - {en: online ordering trial, zh: 线上下单到店自提}
        - {en: clearance sale, zh: 清仓活动}
        - {en: stockroom reorganisation, zh: 后仓整理}
        - {en: gift list service, zh: 企业团购业务}
        - {en: window redesign, zh: 橱窗改造}
        - {en: refill station, zh: 社群运营}
        - {en: anniversary event, zh: 周年店庆}
      document:
        - {en: staff schedule, zh: 排班表}
        - {en: sales report, zh: 销售周报}
        - {en: floor plan, zh: 陈列图}
        - {en: price list, zh: 价目表}
        - {en: returns policy, zh: 退换货规定}
        - {en: order form, zh: 订货单}
        - {en: closing checklist, zh: 闭店检查表}
        - {en: markdown list, zh: 调价单}
        - {en: promotions calendar, zh: 促销排期}
        - {en: stock loss report, zh: 损耗报告}
        - {en: new starter guide, zh: 新员工手册}
        - {en: trade catalogue, zh: 团购目录}
      place:
        - {en: stockroom, zh: 后仓}
        - {en: back office, zh: 店长办公室}
        - {en: staff room, zh: 员工休息室}
        - {en: front counter, zh: 收银台}
        - {en: loading bay, zh: 卸货口}
        - {en: upstairs showroom, zh: 样板间}
      meeting:
        - {en: team briefing, zh: 门店例会}
        - {en: sales review, zh: 销售复盘会}
        - {en: range review, zh: 选品会}
        - {en: product training, zh: 新品培训}
        - {en: managers' call, zh: 店长例会}
        - {en: promotion planning meeting, zh: 活动筹备会}
      supply:
        - {en: receipt rolls, zh: 小票纸}
        - {en: paper bags, zh: 购物袋}
        - {en: tissue paper, zh: 包装纸}
        - {en: price labels, zh: 价签}
        - {en: bubble wrap, zh: 气泡膜}
        - {en: packing tape, zh: 封箱胶带}
        - {en: gift boxes, zh: 礼盒}
        - {en: glass cleaner, zh: 玻璃清洁剂}
      chore:
        - {en: check the shelf prices against the system, zh: 核对价签和系统价格}
        - {en: count the kitchen knives, zh: 盘一下刀具}
        - {en: change the front table, zh: 换一下门口的堆头}
        - {en: ring about the uncollected orders, zh: 通知顾客来取预订的货}
        - {en: write off the breakages, zh: 把破损的报损}
        - {en: order change from the bank, zh: 去银行换些零钱}
        - {en: pack up the faulty returns, zh: 把次品打包返厂}
        - {en: photograph the new arrivals, zh: 给新品拍照}
        - {en: answer the online reviews, zh: 回复平台上的评价}
        - {en: list what has not sold in ninety days, zh: 拉一份九十天滞销清单}
        - {en: approve the timesheets, zh: 核对考勤}
        - {en: test the door alarm, zh: 测试防盗门禁}
        - {en: train the new starter on refunds, zh: 教新人办退货}
        - {en: check the delivery against the order, zh: 按订单点收到货}
        - {en: look at the competition's prices, zh: 去对面看看价格}
        - {en: clear the fire exit, zh: 清理消防通道}
      problem:
        - {en: the card reader keeps losing its signal, zh: 扫码枪老是没反应}
        - {en: the system shows six teapots and we have none, zh: 系统里有六把茶壶，店里一把也找不到}
        - {en: a whole carton of glasses arrived broken, zh: 一整箱玻璃杯到货就是碎的}
        - {en: the sale posters have the wrong dates, zh: 活动海报印错了日期}
        - {en: road works are hiding the entrance, zh: 门口修路，围挡把招牌遮了}
        - {en: two people want the same weekend off, zh: 两个人要调同一天休}
        - {en: the website is cheaper than the shop, zh: 网店比门店还便宜}
        - {en: the best-selling mug is out of stock at the maker's, zh: 最好卖的杯子厂家断货了}
        - {en: small things are vanishing from the shelf by the door, zh: 门口货架上的小件总丢}
        - {en: the roof drips on to the cushions, zh: 空调滴水，正对着抱枕}
        - {en: the new barcodes will not scan, zh: 新品条码扫不出来}
        - {en: deliveries keep coming at the busiest hour, zh: 货总在最忙的时候送到}
        - {en: the window display has faded in the sun, zh: 橱窗的样品晒褪色了}
        - {en: the music has been stuck on one album, zh: 背景音乐一直循环同一首}
      search:
        - {en: window display ideas small budget, zh: 橱窗陈列 低成本}
        - {en: margin or markup calculator, zh: 毛利率 加价率 换算}
        - {en: sell-through rate what is good, zh: 动销率 多少算正常}
        - {en: replying to an unfair review, zh: 差评 回复 话术}
        - {en: refund rights without a receipt, zh: 没有小票 退货 规定}
        - {en: which pans work on induction, zh: 哪些锅能用电磁炉}
        - {en: sticker residue off glass, zh: 玻璃 标签胶 去除}
        - {en: gift wrapping a round object, zh: 圆形礼品 包装方法}
        - {en: interview questions for sales assistants, zh: 导购 面试问题}
        - {en: homeware trade fair dates, zh: 家居用品展 时间}
        - {en: shelf lighting warm or neutral, zh: 货架灯 色温}
        - {en: how to spot a fake banknote, zh: 假付款截图 怎么识别}
        - {en: linen or cotton how to explain, zh: 床品 支数 怎么讲解}
        - {en: insoles for standing all day, zh: 久站 鞋垫 推荐}
      question:
        - ask: {en: "The shelf says one price and the scanner another. Which?", zh: 价签和系统价不一样，按哪个收？}
          answer: {en: "The lower, with a smile. Then fix the label.", zh: 按低的收，收完马上换价签。}
        - ask: {en: "A child broke a vase. Do we charge?", zh: 小孩碰碎一个花瓶，要赔吗？}
          answer: {en: "No. Check that nobody's cut, and write it off.", zh: 先看伤着没有。不用赔，报损吧。}
        - ask: {en: "Can I sell the display one?", zh: 样品能卖吗？}
          answer: {en: "If it's the last. Ten per cent off, and point out the scratch.", zh: 最后一件可以，九折，瑕疵要当面说清。}
        - ask: {en: "A return with no receipt. What do I do?", zh: 顾客退货没小票怎么办？}
          answer: {en: "Look it up by their card. Failing that, a voucher.", zh: 用付款记录或者会员手机号查。}
        - ask: {en: "I think someone has pocketed a candle. Do I follow him?", zh: 好像有人把香薰揣兜里了，追不追？}
          answer: {en: Never outside. Note the time and tell me., zh: 别追出去，记下时间，我调监控。}
        - ask: {en: "How long do we hold things for people?", zh: 给顾客留货留几天？}
          answer: {en: "Two days, with a name and a number on it.", zh: 两天，写上姓名电话。}
        - ask: {en: "Does my discount work for my mother?", zh: 员工折扣能给我妈用吗？}
          answer: {en: If you are buying her a present. Not if she's furnishing a house., zh: 买一两件行，置办全屋可不行。}
        - ask: {en: "Will this pan work on induction?", zh: 顾客问这口锅能不能上电磁炉。}
          answer: {en: If the magnet by the counter sticks to its base., zh: 看锅底标识，或者拿收银台的磁铁试。}
        - ask: {en: "Can I refund a card payment in cash?", zh: 扫码付的能退现金吗？}
          answer: {en: "No, always back the way it came.", zh: 不能，一律原路退回。}
        - ask: {en: Someone's still browsing and we've closed., zh: 到点了还有顾客在逛，催吗？}
          answer: {en: Ask if you can take anything to the counter. Then start on the lights., zh: 别催，问问要找什么，先收拾别处。}
        - ask: {en: "Where do the new towels go?", zh: 新到的毛巾摆哪儿？}
          answer: {en: "Eye level, light to dark, folded edge out.", zh: 平视那一层，由浅到深，折边朝外。}
        - ask: {en: A man on the phone says he's from the card company and needs a test refund., zh: 有人来电话说是支付公司的，要验证码。}
          answer: {en: He isn't. Hang up., zh: 骗子，直接挂。}
        - ask: {en: "She's found it cheaper online. Do we match?", zh: 顾客说网上更便宜，能跟价吗？}
          answer: {en: "Only our own site. But she can have it today, wrapped.", zh: 只跟自家网店的价，别家的可以送个小赠品。}
        - ask: {en: "Can we keep the big boxes?", zh: 大纸箱要留吗？}
          answer: {en: "Six, flattened. Not in front of the fire door.", zh: 留六个，拆平放，别堵消防门。}
      enquiry:
        - subject: {en: Forty mugs, zh: 团购杯子}
          ask: {en: "Could you do a better price on forty mugs?", zh: 要四十个马克杯，能优惠吗？}
          answer: {en: "Yes, the trade rate starts at two dozen. I would order a few spares, since the glaze varies between batches.", zh: 满二十四个就走团购价。建议多备几个，不同批次釉色有差别。}
        - subject: {en: Matching plates, zh: 补盘子}
          ask: {en: "We need more of the plates that we bought two years ago. Do you still have them?", zh: 前年买的那款盘子还能补吗？}
          answer: {en: Send me a photo of the underside. If the line has ended I will ask the other branches., zh: 请拍一下盘底的款号。停产的话，我问问别的店有没有库存。}
        - subject: {en: Commercial dishwasher, zh: 能进消毒柜吗}
          ask: {en: "Will your tumblers survive a commercial dishwasher?", zh: 你们的杯子能天天进洗碗机和消毒柜吗？}
          answer: {en: The plain ones will. The gold-rimmed ones would be plain within a month., zh: 素面的可以，描金的不行，一个月金边就没了。}
        - subject: {en: Paying by invoice, zh: 对公转账}
          ask: {en: "Can we pay by invoice instead of by card?", zh: 可以对公转账、开专票吗？}
          answer: {en: "Yes, once we have opened an account. I need the company's details and the names of those who may order.", zh: 可以，请把开票信息发我，到账后安排发货。}
        - subject: {en: Borrowing for a shoot, zh: 借样拍摄}
          ask: {en: "Could we borrow some pieces for a photo shoot?", zh: 想借几件摆件拍宣传照，可以吗？}
          answer: {en: "Against a deposit, for up to three days. Please leave the labels on and the candles unlit.", zh: 可以，交押金，三天内还。吊牌别剪，蜡烛别点。}
        - subject: {en: Delivery, zh: 送货}
          ask: {en: "Do you deliver? We are on the third floor, and it is all stairs.", zh: 能送货吗？我们在三楼，没电梯。}
          answer: {en: "Within the city, yes. Thank you for the warning. I will have it packed in smaller boxes.", zh: 市区可以送。谢谢提醒，我让他们分小箱装。}
        - subject: {en: Fluffy towels, zh: 毛巾掉毛}
          ask: {en: "The new towels are leaving fluff on our guests. Are they faulty?", zh: 新毛巾掉毛，客人有意见，是质量问题吗？}
          answer: {en: They shed for about three washes. Leave out the softener. If it carries on after that I will change them., zh: 头三水会有浮毛，别加柔顺剂。之后还掉，我给您换。}
        - subject: {en: Staff presents, zh: 员工福利}
          ask: {en: "I need presents for thirty staff, and know nothing about any of them.", zh: 给三十个员工发福利，送什么不容易出错？}
          answer: {en: "A good throw or a good pepper mill. Avoid anything scented. We can wrap them, with gift receipts.", zh: 毛毯或者保温杯，别选带香味的。我们可以包好，附换货卡。}
        - subject: {en: Rust on a pan, zh: 铁锅生锈}
          ask: {en: "Our cast iron pan has rusted already. Can we return it?", zh: 铸铁锅才用两次就锈了，能退吗？}
          answer: {en: "You can, but it is easily saved. Bring it in and I will show you. Has someone been soaking it?", zh: 能退，不过重新开一下锅就好。您带过来我教您，洗完一定要烧干。}
        - subject: {en: Ordered too many, zh: 买多了}
          ask: {en: "We over-ordered cushions. Will you take eight back?", zh: 抱枕订多了八个，能退吗？}
          answer: {en: "If they still have their tags, yes. I will credit your account once I have seen them.", zh: 吊牌在就可以，验过货后原路退款。}
      article:
        - title: {en: The first five steps, zh: 进门头五步}
          text:
            en: "Shoppers notice almost nothing in the first few steps inside a door, camera studies in sixty small stores confirm. They are slowing down, folding umbrellas and adjusting to the light. Moving baskets and offers further in raised their use by a third. People who were handed a basket once they were holding two things bought more than any other group. The researchers' cheapest advice is to give customers somewhere to put down a coffee."
            zh: 对六十家小店的客流分析显示，顾客进门后的头几步几乎什么都看不见，他们在收伞、看手机、适应光线。把购物篮和促销台往里挪之后，使用率提高了三成。顾客手里拿着两件东西时递上篮子，连带率最高。最省钱的建议是给奶茶留个放的地方。
        - title: {en: Most missing stock is not stolen, zh: 损耗不全是被偷的}
          text:
            en: "Less than half of the stock that small retailers lose is taken by thieves, an audit firm says. The rest goes in unchecked deliveries, unrecorded breakages and similar items scanned as one another. Stores that counted one shelf every day found errors while someone could still remember the cause, and ended the year with a third less loss. The firm advises making breakages easy to report, since staff who fear blame simply hide the pieces."
            zh: 一家盘点公司的数据显示，小店的损耗中失窃不到一半，其余来自收货不点数、破损不登记和同款不同色串码。每天抽盘一个货架的门店，全年损耗低三分之一。报告建议不要让店员赔破损，否则碎片只会被悄悄扔掉。
        - title: {en: "Steady hours, better sales", zh: 排班稳了，业绩好了}
          text:
            en: "Stores that gave staff the same shifts each week, published well ahead, sold five per cent more than those that matched hours to forecasts, a year-long trial has found. Fewer people left, so more of those on the floor knew where things were. Managers also saved about three hours a week of rearranging. The main cause of last-minute changes turned out to be the head office, through moved deliveries and visits announced the day before."
            zh: 一项为期一年的对比发现，班次固定、提前公布的门店，销售额比按客流随时调班的高百分之五。原因是老员工留得住，顾客问什么都答得上。店长每周也少花三小时调班。临时改班最主要的原因，是总部突然通知到货或巡店。
        - title: {en: Tired of the permanent sale, zh: 天天打折，顾客不信了}
          text:
            en: "Two thirds of shoppers no longer believe a crossed-out price, a consumer survey suggests. One homeware chain that went from eleven promotions a year to two saw sales dip for six months and profit rise from the third. Staff time spent changing labels fell by four fifths. The chain's buyer says that the real benefit was honesty about mistakes: with no sale coming to hide them in, she orders fewer novelty teapots."
            zh: 调查显示，三分之二的消费者不再相信划线价。一家家居连锁把全年十一场促销减到两场，销售额下滑了半年，利润却从第三个月起回升，换价签的工时少了八成。采购负责人说，没有大促兜底，订货时手也紧了。
        - title: {en: Collection brings them in, zh: 自提带来的生意}
          text:
            en: "One in four customers who come to collect an online order buys something else, provided that they have to walk past it. Retailers who put the collection point by the door lost most of that trade, while those who hid it in a basement got complaints. Waiting mattered more than distance, with patience running out at about three minutes. Store managers' own grievance is that the original sale is usually credited to the website."
            zh: 到店自提的顾客中，四分之一会顺手再买点东西，前提是取货要经过货架。自提点放在门口，这部分生意基本就没了；藏得太深又招投诉。顾客能接受的等待大约是三分钟。店长们的意见则是：活是门店干的，业绩却算给线上。
        - title: {en: Just looking, zh: 别再跟着顾客走}
          text:
            en: "Asking whether a customer needs help gets the answer no nine times in ten, mystery shoppers report. A plain hello, followed later by a remark about whatever the person has picked up, started three times as many conversations. Customers were most willing to approach staff who were busy with something small, such as folding, and least willing when two were talking together. The most trusted assistants were those who had advised against buying something."
            zh: 神秘顾客调查发现，一句“想看点什么”，九成换来的是“随便看看”。先打招呼，等顾客拿起商品再说一句用法，交谈的机会多出两倍。顾客最愿意问正在理货的店员，最怕一路紧跟的。最受信任的，是劝过自己“这个不用买”的导购。

setups:
  shop-manager-books:
    suits: shop-manager
    parameters:
      vendor: {person: supplier}
      small: {money: [2, 4]}
      medium: {money: [6, 10]}
      large: {money: [16, 24]}
    records:
      sheets.tabs:
        spreadsheet: {en: Daily takings, zh: 营业日报}
        file: daily-takings
        title: {en: Takings, zh: 日报}
        rows:
          - [{en: Date, zh: 日期}, {en: Sales, zh: 单数}, {en: Card, zh: 扫码及刷卡}, {en: Cash, zh: 现金}, {en: Total, zh: 合计}, {en: Remarks, zh: 备注}]
      inventory.products:
        - {id: shelf-mugs, name: {en: Speckled mug, zh: 粗陶马克杯}, cost: $small, <<: &shelf {stock: 24, reorder_level: 6, lead_days: 4, buyer: me, currency: $me.currency, supplier: "{{vendor.company}}", location: {en: Shop floor, zh: 卖场}}}
        - {id: shelf-towels, name: {en: Linen dish towel, zh: 纯棉毛巾}, cost: $small, <<: *shelf}
        - {id: shelf-tumblers, name: {en: Ribbed tumbler, zh: 竖纹玻璃杯}, cost: $small, <<: *shelf}
        - {id: shelf-spoons, name: {en: Wooden spoon, zh: 木筷五双装}, cost: $small, <<: *shelf}
        - {id: shelf-candles, name: {en: Fig candle, zh: 桂花香薰}, cost: $medium, <<: *shelf}
        - {id: shelf-boards, name: {en: Oak chopping board, zh: 竹砧板}, cost: $medium, <<: *shelf}
        - {id: shelf-baskets, name: {en: Seagrass basket, zh: 藤编收纳筐}, cost: $medium, <<: *shelf}
        - {id: shelf-teapots, name: {en: Glass teapot, zh: 玻璃茶壶}, cost: $medium, <<: *shelf}
        - {id: shelf-pans, name: {en: Cast iron pan, zh: 铸铁炒锅}, cost: $large, <<: *shelf}
        - {id: shelf-throws, name: {en: Wool throw, zh: 午睡毯}, cost: $large, <<: *shelf}

routines:
  shop-manager-takings:
    description: The day's takings are counted and entered.
    suits: shop-manager
    every: workday
    during: homeward
    parameters:
      sales: {number: [62, 128]}
      basket: {money: [21, 29]}
      total: {product: [$sales, $basket]}
      cash: {money: [70, 240], step: 5}
      card: {sum: [$total], minus: $cash}
      remark: {en: [Balanced, Balanced, Balanced at the second count, One refund, "Busy at lunch, dead after", A foreign coin in the drawer, Two gift cards sold, Sold the lamp from the window, Card reader down for ten minutes, "A coach party, all buying one spoon"], zh: [账实相符, 账实相符, 复点后相符, 退货一单, 中午人多，下午冷清, 新办会员六人, 售出两张储值卡, 橱窗那盏灯卖了, 断网十分钟, 来了个旅行团，只看不买]}
    timeline:
      - do: sheets.append
        with:
          id: daily-takings
          values: [["{{start | date}}", $sales, $card, $cash, $total, $remark]]

  shop-manager-reorder:
    description: A line has sold down, and is counted and ordered again.
    suits: shop-manager
    per_week: 1.6
    during: work
    parameters:
      line: {one_of: [shelf-mugs, shelf-towels, shelf-tumblers, shelf-spoons, shelf-candles, shelf-boards, shelf-baskets, shelf-teapots, shelf-pans, shelf-throws]}
      left: {number: [1, 6]}
      quantity: {number: [12, 36], step: 6}
    timeline:
      - {do: inventory.count_stock, with: {product: $line, counted: $left, reason: {en: Shelf count, zh: 货架抽盘}}}
      - {do: inventory.create_purchase, with: {product: $line, quantity: $quantity}}

  shop-manager-customer:
    description: An assistant has a customer whom only the manager can settle.
    suits: shop-manager
    per_week: 0.9
    during: work
    parameters:
      assistant: {person: colleague}
      case: {word: shop-manager-case}
    timeline:
      - {id: asked, actor: $assistant, do: chat.post, with: {to: me, text: $case.ask}}
      - {id: ruled, do: chat.post, with: {to: $assistant, text: $case.ruling}}
      - {at: $ruled + 8m..25m, during: any, actor: $assistant, do: chat.post, with: {to: me, text: $case.end}}

words:
  shop-manager-case:
    - en: {ask: Lady returning a teapot as unused. There's a tea bag in it., ruling: Offer an exchange if it's faulty. Ask what she didn't like., end: "It dribbles. I tried it, and it does. Swapped."}
      zh: {ask: 有位顾客退茶壶，说没用过，里面还有茶叶。, ruling: 问问哪儿不满意，有毛病就换。, end: 壶嘴漏水，我试了确实漏，换了一把。}
    - en: {ask: Man wants to buy the table that the mugs are on., ruling: Not for sale. The maker's card is in the drawer., end: He took the card and two mugs.}
      zh: {ask: 有人要买咱们摆杯子的那张桌子。, ruling: 那是道具，不卖，把厂家电话给他。, end: 要了电话，还买了俩杯子。}
    - en: {ask: Gift card expired last week. She was in hospital., ruling: Honour it. Use my code., end: Done. She spent double.}
      zh: {ask: 顾客的券上周过期了，说是住院没来成。, ruling: 给她用，输我的授权码。, end: 办好了，她又多买了一套碗。}
    - en: {ask: Someone's returning a pan that we've never sold., ruling: Show him the other shop's name on it. Gently., end: "He's gone across the road, very red."}
      zh: {ask: 有人来退锅，可这不是咱家的货。, ruling: 给他看看锅底的标，客气点。, end: 是对面买的，红着脸走了。}
    - en: {ask: Customer needs eight blue bowls and we have seven., ruling: "There's one in the window, under the lemons.", end: Eight! The lemons are in a colander.}
      zh: {ask: 顾客要八个蓝碗，只剩七个。, ruling: 橱窗里还有一个，装着柠檬。, end: 凑齐了，柠檬挪到果盘里了。}
    - en: {ask: A student asks to film in the shop., ruling: "Ten minutes, and no customers' faces.", end: She filmed one candle for all ten.}
      zh: {ask: 有个博主想在店里拍视频。, ruling: 十分钟，别拍到其他顾客。, end: 对着一个香薰拍了十分钟。}
    - en: {ask: Found a phone among the cushions., ruling: "In the safe, and note the time. Make them describe it.", end: Claimed. He knew the dog on the screen.}
      zh: {ask: 抱枕堆里捡到一部手机。, ruling: 锁抽屉里，来认领的让他当面解锁。, end: 失主来了，一个劲儿道谢。}
    - en: {ask: I think I charged someone twice. She's still here., ruling: "Check the terminal's list, then refund the second.", end: Refunded. She hadn't noticed.}
      zh: {ask: 我好像扫了两次款，人还没走。, ruling: 查一下流水，多的那笔原路退。, end: 退了，她自己都没发现。}
    - en: {ask: "Man needs an anniversary present, for today, and has no ideas.", ruling: The wool throw. Steer him away from the mop., end: "Throw, wrapped. It was close."}
      zh: {ask: 有位先生买结婚纪念日礼物，完全没主意。, ruling: 推荐那套茶具，别让他买拖把。, end: 茶具包好了，他真看了半天拖把。}
    - en: {ask: A customer is shouting at me about the bag charge., ruling: Coming now. You go and take five., end: "Thanks for that. I'm fine, back on the floor."}
      zh: {ask: 有个顾客为购物袋收费冲我嚷。, ruling: 我马上来，你去后面歇会儿。, end: 谢谢店长，没事了，我回岗了。}
    - en: {ask: The school wants a raffle prize., ruling: The boxed candle set. Put it through as a donation., end: Given. We'll be thanked in the programme.}
      zh: {ask: 居委会来问能不能赞助点活动奖品。, ruling: 拿两套毛巾礼盒，走赠品出库。, end: 给了，说会在业主群里提咱们。}
    - en: {ask: "Someone's broken the lid of her casserole. Can we sell just a lid?", ruling: There's an orphan on the damages shelf. If it fits she can have it., end: It fits. She's writing us a review.}
      zh: {ask: 顾客砂锅盖摔了，问能不能单买盖。, ruling: 报损区有个没锅的盖，合适就送她。, end: 正合适，她当场写了好评。}
    - en: {ask: A little boy is short by a few coins for his mother's present., ruling: It has just gone on sale by exactly that much., end: He wrapped it himself. It took a lot of tape.}
      zh: {ask: 有个小朋友给妈妈买杯子，差两块钱。, ruling: 就说今天正好优惠两块。, end: 他自己包的，用了半卷胶带。}
    - en: {ask: There's a pigeon in Bedding., ruling: Prop the door open and turn off the lights at the back., end: Gone. Bought nothing.}
      zh: {ask: 床品区飞进来一只麻雀。, ruling: 把门敞开，里面的灯关了。, end: 飞走了，啥也没买。}
    - en: {ask: Customer wants the sale price on something she bought yesterday., ruling: Refund the difference. She'd only return it and buy it again., end: "Done, and she's browsing."}
      zh: {ask: 顾客昨天买的今天降价了，要退差价。, ruling: 退给她，不然也是退了重买。, end: 退了，又逛上了。}
    - en: {ask: A potter has come in with a box of samples., ruling: "Take a card and a price list, and tell me if they're good.", end: They're really good. One's on your desk.}
      zh: {ask: 有个做陶的带着样品来谈寄卖。, ruling: 留下联系方式和报价，你先看看东西。, end: 东西真不错，放了一个在你桌上。}
