"""Claw-Anything's command-line services, as dialects over the catalogue."""

from worldsim.adapters.clawanything.services import (
    decks,
    feeds,
    feishu,
    meetings,
    messengers,
    notion,
    obsidian,
    slack,
    workbooks,
    zotero,
)

SERVED = (
    notion.served,
    obsidian.served,
    meetings.served,
    zotero.served,
    slack.served,
    feishu.served,
    workbooks.served,
    decks.served,
    feeds.facebook,
    feeds.news,
    feeds.zhihu,
    feeds.linkedin,
    messengers.wechat,
    messengers.qq,
)
