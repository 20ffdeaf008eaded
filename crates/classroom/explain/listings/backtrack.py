from parts.moves import GOAL, moves


# @problem
start = int(input())
# @setup @base
steps = bytearray(start + 1)

# @enter
for n in range(GOAL + 1, start + 1):
    best = start + 1
    for next in moves(n):
        candidate = steps[next] + 1
        # @weigh @better
        best = min(best, candidate)
    # @store
    steps[n] = best

print(steps[start])
# @path
n = start
while n != GOAL:
    print(n, end=" ")
    for next in moves(n):
        candidate = steps[next] + 1
        # @test
        if candidate == steps[n]:
            # @follow
            n = next
            break
# @done
print(GOAL)
