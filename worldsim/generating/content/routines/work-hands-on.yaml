# What those who work on their feet do, where others sit at a laptop and meet on video.
routines:
  work-on-the-floor:
    description: A job of the trade leaves a trace on the phone.
    suits: hands_on
    per_week: 105
    during: work
    parameters:
      other: {person: colleague}
      boss: {person: manager}
      client: {person: client}
      vendor: {person: supplier}
      count: {number: [3, 9]}
      minutes: {number: [10, 50], step: 5}
      trace: {word: work-trace}
    timeline:
      - {do: activity.note, with: {service: phone, text: $trace}}

  work-shared-computer:
    description: The persona gets a few minutes at a computer.
    suits: hands_on
    per_week: 14
    during: work
    parameters:
      count: {number: [3, 9]}
      paperwork: {word: work-paperwork}
    timeline:
      - {id: seated, do: activity.note, with: {service: system, text: {en: Signed in at the shared computer, zh: 登录了公用电脑}}}
      - {do: activity.note, with: {service: system, text: $paperwork}}
      - {at: $seated + 6m..14m, during: any, chance: 0.6, do: activity.note, with: {service: system, text: {en: Signed out of the shared computer, zh: 退出了公用电脑}}}

  work-settled-in-chat:
    description: The team is never in one room, so it settles a point in a thread.
    suits: hands_on
    per_week: 5
    during: work
    parameters:
      boss: {person: manager}
      other: {person: colleague}
      client: {person: client}
      vendor: {person: supplier}
      project: {project: current}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      supply: {word: supply}
      chore: {word: chore}
      problem: {word: problem}
      due: {time: start + 4d..6d, during: work, round: 1h}
      point: {word: agenda-point}
    timeline:
      - {id: raised, actor: $other, do: chat.post, with: {channel: team, text: $point.raise}}
      - {at: $raised + 5m..50m, during: any, do: chat.mark_read, with: {channel: team}}
      - {id: reply, do: chat.post, with: {thread: $raised, text: $point.reply}}
      - {id: settled, at: $reply + 5m..90m, during: work, actor: $boss, do: chat.post, with: {thread: $raised, text: $point.settle}}
      - {actor: $other, do: chat.react, with: {id: $settled, emoji: {one_of: [thumbsup, ok_hand]}}}
      - {at: $settled + 5m..2h, during: work, do: chat.get_thread, with: {id: $raised}}
      - {do: notes.create_note, with: {title: $point.topic, text: $point.minute}}

words:
  work-trace:
    - {en: "Set a timer for {{minutes}} minutes, to {{any.chore}}", zh: "定了{{minutes}}分钟的计时，准备{{any.chore}}"}
    - {en: "Photographed the shelf of {{any.supply}}, to count from later", zh: "拍了一张{{any.supply}}的货架，回头照着数"}
    - {en: "Scanned the code on a box of {{any.supply}}", zh: "扫了一箱{{any.supply}}上的条码"}
    - {en: "Used the phone as a light in the {{any.place}}", zh: "在{{any.place}}打开了手电筒"}
    - {en: "Zoomed in on a photo of the {{any.document}}", zh: "放大看了{{any.document}}的照片"}
    - {en: "Dictated a reminder with both hands full: {{any.chore}}", zh: "腾不出手，用语音记了一条：{{any.chore}}"}
    - {en: "Rang {{other.first}} from the {{any.place}} for a second pair of hands", zh: "在{{any.place}}打电话叫{{other.first}}来搭把手"}
    - {en: "Let a call from {{vendor.company}} ring out", zh: "{{vendor.company}}来电话，没顾上接"}
    - {en: "Worked out on the calculator how long the {{any.supply}} will last", zh: "用计算器算了算{{any.supply}}还能用几天"}
    - {en: "Checked who is on with {{other.first}} next week", zh: "查了下周谁和{{other.first}}搭班"}
    - {en: "Played a voice message from {{boss.first}} twice, over the noise", zh: "周围太吵，{{boss}}的语音听了两遍"}
    - {en: "Signed on the screen for {{count}} boxes from {{vendor.company}}", zh: "在手机上签收了{{vendor.company}}的{{count}}箱货"}
    - {en: "Lost the signal in the {{any.place}} for {{count}} minutes", zh: "在{{any.place}}断网{{count}}分钟"}
    - {en: "Watch: {{minutes}} minutes on the move without sitting down", zh: "手表记录：连续走动{{minutes}}分钟"}
    - {en: "Ticked off {{count}} lines of the checklist for the {{any.place}}", zh: "在{{any.place}}的检查表上勾了{{count}}项"}
    - {en: "Showed {{other.first}} a photo of how the {{any.place}} should look", zh: "给{{other.first}}看了{{any.place}}该怎么摆的照片"}
    - {en: "Looked up the number of {{client.first}} at {{client.company}}", zh: "查了{{client.company}}{{client.name}}的电话"}
    - {en: "Failed to unlock the phone with gloves on, {{count}} times", zh: "戴着手套，解锁失败{{count}}次"}
    - {en: "Recorded a voice memo for the {{any.meeting}}: {{any.problem}}", zh: "录了条语音，留着{{any.meeting}}上说：{{any.problem}}"}
    - {en: "Snoozed the reminder to {{any.chore}} for {{minutes}} minutes", zh: "把“{{any.chore}}”的提醒推迟了{{minutes}}分钟"}
    - {en: "Scanned a signed page of the {{any.document}} with the camera", zh: "用手机扫描了{{any.document}}的签字页"}
    - {en: "Read the small print on a pack of {{any.supply}} through the magnifier", zh: "用放大镜功能看了{{any.supply}}包装上的小字"}
    - {en: "Made the phone ring from the watch, and found it in the {{any.place}}", zh: "用手表找手机，落在{{any.place}}了"}
    - {en: "Timed how long it takes to {{any.chore}}: {{minutes}} minutes", zh: "掐表算了{{any.chore}}要多久：{{minutes}}分钟"}
    - {en: "Turned down a call from {{other.first}} with \"Hands full, {{count}} minutes\"", zh: "挂了{{other.first}}的电话，回了句“忙着，{{count}}分钟后回”"}
    - {en: "Opened the {{any.document}} on the phone, and turned it sideways to read it", zh: "在手机上打开{{any.document}}，横过来才看得清"}
    - {en: "Added {{any.supply}} to the list for the next order", zh: "把{{any.supply}}加进了下次的订货单"}
    - {en: "Circled something on a photo of the {{any.place}}, for {{boss.first}}", zh: "在{{any.place}}的照片上画了个圈，准备给{{boss}}看"}
    - {en: "Dismissed the watch's advice to stand up, while standing", zh: 站着干活，手表却提醒该起身活动了}
    - {en: "Put the phone on charge in the {{any.place}} at {{count}}%", zh: "手机只剩{{count}}%的电，放在{{any.place}}充电"}
  work-paperwork:
    - {en: "Printed {{count}} blank copies of the {{any.document}}", zh: "打印了{{count}}份空白的{{any.document}}"}
    - {en: "Typed up the {{any.document}} from a scrap of paper", zh: "照着纸条把{{any.document}}录进了电脑"}
    - {en: "Corrected {{count}} lines of the {{any.document}}", zh: "改了{{any.document}}里的{{count}}行"}
    - {en: "Looked up when the {{any.supply}} last came in", zh: "查了{{any.supply}}上次到货的日期"}
    - {en: "Printed a sign for the {{any.place}}", zh: "给{{any.place}}打印了一张提示"}
    - {en: "Did {{count}} screens of a compulsory safety course", zh: "刷了{{count}}页安全必修课"}
    - {en: "Entered the hours for the last {{count}} shifts", zh: "补录了最近{{count}}个班的工时"}
    - {en: "Read the notes from the last {{any.meeting}}", zh: "看了上次{{any.meeting}}的记录"}
