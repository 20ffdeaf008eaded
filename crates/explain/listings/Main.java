import java.util.Scanner;

public class Main {
    // @divisors
    static final int[] DIVISORS = {2, 3};
    // @goal
    static final int GOAL = 1;

    public static void main(String[] args) {
        // @problem
        int start = new Scanner(System.in).nextInt();
        // @setup
        int[] steps = new int[start + 1];
        int[] previous = new int[start + 1];

        // @enter
        for (int n = GOAL + 1; n <= start; n++) {
            // @subtract
            int best = steps[n - 1] + 1, next = n - 1;
            for (int d : DIVISORS) {
                // @divide
                if (n % d == 0 && steps[n / d] + 1 < best) {
                    // @better
                    best = steps[n / d] + 1;
                    next = n / d;
                }
            }
            // @store
            steps[n] = best;
            previous[n] = next;
        }

        System.out.println(steps[start]);
        // @path
        int n = start;
        while (n != GOAL) {
            System.out.print(n + " ");
            // @follow
            n = previous[n];
        }
        // @done
        System.out.println(GOAL);
    }
}
