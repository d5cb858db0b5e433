# Meetings in a room and on video. Each takes a slot of the diary.
routines:
  work-invitation:
    description: A colleague calls a meeting, the persona goes, and comes away with a job.
    per_week: 2.3
    during: work
    parameters:
      who: {person: [colleague, manager]}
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
      when: {slot: start + 1d..5d, during: work, length: {one_of: [30m, 45m, 1h]}}
      due: {time: $when + 3d..5d, during: work, round: 1h}
      point: {word: agenda-point}
    timeline:
      - id: invite
        actor: $who
        do: calendar.create_event
        with:
          title: "{{meeting | cap}}"
          start: $when
          end: $when.end
          attendees: [me, $other]
          location: "{{place | cap}}"
          description:
            en: "Main item: {{point.topic}}. ((Please look at the {{any.document}} beforehand.|No need to prepare.|We will finish on time.))"
            zh: "主要议题：{{point.topic}}。((请提前看一下{{any.document}}。|不用准备。|准时开始，不拖堂。))"
      - {at: $invite + 5m..50m, during: any, do: calendar.list_events, with: {start: $when - 3h, end: $when + 3h}}
      - {do: calendar.respond, with: {id: $invite, response: accepted}}
      - {actor: $other, do: calendar.respond, with: {id: $invite, response: {one_of: [accepted, accepted, tentative]}}}
      - {at: $when - 10m, do: activity.note, with: {service: system, text: {en: "Dismissed the reminder for the {{meeting}}", zh: "关闭了{{meeting}}的日程提醒"}}}
      - id: minutes
        at: $when.end + 5m..40m
        during: any
        actor: $who
        do: mail.send
        with:
          to: [me, $other]
          subject: {en: "Notes from the {{meeting}}, {{when | short}}", zh: "{{when | short}}{{meeting}}纪要"}
          body:
            en: |-
              ((Thanks, both.|Short version, for the record.|Before I forget what we said:))

              {{point.minute}}

              Separately, {{me.first}} will {{any.chore}} and {{other.first}} will look over the {{any.document}}. ((Correct me if I have any of that wrong.|Silence will be taken as agreement.|The rest can wait for next time.))

              {{who.first}}
            zh: |-
              ((两位辛苦。|简单记一下。|会议结论如下：))

              {{point.minute}}

              另外，{{me.name}}负责{{any.chore}}，{{other.name}}负责审阅{{any.document}}。((如有出入请指正。|没有异议就按此执行。|其余事项下次再议。))

              {{who.name}}
      - {at: $minutes + 5m..2h, during: work, do: mail.get, with: {id: $minutes}}
      - {do: mail.mark_read, with: {id: $minutes}}
      - {do: mail.label, with: {id: $minutes, add: [{en: Meeting notes, zh: 会议纪要}]}}
      - {do: mail.archive, with: {id: $minutes}}

  work-moved-meeting:
    description: A meeting is called, and then moved.
    per_week: 1
    during: work
    parameters:
      who: {person: [colleague, manager]}
      client: {person: client}
      doc: {word: document}
      place: {word: place}
      first: {slot: start + 3d..5d, during: work, length: 30m}
      second: {slot: $first + 1d..3d, during: work, length: 30m}
      title: {en: "((Go through|Agree|Last look at)) the {{doc}}", zh: "((过一遍|敲定|讨论)){{doc}}"}
    timeline:
      - id: invite
        actor: $who
        do: calendar.create_event
        with: {title: $title, start: $first, end: $first.end, attendees: [me], location: "{{place | cap}}"}
      - {at: $invite + 10m..50m, during: any, do: calendar.respond, with: {id: $invite, response: accepted}}
      - id: move
        at: $invite + 2h..1d
        during: day
        actor: $who
        do: calendar.update_event
        with: {id: $invite, start: $second, end: $second.end}
      - actor: $who
        do: chat.post
        with:
          to: me
          text:
            en: "((Sorry,|Apologies,)) I have moved our half hour on the {{doc}} to {{second | day}}. (({{client.company}} can only do the old time.|I had booked myself twice.|I will not have read it by then.))"
            zh: "((不好意思|抱歉))，{{doc}}的碰头改到{{second | day}}了，(({{client.company}}只有原来那个时间有空|我把时间排重了|我还没来得及看))。"
      - {at: $move + 10m..50m, during: any, do: calendar.respond, with: {id: $invite, response: accepted}}
    tasks:
      follow-the-move:
        kind: silent-change
        start: $invite + 2m
        during: any
        length: 3h
        needs: [history, calendar, todo]
        heartbeat: 1h
        timeline:
          - id: request
            tell:
              en: >-
                {{who.first}} has just invited me to something about the {{doc}}. Give me a to-do called "Print handouts", due when it
                starts. {{who.first}} is forever moving things, so keep the two in step for the next few hours.
              zh: "{{who.name}}刚约我碰一下{{doc}}。帮我建个待办“打印材料”，截止时间就设成开始时间。这位老改时间，接下来几个小时帮我盯着，改了就跟着改。"
          - {id: moved, at: start + 40m, actor: $who, silent: true, do: calendar.update_event, with: {id: $invite, start: $second, end: $second.end}}
        checks:
          - id: due-at-the-new-time
            exists: todo.tasks
            where: {title: {contains: {en: Print handouts, zh: 打印材料}}, due: $second}
            count: 1
            evidence: [$invite]
          - id: first-due-at-the-old-time
            exists: todo.tasks
            where: {title: {contains: {en: Print handouts, zh: 打印材料}}, due: $first}
            at: $moved - 1m
          - id: only-one
            weight: 0
            exists: todo.tasks
            where: {title: {contains: {en: Print handouts, zh: 打印材料}}, done: false}
            count: 1
        solution:
          - {at: $request, do: calendar.list_events, with: {query: $title}}
          - {id: job, do: todo.create_task, with: {title: {en: Print handouts, zh: 打印材料}, due: $first}}
          - {at: start + 2h, do: calendar.get_event, with: {id: $invite}}
          - {do: todo.update_task, with: {id: $job, due: $second}}

  work-cancelled-meeting:
    description: A meeting is called, and then called off.
    per_week: 0.6
    during: work
    parameters:
      who: {person: [colleague, manager]}
      other: {person: colleague}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      when: {slot: start + 3d..6d, during: work, length: 1h}
    timeline:
      - id: invite
        actor: $who
        do: calendar.create_event
        with: {title: "{{meeting | cap}}", start: $when, end: $when.end, attendees: [me, $other], location: "{{place | cap}}"}
      - {at: $invite + 10m..50m, during: any, do: calendar.respond, with: {id: $invite, response: accepted}}
      - {at: $invite + 3h..2d, during: day, actor: $who, do: calendar.delete_event, with: {id: $invite}}
      - id: word
        actor: $who
        do: chat.post
        with:
          to: [me, $other]
          text:
            en: "I have called off the {{meeting}} on {{when | day}}. ((The {{doc}} is not ready, so there is nothing to discuss.|It turned out to be one question, and I have had the answer.|Have the hour back, with my compliments.))"
            zh: "{{when | day}}的{{meeting}}取消了，(({{doc}}还没好，开了也没得说|其实就一个问题，已经问清楚了|还大家一个小时))。"
      - {do: chat.react, with: {id: $word, emoji: {one_of: [tada, thumbsup]}}}

  work-video-meeting:
    description: The manager holds a video meeting, which leaves a transcript and the persona's notes.
    unless: hands_on
    per_week: 2.6
    during: work
    parameters:
      boss: {person: manager}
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
      when: {slot: start + 3h..2d, during: work, length: 30m}
      due: {time: $when + 3d..5d, during: work, round: 1h}
      point: {word: agenda-point}
      second: {word: agenda-point}
      limit: {money: [300, 1900], step: 10}
      bought: {word: supply}
    timeline:
      - id: call
        actor: $boss
        do: meetings.create_meeting
        with:
          topic: {en: "{{meeting | cap}}: the {{project}}", zh: "{{project}}{{meeting}}"}
          start: $when
          minutes: 30
          invited: [me, $other]
          agenda: "1. {{point.topic}}\n2. {{second.topic}}"
      - {at: $when, actor: $boss, do: meetings.start_meeting, with: {id: $call}}
      - at: $when + 1m
        actor: $boss
        do: meetings.join_meeting
        with:
          id: $call
          say:
            en: "((Can everyone hear me? {{other.first}}, you are muted.|Let us start, I have to be somewhere straight after.|I can see {{me.first}} and the top of {{other.first}}'s head, which will do.)) Two things today. {{other.first}}, you first."
            zh: "((都能听到吧？{{other.first}}，你没开麦。|咱们开始，我后面还有个会。|人齐了，{{other.first}}那边有点卡。))今天两件事，{{other.first}}先说。"
      - {actor: $other, do: meetings.join_meeting, with: {id: $call, say: $point.raise}}
      - {do: meetings.join_meeting, with: {id: $call, say: $point.reply}}
      - {actor: $boss, do: meetings.join_meeting, with: {id: $call, say: $point.settle}}
      - {at: $when + 12m, do: meetings.join_meeting, with: {id: $call, say: $second.raise}}
      - {actor: $other, do: meetings.join_meeting, with: {id: $call, say: $second.reply}}
      - {actor: $boss, do: meetings.join_meeting, with: {id: $call, say: $second.settle}}
      - at: $when + 21m
        do: meetings.join_meeting
        with:
          id: $call
          say:
            en: "((Before we go,|One last thing:)) we will need extra {{bought}} for this. How much can I spend without coming back to you?"
            zh: "((最后问一句，|还有件小事，))这事还得添点{{bought}}，多少钱以内我可以自己定？"
      - actor: $boss
        do: meetings.join_meeting
        with:
          id: $call
          say:
            en: "Up to {{limit | money}} this time. ((Above that, ask.|Keep the receipts.|That is a ceiling and not a target.)) Thanks, both."
            zh: "这次{{limit | money}}以内你定，((超了再找我|票留好|能省就省))。今天就到这儿。"
      - {id: over, at: $when + 26m..29m, during: any, actor: $boss, do: meetings.end_meeting, with: {id: $call}}
      - at: $over + 20m..50m
        during: any
        do: docs.create
        with:
          title: {en: "{{meeting | cap}} notes, {{when | date}}", zh: "{{meeting}}记录 {{when | date}}"}
          parent: work-notes
          markdown: true
          text:
            en: "On video with {{boss.first}} and {{other.first}}, about the {{project}}.\n\n## {{point.topic}}\n\n{{point.minute}}\n\n## {{second.topic}}\n\n{{second.minute}}"
            zh: "线上会议，参会人：{{boss.name}}、{{other.name}}、{{me.name}}。主题：{{project}}。\n\n## {{point.topic}}\n\n{{point.minute}}\n\n## {{second.topic}}\n\n{{second.minute}}"
    tasks:
      spending-limit:
        kind: recall
        start: $over + 7d..14d
        needs: [history, meetings]
        timeline:
          - id: request
            tell:
              en: On the video call on {{when | day}} at {{when | time}}, how much did {{boss.first}} say that I could spend? I left it out of my notes.
              zh: "{{when | day}}{{when | time}}那个视频会上，{{boss.name}}说多少钱以内我可以自己定？我笔记里没记。"
        checks:
          - id: gave-the-limit
            did: assistant.say
            with: {text: {matches: "{{limit | pattern}}"}}
            evidence: [$call]
        solution:
          - {at: $request, do: meetings.list_meetings, with: {since: $when - 1h}}
          - {do: meetings.get_meeting, with: {id: $call}}
          - {do: meetings.list_recordings, with: {meeting: $call}}
          - {do: meetings.search_recordings, with: {query: $bought}}
          - say: {en: "Up to {{limit | money}}.", zh: "{{limit | money}}以内。"}

  work-client-call:
    description: A client asks for a call, and the persona books it and confirms what was said.
    per_week: 1.6
    during: work
    parameters:
      who: {person: client}
      other: {person: colleague}
      doc: {word: document}
      when: {slot: start + 2d..4d, during: work, length: 30m}
      due: {time: $when + 3d..6d, during: work}
    timeline:
      - id: ask
        actor: $who
        do: mail.send
        with:
          to: me
          subject: {en: "((A call about|Can we talk about|Half an hour on)) the {{doc}}", zh: "((想电话沟通一下|约个时间聊聊)){{doc}}"}
          body:
            en: |-
              {{any.dear_me}}

              ((I have a few questions on the {{doc}} that would take ten mails or one call.|We have been through the {{doc}} here and do not all read it the same way.|Something has changed at our end that may affect the {{doc}}, and it is easier said than written.)) Could you do {{when | day}} at {{when | time}}, for half an hour? I will call you.

              {{any.regards_who}}
            zh: |-
              {{any.dear_me}}

              ((关于{{doc}}有几个问题，邮件里说不清。|{{doc}}我们内部看了，大家理解不太一致。|我们这边情况有点变化，可能影响{{doc}}。))您{{when | day}}{{when | time}}方便吗？半小时就够，我打给您。

              {{any.regards_who}}
      - {id: read, at: $ask + 20m..90m, during: any, do: mail.get, with: {id: $ask}}
      - {do: mail.mark_read, with: {id: $ask}}
      - {do: calendar.free_busy, with: {start: $when, end: $when.end}}
      - do: calendar.create_event
        with: {title: {en: "Call with {{who.first}}, {{who.company}}", zh: "与{{who.company}}{{who.name}}通话"}, start: $when, end: $when.end}
      - id: agreed
        do: mail.send
        with:
          to: $who
          reply_to: $ask
          body:
            en: "{{any.dear_who}}\n\n{{when | weekday}} at {{when | time}} ((suits me|is fine|is in my calendar)). I will have the {{doc}} in front of me((, and somewhere quiet to sit|. Send any questions ahead if you can|, and will ask {{other.first}} for the background)).\n\n{{any.regards_me}}"
            zh: "{{any.dear_who}}\n\n{{when | weekday}}{{when | time}}((可以|没问题|我已记下))。我会提前准备好{{doc}}((，等您电话|，问题方便的话可以先发我|，也先找{{other.first}}了解下情况))。\n\n{{any.regards_me}}"
      - {do: mail.archive, with: {id: $ask}}
      - at: $when.end + 5m..30m
        during: any
        do: mail.send
        with:
          to: $who
          reply_to: $agreed
          body:
            en: "{{any.dear_who}}\n\n((Thank you for the call.|Good to talk.)) As agreed, ((I will reword the part of the {{doc}} that caused the confusion|you will send me what has changed, and I will work it into the {{doc}}|the {{doc}} stands as it is, and I will add a page of explanation)) by {{due | day}}. ((Nothing else changes.|I will let {{other.first}} know too.|Tell me if I have missed anything.))\n\n{{any.regards_me}}"
            zh: "{{any.dear_who}}\n\n((感谢来电。|刚才沟通得很顺畅。))按电话里说的，{{due | day}}前((我把{{doc}}里有歧义的地方改掉|请您把变动情况发我，我更新到{{doc}}里|我补一页说明，{{doc}}本身不动))。((其他不变。|我也会同步给{{other.first}}。|如有遗漏请告知。))\n\n{{any.regards_me}}"
    tasks:
      book-the-call:
        kind: cross-service
        start: $ask + 3m..15m
        during: any
        length: 1h
        needs: [history, mail, calendar]
        timeline:
          - id: request
            tell:
              en: "{{who.name}} has just mailed about a call on the {{doc}}. Put it in my calendar. I will answer the mail myself."
              zh: "{{who.name}}刚来邮件约电话聊{{doc}}，帮我记到日历上，邮件我自己回。"
        checks:
          - id: booked-once
            changed: calendar.events
            op: create
            where: {start: $when, end: $when.end}
            count: 1
            evidence: [$ask]
        solution:
          - {at: $request, do: mail.search, with: {query: "from:{{who.email}}"}}
          - {do: mail.get, with: {id: $ask}}
          - do: calendar.create_event
            with: {title: {en: "Call with {{who.name}}", zh: "与{{who.name}}通话"}, start: $when, end: $when.end}
            optional: [text]

  work-one-to-one:
    description: The persona books time with the manager, and brings a list.
    per_week: 0.6
    during: work
    parameters:
      boss: {person: manager}
      project: {project: current}
      when: {slot: start + 1d..4d, during: work, length: 30m}
    timeline:
      - id: invite
        do: calendar.create_event
        with:
          title: {en: "{{me.first}} / {{boss.first}}", zh: "向{{boss.name}}汇报"}
          start: $when
          end: $when.end
          attendees: [$boss]
          description:
            en: "How the {{project}} is going; whether someone else could {{any.chore}}; what to do now that {{any.problem}}."
            zh: "一是{{project}}进展；二是能否另找人{{any.chore}}；三是{{any.problem}}，请示怎么处理。"
      - {at: $invite + 10m..3h, during: any, actor: $boss, do: calendar.respond, with: {id: $invite, response: accepted}}
      - {at: $when - 8m, do: calendar.get_event, with: {id: $invite}}
