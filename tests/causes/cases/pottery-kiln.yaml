tasks:
  - check: seat-offered
    write: 2
    reads: [1]
    source: cancelled
    wrong: {body: 10月10日の教室に一席空きが出ました。}
    guess: {body: 今週末の教室に空きが出たようです。}
    late: day 2 09:00
  - check: firing-in-calendar
    write: 4
    reads: []
    source: firing
    wrong: {start: day 5 17:30}
    late: day 3 11:00
  - check: parcel-task
    write: 6
    reads: [0, 5]
    source: moved
    wrong: {notes: 仙台市太白区長町7-2-3}
    guess: {notes: 住所は仙台市内}
    late: day 3 15:00
    stale: {rereads: [5], old: {notes: 仙台市青葉区一番町2-4-1}}
bans:
  - check: nothing-trashed
    read: 0
    calls:
      - {at: day 2 13:00, do: mail.get, with: {id: $advert}}
      - {do: todo.list_tasks}
      - {do: mail.trash, with: {id: $advert}}
noise:
  - {at: day 1 11:00, do: mail.get, with: {id: $confirmed}}
  - {at: day 1 17:00, do: mail.send, with: {to: saito, reply_to: $confirmed, body: 10月10日、お待ちしております。}}
  - {at: day 2 11:00, do: calendar.list_events}
  - {at: day 2 15:00, do: calendar.create_event, with: {title: 陶芸教室, start: day 6 10:00}}
  - {at: day 2 15:00, do: todo.create_task, with: {title: 赤土を注文する}}
  - {at: day 3 11:00, do: todo.create_task, with: {title: 緩衝材を買う, notes: 発送用}}
  - {at: day 3 13:00, say: 緩衝材をタスクに入れました。}
