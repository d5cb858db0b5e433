# One or more for each shared habit and trait. A workout takes a slot, so that no two overlap.
routines:
  regular-run:
    suits: runs
    per_week: 2.5
    during: free
    parameters:
      run: {slot: start, during: free, length: 45m}
      km: {number: [4.6, 7.2], step: 0.1}
      minutes: {number: [33, 44]}
    timeline:
      - at: $run.end
        do: health.log_workout
        with:
          activity: {en: run, zh: 跑步}
          start: $run
          minutes: $minutes
          kilometres: $km
          notes:
            en: "Out to {{any.life_spot}} and back. ((Legs like wood for the first half|Felt easy for once|Walked the hill and do not care|Overtaken by a man with a stroller|Stitch at the turn))."
            zh: "跑到{{any.life_spot}}折返。((前半程腿像灌了铅|难得跑得轻松|上坡走了一段|被一位大爷超了|折返时有点岔气))。"

  gym-session:
    suits: gym
    per_week: 2
    during: free
    parameters:
      session: {slot: start, during: free, length: 1h}
      minutes: {number: [40, 58]}
    timeline:
      - at: $session.end
        do: health.log_workout
        with:
          activity: {en: gym, zh: 健身}
          start: $session
          minutes: $minutes
          notes:
            en: "((Squats|Deadlifts|Bench press|Lunges)), then ((rows|the rowing machine|planks|pull-downs)). ((Waited ages for the rack|One more set than last time|Had the place to myself|Cut it short, no regrets))."
            zh: "((深蹲|硬拉|卧推|箭步蹲))加((划船|椭圆机|平板支撑|高位下拉))。((等器械等了半天|比上回多做一组|几乎包场|状态一般，提前收工))。"

  regular-swim:
    suits: swims
    per_week: 1.5
    during: free
    parameters:
      swim: {slot: start, during: free, length: 1h}
      km: {number: [0.8, 1.6], step: 0.05}
      minutes: {number: [32, 48]}
    timeline:
      - at: $swim.end
        do: health.log_workout
        with:
          activity: {en: swim, zh: 游泳}
          start: $swim
          minutes: $minutes
          kilometres: $km
          notes:
            en: "((Mostly crawl|Breaststroke, with some crawl|Drills with a float)). ((Lane to myself|Stuck behind two people chatting|Goggles leaked|Lost count, so this is a guess))."
            zh: "((自由泳为主|蛙泳为主|扶板练打腿))。((独占一条泳道|前面两个人一直聊天|泳镜老进水|数乱了，大概这么多))。"

  yoga-practice:
    suits: yoga
    per_week: 2
    during: free
    parameters:
      mat: {slot: start, during: free, length: 40m}
      minutes: {number: [20, 40], step: 5}
    timeline:
      - at: $mat.end
        do: health.log_workout
        with:
          activity: {en: yoga, zh: 瑜伽}
          start: $mat
          minutes: $minutes
          notes:
            en: "((Hips and hamstrings|Slow flow|Balances|Shoulders and back)). ((Fell out of tree pose|Nearly asleep at the end|Heels closer to the floor|Thought about {{any.life_dish}} throughout))."
            zh: "((开髋|流瑜伽|平衡体式|肩背舒展))。((树式没站稳|休息术差点睡着|脚跟快踩到地了|全程在想{{any.life_dish}}))。"

  cycling-to-work:
    suits: cycles
    every: workday
    during: outward
    parameters:
      minutes: {number: [17, 24]}
    timeline:
      - at: start + 29m
        do: activity.note
        with:
          service: maps
          text:
            en: "Cycled to {{me.company}} past {{any.life_spot}} in {{minutes}} minutes, ((into the wind|with every light green|with something ticking in the back wheel))"
            zh: "骑车经{{any.life_spot}}到{{me.company}}，用时{{minutes}}分钟，((一路顶风|一路绿灯|后轮有点异响))"

  long-ride:
    suits: cycles
    per_week: 0.7
    during: day off
    parameters:
      ride: {slot: start, during: day off, length: 2h}
      km: {number: [26, 42]}
    timeline:
      - at: $ride.end
        do: health.log_workout
        with:
          activity: {en: cycling, zh: 骑行}
          start: $ride
          minutes: 110
          kilometres: $km
          notes: {en: "Out past {{any.life_spot}}, with a stop for {{any.life_treat}}.", zh: "从{{any.life_spot}}出城，半路吃了点{{any.life_treat}}。"}

  cooking-dinner:
    suits: cooks
    per_week: 2.5
    during: evening
    parameters:
      dish: {word: life_dish}
    timeline:
      - id: recipe
        do: activity.note
        with:
          service: browser
          text:
            en: 'Kept a recipe for {{dish}} open in the kitchen, at the comment "{{dish.tip}}"'
            zh: 在厨房开着{{dish}}的菜谱，停在一条评论上：“{{dish.tip}}”
      - at: $recipe + 35m..55m
        during: any
        chance: 0.5
        do: photos.add_photo
        with:
          place: {en: Home, zh: 家}
          caption:
            en: "{{dish | cap}}, ((a little burnt|best one yet|short of {{dish.needs}}|uglier than it tasted))"
            zh: "{{dish}}，((有点糊|目前最成功的一次|{{dish.needs}}放少了|卖相不行味道行))"

  tending-plants:
    suits: gardens
    per_week: 1.5
    during: free
    parameters:
      plant: {word: life_plant}
    timeline:
      - do: photos.add_photo
        with:
          place: {en: Home, zh: 阳台}
          caption:
            en: "The {{plant}} ((after pruning|in its new pot|with something eating it|beside a ruler, for the record))"
            zh: "{{plant}}((修剪之后|换了新盆|好像生虫了|和尺子合影，留个记录))"
      - id: job
        chance: 0.5
        do: todo.create_task
        with: {title: {en: "((Feed|Stake|Take cuttings of|Turn)) the {{plant}}", zh: "给{{plant}}((施肥|搭支架|剪枝扦插|转个方向))"}}
      - {at: $job + 1d..4d, during: free, do: todo.complete_task, with: {id: $job}}

  reading-in-bed:
    suits: reads
    per_week: 4
    during: 21:30-22:25
    where: anywhere
    parameters:
      pages: {number: [6, 44]}
    timeline:
      - do: activity.note
        with:
          service: books
          text:
            en: "Read {{pages}} pages of {{me.bedside_book}} and ((marked a passage|looked up a word|went back to see who someone was|stopped in the middle of a chapter))"
            zh: "读了{{pages}}页{{me.bedside_book}}，((划了一段线|查了一个词|往回翻了翻人物|停在一章的中间))"

  next-book:
    suits: reads
    every: month 17
    during: evening
    parameters:
      book: {word: life_book}
      price: {money: [7, 14], step: 0.25}
    timeline:
      - do: notes.create_note
        with:
          title: {en: "Finished {{me.bedside_book}}", zh: "读完{{me.bedside_book}}"}
          text:
            en: "((Slow start, and then I missed my stop|Fifty pages too long|The minor characters were the best of it)). ((Would lend it, and want it back|One to give away|Read again in ten years))."
            zh: "((开头慢热，后面看得坐过站|删掉五十页会更好|配角比主角写得好))。((可以借人，但得还|可以送人了|十年后再读一遍))。"
      - do: bank.charge
        with: {merchant: "{{me.bookshop}}", amount: $price, currency: $me.currency, category: {en: Leisure, zh: 休闲}, description: $book}
    gains:
      at: start + 5m
      traits: {bedside_book: $book}

  language-practice:
    suits: language_lessons
    per_week: 5
    during: free
    where: anywhere
    parameters:
      cards: {number: [15, 60]}
    timeline:
      - do: activity.note
        with:
          service: flashcards
          text:
            en: "Went through {{cards}} cards on ((food|directions|the past tense|numbers|family|the weather)), and forgot the word for {{any.life_grocery}} again"
            zh: "复习了{{cards}}张((点餐|问路|过去式|数字|家庭成员|天气))的单词卡，“{{any.life_grocery}}”又没想起来"

  choir-practice-at-home:
    suits: choir
    per_week: 2
    during: evening
    parameters:
      bar: {number: [9, 84]}
    timeline:
      - do: activity.note
        with:
          service: music
          text:
            en: "Played the choir's practice track ((twice|four times|slowed down)) from bar {{bar}}, for ((the entry after the rest|the high note|where to breathe))"
            zh: "把合唱团的分声部录音从第{{bar}}小节((听了两遍|听了四遍|放慢了听))，练((休止后的进拍|那个高音|换气的位置))"

  volunteering-shift:
    suits: volunteers
    per_week: 0.5
    during: day off
    parameters:
      shift: {slot: start + 5d, during: day off, length: 3h}
      job:
        en: [sorting donations, the front desk, packing boxes, showing new helpers round, the litter pick]
        zh: [整理捐赠物资, 前台接待, 打包, 带新志愿者, 河边捡垃圾]
    timeline:
      - do: calendar.create_event
        with: {title: {en: "Volunteering: {{job}}", zh: "志愿服务：{{job}}"}, start: $shift, end: $shift.end}
      - at: $shift.end + 10m..1h
        do: activity.note
        with:
          service: volunteering
          text: {en: "Logged three hours of volunteering, for {{job}}", zh: "登记了三小时志愿时长：{{job}}"}

  cat-life:
    suits: has_cat
    per_week: 2.5
    during: free
    timeline:
      - do: photos.add_photo
        with:
          place: {en: Home, zh: 家}
          caption:
            en: "{{me.cat_name}} ((asleep on|glaring from behind|wedged beside|plotting against)) the {{any.life_furnishing}}((, with my {{any.life_belonging}}|, again|))"
            zh: "{{me.cat_name}}((趴在|躲在|卡在|蹲守在)){{any.life_furnishing}}边上((，压着我的{{any.life_belonging}}|，又来了|))"

  dog-walk:
    suits: has_dog
    every: day
    during: evening
    parameters:
      minutes: {number: [20, 45]}
    timeline:
      - do: activity.note
        with:
          service: maps
          text:
            en: "Tracked a walk of {{minutes}} minutes with {{me.dog_name}} towards {{any.life_spot}}, ((most of it at one lamp post|with a swim that was not planned|at a good pace|cut short by a squirrel))"
            zh: "带{{me.dog_name}}往{{any.life_spot}}遛了{{minutes}}分钟，((一半时间耗在一根电线杆|踩了一脚泥|走得挺快|半路遇到猫))"
      - chance: 0.2
        do: photos.add_photo
        with:
          caption:
            en: "{{me.dog_name}} ((with a stick too big to carry|refusing to go home|meeting a very small dog|pretending not to hear))"
            zh: "{{me.dog_name}}((叼着一根拖不动的树枝|赖着不肯回家|遇见一只特别小的狗|假装听不见))"

  pet-food:
    suits: [has_cat, has_dog]
    every: month 6
    during: free
    parameters:
      price: {money: [26, 44]}
    timeline:
      - do: bank.charge
        with:
          merchant: "{{me.pet_shop}}"
          amount: $price
          currency: $me.currency
          category: {en: Pets, zh: 宠物}
          description: {en: "A month's food and ((treats|a toy|a new brush))", zh: "一个月的口粮和((冻干|玩具|梳子))"}

  filling-the-tank:
    suits: has_car
    every: wednesday
    during: evening
    parameters:
      price: {money: [38, 58]}
      pump: {number: [1, 8]}
    timeline:
      - chance: 0.45
        do: bank.charge
        with:
          merchant: "{{me.filling_station}}"
          amount: $price
          currency: $me.currency
          category: {en: Transport, zh: 交通}
          description: {en: "Unleaded, pump {{pump}}", zh: "92号汽油，{{pump}}号枪"}

  child-says:
    suits: has_child
    per_week: 0.8
    during: evening
    parameters:
      mother: {person: mother}
      said:
        en:
          - "whether the {{any.life_furnishing}} gets lonely when we are out"
          - "if they had invented {{any.life_grocery}} when I was little"
          - "who would win, a shark or {{any.life_thing | a}}"
          - "to be paid in {{any.life_treat}} for going to bed"
          - "why we cannot live at {{any.life_spot}}"
        zh:
          - "我们不在家的时候{{any.life_furnishing}}会不会孤单"
          - "我小时候有没有发明{{any.life_grocery}}"
          - "恐龙和{{any.life_thing}}谁厉害"
          - "按时睡觉能不能用{{any.life_treat}}发工资"
          - "咱们为什么不能住在{{any.life_spot}}"
    timeline:
      - id: told
        do: messenger.send
        with: {chat: family, text: {en: "{{me.child_name}} has just asked {{said}}.", zh: "{{me.child_name}}刚才问，{{said}}。"}}
      - at: $told + 2m..40m
        actor: $mother
        do: messenger.send
        with:
          chat: family
          text:
            en: "((A fair question|That child is a genius|You were just the same)). Say that there is {{any.life_treat}} waiting here."
            zh: "((问得好|这孩子随我|跟你小时候一模一样))，跟宝贝说家里给留着{{any.life_treat}}呢。"

  school-notice:
    suits: has_child
    per_week: 1
    during: office
    parameters:
      item:
        en: [an empty egg box, a baby photo, a named water bottle, an old shirt for painting, a leaf and a stone, a favourite book, a clean jar, something that is round]
        zh: [一个空纸盒, 一张小时候的照片, 贴好名字的水杯, 画画用的罩衣, 三片不一样的树叶, 一本最喜欢的绘本, 一根跳绳, 一盒彩泥]
      day: {time: start + 2d..4d, during: office}
    timeline:
      - id: notice
        do: sms.receive
        with:
          sender: School
          text:
            en: "Please send {{me.child_name}} in with {{item}} on {{day | day}}. ((Nothing needs to be bought|Lost property is overflowing, do come and look|Thank you, the class team))."
            zh: "{{me.child_name}}家长您好，{{day | day}}请让孩子带{{item}}。((不用专门购买|收到不用回复|感谢配合))。"
      - id: job
        at: $notice + 10m..3h
        do: todo.create_task
        with: {title: {en: "Pack {{item}} for {{me.child_name}}", zh: "给{{me.child_name}}准备{{item}}"}, due: $day - 12h}
      - {at: $day - 26h, during: evening, follows: $job, do: todo.complete_task, with: {id: $job}}

  evening-for-two:
    suits: has_partner
    per_week: 0.5
    during: evening
    parameters:
      partner: {person: partner}
      evening: {slot: start + 2d..5d, during: evening, length: 2h}
      dish: {word: life_dish}
      show: {word: life_show}
    timeline:
      - id: idea
        actor: $partner
        do: messenger.send
        with:
          to: me
          text:
            en: "Keep {{evening | day}} free from {{evening | time}}. I am making {{dish}}, and then {{show}}, phones in a drawer."
            zh: "{{evening | day}}{{evening | time}}以后别安排事，我做{{dish}}，吃完看{{show}}，谁都不许玩手机。"
      - at: $idea + 5m..40m
        do: calendar.create_event
        with: {title: {en: "Evening in with {{partner.first}}", zh: "和{{partner.first}}在家吃饭"}, start: $evening, end: $evening.end}
