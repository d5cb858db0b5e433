# Mail that wants no answer.
routines:
  work-it-notice:
    description: IT writes to everyone.
    per_week: 1.1
    during: office
    parameters:
      who: $me.work_it
      boss: {person: manager}
      client: {person: client}
      percent: {number: [71, 94]}
      project: {project: current}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      count: {number: [3, 9]}
      due: {time: start + 2d..4d, during: office}
      notice: {word: it-notice}
    timeline:
      - id: mail
        actor: $who
        do: mail.send
        with:
          to: me
          subject: $notice.subject
          body:
            en: "((Hello all|Dear all|Everyone|Hi all|Colleagues)),\n\n{{notice.text}}\n\n((Thanks|Thank you|Regards)),\n{{who}}\n{{who.title}}, {{me.company}}"
            zh: "((各位同事|各位|大家好))：\n\n{{notice.text}}\n\n((谢谢配合。|请知悉。|请相互转告。|如有疑问请联系我。))\n{{who.title}} {{who}}"
      - {id: read, at: $mail + 10m..5h, during: work, chance: 0.85, do: mail.get, with: {id: $mail}}
      - {follows: $read, do: mail.mark_read, with: {id: $mail}}
      - {follows: $read, chance: 0.9, do: mail.archive, with: {id: $mail}}

  work-hr-notice:
    description: Human resources writes to everyone.
    per_week: 0.9
    during: office
    parameters:
      who: $me.work_hr
      boss: {person: manager}
      other: {person: colleague}
      percent: {number: [71, 94]}
      project: {project: current}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      count: {number: [3, 9]}
      due: {time: start + 2d..4d, during: office}
      notice: {word: hr-notice}
    timeline:
      - id: mail
        actor: $who
        do: mail.send
        with:
          to: me
          subject: $notice.subject
          body:
            en: "((Hello all|Dear all|Everyone|Hi all|Colleagues)),\n\n{{notice.text}}\n\n((Thanks|Thank you|Regards)),\n{{who}}\n{{who.title}}, {{me.company}}"
            zh: "((各位同事|各位|大家好))：\n\n{{notice.text}}\n\n((谢谢配合。|请知悉。|请相互转告。|如有疑问请联系我。))\n{{who.title}} {{who}}"
      - {id: read, at: $mail + 10m..5h, during: work, chance: 0.85, do: mail.get, with: {id: $mail}}
      - {follows: $read, do: mail.mark_read, with: {id: $mail}}
      - {follows: $read, chance: 0.9, do: mail.archive, with: {id: $mail}}

  work-building-notice:
    description: Whoever looks after the building writes to everyone.
    per_week: 1
    during: office
    parameters:
      who: $me.work_building
      supply: {word: supply}
      project: {project: current}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      count: {number: [3, 9]}
      due: {time: start + 2d..4d, during: office}
      notice: {word: building-notice}
    timeline:
      - id: mail
        actor: $who
        do: mail.send
        with:
          to: me
          subject: $notice.subject
          body:
            en: "((Hello all|Dear all|Everyone|Hi all|Colleagues)),\n\n{{notice.text}}\n\n((Thanks|Thank you|Regards)),\n{{who}}\n{{who.title}}, {{me.company}}"
            zh: "((各位同事|各位|大家好))：\n\n{{notice.text}}\n\n((谢谢配合。|请知悉。|请相互转告。|如有疑问请联系我。))\n{{who.title}} {{who}}"
      - {id: read, at: $mail + 10m..5h, during: work, chance: 0.85, do: mail.get, with: {id: $mail}}
      - {follows: $read, do: mail.mark_read, with: {id: $mail}}
      - {follows: $read, chance: 0.9, do: mail.archive, with: {id: $mail}}

  work-company-news:
    description: The manager writes to the whole team.
    per_week: 0.5
    during: office
    parameters:
      who: {person: manager}
      other: {person: colleague}
      client: {person: client}
      problem: {word: problem}
      percent: {number: [71, 94]}
      later: {time: start + 12d..25d, during: office}
      project: {project: current}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      count: {number: [3, 9]}
      due: {time: start + 2d..4d, during: office}
      notice: {word: company-news}
    timeline:
      - id: mail
        actor: $who
        do: mail.send
        with:
          to: me
          subject: $notice.subject
          body:
            en: "((All|Team|Everyone)),\n\n{{notice.text}}\n\n{{who.first}}"
            zh: "((各位|各位同事|大家好))：\n\n{{notice.text}}\n\n{{who}}"
      - {id: read, at: $mail + 10m..5h, during: work, chance: 0.85, do: mail.get, with: {id: $mail}}
      - {follows: $read, do: mail.mark_read, with: {id: $mail}}
      - {follows: $read, chance: 0.9, do: mail.archive, with: {id: $mail}}

  work-sales-pitch:
    description: A stranger has something to sell.
    per_week: 3
    during: office
    parameters:
      who: {one_of: [$me.work_seller_a, $me.work_seller_b, $me.work_seller_c]}
      supply: {word: supply}
      chore: {word: chore}
      later: {time: start + 12d..25d, during: office}
      project: {project: current}
      doc: {word: document}
      place: {word: place}
      meeting: {word: meeting}
      count: {number: [3, 9]}
      due: {time: start + 2d..4d, during: office}
      notice: {word: sales-pitch}
    timeline:
      - id: mail
        actor: $who
        do: mail.send
        with:
          to: me
          subject: $notice.subject
          body:
            en: "((Hi|Dear|Hello)) {{me.first}},\n\n{{notice.text}}\n\nThe team at {{who}}\n((To hear no more from us, reply STOP.|You are getting this because you once stood near our stand.|This is a business message. Unsubscribe at any time.))"
            zh: "((尊敬的{{me}}|{{me}}老师|尊敬的负责人))，您好！\n\n{{notice.text}}\n\n{{who}} {{who.phone}}\n((如有打扰，敬请谅解。|退订请回复TD。|本邮件为商业推广信息。))"
      - {id: seen, at: $mail + 20m..6h, during: work, chance: 0.85, do: mail.mark_read, with: {id: $mail}}
      - {follows: $seen, do: mail.trash, with: {id: $mail}}
