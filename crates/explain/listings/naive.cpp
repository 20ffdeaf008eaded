#include <climits>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

// @divisors
const vector<int> DIVISORS = {2, 3};
// @goal
const int GOAL = 1;

vector<int> moves(int n) {
    vector<int> values = {n - 1};
    for (int d : DIVISORS) {
        if (n % d == 0) values.push_back(n / d);
    }
    return values;
}

// The fewest moves from n, and the next value on the way.
// @enter
pair<int, int> fewest(int n) {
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
    return {best, way};
}

int main() {
    int start;
    // @problem
    cin >> start;

    // @setup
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
}
