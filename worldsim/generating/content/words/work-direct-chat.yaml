# Direct messages. A row uses the parameters of its routine in routines/work-chat.yaml.
# Either side may open these. `who` is the colleague.
words:
  direct-chat:
    - en:
        open: Do you ever finish a day and wonder what you did? I meant to {{chore}} and ((have not touched it|got as far as the folder)).
        answer: ((Most days.|Constantly.)) You did rescue the {{doc}} and calm {{client.company}} down. That counts.
        close: ((I suppose so.|True.)) I will add the {{doc}} to my list so that I can cross it off.
      zh:
        open: 你有没有忙了一天不知道忙了啥的时候？我本来要{{chore}}，((到现在还没碰|就打开了个文件夹))。
        answer: ((天天如此。|常态。))你救了{{doc}}，还稳住了{{client.company}}，这都算。
        close: ((也是。|有道理。))我把{{doc}}补进待办，再划掉。
    - en:
        open: I have been asked to lead the next {{meeting}}. ((Any tips?|Help.))
        answer: ((Start on time|Say at the start what has to be decided)), and do not let {{other.first}} begin on the {{doc}}.
        close: ((Writing that on my hand.|Got it.)) If the {{meeting}} goes quiet, please ask something.
      zh:
        open: 下次{{meeting}}让我主持，((有什么经验吗|救命))。
        answer: ((准点开始|一上来先说要定什么事))，别让{{other.first}}展开讲{{doc}}。
        close: ((记手心里了。|好。)){{meeting}}要是冷场，你记得提个问题。
    - en:
        open: Did you move my copy of the {{doc}}? It was ((on the chair|right there)) in the {{place}}.
        answer: ((Not me.|Not guilty.)) {{other.first}} went past with an armful of {{supply}}, so try under that.
        close: ((Found it.|There it is.)) The {{doc}} was in my other hand. ((Say nothing.|We will not speak of this.))
      zh:
        open: 你动我那份{{doc}}了吗？刚才还在{{place}}((椅子上|放着))。
        answer: ((没有。|不是我。)){{other.first}}刚抱着一堆{{supply}}过去，看看压没压在下面。
        close: ((找到了。|有了。)){{doc}}在我另一只手上，((别说出去|当我没问))。
    - en:
        open: "{{client.first}} has replied to my whole {{doc}} with ((\"ok\"|\"noted\"|\"hm\")). Is that good?"
        answer: From {{client.company}} that is ((high praise|practically a hug)). Worry when they call about the {{meeting}}.
        close: ((I will take it.|Good.)) I had started redrafting the {{doc}} in my head.
      zh:
        open: 我发了那么长的{{doc}}，{{client.name}}就回了个((“好”|“阅”|“嗯”))，这是满意还是不满意？
        answer: 在{{client.company}}这算((高度评价|很热情了))。哪天要来参加{{meeting}}你再紧张。
        close: ((那就好。|放心了。))我都开始琢磨重写{{doc}}了。
    - en:
        open: I am going to the ((shop|bakery)) before the {{meeting}}. Want anything?
        answer: ((Anything with sugar.|Something that I can eat quietly.)) I have to {{chore}} and am fading.
        close: ((Understood.|Leave it to me.)) It will be in the {{place}}, hidden behind the {{supply}}.
      zh:
        open: "{{meeting}}前我下楼((去趟便利店|买点吃的))，要带什么吗？"
        answer: ((来点甜的。|带个面包。))还得{{chore}}，快没电了。
        close: ((行。|包我身上。))给你藏{{place}}的{{supply}}后面。
    - en:
        open: Could you check my sums in the {{doc}}? I have done them three times and have ((three answers|two answers and a headache)).
        answer: ((Your second one is right.|The last one is right.)) The line for the {{supply}} is counted twice in the others.
        close: ((Of course it is.|I could have stared all day.)) The {{supply}}, every time.
      zh:
        open: "{{doc}}里的数帮我算一下？我算了三遍，((三个结果|两个结果外加头疼))。"
        answer: ((第二个是对的。|最后那个对。))另外的把{{supply}}那行加了两遍。
        close: ((果然。|我自己看一天也看不出来。))每回都栽在{{supply}}上。
    - en:
        open: How do you get {{other.first}} to answer a message? I have been waiting on the {{doc}} ((for days|since the {{meeting}})).
        answer: ((Ask one thing at a time.|Make it a yes or no.)) Or turn up at the {{place}} in person.
        close: ((Answer in a minute flat.|That worked.)) My last message about the {{doc}} did have six questions in it.
      zh:
        open: 怎么才能让{{other.first}}回消息？{{doc}}的事我((等了好几天了|从{{meeting}}等到现在))。
        answer: ((一次只问一件事。|改成选择题。))要不直接去{{place}}找人。
        close: ((秒回。|真管用。))我上一条问{{doc}}的确实有六个问题。
    - en:
        open: "Honest question: am I slow? It took me ((all morning|most of a day)) to {{chore}}."
        answer: ((No.|Not at all.)) It takes everyone that long, and the rest of us lie about it at the {{meeting}}.
        close: ((That is a relief.|I feel much better.)) Next time I {{chore}}, I will lie too.
      zh:
        open: 问句实话，我是不是太慢了？{{chore}}花了((一上午|大半天))。
        answer: ((不慢。|真不慢。))谁做都得这么久，只是{{meeting}}上没人说实话。
        close: ((那我放心了。|舒服多了。))下回{{chore}}我也少报点。
    - en:
        open: ((Got a minute?|Are you about?)) I want to run the {{doc}} past someone before {{boss.first}} sees it.
        answer: Give me ((ten minutes|a quarter of an hour)), then the {{place}}?
        close: ((Perfect.|See you there.)) Be kind about the {{doc}}, but not too kind.
      zh:
        open: ((在吗？|有空吗？)){{doc}}给{{boss.first}}之前想先找人看看。
        answer: 等我((十分钟|一刻钟))，{{place}}见？
        close: ((好嘞。|行。)){{doc}}有问题直说，不用给我留面子。
    - en:
        open: Was I ((too blunt|out of line)) at the {{meeting}}? {{other.first}} has been very polite to me since.
        answer: ((A little.|Not by much.)) You were right about the {{doc}}, but it was {{other.first}}'s work.
        close: ((Ah.|Oh no.)) I did not know who wrote the {{doc}}. I will go and say something.
      zh:
        open: 我在{{meeting}}上是不是((说重了|太直了))？{{other.first}}后来对我特别客气。
        answer: ((有一点。|还好。)){{doc}}的问题你说得对，不过那是{{other.first}}做的。
        close: ((啊。|完了。))我不知道{{doc}}是谁做的，我去解释一下。
    - en:
        open: ((Lunch|Coffee)) on {{due | weekday}}? I need to talk about something that is not the {{doc}}.
        answer: ((Yes please.|Gladly.)) First to mention the {{project}} or the {{meeting}} pays.
        close: ((You are on.|Agreed.)) Collect me from the {{place}} on {{due | weekday}}.
      zh:
        open: "{{due | weekday}}((一起吃午饭|喝杯咖啡))？想聊点{{doc}}以外的事。"
        answer: ((好啊。|必须的。))谁先提{{project}}或者{{meeting}}谁买单。
        close: ((一言为定|行))，{{due | weekday}}到{{place}}叫我。
    - en:
        open: Do you have a ((good|decent)) old {{doc}} that I could copy the shape of? ((The blank page is winning.|I have typed the title twice.))
        answer: Look at the one we did for {{client.company}}. ((Skip the last part|Ignore the first page)), which came out of a bad {{meeting}}.
        close: ((Just what I needed.|Ideal.)) I will try to remember to change the name on the {{doc}}.
      zh:
        open: 有没有((像样的|现成的)){{doc}}给我参考下？((对着空白页半天了|我光标题就打了两遍))。
        answer: 看给{{client.company}}做的那份，((最后一段别学|第一页跳过))，那是{{meeting}}上硬加的。
        close: ((正合适。|救命了。))我争取记得把{{doc}}里的单位名改掉。
    - en:
        open: ((Between us,|Just between us,)) do you understand what {{boss.first}} wants from the {{doc}}?
        answer: ((I think it is|My guess is)) one page and a number. That was all that got read at the last {{meeting}}.
        close: ((I have nine pages.|I wish I had asked sooner.)) Off to shrink the {{doc}}.
      zh:
        open: ((悄悄问一句|私下问问))，{{boss.first}}到底想要什么样的{{doc}}？
        answer: ((我理解是|估计就是))一页纸加一个数，上次{{meeting}}也只看了这些。
        close: ((我写了九页。|早问你就好了。))我去给{{doc}}瘦身了。
    - en:
        open: I am ((stuck in|trapped in)) the {{place}} with a visitor. If {{client.company}} call, could you say that I will call back?
        answer: ((Sure.|Will do.)) If it is about the {{doc}}, shall I say {{due | weekday}}?
        close: "{{due | weekday}} is ((safe|fine)). Do not let them talk you into anything about the {{supply}} or the {{project}}."
      zh:
        open: 我在{{place}}((陪访客|接待人))走不开，{{client.company}}来电话的话帮我说一声稍后回。
        answer: ((好。|没问题。))要是问{{doc}}，我说{{due | weekday}}行吗？
        close: "{{due | weekday}}((可以|稳的))。{{supply}}和{{project}}的事先别答应。"
    - en:
        open: Did you ever manage to {{chore}}? ((Not chasing.|No pressure.)) Well, slightly.
        answer: ((Halfway.|Nearly.)) I stopped because {{problem}}. By {{due | weekday}}?
        close: "{{due | weekday}} is ((fine|plenty)). I only need it for the {{meeting}}."
      zh:
        open: 上次说要{{chore}}，弄了吗？((不是催啊|不着急))，就是稍微有点急。
        answer: ((一半了|快了))，中间因为{{problem}}停了一下。{{due | weekday}}行吗？
        close: "{{due | weekday}}((可以|来得及))，我{{meeting}}上才用。"
    - en:
        open: I think that I sent {{client.company}} the old {{doc}}. ((How bad is that?|Tell me that it does not matter.))
        answer: ((Not very.|Survivable.)) Send the right {{doc}} now with one line, and no essay.
        close: ((Sent.|Done.)) {{client.first}} had not even opened the first {{doc}}.
      zh:
        open: 我好像把旧版{{doc}}发给{{client.company}}了，((严重吗|怎么办))？
        answer: ((问题不大。|别慌。))马上补发新的{{doc}}，说一句以此为准，别长篇道歉。
        close: ((发了。|补了。)){{client.name}}连前一份{{doc}}都还没打开。
    - en:
        open: Thanks for ((backing me up|speaking up)) at the {{meeting}}. I thought I was on my own.
        answer: ((You were right.|Someone had to.)) We cannot keep redoing the {{doc}} every time {{client.company}} sneezes.
        close: ((I owe you one.|Much appreciated.)) Next time you have to {{chore}}, call me.
      zh:
        open: "{{meeting}}上谢谢你((帮我说话|接了那句))，我还以为没人支持。"
        answer: ((你说得本来就对。|总得有人说。))不能{{client.company}}一句话，{{doc}}就重做一遍。
        close: ((欠你个人情。|记下了。))下回要{{chore}}叫我。
    - en:
        open: Can I ((borrow|steal)) some of your {{supply}}? I will replace ((what I take|everything)) when {{vendor.company}} deliver.
        answer: ((Help yourself.|Go ahead.)) In the {{place}}, under the {{doc}}. Tell no one.
        close: ((Your secret is safe.|I saw nothing.)) That is an impressive reserve of {{supply}}.
      zh:
        open: 你的{{supply}}能((借|匀))我点吗？{{vendor.company}}送来了((就还|加倍还))。
        answer: ((自己拿|拿吧))，在{{place}}，{{doc}}底下压着。别声张。
        close: ((保密。|我什么都没看见。))你这{{supply}}存得够多的。
    - en:
        open: Are you going to the next {{meeting}}? ((I am looking for a reason not to.|I may have to miss it.))
        answer: ((I am.|I have to.)) I can speak for you if it is only about the {{doc}}.
        close: ((Thank you.|You are a friend.)) Say that the {{doc}} is on track, and look confident.
      zh:
        open: 下次{{meeting}}你去吗？((我想请个假|我可能去不了))。
        answer: ((去。|我得去。))要是只说{{doc}}，我替你讲。
        close: ((多谢。|够意思。))就说{{doc}}进展顺利，语气坚定点。
    - en:
        open: "{{other.first}} ((seems|looks)) worn out. Is it the {{doc}}, or something else?"
        answer: ((Partly that,|Both, I think,)) and having to {{chore}} on top. I would not ask in front of people.
        close: ((No, of course.|Understood.)) I will offer to {{chore}} and see what comes out.
      zh:
        open: "{{other.first}}最近((看着好累|状态不太好))，是{{doc}}闹的还是有别的事？"
        answer: ((有这个原因|都有吧))，还得{{chore}}。别当着人问。
        close: ((那肯定。|明白。))我去说帮着{{chore}}，顺便聊聊。
    - en:
        open: What is a polite way to tell {{client.company}} that the {{doc}} is late because of ((them|their own changes))?
        answer: (("Now that we have your changes"|"With your latest comments in hand")), then the new date. It worked for me after the {{meeting}}.
        close: ((Masterly.|Stealing that.)) The {{doc}} is now proudly due on {{due | weekday}}.
      zh:
        open: 怎么委婉地告诉{{client.company}}，{{doc}}晚了是因为((他们自己|他们改来改去))？
        answer: 就写((“根据贵方最新意见”|“为充分落实贵方要求”))，后面跟新日期。上次{{meeting}}后我就这么写的。
        close: ((高。|学到了。)){{doc}}现在理直气壮地改到{{due | weekday}}了。
    - en:
        open: I have been asked to {{chore}} and I ((said yes before thinking|have no idea where to begin)).
        answer: Start from the last {{doc}} and work back. {{other.first}} ((knows the traps|did it last time)).
        close: ((That helps.|Good thought.)) I will corner {{other.first}} in the {{place}}.
      zh:
        open: 让我{{chore}}，我((没过脑子就答应了|完全不知道从哪下手))。
        answer: 从上一份{{doc}}倒着捋，{{other.first}}((知道哪儿有坑|上回做过))。
        close: ((有思路了。|好主意。))我去{{place}}堵{{other.first}}。
    - en:
        open: I need to leave ((early|on the dot)) on {{due | weekday}}. Could you see to the {{place}} at the end of the day?
        answer: ((Yes.|No problem.)) Anything besides putting the {{supply}} away?
        close: ((That is all.|Nothing else.)) And do not let anyone start on the {{doc}} at five to.
      zh:
        open: 我{{due | weekday}}得((早走一会儿|准点走))，下班前{{place}}能帮我看一眼吗？
        answer: ((行。|没问题。))除了把{{supply}}收好还有别的吗？
        close: ((没了。|就这个。))谁要是临下班提{{doc}}，帮我挡一下。
    - en:
        open: Is the figure in the {{doc}} meant to be that ((big|small)), or has a zero ((crept in|fallen off))?
        answer: ((Checking.|Let me look.)) It is right, oddly. It takes in the {{project}} and the {{supply}}.
        close: ((Good, I think.|Glad I asked.)) Put a note on the {{doc}}, or {{boss.first}} will ask the same.
      zh:
        open: "{{doc}}里那个数真有那么((大|小))吗？是不是((小数点错了|单位写错了))？"
        answer: ((我看看。|稍等。))没错，把{{project}}和{{supply}}都算进去了。
        close: ((那就好。|幸亏问了。)){{doc}}上加个备注吧，不然{{boss.first}}还得问。
    - en:
        open: I dreamed about the {{doc}} last night. ((Can I claim the hours?|It had more pages.))
        answer: ((Only if you finished it.|That is a bad sign.)) Mine was the {{meeting}}, with no shoes on.
        close: We ((need a break|should get out more)). After the {{doc}}, obviously.
      zh:
        open: 我昨晚梦见{{doc}}了，((能算加班吗|梦里页数还更多))。
        answer: ((做完了才算。|你这是工伤。))我梦见的是{{meeting}}，轮到我一句话说不出来。
        close: 咱俩((该休假了|得歇歇了))，等{{doc}}弄完吧。
    - en:
        open: Who is the right person at {{vendor.company}} for a question about the {{supply}}? ((I keep getting hold music.|I have been passed round three times.))
        answer: "{{vendor.name}}. ((Call, do not write.|Mornings are best.)) Say that it is for the {{place}}, and they will know us."
        close: ((Straight through.|That worked.)) Two minutes, and I know all there is to know about the {{supply}}.
      zh:
        open: "{{supply}}的事找{{vendor.company}}的谁？((电话一直占线|我被转了三回了))。"
        answer: 找{{vendor.name}}，((直接打手机|上午好找))，说是{{place}}用的就知道了。
        close: ((通了。|果然管用。)){{supply}}的事两分钟就说清了。
    - en:
        open: If you had to cut one thing from the {{project}}, what would it be? {{boss.first}} ((is going to ask|wants ideas)).
        answer: The second {{doc}}. ((Nobody reads the first.|It says the same as the first.))
        close: ((Brave.|I was thinking the same.)) I will float it at the {{meeting}} and keep your name out of it.
      zh:
        open: "{{project}}要是砍掉一项，你砍哪个？{{boss.first}}((肯定要问|在征求意见))。"
        answer: 第二份{{doc}}，((第一份都没人看|跟第一份没区别))。
        close: ((敢说。|我也这么想。))我在{{meeting}}上提，不说是你说的。
  manager-chat:
    - en:
        open: ((Quick one:|One question:)) is the {{doc}} safe to forward, or still a draft?
        answer: ((Safe,|Go ahead,)) {{other.first}} has checked it. Only the part about the {{supply}} might still move.
      zh: {open: "((问一下|确认下))，{{doc}}能往外转了吗，还是草稿？", answer: "((可以转|能转了))，{{other.first}}核过了，只有{{supply}}那部分可能还会动。"}
    - en:
        open: Can you ((look in on me|find me)) after the {{meeting}}? ((Nothing bad.|Five minutes, and nothing to worry about.))
        answer: ((Will do.|Of course.)) Shall I bring the {{doc}}, or just myself?
      zh: {open: "{{meeting}}之后((来找我一下|到我这儿来一趟))，((不是坏事|就五分钟))。", answer: "((好的|收到))，需要带{{doc}}吗？"}
    - en:
        open: Who is dealing with {{client.company}} over the {{doc}}? ((I have {{client.first}} on the other line.|I have just been asked.))
        answer: ((I am, with {{other.first}}.|Me.)) You can say {{due | weekday}}, and that we talked it through at the {{meeting}}.
      zh:
        open: "{{client.company}}的{{doc}}是谁在跟？(({{client.name}}正问我呢|刚有人问到我))。"
        answer: ((我和{{other.first}}。|是我。))您可以答复{{due | weekday}}，{{meeting}}上已经过了一遍。
    - en:
        open: ((Good work|Nice job)) on the {{doc}}. ((I read it to the end, which is rare.|I had nothing to add, and I tried.))
        answer: ((Thank you!|Glad to hear it.)) {{other.first}} caught the worst of it before the {{meeting}}.
      zh: {open: "{{doc}}((做得不错|写得挺好))，((我难得从头看到尾|想挑毛病没挑出来))。", answer: "((谢谢领导！|谢谢！)){{meeting}}前{{other.first}}帮我改了不少。"}
    - en:
        open: Is {{other.first}} all right to {{chore}} alone, ((do you think|or is it too soon))?
        answer: ((Yes, I think so.|I would say so.)) I will be near the {{place}} on {{due | weekday}} in case of questions.
      zh:
        open: 让{{other.first}}一个人{{chore}}，((你觉得行吗|会不会太早))？
        answer: ((我觉得可以。|应该没问题。)){{due | weekday}}我就在{{place}}附近，有事能照应。
    - en:
        open: Do we ((really|actually)) need more {{supply}}? I have a request here to sign.
        answer: ((We do.|Afraid so.)) What is in the {{place}} will last until about {{due | weekday}}.
      zh: {open: "{{supply}}((真的|确实))还要买吗？我这儿有张申请单。", answer: "((要的|得买了))，{{place}}剩的大概只够用到{{due | weekday}}。"}
    - en:
        open: I may be ((late for|called out of)) the next {{meeting}}. Could you start it off?
        answer: ((Yes.|Happy to.)) I will take the {{doc}} first and keep the {{project}} until you are there.
      zh: {open: "下次{{meeting}}我可能((晚到|中途要走))，你先主持一下。", answer: "((好的|没问题))，我先过{{doc}}，{{project}}等您在的时候再议。"}
    - en:
        open: ((Remind me|Tell me again)) why we {{chore}} the way we do? I have been asked and went blank.
        answer: ((Mostly because|As I remember it, because)) the {{doc}} depends on it. I can write you three lines by {{due | weekday}}.
      zh: {open: "咱们为什么要这样{{chore}}((来着|，你再跟我说说))？刚被问住了。", answer: "((主要是|我记得是))因为{{doc}}要用。我{{due | weekday}}前给您写个简要说明。"}
    - en:
        open: I hear that {{problem}}. ((Do I need to do anything?|Is that in hand?))
        answer: ((Not yet.|It is being looked at.)) {{other.first}} is on it, and I will tell you before the {{meeting}} if that changes.
      zh: {open: "听说{{problem}}，((需要我出面吗|有人管了吗))？", answer: "((暂时不用您出面|在处理了))，{{other.first}}在跟，有变化我{{meeting}}前汇报。"}
    - en:
        open: Please keep some of {{due | weekday}} clear. ((I may need you for|There may be questions on)) the {{doc}}.
        answer: ((Noted.|Will do.)) I had only planned to {{chore}}, and that can move.
      zh: {open: "{{due | weekday}}留点时间，{{doc}}((可能要你说明一下|可能有人要问))。", answer: "((收到|好的))，本来只打算{{chore}}，可以往后挪。"}
