# @divisors
DIVISORS: list[int] = [2, 3]
# @goal
GOAL: int = 1

cells: list[int] = []
steps: dict[int, int] = {}


# The moves from n if it first jumps by d. Below d, it can only subtract.
def jump(n: int, d: int) -> int:
    return n - GOAL if n < d else n % d + 1 + steps[n // d]


# n and its quotients by d, the least first.
def chain(n: int, d: int) -> list[int]:
    return chain(n // d, d) + [n] if n >= d else [n]


# Adds the quotients of n, each after those that its jumps land on.
def add_cells(n: int) -> None:
    for d in DIVISORS:
        if n >= d and n // d not in cells:
            add_cells(n // d)
    cells.append(n)


# @problem
start = int(input())
# @setup
if len(DIVISORS) == 2:
    # Two divisors make a grid, which is filled from its far corner.
    for head in chain(start, DIVISORS[-1]):
        cells += chain(head, DIVISORS[0])
else:
    add_cells(start)

# @enter
for n in cells:
    best = n + 1
    for d in DIVISORS:
        candidate = jump(n, d)
        # @weigh @better
        best = min(best, candidate)
    # @store @base
    steps[n] = best

print(steps[start])
# @path
n = start
while n != GOAL:
    print(n, end=" ")
    # A tie goes to the jump that subtracts more.
    d = min(DIVISORS, key=lambda d: (jump(n, d), -(n % d)))
    while n % d != 0 and n - 1 > GOAL:
        n -= 1
        print(n, end=" ")
    # @follow
    n = GOAL if n < d else n // d
# @done
print(GOAL)
