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
