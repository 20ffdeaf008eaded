import java.util.*;

public class Solution {
    public int solution(int x, long y, int n) {
        int[] moves = new int[(int) y + 1];
        Arrays.fill(moves, -1);
        moves[x] = 0;
        for (int at = x; at <= y; at++) {
            if (moves[at] < 0) continue;
            for (int next : new int[] {at + n, at * 2, at * 3}) {
                if (next <= y && (moves[next] < 0 || moves[next] > moves[at])) moves[next] = moves[at] + 1;
            }
        }
        return moves[(int) y];
    }
}
