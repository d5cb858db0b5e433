"""The apps of Claw-Anything's phone, as dialects over what our phone shows.

The benchmark declares tools for them, and has no server that answers. The replies are ours.
"""

from worldsim.adapters.clawanything.phone import (
    browsing,
    expenses,
    habits,
    mail,
    mattermost,
    organizer,
    telephony,
    writing,
)

SERVED = (
    mail.served,
    organizer.calendar,
    organizer.contacts,
    organizer.clock,
    telephony.messages,
    telephony.dialer,
    writing.notes,
    writing.markor,
    habits.served,
    expenses.served,
    mattermost.served,
    browsing.mall,
    browsing.tracks,
)
