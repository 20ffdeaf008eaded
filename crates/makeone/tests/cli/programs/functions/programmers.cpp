#include <string>
#include <vector>

using namespace std;

// With more headers than its own, this name would clash with the library's.
vector<int> queue;

int solution(int x, int y, int n) {
    vector<int> moves(y + 1, -1);
    moves[x] = 0;
    queue = {x};
    for (size_t i = 0; i < queue.size(); i++) {
        int at = queue[i];
        for (int next : {at + n, at * 2, at * 3}) {
            if (next > y || moves[next] >= 0) continue;
            moves[next] = moves[at] + 1;
            queue.push_back(next);
        }
    }
    return moves[y];
}
