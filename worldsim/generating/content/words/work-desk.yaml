# What the persona does alone, and what the team's tools hold. A row uses its routine's parameters.
words:
  work-search:
    - {en: "{{doc}} template", zh: "{{doc}} 模板"}
    - {en: "{{doc}} example one page", zh: "{{doc}}怎么写 简洁版"}
    - {en: "{{supply}} bulk price {{me.city}}", zh: "{{supply}} 批发价 {{me.city}}"}
    - {en: "best way to store {{supply}}", zh: "{{supply}} 怎么存放"}
    - {en: "how to keep {{meeting | a}} short", zh: "{{meeting}}怎么开才不拖"}
    - {en: "{{client.company}} opening hours", zh: "{{client.company}} 上班时间"}
    - {en: "{{client.company}} address parking", zh: "{{client.company}} 地址 停车"}
    - {en: "{{vendor.company}} reviews", zh: "{{vendor.company}} 口碑怎么样"}
    - {en: "{{project}} checklist", zh: "{{project}} 注意事项"}
    - {en: "{{project}} common mistakes", zh: "{{project}} 常见的坑"}
    - {en: "quickest way to {{chore}}", zh: "如何快速{{chore}}"}
    - {en: "{{me.title}} salary {{me.city}}", zh: "{{me.city}} {{me.title}} 工资水平"}
    - {en: "short courses for {{me.title | a}}", zh: "{{me.title}} 继续教育 课程"}
    - {en: "{{place}} layout ideas small space", zh: "{{place}} 布置 小空间"}
    - {en: lunch near me quick, zh: 附近 午饭 出餐快}
    - {en: another word for "ongoing", zh: “持续推进”换个说法}
  work-system-event:
    - {en: Unlocked the laptop, zh: 解锁了电脑}
    - {en: Joined the staff wireless network, zh: 连接了单位的无线网}
    - {en: Put off a system update until tonight, zh: 把系统更新推迟到今晚}
    - {en: "Plugged the laptop in at {{low}}% battery", zh: "电量剩{{low}}%，接上了电源"}
    - {en: "Printed {{count}} pages of the {{doc}}", zh: "打印了{{doc}}，共{{count}}页"}
    - {en: "Scanned {{count}} pages for the {{project}}", zh: "扫描了{{project}}的材料，共{{count}}页"}
    - {en: "Took a screenshot of the {{doc}}", zh: "给{{doc}}截了张图"}
    - {en: Connected the headset, zh: 连接了耳机}
    - {en: "Closed {{count}} browser tabs", zh: "关掉了{{count}}个浏览器标签页"}
    - {en: Approved a sign-in on the phone, zh: 在手机上确认了一次登录}
    - {en: Force-quit the spreadsheet program, zh: 强制退出了表格软件}
    - {en: Opened the calculator, zh: 打开了计算器}
    - {en: "Exported the {{doc}} as a PDF", zh: "把{{doc}}导出为PDF"}
    - {en: "Connected to the screen in the {{place}}", zh: "投屏到{{place}}的显示器"}
    - {en: Locked the screen, zh: 锁定了屏幕}
    - {en: "Copied a table out of the {{doc}}", zh: "从{{doc}}里复制了一张表"}
    - {en: "Restored an earlier version of the {{doc}}", zh: "把{{doc}}恢复到上一个版本"}
    - {en: "Renamed a copy of the {{doc}} to end in FINAL-{{count}}", zh: "把{{doc}}的副本改名为“最终版{{count}}”"}
    - {en: "Zipped {{count}} files for the {{project}}", zh: "把{{project}}的{{count}}个文件打了包"}
    - {en: "Searched the laptop for the {{doc}}: {{low}} results", zh: "在电脑里搜{{doc}}，找到{{low}}个结果"}
    - {en: "Moved {{low}} files from the desktop into a folder called Sort", zh: "把桌面上{{low}}个文件拖进了“待整理”"}
    - {en: "Cancelled a print job of the {{doc}} that had stuck", zh: "取消了卡住的{{doc}}打印任务"}
    - {en: "Pinned the folder for the {{project}} to the sidebar", zh: "把{{project}}文件夹固定到侧边栏"}
    - {en: "Synced {{low}} changed files with the shared drive", zh: "与共享盘同步了{{low}}个文件"}
    - {en: "Undid the last {{count}} changes to the {{doc}}", zh: "撤销了{{doc}}的最近{{count}}步修改"}
    - {en: "Muted notifications for {{low}} minutes", zh: "把通知静音了{{low}}分钟"}
    - {en: "Signed in again after {{low}} idle minutes", zh: "闲置{{low}}分钟后重新登录"}
    - {en: "Saved the {{doc}} for reading offline", zh: "把{{doc}}设为离线可用"}
    - {en: "Dragged the {{doc}} to the second screen", zh: "把{{doc}}拖到副屏"}
    - {en: "Dismissed a warning that the disk has {{low}} GB left", zh: "关掉了磁盘只剩{{low}}GB的提醒"}
  work-todo:
    - en:
        title: Read the {{doc}} before the {{meeting}}
        notes: Mainly the last part, which {{other.first}} has rewritten.
      zh: {title: "{{meeting}}前看完{{doc}}", notes: "重点看最后一部分，{{other.first}}重写过。"}
    - en:
        title: Call {{client.first}} at {{client.company}}
        notes: About the {{doc}}. Ask about dates before mentioning ours.
      zh: {title: "给{{client.company}}的{{client.name}}回电话", notes: "说{{doc}}的事，先问他们的时间，再说我们的。"}
    - en: {title: "Ask {{other.first}} about the {{doc}}", notes: "Which version went out, and who has seen it."}
      zh: {title: "问{{other.first}}{{doc}}的事", notes: 发出去的是哪一版，都给谁看过。}
    - en: {title: "Check the {{supply}} in the {{place}}", notes: "Count what is there, not what the list says."}
      zh: {title: "去{{place}}看看{{supply}}还剩多少", notes: 以实物为准，别信台账。}
    - en: {title: "{{chore | cap}}", notes: Put off twice already. Do it before opening the mail.}
      zh: {title: "{{chore}}", notes: 已经拖了两回，先做这个再看邮件。}
    - en: {title: "File the papers for the {{project}}", notes: The pile on the left. Scan anything signed.}
      zh: {title: "{{project}}材料归档", notes: 左手边那摞，签过字的先扫描。}
    - en: {title: "Book the {{place}} for the {{meeting}}", notes: "Check with {{other.first}} first, who usually has it."}
      zh: {title: "给{{meeting}}订{{place}}", notes: "先问下{{other.first}}用不用。"}
    - en: {title: "Query the last bill from {{vendor.company}}", notes: "The {{supply}} may be on it twice."}
      zh: {title: "跟{{vendor.company}}对一下账", notes: "{{supply}}好像算了两遍。"}
    - en: {title: "Thank {{other.first}}", notes: "For the help with the {{doc}}. In person."}
      zh: {title: "谢谢{{other.first}}", notes: "{{doc}}帮了大忙，当面说。"}
    - en: {title: "Find out why {{problem}}", notes: "Ask {{other.first}} whether it has happened before."}
      zh: {title: "查一下为什么{{problem}}", notes: "问问{{other.first}}以前有没有过。"}
    - en: {title: "Write down how to {{chore}}", notes: "One page, for whoever covers for me."}
      zh: {title: "把怎么{{chore}}写下来", notes: 一页就够，休假时给别人看。}
    - en: {title: "Update the {{doc}}", notes: "Put in what was agreed at the {{meeting}}, and change the date this time."}
      zh: {title: "更新{{doc}}", notes: "把{{meeting}}定的内容加进去，这回记得改日期。"}
  unsent-mail:
    - en:
        subject: About the {{meeting}}
        text: I have been thinking about what was said at the {{meeting}}, and I do not feel that it was entirely fair to
      zh: {subject: "关于{{meeting}}上的事", text: "{{meeting}}上说的那件事，我回来想了想，觉得不能全算在我"}
    - en:
        subject: The {{doc}}, again
        text: As I said in my last two mails, and as I will now say more slowly, the {{doc}}
      zh: {subject: "再说一次{{doc}}", text: "前两封邮件里我已经说过，这里再强调一遍，{{doc}}"}
    - en: {subject: An idea, text: "This may be silly, but what if we did not {{chore}} at all, and instead"}
      zh: {subject: 一个不成熟的想法, text: "不知道可不可行，如果我们干脆不{{chore}}，而是"}
    - en:
        subject: My role
        text: Since I took on the {{project}}, my job has changed a good deal, and I wondered whether we might at some point discuss
      zh: {subject: 关于我的岗位, text: "接手{{project}}以来，工作内容变化比较大，想找个时间跟您聊聊待遇方面"}
    - en:
        subject: Quick question
        text: Sorry to bother you, but do you know where the {{supply}} went? I have looked in the {{place}} and. Oh, never mind
      zh: {subject: 问个事, text: "打扰一下，{{supply}}放哪儿了？{{place}}我都找遍了也没，哦找到了"}
    - en:
        subject: The {{place}}
        text: I do not want to be the person who writes about the state of the {{place}}, but
      zh: {subject: "关于{{place}}", text: "本来不想为这点事发邮件，但是{{place}}实在"}
    - en: {subject: Dates, text: "I can probably have the {{doc}} done by {{due | weekday}}, provided that nothing else"}
      zh: {subject: 时间安排, text: "{{doc}}我争取{{due | weekday}}前完成，前提是别再临时"}
    - en: {subject: A heads-up, text: "You may hear that {{problem}}. Before you do, I would like to explain"}
      zh: {subject: 先跟您说一声, text: "您可能会听说{{problem}}，我想先解释一下当时的"}
  work-jotting:
    - en: "{{other.first}} says that {{client.company}} decide things on the phone and only then read the {{doc}}. Call first, write second."
      zh: "{{other.first}}说{{client.company}}都是电话里定了才看{{doc}}。以后先打电话，再发书面。"
    - en: Took far too long to {{chore}}. Most of it was hunting for things. Next time gather everything in the {{place}} first.
      zh: 今天{{chore}}花的时间太长，大半在找东西。下次先在{{place}}把材料备齐。
    - en: "For the next {{meeting}}: {{problem}}, and we keep treating it as bad luck. Ask who owns it."
      zh: 下次{{meeting}}要提：{{problem}}，不能总当成偶然，得明确谁负责。
    - en: Said yes to the {{doc}} without asking when it was wanted. Must stop doing that.
      zh: 又没问截止时间就接了{{doc}}，这毛病得改。
    - en: The {{project}} feels stuck, but looking back a month it has moved. Write the list of what is done before the list of what is not.
      zh: 总觉得{{project}}没进展，回头看一个月其实做了不少。以后先列做完的，再列没做的。
    - en: "{{other.first}} explained how to {{chore}} in three sentences. Mine takes a page. Ask to borrow the three sentences."
      zh: "{{other.first}}三句话就讲清了怎么{{chore}}，我要写一页。回头请教一下。"
    - en: "Idea: keep the {{supply}} near the work, and not wherever the box was first put down. Try in the {{place}}."
      zh: 想法：{{supply}}应该放在用的地方，而不是当初随手放的地方。先在{{place}}试试。
    - en: Spoke too early at the {{meeting}}. {{other.first}} had the better point and nearly did not get to make it.
      zh: "{{meeting}}上我开口太早，{{other.first}}的意见更好，差点没机会说。"
    - en: Best hour of the day was the one with chat closed. Got the {{doc}} further than in all of last week.
      zh: 今天效率最高的是关掉聊天的那一小时，{{doc}}比上周一整周推进得都多。
    - en: "{{vendor.company}} are easier to deal with when I give a date and a reason. Worked for the {{supply}}."
      zh: 跟{{vendor.company}}打交道，给日期再给理由就好说话，{{supply}}这次就是。
  work-fault:
    - en:
        title: Cannot open the folder for the {{project}}
        report: It says that I need permission. I had it before, and I need the {{doc}} from there.
        ask: Does it happen with other folders, or only that one?
        fix: You had dropped out of the group when it was renamed. Sign out and in again.
      zh:
        title: "{{project}}文件夹打不开"
        report: 提示没有权限，之前是可以的，急着用里面的{{doc}}。
        ask: 是只有这个文件夹，还是别的也不行？
        fix: 权限组改名时把你漏了，已加回，重新登录即可。
    - en:
        title: Printer near the {{place}} prints stripes
        report: Every page of the {{doc}} has a dark band down the left. I have tried opening and closing all its doors.
        ask: Does it do it on copies too, or only when you print?
        fix: The drum was worn, and has been replaced. Please do not shake the cartridge again.
      zh:
        title: "{{place}}旁的打印机有黑条"
        report: "{{doc}}每页左边都有一道黑，能开的盖子我都开关过一遍了。"
        ask: 复印也这样吗，还是只有打印？
        fix: 感光鼓磨损，已更换。墨粉盒请不要再摇了。
    - en:
        title: Nobody can hear me on calls
        report: I spoke for two minutes at the {{meeting}} before anyone told me. The headset light is on.
        ask: Which microphone is chosen in the call's settings?
        fix: It was using the microphone of a screen that has none. The headset is now the default.
      zh: {title: 开会时别人听不到我, report: "{{meeting}}上讲了两分钟才有人告诉我没声音，耳机灯是亮的。", ask: 会议软件里选的是哪个麦克风？, fix: 默认设备选成了显示器，已改为耳机。}
    - en:
        title: Mail from {{client.company}} goes to spam
        report: Two of their messages about the {{doc}} were in the spam folder. They think that I am ignoring them.
        ask: Can you give me the time of one, so that I can find it in the log?
        fix: Their new signature set off the filter. I have put their domain on the allowed list.
      zh:
        title: "{{client.company}}的邮件进了垃圾箱"
        report: 对方两封关于{{doc}}的邮件都被拦了，人家以为我不理他们。
        ask: 给我其中一封的大致时间，我查下日志。
        fix: 对方的新签名触发了规则，已加入白名单。
    - en:
        title: Deleted the {{doc}} by mistake
        report: I meant to delete the copy and deleted the original. I have not touched anything since.
        ask: Roughly when did you last see it, and in which folder?
        fix: Restored from last night's backup. Anything typed after that is gone, I am afraid.
      zh: {title: "误删了{{doc}}", report: 本来想删副本，结果删了原件，之后没再动过。, ask: 最后一次见到大概是什么时候，在哪个文件夹？, fix: 已从昨晚的备份恢复，之后改的内容找不回来了。}
    - en:
        title: Laptop takes ten minutes to wake
        report: I now switch it on, go to the {{place}} and come back. The fan sounds as if it is about to leave.
        ask: When did you last restart it, as opposed to closing the lid?
        fix: It had been running for {{count}} weeks with updates waiting. Installed and restarted.
      zh:
        title: 电脑唤醒要十分钟
        report: 现在都是开了机去趟{{place}}再回来，风扇响得像要起飞。
        ask: 上次真正重启是什么时候？合盖不算。
        fix: 已连续运行{{count}}周，积压的更新已装完并重启。
    - en:
        title: My badge does not open the {{place}}
        report: It works on the main door. I have been following {{other.first}} in, which is getting awkward.
        ask: Does the reader flash red, or do nothing at all?
        fix: That door was missing from your profile. Added.
      zh: {title: "工牌刷不开{{place}}", report: "大门能刷。这几天都是跟着{{other.first}}进去的，怪不好意思。", ask: 读卡器是亮红灯还是没反应？, fix: 权限里漏了这道门，已添加。}
  work-issue:
    - en:
        title: Find out why {{problem}}
        text: Seen at least twice. We need the cause, and not another workaround. {{other.first}} has the details of the last time.
        progress: I can make it happen on purpose now, which is most of the battle.
        result: Cause found and dealt with. I have added a check to the {{doc}}.
      zh:
        title: 排查：{{problem}}
        text: 至少出现过两次，需要找到原因，不能再临时应付。上次的情况{{other.first}}清楚。
        progress: 已经能复现了，成功一半。
        result: 原因已找到并处理，{{doc}}里加了一条检查项。
    - en:
        title: "{{chore | cap}}"
        text: Needed for the {{project}}. Done means that someone else has looked at the result.
        progress: About half way. Slower than planned, as the older material is in a mess.
        result: Finished, and {{other.first}} has looked it over.
      zh:
        title: "{{chore}}"
        text: "{{project}}需要。完成标准：有第二个人看过结果。"
        progress: 做了一半，早期的材料比较乱，比预计慢。
        result: 已完成，{{other.first}}复核过。
    - en:
        title: Bring the {{doc}} up to date
        text: It still describes how we worked before the {{project}}. New people follow it and get into trouble.
        progress: Going through it line by line. A third can simply be deleted.
        result: Rewritten, and shorter. The old one is marked as out of date.
      zh: {title: "更新{{doc}}", text: "内容还是{{project}}之前的做法，新人照着做容易出错。", progress: 在逐条过，有三分之一可以直接删。, result: 已重写并精简，旧版已标注作废。}
    - en:
        title: Answer the points raised by {{client.company}}
        text: They sent {{count}} comments on the {{doc}}. Each needs a yes, a no or a date.
        progress: Most are easy. One needs a decision at the {{meeting}}.
        result: All answered. They have accepted our no on the big one.
      zh:
        title: 答复{{client.company}}的意见
        text: 对方对{{doc}}提了{{count}}条意见，每条都要有明确答复或时间。
        progress: 大部分好办，有一条得上{{meeting}}定。
        result: 已全部答复，最大的那条对方接受了我们的解释。
    - en:
        title: Second source for the {{supply}}
        text: We depend entirely on {{vendor.company}}. Find one other firm that could deliver within a week.
        progress: Two firms have replied. One has a minimum order the size of the {{place}}.
        result: We have a fallback, and its details are in the {{doc}}.
      zh:
        title: 给{{supply}}找备用供应商
        text: 目前完全依赖{{vendor.company}}，需再找一家一周内能到货的。
        progress: 两家回了，其中一家起订量能把{{place}}堆满。
        result: 备用供应商已确定，联系方式记在{{doc}}里。
    - en:
        title: Clear the actions from the {{meeting}}
        text: There are {{count}} open, some older than anyone can explain. Close, assign or drop each.
        progress: Three turned out to be the same action in different words.
        result: The list is empty for the first time. Please admire it while it lasts.
      zh:
        title: 清理{{meeting}}遗留事项
        text: 还有{{count}}项没关，有的已经没人记得来由。逐项关闭、指派或取消。
        progress: 有三项其实是同一件事。
        result: 已清零，难得，大家趁现在看一眼。
  work-howto:
    - en:
        title: Sending the {{doc}} outside
        text: Save a fresh copy and take out the comments. Have one other person read it. Put the date in the file name, and say in the mail what you want back and by when. If it is for {{client.company}}, call as well.
        addition: Check for hidden columns too. We learned that the hard way.
      zh:
        title: "{{doc}}对外发送须知"
        text: 另存一份，删掉批注，找一个人复核。文件名带日期，邮件里写清需要对方做什么、何时回复。发{{client.company}}的，再补一个电话。
        addition: 还要检查有没有隐藏列，这是有教训的。
    - en:
        title: Last one out of the {{place}}
        text: Put the {{supply}} away, clear anything with a name on it, and shut the windows. Switch off whatever is not labelled "leave on". If something is broken, report it, even if you think that someone must have.
        addition: Pull the door until it clicks. It looks shut before it is.
      zh:
        title: 最后离开{{place}}的人请注意
        text: 收好{{supply}}，带个人信息的纸张不要留在外面，关窗。除贴有“勿断电”的设备外全部关闭。发现损坏请报修，别以为别人报过了。
        addition: 门要拉到“咔哒”一声才算锁上。
    - en:
        title: Running the {{meeting}}
        text: Send the points the day before. Start on time with whoever is there. For each point, end with a name and a date, or agree that there is nothing to do. Send the notes the same day, however rough.
        addition: Ask the quietest person before you close a point.
      zh:
        title: "{{meeting}}怎么组织"
        text: 议题提前一天发，到点就开，不等人。每个议题都要落到人和时间，或者明确不用做。纪要当天发，粗一点没关系。
        addition: 每个议题结束前，问一下一直没说话的人。
    - en:
        title: Ordering the {{supply}}
        text: Look in the {{place}} first. Order from {{vendor.company}}, always with a reference of ours, and ask for a delivery day. Count it before you sign. New stock goes behind the old.
        addition: Delivery is charged for each order, so ask around before you place one.
      zh:
        title: "{{supply}}采购流程"
        text: 先去{{place}}看存量，再向{{vendor.company}}下单，务必带订单号并问清到货日期。点清再签收，新货放里面，先用旧的。
        addition: 运费按单收，下单前问问别人要不要一起。
    - en:
        title: Before you {{chore}}
        text: Make sure that nobody else has started. Look at how it was done last time, and keep a copy of anything that you are about to change. Allow twice the time that you expect, and tell {{other.first}} when you are through.
        addition: Note where you got to if you are interrupted. You will be.
      zh:
        title: "{{chore}}之前"
        text: 先确认没有别人在做，看一下上次是怎么做的，要改的东西先留底。时间按预计的两倍留，做完告诉{{other.first}}。
        addition: 被打断时记下做到哪了，你一定会被打断的。
    - en:
        title: If you find that {{problem}}
        text: Stop, and do not try the same thing again harder. Write down the time and what you were doing. Tell the team in the channel, so that three people do not investigate separately. {{other.first}} has dealt with it before.
        addition: Say so in the channel when it is fixed, too.
      zh:
        title: 发现{{problem}}怎么办
        text: 先停下，不要反复重试。记下时间和当时的操作，在群里说一声，免得几个人分头查。{{other.first}}处理过类似情况。
        addition: 解决之后也在群里说一声。
  client-contact:
    - en: Talked through the {{doc}}. They are content, but want more warning of dates. Promised a note after our next {{meeting}}.
      zh: 电话沟通{{doc}}，对方基本满意，希望时间安排能提前告知。答应下次{{meeting}}后书面回复。
    - en: Routine call. Busy at their end and short of people. Nothing needed from us until the {{doc}} is ready.
      zh: 例行回访。对方近期很忙，人手紧，{{doc}}出来之前没有别的需求。
    - en: They asked whether the {{project}} would change what they pay. Said no. Sounded relieved, so they may be watching costs.
      zh: 对方问{{project}}会不会影响费用，已答复不会。听得出松了口气，可能在控预算。
    - en: A grumble about how long the last {{doc}} took. Listened, said sorry, did not argue. Ended well.
      zh: 对方抱怨上次{{doc}}太慢，听完道了歉，没辩解，最后气氛还行。
    - en: They have had an approach from a competitor and told us so openly. Not looking to move. Keep {{other.first}} informed.
      zh: 对方主动提到有同行来找过，目前没有更换的意思。已同步{{other.first}}。
    - en: Could not get through, and left a message about the {{doc}}. Try early in the day next time.
      zh: 电话没打通，留言说了{{doc}}的事。下次试试一早打。
  work-stretch:
    - {en: "Spent {{minutes}} minutes editing the {{doc}}", zh: "修改{{doc}}，用时{{minutes}}分钟"}
    - {en: "Read through the {{doc}} and highlighted {{count}} passages", zh: "通读了{{doc}}，标出{{count}}处"}
    - {en: "Opened the {{doc}} next to last year's, and compared the two", zh: "并排打开今年和去年的{{doc}}做对比"}
    - en: Went through the folder for the {{project}} and renamed {{count}} files
      zh: 整理{{project}}文件夹，重命名了{{count}}个文件
    - {en: "Reread the notes from the last {{meeting}}", zh: "重看了上次{{meeting}}的记录"}
    - en: Looked through the price list from {{vendor.company}} for the {{supply}}
      zh: 在{{vendor.company}}的价目表里查{{supply}}的价格
    - en: Opened the file on {{client.company}} and read the latest pages
      zh: 打开{{client.company}}的资料，看了最近几页
    - {en: "Set a timer for {{minutes}} minutes, to {{chore}}", zh: "定了{{minutes}}分钟的计时，准备{{chore}}"}
    - en: Shared the screen with {{other.first}} to go over the {{doc}}
      zh: 和{{other.first}}共享屏幕，一起过{{doc}}
    - en: Accepted {{count}} of the changes that {{other.first}} suggested in the {{doc}}
      zh: 接受了{{other.first}}对{{doc}}的{{count}}处修订
    - {en: "Typed a list of {{count}} questions for the {{meeting}}", zh: "为{{meeting}}列了{{count}}个问题"}
    - en: Sketched a timeline for the {{project}}, and moved the end twice
      zh: 画了{{project}}的时间表，结束日期改了两回
    - {en: "Downloaded a form from the site of {{vendor.company}}", zh: "从{{vendor.company}}的网站下载了一份表格"}
    - {en: "Ran the spelling check over the {{doc}}", zh: "给{{doc}}做了一遍错别字检查"}
    - {en: "Made a sign for the {{place}} and printed it", zh: "给{{place}}做了张提示，打印了出来"}
    - en: Opened the {{doc}}, looked at it for a minute and closed it again
      zh: 打开{{doc}}看了一分钟，又关上了
