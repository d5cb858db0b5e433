# Mail that is read, answered and filed. `who` is the other party.
routines:
  work-colleague-mail:
    description: A colleague asks something by mail, and the persona answers.
    per_week: 8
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
      scene: {word: colleague-mail}
    timeline:
      - id: ask
        actor: $who
        do: mail.send
        with: {to: me, subject: $scene.subject, body: "{{any.hi_me}}\n\n{{scene.ask}}\n\n{{any.bye_who}}"}
      - {id: read, at: $ask + 4m..2h, during: work, do: mail.get, with: {id: $ask}}
      - {do: mail.mark_read, with: {id: $ask}}
      - id: answer
        at: $read + 5m..25m
        during: any
        do: mail.send
        with: {to: $who, reply_to: $ask, body: "{{any.hi_who}}\n\n{{scene.answer}}\n\n{{any.bye_me}}"}
      - {chance: 0.4, do: mail.label, with: {id: $ask, add: [{en: Team, zh: 部门}]}}
      - {chance: 0.85, do: mail.archive, with: {id: $ask}}

  work-mail-to-colleague:
    description: The persona asks a colleague something by mail.
    per_week: 4.5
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
      scene: {word: my-mail}
    timeline:
      - id: ask
        do: mail.send
        with: {to: $who, subject: $scene.subject, body: "{{any.hi_who}}\n\n{{scene.ask}}\n\n{{any.bye_me}}"}
      - id: answer
        at: $ask + 10m..3h
        during: work
        actor: $who
        do: mail.send
        with: {to: me, reply_to: $ask, body: "{{any.hi_me}}\n\n{{scene.answer}}\n\n{{any.bye_who}}"}
      - {at: $answer + 3m..90m, during: work, do: mail.get_thread, with: {id: $answer}}
      - {do: mail.mark_read, with: {id: $answer}}
      - {chance: 0.85, do: mail.archive, with: {id: $answer}}

  work-manager-mail:
    description: The manager asks how things stand, and the persona says.
    per_week: 3
    during: work
    parameters:
      who: {person: manager}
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
      scene: {word: manager-mail}
    timeline:
      - id: ask
        actor: $who
        do: mail.send
        with: {to: me, subject: $scene.subject, body: "{{any.hi_me}}\n\n{{scene.ask}}\n\n{{who.first}}"}
      - {id: read, at: $ask + 2m..40m, during: work, do: mail.get, with: {id: $ask}}
      - {do: mail.mark_read, with: {id: $ask}}
      - {chance: 0.3, do: mail.label, with: {id: $ask, add: [starred]}}
      - id: draft
        at: $read + 8m..20m
        during: any
        do: mail.create_draft
        with: {to: $who, reply_to: $ask, body: "{{any.hi_who}}\n\n{{scene.answer}}\n\n{{me.first}}"}
      - {at: $draft + 3m..30m, during: any, do: mail.send_draft, with: {id: $draft}}
      - {chance: 0.7, do: mail.archive, with: {id: $ask}}

  work-client-mail:
    description: A client chases, thanks or complains.
    per_week: 5
    during: work
    parameters:
      who: {person: client}
      boss: {person: manager}
      other: {person: colleague}
      project: {project: current}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      due: {time: start + 2d..4d, during: work}
      scene: {word: client-mail}
    timeline:
      - id: ask
        actor: $who
        do: mail.send
        with: {to: me, subject: $scene.subject, body: "{{any.dear_me}}\n\n{{scene.ask}}\n\n{{any.regards_who}}"}
      - {id: read, at: $ask + 4m..90m, during: work, do: mail.get, with: {id: $ask}}
      - {do: mail.mark_read, with: {id: $ask}}
      - {chance: 0.5, do: mail.search, with: {query: "from:{{who.email}}"}}
      - at: $read + 8m..35m
        during: any
        do: mail.send
        with: {to: $who, reply_to: $ask, body: "{{any.dear_who}}\n\n{{scene.answer}}\n\n{{any.regards_me}}"}
      - {do: mail.label, with: {id: $ask, add: [{en: Clients, zh: 客户}]}}
      - {chance: 0.9, do: mail.archive, with: {id: $ask}}

  work-client-enquiry:
    description: A client asks a question of the trade.
    per_week: 2.5
    during: work
    parameters:
      who: {person: client}
      enquiry: {word: enquiry}
    timeline:
      - id: ask
        actor: $who
        do: mail.send
        with: {to: me, subject: $enquiry.subject, body: "{{any.dear_me}}\n\n{{enquiry.ask}}\n\n{{any.regards_who}}"}
      - {id: read, at: $ask + 4m..3h, during: work, do: mail.get, with: {id: $ask}}
      - {do: mail.mark_read, with: {id: $ask}}
      - at: $read + 6m..30m
        during: any
        do: mail.send
        with: {to: $who, reply_to: $ask, body: "{{any.dear_who}}\n\n{{enquiry.answer}}\n\n{{any.regards_me}}"}
      - {do: mail.label, with: {id: $ask, add: [{en: Clients, zh: 客户}]}}
      - {chance: 0.9, do: mail.archive, with: {id: $ask}}

  work-mail-to-client:
    description: The persona writes to a client, who answers.
    per_week: 2.3
    during: work
    parameters:
      who: {person: client}
      boss: {person: manager}
      other: {person: colleague}
      project: {project: current}
      doc: {word: document}
      meeting: {word: meeting}
      due: {time: start + 4d..6d, during: work}
      scene: {word: mail-to-client}
    timeline:
      - {chance: 0.5, do: mail.search, with: {query: "to:{{who.email}}"}}
      - id: ask
        at: start + 4m..15m
        during: any
        do: mail.send
        with: {to: $who, subject: $scene.subject, body: "{{any.dear_who}}\n\n{{scene.ask}}\n\n{{any.regards_me}}"}
      - id: answer
        at: $ask + 30m..6h
        during: office
        actor: $who
        do: mail.send
        with: {to: me, reply_to: $ask, body: "{{any.dear_me}}\n\n{{scene.answer}}\n\n{{any.regards_who}}"}
      - {at: $answer + 3m..2h, during: work, do: mail.get_thread, with: {id: $answer}}
      - {do: mail.mark_read, with: {id: $answer}}
      - {do: mail.label, with: {id: $answer, add: [{en: Clients, zh: 客户}]}}
      - {chance: 0.9, do: mail.archive, with: {id: $answer}}

  work-supplier-mail:
    description: A supplier has news or a question.
    per_week: 2.2
    during: work
    parameters:
      who: {person: supplier}
      boss: {person: manager}
      other: {person: colleague}
      place: {word: place}
      meeting: {word: meeting}
      supply: {word: supply}
      due: {time: start + 4d..6d, during: office}
      scene: {word: supplier-mail}
    timeline:
      - id: ask
        actor: $who
        do: mail.send
        with: {to: me, subject: $scene.subject, body: "{{any.dear_me}}\n\n{{scene.ask}}\n\n{{any.regards_who}}"}
      - {id: read, at: $ask + 10m..4h, during: work, do: mail.get, with: {id: $ask}}
      - {do: mail.mark_read, with: {id: $ask}}
      - at: $read + 5m..30m
        during: any
        do: mail.send
        with: {to: $who, reply_to: $ask, body: "{{any.dear_who}}\n\n{{scene.answer}}\n\n{{any.regards_me}}"}
      - {do: mail.label, with: {id: $ask, add: [{en: Suppliers, zh: 供应商}]}}
      - {chance: 0.9, do: mail.archive, with: {id: $ask}}

  work-assignment:
    description: The manager hands out a job, which goes on the list, gets done and is reported.
    per_week: 3
    during: work
    parameters:
      who: {person: manager}
      other: {person: colleague}
      client: {person: client}
      chore: {word: chore, deck: handed-over}
      meeting: {word: meeting}
      problem: {word: problem}
      read: {time: start + 5m..60m, during: work}
      done: {time: $read + 2h..2d, during: work}
      due: {time: $done + 1d..2d, during: work, round: 1h}
    timeline:
      - id: ask
        actor: $who
        do: mail.send
        with:
          to: me
          subject: {en: "((For|By|Needed by)) {{due | weekday}}: {{chore}}", zh: "((请|麻烦)){{due | weekday}}前{{chore}}"}
          body:
            en: |-
              {{any.hi_me}}

              ((Could|Would|Can)) you {{chore}} by {{due | day}}? ((It came up at the {{meeting}}, and I said that it was in hand, so I would like that to become true.|{{other.first}} usually does it but has too much on, and you are the one who will not need it explained.|I would do it myself, but we both remember how that went.|It has been on my own list for so long that I have stopped seeing it.|I want it out of the way before the next {{meeting}}.|I am bound to be asked, and would like to have an answer.)) ((If it turns out bigger than it looks, tell me before you lose a day to it.|Good enough will do.|Borrow {{other.first}} if you need a second person.|A line to say that it is done is all that I need.))

              {{who.first}}
            zh: |-
              {{any.hi_me}}

              ((请|麻烦|辛苦))你在{{due | day}}前{{chore}}。(({{meeting}}上提到了，我说已经在办，所以得抓紧。|平时是{{other.first}}做，最近实在排不开，交给你我放心。|这事在我这儿压了好一阵，不能再拖了。|下次{{meeting}}之前要有结果。|上面随时可能问，我心里得有数。))((要是比预想的麻烦，早点跟我说。|不用太细，先保证时间。|人手不够可以叫上{{other.first}}。|办完回我一句就行。))

              {{who}}
      - {at: $read, do: mail.get, with: {id: $ask}}
      - {do: mail.mark_read, with: {id: $ask}}
      - id: job
        do: todo.create_task
        with:
          title: "{{chore | cap}}"
          due: $due
          notes: {en: "For {{who.first}}, who wants a line when it is done.", zh: "{{who}}交办，办完要回复。"}
      - {at: $done, do: todo.complete_task, with: {id: $job}}
      - do: mail.send
        with:
          to: $who
          reply_to: $ask
          body:
            en: |-
              {{any.hi_who}}

              ((You asked me to {{chore}}, and that is done.|Done, with time to spare.|That is finished and off my list.)) ((Nothing odd turned up, which made me check it twice.|It took longer to find everything than to do it.|{{other.first}} helped, and deserves the credit for the dull half.|Separately, I hear that {{problem}}. I have not touched that.|I have left notes, so that it will be quicker for the next person.)) ((I can say more at the {{meeting}} if anyone wants it.|Nothing is needed from you.|Tell me if you want it done differently next time.))

              {{any.bye_me}}
            zh: |-
              {{any.hi_who}}

              ((您让我{{chore}}，已经办好了。|这件事已完成。|已办妥，跟您汇报一下。))((没发现异常，我又复核了一遍。|主要时间花在找材料上，做起来倒不难。|{{other.first}}帮了不少忙。|另外听说{{problem}}，这个我还没动。|步骤我记下来了，下次谁做都快。))((需要的话我在{{meeting}}上再细说。|不需要您再做什么。|有不合适的地方请指示。))

              {{me}}
      - {do: mail.archive, with: {id: $ask}}

  work-weekly-report:
    description: The persona sums up the week for the manager.
    every: friday
    during: work
    parameters:
      who: {person: manager}
      other: {person: colleague}
      client: {person: client}
      project: {project: current}
      problem: {word: problem}
    timeline:
      - {do: todo.list_tasks, with: {status: done}}
      - at: start + 10m..25m
        during: any
        do: mail.send
        with:
          to: $who
          subject: {en: "My week, to {{start | short}}", zh: "周报（截至{{start | short}}）"}
          body:
            en: |-
              {{any.hi_who}}

              Most of the week went on the {{project}}, ((which is roughly where it should be|which moved less than the hours would suggest|which is starting to look finishable)). The {{any.document}} is ((with {{other.first}} for checking|drafted|back from {{client.company}} with comments)), and I found time to {{any.chore}}.

              In the way: {{problem}}. ((I can deal with it, but you should know.|I may need a word from you.|It costs a little time every day.))

              Next, I mean to {{any.chore}}, and to have the {{any.document}} ready for the {{any.meeting}}.

              {{me.first}}
            zh: |-
              {{any.hi_who}}

              一、本周工作：主要精力在{{project}}上，((进度基本正常|进展比预期慢一些|已经能看到头了))。{{any.document}}((已交{{other.first}}复核|已出初稿|已收到{{client.company}}的反馈))，另外抽空{{any.chore}}。

              二、存在问题：{{problem}}，((我能处理，先跟您报备|可能需要您协调|每天都要多花些时间))。

              三、下周计划：{{any.chore}}；在{{any.meeting}}前准备好{{any.document}}。

              {{me}}
