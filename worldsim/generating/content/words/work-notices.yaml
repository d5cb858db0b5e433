# Mail that wants no answer. A row uses the parameters of its routine in routines/work-notices.yaml.
words:
  it-notice:
    - en:
        subject: Updates on {{due | weekday}} evening
        text: Computers will install updates on the evening of {{due | day}}, and restart whether or not you have saved. If you have had the {{doc}} open for a month, this is your warning. Leave laptops plugged in, with the lid up.
      zh: {subject: "{{due | weekday}}晚系统更新", text: "{{due | day}}晚统一推送系统更新，届时电脑会自动重启。{{doc}}等文件请提前保存，笔记本请接好电源，不要合盖。"}
    - en:
        subject: That mail is not from {{boss.first}}
        text: Several people have had a message that claims to be from {{boss.name}} and asks for gift cards in a hurry. Look at the address, not the name. If you answered it, tell me. Nobody is in trouble, and sooner is much easier to fix.
      zh: {subject: 警惕冒充领导的邮件, text: "近日多位同事收到冒充{{boss.name}}的邮件，要求加群或紧急转账。请认准发件地址，不要只看名字。已经回复的请马上联系我，不追责，越早越好处理。"}
    - en:
        subject: Wireless in the {{place}}
        text: We know that the signal in the {{place}} comes and goes. A new access point goes in on {{due | day}}, with ten minutes of no network at all. Standing by the door does help, as many of you have found.
      zh: {subject: "{{place}}无线网络改造", text: "{{place}}信号不稳的问题已收到多次反馈。{{due | day}}加装设备，期间断网约十分钟。在此之前，站门口信号确实好一些。"}
    - en:
        subject: The shared drive is nearly full
        text: We are at {{percent}}% and climbing. The largest folder is the one for the {{project}}, which holds the same video four times. Please delete what you know to be junk by {{due | day}}, and ask about the rest.
      zh: {subject: 共享盘空间告急, text: "共享盘已用{{percent}}%。最大的是{{project}}文件夹，同一个视频存了四份。请于{{due | day}}前清理确定无用的文件，拿不准的先问。"}
    - en:
        subject: Lock your screen
        text: On a walk past the {{place}} I counted three unlocked screens, one showing the {{doc}}. It takes two keys. The next one that I find gets a new desktop picture of my choosing.
      zh: {subject: 离开工位请锁屏, text: "巡查时在{{place}}附近发现三台电脑未锁屏，其中一台正开着{{doc}}。锁屏只要两个键，再发现的，桌面壁纸由我来定。"}
    - en:
        subject: Old equipment wanted
        text: If you have a dead laptop, a drawer of cables or a phone from a previous era, bring it to the {{place}} by {{due | day}}. Everything is wiped before it is recycled. No questions will be asked about the keyboards.
      zh: {subject: 回收旧设备, text: "手里有报废电脑、旧手机、闲置线材的，请于{{due | day}}前交到{{place}}。所有设备清除数据后统一处理，资产标签请勿撕掉。"}
    - en:
        subject: Mail was slow, and is not now
        text: For about {{count}}0 minutes, mail from outside was held in a queue. Nothing was lost, and it has all been delivered. If {{client.company}} or anyone else says that they wrote and you ignored them, you may blame me.
      zh: {subject: 邮件延迟已恢复, text: "此前外部邮件延迟约{{count}}0分钟，现已恢复，没有丢信。如{{client.company}}等单位反映发了邮件没回，可以说是系统原因。"}
    - en:
        subject: We will never ask for your code
        text: Someone has been calling round as "support" and asking people to read out a sign-in code. That is not us. We do not need your code or your password, and we are rarely that polite. Hang up and tell me.
      zh: {subject: 验证码不要告诉任何人, text: 有人冒充技术支持来电，索要登录验证码。信息部门不会向您要验证码和密码。接到此类电话请直接挂断并告知我。}
    - en:
        subject: Printing from {{due | weekday}}
        text: From {{due | day}} the printer holds your job until you are standing at it. This follows the discovery of the {{doc}} in the tray, where it had been for two days. Jobs that are not collected are deleted overnight.
      zh: {subject: 打印方式调整, text: "自{{due | day}}起，打印任务需本人到机器前确认后才出纸。起因是一份{{doc}}在出纸口放了两天。未取的任务当晚自动清除。"}
  hr-notice:
    - en:
        subject: Check your emergency contact
        text: Please look at your emergency contact by {{due | day}}. Last time, we found two former partners and a phone number for a pizza place. It takes a minute, and we hope never to use it.
      zh: {subject: 请核对紧急联系人, text: "请于{{due | day}}前核对本人的紧急联系人信息。上次抽查发现不少号码已是空号。只需一分钟，希望永远用不上。"}
    - en:
        subject: "Time off: ask early"
        text: If you are planning more than a week away, please talk to {{boss.first}} before you book anything. We cannot have everyone gone during the {{project}}. Unused days do not impress anyone, so do take them.
      zh: {subject: 年假请提前申请, text: "计划连休五天以上的同事，请先与{{boss.first}}沟通再订票，避免{{project}}期间人手不足。年假请尽量在年内休完。"}
    - en:
        subject: First aiders wanted
        text: We need {{count}} more people trained in first aid. The course takes a day, in working time, and lunch is provided. Tell me by {{due | day}}. Being bad with blood is not a bar, though do mention it.
      zh: {subject: 急救员培训报名, text: "现招募{{count}}名同事参加急救培训，为期一天，算正常出勤，管午饭，考核通过发证。有意者请于{{due | day}}前报名。"}
    - en:
        subject: "Staff survey: {{percent}}% so far"
        text: Thank you to the {{percent}}% who have answered. It closes on {{due | day}}. It really is anonymous, although the person who wrote four paragraphs about the {{place}} has a familiar style.
      zh: {subject: 员工满意度调查, text: "目前填写率{{percent}}%，{{due | day}}截止。问卷完全匿名，请放心填写。已有多位同事提到{{place}}的问题，我们会汇总反馈。"}
    - en:
        subject: Required training
        text: Our records show that some of you have not finished the module on ((handling personal data|lifting and carrying|fire safety|gifts and conflicts of interest)). It takes twenty minutes and is due on {{due | day}}. Letting it play in another window does not count, as there is a quiz.
      zh: {subject: 必修课提醒, text: "系统显示部分同事尚未完成((个人信息保护|安全生产|消防安全|廉洁从业))线上课程。时长二十分钟，{{due | day}}截止。课后有测验，挂机无效。"}
    - en:
        subject: Know anyone good?
        text: We expect to be hiring before long, and our best people have mostly come through someone here. If you know a person that you would happily share the {{place}} with, send me a name. Ask them first.
      zh: {subject: 内部推荐, text: 近期可能有岗位空缺，欢迎推荐靠谱的朋友或前同事，简历直接发我。推荐前请先征得本人同意，入职转正后有推荐奖。}
    - en:
        subject: Receipts, please
        text: "A reminder from those who pay your expenses: one receipt for each line, and a few words on what it was for. \"Various\" is not a purpose. Claims for the {{project}} should say so in the title."
      zh: {subject: 报销注意事项, text: "财务提醒：一笔一票，抬头和税号务必正确，事由不要只写“办公”。{{project}}相关费用请在标题中注明。"}
    - en:
        subject: Thank you, {{other.first}}
        text: "{{other.name}} has been nominated by colleagues for quietly keeping the {{project}} on its feet. There is a card going round and a voucher in my drawer. {{other.first}} has asked for no fuss, so please keep the fuss moderate."
      zh: {subject: 通报表扬, text: "{{other.name}}在{{project}}中认真负责、主动补位，经同事推荐，予以通报表扬。本人表示不用声张，大家见面夸两句就好。"}
    - en:
        subject: If you are ill, stay home
        text: Something is going round, and it has been helped by people being brave. If you have a temperature, tell {{boss.first}} and stay in bed. The {{meeting}} will survive without you.
      zh: {subject: 身体不适请及时休息, text: "近期感冒的同事较多。如有发热，请向{{boss.first}}请假在家休息，不要带病上班，病假条可以后补。{{meeting}}可以不参加。"}
  building-notice:
    - en:
        subject: Alarm test on {{due | weekday}}
        text: The fire alarm will be tested on {{due | day}}. It will ring for about half a minute, and you need not leave. If it goes on longer than that, it is not a test, and you should not go back for the {{doc}}.
      zh: {subject: "{{due | weekday}}消防设备测试", text: "{{due | day}}测试消防警铃，每次约半分钟，无需疏散。如铃声持续不停，请立即从楼梯撤离，不要回去拿东西。"}
    - en:
        subject: The fridge
        text: The fridge will be emptied at the end of {{due | day}}. Anything without a name goes, containers included. One item has been there so long that it may be entitled to a pension.
      zh: {subject: 冰箱清理, text: "{{due | day}}下班后清理冰箱，未写名字的一律连盒处理。最里面那罐辣酱已经放了很久，请主人尽快认领。"}
    - en:
        subject: Work in the {{place}}
        text: Someone is coming on {{due | day}} to see to the ((lights|ceiling|door|ventilation|floor)) in the {{place}}. They say that it will take an hour, so allow the morning. Please move anything that should not get dusty.
      zh: {subject: "{{place}}维修通知", text: "{{due | day}}师傅来修{{place}}的((灯|吊顶|门|通风|地面))，说是一小时，请按半天准备。怕落灰的东西请提前收好。"}
    - en:
        subject: Lost property
        text: I now hold {{count}} water bottles, one good coat, a single earring and a key to something. They are in a box in the {{place}} until {{due | day}}, and then go to charity. The key I will keep, out of curiosity.
      zh: {subject: 失物招领, text: "现有水杯{{count}}个、外套一件、耳机一只、钥匙一把，放在{{place}}。{{due | day}}前无人认领的将统一处理。"}
    - en:
        subject: Please do not prop the door
        text: The side door was found held open with a box of {{supply}}. I know that it is a long way round. It is also a fire door, and the way that a stranger got in to use our toilet.
      zh: {subject: 请勿用东西挡门, text: "侧门又被人用一箱{{supply}}顶开了。知道绕路麻烦，但那是防火门，而且已经有推销的跟着进来过。请随手关门。"}
    - en:
        subject: Water off on {{due | weekday}}
        text: The water will be off for up to two hours early on {{due | day}} while a valve is replaced. Fill the kettle beforehand. It may run brown for a minute afterwards, which I am told is harmless.
      zh: {subject: "{{due | weekday}}临时停水", text: "因更换阀门，{{due | day}}上午停水约两小时，请提前接好饮用水。恢复后水可能发黄，放一会儿即可。"}
    - en:
        subject: Personal deliveries
        text: You are welcome to have the odd parcel sent here. This week we have signed for {{count}}, including what seems to be a canoe paddle. Please collect yours the same day, as they are getting mixed up with the {{supply}}.
      zh: {subject: 个人快递请及时取, text: "目前积压个人快递{{count}}件，其中一箱水果已经有味道了。请当天取走，避免和{{supply}}混在一起。"}
    - en:
        subject: What goes in which bin
        text: Our recycling was refused last time because of food in the paper. Cups are not paper, whatever they look like. Anything with a name on it, such as the {{doc}}, goes in the locked bin for shredding.
      zh: {subject: 垃圾分类提醒, text: "上次因纸类里混有外卖盒，被物业退回。奶茶请倒空再扔。{{doc}}等带信息的纸张请用碎纸机处理。"}
  company-news:
    - en:
        subject: How the month went
        text: A short one. We finished {{percent}}% of what we planned, which is better than it sounds, given what we planned. {{client.company}} sent thanks, and the {{project}} is moving. The thing to fix is how long we take to answer people. Questions to me, or at the {{meeting}}.
      zh:
        subject: 近期工作通报
        text: 简单通报一下：计划完成率{{percent}}%，{{client.company}}专门表示了感谢，{{project}}稳步推进。不足是对外回复偏慢，请大家重视。有问题可在{{meeting}}上提。
    - en:
        subject: Fewer people in copy
        text: I was copied on {{count}}0 mails about the {{doc}} and needed one of them. Copy me when you want a decision, and say which. Otherwise I trust you, and you may keep this mail as proof.
      zh: {subject: 关于抄送, text: "光{{doc}}一件事我就被抄送了{{count}}0封邮件，真正需要我看的只有一封。要我拍板的请写明，其余你们自己定，不必事事抄送。"}
    - en:
        subject: A near miss
        text: Last week we caught, just in time, that {{problem}}. It was caught because {{other.first}} asked a question that felt silly. Please keep asking those. I would rather answer twenty of them than write one apology.
      zh: {subject: 一次有惊无险, text: "上周及时发现{{problem}}，没有造成后果，靠的是{{other.first}}多问了一句。请大家有疑问就提，多问二十句，也比事后写一份检讨强。"}
    - en:
        subject: What comes first
        text: I have called several things top priority lately, and have been told, fairly, to pick one. Until {{later | day}} it is the {{project}}. If something else of mine gets in its way, show me this mail.
      zh: {subject: 近期工作重点, text: "最近我说了好几件事“最优先”，有同事提意见，提得对。现明确：{{later | day}}之前以{{project}}为重，其他事与之冲突的，往后排。"}
    - en:
        subject: Mail after hours
        text: I sometimes write late because that is when it is quiet. It does not mean that I expect an answer. If something cannot wait, I will call. Nothing about the {{doc}} has ever been unable to wait.
      zh: {subject: 下班后的消息, text: "我有时晚上发邮件，只是那会儿才有空，不需要马上回。真有急事我会打电话。{{doc}}这类事，第二天上班再说。"}
  # From strangers who want to sell something.
  sales-pitch:
    - en:
        subject: Still doing this by hand?
        text: How many hours did your team lose last month trying to {{chore}}? Our customers tell us that it used to be dozens. I would love fifteen minutes to show you what changed. Does {{due | weekday}} work, or is there someone better to ask?
      zh: {subject: 还在靠人工吗？, text: "您的团队每月要花多少时间{{chore}}？用了我们的系统，客户普遍反馈效率翻倍。{{due | weekday}}方便给我十五分钟做个演示吗？"}
    - en:
        subject: "{{supply | cap}} for less"
        text: We supply businesses like {{me.company}} across {{me.city}}, and are confident that we can beat what you pay for the {{supply}}. Send us a recent invoice and we will take {{count}}% off it. First delivery free.
      zh: {subject: "{{supply}}厂家直供", text: "我司长期为{{me.city}}各单位供应{{supply}}，没有中间商。凭现有供应商报价单再降{{count}}%，首单包邮，可开专票。"}
    - en:
        subject: "Last seats: a day for the modern {{me.title}}"
        text: Join us on {{later | day}} for a day of talks, panels and standing near coffee. Sessions include "Rethinking the {{meeting}}" and "Beyond the {{doc}}". The early rate ends on {{due | weekday}}, as it did last week.
      zh:
        subject: "{{me.title}}高级研修班，名额有限"
        text: "{{later | day}}开班，业内专家亲授，内容包括“如何开好{{meeting}}”“{{doc}}实战”等，结业颁发证书。{{due | weekday}}前报名享早鸟价，三人同行一人免单。"
    - en:
        subject: Bumping this to the top of your inbox
        text: I have not heard back, so I assume that you are busy with the day job, have been eaten by a bear, or are not the person who looks after the {{place}}. Reply 1, 2 or 3 and I will take the hint.
      zh: {subject: 再次打扰, text: "之前给您发过资料，一直没收到回复。想确认一下贵单位{{place}}的改造是不是您负责？如果不是，能否帮忙推荐一下对接人？"}
    - en:
        subject: You have been shortlisted
        text: Congratulations! {{me.company}} has been shortlisted for a Regional Excellence Award, in a category of your choice. There is no fee to win. Tables at the dinner on {{later | day}} start at a very reasonable rate.
      zh: {subject: 恭喜贵单位入围, text: "经评审，{{me.company}}已入围“年度行业标杆”评选。参评不收费，仅收取牌匾制作及宣传费用。颁奖典礼定于{{later | day}}，请尽快确认。"}
    - en:
        subject: "Free guide: the perfect {{doc}}"
        text: We studied ten thousand examples of the {{doc}} and found seven habits that the best have in common. Number four surprised even us. The guide is free, in exchange for your phone number and the size of your budget.
      zh: {subject: "免费领取：{{doc}}模板大全", text: "精选{{doc}}模板上百套，拿来即用，领导看了都说好。填写手机号即可免费领取，另赠直播课一节，{{due | weekday}}截止。"}
    - en:
        subject: Five minutes of your expertise
        text: We are asking experienced people in your line how they choose the {{supply}}. The survey takes five minutes, or twenty-five if you answer the questions. Everyone who finishes by {{due | day}} is entered in a draw.
      zh: {subject: 有奖调研邀请, text: "诚邀您参加{{supply}}采购情况调研，约需五分钟。{{due | day}}前完成问卷可参与抽奖，奖品为保温杯一个。"}
    - en:
        subject: Is your {{place}} working for you?
        text: Tired spaces make tired teams. Our consultants will visit, assess your {{place}} and leave you with a mood board, all at no charge. We are in {{me.city}} on {{due | day}} and have two visits left.
      zh:
        subject: "{{place}}焕新方案"
        text: 环境好，效率才高。我司提供{{place}}免费上门测量及设计，另有绿植租摆、空气治理服务。{{due | day}}顾问正好在{{me.city}}，可预约。
    - en:
        subject: Your team deserves a day out
        text: "Raft building, an escape room or a cookery contest: nothing bonds a team like mild peril. We cater for groups from six to sixty, and can fit your {{meeting}} in before lunch. Book by {{due | day}} and the manager goes free."
      zh: {subject: 团建方案推荐, text: "{{me.city}}周边一日团建，拓展、农家乐、真人剧本任选，提供场地，可顺便开{{meeting}}。{{due | day}}前预订赠送横幅和跟拍。"}
  # What is posted in the channel for everyone.
  general-word:
    - en: The {{place}} is ((taken|out of bounds)) for most of {{due | weekday}}, for the {{meeting}}. ((Sorry in advance.|Fetch what you need beforehand.))
      zh: "{{due | weekday}}{{place}}((要占用|不开放))大半天，开{{meeting}}。((给大家添麻烦了。|要拿东西的请提前。))"
    - en: We have visitors from {{client.company}} on {{due | weekday}}. ((Please clear anything private out of the {{place}}.|If you meet someone lost near the {{place}}, they are ours.))
      zh: "{{due | weekday}}{{client.company}}有人来访，(({{place}}里不方便外人看的东西请收一下|在{{place}}附近看到生面孔请帮忙带个路))。"
    - en: There is a fresh box of {{supply}} in the {{place}}. ((Please finish the open one first.|It has to last, so go gently.))
      zh: "{{place}}新放了一箱{{supply}}，((请先把拆开的那箱用完|得用一阵子，大家省着点))。"
    - en: The latest {{doc}} is in the shared folder. ((Please throw out any printed copies.|If yours has no date on it, it is the old one.)) Questions to {{other.first}}.
      zh: 最新的{{doc}}已放共享盘，((手里的打印件请作废|没写日期的都是旧版))，有问题找{{other.first}}。
    - en: "Whoever borrowed the ((good scissors|long cable|step stool|cart)) from the {{place}}: ((no questions asked|all is forgiven)), just bring back what you took."
      zh: 谁从{{place}}借走了((大剪刀|插线板|梯子|小推车))？((不追究|既往不咎))，放回去就行。
    - en: A card for the cleaner is ((hiding|waiting)) in the {{place}}, under the {{supply}}. Sign by {{due | weekday}}, and act natural.
      zh: 给保洁阿姨的贺卡((藏在|放在)){{place}}的{{supply}}下面，{{due | weekday}}前去签个名，别走漏风声。
    - en: Someone from {{vendor.company}} will be in the {{place}} on {{due | weekday}}, ((measuring things|checking the {{supply}})). They are expected, so no need to tackle them.
      zh: "{{due | weekday}}{{vendor.company}}的人会到{{place}}((量尺寸|核对{{supply}}))，已经登记过，不用拦。"
    - en: ((Leftover sandwiches|Spare fruit|Half a tray of pastries)) from the {{meeting}} in the {{place}}. ((Be quick.|First come, first served.))
      zh: "{{meeting}}剩了些((水果|点心|酸奶))，放在{{place}}，((手慢无|先到先得))。"
    - en: "Careful by the {{place}}: ((the floor is wet|there is a cable across the floor|the light has gone)). It has been reported, and {{other.first}} has made a sign."
      zh: 路过{{place}}小心，((地上有水|地上拉了根线|灯坏了))。已经报修，{{other.first}}放了提示牌。
    - en: Points for the next {{meeting}} to me by {{due | weekday}}, please. ((The {{doc}} is already on the list.|We have done the {{supply}} to death.))
      zh: 下次{{meeting}}的议题请{{due | weekday}}前发我，(({{doc}}已经列上了|{{supply}}的事就别再提了))。
