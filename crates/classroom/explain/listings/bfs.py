from collections import deque

# @divisors
DIVISORS: list[int] = [2, 3]
# @goal
GOAL: int = 1


def moves(n: int) -> list[int]:
    return [n - 1] + [n // d for d in DIVISORS if n % d == 0]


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
