"""Runs `__main__.py` on a thread with a stack of as many MiB as the first argument says.

The interpreter's own stack was fixed when it was linked, and is far smaller than a judge's.
"""

import os
import sys
import threading
import types

# Windows refuses a stack of 256 MiB or more.
MOST_MIB = 255


def run(path: str, failures: "list[BaseException]") -> None:
    program = types.ModuleType("__main__")
    program.__file__ = path
    sys.modules["__main__"] = program
    try:
        with open(path, "rb") as source:
            code = compile(source.read(), path, "exec", dont_inherit=True)
        exec(code, program.__dict__)
    except BaseException as failure:
        failures.append(failure)


def main() -> None:
    stack = min(int(sys.argv.pop(1)), MOST_MIB) << 20
    threading.stack_size(stack)
    # The program's threads get that much too, whatever it asks for.
    threading.stack_size = lambda size=0: stack
    sys.argv[0] = os.path.join(os.path.dirname(sys.argv[0]), "__main__.py")
    failures: list[BaseException] = []
    thread = threading.Thread(target=run, args=(sys.argv[0], failures), name="MainThread")
    thread.start()
    thread.join()
    if failures:
        raise failures[0]


main()
