#include "output/solution/text.hpp"

namespace showwork {
namespace {

Text words(Words::Role role, std::string_view text) {
  return Text(Span{Words{role, std::string(text)}});
}

std::vector<Text> entries_of(const Vector& vector) { return {vector.begin(), vector.end()}; }

bool is_cell_name(std::string_view text) {
  const auto is_whole = [](auto part) { return !part.empty() && all_of(part, is_digit); };
  const auto parts = split(text, ',');
  return parts.size() == 2 && all_of(parts, is_whole);
}

Text flagged(Text text, bool Span::* flag) {
  for (Span& span : text.spans()) span.*flag = true;
  return text;
}

bool ends_within(const Number& value, int places) {
  return value.is_rational() && (value.rational() * pow(Rational(10), places)).is_integer();
}

}  // namespace

Text::Text() = default;
Text::Text(const char* markup) : Text(fill(markup, {})) {}
Text::Text(const Number& value) : Text(Span{Numeral{value}, true}) {}
Text::Text(const RealPoint& point) : Text(compose("$({}, {})$", point.x, point.y)) {}
Text::Text(const Vector& vector) : Text(compose("$({})$", joined(entries_of(vector)))) {}
Text::Text(const Matrix& matrix) : Text(array(mapped(matrix.rows, entries_of))) {}
Text::Text(Span span) { spans_.push_back(std::move(span)); }
Text::Text(const Text& other) = default;
Text::Text(Text&& other) noexcept = default;
Text& Text::operator=(const Text& other) = default;
Text& Text::operator=(Text&& other) noexcept = default;
Text::~Text() = default;

Text& Text::operator+=(Text other) {
  if (spans_.empty()) return *this = std::move(other);
  // Most texts are put together from a handful of pieces.
  constexpr std::size_t usual_size = 6;
  spans_.reserve(usual_size);
  spans_.insert(spans_.end(), std::make_move_iterator(other.spans_.begin()),
                std::make_move_iterator(other.spans_.end()));
  return *this;
}

bool Text::empty() const { return spans_.empty(); }

Text operator+(Text a, Text b) { return std::move(a += std::move(b)); }

bool Span::is(Words::Role role) const {
  const auto* own = std::get_if<Words>(&content);
  return own != nullptr && own->role == role;
}

Text fill(std::string_view markup, std::span<Text> fillings) {
  Text text;
  text.spans().reserve(2 * fillings.size() + 1);
  bool math = false;
  bool in_code = false;
  while (!markup.empty()) {
    const std::size_t hole = fillings.empty() ? markup.size() : markup.find("{}");
    const std::size_t end = std::min({markup.find_first_of("$`"), hole, markup.size()});
    if (end > 0) {
      const Words::Role role = in_code ? Words::Role::code : Words::Role::prose;
      text.spans().push_back({Words{role, std::string(take_bytes(markup, end))}, math});
    } else if (hole == 0) {
      text += math ? in_math(std::move(fillings.front())) : std::move(fillings.front());
      fillings = fillings.subspan(1);
      markup.remove_prefix(2);
    } else {
      bool& mode = markup.front() == '$' ? math : in_code;
      mode = !mode;
      markup.remove_prefix(1);
    }
  }
  return text;
}

Text name(std::string_view text) {
  const bool is_cell = !text.empty() && is_digit(text.front()) && is_cell_name(text);
  return words(Words::Role::name, is_cell ? fmt::format("({})", text) : text);
}

Text code(std::string_view text) { return words(Words::Role::code, text); }
Text verbatim(std::string_view text) { return words(Words::Role::verbatim, text); }
Text in_math(Text text) { return flagged(std::move(text), &Span::math); }
Text in_italics(Text text) { return flagged(std::move(text), &Span::italic); }
Text in_bold(Text text) { return flagged(std::move(text), &Span::bold); }
Text line_break() { return words(Words::Role::line_break, " "); }

Text as_lines(std::string_view text, Words::Role role) {
  Text lines;
  for (const std::string_view written : split(text, '\n')) {
    if (written.data() != text.data()) lines += line_break();
    const std::string line = replace_all(written, "\t", "    ");
    if (trim(line).empty()) continue;
    const std::size_t indent = line.find_first_not_of(' ');
    if (indent > 0) lines += words(Words::Role::indent, line.substr(0, indent));
    lines += words(role, trim(line));
  }
  return lines;
}

Text capitalized(Text text) {
  if (text.empty() || text.spans()[0].math || !text.spans()[0].is(Words::Role::prose)) return text;
  char& first = std::get<Words>(text.spans()[0].content).text.front();
  first = to_upper(first);
  return text;
}

Text factor(const Number& value) { return Text(Span{Numeral{value, Numeral::Look::factor}, true}); }

Text rounded(const Number& value, int places) {
  return Text(Span{Numeral{value, Numeral::Look::rounded, places}, true});
}

Text decimal(const Number& value) {
  return ends_within(value, 4) ? rounded(value) : compose("$≈{}$", rounded(value));
}

Text equals(const Number& value) {
  if (!value.is_exact()) return compose("$≈ {}$", rounded(value));
  return compose("$= {}$", with_decimal(value));
}

Text with_decimal(const Number& value) {
  if (value.is_rational() || !value.is_exact()) return value;
  return compose("${} ≈ {}$", value, rounded(value));
}

Text in_decimals(Text text) {
  constexpr int most_places = 9;
  for (Span& span : text.spans()) {
    if (auto* matrix = std::get_if<Array>(&span.content)) {
      for (std::vector<Text>& row : matrix->rows) row = each(row, in_decimals);
    }
    auto* numeral = std::get_if<Numeral>(&span.content);
    if (numeral == nullptr || numeral->look != Numeral::Look::plain) continue;
    if (!ends_within(numeral->value, most_places)) continue;
    numeral->look = Numeral::Look::rounded;
    numeral->places = most_places;
  }
  return text;
}

Text fraction(Text top, Text bottom) {
  return Text(Span{Fraction{in_math(std::move(top)), in_math(std::move(bottom))}, true});
}

Text square_root(Text radicand) {
  return Text(Span{SquareRoot{in_math(std::move(radicand))}, true});
}

Text array(std::vector<std::vector<Text>> rows) {
  for (std::vector<Text>& row : rows) row = each(row, in_math);
  return Text(Span{Array{std::move(rows)}, true});
}

Text amount(std::size_t count, std::string_view singular, std::string_view plural) {
  return verbatim(counted(count, singular, plural));
}

Text joined(std::vector<Text> items, const Text& separator) {
  Text text;
  for (Text& item : items) {
    if (&item != &items.front()) text += separator;
    text += std::move(item);
  }
  return text;
}

Text listed(std::vector<Text> items, std::size_t most) {
  if (items.size() > most + 1) {
    const std::size_t more = items.size() - most;
    items.resize(most);
    items.push_back(verbatim(grouped(more) + " more"));
  }
  if (items.size() < 2) return joined(std::move(items));
  Text last = std::move(items.back());
  items.pop_back();
  return joined(std::move(items)) + " and " + std::move(last);
}

}  // namespace showwork
