static const int fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return puts("ready"); }();

class Solution {
    unordered_map<long, int> known;

public:
    int integerReplacement(long value) {
        cout << "at " << value << endl;
        if (value == 1) return 0;
        if (known.count(value)) return known[value];
        if (value % 2 == 0) return 1 + integerReplacement(value / 2);
        return known[value] = 1 + min(integerReplacement(value + 1), integerReplacement(value - 1));
    }
};

int main() {
    printf("%d\n", Solution().integerReplacement(8));
    return 0;
}
