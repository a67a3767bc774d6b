"""Loopback servers that speak vLLM's API."""

import base64
import io
import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from PIL import Image

from tests.models.judge.tiny import PlainModel, make_tokenizer

CHAT = "/v1/chat/completions"


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def respond(self):
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "null")
        self.server.requests.append((self.path, body, self.headers, self.client_address))
        status, answer = self.server.answer(self.path, body)
        data = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = respond  # noqa: N815

    def log_message(self, *_):
        pass


class Loopback(ThreadingHTTPServer):
    """`answer(path, body)` gives a status and JSON."""

    request_queue_size = 64

    def __init__(self, answer):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer, self.requests = answer, []
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A client that gives up closes its connection."""

    @property
    def chats(self):
        return [body for path, body, *_ in self.requests if path == CHAT]


class Scripted:
    """A model that gives each token the log-probability in `says`. `fail` maps a path to a status."""

    def __init__(self, name="acme/vision", first_tokens=()):
        self.name, self.tokenizer = name, make_tokenizer(first_tokens)
        self.says, self.fail = {" Yes": -0.2, " No": -2.0}, {}

    def __call__(self, path, body):
        if path in self.fail:
            return self.fail[path], {"error": {"message": "It went wrong. The prompt was: secret"}}
        if path == "/v1/models":
            return 200, {"data": [{"id": self.name, "root": self.name}]}
        if path == "/tokenize":
            return 200, {"tokens": self.tokenizer.encode(body["prompt"]).ids}
        return self.chat(body) if path == CHAT else (200, None)

    def chat(self, body):
        top = [
            {"token": f"token_id:{token}", "logprob": value} for token, value in self.logprobs(body).items()
        ]
        return 200, {
            "choices": [{"logprobs": {"content": [{"top_logprobs": top}]}}],
            "usage": {"prompt_tokens": 9},
        }

    def logprobs(self, _body):
        return {self.tokenizer.encode(word).ids[0]: value for word, value in self.says.items()}


class Running(Scripted):
    """Runs a checkpoint, on pictures or on vision tokens."""

    def __init__(self, folder, name=None):
        super().__init__(name or folder)
        self.model, self.takes_tokens, self._lock = PlainModel(folder), True, threading.Lock()

    def chat(self, body):
        if not self.takes_tokens and parts_of(body, "prompt_embeds"):
            return 400, {
                "error": {"message": "You must set `--enable-prompt-embeds` to input `prompt_embeds`"}
            }
        return super().chat(body)

    def logprobs(self, body):
        with self._lock:
            logprobs = self.model.logprobs([unpack(part) for part in body["messages"][0]["content"]])
        return {token: logprobs[token] for token in body["logprob_token_ids"]}


def parts_of(body, kind):
    return [part for part in body["messages"][0]["content"] if part["type"] == kind]


def unpack(part):
    if part["type"] == "text":
        return part["text"]
    if part["type"] == "image_url":
        return Image.open(io.BytesIO(base64.b64decode(part["image_url"]["url"].partition(",")[2])))
    import torch

    return torch.load(io.BytesIO(base64.b64decode(part["data"])))


def closed_port():
    """A bound socket that does not listen, so that nothing else can answer at its address."""
    held = socket.socket()
    held.bind(("127.0.0.1", 0))
    return held
