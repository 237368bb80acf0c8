"""Rewrites `__main__.py` so that it tells `upsolve_profile.py` of its blocks and comparisons. It needs Python 3.9."""

import ast

RUNTIME = "upsolve_profile"
# In the order of the runtime's operators.
KINDS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE)


class Rewriter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.places = 0

    def call(self, function: str, *arguments: ast.expr) -> ast.expr:
        self.places += 1
        name = ast.Attribute(ast.Name(RUNTIME, ast.Load()), function, ast.Load())
        return ast.Call(name, [ast.Constant(self.places), *arguments], [])

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        if isinstance(node, (ast.If, ast.For, ast.While, ast.FunctionDef, ast.ExceptHandler)):
            node.body.insert(0, ast.Expr(self.call("reach")))
        if isinstance(node, (ast.If, ast.For, ast.While)):
            node.orelse.insert(0, ast.Expr(self.call("reach")))
        if isinstance(node, ast.comprehension):
            node.ifs.insert(0, self.call("reach"))
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        # The middle of a chain is worked out twice, which must change nothing.
        has_calls = any(isinstance(part, ast.Call) for middle in node.comparators[:-1] for part in ast.walk(middle))
        self.generic_visit(node)
        if has_calls or not all(isinstance(kind, KINDS) for kind in node.ops):
            return node
        links = zip(node.ops, [node.left, *node.comparators], node.comparators)
        calls = [self.call("compare", ast.Constant(KINDS.index(type(kind))), a, b) for kind, a, b in links]
        return calls[0] if len(calls) == 1 else ast.BoolOp(ast.And(), calls)


with open("__main__.py", "rb") as source:
    module = ast.parse(source.read())
Rewriter().visit(module)
futures = [at for at, line in enumerate(module.body) if getattr(line, "module", None) == "__future__"]
module.body.insert(max(futures, default=-1) + 1, ast.Import([ast.alias(RUNTIME)]))
with open("__main__.py", "w", encoding="utf-8") as rewritten:
    rewritten.write(ast.unparse(ast.fix_missing_locations(module)))
