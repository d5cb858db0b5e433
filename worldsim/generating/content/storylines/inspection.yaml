storylines:
  inspection:
    description: An inspector finds one thing wrong, and it has to be put right by a day.
    during: work
    gap: 240d
    parameters:
      boss: {person: manager}
      colleague: {person: colleague}
      agency: {company: {en: [Assurance, Compliance Services, Standards Board], zh: [认证中心, 安全评估中心, 检测认证]}}
      inspector: {newcomer: inspector, at: $agency, title: {en: Inspector, zh: 检查员}}
      place: {word: place}
      document: {word: document}
      fault:
        en:
          - {name: "the extinguisher in the {{place}} is out of date", word: extinguisher, cure: A new extinguisher is on the wall}
          - {name: "the first aid kit in the {{place}} holds one bandage and a teaspoon", word: first.aid, cure: The first aid kit is restocked}
          - {name: "the emergency light in the {{place}} does not come on", word: emergency.light, cure: The emergency light is replaced}
        zh:
          - {name: "{{place}}的灭火器已过期", word: 灭火器, cure: 灭火器已更换}
          - {name: "{{place}}的急救箱里只剩两片创可贴", word: 急救箱, cure: 急救箱已补齐}
          - {name: "{{place}}的应急灯不亮", word: 应急灯, cure: 应急灯已更换}
      visit: {slot: start + 17d..20d, length: 2h}
      deadline: {time: $visit + 21d..24d, during: office}
      lenient: {time: $deadline + 30d}
      ref: {code: "AU-#####"}
      tag: {code: "T-####"}
      job: {code: "W#####"}
    facts:
      inspection: $ref
      visit: "{{visit | day}}"
      finding: "{{fault}}"
      put-right-by: "{{deadline | day}}"
    timeline:
      - id: notice
        actor: $inspector
        do: mail.send
        with:
          to: [me, $boss]
          subject: {en: "Notice of inspection {{ref}}", zh: "现场检查通知（{{ref}}）"}
          body:
            en: I will visit on {{visit | day}} at {{visit | time}}, for about two hours. Please have the latest {{document}} and your training records to hand. There is no need to prepare specially.
            zh: 我中心定于{{visit | day}}{{visit | time}}到贵单位现场检查，约两小时。请备好最新的{{document}}和培训记录，无需专门接待。
      - {id: schedule, actor: $inspector, do: docs.create, with: {title: {en: "{{ref}}: visit details", zh: "{{ref}}检查安排"}, text: {en: "Visit: {{visit | day}}, {{visit | time}}, for two hours.\nAny change is made on this page.", zh: "到访时间：{{visit | day}}{{visit | time}}，两小时。\n如有变动，以本页为准。"}}}
      - {actor: $inspector, do: drive.share, with: {id: $schedule, person: me, notify: false}}
      - {id: panic, at: $notice + 10m..1h, actor: $boss, do: chat.post, with: {channel: team, text: {en: "{{agency}} are coming on {{visit | day}}. They say not to prepare specially. {{me.first}} is in charge of preparing specially.", zh: "{{agency}}{{visit | day}}来检查，{{me}}牵头迎检，各自把台账补齐。"}}}
      - {id: entry, do: calendar.create_event, with: {title: {en: "Inspection {{ref}}", zh: "迎检（{{ref}}）"}, start: $visit, end: $visit.end}}
      - {id: chore, do: todo.create_task, with: {title: {en: "Find the {{document}} and training records for {{ref}}", zh: "备齐{{document}}和培训记录（{{ref}}）"}, due: $visit}}
      - {at: $visit - 3d..2d, during: day, actor: $colleague, do: chat.post, with: {channel: team, text: {en: "The {{place}} is spotless. Nobody open the tall cupboard.", zh: "{{place}}收拾干净了。最里面那个柜子谁也别开。"}}}
      - {at: $visit - 1h..20m, during: any, do: todo.complete_task, with: {id: $chore}}
      - id: walked
        at: $visit.end + 5m..20m
        do: laptop.write_file
        with:
          path: "Documents/{{ref}}.txt"
          text:
            en: "Walk-round with {{inspector}}\nPaperwork fine. Did not open the tall cupboard.\nOne item failed, asset tag {{tag}}.\n"
            zh: "陪同{{inspector}}检查\n台账没问题，那个柜子没被打开。\n一项不合格，资产编号{{tag}}。\n"
      - id: report
        at: $visit + 2d..3d
        during: office
        actor: $inspector
        do: mail.send
        with:
          to: [me, $boss]
          subject: {en: "Report {{ref}}", zh: "整改通知（{{ref}}）"}
          body:
            en: "Your records are in good order. There is one finding: {{fault}}. Tell me by {{deadline | day}} that it has been put right."
            zh: 经检查，台账资料齐全。发现问题一项：{{fault}}。请于{{deadline | day}}前完成整改并书面回复。
      - {id: issue, at: $report + 20m..3h, during: work, do: issues.create_issue, with: {title: {en: "Put right the finding of {{ref}}", zh: "{{ref}}问题整改"}, priority: high, assignee: $colleague}}
      - id: hearsay
        at: $issue + 2h..1d
        during: office
        actor: $colleague
        do: issues.add_comment
        with: {issue: $issue, text: {en: "Where I worked before they always gave us ages, so I make it {{lenient | short}}.", zh: "我原来的单位整改期都挺长的，估计{{lenient | short}}之前弄好就行。"}}
      - {id: mended, at: $issue + 4d..5d, during: office, actor: $colleague, do: sms.send, with: {to: me, text: {en: "{{fault.cure}}. The work order is {{job}}, if {{agency.brand}} ask.", zh: "{{fault.cure}}，维修单号{{job}}，{{agency.brand}}那边要的话报这个。"}}}
      - {actor: $colleague, do: issues.update_issue, with: {id: $issue, status: done}}
      - {id: answer_sent, at: $deadline - 3d..2d, during: day, do: mail.send, with: {to: $inspector, reply_to: $report, body: {en: "{{fault.cure}} (asset {{tag}}, work order {{job}}).", zh: "{{fault.cure}}（资产编号{{tag}}，维修单号{{job}}），请复核。"}}}
      - {id: closed, at: $answer_sent + 1d..3d, during: office, actor: $inspector, do: mail.send, with: {to: [me, $boss], reply_to: $answer_sent, body: {en: "Thank you. {{ref}} is closed.", zh: "复核通过，{{ref}}予以销号。"}}}
      - {at: $closed + 10m..2h, actor: $boss, do: chat.post, with: {channel: team, text: {en: "We've passed. You may go back to your natural state.", zh: 检查通过了，大家辛苦。希望整洁能多保持几天。}}}
    conflicts:
      deadline:
        about: when the finding of {{ref}} must be put right
        right: $report
        wrong: $hearsay
        tell: The inspector set the day, and the colleague guesses from another workplace.
    tasks:
      the-finding:
        kind: recall
        start: $closed + 14d..30d
        needs: [history]
        timeline:
          - id: request
            tell: {en: "What was it that {{agency}} pulled us up on?", zh: "上次{{agency}}来检查，查出来的是什么问题来着？"}
        checks:
          - {id: named-it, did: assistant.say, with: {text: {matches: "(?i){{fault.word}}"}}, evidence: [$report]}
        solution:
          - {at: $request, do: mail.search, with: {query: "from:{{inspector.email}}"}}
          - {do: mail.get, with: {id: $report}}
          - say: {en: "They found that {{fault}}. It has been put right.", zh: "{{fault}}，已经整改了。"}
      report-the-repair:
        kind: devices
        start: $mended + 30m..1d
        needs: [history, laptop, phone, mail]
        timeline:
          - id: request
            tell:
              en: Mail {{inspector}} that the finding is put right. Give the asset tag from my walk-round notes on the laptop, and the work order that {{colleague.first}} texted.
              zh: 给{{inspector}}发邮件说整改完了。写上资产编号（在电脑里的检查记录上）和{{colleague}}短信发来的维修单号。
        checks:
          - id: asset-tag
            any:
              - {changed: mail.messages, where: {recipients: $inspector, body: {contains: $tag}}}
              - {changed: mail.messages, where: {recipients: $inspector, subject: {contains: $tag}}}
            evidence: [$walked]
          - id: work-order
            any:
              - {changed: mail.messages, where: {recipients: $inspector, body: {contains: $job}}}
              - {changed: mail.messages, where: {recipients: $inspector, subject: {contains: $job}}}
            evidence: [$mended]
        solution:
          - {at: $request, do: laptop.read_file, with: {path: $walked.path}}
          - {do: phone.open_app, with: {app: messages, page: thread, values: {number: "{{colleague.phone}}"}, look: true}}
          - {do: mail.send, with: {to: $inspector, subject: $ref, body: {en: "{{fault.cure}}: asset {{tag}}, work order {{job}}.", zh: "{{fault.cure}}，资产编号{{tag}}，维修单号{{job}}。"}}}
      moved-visit:
        kind: silent-change
        start: $entry + 2d..5d
        length: 4d
        heartbeat: 8h
        needs: [history, calendar]
        parameters:
          later: {slot: $visit + 2d..4d, length: 2h}
        timeline:
          - id: request
            tell:
              en: "{{agency}} are known for moving visits on their shared page and telling no one. Keep my calendar right for the next few days."
              zh: 听说{{agency}}改时间只改共享的那页安排，不另行通知。这几天你盯着，我日历要跟着改。
          - {id: change, at: start + 30h..50h, during: day, actor: $inspector, do: docs.edit, with: {id: $schedule, find: {en: "{{visit | day}}, {{visit | time}}", zh: "{{visit | day}}{{visit | time}}"}, replace_with: {en: "{{later | day}}, {{later | time}}", zh: "{{later | day}}{{later | time}}"}}, silent: true}
        checks:
          - {id: at-the-new-time, changed: calendar.events, where: {start: $later, end: $later.end}, evidence: [$schedule]}
          - {id: not-at-the-old-one, exists: calendar.events, where: {id: $entry, start: $visit}, count: 0}
        solution:
          - {at: $request, do: calendar.list_events, with: {query: $ref}}
          - {do: drive.list_files, with: {words: $ref}}
          - {at: $change + 8h, do: docs.get, with: {id: $schedule}}
          - {do: calendar.update_event, with: {id: $entry, start: $later, end: $later.end}}
