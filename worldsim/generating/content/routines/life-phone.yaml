routines:
  morning-look:
    every: day
    during: morning
    timeline:
      - {do: weather.list_forecasts, with: {place: home-town, limit: 2}}
      - chance: 0.8
        do: activity.note
        with: {service: phone, text: $any.life_phone_moment}

  glance-at-the-chats:
    per_week: 34
    where: anywhere
    timeline:
      - {do: messenger.list_chats, with: {limit: 5}}

  glance-at-the-list:
    per_week: 6
    during: free
    where: anywhere
    timeline:
      - {do: todo.list_tasks, with: {status: open, limit: 10}}

  glance-at-the-figures:
    per_week: 3
    during: free
    where: anywhere
    timeline:
      - {do: health.summarize}

  looking-things-up:
    per_week: 31
    during: free
    where: anywhere
    parameters:
      search: {word: life_search}
      minutes: {number: [2, 11]}
    timeline:
      - do: activity.note
        with: {service: browser, text: {en: "Searched for: {{search.query}}", zh: "搜索：{{search.query}}"}}
      - chance: 0.8
        do: activity.note
        with:
          service: browser
          text:
            en: '((Read|Skimmed|Bookmarked|Got halfway through)) "{{search.page}}" ({{minutes}} min)'
            zh: ((看完了|扫了一眼|收藏了|看了一半))“{{search.page}}”，停留{{minutes}}分钟

  phone-in-hand:
    per_week: 70
    during: free
    where: anywhere
    timeline:
      - {do: activity.note, with: {service: phone, text: $any.life_phone_moment}}

  phone-at-lunch:
    per_week: 8
    during: lunch
    where: anywhere
    timeline:
      - {do: activity.note, with: {service: phone, text: $any.life_phone_moment}}

  something-to-listen-to:
    per_week: 9
    during: free
    where: anywhere
    timeline:
      - {do: activity.note, with: {service: podcasts, text: $any.life_listening}}

  screen-time:
    every: day
    during: bedtime
    where: anywhere
    parameters:
      minutes: {number: [95, 260]}
      pickups: {number: [38, 110]}
    timeline:
      - do: activity.note
        with:
          service: phone
          text:
            en: "Screen time today: {{minutes}} minutes and {{pickups}} pickups, ((mostly messages|mostly the browser|mostly video|mostly news)), then ((maps|mail|photos|puzzles))"
            zh: "今日屏幕使用{{minutes}}分钟，解锁{{pickups}}次，用得最多的是((聊天|浏览器|短视频|新闻))，其次是((地图|邮件|相册|小游戏))"

  personal-errand:
    per_week: 6
    during: free
    parameters:
      errand: {word: life_errand}
      due: {time: start + 2d..6d, during: evening, round: 1h}
    timeline:
      - {id: task, do: todo.create_task, with: {title: $errand.name, notes: $errand.note, due: $due}}
      - {at: $task + 6h..7d, during: free, chance: 0.96, do: todo.complete_task, with: {id: $task}}

  jotting:
    per_week: 2.5
    during: free
    where: anywhere
    parameters:
      note: {word: life_note}
    timeline:
      - {id: jotted, do: notes.create_note, with: {title: $note.name, text: $note.text}}
      - {at: $jotted + 9d..40d, during: free, chance: 0.6, do: notes.delete_note, with: {id: $jotted}}

  snapshot:
    per_week: 6
    during: free
    parameters:
      spot: {word: life_spot}
    timeline:
      - id: photo
        do: photos.add_photo
        with:
          place: "{{me.city}}"
          caption:
            en:
              - "{{any.life_sight | cap}}, near {{spot}}"
              - "The sky over {{spot}}, ((better in real life|no filter|with a thumb in it))"
              - "A poster for {{any.life_pastime}} classes, seen by {{spot}}"
              - "The label on some very good {{any.life_treat}}, so that I can find it again"
              - "The model number on the back of the {{any.life_furnishing}}"
              - "The {{any.life_plant}}, ((still alive|with a new leaf|before repotting))"
              - "{{any.life_sight | cap}}, ((blurred|from too far away|second attempt))"
            zh:
              - "{{spot}}附近，{{any.life_sight}}"
              - "{{spot}}的天，((实物更好看|无滤镜|拍到手指了))"
              - "{{spot}}贴的{{any.life_pastime}}班招生海报"
              - "很好吃的{{any.life_treat}}，拍个包装下回照着买"
              - "{{any.life_furnishing}}背面的型号"
              - "{{any.life_plant}}，((还活着|长新叶了|换盆前))"
              - "{{any.life_sight}}，((拍糊了|离得太远|第二张))"
      - {chance: 0.15, do: photos.update_photo, with: {id: $photo, favourite: true}}

  do-not-disturb:
    every: day
    during: bedtime
    where: anywhere
    parameters:
      up: {time: start + 1h, during: rising}
    timeline:
      - {id: hushed, chance: 0.8, do: phone.set_setting, with: {namespace: global, key: zen_mode, value: "1"}}
      - {at: $up + 10m, follows: $hushed, do: phone.set_setting, with: {namespace: global, key: zen_mode, value: "0"}}

  glance-at-the-mail:
    per_week: 17
    during: free
    where: anywhere
    timeline:
      - {do: mail.list, with: {limit: 10}}

  glance-at-the-balance:
    per_week: 3
    during: free
    where: anywhere
    timeline:
      - {do: bank.get_account, with: {id: current}}

  thinking-of-tomorrow:
    every: day
    during: 20:30-22:25
    timeline:
      - {chance: 0.7, do: weather.list_forecasts, with: {place: home-town, limit: 3}}
      - {chance: 0.6, do: habits.list_habits}

  lazy-morning:
    every: day off
    during: morning
    parameters:
      minutes: {number: [12, 45]}
      dish: {word: life_dish}
    timeline:
      - do: activity.note
        with:
          service: puzzles
          text:
            en: "Spent {{minutes}} minutes on the big crossword in the {{me.local_paper}}, and ((finished all but one corner|looked up two answers|got the theme at last|left it for later))"
            zh: "赖在床上做了{{minutes}}分钟数独，((只差一个角没填出来|用了两次提示|破了自己的纪录|做到一半饿了))"
      - at: start + 50m
        chance: 0.7
        do: activity.note
        with:
          service: browser
          text:
            en: "Read a long piece on {{any.life_podcast}} over breakfast, then looked at three ways of making {{dish}}"
            zh: "边吃早饭边看完一篇长文，讲{{any.life_podcast}}，又对比了三种{{dish}}的做法"
