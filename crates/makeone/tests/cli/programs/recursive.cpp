// Right, and a million calls deep.
#include <algorithm>
#include <iostream>
#include <vector>

int fewest(int n, std::vector<int>& cache) {
    if (n == 1 || cache[n]) return cache[n];
    int best = fewest(n - 1, cache);
    for (int d : {2, 3})
        if (n % d == 0) best = std::min(best, fewest(n / d, cache));
    return cache[n] = best + 1;
}

int main() {
    int n;
    std::cin >> n;
    std::vector<int> cache(n + 1);
    std::cout << fewest(n, cache) << " \n";
}
