"""Built-in functions written in Python, for a program that overflowed the browser's stack.

Python calls Python, and loops over a generator, without using that stack. A built-in function that
calls back into the program takes a few kilobytes of it.
"""

from __future__ import annotations

import _ast
import builtins

from judge_shims import HIGHEST_RECURSION_LIMIT, get_limit, set_limit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import CodeType
    from typing import Any

    Function = Callable[..., Any]

globals()["__builtins__"] = dict(vars(builtins))  # A program may replace the shared ones.

FUNCTION = type(lambda: None)
GENERATOR = type(each for each in "")
METHOD = type((lambda: None).__get__(0))
MISSING: Any = object()
VERSION_OF = "__deep_version__"


def uncounted(version: Function) -> Function:
    """A built-in function has no frame to count against the recursion limit. This has two."""

    def call(*values: object, **named: object) -> object:
        allowance = 2 * (get_limit() < HIGHEST_RECURSION_LIMIT - 1)
        set_limit(get_limit() + allowance)
        try:
            return version(*values, **named)
        finally:
            set_limit(get_limit() - allowance)

    return call


def map_lazily(function: Function, rows: Iterator[tuple[object, ...]]) -> Iterator[object]:
    for row in rows:
        allowance = get_limit() < HIGHEST_RECURSION_LIMIT
        set_limit(get_limit() + allowance)
        try:
            result = function(*row)
        finally:
            set_limit(get_limit() - allowance)
        yield result


def deep_map(*values: Any, **named: Any) -> object:
    if named or len(values) < 2 or type(values[0]) not in (FUNCTION, METHOD):
        return map(*values, **named)
    return map_lazily(values[0], zip(*values[1:]))


# Each loop below is given only generators: one that has also met a list goes back to using C.


def deep_sum(items: Any, /, start: Any = 0) -> object:
    if type(items) is not GENERATOR or isinstance(start, (str, bytes, bytearray)):
        return sum(items, start)
    for item in items:
        start = start + item
    return start


def searcher(built_in: Function, wanted: bool) -> Function:
    def search(items: Any, /) -> object:
        if type(items) is not GENERATOR:
            return built_in(items)
        for item in items:
            if bool(item) is wanted:
                return wanted
        return not wanted

    return search


def chooser(built_in: Function) -> Function:
    def choose(*values: Any, key: Any = None, **named: Any) -> object:
        items = values[0] if len(values) == 1 else values
        is_plain = key is None and type(items) is not GENERATOR
        if is_plain or named.keys() - {"default"} or (named and len(values) > 1):
            return built_in(*values, key=key, **named)
        best = best_rank = MISSING
        for item in items if type(items) is GENERATOR else (each for each in items):
            rank = item if key is None else key(item)
            if best is MISSING or (rank > best_rank if built_in is max else rank < best_rank):
                best, best_rank = item, rank
        return built_in((), **named) if best is MISSING else best

    return choose


def collector(built_in: Function) -> Function:
    def collect(items: Any, /, *values: object, **named: object) -> object:
        if type(items) is GENERATOR:
            items = [item for item in items]
        return built_in(items, *values, **named)

    return collect


COLLECTORS: list[Function] = [list, tuple, set, frozenset, sorted]
VERSIONS: dict[Function, Function] = {
    sum: deep_sum,
    any: searcher(any, True),
    all: searcher(all, False),
    **{each: chooser(each) for each in (max, min)},
    **{each: collector(each) for each in COLLECTORS},
}
NAMES = {each.__name__ for each in VERSIONS}
BY_IDENTITY = {id(each): uncounted(version) for each, version in VERSIONS.items()}
BY_IDENTITY[id(map)] = deep_map


def version_of(function: object) -> object:
    """The program may have given a built-in's name to something else."""
    return BY_IDENTITY.get(id(function), function)


def is_call_of(node: Any, names: set[str]) -> bool:
    return isinstance(node, _ast.Call) and getattr(node.func, "id", None) in names


def may_call_back(call: Any) -> bool:
    is_lazy = call.args and isinstance(call.args[0], (_ast.GeneratorExp, _ast.Call, _ast.Name))
    has_key = any(keyword.arg == "key" for keyword in call.keywords)
    return bool(has_key or (is_lazy and (len(call.args) == 1 or call.func.id == "sum")))


def redirect(call: Any) -> None:
    fields = ("lineno", "col_offset", "end_lineno", "end_col_offset")
    place = {field: getattr(call.func, field) for field in fields}
    call.func = _ast.Call(_ast.Name(VERSION_OF, _ast.Load(), **place), [call.func], [], **place)


def compile_deep(tree: Any, file_name: str) -> CodeType:
    """Only calls change, so `list` is still a type. A `map` changes if nothing else can see it."""
    pending = [tree]
    while pending:
        node = pending.pop()
        looped = node.iter if isinstance(node, (_ast.For, _ast.comprehension)) else None
        if is_call_of(node, NAMES) and may_call_back(node):
            looped = node.args[0] if len(node.args) == 1 else None
            redirect(node)
        if is_call_of(looped, {"map"}):
            redirect(looped)
        for value in vars(node).values():
            children = value if isinstance(value, list) else [value]
            pending.extend(child for child in children if isinstance(child, _ast.AST))
    vars(builtins)[VERSION_OF] = version_of
    code: CodeType = compile(tree, file_name, "exec", dont_inherit=True)
    return code
