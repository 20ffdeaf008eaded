// @divisors
val DIVISORS = intArrayOf(2, 3)
// @goal
const val GOAL = 1

fun moves(n: Int): List<Int> {
    return listOf(n - 1) + DIVISORS.filter { n % it == 0 }.map { n / it }
}

fun main() {
    // @problem
    val start = readLine()!!.trim().toInt()
    // @setup @base
    val steps = IntArray(start + 1)
    val previous = IntArray(start + 1)

    // @enter
    for (n in GOAL + 1..start) {
        var best = Int.MAX_VALUE
        for (next in moves(n)) {
            val candidate = steps[next] + 1
            // @weigh
            if (candidate < best) {
                // @better
                best = candidate
                previous[n] = next
            }
        }
        // @store
        steps[n] = best
    }

    println(steps[start])
    // @path
    var n = start
    while (n != GOAL) {
        print("$n ")
        val next = previous[n]
        // @follow
        n = next
    }
    // @done
    println(GOAL)
}
