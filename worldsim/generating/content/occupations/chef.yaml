occupations:
  chef:
    title: {en: chef, zh: 厨师长}
    employer: {en: Kitchen, zh: 酒家}
    hours: 08:00-17:00
    days: [wednesday, thursday, friday, saturday, sunday]
    salary: 3500
    traits: [hands_on]
    titles:
      manager: {en: General manager, zh: 店总}
      colleague: {en: [Sous chef, Pastry chef, Line cook, Prep cook, Apprentice chef], zh: [炒锅师傅, 面点师, 砧板师傅, 凉菜师傅, 学徒]}
      client: {en: [Events manager, Office manager, Executive assistant], zh: [行政主管, 工会干事, 活动策划]}
      supplier: {en: [Sales representative, Owner], zh: [业务员, 老板]}
    words:
      client-trade:
        - {en: Events, zh: 会展}
        - {en: Weddings, zh: 婚庆}
        - {en: Insurance, zh: 保险}
        - {en: Tours, zh: 旅行社}
        - {en: Design, zh: 广告}
      supplier-trade:
        - {en: Catering Supplies, zh: 酒店用品}
        - {en: Wholesale Foods, zh: 食材配送}
        - {en: Provisions, zh: 粮油调味}
      project:
        - {en: new lunch menu, zh: 午市新菜单}
        - {en: food waste audit, zh: 后厨降损耗}
        - {en: kitchen refit, zh: 后厨改造}
        - {en: wedding menu, zh: 婚宴菜单}
        - {en: allergen review, zh: 明厨亮灶整改}
        - {en: bread programme, zh: 手工点心档}
        - {en: cooking classes, zh: 学徒培训}
        - {en: recipe costing, zh: 菜品成本核算}
        - {en: takeaway trial, zh: 外卖套餐试点}
        - {en: food festival stall, zh: 美食节摊位}
        - {en: local suppliers search, zh: 本地食材寻源}
        - {en: children's menu, zh: 儿童餐开发}
      document:
        - {en: prep list, zh: 备料单}
        - {en: allergen chart, zh: 忌口登记表}
        - {en: costing sheet, zh: 成本卡}
        - {en: menu draft, zh: 菜单初稿}
        - {en: cleaning schedule, zh: 卫生值日表}
        - {en: order sheet, zh: 申购单}
        - {en: recipe book, zh: 标准菜谱}
        - {en: function sheet, zh: 宴会通知单}
        - {en: waste log, zh: 报损单}
        - {en: staff schedule, zh: 排班表}
        - {en: food safety plan, zh: 食品安全自查表}
        - {en: stock count, zh: 盘点表}
      place:
        - {en: dry store, zh: 干货库}
        - {en: pastry room, zh: 面点间}
        - {en: private dining room, zh: 大包间}
        - {en: back office, zh: 后厨办公室}
        - {en: prep kitchen, zh: 粗加工间}
        - {en: delivery yard, zh: 收货区}
      meeting:
        - {en: menu tasting, zh: 试菜会}
        - {en: kitchen briefing, zh: 后厨例会}
        - {en: food cost review, zh: 毛利分析会}
        - {en: events meeting, zh: 宴会协调会}
        - {en: hygiene review, zh: 食安例会}
        - {en: front of house meeting, zh: 前后厨沟通会}
      supply:
        - {en: date labels, zh: 效期标签}
        - {en: baking paper, zh: 蒸笼纸}
        - {en: blue gloves, zh: 一次性手套}
        - {en: vacuum bags, zh: 真空袋}
        - {en: sanitiser, zh: 消毒片}
        - {en: kitchen cloths, zh: 抹布}
        - {en: takeaway boxes, zh: 打包盒}
        - {en: piping bags, zh: 保鲜膜}
      chore:
        - {en: cost the new starters, zh: 算一下新凉菜的成本}
        - {en: count the freezer, zh: 盘一下冻库}
        - {en: sharpen the house knives, zh: 把公用的刀磨一遍}
        - {en: check the thermometers, zh: 校一下中心温度计}
        - {en: write up the soup recipe, zh: 把例汤的配方写下来}
        - {en: compare the dairy prices, zh: 比一比三家的肉价}
        - {en: plan the staff meals, zh: 排一下员工餐}
        - {en: check the dates in the dry store, zh: 查干货库的保质期}
        - {en: arrange the duct cleaning, zh: 联系清洗烟道}
        - {en: photograph the plated dishes, zh: 拍一套出品标准照}
        - {en: weigh a day's waste, zh: 称一天的厨余}
        - {en: take the waiters through the menu, zh: 给服务员讲一遍新菜}
        - {en: claim for the short delivery, zh: 找供货商补缺的斤两}
        - {en: count the chipped plates, zh: 清点破损餐具}
        - {en: test a dessert without dairy, zh: 试一道少糖的甜品}
        - {en: set up a trial shift, zh: 安排应聘的师傅试菜}
      problem:
        - {en: the big oven runs hot on the left, zh: 蒸箱上层不上汽}
        - {en: butter has gone up again, zh: 牛肉又涨价了}
        - {en: the fish keeps arriving during lunch, zh: 水产总赶在饭点才送到}
        - {en: the dishwasher is leaving grit, zh: 洗碗机洗不干净}
        - {en: we are a porter short, zh: 打荷缺一个人}
        - {en: the walk-in door does not seal, zh: 冷库门关不严}
        - {en: portions are creeping up, zh: 同一道菜分量忽大忽小}
        - {en: the order printer drops the last line, zh: 出单机总漏打备注}
        - {en: the new flour behaves differently, zh: 新换的面粉不好发}
        - {en: nobody is ordering the mackerel, zh: 新上的鱼没人点}
        - {en: the grease trap is overdue, zh: 隔油池该清了}
        - {en: the online menu shows dishes that we have dropped, zh: 外卖平台还挂着下架的菜}
        - {en: the teaspoons are vanishing, zh: 小汤勺越来越少}
        - {en: tubs are going into the fridge without labels, zh: 有人往冰箱放料不贴标签}
      search:
        - {en: scaling a brine by weight, zh: 卤水 发苦 怎么补救}
        - {en: setting agent instead of gelatine, zh: 琼脂 吉利丁 换算}
        - {en: yield of a whole lamb shoulder, zh: 整鸡 出成率}
        - {en: what to do with leek tops, zh: 边角料 做员工餐}
        - {en: cooling stock quickly and safely, zh: 高汤 快速冷却 保存}
        - {en: gross margin formula menu price, zh: 菜品 毛利率 定价}
        - {en: gluten-free batter that stays crisp, zh: 脆皮糊 比例 不回软}
        - {en: non-slip kitchen clogs, zh: 厨师鞋 防滑 防油}
        - {en: why does caramel go grainy, zh: 炒糖色 返砂 原因}
        - {en: canapes per person two hours, zh: 十人宴席 几凉几热}
        - {en: combi oven error code water, zh: 蒸烤箱 故障代码 缺水}
        - {en: fermented chilli sauce salt ratio, zh: 剁椒 盐的比例}
        - {en: hidden allergens in stock powder, zh: 复合调味料 过敏原}
        - {en: whetstone angle for a boning knife, zh: 片刀 磨刀 角度}
      question:
        - ask: {en: "There's a tub in the walk-in with no date. Use it?", zh: 冷库里有盒料没贴日期，还能用吗？}
          answer: {en: "No date, no dinner. Bin it.", zh: 没日期就倒掉，别猜。}
        - ask: {en: A guest asks if the fries are gluten-free., zh: 客人花生过敏，凉菜不撒花生碎就行吧？}
          answer: {en: "No, they share a fryer. We can do them boiled potatoes.", zh: 不行，红油里也有，得单独做。}
        - ask: {en: "My hollandaise has split. Start again?", zh: 蒸蛋老是起蜂窝，咋回事？}
          answer: {en: "New yolk, clean bowl, and whisk the old one in slowly.", zh: 火大了。用温水调，过筛，盖上膜再蒸。}
        - ask: {en: "What's for staff meal?", zh: 员工餐吃啥？}
          answer: {en: "Whatever is on the bottom shelf, with rice.", zh: 看冰箱下层剩什么，烩一锅。}
        - ask: {en: "The delivery's chicken feels warm. Sign for it?", zh: 送来的冻货有点化了，收不收？}
          answer: {en: "Probe it. If it's over, it goes back on the van.", zh: 测一下温度，不达标直接退。}
        - ask: {en: "Can I borrow your knife?", zh: 师傅，刀借我用用？}
          answer: {en: You can borrow the one with the yellow handle., zh: 用墙上那把公用的。}
        - ask: {en: "The soup's too salty. Potato trick?", zh: 汤咸了，放个土豆管用吗？}
          answer: {en: It's a myth. Make half a batch without salt and mix them., zh: 不管用，再吊半锅不放盐的兑进去。}
        - ask: {en: "Can we do a table of fourteen with no notice?", zh: 临时来两桌，接不接？}
          answer: {en: "On the set menu, yes.", zh: 走套餐就接，单点来不及。}
        - ask: {en: "Do we keep the parsley stalks?", zh: 香菜根留不留？}
          answer: {en: Stock tub. We paid for those too., zh: 留着熬料油，也是花钱买的。}
        - ask: {en: "Why is my pastry shrinking?", zh: 包子一出锅就塌，为啥？}
          answer: {en: "You're rushing it. Rest it, then rest it again.", zh: 发过了，关火也别急着揭盖。}
        - ask: {en: A guest wants the recipe for the dressing., zh: 客人问红烧肉的做法，能说吗？}
          answer: {en: Give it to them. They won't believe the amount of mustard., zh: 说吧，回家他舍不得炖那么久。}
        - ask: {en: "When do we change the fryer oil?", zh: 炸炉的油什么时候换？}
          answer: {en: "When the test strip says, not when you can't see the basket.", zh: 按试纸来，别等发黑。}
        - ask: {en: "I was sick last night but feel fine. Shall I come in?", zh: 昨晚拉肚子，现在好了，能上灶吗？}
          answer: {en: No. Two clear days first. We'll manage., zh: 先别来，按规定调岗休息，我找人顶。}
        - ask: {en: "Do I really weigh every portion?", zh: 每份都得过秤吗？}
          answer: {en: Until your hand is right ten times running., zh: 等你连抓十次都准，就不用了。}
      enquiry:
        - subject: {en: A nut allergy, zh: 有人过敏}
          ask: {en: "One of our guests has a serious nut allergy. Can you cater for her?", zh: 我们有位客人对海鲜严重过敏，能安排吗？}
          answer: {en: "We use nuts here, so I cannot promise no traces. I can cook her meal separately myself, and would like to speak to her first.", zh: 后厨有海鲜，不敢保证完全不接触。我可以换锅单做，最好先和本人确认一下。}
        - subject: {en: Our own cake, zh: 自带蛋糕}
          ask: {en: "May we bring our own cake?", zh: 可以自带蛋糕吗？}
          answer: {en: "Of course. Bring its ingredient list, and tell me how tall it is, for the fridge.", zh: 可以，提前送来我们帮您冷藏，告诉我尺寸就行。}
        - subject: {en: Final numbers, zh: 什么时候定桌数}
          ask: {en: "When do you need final numbers? People keep changing their minds.", zh: 人数一直在变，最晚什么时候定？}
          answer: {en: "Three days before, when I order. After that I can add two or three, but cannot take any off.", zh: 提前三天，我要订货。可以备一桌，不开不收钱。}
        - subject: {en: Vegans, zh: 有人吃素}
          ask: {en: "We have four vegans. Please could it not be risotto?", zh: 有四位吃素，能不能别只上炒青菜？}
          answer: {en: "You have my word. I suggest roast celeriac with lentils and green sauce. Order spares, as the others will want it.", zh: 放心，给他们做菌菇煲和素烧鹅。麻烦问一下葱蒜和鸡蛋忌不忌。}
        - subject: {en: Only an hour, zh: 时间紧}
          ask: {en: "Can you feed twenty of us within an hour?", zh: 二十个人，一小时内能吃完吗？}
          answer: {en: "Yes, with two courses chosen beforehand and no speeches until the plates are down.", zh: 提前定好菜就行，凉菜先摆上，到之前一刻钟来个电话。}
        - subject: {en: Leftovers, zh: 打包}
          ask: {en: "Could we take home what is left of the buffet?", zh: 宴席剩的菜能打包吗？}
          answer: {en: "The bread, cheese and cake, gladly. Not the fish or the rice, once they have stood out.", zh: 可以，盒子我们备好。凉菜和生腌不建议带，热菜回去要热透。}
        - subject: {en: A tasting, zh: 试菜}
          ask: {en: "Could we try the menu before we commit?", zh: 定之前能先试菜吗？}
          answer: {en: "Yes, for two of you, after lunch service. Bring whoever will have the strongest opinion.", zh: 可以，安排在午市后。最好请能拍板的那位一起来。}
        - subject: {en: A smaller budget, zh: 餐标降了}
          ask: {en: "Our budget has been cut. What would you drop?", zh: 餐标降了一档，菜单怎么调合适？}
          answer: {en: "The canapés, and I would braise a shoulder instead of roasting a loin. Keep the dessert. It is what they remember.", zh: 把石斑换成鲈鱼，减一道凉菜。肘子留着，桌上得有个压得住的。}
        - subject: {en: That dish, zh: 那道菜没了}
          ask: {en: "The fish stew has gone from the menu. Is it coming back?", zh: 上次那道鱼头煲怎么下架了？}
          answer: {en: When I can get the right fish at a fair price. For a party of eight or more I will make it specially., zh: 最近拿不到好鱼头。您提前两天说，我单独去订。}
        - subject: {en: Children, zh: 有老人孩子}
          ask: {en: "There will be six children. What can they have?", zh: 有几位老人和小孩，菜能清淡些吗？}
          answer: {en: "Half portions of anything, or pasta. I will send theirs out first, with the sauce on the side.", zh: 可以，加一道蒸蛋，鱼换成少刺的，辣椒另放。}
      article:
        - title: {en: What comes back on the plate, zh: 看看泔水桶}
          text:
            en: "Twenty restaurants that weighed their waste for a month found that a third of it came from customers' plates, and most of that was fries, bread and garnish. Serving less, with more offered free, cut food costs by three per cent and drew almost no complaints. Chefs had expected spoilage to be the main loss. The kitchen porters, who scrape the plates, had known the answer all along, and said that nobody had asked them."
            zh: 二十家餐厅连续一个月给厨余称重，发现三分之一来自客人的盘子，最多的是米饭、垫菜和盘饰。改推小份菜、米饭免费续之后，食材成本降了三个点，几乎没有投诉。厨师原以为损耗主要在库房，洗碗阿姨却说她早就知道，只是没人问。
        - title: {en: The shrinking menu, zh: 菜单越做越薄}
          text:
            en: "The average independent restaurant now lists a quarter fewer dishes than five years ago. Owners began cutting because they were short of cooks, and carried on because it paid. Fewer dishes mean less stock, quicker training and shorter waits. The risk is the regular who came for one thing only. One chef keeps a list of such people, and rings them when their dish returns as a special. She says that it always sells out."
            zh: 中小餐馆的菜品数量五年间平均少了四分之一。起初是因为缺人，后来发现库存少了，出菜快了，毛利反而更高。风险是得罪只认一道菜的老客。有位厨师长专门记了一本名单，哪道老菜返场就挨个通知，回回卖光。
        - title: {en: Four days at the stove, zh: 后厨也能双休吗}
          text:
            en: "A group of restaurants that moved its cooks to four longer days says that resignations have halved. Wages cost slightly more, but spending on agency staff has almost stopped. The change forced the kitchens to write their recipes down, since no one person is now there all week. Not everyone approves. Some older cooks find the long shifts hard, and one asked to return to five days, saying that he had run out of things to do."
            zh: 一家连锁餐厅把后厨从月休四天改为每周双休，人工成本略有上升，离职率却降了一半。因为没有人天天在岗，配方不得不写成标准，出品反而更稳了。也有老师傅不习惯，休息日照样来店里转一圈，说在家不知道干什么。
        - title: {en: Cooks warm to induction, zh: 电磁灶炒得出锅气吗}
          text:
            en: "Kitchens that have replaced gas with induction are about six degrees cooler and take half as long to clean, a survey of converts finds. The chief expense was seldom the stove. More often it was a larger electrical supply, followed by new pans. Cooks took around two weeks to stop burning things, since the heat arrives at once. Most would not go back, though nearly all have kept a blowtorch for peppers."
            zh: 改用商用电磁灶的后厨，室温平均低了六度，噪声也小得多。花钱最多的往往不是灶，而是电力增容。师傅们一般要两周才能改掉离灶颠锅的习惯。盲测中多数食客分不出差别，不过不少店还是留了一眼明火，专做爆炒。
        - title: {en: The substitute ingredient, zh: 换了个牌子的酱}
          text:
            en: "Many allergic reactions in restaurants begin with a delivery, food safety officers say. A supplier runs out, sends another brand, and the chart on the wall is quietly wrong. In one case a replacement pesto contained cashews. Officers advise kitchens to refuse substitutions unless someone has read the label, and to keep packaging until the contents are used. They add that staff should be praised for saying that they do not know and will check."
            zh: 监管人员提醒，餐厅里的过敏事件不少起于一次换货：供货商缺货，送来别的牌子，配料变了却没人知道。一起案例中，新换的芝麻酱里掺有花生。建议收货时核对配料表，分装后保留原标签，服务员拿不准就去后厨问，不要随口回答。
        - title: {en: No cheap cuts left, zh: 下脚料不便宜了}
          text:
            en: "Cheeks, shins and tails, once nearly given away, now cost almost as much as steak, butchers report, and chefs have only themselves to blame. Some have responded by buying whole animals and changing the menu as they work through them. It saves about a fifth, provided that someone can do the butchery and the dining room can sell whatever is next. Others have turned to cabbage, whose price is being watched nervously."
            zh: 鸡爪、牛杂、鱼泡这些过去的边角料，如今有的比肉还贵。一些餐厅开始整只进货、自己分档，按部位轮着推菜，能省下两成，前提是砧板师傅有手艺，前厅也推得动。另一些店转而在白菜豆腐上下功夫，毛利相当可观。

setups:
  chef-dry-store:
    suits: chef
    parameters:
      vendor: {person: supplier}
      small: {money: [4, 7]}
      medium: {money: [14, 22]}
      large: {money: [28, 42]}
    records:
      inventory.products:
        - {id: store-flour, name: {en: "Bread flour, 16 kg", zh: 中筋面粉 25公斤}, cost: $medium, <<: &store {stock: 8, reorder_level: 3, lead_days: 1, buyer: me, currency: $me.currency, supplier: "{{vendor.company}}", location: {en: Dry store, zh: 干货库}}}
        - {id: store-oil, name: {en: "Frying oil, 20 l", zh: 菜籽油 10升}, cost: $large, <<: *store}
        - {id: store-rice, name: {en: "Risotto rice, 5 kg", zh: 东北大米 25公斤}, cost: $large, <<: *store}
        - {id: store-sugar, name: {en: "Sugar, 10 kg", zh: 冰糖 5公斤}, cost: $medium, <<: *store}
        - {id: store-vinegar, name: {en: "Wine vinegar, 2 l", zh: 陈醋 2升}, cost: $small, <<: *store}
        - {id: store-salt, name: {en: "Sea salt, 3 kg", zh: 食盐 5公斤}, cost: $small, <<: *store}
        - {id: store-sauce, name: {en: "Plum tomatoes, 6 large cans", zh: 生抽 6瓶}, cost: $medium, <<: *store}
        - {id: store-pulses, name: {en: "Green lentils, 5 kg", zh: 红薯粉条 5公斤}, cost: $medium, <<: *store}
        - {id: store-pepper, name: {en: "Black peppercorns, 1 kg", zh: 花椒 500克}, cost: $medium, <<: *store}
        - {id: store-mushrooms, name: {en: "Dried mushrooms, 500 g", zh: 干香菇 1公斤}, cost: $large, <<: *store}
        - {id: store-paste, name: {en: "Mustard, 1 kg", zh: 豆瓣酱 1公斤}, cost: $small, <<: *store}

routines:
  chef-ordering:
    description: A shelf of the dry store is counted, and what is low is ordered.
    suits: chef
    per_week: 2
    during: homeward
    parameters:
      goods: {one_of: [store-flour, store-oil, store-rice, store-sugar, store-vinegar, store-salt, store-sauce, store-pulses, store-pepper, store-mushrooms, store-paste]}
      left: {number: [1, 3]}
      quantity: {number: [4, 8]}
    timeline:
      - {do: inventory.count_stock, with: {product: $goods, counted: $left, reason: {en: Closing count, zh: 收档盘点}}}
      - {do: inventory.create_purchase, with: {product: $goods, quantity: $quantity}}

  chef-special:
    description: The day's special is announced before lunch, and counted after it.
    suits: chef
    every: workday
    during: 10:00-11:15
    parameters:
      floor: {person: manager}
      portions: {number: [16, 30], step: 2}
      left: {number: [2, 6]}
      dish: {word: chef-dish}
    timeline:
      - id: announced
        do: chat.post
        with:
          channel: team
          text: {en: "((Special today:|On the board:|Today we have)) {{dish}}. {{portions}} portions((, so push it|, and no more after that|. Come and taste it|)).", zh: "((今日特荐|今天主推|午市加一道))：{{dish}}，备了{{portions}}份((，前厅多推推|，卖完就沽清|，先来尝一口|))。"}
      - at: $announced + 200m..260m
        during: any
        chance: 0.7
        actor: $floor
        do: chat.post
        with:
          thread: $announced
          text: {en: ["Sold out, and two tables are sulking.", "{{left}} left. Staff meal?", "All gone. Table {{left}} asked who made it.", "Slow start, then the first one went past the window table. Gone.", "{{left}} left. People kept asking what it was.", Plates came back clean., One sent back as too salty. He had salted it., A regular wants it on the menu for good., "Quiet lunch, {{left}} left."], zh: [沽清了，还有两桌没点上。, "剩{{left}}份，给员工餐加菜？", "卖完了，{{left}}号桌又加了一份。", 开始没人点，端出去一份就都跟着要了。, "剩{{left}}份，客人嫌上得慢。", 盘子都是光的。, 有一桌说偏咸，别的都说好。, 老客问能不能上固定菜单。, "中午人少，剩{{left}}份。"]}

  chef-recipe-trial:
    description: A dish is tried, noted, and tried again.
    suits: chef
    per_week: 0.6
    during: work
    parameters:
      taster: {person: colleague}
      trial: {word: chef-trial}
    timeline:
      - {id: photo, do: photos.add_photo, with: {caption: $trial.name}}
      - id: recipe
        do: docs.create
        with: {title: {en: "Trial: {{trial.name}}", zh: "试菜：{{trial.name}}"}, text: $trial.first}
      - {at: $recipe + 10m..25m, during: any, actor: $taster, do: chat.post, with: {to: me, text: $trial.opinion}}
      - {at: $recipe + 1d..4d, during: work, do: docs.edit, with: {id: $recipe, append: $trial.second}}

words:
  chef-dish:
    - {en: braised lamb with white beans, zh: 萝卜焖羊肉}
    - {en: chicken and leek pie, zh: 板栗烧鸡}
    - {en: hake with brown butter and capers, zh: 葱油鲈鱼}
    - {en: mushroom and barley stew, zh: 菌菇豆腐煲}
    - {en: pork belly with apple, zh: 梅菜扣肉}
    - {en: crab cakes with lemon mayonnaise, zh: 蟹粉豆腐}
    - {en: beef shin with soft polenta, zh: 番茄牛腩}
    - {en: onion tart, zh: 酸汤肥牛}
    - {en: mussels in cider, zh: 蒜蓉粉丝蒸扇贝}
    - {en: duck leg with lentils, zh: 啤酒鸭}
    - {en: ricotta dumplings with sage, zh: 清炖狮子头}
    - {en: smoked haddock chowder, zh: 雪菜黄鱼}
    - {en: sausages with onion gravy, zh: 腊味合蒸}
    - {en: roast cauliflower with tahini, zh: 干锅花菜}
    - {en: meatballs in tomato sauce, zh: 糖醋小排}
    - {en: trout with almonds, zh: 剁椒鱼头}
    - {en: stuffed cabbage, zh: 外婆菜炒蛋}
    - {en: chicken with forty cloves of garlic, zh: 沙姜焗鸡}
    - {en: squid with chickpeas, zh: 爆炒鱿鱼}
    - {en: ham hock with parsley sauce, zh: 黄豆焖猪蹄}
    - {en: spinach and feta pie, zh: 上汤娃娃菜}
    - {en: liver with bacon, zh: 熘肝尖}
  chef-trial:
    - en: {name: Burnt cheesecake, first: "1 kg cream cheese, 6 eggs, hottest oven, 35 minutes. Middle too firm.", opinion: "I've had three slices of the cheesecake, to be sure.", second: 28 minutes and a night in the fridge. That's the one.}
      zh: {name: 桂花酒酿布丁, first: 牛奶一升，酒酿三百克，蒸十五分钟，偏老。, opinion: 布丁我吃了三碗，还得再确认一下。, second: 改蒸十一分钟，冷藏过夜，定了。}
    - en: {name: Beet tartare, first: "Salt-baked, diced, with capers and mustard. Stains everything.", opinion: The beet thing tastes great and looks like an accident., second: "Dressed at the last second, on a dark plate. Better."}
      zh: {name: 话梅小番茄, first: 去皮，话梅冰糖水泡四小时，味没进去。, opinion: 小番茄好看，就是里面没味。, second: 泡一夜正好，可以上凉菜单。}
    - en: {name: Fried chicken, first: "Buttermilk overnight, plain flour. Soft after five minutes.", opinion: That chicken was soggy by the time I'd crossed the room., second: "One third rice flour, fried twice. Loud after ten minutes."}
      zh: {name: 脆皮鸡翅, first: 腌一夜，挂普通面糊，五分钟就回软。, opinion: 鸡翅端到包间就不脆了。, second: 掺三成粘米粉，复炸一遍，十分钟还脆。}
    - en: {name: Yesterday's bread ice cream, first: Toasted crusts steeped in the custard. Costs almost nothing., opinion: Nice ice cream. Please don't call it that., second: Renamed brown bread and caramel. Same recipe.}
      zh: {name: 锅巴冰淇淋, first: 剩锅巴烤香泡奶，几乎没成本。, opinion: 冰淇淋挺香，名字得改改。, second: 改叫“米香冰淇淋”，配方不动。}
    - en: {name: Cured trout, first: "Equal salt and sugar, 24 hours. Like a belt.", opinion: I've been drinking water since the trout., second: Eight hours is plenty. Add dill stalks.}
      zh: {name: 暴腌鲈鱼, first: 百分之四的盐腌一天，太咸。, opinion: 尝完那条鱼我一直在喝水。, second: 盐减半，腌六小时，肉成蒜瓣。}
    - en: {name: Charred cabbage, first: "Wedges on the grill, anchovy butter. Raw at the core.", opinion: I never thought that I'd ask for more cabbage., second: Steam for six minutes first. Best margin on the menu.}
      zh: {name: 猪油渣炒包菜, first: 手撕，猛火，出水多。, opinion: 没想到一盘包菜能抢起来。, second: 洗后甩干，一锅只炒一份。毛利最高的一道。}
    - en: {name: Potato terrine, first: "Forty layers, pressed overnight, fried. Two hours of slicing.", opinion: "Those potatoes are wonderful. Who's making them when we're full?", second: Too slow for the menu. Private parties only.}
      zh: {name: 文思豆腐, first: 一盒豆腐切八分钟，效果好。, opinion: 豆腐是真漂亮，忙起来谁切？, second: 零点不上，只接预订。}
    - en: {name: Chocolate mousse without dairy, first: "Dark chocolate and water, whisked over ice. Grainy.", opinion: "The mousse is a bit like sweet sand, sorry.", second: "Stop whisking sooner, and add olive oil. Nobody guessed."}
      zh: {name: 素蟹粉, first: 土豆胡萝卜压泥，姜醋炒，有颗粒。, opinion: 素蟹粉吃着还是土豆泥。, second: 过筛，加香菇丝，醋最后放，像了。}
    - en: {name: House hot sauce, first: "Red chillies, garlic, three per cent salt. Far too fierce.", opinion: "I can't feel my face. Is that the idea?", second: Cut half and half with roast peppers. Edible.}
      zh: {name: 自制辣酱, first: 全用小米辣，太冲。, opinion: 辣酱尝了一口，嘴到现在是木的。, second: 换七成二荆条，香多了。}
    - en: {name: Fish pie croquettes, first: Trimmings in thick white sauce. Half of them burst., opinion: I liked the croquette that survived., second: Crumb twice and fry cold. None burst.}
      zh: {name: 手打鱼丸, first: 用鱼尾碎肉，下锅散了一半。, opinion: 鱼丸没散的那几个挺好吃。, second: 加冰水打上劲，温水下锅，一个没散。}
    - en: {name: Poached pear, first: "Red wine and bay, 40 minutes. Pretty and dull.", opinion: The pear is fine. My grandmother would like it., second: "Tried pepper, then ginger. Still a pear. Dropped."}
      zh: {name: 陈皮炖雪梨, first: 炖四十分钟，好看，没记忆点。, opinion: 雪梨还行，像我妈治咳嗽做的。, second: 又试了两版，还是普通，不上了。}
