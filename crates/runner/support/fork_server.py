"""Loads `__main__.py` once, and forks a run of it for each byte on the channel."""

import atexit
import gc
import io
import os
import struct
import sys
import types

CHANNEL = 198

# Importing these reads nothing and prints nothing, so it can be done ahead of time.
HARMLESS = (
    "array bisect collections copy dataclasses decimal fractions functools heapq itertools "
    "math numpy operator queue random re statistics string threading time typing"
)


def import_ahead(code: types.CodeType, folder: str) -> None:
    for name in set(HARMLESS.split()) & set(code.co_names):
        if not {name, name + ".py"} & set(os.listdir(folder)):
            try:
                __import__(name)
            except ImportError:
                continue
    if "upsolve_profile" in code.co_names:
        __import__("upsolve_profile")


def serve() -> None:
    """Returns only in a forked child."""
    while os.read(CHANNEL, 1):
        child = os.fork()
        if child == 0:
            os.close(CHANNEL)
            return
        _, status, usage = os.wait4(child, 0)
        cpu = int((usage.ru_utime + usage.ru_stime) * 1e6)
        os.write(CHANNEL, struct.pack("3Q", status, cpu, usage.ru_maxrss))
    os._exit(0)


def depth_left() -> int:
    try:
        return depth_left() + 1
    except RecursionError:
        return 0


def hide_depth(extra: int) -> None:
    """Keeps the calls that this server adds from counting towards the recursion limit."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit

    def set_shifted(limit: int, /) -> None:
        set_limit(limit + extra if limit < 2**30 else limit)

    set_shifted(get_limit())
    sys.getrecursionlimit, sys.setrecursionlimit = lambda: get_limit() - extra, set_shifted


def exit_quickly() -> None:
    """Does what a program can notice of the interpreter's own exit, which is slow.

    It returns if that goes wrong, since only the interpreter knows the exit code then.
    """
    try:
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        streams = [found for found in gc.get_objects() if isinstance(found, STREAM)]
        for stream in [sys.stdout, sys.stderr, *streams, sys.__stdout__]:
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
    except Exception:
        return
    os._exit(0)


# The base class in C, which is much faster to test for than `io.IOBase`.
STREAM: "type[io.IOBase]" = io.IOBase.__bases__[0]

folder = os.path.dirname(__file__)
path = os.path.join(folder, "__main__.py")
with open(path, "rb") as file:
    source = file.read()
program = compile(source, path, "exec")
import_ahead(program, folder)
needs_finalizers = b"__del__" in source or sys.implementation.name != "cpython"

server = sys.modules["__main__"]
main = sys.modules["__main__"] = types.ModuleType("__main__")
main.__file__ = sys.argv[0] = path
vars(main)["__builtins__"] = sys.modules["builtins"]
if sys.implementation.name == "cpython":
    left = [depth_left()]
    exec("left.append(depth_left())")
    hide_depth(left[0] - left[1])
if not needs_finalizers:
    # The collector must not touch what is loaded, or each child would copy all of it.
    gc.freeze()

serve()
try:
    exec(program, vars(main))
except SystemExit as request:
    # Any other object is a failure, even one that equals 0.
    if not (request.code is None or (isinstance(request.code, int) and request.code == 0)):
        raise
if not needs_finalizers:
    exit_quickly()
