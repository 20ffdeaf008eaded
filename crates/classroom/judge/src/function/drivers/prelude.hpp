// What a solution on LeetCode uses with no `#include` and no `using`.

#include <bits/stdc++.h>

using namespace std;
