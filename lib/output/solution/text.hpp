#pragma once

#include "core/base/error.hpp"
#include "core/number/linear.hpp"

namespace showwork {

struct Span;
struct TexNode;

/// Words and mathematics that any renderer can set. Make one with `compose`:
///
///     compose("Node {} is next, as $f = {} + {} {}$.", name(u), d, h, equals(d + h))
///
/// Our own words come from string literals, in which `$...$` is mathematics, written in Unicode,
/// and `` `...` `` is code. A std::string does not convert: a user's text goes through `name`,
/// `code` or `verbatim`, and so is never taken for markup.
class Text {
 public:
  Text();
  Text(const char* markup);
  Text(const Number& value);
  Text(const Rational& value) : Text(Number(value)) {}
  template <std::integral Integer>
    requires(!std::same_as<Integer, bool> && !std::same_as<Integer, char>)
  Text(Integer value) : Text(Number(value)) {}
  Text(const RealPoint& point);
  Text(const Point& point) : Text(to_real(point)) {}
  /// "(1, 2, 3)". See also `column`.
  Text(const Vector& vector);
  Text(const Matrix& matrix);
  explicit Text(Span span);

  // Out of line, because Span is not complete here and its code is large.
  Text(const Text& other);
  Text(Text&& other) noexcept;
  Text& operator=(const Text& other);
  Text& operator=(Text&& other) noexcept;
  ~Text();

  Text& operator+=(Text other);

  const std::vector<Span>& spans() const { return spans_; }
  std::vector<Span>& spans() { return spans_; }
  bool empty() const;

 private:
  std::vector<Span> spans_;
};

struct Words {
  enum class Role {
    prose,
    name,
    code,
    verbatim,
    /// That of a choice. A paper prints it in capitals, to tell it from the letter of a part.
    label,
    /// A space, where all must be on one line.
    line_break,
    /// The spaces that begin a line.
    indent,
  };

  Role role;
  std::string text;
};

struct Numeral {
  enum class Look { plain, factor, rounded };

  Number value;
  Look look = Look::plain;
  int places = 0;  // Of a rounded one; 0 leaves them to the renderer.
};

struct Fraction {
  Text top;
  Text bottom;
};

struct SquareRoot {
  Text radicand;
};

/// A matrix. Plain text stacks its rows only in a Formula.
struct Array {
  std::vector<std::vector<Text>> rows;
};

/// An author's own mathematics (see authored/tex.hpp).
struct Tex {
  std::shared_ptr<const TexNode> root;
  bool displayed = false;
};

/// Stands for "Figure 2" until the figures are numbered.
struct FigureReference {
  /// One of a figure's `names`. If empty, the figure of the problem that it is in.
  std::string name;
  std::shared_ptr<const Place> place;
};

struct Span {
  std::variant<Words, Numeral, Fraction, SquareRoot, Array, Tex, FigureReference> content;
  bool math = false;
  bool italic = false;
  bool bold = false;

  /// Whether it is Words in that role.
  bool is(Words::Role role) const;
};

/// A string literal with exactly `Holes` of `{}` in it, counted at compile time.
template <std::size_t Holes>
struct Pattern {
  consteval Pattern(const char* literal) : markup(literal) {
    std::size_t holes = 0;
    for (std::size_t at = 0; (at = markup.find("{}", at)) != std::string_view::npos; ++at) ++holes;
    if (holes != Holes) throw "the pattern needs one {} for each argument";
  }

  std::string_view markup;
};

/// Reads markup, putting one of `fillings` at each `{}`.
Text fill(std::string_view markup, std::span<Text> fillings);

template <class... Arguments>
Text compose(Pattern<sizeof...(Arguments)> pattern, const Arguments&... arguments) {
  std::array<Text, sizeof...(Arguments)> fillings{Text(arguments)...};
  return fill(pattern.markup, fillings);
}

Text operator+(Text a, Text b);

/// The name of a node, a vertex, an obstacle. A grid cell's name, "3,4", is put in brackets.
Text name(std::string_view text);
Text code(std::string_view text);
/// A title, a statement, or words made at run time, as they are.
Text verbatim(std::string_view text);
Text in_math(Text text);
Text in_italics(Text text);
Text in_bold(Text text);
Text line_break();
/// A user's lines, with their breaks and their indentation. `role` is `verbatim` or `code`.
Text as_lines(std::string_view text, Words::Role role = Words::Role::verbatim);
/// With a capital first letter, if it begins with our own prose.
Text capitalized(Text text);

/// A number about to be multiplied or subtracted: in brackets if it is negative or a sum.
Text factor(const Number& value);
/// A number rounded, with no sign that it is: "0.1667".
Text rounded(const Number& value, int places = 0);
/// A number in decimals: "0.25", "≈0.1667".
Text decimal(const Number& value);
/// The end of an equation: "= 3", "= 2√5 ≈ 4.4721", "≈ 1.2619".
Text equals(const Number& value);
/// A number with its size made plain: "3", "2√5 ≈ 4.4721", "≈1.2619".
Text with_decimal(const Number& value);
/// The same, with each number that has at most nine decimal places written in them: 173/50 as 3.46.
Text in_decimals(Text text);
/// Renderers that write on one line add the brackets that it needs.
Text fraction(Text top, Text bottom);
Text square_root(Text radicand);
/// A matrix of any mathematics. Its rows are of one length.
Text array(std::vector<std::vector<Text>> rows);

/// "1 edge", "2 edges". The plural defaults to the singular and an s.
Text amount(std::size_t count, std::string_view singular, std::string_view plural = {});
Text joined(std::vector<Text> items, const Text& separator = ", ");
/// "a, b and c". Past `most` items it ends "and 12 more".
Text listed(std::vector<Text> items, std::size_t most = 12);

/// `text` if it applies, and otherwise nothing.
inline Text when(bool applies, Text text) { return applies ? std::move(text) : Text(); }

/// `to_text` of each item, for `joined` and `listed`. It may take the item's position too.
template <class Range, class ToText = std::identity>
std::vector<Text> each(const Range& items, ToText to_text = {}) {
  std::vector<Text> texts;
  texts.reserve(items.size());
  for (const auto& item : items) texts.emplace_back(apply_at(to_text, item, texts.size()));
  return texts;
}

// For the working of a large problem, of which only what will be shown is built.

/// As `listed` of `to_text` of each item.
template <class Item, class ToText = std::identity>
Text some_of(const std::vector<Item>& items, ToText to_text = {}) {
  constexpr std::size_t most = 12;
  std::vector<Text> texts(items.size());
  for (std::size_t i = 0; i < std::min(items.size(), most + 1); ++i) texts[i] = to_text(items[i]);
  return listed(std::move(texts), most);
}

/// `to_text` of each item; of a long sequence, only the two ends, with "…" between.
template <class Item, class ToText = std::identity>
std::vector<Text> abridged(const std::vector<Item>& items, ToText to_text = {}) {
  constexpr std::size_t at_each_end = 20;
  if (items.size() <= 2 * at_each_end) return each(items, to_text);
  std::vector<Text> texts = each(std::span(items).first(at_each_end), to_text);
  texts.emplace_back("…");
  for (const Item& item : std::span(items).last(at_each_end)) texts.push_back(to_text(item));
  return texts;
}

}  // namespace showwork
