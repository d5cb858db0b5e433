occupations:
  teacher:
    title: {en: science teacher, zh: 科学老师}
    employer: {en: School, zh: 中学}
    hours: 08:00-16:30
    salary: 3500
    traits: [desk]
    titles:
      manager: {en: Head of science, zh: 教研组长}
      colleague: {en: [Physics teacher, Biology teacher, Chemistry teacher, Science teacher, Trainee teacher], zh: [物理老师, 生物老师, 化学老师, 科学老师, 实习老师]}
      client: {en: [Parent, Parent representative], zh: [学生家长, 家长代表]}
      supplier: {en: Schools adviser, zh: 学校业务经理}
    words:
      client-trade:
        - {en: Parents' Association, zh: 片区家委会}
        - {en: Parents' Group, zh: 家长志愿队}
        - {en: Parents' Network, zh: 社区家长会}
      supplier-trade:
        - {en: Lab Supplies, zh: 教学仪器}
        - {en: School Books, zh: 图书}
        - {en: Classroom Supplies, zh: 文教用品}
      project:
        - {en: science fair, zh: 科技节}
        - {en: curriculum rewrite, zh: 校本课程开发}
        - {en: museum trip, zh: 科技馆研学}
        - {en: homework review, zh: 分层作业试点}
        - {en: lab refit, zh: 实验室改造}
        - {en: catch-up programme, zh: 培优补差}
        - {en: school pond survey, zh: 校园植物调查}
        - {en: question bank, zh: 校本题库}
        - {en: reading in science trial, zh: 科普阅读课题}
        - {en: open evening planning, zh: 校园开放日筹备}
        - {en: trainee mentoring, zh: 青蓝结对}
        - {en: robotics club launch, zh: 机器人社团筹建}
      document:
        - {en: lesson plan, zh: 教案}
        - {en: marking guide, zh: 评分细则}
        - {en: seating plan, zh: 座位表}
        - {en: risk assessment, zh: 安全预案}
        - {en: letter to parents, zh: 告家长书}
        - {en: practice paper, zh: 模拟卷}
        - {en: results analysis, zh: 成绩分析}
        - {en: study guide, zh: 复习提纲}
        - {en: teaching schedule, zh: 教学进度表}
        - {en: consent form, zh: 家长回执}
        - {en: practical worksheet, zh: 实验报告单}
        - {en: reading list, zh: 推荐书目}
      place:
        - {en: staff room, zh: 教师办公室}
        - {en: prep room, zh: 实验准备室}
        - {en: library, zh: 阅览室}
        - {en: main hall, zh: 报告厅}
        - {en: upstairs lab, zh: 二楼实验室}
        - {en: copy room, zh: 文印室}
      meeting:
        - {en: department meeting, zh: 教研会}
        - {en: staff briefing, zh: 教职工例会}
        - {en: marking moderation, zh: 阅卷碰头会}
        - {en: planning session, zh: 集体备课}
        - {en: student progress meeting, zh: 质量分析会}
        - {en: lesson feedback session, zh: 评课会}
      supply:
        - {en: whiteboard pens, zh: 粉笔}
        - {en: glue sticks, zh: 红笔芯}
        - {en: exercise books, zh: 作业本}
        - {en: graph paper, zh: 坐标纸}
        - {en: safety goggles, zh: 护目镜}
        - {en: test tubes, zh: 试管}
        - {en: batteries, zh: 干电池}
        - {en: filter paper, zh: 滤纸}
      chore:
        - {en: second-mark five test papers, zh: 复核五份试卷}
        - {en: write a harder version of the worksheet, zh: 出一份提高版练习}
        - {en: count the textbooks back in, zh: 清点教材}
        - {en: chase the missing consent forms, zh: 催收家长回执}
        - {en: change the corridor display, zh: 更换走廊展板}
        - {en: put together some emergency cover work, zh: 备一份代课用的练习}
        - {en: try out the new practical, zh: 把新实验先做一遍}
        - {en: list who needs extra time in tests, zh: 统计需要补考的学生}
        - {en: proofread the report comments, zh: 校对学生评语}
        - {en: check the microscopes, zh: 检查显微镜}
        - {en: upload the homework answers, zh: 上传作业答案}
        - {en: pick three books for the work review, zh: 挑三本作业备查}
        - {en: write up the lesson observation, zh: 补齐听课记录}
        - {en: order the equipment for the next topic, zh: 填下一单元的实验申请单}
        - {en: draft a paragraph for the newsletter, zh: 写一段校园简讯}
        - {en: redo the lab groups, zh: 重新分实验小组}
      problem:
        - {en: two classes are booked into the same lab, zh: 两个班的实验课排重了}
        - {en: the copier jams on anything double-sided, zh: 速印机一印双面就卡纸}
        - {en: one class is three lessons behind the others, zh: 有个班进度落后了三节课}
        - {en: question six has no right answer, zh: 第六题没有正确选项}
        - {en: the projector turns everything green, zh: 一体机的画面发绿}
        - {en: half of the class cannot log in to the homework site, zh: 一半家长登不上作业平台}
        - {en: we have eleven working stopwatches for thirty students, zh: 能用的秒表只剩十一块}
        - {en: the answers to the test are going round, zh: 练习册答案在学生中传开了}
        - {en: the class lists are out of date, zh: 系统里的学生名单没更新}
        - {en: four essays share the same spelling mistake, zh: 四份作业错得一模一样}
        - {en: the seedlings died over the weekend, zh: 观察用的豆苗周末干死了}
        - {en: the sink in the lab is blocked, zh: 实验室水槽堵了}
        - {en: sports fixtures keep taking the same six students, zh: 校队训练总占同几个学生的课}
        - {en: the new textbook has different page numbers, zh: 新版教材的页码和课件对不上}
      search:
        - {en: common misconceptions about electric current, zh: 电流 学生常见错误概念}
        - {en: density practical with cheap materials, zh: 密度实验 低成本器材}
        - {en: slow motion video of a dropped spring, zh: 弹簧下落 慢动作 视频}
        - {en: how to get a quiet class talking, zh: 课堂没人举手怎么办}
        - {en: unlabelled heart diagram printable, zh: 心脏结构图 无标注}
        - {en: marking faster whole class feedback, zh: 作业批改 提高效率}
        - {en: permanent marker off whiteboard, zh: 白板 记号笔 怎么擦}
        - {en: red cabbage indicator how long does it keep, zh: 紫甘蓝指示剂 能放多久}
        - {en: dyslexia friendly worksheet layout, zh: 导学案 排版 模板}
        - {en: teacher losing voice remedies, zh: 教师 嗓子哑 怎么恢复}
        - {en: scale model solar system on a playing field, zh: 操场 太阳系比例模型}
        - {en: random group generator, zh: 随机点名 小工具}
        - {en: why is the sky blue for twelve year olds, zh: 天空为什么是蓝的 通俗解释}
        - {en: looking after stick insects, zh: 教室养蚕 注意事项}
      question:
        - ask: {en: "Has anyone got the good magnets?", zh: 那盒强磁铁谁拿了？}
          answer: {en: "Top shelf of the prep room, stuck to it.", zh: 准备室顶层，吸在架子上呢。}
        - ask: {en: "Right answer, no working. Full marks?", zh: 答案对了但没过程，给满分吗？}
          answer: {en: One of the three. The question says to show it., zh: 三分给一分，题目要求写过程。}
        - ask: {en: "How do you get them to clear up before the bell?", zh: 做完实验怎么让他们收拾干净？}
          answer: {en: Stop eight minutes early and let the tidiest bench leave first., zh: 提前八分钟停，哪组先收好哪组加分。}
        - ask: {en: "A test with no name on it. Any ideas?", zh: 有张卷子没写名字，怎么找？}
          answer: {en: Tick off the rest against the list. If there is a shark in the margin I know already., zh: 对名单排除。边上画了奥特曼的话，我知道是谁。}
        - ask: {en: "Do I mail or ring a parent about behaviour?", zh: 学生纪律问题，给家长发消息还是打电话？}
          answer: {en: "Ring, and start with something good. Mail always sounds crosser than you are.", zh: 打电话，先夸一句。文字容易显得口气重。}
        - ask: {en: "What do I do with a phone that I've confiscated?", zh: 收上来的手机放哪儿？}
          answer: {en: "To the office, in an envelope with the name. Never your own drawer.", zh: 装信封写上名字交年级组，别放自己抽屉。}
        - ask: {en: "Can I borrow your slides on cells?", zh: 细胞那节的课件能借我用吗？}
          answer: {en: "Take them. Skip the video on slide nine, the link has died.", zh: 拿去，第九页的视频失效了，跳过就行。}
        - ask: {en: "A student told me something worrying and asked me to keep it secret. What now?", zh: 有学生跟我说了件让人担心的事，还让我保密，怎么办？}
          answer: {en: You can't keep it. Write down their words and go to the welfare lead straight away., zh: 涉及安全就不能瞒。记下原话，马上找班主任和心理老师。}
        - ask: {en: "Is there a trick to the copier's stapling?", zh: 印卷子要提前多久送文印室？}
          answer: {en: "Top left, and load it face up. The picture on the lid is lying.", zh: 至少一天，考试周得三天。}
        - ask: {en: "What do you give the ones who finish early?", zh: 做得快的学生你怎么安排？}
          answer: {en: Ask them to write a question that would catch me out. It takes them ages., zh: 让他们出一道能难住我的题，能琢磨半节课。}
        - ask: {en: "Why does my circuit demo never work?", zh: 我的电路演示怎么老不亮？}
          answer: {en: "It is the leads. Test them first and bin the dead ones, or they come back.", zh: 多半是导线，课前挨根试，坏的直接扔。}
        - ask: {en: "Do spelling mistakes lose marks?", zh: 术语写了错别字扣分吗？}
          answer: {en: Only if it turns into another science word., zh: 扣，“熔化”写成“融化”考试是不给分的。}
        - ask: {en: "Would you mind if I watched you teach?", zh: 能去听你一节课吗？}
          answer: {en: Come any time. After lunch if you want the truth., zh: 随时来。想看真实情况就挑下午第一节。}
        - ask: {en: "Where does broken glass go?", zh: 打碎的试管扔哪儿？}
          answer: {en: "The yellow tub by the sink. You sweep it, not the students.", zh: 水槽边的专用桶，你来扫，别让学生碰。}
      enquiry:
        - subject: {en: Homework, zh: 作业}
          ask: {en: "I am told every night that there is no science homework. Can that be true?", zh: 孩子天天说科学作业在学校写完了，是真的吗？}
          answer: {en: "It cannot. There is one piece a week, about half an hour, and it is listed on the homework site.", zh: 一部分能在校完成，订正和预习要回家做。您可以翻翻练习册，我每次都写了日期。}
        - subject: {en: "A tutor?", zh: 要不要补课}
          ask: {en: "The last test was a disappointment. Should we find a tutor?", zh: 这次没考好，要不要在外面报个班？}
          answer: {en: Not yet. Most of the marks went on misreading the question. Let us try my lunchtime session for a month first., zh: 先不用，丢分主要在审题。让孩子午休时带错题来找我，坚持一个月看看。}
        - subject: {en: Seating, zh: 座位}
          ask: {en: "My daughter says that she cannot see the board. Could she move?", zh: 女儿说看不清黑板，能往前调调吗？}
          answer: {en: "I will move her next lesson. She has been squinting at her book too, so an eye test might be worthwhile.", zh: 可以先调到前面。她看书也眯眼，建议带去查一下视力。}
        - subject: {en: Missed lessons, zh: 病假落的课}
          ask: {en: "My son has been off sick for a week. What does he need to catch up on?", zh: 孩子发烧请了一周假，落下的课怎么办？}
          answer: {en: Just the two summary pages that I will send home. He can do the practical with me later. Let him get well first., zh: 先养好身体。我让同学带两页提纲回去，实验返校后我给他补。}
        - subject: {en: Calculator, zh: 教辅}
          ask: {en: "Does it have to be the expensive calculator?", zh: 需要再给孩子买几本教辅吗？}
          answer: {en: "No, any basic scientific one will do. Write the name on it in something that does not come off.", zh: 不用，学校这本做透就够了。错题重做比刷新题管用。}
        - subject: {en: Dissection, zh: 解剖实验}
          ask: {en: "My child is upset about the heart dissection. Is it compulsory?", zh: 孩子害怕解剖鱼，可以不做吗？}
          answer: {en: "Not at all. There is a model and a worksheet next door, and nobody will make anything of it.", zh: 可以，让孩子负责记录或者看模型，不影响成绩。}
        - subject: {en: Helping at home, zh: 在家怎么辅导}
          ask: {en: "I was hopeless at science. How can I help?", zh: 初中的题我们已经不会了，在家还能做什么？}
          answer: {en: "Ask to have it explained to you, and keep saying that you don't follow. It is the best practice there is.", zh: 让孩子讲给您听，听不懂就追问。能把您讲明白，就是真会了。}
        - subject: {en: Group work, zh: 小组作业}
          ask: {en: "My daughter says that she did the whole group project herself. Will they all get the same mark?", zh: 孩子说小组作业全是她一个人做的，分数都一样吗？}
          answer: {en: "No. Each writes their own conclusion, and that is what I mark. I will also change the groups.", zh: 不一样，结论各写各的，我按个人给分。下次会把分工写清楚。}
        - subject: {en: Something harder, zh: 想学深一点}
          ask: {en: "My son says that he is bored. Is he ahead, or just bored?", zh: 儿子说上课太简单，是真会了还是浮躁？}
          answer: {en: "Some of each. I will give him the challenge problems, on condition that he starts writing down his working.", zh: 都有一点。我给他加几道拓展题，条件是过程必须写完整。}
        - subject: {en: An experiment at home, zh: 家庭小实验}
          ask: {en: "I have been asked for vinegar, a bottle and a balloon. Is this your doing?", zh: 孩子回来要白醋、小苏打和气球，是您布置的吗？}
          answer: {en: "It is. It is quite safe, but I recommend doing it in the sink.", zh: 是的，很安全，建议在水池里做。拍张照片就行，不用剪视频。}
      article:
        - title: {en: Three seconds of silence, zh: 提问之后，多等三秒}
          text:
            en: "Teachers wait less than a second, on average, between asking a question and speaking again, recordings from sixty classrooms show. Those who were coached to count to three got longer answers, and got them from more of the class. The gain was largest among students who rarely volunteer. Most of the teachers found the pause almost unbearable at first, and several said that they managed it only by taking a sip of tea."
            zh: 对六十节课的录像分析显示，教师提问后平均等待不到一秒就会再次开口。有意识地等上三秒后，学生的回答更完整，举手的人也更多，平时不发言的学生变化最大。不少老师坦言这三秒很难熬，只好借喝水来忍住。
        - title: {en: "Less marking, same results", zh: 作业少批一点，讲评准一点}
          text:
            en: "Twelve schools that replaced written comments with feedback to the whole class saw no fall in results after a year, and teachers saved about three hours a week. Staff still read every book, but noted common errors on one sheet and taught them again the next day. Some parents missed the red ink. Schools that explained the change beforehand had few complaints; the one that did not has since gone back to the old way."
            zh: 十二所学校试行“全批改、少评语、重讲评”，教师把共性错误记在一张纸上，次日集中讲解。一年后成绩没有下降，教师每周节省约三小时。部分家长起初觉得红笔字少了就是不上心，事先在家长会上说明的学校很少收到投诉。
        - title: {en: Practical lessons are being squeezed, zh: 看实验代替不了做实验}
          text:
            en: "Students do a third fewer experiments than a decade ago and watch more of them on video, a survey of science departments suggests. Teachers blame crowded courses and a shortage of technicians rather than the cost of equipment. Students who had only watched could describe a method just as well, but were much worse at saying what might go wrong with it. The authors recommend short practicals, done often, with one thing to find out."
            zh: 调查显示，不少初中用播放视频代替分组实验，主要原因是课时紧、缺专职实验员。只看视频的学生背步骤并不差，但一问误差从哪里来就答不上。教研员建议把大实验拆成十分钟的小实验，每次只解决一个问题。
        - title: {en: A year without phones, zh: 课间延长之后}
          text:
            en: "A school that locks phones away for the day reports louder corridors, a longer line for table tennis and fewer quarrels carried over from the night before. Test results have barely moved. The hardest people to persuade were parents, who were used to sending messages during lessons, and the office now passes on about thirty a day. Staff have had to buy clocks, and to teach some of the younger students to read them."
            zh: 某中学把课间从十分钟延长到十五分钟，并要求教师不拖堂。一年下来，操场上的人多了，下午打瞌睡的少了，成绩基本没变。校医室处理的小磕碰略有增加。校长说，最难落实的不是让学生出去，而是让老师准时下课。
        - title: {en: Quizzes beat rereading, zh: 课前五题，胜过反复看书}
          text:
            en: "Five questions on old topics at the start of each lesson raised end-of-year scores by about half a grade in a trial with 2,000 students. The quizzes were not marked or recorded. Students believed that rereading their notes worked better, even after seeing their own results. Teachers warn that the routine easily swells to fill twenty minutes, and advise writing the questions beforehand, showing the answers at once and moving on."
            zh: 一项两千名学生参加的实验表明，每节课开头用五道题回顾旧知识，期末成绩明显好于自行看书复习的班级。小测不计分、不排名。有意思的是，学生看到结果后仍觉得看书更有效。参与教师提醒：控制在五分钟内，当场对答案。
        - title: {en: The graph problem, zh: 数学课会画图，科学课就不会了}
          text:
            en: "Students who draw graphs confidently in mathematics often cannot do it in science an hour later. Researchers who followed classes between the two found different words for the same things, and opposite advice on whether a line of best fit may curve. One school put both departments in a room for an afternoon to agree on a single page of terms. Marks on graph questions rose in both subjects, though the argument about the curve continues."
            zh: 跟班研究发现，学生在数学课上熟悉的函数图像，到了科学课常常认不出来，原因之一是两科用语不同、进度错位。一所学校让两个教研组坐在一起，统一了一页纸的说法，并调整了章节顺序，两科图像题的得分率都有提高。

setups:
  teacher-homework-file:
    suits: teacher
    records:
      sheets.tabs:
        spreadsheet: {en: Homework record, zh: 作业登记表}
        file: homework-record
        title: {en: Homework, zh: 作业}
        rows:
          - [{en: Date, zh: 日期}, {en: Class, zh: 班级}, {en: Handed in, zh: 实交}, {en: Average of 20, zh: 平均分（满分20）}, {en: Next lesson, zh: 讲评要点}]

routines:
  teacher-marking:
    description: A class's homework is marked and recorded.
    suits: teacher
    per_week: 3
    during: work
    parameters:
      class: {word: teacher-class}
      books: {number: [22, 30]}
      average: {number: [10.5, 16.8], step: 0.1}
      hardest: {number: [2, 9]}
      remark:
        en: ["Go over question {{hardest}}", "Units, again", Label the axes, Show the best answer, Describe is not explain, Move on, "Question {{hardest}} was my fault", Two identical answers to ask about]
        zh: ["重讲第{{hardest}}题", 又漏单位, 坐标轴没标名称, 展示优秀作业, 现象和结论分不清, 可以往下讲, "第{{hardest}}题题干有歧义", 两份雷同需面谈]
    timeline:
      - do: sheets.append
        with:
          id: homework-record
          values: [["{{start | date}}", $class, $books, $average, $remark]]

  teacher-lesson-slides:
    description: A lesson is prepared in the evening, and judged once it has been taught.
    suits: teacher
    per_week: 0.7
    during: evening
    parameters:
      class: {word: teacher-class}
      lesson: {word: teacher-lesson}
    timeline:
      - id: deck
        do: slides.create_deck
        with: {name: "{{class}} {{lesson.title}}", titles: [$lesson.title]}
      - id: opener
        at: $deck + 5m..20m
        during: any
        do: slides.add_slide
        with: {deck: $deck, title: {en: Think first, zh: 想一想}, body: $lesson.opener}
      - id: practical
        do: slides.add_slide
        with: {deck: $deck, title: {en: Try it, zh: 做一做}, body: $lesson.practical}
      - {id: taught, at: $practical + 1h, during: work, do: slides.get_deck, with: {id: $deck}}
      - at: $taught + 1h..3h
        during: work
        do: slides.update_slide
        with: {id: $practical, notes: $lesson.verdict}

  teacher-note-home:
    description: The teacher writes to a parent, who answers that evening.
    suits: teacher
    per_week: 0.5
    during: homeward
    parameters:
      parent: {person: client}
      note: {word: teacher-note}
    timeline:
      - id: sent
        do: mail.send
        with:
          to: $parent
          subject: $note.subject
          body: {en: "Dear {{parent.first}},\n\n{{note.text}}\n\n{{me}}", zh: "家长您好：\n\n{{note.text}}\n\n{{me.last}}老师"}
      - id: reply
        at: $sent + 2h..5h
        actor: $parent
        do: mail.send
        with: {to: me, reply_to: $sent, body: $note.reply}
      - {at: $reply + 10m, during: work, do: mail.mark_read, with: {id: $reply}}

words:
  teacher-class:
    - {en: 7A, zh: 七（1）班}
    - {en: 7C, zh: 七（3）班}
    - {en: 8B, zh: 八（2）班}
    - {en: 8D, zh: 八（4）班}
    - {en: 9A, zh: 九（1）班}
  teacher-lesson:
    - en: {title: Density, opener: "A ship is steel. So is a nail. Why does only one sink?", practical: Shape the clay so that it carries the most marbles., verdict: The record is 31 marbles. Bring more towels.}
      zh: {title: 浮力, opener: 轮船和铁钉都是铁做的，为什么只有铁钉沉？, practical: 把橡皮泥捏成船，比谁装的弹珠多。, verdict: 最多装了31颗。下次多带抹布。}
    - en: {title: Circuits, opener: "Is any current used up by a bulb?", practical: Measure before the bulb and after it., verdict: They assumed that the meters were broken. Leave time to swap them over.}
      zh: {title: 串联电路, opener: 电流经过灯泡会变小吗？, practical: 分别测灯泡前后的电流。, verdict: 学生都以为是表坏了，要留时间让他们换表再测。}
    - en: {title: Cells, opener: "What do you have in common with an onion?", practical: Stain one layer of onion skin and draw what you see., verdict: Nine careful drawings of air bubbles. Show a bubble first.}
      zh: {title: 细胞, opener: 你和洋葱有什么共同点？, practical: 制作洋葱表皮临时装片并绘图。, verdict: 九个人认真画了气泡。下次先展示气泡长什么样。}
    - en: {title: Acids and alkalis, opener: "Can a cabbage tell lemon juice from soap?", practical: Test six liquids and put them in order., verdict: "Lovely colours, terrible smell. Open the windows before, not after."}
      zh: {title: 酸和碱, opener: 紫甘蓝能分清白醋和肥皂水吗？, practical: 检验六种液体并排序。, verdict: 颜色很漂亮，味道很难闻，提前开窗。}
    - en: {title: Friction, opener: "Whose shoe has the best grip?", practical: Pull a shoe across three surfaces with a force meter., verdict: "Works well. Use my spare shoes, not theirs."}
      zh: {title: 摩擦力, opener: 谁的鞋最防滑？, practical: 用测力计在三种表面上匀速拉鞋。, verdict: 效果不错。下次自带鞋，别让他们脱。}
    - en: {title: Sound, opener: "Could you hear an explosion in space?", practical: "Touch a tuning fork to water, then to a hanging ball.", verdict: Collect the forks before trying to say anything.}
      zh: {title: 声音的产生, opener: 太空里能听见爆炸声吗？, practical: 用音叉轻触水面和悬挂的乒乓球。, verdict: 先收音叉再总结，否则没人听。}
    - en: {title: Photosynthesis, opener: "A tree weighs tons. Where did it all come from?", practical: Count the bubbles from pondweed as the lamp moves closer., verdict: The pondweed did nothing until the bell. Set it up an hour early.}
      zh: {title: 光合作用, opener: 大树几吨重，这些物质从哪儿来？, practical: 改变灯的距离，数金鱼藻冒的气泡。, verdict: 下课铃响了才冒泡，得提前一小时光照。}
    - en: {title: Separating mixtures, opener: "Is black ink really black?", practical: Find which of four pens wrote the ransom note., verdict: "Best lesson in weeks. One group dunked the spot, so have spares."}
      zh: {title: 物质的分离, opener: 黑墨水真是黑色的吗？, practical: 用纸层析找出写匿名信的那支笔。, verdict: 气氛很好。有一组把墨点泡进水里了，多备滤纸。}
    - en: {title: The heart, opener: "How many times has your heart beaten since breakfast?", practical: "Take your pulse, step for a minute, and take it again.", verdict: Three students had no pulse. Teach finding it first.}
      zh: {title: 心率, opener: 从早饭到现在，你的心脏跳了多少次？, practical: 测脉搏，高抬腿一分钟后再测。, verdict: 三个人说自己没脉搏。先教怎么找。}
    - en: {title: The Moon, opener: "Where does the rest of a half moon go?", practical: Hold up a ball and turn slowly beside the lamp., verdict: Needs a darker room. The blind by the door is useless.}
      zh: {title: 月相, opener: 半个月亮的另一半去哪儿了？, practical: 手举小球，在台灯旁慢慢转一圈。, verdict: 教室不够暗，后门的窗帘漏光。}
    - en: {title: Insulation, opener: "Would a coat make a snowman melt faster?", practical: Wrap one ice cube and leave one bare., verdict: "Nearly all voted wrong, and were outraged. Keep."}
      zh: {title: 热传递, opener: 冰棍盖上棉被，化得更快还是更慢？, practical: 一块冰包毛巾，一块不包，比较结果。, verdict: 大半猜错，印象很深，保留。}
    - en: {title: Levers, opener: "Could the smallest person here lift me?", practical: Balance a ruler with coins and look for the rule., verdict: Most found it unaided. Count the coins back in.}
      zh: {title: 杠杆, opener: 小小的秤砣为什么能压千斤？, practical: 调节钩码的位置，找出平衡规律。, verdict: 多数小组自己找到了。钩码少了两个。}
    - en: {title: Reflection, opener: "How tall must a mirror be to show all of you?", practical: Get a beam round three mirrors to the target., verdict: Too much for one lesson. Drop the third mirror.}
      zh: {title: 光的反射, opener: 镜子至少多高才能照到全身？, practical: 用三面镜子把光引到靶心。, verdict: 一节课做不完，减成两面。}
  teacher-note:
    - en: {subject: A good question, text: "Nothing is wrong. Your child asked a question today that I could not answer, and I thought that you should know.", reply: "I saw the school's name and sat down. Thank you, it is going on the fridge."}
      zh: {subject: 表扬一下, text: 没什么事，孩子今天提了个把我问住的问题，特意跟您说一声。, reply: 看到老师来信心里一紧，原来是表扬！谢谢老师。}
    - en: {subject: Missing homework, text: "I have had no homework for two weeks, which is unusual. Is everything all right?", reply: "We have found both pieces, finished, at the bottom of the bag with a banana."}
      zh: {subject: 作业没交, text: 孩子连着两次没交作业，平时不这样，家里没什么事吧？, reply: 在书包底下翻出来了，都写了，就是没交。已经说过了。}
    - en: {subject: A wet sleeve, text: The stain on the sleeve is only food colouring. It should come out in a cold wash., reply: We were told that it was acid. Thank you for the duller version.}
      zh: {subject: 校服上的颜色, text: 袖子上的蓝色是食用色素，冷水能洗掉，请放心。, reply: 孩子回来说是硫酸，吓我一跳。谢谢老师。}
    - en: {subject: Tired in class, text: Your child has been struggling to stay awake in the mornings. I wanted to mention it before it affects the work., reply: We had our suspicions. The phone now sleeps in the kitchen.}
      zh: {subject: 上课犯困, text: 孩子最近上午总打瞌睡，想了解一下晚上几点睡。, reply: 查了，躲被窝里看小说。手机已经收到客厅了。}
    - en: {subject: Goggles, text: I had to ask three times today for goggles to stay on. Next time it will mean sitting out the practical., reply: "Understood, and we have talked. Apparently it was about hair."}
      zh: {subject: 实验纪律, text: 今天提醒了三次戴护目镜，再这样只能旁观了，请您也说一说。, reply: 收到，已严肃批评。说是怕压坏发型。}
    - en: {subject: A real improvement, text: The latest test was eleven marks up on the one before. That came from doing the corrections properly., reply: Not a word was said at home! We are having pizza.}
      zh: {subject: 进步很大, text: 这次小测比上回高了十一分，是认真订正的结果，请多鼓励。, reply: 回家一个字没提！今晚加菜，老师费心了。}
    - en: {subject: A change of seat, text: "I have moved your child away from a very good friend. Nobody is in trouble, but you may hear otherwise.", reply: We have heard at length. You have our full support.}
      zh: {subject: 调了座位, text: 我把孩子和好朋友的座位分开了，不是惩罚，就是俩人太能聊。, reply: 回来已经抱怨过了，我们完全支持。}
    - en: {subject: Science club, text: "I think that your child would enjoy science club, but is unlikely to come without a nudge.", reply: "Nudged. The answer was maybe, which from this one is wild enthusiasm."}
      zh: {subject: 科学社团, text: 孩子动手能力很强，适合来科学社团，就是不好意思报名。, reply: 问了，说“随便”，那就是很想去。麻烦老师了。}
    - en: {subject: Kindness, text: "A new student was lost in today's practical, and your child quietly went over and helped. I noticed.", reply: That means more to us than any mark. Thank you for taking the time.}
      zh: {subject: 一件小事, text: 今天实验课，孩子主动去帮新转来的同学，做得很自然。, reply: 这比考高分还让我们高兴，谢谢老师告诉我们。}
    - en: {subject: "Whose homework?", text: "The last homework was excellent, and used a method that I met at university. Could the next be unaided?", reply: "I got carried away. May I ask what I scored?"}
      zh: {subject: 作业请独立完成, text: 上次作业很出色，还用到了大学的方法。下次让孩子自己做就好。, reply: 不好意思，是孩子舅舅没忍住，下不为例。}
