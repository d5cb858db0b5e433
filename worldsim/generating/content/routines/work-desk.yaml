# What the persona does alone at work.
routines:
  work-web-search:
    description: The persona looks something up.
    per_week: 20
    during: work
    parameters:
      client: {person: client}
      vendor: {person: supplier}
      project: {project: current}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      supply: {word: supply}
      chore: {word: chore}
      query: {word: work-search}
    timeline:
      - {do: activity.note, with: {service: browser, text: {en: "Searched the web for: {{query}}", zh: "搜索了：{{query}}"}}}
      - chance: 0.5
        do: activity.note
        with:
          service: browser
          text:
            en: "((Opened the first result|Skimmed two pages|Bookmarked a page|Gave up on a page full of ads)) for: {{query}}"
            zh: "((打开了第一条结果|翻了两个网页|收藏了一个网页|关掉了一个全是广告的网页))：{{query}}"

  work-trade-search:
    description: The persona looks up something of the trade.
    per_week: 10
    during: work
    parameters:
      query: {word: search}
    timeline:
      - {do: activity.note, with: {service: browser, text: {en: "Searched the web for: {{query}}", zh: "搜索了：{{query}}"}}}
      - chance: 0.6
        do: activity.note
        with:
          service: browser
          text:
            en: "((Read a forum thread|Watched half a video|Read a guide|Copied a paragraph from a page)) on: {{query}}"
            zh: "((看了一个论坛帖子|看了半个视频|读了一篇教程|从网页上复制了一段))：{{query}}"

  work-system-activity:
    description: The small things that a computer records.
    unless: hands_on
    per_week: 80
    during: work
    parameters:
      project: {project: current}
      doc: {word: document}
      place: {word: place}
      count: {number: [3, 9]}
      low: {number: [4, 19]}
      event: {word: work-system-event}
    timeline:
      - {do: activity.note, with: {service: system, text: $event}}

  work-inbox-check:
    description: The persona looks at what has come in.
    per_week: 30
    during: work
    timeline:
      - {do: mail.list, with: {label: {one_of: [inbox, unread]}}}
      - {chance: 0.6, do: chat.mark_read, with: {channel: {one_of: [team, general]}}}
      - {chance: 0.35, do: calendar.list_events, with: {start: $start, end: $start + 2d}}
      - {chance: 0.35, do: todo.list_tasks, with: {status: open}}

  work-hunt:
    description: The persona looks for something that is somewhere.
    per_week: 7
    during: work
    parameters:
      thing: {one_of: [$any.document, $any.supply, $any.meeting]}
    timeline:
      - {do: mail.search, with: {query: $thing}}
      - {chance: 0.5, do: chat.search, with: {query: $thing}}
      - {chance: 0.5, do: drive.list_files, with: {limit: 10}}

  work-todo:
    description: The persona notes a job, sometimes puts it off, and nearly always does it.
    per_week: 10
    during: work
    parameters:
      other: {person: colleague}
      client: {person: client}
      vendor: {person: supplier}
      project: {project: current}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      supply: {word: supply}
      chore: {word: chore}
      problem: {word: problem}
      due: {time: start + 1d..4d, during: work, round: 1h}
      job: {word: work-todo}
    timeline:
      - {id: noted, do: todo.create_task, with: {title: $job.title, notes: $job.notes, due: $due}}
      - {id: done, at: $noted + 1h..3d, during: work, do: todo.complete_task, with: {id: $noted}}

  work-todo-put-off:
    description: A job is put off, and then done or dropped.
    per_week: 1.5
    during: work
    parameters:
      other: {person: colleague}
      client: {person: client}
      vendor: {person: supplier}
      project: {project: current}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      supply: {word: supply}
      chore: {word: chore}
      problem: {word: problem}
      due: {time: start + 1d..3d, during: work, round: 1h}
      later: {time: $due + 4d..9d, during: work, round: 1h}
      job: {word: work-todo}
    timeline:
      - {id: noted, do: todo.create_task, with: {title: $job.title, notes: $job.notes, due: $due}}
      - {at: $due + 10m..3h, during: work, do: todo.update_task, with: {id: $noted, due: $later}}
      - {at: $later + 5m..2d, during: work, chance: 0.9, do: todo.complete_task, with: {id: $noted}}

  work-unsent-mail:
    description: The persona starts a mail, and thinks better of it.
    per_week: 1.2
    during: work
    parameters:
      who: {person: manager}
      project: {project: current}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      supply: {word: supply}
      chore: {word: chore}
      problem: {word: problem}
      due: {time: start + 2d..4d, during: work}
      mail: {word: unsent-mail}
    timeline:
      - {id: draft, do: mail.create_draft, with: {to: $who, subject: $mail.subject, body: "{{any.hi_who}}\n\n{{mail.text}}"}}
      - {at: $draft + 5m..3d, during: work, chance: 0.6, do: mail.delete_draft, with: {id: $draft}}

  work-jottings:
    description: The persona keeps a private note of the day.
    suits: [desk]
    per_week: 4
    during: work
    parameters:
      other: {person: colleague}
      client: {person: client}
      vendor: {person: supplier}
      project: {project: current}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      supply: {word: supply}
      chore: {word: chore}
      problem: {word: problem}
      jotting: {word: work-jotting}
    timeline:
      - {do: vault.append_to_daily_note, with: {text: $jotting}}

  work-laptop-file:
    description: The persona keeps rough notes in a file on the laptop.
    per_week: 3.5
    during: work
    parameters:
      other: {person: colleague}
      client: {person: client}
      vendor: {person: supplier}
      project: {project: current}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      supply: {word: supply}
      chore: {word: chore}
      problem: {word: problem}
      later: {time: start + 12d..25d, during: work}
      count: {number: [3, 9]}
      percent: {number: [55, 85], step: 5}
      price: {money: [200, 900], step: 10}
      reference: {code: "REF-####?"}
      jotting: {word: work-jotting}
      passage: {word: passage}
    timeline:
      - id: saved
        do: laptop.write_file
        with:
          path:
            en: "Documents/Work/{{project | slug}}/{{start | date}}-{{doc | slug}}.md"
            zh: "Documents/工作/{{project | slug}}/{{start | date}}-{{doc | slug}}.md"
          text:
            en: "# {{doc | cap}}: rough notes\n\n## {{passage.heading}}\n\n{{passage.text}}\n\n## Not for the final version\n\n{{jotting}}\n\nFiling reference: {{reference}}\n"
            zh: "# {{doc}}草稿\n\n## {{passage.heading}}\n\n{{passage.text}}\n\n## 备忘（不写进正式稿）\n\n{{jotting}}\n\n归档编号：{{reference}}\n"
    tasks:
      filing-reference:
        kind: devices
        start: $saved + 2h..2d
        during: work
        length: 1h
        needs: [laptop, mail]
        timeline:
          - id: request
            tell:
              en: Mail {{other.name}} the filing reference from the rough notes on the {{doc}} that I saved on my laptop on {{saved | day}}.
              zh: 我{{saved | day}}在电脑上存了一份{{doc}}草稿，把里面的归档编号发邮件给{{other.name}}。
        checks:
          - id: mailed-the-reference
            changed: mail.messages
            where: {recipients: $other, body: {contains: $reference}}
            evidence: [$saved]
        solution:
          - {at: $request, do: shell.run, with: {command: "cat Documents/*/*/{{saved | date}}-*.md"}}
          - {do: contacts.search, with: {query: "{{other.name}}"}}
          - do: mail.send
            with:
              to: $other
              subject: {en: Filing reference, zh: 归档编号}
              body: {en: "It is {{reference}}.", zh: "编号是{{reference}}。"}

  work-hours:
    description: The persona writes down where some of the week went.
    every: thursday
    during: work
    parameters:
      project: {project: current}
      client: {person: client}
      most: {number: [9, 16]}
      some: {number: [4, 8]}
      little: {number: [1, 3]}
      meetings: {number: [2, 5]}
    timeline:
      - id: sheet
        do: sheets.create
        with:
          title: {en: "Hours to {{start | date}}", zh: "工时记录 {{start | date}}"}
          folder: work-hours
          rows:
            - [{en: Work, zh: 事项}, {en: Hours, zh: 小时}, {en: Remark, zh: 备注}]
            - ["{{project | cap}}", $most, {en: "Mostly the {{any.document}}", zh: "主要是{{any.document}}"}]
            - ["{{client.company}}", $some, {en: Calls and mail, zh: 电话和邮件}]
            - ["{{any.chore | cap}}", $little, ""]
      - do: sheets.append
        with: {id: $sheet, values: [[{en: Meetings, zh: 会议}, $meetings, "{{any.meeting | cap}}"]]}

  work-trade-press:
    description: The trade's paper publishes a piece, and the persona may read it.
    per_week: 1
    during: office
    where: anywhere
    parameters:
      article: {word: article}
      paper: $me.work_paper
    timeline:
      - id: piece
        actor: $paper
        do: feeds.post_item
        with: {source: "{{paper}}", title: $article.title, content: $article.text, category: {en: Work, zh: 行业}}
      - {id: read, at: $piece + 1h..2d, during: lunch, chance: 0.8, do: feeds.get_item, with: {id: $piece}}
      - {follows: $read, do: feeds.mark_item, with: {id: $piece, read: true, starred: {one_of: [true, false, false]}}}
