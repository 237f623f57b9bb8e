#include "output/authored/tex.hpp"

#include "core/base/names.hpp"

namespace showwork {
namespace {

constexpr std::size_t longest_formula = 5'000;
constexpr std::size_t deepest_formula = 24;

struct Environment {
  std::string_view name;
  /// The alignments of its columns, which repeat.
  std::string_view columns;
  std::string_view fences;
};

constexpr auto environments = std::to_array<Environment>({
    {"matrix", "c"},
    {"pmatrix", "c", "()"},
    {"bmatrix", "c", "[]"},
    {"vmatrix", "c", "||"},
    {"cases", "l", "{."},
    {"array", "c"},
    {"gathered", "c"},
    {"aligned", "rl"},
    {"align", "rl"},
    {"align*", "rl"},
});

TexNode fence(char sign) {
  const std::string text(1, sign);
  return {TexNode::Sort::sign, sign == '{' ? "\\{" : text, sign == '.' ? "" : text};
}

class TexReader {
 public:
  TexReader(std::string_view source, std::size_t offset, const Surroundings& surroundings)
      : rest_(source), end_(offset + source.size()), surroundings_(surroundings) {}

  TexNode read() {
    if (rest_.size() > longest_formula) {
      here().fail("this formula is longer than the limit of {} bytes", longest_formula);
    }
    TexNode all = read_row();
    if (rest_.empty()) return all;
    fail(rest_.starts_with('&') || rest_.starts_with("\\\\")
             ? R"(& and \\ are for the rows of \begin{aligned} or of a matrix)"
             : "this closes nothing; remove it, or add what it closes");
  }

 private:
  using enum TexNode::Sort;

  std::size_t offset() const { return end_ - rest_.size(); }
  Place here() const { return surroundings_.place_of(offset()); }
  [[noreturn]] void fail(std::string_view message) const { here().fail(message); }

  /// The next command with its backslash, or else the next character. Empty at the end.
  std::string_view peek() {
    take_run(rest_, is_space);
    std::string_view after = rest_;
    if (after.empty()) return after;
    const bool is_command = take_character(after) == '\\' && !after.empty();
    if (is_command && take_run(after, is_letter).empty()) take_character(after);
    return text_before(after, rest_);
  }

  bool take(std::string_view token) { return peek() == token && take_leading(rest_, token); }

  void expect(std::string_view token) {
    if (!take(token)) here().fail("expected {} here", token);
  }

  bool at_end_of_row() { return peek().empty() || is_word_in(peek(), R"(} & \\ \right \end)"); }
  bool at_script() { return is_word_in(peek(), "^ _ '"); }

  TexNode read_row(std::string_view until = "") {
    TexNode all;
    while (!at_end_of_row() && peek() != until) all.parts.push_back(read_scripted());
    return all;
  }

  TexNode read_scripted() {
    TexNode base = at_script() ? TexNode() : read_atom(true);
    TexNode below;
    TexNode above;
    while (take("\\limits") || take("\\nolimits")) continue;
    for (bool raised = false; at_script();) {
      if (peek() == "_" ? !below.parts.empty() : raised) {
        fail("this is a second script on the same base; put braces around the first");
      }
      if (take("'")) {
        above.parts.push_back(tex_commands().at("prime"));
      } else if (take("^")) {
        raised = true;
        above.parts.push_back(read_argument());
      } else if (take("_")) {
        below.parts.push_back(read_argument());
      }
    }
    if (below.parts.empty() && above.parts.empty()) return base;
    return {.sort = scripts, .parts = {std::move(base), std::move(below), std::move(above)}};
  }

  TexNode read_argument() {
    if (at_end_of_row() || at_script()) fail("expected an argument here, in braces");
    return read_atom(false);
  }

  /// `{{x}}` is a group in TeX too, so one letter that is not a key stays as it is.
  std::optional<TexNode> read_quotation() {
    const auto path = leading_quotation(rest_);
    if (!path || (path->size() == 1 && !surroundings_.quote(*path))) return std::nullopt;
    TexNode node{.sort = words, .words = quoted_value(*path, offset(), surroundings_)};
    rest_.remove_prefix(path->size() + 4);
    return node;
  }

  /// As in TeX, an argument without braces is only one digit of a number.
  TexNode read_atom(bool whole_number) {
    if (++depth_ > deepest_formula) fail("this formula is nested too deeply");
    const std::string_view token = peek();
    TexNode node;
    if (auto quotation = read_quotation()) {
      node = *std::move(quotation);
    } else if (take("{")) {
      node = read_row();
      expect("}");
    } else if (token.starts_with('\\')) {
      node = read_command(token);
    } else {
      node = read_character(token, whole_number);
    }
    --depth_;
    return node;
  }

  TexNode read_character(std::string_view token, bool whole_number) {
    if (whole_number && is_digit(token.front())) {
      token = rest_.substr(0, rest_.find_first_not_of("0123456789."));
    }
    rest_.remove_prefix(token.size());
    const std::string text(token);
    if (is_digit(text.front())) return {number, text, text};
    if (is_letter(text.front())) return {variable, text, text};
    if (text == "~") return tex_commands().at(" ");
    if (text == "-") return {sign, text, "−"};
    if (is_word_in(text, "+ = < > ( ) [ ] , ; : . / | ! ? *")) return {sign, text, text};
    return {is_word_character(take_character(token)) ? variable : sign, "", text};
  }

  TexNode read_command(std::string_view token) {
    constexpr std::string_view texts = R"(\text \textrm \mbox \textit \emph \textbf \texttt)";
    if (is_word_in(token, texts)) return read_words(token);
    if (take("\\left")) return read_fenced();
    if (take("\\begin")) return read_table();
    if (take("\\sqrt")) return read_root();
    if (is_word_in(token, R"(\big \bigl \bigr \Big \Bigl \Bigr \bigg \biggl \biggr)")) {
      take(token);
      TexNode node = read_fence();
      node.latex.insert(0, token);
      return node;
    }
    if (take("\\not")) {
      const TexNode negated = read_argument();
      if (negated.sort != sign || negated.latex.empty()) fail(R"(\not must come before a sign)");
      return {sign, "\\not" + negated.latex, negated.shown + "\u0338"};
    }
    const TexNode* known = lookup(tex_commands(), token.substr(1));
    if (known == nullptr) refuse(token);
    take(token);
    TexNode node = *known;
    if (node.sort == fraction) node.parts.push_back(read_argument());
    const bool takes_argument = has(std::array{fraction, accent, accent_below, font}, node.sort);
    if (takes_argument) node.parts.push_back(read_argument());
    return node;
  }

  [[noreturn]] void refuse(std::string_view token) const {
    std::vector<std::string> known{"sqrt", "text", "left", "begin"};
    for (const auto& [command, node] : tex_commands()) known.push_back(command);
    here().fail("the command {} is not known in mathematics{}", printable(token),
                did_you_mean(token.substr(1), known));
  }

  /// What is in the next braces, as it is written.
  std::string_view take_braced() {
    expect("{");
    std::size_t at = 0;
    for (int open = 1; at < rest_.size(); at += rest_[at] == '\\' ? 2 : 1) {
      if (rest_[at] == '{') ++open;
      if (rest_[at] == '}' && --open == 0) break;
    }
    if (at >= rest_.size()) fail("this brace is never closed");
    return take_bytes(rest_, at + 1).substr(0, at);
  }

  TexNode read_words(std::string_view command) {
    take(command);
    take_run(rest_, is_space);
    const std::string_view braced = rest_;
    take_braced();
    const std::string_view after = rest_;
    Text text;
    for (rest_ = braced.substr(1); rest_.size() > after.size() + 1;) {
      if (const auto quotation = read_quotation()) {
        text += quotation->words;
        continue;
      }
      if (rest_.front() == '\\' && is_letter(rest_[1])) fail("text cannot hold a command");
      if (rest_.front() == '\\') rest_.remove_prefix(1);
      std::string letter;
      append_character(letter, take_character(rest_));
      if (is_space(letter.front())) letter = " ";
      auto* last = text.empty() ? nullptr : std::get_if<Words>(&text.spans().back().content);
      if (last != nullptr && last->role != Words::Role::name) {
        last->text += letter;
      } else {
        text += command == "\\texttt" ? code(letter) : verbatim(letter);
      }
    }
    rest_ = after;
    if (command == "\\textbf") text = in_bold(std::move(text));
    if (command == "\\textit" || command == "\\emph") text = in_italics(std::move(text));
    return {.sort = words, .words = std::move(text)};
  }

  TexNode read_root() {
    std::optional<TexNode> index;
    if (take("[")) {
      index = read_row("]");
      expect("]");
    }
    TexNode node{.sort = root, .parts = {read_argument()}};
    if (index) node.parts.push_back(*std::move(index));
    return node;
  }

  TexNode read_fence() {
    constexpr std::string_view fences =
        R"(( ) [ ] | / . \{ \} \| \langle \rangle \lfloor \rfloor \lceil \rceil \lvert \rvert )"
        R"(\lVert \rVert \vert \Vert \lbrace \rbrace)";
    if (!is_word_in(peek(), fences)) fail("expected a bracket here");
    return take(".") ? fence('.') : read_atom(false);
  }

  TexNode read_fenced() {
    TexNode node{.sort = fenced, .parts = {read_fence(), read_row()}};
    expect("\\right");
    node.parts.push_back(read_fence());
    return node;
  }

  TexNode read_table() {
    const std::string_view title = take_braced();
    const auto* form = std::ranges::find(environments, title, &Environment::name);
    if (form == environments.end()) {
      here().fail("the environment {} is not known; use aligned, cases, array or a matrix",
                  in_quotes(title));
    }
    std::string columns(title == "array" ? take_braced() : form->columns);
    std::erase_if(columns, [](char c) { return c != 'l' && c != 'c' && c != 'r'; });
    if (columns.empty()) columns = "c";
    TexNode node{.sort = table, .latex = title.starts_with("align") ? "aligned" : "array"};
    do {
      TexNode& line = node.parts.emplace_back();
      do {
        line.parts.push_back(read_row());
        const std::size_t known = node.shown.size();
        if (line.parts.size() > known) node.shown += columns[known % columns.size()];
      } while (take("&"));
    } while (take("\\\\") && peek() != "\\end");
    expect("\\end");
    if (take_braced() != title) here().fail(R"(expected \end{{{}}} before this)", title);
    if (form->fences.empty()) return node;
    return {fenced, "", "", {fence(form->fences[0]), std::move(node), fence(form->fences[1])}};
  }

  std::string_view rest_;
  std::size_t end_;
  const Surroundings& surroundings_;
  std::size_t depth_ = 0;
};

}  // namespace

std::optional<std::string_view> leading_quotation(std::string_view text) {
  if (!text.starts_with("{{")) return std::nullopt;
  const std::size_t end = text.find_first_of("{}\\\n`$^+=", 2);
  if (end == nowhere || !text.substr(end).starts_with("}}")) return std::nullopt;
  const std::string_view path = text.substr(2, end - 2);
  if (trim(path).empty() || !is_letter(trim(path).front())) return std::nullopt;
  return path;
}

Text quoted_value(std::string_view path, std::size_t offset, const Surroundings& surroundings) {
  path = trim(path);
  const Place place = surroundings.place_of(offset);
  if (path == "figure" || path.starts_with("figure:")) {
    const std::string_view figure = trim(path.substr(std::min<std::size_t>(path.size(), 7)));
    return Text(Span{FigureReference{std::string(figure), std::make_shared<Place>(place)}});
  }
  if (auto value = place.blame([&] { return surroundings.quote(path); })) return *std::move(value);
  place.fail("this problem has no value {} to quote; name one of its keys", in_quotes(path));
}

TexNode read_tex(std::string_view source, std::size_t offset, const Surroundings& surroundings) {
  return TexReader(source, offset, surroundings).read();
}

}  // namespace showwork
