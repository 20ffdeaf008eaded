"""Lets `sys.setrecursionlimit` alone decide how deep a program may recurse.

Python 3.12 and 3.13 have a second, fixed limit on calls that pass through C, as those of
`lru_cache`, `min` and `map` do. Earlier and later versions have none, and neither has a way to
set it, so this writes to the interpreter's counter.
"""

import sys

if sys.implementation.name == "cpython" and sys.version_info[:2] in ((3, 12), (3, 13)):
    import ctypes
    import threading

    def lift_the_limit(*_: object) -> None:
        """In a thread's state, the counter is the `int` after the limit that Python can set."""
        sys.setprofile(None)
        state = ctypes.PYFUNCTYPE(ctypes.POINTER(ctypes.c_int))(
            ("PyThreadState_Get", ctypes.pythonapi)
        )()
        limit = sys.getrecursionlimit()
        for place in range(6, 16):
            if state[place] == limit and 0 < state[place - 1] < limit:
                state[place + 1] = 1 << 30
                return

    lift_the_limit()
    threading.setprofile(lift_the_limit)
