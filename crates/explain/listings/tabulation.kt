// @divisors
val DIVISORS = intArrayOf(2, 3)
// @goal
const val GOAL = 1

fun main() {
    // @problem
    val start = readLine()!!.trim().toInt()
    // @setup
    val steps = IntArray(start + 1)
    val previous = IntArray(start + 1)

    // @enter
    for (n in GOAL + 1..start) {
        var next = n - 1
        // @subtract
        var best = steps[next] + 1
        for (d in DIVISORS) {
            // @divide
            if (n % d == 0 && steps[n / d] + 1 < best) {
                // @better
                best = steps[n / d] + 1
                next = n / d
            }
        }
        // @store
        steps[n] = best
        previous[n] = next
    }

    // @path
    val path = mutableListOf(start)
    while (path.last() != GOAL) {
        // @follow
        path.add(previous[path.last()])
    }
    println(steps[start])
    // @done
    println(path.joinToString(" "))
}
