// What a solution on LeetCode uses with no `#include` and no `using`. The runner supplies this header.
#include <usual_headers.hpp>
using namespace std;
