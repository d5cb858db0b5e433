occupations:
  software-engineer:
    title: {en: software engineer, zh: 软件工程师}
    employer: {en: Software, zh: 科技}
    hours: 09:30-18:00
    salary: 6000
    traits: [desk]
    titles:
      manager: {en: Engineering manager, zh: 研发经理}
      colleague: {en: [Backend engineer, Frontend engineer, Test engineer, Mobile engineer, Platform engineer], zh: [后端工程师, 前端工程师, 测试开发工程师, 客户端工程师, 运维工程师]}
      client: {en: [Operations manager, Head of IT, Systems administrator], zh: [运营总监, 信息部经理, 系统管理员]}
      supplier: {en: Technical account manager, zh: 技术客户经理}
    words:
      client-trade:
        - {en: Couriers, zh: 速运}
        - {en: Clinics, zh: 连锁门诊}
        - {en: Fitness, zh: 健身}
        - {en: Rentals, zh: 租赁}
        - {en: Travel, zh: 旅行社}
      supplier-trade:
        - {en: Hosting, zh: 云计算}
        - {en: Computer Supplies, zh: 电脑设备}
        - {en: Security, zh: 网络安全}
      project:
        - {en: billing rewrite, zh: 计费系统重构}
        - {en: database upgrade, zh: 数据库升级}
        - {en: single sign-on launch, zh: 单点登录接入}
        - {en: search overhaul, zh: 搜索改版}
        - {en: offline mode, zh: 离线模式}
        - {en: audit log, zh: 操作日志}
        - {en: build speed-up, zh: 构建提速}
        - {en: old API shutdown, zh: 旧接口下线}
        - {en: accessibility push, zh: 适老化改造}
        - {en: reporting dashboard, zh: 数据看板}
        - {en: permissions redesign, zh: 权限体系改造}
        - {en: hosting cost review, zh: 云资源降本}
      document:
        - {en: design proposal, zh: 技术方案}
        - {en: release checklist, zh: 上线清单}
        - {en: incident report, zh: 故障复盘}
        - {en: API reference, zh: 接口文档}
        - {en: test plan, zh: 测试用例}
        - {en: runbook, zh: 运维手册}
        - {en: migration plan, zh: 迁移方案}
        - {en: roadmap, zh: 迭代排期}
        - {en: setup guide, zh: 环境搭建指南}
        - {en: security questionnaire, zh: 安全自查表}
        - {en: load test report, zh: 压测报告}
        - {en: requirements list, zh: 需求文档}
      place:
        - {en: glass meeting room, zh: 玻璃会议室}
        - {en: quiet room, zh: 电话间}
        - {en: kitchen, zh: 茶水间}
        - {en: whiteboard corner, zh: 白板区}
        - {en: test device cupboard, zh: 测试机柜}
        - {en: demo room, zh: 演示厅}
      meeting:
        - {en: sprint planning, zh: 迭代计划会}
        - {en: retrospective, zh: 迭代回顾会}
        - {en: design review, zh: 技术评审}
        - {en: bug triage, zh: 缺陷评审会}
        - {en: product demo, zh: 产品演示会}
        - {en: on-call handover, zh: 值班交接会}
      supply:
        - {en: display adapters, zh: 转接头}
        - {en: laptop chargers, zh: 电源适配器}
        - {en: sticky notes, zh: 便利贴}
        - {en: whiteboard pens, zh: 白板笔}
        - {en: network cables, zh: 网线}
        - {en: security keys, zh: 数据线}
        - {en: headsets, zh: 会议耳机}
        - {en: coffee beans, zh: 咖啡豆}
      chore:
        - {en: review the open pull requests, zh: 把积压的代码评审过一遍}
        - {en: update the dependencies, zh: 升级依赖包}
        - {en: fix the flaky login test, zh: 修一下时好时坏的登录用例}
        - {en: remove the old feature flags, zh: 清理过期的功能开关}
        - {en: write the release notes, zh: 写发版说明}
        - {en: renew the staging certificate, zh: 更新测试环境证书}
        - {en: try restoring a backup, zh: 做一次备份恢复演练}
        - {en: estimate the new tickets, zh: 评估新需求的工时}
        - {en: tune the noisy alerts, zh: 调整告警阈值}
        - {en: profile the slowest page, zh: 排查最慢的那个页面}
        - {en: revoke the leavers' access, zh: 回收离职人员的权限}
        - {en: refresh the demo data, zh: 刷新演示环境的数据}
        - {en: grade a candidate's exercise, zh: 看一份候选人的笔试题}
        - {en: document the retry rules, zh: 补上重试逻辑的文档}
        - {en: close the stale bug reports, zh: 关掉没人跟进的旧缺陷}
        - {en: check the rollback script, zh: 验证回滚脚本}
      problem:
        - {en: the build now takes half an hour, zh: 构建一次要半个小时}
        - {en: staging has run out of disk, zh: 测试环境磁盘满了}
        - {en: the tests pass alone and fail together, zh: 用例单跑都过，一起跑就挂}
        - {en: one worker leaks memory overnight, zh: 有个服务一到夜里内存就涨}
        - {en: the payment sandbox keeps timing out, zh: 支付沙箱老是超时}
        - {en: nobody knows who owns the nightly export, zh: 夜间导出任务没人认领}
        - {en: the designs changed after we built them, zh: 开发完了需求又改了}
        - {en: the logs are full of one harmless warning, zh: 日志被一条没用的警告刷屏}
        - {en: two branches both change the same table, zh: 两个分支改了同一张表}
        - {en: a library that we rely on has been abandoned, zh: 依赖的一个开源库没人维护了}
        - {en: the cache serves old prices, zh: 缓存里还是旧价格}
        - {en: the app update is stuck in store review, zh: 新版本卡在应用商店审核}
        - {en: the docs describe a setting that does not exist, zh: 文档里写的配置项根本不存在}
        - {en: the VPN drops every twenty minutes, zh: 内网每二十分钟断一次}
      search:
        - {en: add index without locking table, zh: 大表加索引 不锁表}
        - {en: git undo last commit keep changes, zh: git 撤销提交 保留修改}
        - {en: retry with backoff and jitter, zh: 重试 指数退避 抖动}
        - {en: regex match across lines, zh: 正则 跨行匹配}
        - {en: container exit code 137, zh: 容器 退出码 137}
        - {en: cursor or offset pagination, zh: 深分页 优化 游标}
        - {en: cors preflight fails only in production, zh: 跨域 预检请求 线上失败}
        - {en: cron last day of month, zh: cron 每月最后一天}
        - {en: how to read a flame graph, zh: 火焰图 怎么看}
        - {en: idempotency key design, zh: 接口幂等 设计}
        - {en: freeze time in tests, zh: 单元测试 固定时间}
        - {en: what is using port 8080, zh: 8080 端口被占用}
        - {en: sql deadlock on two updates, zh: 数据库 死锁 排查}
        - {en: quiet keyboard for open office, zh: 静音键盘 办公室 推荐}
      question:
        - ask: {en: "Is anyone using staging?", zh: 测试环境有人在用吗？}
          answer: {en: "I was, but take it. Just don't reset the database.", zh: 你用吧，别清库就行。}
        - ask: {en: "Why is there a two-second sleep in the importer?", zh: 导入那儿为什么要等两秒？}
          answer: {en: I removed it once. Read the incident report before you do., zh: 我删过一次，你先看看那次的故障复盘。}
        - ask: {en: "Squash or merge?", zh: 合并前要压成一个提交吗？}
          answer: {en: Squash. Nobody needs my six commits called fix., zh: 压，没人想看我那六个“再改一下”。}
        - ask: {en: "Where do I get the test API key?", zh: 测试用的密钥在哪儿拿？}
          answer: {en: "In the password manager, under sandbox. Please don't paste it here.", zh: 配置中心的沙箱分组里，别往群里贴。}
        - ask: {en: "Are the times in this table local?", zh: 这张表的时间是北京时间吗？}
          answer: {en: "UTC, except the column called local_time, which is also UTC.", zh: 都是UTC，包括那个叫local_time的。}
        - ask: {en: "It works on my machine but not in the pipeline. Ideas?", zh: 本地能跑，流水线上就挂，啥情况？}
          answer: {en: Check the capitals in your file names. The pipeline cares and your laptop doesn't., zh: 看看文件名大小写，你电脑不区分，服务器区分。}
        - ask: {en: "Can I just drop this column?", zh: 这个字段能直接删吗？}
          answer: {en: Stop reading it in one release and drop it in the next., zh: 分两次发，先停用，下个版本再删。}
        - ask: {en: "Would you review 2,000 lines?", zh: 两千行的改动，帮忙看看？}
          answer: {en: "I would approve 2,000 lines. If you want a review, split it.", zh: 两千行我只能点通过，想让我真看就拆开提。}
        - ask: {en: "I've pushed a password. What now?", zh: 我把密码提交上去了，咋办？}
          answer: {en: "Change it first, tidy the history second. And tell security, they're nice about it.", zh: 先换密码，再清历史，然后跟安全那边报备。}
        - ask: {en: "How do I see the site as a customer does?", zh: 怎么复现客户看到的页面？}
          answer: {en: Use the demo account. Admin hides half of the bugs., zh: 用演示账号，管理员权限下一半问题看不到。}
        - ask: {en: "Is this alert real?", zh: 这条告警要管吗？}
          answer: {en: "If it clears in five minutes it's the backup. If not, it's real.", zh: 五分钟内恢复的是备份任务，不恢复就得管。}
        - ask: {en: "Float or decimal for prices?", zh: 金额用浮点数行吗？}
          answer: {en: Whole numbers of the smallest unit. We learned that expensively., zh: 不行，按分存整数，这是交过学费的。}
        - ask: {en: "How long would a small export button take?", zh: 加个导出按钮，很快吧？}
          answer: {en: "The button, an hour. The export, ask me once I've seen the biggest account.", zh: 按钮一小时，导出得先看最大的客户有多少数据。}
        - ask: {en: "Who wrote this horrible function?", zh: 这个函数谁写的，也太绕了。}
          answer: {en: "I checked, ready to be cross, and it was me.", zh: 我气冲冲查了提交记录，是我。}
      enquiry:
        - subject: {en: Error 429, zh: 接口返回429}
          ask: {en: "Our script has started getting error 429. Are you down?", zh: 我们的脚本一直报429，是你们服务挂了吗？}
          answer: {en: "No, it is sending requests faster than the limit. Wait for the time in the Retry-After header, or use the batch call.", zh: 服务正常，是触发限流了。请按响应头里的时间重试，或者改用批量接口。}
        - subject: {en: Deleted by mistake, zh: 误删数据}
          ask: {en: "One of our staff deleted a customer record. Can you get it back?", zh: 同事误删了一条客户资料，还能找回吗？}
          answer: {en: "Yes, within thirty days. Send me its number and roughly when it went, and I will restore only that one.", zh: 三十天内都可以。请把编号和大概的删除时间发我，我单独恢复这一条。}
        - subject: {en: A test account, zh: 测试账号}
          ask: {en: "Is there somewhere that we can try things without mailing real customers?", zh: 有没有不会给真实客户发短信的测试环境？}
          answer: {en: There is a sandbox that catches all outgoing mail. Tell me who needs a login., zh: 有沙箱，短信都会被拦下。把需要开通的人员名单给我就行。}
        - subject: {en: Duplicate notifications, zh: 回调重复}
          ask: {en: "We sometimes receive the same webhook twice. Is that a bug?", zh: 同一条回调有时收到两次，是故障吗？}
          answer: {en: "We send again if you take more than ten seconds to answer. Each has an event id, so you can safely ignore repeats.", zh: 十秒内没收到响应我们会重发。每条都带事件编号，请按编号去重。}
        - subject: {en: Strange characters, zh: 导出乱码}
          ask: {en: Names with accents come out as nonsense in the export., zh: 导出的表格打开全是乱码。}
          answer: {en: "The file is fine, but your spreadsheet is guessing its encoding. Import it as UTF-8 instead of double-clicking it.", zh: 文件没坏，是编码识别错了。请不要双击打开，用导入功能并选择UTF-8。}
        - subject: {en: Slow in the morning, zh: 早上很卡}
          ask: {en: "The system crawls first thing every morning. Is it us or you?", zh: 每天一上班系统就卡，是我们网络的问题吗？}
          answer: {en: "Possibly both. Send me one exact time and the page, and I can follow that request through our logs.", zh: 不一定。请给我一个具体时间点和页面，我查一下那次请求的日志。}
        - subject: {en: Sharing a login, zh: 共用账号}
          ask: {en: "Could the whole front desk share one login?", zh: 前台几个人能共用一个账号吗？}
          answer: {en: "It would work, but you could never tell who changed what. Separate logins cost nothing, and I can load them from a list.", zh: 能用，但出了问题查不到是谁操作的。子账号不收费，给我名单可以批量开。}
        - subject: {en: Totals differ, zh: 数字对不上}
          ask: {en: "The dashboard and the export give different totals for the same day. Which is right?", zh: 看板和导出的同一天金额不一样，以哪个为准？}
          answer: {en: "Both, unhelpfully. The dashboard counts by order date and the export by payment date. I will ask for clearer labels.", zh: 口径不同，看板按下单时间，导出按支付时间。我提个需求把说明加上。}
        - subject: {en: One more field, zh: 加个字段}
          ask: {en: "Could you add just one field to the booking form?", zh: 预约表单能加一个字段吗？就一个。}
          answer: {en: "You may not need us: Settings has custom fields. If it must appear on invoices too, that is a change and I will pass it on.", zh: 后台设置里可以自己加。如果还要显示在账单上，就得排期开发了。}
        - subject: {en: Firewall, zh: 白名单}
          ask: {en: Our IT people want to know which addresses you connect from., zh: 我们要配防火墙，你们的出口地址是哪些？}
          answer: {en: "The current list is on the integration page of your account. Allow all of them, since we switch between them without warning.", zh: 在后台的接入配置页里。请全部加上，我们会自动切换。}
      article:
        - title: {en: Small changes get real reviews, zh: 改动越小，评审越认真}
          text:
            en: "An analysis of 80,000 code reviews finds that useful comments peak at around 150 changed lines and then fall away. Beyond a thousand lines, the most common response was approval within ten minutes. Teams that set a size limit shipped no more slowly, because small changes waited less. The authors found one other strong predictor of a good review: a description that says why the change is needed, which fewer than half had."
            zh: 对八万次代码评审的分析发现，有效意见在改动约一百五十行时最多，超过一千行后，最常见的结果是十分钟内直接通过。限制单次提交规模的团队交付并没有变慢。另一个关键因素是说明里有没有写“为什么改”，而写了的不到一半。
        - title: {en: The backup that had never been restored, zh: 从没恢复过的备份}
          text:
            en: "A booking company lost nine hours of data after discovering that its nightly backups had been empty since a password change. The job reported success because the final step, compressing the file, had indeed succeeded. In an unusually frank account, its engineers say that the warning sign was on a chart all along: storage costs had fallen. They now restore a backup automatically every morning and count the rows in it."
            zh: 一家票务公司丢失了九小时数据，事后才发现，自从改过数据库密码，每晚的备份都是空文件。任务一直显示成功，因为最后一步压缩确实成功了。复盘中提到，征兆早就有：存储费用下降了。现在他们每天自动恢复一次并核对行数。
        - title: {en: Going back to one service, zh: 把微服务合回去}
          text:
            en: "A team of eight has merged its 23 services into one program and says that it should have done so sooner. Most changes had touched at least three of them, and a new engineer needed a week to run the system locally. Hosting costs fell by two fifths. They kept one service apart, the one that converts images, since it really does need different machines. The lead engineer stresses that they are eight people, not eight hundred."
            zh: 一个八人团队把二十三个服务合并成了一个应用。此前多数需求要同时改三个以上的服务，新人搭环境就要一周。合并后服务器成本降了四成，只有图片处理仍单独部署。负责人说，架构没有错，只是他们是八个人，不是八百人。
        - title: {en: What flaky tests cost, zh: 不稳定的测试有多贵}
          text:
            en: "Once one build in twenty fails for no reason, engineers stop reading failures and simply run them again, a study of forty teams reports. Real faults then survive for days. Most unreliable tests came down to three causes: waiting a fixed time, depending on the order of other tests, and using the real clock. Teams that set such tests aside recovered quickly, provided that each had a named owner and a date for its return."
            zh: 对四十个团队的研究发现，当构建无故失败的比例达到百分之五，工程师就不再看报错，直接点重跑，真问题因此被掩盖。原因主要有三类：写死等待时间、依赖执行顺序、使用真实时钟。先隔离再修复是可行的，前提是每条都有人认领。
        - title: {en: Deleting alerts to sleep better, zh: 删掉七成告警之后}
          text:
            en: "One operations team went through every alert that had woken someone in six months and asked what that person had done about it. For seven in ten, the answer was nothing. Those were deleted or turned into daytime tickets. Night calls dropped from eleven a week to two, and the time taken to answer a real one halved. No outage has been missed so far, though one engineer admits to checking that her phone still works."
            zh: 某运维团队翻出半年内所有夜间告警，逐条追问当时做了什么处理，七成的答案是什么也没做。这些告警被删除或改成白天的工单后，夜间电话从每周十一次降到两次，真故障的响应时间缩短了一半。有值班同事一度怀疑手机坏了。
        - title: {en: The library with one maintainer, zh: 只有一个维护者的开源库}
          text:
            en: "A date-parsing library used by thousands of companies is looked after by one person, in the evenings, a survey of dependencies has found. It is far from unusual: a third of the most used packages have a single active maintainer. Asked what would help, few put money first. They wanted bug reports that can be reproduced, someone to share the reviewing, and fewer messages from large firms demanding that a security questionnaire be completed."
            zh: 一项依赖调查发现，被数千家公司使用的某日期解析库，只靠一个人下班后维护，而常用软件包里这种情况占三分之一。被问到最需要什么时，多数维护者没有先提钱，而是希望问题报告能复现、有人分担评审，以及少收到几封催填安全问卷的邮件。

routines:
  engineer-bug:
    description: A colleague reports a bug, and the engineer finds its cause and fixes it.
    suits: software-engineer
    per_week: 1
    during: work
    parameters:
      reporter: {person: colleague}
      bug: {word: engineer-bug}
    timeline:
      - id: issue
        actor: $reporter
        do: issues.create_issue
        with: {title: $bug.title, description: $bug.report, labels: [bug], assignee: me, priority: {one_of: [low, medium, high]}}
      - {id: read, at: $issue + 20m..4h, during: work, do: issues.get_issue, with: {id: $issue}}
      - {do: issues.update_issue, with: {id: $issue, status: in_progress}}
      - id: found
        at: $read + 1h..1d
        during: work
        do: issues.add_comment
        with: {issue: $issue, text: $bug.cause}
      - id: tried
        at: $found + 1h..1d
        during: work
        actor: $reporter
        do: issues.add_comment
        with:
          issue: $issue
          text: {en: [Tried it on staging and can't break it any more., Works for me now., Checked with the same steps. Fixed., Good. I'll tell support.], zh: [测试环境验证通过。, 复测没问题了。, 按原步骤试了，已修复。, 好的，我跟客服说一声。]}
      - {at: $tried + 10m..2h, during: work, do: issues.update_issue, with: {id: $issue, status: done}}

  engineer-code-review:
    description: The engineer reviews a colleague's change.
    suits: software-engineer
    per_week: 0.8
    during: work
    parameters:
      author: {person: colleague}
      change: {word: engineer-change}
    timeline:
      - id: ask
        actor: $author
        do: chat.post
        with:
          to: me
          text: {en: "((Could you review|When you get a minute, please look at|Ready for review:)) {{change.branch}}((, no rush|))", zh: "((帮忙评审一下|有空看下|提测前帮我过一眼)) {{change.branch}}"}
      - id: opened
        at: $ask + 10m..3h
        during: work
        do: activity.note
        with: {text: {en: "Read the changes in {{change.branch}}", zh: "查看分支 {{change.branch}} 的改动"}}
      - {id: remark, at: $opened + 8m..30m, during: any, do: chat.post, with: {to: $author, text: $change.remark}}
      - {at: $remark + 5m..90m, during: work, actor: $author, do: chat.post, with: {to: me, text: $change.reply}}

  engineer-release:
    description: The week's release goes out, and is watched for a while.
    suits: software-engineer
    every: thursday
    during: work
    parameters:
      changes: {number: [6, 24]}
      build: {code: "r####"}
    timeline:
      - id: begun
        do: chat.post
        with:
          channel: team
          text: {en: "((Releasing|Shipping|Rolling out)) {{build}}, {{changes}} changes. ((Please hold your merges.|Shout if you need me to wait.))", zh: "((开始发布|准备上线)) {{build}}，共{{changes}}项改动，((先别合代码|有问题现在说))。"}
      - {do: activity.note, with: {text: {en: "Watched the error rate for {{build}}", zh: "观察 {{build}} 的错误率曲线"}}}
      - at: $begun + 20m..45m
        during: any
        do: chat.post
        with:
          thread: $begun
          text: {en: ["Out, and the graphs are flat.", Done. The migration took longer than I enjoyed., One server needed a restart. All on the new build now., "Rolled back for a missing setting, then out again. Fine now.", Live. Merge away., "Errors rose for a minute while the cache filled, and have settled."], zh: [发完了，监控正常。, 已上线，改表比预想的慢，捏了把汗。, 有台机器没起来，重启后好了。, 漏了个配置，回滚后重发了一次，现在正常。, 全量了，可以合代码了。, 缓存预热时抖了一下，已恢复。]}

words:
  engineer-bug:
    - en: {title: Double click makes two bookings, report: "Click Confirm twice, quickly. Two bookings, two mails.", cause: "Nothing made the request unique. It now carries a key, and the second is ignored."}
      zh: {title: 连点两次生成两个订单, report: 快速点两下确认，出现两条订单。, cause: 接口没做幂等，已加请求标识，重复的直接忽略。}
    - en: {title: Search fails for O'Neill, report: Any name with an apostrophe finds nothing., cause: We stripped punctuation when indexing but not when searching. Both match now.}
      zh: {title: 姓名带间隔号搜不到, report: 名字里有“·”的客户都搜不出来。, cause: 建索引时去了符号，查询时没去，已统一。}
    - en: {title: Reminders arrive an hour early, report: Only for customers in another time zone., cause: "We stored the offset instead of the zone. Fixed, with a test across a clock change."}
      zh: {title: 海外用户的提醒时间不对, report: 国内正常，海外的差好几个小时。, cause: 代码里写死了东八区，已改为读用户时区。}
    - en: {title: "Export stops at 1,000 rows", report: No error. It just ends., cause: It only fetched the first page. It now follows the cursor to the end.}
      zh: {title: 导出只有一千条, report: 不报错，后面的就是没有。, cause: 只取了第一页，已改成循环取完。}
    - en: {title: Photos upload sideways, report: From phones only. Everyone is lying down., cause: Resizing threw away the rotation tag. We now rotate first.}
      zh: {title: 上传的照片是横的, report: 只有手机拍的会这样。, cause: 压缩时丢了方向信息，改成先旋转再压缩。}
    - en: {title: Invoice total is out by the smallest coin, report: Three discounted lines add up differently on screen and in the PDF., cause: One rounded each line and the other the total. They share a function now.}
      zh: {title: 账单合计差一分, report: 三条打折明细，页面和PDF的合计不一样。, cause: 一边逐行取整，一边最后取整，已合成一个方法。}
    - en: {title: Mail says Hello null, report: "A customer has replied, signing himself Null.", cause: First name is optional and the template did not know. Added a fallback.}
      zh: {title: 短信开头是“尊敬的null”, report: 客户截图来问null是谁。, cause: 姓名是选填的，模板没判空，已加默认称呼。}
    - en: {title: Logged out while typing, report: "Write a long note, press Save, lose everything.", cause: "Only page loads renewed the session. Typing does now, and drafts are kept."}
      zh: {title: 填着表就掉登录, report: 备注写久一点，一保存就跳登录页。, cause: 只有刷新页面才续期，已加心跳并保存草稿。}
    - en: {title: Customer list takes twelve seconds, report: On the largest account. Small ones are fine., cause: "One query for each row, 900 in all. It is two queries now."}
      zh: {title: 客户列表要转十二秒, report: 只有大客户的账号这样。, cause: 循环里查库，查了九百次，改成批量后只剩两次。}
    - en: {title: Save button hidden on small phones, report: The keyboard covers it and the page will not scroll., cause: "A fixed height on the form. Removed, and tried on the oldest phone that we have."}
      zh: {title: 小屏手机点不到保存, report: 按钮被键盘挡住，页面也滑不动。, cause: 表单高度写死了，已去掉，用最旧的测试机验过。}
    - en: {title: Room 10 sorts before Room 2, report: In every list of rooms., cause: Sorted as text. Numbers within names now compare as numbers.}
      zh: {title: 10号排在2号前面, report: 所有门店列表都这样。, cause: 按字符串排的，已改成自然排序。}
    - en: {title: Reset link has already expired, report: "For one company, even when clicked at once.", cause: Their mail scanner opens links first. The token is now spent on submit.}
      zh: {title: 重置密码链接一点就失效, report: 只有一家客户反馈。, cause: 他们的邮件网关会先访问链接，改为提交时才作废。}
    - en: {title: Monthly plan skips short months, report: A plan begun on the 31st missed a renewal., cause: We looked for the same day number. It now falls back to the month's last day.}
      zh: {title: 包月套餐漏扣费, report: 31号开通的，遇到小月没续上。, cause: 按日期号匹配的，已改为没有当天就取月末。}
    - en: {title: Deleted staff still in the dropdown, report: They can even be given bookings., cause: That query forgot the deleted flag. I found and fixed two more like it.}
      zh: {title: 离职员工还在下拉框里, report: 甚至还能给他们派单。, cause: 查询漏了删除标记，顺手又查出两处，一起改了。}
    - en: {title: An emoji cuts a note short, report: Everything after a thumbs-up is lost., cause: One old column had a narrower encoding. Converted.}
      zh: {title: 备注里有表情就保存失败, report: 加个点赞的表情就报错。, cause: 老表的字符集不支持四字节，已转换。}
    - en: {title: Pasted address cannot log in, report: Typing the same address works., cause: "A trailing space. We trim it now. Two hours, for a space."}
      zh: {title: 粘贴的手机号登录不了, report: 手动输入同一个号就可以。, cause: 从通讯录复制会带不可见字符，已过滤。查了两小时。}
    - en: {title: Filter is lost on Back, report: "Filter the list, open a record, go back, start again.", cause: "The filter lived only in memory. It is in the address now, so it can be shared too."}
      zh: {title: 返回后筛选条件没了, report: 进详情再返回，得重新选一遍。, cause: 条件只存在内存里，已放进地址栏参数。}
    - en: {title: Cancelled bookings still get reminders, report: Someone turned up for one., cause: The reminder was queued at booking. It now checks again before sending.}
      zh: {title: 取消的预约还发提醒, report: 有顾客收到短信真来了。, cause: 下单时就进了延时队列，现在发送前再查一次状态。}
  engineer-change:
    - en: {branch: retry-failed-mail, remark: "This retries for ever. What if the address is simply wrong?", reply: Then we'd be very persistent. Capped at five.}
      zh: {branch: retry-failed-sms, remark: 这里会无限重试，号码本身是错的怎么办？, reply: 有道理，改成最多五次。}
    - en: {branch: cache-price-list, remark: "The cache key has no account in it, so everyone gets the first one's prices.", reply: "Oh no. Fixed, and tested with two accounts."}
      zh: {branch: cache-price-list, remark: 缓存键没带租户，所有人都会拿到第一家的价格。, reply: 好险，已加上，补了双租户的用例。}
    - en: {branch: remove-old-reports, remark: Nine hundred lines deleted and none added. Approved with joy., reply: My best work.}
      zh: {branch: remove-old-reports, remark: 删九百行，一行没加，愉快地通过。, reply: 这是我写得最好的一次。}
    - en: {branch: bulk-import, remark: "If row 400 fails, what happens to the first 399?", reply: "They stayed, which is bad. One transaction now."}
      zh: {branch: bulk-import, remark: 第400行失败的话，前面的怎么办？, reply: 会留下脏数据，我包进一个事务。}
    - en: {branch: log-slow-requests, remark: "This logs the whole body, passwords included.", reply: Path and timing only now. Thanks.}
      zh: {branch: log-slow-requests, remark: 整个请求体都打出来了，里面有密码。, reply: 改成只记路径和耗时了。}
    - en: {branch: new-date-picker, remark: "Looks good, but I can't reach it with the keyboard.", reply: Arrow keys and Escape added.}
      zh: {branch: new-date-picker, remark: 样式不错，但键盘操作不了。, reply: 方向键和退出键都加上了。}
    - en: {branch: test-refunds, remark: I broke refunds on purpose and this still passes., reply: I was testing the mock. Rewritten.}
      zh: {branch: test-refunds, remark: 我故意把退款改错，这个用例还是绿的。, reply: 测到桩上去了，重写了。}
    - en: {branch: rename-client-to-customer, remark: "Fine, except that you've also renamed the HTTP client.", reply: "Farewell, HttpCustomer."}
      zh: {branch: rename-client-to-customer, remark: 全局替换把HttpClient也换了。, reply: 哈哈，HttpCustomer已改回。}
    - en: {branch: download-receipts, remark: If I change the number in the address I get someone else's receipt., reply: Ownership check added. Glad that was you.}
      zh: {branch: download-receipts, remark: 改一下地址里的编号，能下到别人的回单。, reply: 补了归属校验，幸亏没上线。}
    - en: {branch: archive-old-bookings, remark: "One huge delete will lock the table. Batches?", reply: "A thousand at a time, with a pause."}
      zh: {branch: archive-old-orders, remark: 一次删这么多会锁表，分批吧。, reply: 改成每批一千条。}
    - en: {branch: friendlier-errors, remark: "Much better. I left one comment about a comma, which you may ignore.", reply: The comma stays. Merging.}
      zh: {branch: friendlier-errors, remark: 好多了，只提了个标点的意见，可改可不改。, reply: 那我不改了，合了啊。}
    - en: {branch: quick-fix-2, remark: "It works, but I can't tell why. Could you add a comment?", reply: "Writing it, I found that I couldn't either. Proper fix pushed."}
      zh: {branch: quick-fix-2, remark: 是好了，但我没看懂为什么，加行注释？, reply: 写注释时发现我也没懂，重新改了一版。}
    - en: {branch: require-phone-number, remark: Old app versions don't send this field., reply: "Optional until they have updated, then."}
      zh: {branch: require-phone-number, remark: 老版本客户端不传这个字段。, reply: 那先做成选填，等强制升级再说。}
    - en: {branch: pad-order-numbers, remark: "Do we need a whole library for this?", reply: It turns out to be one line.}
      zh: {branch: pad-order-numbers, remark: 补个零也要引一个库吗？, reply: 确实一行就够，去掉了。}
