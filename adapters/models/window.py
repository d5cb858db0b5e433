"""The part of a conversation that fits the context budget.

It depends on the messages and the budget alone, so a fork finds the same one. When it is full,
the older half goes at once: until the next time, each request extends the one before, which is
what a provider's prompt cache needs.
"""

from collections import deque
from dataclasses import replace

from worldsim.adapters.models.messages import Answer, Message, Prompt, Reply, Tool, compact

LEAST_ROOM = 1000

# No tokenizer fits every model. Prose takes about four bytes a token, and JSON about three.
_BYTES_PER_TOKEN = 3
_IMAGE_TOKENS = 1600
_FRAMING_TOKENS = 8
_CUT = "\n[Cut to fit your context. Ask for less at a time.]"
_NO_IMAGE = "\n[The image cannot be shown to you.]"
_DROPPED = "Older turns were removed to fit your context. Your tools still show the world as it is."


def tokens_in(text: str) -> int:
    return len(text.encode()) // _BYTES_PER_TOKEN + _FRAMING_TOKENS


def briefing_tokens(system: str, tools: list[Tool]) -> int:
    return tokens_in(system) + sum(tokens_in(compact(tool)) for tool in tools)


class Window:
    def __init__(self, room: int, shows_images: bool) -> None:
        self.room = room
        self._shows_images = shows_images
        self._recap_room = room // 4
        self._message_room = room - self._recap_room
        self._seen = 0
        self._kept: deque[tuple[Message, int]] = deque()
        self._size = 0
        self._has_dropped = False
        self._last_wake_dropped = ""
        self._said: list[str] = []

    def over(self, messages: list[Message]) -> list[Message]:
        """`messages` must begin with those that it was given before."""
        for message in messages[self._seen :]:
            self._add(self._fitted(message))
        self._seen = len(messages)
        kept = [message for message, _ in self._kept]
        return [self._recap(), *kept] if self._has_dropped else kept

    def _add(self, message: Message) -> None:
        size = _size_of(message)
        self._kept.append((message, size))
        self._size += size
        if self._size > self._message_room:
            while self._size > self._message_room // 2 and len(self._kept) > 1:
                self._drop_oldest()

    def _drop_oldest(self) -> None:
        message, size = self._kept.popleft()
        self._size -= size
        self._has_dropped = True
        if isinstance(message, Prompt):
            self._last_wake_dropped = message.time
            self._said += [f"- {message.time}: {words}" for words in message.said]

    def _recap(self) -> Prompt:
        """The persona's requests can be days older than the moment to act on them."""
        opening = f"{_DROPPED} The last wake among them was on {self._last_wake_dropped}."
        heading = "The latest that your person said in them:"
        room = self._recap_room - tokens_in(opening + heading)
        lines: list[str] = []
        for line in reversed(self._said):
            if lines and tokens_in(line) > room:
                break
            lines.append(_clipped(line, room))
            room -= tokens_in(lines[-1])
        return Prompt("\n".join([opening, heading, *reversed(lines)]) if lines else opening)

    def _fitted(self, message: Message) -> Message:
        if isinstance(message, Prompt):
            return replace(message, text=_clipped(message.text, self._message_room))
        answers = [each if self._shows_images else _without_image(each) for each in message.answers]
        room = self._message_room - _size_of(replace(message, answers=[]))
        # The smallest go first, and leave what they do not need to the others.
        by_size = sorted(range(len(answers)), key=lambda place: _answer_size(answers[place]))
        for done, place in enumerate(by_size):
            share = room // (len(answers) - done)
            if _answer_size(answers[place]) > share:
                bare = _without_image(answers[place])
                answers[place] = replace(bare, text=_clipped(bare.text, share))
            room -= _answer_size(answers[place])
        return replace(message, answers=answers)


def _size_of(message: Message) -> int:
    if not isinstance(message, Reply):
        return tokens_in(message.text)
    written = [message.text + compact(message.private)]
    written += [call.id + call.name + call.arguments for call in message.calls]
    return sum(map(tokens_in, written)) + sum(map(_answer_size, message.answers))


def _answer_size(answer: Answer) -> int:
    return tokens_in(answer.text) + (_IMAGE_TOKENS if answer.image else 0)


def _without_image(answer: Answer) -> Answer:
    return replace(answer, text=answer.text + _NO_IMAGE, image=None) if answer.image else answer


def _clipped(text: str, tokens: int) -> str:
    if tokens_in(text) <= tokens:
        return text
    length = max(0, (tokens - _FRAMING_TOKENS) * _BYTES_PER_TOKEN - len(_CUT))
    return text.encode()[:length].decode(errors="ignore") + _CUT
