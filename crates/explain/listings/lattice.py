# @divisors
DIVISORS: list[int] = [2, 3]
# @goal
GOAL: int = 1

steps: dict[int, int] = {}


# The moves from n if it first jumps by d. Below d, it can only subtract.
def jump(n: int, d: int) -> int:
    return n - GOAL if n < d else n % d + 1 + steps[n // d]


# @problem
start = int(input())
# @setup
quotients = set()
waiting = [start]
while waiting:
    n = waiting.pop()
    if n not in quotients:
        quotients.add(n)
        waiting += [n // d for d in DIVISORS if n >= d]

# @enter
for n in sorted(quotients):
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
    d = next(d for d in DIVISORS if jump(n, d) == steps[n])
    while n % d != 0 and n - 1 > GOAL:
        n -= 1
        print(n, end=" ")
    # @follow
    n = GOAL if n < d else n // d
# @done
print(GOAL)
