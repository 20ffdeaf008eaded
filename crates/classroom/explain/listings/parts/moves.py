# @divisors
DIVISORS: list[int] = [2, 3]
# @goal
GOAL: int = 1


def moves(n: int) -> list[int]:
    return [n - 1] + [n // d for d in DIVISORS if n % d == 0]
