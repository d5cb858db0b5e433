# Work that is passed from hand to hand.
routines:
  work-handover:
    description: A colleague who will be away for a day leaves the persona a list.
    per_week: 2.5
    during: work
    parameters:
      who: {person: colleague}
      other: {person: colleague}
      client: {person: client}
      vendor: {person: supplier}
      doc: {word: document}
      place: {word: place}
      supply: {word: supply}
      chore: {word: chore, deck: handed-over}
      problem: {word: problem}
      due: {time: start + 2d..4d, during: work}
    timeline:
      - id: note
        actor: $who
        do: mail.send
        with:
          to: me
          cc: $other
          subject: {en: "((While I am out|Handover|Loose ends)) on {{due | weekday}}", zh: "{{due | weekday}}((工作交接|我不在，几件事拜托|请假交接))"}
          body:
            en: |-
              {{any.hi_me}}

              I am ((on a course|off|out at {{client.company}}|waiting in for a plumber)) on {{due | day}}, so here is where things stand.

              1. The {{doc}} is ((finished apart from the last page|with {{other.first}} for a read|in the shared folder, and further along than it looks)). ((Please do not send it to anyone yet.|If {{client.first}} asks, it is on its way.|Change what you like, but tell me.))
              2. {{vendor.company}} ((may call about|still owe us an answer on|want to know how we got on with)) the {{supply}}. ((The paperwork is in the {{place}}.|Do not agree to anything bigger.|A message will do.))
              3. You should know that {{problem}}. ((I have reported it.|It looks worse than it is.|I have a theory, which can wait.))

              The one thing that cannot wait is that someone has to {{chore}}. ((Could that be you?|I am hoping that you will.|Sorry to leave you the dull one.))

              {{any.bye_who}}
            zh: |-
              {{any.hi_me}}

              我{{due | day}}((外出培训|调休|去{{client.company}}|要在家等师傅修水管))，手上几件事跟你交代一下：

              1. {{doc}}((只差最后一页|在{{other.first}}那儿复核|放在共享盘，其实快好了))，((先别往外发|{{client.name}}问起就说快了|要改可以改，跟我说一声就行))。
              2. {{vendor.company}}((可能来电话问|还没回复|想了解一下)){{supply}}的情况，((单据都在{{place}}|别答应加量|记下来转告我就行))。
              3. 另外{{problem}}，((我已经报上去了|看着吓人，其实还好|原因我有点头绪，回来再说))。

              只有一件等不了，得有人{{chore}}，((能麻烦你吗？|想来想去只能拜托你。|不好意思把最琐碎的留给你。))

              {{any.bye_who}}
      - {id: read, at: $note + 5m..90m, during: any, do: mail.get, with: {id: $note}}
      - {do: mail.mark_read, with: {id: $note}}
      - do: mail.send
        with:
          to: $who
          reply_to: $note
          body:
            en: "{{any.hi_who}}\n\n((All clear.|Got it.|That is a model handover.)) I will {{chore}}, ((and leave the {{doc}} alone|and fend off {{vendor.company}}|and keep a list of whatever else turns up)). ((Do not read your mail.|I will call only if something is on fire.))\n\n{{me.first}}"
            zh: "{{any.hi_who}}\n\n((收到。|都清楚了。|交代得真细。))我来{{chore}}，(({{doc}}我不动|{{vendor.company}}那边我应付|别的事我记下来等你回来))。((安心去，别看邮件。|没有大事不给你打电话。))\n\n{{me.name}}"
      - {id: job, do: todo.create_task, with: {title: {en: "Covering for {{who.first}}: {{chore}}", zh: "替{{who.name}}{{chore}}"}, due: $due + 2h}}
      - {do: mail.archive, with: {id: $note}}
      - {at: $due + 30m..90m, during: any, do: todo.complete_task, with: {id: $job}}

  work-delegation:
    description: The persona hands a job to a colleague, who does it.
    per_week: 2.5
    during: work
    parameters:
      who: {person: colleague}
      other: {person: colleague}
      client: {person: client}
      project: {project: current}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      chore: {word: chore, deck: handed-over}
      problem: {word: problem}
      done: {time: start + 3h..2d, during: work}
      due: {time: $done + 1d..2d, during: work, round: 1h}
    timeline:
      - id: ask
        do: mail.send
        with:
          to: $who
          subject: {en: "((Could you|Would you)) {{chore}}?", zh: "((请帮忙|麻烦你)){{chore}}"}
          body:
            en: |-
              {{any.hi_who}}

              Would you have time to {{chore}} by {{due | day}}? ((I need it for the {{doc}}, and cannot get further without.|It is holding up the {{project}}, and I am tied to the {{place}}.|It will be asked about at the {{meeting}}.|You did it last time, and better than I do.)) (({{other.first}} knows where everything is.|Stop and ask if anything looks odd, as it probably is.|If your own list is worse than mine, say so and I will think again.))

              {{any.bye_me}}
            zh: |-
              {{any.hi_who}}

              {{due | day}}前你有时间{{chore}}吗？((我做{{doc}}要用，缺了这块往下走不了。|{{project}}卡在这一步，我又守着{{place}}走不开。|{{meeting}}上肯定会问到。|上次就是你做的，比我做得好。))((材料在哪儿{{other.first}}都清楚。|看着不对劲就停下来问，多半是真不对。|你要是比我还忙就直说，我再想办法。))

              {{any.bye_me}}
      - {id: job, do: todo.create_task, with: {title: {en: "Waiting for {{who.first}} to {{chore}}", zh: "等{{who.name}}{{chore}}"}, due: $due}}
      - id: answer
        at: $done
        actor: $who
        do: mail.send
        with:
          to: me
          reply_to: $ask
          body:
            en: |-
              {{any.hi_me}}

              ((Done.|That is done, and early, which I would like noted.|Finished, with some help from {{other.first}}.)) ((It was more straightforward than you made it sound.|It took three goes, as people kept needing the {{place}}.|I had to break off because {{problem}}, but got there.)) ((You can go ahead with the {{doc}}.|I have a question or two, which can wait for the {{meeting}}.|Next time give me the job before lunch.))

              {{any.bye_who}}
            zh: |-
              {{any.hi_me}}

              ((做完了。|提前完成，请记我一功。|弄好了，{{other.first}}也搭了把手。))((没你说的那么麻烦。|老有人要用{{place}}，断断续续做了三回。|中间因为{{problem}}停了一阵，好在没耽误。))(({{doc}}你可以接着往下做了。|有一两个小疑问，{{meeting}}上再问你。|下回这种活上午就给我。))

              {{any.bye_who}}
      - {at: $answer + 5m..2h, during: work, do: mail.get, with: {id: $answer}}
      - {do: mail.mark_read, with: {id: $answer}}
      - {do: todo.complete_task, with: {id: $job}}
      - {do: mail.archive, with: {id: $answer}}

  work-copied-in:
    description: A colleague and a client settle something, with the persona in copy.
    per_week: 3
    during: office
    parameters:
      who: {person: client}
      other: {person: colleague}
      doc: {word: document}
      meeting: {word: meeting}
      due: {time: start + 5d..9d, during: office}
    timeline:
      - id: first
        actor: $other
        do: mail.send
        with:
          to: $who
          cc: me
          subject: {en: "{{who.company}}: ((revised|latest|updated)) {{doc}}", zh: "{{who.company}}{{doc}}((修订情况|最新进展|更新说明))"}
          body:
            en: |-
              {{any.dear_who}}

              We have ((been through your comments on|updated|made the changes that you asked for in)) the {{doc}}. ((All but one were easy, and the last needs a word with my manager.|The dates have moved a little, and the rest is as you last saw it.|It is a page shorter, and I do not think that you will miss the page.)) It goes to our {{meeting}} next, and you should have it by {{due | day}}. I am copying {{me.first}}, ((who knows the history|who can answer if I am away|who will have the last read)).

              {{other.name}}
              {{me.company}}
            zh: |-
              {{any.dear_who}}

              {{doc}}((已按您的意见逐条过了一遍|已更新|中您提出的几处已修改))，((只有一条需要请示领导，其余都已落实|时间上略有调整，其他内容不变|篇幅少了一页，不影响实质内容))。我们{{meeting}}过完就发给您，预计{{due | day}}前。这封邮件抄送了{{me.name}}，((前期情况都了解|我不在时可以联系|最后会再把一道关))。

              {{me.company}} {{other.name}}
      - id: second
        at: $first + 20m..5h
        during: office
        actor: $who
        do: mail.send
        with:
          to: $other
          cc: me
          reply_to: $first
          body:
            en: |-
              ((Thank you,|Thanks,|Good to hear,)) {{other.first}}. (({{due | weekday}} is fine.|{{due | weekday}} is tight but will do.|No hurry at our end.)) ((Could the {{doc}} come with the changes marked? I do not trust myself to spot them.|Please send the {{doc}} to me alone, and I will pass it round.|We will want the {{any.document}} at the same time, if that is no trouble.)) ((Hello to {{me.first}}.|Nothing is needed from {{me.first}}.|))

              {{any.regards_who}}
            zh: |-
              ((收到，谢谢|好的，辛苦了|了解了，感谢))。(({{due | weekday}}可以。|{{due | weekday}}有点紧，不过来得及。|我们这边不急。))(({{doc}}改动的地方麻烦标一下，我怕看漏。|{{doc}}先只发给我，由我转给相关的人。|方便的话，{{any.document}}也请一并发来。))((也问{{me.name}}好。|{{me.name}}不用另外回复。|))

              {{any.regards_who}}
      - {id: read, at: $second + 10m..4h, during: work, chance: 0.9, do: mail.get_thread, with: {id: $first}}
      - {follows: $read, do: mail.mark_read, with: {id: $first}}
      - {follows: $read, do: mail.mark_read, with: {id: $second}}
      - {follows: $read, do: mail.archive, with: {id: $first}}
      - {follows: $read, do: mail.archive, with: {id: $second}}

  work-supplier-invoice:
    description: A supplier bills the employer, and the persona passes it on to be paid.
    per_week: 1.6
    during: office
    parameters:
      who: {person: supplier}
      boss: {person: manager}
      other: {person: colleague}
      supply: {word: supply}
      place: {word: place}
      number: {code: "SI-######"}
      amount: {money: [45, 480]}
      due: {time: start + 30d, during: office}
    timeline:
      - id: bill
        actor: $who
        do: mail.send
        with:
          to: me
          subject: {en: "Invoice {{number}} for {{me.company}}", zh: "{{me.company}}对账单 {{number}}"}
          body:
            en: "{{any.dear_me}}\n\nInvoice {{number}} to {{me.company}} is for last month's {{supply}}, and comes to {{amount | money}} with tax. It is due on {{due | short}}. ((Please quote the number when you pay, or our system will not know that it was you.|Our bank details are as always, and we will never change them by mail.|If it should go to someone else, do tell me who.))\n\n{{any.regards_who}}"
            zh: "{{any.dear_me}}\n\n贵单位上月{{supply}}的货款已出账，单号{{number}}，含税{{amount | money}}，请于{{due | short}}前安排对公付款。((汇款时请备注单号，方便我们核销。|收款账户不变，我们不会通过邮件变更账户。|核对无误后我们就开发票。))\n\n{{any.regards_who}}"
      - {id: read, at: $bill + 20m..5h, during: work, do: mail.get, with: {id: $bill}}
      - {do: mail.mark_read, with: {id: $bill}}
      - {do: activity.note, with: {service: system, text: {en: "Printed invoice {{number}}", zh: "打印了对账单{{number}}"}}}
      - do: mail.forward
        with:
          id: $bill
          to: $boss
          body:
            en: "((Fine to pay.|For your signature.|This one is right.)) ((I have checked it against the delivery note for the {{supply}}.|{{other.first}} counted the {{supply}} in, and it was all there.|We did order the {{supply}}.))"
            zh: "((可以付款，|请您签批，|已核对，))((与{{supply}}的送货单一致。|{{supply}}是{{other.first}}点收的，数量没错。|是{{place}}用的那批{{supply}}。))"
      - {do: mail.label, with: {id: $bill, add: [{en: Suppliers, zh: 供应商}]}}
      - {do: mail.archive, with: {id: $bill}}

  work-general-channel:
    description: Someone tells everyone something small.
    per_week: 4
    during: work
    parameters:
      who: {person: [colleague, manager]}
      other: {person: colleague}
      client: {person: client}
      vendor: {person: supplier}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      supply: {word: supply}
      due: {time: start + 2d..4d, during: work}
      news: {word: general-word}
    timeline:
      - {id: post, actor: $who, do: chat.post, with: {channel: general, text: $news}}
      - {at: $post + 1m..20m, during: any, actor: $other, do: chat.react, with: {id: $post, emoji: {one_of: [thumbsup, ok_hand, eyes]}}}
      - {at: $post + 5m..2h, during: work, do: chat.mark_read, with: {channel: general}}
      - {chance: 0.5, do: chat.react, with: {id: $post, emoji: thumbsup}}

  work-at-it:
    description: A stretch of work that no service sees.
    unless: hands_on
    per_week: 55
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
      count: {number: [3, 9]}
      minutes: {number: [10, 50], step: 5}
      stretch: {word: work-stretch}
    timeline:
      - {do: activity.note, with: {service: laptop, text: $stretch}}
