"""`model:PROVIDER/NAME` as a player."""

from contextlib import closing

from worldsim.adapters.agents import Player
from worldsim.adapters.models.briefing import brief
from worldsim.adapters.models.endpoint import Endpoint
from worldsim.adapters.models.options import parse_model, without_address
from worldsim.adapters.models.window import LEAST_ROOM, briefing_tokens
from worldsim.errors import BadInput
from worldsim.running.seat import Seat
from worldsim.scenario.plan import Plan


def model_player(target: str, plan: Plan, timeout: float | None) -> Player:
    """Whatever can be found wrong without calling the model is, before a branch is made."""
    model = parse_model(target)
    endpoint = Endpoint(model)
    on_demand = model.options.tools == "on-demand"
    briefing = brief(plan.services, plan.setting, plan.setting.instructions, on_demand)
    least = briefing_tokens(briefing.system, briefing.tools_with(())) + LEAST_ROOM
    if model.options.context < least:
        raise BadInput(
            f"context={model.options.context} leaves no room beside the instructions and tools; "
            f"give at least {least}{'' if on_demand else ', or add tools=on-demand'}"
        )

    def play(seat: Seat) -> None:
        # These import what the provider's extra installs.
        from worldsim.adapters.models.loop import Loop
        from worldsim.adapters.models.provider import connect

        with closing(connect(model, endpoint)) as provider:
            Loop(seat, provider, timeout).play()

    return Player(f"model:{without_address(target)}", play, is_repeatable=False)
