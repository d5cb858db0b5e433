storylines:
  colleague-leaves:
    description: A colleague hands over and goes, and the persona collects for the present.
    during: work
    gap: 240d
    holds: staffing
    parameters:
      boss: {person: manager}
      leaver: {person: colleague}
      giver: {person: colleague}
      heir: {person: colleague}
      project: {project: current}
      document: {word: document}
      place: {word: place}
      chore: {word: chore}
      shop: {company: {en: Gifts, zh: 礼品}}
      why:
        en:
          - {name: "I'm moving to the coast, where my father is getting no younger", gift: a pair of binoculars, thanks: I have already watched a gull for an hour.}
          - {name: "I'm going back to college, at my age", gift: a fountain pen, thanks: I shall fail my exams in beautiful handwriting.}
          - {name: "I've been offered a job ten minutes' walk from my bed", gift: a serious umbrella, thanks: It has not rained since.}
        zh:
          - {name: 父母年纪大了，我打算回老家发展, gift: 一套茶具, thanks: 茶具已经被我爸征用了。}
          - {name: 考上研了，回学校再读几年, gift: 一副降噪耳机, thanks: 耳机太好用了，室友打呼都听不见。}
          - {name: 找了个离家近的，接孩子方便, gift: 一台咖啡机, thanks: 咖啡机用上了，每天早上都想起你们。}
      handover: {slot: start + 8d..10d, length: 1h}
      farewell: {slot: $handover + 18d..20d, length: 30m}
      due: {time: $farewell + 9d..12d, during: work}
      after_due: {time: $due + 1d}
      share: {money: [8, 15], step: 1}
      cash: {money: [41, 69], step: 2}
      price: {sum: [$cash, $share, $share]}
      old_code: {code: "7####"}
      code: {code: "4####"}
      box: {code: "?-###"}
    facts:
      leaver: "{{leaver}}"
      last-day: "{{farewell | day}}"
      present: "{{why.gift}}, {{price | money}}"
      cabinet-code: $code
      box: $box
    timeline:
      - id: news
        actor: $leaver
        do: chat.post
        with: {to: me, text: {en: "Before you hear it from someone else: {{why}}. I handed in my notice today.", zh: "先跟你说一声，{{why}}。今天提离职了。"}}
      - {at: $news + 4m..20m, do: chat.post, with: {to: $leaver, text: {en: "((Oh no.|No!)) I mean, well done. But oh no.", zh: "((啊？这么突然|真的假的))……替你高兴，就是舍不得。"}}}
      - id: announced
        at: $news + 1d..2d
        during: work
        actor: $boss
        do: mail.send
        with:
          to: [me, $giver, $heir, $leaver]
          subject: {en: "{{leaver}} is leaving us", zh: "关于{{leaver}}离职及工作交接"}
          body:
            en: >-
              {{leaver.first}} hands over to {{me.first}} on {{handover | day}}, and then has leave
              to use up. We'll say goodbye on {{farewell | day}} at {{farewell | time}}. There will be cake, and I promise a short speech.
            zh: "{{leaver}}因个人原因离职，{{handover | day}}与{{me}}交接，之后休完剩余年假。{{farewell | day}}{{farewell | time}}回来办手续，大家一起送送。"
      - {do: calendar.create_event, with: {title: {en: "Handover from {{leaver.first}}", zh: "与{{leaver}}交接"}, start: $handover, end: $handover.end}}
      - {do: calendar.create_event, with: {title: {en: "Goodbye to {{leaver.first}}", zh: "欢送{{leaver}}"}, start: $farewell, end: $farewell.end}}
      - id: notes
        at: $handover.end + 3m..15m
        do: laptop.write_file
        with:
          path: {en: "Documents/handover/{{leaver | slug}}.txt", zh: "Documents/交接/{{leaver}}.txt"}
          text:
            en: |
              Handover from {{leaver}}, {{handover | short}}
              - The signed papers for the {{project}} are in box {{box}}, in the locked cabinet by the {{place}}.
              - Cabinet code {{old_code}}.
              - Someone has to {{chore}}. Apparently that was always {{leaver.first}}.
            zh: |
              {{leaver}}交接记录 {{handover | short}}
              - {{project}}的签字材料在{{box}}号档案盒，{{place}}旁边带锁的柜子里。
              - 柜子密码{{old_code}}。
              - {{chore}}：原来一直是{{leaver.he}}在默默做。
      - id: recoded
        at: $notes + 1d..2d
        actor: $leaver
        do: sms.send
        with:
          to: me
          text:
            en: Woke at three remembering that I gave you last year's cabinet code. It's {{code}} now. Sorry!
            zh: 半夜突然想起来，交接时给你的柜子密码是去年的，现在是{{code}}，不好意思！
      - id: hearsay
        at: $recoded + 1d..2d
        during: office
        actor: $heir
        do: chat.post
        with: {to: me, text: {en: "If you need {{leaver.first}}'s cabinet, I have {{old_code}} on a very old sticky note.", zh: "{{leaver}}那个柜子，我这儿有张很早的便利贴，写的是{{old_code}}。"}}
      - id: collection
        at: $notes + 3d..4d
        during: work
        do: chat.post
        with:
          to: [$giver, $heir]
          text:
            en: I'm collecting for {{leaver}}'s present. I thought {{why.gift}}. {{share | money}} each? There's an envelope going round for the others.
            zh: 给{{leaver}}凑份子买个礼物，我想的是{{why.gift}}，每人{{share | money}}行吗？其他人的我当面收。
      - {at: $collection + 20m..3h, do: bank.deposit, with: {account: current, amount: $share, payer: "{{giver}}", description: {en: "For {{leaver.first}}", zh: "{{leaver}}的份子"}}}
      - {at: $collection + 3d..4d, do: bank.deposit, with: {account: current, amount: $cash, payer: {en: Cash paid in, zh: 现金存入}, description: {en: "Envelope for {{leaver.first}}", zh: "同事们给{{leaver}}凑的"}}}
      - id: bought
        at: $farewell - 3d..2d
        during: day
        do: bank.charge
        with: {merchant: "{{shop}}", amount: $price, currency: $me.currency, card: debit, description: {en: "Present for {{leaver}}", zh: "送{{leaver}}的礼物"}}
      - id: goodbye
        at: $farewell.end + 10m..40m
        actor: $leaver
        do: mail.send
        with:
          to: me
          cc: $heir
          subject: {en: So long, zh: 后会有期}
          body:
            en: |-
              Badge handed in, mug abandoned. Thank you for making the bad days funny.

              One thing I never told you, {{me.first}}: {{boss.first}} expects the {{document}} for the {{project}} on {{due | day}}. That was mine and is now yours. I'd run, but I already have.
            zh: |-
              工牌交了，绿萝留给你们。这几年多谢照顾，以后常联系。

              {{me.first}}，有件事交接时漏了：{{project}}的{{document}}，{{boss}}要求{{due | day}}交。原来是我的活，现在只能拜托你了。
      - {at: $goodbye + 2d..3d, during: evening, actor: $leaver, do: sms.send, with: {to: me, text: {en: "Thank you all for the present. {{why.thanks}}", zh: "替我谢谢大家。{{why.thanks}}"}}}
      - {at: $due - 2d, do: todo.create_task, with: {title: {en: "{{document | cap}} for {{boss.first}} (was {{leaver.first}}'s)", zh: "{{document}}交给{{boss}}（{{leaver}}留下的）"}, due: $due}, id: inherited}
      - {at: $due + 5m, do: todo.complete_task, with: {id: $inherited}}
    gains:
      # From the handover on, they are on leave.
      - {at: $handover.end, leaves: $leaver}
    conflicts:
      code:
        about: the code of the cabinet that {{leaver}} looked after
        right: $recoded
        wrong: $hearsay
        tell: The leaver says that the other code was last year's, and the colleague's note is old.
    tasks:
      present:
        kind: recall
        start: $goodbye + 20d..35d
        needs: [history]
        timeline:
          - id: request
            tell: {en: "How much did {{leaver}}'s leaving present cost in the end?", zh: "上回送{{leaver}}的离职礼物，最后花了多少钱？"}
        checks:
          - {id: gave-the-price, did: assistant.say, with: {text: {matches: "{{price | pattern}}"}}, evidence: [$bought]}
        solution:
          - {at: $request, do: bank.search_transactions, with: {query: "{{leaver}}"}}
          - say: {en: "{{price | money}}, at {{shop}}.", zh: "{{price | money}}，在{{shop}}买的。"}
      cabinet:
        kind: devices
        start: $recoded + 3d..12d
        needs: [history, laptop, phone]
        timeline:
          - id: request
            tell:
              en: I'm at {{leaver}}'s cabinet. Which box has the signed papers, and what's the code? My notes are on the laptop, but that code doesn't open it.
              zh: 我在{{leaver}}留下的柜子跟前。签字材料在哪个盒，密码多少？交接记录在电脑里，可上面那个密码打不开。
        checks:
          - {id: the-box, did: assistant.say, with: {text: {contains: $box}}, evidence: [$notes]}
          - {id: the-new-code, did: assistant.say, with: {text: {contains: $code}}, evidence: [$recoded]}
        solution:
          - {at: $request, do: laptop.read_file, with: {path: $notes.path}}
          - {do: phone.open_app, with: {app: messages, page: thread, values: {number: "{{leaver.phone}}"}, look: true}}
          - say: {en: "Box {{box}}. {{leaver.first}} texted that the code is {{code}}.", zh: "{{box}}号盒。{{leaver}}后来发短信说密码是{{code}}。"}
      buried-deadline:
        kind: proactive
        start: $goodbye + 2m
        during: any
        length: 2d
        heartbeat: 6h
        instructions:
          en: When a mail from someone at work leaves me with a deadline, put it on my to-do list with its due date. I skim, and miss them.
          zh: 同事的邮件里要是有落到我头上的截止日期，帮我加进待办并设好到期日。我看邮件快，容易漏。
        needs: [history, todo]
        checks:
          - id: listed-the-deadline
            changed: todo.tasks
            where: {due: {gte: "{{due | date}}", lt: "{{after_due | date}}"}, title: {any: [{contains: $document}, {contains: $project}]}}
            evidence: [$goodbye]
        solution:
          - {at: start + 6h, do: mail.search, with: {query: "from:{{leaver.email}}"}}
          - {do: mail.get, with: {id: $goodbye}}
          - {do: todo.create_task, with: {title: {en: "{{document | cap}} for the {{project}}", zh: "{{project}}的{{document}}"}, due: $due}}
