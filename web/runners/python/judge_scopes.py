"""Says which frame of a recording holds each variable of a program."""

from __future__ import annotations

import ast

from judge_words import GLOBALS, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)


def load(name: str) -> ast.expr:
    return ast.Name(name, ast.Load())


def hook(name: str, *values: ast.expr | int | str) -> ast.Call:
    """A call of a function of judge_hooks.py."""
    nodes = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in values]
    return ast.Call(load(f"__record_{name}__"), nodes, [])


def own_nodes(root: ast.AST) -> Iterator[ast.AST]:
    pending = list(ast.iter_child_nodes(root))
    while pending:
        node = pending.pop()
        yield node
        if not isinstance(node, (*DEFINITIONS, ast.comprehension)):
            pending.extend(ast.iter_child_nodes(node))


class Scope:
    """One that is not recorded has no frame and no lines, but what it changes elsewhere is kept."""

    def __init__(self, node: ast.AST, parent: Scope | None, is_recorded: bool) -> None:
        self.node, self.parent, self.is_recorded = node, parent, is_recorded
        self.depth: int = parent.depth + 1 if parent else 0
        self.frame = f"__frame{self.depth}__"
        self.globals: set[str] = set()
        self.nonlocals: set[str] = set()
        self.locals: set[str] = set()
        for each in own_nodes(node) if parent else ():
            if isinstance(each, ast.Global):
                self.globals.update(each.names)
            elif isinstance(each, ast.Nonlocal):
                self.nonlocals.update(each.names)
            elif isinstance(each, ast.arg):
                self.locals.add(each.arg)
            elif isinstance(each, ast.Name) and not isinstance(each.ctx, ast.Load):
                self.locals.add(each.id)
        self.locals -= self.nonlocals

    def place_of(self, name: str) -> tuple[ast.expr | int, int] | None:
        """Gives the frame, and the text of the name."""
        if not self.parent or name in self.globals:
            return GLOBALS, text(name)
        if name in self.nonlocals:
            owner = self.parent
            while owner.parent and (
                name not in owner.locals or isinstance(owner.node, ast.ClassDef)
            ):
                owner = owner.parent
            has_frame = owner.parent and owner.is_recorded
            return (hook("visible", load(owner.frame)), text(name)) if has_frame else None
        if isinstance(self.node, ast.ClassDef):
            return None if name.startswith("__") else (GLOBALS, text(f"{self.node.name}.{name}"))
        return (load(self.frame), text(name)) if self.is_recorded else None
