import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Scanner;

/**
 * Calls a submission's method on each question of standard input, and prints what it returns. The
 * judge fills in the names that begin with THE_.
 */
public class FunctionDriver {
    private static final String CLASS = "THE_CLASS";
    private static final String FUNCTION = "THE_FUNCTION";
    private static final int ARITY = Integer.parseInt("THE_ARITY");
    private static final List<Class<?>> NARROW = List.of(int.class, Integer.class);
    private static final List<Class<?>> WIDE = List.of(long.class, Long.class);

    public static void main(String[] unused) throws ReflectiveOperationException {
        long[] numbers = new Scanner(System.in).tokens().mapToLong(Long::parseLong).toArray();
        PrintStream realOutput = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));

        Class<?> solution = Class.forName(CLASS);
        for (int from = 0; from < numbers.length; from += ARITY) {
            call(solution, Arrays.copyOfRange(numbers, from, from + ARITY), realOutput);
        }
    }

    /** Each call has an object of its own, as on the sites. */
    private static void call(Class<?> solution, long[] numbers, PrintStream realOutput)
            throws ReflectiveOperationException {
        Method method = choose(solution, numbers);
        Object[] arguments = new Object[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            arguments[i] = numbers[i];
            if (NARROW.contains(method.getParameterTypes()[i])) {
                arguments[i] = (int) numbers[i];
            }
        }
        try {
            Object owner = Modifier.isStatic(method.getModifiers()) ? null : create(solution);
            method.setAccessible(true);
            realOutput.println(method.invoke(owner, arguments));
        } catch (InvocationTargetException thrown) {
            printOwnFrames(thrown.getCause());
            System.exit(1);
        }
    }

    /** Of overloads, a site would call a public one, and `int` before `long`. */
    private static Method choose(Class<?> solution, long[] numbers) {
        Comparator<Method> publicFirst = Comparator.comparing(m -> !Modifier.isPublic(m.getModifiers()));
        Method chosen = Arrays.stream(solution.getDeclaredMethods())
                .filter(method -> method.getName().equals(FUNCTION) && takes(method, numbers))
                .min(publicFirst.thenComparing(FunctionDriver::wideParameters))
                .orElse(null);
        if (chosen == null) {
            System.err.println(FUNCTION + " cannot take " + Arrays.toString(numbers)
                    + ". It needs an int for each number, or a long from 2^31 on.");
            System.exit(1);
        }
        return chosen;
    }

    private static boolean takes(Method method, long[] numbers) {
        Class<?>[] types = method.getParameterTypes();
        boolean fits = types.length == numbers.length;
        for (int i = 0; fits && i < types.length; i++) {
            fits = WIDE.contains(types[i]) || NARROW.contains(types[i]) && numbers[i] <= Integer.MAX_VALUE;
        }
        return fits;
    }

    private static long wideParameters(Method method) {
        return Arrays.stream(method.getParameterTypes()).filter(WIDE::contains).count();
    }

    private static Object create(Class<?> solution) throws ReflectiveOperationException {
        Constructor<?> constructor = solution.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static void printOwnFrames(Throwable error) {
        error.setStackTrace(Arrays.stream(error.getStackTrace())
                .filter(frame -> !frame.getClassName().matches("FunctionDriver|.*\\.reflect\\..*"))
                .toArray(StackTraceElement[]::new));
        error.printStackTrace();
    }
}
