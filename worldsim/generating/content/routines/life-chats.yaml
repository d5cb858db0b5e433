routines:
  mother-writes:
    per_week: 3.8
    where: anywhere
    parameters:
      them: {person: mother}
      <<: &topics
        dish: {word: life_dish}
        show: {word: life_show}
        book: {word: life_book}
        grocery: {word: life_grocery}
        treat: {word: life_treat}
        spot: {word: life_spot}
        thing: {word: life_thing}
        belonging: {word: life_belonging}
        furnishing: {word: life_furnishing}
        known: {word: life_acquaintance}
        pastime: {word: life_pastime}
        sight: {word: life_sight}
        blunder: {word: life_blunder}
        plant: {word: life_plant}
      talk: {word: life-mother-talk}
    timeline: &they-begin
      - {id: ask, actor: $them, do: messenger.send, with: {to: me, text: $talk.ask}}
      - {id: answer, at: $ask + 3m..2h, do: messenger.send, with: {to: $them, text: $talk.answer}}
      - {id: last, at: $answer + 1m..20m, chance: 0.85, actor: $them, do: messenger.send, with: {to: me, text: $talk.last}}
      - {at: $last + 1m..40m, do: messenger.mark_read, with: {chat: $last.chat}}

  sibling-writes:
    per_week: 3
    where: anywhere
    parameters:
      them: {person: sibling}
      <<: *topics
      talk: {word: life-sibling-talk}
    timeline: *they-begin

  friend-writes:
    per_week: 5
    parameters:
      them: {person: friend}
      <<: *topics
      talk: {word: life-friend-talk}
    timeline: *they-begin

  writing-to-a-friend:
    per_week: 3
    during: free
    parameters:
      them: {person: friend}
      <<: *topics
      talk: {word: life-opening-talk}
    timeline:
      - {id: ask, do: messenger.send, with: {to: $them, text: $talk.ask}}
      - {id: answer, at: $ask + 2m..3h, actor: $them, do: messenger.send, with: {to: me, text: $talk.answer}}
      - {at: $answer + 1m..30m, do: messenger.mark_read, with: {chat: $answer.chat}}

  partner-writes:
    suits: has_partner
    per_week: 4.5
    during: work
    parameters:
      them: {person: partner}
      <<: *topics
      talk: {word: life-partner-talk}
    timeline:
      - {id: ask, actor: $them, do: messenger.send, with: {to: me, text: $talk.ask}}
      - {at: $ask + 1m..50m, do: messenger.send, with: {to: $them, text: $talk.answer}}

  family-group-chatter:
    per_week: 2.3
    where: anywhere
    parameters:
      mother: {person: mother}
      sibling: $me.close_sibling
      <<: *topics
      talk: {word: life-family-group-talk}
    timeline:
      - {id: ask, actor: $mother, do: messenger.send, with: {chat: family, text: $talk.ask}}
      - {id: answer, at: $ask + 2m..1h, actor: $sibling, do: messenger.send, with: {chat: family, text: $talk.answer}}
      - {at: $answer + 2m..1h, do: messenger.send, with: {chat: family, text: $talk.last}}

  friends-group-chatter:
    per_week: 2.5
    where: anywhere
    parameters:
      <<: *topics
      talk: {word: life-group-talk}
    timeline:
      - {id: plan, actor: $me.planner, do: messenger.send, with: {chat: friends, text: $talk.plan}}
      - {at: $plan + 1m..12m, actor: $me.joker, do: messenger.send, with: {chat: friends, text: $talk.joke}}
      - {at: $plan + 5m..40m, chance: 0.85, actor: $me.worrier, do: messenger.send, with: {chat: friends, text: $talk.worry}}
      - {at: $plan + 10m..70m, chance: 0.85, actor: $me.foodie, do: messenger.send, with: {chat: friends, text: $talk.food}}
      - {at: $plan + 75m..3h, do: messenger.mark_read, with: {chat: friends}}

  neighbours-chatter:
    per_week: 2
    during: day
    where: anywhere
    parameters:
      first: {one_of: [$me.next_door, $me.opposite]}
      second: {one_of: [$me.next_door, $me.opposite]}
      <<: *topics
      talk: {word: life-street-talk}
    timeline:
      - {id: ask, actor: $first, do: messenger.send, with: {chat: neighbours, text: $talk.ask}}
      - {id: answer, at: $ask + 4m..90m, actor: $second, do: messenger.send, with: {chat: neighbours, text: $talk.answer}}
      - {at: $answer + 10m..4h, do: messenger.mark_read, with: {chat: neighbours}}

  father-texts:
    per_week: 1
    during: day
    where: anywhere
    parameters:
      them: {person: father}
      <<: *topics
      talk: {word: life-father-talk}
    timeline: &by-text
      - {id: ask, actor: $them, do: sms.send, with: {to: me, text: $talk.ask}}
      - {id: seen, at: $ask + 5m..3h, do: sms.mark_read, with: {number: $them}}
      - {do: sms.send, with: {to: $them, text: $talk.answer}}

  landlord-texts:
    per_week: 0.3
    during: day
    parameters:
      them: {person: landlord}
      <<: *topics
      talk: {word: life-landlord-talk}
    timeline: *by-text

  missed-call:
    per_week: 1.6
    during: work
    parameters:
      them: {person: [friend, sibling, mother]}
      seconds: {number: [120, 1500]}
      <<: *topics
    timeline:
      - {id: ring, actor: $them, do: calls.dial, with: {to: me}}
      - chance: 0.7
        actor: $them
        do: sms.send
        with:
          to: me
          text:
            en: >-
              ((Nothing urgent|No emergency|Do not worry)), I only wanted to ((ask about your {{thing}}|know how you do {{dish}}|tell you I saw {{sight}}|talk about {{show}})).
              ((Call when you are free|Try me after work|It can wait)).
            zh: ((没急事|别紧张|没什么大事))，就是想((问问你的{{thing}}|问你{{dish}}怎么做|跟你说我看见{{sight}}|聊聊{{show}}))，((有空回我|下班再说|不着急))。
      - {at: $ring + 1h, during: evening, do: calls.dial, with: {to: $them, seconds: $seconds}}

  evening-call:
    per_week: 2.5
    during: evening
    where: anywhere
    parameters:
      them: {person: [friend, sibling, father]}
      seconds: {number: [90, 1900]}
    timeline:
      - {actor: $them, do: calls.dial, with: {to: me, seconds: $seconds}}

  cold-call:
    per_week: 1.3
    during: office
    where: anywhere
    parameters:
      number: {code: {en: "+1555019####", zh: "+861400009####"}}
    timeline:
      - {id: ring, do: calls.receive, with: {number: $number}}
      - at: $ring + 5m..2h
        chance: 0.4
        do: activity.note
        with:
          service: browser
          text: {en: "Searched for: who called me from {{number}}", zh: "搜索：{{number}} 是什么电话"}

  unsent-letter:
    per_week: 0.5
    during: evening
    parameters:
      them: {person: friend}
      <<: *topics
    timeline:
      - do: mail.create_draft
        with:
          to: $them
          subject: {en: [A proper letter for once, Long overdue, An idea, About the other day], zh: [好久没好好聊了, 一个想法, 那天的事, 写给你]}
          body:
            en:
              - "{{them.first}}, this is too long for a message. I walked past {{spot}} and started thinking about how we used to have whole days with nothing in them, and"
              - "I have finished {{book}} and you are the only person who will understand why I am so annoyed. First, the ending. Second,"
              - "This is awkward, but I think you still have my {{thing}}, and I would not mention it except"
              - "Tell me if this is mad. What if the two of us took up {{pastime}} properly, with lessons, and by next year"
              - "I was short with you last time and it had nothing to do with you. The truth is that lately"
            zh:
              - "{{them.first}}，这些话发消息太长了。今天路过{{spot}}，想起以前咱们能一整天什么都不干，"
              - "{{book}}我看完了，只有你能懂我为什么这么气。第一，结局。第二，"
              - "有点不好意思开口，我的{{thing}}好像还在你那儿，本来不想提的，只是"
              - "你看这个想法靠不靠谱：咱俩正经报班学{{pastime}}，到明年"
              - "上回我语气不好，跟你没关系。其实最近"
