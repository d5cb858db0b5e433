"""What an agent's run would take from a world file and execute, and so needs `--trust` for."""

from worldsim.adapters.agents import Agent, Player, load_agent
from worldsim.errors import BadInput
from worldsim.scenario.plan import Plan


def stored_code(plan: Plan, agent: Agent | None) -> str | None:
    """In words, or None if this agent can play the scenario untrusted."""
    if plan.runs_code:
        return "the scenario runs Python that is stored in this file, or lets a model play a person"
    return _stored_commands(plan, agent)


def _stored_commands(plan: Plan, agent: Agent | None) -> str | None:
    """As `stored_code`, for the agent alone."""
    kind, _, name = agent.partition(":") if isinstance(agent, str) else ("", "", "")
    script = plan.solutions.get(name or None) if kind == "solution" else None
    if script is not None and script.runs_commands:
        return "the solution runs shell commands that are stored in this file"
    return None


def load_if_trusted(agent: Agent, plan: Plan, trust: bool, timeout: float | None = None) -> Player:
    if not trust and (code := _stored_commands(plan, agent)):
        raise untrusted(code, "fork")
    return load_agent(agent, plan, timeout)


def untrusted(code: str, command: str) -> BadInput:
    return BadInput(f"{code}; if you trust it, {command} with --trust (trust=True)")
