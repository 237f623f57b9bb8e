#include "core/base/unicode.hpp"
#include "marking/procedures/syntax.hpp"

namespace showwork::procedures {
namespace {

constexpr std::size_t most_bytes = 20'000;
constexpr std::size_t most_tokens = 2'000;

std::string without_tabs(std::string_view line) {
  std::string spaced;
  for (const char c : line) {
    spaced += c == '\t' ? std::string(4 - spaced.size() % 4, ' ') : std::string{c};
  }
  return spaced;
}

/// Blanks the comments of each line in turn.
class Comments {
 public:
  /// Returns what they said.
  std::string take_from(std::string& line) {
    std::string said;
    for (std::size_t at = 0; at < line.size();) {
      const std::size_t from = at;
      if (closer_.empty()) at += open(line, at);
      if (closer_.empty()) {
        ++at;
        continue;
      }
      const std::size_t end = line.find(closer_, at);
      at = end == nowhere ? line.size() : end + closer_.size();
      said += line.substr(from, at - from);
      line.replace(from, at - from, at - from, ' ');
      if (end != nowhere || closer_ == "\n") closer_ = {};
    }
    return said;
  }

 private:
  /// The size of the sign that begins a comment here, or 0.
  std::size_t open(std::string_view line, std::size_t at) {
    // clang-format off
    static constexpr auto signs = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"/*", "*/"}, {"(* ", "*)"}, {R"(""")", R"(""")"}, {"'''", "'''"}, {"//", "\n"},
        {"#", "\n"}, {"▷", "\n"}, {"▹", "\n"}, {"⊳", "\n"}, {"►", "\n"}, {"```", "\n"},
        {" -- ", "\n"}, {"  % ", "\n"}});
    // clang-format on
    const std::string_view rest = line.substr(at);
    if (at == 0 && (rest.starts_with("-- ") || rest.starts_with('%'))) closer_ = "\n";
    // Python's `n // 2` is not a comment.
    const bool halves = rest.starts_with("//") && strip(rest.substr(2), "):") == "2";
    if (halves && !trim(line.substr(0, at)).empty()) return 0;
    for (const auto& [opener, closer] : signs) {
      if (opener[0] != rest[0] || !rest.starts_with(opener)) continue;
      closer_ = closer;
      return opener.size();
    }
    return 0;
  }

  std::string_view closer_;
};

void join(Token& left, const Token& right, std::string text) {
  left.text = std::move(text);
  left.typed = spanning(left.typed, right.typed);
}

/// Whether `next` goes on with the name before it: `e0`, `f_a`, `e'`.
bool continues_name(const Token& last, const Token& next) {
  return last.is_word() && !next.spaced && !last.typed.starts_with("∈") &&
         (next.is_word() || next.is_number() || next.is_any("_ '")) && !next.typed.starts_with("∈");
}

/// Adds `next`, or makes it part of the token before it.
void add_token(std::vector<Token>& tokens, Token next) {
  if (next.is_any("≔ ⇐")) next.text = ":=";
  if (next.is("≡") || (next.is("=") && next.typed == "==")) next.text = "==";
  Token& last = tokens.back();
  const Token& before = tokens[tokens.size() - std::min<std::size_t>(2, tokens.size())];
  const Token pair{.sort = Token::Sort::sign, .text = next.spaced ? "" : last.text + next.text};
  // Beside a sign, `in` is a variable.
  if (last.is("in") && next.is_any(". -> = == != ; , )")) last.text = "in_";
  if (next.is("in") && last.is_any("= == != <- := (")) next.text = "in_";
  if (next.is("_") && !continues_name(last, next)) next.sort = Token::Sort::word;
  if (continues_name(last, next)) {
    const std::string start = last.is("in_") ? "in" : last.text;
    join(last, next, next.is("_") ? start : start + next.text);
  } else if (pair.is_any("++ -- += -= <<")) {
    join(last, next, pair.text);
  } else if (pair.is_any("=== !==")) {
    join(last, next, last.text);
  } else if (last.is("-") && !last.spaced && !next.spaced && before.is_word() &&
             before.text.size() > 1 && next.is_word() && next.text.size() > 1) {
    tokens.pop_back();  // `LIST-APPEND`, `half-edge`.
    join(tokens.back(), next, tokens.back().text + next.text);
  } else {
    tokens.push_back(std::move(next));
  }
}

/// Takes what only says whose a function is: `std::`, `Collections.`, `self.`.
bool take_qualifier(Cursor& in) {
  if (in.take_any_phrase("std::|system.out.|vec::|vec!")) return true;
  const bool is_owner =
      in.at("console collections arrays self this") || (in.at("table") && in.peek(2).is("insert"));
  return is_owner && in.peek(1).is_any(". ->") && in.take_next(2);
}

/// Where a remark in brackets begins that ends the line: `e = e.prev (it points into v)`.
const Token* trailing_remark(std::span<const Token> line) {
  const auto open = std::ranges::find_if(line.rbegin(), line.rend(),
                                         [](const Token& token) { return token.is("("); });
  if (open == line.rend() || !open->spaced || !line.back().is(")") || open + 1 == line.rend() ||
      is_command(open[1]) || open[1].is_any("until each and or not") ||
      !(open[1].is_word() || open[1].closes() || open[1].is_any("; : ∅"))) {
    return nullptr;
  }
  const std::span inside(open.base(), line.end() - 1);
  const bool is_prose = inside.size() > 1 && inside[0].is_word() && inside[1].is_word() &&
                        !inside[0].is_any("const new not") &&
                        !inside[1].is_any("in if for or and") &&
                        (!is_type(inside[0].text) || (inside.size() > 2 && inside[2].is_word()));
  return is_prose ? &*open : nullptr;
}

std::vector<Token> code_tokens(std::string_view line) {
  const std::vector<Token> all = tokens_of(line);
  std::vector<Token> tokens{all.front()};
  for (Cursor in(all); !in.done();) {
    const bool is_spaced = in.peek().spaced;
    while (!continues_name(tokens.back(), in.peek()) && take_qualifier(in)) continue;
    if (in.done()) break;
    add_token(tokens, changed(in.peek(), &Token::spaced, is_spaced));
    in.skip();
    if (Token& last = tokens.back(); last.text.ends_with("'s") && in.peek().spaced) {
      last.text.resize(last.text.size() - 2);  // `e's twin`.
      tokens.push_back({Token::Sort::sign, false, ".", last.typed.substr(last.typed.size())});
    }
  }
  return tokens;
}

/// Takes `3.`, `Step 3:`, `(a)` or a bullet. Returns the number, or 0.
int take_numbering(Cursor& in) {
  if (in.peek(1).spaced) in.take_any("- * •");
  Cursor ahead = in;
  ahead.take_any("step line (");
  const Token& label = ahead.peek();
  ahead.skip();
  if (label.is_number() && ahead.peek().is_word() && !ahead.peek().spaced) ahead.skip();
  const bool is_closed = ahead.take(")") || (ahead.take_any(". :") && ahead.peek().spaced);
  const bool is_letter = label.is_word() && label.text.size() == 1 && !ahead.follows(":");
  if (!label.is_number() && !(is_letter && is_closed)) return 0;
  in = ahead;
  return static_cast<int>(std::min<std::uint64_t>(whole_number(label.text).value_or(0), 9'999));
}

/// Reads the lines into a Script.
class Scanner {
 public:
  explicit Scanner(Script& script) : script_(script) {}

  void add(std::string_view typed) {
    std::string& line = script_.lines.emplace_back(without_tabs(typed));
    const std::string comment = comments_.take_from(line);
    const std::vector<Token> tokens = code_tokens(line);
    Cursor in(tokens);
    if (const Token* remark = depth_ == 0 ? trailing_remark(in.rest()) : nullptr) {
      constexpr auto provisos = "if unless except only skip same reverse reversed front both until";
      if (has_any({remark, std::to_address(tokens.end())}, provisos)) {
        script_.proviso = script_.lines.size();
      }
      in.end_at(remark);
    }
    const int step = depth_ == 0 ? take_numbering(in) : 0;
    script_.statements.emplace_back(in.done() ? "" : trim(spanning(in.peek().typed, line)));
    constexpr auto dittos = "same similarly similar likewise symmetric symmetrically ditto etc ...";
    const bool elides = in.done() && has_any(tokens_of(replace_all(comment, "#", "")), dittos);
    if (elides) script_.elision = script_.lines.size();
    if (in.done() || is_preface(in)) return;
    // Such a comment only describes the code, if any follows it.
    if (!in.at("return end }")) script_.elision.reset();

    // It goes by the token before, as a qualifier may have been dropped.
    const auto column = [&](const Token& token) {
      const std::string_view before = (&token)[-1].typed;
      const std::size_t start =
          line.find_first_not_of(' ', text_before(before, line).size() + before.size());
      return static_cast<int>(display_width(std::string_view(line).substr(0, start)));
    };
    Script::Position position{script_.lines.size(), column(in.peek()), step};
    for (const Token& token : in.rest()) {
      // In a textbook, the statement after a leading `do` lines up with those below it.
      if (&token == in.position() + 1 && in.at("do then")) position.indent = column(token);
      if (token.is_any("( [")) ++depth_;
      if (token.is_any(") ]") && depth_ > 0) --depth_;
      if (token.is("{") && (&token)[-1].is_any("=> ->")) depth_ = 0;  // A lambda has lines.
      put(token, position);
    }
    if (depth_ == 0) put(tokens.front(), position);
    ++code_lines_;
  }

  void put(const Token& token, const Script::Position& position) {
    script_.tokens.push_back(token);
    script_.positions.push_back(position);
  }

 private:
  /// Whether the line only states the problem, imports something or checks something.
  bool is_preface(const Cursor& in) const {
    if (in.at("assert")) return true;
    if (in.at("import using from") && in.peek(1).is_word()) return code_lines_ == 0;
    if (in.at("algorithm pseudocode code answer solution", ":") && in.size() == 2) return true;
    return code_lines_ < 2 &&
           in.at("input inputs given require ensure precondition output returns", ":");
  }

  Script& script_;
  Comments comments_;
  std::size_t depth_ = 0;
  std::size_t code_lines_ = 0;
};

/// After `9. x` may come `10. y` or `10.y`. The one is meant that lines up with earlier lines.
void allow_for_long_numbers(std::vector<Script::Position>& positions) {
  std::set<int> indents;
  int balance = 0;
  for (const auto& [line, indent, step] : positions) {
    if (step > 0 && step < 10) indents.insert(indent);
    if (step >= 10) balance += static_cast<int>(indents.count(indent - 1) - indents.count(indent));
  }
  for (Script::Position& position : positions) {
    if (balance > 0 && position.step >= 10) --position.indent;
  }
}

}  // namespace

std::vector<std::string_view> lines_of_code(std::string_view text) {
  std::vector<std::string_view> lines = split(text, '\n');
  const auto is_written = [](std::string_view line) { return !trim(line).empty(); };
  lines.erase(lines.begin(), std::ranges::find_if(lines, is_written));
  return lines;
}

Script::Script(std::string_view text) {
  const auto check_size = [](std::size_t size, std::size_t most, std::string_view unit) {
    if (size <= most) return;
    throw Unclear{1, fmt::format("the procedure has more than {} {}", grouped(most), unit)};
  };
  check_size(text.size(), most_bytes, "bytes");
  const std::string plain = with_plain_spaces(text);
  const std::vector<std::string_view> typed = lines_of_code(plain);
  lines.reserve(typed.size());
  Scanner scanner(*this);
  const Token line_end{Token::Sort::sign, true, "\n"};
  scanner.put(line_end, {1});
  for (const std::string_view line : typed) scanner.add(line);
  scanner.put(line_end, Position(positions.back()));
  check_size(tokens.size(), most_tokens, "words and signs");
  allow_for_long_numbers(positions);
}

bool has_any(std::span<const Token> tokens, std::string_view spellings) {
  return any_of(tokens, [&](const Token& token) { return token.is_any(spellings); });
}

const Script::Position& Code::place() const {
  return script_->positions[position() - script_->tokens.data() - (done() ? 1 : 0)];
}

std::span<const Token> Code::rest_of_line() const {
  const auto all = rest();
  return {all.begin(), std::ranges::find(all, "\n", &Token::text)};
}

bool Code::take_type_arguments() {
  Code ahead = *this;
  int depth = 0;
  do {
    if (depth == 0 && !ahead.at("<")) return false;
    const Token& token = ahead.next();
    if (!token.is_word() && !token.is_any("< > * , [ ]")) return false;
    if (token.is_any("< >")) depth += token.is("<") ? 1 : -1;
  } while (depth > 0);
  move_to(ahead.position());
  return true;
}

bool Code::take_type_signs() {
  const Token* start = position();
  while (take_type_arguments() || take_any("* & ?") || take_phrase("[]")) continue;
  return position() != start;
}

void Code::refuse() const {
  if (done() || peek().is("\n")) fail("something is missing at its end");
  fail(fmt::format("{} is not understood here", in_quotes(peek().typed)));
}

}  // namespace showwork::procedures
