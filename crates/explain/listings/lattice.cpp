#include <climits>
#include <iostream>
#include <map>
#include <set>
#include <vector>
using namespace std;

// @divisors
const vector<int> DIVISORS = {2, 3};
// @goal
const int GOAL = 1;

map<long long, long long> steps;

// The moves from n if it first jumps by d. Below d, it can only subtract.
long long jump(long long n, int d) {
    return n < d ? n - GOAL : n % d + 1 + steps[n / d];
}

int main() {
    long long start;
    // @problem
    cin >> start;
    // @setup
    set<long long> quotients;
    vector<long long> waiting = {start};
    while (!waiting.empty()) {
        long long n = waiting.back();
        waiting.pop_back();
        if (!quotients.insert(n).second) continue;
        for (int d : DIVISORS) {
            if (n >= d) waiting.push_back(n / d);
        }
    }

    // @enter
    for (long long n : quotients) {
        long long best = LLONG_MAX;
        for (int d : DIVISORS) {
            long long candidate = jump(n, d);
            // @weigh
            if (candidate < best) {
                // @better
                best = candidate;
            }
        }
        // @store @base
        steps[n] = best;
    }

    cout << steps[start] << "\n";
    // @path
    long long n = start;
    while (n != GOAL) {
        cout << n << " ";
        int d = DIVISORS[0];
        for (int other : DIVISORS) {
            if (jump(n, other) < jump(n, d)) d = other;
        }
        while (n % d != 0 && n - 1 > GOAL) {
            n--;
            cout << n << " ";
        }
        // @follow
        n = n < d ? GOAL : n / d;
    }
    // @done
    cout << GOAL << "\n";
}
