import sys

from parts.moves import GOAL, moves


# @setup
cache: dict[int, tuple[int, int]] = {}


# The fewest moves from n, and the next value on the way.
# @enter
def fewest(n: int) -> tuple[int, int]:
    if n in cache:
        # @hit
        return cache[n]
    best = n + 1
    way = n
    if n == GOAL:
        # @base
        best = 0
    else:
        for next in moves(n):
            candidate = fewest(next)[0] + 1
            # @weigh
            if candidate < best:
                # @better
                best = candidate
                way = next
    # @store
    cache[n] = best, way
    return best, way


# @problem
start = int(input())
# The recursion is as deep as the start is large, so it needs a large stack.
sys.setrecursionlimit(start + 100)

print(fewest(start)[0])
# @path
n = start
while n != GOAL:
    print(n, end=" ")
    next = fewest(n)[1]
    # @follow
    n = next
# @done
print(GOAL)
