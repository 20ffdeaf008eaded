package leetcode.medium;

class Solution {
    private final Map<Long, Integer> known = new HashMap<>();

    public int integerReplacement(int value) {
        System.out.println("at " + value);
        return integerReplacement((long) value) - 1;
    }

    // An overload that counts values, and so must not be the one that is called.
    private int integerReplacement(long n) {
        if (n == 1) return 1;
        if (n % 2 == 0) return 1 + integerReplacement(n / 2);
        if (!known.containsKey(n)) {
            known.put(n, 1 + Math.min(integerReplacement(n + 1), integerReplacement(n - 1)));
        }
        return known.get(n);
    }

    public static void main(String[] args) {
        System.out.println(new Solution().integerReplacement(8));
    }
}
