# Mail within the team. A row uses the parameters of its routine in routines/work-mail.yaml.
words:
  colleague-mail:
    - en:
        subject: A printout from the past
        ask: While clearing the {{place}} I found an old {{doc}} from before either of us worked here. It lists the same three problems that we have now, in nicer handwriting. I cannot decide whether that is depressing or a comfort.
        answer: A comfort, I think. Scan it before someone tidies it away, and bring it to the {{meeting}}. If it says what they tried, it may save us from trying it again.
      zh:
        subject: 翻出一份老材料
        ask: 收拾{{place}}时翻出一份咱俩来之前的{{doc}}，上面列的三个问题跟现在一模一样，就是字比咱们写得好。不知道该难过还是该欣慰。
        answer: 欣慰吧。先扫描一份，别又让人收没了，{{meeting}}时带上。要是写了当年试过什么办法，咱们就不用再试一遍。
    - en:
        subject: May I sit in?
        ask: I have never been to the {{meeting}}, and keep getting jobs that come out of it with no idea why. Would it be odd if I came to the next one and just listened? I would sit at the back and not say a word.
        answer: Not odd at all, and I should have thought of it. I will tell {{boss.first}}. Skim the {{doc}} first, or the first ten minutes will be all initials.
      zh:
        subject: 能旁听一下吗
        ask: 我从没参加过{{meeting}}，可总接到会上派下来的活，不知道前因后果。下次我去旁听合适吗？就坐后排，不说话。
        answer: 很合适，早该叫你。我跟{{boss.first}}说一声。去之前翻翻{{doc}}，不然前十分钟全是简称，听不懂。
    - en:
        subject: I think we have both done it
        ask: I have just spent the morning on the {{doc}}, gone to save it, and found yours in the folder, dated yesterday. Please tell me that they are for different things.
        answer: They are not. I am sorry, I should have said that I had started. Let us keep your opening and my figures, and from now on put a name against each job at the {{meeting}}.
      zh:
        subject: 咱俩好像做重了
        ask: 我弄了半天{{doc}}，保存的时候发现文件夹里已经有你的一份了。请告诉我这是两件事。
        answer: 是一件事。怪我，动手前没说一声。用你的开头、我的数据合成一份吧。以后{{meeting}}上每件事都落到人。
    - en:
        subject: Saying no to {{client.company}}
        ask: "{{client.company}} have asked us to {{chore}} as an extra, on top of what we agreed. It is the third extra this year. I would like to say no, or at least not free, without souring things. How would you put it?"
        answer: Say that you would be glad to, and what it would cost or what it would push back. Then let them choose. Tell {{boss.first}} first, since {{client.first}} will be on the phone within the hour.
      zh:
        subject: "{{client.company}}又加活了"
        ask: "{{client.company}}想让我们顺便{{chore}}，不在约定范围里，这已经是第三回“顺便”了。我想回绝，至少不能白做，又怕伤和气。你会怎么说？"
        answer: 就说很乐意，然后告诉他们要加多少钱，或者哪件事得往后推，让他们选。先跟{{boss.first}}通个气，{{client.name}}肯定会打电话过去。
    - en:
        subject: Trying something for a week
        ask: I have started to {{chore}} first thing, before opening any mail, and it takes half the time. The catch is that I am slower to answer early on. Has that been a nuisance to you? Be honest.
        answer: I had not noticed, which is your answer. I may copy you. If something really cannot wait, I will come and stand meaningfully near the {{place}}.
      zh:
        subject: 我在试一个新办法
        ask: 最近我一上班先{{chore}}，不开邮箱，结果时间省了一半。缺点是早上回消息慢。有没有耽误你的事？实话实说。
        answer: 我都没发现，说明不耽误。我也打算学学。真有急事，我就去{{place}}那边晃悠给你看。
    - en:
        subject: Reference for a course
        ask: I am applying for an evening course, and they want a few lines from someone who has seen me work. I would rather ask you than {{boss.first}}, since you actually have. It is wanted by {{due | day}}. Feel free to say no.
        answer: I would be glad to. I will say how you handled the {{doc}} when everything was going wrong, which is more use than adjectives. Send me the form and the course's proper name.
      zh:
        subject: 想请你写个推荐
        ask: 我报了个在职进修班，要一份同事的推荐意见。比起{{boss.first}}，你更了解我平时怎么干活，所以想请你写。{{due | day}}前要，不方便也没关系。
        answer: 没问题。我就写那次一团乱的时候你怎么把{{doc}}救回来的，比堆形容词管用。表格和课程全称发我。
    - en:
        subject: The bill from {{vendor.company}}
        ask: There is a line on the latest bill from {{vendor.company}} for {{supply}} that nobody remembers ordering. It is not large. I would just like to know that it exists before I pass it for payment. Was it you?
        answer: It was, by phone, in a hurry, and I never wrote it down. It came, and it is in the {{place}}. I will send you a note for the file and consider myself told off.
      zh:
        subject: "{{vendor.company}}的账单"
        ask: "{{vendor.company}}最新的账单里有一笔{{supply}}，问了一圈没人记得订过。金额不大，但付款前我得确认确有其事。是你订的吗？"
        answer: 是我，当时着急，打电话订的，忘了登记。货到了，在{{place}}。我补个说明给你，下不为例。
    - en:
        subject: Back, and lost
        ask: "I have been off for a few days and have two hundred unread mails, many of them called \"Re: Re: {{doc}}\". Could you tell me the ending, so that I need not read the book?"
        answer: Nothing changed, at great length. The only thing that you need is that {{problem}}, and {{other.first}} is dealing with it. Archive the lot and go and get a coffee.
      zh:
        subject: 休假回来，求个摘要
        ask: 歇了几天，回来两百封未读，一半都是“回复：回复：{{doc}}”。能直接告诉我结局吗？
        answer: 结局是讨论了很久，维持原样。你只需要知道{{problem}}，{{other.first}}在处理。其余全部归档，去泡杯茶吧。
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
        ask: "{{other.first}} has asked me how to {{chore}}, and I noticed that I do it by habit and cannot explain it. You taught me. Did you ever write it down, or is it still passed on by word of mouth?"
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
        answer: Got it, and thank you for the honest highlighting. I will start on the yellow and write to {{client.name}} myself. Expect one round of stupid questions by {{due | weekday}}, and then I will leave you in peace.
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
        subject: Before I ask {{boss.first}}
        ask: I am thinking of proposing that we hold the {{meeting}} half as often and write things down in between. You have been here longer. Has it been tried, and did anyone survive?
        answer: It was tried once. People stopped writing things down by the third week. It might work if one person chases, so be ready to be told that the person is you.
      zh:
        subject: 先听听你的意见
        ask: 我想跟{{boss.first}}提，把{{meeting}}的次数减半，中间改成书面同步。你资历深，以前试过吗？结果怎么样？
        answer: 试过一回，第三周就没人写了。得有个人盯着才行，你提的话，这个人多半就是你。
    - en:
        subject: I have broken something
        ask: I was tidying the {{doc}} and have removed a part that I now suspect was yours and mattered. It looked like a leftover. I have stopped touching things. Do you have a copy?
        answer: I do, because I trust no one. It is the bit that {{client.company}} always ask about. I will put it back by {{due | weekday}}, with a heading that says DO NOT TIDY.
      zh:
        subject: 我好像闯祸了
        ask: 整理{{doc}}时删了一段，当时以为是没用的，现在越想越觉得是你写的，而且有用。我没敢再动，你有备份吗？
        answer: 有，我什么都留底。那段{{client.company}}每次都要问。我{{due | weekday}}前补回去，标题就写“请勿整理”。
    - en:
        subject: Practice audience
        ask: I have to explain the {{project}} to people who know nothing about it, in five minutes. Could I try it on you on {{due | weekday}}? Your job would be to look blank whenever I deserve it.
        answer: I can look blank at a professional level. Find me in the {{place}}. Start with why they should care, and leave the {{doc}} in your bag.
      zh:
        subject: 帮我听一遍
        ask: 我得用五分钟给完全不了解的人讲清楚{{project}}。{{due | weekday}}能先讲给你听吗？哪里听不懂你就皱眉。
        answer: 皱眉我很专业，到{{place}}找我。先讲跟他们有什么关系，{{doc}}就别拿出来了。
    - en:
        subject: Who promised this?
        ask: "{{client.name}} is sure that somebody here agreed to {{chore}} for them by {{due | day}}. It is not in my notes or in the {{doc}}. I am not looking for a culprit, only for what was actually said."
        answer: I said that we would look into it, which seems to have grown on the way home. I will call {{client.first}} and sort it out, since it was my mouth.
      zh:
        subject: 这是谁答应的
        ask: "{{client.name}}说我们有人答应了{{due | day}}前帮他们{{chore}}。我的记录和{{doc}}里都没有。不是追责，就想知道当时原话是什么。"
        answer: 我说的是“回去研究一下”，看来对方理解成答应了。话是我说的，我来给{{client.name}}打电话。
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
