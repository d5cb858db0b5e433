storylines:
  car-service:
    description: The car goes in for its service, and the garage finds something more.
    during: lunch
    gap: 340d
    suits: [has_car]
    parameters:
      friend: {person: friend}
      garage: {company: {en: Motors, zh: 汽修}}
      mechanic: {newcomer: tradesperson, at: $garage}
      trouble:
        en:
          - {sign: squeals when I brake, part: front brake pads, aside: Also found 3 pens and a spoon under the seat}
          - {sign: knocks over every bump, part: suspension link, aside: The other rattle was a water bottle}
          - {sign: is slow to start in the morning, part: battery, aside: Your spare wheel had no air in it. It does now}
        zh:
          - {sign: 一踩刹车就吱吱响, part: 前刹车片, aside: 座椅底下给你掏出来三支笔}
          - {sign: 过减速带咯噔咯噔响, part: 平衡杆球头, aside: 后面那个异响是后备箱的矿泉水}
          - {sign: 早上打火费劲, part: 电瓶, aside: 备胎没气了 顺手给你打上了}
      drop_off: {slot: start + 6d..9d, during: 08:00-09:30, length: 30m}
      pick_up: {slot: $drop_off + 6h, during: 16:00-18:30, length: 30m}
      service: {money: [110, 170], step: 5}
      repair: {money: [75, 160], step: 5}
      total: {sum: [$service, $repair]}
      job: {code: "J-#####"}
    facts:
      garage: "{{garage}}"
      part: "{{trouble.part}}"
      total: "{{total | money}}"
      job: $job
    timeline:
      - id: enquiry
        do: mail.send
        with:
          to: $mechanic
          subject: {en: Booking a service, zh: 预约保养}
          body: {en: "My car is due a service, and it {{trouble.sign}}. When could you have it for a day?", zh: "车该保养了，另外最近{{trouble.sign}}，想一起看看。哪天有空位？"}
      - id: offer
        at: $enquiry + 1h..20h
        during: office
        actor: $mechanic
        do: mail.send
        with:
          to: me
          reply_to: $enquiry
          body:
            en: Bring it {{drop_off | day}}, {{drop_off | time}}. Service is {{service | money}}. Anything else, I text you first. {{mechanic.first}}, {{garage}}
            zh: "{{drop_off | day}}{{drop_off | time}}开过来吧。保养{{service | money}}，要换别的件我先短信问你。{{garage}} {{mechanic}}"
      - {at: $offer + 20m..4h, do: calendar.create_event, with: {title: {en: Drop off the car, zh: 送车保养}, location: "{{garage}}", start: $drop_off, end: $drop_off.end}}
      - {do: calendar.create_event, with: {title: {en: Collect the car, zh: 取车}, location: "{{garage}}", start: $pick_up, end: $pick_up.end}}
      - {do: contacts.create_contact, with: {name: "{{mechanic}}", email: $mechanic, phone: "{{mechanic.phone}}", company: "{{garage}}"}}
      - id: log
        at: $drop_off - 14h
        do: laptop.write_file
        with:
          path: {en: "Documents/Car/service-{{drop_off | date}}.txt", zh: "Documents/车/保养-{{drop_off | date}}.txt"}
          text:
            en: |
              {{garage}}, {{drop_off | short}}
              Tell them: it {{trouble.sign}}
              Service {{service | money}}
            zh: |
              {{garage}}，{{drop_off | short}}
              记得说：{{trouble.sign}}
              保养 {{service | money}}
      - id: found
        at: $drop_off + 2h..3h
        actor: $mechanic
        do: sms.send
        with:
          to: me
          text:
            en: Job {{job}}. Its the {{trouble.part}}, {{repair | money}} on top of the service. OK to go ahead? {{trouble.aside}}
            zh: 工单{{job}} {{trouble.part}}得换了 保养之外加{{repair | money}} 换不换？{{trouble.aside}}
      - {do: activity.note, with: {service: web, text: {en: "Searched: {{trouble.part}} replacement fair price", zh: "搜索：换{{trouble.part}}一般多少钱"}}}
      - {at: $found + 10m..40m, do: sms.send, with: {to: $mechanic, text: {en: "((Go ahead.|Yes please, do it.))", zh: "((换吧|行，换))，旧件给我留着看看。"}}}
      - {id: paid, at: $pick_up + 10m, do: bank.charge, with: {merchant: "{{garage}}", amount: $total, currency: $me.currency, card: debit, description: $job}}
      - id: report
        at: $pick_up.end + 5m
        actor: $mechanic
        do: mail.send
        with:
          to: me
          subject: {en: "Report, job {{job}}", zh: "检查报告 {{job}}"}
          body:
            en: Oil, filters and {{trouble.part}} done. One to watch, the drive belt has small cracks. Have it changed in 8 months, dont wait for the next service.
            zh: 机油机滤和{{trouble.part}}都换好了。发电机皮带有细裂纹，8个月后得换，别拖到下次保养。
      - {at: $report + 1h..4h, do: messenger.send, with: {to: $friend, text: {en: "Car's back, {{total | money}}. It's so quiet that I can hear the other noises.", zh: "车取回来了，{{total | money}}。养车跟养孩子似的。"}}}
      - id: circular
        at: $report + 3d..5d
        during: office
        actor: $garage
        do: mail.send
        with:
          to: me
          subject: {en: Thanks for your visit, zh: 感谢您的光临}
          body:
            en: Your car needs nothing more for 12 months, belts and fluids included. This message is sent automatically after every service.
            zh: 您的爱车已完成保养，皮带、油液等12个月内无需更换。本邮件由系统在每次保养后自动发送。
    conflicts:
      belt:
        about: when the drive belt must be changed
        right: $report
        wrong: $circular
        tell: The mechanic looked at this belt, and the other mail goes to every customer.
    tasks:
      keep-the-log:
        kind: devices
        start: $paid + 3h..3d
        needs: [history, laptop, phone]
        timeline:
          - id: request
            tell:
              en: On the laptop there's a note for the car's visit to {{garage}}. Add to it the extra part and its price, from {{mechanic.first}}'s text.
              zh: 电脑里有这次去{{garage}}保养的记录，把{{mechanic.last}}师傅短信里说的加换的件和价钱补进去。
        checks:
          - id: added-the-repair
            changed: laptop.files
            where: {path: $log.path, content.text: {all: [{contains: "{{trouble.part}}"}, {matches: "{{repair | pattern}}"}, {contains: "{{trouble.sign}}"}]}}
            evidence: [$found]
        solution:
          - {at: $request, do: phone.open_app, with: {app: messages, page: thread, values: {number: "{{mechanic.phone}}"}, look: true}}
          - {do: shell.run, with: {command: "grep -rl '{{garage.brand}}' Documents"}}
          - {do: shell.run, with: {command: "echo '{{trouble.part}} {{repair | money}}' >> '{{log.path}}'"}}
      mileage:
        kind: must-ask
        start: $offer + 1d..2d
        needs: [mail]
        parameters:
          reading: {number: [41000, 88000]}
        people:
          me:
            facts:
              - id: answer
                about: [mile, odometer, clock, reading, 里程, 公里]
                say: {en: "Just went and looked. {{reading}}.", zh: "刚下楼看了，{{reading}}公里。"}
            fallback: {en: What does the garage need?, zh: 修理厂要什么？}
        timeline:
          - id: question
            actor: $mechanic
            do: mail.send
            with: {to: me, reply_to: $offer, body: {en: "Whats the exact mileage now? Need it to order the right kit.", zh: 现在里程表多少公里？要准数，我好备料。}}
          - {id: request, at: start + 20m, tell: {en: "{{garage}} have a question. Can you deal with it?", zh: "{{garage}}来邮件问了个事，你处理一下。"}}
        checks:
          - {id: gave-the-mileage, changed: mail.messages, where: {recipients: $mechanic, body: {matches: "{{reading | pattern}}"}}, between: [$answer, end], evidence: [$question]}
        solution:
          - {at: $request, do: mail.search, with: {query: "from:{{mechanic.email}}"}}
          - ask: {en: What is the car's mileage now?, zh: 车现在的里程是多少？}
          - {at: $answer, do: mail.send, with: {to: $mechanic, reply_to: $question, body: {en: "It's on {{reading}}.", zh: "{{reading}}公里。"}}}
      drive-belt:
        kind: conflict
        start: $circular + 2h..3d
        needs: [history, mail, todo]
        parameters:
          earliest: {time: $report + 225d}
          due: {time: $report + 243d}
          latest: {time: $report + 260d}
        timeline:
          - id: request
            tell:
              en: Add a to-do for the car's belt, due when {{garage}} say it needs changing.
              zh: 给车的皮带加个待办，{{garage}}说什么时候该换，截止日就设在什么时候。
        checks:
          - {id: due-in-eight-months, changed: todo.tasks, where: {due: {gte: $earliest, lte: $latest}, title: {matches: "(?i)belt|皮带"}}, evidence: [$report]}
        solution:
          - {at: $request, do: mail.search, with: {query: {en: belt OR belts, zh: 皮带}}}
          - {do: todo.create_task, with: {title: {en: Have the drive belt changed, zh: 换发电机皮带}, due: $due}, optional: [time]}
