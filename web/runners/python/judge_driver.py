"""Compiles a program, and starts and ends its runs. driver.ts calls these functions.

Nothing here cleans up, since the interpreter's memory is put back before each run.
"""

from __future__ import annotations

import _ast
import atexit
import builtins
import gc
import io
import os
import sys

import judge_imports
import judge_report
import judge_shims
from judge_report import Outcome, outcome

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import CodeType, FrameType
    from typing import Any

globals()["__builtins__"] = dict(vars(builtins))  # A program may replace the shared ones.

# Importing these prints, or does more.
IMPORTS_WITH_EFFECTS = {"this", "antigravity"}
FAILED_FLUSH_STATUS = 120
REWRITING_DEPTH = 20_000

main_globals = vars(sys.modules["__main__"])
program: CodeType
source: bytes
recording_tree: _ast.Module | None = None
# Freeing a long traceback would overflow the browser's stack.
uncaught: BaseException | None = None


def compile_program(file_name: str) -> Outcome:
    global program, source
    with open(file_name, "rb") as file:
        source = file.read()
    judge_report.set_source(file_name, source)
    try:
        program = compile(source, file_name, "exec", dont_inherit=True)
    except Exception as error:
        return judge_report.describe_compile_error(error)
    sys.argv = [file_name]
    main_globals.update(__file__=file_name, __cached__=None)
    return outcome("accepted")


def parse() -> Any:
    return compile(source, program.co_filename, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)


def add_recorder() -> list[int]:
    """Makes the compiled program record its run, in the list that this returns."""
    global program, recording_tree
    import judge_hooks
    import judge_statements
    import judge_words

    judge_shims.set_limit(REWRITING_DEPTH)
    recording_tree = judge_statements.add_hooks(parse())
    program = compile(recording_tree, program.co_filename, "exec", dont_inherit=True)
    judge_hooks.install()
    return judge_words.words


def recorded_length() -> int:
    import judge_hooks

    return judge_hooks.length_kept(uncaught)


def imported_names() -> Iterator[str]:
    pending = [parse()]
    while pending:
        node = pending.pop()
        if isinstance(node, _ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, _ast.ImportFrom) and node.module:
            yield node.module
        for block in ("body", "orelse", "finalbody", "handlers", "cases"):
            pending.extend(getattr(node, block, ()))


def import_ahead() -> None:
    """Does once what every run would do."""
    for name in imported_names():
        if name.partition(".")[0] in sys.stdlib_module_names - IMPORTS_WITH_EFFECTS:
            try:
                __import__(name)
            except Exception:
                pass  # The program will meet it again, on the right line.
    judge_shims.run_threads_inline()
    gc.freeze()


def deepen() -> None:
    global program
    import judge_recursion  # Few programs need it.

    program = judge_recursion.compile_deep(recording_tree or parse(), program.co_filename)
    gc.freeze()


def begin() -> tuple[CodeType, dict[str, object]]:
    if "random" in sys.modules:
        sys.modules["random"].seed()
    return program, main_globals


def finalize_objects() -> None:
    """Does the part of the interpreter's teardown that can print. Our own objects are frozen."""
    objects = gc.get_objects()
    kinds = {kind for kind in set(map(type, objects)) if hasattr(kind, "__del__")}
    for each in [each for each in objects if type(each) in kinds] if kinds else ():
        try:
            # Closing a file could close the descriptor under one that is still to be flushed.
            each.flush() if isinstance(each, io.IOBase) else each.__del__()
        except Exception:
            pass


def flush_output() -> bool:
    is_flushed = True
    for stream in (sys.stderr, sys.__stderr__, sys.stdout, sys.__stdout__):
        try:
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
        except Exception:
            is_flushed = is_flushed and stream is not sys.stdout
    return is_flushed


def finish(error: BaseException | None = None) -> Outcome:
    global uncaught
    uncaught = error
    gc.disable()
    sys.settrace(None)
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))
    thread_limitations = filter(judge_report.limitation_behind, judge_shims.thread_errors)
    result = judge_report.describe_ending(next(thread_limitations, error))
    atexit._run_exitfuncs()
    is_flushed = flush_output()
    finalize_objects()
    flush_output()
    if result[0] == "accepted" and not is_flushed:
        return outcome("runtime_error", FAILED_FLUSH_STATUS, "OSError: stdout cannot be flushed\n")
    return result


def describe_timeout() -> Outcome:
    """The abandoned frames still lie under this one."""
    sys.setrecursionlimit(2**31 - 1)
    frame: FrameType | None = sys._getframe(1)
    is_waiting = False
    while frame and frame.f_code.co_filename != program.co_filename:
        is_waiting = is_waiting or os.path.basename(frame.f_code.co_filename) == "threading.py"
        frame = frame.f_back
    if any(is_waiting or thread.daemon for thread in judge_shims.running_threads):
        return outcome("time_limit", 1, limitation=("library", "threads that run side by side"))
    for stream in (sys.__stdout__, sys.__stderr__):
        if stream and not stream.closed:
            stream.flush()  # What it printed helps to find the loop.
    return outcome("time_limit", 1, line=frame.f_lineno if frame else 0)


judge_imports.install()
judge_shims.install()
