# @divisors
DIVISORS: list[int] = [2, 3]
# @goal
GOAL: int = 1


def moves(n: int) -> list[int]:
    return [n - 1] + [n // d for d in DIVISORS if n % d == 0]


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
