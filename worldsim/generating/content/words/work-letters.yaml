# How the persona and `who`, the other party of a routine, open and close their mails.
words:
  hi_me:
    - {en: "((Hi|Hello|Hey)) {{me.first}},", zh: "{{me.first}}((，|：))"}
    - {en: "{{me.first}},", zh: "{{me.first}}((，你好：|好，))"}
  hi_who:
    - {en: "((Hi|Hello)) {{who.first}},", zh: "{{who.first}}((，|：))"}
    - {en: "{{who.first}},", zh: "{{who.first}}((，你好：|好，))"}
  bye_who:
    - {en: "((Thanks|Cheers|Many thanks|Best)),\n{{who.first}}", zh: "((谢谢|多谢|辛苦了))！\n{{who.name}}"}
    - {en: "{{who.first}}", zh: "{{who.name}}"}
    - en: "{{who.first}}\n((Sent from my phone|Sent on the move, excuse typos))"
      zh: "{{who.name}}\n((发自我的手机|手机回复，见谅))"
    - {en: "((Thanks|Regards)),\n{{who.name}}\n{{who.title}}", zh: "{{who.name}}\n{{who.title}}"}
  bye_me:
    - en: "((Thanks|Cheers|Best|Speak soon)),\n{{me.first}}"
      zh: "((有事随时找我。|有问题再说。|先这样。))\n{{me.name}}"
    - {en: "{{me.first}}", zh: "{{me.name}}"}
  dear_me:
    - {en: "((Dear|Hello|Hi)) {{me.first}},", zh: "{{me.name}}((，您好：|您好！|老师，您好：))"}
  dear_who:
    - {en: "((Dear|Hello|Hi)) {{who.first}},", zh: "{{who.name}}((，您好：|您好！|老师，您好：))"}
  regards_who:
    - en: |-
        ((Kind regards|Best wishes|Regards|With thanks|All the best)),
        {{who.name}}
        {{who.title}}, {{who.company}}
        {{who.phone}}
      zh: "((祝好|顺祝商祺|谢谢|祝工作顺利))！\n{{who.company}} {{who.title}} {{who.name}}\n电话：{{who.phone}}"
  regards_me:
    - en: |-
        ((Kind regards|Best wishes|Best regards|All the best)),
        {{me.name}}
        {{me.title | cap}}, {{me.company}}
        {{me.phone}}
      zh: "((祝好|祝工作顺利|顺祝安好|感谢支持))！\n{{me.company}} {{me.title}} {{me.name}}\n电话：{{me.phone}}"
  # What someone tells the team that they are on. It needs `client` and `project`.
  day_plan:
    - en: "((On my plate|Today)): the {{any.document}}, then I will {{any.chore}}. ((Shout if you need me.|I will be in the {{any.place}}.|Nothing in my way so far.))"
      zh: 今天：先弄{{any.document}}，再{{any.chore}}。((有事喊我。|人在{{any.place}}。|暂时没有卡点。))
    - en: ((Mostly|Still on)) the {{project}} ((today|for me)), and getting the {{any.document}} ready for the {{any.meeting}}.
      zh: 今天((主要|继续))做{{project}}，顺便把{{any.meeting}}要用的{{any.document}}准备好。
    - en: I am ((waiting for|chasing)) {{client.company}} about the {{any.document}}. Meanwhile I will {{any.chore}}.
      zh: "{{any.document}}((还在等|还得催)){{client.company}}，这期间先{{any.chore}}。"
    - en: I was going to {{any.chore}}, but {{any.problem}}, so ((that comes first|there goes the day)).
      zh: 本来要{{any.chore}}，结果{{any.problem}}，((先处理这个|今天估计就耗这上了))。
    - en: ((Finished|Got to the end of)) the {{any.document}} at last. Next I have to {{any.chore}}, ((and could use a hand|which should be quick)).
      zh: "{{any.document}}((总算弄完了|收尾了))，接下来{{any.chore}}，((有空的来搭把手|应该很快))。"
