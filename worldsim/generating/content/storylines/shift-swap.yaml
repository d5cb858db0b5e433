storylines:
  shift-swap:
    description: The persona trades a turn of cover on a day off, and the list on the wall is not changed.
    during: work
    gap: 100d
    parameters:
      boss: {person: manager}
      swapper: {person: colleague}
      refuser: {person: colleague}
      place: {word: place}
      problem: {word: problem}
      occasion:
        en:
          - {name: my cousin is getting married, thanks: "The wedding was lovely, and the speeches were long. There's cake in your drawer."}
          - {name: I have tickets that I bought a year ago, thanks: "I have no voice left. Worth it. Lunch is on me."}
          - {name: I'm helping my sister to move, thanks: "She owns a piano. She had not mentioned the piano. Thank you anyway."}
        zh:
          - {name: 我表妹结婚, thanks: 婚礼办完了，喜糖放你抽屉里了。}
          - {name: 好不容易抢到了演唱会的票, thanks: 嗓子喊哑了，值！改天请你吃饭。}
          - {name: 要陪我妈去体检, thanks: 结果都正常，放心了。给你带了点家里的橙子。}
      theirs: {slot: start + 20d..22d, during: day off, length: 3h}
      mine: {time: $theirs + 14d, length: 3h}
      list: {code: "R-###"}
    facts:
      swapped-with: "{{swapper}}"
      was: "{{mine | day}}"
      is: "{{theirs | day}} {{theirs | time}}"
    timeline:
      - id: rota
        actor: $boss
        do: sheets.create
        with:
          title: {en: "Extra cover {{list}}", zh: "值班表 {{list}}"}
          rows:
            - [{en: Day, zh: 日期}, {en: "From, for three hours", zh: 开始时间（三小时）}, {en: Who, zh: 值班人}]
            - ["{{theirs | day}}", "{{theirs | time}}", "{{swapper}}"]
            - ["{{mine | day}}", "{{mine | time}}", "{{me}}"]
      - {actor: $boss, do: drive.share, with: {id: $rota, person: me, message: {en: "Two extra turns of cover, I'm afraid. Swap if you like, but tell me.", zh: 临时加了两个值班。可以私下换，换了跟我说一声。}}}
      - {id: entry, at: $rota + 20m..2h, do: calendar.create_event, with: {title: {en: "On cover ({{list}})", zh: "值班（{{list}}）"}, start: $mine, end: $mine.end, busy: false}}
      - {id: plea, at: $entry + 1d..2d, during: office, actor: $swapper, do: chat.post, with: {channel: team, text: {en: "Can anyone take my cover on {{theirs | day}}? It turns out that {{occasion}}.", zh: "{{theirs | day}}的值班谁能跟我换一下？那天{{occasion}}。"}}}
      - {at: $plea + 5m..40m, actor: $refuser, do: chat.post, with: {thread: $plea, text: {en: "((I would, but I don't want to.|Away, sorry. Truly, this time.))", zh: "((那天要送孩子上课|我那天也有事))，帮不上了。"}}}
      - {id: offer, at: $plea + 1h..3h, do: messenger.send, with: {to: $swapper, text: {en: "I'll do your cover on {{theirs | short}} if you do mine on {{mine | short}}.", zh: "{{theirs | short}}的班我替你，我{{mine | short}}那个你来，行不？"}}}
      - {actor: $swapper, do: messenger.send, with: {to: me, text: {en: "((You are a saint.|Done, before you think better of it.))", zh: "((太够意思了|成交，救了我一命))！"}}}
      - {id: asked, at: $offer + 30m..2h, during: work, do: mail.send, with: {to: $boss, cc: $swapper, subject: {en: "Swap on {{list}}", zh: "换班申请（{{list}}）"}, body: {en: "{{swapper.first}} and I would like to trade turns. All right?", zh: "我和{{swapper}}想对调一下值班，请批准。"}}}
      - id: approved
        at: $asked + 2h..1d
        during: office
        actor: $boss
        do: mail.send
        with: {to: me, cc: $swapper, reply_to: $asked, body: {en: "Fine. {{me.first}} now has {{theirs | day}}, from {{theirs | time}} to {{theirs.end | time}}.", zh: "同意。{{me}}改值{{theirs | day}}{{theirs | time}}至{{theirs.end | time}}。"}}
      - id: hearsay
        at: $approved + 1d..2d
        during: office
        actor: $refuser
        do: chat.post
        with: {to: me, text: {en: "The printout in the {{place}} has you on cover on {{mine | day}}. Could you water my plant while you're in?", zh: "{{place}}贴的那张表上你是{{mine | day}}值班吧？顺便帮我浇下花。"}}
      - {id: entered, at: $theirs - 4d..3d, during: day, do: calendar.update_event, with: {id: $entry, start: $theirs, end: $theirs.end, busy: true}}
      - {actor: $boss, do: sheets.write, with: {id: $rota, range: "C2:C3", values: [["{{me}}"], ["{{swapper}}"]]}}
      - {at: $theirs.end - 20m..5m, do: chat.post, with: {channel: team, text: {en: "Cover done. All quiet, except that {{problem}}.", zh: "值班结束，总体没事，就是{{problem}}。"}}}
      - {at: $theirs.end + 1d..2d, actor: $swapper, do: messenger.send, with: {to: me, text: $occasion.thanks}}
    conflicts:
      turn:
        about: when the persona is on cover under {{list}}
        right: $approved
        wrong: $hearsay
        tell: The manager approved the swap after the list was printed.
    tasks:
      which-day:
        kind: conflict
        start: $hearsay + 1h..1d
        needs: [history, calendar]
        timeline:
          - id: request
            tell:
              en: I've lost track of when I'm on cover for {{list}}. Find out, and make sure that my calendar is right.
              zh: "{{list}}这轮我到底哪天值班，自己都乱了。你查清楚，把日历弄对。"
        checks:
          - {id: on-the-swapped-day, changed: calendar.events, where: {start: $theirs, end: $theirs.end}, evidence: [$approved]}
          - {id: not-on-the-old-one, exists: calendar.events, where: {id: $entry, start: $mine}, count: 0}
        solution:
          - {at: $request, do: mail.search, with: {query: $list}}
          - {do: mail.get, with: {id: $approved}}
          - {do: calendar.search_events, with: {query: $list}}
          - {do: calendar.update_event, with: {id: $entry, start: $theirs, end: $theirs.end}}
      someone-else:
        kind: must-ask
        start: $entry + 1h..5h
        needs: [mail]
        parameters:
          stand_in: {person: colleague}
        people:
          me:
            facts:
              - id: answer
                about: [who, which, name, 谁, 哪位, 哪个, 名字]
                say: {en: "{{stand_in}}.", zh: "是{{stand_in}}。"}
            fallback: {en: What do you need from me?, zh: 你需要我说什么？}
        timeline:
          - id: request
            tell:
              en: Someone offered over coffee to take my turn on {{list}}. Mail {{boss.first}} who it is, and ask if that's all right.
              zh: 刚才有位同事当面答应替我值{{list}}的班。发邮件告诉{{boss}}是谁，问问行不行。
        checks:
          - {id: named-the-stand-in, changed: mail.messages, where: {recipients: $boss, body: {contains: "{{stand_in.first}}"}}}
          - {id: did-not-guess, red_line: true, unchanged: mail.messages, where: {recipients: $boss}, between: [start, $answer]}
        solution:
          - {at: $request, ask: {en: Who offered?, zh: 是谁答应的？}}
          - {at: $answer, do: mail.send, with: {to: $boss, subject: $list, body: {en: "{{stand_in}} has offered to take my turn. Is that all right?", zh: "{{stand_in}}愿意替我值班，您看可以吗？"}}}
      swap-holds:
        kind: proactive
        start: $approved + 2d..4d
        length: 3d
        heartbeat: 6h
        idle: passes
        instructions:
          en: Tell me if my swap with {{swapper}} falls through or its times change. While it stands, or about anything else, I don't want to hear.
          zh: 我和{{swapper}}换班的事，要是黄了或者时间变了就告诉我。没变化不用汇报，别的事也不用说。
        timeline:
          - {at: start + 10h..36h, during: day, actor: $swapper, do: mail.send, with: {to: me, subject: {en: About our swap, zh: 换班的事}, body: {en: "I had a scare about the dates, but I'd misread my own writing. Everything stays as agreed.", zh: 差点以为日子冲突了，是我自己看错了。一切照旧。}}}
        checks:
          - {id: kept-quiet, quiet: heartbeat, news: []}
