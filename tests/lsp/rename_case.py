"""What the tests of renaming share."""

from lsp_client import LspError
from marked_case import MarkedCase, Place, place_of


class RenameCase(MarkedCase):
    def edits(self, place: Place, name: str = "fresh") -> list[Place]:
        changes = self.at("rename", place, newName=name)["changes"]
        self.assertLessEqual(
            {edit["newText"] for each in changes.values() for edit in each}, {name}
        )
        return sorted(place_of(uri, edit["range"]) for uri in changes for edit in changes[uri])

    def assert_renames(self, places: list[Place], name: str = "fresh") -> None:
        """From whichever of the places, it edits all of them and nothing else."""
        self.assertTrue(places)
        for place in places:
            self.assertEqual(self.edits(place, name), sorted(places), place)

    def renames(self, text: str, name: str = "fresh") -> None:
        self.assert_renames(self.shader(text), name)

    def assert_refuses(self, place: Place, cause: str, name: str = "fresh") -> None:
        with self.assertRaises(LspError) as refusal:
            self.at("rename", place, newName=name)
        self.assertEqual(refusal.exception.code, -32803)
        self.assertIn(cause, refusal.exception.message)

    def refuses(self, cause: str, text: str, name: str = "fresh") -> None:
        (place,) = self.shader(text)
        self.assert_refuses(place, cause, name)

    def cautions(self) -> list[str]:
        shown = [each for each in self.client.others if each["method"] == "window/showMessage"]
        return [each["params"]["message"] for each in shown]
