import sys

input = sys.stdin.readline


def solution(start, goal, step):
    level, seen, moves = {goal}, set(), 0
    while level and start not in level:
        seen |= level
        before = {n - step for n in level} | {n // d for n in level for d in (2, 3) if n % d == 0}
        level = {n for n in before if n >= start} - seen
        moves += 1
    return moves if level else -1


if __name__ == "__main__":
    print(solution(10, 40, 5))
