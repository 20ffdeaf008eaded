// Right, and a million calls deep. Its class is not named after its file, and has a package.
package week3.dp;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class MakeItOne {
    static int[] cache;

    static int fewest(int n) {
        if (n == 1 || cache[n] > 0) return cache[n];
        int best = fewest(n - 1);
        if (n % 2 == 0) best = Math.min(best, fewest(n / 2));
        if (n % 3 == 0) best = Math.min(best, fewest(n / 3));
        return cache[n] = best + 1;
    }

    public static void main(String[] args) throws IOException {
        int n = Integer.parseInt(new BufferedReader(new InputStreamReader(System.in)).readLine());
        cache = new int[n + 1];
        System.out.println(fewest(n));
    }
}
