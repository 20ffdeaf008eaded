// Calls a submission's function on each question of standard input, and prints what it returns.
// The judge fills in the names that begin with THE_.

#include <unistd.h>

#include <climits>
#include <cstdio>
#include <type_traits>
#include <utility>

// All of this comes first, out of reach of the submission's macros and before its globals are made.
namespace function_driver {

#ifdef _WIN32
const char* const NOWHERE = "NUL";
#else
const char* const NOWHERE = "/dev/null";
#endif

std::FILE* const real_output = fdopen(dup(fileno(stdout)), "w");
std::FILE* const discarded_output = std::freopen(NOWHERE, "w", stdout);

// Makes one call. False once the input has ended.
template <typename Function, std::size_t... Index>
bool answer_one(Function function, std::index_sequence<Index...>) {
    long long wide[sizeof...(Index)];
    bool fits_int = true;
    for (long long& number : wide) {
        if (std::scanf("%lld", &number) != 1) return false;
        fits_int = fits_int && number <= INT_MAX;
    }
    int narrow[] = {static_cast<int>(wide[Index])...};

    // Of overloads, a site would call the one for `int`.
    constexpr bool takes_int = std::is_invocable_v<Function, decltype(narrow[Index])...>;
    constexpr bool takes_long = std::is_invocable_v<Function, decltype(wide[Index])...>;
    static_assert(takes_int || takes_long,
                  "THE_FUNCTION must be public, and take an integer for each number of the input");
    long long answer = 0;
    if constexpr (takes_int && takes_long) {
        answer = fits_int ? function(narrow[Index]...) : function(wide[Index]...);
    } else if constexpr (takes_int) {
        answer = function(narrow[Index]...);
    } else if constexpr (takes_long) {
        answer = function(wide[Index]...);
    }
    std::fprintf(real_output, "%lld\n", answer);
    return std::fflush(real_output) == 0;
}

}  // namespace function_driver

#if THE_IMPORTS_ARE_WANTED
#include "prelude.hpp"
#endif

#define main leftover_main
#include "submission.cpp"
#undef main
#undef int

int main() {
    auto call = [](auto&... numbers) -> decltype(THE_CALLEE(numbers...)) {
        return THE_CALLEE(numbers...);
    };
    while (function_driver::answer_one(call, std::make_index_sequence<THE_ARITY>())) {
    }
}
