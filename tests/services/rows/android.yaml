arguments:
  path: [/sdcard/a.txt, /sdcard/a.txt, /sdcard/b.xml, /sdcard]
  to: [/sdcard/c.txt]
  uri: [content://sms, content://call_log/calls, content://settings/system]
