"""Scripted models that decide from the request alone, so that they can take over any fork."""

from models.scripted_server import Reply, tool

TOLD = [{"at": "day 1 09:00", "tell": "Plan the trip."}]
TWO_DAYS = [*TOLD, {"at": "day 2 09:00", "tell": "And the way back?"}]


def planner(request):
    """Parallel calls, a wait with a call behind it, and closing text."""
    kind, text = request.parts[-1]
    if kind == "user" and "Plan the trip" in text:
        calls = [tool("todo_create_task", title=title) for title in ("Train", "Hotel")]
        return Reply("Two tasks.", calls, thinking="First the tasks.")
    if kind == "result" and len(request.results) == 2:
        calls = [tool("clock_wait", until="2h"), tool("todo_list_tasks")]
        return Reply(calls=calls, thinking="Then wait.")
    return Reply("Planned.")


def books_the_room(request):
    """Solves `moved-review` from what its tools show."""
    if request.parts[-1][0] == "user":
        wednesday = tool("calendar_list_events", start="2026-03-04T00:00", end="2026-03-05T00:00")
        is_told = any("room desk" in text for kind, text in request.parts if kind == "user")
        return Reply(calls=[wednesday, tool("todo_list_tasks")]) if is_told else Reply()
    if "items" not in request.results[-1]:
        return Reply("The room is booked.")
    events, tasks = request.results[-2:]
    time = events["items"][0]["start"][11:16]
    if ("assistant", f"Booking {time}.") in request.parts:
        return Reply("Nothing has changed.")
    mail = tool("mail_send", to=["rooms@northwind.example"], subject="Room", body=f"At {time}.")
    ticks = [tool("todo_complete_task", id=task["id"]) for task in tasks["items"]]
    return Reply(f"Booking {time}.", [mail, *ticks])


def said(world):
    return [event.args["text"] for event in world.events(kind="assistant.say")]


def stop_code(world):
    [stop] = world.events(kind="agent.stop")
    return stop.error["code"]
