# Mail within the team. A row uses the parameters of its routine in routines/work-mail.yaml.
words:
  colleague-mail:
    - en:
        subject: Which {{doc}} is the real one?
        ask: I have found three copies of the {{doc}}, called final, final2 and USE THIS. They all differ, and the newest has the oldest figures. I need to quote from it at the {{meeting}} and would like to be wrong only once. Which do you work from?
        answer: None of those, I am afraid. The live one is in the folder for the {{project}}, and {{other.first}} and I both edit it. I will move the others somewhere that they cannot hurt anyone.
      zh:
        subject: "{{doc}}到底以哪版为准"
        ask: 共享盘里有三份{{doc}}，分别叫“最终版”“最终版2”和“用这个”，内容都不一样，最新的那份数还最旧。{{meeting}}上我要引用，你平时用的是哪份？
        answer: 都不是。在用的那份在{{project}}的文件夹里，我和{{other.first}}一直在上面改。那三份我挪走，免得再坑人。
    - en:
        subject: Cover on {{due | weekday}}
        ask: I have an appointment on {{due | day}} that I have already moved twice, and will be gone for about two hours. Nothing should come up, but {{client.company}} may call about the {{doc}}. Could you take a message and sound as if we are on top of it?
        answer: Yes, go. If I am tied up, {{other.first}} will pick up. Leave me two lines on where the {{doc}} stands, so that I do not promise them something that you then have to do.
      zh:
        subject: "{{due | weekday}}帮我盯一下"
        ask: 我{{due | day}}要出去办点事，已经改了两回了，大概两小时。应该没什么事，就是{{client.company}}可能来电话问{{doc}}，你帮我接一下，先稳住就行。
        answer: 行，你去吧，我走不开的话让{{other.first}}接。{{doc}}到哪一步了给我留两句，省得我乱答应，回头还得你来干。
    - en:
        subject: Second pair of eyes
        ask: I have read the {{doc}} so often that I can no longer see it. Would you go through it before {{due | weekday}}? I am not after commas. I want to know whether someone who missed the {{meeting}} could tell what we are asking for.
        answer: Read it. The request is there, but on the last page, so move it to the top. ((The middle could lose a third.|Two abbreviations are never explained.|The table says it better than the text does.)) Otherwise it is in better shape than you think.
      zh:
        subject: 帮忙看一眼{{doc}}
        ask: 这份{{doc}}我看了太多遍，已经看不出毛病了。{{due | weekday}}之前能帮我过一遍吗？标点不用管，主要看没参加{{meeting}}的人能不能看懂我们要什么。
        answer: 看完了。诉求写了，但在最后一页，建议提到开头。((中间可以删掉三分之一。|有两个简称没解释。|那张表比文字说得清楚。))别的挺好，比你自己想的强。
    - en:
        subject: Before this goes further
        ask: I noticed that {{problem}}. It may be nothing, and I did not want to put it in the channel and start a stampede. Have you seen it before, and is it the sort of thing that {{boss.first}} wants to hear at once?
        answer: I have seen it once. Write down when you noticed and what you had just done, then tell {{boss.first}} in two sentences. Early and small goes down much better than late and fully researched.
      zh:
        subject: 先私下问你一下
        ask: 我发现{{problem}}。也可能没什么，不想直接发群里弄得大家紧张。你以前碰到过吗？这种事要不要马上跟{{boss.first}}说？
        answer: 碰到过一次。你把发现的时间和之前做了什么记下来，两句话跟{{boss.first}}说一声。早说是小事，查清楚再说就成大事了。
    - en:
        subject: What did I miss?
        ask: I was called out of the {{meeting}} after ten minutes and came back to an empty room and half a drawing on the board. Was anything decided about the {{project}}? More to the point, was anything given to me?
        answer: The {{project}} carries on as planned, and {{other.first}} is redoing the {{doc}}. Your name came up once, when we needed someone to {{chore}}. You were not there to look at the floor.
      zh:
        subject: "{{meeting}}后半段说了啥"
        ask: "{{meeting}}开了十分钟我就被叫走了，回来人都散了，白板上剩半张图。{{project}}有什么结论吗？关键是有没有给我派活？"
        answer: "{{project}}按原计划走，{{doc}}由{{other.first}}重做。提到你一次，是要找人{{chore}}。谁让你不在场呢。"
    - en:
        subject: Running through the {{supply}}
        ask: We seem to be getting through the {{supply}} about twice as fast as we used to. Either we are busier than I feel or there is a private hoard somewhere. Do you know of one before I ask for a bigger order?
        answer: Try the {{place}}, behind the things nobody moves. People started putting some by after the last time we ran out. If that turns up nothing, I will back you on a bigger order from {{vendor.company}}.
      zh:
        subject: "{{supply}}用得太快了"
        ask: 最近{{supply}}消耗比以前快了一倍，要么是真忙，要么是有人囤货。我打算申请多订点，先问问你知不知道哪儿还有存货。
        answer: 去{{place}}最里面翻翻，上次断货以后大家都学会藏了。真没有的话，找{{vendor.company}}多订点，我支持。
    - en:
        subject: Background on {{client.company}}
        ask: I am taking a call from {{client.company}} on {{due | weekday}} and have never dealt with them. The file tells me what we did for them but nothing about what they are like. Is there anything I should know, or avoid?
        answer: Ask for {{client.name}}, who decides things whatever the titles say. They mind surprises far more than delays, so give any bad news first. And send a short note afterwards, or they will remember it differently.
      zh:
        subject: "{{client.company}}什么情况"
        ask: "{{due | weekday}}我要跟{{client.company}}通电话，之前没打过交道。档案里只有做过什么，看不出人好不好说话。有什么要注意的吗？"
        answer: 直接找{{client.name}}，实际拍板的是这位。他们不怕晚，就怕突然变卦，有坏消息先说。打完记得补个书面的，不然各记各的。
    - en:
        subject: Showing someone the ropes
        ask: "{{other.first}} has asked me how to {{chore}}, and I realised that I do it by habit and cannot explain it. You taught me. Did you ever write it down, or is it still passed on by word of mouth?"
        answer: Word of mouth, to my shame. Let {{other.first}} do it once while you watch, and have them take the notes. A beginner writes down the steps that we no longer notice.
      zh:
        subject: 带人的事
        ask: "{{other.first}}问我怎么{{chore}}，我才发现自己全凭手感，讲不出来。当年是你教我的，有没有写成文字的东西？"
        answer: 惭愧，一直是口口相传。你让{{other.first}}自己做一遍，你在旁边看，笔记也让对方记，新手才会把我们习以为常的步骤写下来。
    - en:
        subject: Clash over the {{place}}
        ask: It looks as if you and I have both told people that they can have the {{place}} on {{due | weekday}}. Mine is for the {{meeting}}, which could go elsewhere if it must, though there will be sighing. How fixed is yours?
        answer: Keep it. Mine was only a place to spread out the {{doc}} with {{other.first}}, and any flat surface will do. We really should have a booking sheet that is not a sticky note.
      zh:
        subject: "{{place}}撞车了"
        ask: 咱俩好像都跟人说了{{due | weekday}}用{{place}}。我这边是{{meeting}}，实在不行也能换地方，就是要挨几句抱怨。你那边能动吗？
        answer: 你用吧。我就是想找个地方跟{{other.first}}对一下{{doc}}，有张桌子就行。真该弄个正经的登记表了，别老贴便利贴。
    - en:
        subject: An apology
        ask: I was short with you about the {{doc}}. I had just heard that {{problem}}, and you were the next person to speak to me. That is a reason and no excuse. Your point was right, too, which made it worse.
        answer: Already forgotten, but thank you for saying so. I picked a bad moment. Let us look at the {{doc}} again on {{due | weekday}} when we have both eaten.
      zh:
        subject: 跟你道个歉
        ask: 之前说{{doc}}的时候我语气不好。当时刚听说{{problem}}，你正好撞上了。不是找借口，而且你提的意见确实是对的。
        answer: 早忘了，你还专门写封邮件。我也没挑对时候。{{due | weekday}}吃饱了再一起看{{doc}}吧。
    - en:
        subject: How long does it really take?
        ask: "{{boss.first}} wants an estimate for the next part of the {{project}}. I was going to say a week, as I always do, and then be late, as I always am. You did something like it last time. What did it take in the end?"
        answer: Nearly three weeks, of which four days were work and the rest was waiting for {{client.company}} and others to answer. Give both numbers. It is the waiting that people can help with.
      zh:
        subject: 工期怎么报
        ask: "{{boss.first}}让我估一下{{project}}下一阶段要多久。我本想照例报一周，然后照例延期。你上次做过类似的，实际用了多久？"
        answer: 将近三周，真干活就四天，其余都在等{{client.company}}这些单位回话。两个数都报上去，等的那部分领导是能帮着催的。
    - en:
        subject: Can we drop this?
        ask: Every time I {{chore}}, I also keep a separate record by hand, because someone once asked for it. I have never seen anyone look at it. If I quietly stopped, would you notice?
        answer: I would not, but {{other.first}} used it once to settle an argument with {{vendor.company}}. Raise it at the {{meeting}}, and if no one speaks up for it, stop with a clear conscience.
      zh:
        subject: 这个还有必要做吗
        ask: 我每次{{chore}}都要另外手工记一份台账，据说是以前某位领导要的，可从没见人看过。我要是悄悄停了，你会发现吗？
        answer: 我不会，不过{{other.first}}有次跟{{vendor.company}}扯皮用上过。{{meeting}}上提一句，没人反对就放心停。
    - en:
        subject: Handing over the {{doc}}
        ask: I am passing the {{doc}} to you, as agreed with {{boss.first}}. The first half is checked. The second half is what I believed at the time. Anything in yellow is waiting for {{client.company}}, and anything in red is waiting for a miracle.
        answer: Got it, and thank you for the honest colours. I will start on the yellow and write to {{client.name}} myself. Expect one round of stupid questions by {{due | weekday}}, and then I will leave you in peace.
      zh:
        subject: "{{doc}}交接"
        ask: 按{{boss.first}}的安排，{{doc}}转给你了。前半部分核过，后半部分仅供参考。标黄的在等{{client.company}}回复，标红的只能看缘分。
        answer: 收到，标得很实在。我先处理黄的，{{client.name}}那边我自己联系。{{due | weekday}}前可能集中问你一轮，之后就不烦你了。
    - en:
        subject: Five minutes at the {{meeting}}
        ask: I am putting together the list for the next {{meeting}}, and so far it is all bad news. Would you say a few words about the {{project}}? No slides. Just what has worked and what you need from the rest of us.
        answer: Happy to. Put me early, before people start looking at the door. What I need is someone to {{chore}}, so I will be asking for that out loud.
      zh:
        subject: "{{meeting}}上讲五分钟"
        ask: 我在排下次{{meeting}}的议题，目前全是坏消息。你能讲讲{{project}}吗？不用做片子，说说哪些做成了、需要大家配合什么就行。
        answer: 可以，把我排前面，趁大家还坐得住。我正缺人帮着{{chore}}，到时候就当面要人了。
    - en:
        subject: Something left in the {{place}}
        ask: There is a folder in the {{place}} with your writing on it and what looks like the {{doc}} inside. It has been there long enough to acquire a coffee ring. I have put it out of sight, since visitors go past. Do you want it, or shall I shred it?
        answer: So that is where it went. Please keep it, as my notes from the {{meeting}} are on the back and exist nowhere else. I will fetch it by {{due | weekday}}.
      zh:
        subject: 你的东西落在{{place}}了
        ask: "{{place}}有个文件夹，上面是你的字，里面像是{{doc}}，封面都被杯子压出印了。那边常有外人经过，我先收起来了。还要吗？不要我就碎了。"
        answer: 原来在那儿！千万别碎，背面是我{{meeting}}的笔记，就这一份。{{due | weekday}}之前我去找你拿。
    - en:
        subject: A word for {{other.first}}
        ask: "{{other.first}} stayed late to {{chore}} and has not mentioned it to anyone. I only know because I came back for my keys. I would like {{boss.first}} to hear of it without it turning into a ceremony. Any ideas?"
        answer: Send {{boss.first}} two lines and copy {{other.first}} in. Say what it saved us on the {{project}}, since that is the part that gets remembered at review time. I will reply and agree.
      zh:
        subject: 想替{{other.first}}说句话
        ask: "{{other.first}}自己留下来加班{{chore}}，跟谁都没提，我回来拿钥匙才撞见。想让{{boss.first}}知道，又不想搞得太隆重，你说怎么办好？"
        answer: 给{{boss.first}}写两句，抄送{{other.first}}，写清楚给{{project}}省了多少事，考核时看的就是这个。我跟着回一句。
  my-mail:
    - en:
        subject: Your part of the {{doc}}
        ask: I am pulling the {{doc}} together and yours is the last gap. Rough is fine, and so are bullet points. If I have it by {{due | weekday}} I can make us all sound like one person before {{boss.first}} reads it.
        answer: Sorry, it has been open on my screen for days. You will have it by {{due | weekday}}. I lost a morning because {{problem}}, and that will be one of the bullet points.
      zh:
        subject: "{{doc}}还差你那部分"
        ask: "{{doc}}我在汇总，就差你那块了。粗一点没关系，列几条也行。{{due | weekday}}前给我，我还来得及统一下口径再给{{boss.first}}。"
        answer: 不好意思，文档开了好几天了。{{due | weekday}}前一定给。之前因为{{problem}}耽误了半天，这条我也写进去。
    - en:
        subject: Where did this figure come from?
        ask: There is a number on the second page of the {{doc}} that I cannot trace. It looks right, and everyone has been repeating it, but {{client.company}} will ask and I would like a better answer than tradition. Is it yours?
        answer: It was mine, and it was a guess made in a corridor. I never expected it to get into print. Mark it as an estimate for now, and I will work out a real one by {{due | weekday}}.
      zh:
        subject: 这个数是哪来的
        ask: "{{doc}}第二页有个数我找不到出处。看着没错，大家也都这么说，但{{client.company}}肯定会问，总不能答“一直是这么写的”。是你给的吗？"
        answer: 是我在走廊里随口估的，没想到写进正式材料了。先标“暂估”，{{due | weekday}}前我给个准数。
    - en:
        subject: Swap?
        ask: I am meant to {{chore}} by {{due | weekday}}, and the {{project}} has eaten the time I had for it. Would you take it on? In return I will do the notes at the next {{meeting}}, which I know you hate.
        answer: Done, and I think I have the better half of the bargain. Send me whatever you have started, however little. I will shout if I get stuck.
      zh:
        subject: 换个活行不行
        ask: 我本来{{due | weekday}}前要{{chore}}，时间全被{{project}}占了。你能接一下吗？下次{{meeting}}的纪要我替你写，知道你最烦这个。
        answer: 成交，我觉得我赚了。你做了多少都发我，卡住了再找你。
    - en:
        subject: What you did last time
        ask: I have just found that {{problem}}. I remember you dealing with the same thing, and I remember not paying attention. Before I try something clever, what did you do?
        answer: Nothing clever. I went back to the last point where everything was right and worked forward, with {{other.first}} checking. Allow an hour, and tell people first so that nobody helps.
      zh:
        subject: 请教个老问题
        ask: 刚发现{{problem}}。记得你处理过一样的情况，可惜我当时没用心看。趁我还没乱动，你是怎么弄的？
        answer: 没什么窍门，回到最后一次没问题的地方往后捋，让{{other.first}}帮着复核。留出一小时，先跟大家打声招呼，免得有人帮倒忙。
    - en:
        subject: Dealing with {{vendor.company}}
        ask: I have written twice to {{vendor.company}} about the {{supply}} and had two cheerful automatic replies. You always seem to get an answer out of them. Is there a secret?
        answer: Call {{vendor.name}} directly, before ten, with the order number ready. Mail goes to an inbox that they all think someone else is reading. Mention my name, for whatever that is still worth.
      zh:
        subject: "{{vendor.company}}怎么联系"
        ask: "{{supply}}的事我给{{vendor.company}}发了两封邮件，只收到两封热情的自动回复。你每次都找得到人，有什么门道？"
        answer: 十点前直接打{{vendor.name}}的电话，单号准备好。那个公共邮箱他们都以为别人在看。可以提我，管不管用不好说。
    - en:
        subject: Thank you
        ask: The {{doc}} went through without a single question, which has never happened before. That was your rewrite of the opening. I have told {{boss.first}} so, and wanted you to have it in writing too.
        answer: That has made my week. All I did was delete the first paragraph. If you feel a debt, I have to {{chore}} by {{due | weekday}} and would not refuse company.
      zh:
        subject: 多谢
        ask: "{{doc}}一次就过了，一个问题都没提，头一回。多亏你改的开头，我跟{{boss.first}}说了，也专门谢你一声。"
        answer: 太好了。其实我就删了第一段。真想谢的话，我{{due | weekday}}前得{{chore}}，欢迎来搭把手。
    - en:
        subject: Objections by {{due | weekday}}
        ask: I would like to change the order in which we do the {{project}}, and start with the part that depends on {{client.company}}. It is the slowest, and we keep leaving it until last. If you can see what that breaks, tell me by {{due | day}}.
        answer: It breaks nothing of mine, as long as the {{doc}} is updated the same day. {{other.first}} works from a printed copy, so say it in person as well.
      zh:
        subject: 有意见{{due | weekday}}前提
        ask: "{{project}}的顺序我想调一下，先做要等{{client.company}}的那部分。那块最慢，我们还总放到最后。如果影响到你，{{due | day}}前告诉我。"
        answer: 我这边没影响，{{doc}}当天同步改掉就行。{{other.first}}看的是打印件，最好当面再说一声。
    - en:
        subject: The state of the {{place}}
        ask: I went into the {{place}} for the {{supply}} and came out twenty minutes later with something else. I am thinking of an hour's clear-out on {{due | weekday}}. Is anything in there yours and precious?
        answer: The box with my name on it stays. The box with my name crossed out can go. Ask {{other.first}} before you touch the top shelf, as there is a system, apparently.
      zh:
        subject: "{{place}}该收拾了"
        ask: 我去{{place}}找{{supply}}，翻了二十分钟也没找着。想{{due | weekday}}抽一小时清理一下，里面有你不能扔的东西吗？
        answer: 写着我名字的箱子留着，名字划掉的可以扔。最上面那层先问{{other.first}}，据说是有规律的。
    - en:
        subject: Notes from the {{meeting}}
        ask: My notes from the last {{meeting}} say "ask about the other thing", underlined twice. I have no idea what I meant. You were sitting next to me. Does it ring a bell?
        answer: That was when {{boss.first}} asked who would {{chore}}, and you said that it depended on the {{doc}}. So I think the other thing is the {{doc}}. You also drew a very good horse.
      zh:
        subject: "{{meeting}}的笔记"
        ask: 我上次{{meeting}}的笔记里写着“另一件事要问”，还划了两道线，现在完全想不起来是什么。你坐我旁边，有印象吗？
        answer: 当时{{boss.first}}问谁来{{chore}}，你说得看{{doc}}，所以应该是{{doc}}的事。另外你画的那只猫不错。
    - en:
        subject: Introducing you to {{client.company}}
        ask: "{{client.name}} at {{client.company}} has questions that are more your area than mine. May I put you in touch? I would stay copied in, and I have warned them that we are deep in the {{project}}."
        answer: Yes, go ahead, though I cannot do much before {{due | weekday}}. Send me the latest {{doc}} first, so that I do not ask them what they have already told you.
      zh:
        subject: 把你介绍给{{client.company}}
        ask: "{{client.company}}的{{client.name}}有些问题你比我熟，能把你拉进来吗？我会一直在抄送里，也跟对方说了我们正忙{{project}}。"
        answer: 可以，不过{{due | weekday}}之前顾不太上。先把最新的{{doc}}发我，免得人家说过的我又问一遍。
  manager-mail:
    - en:
        subject: Where are we on the {{project}}?
        ask: "I am going to be asked about the {{project}} on {{due | weekday}}, and \"fine, I think\" has been used up. Give me three lines: what is done, what is stuck, and what you need from me. Bad news is welcome if it is early."
        answer: "Done: the {{doc}}, apart from a last read. Stuck: {{problem}}, and {{other.first}} is on it. From you: one call to {{client.company}}, who answer you faster than they answer me."
      zh:
        subject: "{{project}}进展"
        ask: "{{due | weekday}}上面要问{{project}}，不能再说“还行”了。给我三句话：做完了什么，卡在哪，需要我做什么。有问题早说。"
        answer: 已完成：{{doc}}，只差最后核一遍。卡点：{{problem}}，{{other.first}}在处理。需要您：给{{client.company}}打个电话，您出面比我快。
    - en:
        subject: Your workload
        ask: Your name is next to a great many things on my list, and I put it there. If you had to give one away, which would it be? This is a real question and no test.
        answer: Thank you for asking. I would keep the {{project}} and hand over the {{doc}}, which mostly needs patience. {{other.first}} has shown some interest, perhaps unwisely.
      zh:
        subject: 手上的活
        ask: 我看了下分工，你名下的事有点多，都是我派的。如果让你交出去一件，你选哪件？实话实说，不是考验你。
        answer: 谢谢领导。{{project}}我想继续跟，{{doc}}可以交出去，主要是费时间。{{other.first}}之前表示过有兴趣。
    - en:
        subject: Kind words from {{client.company}}
        ask: "{{client.name}} mentioned you by name on the phone, and for once that was good news. Apparently you explained the {{doc}} so that it made sense. I have put it in your file, where I keep things for pay discussions."
        answer: That is good to hear, as I thought I had confused them. {{other.first}} did half the work on the {{doc}}, so please put a copy in that file too.
      zh:
        subject: "{{client.company}}表扬你了"
        ask: "{{client.name}}在电话里专门提到你，说{{doc}}经你一讲就明白了。我记下了，年底评优用得上。继续保持。"
        answer: 谢谢领导，我还担心没讲清楚。{{doc}}有一半是{{other.first}}做的，也请您记上一笔。
    - en:
        subject: Comments on the {{doc}}
        ask: I have read the {{doc}}. It is thorough, and I got to the end without knowing what you recommend. Put that first, cut the history, and say what happens if we do nothing. By {{due | weekday}} if you can.
        answer: Understood. I was hedging because {{problem}}, but I can say so in one line and still recommend something. A shorter one will be with you by {{due | day}}.
      zh:
        subject: "{{doc}}修改意见"
        ask: "{{doc}}看了，很全，但看到最后也不知道你的建议是什么。结论放最前面，背景压缩，再写一下不做会怎样。尽量{{due | weekday}}前给我。"
        answer: 明白。之前没敢下结论是因为{{problem}}，我单独注明一句。{{due | day}}前给您精简版。
    - en:
        subject: Spending on the {{supply}}
        ask: I have been sent a chart of what we spend on the {{supply}}, with a red arrow on it. Before I defend it or cut it, is there a reason? You are closer to it than I am.
        answer: Partly the {{project}}, and partly that we order in a panic and pay for fast delivery. A regular order with {{vendor.company}} would flatten the arrow without anyone going short.
      zh:
        subject: "{{supply}}的费用"
        ask: 财务发来一张{{supply}}的费用图，上面画了个红箭头。是该解释还是该压，我先听听你的，你比我了解情况。
        answer: 一部分是{{project}}用的，一部分是总等到断货才加急下单。跟{{vendor.company}}改成定期送，费用能下来，也不耽误用。
    - en:
        subject: Is the {{meeting}} any use?
        ask: I counted the people at the last {{meeting}}, multiplied by the time, and had to sit down. I am asking a few of you separately. Should we keep it, shorten it or stop it?
        answer: Keep it, at half the length. The going round the table could be written down beforehand. The useful part is the last ten minutes, when someone admits that {{problem}}.
      zh:
        subject: "{{meeting}}还要不要开"
        ask: 上次{{meeting}}我数了下人头，乘上时间，成本不小。分别问问你们几个：是保留、缩短，还是取消？
        answer: 建议保留，时间减半。轮流汇报可以改成会前书面发。真正有用的是最后十分钟，比如有人说出{{problem}}。
    - en:
        subject: While I am tied up
        ask: I will be hard to reach for most of {{due | day}}. If anything comes up on the {{project}}, decide it and tell me afterwards. The exceptions are money and anything that {{client.company}} could quote back at us.
        answer: Will do. The only thing I expect is a question about the {{doc}}, and I know what you would say. I will keep a list, and hope that it is empty.
      zh:
        subject: "{{due | weekday}}我不方便接电话"
        ask: "{{due | day}}我大半天都在外面开会。{{project}}有事你先定，事后告诉我。涉及钱的、要对{{client.company}}做承诺的除外。"
        answer: 好的。估计只有{{doc}}的事会来问，我知道您的意思。有情况我记下来一并汇报。
    - en:
        subject: Training money
        ask: There is a little left in the training budget, and what we do not spend we lose. Is there anything that you want to learn? It has to have something to do with the job. Someone has already tried pottery.
        answer: Yes, please. I keep having to {{chore}} by trial and error, and a day with someone who knows how would pay for itself. I will look for a course and send you the price.
      zh:
        subject: 培训名额
        ask: 培训经费还剩一点，不用就收回了。你有什么想学的？得跟工作沾边，已经有人报过茶艺了，没批。
        answer: 有的。我现在{{chore}}全靠自己摸索，想系统学一下。我先找找课程，把费用报给您。
    - en:
        subject: Why did I hear this from someone else?
        ask: I learned in the corridor that {{problem}}. I am not cross that it happened. I would just like to know such things before the people who ask me about them. What is the position?
        answer: You are right, and I am sorry. I wanted to bring you the fix along with the problem. {{other.first}} and I are on it, and you will have an update by {{due | weekday}} either way.
      zh:
        subject: 这事怎么没跟我说
        ask: 我是在走廊里才听说{{problem}}。出问题不要紧，但别让别人问到我头上我还不知道。现在什么情况？
        answer: 是我的问题，本想解决了再汇报。我和{{other.first}}正在处理，不管结果如何，{{due | weekday}}前给您回话。
    - en:
        subject: A visitor on {{due | weekday}}
        ask: Someone senior is being shown round on {{due | day}} and will pass the {{place}}. Nobody needs to act natural. If you are asked about the {{project}}, what will you say?
        answer: That it is moving, that the {{doc}} is the next step, and that another pair of hands would help. I can leave out the last part if you prefer. I will see that the {{place}} is presentable.
      zh:
        subject: "{{due | weekday}}有人来参观"
        ask: "{{due | day}}有上级来看，会经过{{place}}。不用特意准备，不过要是问到{{project}}，你打算怎么说？"
        answer: 就说在按计划推进，下一步是{{doc}}，人手有点紧。最后一句您觉得不合适我就不提。{{place}}我提前收拾一下。
