"""What the tests of the server share. $GLSPV is the command."""

import os
import tempfile
import unittest
from pathlib import Path
from typing import ClassVar

from lsp_client import Client, Json

COMMAND = [os.environ["GLSPV"]]


def codes(diagnostics: list[Json]) -> list[str]:
    return [diagnostic["code"] for diagnostic in diagnostics]


class ServerCase(unittest.TestCase):
    """Each test has an empty folder, and a server for it from the first use of `client`."""

    capabilities: ClassVar[Json] = {
        "textDocument": {"publishDiagnostics": {"relatedInformation": True}}
    }
    maxDiff = None

    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory(prefix="glspv-lsp-")
        self.addCleanup(scratch.cleanup)
        self.root = Path(scratch.name).resolve()
        self._client: Client | None = None

    def start(self, capabilities: Json = None, root: Path | str | None = None) -> Client:
        """Starts a server, which `client` then is."""
        self._client = Client(COMMAND, self.root)
        self.addCleanup(self._client.stop)
        self._client.initialize(root or self.root, capabilities or self.capabilities)
        return self._client

    @property
    def client(self) -> Client:
        return self._client or self.start()

    def uri(self, name: str) -> str:
        return (self.root / name).as_uri()

    def write(self, name: str, text: str | bytes) -> str:
        """Returns the file's URI."""
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path.as_uri()

    def open(self, name: str, text: str | None = None) -> list[Json]:
        """Opens a file, which it first writes if there is a text. Returns its diagnostics."""
        if text is not None:
            self.write(name, text)
        return self.client.open(self.uri(name), (self.root / name).read_bytes().decode())

    def published(self, name: str) -> list[Json]:
        return self.client.diagnostics.get(self.uri(name), [])

    def await_codes(self, name: str, *expected: str) -> None:
        self.client.wait_until(lambda: codes(self.published(name)) == list(expected))
