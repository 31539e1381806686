"""SPIRV-Tools' validator in a warm process of its own, since some damaged modules abort it."""

import os
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from pathlib import Path

from ..program import Target
from ..spirv_tools import SpirvTools


@cache
def load(library: Path) -> SpirvTools:
    os.close(2)  # an abort's message would come up for each step of shrinking
    return SpirvTools(library)


def validate(library: Path, module: bytes, target: Target) -> str | None:
    return load(library).fault(module, target)


class Validator:
    def __init__(self, library: Path) -> None:
        self.library = library
        self.server = ProcessPoolExecutor(1)

    def fault(self, module: bytes, target: Target) -> str | None:
        try:
            return self.server.submit(validate, self.library, module, target).result()
        except BrokenProcessPool:
            self.server = ProcessPoolExecutor(1)
            return "the validator crashes"

    def close(self) -> None:
        self.server.shutdown()
