# Meetings and documents. A row uses the parameters of the routine that draws it.
# One point of an agenda, as it is talked through and then minuted.
words:
  agenda-point:
    - en:
        topic: Finding things
        raise: I spent forty minutes looking for the latest {{doc}}, and found it in somebody's mail. We have a shared folder, but it has three places where anything could reasonably go.
        reply: I would not rearrange it. We did that before and ended up with a fourth place. Just put a short list at the top, saying where the ten things that we really use are kept.
        settle: Ten things, one list, by {{due | weekday}}. And send links from now on, not copies.
        minute: A list of where the main files live is due on {{due | day}}. Links are to be sent in place of copies.
      zh:
        topic: 文件不好找
        raise: 我找最新的{{doc}}找了四十分钟，最后是在别人邮箱里找到的。共享盘是有，可同一个东西放三个地方都说得通。
        reply: 别重新分类了，上次整理完变成了四个地方。在最外层放个索引，写清常用的十样东西在哪就行。
        settle: 十样，一张表，{{due | weekday}}前。以后发链接，别发附件。
        minute: "{{due | day}}前建立常用文件索引，今后以链接代替附件。"
    - en:
        topic: Requests from the side
        raise: People from {{client.company}} have started going straight to whichever of us they met last. We all say yes, and nobody sees the total. I found out about two jobs by overhearing them.
        reply: I do not want to tell them to stop, since it means that they like us. But we could each write down what we agree to, in one place, the same day.
        settle: Do that from {{due | weekday}}. And anything over half a day comes to me before you say yes.
        minute: From {{due | day}}, requests from {{client.company}} go on one list. Those over half a day need approval.
      zh:
        topic: 私下接的活
        raise: "{{client.company}}的人现在认识谁就直接找谁，大家都答应，总量没人清楚。有两件事我还是无意中听到的。"
        reply: 不好让人家别找，说明信任我们。但各自答应了什么，当天记到同一张表上。
        settle: "{{due | weekday}}起就这么办。超过半天的活，先问我再答应。"
        minute: 自{{due | day}}起{{client.company}}的需求统一登记，超过半天的须先报批。
    - en:
        topic: First days for new people
        raise: The last person to join spent two days without a login, reading the {{doc}} in the {{place}}. They were very nice about it. I was embarrassed.
        reply: Everything that they needed was known a month ahead. It wants a list with dates counted back from the first day, and one of us named as the person for silly questions.
        settle: Write it while it still stings, by {{due | weekday}}. Ask them what else was missing.
        minute: A checklist for new starters is to be drafted by {{due | day}}.
      zh:
        topic: 新人入职安排
        raise: 上一位新同事头两天连账号都没有，就坐在{{place}}看{{doc}}。人家没说什么，我都不好意思。
        reply: 这些事提前一个月就知道。该列个清单，按入职日倒排，再指定一个人专门答疑。
        settle: 趁还记得，{{due | weekday}}前写出来。也问问本人还缺过什么。
        minute: "{{due | day}}前拟出新人入职清单。"
    - en:
        topic: Answering times
        raise: I went through a week of mail from outside. Most got an answer the same day, but a few waited four or five, and those were all the awkward ones.
        reply: That is me as much as anyone. I wait until I have the whole answer. It would be better to say at once that I have seen it, and when they will hear.
        settle: So a holding reply within a day, always with a date in it. We will count again on {{due | weekday}}.
        minute: Outside mail gets a reply within a day, if only with a date. To be counted again on {{due | day}}.
      zh:
        topic: 对外回复时效
        raise: 我翻了一周的外部邮件，大部分当天就回了，有几封拖了四五天，全是不好回的。
        reply: 我也有这毛病，总想等有了结果再说。其实该先回一句收到，告诉人家什么时候答复。
        settle: 那就一天内必须有回音，而且要带日期。{{due | weekday}}再统计一次。
        minute: 外部邮件一日内须回复并告知时限，{{due | day}}复查。
    - en:
        topic: Dates for the {{doc}}
        raise: I want to be honest about the {{doc}}. We said that it would be ready by now, and it is about two thirds there. The rest depends on an answer from {{client.company}}, and I have asked twice.
        reply: Could we send what we have and mark the gap? They may answer faster once they can see a hole with their name on it.
        settle: Yes, do that. Send it by {{due | weekday}} with the gap marked, and if there is still nothing I will call {{client.first}} myself.
        minute: The {{doc}} goes to {{client.company}} by {{due | day}}, with the missing part marked.
      zh:
        topic: "{{doc}}的时间"
        raise: "{{doc}}我说实话，原定这会儿该完成了，现在大概做了三分之二。剩下的要等{{client.company}}回复，我已经催了两次。"
        reply: 要不先把现有的发过去，缺的地方标出来？他们看到就差自己那块，可能回得快点。
        settle: 可以，{{due | weekday}}前先发，缺的标清楚。再没动静我直接给{{client.name}}打电话。
        minute: "{{due | day}}前将{{doc}}发{{client.company}}，缺项单独标注。"
    - en:
        topic: A recurring fault
        raise: This is the third time that {{problem}}. Each time somebody patches it and we move on, and I think that it has now cost us more than fixing it properly would.
        reply: I agree, but nobody knows the cause. I would like whoever sees it next to stop and write down exactly what they were doing, before they touch anything.
        settle: All right. One list, in the shared folder, starting now. We look at it on {{due | weekday}} and decide whether to bring someone in.
        minute: Each time that {{problem}}, it is to be written down before it is fixed. Review on {{due | day}}.
      zh:
        topic: 反复出现的问题
        raise: "{{problem}}，这已经是第三次了。每次都是临时处理一下就过去，加起来花的时间比彻底解决还多。"
        reply: 同意，可现在谁也说不清原因。我建议下次谁碰上，先别动，把当时在做什么记下来。
        settle: 行，共享盘建一张表，从现在开始记。{{due | weekday}}看一次，再定要不要请人来查。
        minute: 再遇到{{problem}}，先记录后处理，{{due | day}}复盘。
    - en:
        topic: Who does what
        raise: At the moment only one of us knows how to {{chore}}. That is fine until that person has a cold, and then everything behind it waits.
        reply: I would be glad to learn, but not by reading about it. Let me do the next one with someone beside me who promises not to take over.
        settle: Good. Pair up for the next one, before {{due | weekday}} if you can, and write the steps down as you go.
        minute: A second person will learn to {{chore}}, by {{due | day}} if possible.
      zh:
        topic: 分工备份
        raise: 现在会{{chore}}的只有一个人，平时没事，一请假后面全得等着。
        reply: 我愿意学，但光看文档学不会。下次让我上手，旁边有人看着，别替我做就行。
        settle: 好，下次两个人一起，尽量在{{due | weekday}}前，边做边把步骤记下来。
        minute: 安排第二人学习{{chore}}，争取{{due | day}}前完成。
    - en:
        topic: Stock of {{supply}}
        raise: We ran short of the {{supply}} again. The order was placed, but only after the last one had gone, and then we paid extra to have it rushed.
        reply: What about a card near the bottom of the pile? Whoever reaches the card hands it in, and that sets off the order. It is not clever, but it needs no login.
        settle: I like anything that needs no login. Put the card in by {{due | weekday}}, and ask {{vendor.company}} how long they really take.
        minute: A reorder card goes in with the {{supply}} by {{due | day}}. {{vendor.company}} to be asked for true delivery times.
      zh:
        topic: "{{supply}}库存"
        raise: "{{supply}}又断了一次。单是下了，可那是用完以后才下的，还多付了加急费。"
        reply: 可以在快见底的位置夹张卡片，谁拿到卡片谁报一声。办法土，但不用登系统。
        settle: 不用登系统的办法都是好办法。{{due | weekday}}前放好，再问问{{vendor.company}}实际几天能到。
        minute: "{{due | day}}前为{{supply}}设置补货提示卡，并向{{vendor.company}}确认到货周期。"
    - en:
        topic: Use of the {{place}}
        raise: The {{place}} has become where things go when nobody wants to decide about them. I had to move four boxes to get at the {{supply}}, and a visitor was watching.
        reply: Half of it belongs to people who have left. If we put a date on everything, and say that what is unclaimed goes, I think that very little will be claimed.
        settle: Then let us say {{due | weekday}}. Tell everyone once, clearly, and keep anything that looks like a record.
        minute: Unclaimed things in the {{place}} go after {{due | day}}. Records are kept.
      zh:
        topic: "{{place}}的使用"
        raise: "{{place}}现在成了杂物间，没人想处理的东西都往那儿放。我拿个{{supply}}得搬四个箱子，还让访客看见了。"
        reply: 有一半是离职的人留下的。定个期限，没人认领就清掉，我估计没几个人会来认。
        settle: 那就定{{due | weekday}}。通知发清楚，像档案的东西先别扔。
        minute: "{{place}}无人认领的物品{{due | day}}后清理，档案类保留。"
    - en:
        topic: Feedback from {{client.company}}
        raise: I had a long talk with {{client.first}}. They are happy with the work, but they say that they never know what stage it is at, and they feel awkward asking.
        reply: We could send two lines every week, even when nothing has happened. Especially then, in fact. It would take less time than the calls that we get now.
        settle: Try it with them for a month, starting {{due | weekday}}. If they like it we will do it for everyone.
        minute: "{{client.company}} will get a short weekly update from {{due | day}}, as a trial."
      zh:
        topic: "{{client.company}}的反馈"
        raise: 我跟{{client.name}}聊了挺久。活儿他们是满意的，就是总不知道进行到哪一步了，又不好意思老问。
        reply: 可以每周主动发两句，没进展也发，越没进展越要发。比现在接电话解释省时间。
        settle: 先对他们试一个月，{{due | weekday}}开始。效果好再推广。
        minute: 自{{due | day}}起每周向{{client.company}}简报进度，试行一个月。
    - en:
        topic: Scope of the {{project}}
        raise: The {{project}} has grown. Every addition was sensible by itself, but I listed them last night and there are nine, and the date has not moved at all.
        reply: Three of those are really the same wish, and two came from someone thinking aloud. I can sort them into must, should and one day, if nobody minds being in the third group.
        settle: People will mind, and they can come to me. Put the sorted list in the {{doc}} by {{due | weekday}}.
        minute: Additions to the {{project}} are to be ranked in the {{doc}} by {{due | day}}.
      zh:
        topic: "{{project}}的范围"
        raise: "{{project}}越做越大了。每一项单看都有道理，我昨晚列了一下，加了九项，时间一天没多给。"
        reply: 其中三项其实是一回事，还有两项是会上随口说的。我可以分成必须做、应该做、以后再说三档，就怕有人有意见。
        settle: 有意见让他们找我。{{due | weekday}}前把分档结果写进{{doc}}。
        minute: "{{project}}新增事项分级，{{due | day}}前写入{{doc}}。"
    - en:
        topic: Checking before sending
        raise: The last {{doc}} went out with a mistake in it that any of us would have seen. It was nobody's fault in particular, which is what bothers me.
        reply: We all thought that someone else had read it. I would have one named reader each time, and put their initials at the bottom. People read differently when their initials are on it.
        settle: Agreed, from {{due | weekday}}. And the reader gets a day, not the ten minutes before it goes.
        minute: From {{due | day}} each {{doc}} has one named reader, who gets a day.
      zh:
        topic: 对外材料复核
        raise: 上一份{{doc}}带着一个很明显的错就发出去了。要说是谁的责任又说不上，这才是问题。
        reply: 都以为别人看过了。我建议每次指定一个复核人，末尾署名。要署名，看得就不一样了。
        settle: 同意，{{due | weekday}}起执行。给复核人留一天，别临发前十分钟才给。
        minute: 自{{due | day}}起，{{doc}}须指定复核人并预留一天。
    - en:
        topic: Interruptions
        raise: I tried to {{chore}} the other day and counted eleven interruptions. Every one was a fair question. It still took all day to do two hours of work.
        reply: We could take turns at being the person who may be interrupted. One of us fields everything for half a day, and the others get their heads down in the {{place}}.
        settle: Worth a try. Draw up the turns by {{due | weekday}}, and put me on the list as well.
        minute: The team will take turns at fielding questions. The list is due on {{due | day}}.
      zh:
        topic: 总被打断的问题
        raise: 前两天我{{chore}}，数了一下被打断十一次。每次都是正事，可两小时的活干了一整天。
        reply: 可以轮流值班，半天一换，有事都找值班的，其他人去{{place}}专心干活。
        settle: 可以试试。{{due | weekday}}前把值班表排出来，把我也排进去。
        minute: 试行轮流值班答疑，{{due | day}}前排出值班表。
    - en:
        topic: Prices from {{vendor.company}}
        raise: I compared what we pay {{vendor.company}} for the {{supply}} with two other lists. We are a little over the odds, though not by as much as I expected.
        reply: They did get us out of trouble twice, at no notice. I would show them the other prices and ask, before we think about moving.
        settle: Ask nicely, by {{due | weekday}}. I will pay a little for someone who answers the phone, but I want to know how much.
        minute: "{{vendor.company}} will be asked by {{due | day}} to review the price of the {{supply}}."
      zh:
        topic: "{{vendor.company}}的价格"
        raise: 我把{{vendor.company}}的{{supply}}跟另外两家比了比，是贵一点，但没我想的那么多。
        reply: 人家两次临时救过急。我觉得先把别家的价给他们看看，谈一谈，不急着换。
        settle: "{{due | weekday}}前去谈，客气点。服务好可以贵一点，但贵多少得心里有数。"
        minute: "{{due | day}}前与{{vendor.company}}商谈{{supply}}价格。"
    - en:
        topic: Cover for time off
        raise: I have looked at who is away when, and there is a stretch where nobody who knows the {{doc}} is here. It is no one's fault. They all asked separately.
        reply: I can move mine by a couple of days if I know soon. But I would like a proper handover this time, and more than a note that says "all fine".
        settle: Thank you. Handover notes by {{due | weekday}}, and from now on look at the shared calendar before you ask me.
        minute: Handover notes for the {{doc}} are due on {{due | day}}. Check the calendar before asking for time off.
      zh:
        topic: 休假期间的安排
        raise: 我看了下大家的休假计划，有几天熟悉{{doc}}的人都不在。也不怪谁，都是各请各的。
        reply: 早点定的话我可以错开两天。不过这次交接得写清楚，别又只留一句“一切正常”。
        settle: 谢谢。交接单{{due | weekday}}前交，以后请假前先看一眼共享日历。
        minute: "{{doc}}交接单{{due | day}}前提交，请假前先查看共享日历。"
    - en:
        topic: What went well
        raise: Can I raise something that went right? We had to {{chore}} at short notice, and it was done in half the usual time with no mistakes. I would like to know why.
        reply: Because everything was in one place for once, and we were left alone. I had put it all in the {{place}} the day before, more or less by accident.
        settle: Then let us have that accident every time. Add it to the {{doc}} by {{due | weekday}}.
        minute: Gathering everything a day ahead becomes the usual way to {{chore}}.
      zh:
        topic: 好的做法
        raise: 我说件做得好的事。上次临时要{{chore}}，时间只用了平时一半，还没出错，我想知道是为什么。
        reply: 因为材料难得都在一处，也没人打扰。我前一天碰巧全搬到{{place}}了。
        settle: 那以后每次都这么“碰巧”。{{due | weekday}}前写进{{doc}}。
        minute: 今后{{chore}}，提前一天备齐材料。
  # A paragraph of a working document, a remark on it, and the author's reply.
  passage:
    - en:
        heading: Background
        text: The present way of working was set up when there were fewer of us and everyone sat near the {{place}}. It has been patched about {{count}} times since. No single patch was wrong, but a newcomer now needs a guide to {{chore}}, and the guide needs a guide.
        remark: True, but whoever set it up may read this. Soften it?
        reply: I will add that it served well for years, which it did.
      zh:
        heading: 背景
        text: 现行做法形成于人员较少、集中在{{place}}附近办公的时期，此后陆续修补约{{count}}次。每次修补都有道理，但累积下来，新人连{{chore}}都需要专人带。
        remark: 是实情，不过当初定规矩的人可能会看到，委婉点？
        reply: 我加一句“曾发挥重要作用”，也确实如此。
    - en:
        heading: What is left out
        text: This does not cover the {{place}}, our terms with {{vendor.company}}, or anything that needs new software. Those are real questions, and each would double the work. They are named here so that nobody thinks that they were forgotten, and can be raised again after {{later | day}}.
        remark: Someone will ask about the {{place}} anyway.
        reply: They will, and I can point at this paragraph.
      zh:
        heading: 不在本次范围内的事项
        text: 本次不涉及{{place}}的调整、与{{vendor.company}}的合作条款，以及任何需新购软件的事项。上述问题确实存在，但每项都会使工作量翻倍，在此列明，{{later | day}}之后另行研究。
        remark: "{{place}}的事肯定还是有人问。"
        reply: 问就请他看这一段。
    - en:
        heading: The trial
        text: For {{count}} days, half the team did it the new way and half carried on as before. The new way was slower for the first two days and quicker after that. Nobody who tried it wants to go back, though {{other.first}} points out that they were all volunteers.
        remark: Is that long enough to tell? It sounds like a quiet stretch.
        reply: It was. I will call it encouraging and not proven.
      zh:
        heading: 试点情况
        text: 试点为期{{count}}天，一半人用新办法，一半照旧。新办法头两天较慢，之后明显加快。参与者均不愿改回，但{{other.first}}提醒，他们本来就是自愿报名的。
        remark: 时间够吗？那阵子好像不太忙。
        reply: 是不忙，我改成“初见成效”，不下结论。
    - en:
        heading: Open questions
        text: We do not yet know who will {{chore}} once the {{project}} is over, or whether {{client.company}} will accept the change without a new agreement. Neither stops us starting. Both need an answer before {{later | day}}, when going back becomes expensive.
        remark: Each of these needs a name next to it.
        reply: I will take the first, and ask {{other.first}} about the second.
      zh:
        heading: 待定事项
        text: "{{project}}结束后由谁{{chore}}，以及{{client.company}}是否要求重签协议，目前尚不明确。两项均不影响启动，但须在{{later | day}}前确定，否则回退成本较高。"
        remark: 每条后面得写上责任人。
        reply: 第一条我来，第二条我找{{other.first}}。
    - en:
        heading: If it goes wrong
        text: We keep the old arrangement alive for {{count}} weeks, and enough {{supply}} in the {{place}} to run it. Anyone may call a halt, without asking first, if work for {{client.company}} is at risk. Going back takes about half a day and costs only pride.
        remark: Anyone? I like it, but check that it is allowed.
        reply: I will raise it at the {{meeting}} before we promise it.
      zh:
        heading: 应急预案
        text: 原有做法并行保留{{count}}周，{{place}}备足所需{{supply}}。一旦可能影响{{client.company}}的事项，任何人均可先叫停、后汇报。回退约需半天，无其他损失。
        remark: 任何人都能叫停？我赞成，但得领导点头。
        reply: 我先在{{meeting}}上请示。
    - en:
        heading: Where things stand
        text: About {{percent}}% of the work on the {{project}} is done. What is left is small but fiddly, and most of it waits on other people. We have had one surprise, which is that {{problem}}. It has cost about {{count}} working days, and we do not expect to win them back.
        remark: Is {{percent}}% by effort or by number of items? They give very different pictures.
        reply: By items. By effort it is less, and I have now said so.
      zh:
        heading: 当前进展
        text: "{{project}}已完成约{{percent}}%。剩余事项不多但较琐碎，且多数需要外部配合。其间出现一个计划外情况，即{{problem}}，影响约{{count}}个工作日，预计难以追回。"
        remark: "{{percent}}%是按工作量还是按事项数算的？差别挺大。"
        reply: 按事项数，按工作量要低一些，已补充说明。
    - en:
        heading: Options
        text: We can carry on as we are, which costs nothing now and more later. We can stop for {{count}} days and put things right. Or we can pay {{vendor.company}} to take on part of it. I recommend the second, since it is the only one that leaves us knowing how our own work is done.
        remark: Has anyone asked {{vendor.company}} for a price, or are we assuming?
        reply: Assuming. I will ask, so that we can turn it down properly.
      zh:
        heading: 可选方案
        text: 一是维持现状，眼下没有成本，后期代价较大；二是暂停{{count}}天集中整改；三是部分委托{{vendor.company}}。建议采用方案二，只有这样，经验才能留在自己手里。
        remark: "{{vendor.company}}那边询过价吗，还是估的？"
        reply: 估的，我去问一下，否也否得有依据。
    - en:
        heading: Risks
        text: The main risk is that too much rests on {{other.first}}, who is also expected to {{chore}}. The second is late word from {{client.company}}. Neither is likely to stop us, but together they could move the end by {{count}} weeks. We will know more by {{later | day}}.
        remark: Could we say what we would do about these, as well as that they exist?
        reply: Fair. I will add a line of action under each.
      zh:
        heading: 主要风险
        text: 一是工作过于集中在{{other.first}}身上，其同时还要{{chore}}；二是{{client.company}}反馈可能滞后。单独看均不致停工，叠加则可能延期{{count}}周。{{later | day}}前后情况会更明朗。
        remark: 光列风险不够，应对措施也写一下吧。
        reply: 有道理，每条后面我补上。
    - en:
        heading: What we need
        text: We need the {{place}} for {{count}} half days, a steady supply of {{supply}}, and one person who can say yes without asking someone else. None of this is new money. If we have to choose, the last matters most.
        remark: Half days in the {{place}} will be unpopular. Which ones?
        reply: Whichever are quietest. I will ask around before I fix them.
      zh:
        heading: 所需支持
        text: 需使用{{place}}{{count}}个半天，保证{{supply}}供应，并明确一名可以直接拍板的负责人。以上均不涉及新增预算，其中最后一项最为关键。
        remark: 占用{{place}}怕是有人有意见，具体哪几天？
        reply: 挑人少的时候，定之前我先问一圈。
    - en:
        heading: What we heard
        text: We spoke to {{count}} people who deal with this every day. Nobody asked for anything new. They want the present arrangements to work, to be told when something changes, and to stop writing the same thing down twice. Several mentioned, unprompted, that {{problem}}.
        remark: This is the best part. Can it go nearer the top?
        reply: Yes, it will open the next version.
      zh:
        heading: 一线反馈
        text: 我们访谈了{{count}}位一线同事。没有人要求增加新东西，大家希望现有流程能顺畅运转、有变动及时通知、同样的内容不要重复填写。多人主动提到{{problem}}。
        remark: 这段最有价值，能往前放吗？
        reply: 好，下一版放到开头。
    - en:
        heading: Cost
        text: "The direct cost is about {{price | money}}, most of it for the {{supply}}. That leaves out our own time, which is the larger part and which nobody has counted. Doing nothing is not free either: we already lose some {{count}} hours a month to working around the problem."
        remark: Does the {{price | money}} include tax and delivery?
        reply: Tax yes, delivery no. I will make that plain.
      zh:
        heading: 费用测算
        text: 直接费用约{{price | money}}，主要用于{{supply}}。未计入内部人工，而这部分实际更大。不做同样有成本，目前每月约有{{count}}小时耗在临时应付上。
        remark: "{{price | money}}含税含运费吗？"
        reply: 含税，不含运费，我注明一下。
    - en:
        heading: Next steps
        text: First we {{chore}}, since everything else depends on it. Then {{other.first}} takes the result to {{client.company}} and brings back their comments. We decide at the first {{meeting}} after {{later | day}}. If there is no decision then, we go on as we are and stop discussing it.
        remark: Does {{other.first}} know about this yet?
        reply: In outline. I will make sure of it before this goes out.
      zh:
        heading: 下一步安排
        text: 先{{chore}}，这是后续工作的前提；再由{{other.first}}与{{client.company}}沟通并收集意见；{{later | day}}之后的第一次{{meeting}}上作出决定。届时仍无结论的，维持现状，不再讨论。
        remark: "{{other.first}}本人知道了吗？"
        reply: 大致说过，发出去之前我再确认一下。
    - en:
        heading: What we would do differently
        text: We started before we had agreed what finished would look like, and paid for it twice. We also kept bad news for the {{meeting}} when it could have been passed on the same day. On the other side, checking each other's work caught {{count}} mistakes before anyone outside saw them.
        remark: "\"Paid for it twice\" will raise eyebrows. Do you mean money?"
        reply: Time. I will find a less alarming way to put it.
      zh:
        heading: 经验教训
        text: 一是启动前未明确验收标准，造成两次返工；二是问题习惯攒到{{meeting}}上才说，未能当天通报。做得好的是交叉复核，在对外之前拦下了{{count}}处差错。
        remark: “两次返工”领导看了会追问，要不要写原因？
        reply: 要，我补两句。
    - en:
        heading: Who needs to know
        text: The change touches everyone who uses the {{place}}, and {{client.company}} will notice it too. People should hear it from a person before they read it in a mail. {{other.first}} will talk to the team, and I will make the calls outside, all before {{later | day}}.
        remark: Do not forget the people who work part time. They always hear last.
        reply: Good catch. I will list them by name.
      zh:
        heading: 沟通安排
        text: 本次调整涉及所有使用{{place}}的同事，对{{client.company}}也有影响。应先当面沟通，再发书面通知。内部由{{other.first}}负责，外部由我联系，{{later | day}}前完成。
        remark: 别漏了轮休的同事，每次都是他们最后知道。
        reply: 提醒得对，我列个名单。
    - en:
        heading: How we will know
        text: "We will count one thing: how often a job has to be done again. At present that is about {{count}} times a month. If it has not halved by {{later | day}}, the change has not worked, and we should say so and go back."
        remark: Who does the counting? It will not happen by itself.
        reply: I will, and I will bring it to each {{meeting}}.
      zh:
        heading: 效果评估
        text: 只看一个指标，即返工次数，目前约为每月{{count}}次。若到{{later | day}}仍未减半，说明调整无效，应如实说明并恢复原做法。
        remark: 谁来统计？没人盯就黄了。
        reply: 我来，每次{{meeting}}上报一下。
