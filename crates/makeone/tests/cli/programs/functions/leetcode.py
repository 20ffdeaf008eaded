# The site provides the names that are not imported.
# ruff: noqa: F821
class Solution:
    @cache
    def integerReplacement(self, value: int) -> int:
        print("at", value)
        steps: List[float] = [inf]
        if value == 1:
            return 0
        for after in [value + 1, value - 1] if value % 2 else [value // 2]:
            heapq.heappush(steps, 1 + self.integerReplacement(after))
        return steps[0]


print(Solution().integerReplacement(8))
