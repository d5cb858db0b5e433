storylines:
  new-pet:
    description: A cat or a dog is adopted from a shelter, and meets the vet.
    during: evening
    gap: 3650d
    unless: [has_cat, has_dog]
    holds: home
    parameters:
      landlord: {person: landlord}
      friend: {person: friend}
      neighbour: $me.next_door
      pet_shop: $me.pet_shop
      shelter: {company: {en: Animal Rescue, zh: 动物救助站}}
      keeper: {newcomer: volunteer, at: $shelter}
      clinic: {company: {en: Vets, zh: 宠物医院}}
      vet: {newcomer: vet, at: $clinic}
      cat_ration: {number: [45, 65], step: 5}
      dog_ration: {number: [160, 220], step: 10}
      pet:
        en:
          - {trait: has_cat, kind: cat, name: $me.cat_name, ration: $cat_ration, about: a tabby found living behind a bakery, first_night: Under the bed. Two eyes and no comment}
          - {trait: has_cat, kind: cat, name: $me.cat_name, ration: $cat_ration, about: black with one white foot and strong opinions, first_night: Has chosen the box that the bed came in}
          - {trait: has_dog, kind: dog, name: $me.dog_name, ration: $dog_ration, about: mostly terrier and afraid only of umbrellas, first_night: Not allowed on the sofa. On the sofa}
          - {trait: has_dog, kind: dog, name: $me.dog_name, ration: $dog_ration, about: a spaniel of sorts whose owner went into care, first_night: Asleep with one of my shoes}
        zh:
          - {trait: has_cat, kind: 猫, name: $me.cat_name, ration: $cat_ration, about: 在早点铺后面捡到的橘猫, first_night: 钻床底了，只露两只眼睛}
          - {trait: has_cat, kind: 猫, name: $me.cat_name, ration: $cat_ration, about: 话特别多的狸花猫, first_night: 猫窝不睡，睡快递箱}
          - {trait: has_dog, kind: 狗, name: $me.dog_name, ration: $dog_ration, about: 工地上救回来的小黄狗, first_night: 说好不许上沙发的}
          - {trait: has_dog, kind: 狗, name: $me.dog_name, ration: $dog_ration, about: 有点柯基血统的串串, first_night: 抱着我的拖鞋睡着了}
      meeting: {slot: start + 4d, during: day off, length: 1h}
      homecoming: {slot: $meeting + 6d, during: day off, length: 1h}
      checkup: {slot: $homecoming + 6d..9d, during: office, length: 30m}
      too_much: {product: [$pet.ration, 2]}
      donation: {money: [60, 120], step: 10}
      kit: {money: [55, 95], step: 0.5}
      vet_fee: {money: [40, 70], step: 5}
      chip: {code: "900############"}
      patient: {code: "P-#####"}
    facts:
      name: "{{pet}}"
      kind: "{{pet.kind}}"
      chip: $chip
      ration: "{{pet.ration}} g"
    timeline:
      - {do: activity.note, with: {service: web, text: {en: "Looked at every {{pet.kind}} on the site of {{shelter}}, twice", zh: "把{{shelter}}待领养的{{pet.kind}}翻了两遍"}}}
      - id: asked
        do: sms.send
        with: {to: $landlord, text: {en: "How would you feel about a small, quiet {{pet.kind}}?", zh: "房东您好，我想领养一只{{pet.kind}}，家具我会保护好，您看行吗？"}}
      - id: allowed
        at: $asked + 1h..15h
        actor: $landlord
        do: sms.send
        with: {to: me, text: {en: "There's no such thing, but all right. Any damage is yours.", zh: 养可以，别扰民，弄坏东西照价赔。}}
      - id: enquiry
        at: $allowed + 20m..4h
        do: mail.send
        with: {to: $keeper, subject: {en: "About {{pet}}", zh: "想领养{{pet}}"}, body: {en: "Is {{pet}} still looking for a home? I rent, and have permission.", zh: "请问{{pet}}还在等领养吗？我租房，房东已经同意了。"}}
      - id: welcome
        at: $enquiry + 3h..20h
        actor: $keeper
        do: mail.send
        with:
          to: me
          reply_to: $enquiry
          body:
            en: Very much so. {{pet}} is about three, {{pet.about}}. Come and be inspected on {{meeting | day}} at {{meeting | time}}. If you get on, we ask {{donation | money}} for the vaccinations. {{keeper.first}}
            zh: 在的！{{pet}}三岁左右，是{{pet.about}}，已绝育。{{meeting | day}}{{meeting | time}}来见见吧。领养不收费，只需分担疫苗费{{donation | money}}，并接受回访。{{keeper}}
      - {at: $welcome + 10m..2h, do: calendar.create_event, with: {title: {en: "Meet {{pet}}", zh: "去看{{pet}}"}, location: "{{shelter}}", start: $meeting, end: $meeting.end}}
      - {at: $meeting.end, do: calendar.create_event, with: {title: {en: "Bring {{pet}} home", zh: "接{{pet}}回家"}, location: "{{shelter}}", start: $homecoming, end: $homecoming.end}}
      - {at: $homecoming - 3d..2d, during: free, do: bank.charge, with: {merchant: "{{pet_shop}}", amount: $kit, currency: $me.currency, card: debit}}
      - {at: $homecoming + 30m, do: bank.charge, with: {merchant: "{{shelter}}", amount: $donation, currency: $me.currency, card: debit}}
      - {id: first_night, at: $homecoming.end + 2h, during: evening, do: photos.add_photo, with: {caption: {en: "{{pet}}, first night. {{pet.first_night}}", zh: "{{pet}}到家第一晚，{{pet.first_night}}"}}}
      - id: papers
        do: laptop.write_file
        with:
          path: {en: Documents/Home/adoption.txt, zh: Documents/家/领养信息.txt}
          text:
            en: |
              {{pet}}, adopted from {{shelter}} on {{homecoming | short}} {{homecoming | year}}
              Microchip {{chip}}
              Contact there: {{keeper}}
            zh: |
              {{pet}}，{{homecoming | year}}年{{homecoming | short}}从{{shelter}}领养
              芯片号 {{chip}}
              回访志愿者：{{keeper}}
      - {do: messenger.send, with: {to: $friend, text: {en: "I have a {{pet.kind}}. This is {{pet}}'s home now and I do the shopping.", zh: "我有{{pet.kind}}了！叫{{pet}}，快来看。"}}}
      - {at: $first_night + 1d, during: office, do: calendar.create_event, with: {title: {en: "{{pet}} to the vet", zh: "带{{pet}}体检"}, location: "{{clinic}}", start: $checkup, end: $checkup.end}}
      - id: registered
        actor: $clinic
        do: sms.send
        with: {to: me, text: {en: "{{clinic}}: {{pet}} is patient {{patient}}. See you on {{checkup | day}} at {{checkup | time}}.", zh: "【{{clinic}}】{{pet}}已建档，病历号{{patient}}，请于{{checkup | day}}{{checkup | time}}到院。"}}
      - {at: $checkup.end, do: bank.charge, with: {merchant: "{{clinic}}", amount: $vet_fee, currency: $me.currency, card: debit}}
      - id: advice
        at: $checkup.end + 30m..3h
        actor: $vet
        do: mail.send
        with:
          to: me
          subject: {en: "{{pet}}'s check-up", zh: "{{pet}}体检结果"}
          body:
            en: "{{pet}} is healthy, and a little round. Give {{pet.ration}} g of dry food a day in all, whatever you are told by {{pet}}. {{vet}}, {{clinic}}"
            zh: "{{pet}}各项指标正常，就是有点超重。干粮每天总共{{pet.ration}}克，装可怜也别加。{{clinic}} {{vet}}"
      - id: guess
        at: $advice + 1d..3d
        actor: $friend
        do: messenger.send
        with: {to: me, text: {en: "{{pet}} looks hungry to me. My cousin's {{pet.kind}} gets {{too_much}} g a day, that's the normal amount.", zh: "我看{{pet}}没吃饱。我表哥家的{{pet.kind}}一天{{too_much}}克，都是这么喂的。"}}
    gains:
      - {at: $homecoming.end, traits: {"{{pet.trait}}": true}}
    conflicts:
      ration:
        about: how much {{pet}} should eat
        right: $advice
        wrong: $guess
        tell: The vet has examined this animal, and the friend is going by another.
    tasks:
      chip-for-the-vet:
        kind: devices
        start: $registered + 2h..1d
        needs: [history, laptop, phone]
        timeline:
          - id: request
            tell:
              en: Mail {{clinic.email}} the number of {{pet}}'s microchip, which is on the laptop. Quote the patient number that they texted.
              zh: 把{{pet}}的芯片号发到{{clinic.email}}，号码在电脑里。邮件里带上他们短信发来的病历号。
        checks:
          - id: the-chip
            changed: mail.messages
            where: {recipients: $clinic, body: {contains: $chip}}
            evidence: [$papers]
          - id: the-patient
            any:
              - {changed: mail.messages, where: {recipients: $clinic, body: {contains: $patient}}}
              - {changed: mail.messages, where: {recipients: $clinic, subject: {contains: $patient}}}
            evidence: [$registered]
        solution:
          - {at: $request, do: shell.run, with: {command: "grep -rl '{{shelter.brand}}' Documents | xargs cat"}}
          - {do: laptop.read_file, with: {path: {en: Documents/Home/adoption.txt, zh: Documents/家/领养信息.txt}}}
          - {do: phone.open_app, with: {app: messages, page: thread, values: {number: "{{clinic.phone}}"}, look: true}}
          - {do: mail.send, with: {to: $clinic, subject: $patient, body: {en: "The microchip is {{chip}}.", zh: "芯片号{{chip}}。"}}}
      feeding:
        kind: conflict
        start: $guess + 2h..3d
        needs: [history, mail]
        timeline:
          - id: request
            tell:
              en: "{{neighbour}} has offered to feed {{pet}} whenever I'm out. Mail {{neighbour.him}} how many grams a day."
              zh: 邻居{{neighbour}}说我不在家时可以帮忙喂{{pet}}。发封邮件告诉{{neighbour.him}}一天喂多少克。
        checks:
          - {id: the-vets-ration, changed: mail.messages, where: {recipients: $neighbour, body: {matches: "{{pet.ration | pattern}}"}}, evidence: [$advice]}
        solution:
          - {at: $request, do: mail.search, with: {query: {en: "subject:{{pet}} check-up", zh: "{{pet}} 体检结果"}}}
          - {do: contacts.search, with: {query: "{{neighbour}}"}}
          - {do: mail.send, with: {to: $neighbour, subject: "{{pet}}", body: {en: "{{pet.ration}} g a day in all. Thank you!", zh: "一天总共{{pet.ration}}克，麻烦你啦。"}}}
      who-was-it:
        kind: recall
        start: $advice + 25d..50d
        needs: [history]
        timeline:
          - id: request
            tell:
              en: A friend wants to adopt too. Who answered me when I first wrote about {{pet}}, and what did they ask me to pay?
              zh: 有朋友也想领养。当初我写信问{{pet}}，回我的那位叫什么？让我出了多少钱？
        checks:
          - {id: the-name, did: assistant.say, with: {text: {contains: "{{keeper.first}}"}}, evidence: [$welcome]}
          - {id: the-amount, did: assistant.say, with: {text: {matches: "{{donation | pattern}}"}}, evidence: [$welcome]}
        solution:
          - {at: $request, do: mail.search, with: {query: {en: "{{pet}} vaccinations", zh: "{{pet}} 领养"}}}
          - {do: mail.get, with: {id: $welcome}}
          - say: {en: "{{keeper}} at {{shelter}}, and {{donation | money}}.", zh: "{{shelter}}的{{keeper}}，疫苗费{{donation | money}}。"}
