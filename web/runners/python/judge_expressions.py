"""Rewrites the expressions that can change something, so that they record it at once."""

from __future__ import annotations

import ast
import builtins

from judge_scopes import Scope, hook, load
from judge_words import site, text

# With the numbers of arguments for which each has a hook of its own.
END_METHODS = {"append": [1], "appendleft": [1], "add": [1], "pop": [0, 1], "popleft": [0]}
CHANGING_NAMES = """append appendleft add pop popleft extend extendleft insert remove discard clear
    sort reverse rotate update setdefault popitem move_to_end subtract difference_update
    intersection_update symmetric_difference_update heappush heappop heapify heapreplace heappushpop
    insort insort_left insort_right shuffle setitem delitem iadd __setitem__ __delitem__ __iadd__
    __setattr__ fromlist"""
QUEUE_METHODS = {"put", "get", "put_nowait", "get_nowait"}
CHANGING_BUILT_INS = {"setattr", "delattr"}


class Expressions(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        self.scope = Scope(tree, None, True)
        self.site = site(1, 0)
        self.nodes = list(ast.walk(tree))
        defined, assigned = set(), set()
        mentioned: set[str | None] = set()
        for node in self.nodes:
            if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
                defined.add(node.name)
            elif isinstance(node, ast.arg):
                assigned.add(node.arg)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                assigned.add(node.id)
            mentioned.update(
                getattr(node, field, None) for field in ("id", "attr", "name", "module")
            )
        # These change nothing, or record their own changes.
        self.plain_functions = (defined | vars(builtins).keys()) - assigned - CHANGING_BUILT_INS
        self.plain_functions |= {"super", "locals", "vars", "dir", "eval", "exec"}
        self.changing_names = set(CHANGING_NAMES.split())
        if "queue" in mentioned:
            self.changing_names |= QUEUE_METHODS
        self.has_default_maps = "defaultdict" in mentioned

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        return node

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        function = node.func
        node.args = [self.visit(each) for each in node.args]
        node.keywords = [self.visit(each) for each in node.keywords]
        name = "call"
        if isinstance(function, ast.Attribute):
            function.value = self.visit(function.value)
            if function.attr not in self.changing_names:
                return node
            is_plain = not node.keywords and ast.Starred not in map(type, node.args)
            if is_plain and len(node.args) in END_METHODS.get(function.attr, ()):
                name = function.attr
        elif isinstance(function, ast.Name) and function.id in self.plain_functions:
            return node
        else:
            function = self.visit(function)
        node.func, node.args = hook(name).func, [function, *node.args]
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        node.value = self.visit(node.value)
        if isinstance(node.ctx, ast.Load) and node.attr in self.changing_names:
            return ast.copy_location(hook("method", node), node)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        if self.has_default_maps and isinstance(node.ctx, ast.Load) and not is_slice(node.slice):
            return ast.copy_location(hook("read", node.value, node.slice), node)
        return node

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.expr:
        self.generic_visit(node)
        place = self.scope.place_of(node.target.id)
        return hook("variable", *place, node) if place else node

    def visit_Lambda(self, node: ast.Lambda) -> ast.expr:
        outer, self.scope = self.scope, Scope(node, self.scope, False)
        node.body = self.visit(node.body)
        self.scope = outer
        return node

    def visit_pause(self, node: ast.Yield | ast.YieldFrom | ast.Await) -> ast.expr:
        self.generic_visit(node)
        scope = self.scope
        if not scope.is_recorded:
            return node
        node.value = hook("leave", load(scope.frame), node.value or ast.Constant(None))
        resumed = hook("resume", text(getattr(scope.node, "name", "")), self.site)
        both = ast.Tuple([node, keep(scope.frame, resumed)], ast.Load())
        return ast.Subscript(both, ast.Constant(0), ast.Load())

    visit_Yield = visit_YieldFrom = visit_Await = visit_pause


def keep(name: str, value: ast.expr) -> ast.expr:
    return ast.NamedExpr(ast.Name(name, ast.Store()), value)


def is_slice(index: ast.expr) -> bool:
    return ast.Slice in map(type, index.elts if isinstance(index, ast.Tuple) else [index])
