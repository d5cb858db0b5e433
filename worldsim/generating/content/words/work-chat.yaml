# Team chat. A row uses the parameters of its routine in routines/work-chat.yaml.
# `who` opens, the persona answers, and `who` has the last word.
words:
  team-thread:
    - en:
        open: Visitor ((at the door|downstairs)) from {{client.company}} about the {{doc}}, asking for "the person I spoke to". ((Anyone?|That is all I have.))
        answer: ((Probably me.|I think that is me.)) Put them in the {{place}} and I will be right there.
        close: ((Done.|They are settled.)) They have a coffee and are reading the {{doc}} on the table, so ((hurry|be quick)).
      zh:
        open: "{{client.company}}来了个人问{{doc}}的事，说找“上次联系的那位”，((谁啊|就这么点线索))？"
        answer: ((应该是找我的。|估计是我。))先请到{{place}}，我马上过去。
        close: ((安排好了。|茶倒上了。))人家正翻桌上的{{doc}}呢，((你快点|赶紧的))。
    - en:
        open: What do we call the new version of the {{doc}}? ((We have used up "final".|I refuse to type "final" again.))
        answer: ((Just the date.|Date first, then the name.)) We agreed that at the {{meeting}} and then all forgot.
        close: ((Revolutionary.|So we did.)) Renaming the {{doc}} now, so do not panic if it vanishes.
      zh:
        open: 新版{{doc}}叫什么名？((“最终版”已经用完了|我不想再打“终稿”两个字了))。
        answer: ((就写日期。|日期加名称。)){{meeting}}上定过，然后大家都忘了。
        close: ((有道理。|还真是。))我这就给{{doc}}改名，找不着别慌。
    - en:
        open: I have ((ten spare minutes|an unexpected half hour)). Does anyone need anything, before I am forced to {{chore}}?
        answer: ((Yes!|Bless you.)) Could you read the top of the {{doc}} and tell me if it makes sense?
        close: ((It does, mostly.|Second time through, yes.)) I have marked two places in the {{doc}} where I got lost.
      zh:
        open: 我突然空出((十分钟|半小时))，有要帮忙的吗？不然我只能去{{chore}}了。
        answer: ((有！|来得正好。))帮我看看{{doc}}开头通不通。
        close: ((基本通。|读第二遍通了。)){{doc}}里有两处没看懂，标出来了。
    - en:
        open: Is anyone using the {{place}} on {{due | weekday}}? I need ((somewhere to spread out|a door that shuts)).
        answer: ((Not me.|Free as far as I know.)) {{other.first}} sometimes has it for the {{meeting}}, so put a note up.
        close: ((Note is up.|Claimed.)) The {{place}} is mine on {{due | weekday}}, by right of sticky tape.
      zh:
        open: "{{due | weekday}}有人用{{place}}吗？我想((找个大点的地方|找个能关门的地方))。"
        answer: ((我不用。|应该空着。)){{other.first}}有时在那儿开{{meeting}}，你贴个条。
        close: ((贴了。|占上了。)){{due | weekday}}{{place}}归我。
    - en:
        open: Has {{boss.first}} ((signed|said yes to)) the {{doc}} yet? ((I cannot move until then.|I keep walking past the door hopefully.))
        answer: ((Not yet.|It is in the pile.)) Try just before the {{meeting}}, with a pen already in your hand.
        close: ((It worked.|Signed!)) Eleven seconds, after a week of waiting for the {{doc}}.
      zh:
        open: "{{doc}}{{boss.first}}((签了吗|批了吗))？((不批我动不了|我都在门口路过五回了))。"
        answer: ((还没。|在那摞里压着。)){{meeting}}前去堵，笔递到手上。
        close: ((管用。|签了！)){{doc}}等了一周，签字十秒。
    - en:
        open: ((Warning:|Be aware:)) the new lot of {{supply}} looks the same as the old and is not. ((Read the box first.|Ask me how I know.))
        answer: ((Thanks.|Good to know.)) I will put a note up in the {{place}} and ask {{vendor.company}} what changed.
        close: ((Please do.|Good.)) I have set the old {{supply}} aside for anything that matters.
      zh:
        open: ((注意|提个醒))，新到的{{supply}}看着跟以前一样，其实不一样，((用之前看清楚|别问我怎么知道的))。
        answer: ((收到。|幸亏你说。))我在{{place}}贴个提示，再问问{{vendor.company}}换了什么。
        close: ((好。|行。))老的那批{{supply}}我单独放了，要紧的时候用。
    - en:
        open: Does anyone remember why the {{doc}} has a line called (("other, other"|"see Pat"|"do not delete"))?
        answer: ((Before my time.|No idea.)) {{other.first}} took it out once and the {{meeting}} had to be abandoned.
        close: ((Leaving it, then.|Backing away slowly.)) It can stay in the {{doc}} for ever.
      zh:
        open: 有人知道{{doc}}里为什么有一行叫((“其他的其他”|“问老王”|“勿删”))吗？
        answer: ((我来之前就有了。|不知道。)){{other.first}}删过一次，那天的{{meeting}}都没开成。
        close: ((那不动了。|惹不起。))让它在{{doc}}里安度晚年吧。
    - en:
        open: ((Running late|Held up)), sorry. Can someone tell {{client.company}} that the {{doc}} is still coming?
        answer: ((Told them.|Done.)) {{client.first}} says that {{due | weekday}} is soon enough for the {{doc}}, so do not run.
        close: ((Thank you.|Phew.)) Slowing to a walk. The {{doc}} is safe in my bag.
      zh:
        open: 我((路上堵了|在外面耽搁了))，谁帮我跟{{client.company}}说一声，{{doc}}不会误。
        answer: ((说了。|打过电话了。)){{client.name}}说{{doc}}{{due | weekday}}前给就行，别赶。
        close: ((谢了。|那就好。)){{doc}}在我包里，丢不了。
    - en:
        open: I am collecting ((ideas|grumbles)) for the {{meeting}}. One each, and not about the {{place}}.
        answer: ((Mine:|Here is one:)) we should agree who is to {{chore}}, instead of all feeling guilty about it.
        close: ((On the list.|Added.)) That makes three votes for deciding who has to {{chore}}.
      zh:
        open: 征集{{meeting}}的((议题|吐槽))，每人一条，{{place}}的事除外。
        answer: ((我提一条：|我的：))到底谁负责{{chore}}，定下来，别大家一起内疚。
        close: ((记上了。|收到。)){{chore}}这条已经三票了。
    - en:
        open: ((Credit where due:|Public thanks:)) {{other.first}} spotted a mistake in the {{doc}} just before it went to {{client.company}}.
        answer: ((Good catch.|Well spotted.)) I had read that page twice, and taken it to the {{meeting}}.
        close: ((So had I.|We all had.)) {{other.first}} now reads every {{doc}}, as a reward.
      zh:
        open: ((表扬一下|公开感谢)){{other.first}}，{{doc}}发{{client.company}}前一刻查出个错。
        answer: ((好险。|眼真尖。))那页我看了两遍，还拿到{{meeting}}上讲过。
        close: ((我也没看出来。|大家都没发现。))作为奖励，以后{{doc}}都给{{other.first}}看。
    - en:
        open: ((Has anyone|Has somebody)) got the {{doc}} open? It says that it is locked by another user, and I ((only need two minutes|want to change one word)).
        answer: ((Me, sorry.|Guilty.)) I opened it before the {{meeting}} and wandered off. Try now.
        close: ((In, thanks.|That did it.)) I was about to start a rival {{doc}} of my own.
      zh:
        open: ((谁|哪位))开着{{doc}}？提示被占用，我((就用两分钟|只改一个字))。
        answer: ((是我，不好意思。|我的锅。)){{meeting}}前打开就忘关了，你再试试。
        close: ((进去了。|好了。))差点就另存一份{{doc}}自己玩了。
    - en:
        open: ((Who had the last of the {{supply}}?|Any sightings of the {{supply}}?)) The usual shelf has ((only the empty box|a note that says "order more")).
        answer: ((Try|Look in)) the {{place}}, ((low down on the left|behind the door)). {{other.first}} moved things round.
        close: ((Found, thank you.|Got it.)) The {{place}} is the last spot I would have tried.
      zh:
        open: "{{supply}}((放哪儿了|还有吗))？老地方((只剩个空盒|就剩一张“该补货了”的条))。"
        answer: 去{{place}}看看，((左手边最下层|门后面))，{{other.first}}挪过。
        close: ((找到了，谢谢。|拿到了。))打死我也想不到在{{place}}。
    - en:
        open: Is the next {{meeting}} going to cover the {{project}}? I want to know ((how worried to look|whether to prepare anything)).
        answer: ((Briefly, I think.|Ten minutes at most.)) Bring the {{doc}} and you will be fine.
        close: ((Right.|OK.)) I had better read the {{doc}}, ((in that case|seeing as I wrote it)).
      zh:
        open: 下次{{meeting}}说不说{{project}}？我看看((要不要准备|得紧张到什么程度))。
        answer: ((应该会提一下。|最多十分钟。))带上{{doc}}就行。
        close: ((行|好吧))，那我先把{{doc}}((看一遍|复习一下，虽然是我写的))。
    - en:
        open: "{{client.company}} just called about the {{doc}}. ((I said that someone would call back.|I made reassuring noises.)) Whose is it?"
        answer: ((Mine.|That is me.)) I will call {{client.first}} as soon as I am out of the {{place}}.
        close: ((Thanks.|Good.)) They did not sound annoyed, only keen to have the {{doc}} by {{due | weekday}}.
      zh:
        open: "{{client.company}}刚来电话问{{doc}}，((我说稍后回电|我先应付过去了))。谁在跟？"
        answer: ((我在跟。|是我的。))等我从{{place}}出来就给{{client.name}}回。
        close: ((好。|交给你了。))听着没生气，就是想{{due | weekday}}前拿到{{doc}}。
    - en:
        open: I need a volunteer to {{chore}} before {{due | weekday}}. ((There is a coffee in it.|Do not all shout at once.))
        answer: ((I can,|I will do it,)) if someone else sits through the {{meeting}} for me.
        close: ((Deal.|Sold.)) I will even take notes at the {{meeting}}, ((legibly|within reason)).
      zh:
        open: "{{due | weekday}}前需要一个人{{chore}}，((有奶茶|别都抢啊))。"
        answer: ((我来吧|我可以))，不过{{meeting}}得有人替我去。
        close: ((成交|没问题))，{{meeting}}我去，((笔记也给你记|保证不睡着))。
    - en:
        open: "Whoever tidied the {{place}}: ((thank you|you are a hero)), and where ((is everything|do we keep the {{supply}} now))?"
        answer: That was {{other.first}}. ((There are labels.|It is alphabetical now.)) The {{supply}} went on the middle shelf.
        close: ((Labels!|Such luxury.)) I give the {{place}} until {{due | weekday}}.
      zh:
        open: "{{place}}是谁收拾的？((太感谢了|功德无量))，就是((东西都找不着了|{{supply}}找不着了))。"
        answer: "{{other.first}}收的，((都贴了标签|按类别摆的))，{{supply}}在中间那层。"
        close: ((讲究。|厉害。))我赌{{place}}能保持到{{due | weekday}}。
    - en:
        open: ((Quick poll:|Settle an argument:)) does the {{doc}} go to {{boss.first}} before or after the {{meeting}}?
        answer: Before, ((always|by a day if you can)). Nobody likes meeting the {{doc}} for the first time in public.
        close: ((That is what I said.|Then I owe {{other.first}} a coffee.)) I will send the {{doc}} by {{due | weekday}}.
      zh:
        open: ((问一下|求证一下))，{{doc}}是{{meeting}}之前还是之后给{{boss.first}}？
        answer: 之前，((一定要提前|最好提前一天))。别让领导在会上第一次见到{{doc}}。
        close: ((我就说嘛。|那我输给{{other.first}}一杯咖啡。)){{doc}}我{{due | weekday}}前发。
    - en:
        open: Delivery from {{vendor.company}} is ((downstairs|blocking the door)). Looks like the {{supply}}. Any spare arms?
        answer: ((Coming.|Two minutes.)) It goes in the {{place}}, and do not lift the big one alone.
        close: All in. ((My back thanks you.|That counts as exercise.)) We are rich in {{supply}}.
      zh:
        open: "{{vendor.company}}的货((到楼下了|堵门口了))，像是{{supply}}，谁来搭把手？"
        answer: ((来了。|等我两分钟。))放{{place}}，大箱别一个人搬。
        close: 搬完了，((腰还在|今天的运动量够了))。{{supply}}暂时管够。
    - en:
        open: I have changed the layout of the {{doc}}. ((Same contents, less clutter.|Nothing is gone, it has only moved.)) Complaints by {{due | weekday}}, please.
        answer: ((Much easier to read.|Big improvement.)) Could the date go at the top? I always need it at the {{meeting}}.
        close: ((Done.|Moved.)) The {{doc}} is now closed to further good ideas.
      zh:
        open: "{{doc}}的格式我调了一下，((内容没动，颜色少了|东西都在，只是换了位置))。有意见{{due | weekday}}前提。"
        answer: ((清楚多了。|比原来强。))日期能放最上面吗？{{meeting}}上老要找。
        close: ((改好了。|已调。)){{doc}}就此定稿，不再接受好建议。
    - en:
        open: ((Is it just me, or is it|Why is it)) ((freezing|boiling)) in the {{place}}?
        answer: Not just you. {{other.first}} has ((reported it|told Facilities)), and has taken the {{doc}} somewhere habitable.
        close: ((Wise.|Good plan.)) If I am not at the {{meeting}}, send a search party to the {{place}}.
      zh:
        open: "{{place}}((怎么这么|是不是特别))((冷|闷))，还是就我这么觉得？"
        answer: 不止你。{{other.first}}((已经报修了|跟行政说了))，抱着{{doc}}换地方了。
        close: ((明智。|我也撤。)){{meeting}}上要是没见着我，来{{place}}捞人。
    - en:
        open: ((Good news for once:|Small victory:)) {{client.company}} have accepted the {{doc}} with no changes.
        answer: ((None at all?|Not even a comma?)) Well done. Say so at the {{meeting}}, we could use it.
        close: ((I checked twice.|I asked if they were sure.)) I may frame that {{doc}}.
      zh:
        open: ((好消息|报个喜))，{{client.company}}那边{{doc}}一次通过，一个字没改。
        answer: ((一个字都没改？|真的假的？))厉害，{{meeting}}上说说，给大家提提气。
        close: ((我确认了两遍。|我还问他们是不是发错了。))这份{{doc}}我想裱起来。
    - en:
        open: How long does it take to {{chore}}? ((Asking before I promise anything.|I have just said "no problem" to {{boss.first}}.))
        answer: ((An hour|Half a morning)), if you hide in the {{place}}. All day if people can find you.
        close: ((Noted.|Understood.)) If anyone asks, I am not in the {{place}}.
      zh:
        open: "{{chore}}一般要多久？((我先问问再答应|我刚跟{{boss.first}}说了“没问题”))。"
        answer: 躲到{{place}}去做，((一小时|小半天))。让人找得着的话，一整天。
        close: ((懂了。|明白。))有人问就说我不在{{place}}。
    - en:
        open: There is a ((phone|set of keys|pair of glasses)) in the {{place}}, on top of the {{supply}}. Anyone?
        answer: ((Sounds like|That will be)) {{other.first}}, who was in there before the {{meeting}}.
        close: ((Reunited.|Handed over.)) {{other.first}} had already turned the {{place}} over twice, apparently.
      zh:
        open: "{{place}}的{{supply}}上有((个手机|串钥匙|副眼镜))，谁的？"
        answer: ((估计是|八成是)){{other.first}}的，{{meeting}}前在那儿待过。
        close: ((物归原主。|已经还了。)){{other.first}}说在{{place}}找了两圈都没看见。
    - en:
        open: Do we still need to {{chore}}, or did that stop when the {{project}} began?
        answer: ((Still needed, sadly.|We do.)) It is where half the {{doc}} comes from.
        close: ((Worth a try.|I had hoped otherwise.)) I will {{chore}} by {{due | weekday}}.
      zh:
        open: 现在还需要{{chore}}吗？还是{{project}}开始后就不用了？
        answer: ((还得做。|要的。)){{doc}}有一半靠这个。
        close: ((白高兴了。|我就问问。))那我{{due | weekday}}前{{chore}}。
    - en:
        open: ((Reminder that|In case it got buried:)) comments on the {{doc}} close on {{due | weekday}}. So far I have ((one, and it is mine|a thumbs-up and a question mark)).
        answer: You will have mine ((before the {{meeting}}|once I have escaped the {{place}})). Mostly small things.
        close: "((Thank you.|Bless you.)) Everyone else: silence means that you love the {{doc}}."
      zh:
        open: ((提醒一下|怕被刷上去再说一遍))，{{doc}}的意见{{due | weekday}}截止。目前((只有一条，还是我自己提的|只收到一个赞))。
        answer: 我(({{meeting}}前|从{{place}}回来就))给你，都是小问题。
        close: ((感谢。|还是你好。))其他人不说话就当对{{doc}}没意见了。
    - en:
        open: Who has the key to the cupboard in the {{place}}? ((It is not on its hook.|The hook has only the label on it.))
        answer: ((In my pocket, sorry.|Me, it turns out.)) I went in for the {{supply}}. Bringing it now.
        close: ((No harm done.|Thanks.)) I am going to tie the {{place}} key to a brick.
      zh:
        open: "{{place}}柜子的钥匙在谁那儿？((没挂在原处|挂钩上只剩个牌))。"
        answer: ((在我兜里，抱歉。|居然在我这儿。))拿{{supply}}顺手揣走了，马上送去。
        close: ((没事。|好。))回头给{{place}}的钥匙拴块砖。
    - en:
        open: I am seeing {{client.first}} from {{client.company}} on {{due | weekday}}, about the {{any.document}}. ((Anything that I should raise?|Any messages?))
        answer: Ask whether they got the {{doc}}. ((They have gone very quiet.|I sent it and heard nothing.))
        close: ((Will do.|On my list.)) I will bring a spare {{doc}} and produce it like a conjuror.
      zh:
        open: 我{{due | weekday}}要为{{any.document}}的事见{{client.company}}的{{client.name}}，((有要带的话吗|有什么要顺便问的))？
        answer: 问问{{doc}}收到没有，((一直没动静|发过去就没下文了))。
        close: ((好。|记下了。))我多带一份{{doc}}，以防他们说没见过。
    - en:
        open: ((Can someone|Could anyone)) show me how to {{chore}}? I have been nodding along for ((months|too long to ask)).
        answer: ((Of course.|Gladly.)) Find me in the {{place}} on {{due | weekday}}. It is easier to show than to type.
        close: ((Thank you.|Lifesaver.)) {{due | weekday}}, the {{place}}. I will bring a pen and no pride.
      zh:
        open: ((谁能|哪位有空))教教我怎么{{chore}}？我((不懂装懂好几个月了|一直没好意思问))。
        answer: ((没问题|可以))，{{due | weekday}}到{{place}}找我，当面一说就会。
        close: ((太好了|感谢))，{{due | weekday}}{{place}}见，我带上小本本。
    - en:
        open: I have put the notes from the {{meeting}} in the folder for the {{project}}. ((Check what I have you down for.|If your name is in bold, you agreed to something.))
        answer: It says that I will {{chore}}. ((I remember saying "might".|I only scratched my ear.))
        close: ((The notes are the notes.|History is written by whoever takes the notes.)) Is {{due | weekday}} all right, if {{other.first}} does the {{doc}}?
      zh:
        open: "{{meeting}}的纪要放{{project}}文件夹了，((各自看看领了什么活|名字加粗的都有任务))。"
        answer: 上面写我负责{{chore}}，((我记得我说的是“看情况”|我当时只是挠了下头))。
        close: ((以纪要为准。|谁记纪要谁说了算。)){{doc}}归{{other.first}}，你{{due | weekday}}前行吗？
    - en:
        open: "{{vendor.company}} are asking whether we want the same amount of {{supply}} next time. ((Do we?|Views?))"
        answer: ((A bit more|The same)), I would say. We have the {{project}} on, but the {{place}} will not hold much.
        close: ((I will tell {{vendor.first}}.|Passing that on.)) Nobody ever thanks the person who orders the {{supply}}.
      zh:
        open: "{{vendor.company}}问下次{{supply}}还订不订那么多，((大家觉得呢|有意见吗))？"
        answer: ((稍微多点|照旧))吧，{{project}}要用，可{{place}}也放不下太多。
        close: ((那我回{{vendor.name}}了。|好，就这么回。))订{{supply}}真是个没人夸的活。
    - en:
        open: ((Apologies to all|Sorry, everyone)) who just got the {{doc}} from me three times. ((It said that it had failed.|The button did nothing, so I kept pressing.))
        answer: ((Which one should I read?|Are they all the same?)) I was about to take it to the {{meeting}}.
        close: ((Any of them.|All identical.)) Think of it as the {{doc}} with two spares.
      zh:
        open: ((不好意思|抱歉各位))，{{doc}}连发了三遍，((系统一直提示失败|点了没反应我就多点了几下))。
        answer: ((看哪份？|三份一样吗？))我正要拿去{{meeting}}上用。
        close: ((随便哪份。|一模一样。))重要的{{doc}}发三遍。
  # What is said in the channel for anything but work. Each is told as it stands.
  small-talk:
    - en:
        open: There is cake in the kitchen. It was meant to be lemon. Please judge it as a cake in general.
        answer: Had two slices to be sure. It is definitely a cake.
      zh: {open: 茶水间有我妈寄来的橙子，一大箱，长得丑但是甜，自己拿。, answer: 吃了两个，替我谢谢阿姨。}
    - en:
        open: A pigeon has been looking in at me for twenty minutes. I feel appraised.
        answer: Ask it whether there is any news on pay.
      zh: {open: 窗台上有只鸽子盯了我二十分钟了，感觉在被考核。, answer: 你问问它今年涨不涨工资。}
    - en:
        open: The sandwich place on the corner has changed hands. The bread is better and the man is ruder.
        answer: I will accept that trade.
      zh: {open: 楼下面馆换老板了，面好吃了，态度变差了。, answer: 这个交换我可以接受。}
    - en:
        open: Does anyone want a rowing machine? Used four times, all in the same week.
        answer: Does it hold coats as well as my exercise bike does?
      zh: {open: 有人要跑步机吗？就用过四次，还都在同一周。, answer: 晾衣服有我家那台动感单车好用吗？}
    - en: {open: "I have just said \"love you, bye\" to a supplier.", answer: That should be worth five percent off.}
      zh: {open: 刚跟供应商打电话，顺嘴说了句“好的妈”。, answer: 这不得让人家给打个九五折。}
    - en:
        open: Who owns the plant by the stairs? I have been watering it and have just found out that it is plastic.
        answer: It has never looked better, though.
      zh: {open: 楼梯口那盆绿萝是谁的？我浇了两个月，今天才发现是假的。, answer: 难怪长得那么好。}
    - en:
        open: Looking for a series to watch. Nothing with a detective who has a difficult home life.
        answer: That leaves the one about baking and the one about canals.
      zh: {open: 剧荒了求推荐，不要四十集还没谈上恋爱的。, answer: 那只剩美食纪录片了。}
    - en:
        open: My bus driver waited for me this morning. I am going to be nice to everyone until it wears off.
        answer: Good moment to mention that I broke your stapler.
      zh: {open: 今天公交师傅居然等了我几秒，我决定对所有人好一点。, answer: 那我趁现在说，你的订书机是我弄坏的。}
    - en:
        open: "Crossword help: seven letters, \"put off\", and I have been doing it all day."
        answer: Delayed. I meant to tell you earlier.
      zh: {open: 有人拼奶茶吗？还差两杯起送。, answer: 算我一杯，三分糖，假装很健康。}
    - en:
        open: "To the person who microwaved fish: I admire your confidence."
        answer: It has reached the second floor and is still climbing.
      zh: {open: 哪位用微波炉热了带鱼，我佩服你的勇气。, answer: 味儿已经到楼上了，还在扩散。}
    - en:
        open: My niece asked what I do all day. I explained, and she said "but what do you make?"
        answer: Tea, mostly.
      zh: {open: 侄女问我上班都干什么，我讲了半天，她问：那你做出什么了？, answer: 做出了很多承诺。}
    - en: {open: Found a pen that works on the first try. Not saying where., answer: "It is mine, and I want it back."}
      zh: {open: 捡到一支特别好写的笔，在哪捡的就不说了。, answer: 那是我的，请还给我。}
    - en:
        open: I walked in today to save the fare, and bought a pastry on the way for twice as much.
        answer: That is called reinvesting.
      zh: {open: 今天为了省车钱走路来的，路上买了个煎饼加两个蛋，更贵了。, answer: 这叫再投资。}
    - en:
        open: Can anyone recommend a dentist who does not ask questions while your mouth is full?
        answer: Mine hums instead. I am not sure that it is better.
      zh: {open: 求推荐一个不推销办卡的理发店。, answer: 有的话也告诉我，我已经有三张卡了，店都没了。}
    - en:
        open: I have had my sweater on inside out since I got here, and I have spoken to eleven people.
        answer: We thought that it was a choice.
      zh: {open: 衣服穿反了大半天，跟十几个人说过话，没一个提醒我。, answer: 我们以为是设计款。}
    - en:
        open: The vending machine gave me two for one. I am telling you all so that it is not theft.
        answer: It owes me three, so we are still behind.
      zh: {open: 售货机买一瓶掉下来两瓶，我在群里说一声，就不算偷了。, answer: 它吞过我三回钱，总账还是亏的。}
    - en: {open: "The man upstairs has taken up the trumpet. Any tips?", answer: Take up the drums.}
      zh: {open: 楼上邻居家孩子开始学小号了，有什么建议吗？, answer: 你学架子鼓。}
    - en:
        open: Brought a beautiful packed lunch today. It is on the table at home.
        answer: I have half a sandwich and no pride. Come over.
      zh: {open: 昨晚精心做了便当，现在它在我家餐桌上。, answer: 我这儿有桶泡面，过来拿。}
    - en:
        open: "Quiz question that ruined my evening: which planet is closest to us most of the time?"
        answer: Mercury. I lost on that one too and have not forgiven it.
      zh: {open: 辅导孩子作业被问住了：一边进水一边放水的池子，到底图什么？, answer: 跟咱们的待办清单一个原理。}
    - en:
        open: Ten thousand steps before lunch, all of them looking for someone.
        answer: If it was me, I was looking for you.
      zh: {open: 半天走了八千步，全是在找人签字。, answer: 难怪步数排行榜你第一。}
    - en: {open: "Is there a word for when you open a cupboard and forget why?", answer: Here we call it stocktaking.}
      zh: {open: 打开柜子就忘了要拿什么，这种情况正常吗？, answer: 正常，咱们这儿管这叫盘点。}
    - en:
        open: Our cat sat on the keyboard and sent my landlord a row of sevens. He has replied "agreed".
        answer: Could the cat look at my lease?
      zh: {open: 我家猫踩键盘给房东发了一串8，房东回了个“同意”。, answer: 让你家猫帮我也谈谈房租。}
    - en:
        open: Someone has left a very small screw on my desk. I am now afraid of my chair.
        answer: Sit down slowly and keep us posted.
      zh: {open: 我桌上多了颗小螺丝，现在不太敢坐我的椅子。, answer: 慢慢坐，随时汇报。}
    - en:
        open: I tried the new soup. I cannot tell you what it was, but it was hot.
        answer: The sign says "soup", so they are not sure either.
      zh: {open: 食堂出新菜了，草莓炒芹菜，有勇士试过吗？, answer: 试了，建议大师傅别再创新了。}
    - en:
        open: First day with the new glasses. You all have so much detail.
        answer: Please take them off before you read my work.
      zh: {open: 新配了眼镜，原来大家都这么高清。, answer: 看我写的材料之前麻烦摘掉。}
    - en:
        open: I have been on hold so long that I have learned the second verse.
        answer: Wait for the key change, it is worth it.
      zh: {open: 客服电话等得太久，彩铃我都会唱了。, answer: 再坚持一下，后面还有副歌。}
