"""A local server that speaks OpenAI's and Anthropic's formats, and answers from a script.

    with ScriptedServer(Reply(calls=[tool("mail_list")]), Reply("Done.")) as server:
        worldsim.run(scenario, server.agent("openai"))

An item of the script is a `Reply`, a `Raw`, or a function from a `Request` to either. When the
script runs out, `then` answers. Like the real services, the server answers 400 to a conversation
that is out of order, or whose thinking is not signed for it.
"""

import json
import re
import threading
from dataclasses import dataclass, field
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4

PROVIDERS = ("openai", "anthropic")
USAGE = {"input": 70, "output": 5, "cache_read": 30, "cache_write": 0}


@dataclass
class Reply:
    text: str = ""
    calls: list = field(default_factory=list)  # Of (name, arguments); text goes out as it is.
    thinking: str = ""
    cut_off: bool = False


@dataclass
class Raw:
    status: int
    body: str = '{"error": {"message": "try again"}}'


@dataclass
class Request:
    provider: str
    headers: dict
    body: dict

    @property
    def tools(self):
        return [each.get("function", each)["name"] for each in self.body.get("tools", [])]

    @property
    def system(self):
        if self.provider == "openai":
            return self.body["messages"][0]["content"]
        return self.body["system"][0]["text"]

    @property
    def parts(self):
        """The conversation in either format as (kind, text): user, assistant, call or result."""
        parts = []
        for message in self.body["messages"]:
            role, content = message["role"].replace("tool", "result"), message["content"] or []
            for block in [_text(content)] if isinstance(content, str) else content:
                if block["type"] == "text" and role != "system":
                    parts.append((role, block["text"]))
                elif block["type"] == "tool_use":
                    parts.append(("call", block["name"]))
                elif block["type"] == "tool_result":
                    parts.append(("result", block["content"][0]["text"]))
            parts += [("call", call["function"]["name"]) for call in message.get("tool_calls", [])]
        return parts

    @property
    def results(self):
        return [json.loads(text) for kind, text in self.parts if kind == "result"]


def tool(name, /, **arguments):
    return name, arguments


class ScriptedServer:
    def __init__(self, *script, then=None):
        self.script = list(script)
        self.then = then or Reply()
        self.requests = []
        self.closing = threading.Event()  # A script waits on this to hang.
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.scripted = self

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()

    def url(self, provider):
        return f"http://127.0.0.1:{self._http.server_port}{'/v1' if provider == 'openai' else ''}"

    def agent(self, provider, name="scripted", **options):
        options = {"base_url": self.url(provider)} | options
        return f"model:{provider}/{name}?" + "&".join(f"{k}={v}" for k, v in options.items())

    def answer(self, request):
        self.requests.append(request)
        is_openai = request.provider == "openai"
        try:
            (check_openai if is_openai else check_anthropic)(request.body)
        except (AssertionError, ValueError) as error:
            return Raw(400, json.dumps({"error": {"message": f"bad conversation: {error!r}"}}))
        item = self.script.pop(0) if self.script else self.then
        item = item(request) if callable(item) else item
        if isinstance(item, Raw):
            return item
        return Raw(200, json.dumps(_openai(item) if is_openai else _anthropic(item, request.body)))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        provider = "openai" if "/chat/completions" in self.path else "anthropic"
        headers = {name.lower(): value for name, value in self.headers.items()}
        answer = self.server.scripted.answer(Request(provider, headers, body))
        if self.server.scripted.closing.is_set():
            return
        self.send_response(answer.status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(answer.body.encode())))
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(answer.body.encode())

    def log_message(self, *words):
        pass


def _openai(reply):
    message = {"role": "assistant", "content": reply.text or None}
    if reply.thinking:
        message["reasoning_content"] = reply.thinking
    if reply.calls:
        message["tool_calls"] = [
            {
                "id": f"call_{uuid4().hex}",
                "type": "function",
                "function": {"name": name, "arguments": a if isinstance(a, str) else json.dumps(a)},
            }
            for name, a in reply.calls
        ]
    reason = "length" if reply.cut_off else "tool_calls" if reply.calls else "stop"
    return {
        "id": f"chatcmpl-{uuid4().hex}",
        "object": "chat.completion",
        "choices": [{"index": 0, "message": message, "finish_reason": reason}],
        "usage": {
            "prompt_tokens": 100,
            "completion_tokens": 5,
            "prompt_tokens_details": {"cached_tokens": 30},
        },
    }


def _anthropic(reply, body):
    blocks = [_text(reply.text)] if reply.text else []
    if reply.thinking:
        signature = _signature(body, len(body["messages"]))
        blocks.insert(0, {"type": "thinking", "thinking": reply.thinking, "signature": signature})
    blocks += [
        {"type": "tool_use", "id": f"toolu_{uuid4().hex}", "name": name, "input": arguments}
        for name, arguments in reply.calls
    ]
    return {
        "id": f"msg_{uuid4().hex}",
        "type": "message",
        "role": "assistant",
        "content": blocks,
        "stop_reason": "max_tokens" if reply.cut_off else "tool_use" if reply.calls else "end_turn",
        "usage": {"input_tokens": 70, "output_tokens": 5, "cache_read_input_tokens": 30},
    }


def _text(text):
    return {"type": "text", "text": text}


def _signature(body, turns):
    before = [body["model"], body.get("system"), body.get("tools"), body["messages"][:turns]]
    return sha256(json.dumps(unmarked(before), sort_keys=True).encode()).hexdigest()


def unmarked(value):
    """Without the marks for Anthropic's cache, which move with each request."""
    if isinstance(value, dict):
        return {key: unmarked(item) for key, item in value.items() if key != "cache_control"}
    return list(map(unmarked, value)) if isinstance(value, list) else value


def check_openai(body, may_end_in_calls=False):
    messages = [message for message in body["messages"] if message["role"] != "system"]
    assert messages[0]["role"] == "user", "it begins with the user"
    unanswered = []
    for message in messages:
        if message["role"] == "tool":
            assert unanswered[:1] == [message["tool_call_id"]], "a result follows its call"
            del unanswered[0]
            continue
        assert not unanswered, "each call has a result"
        assert message["content"] is not None or message["tool_calls"]
        for call in message.get("tool_calls", []):
            assert re.fullmatch(r"[\w-]{1,64}", call["function"]["name"], re.ASCII)
            assert isinstance(json.loads(call["function"]["arguments"]), dict)
            unanswered.append(call["id"])
    assert may_end_in_calls or (not unanswered and messages[-1]["role"] != "assistant")


def check_anthropic(body):
    turns = body["messages"]
    assert [turn["role"] for turn in turns] == ["user", "assistant"] * (len(turns) // 2) + ["user"]
    assert json.dumps(body).count('"cache_control"') <= 4
    assert body.get("thinking", {}).get("budget_tokens", 0) < body["max_tokens"]
    unanswered = []
    for place, turn in enumerate(turns):
        blocks = turn["content"]
        assert blocks, "no turn is empty"
        answered = [block["tool_use_id"] for block in blocks if block["type"] == "tool_result"]
        assert answered == unanswered, "each call has a result in the next turn"
        assert all(block["type"] == "tool_result" for block in blocks[: len(answered)])
        unanswered = [block["id"] for block in blocks if block["type"] == "tool_use"]
        for block in blocks:
            if block["type"] == "text":
                assert block["text"].strip(), "no text is blank"
            elif block["type"] == "thinking":
                assert block["signature"] == _signature(body, place), "signed for another prefix"
            elif block["type"] == "tool_use":
                assert re.fullmatch(r"[\w-]{1,64}", block["name"], re.ASCII)
                assert isinstance(block["input"], dict)
