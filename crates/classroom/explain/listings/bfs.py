from collections import deque

from parts.moves import GOAL, moves


# @problem
start = int(input())
# @setup
queue = deque([start])
parent = {start: start}

while GOAL not in parent:
    # @enter
    n = queue.popleft()
    for next in moves(n):
        # @weigh
        if next not in parent:
            # @better
            queue.append(next)
            parent[next] = n
        if next == GOAL:
            break

# @path
next = GOAL
path = [GOAL]
while next != start:
    # @follow
    n = parent[next]
    path.append(n)
    next = n
print(len(path) - 1)
# @done
print(*reversed(path))
