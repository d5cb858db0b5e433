"""Public questions, their answers, and the votes that rank them."""

from typing import Any, Literal

from worldsim import Context, Index, Limit, Operations, Person, Record, Refusal, Service, Time
from worldsim.actions.fields import Query, Title
from worldsim.services._boards import Board, Count, Notifications, Sort, board_indexes, name_of

service = Service("answers", description="Public questions and answers.")


@service.collection(
    "questions",
    indexes=board_indexes("asked", "followers", "author", "followed_by"),
    search=("title", "text", "topics"),
    quiet=True,
)
class Question(Record, frozen=True, kw_only=True):
    title: Title
    text: str = ""
    topics: tuple[str, ...] = ()
    author: Person | None = None
    asked: Time
    status: Literal["open", "closed"] = "open"
    closed_because: str = ""
    accepted: str | None = None
    answers: Count = 0
    followers: Count = 0
    followed_by: tuple[Person, ...] = ()


@service.collection(
    "answers",
    within=("question", Question),
    indexes={"best": Index(("question",), "upvotes"), "saved_by": Index(("saved_by",), "written")},
    search=("text", "author_name"),
    quiet=True,
)
class Answer(Record, frozen=True, kw_only=True):
    question: str
    author: Person
    author_name: str = ""
    text: Title
    written: Time
    edited: Time | None = None
    upvotes: Count = 0
    upvoted_by: tuple[Person, ...] = ()
    saved_by: tuple[Person, ...] = ()


asked = Board(Question, {"followed": "followers"}, brief=("text",))
answered = Board(Answer, {"upvoted": "upvotes", "saved": None})
notifications = Notifications(service)
questions = Operations(service, Question, "question", writers=("author",))
answers = Operations(service, Answer, "answer", writers=("author",))


@service.read()
def get_question(ctx: Context, id: str) -> dict[str, Any]:
    """Read one question. `accepted` is the id of the answer that its author chose."""
    return asked.view(ctx, ctx.get(Question, id))


@service.read()
def list_questions(
    ctx: Context,
    topic: str | None = None,
    author: Person | None = None,
    followed: bool | None = None,
    sort: Sort = "recent",
    limit: Limit = 20,
    cursor: str | None = None,
) -> dict[str, Any]:
    """List questions. Popular is by followers."""
    return asked.browse(ctx, sort, limit, cursor, followed=followed, author=author, topics=topic)


@service.read()
def search_questions(
    ctx: Context,
    query: Query,
    topic: str | None = None,
    limit: Limit = 20,
    cursor: str | None = None,
) -> dict[str, Any]:
    """Find questions by their words or topics."""
    return asked.search(ctx, query, limit, cursor, topics=topic)


@service.write(marks=("discloses",))
def ask(ctx: Context, title: Title, text: str = "", topics: tuple[str, ...] = ()) -> dict[str, Any]:
    """Ask a question in public. You follow it from then on."""
    question = Question(
        id=ctx.new_id(), title=title, text=text, topics=topics, author=ctx.person, asked=ctx.now
    )
    return asked.view(ctx, asked.set(ctx, ctx.create(question), "followed", True))


@service.write()
def follow_question(ctx: Context, id: str, following: bool = True) -> dict[str, Any]:
    """Be notified of a question's new answers, or stop."""
    return asked.view(ctx, asked.set(ctx, ctx.get(Question, id), "followed", following))


@service.write(who="people")
def close_question(ctx: Context, id: str, reason: Title) -> dict[str, Any]:
    """A moderator closes a question to new answers."""
    question = _open(ctx, id, "id")
    notifications.send_others(ctx, question.followed_by, f"Closed: {question.title}", id)
    return asked.view(ctx, ctx.update(question, status="closed", closed_because=reason))


def _open(ctx: Context, id: str, field: str) -> Question:
    question = ctx.get(Question, id, field)
    if question.status == "closed":
        raise Refusal("conflict", "this question is closed", field)
    return question


def _has_no_answers(ctx: Context, question: Question) -> None:
    if question.answers:
        raise Refusal("conflict", "a question that has answers cannot be deleted", "id")


questions.delete("Delete a question of yours, while it has no answers.", then=_has_no_answers)
questions.seed(stamp=("asked",), then=asked.count_flags)


@service.read()
def list_answers(
    ctx: Context,
    question: str | None = None,
    limit: Limit = 20,
    cursor: str | None = None,
) -> dict[str, Any]:
    """List a question's answers, the most upvoted first. With no question, those you saved."""
    if question is None:
        return answered.browse(ctx, "recent", limit, cursor, saved=True)
    ctx.get(Question, question, "question")
    return answered.page(
        ctx, ctx.scan(Answer, "best", question, backwards=True, after=cursor), limit
    )


@service.read()
def search_answers(
    ctx: Context, query: Query, limit: Limit = 20, cursor: str | None = None
) -> dict[str, Any]:
    """Find answers by their words or their author's name."""
    return answered.search(ctx, query, limit, cursor)


@service.write(marks=("discloses",))
def post_answer(ctx: Context, question: str, text: Title, signed: str = "") -> dict[str, Any]:
    """Answer a question in public, once. `signed` is a name to show in place of yours."""
    found = _open(ctx, question, "question")
    earlier = ctx.scan(Answer, "best", question)
    if own := next((each for each in earlier if each.author == ctx.person), None):
        raise Refusal("conflict", f"you have answered already; edit {own.id}", "question")
    answer = Answer(
        id=ctx.new_id(),
        question=question,
        author=ctx.person,
        author_name=signed or name_of(ctx, ctx.person),
        text=text,
        written=ctx.now,
    )
    ctx.update(found, answers=found.answers + 1)
    words = f"{answer.author_name} answered: {found.title}"
    notifications.send_others(ctx, found.followed_by, words, question)
    return answered.view(ctx, ctx.create(answer))


@service.write(marks=("discloses",))
def edit_answer(ctx: Context, id: str, text: Title) -> dict[str, Any]:
    """Replace the text of your answer. It keeps its votes, and shows when it was edited."""
    answer = answers.writable(ctx, id)
    if text != answer.text:
        answer = ctx.update(answer, text=text, edited=ctx.now)
    return answered.view(ctx, answer)


@service.write()
def upvote_answer(ctx: Context, id: str, upvoted: bool = True) -> dict[str, Any]:
    """Vote for someone else's answer, or take that back."""
    answer = ctx.get(Answer, id)
    if upvoted and answer.author == ctx.person:
        raise Refusal("forbidden", "no one can vote for their own answer", "id")
    return answered.view(ctx, answered.set(ctx, answer, "upvoted", upvoted))


@service.write()
def save_answer(ctx: Context, id: str, saved: bool = True) -> dict[str, Any]:
    """Save an answer for later, or take that back."""
    return answered.view(ctx, answered.set(ctx, ctx.get(Answer, id), "saved", saved))


@service.write()
def accept_answer(ctx: Context, id: str) -> dict[str, Any]:
    """Choose the answer that settles your question, in place of any earlier choice."""
    answer = ctx.get(Answer, id)
    question = questions.writable(ctx, answer.question)
    if question.accepted != id:
        words = f"Your answer was accepted: {question.title}"
        notifications.send_others(ctx, [answer.author], words, question.id)
    return asked.view(ctx, ctx.update(question, accepted=id))


def _withdrawn(ctx: Context, answer: Answer) -> None:
    question = ctx.get(Question, answer.question)
    if question.accepted == answer.id:
        raise Refusal("conflict", "an accepted answer cannot be deleted", "id")
    ctx.update(question, answers=question.answers - 1)


def _seeded(ctx: Context, answer: Answer) -> None:
    question = ctx.get(Question, answer.question, "question")
    name = answer.author_name or name_of(ctx, answer.author)
    answered.count_flags(ctx, ctx.update(answer, author_name=name))
    held = sum(1 for _ in ctx.scan(Answer, "best", question.id))
    ctx.update(question, answers=max(question.answers, held))


answers.delete("Delete an answer of yours, unless it is accepted.", then=_withdrawn)
answers.seed(caller=("author",), stamp=("written",), then=_seeded)
