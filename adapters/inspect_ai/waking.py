"""The solver. It tells a model what a `model:` agent is told, at the same moments."""

from anyio.to_thread import run_sync
from inspect_ai.model import ChatMessageSystem, ChatMessageUser
from inspect_ai.solver import Generate, Solver, TaskState, solver

from worldsim.adapters.inspect_ai.runs import run_of
from worldsim.adapters.models.briefing import brief, wake_prompt


@solver
def wakes() -> Solver:
    """Let the model act at each wake, until it answers without calling a tool."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        door = await run_of(state).door()
        if door is None:
            return state
        briefing = brief(door.plan.services, door.plan.setting, door.instructions, on_demand=False)
        state.messages = [ChatMessageSystem(content=briefing.system)]
        while wake := await run_sync(door.next_wake):
            prompt = wake_prompt(door.now, wake["reasons"], wake)
            state.messages.append(ChatMessageUser(content=prompt.text))
            state = await generate(state)
            if state.completed:
                break
            await run_sync(door.pass_on, state.output.completion.strip())
        return state

    return solve
