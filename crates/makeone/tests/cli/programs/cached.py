import sys
from functools import cache

sys.setrecursionlimit(10**6)


@cache
def fewest(n):
    onward = [n - 1] + [n // d for d in (2, 3) if n % d == 0]
    return 0 if n == 1 else 1 + min(map(fewest, onward))


print(fewest(int(input())))
