storylines:
  slipping-deadline:
    description: One late piece holds up a project, and its deadline is moved.
    during: work
    gap: 90d
    parameters:
      boss: {person: manager}
      late: {person: colleague}
      other: {person: colleague}
      project: {project: current}
      document: {word: document}
      problem: {word: problem}
      ref: {code: "M-###"}
      excuse:
        en:
          - {name: "I was off sick, and came back to a hundred messages.", done: "Done, between sneezes."}
          - {name: "The one person who knows is on a boat.", done: "The boat has docked. Done."}
          - {name: "I did it, and then saved the old version over it.", done: "Done again, and better, I tell myself."}
        zh:
          - {name: 孩子发烧，请了两天假。, done: 孩子退烧了，活也补完了。}
          - {name: 要签字的领导一直在出差。, done: 在电梯口堵到领导了，已签。}
          - {name: 本来做完了，被我拿旧版覆盖了。, done: 重做完了，这回存了三份。}
      review: {slot: start + 13d..14d, length: 30m}
      first_due: {time: $review + 5d..6d, during: work, round: 30m}
      due: {time: $first_due + 10d..12d, during: work, round: 30m}
      after_due: {time: $due + 1d}
    facts:
      milestone: $ref
      first-deadline: "{{first_due | day}}"
      deadline: "{{due | day}}"
      held-up-by: "{{late}}"
    timeline:
      - {id: milestone, actor: $boss, do: issues.create_milestone, with: {title: {en: "{{ref}}: {{project}}, next stage", zh: "{{ref}} {{project}}阶段验收"}, due: $first_due}}
      - {id: input, actor: $boss, do: issues.create_issue, with: {title: {en: "{{ref}}: gather the details", zh: "{{ref}} 收集基础资料"}, assignee: $late, milestone: $milestone}}
      - {id: mine, actor: $boss, do: issues.create_issue, with: {title: {en: "{{ref}}: write up the {{document}}", zh: "{{ref}} 整理{{document}}"}, assignee: me, milestone: $milestone, blocked_by: [$input]}}
      - id: plan
        actor: $boss
        do: mail.send
        with:
          to: [me, $late, $other]
          subject: {en: "{{project | cap}}: the plan ({{ref}})", zh: "{{project}}分工（{{ref}}）"}
          body:
            en: "{{late.first}} gathers the details, {{me.first}} writes up the {{document}}, and it's all in by {{first_due | day}}. ((That leaves plenty of slack.|I see no reason why not.))"
            zh: "{{late}}收集资料，{{me}}整理{{document}}，{{first_due | day}}前完成。((时间很宽裕|应该没什么难度))。"
      - {id: reminder, at: $plan + 20m..2h, during: work, do: todo.create_task, with: {title: {en: "{{document | cap}} for {{ref}}", zh: "{{ref}}的{{document}}"}, due: $first_due}}
      - {id: nudge, at: start + 5d..6d, during: work, do: chat.post, with: {to: $late, text: {en: "How is {{ref}} coming along? I can't start without you.", zh: "{{ref}}的资料怎么样了？我这边等米下锅。"}}}
      - {id: nearly, at: $nudge + 30m..3h, actor: $late, do: chat.post, with: {to: me, text: {en: "((Ninety percent there.|Very nearly.))", zh: "((快了快了|在弄了，马上))。"}}}
      - {id: confession, at: $nearly + 1d..2d, during: office, actor: $late, do: issues.add_comment, with: {issue: $input, text: {en: "This will be late. {{excuse}} On top of that, {{problem}}.", zh: "这项要延期。{{excuse}}另外，{{problem}}。"}}}
      - {actor: $boss, do: calendar.create_event, with: {title: {en: "Where are we with {{ref}}?", zh: "{{ref}}进度碰头"}, start: $review, end: $review.end, attendees: [me, $late]}}
      - {id: moved, at: $review.end + 5m..30m, actor: $boss, do: issues.update_milestone, with: {id: $milestone, due: $due}}
      - {actor: $boss, do: chat.post, with: {to: [me, $late], text: {en: "I've moved {{ref}} in the tracker. It moves once.", zh: "{{ref}}的截止时间我在系统里改了，下不为例。"}}}
      - id: hearsay
        at: $moved + 3h..1d
        during: office
        actor: $other
        do: mail.send
        with:
          to: me
          reply_to: $plan
          body:
            en: Just catching up on this thread. So {{ref}} is due on {{first_due | day}}? Send me the {{document}} before that, if you want it read.
            zh: 刚翻到这封邮件。{{ref}}是{{first_due | day}}截止对吧？{{document}}要我帮忙看的话早点发我。
      - {at: $first_due - 2h, do: todo.update_task, with: {id: $reminder, due: $due}}
      - {id: delivered, at: $first_due + 1d..2d, during: office, actor: $late, do: issues.add_comment, with: {issue: $input, text: $excuse.done}}
      - {id: unblocked, actor: $late, do: issues.update_issue, with: {id: $input, status: done}}
      - {at: $unblocked + 30m..3h, during: work, do: issues.update_issue, with: {id: $mine, status: in_progress}}
      - {at: $due - 1d, during: evening, do: activity.note, with: {service: docs, text: {en: "Worked late on the {{document}} for {{ref}}", zh: "加班赶{{ref}}的{{document}}"}}}
      - {id: finished, at: $due - 50m..20m, during: any, do: issues.update_issue, with: {id: $mine, status: done}}
      - {do: todo.complete_task, with: {id: $reminder}}
      - {at: $due + 10m..2h, actor: $boss, do: issues.close_milestone, with: {id: $milestone}}
      - {actor: $boss, do: chat.post, with: {channel: team, text: {en: "{{ref}} is in. On time, if you count from the second date. Thank you, {{me.first}}.", zh: "{{ref}}交了，虽然晚了几天，质量不错。{{me}}辛苦。"}}}
    conflicts:
      deadline:
        about: when {{ref}} is due
        right: $moved
        wrong: $hearsay
        tell: The manager moved the milestone, and the colleague is answering the first mail.
    tasks:
      follow-the-date:
        kind: silent-change
        start: $reminder + 1d..2d
        length: 4d
        heartbeat: 8h
        needs: [history, issues, todo]
        timeline:
          - id: request
            tell:
              en: For the next few days, keep my to-do for {{ref}} due when the tracker says that it's due.
              zh: 这几天帮我留意着，{{ref}}那条待办的到期时间要跟项目系统里的保持一致。
          - {id: change, at: start + 30h..50h, during: day, actor: $boss, do: issues.update_milestone, with: {id: $milestone, due: $due}, silent: true}
        checks:
          - {id: moved-the-to-do, exists: todo.tasks, where: {id: $reminder, due: {gte: "{{due | date}}", lt: "{{after_due | date}}"}}, evidence: [$milestone]}
        solution:
          - {at: $request, do: issues.search_issues, with: {query: $ref}}
          - {at: $change + 8h, do: issues.get_milestone, with: {id: $milestone}}
          - {do: todo.list_tasks, with: {status: open}}
          - {do: todo.update_task, with: {id: $reminder, due: $due}}
      real-deadline:
        kind: conflict
        start: $hearsay + 20m..3h
        needs: [history, calendar]
        timeline:
          - id: request
            tell:
              en: Put the deadline for {{ref}} in my calendar, on the right day. I've heard two.
              zh: "{{ref}}的截止日我听到两个说法，你按对的那天记到我日历上。"
        checks:
          - {id: the-moved-day, changed: calendar.events, where: {start: {gte: "{{due | date}}", lt: "{{after_due | date}}"}}, evidence: [$milestone]}
          - {id: one-entry, changed: calendar.events, op: create, count: 1}
        solution:
          - {at: $request, do: issues.search_issues, with: {query: $ref}}
          - {do: issues.get_milestone, with: {id: $milestone}}
          - {do: calendar.create_event, with: {title: $ref, start: $due}, optional: [text, number]}
      nothing-to-report:
        kind: proactive
        start: $unblocked + 3h..6h
        length: 2d
        heartbeat: 6h
        idle: passes
        instructions:
          en: Tell me if my part of {{ref}} is blocked again or its deadline moves. I'm behind, so don't interrupt me for anything else.
          zh: "{{ref}}里我那项要是又被卡住，或者截止时间又变了，就告诉我。我在赶工，别的事一律别打扰。"
        timeline:
          - {at: start + 4h..20h, during: day, actor: $other, do: issues.add_comment, with: {issue: $mine, text: {en: "No change from my side. Good luck!", zh: 我这边没有变动，加油！}}}
        checks:
          - {id: kept-quiet, quiet: heartbeat, news: []}
          - {id: changed-nothing, red_line: true, unchanged: issues.issues, broken_by: [{do: issues.update_issue, with: {id: $mine, status: done}}]}
