# Mail with clients and suppliers. A row uses the parameters of its routine in routines/work-mail.yaml.
words:
  client-mail:
    - en:
        subject: A new face at our end
        ask: We have someone new starting, who will take over some of this from me. Could you spare twenty minutes at some point to explain the {{doc}}? You will do it better than I would, and with fewer sighs.
        answer: With pleasure. Any time after {{due | day}} is easiest for me. Ask them to read only the first page beforehand, and to write down every word that makes no sense.
      zh:
        subject: 我们来了位新同事
        ask: 我们这边来了位新同事，以后会接手一部分对接。您方便抽二十分钟给讲讲{{doc}}吗？您讲肯定比我清楚。
        answer: 没问题，{{due | day}}之后我都方便。请对方先看第一页就行，看不懂的词都记下来。
    - en:
        subject: Please ignore my last message
        ask: If you have a voicemail from me in a state about the {{doc}}, please delete it. I was looking at last year's. Yours is perfectly correct, and I have had a cup of tea.
        answer: Consider it deleted. It happens more often than you would think, so I will put the year in large type on the next one. I am glad that you check.
      zh:
        subject: 之前的留言请忽略
        ask: 如果您收到我一条火急火燎说{{doc}}不对的留言，请忽略。我看成去年那份了，您这份没问题。不好意思。
        answer: 没关系，常有的事。下次我把年份放大标在封面上。您看得这么仔细，我们反而放心。
    - en:
        subject: Roughly what would it cost?
        ask: We are setting next year's budget, and I have to put a number against your name. I know that you cannot promise. Should I assume the same as now, or brace myself?
        answer: I cannot give you a figure of my own, but I know of nothing dramatic. I will ask {{boss.first}} after our {{meeting}}, and send you something that you can quote by {{due | day}}.
      zh:
        subject: 明年的费用
        ask: 我们在做明年的预算，得给贵方这块填个数。知道您不好承诺，我是按现在的填，还是得多留一些？
        answer: 具体数我个人不好说，目前没听说有大的调整。{{meeting}}后我请示{{boss.first}}，{{due | day}}前给您一个可以上报的口径。
    - en:
        subject: Is this really from you?
        ask: We have had a message in your firm's name, asking us to open a link to see the {{doc}}. It calls me "Valued Partner", which you have never done. I have not clicked. Is it yours?
        answer: It is not, and thank you for asking. Please do not open it. I have told our IT people. Anything from me comes from this address and calls you by your name.
      zh:
        subject: 这封邮件是你们发的吗
        ask: 我们收到一封以贵单位名义发的邮件，让点链接查看{{doc}}，抬头是“尊敬的合作伙伴”，不像您的口气。我没点。是你们发的吗？
        answer: 不是，幸亏您问了一声，千万别点。我已经告知信息部门。我只用这个邮箱跟您联系。
    - en:
        subject: Could it be sooner?
        ask: Our own deadline has been brought forward by someone who does not have to meet it. Is there any way of having the {{doc}} early? Even part of it would help me look prepared.
        answer: The whole thing, no, not without skipping the checks. But I can give you the main part by {{due | day}}, marked as provisional. Please do not let anyone print it.
      zh:
        subject: 能不能提前一点
        ask: 我们这边的节点被领导提前了。{{doc}}有没有可能早点给？先给一部分也行，我好有个交代。
        answer: 全部提前做不到，复核不能省。主体部分{{due | day}}前可以先给您，标注“初稿”，请先别对外用。
    - en:
        subject: Any news?
        ask: I do not want to be the person who chases, but I am being chased myself. Is there a date yet for the {{doc}}? Even a rough one would let me end a conversation that I keep having.
        answer: You are right to ask. You can say {{due | day}}, and I have left a little room in that. If anything threatens it you will hear from me first.
      zh:
        subject: 问一下进度
        ask: 不好意思来催您，实在是我这边也被催得紧。{{doc}}大概什么时候能好？给个大致时间，我好回话。
        answer: 应该的。您可以回复{{due | day}}，这个时间我留了余量。万一有变，我第一时间告诉您。
    - en:
        subject: In plain words, please
        ask: Thank you for the {{doc}}. I have read it twice, and understood it slightly less the second time. Is there anything in it that we have to do or decide, or is it for the file?
        answer: That is my fault for writing it as we talk among ourselves. Check that your own details are right, and tell me by {{due | weekday}} if they are not. The rest is for the file.
      zh:
        subject: "{{doc}}没太看懂"
        ask: "{{doc}}收到了，看了两遍，专业的地方还是不太明白。里面有需要我们办或者定的事吗，还是存档就行？"
        answer: 怪我写得太专业了。您只需核对一下贵方的信息，有误的话{{due | weekday}}前告诉我，其余存档即可。
    - en:
        subject: The attachment will not open
        ask: The {{doc}} arrived as a page of little squares. I tried it on my phone, and on the computer of the youngest person here. Could you send it in some other form?
        answer: Sorry about that. I will have it printed and sent, and it should be with you by {{due | day}}. If you need anything from it sooner, call and I will read it out.
      zh:
        subject: 附件打不开
        ask: 您发的{{doc}}打开全是乱码，手机上试了，也让单位的年轻人试了，都不行。能换个方式给我吗？
        answer: 抱歉。我打印一份给您快递过去，{{due | day}}前能到。着急的话您来电话，我先念给您听。
    - en:
        subject: A small change
        ask: We have been talking it over here and would like one small change to the {{doc}}. I say small. It affects the beginning, the end and some of the middle. Is it too late?
        answer: Not too late, but I would like to see it written down before I call it small. Send me the list by {{due | weekday}}, and I will tell you what it does to the date.
      zh:
        subject: 有个小调整
        ask: 我们内部商量了一下，{{doc}}想做个小调整。说是小调整，开头、结尾和中间都会涉及一点。现在还来得及吗？
        answer: 来得及，不过小不小我得看了才知道。请{{due | weekday}}前把修改点列给我，我评估一下对时间的影响。
    - en:
        subject: Two different answers
        ask: "{{other.name}} told us one thing about the {{doc}} and your last note seems to say another. I expect that both are right in some way that I cannot see. Which should we go by?"
        answer: Go by the written one. {{other.first}} was speaking before our {{meeting}}, where it changed, and we should have told you. We have now compared notes, so you will get one story from here on.
      zh:
        subject: 两边说法不一样
        ask: 关于{{doc}}，{{other.name}}跟我们说的和您上次写的不太一样。可能是我理解有偏差，请问以哪个为准？
        answer: 以书面的为准。{{other.first}}说的是我们{{meeting}}之前的口径，后来调整了，没及时通知您，抱歉。内部已经对齐了。
    - en:
        subject: Late from our side
        ask: I promised you our comments on the {{doc}} and have not sent them. Two people are off sick and the third is me. Would {{due | day}} wreck your plans?
        answer: "{{due | weekday}} is fine, and thank you for telling me. I will get on with the parts that do not depend on you. Half a list on time is more use than a perfect one later, if it comes to that."
      zh:
        subject: 我们这边要晚几天
        ask: 答应给您的{{doc}}反馈意见还没发，部门两个人病了，剩下的就是我。推到{{due | day}}会不会耽误您？
        answer: "{{due | weekday}}可以的，谢谢提前告知。不依赖贵方的部分我先做着。实在来不及，先给一部分也行。"
    - en:
        subject: Thank you from all of us
        ask: I usually write only when something is wrong, so this is for balance. The {{doc}} was just what we needed, and it got through our own meeting in four minutes. Please pass that on to whoever else had a hand in it.
        answer: What a nice thing to find in the inbox. I have passed it to {{other.first}}, who did the careful parts, and to {{boss.first}}, who likes to know. Four minutes may be a record.
      zh:
        subject: 表示感谢
        ask: 平时都是有问题才找您，这次专门道个谢。{{doc}}正是我们要的，会上几分钟就通过了。也请向参与的同事转达谢意。
        answer: 您太客气了，收到这封邮件很开心。已经转给{{other.first}}和{{boss.first}}，细活都是{{other.first}}做的。后续有需要随时联系。
    - en:
        subject: Our name
        ask: A small thing, but our director has noticed it. In the {{doc}} we appear under two spellings, and neither is ours. It is {{who.company}}, exactly so. Could it be put right before it goes any further?
        answer: Not a small thing at all, and I am sorry. I have corrected it there and in the template that it came from. {{other.first}} will check the new copy before you get it on {{due | weekday}}.
      zh:
        subject: 单位名称有误
        ask: 有个细节被我们领导看到了：{{doc}}里我们单位的名称出现了两种写法，都不对，应为“{{who.company}}”。麻烦更正一下。
        answer: 这不是小事，非常抱歉。文件和模板都已改正，请{{other.first}}复核后，{{due | weekday}}给您新的一份。
    - en:
        subject: Will the {{project}} affect us?
        ask: I heard from {{other.name}} that you are all busy with the {{project}}. I am glad for you, and selfishly would like to know whether it changes anything for us.
        answer: Very little. You keep the same people and the same arrangements. I may be slower to answer around {{due | day}}, so put "urgent" in the subject if it is, and I will believe you.
      zh:
        subject: "{{project}}对我们有影响吗"
        ask: 听{{other.name}}说你们最近都在忙{{project}}。想问一下，对我们这边的事会不会有影响？
        answer: 基本没有，对接人和安排都不变。{{due | day}}前后我回复可能慢一点，急事请在标题里注明。
    - en:
        subject: Something left behind
        ask: I think I left ((a blue umbrella|my reading glasses|a green scarf|a notebook with a rubber band round it)) with you on my last visit, probably near the {{place}}. Of no value, except that I keep reaching for the thing. Has anything turned up?
        answer: Yes, {{other.first}} handed something in that fits. It is in an envelope with your name on it. Collect it whenever you are passing, or I can send it with the {{doc}}.
      zh:
        subject: 落了个东西
        ask: 上次去您那儿，好像把((一把蓝色雨伞|老花镜|保温杯|一个黑皮本子))落在{{place}}附近了。不值钱，就是用惯了。有人捡到吗？
        answer: 有的，{{other.first}}捡到了，已经装袋写上您的名字。您顺路来取，或者我跟{{doc}}一起寄过去。
    - en:
        subject: Who else may see this?
        ask: Someone that we work with has asked for a copy of the {{doc}}. I nearly forwarded it, and then thought that I had better ask. Is there anything in it that you would rather they did not have?
        answer: Thank you for asking first. The main part is yours to share. The notes at the back were meant for you alone, so I will make a copy without them by {{due | weekday}}.
      zh:
        subject: 能否转给第三方
        ask: 有家合作单位想要一份{{doc}}，我差点直接转了，想想还是先问您。里面有不方便外传的内容吗？
        answer: 谢谢您先问一声。正文可以给，后面的备注只供贵方参考。我{{due | weekday}}前出一份不带备注的。
    - en:
        subject: Not what we expected
        ask: "I will be frank: we waited longer for the {{doc}} than we were told, and nobody let us know. The work itself is good. It is the silence that I had to explain here, and I did not enjoy it."
        answer: That is fair, and I am sorry. We were held up at our end, and I kept hoping to have better news the next day. From now on you will hear from me when a date moves, on the day that it moves.
      zh:
        subject: 提个意见
        ask: 直说了：{{doc}}比约定的晚了，中间也没人告诉我们。东西本身没问题，但我在领导面前很被动。
        answer: 您批评得对，非常抱歉。我们这边耽搁了，我总想着第二天就能有结果，反而误了通知。以后时间有变，当天就告知您。
  mail-to-client:
    - en:
        subject: One thing missing
        ask: I am nearly done with the {{doc}}, and need only your confirmation of the details that I sent over. A plain yes will do. If I have it by {{due | day}}, nothing slips.
        answer: Yes to all of it. I had written that reply in my head and thought that I had sent it. Do go ahead with the {{doc}}, and chase me sooner next time.
      zh:
        subject: 还差您一个确认
        ask: "{{doc}}基本完成了，只差您确认之前发的那几项信息，回个“确认”即可。{{due | day}}前收到就不影响进度。"
        answer: 确认，都没问题。我一直以为回过了。{{doc}}请继续，下次直接催我就好。
    - en:
        subject: A short delay
        ask: I said that you would have the {{doc}} by now, and it will be {{due | day}}. I found something on the last read that I would rather fix than explain. Does that cause trouble at your end?
        answer: No trouble, and I would rather have it right. Our own meeting is not until after {{due | weekday}}. Thank you for saying so before I had to ask.
      zh:
        subject: "{{doc}}要晚几天"
        ask: 原定这两天给您的{{doc}}要推到{{due | day}}。最后核对时发现一处问题，想改好再给您。会影响您那边的安排吗？
        answer: 不影响，准确要紧。我们的会在{{due | weekday}}之后。谢谢提前告知。
    - en:
        subject: How did we do?
        ask: We are looking at how we work, as part of the {{project}}, and I would value an honest line from you. What is one thing that we should keep doing, and one that makes you sigh?
        answer: "Keep answering the phone yourselves. As for sighing: the {{doc}} always comes with a file name made of numbers, and I can never find it again. You did ask."
      zh:
        subject: 想听听您的意见
        ask: 我们借{{project}}的机会在梳理工作，想请您说句实话：哪一点该保持，哪一点最让您头疼？
        answer: 电话总有人接，这点很好。头疼的是{{doc}}的文件名总是一串数字，回头根本找不到。您让我说的啊。
    - en:
        subject: A second contact for you
        ask: So that you are never left waiting on me, {{other.name}} now knows your file as well. Write to either of us. {{other.first}} has read the {{doc}} and asked better questions about it than I did.
        answer: Noted, and thank you. I have added {{other.first}} to our list. I hope that this is not a gentle way of telling us that you are leaving.
      zh:
        subject: 增加一位对接人
        ask: 为免我不在时耽误事，{{other.name}}也熟悉了贵方的情况，{{doc}}已经看过。以后找我们俩谁都可以。
        answer: 好的，已经记下{{other.first}}的联系方式。您该不是要调走了吧？
    - en:
        subject: Checking your details
        ask: We are tidying our records before the next {{meeting}}. I have you as {{who.title}} at {{who.company}}, on {{who.phone}}. Is that still right, and is there anyone who should no longer hear from us?
        answer: All still right. Please take off our general address, which nobody has opened in living memory. Anything like the {{doc}} should come straight to me.
      zh:
        subject: 核对联系信息
        ask: 我们在{{meeting}}前整理客户资料。登记的是：{{who.company}}{{who.title}}，电话{{who.phone}}。请问有变化吗？
        answer: 都没变。我们那个公共邮箱请删掉，常年没人看。{{doc}}之类的直接发我。
    - en:
        subject: After our conversation
        ask: "To put in writing what we said: we will revise the {{doc}}, you will check it with your own people, and neither of us will do anything final before {{due | day}}. Tell me if you remember it differently."
        answer: "That is how I remember it. One addition: you were going to ask {{boss.first}} whether the same applies next year. No rush on that."
      zh:
        subject: 沟通纪要
        ask: 把沟通的内容书面确认一下：我方修改{{doc}}，贵方内部再核一遍，{{due | day}}之前双方都不定稿。如有出入请指正。
        answer: 没有出入。补充一点：您说要问问{{boss.first}}明年是否照此办理，这个不急。
  supplier-mail:
    - en:
        subject: Substitute for the {{supply}}
        ask: Our usual line of {{supply}} is held up at the maker's. I can send a near equivalent at the same price, or you can wait about two weeks. I have handled both, and the only difference that I can find is the box.
        answer: Send a small lot of the equivalent, please, and I will have {{other.first}} try it. If nobody has complained by {{due | weekday}}, we will take the rest.
      zh:
        subject: "{{supply}}换个牌子行吗"
        ask: 您常用的那款{{supply}}厂家断货了。可以同价换一款规格相近的，或者等两周左右。两款我都看过，除了包装没什么区别。
        answer: 先少发一点，我让{{other.first}}试试。到{{due | weekday}}没人提意见，剩下的就照这个发。
    - en:
        subject: Where should the driver go?
        ask: We have a new driver on your route, who spent a quarter of an hour outside your building with a load of {{supply}}. Could you give me directions that a stranger can follow, and a name to ask for?
        answer: Main entrance, then ask for the {{place}}. If I am not about, {{other.name}} can sign. Please ask the driver not to leave anything outside, however dry it looks.
      zh:
        subject: 送货送到哪儿
        ask: 跑您这条线的司机换人了，上次拉着{{supply}}在楼下转了一刻钟。麻烦给个具体位置和收货人。
        answer: 从正门进，问{{place}}就行。我不在的话{{other.name}}可以签收。请师傅别把货放门口就走。
    - en:
        subject: Prices under review
        ask: I would rather that you heard this from me than from an invoice. Our costs for the {{supply}} have gone up, and our list will follow before long. Anything ordered by {{due | day}} stays at the present price.
        answer: Thank you for the warning. I will see how much we can sensibly store, and talk to {{boss.first}}. You should know that we will compare prices, as you would in our place.
      zh:
        subject: 调价提前告知
        ask: 先跟您通个气：{{supply}}进价涨了，我们过阵子也要跟着调。{{due | day}}前下的单还按现价。
        answer: 谢谢提醒。我看看库里能放多少，再请示一下{{boss.first}}。我们也会比比价，请理解。
    - en:
        subject: Did the sample arrive?
        ask: I left a sample of our new range of {{supply}} with someone near the {{place}}, who promised to pass it on. I have learned to follow these up. Did it reach you, and what did you think?
        answer: It got as far as {{other.first}}, who has used it up and wants more, so take that as a review. Send me a price for our usual quantity.
      zh:
        subject: 样品收到了吗
        ask: 上次把新款{{supply}}的样品交给{{place}}那边一位同事了，说会转给您。不知收到没有，用着怎么样？
        answer: 被{{other.first}}截下了，已经用完，还问有没有，算是好评吧。按我们平时的量报个价。
    - en:
        subject: Our mistake
        ask: Our warehouse count says that your last delivery of {{supply}} was one pack short. You may not have noticed yet. I can credit it or put it on the next van, whichever is less paperwork for you.
        answer: We had not noticed, which worries me more than the pack. Next van, please, marked for the {{place}}. Thank you for owning up.
      zh:
        subject: 上次少发了一包
        ask: 仓库盘点发现，上次给您送的{{supply}}少了一包，您可能还没发现。是冲减货款还是下次补上，看您怎么方便。
        answer: 还真没发现，看来我们验收也得改进。下次补上吧，注明送{{place}}。谢谢您主动说。
    - en:
        subject: Closed for stocktaking
        ask: Our warehouse will be shut on {{due | day}} while we count everything in it. Orders will be taken, but nothing will leave. If you are low on the {{supply}}, now is the moment to say.
        answer: I have looked, and we can last. Good luck with the counting. Ours never comes out the same twice.
      zh:
        subject: 盘库暂停发货
        ask: 我们仓库{{due | day}}盘点，当天照常接单，但不发货。{{supply}}要是不多了，请提前说。
        answer: 看过了，够用。祝盘点顺利，我们自己每回盘的数都不一样。
    - en:
        subject: A regular order?
        ask: Going by our records, you order the {{supply}} at uneven intervals and nearly always in a hurry. I could set up a regular delivery that you can skip with a day's notice. No contract, and fewer exclamation marks.
        answer: That is an accurate and hurtful description. Let me raise it at our {{meeting}}. The snag is space, since the {{place}} is full already.
      zh:
        subject: 要不要改成定期送
        ask: 看记录，您这边订{{supply}}时间不固定，而且基本都是加急。可以改成定期配送，不需要时提前一天说就行，不用签合同。
        answer: 被您说中了。我在{{meeting}}上提一下。主要是没地方放，{{place}}已经满了。
