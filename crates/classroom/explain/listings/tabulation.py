from parts.moves import GOAL, moves


# @problem
start = int(input())
# @setup @base
steps = [0] * (start + 1)
previous = [0] * (start + 1)

# @enter
for n in range(GOAL + 1, start + 1):
    best = start + 1
    for next in moves(n):
        candidate = steps[next] + 1
        # @weigh
        if candidate < best:
            # @better
            best = candidate
            previous[n] = next
    # @store
    steps[n] = best

print(steps[start])
# @path
n = start
while n != GOAL:
    print(n, end=" ")
    next = previous[n]
    # @follow
    n = next
# @done
print(GOAL)
