# What the team writes together, and the start of a new project.
routines:
  work-shared-doc:
    description: The persona drafts a document, and a colleague comments on it.
    per_week: 3
    during: work
    parameters:
      who: {person: colleague}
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
      first: {word: passage}
      second: {word: passage}
      third: {word: passage}
    timeline:
      - id: file
        do: docs.create
        with:
          title: {en: "{{doc | cap}}, draft of {{start | short}}", zh: "{{doc}}（{{start | short}}稿）"}
          parent: work-drafts
          markdown: true
          text: "## {{first.heading}}\n\n{{first.text}}\n\n## {{second.heading}}\n\n{{second.text}}"
      - {id: more, at: $file + 20m..3h, during: work, do: docs.edit, with: {id: $file, append: "{{third.heading}}\n{{third.text}}"}}
      - do: drive.share
        with:
          id: $file
          person: $who
          role: commenter
          message:
            en: "((Still rough.|A first go.|Better out than perfect.)) ((Tell me what is missing.|Is any of it wrong?|Be as rude as you like.))"
            zh: "((还比较粗，|初稿，|先写了一版，))((看看缺什么。|帮忙挑挑错。|有意见直接批注。))"
      - {id: remark, at: $more + 30m..1d, during: work, actor: $who, do: drive.add_comment, with: {file: $file, text: $first.remark}}
      - {id: another, chance: 0.6, actor: $who, do: drive.add_comment, with: {file: $file, text: $third.remark}}
      - {at: $remark + 15m..3h, during: work, do: drive.list_comments, with: {file: $file}}
      - {do: drive.reply_to_comment, with: {file: $file, id: $remark, text: $first.reply}}
      - {do: drive.reply_to_comment, with: {file: $file, id: $another, text: $third.reply}}

  work-review:
    description: A colleague asks the persona to read a document.
    per_week: 2
    during: work
    parameters:
      who: {person: colleague}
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
      first: {word: passage}
      second: {word: passage}
    timeline:
      - id: file
        actor: $who
        do: docs.create
        with:
          title: {en: "{{doc | cap}} ({{who.first}}, {{start | short}})", zh: "{{doc}}（{{who.name}}，{{start | short}}）"}
          markdown: true
          text: "## {{first.heading}}\n\n{{first.text}}\n\n## {{second.heading}}\n\n{{second.text}}"
      - {id: shared, actor: $who, do: drive.share, with: {id: $file, person: me, role: writer}}
      - {id: read, at: $shared + 20m..5h, during: work, do: docs.get, with: {id: $file}}
      - {id: remark, at: $read + 5m..20m, during: any, do: drive.add_comment, with: {file: $file, text: $second.remark}}
      - at: $remark + 10m..4h
        during: work
        actor: $who
        do: drive.reply_to_comment
        with: {file: $file, id: $remark, text: $second.reply, action: resolve}

  work-wiki-page:
    description: The persona writes down how something is done, and a colleague adds to it.
    per_week: 0.6
    during: work
    parameters:
      who: {person: colleague}
      other: {person: colleague}
      client: {person: client}
      vendor: {person: supplier}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      supply: {word: supply}
      chore: {word: chore}
      problem: {word: problem}
      guide: {word: work-howto}
    timeline:
      - {do: wiki.search, with: {query: $guide.title}}
      - {id: page, do: wiki.create_page, with: {parent: work-handbook, title: $guide.title, blocks: [$guide.text]}}
      - {id: tip, at: $page + 1h..3d, during: work, actor: $who, do: wiki.add_comment, with: {"on": $page, text: $guide.addition}}
      - at: $tip + 20m..1d
        during: work
        do: wiki.append_blocks
        with: {parent: $page, blocks: [{type: callout, text: $guide.addition}]}

  work-kb-article:
    description: A question that keeps coming up gets an article.
    per_week: 0.4
    during: work
    parameters:
      who: {person: colleague}
      question: {word: question}
    timeline:
      - id: article
        actor: $who
        do: kb.create_article
        with:
          title: $question.ask
          category: {en: Common questions, zh: 常见问题}
          content:
            en: "{{question.answer}}\n\nChecked by {{who.first}} on {{start | date}}."
            zh: "{{question.answer}}\n\n{{who.name}}于{{start | date}}核实。"
      - {actor: $who, do: kb.publish_article, with: {id: $article}}
      - {at: $article + 1h..4d, during: work, do: kb.get_article, with: {id: $article}}

  work-slides:
    description: The persona makes a few slides, and the manager has a question.
    suits: [desk]
    per_week: 0.5
    during: work
    parameters:
      boss: {person: manager}
      other: {person: colleague}
      client: {person: client}
      vendor: {person: supplier}
      project: {project: current}
      place: {word: place}
      meeting: {word: meeting}
      supply: {word: supply}
      chore: {word: chore}
      problem: {word: problem}
      later: {time: start + 12d..25d, during: work}
      count: {number: [3, 9]}
      percent: {number: [55, 85], step: 5}
      price: {money: [200, 900], step: 10}
      first: {word: passage}
      second: {word: passage}
    timeline:
      - id: deck
        do: slides.create_deck
        with:
          name: {en: "{{project | cap}}: update of {{start | short}}", zh: "{{project}}汇报（{{start | short}}）"}
          titles: ["{{project | cap}}"]
      - {id: slide, at: $deck + 5m..20m, during: any, do: slides.add_slide, with: {deck: $deck, title: $first.heading, body: $first.text}}
      - {id: last, at: $slide + 5m..20m, during: any, do: slides.add_slide, with: {deck: $deck, title: $second.heading, body: $second.text}}
      - {do: slides.share_deck, with: {id: $deck, person: $boss}}
      - {id: remark, at: $last + 1h..1d, during: work, actor: $boss, do: slides.add_comment, with: {slide: $slide, text: $first.remark}}
      - {at: $remark + 10m..3h, during: work, do: slides.add_comment, with: {slide: $slide, text: $first.reply}}

  work-new-project:
    description: The manager starts a project, and the persona is on it.
    per_week: 0.14
    during: work
    parameters:
      boss: {person: manager}
      other: {person: colleague}
      doc: {word: document}
      project: {project: new}
      kickoff: {slot: start + 2d..5d, during: work, length: 1h}
      target: {time: start + 70d..95d, during: work}
    timeline:
      - id: news
        actor: $boss
        do: mail.send
        with:
          to: [me, $other]
          subject: {en: "Next up: the {{project}}", zh: "启动{{project}}"}
          body:
            en: |-
              {{me.first}}, {{other.first}},

              ((We have the go-ahead for|I can no longer put off|It is our turn to take on)) the {{project}}, and I would like you two on it. {{me.first}} leads, and {{other.first}} keeps {{me.first}} honest. I am hoping to be done by {{target | short}}; tell me early if that is fantasy.

              We start on {{kickoff | day}}. Bring questions, and a first stab at the {{doc}} if you have time.

              {{boss.first}}
            zh: |-
              {{me.first}}、{{other.first}}：

              {{project}}((已经批下来了|不能再拖了|这次轮到我们部门))，由{{me.name}}牵头，{{other.name}}配合。目标是{{target | short}}前完成，觉得不现实请尽早提。

              {{kickoff | day}}开启动会，带着问题来，有时间的话先起草一份{{doc}}。

              {{boss.name}}
      - id: invite
        actor: $boss
        do: calendar.create_event
        with: {title: {en: "Kick-off: {{project}}", zh: "{{project}}启动会"}, start: $kickoff, end: $kickoff.end, attendees: [me, $other]}
      - {at: $invite + 5m..50m, during: any, do: mail.mark_read, with: {id: $news}}
      - {do: mail.label, with: {id: $news, add: [starred]}}
      - {do: calendar.respond, with: {id: $invite, response: accepted}}
      - {do: drive.create_file, with: {name: "{{project | cap}} {{start | year}}", type: folder, parent: work-folder}}
    gains:
      - {at: $kickoff, project: $project}

  work-shift-log:
    description: The persona writes up the day, for whoever comes next.
    suits: [hands_on]
    every: workday
    during: homeward
    parameters:
      other: {person: colleague}
      client: {person: client}
      vendor: {person: supplier}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      supply: {word: supply}
      chore: {word: chore}
      problem: {word: problem}
    timeline:
      - at: start - 50m..15m
        during: any
        do: wiki.create_page
        with:
          parent: work-log
          title: {en: "Log for {{start | day}}", zh: "{{start | day}}工作记录"}
          blocks:
            - en: "((A steady day.|Busy from the moment I came in.|Quieter than usual, and nobody is to say so aloud.|One thing after another.)) ((I found time to|{{other.first}} and I managed to|It took two goes to)) {{any.chore}}. The {{doc}} is ((up to date|half done, with a marker where I stopped|with {{other.first}}))."
              zh: "((今天一切正常。|一上班就没停过。|比平时清闲，谁也别说出口。|事情一件接一件。))((已抽空|已和{{other.first}}一起|分两回才得以)){{any.chore}}。{{doc}}((已更新到最新|做了一半，停下的地方有标记|在{{other.first}}手里，要用去找))。"
            - en: "((Reported to me|Watch out|Still open)): {{problem}}. (({{other.first}} knows the details.|We are working around it.|To be raised at the {{meeting}}.))"
              zh: "((同事反映|注意事项|遗留问题))：{{problem}}，((具体情况{{other.first}}清楚|目前先用临时办法顶着|准备在{{meeting}}上提出来))。"
            - en: "Checked the {{place}}: ((tidy|needs ten minutes from someone|better than I left it)). We have ((enough|plenty of|only just enough)) {{supply}}((|, and {{vendor.company}} can send more at short notice|, counting what is on the top shelf))."
              zh: "{{place}}已检查，((干净整齐|还需要有人收拾十分钟|比上次好多了))。{{supply}}((够用|存量充足|勉强够用))((|，不够可以让{{vendor.company}}加急送|，最上层架子上的也算在内))。"
            - en: "Next person: please {{chore}}, ((and initial this page|if there is a lull|before anything else)). (({{client.first}} from {{client.company}} may call.|The {{any.document}} can wait.|Leave the {{any.place}} as you would like to find it.))"
              zh: "请接班的同事{{chore}}，((做完在本页留个名|有空再做就行|这件优先))。(({{client.company}}的{{client.name}}可能来电话。|{{any.document}}不急，可以先放一放。|{{any.place}}用完请恢复原样。))"
