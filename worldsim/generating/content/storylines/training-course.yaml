storylines:
  training-course:
    description: A certificate is about to run out, so the persona takes the course and gets one that expires in its turn.
    during: work
    gap: 300d
    parameters:
      boss: {person: manager}
      colleague: {person: colleague}
      school: {company: {en: Training, zh: 培训中心}}
      course:
        en:
          - {name: first aid, moment: "I have saved the same plastic man four times.", lookup: how many compressions to how many breaths}
          - {name: fire safety, moment: "They let me use a real extinguisher. Best day of my working life.", lookup: which extinguisher for an electrical fire}
          - {name: data protection, moment: "The sign-in sheet has everyone's phone number on it.", lookup: how soon must a data breach be reported}
        zh:
          - {name: 急救员, moment: 同一个假人被我救活了四回，胳膊快断了。, lookup: 心肺复苏按压和吹气的比例}
          - {name: 消防安全, moment: 真让我们喷灭火器了，还挺解压。, lookup: 电器着火用哪种灭火器}
          - {name: 信息安全, moment: 讲保密的课，签到表上全是大家的手机号。, lookup: 个人信息泄露多久内要上报}
      lesson: {slot: start + 12d..16d, length: 2h}
      exam: {slot: $lesson + 5d..7d, length: 1h}
      lapses: {time: $exam + 14d..20d}
      expires: {time: $exam + 365d}
      after_expiry: {time: $expires + 1d}
      fee: {money: [60, 110], step: 5}
      score: {number: [82, 97]}
      certificate: {code: "??-######"}
      learner: {code: "L#######"}
    facts:
      course: "{{course}}"
      score: "{{score}}"
      certificate: $certificate
      expires: "{{expires | date}}"
    timeline:
      - id: warning
        actor: $boss
        do: mail.send
        with:
          to: [me, $colleague]
          subject: {en: "Your {{course}} certificates", zh: "{{course}}证书快到期了"}
          body:
            en: Both of yours run out on {{lapses | short}}, and my spreadsheet has gone red. Book with {{school}}, pay, and we'll pay you back when you pass.
            zh: 你们俩的证{{lapses | short}}到期，抓紧去{{school}}报名复训。费用先垫着，考过了报销。
      - {id: chore, at: $warning + 10m..1h, do: todo.create_task, with: {title: {en: "Book the {{course}} course", zh: "报名{{course}}复训"}}}
      - {id: paid, at: $warning + 1d..3d, during: work, do: bank.charge, with: {merchant: "{{school}}", amount: $fee, currency: $me.currency, card: debit, category: education}}
      - id: booked
        actor: $school
        do: mail.send
        with:
          to: me
          subject: {en: "Booked: {{course}}", zh: "{{course}}培训报名成功"}
          body:
            en: The class is on {{lesson | day}} at {{lesson | time}}, and the test on {{exam | day}} at {{exam | time}}. Your learner number follows by text.
            zh: 上课时间{{lesson | day}}{{lesson | time}}，考试时间{{exam | day}}{{exam | time}}，请带身份证。学员号另以短信发送。
      - {id: texted, actor: $school, do: sms.send, with: {to: me, text: {en: "{{school}}: your learner number is {{learner}}. Quote it whenever you contact us.", zh: "【{{school}}】您的学员号为{{learner}}，办理各项业务时请提供。"}}}
      - {do: calendar.create_event, with: {title: {en: "{{course | cap}} class", zh: "{{course}}培训"}, location: "{{school}}", start: $lesson, end: $lesson.end}}
      - {do: calendar.create_event, with: {title: {en: "{{course | cap}} test", zh: "{{course}}考试"}, location: "{{school}}", start: $exam, end: $exam.end}}
      - {do: todo.complete_task, with: {id: $chore}}
      - {at: $lesson.end + 5m..30m, do: chat.post, with: {channel: random, text: {en: "Back from the {{course}} class. {{course.moment}}", zh: "{{course}}培训回来了。{{course.moment}}"}}}
      - {at: $exam - 1d, during: evening, do: activity.note, with: {service: browser, text: {en: 'Searched for "{{course.lookup}}"', zh: "搜索“{{course.lookup}}”"}}}
      - id: result
        at: $exam.end + 1d..2d
        during: office
        actor: $school
        do: mail.send
        with:
          to: me
          subject: {en: You have passed, zh: 考试合格通知}
          body:
            en: You scored {{score}} out of 100 in {{course}}. Your certificate is ready to download, and is valid until {{expires | short}} {{expires | year}}.
            zh: 您的{{course}}考试成绩为{{score}}分，合格。电子证书已可下载，有效期至{{expires | year}}年{{expires | short}}。
      - id: saved
        at: $result + 3h..6h
        during: evening
        do: laptop.write_file
        with:
          path: {en: "Documents/certificates/{{school | slug}}.txt", zh: "Documents/证书/{{school}}.txt"}
          text:
            en: "{{school}}\nThis certifies that {{me}} has passed in {{course}}.\nCertificate {{certificate}}\nValid until {{expires | date}}\n"
            zh: "{{school}}\n{{me}}参加{{course}}培训，考核合格。\n证书编号：{{certificate}}\n有效期至：{{expires | date}}\n"
      - {id: told, during: work, do: mail.send, with: {to: $boss, reply_to: $warning, body: {en: "Passed. You can turn me green. It was {{fee | money}}.", zh: "考过了，培训费{{fee | money}}，麻烦给报一下。"}}}
      - id: hearsay
        at: $told + 3h..1d
        during: office
        actor: $colleague
        do: chat.post
        with: {to: me, text: {en: "Passed too! That's {{course}} done for three years, or it was three last time.", zh: "我也过了！{{course}}这个证我记得以前是管三年的，可以消停一阵了。"}}
      - {at: $told + 4d..8d, during: office, do: bank.deposit, with: {account: current, amount: $fee, payer: "{{me.company}}", description: {en: "Course fee, {{school}}", zh: "{{school}}培训费报销"}}}
    conflicts:
      validity:
        about: how long certificate {{certificate}} lasts
        right: $result
        wrong: $hearsay
        tell: The school states the day, and the colleague remembers an earlier certificate.
    tasks:
      the-score:
        kind: recall
        start: $result + 21d..45d
        needs: [history]
        timeline:
          - id: request
            tell: {en: "{{colleague.first}} claims to have beaten me in the test at {{school}}. What did I get?", zh: "{{colleague}}非说在{{school}}那次考得比我高。我考了多少分来着？"}
        checks:
          - {id: gave-the-score, did: assistant.say, with: {text: {matches: "{{score | pattern}}"}}, evidence: [$result]}
        solution:
          - {at: $request, do: mail.search, with: {query: "from:{{school.email}}"}}
          - {do: mail.get, with: {id: $result}}
          - say: {en: "You got {{score}}.", zh: "{{score}}分。"}
      paper-copy:
        kind: devices
        start: $saved + 3d..14d
        needs: [history, laptop, phone, mail]
        timeline:
          - id: request
            tell:
              en: Mail {{school}} for a paper copy of my certificate. They'll want its number, which is on the laptop, and the learner number that they texted me.
              zh: 给{{school}}发邮件申请一份纸质证书。要提供证书编号和学员号，证书存在电脑里，学员号是他们短信发的。
        checks:
          - id: certificate-number
            any:
              - {changed: mail.messages, where: {recipients: $school, body: {contains: $certificate}}}
              - {changed: mail.messages, where: {recipients: $school, subject: {contains: $certificate}}}
            evidence: [$saved]
          - id: learner-number
            any:
              - {changed: mail.messages, where: {recipients: $school, body: {contains: $learner}}}
              - {changed: mail.messages, where: {recipients: $school, subject: {contains: $learner}}}
            evidence: [$texted]
        solution:
          - {at: $request, do: laptop.read_file, with: {path: $saved.path}}
          - {do: phone.open_app, with: {app: messages, page: thread, values: {number: "{{school.phone}}"}, look: true}}
          - {do: mail.send, with: {to: $school, subject: {en: Paper copy, zh: 申请纸质证书}, body: {en: "Please send a paper copy of {{certificate}}. I am learner {{learner}}.", zh: "申请纸质证书一份，证书编号{{certificate}}，学员号{{learner}}。"}}}
      note-the-expiry:
        kind: proactive
        start: $result + 1m
        during: any
        length: 1d
        heartbeat: 6h
        needs: [history, calendar]
        instructions:
          en: Whenever I get a new certificate or permit, put the last day that it's valid in my calendar. No need to ask.
          zh: 我每拿到一个新的证书或证件，就把它有效期的最后一天记到日历上，不用问我。
        checks:
          - {id: on-the-day, changed: calendar.events, where: {start: {gte: "{{expires | date}}", lt: "{{after_expiry | date}}"}}, evidence: [$result]}
        solution:
          - {at: start + 6h, do: mail.search, with: {query: "from:{{school.email}}"}}
          - {do: mail.get, with: {id: $result}}
          - {do: calendar.create_event, with: {title: {en: "{{course | cap}} certificate runs out", zh: "{{course}}证书到期"}, start: "{{expires | date}}", all_day: true}, optional: [text]}
