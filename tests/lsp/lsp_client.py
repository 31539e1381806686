"""A small client of `glspv --lsp`, for the tests, the tools and the benchmark."""

import json
import queue
import subprocess
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

Json = Any

# It only ends a test that would otherwise hang.
PATIENCE = 120.0


class LspError(Exception):
    def __init__(self, error: Json) -> None:
        super().__init__(error["message"])
        self.code: int = error["code"]
        self.message: str = error["message"]


def frame(message: Json) -> bytes:
    body = message if isinstance(message, bytes) else json.dumps(message).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def position(line: int, character: int) -> Json:
    return {"line": line, "character": character}


def span(start_line: int, start: int, end_line: int, end: int) -> Json:
    return {"start": position(start_line, start), "end": position(end_line, end)}


class Client:
    """Starts a server. Whatever it writes that is no framed JSON fails the next wait."""

    def __init__(self, command: Sequence[str | Path], folder: Path | None = None) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([*command, "--lsp"], stdin=pipe, stdout=pipe, cwd=folder)
        self.diagnostics: dict[str, list[Json]] = {}  # the last that were published for each URI
        self.published_versions: dict[str, int | None] = {}
        self.versions: dict[str, int] = {}
        self.others: list[Json] = []  # the server's messages that nothing has waited for
        self.server_capabilities: Json = None
        self._last_id = 0
        self._inbox: queue.SimpleQueue[Json] = queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        output = self.process.stdout
        assert output
        try:
            while header := output.readline():
                name, length = header.split(b": ")
                assert name == b"Content-Length" and output.readline() == b"\r\n", header
                self._inbox.put(json.loads(output.read(int(length)).decode()))
            self._inbox.put(EOFError("the server has ended"))
        except (AssertionError, ValueError) as error:
            self._inbox.put(error)

    def send_bytes(self, data: bytes) -> None:
        assert self.process.stdin
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def receive(self) -> Json:
        message = self._inbox.get(timeout=PATIENCE)
        if isinstance(message, Exception):
            raise message
        if message.get("method") == "textDocument/publishDiagnostics":
            params = message["params"]
            self.diagnostics[params["uri"]] = params["diagnostics"]
            self.published_versions[params["uri"]] = params.get("version")
        elif "method" in message:
            self.others.append(message)
            if "id" in message:
                self.send_bytes(frame({"jsonrpc": "2.0", "id": message["id"], "result": None}))
        return message

    def wait_until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self.receive()

    def next_answer(self) -> Json:
        while "method" in (message := self.receive()):
            pass
        return message

    def notify(self, method: str, params: Json = None) -> None:
        self.send_bytes(frame({"jsonrpc": "2.0", "method": method, "params": params}))

    def request(self, method: str, params: Json = None) -> Json:
        self._last_id += 1
        message = {"jsonrpc": "2.0", "id": self._last_id, "method": method, "params": params}
        self.send_bytes(frame(message))
        answer = self.next_answer()
        assert answer["id"] == self._last_id, answer
        if "error" in answer:
            raise LspError(answer["error"])
        return answer["result"]

    def ask(self, method: str, uri: str, **params: Json) -> Json:
        """A request about a document."""
        return self.request(method, {"textDocument": {"uri": uri}, **params})

    def initialize(self, root: Path | str | None, capabilities: Json = None) -> Json:
        uri = root.as_uri() if isinstance(root, Path) else root
        params = {"processId": None, "rootUri": uri, "capabilities": capabilities or {}}
        self.server_capabilities = self.request("initialize", params)["capabilities"]
        self.notify("initialized", {})
        return self.server_capabilities

    def open(self, uri: str, text: str) -> list[Json]:
        """Returns the document's diagnostics."""
        self.versions[uri] = 1
        self.published_versions.pop(uri, None)
        document = {"uri": uri, "languageId": "glsl", "version": 1, "text": text}
        self.notify("textDocument/didOpen", {"textDocument": document})
        return self.settle(uri)

    def send_change(self, uri: str, text: str, where: Json = None) -> None:
        """Replaces a range, or without one the whole text."""
        self.versions[uri] += 1
        change = {"text": text} | ({"range": where} if where else {})
        document = {"uri": uri, "version": self.versions[uri]}
        self.notify(
            "textDocument/didChange", {"textDocument": document, "contentChanges": [change]}
        )

    def change(self, uri: str, text: str, where: Json = None) -> list[Json]:
        """Likewise, and returns the diagnostics. Those of other files have come by then."""
        self.send_change(uri, text, where)
        return self.settle(uri)

    def settle(self, uri: str) -> list[Json]:
        self.wait_until(lambda: self.published_versions.get(uri) == self.versions[uri])
        return self.diagnostics[uri]

    def close(self, uri: str) -> None:
        del self.versions[uri]
        self.notify("textDocument/didClose", {"textDocument": {"uri": uri}})

    def wait_for_exit(self) -> int:
        assert self.process.stdin and self.process.stdout
        self.process.stdin.close()
        status = self.process.wait(PATIENCE)
        self._reader.join()
        self.process.stdout.close()
        return status

    def stop(self) -> None:
        """Ends the server as the protocol says, and checks that it went well."""
        try:
            self.request("shutdown")
            self.notify("exit")
            assert self.wait_for_exit() == 0
        finally:
            self.process.kill()
