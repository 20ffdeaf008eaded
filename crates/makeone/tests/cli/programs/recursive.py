"""Right until Python's recursion limit."""

cache = {1: 0}


def fewest(n):
    if n not in cache:
        best = fewest(n - 1)
        for d in (2, 3):
            if n % d == 0:
                best = min(best, fewest(n // d))
        cache[n] = best + 1
    return cache[n]


print(fewest(int(input())))
