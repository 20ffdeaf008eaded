#include <deque>
#include <map>
#include "parts/moves.hpp"

int main() {
    long long start;
    // @problem
    cin >> start;
    // @setup
    deque<long long> queue = {start};
    map<long long, long long> parent = {{start, start}};

    while (!parent.count(GOAL)) {
        // @enter
        long long n = queue.front();
        queue.pop_front();
        for (long long next : moves(n)) {
            // @weigh
            if (!parent.count(next)) {
                // @better
                queue.push_back(next);
                parent[next] = n;
            }
            if (next == GOAL) break;
        }
    }

    // @path
    long long next = GOAL;
    vector<long long> path = {GOAL};
    while (next != start) {
        // @follow
        long long n = parent[next];
        path.insert(path.begin(), n);
        next = n;
    }
    cout << path.size() - 1 << "\n";
    // @done
    for (long long n : path) cout << n << (n == GOAL ? "\n" : " ");
}
