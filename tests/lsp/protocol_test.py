"""The lifecycle, framing, cancellation, and what a wrong message gets."""

import json
import subprocess

from lsp_client import Client, Json, LspError, frame, span
from server_case import COMMAND, ServerCase, codes

SHADER = "#version 450\nvoid main() {}\n"


def request(identifier: Json, method: str, params: Json = None) -> Json:
    return {"jsonrpc": "2.0", "id": identifier, "method": method, "params": params}


class Lifecycle(ServerCase):
    def test_requests_need_initialize_first_and_end_with_shutdown(self) -> None:
        client = Client([*COMMAND, "--stdio"])

        def code_of(method: str) -> int:
            with self.assertRaises(LspError) as caught:
                client.request(method, {})
            return caught.exception.code

        self.assertEqual(code_of("glspv/spirv"), -32002)
        capabilities = client.initialize(None)
        self.assertEqual(
            capabilities["textDocumentSync"], {"openClose": True, "change": 2, "save": True}
        )
        self.assertIs(capabilities["textDocumentSync"]["openClose"], True)
        self.assertEqual(capabilities["positionEncoding"], "utf-16")
        self.assertEqual(code_of("initialize"), -32600)
        self.assertIsNone(client.request("shutdown"))
        self.assertEqual(code_of("glspv/spirv"), -32600)
        client.notify("exit")
        self.assertEqual(client.process.wait(60), 0)
        client.wait_for_exit()

    def test_switches_among_the_capabilities_are_booleans(self) -> None:
        """Python takes 1 for True, but a client with types, such as Helix, does not."""
        text = json.dumps(self.client.server_capabilities)
        self.assertIn('"hoverProvider": true', text)
        self.assertNotRegex(text, r": [01]\b")

    def test_leaving_without_shutdown_is_a_failure(self) -> None:
        for last_words in (frame({"method": "exit"}), b"", b"Content-Length: 9\r\n\r\n{"):
            client = Client(COMMAND)
            client.initialize(None)
            client.send_bytes(last_words)
            self.assertEqual(client.wait_for_exit(), 1)

    def test_other_arguments_are_refused(self) -> None:
        for extra in (["-V"], ["a.frag"], ["-o", "a.spv"], ["-S", "frag"], ["-j2"]):
            result = subprocess.run([*COMMAND, "--lsp", *extra], input=b"", capture_output=True)
            self.assertEqual((result.returncode, result.stdout), (1, b""))
            self.assertIn(b"glspv.flags", result.stderr)


class Messages(ServerCase):
    def refusal_of(self, data: bytes) -> tuple[Json, int]:
        self.client.send_bytes(data)
        answer = self.client.next_answer()
        return answer["id"], answer["error"]["code"]

    def assert_goes_on(self) -> None:
        self.assertEqual(codes(self.open("a.frag", SHADER + "?")), ["syntax-error"])

    def test_wrong_messages_get_errors(self) -> None:
        for data, expected in [
            (frame(b"{"), (None, -32700)),
            (frame(b""), (None, -32700)),
            (frame(b"[" * 100_000), (None, -32700)),
            (frame(b"[]"), (None, -32600)),
            (frame(b"7"), (None, -32600)),
            (frame({"id": 5}), (5, -32600)),
            (frame({"id": 5, "method": 6}), (5, -32600)),
            (frame({"id": [], "method": "shutdown"}), (None, -32600)),
            (frame(request("x", "no/such")), ("x", -32601)),
            (frame(request(5, "textDocument/didOpen")), (5, -32601)),
            (frame(request(5, "glspv/spirv", [1])), (5, -32602)),
            (frame(request(5, "glspv/spirv", {"textDocument": {"uri": "a\0b"}})), (5, -32602)),
            (b"Content-Type: none\r\n\r\n", (None, -32700)),
            (b"Content-Length: -4\r\n\r\n", (None, -32700)),
            (b"Content-Length: 99999999999999999999999\r\n\r\n", (None, -32600)),
        ]:
            with self.subTest(data[:60]):
                self.assertEqual(self.refusal_of(data), expected)
        self.assert_goes_on()

    def test_a_message_past_the_limit_is_passed_over(self) -> None:
        self.assertEqual(self.refusal_of(frame(b"\r\n" * (33 << 20))), (None, -32600))
        self.assertEqual(self.refusal_of(frame(request(1, "no/such"))), (1, -32601))

    def test_a_miscounted_message_spoils_only_itself(self) -> None:
        self.assertEqual(self.refusal_of(b'Content-Length: 3\r\n\r\n{"id": 1}'), (None, -32700))
        self.assertEqual(self.refusal_of(frame(request(2, "no/such"))), (2, -32601))

    def test_headers_may_vary_and_come_in_pieces(self) -> None:
        body = json.dumps(request(3, "no/such")).encode()
        header = b"content-length:%d\r\nContent-Type: application/vscode-jsonrpc\r\n\r\n"
        data = header % len(body) + body
        for byte in data[:-1]:
            self.client.send_bytes(bytes([byte]))
        self.assertEqual(self.refusal_of(data[-1:]), (3, -32601))

    def test_unknown_notifications_and_answers_are_ignored(self) -> None:
        self.client.notify("$/setTrace", {"value": "off"})
        self.client.send_bytes(frame({"id": 1, "result": None}))
        self.assertEqual(self.refusal_of(frame(request(9, "no/such"))), (9, -32601))
        self.assertEqual(self.client.others, [])

    def test_a_wrong_notification_is_logged(self) -> None:
        uri = self.uri("a.frag")
        self.open("a.frag", SHADER)
        self.client.notify("textDocument/didOpen", {"textDocument": {"uri": "/a", "text": ""}})
        self.client.notify("textDocument/didClose", {"textDocument": {"uri": uri + "x"}})
        self.assertEqual(self.client.change(uri, "x", span(1, 4, 0, 0)), [])
        self.assertEqual([m["method"] for m in self.client.others], ["window/logMessage"] * 3)

    def test_a_request_that_waits_can_be_cancelled(self) -> None:
        self.open("a.frag", SHADER)
        params = {"textDocument": {"uri": self.uri("a.frag")}}
        self.client.send_bytes(
            frame(request("one", "glspv/spirv", params))
            + frame(request("two", "glspv/spirv", params))
            + frame({"method": "$/cancelRequest", "params": {"id": "one"}})
        )
        first, second = self.client.next_answer(), self.client.next_answer()
        self.assertEqual((first["id"], first["error"]["code"]), ("one", -32800))
        self.assertIn("OpEntryPoint", second["result"]["text"])

    def test_edits_that_wait_are_checked_once(self) -> None:
        uri = self.uri("a.frag")
        self.open("a.frag", SHADER)
        changes = [
            {"textDocument": {"uri": uri, "version": version}, "contentChanges": [{"text": SHADER}]}
            for version in (2, 3, 4)
        ]
        self.client.send_bytes(
            b"".join(frame({"method": "textDocument/didChange", "params": p}) for p in changes)
        )
        self.assertEqual(self.client.receive()["params"]["version"], 4)
