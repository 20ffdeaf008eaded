"""Passes every published sample, and is wrong: the `elif` hides ÷2 at multiples of 6."""

n = int(input())
steps = [0] * (n + 1)
previous = [0] * (n + 1)
for i in range(2, n + 1):
    previous[i] = i - 1
    if i % 3 == 0:
        if steps[i // 3] < steps[i - 1]:
            previous[i] = i // 3
    elif i % 2 == 0 and steps[i // 2] < steps[i - 1]:
        previous[i] = i // 2
    steps[i] = steps[previous[i]] + 1

print(steps[n])
while n:
    print(n, end=" ")
    n = previous[n]
