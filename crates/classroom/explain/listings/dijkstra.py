from heapq import heappop, heappush

from parts.moves import GOAL, moves


# @problem
start = int(input())
# Each arrival draws a ticket, so that equally cheap ones leave in the order they came.
ticket = 0
# @setup
queue = [(0, ticket, start)]
cheapest = {start: 0}
parent = {}

while True:
    # @enter
    cost, _, n = heappop(queue)
    if n == GOAL:
        break
    if cost > cheapest[n]:
        continue
    for next in moves(n):
        # Every move costs 1 here. Add the price of the move instead, if they differ.
        candidate = cost + 1
        # @weigh
        if next not in cheapest or candidate < cheapest[next]:
            # @better
            cheapest[next] = candidate
            parent[next] = n
            ticket += 1
            heappush(queue, (candidate, ticket, next))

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
