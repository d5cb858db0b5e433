# Exchanges. A row may use the parameters of the routine that draws it, in routines/life-chats.yaml.
words:
  life-friend-talk:
    - en: {ask: "Today I {{blunder}}. ((How is your day going|Please say something kind|I may have to move)).", answer: "((Nobody noticed|It happens to the best of us|That has made my day)). Go and get yourself some {{treat}}.", last: "Already ((holding|eating|in line for)) the {{treat}}."}
      zh: {ask: "我刚才{{blunder}}，((你今天过得咋样|快安慰我|想换个城市生活))", answer: "((没人看见的|谁还没有过|对不起我笑了))，去买点{{treat}}压压惊。", last: "{{treat}}((已经在手上了|正吃着呢|在排队了))"}
    - en: {ask: "Do you ((own|have|happen to have)) {{thing | a}}? I need one for about an hour and refuse to buy it.", answer: "Somewhere behind the {{furnishing}}, I think. ((What are you up to|Dare I ask why|Is this wise))?", last: "Never mind, ((my neighbour has|work has|it turns out I have)) {{thing | a}}. Thanks anyway."}
      zh: {ask: "你家((有没有|有|是不是有)){{thing}}？就用一小时，不想买。", answer: "好像在{{furnishing}}后面，((你要干啥|又折腾什么呢|我得翻翻))", last: "不用了，((邻居有|单位有|发现我自己就有)){{thing}}，谢啦"}
    - en: {ask: "Passed {{spot}} and remembered the time we ((got locked in|waited two hours at the wrong entrance|lost your shoe)) there.", answer: "I still ((blame you|avoid it|tell that story)). Is the {{treat}} stall still there?", last: "Gone. It is all {{pastime}} classes now. ((We are old|Nothing lasts|I nearly wept))."}
      zh: {ask: "路过{{spot}}，想起那回咱俩((被锁在里面|在两个门互相等了俩小时|把鞋跑丢了))", answer: "((都怪你|我现在还绕着走|这事我能讲一辈子))。门口卖{{treat}}的还在吗？", last: "没了，改成{{pastime}}培训班了，((咱们老了|物是人非|有点伤感))"}
    - en: {ask: "Started {{show}}, the one about {{show.about}}. ((Worth going on with|Does it get good|Have you seen it))?", answer: "My ((verdict on|review of|whole opinion of)) {{show}}: {{show.view}}.", last: "((Right|Understood|Sold)). There goes the evening I meant to spend on {{pastime}}."}
      zh: {ask: "开始看{{show}}了，讲{{show.about}}那个，((值得追吗|后面好看吗|你看过没))？", answer: "{{show}}((我的评价是|一句话|这么说吧))：{{show.view}}。", last: "((懂了|行|那我追了))，本来今晚要练{{pastime}}的"}
    - en: {ask: "Is my {{plant}} meant to ((be this crunchy|lie down|smell like that))?", answer: "No. When did you last ((water|look at|speak to)) the {{plant}}?", last: "I thought it got what it needed from the air. ((Rest in peace|Sorry|Farewell)), {{plant}}."}
      zh: {ask: "{{plant}}((一捏就碎|整个趴下了|有股怪味))是正常的吗", answer: "不正常。你上回((给|想起来给|正经给)){{plant}}浇水是啥时候？", last: "我以为它靠空气就能活。((安息吧|对不住了|一路走好)){{plant}}"}
    - en: {ask: "Signed up for {{pastime}}. ((New me|This is who I am now|Do not try to stop me)).", answer: "What happened to {{any.life_pastime}}? ((You bought all the gear|That was the new you|I had only just got used to it)).", last: "We do not speak of that. ((Want to buy|Know anyone who needs|Can I interest you in)) {{thing | a}}?"}
      zh: {ask: "报了个{{pastime}}班，((重新做人|这回是认真的|别拦我))", answer: "那{{any.life_pastime}}呢？((装备都买齐了|上回你也这么说|卡还没用完吧))", last: "往事不要再提。((收不收|有人要|便宜出你一个)){{thing}}"}
    - en: {ask: "I think I left my {{belonging}} at yours ((ages ago|last time|at some point)). Any sign?", answer: "There is one by the {{furnishing}} that I ((had started to think was mine|have been using|took for a gift)).", last: "((Keep it warm|Look after it|Be kind to it)). I will trade you {{treat}} for it."}
      zh: {ask: "我的{{belonging}}是不是((上回|很久以前|哪次))落你家了", answer: "{{furnishing}}旁边是有一个，我((还以为是我的|都用上了|当你送我的了))。", last: "((先替我养着|好好待它|别弄丢))，回头拿{{treat}}赎"}
    - en: {ask: "((Quick|Urgent|Honest)) opinion: is {{dish}} too much for a third date?", answer: "It is just right. Remember that {{dish.tip}}, and ((clean the bathroom|hide the laundry|do not talk about work)).", last: "((Writing that down|You are a good friend|Wish me luck)). Off to find {{dish.needs}}."}
      zh: {ask: "((急|在线等|说实话))，第一次请人来家吃饭，做{{dish}}会不会翻车", answer: "不会，记住{{dish.tip}}，还有((把卫生间收拾了|把脏衣服藏好|别聊工作))。", last: "((记下了|还得是你|祝我好运))，我去买{{dish.needs}}"}
    - en: {ask: "Could not sleep and read ((all|most|half)) of {{book}}. Now I have nobody to talk to about it.", answer: "((Tell me nothing|No spoilers|Do not say another word)). Is {{book}} sad? I cannot do sad this week.", last: "Only the part with the {{belonging}}. ((You will see|Bring tissues|I am still not over it))."}
      zh: {ask: "失眠，把{{book}}看了((一整本|一大半|一半))，现在没人可以聊", answer: "((别剧透|打住|先别说))，{{book}}虐不虐？我最近看不了虐的。", last: "就{{belonging}}那段有点，((你看了就知道|备好纸巾|我还没缓过来))"}
    - en: {ask: "My upstairs neighbour has taken up {{pastime}}, by the sound of it ((at midnight|in boots|with a horse)).", answer: "Have you tried a ((polite note|friendly word|pointed look))? Or {{treat}} as a bribe?", last: "Went up to complain and came back with their old {{thing}}. ((They are lovely|I am weak|We are friends now))."}
      zh: {ask: "楼上好像在练{{pastime}}，听动静是((半夜练|穿着皮鞋练|带着一头牛练))", answer: "((贴个条|找物业|上去说说))？或者送点{{treat}}感化一下", last: "上去理论，结果人家送了我个{{thing}}，((人还挺好|我太没出息了|现在是朋友了))"}
    - en: {ask: "Sorry I have been so quiet. ((Work has eaten me|Family things|No excuse really)). I did manage to finish {{show}}.", answer: "No need to be sorry. My big news is that I ((cleaned behind|moved|dusted)) the {{furnishing}}.", last: "Look at us. A walk round {{spot}} ((soon|when things calm down|one of these days))?"}
      zh: {ask: "最近没怎么冒泡，((加班加的|家里事多|纯粹是懒))，倒是把{{show}}看完了", answer: "都一样，我最大的新闻是((擦了|挪了|收拾了)){{furnishing}}。", last: "咱俩可真行。((改天|忙完这阵|哪天有空))去{{spot}}走走"}
    - en: {ask: "Went in for {{grocery}} and came out with {{thing | a}}. ((Explain|Why am I like this|It was on offer)).", answer: "And did you ((get|remember|actually buy)) the {{grocery}}?", last: "((I did not|Do not do this to me|Going back now)). The {{thing}} is very good, though."}
      zh: {ask: "去超市买{{grocery}}，扛回来一个{{thing}}，((谁懂|我怎么回事|它打折啊))", answer: "那{{grocery}}((买了吗|呢|还记得吗))？", last: "((忘了|别问了|正往回走))，不过{{thing}}是真不错"}
  life-opening-talk:
    - en: {ask: "Saw {{sight}} near {{spot}} and ((thought of you|knew you would want to know|had to report it)).", answer: "I ((choose to take|am taking|will take)) that as a compliment. All I ever see at {{spot}} is traffic."}
      zh: {ask: "在{{spot}}看见{{sight}}，((立刻想到了你|必须跟你汇报|你肯定感兴趣))", answer: "((我就当你在夸我|谢谢你想着我|图呢))，我每回去{{spot}}只看得见人头"}
    - en: {ask: "What was that series you ((kept on about|told me to watch|loved)), about {{show.about}}?", answer: "{{show}}. ((Finally|At last|About time)). As I told you, {{show.view}}."}
      zh: {ask: "你((上回安利的|老提的|说好看的))那个讲{{show.about}}的叫啥来着", answer: "{{show}}！((你终于要看了|总算想起来了|快去))，{{show.view}}"}
    - en: {ask: "((What is the secret of|How did you make|Remind me how you do)) your {{dish}}? Mine is never the same.", answer: "Plenty of {{dish.needs}}, and {{dish.tip}}. ((Tell no one|That is all there is to it|Send a picture))."}
      zh: {ask: "你那个{{dish}}((有啥秘诀|是怎么做的|再教我一遍))？我做的总差点意思", answer: "{{dish.needs}}要舍得放，{{dish.tip}}。((别外传|就这么简单|做完发图))"}
    - en: {ask: "How is the {{pastime}} going? ((Still at it|Any medals yet|Or should I not ask))?", answer: "I have ((peaked|one blister and no talent|been moved to the slow group)), but the {{pastime}} people bring {{treat}}."}
      zh: {ask: "你的{{pastime}}学得咋样了？((还在坚持吗|出师了没|还是我不该问))", answer: "((已经到瓶颈了|天赋为零|被调去慢班了))，不过{{pastime}}班的同学老带{{treat}}"}
    - en: {ask: "I need a present for someone who ((has everything|likes nothing|says not to bother)). Is {{book}} any good?", answer: "I gave {{book}} to ((three people|my boss|my aunt)) and nobody has complained. Add some {{treat}}."}
      zh: {ask: "要给一个((啥都不缺|特别挑|说不用送))的人挑礼物，{{book}}行吗", answer: "{{book}}我送过((三个人|领导|我姨))，没差评，再搭一盒{{treat}}"}
    - en: {ask: "For the record, today I {{blunder}}.", answer: "((Thank you for your honesty|This is why we are friends|Framing this)). I once did that at {{spot}}, in company."}
      zh: {ask: "记录一下，本人今天{{blunder}}。", answer: "((感谢分享|难怪咱俩是朋友|已裱起来))，我在{{spot}}也干过，还有人围观"}
    - en: {ask: "Are you ((happy with|still using|glad you bought)) your {{thing}}? I am tempted.", answer: "Used it ((twice|once|for a week)). Borrow my {{thing}} before you spend anything."}
      zh: {ask: "你那个{{thing}}((好用吗|还在用吗|买得值吗))？有点种草", answer: "用了((两回|一回|一礼拜))就吃灰了，{{thing}}你先拿我的试试"}
    - en: {ask: "((Thinking of you|Just checking in|No reason for this message)). Passed {{spot}} and realised it has been a while. All well?", answer: "((Tired but fine|Better for hearing from you|Not bad at all)). Living on {{dish}} and {{show}}."}
      zh: {ask: "((没啥事|突然想起你|冒个泡))，路过{{spot}}，发现好久没见了，最近好吗", answer: "((累但还行|看到你消息好多了|挺好的))，全靠{{dish}}和{{show}}续命"}
  life-group-talk:
    - en: {plan: "We should all try {{pastime}}. ((I have made a spreadsheet|There is a group rate|I will not be taking questions)).", joke: "I am ((banned from|too gifted for|spiritually opposed to)) {{pastime}} but will come and heckle", worry: "Do you need ((insurance|special shoes|a doctor's note)) for {{pastime}}?", food: "I am in if we get {{dish}} ((after|before|instead))."}
      zh: {plan: "咱们组团去学{{pastime}}吧，((表格我都做好了|四人有团购|不接受反驳))。", joke: "我((被{{pastime}}界封杀了|{{pastime}}天赋太高怕打击你们|负责在{{pastime}}教室门口喊加油))", worry: "{{pastime}}((要不要买保险|容易受伤吗|零基础行吗))？", food: "((学完|学之前|不学也行，))去吃{{dish}}我就来"}
    - en: {plan: "Whoever has my {{thing}}, ((I am not angry|there is an amnesty|I have a list)).", joke: "the {{thing}} has ((started a new life|asked not to be contacted|changed its name))", worry: "Is it me? ((I feel like it is me|I am going to check|Sorry in advance)). I do have somebody's {{belonging}}.", food: "Not me, but one of you has ((my good dish|my tin|my box)) from the {{treat}}."}
      zh: {plan: "我的{{thing}}在谁那儿？((我不生气|坦白从宽|我可记着账呢))。", joke: "{{thing}}((已经开始新生活了|说不想回去|改名换姓了))", worry: "不会是我吧，((我去翻翻|先道个歉|我有点慌))，我这儿倒是有个不知道谁的{{belonging}}", food: "不是我，但上回装{{treat}}的((盒子|饭盒|保鲜盒))谁还我一下"}
    - en: {plan: "((Poll|Vote, please|Settle this)): {{dish}} or {{any.life_dish}}, for the rest of your life.", joke: "{{treat}}. ((I do not read questions|I reject the premise|next))", worry: "Would you not get ((scurvy|ill|some kind of deficiency)) on nothing but {{dish}}?", food: "{{dish | cap}}, provided that whoever cooks knows that {{dish.tip}}."}
      zh: {plan: "((投票|二选一|来评评理))：这辈子只能吃{{dish}}还是{{any.life_dish}}？", joke: "{{treat}}。((我从不审题|我拒绝这个设定|下一题))", worry: "天天吃{{dish}}((体检能过吗|不会上火吗|营养跟得上吗))", food: "{{dish}}，前提是做的人知道{{dish.tip}}"}
    - en: {plan: "Is everyone up to date with {{show}}? ((I need to discuss it|I can wait no longer|You have had long enough)).", joke: "I only watch the recaps. big fan of ((the bit with|the arc of|whoever owns)) the {{furnishing}}", worry: "((Stop|Wait|No no no)), I am two behind on {{show}}. Muting you all.", food: "All I will say of {{show}} is this: {{show.view}}."}
      zh: {plan: "{{show}}都看到最新了吧？((我憋不住了|我要开聊了|给过你们时间了))。", joke: "我只看三分钟解说，最喜欢里面那个{{furnishing}}，((演技最好|很有层次|全剧唯一正常的))", worry: "((别别别|等等|住口))，{{show}}我还差两集，先屏蔽了", food: "{{show}}我只说一句：{{show.view}}"}
    - en: {plan: "Found a photo of us all at {{spot}}, ((years ago|from the first year|before anyone had a bad back)).", joke: "I have not aged. the rest of you look like ((old|forgotten|reduced-price)) {{grocery}}", worry: "Please do not post it. That was ((my haircut year|the day I cried|the day of the wasp)) at {{spot}}.", food: "I remember nothing of that day but the {{treat}}, ((which was superb|which I still think about|which was dry))."}
      zh: {plan: "翻到咱们在{{spot}}的合照，((好多年前的|刚认识那会儿|那时候腰都还好))。", joke: "我一点没变，你们几个像((放久了的|临期的|打折的)){{grocery}}", worry: "千万别发朋友圈，{{spot}}那回我((发型太可怕了|刚哭完|被蜜蜂追过))", food: "那天我只记得{{treat}}，((真好吃|至今难忘|有点干))"}
    - en: {plan: "I am giving away {{thing | a}}. ((First to answer gets it|Barely used|Collection only)).", joke: "will swap for one {{belonging}}, ((lightly haunted|previously yours|condition unclear))", worry: "Why, what is wrong with the {{thing}}? ((Was it recalled|Did it catch fire|Be honest)).", food: "((I will take it|Mine|Yes please)). Payment in {{dish}}."}
      zh: {plan: "出一个闲置{{thing}}，((先到先得|九成新|仅限自提))。", joke: "拿一个{{belonging}}跟你换，((原本就是你的|成色不详|有点故事))", worry: "{{thing}}为啥不要了，((是不是召回了|不会有毛病吧|说实话))", food: "((我要|归我了|排一))，用一顿{{dish}}抵"}
    - en: {plan: "Step count check. I have been to {{spot}} and back, ((so beat that|before breakfast|uphill both ways)).", joke: "I walked to the {{furnishing}} ((twice|and had to rest|and am taking a taxi back))", worry: "Mine counted ((chopping|carrying|looking for)) {{grocery}} as a run. Should I tell someone?", food: "I will walk any distance for {{treat}} and ((not a step otherwise|have done|that is my whole plan))."}
      zh: {plan: "晒步数了，我走到{{spot}}打了个来回，((不服来战|还没喘|今天封面是我的))。", joke: "我从床走到了{{furnishing}}，((走了两趟|中途歇了一次|准备打车回去))", worry: "我((拎|找|收拾)){{grocery}}被手环记成了跑步，这正常吗", food: "为了{{treat}}我走多远都行，((别的免谈|亲测|这就是我的健身计划))"}
    - en: {plan: "One day we rent a big house together for a week. ((I do the rota|I have a shortlist|No excuses)). I will bring the {{thing}}.", joke: "I will bring ((nothing|the atmosphere|a stranger)) and sleep by the {{furnishing}}", worry: "Can it be near a ((hospital|pharmacy|main road))? And I am not doing {{pastime}}.", food: "First night is {{dish}}. ((I bring my own knives|Nobody else touches the stove|Somebody else washes up))."}
      zh: {plan: "哪天咱们包个民宿住几天，((我来排值日|我都收藏好了|不许请假))，我带{{thing}}。", joke: "我带((一张嘴|气氛|睡意))，睡{{furnishing}}旁边就行", worry: "能不能离((医院|药店|大路))近点？还有我不参加{{pastime}}", food: "第一晚吃{{dish}}，((刀我自己带|谁都别进厨房|碗你们洗))"}
  life-street-talk:
    - en: {ask: "Someone has left {{belonging | a}} on the wall by the ((gate|steps|corner)). I have put it out of the wet.", answer: "Not ours. There was a visitor looking for {{belonging | a}}, ((I will pass it on|I will ask|I think))."}
      zh: {ask: "((单元门口|电梯里|快递架上))有个{{belonging}}，我先放门卫那儿了。", answer: "不是我家的。好像有人在找{{belonging}}，((我帮着问问|我转告一下|谢谢你啊))。"}
    - en: {ask: "Could anyone lend me {{thing | a}} for ((an hour|the afternoon|a day))?", answer: "Ours is by the door, just knock. The {{thing}} ((sticks a bit|is older than I am|has its moods))."}
      zh: {ask: "哪位邻居有{{thing}}，借用((一小时|一下午|一天))？", answer: "我家有，直接来敲门，{{thing}}((有点旧|不太灵光|凑合能用))。"}
    - en: {ask: "There is {{furnishing | a}} out by the road ((again|with a FREE sign|and nobody owns up)).", answer: "I have reported the {{furnishing}}. They say ((five working days|it is in the system|someone will assess it))."}
      zh: {ask: "楼道里((又|不知道谁|这两天))放了个旧{{furnishing}}，挡着消防通道了。", answer: "{{furnishing}}的事我报物业了，说((尽快处理|已登记|先贴个通知))。"}
    - en: {ask: "We have more {{treat}} than is good for us. ((Help yourselves|Please take some|Come and save us)), it is on our step.", answer: "Took a little {{treat}}, then ((a little more|came back|sent the children)). Thank you!"}
      zh: {ask: "老家寄来的{{treat}}太多了，放在门口，((大家自己拿|别客气|帮忙消灭一下))。", answer: "拿了点{{treat}}，((太好吃了|孩子特别爱吃|又回去拿了一趟))，谢谢！"}
    - en: {ask: "Sorry in advance for any ((banging|noise|language)). We are trying to get {{furnishing | a}} up the stairs.", answer: "((Good luck|Shout if you need hands|Take the door off first)). Our {{any.life_furnishing}} had to go through a window."}
      zh: {ask: "提前说声抱歉，家里在搬{{furnishing}}，((会有点吵|要占一会儿电梯|很快就好))。", answer: "((没事|要帮忙就喊|小心墙角))，我家{{any.life_furnishing}}当初是卸了门才进去的。"}
    - en: {ask: "Does anyone want a cutting of my {{plant}}? It has ((taken over|outgrown us|had children)).", answer: "((Yes please|I would love one|Go on then)), though my last {{plant}} did not make it."}
      zh: {ask: "我家{{plant}}((长疯了|分了好几盆|爆盆了))，有人要吗？", answer: "((要一盆|我要我要|给我留一盆))，虽然上一盆{{plant}}没养活。"}
    - en: {ask: "Is the road by {{spot}} still ((dug up|closed|down to one lane))?", answer: "It was this morning. Go round by {{any.life_spot}}, it ((saves ten minutes|is quicker|at least moves))."}
      zh: {ask: "{{spot}}那条路还在((修|封着|单向通行))吗？", answer: "早上还是那样，从{{any.life_spot}}绕((能快十分钟|好走些|至少不堵))。"}
    - en: {ask: "Whoever is cooking {{dish}}, ((it smells wonderful|the whole street is jealous|I would like the recipe)).", answer: "((Guilty|That is us|Sorry, windows open)). The trick with {{dish}} is that {{dish.tip}}."}
      zh: {ask: "谁家在做{{dish}}，((太香了|整栋楼都闻到了|求做法))。", answer: "((我家我家|不好意思是我家|哈哈是我))，{{dish}}的窍门是{{dish.tip}}。"}
  life-landlord-talk:
    - en: {ask: "Could you press the test button on the smoke alarm when you have a moment? The insurer wants it noted.", answer: "Done. It works, as the whole street now knows."}
      zh: {ask: "有空按一下烟雾报警器的测试键，社区要登记。", answer: "按过了，响得很，整层楼都知道了。"}
    - en: {ask: "If any letters come for the last tenant, please put them aside and I will collect them some time.", answer: "There are three so far. They are on top of the {{furnishing}}."}
      zh: {ask: "要是有上个租客的信，麻烦先收着，我哪天去拿。", answer: "已经有三封了，放在{{furnishing}}上。"}
    - en: {ask: "I am updating the inventory. Is the {{furnishing}} mine or yours?", answer: "The {{furnishing}} is mine. The one that was here went before I moved in."}
      zh: {ask: "我在整理家具清单，屋里的{{furnishing}}是我的还是你自己买的？", answer: "{{furnishing}}是我自己买的，原来那个我搬来之前就拉走了。"}
    - en: {ask: "Did I leave {{thing | a}} in the cupboard there? I have looked everywhere else.", answer: "No {{thing}} of yours, sorry. Only half a can of paint."}
      zh: {ask: "我是不是有个{{thing}}落在那边储物柜里了？别处都找遍了。", answer: "没看到您的{{thing}}，柜子里只有半桶乳胶漆。"}
    - en: {ask: "The building's gutters are being cleared this month. You need not be in, but do not be alarmed by a ladder.", answer: "Thanks for the warning. I will move the {{plant}} off the sill."}
      zh: {ask: "物业说这个月清洗外墙，不用留人，记得关窗。", answer: "好的，我把窗台上的{{plant}}收进来。"}
    - en: {ask: "A reminder to air the bathroom, as that ceiling has a history. Otherwise all well?", answer: "The window is open daily and the ceiling is spotless. The {{plant}} loves it in there."}
      zh: {ask: "卫生间记得多通风，那个顶以前发过霉。别的都还好吧？", answer: "天天开窗，顶上挺干净的，{{plant}}放那儿长得可好了。"}
