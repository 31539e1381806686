"""The client of tests/execution, whose process starts on first use and again after a crash."""

import os
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

Modules = tuple[bytes, ...]  # one for compute; two for vertex and fragment

SETTINGS = {
    "LP_NUM_THREADS": "0",
    "GALLIVM_PERF": "nopt",
    "MESA_SHADER_CACHE_DISABLE": "true",
    "MESA_SPIRV_LOG_LEVEL": "error",
}
PROGRAMS_PER_PROCESS = 500  # since the driver keeps some of the memory of each


class DriverError(Exception):
    """Lavapipe died or hung."""


class UnrunnableError(Exception):
    """The modules need something that the runner does not provide."""


class Lavapipe:
    def __init__(self, runner: Path, prefix: Path, folder: Path) -> None:
        drivers = list(prefix.glob("share/vulkan/icd.d/lvp_icd*.json"))
        if not drivers:
            raise SystemExit(f"error: there is no lavapipe in {prefix}")
        if not runner.is_file():
            raise SystemExit(f"error: there is no {runner}; building it needs Vulkan's headers")
        self.runner, self.folder = runner.resolve(), folder
        self.environment = {**SETTINGS, **os.environ}
        self.environment["VK_DRIVER_FILES"] = str(drivers[0].resolve())
        self.environment["LD_LIBRARY_PATH"] = str(prefix.resolve() / "lib")
        self.process: subprocess.Popen[str] | None = None
        self.expectation: tuple[str, Modules] = "", ()
        self.programs = 0

    def close(self) -> int:
        process, self.process = self.process, None
        if not process:
            return 0
        process.kill()
        process.communicate()
        return process.returncode

    def ask(self, request: str, modules: Modules) -> str:
        self.process = self.process or subprocess.Popen(
            [self.runner],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        assert self.process.stdin and self.process.stdout
        for number, module in enumerate(modules):
            (self.folder / f"run{number}.spv").write_bytes(module)
            request += f" run{number}.spv"
        with suppress(BrokenPipeError):  # then there is no answer
            os.write(self.process.stdin.fileno(), f"{request}\n".encode())
        answer: str = self.process.stdout.readline().strip()
        if answer.startswith("cannot run: "):
            self.close()
            raise UnrunnableError(answer.removeprefix("cannot run: "))
        if not answer:
            raise DriverError("hangs" if self.close() == -signal.SIGPROF else "crashes")
        return answer

    def expect(self, modules: Modules, seed: int) -> bool:
        """Whether the modules leave any result."""
        self.programs += 1
        if self.programs % PROGRAMS_PER_PROCESS == 0:
            self.close()
        self.expectation = f"expect {seed}", modules
        return self.ask(*self.expectation) == "ran"

    def difference(self, modules: Modules) -> str | None:
        """From the results of the last `expect`. A crash is one."""
        try:
            if not self.process:
                self.ask(*self.expectation)
            answer = self.ask("check", modules)
        except (DriverError, UnrunnableError) as error:
            return f"lavapipe fails: {error}"
        return None if answer == "same" else answer.removeprefix("differs: ")
