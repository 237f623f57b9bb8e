#include "output/solution/text.hpp"

#include "core/base/strings.hpp"

namespace showwork {
namespace {

Text words(Words::Role role, std::string_view text) {
  return Text(Span{Words{role, std::string(text)}});
}

std::vector<Text> entries_of(const Vector& vector) { return {vector.begin(), vector.end()}; }

bool is_cell_name(std::string_view text) {
  const auto parts = split(text, ',');
  return parts.size() == 2 && all_of(parts, [](std::string_view part) {
           return !part.empty() && all_of(part, is_digit);
         });
}

}  // namespace

Text::Text() = default;
Text::Text(const char* markup) : Text(fill(markup, {})) {}
Text::Text(const Number& value) : Text(Span{Numeral{value}, true}) {}
Text::Text(const RealPoint& point) : Text(compose("$({}, {})$", point.x, point.y)) {}
Text::Text(const Vector& vector) : Text(compose("$({})$", joined(entries_of(vector)))) {}
Text::Text(const Matrix& matrix) {
  std::vector<std::vector<Text>> rows;
  std::ranges::transform(matrix.rows, std::back_inserter(rows), entries_of);
  *this = array(std::move(rows));
}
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

Text fill(std::string_view markup, std::span<Text> fillings) {
  Text text;
  bool math = false;
  bool in_code = false;
  const auto add = [&](Text piece) { text += math ? in_math(std::move(piece)) : std::move(piece); };
  while (!markup.empty()) {
    const std::size_t hole = fillings.empty() ? markup.size() : markup.find("{}");
    const std::size_t end = std::min({markup.find_first_of("$`"), hole, markup.size()});
    if (end > 0) {
      add(words(in_code ? Words::Role::code : Words::Role::prose, markup.substr(0, end)));
      markup.remove_prefix(end);
    } else if (hole == 0) {
      add(std::move(fillings.front()));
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
  if (!text.empty() && is_digit(text.front()) && is_cell_name(text)) {
    return words(Words::Role::name, "(" + std::string(text) + ")");
  }
  return words(Words::Role::name, text);
}

Text code(std::string_view text) { return words(Words::Role::code, text); }
Text verbatim(std::string_view text) { return words(Words::Role::verbatim, text); }

Text in_math(Text text) {
  for (Span& span : text.spans()) span.math = true;
  return text;
}

Text in_italics(Text text) {
  for (Span& span : text.spans()) span.italic = true;
  return text;
}

Text in_bold(Text text) {
  for (Span& span : text.spans()) span.bold = true;
  return text;
}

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
  if (text.empty() || text.spans().front().math) return text;
  auto* first = std::get_if<Words>(&text.spans().front().content);
  if (first != nullptr && first->role == Words::Role::prose) {
    first->text.front() = to_upper(first->text.front());
  }
  return text;
}

Text factor(const Number& value) { return Text(Span{Numeral{value, Numeral::Look::factor}, true}); }

Text rounded(const Number& value, int places) {
  return Text(Span{Numeral{value, Numeral::Look::rounded, places}, true});
}

Text decimal(const Number& value) {
  const bool short_enough = value.is_rational() && (value.rational() * 10'000).is_integer();
  return short_enough ? rounded(value) : compose("$≈{}$", rounded(value));
}

Text equals(const Number& value) {
  if (!value.is_exact()) return compose("$≈ {}$", rounded(value));
  return compose("$= {}$", with_decimal(value));
}

Text with_decimal(const Number& value) {
  if (value.is_rational() || !value.is_exact()) return value;
  return compose("${} ≈ {}$", value, rounded(value));
}

Text fraction(Text top, Text bottom) {
  return Text(Span{Fraction{in_math(std::move(top)), in_math(std::move(bottom))}, true});
}

Text square_root(Text radicand) {
  return Text(Span{SquareRoot{in_math(std::move(radicand))}, true});
}

Text array(std::vector<std::vector<Text>> rows) {
  for (std::vector<Text>& row : rows) {
    for (Text& entry : row) entry = in_math(std::move(entry));
  }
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
