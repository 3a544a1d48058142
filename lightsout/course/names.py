"""Which variables a piece of code reads, binds and changes. Nothing is run."""

import ast
from collections.abc import Iterable

EVERY_NAME = "*"  # what `from module import *` binds


class Names(ast.NodeVisitor):
    """`reads` has those that are used before the code itself binds them.

    >>> names = Names(ast.parse("total = sum(x * k for x in row); seen.add(total)").body)
    >>> sorted(names.reads), names.binds, names.changes
    (['k', 'row', 'seen', 'sum'], {'total'}, {'seen'})
    """

    def __init__(self, nodes: Iterable[ast.AST] = ()) -> None:
        self.reads: set[str] = set()
        self.binds: set[str] = set()
        self.imports: set[str] = set()
        self.changes: set[str] = set()  # in place, as by x[0] = 1 or x.append(1)
        for node in nodes:
            self.visit(node)

    def generic_visit(self, node: ast.AST) -> None:
        # In `x = x + 1` and in `for x in x`, Python works out the right side first.
        first = getattr(node, "value", None) or getattr(node, "iter", None)
        for child in sorted(ast.iter_child_nodes(node), key=lambda child: child is not first):
            self.visit(child)

    def visit_Name(self, node: ast.Name) -> None:
        if isinstance(node.ctx, ast.Store):
            self.binds.add(node.id)
        elif node.id not in self.binds:
            self.reads.add(node.id)

    def visit_alias(self, node: ast.alias) -> None:
        self.imports.add(name := node.asname or node.name.partition(".")[0])
        self.binds.add(name)

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        self.reads |= _root(node.target) - self.binds
        self.generic_visit(node)

    def visit_Subscript(self, node: ast.Subscript | ast.Attribute) -> None:
        if not isinstance(node.ctx, ast.Load):
            self.changes |= _root(node)
        self.generic_visit(node)

    visit_Attribute = visit_Subscript

    def visit_Expr(self, node: ast.Expr) -> None:
        if isinstance(node.value, ast.Call) and isinstance(node.value.func, ast.Attribute):
            self.changes |= _root(node.value.func)
        self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.ClassDef | ast.Lambda) -> None:
        self._visit_scope(node)
        for default in node.args.defaults if not isinstance(node, ast.ClassDef) else []:
            self.visit(default)
        if not isinstance(node, ast.Lambda):
            self.binds.add(node.name)

    visit_ClassDef = visit_Lambda = visit_FunctionDef

    def visit_arg(self, node: ast.arg) -> None:
        self.binds.add(node.arg)

    def visit_ListComp(
        self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp
    ) -> None:
        self.visit(node.generators[0].iter)
        self._visit_scope(node)

    visit_SetComp = visit_GeneratorExp = visit_DictComp = visit_ListComp

    def _visit_scope(self, node: ast.AST) -> None:
        inner = Names(ast.iter_child_nodes(node))
        self.reads |= inner.reads - inner.binds - self.binds


def _root(node: ast.expr) -> set[str]:
    """The x of x[0].size, if there is one."""
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    return {node.id} if isinstance(node, ast.Name) else set()
