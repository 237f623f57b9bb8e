#include "core/base/tokens.hpp"

#include <charconv>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/base/work.hpp"

namespace showwork {
namespace {

using Sort = Token::Sort;
using Spelling = std::pair<std::string_view, std::string_view>;

// clang-format off
/// Each comes before those that it begins with. What means nothing is white space.
constexpr auto keyboard_signs = std::to_array<Spelling>({
    {"--->", "->"}, {"-->", "->"}, {"->", "->"}, {"==>", "=>"}, {"=>", "=>"}, {"<->", "<->"},
    {"<--", "<-"}, {"<-", "<-"}, {"<=", "<="}, {">=", ">="}, {"!=", "!="}, {"~=", "~"}, {"=~", "~"},
    {"==", "="}, {"::=", ":="}, {":=", ":="}, {"...", "..."}, {"..", ".."}, {"//", "#"},
    {"/\\ ", "∧"}, {"&&", "&"}, {"||", "|"}, {"$", ""}, {"`", ""},
});

constexpr auto other_signs = std::to_array<Spelling>({
    {"–>", "->"}, {"—>", "->"}, {"−>", "->"}, {"→", "->"}, {"⟶", "->"}, {"➔", "->"}, {"➝", "->"},
    {"↦", "->"}, {"⇒", "=>"}, {"⟹", "=>"}, {"←", "<-"}, {"⟵", "<-"}, {"↔", "<->"},
    {"−", "-"}, {"–", "-"}, {"—", "-"}, {"‑", "-"}, {"‐", "-"}, {"‒", "-"}, {"─", "-"},
    {"×", "*"}, {"·", "*"}, {"⋅", "*"}, {"∗", "*"}, {"÷", "/"}, {"⁄", "/"}, {"∕", "/"},
    {"√", "sqrt"}, {"π", "pi"}, {"∞", "inf"}, {"∈", "in"}, {"∴", "so"}, {"º", "°"}, {"˚", "°"},
    {"½", "1/2"}, {"⅓", "1/3"}, {"⅔", "2/3"}, {"¼", "1/4"}, {"¾", "3/4"}, {"⅕", "1/5"},
    {"⅙", "1/6"}, {"⅚", "5/6"}, {"⅛", "1/8"}, {"≈", "~"}, {"≃", "~"}, {"≅", "~"}, {"∼", "~"},
    {"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"…", "..."}, {"⋯", "..."}, {"⟨", "("}, {"⟩", ")"},
    {"〈", "("}, {"〉", ")"}, {"（", "("}, {"）", ")"}, {"，", ","}, {"：", ":"}, {"；", ";"},
    {"⎡", "["}, {"⎢", "["}, {"⎣", "["}, {"⎤", "]"}, {"⎥", "]"}, {"⎦", "]"}, {"│", "|"}, {"‖", "|"},
    {"′", "'"}, {"’", "'"}, {"‘", "'"}, {"″", "' '"}, {"ᵀ", "^ t"}, {"✔", "✓"}, {"✅", "✓"},
    {"✘", "✗"}, {"❌", "✗"}, {"◦", "•"}, {"▪", "•"}, {"Ø", "∅"}, {"î", "i"}, {"ĵ", "j"}, {"k̂", "k"},
    {"\u00A0", ""}, {"\u2002", ""}, {"\u2003", ""}, {"\u2009", ""}, {"\u200B", ""}, {"\u202F", ""},
    {"\u200E", ""}, {"\u200F", ""}, {"\u2060", ""}, {"\u3000", ""}, {"\uFE0F", ""}, {"\uFEFF", ""},
});

/// Any other LaTeX command is the word after its backslash: `\sqrt`, `\log`, `\pi`.
constexpr auto commands = std::to_array<Spelling>({
    {"to", "->"}, {"rightarrow", "->"}, {"longrightarrow", "->"}, {"mapsto", "->"},
    {"Rightarrow", "=>"}, {"implies", "=>"}, {"leftarrow", "<-"}, {"gets", "<-"},
    {"cdot", "*"}, {"times", "*"}, {"div", "/"}, {"oplus", "⊕"}, {"ominus", "⊖"}, {"pm", "±"},
    {"approx", "~"}, {"simeq", "~"}, {"sim", "~"}, {"le", "<="}, {"leq", "<="}, {"ge", ">="},
    {"geq", ">="}, {"ne", "!="}, {"neq", "!="}, {"langle", "("}, {"rangle", ")"}, {"infty", "inf"},
    {"dots", "..."}, {"ldots", "..."}, {"cdots", "..."}, {"dfrac", "frac"}, {"tfrac", "frac"},
    {"emptyset", "∅"}, {"varnothing", "∅"}, {"circ", "°"}, {"degree", "°"}, {"top", "t"},
    {"prime", "'"}, {"therefore", "so"}, {"triangle", "△"}, {"checkmark", "✓"}, {"partial", "∂"},
    {"land", "∧"}, {"wedge", "∧"}, {"lor", "∨"}, {"vee", "∨"}, {"neg", "¬"}, {"lnot", "¬"},
    {"alpha", "α"}, {"beta", "β"}, {"gamma", "γ"}, {"delta", "δ"}, {"theta", "θ"}, {"sigma", "σ"},
    {"phi", "φ"}, {"varphi", "φ"}, {"chi", "χ"}, {"omega", "ω"},
    {"left", ""}, {"right", ""}, {"big", ""}, {"Big", ""}, {"quad", ""}, {"qquad", ""},
    {"displaystyle", ""}, {"hline", ""}, {"toprule", ""}, {"midrule", ""}, {"bottomrule", ""},
});
// clang-format on

/// The commands that only set the look of what is in their braces.
constexpr std::string_view fonts =
    "text textbf textit texttt emph mathrm mathbf mathit mathcal mathbb mathtt boldsymbol boxed "
    "operatorname vec hat overrightarrow overline";

/// The characters for "0123456789-", above and below the line.
constexpr std::u32string_view superscripts = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
constexpr std::u32string_view subscripts = U"₀₁₂₃₄₅₆₇₈₉₋";

std::optional<char32_t> take_code_unit(std::string_view& text) {
  std::uint16_t unit = 0;
  if (!text.starts_with("\\u") || text.size() < 6) return std::nullopt;
  if (std::from_chars(&text[2], &text[2] + 4, unit, 16).ptr != &text[2] + 4) return std::nullopt;
  text.remove_prefix(6);
  return unit;
}

/// Takes `\u00e9`, or the two such escapes that make one character.
std::optional<char32_t> take_escape(std::string_view& text) {
  const auto high = take_code_unit(text);
  if (!high || *high < 0xD800 || *high > 0xDFFF) return high;
  std::string_view rest = text;
  const char32_t low = take_code_unit(rest).value_or(0);
  if (*high >= 0xDC00 || low < 0xDC00 || low > 0xDFFF) return U'\uFFFD';
  text = rest;
  return 0x10000 + ((*high & 0x3FFU) << 10U) + (low & 0x3FFU);
}

/// Takes the `'s` of "it's" or the `'t` of "isn't".
std::string take_contraction(std::string_view& text) {
  const std::size_t mark = text.starts_with("’") ? 3 : 1;
  const bool has_mark = mark > 1 || text.starts_with('\'');
  if (!has_mark || !is_word_in(text.substr(mark, 1), "s t m")) return "";
  if (text.size() > mark + 1 && is_letter(text[mark + 1])) return "";
  const char letter = text[mark];
  text.remove_prefix(mark + 1);
  return {'\'', letter};
}

const Spelling* spelling_at(std::string_view text, std::span<const Spelling> spellings) {
  return first_where(spellings, [&](const Spelling& one) {
    return one.first.front() == text.front() && text.starts_with(one.first);
  });
}

/// Whether a character outside ASCII can be no part of a word.
bool is_other_sign(char32_t c) {
  return !is_word_character(c) || c == U'ᵀ' || c == U'π' || has(superscripts, c) ||
         has(subscripts, c);
}

class Lexer {
 public:
  explicit Lexer(std::string_view text) : rest_(text) {
    tokens_.reserve(std::min<std::size_t>(text.size() + 1, 256));
    add(Sort::sign, "\n", 0);
  }

  std::vector<Token> run() && {
    spend(2 * rest_.size());
    while (!rest_.empty()) step();
    return std::move(tokens_);
  }

 private:
  void add(Sort sort, std::string_view text, std::size_t size) {
    tokens_.push_back({sort, spaced_, std::string(text), rest_.substr(0, size)});
    spaced_ = text == "\n";
    rest_.remove_prefix(size);
  }

  /// Adds the tokens that `size` bytes stand for. The last of them has the place.
  void add_spelled(std::string_view meaning, std::size_t size) {
    const std::vector<std::string_view> parts = split_words(meaning);
    if (parts.empty()) pass(size, rest_.front() != '$');
    for (const std::string_view& part : parts) {
      const bool is_greek = part.starts_with('\xCE') || part.starts_with('\xCF');
      const Sort sort = is_letter(part[0]) || is_greek ? Sort::word : Sort::sign;
      add(is_digit(part[0]) ? Sort::number : sort, part, &part == &parts.back() ? size : 0);
    }
  }

  /// The bytes from here to `rest`.
  std::size_t size_to(std::string_view rest) const { return rest_.size() - rest.size(); }
  /// The bytes up to and including the next `last`, or else all.
  std::size_t size_through(char last) const {
    return std::min(rest_.find(last), rest_.size() - 1) + 1;
  }

  void pass(std::size_t size, bool as_space) {
    rest_.remove_prefix(std::min(size, rest_.size()));
    spaced_ = spaced_ || as_space;
  }

  std::string_view line() const { return rest_.substr(0, rest_.find('\n')); }
  bool follows_operand() const {
    return !spaced_ && (tokens_.back().is_alphanumeric() || tokens_.back().closes());
  }

  void step() {
    const char next = rest_.front();
    if (next == '\n') {
      add(Sort::sign, "\n", 1);
      while (is_comment(line())) pass(line().size() + 1, true);
    } else if (is_space(next)) {
      pass(1, true);
    } else if (rest_.starts_with("\x1b[")) {
      pass(size_through('m'), false);
    } else if (rest_.starts_with("~~")) {
      const std::size_t end = rest_.find("~~", 2);
      add(Sort::sign, end == nowhere ? "?" : "~~", end == nowhere ? 2 : end + 2);
    } else if (rest_.starts_with("**")) {
      stars();
    } else if (ends_font()) {
      pass(1, false);
    } else if (!number() && !quoted() && !latex() && !script() && !word()) {
      sign();
    }
  }

  bool number() {
    std::string_view rest = rest_;
    const bool has_whole = !take_digits(rest).empty();
    const bool has_point = rest.size() > 1 && rest[0] == '.' && is_digit(rest[1]);
    if (has_point && (has_whole || !follows_operand())) take_digits(rest = rest.substr(1));
    if (rest.size() == rest_.size()) return false;
    if (rest.size() > 1 && to_lower(rest[0]) == 'e') {
      std::string_view exponent = rest.substr(rest[1] == '-' || rest[1] == '+' ? 2 : 1);
      // Not in the names `e0e1`.
      const bool is_in_name = !spaced_ && tokens_.back().is_any("e _");
      if (!take_digits(exponent).empty() && !is_in_name) rest = exponent;
    }
    add(Sort::number, text_before(rest, rest_), size_to(rest));
    for (char& c : tokens_.back().text) c = to_lower(c);
    return true;
  }

  /// `**` is a power, or else it turns bold on or off.
  void stars() {
    const std::string_view after = spaced_ ? rest_.substr(2) : line().substr(2);
    const std::size_t operand = after.find_first_not_of(spaced_ ? " " : "-");
    const bool has_operand = operand != nowhere && (is_digit(after[operand]) || after[0] == '(');
    const bool is_infix = spaced_ ? operand > 0 : follows_operand();
    if (has_operand && is_infix && !is_bold_) return add(Sort::sign, "^", 2);
    is_bold_ = !is_bold_;
    pass(2, false);
  }

  /// Whether the next character closes the braces of a font.
  bool ends_font() {
    if (rest_.front() == '{') hides_brace_.push_back(false);
    if (rest_.front() != '}' || hides_brace_.empty()) return false;
    const bool is_hidden = hides_brace_.back();
    hides_brace_.pop_back();
    return is_hidden;
  }

  bool quoted() {
    const bool is_curly = rest_.starts_with("“") || rest_.starts_with("„");
    if (!is_curly && rest_.front() != '"') return false;
    std::string content;
    std::string_view rest = rest_.substr(is_curly ? 3 : 1);
    while (!rest.empty() && rest[0] != '\n' && !rest.starts_with(is_curly ? "”" : "\"")) {
      if (const auto escape = take_escape(rest)) {
        append_character(content, *escape);
      } else if (rest.starts_with("\\\n")) {  // A long name goes on in the next line.
        rest.remove_prefix(std::min(rest.find_first_not_of(' ', 2), rest.size()));
      } else {
        if (rest.starts_with("\\\"") || rest.starts_with("\\\\")) rest.remove_prefix(1);
        append_character(content, take_character(rest));
      }
    }
    spend(content.size());
    // In a table's row, `" | "` is two ditto marks.
    const bool is_ditto = content.size() > 1 ? strip(content, "|&").empty() : content == "\t";
    if (rest.empty() || rest[0] == '\n' || is_ditto) return false;
    add(Sort::quoted, normalized(content), size_to(rest) + (is_curly ? 3 : 1));
    return true;
  }

  /// `\begin{pmatrix}` is a bracket, and the rows of any other environment are lines.
  void environment(bool begins, std::size_t size) {
    const std::size_t end = size_through('}');
    const std::string_view name = rest_.substr(size, end - std::min(size, end));
    if (name.find("matrix") != nowhere) return add(Sort::sign, begins ? "[" : "]", end);
    pass(end, true);
    if (begins && rest_.starts_with('{')) pass(size_through('}'), true);
  }

  bool latex() {
    if (rest_.front() != '\\' || rest_.size() == 1) return false;
    std::size_t size = 1;
    while (size < rest_.size() && is_letter(rest_[size])) ++size;
    const std::string_view name = rest_.substr(1, size - 1);
    if (std::string_view rest = rest_; take_escape(rest)) return false;
    if (name.empty()) {
      escaped_sign();
    } else if (name == "begin" || name == "end") {
      environment(name == "begin", size);
    } else if (is_word_in(name, fonts)) {
      const bool has_braces = rest_.substr(size).starts_with('{');
      if (has_braces) hides_brace_.push_back(true);
      pass(size + (has_braces ? 1 : 0), false);
    } else {
      const auto* known = std::ranges::find(commands, name, &Spelling::first);
      add_spelled(known != commands.end() ? known->second : name, size);
      if (name.ends_with("frac")) single_digits();
    }
    return true;
  }

  /// `\frac13` is `\frac{1}{3}`.
  void single_digits() {
    for (int i = 0; i < 2 && !rest_.empty() && is_digit(rest_.front()); ++i) {
      add_spelled(fmt::format("{{ {} }}", rest_.front()), 1);
    }
  }

  void escaped_sign() {
    const char sign = rest_[1];
    if (sign == '\\') return add(Sort::sign, "\n", 2);
    if (sign == '/') return add(Sort::sign, "∨", 2);
    if (sign == '{' || sign == '}') return add(Sort::sign, rest_.substr(1, 1), 2);
    if (std::string_view(",;:! ()[]").find(sign) != nowhere) return pass(2, sign != '!');
    // A backslash at the end of a line joins it to the next.
    pass(trim(line()).size() == 1 ? rest_.find_first_not_of(" \r\n", 1) : 1, false);
  }

  /// `⁻³` is `^(-3)`, and `₁₂` is `_12`.
  bool script() {
    if (is_ascii_byte(rest_.front())) return false;
    for (const std::u32string_view small : {superscripts, subscripts}) {
      std::string digits;
      std::string_view rest = rest_;
      for (std::string_view after = rest; !after.empty(); rest = after) {
        const std::size_t position = small.find(take_character(after));
        if (position == nowhere) break;
        digits += position < 10 ? std::string(1, static_cast<char>('0' + position)) : " - ";
      }
      if (digits.empty()) continue;
      add_spelled(small == superscripts ? "^ ( " + digits + " )" : "_ " + digits, size_to(rest));
      return true;
    }
    return false;
  }

  bool word() {
    std::string letters;
    std::string_view rest = rest_;
    for (std::string_view after = rest; !after.empty(); rest = after) {
      const auto escape = take_escape(after);
      const char32_t next = escape ? *escape : take_character(after);
      const bool is_sign = next < 0x80 ? !is_letter(static_cast<char>(next)) : is_other_sign(next);
      // A letter such as `î` is a sign if it stands alone.
      const bool is_alone =
          next >= 0x80 && letters.empty() && (after.empty() || !is_letter(after[0]));
      if (!escape && (is_sign || (is_alone && spelling_at(rest, other_signs) != nullptr))) break;
      append_character(letters, next);
    }
    if (letters.empty()) return false;
    if (letters == "k̂") letters = "k";
    if (letters.size() > 1 || letters == "I") letters += take_contraction(rest);
    for (char& c : letters) c = to_lower(c);
    add(Sort::word, is_ascii(letters) ? letters : fold_case(normalized(letters)), size_to(rest));
    return true;
  }

  void sign() {
    const Spelling* known = is_ascii_byte(rest_[0]) ? spelling_at(rest_, keyboard_signs)
                                                    : spelling_at(rest_, other_signs);
    // `<-1, 2>` is a vector.
    const bool is_bracket = rest_.starts_with("<-") && !tokens_.back().is_word() &&
                            (!follows_operand() || tokens_.back().is(">")) && rest_.size() > 2 &&
                            !is_space(rest_[2]) && line().find('>', 3) != nowhere;
    if (known != nullptr && !is_bracket) return add_spelled(known->second, known->first.size());
    std::string_view after = rest_;
    take_character(after);
    add(Sort::sign, text_before(after, rest_), size_to(after));
  }

  std::string_view rest_;
  std::vector<Token> tokens_;
  bool spaced_ = true;
  bool is_bold_ = false;
  /// For each brace that is open, whether it belongs to a font.
  std::vector<bool> hides_brace_;
};

}  // namespace

bool Token::is_any(std::string_view spellings) const {
  return !is_quoted() && is_word_in(text, spellings);
}

std::vector<Token> tokens_of(std::string_view text) { return Lexer(text).run(); }

bool is_comment(std::string_view line) {
  line = trim(line);
  if (!line.starts_with('#') || line.size() == 1) return line == "#" || line.starts_with("//");
  return !is_digit(line[1]) && !(is_letter(line[1]) && strip(line.substr(2, 2), "=:").empty());
}

std::string unescaped(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const auto escape = take_escape(text);
    append_character(plain, escape ? *escape : take_character(text));
  }
  return plain;
}

}  // namespace showwork
