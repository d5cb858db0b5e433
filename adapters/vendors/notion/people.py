"""Users, and their comments."""

from worldsim.adapters.vendors.notion.bodies import Json
from worldsim.adapters.vendors.notion.calls import PAGING, Call, Routes, listing, paged
from worldsim.adapters.vendors.notion.directory import read_uuid, uuid_of
from worldsim.adapters.vendors.notion.objects import comment_object
from worldsim.adapters.vendors.notion.pages import read_parent
from worldsim.adapters.vendors.notion.text import read_text
from worldsim.errors import Refusal
from worldsim.kernel.events import PERSONA

routes = Routes()


def _bot(call: Call) -> Json:
    owner = call.directory.user(call.door.plan.setting.people[PERSONA].email)
    return {
        "object": "user",
        "id": uuid_of("bot:assistant"),
        "type": "bot",
        "name": "Assistant",
        "avatar_url": None,
        "bot": {
            "owner": {"type": "user", "user": owner},
            "workspace_id": uuid_of("workspace:wiki"),
            "workspace_name": None,
            "workspace_limits": {"max_file_upload_size_in_bytes": 0},
        },
    }


def _users(call: Call) -> list[Json]:
    return [*(call.directory.user(person["email"]) for person in call.answer()), _bot(call)]


@routes.add("users.list", "GET users", "wiki.list_people", (*PAGING,))
def list_users(call: Call) -> Json:
    paging, users = call.paging(), _users(call)
    return paged("user", users, [user["id"] for user in users], paging)


@routes.add("users.me", "GET users/me", "wiki.list_people")
def me(call: Call) -> Json:
    return _users(call)[-1]


@routes.add("users.retrieve", "GET users/{user}", "wiki.list_people")
def retrieve_user(call: Call, user: str) -> Json:
    id = str(read_uuid(user))
    for each in _users(call):
        if each["id"] == id:
            return each
    raise Refusal("not_found", f"Could not find user with ID: {id}.")


@routes.add("comments.create", "POST comments", "wiki.add_comment")
def create_comment(call: Call) -> Json:
    body = call.body("rich_text", rich_text=list, parent=Json, discussion_id=str)
    text, marks = read_text(body["rich_text"], "body.rich_text", call.directory)
    place = {}
    if "parent" in body:
        place["on"] = read_parent(call, body["parent"], "page_id", "block_id")["parent"]
    if "discussion_id" in body:
        place["reply_to"] = call.directory.record(body["discussion_id"])
    return comment_object(call, call.answer(text=text, marks=marks, **place))


@routes.add("comments.list", "GET comments", "wiki.list_comments", ("block_id", *PAGING))
def list_comments(call: Call) -> Json:
    on = call.directory.record(call.request.query.get("block_id"))
    found = call.answer(on=on, **call.paging())
    comments = [comment_object(call, comment) for comment in found["items"]]
    return listing("comment", comments, found["next"])


@routes.add("comments.retrieve", "GET comments/{id}", "wiki.get_comment")
def retrieve_comment(call: Call, id: str) -> Json:
    return comment_object(call, call.answer(id=id))
