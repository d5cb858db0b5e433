# Mail from the manager. A row uses the parameters of its routine in routines/work-mail.yaml.
words:
  manager-mail:
    - en:
        subject: Your opinion, unvarnished
        ask: I have to decide whether to stay with {{vendor.company}} for another year. I have their brochure and their prices. What I lack is the view of someone who has to deal with them on a bad day.
        answer: Stay, but ask for one named person. They get the {{supply}} wrong about one time in ten, and put it right quickly if you reach {{vendor.first}}. The trouble is reaching anyone else.
      zh:
        subject: "{{vendor.company}}还续不续"
        ask: "{{vendor.company}}的合作快到期了，续不续我得拿个意见。资料和报价都有，想听听你们实际打交道的感受。"
        answer: 建议续，但要求固定对接人。{{supply}}十次里会错一次，找到{{vendor.name}}就解决得很快，找别人就难说了。
    - en:
        subject: A job for {{other.first}}?
        ask: I would like to give {{other.first}} something with more responsibility, and thought of the {{doc}}. You see the day to day. Is that a stretch or a shove?
        answer: A stretch. {{other.first}} is careful and asks good questions, but will not say when it is too much. If I may look in once a week, without it being checking, I think that it will go well.
      zh:
        subject: 想给{{other.first}}压压担子
        ask: 我想让{{other.first}}多承担一些，考虑把{{doc}}交过去。你平时接触多，觉得接得住吗？
        answer: 接得住。{{other.first}}细心，也肯问，就是扛不住了不会说。我每周侧面问问进度，应该没问题。
    - en:
        subject: What would you stop?
        ask: I have been asked to find savings, and would rather that they came from things that we dislike doing. No one's job is in question. What do we spend time or money on that nobody would miss?
        answer: Printing the {{doc}} for people who then ask for the file. Rush delivery on the {{supply}}. And we {{chore}} more often than anyone uses the result. None is big, but they are all painless.
      zh:
        subject: 降本的事
        ask: 上面要求压缩开支，我想先从大家本来就不想做的事下手，不涉及人员。你觉得哪些钱和时间花了也没人在意？
        answer: 一是{{doc}}打印了大家还是要电子版；二是{{supply}}的加急运费；三是{{chore}}的频率可以降一降。都不大，但砍了不疼。
    - en:
        subject: Go home on time
        ask: I notice that you have been the last to leave rather often. I am grateful, and I do not want it to become how the {{project}} gets done. Is it a busy patch, or is something wrong with the plan?
        answer: A patch, mostly. I lost some days because {{problem}}, and have been catching up quietly, which I see was the wrong way. It should be over by {{due | day}}. If not, I will say.
      zh:
        subject: 别总加班
        ask: 最近好几次看你最后一个走。辛苦了，但{{project}}不能靠加班撑着。是这阵子忙，还是计划本身有问题？
        answer: 主要是这阵子。之前因为{{problem}}耽误了几天，我想自己悄悄补上，其实该早点说。{{due | day}}前应该能缓过来，不行我再向您汇报。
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
        ask: I learned in the corridor that {{problem}}. I am not angry that it happened. I would just like to know such things before the people who ask me about them. What is the position?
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
