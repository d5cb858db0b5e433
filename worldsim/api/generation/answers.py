"""A model's answers, each recorded in the generation's folder before it is used."""

import json
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from worldsim.adapters.agents import ask_model
from worldsim.adapters.models.cast import parse_cast_model
from worldsim.adapters.models.endpoint import Endpoint
from worldsim.adapters.models.options import parse_model
from worldsim.api.generation.folders import ANSWERS, Folder
from worldsim.errors import BadInput
from worldsim.generating.prose import Question
from worldsim.kernel.events import canonical
from worldsim.kernel.store import blob_hash

_AT_ONCE = 4
_SHORTEST_KEY = 8  # A shorter one is a local server's placeholder, and may be an ordinary word.


def model_label(model: str) -> str:
    """Its name without options, which may change between tries. Raises BadInput."""
    parsed = parse_model(model)
    if parsed.options.base_url is not None:
        raise BadInput(f"give the model's address in {parsed.provider.upper()}_BASE_URL")
    return parse_cast_model(model).label


class Answers:
    def __init__(self, folder: Folder, model: str, report: Callable[[str], None]) -> None:
        self._folder = folder
        self._model = model
        self._label = model_label(model)
        self._report = report

    def to(self, questions: Sequence[Question]) -> list[str]:
        """Only what is not on record is asked. Raises HarnessFault if the model fails."""
        new = [each for each in questions if not (self._folder.path / self._file(each)).exists()]
        if new:  # Alone, so that a wrong key costs one request, and one thread imports the client.
            self._ask(new[0])
        threads = ThreadPoolExecutor(_AT_ONCE)
        try:
            for done, _ in enumerate(threads.map(self._ask, new[1:]), start=2):
                self._report(f"{self._label}: {done} of {len(new)} answers")
        finally:
            threads.shutdown(cancel_futures=True)
        return [self._recorded(question) for question in questions]

    def _file(self, question: Question) -> Path:
        digest = blob_hash(canonical([self._label, *question]))
        return Path(ANSWERS, f"{question.about}-{digest[:16]}.json")

    def _ask(self, question: Question) -> None:
        key = Endpoint(parse_cast_model(self._model)).key
        answer = ask_model(self._model, question.system, question.prompt)
        answer = answer.encode(errors="replace").decode()
        if len(key) >= _SHORTEST_KEY:  # A proxy's complaint can come as an answer.
            answer = answer.replace(key, "[hidden]")
        record = {"model": self._label, **question._asdict(), "answer": answer}
        self._folder.put(self._file(question), json.dumps(record, ensure_ascii=False, indent=1))

    def _recorded(self, question: Question) -> str:
        path = self._folder.path / self._file(question)
        try:
            return str(json.loads(path.read_bytes())["answer"])
        except (ValueError, LookupError, TypeError):
            raise BadInput(f"{path} is damaged; delete it, and the model is asked again") from None
