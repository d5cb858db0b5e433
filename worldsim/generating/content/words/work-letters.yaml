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
