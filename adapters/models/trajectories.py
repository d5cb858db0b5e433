"""A branch as an example for fine-tuning, whichever agent played it."""

from typing import Any

from worldsim.adapters.models.briefing import brief
from worldsim.adapters.models.chat_format import chat_messages, chat_tools
from worldsim.adapters.models.conversation import Conversation
from worldsim.kernel.log import Log
from worldsim.kernel.state import State
from worldsim.scenario.progress import read_options
from worldsim.views.view import Layout


def trajectory(log: Log, layout: Layout) -> dict[str, Any] | None:
    """The whole conversation, up to the agent's last message. None if it has none."""
    setting = layout.setting
    conversation = Conversation(setting.frame)
    conversation.catch_up(log)
    briefing = conversation.briefing
    if briefing is None:
        options = read_options(State(log))
        changed = None if options is None else options.instructions
        instructions = setting.instructions if changed is None else changed
        briefing = brief(layout.services, setting, instructions, on_demand=False)
    unfinished = [conversation.open_reply] if conversation.open_reply else []
    messages = chat_messages(briefing.system, [*conversation.messages, *unfinished])
    while messages and messages[-1]["role"] != "assistant":
        messages.pop()
    if not messages:
        return None
    return {"messages": messages, "tools": chat_tools(briefing.tools_with(conversation.loaded))}
