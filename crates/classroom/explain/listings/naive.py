from parts.moves import GOAL, moves


# The trail only spells the path afterwards. To read it in fewest would be memoization.
trail: dict[int, int] = {}


# @enter
def fewest(n: int) -> int:
    best = n + 1
    if n == GOAL:
        # @base
        best = 0
    else:
        for next in moves(n):
            candidate = fewest(next) + 1
            # @weigh
            if candidate < best:
                # @better
                best = candidate
                trail[n] = next
    # @store
    return best


# @problem
start = int(input())

# @setup
print(fewest(start))
# @path
n = start
while n != GOAL:
    print(n, end=" ")
    next = trail[n]
    # @follow
    n = next
# @done
print(GOAL)
