import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    // @divisors
    static final int[] DIVISORS = {2, 3};
    // @goal
    static final int GOAL = 1;

    static List<Integer> moves(int n) {
        List<Integer> values = new ArrayList<>();
        values.add(n - 1);
        for (int d : DIVISORS) {
            if (n % d == 0) values.add(n / d);
        }
        return values;
    }

    public static void main(String[] args) {
        // @problem
        int start = new Scanner(System.in).nextInt();
        // @setup @base
        int[] steps = new int[start + 1];
        int[] previous = new int[start + 1];

        // @enter
        for (int n = GOAL + 1; n <= start; n++) {
            int best = Integer.MAX_VALUE;
            for (int next : moves(n)) {
                int candidate = steps[next] + 1;
                // @weigh
                if (candidate < best) {
                    // @better
                    best = candidate;
                    previous[n] = next;
                }
            }
            // @store
            steps[n] = best;
        }

        System.out.println(steps[start]);
        // @path
        int n = start;
        while (n != GOAL) {
            System.out.print(n + " ");
            int next = previous[n];
            // @follow
            n = next;
        }
        // @done
        System.out.println(GOAL);
    }
}
