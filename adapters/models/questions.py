"""One question to a model that a scenario names, for a person whom it plays or for a judge."""

from contextlib import closing

from worldsim.adapters.images import Image
from worldsim.adapters.models.cast import parse_cast_model
from worldsim.adapters.models.endpoint import Endpoint
from worldsim.adapters.models.messages import Prompt
from worldsim.errors import BadInput, HarnessFault


def ask(model: str, system: str, prompt: str, *images: str) -> str:
    """Raises HarnessFault if there is no whole answer, whatever the reason."""
    try:
        chosen = parse_cast_model(model)
        endpoint = Endpoint(chosen)
    except BadInput as error:
        raise HarnessFault(str(error)) from None
    from worldsim.adapters.models.provider import connect

    with closing(connect(chosen, endpoint)) as provider:
        completion = provider.complete(
            system, [Prompt(prompt, images=tuple(map(Image.at, images)))], []
        )
    if completion.is_cut_off:
        raise HarnessFault(f"the answer of {chosen.label} was cut off; raise its max_tokens")
    return completion.text.strip()
