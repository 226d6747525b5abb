"""Says how a program ended. The traceback module is too large to copy back for every run."""

from __future__ import annotations

import builtins
import errno

import judge_imports

globals()["__builtins__"] = dict(vars(builtins))  # A program may replace the shared ones.

# Ending, status, errors, line, and a limitation's kind and detail, as driver.ts reads them.
Outcome = tuple[str, str, str, str, str, str]
Limitation = tuple[str, str]

# What these hold depends on the system, so a name that is missing here may be there on the judge.
SYSTEM_MODULES = {"fcntl", "mmap", "os", "posix", "select", "signal", "socket", "termios"}
MOST_REPEATS = 3
MOST_FRAMES = 60
MOST_CAUSES = 5

file_name = ""
source_lines: list[bytes] = []


def set_source(name: str, source: bytes) -> None:
    global file_name, source_lines
    file_name, source_lines = name, source.removeprefix(b"\xef\xbb\xbf").splitlines()


def outcome(
    ending: str,
    status: int = 0,
    errors: str = "",
    line: int = 0,
    limitation: Limitation | None = None,
) -> Outcome:
    printable = errors.encode(errors="backslashreplace").decode().replace("\0", "\\0")
    return (ending, str(status), printable, str(line), *(limitation or ("", "")))


def message_of(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:
        return "<exception str() failed>"


def last_line(error: BaseException, message: str) -> str:
    kind = type(error)
    module = "" if kind.__module__ in ("builtins", "__main__") else f"{kind.__module__}."
    return f"{module}{kind.__qualname__}{message and ': '}{message}\n"


def student_frames(error: BaseException) -> list[tuple[int, str, int]]:
    """Gives the line, the function, and how many times in a row, from the outermost."""
    frames: list[tuple[int, str, int]] = []
    entry = error.__traceback__
    while entry:
        first, code, place, count = entry, entry.tb_frame.f_code, entry.tb_lasti, 0
        # Endless recursion can leave a million entries, so this loop does little.
        while entry and entry.tb_lasti == place and entry.tb_frame.f_code is code:
            entry = entry.tb_next
            count += 1
        if code.co_filename == file_name:
            frame = (first.tb_lineno or 0, code.co_name)
            if frames and frames[-1][:2] == frame:
                count += frames.pop()[2]
            frames.append((*frame, count))
    return frames


def format_frame(line: int, function: str, count: int) -> str:
    code = b"".join(source_lines[line - 1 : line]).decode(errors="replace").strip()
    text = f'  File "{file_name}", line {line}, in {function}\n    {code}\n'
    if count <= MOST_REPEATS:
        return text * count
    return text * MOST_REPEATS + f"  [Previous line repeated {count - MOST_REPEATS} more times]\n"


def format_error(error: BaseException, causes: int = MOST_CAUSES) -> tuple[str, int]:
    """Gives the traceback, and the student's innermost line."""
    frames = student_frames(error)
    text = ""
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    if cause and causes:
        text += format_error(cause, causes - 1)[0]
        text += "\nDuring handling of the above exception, another exception occurred:\n\n"
    text += "Traceback (most recent call last):\n"
    if len(frames) > MOST_FRAMES:
        text += "  [Earlier calls are left out]\n"
    text += "".join(format_frame(*frame) for frame in frames[-MOST_FRAMES:])
    return text + last_line(error, message_of(error)), frames[-1][0] if frames else 0


def limitation_behind(error: BaseException) -> Limitation | None:
    message = message_of(error)
    if isinstance(error, ModuleNotFoundError):
        if error.name in judge_imports.STANDARD_MODULES:
            return "library", str(error.name)
    elif isinstance(error, ImportError):
        if error.name in SYSTEM_MODULES:
            return "library", message.partition(" (")[0]
    elif type(error) is NameError:
        if judge_imports.starred_modules:
            return "library", judge_imports.starred_modules[0]
    elif isinstance(error, OSError):
        if error.errno in (errno.ENOSYS, errno.ENOTSUP):
            return "library", message
    elif isinstance(error, RecursionError):
        if message.startswith("Stack overflow"):  # The C stack, not the recursion limit.
            return "recursion", message
    elif isinstance(error, RuntimeError):
        if message == "can't start new thread":
            return "library", "threads"
    elif isinstance(error, OverflowError):
        if message.endswith(("C long", "C unsigned long", "C ssize_t")):  # Here, 32 bits.
            return "runtime", message
    return None


def is_out_of_memory(error: BaseException) -> bool:
    """A list of 2**31 items is refused by its length here, and by its size on the judge."""
    is_too_long = isinstance(error, OverflowError) and "index-sized" in message_of(error)
    return is_too_long or isinstance(error, MemoryError)


def describe_ending(error: BaseException | None) -> Outcome:
    if error is None:
        return outcome("accepted")
    if isinstance(error, SystemExit):
        if error.code is None or isinstance(error.code, int):
            status = (error.code or 0) & 0xFF
            return outcome("runtime_error" if status else "accepted", status)
        return outcome("runtime_error", 1, f"{error.code}\n")
    ending = "memory_limit" if is_out_of_memory(error) else "runtime_error"
    return outcome(ending, 1, *format_error(error), limitation_behind(error))


def describe_compile_error(error: Exception) -> Outcome:
    if not isinstance(error, SyntaxError):
        return outcome("runtime_error", 1, limitation=("recursion", message_of(error)))
    line = error.lineno or 0
    text = f'  File "{file_name}", line {line}\n' if line else ""
    if error.text and error.text.strip():
        indent = len(error.text) - len(error.text.lstrip())
        column = max((error.offset or 0) - 1 - indent, 0)
        text += f"    {error.text.strip()}\n    {' ' * column}^\n"
    return outcome("runtime_error", 1, text + last_line(error, error.msg), line)
