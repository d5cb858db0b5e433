"""Reading the files that people export. The doors share its MIME and iCalendar readers."""
