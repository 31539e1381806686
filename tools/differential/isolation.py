"""A compiler in a process of its own, so that a crash or a hang costs one program."""

import ctypes
import multiprocessing
import signal
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

from .program import Compiled, Program
from .shaderc import Shaderc

CPU_SECONDS = 3  # for one program, after which the compiler is taken to hang


class CrashError(Exception):
    """The compiler died or hung on a program."""


def serve(library: Path, connection: Connection, other_end: Connection) -> None:
    other_end.close()  # or this process would outlive a parent that is killed
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    compiler = Shaderc(library)
    while program := connection.recv():
        signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
        connection.send(compiler.compile(program))
    # Unlike the way that multiprocessing leaves, this lets a coverage build write its counts.
    ctypes.CDLL(None).exit(0)


class IsolatedCompiler:
    """The process starts on first use, and again after a crash."""

    def __init__(self, library: Path) -> None:
        self.library = library
        self.server: tuple[BaseProcess, Connection] | None = None

    def start(self) -> tuple[BaseProcess, Connection]:
        near, far = multiprocessing.Pipe()
        process = multiprocessing.get_context("fork").Process(
            target=serve, args=(self.library, far, near), daemon=True
        )
        process.start()
        far.close()
        return process, near

    def compile(self, program: Program) -> Compiled:
        process, connection = self.server = self.server or self.start()
        connection.send(program)
        try:
            compiled: Compiled = connection.recv()
        except (EOFError, ConnectionError):
            process.join()
            self.server = None
            hung = process.exitcode == -signal.SIGPROF
            raise CrashError("it hangs" if hung else f"exit code {process.exitcode}") from None
        return compiled

    def close(self) -> None:
        if self.server:
            process, connection = self.server
            connection.send(None)
            process.join()
            self.server = None
