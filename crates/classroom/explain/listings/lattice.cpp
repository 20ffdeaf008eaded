#include <algorithm>
#include <climits>
#include <iostream>
#include <map>
#include <vector>
using namespace std;

// @divisors
const vector<int> DIVISORS = {2, 3};
// @goal
const int GOAL = 1;

vector<long long> cells;
map<long long, long long> steps;

// The moves from n if it first jumps by d. Below d, it can only subtract.
long long jump(long long n, int d) {
    return n < d ? n - GOAL : n % d + 1 + steps[n / d];
}

// n and its quotients by d, the least first.
vector<long long> chain(long long n, int d) {
    vector<long long> values;
    if (n >= d) values = chain(n / d, d);
    values.push_back(n);
    return values;
}

// Adds the quotients of n, each after those that its jumps land on.
void add_cells(long long n) {
    for (int d : DIVISORS) {
        if (n >= d && !count(cells.begin(), cells.end(), n / d)) add_cells(n / d);
    }
    cells.push_back(n);
}

int main() {
    long long start;
    // @problem
    cin >> start;
    // @setup
    if (DIVISORS.size() == 2) {
        // Two divisors make a grid, which is filled from its far corner.
        for (long long head : chain(start, DIVISORS.back())) {
            for (long long n : chain(head, DIVISORS.front())) cells.push_back(n);
        }
    } else {
        add_cells(start);
    }

    // @enter
    for (long long n : cells) {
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
            // A tie goes to the jump that subtracts more.
            if (jump(n, other) == jump(n, d) && n % other > n % d) d = other;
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
