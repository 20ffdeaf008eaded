// A checker written by `makeone export`. It holds an output against the answer file, and accepts any
// cheapest path.
//
//   c++ -O2 checker.cpp            testlib: INPUT OUTPUT ANSWER [REPORT [-appes]]; exits 0, 1 or 2
//   c++ -O2 -DKATTIS checker.cpp   Kattis: INPUT ANSWER FEEDBACK_DIR < OUTPUT; exits 42 or 43
//
// Either exits 3 if it cannot judge.

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

using std::string;
using std::to_string;
using std::vector;

using Value = unsigned long long;
using Words = vector<string>;
// 128 bits in two halves, since not every compiler has such a type.
using Cost = std::pair<Value, Value>;
struct Move { char sign; Value amount, plus, cost; };
struct Puzzle { vector<Move> moves; Value start, goal, low, high; };

// The problem.
const char* const NAME = "example";
const bool HAS_QUESTION_COUNT = false;
const int NUMBERS_PER_QUESTION = 1;
const Words OUTPUT = {"{cost}", "{path}"};
const Words UNREACHABLE = {"-1"};
Puzzle puzzle_of(const vector<Value>& v) {
  return {{{'-', 1u, 0u, 1u}, {'/', 2u, 0u, 1u}, {'/', 3u, 0u, 1u}}, v[0], 1u, 0u, ~0ull};
}
// End of the problem.

enum Verdict { ACCEPTED, WRONG_ANSWER, PRESENTATION_ERROR, CANNOT_JUDGE };
string report_path;
bool wants_xml = false;
Value question = 0;

[[noreturn]] void finish(Verdict verdict, string reason) {
  const char* const names[] = {"ok", "wrong answer", "presentation error", "cannot judge"};
  const char* const outcomes[] = {"accepted", "wrong-answer", "presentation-error", "fail"};
  if (verdict != ACCEPTED && HAS_QUESTION_COUNT) reason = "question " + to_string(question) + ": " + reason;
  // The reason may quote the output, which must stay text in a terminal and in XML.
  for (char& c : reason) if (c < ' ' || c > '~' || c == '<' || c == '>' || c == '&') c = '?';
  string message = names[verdict] + (": " + reason) + "\n";
  std::cout << message;  // DMOJ reads it here,
  std::cerr << message;  // and testlib's other callers here.
  if (wants_xml) {
    message = string("<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \"") + outcomes[verdict] + "\">" + reason + "</result>\n";
  }
  if (!report_path.empty()) std::ofstream(report_path) << message;
#ifdef KATTIS
  std::exit(verdict == CANNOT_JUDGE ? 3 : verdict == ACCEPTED ? 42 : 43);
#else
  std::exit(verdict);
#endif
}

string fill(string word, const string& placeholder, Value number) {
  for (size_t at; (at = word.find(placeholder)) != string::npos;) word.replace(at, placeholder.size(), to_string(number));
  return word;
}

bool is_integer(const string& word) {
  string digits = word.substr(!word.empty() && word[0] == '-');
  return word == "0" || (!digits.empty() && digits[0] != '0' && digits.find_first_not_of("0123456789") == string::npos);
}

// The words of the output, or of the answer file, whose faults are not the contestant's.
struct Reader {
  Words words;
  size_t taken = 0;
  bool is_answer;

  Reader(std::istream& stream, bool is_the_answer) : is_answer(is_the_answer) {
    string text;
    for (char c; text.size() <= 16000000 && stream.get(c);) text += c;
    if (text.size() > 16000000) fail(WRONG_ANSWER, "it is longer than 16 MB");
    size_t end = text.compare(0, 3, "\xEF\xBB\xBF") == 0 ? 3 : 0;
    for (size_t begin; (begin = text.find_first_not_of(" \t\n\v\f\r", end)) != string::npos;) {
      end = text.find_first_of(" \t\n\v\f\r", begin);
      words.push_back(text.substr(begin, end - begin));
    }
  }

  [[noreturn]] void fail(Verdict verdict, const string& reason) const {
    finish(is_answer ? CANNOT_JUDGE : verdict, is_answer ? "the answer file is faulty: " + reason : reason);
  }

  bool has_ended() const { return taken == words.size(); }

  string next() {
    if (has_ended()) fail(PRESENTATION_ERROR, "it ends too early");
    return words[taken++];
  }

  // Text where a number belongs is a presentation error, unless it is the word for "unreachable".
  [[noreturn]] void reject(const string& found, const string& expected, const string& what) const {
    bool is_known = is_integer(found);
    for (const string& word : UNREACHABLE) is_known |= fill(word, "{case}", question) == found;
    fail(is_integer(expected) && !is_known ? PRESENTATION_ERROR : WRONG_ANSWER, "found " + found.substr(0, 40) + ", expected " + what);
  }

  void expect(const string& found, const string& expected) const {
    if (found != expected) reject(found, expected, expected);
  }

  Value next_value() {
    string word = next();
    Value value = std::strtoull(word.c_str(), nullptr, 10);
    if (word != to_string(value)) reject(word, "0", "a value of the path");
    return value;
  }
};

bool leads(const Move& move, Value from, Value to) {
  if (move.sign == '+') return to > from && to - from == move.amount;
  if (move.sign == '-') return to < from && from - to == move.amount;
  if (move.sign == '/') return to < from && from % move.amount == 0 && from / move.amount == to;
  return to > from && to >= move.plus && (to - move.plus) % move.amount == 0 && (to - move.plus) / move.amount == from;
}

Cost plus(Cost cost, Value price) {
  cost.second += price;
  cost.first += cost.second < price;
  return cost;
}

// Replays a path up to its last value, or through all the numbers that are left if it ends the output.
// Returns its cost, and counts its values.
Cost replay(Reader& reader, const Puzzle& puzzle, bool reversed, bool ends_the_output, Cost least, Value& values) {
  Value from = reader.next_value(), cheapest_move = ~0ull;
  reader.expect(to_string(from), to_string(reversed ? puzzle.goal : puzzle.start));
  for (const Move& move : puzzle.moves) {
    bool does_nothing = move.sign == '+' || move.sign == '-' ? move.amount == 0 : move.amount == 1 && move.plus == 0;
    if (!does_nothing) cheapest_move = std::min(cheapest_move, move.cost);
  }
  Cost cost;
  for (values = 1;; values++) {
    bool goes_on = ends_the_output && !reader.has_ended() && is_integer(reader.words[reader.taken]);
    if (from == (reversed ? puzzle.start : puzzle.goal) && !goes_on) break;
    if (reader.has_ended() && plus(cost, cheapest_move) > least) reader.fail(WRONG_ANSWER, "the path ends at " + to_string(from));
    Value to = reader.next_value(), price = ~0ull;
    for (const Move& move : puzzle.moves) {
      if (reversed ? leads(move, to, from) : leads(move, from, to)) price = std::min(price, move.cost);
    }
    if (price == ~0ull || to < puzzle.low || to > puzzle.high || (reversed ? to : from) == puzzle.goal) {
      reader.fail(WRONG_ANSWER, "the move from " + to_string(from) + " to " + to_string(to) + " is illegal");
    }
    cost = plus(cost, price);
    from = to;
  }
  return cost;
}

// Among other text, the first number need not be the answer at all.
void refuse_stray_text(const Reader& output) {
  for (const Words& patterns : {OUTPUT, UNREACHABLE}) {
    for (const string& pattern : patterns) {
      string example = fill(fill(fill(pattern, "{case}", 1), "{cost}", 1), "{values}", 1);
      if (pattern.compare(0, 5, "{path") != 0 && !is_integer(example)) return;
    }
  }
  for (const string& word : output.words) {
    if (!is_integer(word)) finish(PRESENTATION_ERROR, "found " + word.substr(0, 40) + ", expected a whole number");
  }
}

void check_question(const Puzzle& puzzle, bool is_last, Reader& output, Reader& answer) {
  bool is_unreachable = true;
  for (size_t i = 0; i < UNREACHABLE.size(); i++) {
    size_t at = answer.taken + i;
    is_unreachable &= at < answer.words.size() && answer.words[at] == fill(UNREACHABLE[i], "{case}", question);
  }
  bool has_path = false;
  for (const string& pattern : OUTPUT) has_path |= pattern.compare(0, 5, "{path") == 0;

  // Cheapest paths may differ in length, so a count of values waits for its path.
  Value values = 0, answer_values = 0;
  vector<std::pair<string, string>> counts;
  for (const string& pattern : is_unreachable ? UNREACHABLE : OUTPUT) {
    if (pattern.compare(0, 5, "{path") == 0) {
      bool reversed = pattern != "{path}", ends_the_output = is_last && pattern == OUTPUT.back();
      Cost least = replay(answer, puzzle, reversed, ends_the_output, Cost(), answer_values);
      Cost cost = replay(output, puzzle, reversed, ends_the_output, least, values);
      if (cost < least) finish(CANNOT_JUDGE, "the output's path is cheaper than the answer file's");
      if (cost > least) finish(WRONG_ANSWER, "the path is legal, but not the cheapest");
    } else if (has_path && pattern.find("{values}") != string::npos) {
      answer.next();
      counts.emplace_back(fill(pattern, "{case}", question), output.next());
    } else {
      string expected = answer.next();
      output.expect(output.next(), expected);
    }
  }
  for (const auto& count : counts) output.expect(count.second, fill(count.first, "{values}", values));
}

int main(int argc, char** argv) {
  Words files;
  for (int i = 1; i < argc; i++) {
    string argument = argv[i];
    if (argument == "--testset" || argument == "--group") i++;
    else if (argument == "-appes" || argument == "-APPES") wants_xml = true;
    else files.push_back(argument);
  }
  if (files.size() < 3) finish(CANNOT_JUDGE, "too few arguments; see the top of checker.cpp");
#ifdef KATTIS
  report_path = files[2] + "/judgemessage.txt";
  std::ifstream answer_file(files[1], std::ios::binary);
  std::istream& output_file = std::cin;
#else
  if (files.size() > 3) report_path = files[3];
  std::ifstream answer_file(files[2], std::ios::binary), output_file(files[1], std::ios::binary);
#endif
  std::ifstream input(files[0]);
  if (!input || !answer_file) finish(CANNOT_JUDGE, "the input or the answer file cannot be read");
  if (!output_file) finish(PRESENTATION_ERROR, "there is no output file");
  Reader output(output_file, false), answer(answer_file, true);

  Value questions = 1;
  if (HAS_QUESTION_COUNT) input >> questions;
  do {
    question++;
    vector<Value> numbers(NUMBERS_PER_QUESTION);
    for (Value& number : numbers) input >> number;
    if (!input) finish(CANNOT_JUDGE, "the input lacks a number");
    if (questions == 1) refuse_stray_text(output);
    check_question(puzzle_of(numbers), question == questions, output, answer);
  } while (question < questions);
  if (output.taken < output.words.size()) finish(PRESENTATION_ERROR, "stray output follows the answer");
  finish(ACCEPTED, string("the answer to ") + NAME + " is optimal");
}
