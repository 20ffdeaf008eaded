#include <climits>
#include "parts/moves.hpp"

int main() {
    int start;
    // @problem
    cin >> start;
    // @setup @base
    vector<unsigned char> steps(start + 1, 0);

    // @enter
    for (int n = GOAL + 1; n <= start; n++) {
        int best = INT_MAX;
        for (int next : moves(n)) {
            int candidate = steps[next] + 1;
            // @weigh
            if (candidate < best) {
                // @better
                best = candidate;
            }
        }
        // @store
        steps[n] = best;
    }

    cout << int(steps[start]) << "\n";
    // @path
    int n = start;
    while (n != GOAL) {
        cout << n << " ";
        for (int next : moves(n)) {
            int candidate = steps[next] + 1;
            // @test
            if (candidate == steps[n]) {
                // @follow
                n = next;
                break;
            }
        }
    }
    // @done
    cout << GOAL << "\n";
}
