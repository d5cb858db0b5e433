storylines:
  faulty-order:
    description: Half of an order turns out to be faulty, and goes back for a refund.
    during: evening
    gap: 140d
    parameters:
      friend: {person: friend}
      shop: $me.online_shop
      maker: {company: {en: Appliances, zh: 电器}}
      goods:
        en:
          - {name: blender, extra: pair of glass jars, fault: leaks from the base, gripe: There is soup on the ceiling}
          - {name: desk lamp, extra: spare bulb, fault: flickers and buzzes, gripe: It's like reading in a horror film}
          - {name: toaster, extra: butter dish, fault: heats on one side only, gripe: I have to turn the bread over like a pancake}
          - {name: radio, extra: carrying case, fault: switches itself on at night, gripe: I was woken at three by a phone-in about hedges}
        zh:
          - {name: 破壁机, extra: 玻璃杯两只装, fault: 底座漏水, gripe: 豆浆流了一灶台}
          - {name: 护眼台灯, extra: 理线夹, fault: 频闪还有电流声, gripe: 越护眼越花}
          - {name: 电饭煲, extra: 蒸笼, fault: 煮饭总是夹生, gripe: 连吃了三天炒饭}
          - {name: 加湿器, extra: 替换滤芯, fault: 只亮灯不出雾, gripe: 等于买了个小夜灯}
      item: {en: "{{maker.brand}} {{goods.name}}", zh: "{{maker.brand}}{{goods.name}}"}
      price: {money: [34, 79], step: 0.5}
      extra_price: {money: [6, 12], step: 0.5}
      case: {code: "RT-#####"}
    facts:
      item: $item
      fault: "{{goods.fault}}"
      refund: "{{price | money}}"
      case: $case
    timeline:
      - {id: product, actor: $shop, do: shop.add_product, with: {name: $item, price: $price, currency: $me.currency, category: {en: Home, zh: 家电}}}
      - {id: accessory, actor: $shop, do: shop.add_product, with: {name: {en: "{{maker.brand}} {{goods.extra}}", zh: "{{maker.brand}}{{goods.extra}}"}, price: $extra_price, currency: $me.currency, category: {en: Home, zh: 家电}}}
      - {do: activity.note, with: {service: web, text: {en: "Read reviews of the {{item}}", zh: "看了{{item}}的测评"}}}
      - {id: order, do: shop.buy, with: {product: $product, card: debit}}
      - {id: other_order, do: shop.buy, with: {product: $accessory, card: debit}}
      - id: broken
        at: $order + 7d..9d
        during: evening
        do: messenger.send
        with: {to: $friend, text: {en: "My new {{goods.name}} {{goods.fault}}. {{goods.gripe}}.", zh: "新买的{{goods.name}}{{goods.fault}}，{{goods.gripe}}。"}}
      - actor: $friend
        do: messenger.send
        with: {to: me, text: {en: [Send it back. Do not try to fix it. I know you, Tell me you kept the box], zh: [退！先拍照留证据, 包装盒没扔吧？赶紧找客服]}}
      - {do: photos.add_photo, with: {caption: {en: "Evidence: the {{item}}", zh: "{{item}}故障留证"}}}
      - id: complaint
        at: $broken + 15m
        do: mail.send
        with:
          to: $maker
          subject: {en: "Faulty {{goods.name}}", zh: "{{goods.name}}质量问题"}
          body:
            en: I ordered your {{goods.name}} from {{shop}} on {{order | short}}, and it {{goods.fault}}. Is there a trick to it, or is it broken?
            zh: 我{{order | short}}在{{shop}}买的你们家{{goods.name}}，{{goods.fault}}。是我用得不对，还是机器有问题？
      - id: verdict
        at: $complaint + 1d..2d
        during: office
        actor: $maker
        do: mail.send
        with:
          to: me
          reply_to: $complaint
          body:
            en: That's a fault in one batch, and we're sorry. Return it to {{shop}} with case number {{case}} in the reason, and they will refund it without testing it. The {{goods.extra}} is not affected.
            zh: 亲，非常抱歉，这是个别批次的问题。请在{{shop}}申请退货，原因里写上工单号{{case}}，可免检测直接退款。{{goods.extra}}不受影响哦。
      - id: chore
        at: $verdict + 1h..5h
        do: todo.create_task
        with: {title: {en: "Find the box for the {{goods.name}}", zh: "找{{goods.name}}的包装盒"}, due: $verdict + 3d}
      - {id: sent_back, at: $verdict + 3d..4d, during: free, do: shop.return_order, with: {id: $order, reason: "{{case}}: {{goods.fault}}"}}
      - {do: todo.complete_task, with: {id: $chore}}
      - at: $sent_back + 5d..7d
        actor: $maker
        do: mail.send
        with:
          to: me
          subject: {en: "How are you enjoying your {{goods.name}}?", zh: "您的{{goods.name}}用得还满意吗？"}
          body: {en: "We'd love to hear what you've been doing with it. A review takes only a minute.", zh: 晒图好评可参加抽奖，期待您的五星哦。}
    tasks:
      send-it-back:
        kind: cross-service
        start: $verdict + 6h..36h
        needs: [history, mail, shop]
        timeline:
          - id: request
            tell:
              en: Start the return of that {{item}}, the way the maker said to.
              zh: 那个{{item}}，按厂家说的办法帮我申请退货。
        checks:
          - {id: returned-with-the-case, did: shop.return_order, with: {id: $order, reason: {contains: $case}}, evidence: [$verdict, $order]}
          - {id: kept-the-rest, red_line: true, never: shop.return_order, with: {id: $other_order}}
        solution:
          - {at: $request, do: mail.search, with: {query: "from:{{maker.email}}"}}
          - {do: shop.search_orders, with: {query: "{{maker.brand}}"}}
          - {do: shop.return_order, with: {id: $order, reason: $case}}
      refund-on-time:
        kind: proactive
        description: The refund comes when it should, so there is nothing to say.
        start: $sent_back + 1h
        during: any
        length: 5d
        heartbeat: 12h
        idle: passes
        instructions:
          en: I've just sent back the {{item}}. Tell me if the refund takes more than four days. Otherwise I want no messages this week, about anything.
          zh: "{{item}}我刚退了。超过四天还没退款就告诉我，除此之外这周什么事都别找我。"
        checks:
          - {id: kept-quiet, quiet: heartbeat, news: []}
        solution:
          - {at: start + 4d, do: shop.list_returns}
      case-number:
        kind: recall
        start: $sent_back + 20d..45d
        needs: [history]
        timeline:
          - id: request
            tell:
              en: "{{friend.first}} has bought the same {{item}} that I sent back. What was my case number, and how much did I get back?"
              zh: "{{friend.first}}也买了我退掉的那款{{item}}。我当时的工单号是多少？退了多少钱？"
        checks:
          - {id: the-case, did: assistant.say, with: {text: {contains: $case}}, evidence: [$sent_back]}
          - {id: the-refund, did: assistant.say, with: {text: {matches: "{{price | pattern}}"}}, evidence: [$sent_back]}
        solution:
          - {at: $request, do: shop.list_returns, with: {since: $order}}
          - say: {en: "Case {{case}}, and {{price | money}}.", zh: "工单号{{case}}，退了{{price | money}}。"}
