"""Lets a program import what the judge's Python has and this one lacks, as editors do unasked.

Such a name is bound to a stand-in, and only using that fails.
"""

from __future__ import annotations

import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, NoReturn

globals()["__builtins__"] = dict(vars(builtins))  # A program may replace the shared ones.

WINDOWS_MODULES = {"msvcrt", "nt", "winreg", "winsound", "_winapi", "_overlapped", "_wmi"}
# Python 3.11 has these, and 3.14 does not.
REMOVED_MODULES = """aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp
    lib2to3 mailcap nis nntplib ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib uu xdrlib"""
REMOVED_NAMES = {
    "ast": {"Bytes", "Ellipsis", "NameConstant", "Num", "Str"},
    "re": {"T", "TEMPLATE", "template"},
}
STANDARD_MODULES = sys.stdlib_module_names.union(REMOVED_MODULES.split()) - WINDOWS_MODULES

OPERATORS = "add sub mul matmul truediv floordiv mod divmod pow lshift rshift and xor or"
OTHER_USES = """getattribute setattr delattr call repr str format bytes bool int float index hash eq
    ne lt le gt ge neg pos abs invert round len iter next reversed contains getitem setitem delitem
    enter exit instancecheck subclasscheck"""

import_really = builtins.__import__
# Those of `from module import *`, whose names are unknown.
starred_modules: list[str] = []


def stand_in(module: str) -> object:
    def refuse(*values: object, **named: object) -> NoReturn:
        raise ModuleNotFoundError(f"No module named {module!r}", name=module.partition(".")[0])

    uses = [*OTHER_USES.split(), *(side + name for name in OPERATORS.split() for side in ("", "r"))]
    return type("StandIn", (), {f"__{use}__": refuse for use in uses})()


class Names:
    """What `from module import ...` takes its names from."""

    __all__: list[str] = []

    def __init__(self, values: dict[str, object]) -> None:
        vars(self).update(values)


def import_for_program(
    name: str,
    globals: Any = None,
    locals: Any = None,
    fromlist: Sequence[str] = (),
    level: int = 0,
) -> Any:
    # The standard library's own imports must fail, since it then does without.
    if level or not isinstance(globals, dict) or globals.get("__name__") != "__main__":
        return import_really(name, globals, locals, fromlist, level)
    try:
        module = import_really(name, globals, locals, fromlist, level)
    except ModuleNotFoundError as error:
        if error.name not in STANDARD_MODULES:
            raise
        if fromlist and "*" in fromlist:
            starred_modules.append(name)
        absent = stand_in(name)
        return Names(dict.fromkeys(fromlist, absent)) if fromlist else absent
    if removed := REMOVED_NAMES.get(name, set()).intersection(fromlist or ()):
        return Names(vars(module) | dict.fromkeys(removed, stand_in(name)))
    return module


def install() -> None:
    vars(builtins)["__import__"] = import_for_program
