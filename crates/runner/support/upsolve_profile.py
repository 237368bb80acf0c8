"""What a program that `add_profiling.py` has rewritten calls. At its end it writes the file that `profile.rs` reads."""

from __future__ import annotations

import atexit
import operator
import os

MOST_STEPS = 150_000
LESS, EQUAL, GREATER = 1, 2, 4
LARGEST = 2**63 - 1
OPERATORS = (operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge)

counts: dict[int, int] = {}
outcomes: dict[int, int] = {}
# The distance and the values of the closest two that differed.
closest: dict[int, tuple[int, int, int]] = {}
steps = 0


@atexit.register
def write_profile() -> None:
    lines = []
    for place, count in counts.items():
        _, left, right = closest.get(place, (0, 0, 0))
        lines.append(f"{place} {count} {outcomes.get(place, 0)} {left} {right}\n")
    file = os.open("upsolve-profile", os.O_WRONLY | os.O_CREAT)
    os.write(file, "".join(lines).encode())
    os.close(file)


def reach(place: int) -> bool:
    """It is always true, so that it can stand as a comprehension's condition."""
    global steps
    steps += 1
    counts[place] = counts.get(place, 0) + 1
    if steps > MOST_STEPS:
        write_profile()
        os._exit(0)
    return True


def as_numbers(left: object, right: object) -> tuple[int, int] | None:
    if isinstance(left, str) and isinstance(right, str):
        for ours, theirs in zip(left, right):
            if ours != theirs:
                return ord(ours), ord(theirs)
        return len(left), len(right)
    if isinstance(left, (int, float)) and isinstance(right, (int, float)):
        return (int(left), int(right)) if abs(left) <= LARGEST and abs(right) <= LARGEST else None
    return None


def compare(place: int, kind: int, left: object, right: object) -> object:
    reach(place)
    numbers = as_numbers(left, right)
    if numbers is not None:
        a, b = numbers
        outcomes[place] = outcomes.get(place, 0) | (LESS if a < b else EQUAL if a == b else GREATER)
        if a != b and (place not in closest or abs(a - b) < closest[place][0]):
            closest[place] = abs(a - b), a, b
    return OPERATORS[kind](left, right)  # type: ignore[arg-type]
