# Exchanges. A row may use the parameters of the routine that draws it, in routines/life-chats.yaml.
words:
  life-mother-talk:
    - en: {ask: "Ran into {{known}} today, who ((asked after you|still thinks you are twelve|wanted all your news)). I said you were busy but eating properly. Are you?", answer: "((Mostly|More or less|Of course)). I had {{dish}} only the other day. Say hello from me.", last: "((Good|That will do|Well)). I shall tell {{known}} about the {{dish}}."}
      zh: {ask: "今天碰见{{known}}了，((问起你|还当你是小孩呢|拉着我问了半天))。我说你忙是忙，饭还是按时吃的。是吧？", answer: "((是是是|基本按时|那当然))，前两天还吃了{{dish}}。替我问个好。", last: "((那就好|这还差不多|行))，回头我跟{{known}}说你吃上{{dish}}了。"}
    - en: {ask: "I am clearing the spare room. Do you want the {{thing}} or ((can it go|shall I give it away|is it for the charity box))?", answer: "((Please keep|Hang on to|Do not get rid of)) the {{thing}}. I will find room for it.", last: "You said that about the {{furnishing}}. ((One more month|It has until my next clear-out|Very well))."}
      zh: {ask: "我在收拾小屋，那个{{thing}}你还要不要？((不要我卖废品了|不要就送人了|太占地方))", answer: "((要的要的|先别扔|留着吧))，{{thing}}我早晚用得上。", last: "上回那个{{furnishing}}你也这么说。((再给你留一个月|行吧先放着|家里快成仓库了))"}
    - en: {ask: "My phone has made all the letters ((enormous|tiny|grey)) and I only wanted to look up {{dish}}. What did I press", answer: "Settings, then Display. ((Do not touch anything else|Tell me what you see|Slowly, please)), and the {{dish}} recipe will still be there.", last: "Done it. I also seem to have sent {{known}} a picture of ((my knee|the ceiling|my thumb))."}
      zh: {ask: "手机上的字怎么突然((这么大|这么小|全变灰))了，我就想查个{{dish}}的做法", answer: "点设置，再点显示。((别的都别动|看到什么告诉我|慢慢来))，{{dish}}那个页面不会丢的。", last: "弄好了。就是不小心给{{known}}发了张((天花板|我的拖鞋|手指头))的照片。"}
    - en: {ask: "I have taken up {{pastime}}. ((Do not laugh|Not a word|It is never too late)). It was {{known}} who talked me into it.", answer: "I think {{pastime}} is ((a great idea|very you|brave)). How was the first go?", last: "I was ((the youngest there|told I have promise|the worst by far)) and there was {{treat}} afterwards, so I am going back."}
      zh: {ask: "我开始学{{pastime}}了，((不许笑|老年大学报的|活到老学到老))，是{{known}}拉我去的。", answer: "学{{pastime}}((挺好的呀|适合你|厉害了我的妈))，第一节课怎么样？", last: "((班里数我年轻|老师夸我有悟性|就我跟不上))，下课还有人分{{treat}}，下回还去。"}
    - en: {ask: "The {{plant}} you gave me has ((gone yellow|dropped three leaves|started to lean)). I water it every day.", answer: "That is the trouble. Leave the {{plant}} alone for ((a week|ten days|a while)) and it will forgive you.", last: "I have moved it next to the {{furnishing}} where I ((cannot see it|will not be tempted|shall forget it))."}
      zh: {ask: "你买的那盆{{plant}}((叶子黄了|掉了好几片叶|有点蔫))，我天天浇水呢。", answer: "就是浇多了。{{plant}}你((一个礼拜|十天|这阵子))别管它，自己就缓过来了。", last: "我把它搬到{{furnishing}}旁边了，((眼不见手不痒|省得老想浇|听你一回))。"}
    - en: {ask: "Have you seen {{show}}? It is the one about {{show.about}}. ((I cannot follow it|They all mumble|I was up until midnight)).", answer: "I have ((heard of|read about|been told to watch)) {{show}}. Try it with the subtitles on.", last: "Much better. Now {{known}} has ((told me the ending|started it too|borrowed my password))."}
      zh: {ask: "{{show}}你看了没？讲{{show.about}}的。((人太多我都认不清|说话声音太小|我昨晚看到十二点))", answer: "{{show}}((听说过|刷到过|有人给我推过))，你把字幕调大点看。", last: "好多了。结果{{known}}((把结局告诉我了|也追上了|来借我的会员))。"}
    - en: {ask: "Made far too much {{treat}}. ((Would it survive being mailed|If you lived nearer you could have some|The freezer is full)).", answer: "((Cruel|Unfair|Unkind)) to tell me about {{treat}} when I have nothing in but {{grocery}}.", last: "Then ((go shopping|come home more often|learn to make it)). You cannot live on {{grocery}}."}
      zh: {ask: "家里{{treat}}弄多了，((要不要给你寄点|你要住得近就好了|冰箱都塞不下))", answer: "((别馋我了|说得我都饿了|好想吃))，{{treat}}啊……我这儿就剩点{{grocery}}。", last: "光有{{grocery}}怎么行，((下楼买点菜|有空多回来|别老点外卖))。"}
    - en: {ask: "I read that you should never keep {{grocery}} near the {{furnishing}}. ((Please check|Just so you know|It was a professor)).", answer: "Where did you read that? ((I doubt|I cannot believe|I would be amazed if)) the {{furnishing}} minds.", last: "It was forwarded by {{known}}, who is ((very well informed|rarely wrong|never ill))."}
      zh: {ask: "转给你看看：《{{grocery}}千万不能放在{{furnishing}}旁边》，((快检查一下|专家说的|宁可信其有))", answer: "妈，((这是谣言|这种号别信|早辟谣了))，{{furnishing}}是无辜的。", last: "是{{known}}发的，((人家懂得多|还能害咱们不成|注意点总没错))。"}
    - en: {ask: "Is this your {{belonging}}? It was behind the {{furnishing}}. ((It must have been there a year|It is very dusty|It is certainly not mine)).", answer: "So that is where my {{belonging}} went. ((I blamed everyone|I had given up|I bought another)).", last: "It is in the drawer with your {{any.life_belonging}}. ((I could open a shop|You are as bad as ever|Next visit))."}
      zh: {ask: "这个{{belonging}}是你的吧？从{{furnishing}}后面扫出来的，((全是灰|不知道掉了多久|反正不是我的))。", answer: "原来{{belonging}}在家里！((我找了好久|我都买新的了|我还冤枉别人))。", last: "跟你的{{any.life_belonging}}收一块儿了，((从小就丢三落四|下次回来拿|都能开失物招领了))。"}
    - en: {ask: "What would you like for your next birthday? And do not say ((nothing|socks|a surprise)). I thought perhaps {{thing | a}}.", answer: "((Honestly|Really|Truly)), some of your {{treat}} would beat any {{thing}}.", last: "You will get the {{treat}} anyway. ((Think again|That is not a present|I shall ask around))."}
      zh: {ask: "我在直播间看到个{{thing}}，((才几十块|说是最后一天|买一送一))，给你也买一个？", answer: "((别买别买|妈你先别下单|真不用))，{{thing}}我用不上，你给我留点{{treat}}就行。", last: "{{treat}}少不了你的。((那我退了|可我已经付钱了|你就会说不用))。"}
    - en: {ask: "Walked ((all the way|twice|right)) round {{spot}} here with {{known}}. My watch says I am an athlete.", answer: "((Look at you|Impressive|More than I have done)). How far is it round {{spot}}?", last: "We both had to sit down and have some {{treat}}, ((for strength|which cancels it out|purely medicinal))."}
      zh: {ask: "今天跟{{known}}在咱这边{{spot}}((走了两圈|逛了一上午|遛了好久))，步数排第一。", answer: "((厉害|比我强多了|给你点赞了))，{{spot}}人多不多？膝盖悠着点。", last: "((不多|还行|全是人))，回来路上买了点{{treat}}，白走了。"}
    - en: {ask: "No need to call. Only wondering how you are, as I ((dreamt|had a feeling|was told in a dream)) you had lost your {{belonging}}.", answer: "((All well|I am fine|Alive and well)), and so is my {{belonging}}. Just a full week.", last: "((Good|That is all I wanted|Early night then)). I am off to make {{dish}}."}
      zh: {ask: "没什么事，不用回电话。就是((昨晚梦见|午睡梦见|老觉得))你把{{belonging}}弄丢了，问问你。", answer: "((我好着呢|一切正常|放心吧))，{{belonging}}也在，就是这几天事多。", last: "((没事就好|早点睡|别太累))，我去做{{dish}}了。"}
    - en: {ask: "Found a photo of you aged six, ((scowling|in tears|very proud)), holding a plate of {{dish}}.", answer: "I have no memory of that. Did I even ((like|eat|touch)) {{dish}} then?", last: "You hid it behind the {{furnishing}}. We found it ((a week later|by the smell|when we moved))."}
      zh: {ask: "翻到你六岁的照片，端着一碗{{dish}}，((嘴撅得老高|哭得满脸花|可神气了))。", answer: "完全没印象，我那时候((爱吃|肯吃|吃得下)){{dish}}吗？", last: "你偷偷倒在{{furnishing}}后面，((过了一礼拜|闻着味儿|搬家时))才发现。"}
  life-father-talk:
    - en: {ask: "Have you still got my {{thing}}. ((No hurry|Not urgent|Just asking)). Dad", answer: "I ((think|am sure|seem to remember)) I gave the {{thing}} back. Look behind the {{furnishing}}."}
      zh: {ask: "家里的{{thing}}是不是你拿走了。((不急|问一下|收到请回复))。爸", answer: "{{thing}}我((早拿回去了|没动过|记得还了))，你看看{{furnishing}}后面。"}
    - en: {ask: "Fixed the {{furnishing}}. ((Two screws left over|Took all day|Did not need the manual)).", answer: "((Well done|Good work|Bravo)). Was there anything wrong with the {{furnishing}} before you started?"}
      zh: {ask: "{{furnishing}}修好了。((多出两颗螺丝|弄了一整天|没看说明书))。", answer: "((厉害|老将出马|辛苦了))，不过{{furnishing}}原来是坏的吗？"}
    - en: {ask: "Saw {{sight}}. ((Thought you should know|That is all|No photo)).", answer: "((Thank you|Noted|Good to know)). Next time you see {{sight}}, take a picture."}
      zh: {ask: "今天看见{{sight}}。((告知一下|别无他事|没拍上))。", answer: "((哈哈哈|收到|爸你真行))，下回再看见{{sight}}记得拍照。"}
    - en: {ask: "Made {{dish}} on my own. ((Edible|No injuries|Pan is soaking)).", answer: "((Proud of you|A new era|Chef)). With {{dish}}, they say {{dish.tip}}."}
      zh: {ask: "今日独立完成{{dish}}。((能吃|略咸|锅已泡上))。", answer: "((可以啊|刮目相看|给你鼓掌))。听说做{{dish}}，{{dish.tip}}。"}
    - en: {ask: "Finished {{book}}. ((Too long|Not bad|Guessed the end)). You can have it.", answer: "From you that is ((a rave|high praise|practically a prize)). Put {{book}} aside for me."}
      zh: {ask: "{{book}}看完了。((太长|尚可|结尾一般))。你要看就拿去。", answer: "你这么说((就算好评了|那肯定不差|我倒好奇了))，{{book}}给我留着。"}
    - en: {ask: "{{grocery | cap}} up again at the supermarket. ((Daylight robbery|Told the manager|Bought six anyway)). Are you all right for money", answer: "((I am fine|All good|No need to worry)), Dad. I can still run to {{grocery}}."}
      zh: {ask: "{{grocery}}又涨价了。你钱((够不够花|还够用吗|不够就说))。", answer: "((够的|够花|放心))，爸，{{grocery}}还买得起。你们别太省。"}
  life-sibling-talk:
    - en: {ask: "has our mother told you about {{pastime}} yet. ((I got forty minutes|brace yourself|I have heard nothing else))", answer: "Not the full lecture. Is {{pastime}} ((the new thing|here to stay|going to need equipment))?", last: "she is already pricing {{thing | a}}. ((no idea why|do not ask|unrelated apparently))"}
      zh: {ask: "妈跟你念叨{{pastime}}了没，((跟我讲了四十分钟|你做好准备|我耳朵都起茧了))", answer: "还没轮到我。{{pastime}}这回((能坚持几天|是认真的吗|要不要买装备))？", last: "已经在看{{thing}}了，((也不知道有啥关系|别问|拦不住))"}
    - en: {ask: "settle something. who broke the {{furnishing}} when we were ((small|kids|little))", answer: "You did, ((with a tennis ball|showing off|on a dare)), and I took the blame for that {{furnishing}} for years.", last: "not how I remember it. ((will pay damages|offering to settle|can compensate you)) in {{treat}}"}
      zh: {ask: "问你个事，小时候家里的{{furnishing}}到底是((谁弄坏的|谁磕的|谁画花的))", answer: "你啊，((拿球砸的|显摆的时候弄的|还不承认))，{{furnishing}}这口锅我背了多少年。", last: "我怎么不记得。((赔你|补偿你|封口费是))两斤{{treat}}"}
    - en: {ask: "how do you make {{dish}} like at home. mine tastes of ((nothing|pan|regret))", answer: "More {{dish.needs}} than you think, and {{dish.tip}}.", last: "I have no {{dish.needs}}. ((ordering in|having toast|this explains a lot))"}
      zh: {ask: "家里那个{{dish}}到底咋做的，我做出来((没味儿|一股糊味|像食堂的))", answer: "{{dish.needs}}别省，还有，{{dish.tip}}。", last: "我压根没放{{dish.needs}}。((点外卖了|泡面吧|破案了))"}
    - en: {ask: "today I {{blunder}}. ((tell no one|it runs in the family|how is your day))", answer: "((Saving|Keeping|Filing)) that for the next family dinner, right after the {{dish}}.", last: "do that and I bring up your {{pastime}} ((phase|period|outfit))"}
      zh: {ask: "我今天{{blunder}}，((别告诉妈|这肯定是遗传|你今天咋样))", answer: "((已截图|记下了|存档了))，下回全家吃{{dish}}的时候讲。", last: "你敢讲我就讲你当年学{{pastime}}((那事|的照片|哭鼻子))"}
    - en: {ask: "are you using your {{thing}}. ((asking for me|think carefully|say no))", answer: "You still have my {{belonging}}. ((Return that|Hand that over|Bring that back)) and we can discuss the {{thing}}.", last: "the {{belonging}} ((lives here now|is happy with me|was a gift, surely))"}
      zh: {ask: "你那个{{thing}}((最近用吗|闲着吧|还在吗))，借我", answer: "我的{{belonging}}还在你那儿呢，((先还了|拿它来换|还完))再谈{{thing}}。", last: "{{belonging}}((已经跟我姓了|在我这儿过得挺好|不是送我的吗))"}
    - en: {ask: "is it you watching {{show}} on my account. it has ((ruined|taken over|wrecked)) my recommendations", answer: "I admit nothing, but as for {{show}}: {{show.view}}.", last: "((changing the password|rent is due|fine)). you owe me {{treat}}"}
      zh: {ask: "是不是你拿我会员看{{show}}，我首页((全乱了|全是这种|没法看了))", answer: "不是我。不过{{show}}嘛，{{show.view}}。", last: "((改密码了|交会员费|行吧))，欠我一份{{treat}}"}
    - en: {ask: "how long can {{dish}} sit in the fridge. ((it is day five|be generous|it looks fine))", answer: "If you have to ask, ((throw out|say goodbye to|do not eat)) the {{dish}}.", last: "too late. if I ((die|do not make it|go quiet)) you get the {{thing}}"}
      zh: {ask: "{{dish}}放冰箱能放几天，((第五天了|往宽了说|闻着还行))", answer: "你都来问了，那{{dish}}((就倒了吧|就别吃了|肯定不行了))。", last: "晚了。我要是((有个三长两短|没动静了|倒下了))，{{thing}}归你"}
    - en: {ask: "thinking of ((quitting everything|selling up|running away)) to teach {{pastime}}", answer: "You have never ((tried|done|been near)) {{pastime}}. Bad day?", last: "((long meeting|very long day|the usual)). had some {{treat}} and will stay for now"}
      zh: {ask: "不想上班了，想((回老家|去大理|找个小城))教{{pastime}}", answer: "你((会|学过|碰过)){{pastime}}吗？今天又咋了", last: "((开了一天会|被甲方气的|老样子))，吃了点{{treat}}，决定再干两天"}
    - en: {ask: "your turn to call home. I did ((an hour|last time|two in a row)) and most of it was about the {{plant}}", answer: "((I will|On my list|All right, all right)). How is the {{plant}}, so I can sound informed?", last: "((stable|critical|recovering)). do not mention the {{furnishing}}"}
      zh: {ask: "该你给家里打电话了，我((上回听了一小时|连打两回了|刚挂))，全在说那盆{{plant}}", answer: "((知道了|回头就打|行行行))，{{plant}}现在啥情况，我先预习一下。", last: "((还活着|病危|缓过来了))。千万别提{{furnishing}}"}
  life-family-group-talk:
    - en: {ask: "Who can tell me what this is? It was in the box with the {{thing}} and it has ((three prongs|a little handle|a spring in it)).", answer: "there is no picture. ((again|as usual|you have to attach it)). guessing it belongs to the {{thing}}", last: "Whatever it is, ((keep it|do not plug it in|put it somewhere safe)), and not behind the {{furnishing}}."}
      zh: {ask: "你们看看这是啥？跟{{thing}}放一起的，((有三个爪|带个小把手|里面有弹簧))。", answer: "妈你((图没发出来|又没发图|得点发送))，我猜是{{thing}}的配件", last: "不管是啥((先别扔|别插电|收好了))，别又塞{{furnishing}}后面。"}
    - en: {ask: "{{dish | cap}} ((tonight|on the stove|for supper)). There is enough for any child of mine who turns up.", answer: "I am having ((cereal|crackers|toast)) and thinking about {{dish}}", last: "((Freeze|Save|Hide)) some {{dish}} for me and none for {{sibling.first}}."}
      zh: {ask: "今天((做了|烧了|又做了)){{dish}}，谁回来谁有份。", answer: "我在((啃面包|吃泡面|吃食堂))，看不得{{dish}}", last: "{{dish}}给我((冻一份|留一碗|藏一点))，别给{{sibling.first}}。"}
    - en: {ask: "News: {{known}} has ((moved to the coast|got a new hip|bought a camper van)) and sends love to you both.", answer: "love back. is that the one who ((gave us|always had|once dropped the)) {{treat}}", last: "((Yes|The very same|That one)), and who taught you {{pastime}} for one afternoon."}
      zh: {ask: "跟你们说一声，{{known}}((搬新房了|抱孙子了|退休了))，还问起你们。", answer: "是不是小时候((老给咱们|过年总带|家里老有)){{treat}}的那位", last: "((对|就是|没错))，还教过你一下午{{pastime}}。"}
    - en: {ask: "Good morning all. ((Remember to|Do|Please)) drink some water. The {{plant}} has a new leaf.", answer: "congratulations to the {{plant}}, ((the favourite child|the only one of us thriving|finally a success in the family))", last: "((Well done,|Bravo,|Good for the)) {{plant}}. All I have grown is a pile on the {{furnishing}}."}
      zh: {ask: "孩子们，((多喝热水|少熬夜|按时吃饭))。家里的{{plant}}长新叶了。", answer: "恭喜{{plant}}，((咱家最有出息的|妈最疼的孩子|比我争气))", last: "{{plant}}((真精神|养得真好|有功))，我这儿只有{{furnishing}}上的灰在长。"}
    - en: {ask: "Crossword. ((Seven|Nine|Six)) letters, something to do with {{pastime}}. No looking it up.", answer: "is it {{grocery}}. ((I did not count|it feels right|final answer))", last: "Ignore the {{grocery}}. ((Which letters have you got|Give us the actual clue|What does it start with))?"}
      zh: {ask: "帮我点一下，{{known}}家孩子{{pastime}}比赛投票，((每天能投三票|选七号|今天截止))。", answer: "投了。有没有((奖品|报酬|好处))，比如{{treat}}", last: "((投完了|已投|我也投了))，{{sibling.first}}那份{{treat}}也归我。"}
    - en: {ask: "We ought to have a proper family photo. The one on the {{furnishing}} is ((ten years old|faded|all hair)).", answer: "only if I ((can stand at the back|get approval|choose the filter)) and there is {{dish}}", last: "I am in. ((No matching shirts|No props|Nothing formal)), and not at {{spot}} again."}
      zh: {ask: "啥时候拍张全家福吧，{{furnishing}}上那张((都十年了|都褪色了|人都不像了))。", answer: "可以，条件是((给我修图|我站后排|不发朋友圈))，拍完吃{{dish}}", last: "我没意见，((别穿亲子装|别比心|别太正式))，也别去{{spot}}那种地方。"}
    - en: {ask: "I am thinking of replacing the {{furnishing}}. ((Opinions|Objections|Thoughts))?", answer: "that {{furnishing}} ((raised me|is older than I am|is the only one who understands me))", last: "Measure first. ((Remember|Think of|We all recall)) what happened with the {{thing}}."}
      zh: {ask: "想把家里的{{furnishing}}换了，((你们说呢|有以旧换新|有没有意见))？", answer: "那个{{furnishing}}((是看着我长大的|比我岁数都大|早该换了))", last: "先量尺寸，((别忘了|想想|吸取))上回买{{thing}}的教训。"}
    - en: {ask: "Someone called to say my computer has a virus. I ((told him about|asked his advice on|kept him talking about)) {{pastime}} until he hung up.", answer: "((proud of you|legend|poor man)). he will never hear the word {{pastime}} again without flinching", last: "((Perfect|Quite right|Well done)). Never give them a code, and have some {{treat}} for your nerves."}
      zh: {ask: "刚有人打电话说我医保卡异常，我跟他((聊了半天|请教了半天|讲了二十分钟)){{pastime}}，他自己挂了。", answer: "((妈你太牛了|反诈先锋|骗子都怕你))，他这辈子不想再听见{{pastime}}", last: "((做得对|干得漂亮|就该这样))，验证码谁要都别给，吃点{{treat}}压压惊。"}
  life-partner-talk:
    - en: {ask: "We are out of {{grocery}}. ((Also|And nearly out of|Plus)) {{any.life_grocery}}, if you pass anywhere.", answer: "((On the list|Noted|Will do)). I could swear we just bought {{grocery}}."}
      zh: {ask: "家里{{grocery}}没了，{{any.life_grocery}}((也快了|也见底了|也不多了))，顺路带点。", answer: "((记下了|好|收到))，{{grocery}}不是刚买过吗"}
    - en: {ask: "How do you feel about {{dish}} ((tonight|later|this week))? We have everything but {{dish.needs}}.", answer: "((Very good|Strongly in favour|Yes please)). I will look out for {{dish.needs}}."}
      zh: {ask: "((晚上|回头|这两天))做{{dish}}怎么样？就差{{dish.needs}}。", answer: "((举双手赞成|好呀|就它了))，{{dish.needs}}我来买。"}
    - en: {ask: "Have you seen my {{belonging}}? I have looked ((everywhere|in both places|for nearly a minute)).", answer: "((By|Behind|Next to)) the {{furnishing}}, where your {{belonging}} always is."}
      zh: {ask: "看见我的{{belonging}}没？((哪儿都找了|找半天了|又不见了))", answer: "{{furnishing}}((旁边|后面|边上))，你的{{belonging}}哪回不在那儿。"}
    - en: {ask: "Confession: I watched ((one|half an|the next)) episode of {{show}} without you.", answer: "((Betrayal|I see|Unbelievable)). You will watch it again and act surprised, and I want {{treat}}."}
      zh: {ask: "坦白一件事，{{show}}我((偷看了一集|没忍住看了半集|先往下看了))。", answer: "((叛徒|好啊你|说好一起的))。陪我重看，不许剧透，外加一份{{treat}}。"}
    - en: {ask: "Just saw {{sight}} near {{spot}} and ((thought of you|had to tell someone|nobody else even looked)).", answer: "((I needed that|Best news all day|I miss everything)). Why does it always happen at {{spot}}?"}
      zh: {ask: "刚在{{spot}}看见{{sight}}，((第一个想告诉你|笑死我了|居然没人围观))", answer: "((哈哈哈哈|今日最佳|我怎么碰不上))，{{spot}}怎么老有这种事"}
    - en: {ask: "Did you water the {{plant}} or did I? It looks ((reproachful|damp|unwell)).", answer: "((I did|I did, twice|I thought you had)). That {{plant}} deserves better than us."}
      zh: {ask: "{{plant}}是你浇的还是我浇的？看着((不太高兴|有点涝|蔫蔫的))", answer: "((我浇了|我浇了两回|我以为你浇了))，这盆{{plant}}跟着咱俩受苦了。"}
    - en: {ask: "What if we moved the {{furnishing}} to the other wall? ((Just thinking aloud|Hear me out|I have a drawing)).", answer: "Then where does the {{any.life_furnishing}} go? ((Lift nothing|Do not start|Touch nothing)) on your own."}
      zh: {ask: "把{{furnishing}}挪到另一面墙怎么样？((我就想想|你听我说|图我都画好了))", answer: "那{{any.life_furnishing}}放哪儿？((别自己搬|你先别动|小心你的腰))。"}
    - en: {ask: "I {{blunder}}. ((Please still love me|That is the kind of day it is|Send help)).", answer: "((Oh no|Poor you|That is so you)). This calls for {{treat}} and {{show}}."}
      zh: {ask: "我刚才{{blunder}}，((求安慰|今天就这状态|没脸见人了))", answer: "((摸摸头|不愧是你|没事没事))，给你安排{{treat}}加一集{{show}}。"}
    - en: {ask: "Who finished the {{treat}}? ((There are only so many suspects|I was saving that|The empty box was put back)).", answer: "I would like a lawyer. ((Would|Could|Might)) {{dish}} make up for it?"}
      zh: {ask: "{{treat}}谁吃完的？((嫌疑人不多|我特意留的|空盒还放回去了))", answer: "我有权保持沉默。((赔你|补偿|罚我做))一顿{{dish}}行不行"}
    - en: {ask: "We should go to {{spot}} some time. We ((keep saying so|live here and never do|have not been for ages)).", answer: "((Agreed|Yes|Deal)): {{spot}}, as long as there is {{treat}} at the end of it."}
      zh: {ask: "哪天去{{spot}}转转吧，((说了好几回了|住这么久都没去|好久没去了))", answer: "((行啊|好|批准))，逛完{{spot}}得有{{treat}}吃。"}
    - en: {ask: "Do we need {{thing | a}}? It is ((half price|on offer|looking at me)).", answer: "((Where would it live|We have nowhere to put it|Walk away slowly)). The {{thing}} will still exist next month."}
      zh: {ask: "咱家缺不缺{{thing}}？((五折|有券|它在看我))", answer: "((买了放哪儿|家里没地方了|把手机放下))，{{thing}}先在购物车里冷静三天。"}
    - en: {ask: "Someone at work does {{pastime}} and says couples love it. ((Tempted|Shall we|Thoughts))?", answer: "We could not build the {{furnishing}} without a fight, but ((why not|go on|fine)), {{pastime}}."}
      zh: {ask: "同事在学{{pastime}}，说两个人一起特别好玩，((心动不|试试|你觉得呢))？", answer: "咱俩搬个{{furnishing}}都能吵起来，不过{{pastime}}((可以试试|也不是不行|听着还行))。"}
