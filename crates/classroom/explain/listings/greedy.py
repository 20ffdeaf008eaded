from parts.moves import GOAL, moves


# @problem
start = int(input())
# @setup
n = start
path = [start]

# @enter
while n != GOAL:
    # @take
    next = min(moves(n))
    path.append(next)
    n = next
print(len(path) - 1)
# @done
print(*path)
