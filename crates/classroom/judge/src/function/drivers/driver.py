"""Calls a submission's function on each question of standard input, and prints what it returns.

The judge fills in the names that begin with THE_.
"""

from __future__ import annotations

import array
import builtins
import functools
import importlib
import os
import sys
import traceback
from pathlib import Path
from types import ModuleType

CLASS = "THE_CLASS"  # Empty for a free function.
FUNCTION = "THE_FUNCTION"
ARITY = int("THE_ARITY")
IMPORTS_ARE_WANTED = int("THE_IMPORTS_ARE_WANTED")
# On LeetCode these modules, and the names in them, need no import.
MODULES = "bisect collections copy functools heapq itertools math operator random string typing"
# Solutions in a class often recurse deeply without raising the limit themselves.
DEEPEST_METHOD = 100_000


class Array(array.array):  # type: ignore[type-arg]
    """Solutions write both `array(...)` and `array.array(...)`."""

    array = array.array


def provided_names() -> dict[str, object]:
    # Before Python 3.9, `functools` has no `cache` to provide.
    names: dict[str, object] = {"array": Array, "cache": functools.lru_cache(None)}
    for module in map(importlib.import_module, MODULES.split()):
        for name in getattr(module, "__all__", dir(module)):
            if not name.startswith("_") and not hasattr(builtins, name):
                names[name] = getattr(module, name)
    names.update({name: sys.modules[name] for name in [*MODULES.split(), "sys"]})
    return names


def load_submission(provided: dict[str, object]) -> ModuleType:
    """Runs the file as an import would, so that a guarded main is skipped."""
    submission = ModuleType("submission")
    names = vars(submission)
    names.update(provided)
    sys.modules["submission"] = submission

    path = Path(__file__).with_name("submission.py")
    exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), names)  # noqa: S102
    return submission


def read_calls() -> list[list[int]]:
    """Leaves the first to be read again, by any lines that are left over from a whole program."""
    lines = sys.stdin.buffer.readlines()
    numbers = [int(word) for line in lines for word in line.split()]
    calls = [numbers[at : at + ARITY] for at in range(0, len(numbers), ARITY)]
    reading_end, writing_end = os.pipe()
    os.write(writing_end, b"".join(lines[: len(lines) // len(calls)]))
    os.close(writing_end)
    os.dup2(reading_end, sys.stdin.fileno())
    return calls


def show(answer: object) -> bytes:
    if answer is None:
        print(f"{FUNCTION} returned nothing. What it prints does not count.", file=sys.stderr)
    shown = repr(answer) if isinstance(answer, str) else str(answer)
    return f"{shown}\n".encode()


def main() -> None:
    calls = read_calls()
    real_output = os.dup(sys.stdout.fileno())
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if CLASS:
        sys.setrecursionlimit(DEEPEST_METHOD)
    provided = provided_names() if IMPORTS_ARE_WANTED else {}

    try:
        submission = load_submission(provided)
        for numbers in calls:
            # Each call has an object of its own, as on the sites.
            owner = getattr(submission, CLASS)() if CLASS else submission
            os.write(real_output, show(getattr(owner, FUNCTION)(*numbers)))
    except Exception as error:  # noqa: BLE001
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename == __file__:
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        sys.exit(1)


main()
