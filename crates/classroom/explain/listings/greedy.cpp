#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// @divisors
const vector<int> DIVISORS = {2, 3};
// @goal
const int GOAL = 1;

vector<long long> moves(long long n) {
    vector<long long> values = {n - 1};
    for (int d : DIVISORS) {
        if (n % d == 0) values.push_back(n / d);
    }
    return values;
}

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
