# @divisors
DIVISORS: list[int] = [2, 3]
# @goal
GOAL: int = 1

# @problem
start = int(input())
# @setup
steps = [0] * (start + 1)
previous = [0] * (start + 1)

# @enter
for n in range(GOAL + 1, start + 1):
    # @subtract
    best, next_ = steps[n - 1] + 1, n - 1
    for d in DIVISORS:
        # @divide
        if n % d == 0 and steps[n // d] + 1 < best:
            # @better
            best, next_ = steps[n // d] + 1, n // d
    # @store
    steps[n], previous[n] = best, next_

# @path
path = [start]
while path[-1] != GOAL:
    # @follow
    path.append(previous[path[-1]])
print(steps[start])
# @done
print(*path)
