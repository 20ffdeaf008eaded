// A solution written by `makeone export`: Dijkstra's algorithm, from the end at which the scalings
// divide. Where every step is +1 or -1, it jumps to the multiples beside a value, and divides there.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
#include <vector>

using std::string;
using std::vector;

using Value = unsigned long long;
using Words = vector<string>;
__extension__ typedef __int128 Wide;
struct Move { char sign; Value amount, plus, cost; };
struct Puzzle { vector<Move> moves; Value start, goal, low, high; };

// The problem.
const bool HAS_QUESTION_COUNT = false;
const int NUMBERS_PER_QUESTION = 1;
const Words OUTPUT = {"{cost}", "{path}"};
const Words UNREACHABLE = {"-1"};
Puzzle puzzle_of(const vector<Value>& v) {
  return {{{'-', 1u, 0u, 1u}, {'/', 2u, 0u, 1u}, {'/', 3u, 0u, 1u}}, v[0], 1u, 0u, ~0ull};
}
// End of the problem.

// The best way to a value so far: from `previous` by single steps to `turn`, and from there by one
// move, unless `turn` is the value itself.
struct Arrival { Wide cost, moves; Value previous, turn; };

struct Search {
  Puzzle puzzle;
  bool backward = false, jumps = true;
  Value from, to;
  // The price of a step of 1 down, and of one up, in the direction of the search; -1 if there is none.
  Wide down = -1, up = -1;
  std::unordered_map<Value, Arrival> best;
  std::priority_queue<std::pair<Wide, Value>> queue;  // Costs are negated, so that the least is on top.

  explicit Search(const Puzzle& given) : puzzle(given) {
    bool multiplies = false, divides = false;
    for (const Move& move : puzzle.moves) {
      multiplies |= move.sign == '*' && move.amount > 1;
      divides |= move.sign == '/' && move.amount > 1;
    }
    backward = multiplies && !divides;
    from = backward ? puzzle.goal : puzzle.start;
    to = backward ? puzzle.start : puzzle.goal;
    jumps = !(multiplies && divides);
    for (const Move& move : puzzle.moves) {
      Wide change = step(move);
      Wide& price = change < 0 ? down : up;
      if (change == 1 || change == -1) price = price < 0 ? move.cost : std::min<Wide>(price, move.cost);
      else if (change != 0) jumps = false;
    }
  }

  // How far a move changes every value in the direction of the search, or 0 if it scales.
  Wide step(const Move& move) const {
    Wide forward = move.sign == '+' ? Wide(move.amount) : move.sign == '-' ? -Wide(move.amount) : move.amount == 1 ? Wide(move.plus) : 0;
    return backward ? -forward : forward;
  }

  // Goes from `value` by single steps to `turn`, and on to `next` at `price`.
  void offer(Value value, Wide turn, Wide next, Wide price) {
    Wide distance = turn - value, each = distance < 0 ? down : up;
    Wide low = puzzle.low, high = puzzle.high;
    if (turn < low || turn > high || next < low || next > high || (distance != 0 && each < 0)) return;
    if (distance < 0) distance = -distance;
    Arrival arrival = {best[value].cost + distance * each + price, best[value].moves + distance + (next != turn), value, Value(turn)};
    auto known = best.find(Value(next));
    if (known != best.end() && known->second.cost <= arrival.cost) return;
    best[Value(next)] = arrival;
    queue.push({-arrival.cost, Value(next)});
  }

  void go_on_from(Value value) {
    if (jumps) offer(value, to, to, 0);
    for (const Move& move : puzzle.moves) {
      Wide by = move.amount, plus = move.plus;
      if (move.sign == '+' || move.sign == '-' || by == 1) {
        if (!jumps) offer(value, value, value + step(move), move.cost);
      } else if (move.sign == '*' && !backward) {
        offer(value, value, value * by + plus, move.cost);
      } else {
        Wide below = std::max<Wide>(value < plus ? 0 : (value - plus) / by, puzzle.low);
        for (Wide quotient : {below, below + 1}) {
          Wide turn = quotient * by + plus;
          if (jumps || turn == value) offer(value, turn, quotient, move.cost);
        }
      }
    }
  }

  bool finds_a_route() {
    best[from] = {0, 0, from, from};
    for (queue.push({0, from}); !queue.empty();) {
      auto top = queue.top();
      queue.pop();
      if (top.second == to) return true;
      if (-top.first == best[top.second].cost) go_on_from(top.second);
    }
    return false;
  }

  // The values from the start to the goal. Free moves may have made a circle, which is cut out.
  vector<Value> path() {
    vector<Value> values = {to};
    for (Value value = to; value != from; value = best[value].previous) {
      Value on = best[value].turn, previous = best[value].previous;
      if (on != value) values.push_back(on);
      while (on != previous) values.push_back(on < previous ? ++on : --on);
    }
    if (!backward) std::reverse(values.begin(), values.end());
    values.erase(std::find(values.begin(), values.end(), puzzle.goal) + 1, values.end());
    values.erase(values.begin(), std::find(values.rbegin(), values.rend(), puzzle.start).base() - 1);
    return values;
  }
};

string digits(Wide number) {
  return (number > 9 ? digits(number / 10) : "") + char('0' + number % 10);
}

string fill(string word, const string& placeholder, Wide number) {
  for (size_t at; (at = word.find(placeholder)) != string::npos;) word.replace(at, placeholder.size(), digits(number));
  return word;
}

void answer(const Puzzle& puzzle, Value question) {
  Search search(puzzle);
  bool has_a_route = search.finds_a_route();
  Arrival arrival = search.best[search.to];
  vector<Value> path;
  for (const string& word : OUTPUT) {
    if (has_a_route && word.compare(0, 5, "{path") == 0) path = search.path();
  }
  Wide values = path.empty() ? arrival.moves + 1 : Wide(path.size());
  for (const string& word : has_a_route ? OUTPUT : UNREACHABLE) {
    if (word == "{path-reversed}") std::reverse(path.begin(), path.end());
    if (word.compare(0, 5, "{path") == 0) {
      for (Value value : path) std::cout << value << ' ';
    } else {
      std::cout << fill(fill(fill(word, "{case}", question), "{cost}", arrival.cost), "{values}", values) << ' ';
    }
  }
  std::cout << '\n';
}

int main() {
  Value questions = 1;
  if (HAS_QUESTION_COUNT) std::cin >> questions;
  for (Value question = 1; question <= questions; question++) {
    vector<Value> numbers(NUMBERS_PER_QUESTION);
    for (Value& number : numbers) std::cin >> number;
    answer(puzzle_of(numbers), question);
  }
}
