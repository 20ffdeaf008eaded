#include <pthread.h>

#include <climits>
#include <utility>
#include "parts/moves.hpp"

vector<pair<int, int>> cache;

// The fewest moves from n, and the next value on the way.
// @enter
pair<int, int> fewest(int n) {
    if (cache[n].first >= 0) {
        // @hit
        return cache[n];
    }
    int best = INT_MAX;
    int way = n;
    if (n == GOAL) {
        // @base
        best = 0;
    } else {
        for (int next : moves(n)) {
            int candidate = fewest(next).first + 1;
            // @weigh
            if (candidate < best) {
                // @better
                best = candidate;
                way = next;
            }
        }
    }
    // @store
    cache[n] = {best, way};
    return {best, way};
}

void* solve(void*) {
    int start;
    // @problem
    cin >> start;
    // @setup
    cache.assign(start + 1, {-1, 0});

    cout << fewest(start).first << "\n";
    // @path
    int n = start;
    while (n != GOAL) {
        cout << n << " ";
        int next = fewest(n).second;
        // @follow
        n = next;
    }
    // @done
    cout << GOAL << "\n";
    return nullptr;
}

int main() {
    // The recursion is as deep as the start is large, so it needs a large stack.
    pthread_attr_t deep;
    pthread_attr_init(&deep);
    pthread_attr_setstacksize(&deep, 512 << 20);
    pthread_t thread;
    if (pthread_create(&thread, &deep, solve, nullptr) != 0) return 1;
    pthread_join(thread, nullptr);
}
