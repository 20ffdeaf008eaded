#include <map>
#include <set>
#include <tuple>
#include "parts/moves.hpp"

int main() {
    long long start;
    // @problem
    cin >> start;
    // Each arrival draws a ticket, so that equally cheap ones leave in the order they came.
    long long ticket = 0;
    // @setup
    set<tuple<long long, long long, long long>> queue = {make_tuple(0, ticket, start)};
    map<long long, long long> cheapest = {{start, 0}};
    map<long long, long long> parent;

    while (true) {
        long long cost = get<0>(*queue.begin());
        // @enter
        long long n = get<2>(*queue.begin());
        queue.erase(queue.begin());
        if (n == GOAL) break;
        if (cost > cheapest[n]) continue;
        for (long long next : moves(n)) {
            // Every move costs 1 here. Add the price of the move instead, if they differ.
            long long candidate = cost + 1;
            // @weigh
            if (!cheapest.count(next) || candidate < cheapest[next]) {
                // @better
                cheapest[next] = candidate;
                parent[next] = n;
                queue.emplace(candidate, ++ticket, next);
            }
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
