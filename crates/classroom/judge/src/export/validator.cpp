// An input validator written by `makeone export`. It reads one input on standard input, and exits 42
// if the problem allows it, to the last space and line break, and 43 if not.

#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

using std::string;
using std::vector;

using Value = unsigned long long;
struct Range { Value low, high; };

// The problem.
const bool HAS_QUESTION_COUNT = false;
const Range QUESTIONS = {1u, 1u};
const vector<size_t> LINE_LENGTHS = {1};
const vector<Range> RANGES = {{1u, 1000000u}};
bool meets_the_conditions(const vector<Value>& v) {
  return !v.empty();
}
// End of the problem.

[[noreturn]] void refuse(const string& reason) {
  std::cerr << reason << "\n";
  std::exit(43);
}

// Reads a number within `range`, and the character that must follow it.
Value read(Range range, char ending) {
  string word;
  if (!std::getline(std::cin, word, ending) || std::cin.eof()) refuse("a number or a line break is missing");
  Value value = std::strtoull(word.c_str(), nullptr, 10);
  if (word != std::to_string(value)) refuse("a number is not written plainly, or the spaces are wrong");
  if (value < range.low || value > range.high) refuse(word + " is out of its range");
  return value;
}

int main() {
  for (Value left = HAS_QUESTION_COUNT ? read(QUESTIONS, '\n') : 1; left > 0; left--) {
    vector<Value> numbers;
    for (size_t length : LINE_LENGTHS) {
      for (size_t place = 1; place <= length; place++) {
        numbers.push_back(read(RANGES[numbers.size()], place < length ? ' ' : '\n'));
      }
    }
    if (!meets_the_conditions(numbers)) refuse("a question does not meet the conditions");
  }
  if (std::cin.peek() != EOF) refuse("something follows the last question");
  return 42;
}
