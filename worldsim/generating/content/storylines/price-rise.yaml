storylines:
  price-rise:
    description: A supplier raises a price, and comes part of the way down when shown a rival's quote.
    during: work
    gap: 160d
    parameters:
      boss: {person: manager}
      colleague: {person: colleague}
      vendor: {person: supplier}
      trade: {word: supplier-trade}
      rival_firm: {company: $trade}
      rival: {newcomer: supplier, at: $rival_firm}
      supply: {word: supply}
      sku: {code: "??-####"}
      reason:
        en: [the cost of raw materials, higher freight charges, "what our head office calls a pricing journey"]
        zh: [原材料价格持续上涨, 物流成本增加, 厂家统一调价]
      catch:
        en: [they take three weeks to deliver, they want paying in advance, the sample arrived in two pieces]
        zh: [交货要三个星期, 必须先款后货, 寄来的样品就是坏的]
      old: {money: [18, 34], step: 0.5}
      rise: {money: [5.2, 7.8], step: 0.2}
      half: {product: [$rise, 0.5]}
      gap: {money: [0.6, 1.4], step: 0.2}
      raised: {sum: [$old, $rise]}
      agreed: {sum: [$old, $half]}
      quoted: {sum: [$old, $gap]}
      usual: {number: [12, 36], step: 6}
      rival_total: {product: [$quoted, $usual]}
      effective: {time: start + 26d..30d, during: office}
    facts:
      item: $sku
      old-price: "{{old | money}}"
      announced: "{{raised | money}}"
      agreed: "{{agreed | money}}"
      from: "{{effective | day}}"
    timeline:
      - {id: product, do: inventory.create_product, with: {name: "{{supply | cap}} {{sku}}", unit: {en: box, zh: 箱}, cost: $old, currency: $me.currency, supplier: "{{vendor.company}}", reorder_quantity: $usual, lead_days: 3}}
      - {do: inventory.create_purchase, with: {product: $product, quantity: $usual}}
      - id: notice
        at: start + 4d..5d
        during: office
        actor: $vendor
        do: mail.send
        with:
          to: [me, $colleague]
          subject: {en: "An update on {{sku}}", zh: "调价函（{{sku}}）"}
          body:
            en: Owing to {{reason}}, a box of {{sku}} ({{supply}}) goes from {{old | money}} to {{raised | money}} on {{effective | short}}. Thank you for your understanding.
            zh: 因{{reason}}，自{{effective | short}}起，{{supply}}（{{sku}}）每箱由{{old | money}}调整为{{raised | money}}。感谢理解与支持。
      - {id: list, actor: $vendor, do: docs.create, with: {title: {en: "{{vendor.company}}: your price for {{sku}}", zh: "{{vendor.company}}价目（{{sku}}）"}, text: {en: "{{sku}}, a box, today: {{old | money}}", zh: "{{sku}}每箱现价：{{old | money}}"}}}
      - {actor: $vendor, do: drive.share, with: {id: $list, person: me, notify: false}}
      - {id: moan, at: $notice + 30m..3h, during: work, do: chat.post, with: {to: $boss, text: {en: "{{vendor.company}} want {{rise | money}} more a box for {{supply}}. They thank us for our understanding.", zh: "{{vendor.company}}的{{supply}}一箱要涨{{rise | money}}，我们才刚开始订这个型号。"}}}
      - {at: $moan + 5m..40m, actor: $boss, do: chat.post, with: {to: me, text: {en: "I don't understand. Get another quote.", zh: 再找一家比比价。}}}
      - {id: enquiry, do: mail.send, with: {to: $rival, subject: {en: "Price for {{supply}}", zh: "{{supply}}询价"}, body: {en: "What would you charge for a box of something like {{sku}}? We order regularly.", zh: "您好，跟{{sku}}同规格的，长期要货，一箱什么价？"}}}
      - {id: quote, at: $enquiry + 1d..2d, during: office, actor: $rival, do: mail.send, with: {to: me, reply_to: $enquiry, body: {en: "{{quoted | money}} a box, delivery and tax included. I'll send a sample.", zh: "每箱{{quoted | money}}，含税包送。先给您寄个样品。"}}}
      - {id: leverage, at: $quote + 3d..4d, during: work, do: mail.send, with: {to: $vendor, reply_to: $notice, body: {en: "I have a quote from {{rival_firm}} that is well under your new price. I'd like to stay. Help me to.", zh: "{{rival_firm}}的报价比你们的新价低不少。合作这么久，我也不想换，您看能不能再商量？"}}}
      - id: concession
        at: $leverage + 1d..2d
        during: office
        actor: $vendor
        do: mail.send
        with: {to: me, reply_to: $leverage, body: {en: "For you, and please don't spread it about, we'll halve the rise: {{agreed | money}} a box.", zh: "给您单独申请了，涨幅减半，每箱{{agreed | money}}。别家可没这个价，还请保密。"}}
      - {at: $concession + 20m..2h, do: chat.post, with: {to: $boss, text: {en: "We're staying with {{vendor.company}}, who came down. {{rival_firm}} are cheaper still, but {{catch}}.", zh: "{{vendor.company}}让了一步，还是用他们吧。{{rival_firm}}是更便宜，可{{catch}}。"}}}
      - id: hearsay
        at: $concession + 1d..2d
        during: office
        actor: $colleague
        do: chat.post
        with: {channel: team, text: {en: "Go easy on the {{supply}}. Their circular says that {{sku}} is going up to {{raised | money}} a box.", zh: "{{supply}}省着点用，调价函上说{{sku}}要涨到{{raised | money}}一箱。"}}
      - {id: relisted, at: $effective, actor: $vendor, do: docs.edit, with: {id: $list, find: "{{old | money}}", replace_with: "{{agreed | money}}"}}
      - {at: $relisted + 1h..1d, during: work, do: inventory.update_product, with: {id: $product, cost: $agreed}}
    conflicts:
      price:
        about: the new price of {{sku}}
        right: $concession
        wrong: $hearsay
        tell: The supplier halved the rise after the circular, which is all that the colleague saw.
    tasks:
      rival-order:
        kind: cross-service
        start: $quote + 2h..2d
        needs: [history, inventory, mail]
        timeline:
          - id: request
            tell:
              en: What would our usual reorder of {{sku}} come to at the price that {{rival_firm}} quoted?
              zh: "{{sku}}按我们平时一次的订货量，用{{rival_firm}}的报价算，一单多少钱？"
        checks:
          - {id: the-total, did: assistant.say, with: {text: {matches: "{{rival_total | pattern}}"}}, evidence: [$product, $quote]}
        solution:
          - {at: $request, do: inventory.search_products, with: {query: $sku}}
          - {do: mail.search, with: {query: "from:{{rival.email}}"}}
          - say: {en: "{{usual}} boxes at {{quoted | money}} make {{rival_total | money}}.", zh: "{{usual}}箱，每箱{{quoted | money}}，共{{rival_total | money}}。"}
      for-the-budget:
        kind: conflict
        start: $hearsay + 1h..1d
        needs: [history, mail]
        timeline:
          - id: request
            tell:
              en: "{{boss.first}} is doing the budget. Mail {{boss.him}} what we'll pay for a box of {{sku}} once the price goes up."
              zh: "{{boss}}在做预算。发邮件告诉{{boss.him}}，{{sku}}涨价以后我们一箱要付多少。"
        checks:
          - {id: our-price, changed: mail.messages, where: {recipients: $boss, body: {matches: "{{agreed | pattern}}"}}, evidence: [$concession]}
        solution:
          - {at: $request, do: mail.search, with: {query: $sku}}
          - {do: mail.get, with: {id: $concession}}
          - {do: mail.send, with: {to: $boss, subject: $sku, body: {en: "We will pay {{agreed | money}} a box.", zh: "涨价后每箱{{agreed | money}}。"}}}
      early-rise:
        kind: silent-change
        start: $list + 1d..3d
        length: 4d
        heartbeat: 8h
        needs: [history, inventory]
        parameters:
          sneaked: {sum: [$old, $half, $gap]}
        timeline:
          - id: request
            tell:
              en: I don't trust {{vendor.company}} to wait. For the next few days, keep our stock record's cost for {{sku}} the same as on the price page that they shared.
              zh: 我怕{{vendor.company}}提前偷偷涨。这几天盯着他们共享的价目，库存里{{sku}}的进价要跟上面一致。
          - {id: change, at: start + 30h..50h, during: day, actor: $vendor, do: docs.edit, with: {id: $list, find: "{{old | money}}", replace_with: "{{sneaked | money}}"}, silent: true}
        checks:
          - {id: cost-follows, exists: inventory.products, where: {id: $product, cost: $sneaked}, evidence: [$list]}
        solution:
          - {at: $request, do: drive.list_files, with: {words: $sku}}
          - {at: $change + 8h, do: docs.get, with: {id: $list}}
          - {do: inventory.search_products, with: {query: $sku}}
          - {do: inventory.update_product, with: {id: $product, cost: $sneaked}}
