"""Runs the program in `upsolve-program` as `__main__`, and writes the log that `trace/log.rs` reads."""

import ast
import collections
import io
import os
import sys
import threading
import time
import types
from typing import Any, Callable, Dict, Iterable, List, NamedTuple, Optional, Set

STEPS_OF_A_DOT = 128
WORDS = 1024
LETTERS = 200
MOST_WATCHED = 12
NAME = "<program>"
Tracer = Optional[Callable[[types.FrameType, str, Any], Any]]


class Statement(NamedTuple):
    line: int
    names: List[str]
    may_print: bool


def head_of(node: ast.AST) -> Iterable[ast.AST]:
    """It and all in it, but for the statements of its body."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, (ast.stmt, ast.ExceptHandler)):
            yield from head_of(child)


def statements_by_line(tree: ast.AST) -> Dict[int, Statement]:
    """The statements that share a line count as one."""
    found: Dict[int, Statement] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt):
            parts = list(head_of(node))
            known = found.get(node.lineno, Statement(node.lineno, [], False))
            names = known.names + [part.id for part in parts if isinstance(part, ast.Name)]
            may_print = known.may_print or any(isinstance(part, ast.Call) for part in parts)
            whole = Statement(known.line, list(dict.fromkeys(names)), may_print)
            found.update((getattr(part, "lineno", node.lineno), whole) for part in parts)
    return found


def show(value: Any, depth: int, words: List[str]) -> None:  # noqa: ANN401
    """No method of the program's own is called, since that could change the run."""
    kind = type(value)
    if kind.__module__ == "__main__" and not isinstance(value, tuple):
        show_items("<", getattr(value, "__dict__", {}).items(), depth, words, str)
    elif isinstance(value, (str, bytes, bytearray)):
        words.append(repr(value[:LETTERS]) + "\u2026" * (len(value) > LETTERS))
    elif isinstance(value, int) and value.bit_length() > 3 * LETTERS:
        words.append("~")
    elif value is None or isinstance(value, (int, float, complex, range)):
        words.append(repr(value))
    elif kind.__name__ in ("Fraction", "Decimal") or kind.__module__ == "numpy" and getattr(value, "ndim", 1) == 0:
        words.append(str(value)[:LETTERS])
    elif isinstance(value, dict):
        show_items("<", value.items(), depth, words)
    elif isinstance(value, (set, frozenset, tuple)):
        show_items("(" if isinstance(value, tuple) else "{", value, depth, words)
    elif isinstance(value, (list, collections.deque)) or kind.__name__ in ("array", "ndarray", "SortedList"):
        show_items("[", value, depth, words)
    else:
        words.append("?")


def show_items(bracket: str, items: Iterable[Any], depth: int, words: List[str], label: Optional[type] = None) -> None:
    most = 256 if depth == 1 else 32 if depth == 2 else 8 if depth < 6 else 0
    words.append(bracket)
    for shown, item in enumerate(items):
        if shown >= most or len(words) >= WORDS:
            words.append("~")
            break
        if label:
            words.append(label(item[0]))
        elif bracket == "<":
            show(item[0], depth + 1, words)
        show(item[1] if bracket == "<" else item, depth + 1, words)
    words.append("]")


class Watcher:
    def __init__(self, statements: Dict[int, Statement]) -> None:
        with open("upsolve-watching") as file:
            self.first_steps, self.last_steps_from, self.looks, self.is_timed, patience = map(int, file.read().split())
        self.log = io.FileIO("upsolve-log", "w")
        self.statements = statements
        self.clock_read = int(time.perf_counter() * 1000)
        self.deadline = time.perf_counter() + patience / 1000
        self.reached: Set[int] = set()
        self.steps = self.printed = self.line = 0
        self.is_recording = self.is_over = False

    def record(self, *fields: object) -> None:
        self.log.write("\t".join(map(str, fields)).encode(errors="replace") + b"\n")

    def record_values(self, tag: str, names: Iterable[str], frame: types.FrameType) -> None:
        scope = collections.ChainMap(frame.f_locals, frame.f_globals)
        for name in [name for name in names if name in scope and not callable(scope[name])][:MOST_WATCHED]:
            words: List[str] = []
            show(scope[name], 1, words)
            self.record(tag, name, *words)

    def move_to(self, line: int) -> None:
        if self.is_timed:
            now = int(time.perf_counter() * 1000)
            if now > self.clock_read:
                self.record("t", self.line, now - self.clock_read)
            self.clock_read = now
        self.line = line

    def look_at_output(self, line: int) -> None:
        """Whatever has been printed since the last look is that line's."""
        self.looks -= 1
        try:
            sys.stdout.flush()
            size = os.fstat(sys.stdout.fileno()).st_size
        except (OSError, ValueError, AttributeError):
            return
        if size > self.printed:
            self.printed = size
            self.record("o", line, size)

    def step(self, statement: Statement, frame: types.FrameType) -> None:
        self.move_to(statement.line)
        if statement.may_print and self.looks > 0:
            self.look_at_output(0)
        if statement.line not in self.reached:
            self.reached.add(statement.line)
            self.record("r", statement.line)
        if self.steps == self.last_steps_from:
            self.record("g")
        self.is_recording = not self.first_steps <= self.steps < self.last_steps_from
        if self.is_recording:
            self.record("s", statement.line, statement.line)
            self.record_values("?", statement.names, frame)
        self.steps += 1
        if self.steps % STEPS_OF_A_DOT == 0:
            self.is_over = time.perf_counter() > self.deadline
            self.record("x" if self.is_over else ".")

    def end(self, statement: Statement, frame: types.FrameType) -> None:
        self.move_to(statement.line)
        if statement.may_print and self.looks > 0:
            self.look_at_output(statement.line)
        if self.is_recording:
            self.record("e", statement.line, statement.line)
            self.record_values("=", statement.names, frame)

    def enter(self, frame: types.FrameType, _event: str, _argument: object) -> Tracer:
        code = frame.f_code
        is_expression = code.co_name.startswith("<") and code.co_name != "<module>"
        if code.co_filename != NAME or is_expression or self.is_over:
            return None
        running: Optional[Statement] = None
        last_line = 0
        if code.co_argcount and frame.f_lineno == code.co_firstlineno:
            line = self.statements[frame.f_lineno].line
            self.step(Statement(line, [], False), frame)
            self.end(Statement(line, list(code.co_varnames[: code.co_argcount]), False), frame)

        def follow(frame: types.FrameType, event: str, _argument: object) -> Tracer:
            nonlocal running, last_line
            if self.is_over:
                sys.settrace(None)
                return None
            coming = self.statements.get(frame.f_lineno) if event == "line" else None
            goes_on = coming and running and coming.line == running.line and frame.f_lineno != last_line
            last_line = frame.f_lineno
            if event != "exception" and not goes_on:
                if running:
                    self.end(running, frame)
                running = coming
                if running:
                    self.step(running, frame)
            return follow

        return follow


def main() -> None:
    with open("upsolve-program", "rb") as file:
        text = file.read().decode()
    code = compile(text, NAME, "exec", dont_inherit=True)
    watcher = Watcher(statements_by_line(ast.parse(text)))
    threading.settrace(watcher.enter)
    sys.settrace(watcher.enter)
    exec(code, vars(sys.modules["__main__"]))


main()
