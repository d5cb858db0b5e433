"""`claw_facebook`, `claw_news`, `claw_zhihu` and `claw_linkedin`."""

from typing import Any

from worldsim import Context
from worldsim.adapters.clawanything.services.boards import (
    Browsing,
    Flagged,
    Flagging,
    count_of,
    flag_arguments,
    flag_filters,
)
from worldsim.adapters.clawanything.serving import (
    Served,
    audit_entry,
    first_of,
    paged,
    phrase,
    revise,
    rows_of,
    unchanged,
    unnested,
    without,
)
from worldsim.adapters.dialects.columns import person
from worldsim.adapters.dialects.filters import equal, member, text_of, where
from worldsim.adapters.dialects.fixtures import Fixtures
from worldsim.adapters.dialects.remainders import Values
from worldsim.adapters.dialects.routes import TEXT, TEXTS, timestamp
from worldsim.adapters.dialects.tables import alike
from worldsim.services.jobs import Alert

_SORTED = {"sort_by": (str, "recent"), **paged()}
_SEARCHED = {"query": str, **paged()}
_MARKS = {"liked": "liked_by", "saved": "saved_by", "reposted": "reposted_by"}
_EXCERPT_LENGTH = 200


def _flags(served: Served, path: str, action: str, flag: str, **more: Any) -> None:
    more.setdefault("table", served.table)
    served.add(path, Flagging(action=action, flag=flag, audit=flag, entry=audit_entry, **more))


def _browses(served: Served, path: str, action: str, **more: Any) -> None:
    served.add(path, Browsing(table=served.table, action=action, **more))


# Facebook

POSTS = Flagged(
    "claw_facebook",
    "social.posts",
    "Post",
    "post_id",
    alike("tags")
    | {"author": person("author")}
    | {"content": "text", "timestamp": "posted"}
    | {"posted_at": "posted", "likes": "likes", "likes_count": "likes", "reposts_count": "reposts"},
    {"text": "-"},
    flags=_MARKS,
)
facebook = Served(POSTS.name, POSTS)
_POSTS: Values = {
    "plural": "posts",
    "brief": ["post_id", "author", "tags", *_MARKS],
    "derived": {
        "content": lambda row: text_of(row, "content")[:_EXCERPT_LENGTH],
        "posted_at": lambda row: first_of(row, "posted_at", "timestamp"),
        "likes_count": lambda row: count_of(row, "likes_count", "likes"),
        "reposts_count": lambda row: count_of(row, "reposts_count", "reposts"),
    },
}
_browses(
    facebook,
    "browse",
    "social.list_posts",
    takes={"tag": TEXT, "author": TEXT} | flag_arguments(*_MARKS) | _SORTED,
    filters=[member("tag", "tags"), equal("author"), *flag_filters(*_MARKS)],
    dated=("posted_at", "timestamp"),
    counted=("likes_count", "likes"),
    **_POSTS,
)
facebook.lists(
    "search",
    "social.search_posts",
    takes=_SEARCHED,
    filters=[phrase("query", "content", "author", "tags")],
    **_POSTS,
)
facebook.gets("get_post", "social.get_post")
_flags(facebook, "like", "social.like_post", "liked", counter=("likes_count", "likes"))
_flags(facebook, "save", "social.save_post", "saved")
_flags(
    facebook,
    "repost",
    "social.repost",
    "reposted",
    counter=("reposts_count", "reposts"),
    takes={"repost_comment": TEXT},
    arguments=lambda id, request: {"id": id, "text": request["repost_comment"] or ""},
)

# News

ARTICLES = Flagged(
    "claw_news",
    "news.articles",
    "Post",
    "post_id",
    alike("title", "content", "source", "author", "category", "tags", "credibility")
    | {"is_breaking": "breaking", "posted_at": "published"}
    | {"likes_count": "likes", "saves_count": "saves", "reposts_count": "reposts"},
    {"title": "Untitled"},
    flags=_MARKS,
)
news = Served(ARTICLES.name, ARTICLES)
_ARTICLES: Values = {
    "plural": "posts",
    "brief": ["post_id", *(name for name in ARTICLES.columns if name != "content"), *_MARKS],
}
_browses(
    news,
    "browse",
    "news.list_articles",
    takes=dict.fromkeys(["category", "source", "tag", "credibility"], TEXT)
    | flag_arguments("is_breaking", *_MARKS)
    | _SORTED,
    filters=[
        *map(equal, ("category", "source", "credibility")),
        member("tag", "tags"),
        *flag_filters("is_breaking", *_MARKS),
    ],
    dated=("posted_at",),
    counted=("likes_count",),
    **_ARTICLES,
)
news.lists(
    "search",
    "news.search_articles",
    takes=_SEARCHED | {"category": TEXT},
    filters=[phrase("query", "title", "content", "source", "author", "tags"), equal("category")],
    **_ARTICLES,
)
news.gets("get_post", "news.get_article")
_flags(
    news,
    "like",
    "news.mark_article",
    "liked",
    counter=("likes_count",),
    arguments=lambda id, request: {"id": id, "liked": True},
)
_flags(
    news,
    "save",
    "news.mark_article",
    "saved",
    counter=("saves_count",),
    arguments=lambda id, request: {"id": id, "saved": True},
)
_flags(
    news,
    "repost",
    "news.repost_article",
    "reposted",
    counter=("reposts_count",),
    takes={"repost_comment": TEXT},
    arguments=lambda id, request: {"id": id, "comment": request["repost_comment"] or ""},
)

# Zhihu

QUESTIONS = Flagged(
    "claw_zhihu",
    "answers.questions",
    "Question",
    "question_id",
    {"title": "title", "topic": "topics", "created_at": "asked"}
    | {"follow_count": "followers", "answer_count": "answers"},
    {"title": "Untitled"},
    flags={"followed": "followed_by"},
)
ANSWERS = Flagged(
    "claw_zhihu_answers",
    "answers.answers",
    "Answer",
    "answer_id",
    alike("upvotes")
    | {"author": person("author")}
    | {"question_id": "question", "content": "text", "created_at": "written"},
    {"text": "-"},
    "ZHA-{:04d}",
    flags={"upvoted": "upvoted_by", "collected": "saved_by"},
)
zhihu = Served(QUESTIONS.name, QUESTIONS, (ANSWERS,))


@zhihu.splits
def _questions_in(content: Any) -> Fixtures:
    return unnested(content, QUESTIONS, answers=ANSWERS)


_browses(
    zhihu,
    "search_questions",
    "answers.list_questions",
    takes={"query": TEXT, "topic": TEXT} | _SORTED,
    plural="questions",
    filters=[phrase("query", "title", "topic"), member("topic", "topic")],
    brief=["question_id", "title", "topic", "author", "created_at", "answer_count", "followed"],
    dated=("created_at",),
    counted=("answer_count",),
)
_flags(zhihu, "follow_question", "answers.follow_question", "followed")
_flags(zhihu, "collect_answer", "answers.save_answer", "collected", table=ANSWERS)
_flags(
    zhihu, "upvote_answer", "answers.upvote_answer", "upvoted", table=ANSWERS, counter=("upvotes",)
)


@zhihu.on("get_question", "answers.get_question", {"question_id": str})
def _question(ctx: Context, request: Values) -> Values:
    row = QUESTIONS.get(ctx, request["question_id"])
    ctx.relay("answers.get_question", id=row.record.id)
    answers = [without(each, "question_id") for each in rows_of(ctx, ANSWERS, **request)]
    return row.values | {"answers": answers}


@zhihu.on(
    "post_answer",
    "answers.post_answer",
    {"question_id": str, "author": str, "content": str},
    "posted_answers",
)
def _answer(ctx: Context, request: Values) -> Values:
    row, id = QUESTIONS.get(ctx, request["question_id"]), ANSWERS.next_id(ctx)
    words = {"text": request["content"], "signed": request["author"]}
    posted = ctx.relay("answers.post_answer", question=row.record.id, **words)
    fresh = {"upvotes": 0, "upvoted": False, "collected": False, "created_at": timestamp(ctx)}
    ANSWERS.keep(ctx, posted["id"], {"answer_id": id} | request | fresh)
    count = count_of(row.values, "answer_count") + 1
    revise(ctx, QUESTIONS, row, answer_count=count, has_my_answer=True)
    return {"status": "posted", "answer_id": id, "question_id": request["question_id"]}


# LinkedIn

JOBS = Flagged(
    "claw_linkedin",
    "jobs.adverts",
    "Job",
    "job_id",
    alike("title", "company", "location", "skills", "description")
    | {"experience_level": "level", "job_type": "kind", "salary_range": "salary"}
    | {"posted_at": "posted", "applicants_count": "applicants"},
    {"title": "Untitled", "company": "Unnamed"},
    flags={"saved": "saved_by", "applied": "applied_by"},
)
linkedin = Served(JOBS.name, JOBS)
_JOBS: Values = {
    "plural": "jobs",
    "brief": ["job_id", *(name for name in JOBS.columns if name != "description"), *JOBS.flags],
}
_browses(
    linkedin,
    "browse",
    "jobs.list_jobs",
    takes=dict.fromkeys(["company", "location", "experience_level", "job_type"], TEXT)
    | {"skills": TEXTS}
    | flag_arguments(*JOBS.flags)
    | _SORTED,
    filters=[
        *map(equal, ("company", "experience_level", "job_type")),
        phrase("location", "location"),
        where("skills", lambda wanted, row: any(x in (row.get("skills") or ()) for x in wanted)),
        *flag_filters(*JOBS.flags),
    ],
    dated=("posted_at",),
    counted=("applicants_count",),
    **_JOBS,
)
linkedin.lists(
    "search",
    "jobs.search_jobs",
    takes=_SEARCHED,
    filters=[phrase("query", "title", "company", "description", "location", "skills")],
    **_JOBS,
)
linkedin.gets("get_job", "jobs.get_job")
_flags(linkedin, "save", "jobs.save_job", "saved")
_flags(
    linkedin,
    "apply",
    "jobs.submit_application",
    "applied",
    counter=("applicants_count",),
    takes={"cover_letter": TEXT},
    arguments=lambda id, request: {"job": id, "cover_letter": request["cover_letter"] or ""},
)


@linkedin.on("follow_company", "jobs.create_alert", {"company": str}, "followed")
def _follow(ctx: Context, request: Values) -> Values:
    if any(alert.company == request["company"] for alert in ctx.everything(Alert)):
        raise unchanged(status="already_following", **request)
    ctx.relay("jobs.create_alert", **request)
    return {"status": "following"} | request
