#include <algorithm>
#include "parts/moves.hpp"

int main() {
    long long start;
    // @problem
    cin >> start;
    // @setup
    long long n = start;
    vector<long long> path = {start};

    // @enter
    while (n != GOAL) {
        vector<long long> options = moves(n);
        // @take
        long long next = *min_element(options.begin(), options.end());
        path.push_back(next);
        n = next;
    }
    cout << path.size() - 1 << "\n";
    // @done
    for (long long value : path) cout << value << (value == GOAL ? "\n" : " ");
}
