"""What a program that records calls. judge_statements.py adds the calls."""

from __future__ import annotations

import builtins
import sys

from judge_shadows import MISSING, MapShadow, RecordShadow, encode, shadows
from judge_shims import HIGHEST_RECURSION_LIMIT, set_limit, thread_errors
from judge_words import ABSENT, CALL, FIELD, GLOBALS, INTEGER, RESULT, RETURN, SET
from judge_words import next_object, text, words, write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

globals()["__builtins__"] = dict(vars(builtins))  # A program may replace the shared ones.

INTEGER_FIELD, INTEGER_SET = FIELD | INTEGER, SET | INTEGER
BOUND_BUILT_IN: Any = type(len)
UNBOUND_BUILT_IN: Any = type(str.join)
SPARE_FRAMES = 100

line = words.append
find = shadows.get
frames: list[int] = []
recursion_limit = sys.getrecursionlimit()
overflow: BaseException | None = None
# The last error that left a function, and how many words there were at its first.
failure: tuple[BaseException | None, int] = (None, 0)


def set_recursion_limit(limit: int, /) -> None:
    """The hooks' own frames must not count, so `enter` keeps the program's limit."""
    global recursion_limit
    set_limit(limit if limit < 1 else max(limit, SPARE_FRAMES))  # It refuses what Python would.
    set_limit(min(2 * limit + SPARE_FRAMES, HIGHEST_RECURSION_LIMIT))
    recursion_limit = limit


def enter(name: int) -> int:
    global overflow
    if len(frames) + 1 >= recursion_limit:
        overflow = RecursionError("maximum recursion depth exceeded")
        raise overflow
    line(CALL | name << 4)
    frame = next_object()
    frames.append(frame)
    return frame


def result(value: object) -> object:
    if type(value) is int and -0x3FFFFFFF <= value <= 0x3FFFFFFF:
        write((RESULT, value))
    return value


def leave(frame: int, value: object = None) -> object:
    """A generator leaves at each `yield`, so it may have left when it is closed."""
    if frames and frames[-1] == frame:
        frames.pop()
        line(RETURN)
    return value


def resume(name: int, site: int) -> int:
    """A generator goes on in a new frame."""
    frame = enter(name)
    caller = sys._getframe(1)
    for each, value in caller.f_locals.items():
        if not each.startswith("__") and each not in caller.f_code.co_freevars:
            variable(frame, text(each), value)
    line(site)
    return frame


def fail() -> None:
    global failure
    error = sys.exc_info()[1]
    if error and error is not failure[0] and not isinstance(error, GeneratorExit):
        failure = (error, len(words))
        if error is overflow and error.__traceback__:
            error.__traceback__.tb_next = None  # The call that was refused never began.


def length_kept(uncaught: BaseException | None) -> int:
    """A crash ends the recording before the returns that it caused."""
    error, length = failure
    return length if error and (error is uncaught or error in thread_errors) else len(words)


def after_line(site: int, value: object) -> object:
    line(site)
    return value


def variable(frame: int, name: int, value: Any) -> object:
    if type(value) is int and -0x3FFFFFFF <= value <= 0x3FFFFFFF:
        write((INTEGER_FIELD, frame, name, value))
    else:
        tag, payload = encode(value)
        write((FIELD | tag, frame, name, payload))
    return value


def visible(frame: int) -> int:
    """A closure's variable is shown as a global once the function that owns it has returned."""
    return frame if frame in frames else GLOBALS


def forget(frame: int, name: int) -> None:
    write((FIELD | ABSENT, frame, name, 0))


def refresh(target: object) -> object:
    shadow = find(id(target))
    if shadow:
        shadow.refresh()
    return target


def element(target: Any, index: Any) -> None:
    shadow = find(id(target))
    if not shadow:
        return
    if type(target) is list and type(index) is int and 0 <= index < len(shadow.items):
        value = target[index]
        if type(value) is int and -0x3FFFFFFF <= value <= 0x3FFFFFFF:
            shadow.items[index] = value
            write((INTEGER_SET, shadow.number, index, value))
            return
    shadow.stored(index)


def updated_element(target: Any, index: Any) -> None:
    """An operator such as += may have changed the element itself."""
    element(target, index)
    if isinstance(target, (list, dict)) or type(target).__name__ == "deque":
        refresh(target[index])


def attribute(target: Any, name: str) -> None:
    shadow = find(id(target))
    value = getattr(target, "__dict__", {}).get(name, MISSING)
    if isinstance(target, type):
        variable(GLOBALS, text(f"{target.__name__}.{name}"), value)
    elif type(shadow) is RecordShadow:
        shadow.refresh() if value is MISSING else shadow.assign(name, value)


def updated_attribute(target: Any, name: str) -> None:
    attribute(target, name)
    shadow = find(id(target))
    fields = shadow.fields if type(shadow) is RecordShadow else getattr(target, "__dict__", {})
    refresh(fields.get(name))


def read(target: Any, index: Any) -> object:
    """Reading a defaultdict may add to it."""
    value = target[index]
    if isinstance(target, dict):
        shadow = find(id(target))
        if type(shadow) is MapShadow and len(shadow.items) != 2 * len(target):
            shadow.stored(index)
    return value


def call(function: Any, /, *values: object, **named: object) -> object:
    """For what may change its object or its first argument, as `sort` and `heappush` do."""
    try:
        return function(*values, **named)
    finally:
        owner = find(id(getattr(function, "__self__", None)))
        changed = owner or (find(id(values[0])) if values else None)
        if changed:
            changed.refresh()


def method(function: Any) -> object:
    """For a method that is passed on, as in `map(queue.append, cells)`."""
    if not isinstance(function, (BOUND_BUILT_IN, UNBOUND_BUILT_IN)):
        return function
    return lambda *values, **named: call(function, *values, **named)


def adder(is_first: bool) -> Callable[[Any, object], object]:
    def add(function: Any, value: object) -> object:
        if type(function) is not BOUND_BUILT_IN:
            return call(function, value)
        result = function(value)
        shadow = find(id(function.__self__))
        if shadow:
            shadow.added(is_first, value)
        return result

    return add


def popper(end: int) -> Callable[..., object]:
    def pop(function: Any, *index: object) -> object:
        if type(function) is not BOUND_BUILT_IN:
            return call(function, *index)
        result = function(*index)
        shadow = find(id(function.__self__))
        if shadow:
            shadow.popped(index[0] if index else end)
        return result

    return pop


def install() -> None:
    hooks: list[Any] = [enter, leave, resume, fail, after_line, variable, visible, forget, refresh]
    hooks += [result, element, updated_element, attribute, updated_attribute, read, call, method]
    named = {each.__name__: each for each in hooks}
    named.update(line=line, append=adder(False), add=adder(False), appendleft=adder(True))
    named.update(pop=popper(-1), popleft=popper(0))
    vars(builtins).update({f"__record_{name}__": each for name, each in named.items()})
    vars(sys).update(
        setrecursionlimit=set_recursion_limit, getrecursionlimit=lambda: recursion_limit
    )
    set_recursion_limit(recursion_limit)
