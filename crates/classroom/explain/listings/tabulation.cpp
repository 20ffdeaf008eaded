#include <climits>
#include "parts/moves.hpp"

int main() {
    int start;
    // @problem
    cin >> start;
    // @setup @base
    vector<int> steps(start + 1, 0);
    vector<int> previous(start + 1, 0);

    // @enter
    for (int n = GOAL + 1; n <= start; n++) {
        int best = INT_MAX;
        for (int next : moves(n)) {
            int candidate = steps[next] + 1;
            // @weigh
            if (candidate < best) {
                // @better
                best = candidate;
                previous[n] = next;
            }
        }
        // @store
        steps[n] = best;
    }

    cout << steps[start] << "\n";
    // @path
    int n = start;
    while (n != GOAL) {
        cout << n << " ";
        int next = previous[n];
        // @follow
        n = next;
    }
    // @done
    cout << GOAL << "\n";
}
