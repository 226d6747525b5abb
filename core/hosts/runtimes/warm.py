"""Runs one Python program many times, each time in a fork of an interpreter that has started.

Usage: python3 warm.py PROGRAM. Writes "ready" to descriptor 4, then answers each byte on
descriptor 3 with one run and a line "STATUS PEAK_KB CHILD_MICROSECONDS".
"""

from __future__ import annotations

import atexit
import builtins
import gc
import io
import os
import sys
from types import CodeType, GeneratorType, ModuleType

REQUESTS = 3
REPLIES = 4
IS_CPYTHON = sys.implementation.name == "cpython"

# Importing these neither reads nor prints, and `random` seeds itself again after a fork.
HARMLESS_MODULES = frozenset(
    """array bisect cmath collections copy dataclasses datetime decimal enum fractions functools
    heapq itertools math operator pprint queue random re statistics string struct threading time
    typing""".split()
)


def names_in(code: CodeType) -> set[str]:
    nested = (names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*nested)


def import_ahead(code: CodeType) -> None:
    for name in sorted(names_in(code) & HARMLESS_MODULES):
        if not os.path.exists(f"{name}.py"):
            __import__(name)


def install_main_module(path: str) -> None:
    module = ModuleType("__main__")
    vars(module).update(__file__=path, __cached__=None, __builtins__=builtins, __annotations__={})
    sys.modules["__main__"] = module


def fork_for_each_request() -> None:
    """Returns only in a child, so that few of the server's frames lie under the program's."""
    os.write(REPLIES, b"ready\n")
    while os.read(REQUESTS, 1):
        # The standard streams are never used here, so each child inherits them as new. Only the
        # position that the reader noted at start-up can be stale, and this renews it.
        sys.stdin.buffer.tell()
        child = os.fork()
        if child == 0:
            os.close(REQUESTS)
            os.close(REPLIES)
            return
        _, ending, usage = os.wait4(child, 0)
        status = -os.WTERMSIG(ending) if os.WIFSIGNALED(ending) else os.WEXITSTATUS(ending)
        peak_kb = usage.ru_maxrss // (1024 if sys.platform == "darwin" else 1)
        microseconds = int(1e6 * (usage.ru_utime + usage.ru_stime))
        os.write(REPLIES, b"%d %d %d\n" % (status, peak_kb, microseconds))
    os._exit(0)


def flush_standard_streams() -> bool:
    try:
        sys.stderr.flush()
        sys.stdout.flush()
    except Exception:
        return False
    return True


def report(error: BaseException) -> int:
    """Prints what the interpreter would for an uncaught error, and gives the exit status."""
    if not isinstance(error, SystemExit):
        frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        return 1
    if error.code is None:
        return 0
    if isinstance(error.code, int):
        return error.code & 0xFF
    print(error.code, file=sys.stderr)
    return 1


def may_print_when_destroyed(thing: object) -> bool:
    if isinstance(thing, GeneratorType):
        return thing.gi_frame is not None
    if type(thing) in (io.FileIO, io.BufferedReader, io.BytesIO, io.StringIO):
        return False
    if isinstance(thing, io.TextIOWrapper):
        return not isinstance(thing.buffer, io.BufferedReader)
    return True


def has_pending_destructors() -> bool:
    made_by_program = gc.get_objects()  # The server's own are frozen, and so left out.
    kinds = {kind for kind in set(map(type, made_by_program)) if hasattr(kind, "__del__")}
    return bool(kinds) and any(
        may_print_when_destroyed(each) for each in made_by_program if type(each) in kinds
    )


def end_process(status: int) -> None:
    """Skips CPython's slow teardown, unless the teardown could change the output."""
    if IS_CPYTHON:
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        if sys.stdout is sys.__stdout__ and flush_standard_streams():
            if not has_pending_destructors():
                os._exit(status)
        gc.unfreeze()  # The teardown must be able to collect the program's globals.
    sys.exit(status)


def prepare(program: str) -> CodeType:
    path = os.path.abspath(program)
    sys.argv = [program]
    sys.path[0] = os.path.dirname(path)
    with open(path, "rb") as source:
        code: CodeType = compile(source.read(), path, "exec", dont_inherit=True)
    import_ahead(code)
    install_main_module(path)
    gc.collect()
    if IS_CPYTHON:
        gc.freeze()
    return code


def main() -> None:
    code = prepare(sys.argv[1])
    fork_for_each_request()
    status = 0
    try:
        try:
            exec(code, vars(sys.modules["__main__"]))
        finally:
            flush_standard_streams()
    except BaseException as error:
        status = report(error)
    end_process(status)


if __name__ == "__main__":
    main()
