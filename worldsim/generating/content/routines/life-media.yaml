routines:
  local-news:
    per_week: 12
    during: 06:00-20:00
    where: anywhere
    parameters:
      <<: &subjects
        spot: {word: life_spot}
        other: {word: life_spot}
        dish: {word: life_dish}
        show: {word: life_show}
        book: {word: life_book}
        grocery: {word: life_grocery}
        treat: {word: life_treat}
        thing: {word: life_thing}
        belonging: {word: life_belonging}
        furnishing: {word: life_furnishing}
        pastime: {word: life_pastime}
        sight: {word: life_sight}
        blunder: {word: life_blunder}
        plant: {word: life_plant}
        few: {number: [3, 9]}
        many: {number: [60, 240]}
      story: {word: life-local-news}
    timeline:
      - id: article
        actor: $me.local_paper
        do: news.publish_article
        with: {title: $story.title, content: $story.text, source: "{{me.local_paper}}", category: {en: Local, zh: 本地}}
      - &read {at: $article + 20m..9h, during: free, chance: 0.45, do: news.mark_article, with: {id: $article, read: true}}

  magazine-feature:
    per_week: 5
    during: 06:00-20:00
    where: anywhere
    parameters:
      <<: *subjects
      story: {word: life-feature}
    timeline:
      - id: article
        actor: $me.magazine
        do: news.publish_article
        with: {title: $story.title, content: $story.text, source: "{{me.magazine}}", category: {en: Living, zh: 生活}}
      - *read

  feed-item:
    per_week: 29
    during: 06:00-21:00
    where: anywhere
    parameters:
      <<: *subjects
      day: {time: start + 3d..12d, during: 10:00-19:00, round: 30m}
      price: {money: [4, 30], step: 1}
      item: {word: life-feed-item}
    timeline:
      - id: posted
        actor: $me.local_paper
        do: feeds.post_item
        with: {source: $item.source, title: $item.title, content: $item.text}
      - {at: $posted + 20m..14h, during: free, chance: 0.75, do: feeds.mark_item, with: {id: $posted, read: true}}

  skimming-the-headlines:
    per_week: 9
    during: free
    where: anywhere
    timeline:
      - {do: news.list_articles, with: {limit: 5}}

  friend-posts:
    per_week: 14
    where: anywhere
    parameters:
      author: {person: [friend, sibling]}
      reader: {person: friend}
      fan: {person: friend}
      <<: *subjects
      post: {word: life-post}
    timeline:
      - {id: posted, actor: $author, do: social.create_post, with: {text: $post.text}}
      - {at: $posted + 5m..4h, chance: 0.7, actor: $reader, do: social.create_comment, with: {post: $posted, text: $post.reply}}
      - {at: $posted + 2m..6h, chance: 0.6, actor: $fan, do: social.like_post, with: {id: $posted}}
      - {at: $posted + 10m..8h, during: free, chance: 0.5, do: social.like_post, with: {id: $posted}}

  own-post:
    per_week: 0.6
    during: free
    parameters:
      fan: {person: friend}
      sibling: {person: sibling}
      spot: {word: life_spot}
    timeline:
      - id: posted
        do: social.create_post
        with:
          text:
            en: "((Seen|Spotted|Reported without comment)) near {{spot}}: {{any.life_sight}}. I do like {{me.city}}."
            zh: "{{spot}}((偶遇|惊现|今日份的)){{any.life_sight}}。{{me.city}}还是挺可爱的。"
      - {at: $posted + 3m..2h, actor: $fan, do: social.like_post, with: {id: $posted}}
      - at: $posted + 20m..5h
        actor: $sibling
        do: social.create_comment
        with:
          post: $posted
          text:
            en: "time to post but not to ((call home|answer me|send me {{any.life_treat}})), I see"
            zh: "有空发动态，没空((给家里打电话|回我消息|给我寄{{any.life_treat}}))是吧"

  scrolling-the-feed:
    per_week: 16
    during: free
    where: anywhere
    timeline:
      - {do: social.feed, with: {limit: 10}}

  question-answered:
    per_week: 2.5
    where: anywhere
    parameters:
      asker: {person: [friend, neighbour]}
      helper: {person: friend}
      <<: *subjects
      matter: {word: life-question}
    timeline:
      - {id: asked, actor: $asker, do: answers.ask, with: {title: $matter.title, text: $matter.text, topics: [$matter.topic]}}
      - {id: answered, at: $asked + 30m..9h, actor: $helper, do: answers.post_answer, with: {question: $asked, text: $matter.answer}}
      - {at: $answered + 1h..1d, during: free, chance: 0.5, do: answers.upvote_answer, with: {id: $answered}}
      - {at: $answered + 2h..2d, chance: 0.6, actor: $asker, do: answers.accept_answer, with: {id: $answered}}

  promotion-by-mail:
    per_week: 14
    during: 06:30-19:00
    where: anywhere
    parameters:
      <<: *subjects
      percent: {number: [10, 30], step: 5}
      until: {time: start + 4d..9d}
      offer: {word: life-promotion}
    timeline:
      - id: mail
        actor: $offer.from
        do: mail.send
        with: {to: me, subject: $offer.subject, body: $offer.text}
      - {id: opened, at: $mail + 20m..10h, during: free, chance: 0.7, do: mail.mark_read, with: {id: $mail}}
      - {follows: $opened, chance: 0.85, do: mail.archive, with: {id: $mail}}

  recipe-letter:
    every: thursday
    during: 07:00-10:00
    where: anywhere
    parameters:
      dish: {word: life_dish}
      second: {word: life_dish}
      treat: {word: life_treat}
    timeline:
      - id: mail
        actor: $me.recipe_letter
        do: mail.send
        with:
          to: me
          subject: {en: "This week, make {{dish}}", zh: "这周做{{dish}}"}
          body:
            en: |-
              ((Several of you asked for|I have finally cracked|My neighbour has shamed me into making)) {{dish}}. It took ((three|five|too many)) goes, and what made the difference was this: {{dish.tip}}. Check that you have {{dish.needs}} before you start, since nothing else will do.

              From the mailbag: a reader's {{second}} keeps going wrong. Do not give up. In my experience, {{second.tip}}.

              Next time, ((if the oven holds out|by popular demand|against advice)): {{treat}}.
            zh: |-
              ((好多人点名要|我终于做成了|被邻居馋得做了)){{dish}}。前后试了((三|五|好多))回，关键只有一条：{{dish.tip}}。动手前先看看家里有没有{{dish.needs}}，这个没法替代。

              读者来信：有位朋友说{{second}}总是做不好。别灰心，我的经验是，{{second.tip}}。

              下期((不出意外的话|应大家要求|斗胆))试试在家做{{treat}}。
      - {at: $mail + 1h..12h, during: free, chance: 0.7, do: mail.mark_read, with: {id: $mail}}

  essay-letter:
    per_week: 0.5
    during: 07:00-10:00
    where: anywhere
    parameters:
      <<: *subjects
      essay: {word: life-essay}
    timeline:
      - {id: mail, actor: $me.essay_letter, do: mail.send, with: {to: me, subject: $essay.subject, body: $essay.text}}
      - {at: $mail + 1h..2d, during: free, chance: 0.8, do: mail.mark_read, with: {id: $mail}}

  scam-by-mail:
    per_week: 0.35
    during: any
    where: anywhere
    parameters:
      sender: {company: {en: Notifications, zh: 服务中心}}
      site: "secure.{{sender.domain}}"
      fee: {money: [1.5, 9]}
      few: {number: [3, 9]}
      thing: {word: life_thing}
      scam: {word: life-scam}
    timeline:
      - {id: mail, actor: $sender, do: mail.send, with: {to: me, subject: $scam.subject, body: $scam.text}}
      - {at: $mail + 30m..14h, during: free, chance: 0.8, do: mail.trash, with: {id: $mail}}

  sign-in-code:
    per_week: 1.6
    during: free
    where: anywhere
    parameters:
      site: {one_of: [$me.online_shop, $me.film_service, $me.mobile_company, $me.takeaway, $me.power_company]}
      code: {code: "######"}
    timeline:
      - do: activity.note
        with: {service: browser, text: {en: "Signed in to {{site.domain}}", zh: "登录了{{site.domain}}"}}
      - do: sms.receive
        with:
          sender: Verify
          text:
            en: "{{code}} is your code for {{site}}. It lasts ten minutes. Nobody from {{site.brand}} will ever ask you for it."
            zh: "【{{site}}】验证码{{code}}，十分钟内有效。工作人员不会向您索要，请勿泄露。"
