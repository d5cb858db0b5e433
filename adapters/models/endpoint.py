"""Where a model is served and with which key, and keeping both out of messages."""

import base64
import os
import re
from urllib.parse import parse_qsl, unquote, urlsplit

from worldsim.adapters.models.options import Model
from worldsim.errors import BadInput
from worldsim.extras import require

_KEY_SHAPED = re.compile(r"\bsk-[\w*.-]+")  # Providers also echo keys with the middle starred out.
_SHORTEST_SECRET_IN_A_PATH = 16
_SHORTEST_SECRET_IN_A_WORD = 8


class Endpoint:
    """Raises BadInput if the model could not be called, without calling it."""

    def __init__(self, model: Model) -> None:
        require(model.provider)
        prefix = model.provider.upper()
        self.key_variable = f"{prefix}_API_KEY"
        self.key = os.environ.get(self.key_variable, "").strip()
        self.url = model.options.base_url or os.environ.get(f"{prefix}_BASE_URL") or None
        if not self.key and self.url is None:
            raise BadInput(
                f"{model.label} needs {self.key_variable}, "
                f"or {prefix}_BASE_URL for a server of your own"
            )
        if not (self.key.isascii() and self.key.isprintable()):
            raise BadInput(f"{self.key_variable} holds a character that no key has")
        try:
            secrets = {self.key, *_secrets_in(self.url)} if self.url else {self.key}
        except ValueError:
            source = "base_url" if model.options.base_url else f"{prefix}_BASE_URL"
            raise BadInput(f"{source} has to be an http:// or https:// address") from None
        self._secrets = sorted(filter(None, secrets), key=len, reverse=True)

    def redact(self, text: str) -> str:
        for secret in self._secrets:
            pattern = re.escape(secret)
            if len(secret) < _SHORTEST_SECRET_IN_A_WORD:  # Such as `x`, a local server's key.
                pattern = rf"(?<![^\W_]){pattern}(?![^\W_])"
            text = re.sub(pattern, "[hidden]", text)
        return _KEY_SHAPED.sub("[hidden]", text)


def _secrets_in(url: str) -> list[str]:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError
    secrets = [part for part in parts.path.split("/") if len(part) >= _SHORTEST_SECRET_IN_A_PATH]
    secrets += [parts.query, *(value for _, value in parse_qsl(parts.query))]
    if parts.username is not None:
        login = [parts.username, parts.password or ""]
        header = base64.b64encode(unquote(":".join(login)).encode()).decode()
        secrets += [*login, *map(unquote, login), header]
    return secrets
