/* Right, and a million calls deep. */
#include <stdio.h>

static int cache[1000001];

static int fewest(int n) {
    if (n == 1 || cache[n]) return cache[n];
    int best = fewest(n - 1);
    if (n % 2 == 0 && fewest(n / 2) < best) best = fewest(n / 2);
    if (n % 3 == 0 && fewest(n / 3) < best) best = fewest(n / 3);
    return cache[n] = best + 1;
}

int main(void) {
    int n;
    while (scanf("%d", &n) == 1) printf("%d", fewest(n));
}
