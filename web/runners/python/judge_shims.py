"""Makes this 32-bit Python, with no threads and a small C stack, behave like the judge's."""

from __future__ import annotations

import sys

import judge_report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

HIGHEST_RECURSION_LIMIT = 2**31 - 1
SMALLEST_THREAD_STACK = 32768

get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
running_threads: list[Any] = []
thread_stack_size = 0
thread_errors: list[BaseException] = []


def cached(function: Callable[..., Any], size: int | None, typed: bool, info: Any) -> Any:
    """lru_cache in Python, because recursion through C overflows the browser's stack at once."""
    results: dict[object, object] = {}
    missing, keywords_follow = object(), object()
    hits = misses = 0

    def wrapper(*values: object, **named: object) -> object:
        nonlocal hits, misses
        key = (*values, keywords_follow, *named.items()) if named else values
        if typed:
            key += (*map(type, values), *map(type, named.values()))
        result = missing if size == 0 else results.get(key, missing)
        if result is not missing:
            hits += 1
            if size:
                results[key] = results.pop(key)
            return result
        misses += 1
        # The C wrapper's frame does not count against the recursion limit, so nor may this one.
        allowance = get_limit() < HIGHEST_RECURSION_LIMIT
        set_limit(get_limit() + allowance)
        try:
            result = function(*values, **named)
        finally:
            set_limit(get_limit() - allowance)
        if size != 0:
            results[key] = result
            if size and len(results) > size:
                del results[next(iter(results))]
        return result

    def cache_clear() -> None:
        nonlocal hits, misses
        hits = misses = 0
        results.clear()

    vars(wrapper).update(
        cache_clear=cache_clear, cache_info=lambda: info(hits, misses, size, len(results))
    )
    return wrapper


def start_inline(thread: Any) -> None:
    """As in a real thread, an error is printed and leaves the exit status alone."""
    if thread._started.is_set():
        raise RuntimeError("threads can only be started once")
    thread._started.set()
    running_threads.append(thread)
    try:
        thread.run()
    except SystemExit:
        pass
    except BaseException as error:
        thread_errors.append(error)
        print(f"Exception in thread {thread.name}:", file=sys.stderr)
        print(judge_report.format_error(error)[0], end="", file=sys.stderr)
    running_threads.pop()


def stack_size(size: int = 0) -> int:
    global thread_stack_size
    if size and size < SMALLEST_THREAD_STACK:
        raise ValueError(f"size not valid: {size} bytes")
    before, thread_stack_size = thread_stack_size, size
    return before


def run_threads_inline() -> None:
    """Programs start a thread to get a larger stack, and seldom for anything else."""
    threading: Any = sys.modules.get("threading")
    if threading:
        threading.stack_size = stack_size
        threading.Thread.start = start_inline
        threading.Thread.join = lambda thread, timeout=None: None
        threading.Thread.is_alive = lambda thread: False


def install() -> None:
    vars(__import__("_functools"))["_lru_cache_wrapper"] = cached
    vars(sys)["maxsize"] = 2**63 - 1  # Programs use it as infinity.
