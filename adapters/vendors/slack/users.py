"""users.*, and who the token is."""

from datetime import UTC, datetime

from worldsim.adapters.vendors.http import json_object
from worldsim.adapters.vendors.slack.calls import Call, Json, Methods
from worldsim.adapters.vendors.slack.names import TEAM, SlackError, user_id
from worldsim.adapters.vendors.slack.objects import profile_object, user_object

methods = Methods()
_STATUS = ("status_text", "status_emoji", "status_expiration")
_NO_SUCH_ADDRESS = dict.fromkeys(("not_found person", "invalid person"), "users_not_found")


def _team(call: Call) -> Json:
    domain = call.names.me.partition("@")[2]
    name = domain.partition(".")[0]
    return {
        "id": TEAM,
        "name": name.title(),
        "domain": name,
        "email_domain": domain,
        "icon": {"image_default": True},
    }


@methods.add("api.test", "", "", "error")
def test_api(call: Call) -> Json:
    if "error" in call.args:
        raise SlackError(call.args["error"])
    return {"args": call.args}


@methods.add("auth.test", "chat.get_person")
def test_auth(call: Call) -> Json:
    return {
        "url": f"{call.request.base}/",
        "team": _team(call)["name"],
        "user": call.answer(person=call.names.me)["handle"],
        "team_id": TEAM,
        "user_id": user_id(call.names.me),
        "is_enterprise_install": False,
    }


@methods.add("team.info", "")
def team_info(call: Call) -> Json:
    return {"team": _team(call)}


@methods.add("users.identity", "chat.get_person")
def identity(call: Call) -> Json:
    me = call.answer(person=call.names.me)
    user = {"id": user_id(me["email"]), "name": me["name"], "email": me["email"]}
    return {"user": user, "team": {"id": TEAM}}


@methods.add("users.list", "chat.list_people", "", "cursor limit team_id")
def list_(call: Call) -> Json:
    paging = call.paging()
    members = [user_object(call, person) for person in call.answer()["items"]]
    return call.paged("members", members, paging) | {"cache_ts": 0}


@methods.add("users.info", "chat.get_person", "user")
def info(call: Call) -> Json:
    person = call.names.address(call.args["user"])
    return {"user": user_object(call, call.answer(person=person))}


@methods.add("users.lookupByEmail", "chat.get_person", "email", errors=_NO_SUCH_ADDRESS)
def look_up(call: Call) -> Json:
    if "@" not in call.args["email"]:
        raise SlackError("users_not_found")
    return {"user": user_object(call, call.answer(person=call.args["email"]))}


@methods.add("users.profile.get", "chat.get_person", "", "user")
def get_profile(call: Call) -> Json:
    return {"profile": profile_object(call.answer(person=call.user))}


@methods.add("users.profile.set", "chat.set_status", "", "profile name value user")
def set_profile(call: Call) -> Json:
    if call.user != call.names.me:
        raise SlackError("not_admin")
    profile = json_object(call.args.get("profile", "").encode())
    if "name" in call.args:
        profile[call.args["name"]] = call.args.get("value", "")
    if not profile or set(profile) - set(_STATUS):
        raise SlackError("invalid_profile", f"only {', '.join(_STATUS)} can be set")
    text, emoji, expiry = (profile.get(name) for name in _STATUS)
    try:
        seconds = int(expiry or 0)
        until = datetime.fromtimestamp(seconds, UTC) if seconds else None
    except (TypeError, ValueError, OverflowError, OSError):
        raise SlackError("invalid_profile", "status_expiration is in Unix seconds") from None
    changed = call.answer(text=text, emoji=emoji, until=until and until.isoformat())
    return {"username": changed["handle"], "profile": profile_object(changed)}


@methods.add("users.getPresence", "chat.get_person", "", "user")
def get_presence(call: Call) -> Json:
    status = call.answer(person=call.user)["status"]
    return {"presence": "away" if status and status["away"] else "active"}


@methods.add("users.setPresence", "chat.set_status", "presence")
def set_presence(call: Call) -> Json:
    if call.args["presence"] not in ("auto", "away"):
        raise SlackError("invalid_presence")
    call.answer(away=call.args["presence"] == "away")
    return {}
