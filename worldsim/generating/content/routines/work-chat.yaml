# Team chat: threads, direct messages and reactions.
routines:
  work-team-thread:
    description: A colleague asks the team something, and the persona answers in a thread.
    per_week: 12
    during: work
    parameters:
      who: {person: colleague}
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
      due: {time: start + 2d..4d, during: work}
      scene: {word: team-thread}
    timeline:
      - {id: open, actor: $who, do: chat.post, with: {channel: team, text: $scene.open}}
      - {id: read, at: $open + 1m..12m, during: any, do: chat.mark_read, with: {channel: team}}
      - {id: answer, do: chat.post, with: {thread: $open, text: $scene.answer}}
      - id: close
        at: $answer + 3m..20m
        during: any
        chance: 0.8
        actor: $who
        do: chat.post
        with: {thread: $open, text: $scene.close}
      - {chance: 0.5, do: chat.react, with: {id: $close, emoji: {one_of: [thumbsup, smile, ok_hand]}}}
      - {chance: 0.3, actor: $other, do: chat.react, with: {id: $open, emoji: eyes}}

  work-direct-chat:
    description: A colleague writes to the persona alone.
    per_week: 7.5
    during: work
    parameters:
      who: {person: colleague}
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
      due: {time: start + 2d..4d, during: work}
      scene: {word: direct-chat}
    timeline:
      - {id: open, actor: $who, do: chat.post, with: {to: me, text: $scene.open}}
      - {id: read, at: $open + 1m..15m, during: any, do: chat.mark_read, with: {channel: $open.channel}}
      - {id: answer, do: chat.post, with: {to: $who, text: $scene.answer}}
      - id: close
        at: $answer + 2m..9m
        during: any
        chance: 0.85
        actor: $who
        do: chat.post
        with: {to: me, text: $scene.close}
      - {chance: 0.5, do: chat.react, with: {id: $close, emoji: {one_of: [thumbsup, joy, raised_hands]}}}

  work-chat-to-colleague:
    description: The persona writes to one colleague.
    per_week: 3.5
    during: work
    parameters:
      who: {person: colleague}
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
      due: {time: start + 2d..4d, during: work}
      scene: {word: direct-chat}
    timeline:
      - {id: open, do: chat.post, with: {to: $who, text: $scene.open}}
      - {id: answer, at: $open + 1m..20m, during: any, actor: $who, do: chat.post, with: {to: me, text: $scene.answer}}
      - {do: chat.mark_read, with: {channel: $answer.channel}}
      - {id: close, chance: 0.85, do: chat.post, with: {to: $who, text: $scene.close}}
      - {chance: 0.5, actor: $who, do: chat.react, with: {id: $close, emoji: thumbsup}}

  work-manager-chat:
    description: The manager has a quick question.
    per_week: 4
    during: work
    parameters:
      who: {person: manager}
      other: {person: colleague}
      client: {person: client}
      project: {project: current}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      supply: {word: supply}
      chore: {word: chore}
      problem: {word: problem}
      due: {time: start + 2d..4d, during: work}
      scene: {word: manager-chat}
    timeline:
      - {id: open, actor: $who, do: chat.post, with: {to: me, text: $scene.open}}
      - {at: $open + 1m..8m, during: any, do: chat.mark_read, with: {channel: $open.channel}}
      - {id: answer, do: chat.post, with: {to: $who, text: $scene.answer}}
      - {chance: 0.7, actor: $who, do: chat.react, with: {id: $answer, emoji: {one_of: [thumbsup, ok_hand]}}}

  work-trade-question:
    description: Someone asks the team a question of the trade, and the persona knows.
    per_week: 2
    during: work
    parameters:
      who: {person: colleague}
      other: {person: colleague}
      place: {word: place}
      meeting: {word: meeting}
      question: {word: question}
    timeline:
      - id: open
        actor: $who
        do: chat.post
        with:
          channel: team
          text:
            en: "((|I should know this by now. |Asking for {{other.first}}, honestly. |This came up at the {{meeting}}. |Question from the {{place}}. )){{question.ask}}"
            zh: "((|问个基础问题，|替{{other.first}}问一下，|{{meeting}}上有人问，|刚在{{place}}被问住了，)){{question.ask}}"
      - id: answer
        at: $open + 2m..20m
        during: any
        do: chat.post
        with:
          thread: $open
          text:
            en: "{{question.answer}}((| I had to ask that once too.| {{other.first}} will correct me if that has changed.| It ought to be in the {{any.document}}.| I can show you after the {{any.meeting}}.))"
            zh: "{{question.answer}}((|我当初也问过。|要是有变化请{{other.first}}纠正。|这条该写进{{any.document}}。|{{any.meeting}}后我可以细说。))"
      - {actor: $who, do: chat.react, with: {id: $answer, emoji: {one_of: [pray, thumbsup, bulb]}}}
      - {chance: 0.4, actor: $other, do: chat.react, with: {id: $answer, emoji: white_check_mark}}

  work-trouble:
    description: Something goes wrong, and two colleagues sort it out while the persona looks on.
    per_week: 2.5
    during: work
    parameters:
      who: {person: colleague}
      other: {person: colleague}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      chore: {word: chore}
      problem: {word: problem}
    timeline:
      - id: open
        actor: $who
        do: chat.post
        with:
          channel: team
          text:
            en: "((Heads up:|Just so that everyone knows,|Not to alarm anyone, but|Before you find out the hard way:)) {{problem}}. ((Has anyone else run into it?|I have not touched anything.|Who knows about this?|It was not me, for the record.))"
            zh: "((提醒一下，|跟大家说一声，|有个情况，|各位注意，)){{problem}}。((还有人碰到吗？|我什么都没动。|这事该找谁？|先声明不是我弄的。))"
      - id: offer
        at: $open + 2m..15m
        during: any
        actor: $other
        do: chat.post
        with:
          thread: $open
          text:
            en: "((I will look|Leave it with me. I can look|I have seen that before, and will look)) ((as soon as I am done in the {{place}}|once I have put down the {{doc}}|now, since the alternative is to {{chore}}))."
            zh: "((我来看看|交给我吧|我以前碰到过))，(({{place}}这边忙完就去|手上的{{doc}}弄完就去|正好不想{{chore}}))。"
      - {do: chat.react, with: {id: $offer, emoji: {one_of: [pray, muscle, eyes]}}}
      - id: fixed
        at: $offer + 30m..3h
        during: work
        actor: $other
        do: chat.post
        with:
          thread: $open
          text:
            en: "((Sorted.|Dealt with, for now.|That is put right.)) ((I will explain at the {{meeting}}, with gestures.|It is worth checking the {{doc}} in case it was affected.|It took longer to find than to fix, and I still have to {{chore}}.))"
            zh: "((处理好了。|暂时解决了。|搞定。))((原因{{meeting}}上再细说。|大家看看{{doc}}有没有受影响。|查了半天，我还得回去{{chore}}。))"
      - {actor: $who, do: chat.react, with: {id: $fixed, emoji: tada}}
      - {do: chat.get_thread, with: {id: $open}}

  work-favour:
    description: A colleague asks a favour, which goes on the list and gets done.
    per_week: 3.5
    during: work
    parameters:
      who: {person: colleague}
      client: {person: client}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      chore: {word: chore, deck: handed-over}
      done: {time: start + 2h..1d, during: work}
      due: {time: $done + 1d..2d, during: work, round: 1h}
    timeline:
      - id: open
        actor: $who
        do: chat.post
        with:
          to: me
          text:
            en: "((Could you|Any chance you could|Would you have time to)) {{chore}} by {{due | weekday}}? ((I am buried in the {{doc}}.|I am needed in the {{place}} all day.|I have {{client.company}} to deal with.|I promised it at the {{meeting}} and should not have.))"
            zh: "((能不能帮我|你有空的话帮我|麻烦你)){{due | weekday}}前{{chore}}？((我被{{doc}}缠住了。|我得一直守在{{place}}。|我这边要应付{{client.company}}。|{{meeting}}上答应得太快了。))"
      - at: $open + 2m..20m
        during: any
        do: chat.post
        with:
          to: $who
          text:
            en: "((Yes|All right|Can do)), ((once the {{any.document}} is out of the way|if you will {{any.chore}} for me some time|I can fit it in around the {{any.meeting}})). ((It is on my list.|{{due | weekday}} it is.))"
            zh: "((行|可以|好))，((等我把{{any.document}}弄完|下回你帮我{{any.chore}}|我趁{{any.meeting}}前后的空当做))。((记下了。|{{due | weekday}}前给你。))"
      - id: job
        do: todo.create_task
        with: {title: {en: "{{chore | cap}}, for {{who.first}}", zh: "帮{{who.name}}{{chore}}"}, due: $due}
      - {at: $done, do: todo.complete_task, with: {id: $job}}
      - id: report
        do: chat.post
        with:
          to: $who
          text:
            en: "((You wanted me to|You asked me to|I said that I would)) {{chore}}: ((done|all done|finished)). ((No surprises.|Quicker than I feared.|You owe me a coffee.|Have a look when you can.))"
            zh: "((你让我|之前说帮你|答应帮你)){{chore}}，((弄好了|搞定了|做完了))。((没什么问题。|比想的快。|记得请我喝咖啡。|有空看一眼。))"
      - {at: $report + 2m..30m, during: any, actor: $who, do: chat.react, with: {id: $report, emoji: {one_of: [pray, heart, coffee]}}}

  work-day-plan:
    description: A few of the team say what they are on.
    every: workday
    during: morning
    parameters:
      who: {person: colleague}
      other: {person: colleague}
      client: {person: client}
      project: {project: current}
    timeline:
      - id: first
        during: work
        actor: $who
        do: chat.post
        with: {channel: team, text: $any.day_plan}
      - {at: $first + 2m..20m, during: any, chance: 0.8, actor: $other, do: chat.post, with: {thread: $first, text: $any.day_plan}}
      - {do: chat.history, with: {channel: team}}
      - {do: chat.post, with: {thread: $first, text: $any.day_plan}}

  work-small-talk:
    description: Talk that is not about work.
    per_week: 1.9
    during: work
    parameters:
      who: {person: colleague}
      other: {person: [colleague, manager]}
      talk: {word: small-talk}
    timeline:
      - {id: open, actor: $who, do: chat.post, with: {channel: random, text: $talk.open}}
      - {id: answer, at: $open + 1m..25m, during: any, actor: $other, do: chat.post, with: {thread: $open, text: $talk.answer}}
      - {at: $answer + 2m..50m, during: any, do: chat.mark_read, with: {channel: random}}
      - {chance: 0.7, do: chat.react, with: {id: $answer, emoji: {one_of: [joy, smile, sweat_smile]}}}

  work-heads-down:
    description: The persona asks not to be disturbed for an hour, and gets something done.
    per_week: 2
    during: work
    parameters:
      doc: {word: document}
    timeline:
      - do: chat.set_status
        with:
          text: {en: "((Deep in|Finishing|Wrestling with)) the {{doc}}", zh: "((在赶|在改|在核)){{doc}}，急事打电话"}
          emoji: {one_of: [headphones, no_entry, writing_hand]}
          until: $start + 1h
      - {do: activity.note, with: {service: system, text: {en: Turned on Do Not Disturb for an hour, zh: 开启勿扰模式一小时}}}
      - {do: activity.note, with: {service: laptop, text: {en: "Opened the {{doc}}", zh: "打开了{{doc}}"}}}
