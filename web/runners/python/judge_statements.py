"""Adds the calls of judge_hooks.py to a program's tree. Each line keeps its number."""

from __future__ import annotations

import ast

from judge_expressions import Expressions, is_slice, keep
from judge_scopes import Scope, hook, load
from judge_words import LOOP, site, text, write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

Block = list[ast.stmt]

COMPARISONS = {"__lt__", "__le__", "__gt__", "__ge__", "__eq__", "__ne__", "__hash__"}
# These run nothing that a student would step to.
SILENT = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Global, ast.Nonlocal, ast.Try)
TARGET, INDEX = "__target__", "__index_of_target__"


def run(name: str, *values: ast.expr | int | str) -> ast.stmt:
    return ast.Expr(hook(name, *values))


def is_preamble(node: ast.stmt) -> bool:
    """A docstring and an import from __future__ must stay first."""
    is_constant = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_constant or (isinstance(node, ast.ImportFrom) and node.module == "__future__")


def sorting_keys(nodes: list[ast.AST]) -> set[str]:
    keys: list[ast.expr] = []
    for node in nodes:
        if isinstance(node, ast.keyword) and node.arg == "key":
            keys.extend(node.value.args if isinstance(node.value, ast.Call) else [node.value])
    return {key.id for key in keys if isinstance(key, ast.Name)}


class Statements(Expressions):
    def __init__(self, tree: ast.Module) -> None:
        super().__init__(tree)
        self.comparators = COMPARISONS | sorting_keys(self.nodes)
        # For each loop that is open, the site that a `continue` must visit, if any.
        self.heads: list[int | None] = []

    def visit(self, node: ast.AST) -> Any:
        if not isinstance(node, ast.stmt):
            return node if isinstance(node, ast.pattern) else super().visit(node)
        if is_preamble(node):
            return node
        self.site = site(node.lineno, node.col_offset)
        block = [] if isinstance(node, (*SILENT, ast.While)) else self.line(self.site)
        rewritten = super().visit(node)
        block += rewritten if isinstance(rewritten, list) else [rewritten]
        return [ast.copy_location(each, node) for each in block]

    def line(self, at: int | None) -> Block:
        return [run("line", at)] if at and self.scope.is_recorded else []

    def block(self, body: Block) -> Block:
        holder = ast.Module(body, [])
        self.generic_visit(holder)
        return holder.body

    def variable(self, name: str, is_updated: bool = False) -> Block:
        place = self.scope.place_of(name)
        value = hook("refresh", load(name)) if is_updated else load(name)
        return [run("variable", *place, value) if place else ast.Expr(value)]

    def report(self, target: ast.expr, is_updated: bool = False) -> Block:
        """What follows a store to one target. The target is changed to keep what that needs."""
        prefix = "updated_" if is_updated else ""
        if isinstance(target, ast.Name):
            return self.variable(target.id, is_updated)
        assert isinstance(target, (ast.Attribute, ast.Subscript))
        target.value = keep(TARGET, target.value)
        if isinstance(target, ast.Attribute):
            return [run(f"{prefix}attribute", load(TARGET), target.attr)]
        if is_slice(target.slice) or isinstance(target.ctx, ast.Del):
            return [run("refresh", load(TARGET))]
        target.slice = keep(INDEX, target.slice)
        return [run(f"{prefix}element", load(TARGET), load(INDEX))]

    def unpack(self, targets: list[ast.expr]) -> tuple[list[ast.expr], Block]:
        """Gives targets that are only names, and the statements that must follow their stores."""
        inside = [each for target in targets for each in ast.walk(target)]
        # In `i, a[i] = ...` the order matters, so then each store becomes a statement.
        has_elements = any(isinstance(each, (ast.Subscript, ast.Attribute)) for each in inside)
        later: Block = []

        def split(target: ast.expr) -> ast.expr:
            if isinstance(target, (ast.Tuple, ast.List)):
                target.elts = [split(each) for each in target.elts]
            elif isinstance(target, ast.Starred):
                target.value = split(target.value)
            elif has_elements:
                part = f"__part{len(later)}__"
                later.extend([ast.Assign([target], load(part)), *self.report(target)])
                return ast.Name(part, ast.Store())
            else:
                later.extend(self.report(target))
            return target

        return [split(each) for each in targets], later

    def visit_Assign(self, node: ast.Assign) -> Block:
        self.generic_visit(node)
        if len(node.targets) == 1 and not isinstance(node.targets[0], (ast.Tuple, ast.List)):
            return [node, *self.report(node.targets[0])]
        node.targets, later = self.unpack(node.targets)
        return [node, *later]

    def visit_AugAssign(self, node: ast.AugAssign) -> Block:
        self.generic_visit(node)
        is_count = type(getattr(node.value, "value", None)) is int
        is_count = is_count and isinstance(node.op, (ast.Add, ast.Sub))
        return [node, *self.report(node.target, not is_count)]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> Block:
        if not node.value:
            return [node]
        node.target, node.value = self.visit(node.target), self.visit(node.value)
        return [node, *self.report(node.target)]

    def visit_Delete(self, node: ast.Delete) -> Block:
        block: Block = []
        for target in node.targets:
            if isinstance(target, (ast.Tuple, ast.List)):
                block += self.visit_Delete(ast.Delete(target.elts))
                continue
            block.append(ast.Delete([self.visit(target)]))
            if not isinstance(target, ast.Name):
                block += self.report(target)
            elif place := self.scope.place_of(target.id):
                block.append(run("forget", *place))
        return block

    def loop(self, node: ast.For | ast.While, is_head_in_test: bool) -> int:
        head, last = site(node.lineno, node.col_offset + 1), node.body[-1]
        if self.scope.is_recorded:
            write((LOOP | head, site(last.end_lineno or 0, last.end_col_offset or 0)))
        self.heads.append(None if is_head_in_test else head)
        node.body = self.block(node.body) + self.line(self.heads[-1])
        self.heads.pop()
        node.orelse = self.block(node.orelse)
        return head

    def visit_For(self, node: ast.For) -> Block:
        node.iter = self.visit(node.iter)
        [node.target], later = self.unpack([self.visit(node.target)])
        head = self.loop(node, False)
        node.body[:0] = later
        if self.scope.is_recorded:
            node.iter = ast.copy_location(hook("after_line", head, node.iter), node.iter)
        return [node]

    def visit_While(self, node: ast.While) -> Block:
        node.test = self.visit(node.test)
        head = self.loop(node, True)
        if self.scope.is_recorded:
            node.test = ast.BoolOp(ast.Or(), [hook("line", head), node.test])
        return [node]

    def visit_Continue(self, node: ast.Continue) -> Block:
        return [*self.line(self.heads[-1] if self.heads else None), node]

    def visit_Return(self, node: ast.Return) -> Block:
        self.generic_visit(node)
        if node.value and self.scope.is_recorded:
            node.value = ast.copy_location(hook("result", node.value), node.value)
        return [node]

    def visit_With(self, node: ast.With) -> Block:
        self.generic_visit(node)
        for item in reversed(node.items):
            if item.optional_vars:
                [item.optional_vars], node.body[:0] = self.unpack([item.optional_vars])
        return [node]

    def visit_match_case(self, node: ast.match_case) -> ast.match_case:
        self.generic_visit(node)
        for each in ast.walk(node.pattern):
            if name := getattr(each, "name", None) or getattr(each, "rest", None):
                node.body[:0] = self.variable(name)
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> Block:
        outer, self.scope = self.scope, Scope(node, self.scope, False)
        node.body = self.block(node.body)
        self.scope = outer
        return [node]

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> Block:
        is_comparator = node.name in self.comparators and not any(
            isinstance(each, (ast.For, ast.While)) for each in ast.walk(node)
        )
        outer, self.scope = self.scope, Scope(node, self.scope, not is_comparator)
        node.body = self.block(node.body)
        if not is_comparator:
            start = int(is_preamble(node.body[0]))
            node.body[start:] = self.in_frame(node.name, node.args, node.body[start:])
        self.scope = outer
        return [node]

    visit_AsyncFunctionDef = visit_FunctionDef

    def in_frame(self, name: str, given: ast.arguments, body: Block) -> Block:
        frame = self.scope.frame
        block: Block = [ast.Assign([ast.Name(frame, ast.Store())], hook("enter", text(name)))]
        for each in (*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg):
            block += self.variable(each.arg) if each else []
        failed = ast.ExceptHandler(None, None, [run("fail"), ast.Raise(None, None)])
        return [*block, ast.Try(body or [ast.Pass()], [failed], [], [run("leave", load(frame))])]


def add_hooks(tree: ast.Module) -> ast.Module:
    """Also writes the program's loops and names."""
    Statements(tree).generic_visit(tree)
    return ast.fix_missing_locations(tree)
