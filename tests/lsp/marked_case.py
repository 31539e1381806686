"""Tests whose texts carry their places: a '$' marks the word after it."""

import re
from textwrap import dedent
from typing import NamedTuple

from lsp_client import Json, position
from server_case import ServerCase


class Place(NamedTuple):
    uri: str
    line: int
    start: int
    end: int


def place_of(uri: str, where: Json) -> Place:
    start, end = where["start"], where["end"]
    assert start["line"] == end["line"], where
    return Place(uri, start["line"], start["character"], end["character"])


def width(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


class MarkedCase(ServerCase):
    def mark(self, name: str, text: str) -> list[Place]:
        """Writes a file without its marks and its indentation, and returns the marked words."""
        text = dedent(text).lstrip("\n")
        uri = self.write(name, text.replace("$", ""))
        places = []
        for number, line in enumerate(text.splitlines()):
            for match in re.finditer(r"\$(\w*)", line):
                start = width(line[: match.start()].replace("$", ""))
                places.append(Place(uri, number, start, start + len(match[1])))
        return places

    def shader(self, text: str, name: str = "a.frag", errors: int = 0) -> list[Place]:
        """Likewise after a line of `#version 450`, and opens it."""
        places = self.mark(name, "#version 450\n" + dedent(text).lstrip("\n"))
        found = [each["message"] for each in self.open(name) if each["severity"] == 1]
        self.assertEqual(len(found), errors, found)
        return places

    def at(self, method: str, place: Place, **params: Json) -> Json:
        where = position(place.line, place.start)
        return self.client.ask(f"textDocument/{method}", place.uri, position=where, **params)

    def locations(self, method: str, place: Place, **params: Json) -> list[Place]:
        answer = self.at(method, place, **params)
        return sorted(place_of(each["uri"], each["range"]) for each in answer)


INCLUDES = "#extension GL_GOOGLE_include_directive : require\n"
