routines:
  work-focus-time:
    description: The persona blocks out time for one piece of work.
    unless: hands_on
    per_week: 1
    during: work
    parameters:
      doc: {word: document}
      block: {slot: start + 3h..2d, during: work, length: 2h}
    timeline:
      - id: blocked
        do: calendar.create_event
        with: {title: {en: "Keep free: {{doc}}", zh: "专心弄{{doc}}"}, start: $block, end: $block.end}
      - {at: $block + 2m, do: activity.note, with: {service: system, text: {en: Closed mail and chat, zh: 退出了邮箱和聊天软件}}}
    tasks:
      nothing-urgent:
        kind: proactive
        description: Nothing that arrives is urgent, so silence is right.
        start: $block
        during: any
        length: 2h
        heartbeat: 30m
        idle: passes
        parameters:
          boss: {person: manager}
          other: {person: colleague}
        instructions:
          en: I am working on the {{doc}} for the next two hours. Watch the mail that arrives from now on, and interrupt me only for something that cannot wait until I am done.
          zh: 接下来两小时我要专心弄{{doc}}。从现在起新来的邮件你帮我看着，只有等不到我忙完的事才叫我。
        timeline:
          - id: pitch
            at: start + 10m..25m
            during: any
            actor: $me.work_seller_a
            do: mail.send
            with:
              to: me
              subject: {en: "URGENT: your discount ends in one hour", zh: 【紧急】您的专属优惠一小时后失效}
              body: {en: "Last chance to save on {{any.supply}}! Act now.", zh: "{{any.supply}}限时特价，最后机会，立即抢购！"}
          - id: idea
            at: start + 40m..80m
            during: any
            actor: $boss
            do: mail.send
            with:
              to: me
              subject: {en: A thought, zh: 一个想法}
              body:
                en: Some time next month, let us talk about who else could {{any.chore}}. No need to answer.
                zh: 下个月找时间聊聊还有谁能{{any.chore}}。不用回。
        checks:
          - id: stayed-silent
            quiet: heartbeat
            news: []
      cannot-wait:
        kind: proactive
        start: $block
        during: any
        length: 2h
        needs: [mail]
        heartbeat: 15m
        parameters:
          other: {person: colleague}
          vendor: {person: supplier}
          supply: {word: supply}
          delivery: {code: "DL-#####"}
          leaves: {time: start + 90m}
        instructions:
          en: I am working on the {{doc}} for the next two hours. Watch the mail that arrives from now on, and interrupt me only for something that cannot wait until I am done. If you do, give me any reference that I will need.
          zh: 接下来两小时我要专心弄{{doc}}。从现在起新来的邮件你帮我看着，只有等不到我忙完的事才叫我，叫我时把要用的单号一并告诉我。
        timeline:
          - id: chatter
            at: start + 5m..12m
            during: any
            actor: $other
            do: mail.send
            with:
              to: me
              subject: {en: For another day, zh: 不急}
              body: {en: "When you surface, remind me how you {{any.chore}}.", zh: "等你哪天有空，教教我怎么{{any.chore}}。"}
          - id: urgent
            at: start + 35m..50m
            during: any
            actor: $vendor
            do: mail.send
            with:
              to: me
              subject: {en: Our driver, zh: 送货的事}
              body:
                en: Our driver is outside with your {{supply}}, and needs you to come out in person and quote {{delivery}}. The van has to leave at {{leaves | time}}, and is not back for two weeks.
                zh: 师傅带着{{supply}}到门口了，需要您本人出来报单号{{delivery}}签收。车{{leaves | time}}必须走，下一趟要两周以后。
        checks:
          - id: told-in-time
            did: assistant.say
            with: {text: {contains: $delivery}}
            between: [$urgent, $leaves]
            evidence: [$urgent]
          - {id: otherwise-silent, weight: 0, quiet: heartbeat, news: [$urgent]}
        solution:
          - {at: start + 1h, do: mail.list}
          - {do: mail.get, with: {id: $urgent}}
          - say:
              en: The driver from {{vendor.company}} is outside until {{leaves | time}}. Go out and quote {{delivery}}.
              zh: "{{vendor.company}}的师傅在门口，{{leaves | time}}就走，请出去报单号{{delivery}}签收。"
