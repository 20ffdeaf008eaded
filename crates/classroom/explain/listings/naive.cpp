#include <climits>
#include "parts/moves.hpp"

// The trail only spells the path afterwards. To read it in fewest would be memoization.
vector<int> trail;

// @enter
int fewest(int n) {
    int best = INT_MAX;
    if (n == GOAL) {
        // @base
        best = 0;
    } else {
        for (int next : moves(n)) {
            int candidate = fewest(next) + 1;
            // @weigh
            if (candidate < best) {
                // @better
                best = candidate;
                trail[n] = next;
            }
        }
    }
    // @store
    return best;
}

int main() {
    int start;
    // @problem
    cin >> start;
    trail.resize(start + 1);

    // @setup
    cout << fewest(start) << "\n";
    // @path
    int n = start;
    while (n != GOAL) {
        cout << n << " ";
        int next = trail[n];
        // @follow
        n = next;
    }
    // @done
    cout << GOAL << "\n";
}
