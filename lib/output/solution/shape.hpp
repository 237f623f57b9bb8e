#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

class Text;
class Value;

/// The form of an answer, known before it is solved. It says how the answer is written and read.
/// Make one with the functions in `shape`, below.
struct Shape {
  enum class Form { number, truth, name, text, tuple, list, path, rows, map, record };

  /// Writes an answer as its subject does, a line at a time: "if Hungry then Eat".
  using Writer = std::vector<Text> (*)(const Value&);

  Form form = Form::number;
  std::vector<Shape> members;  // The one item of a list or map, or those of a tuple or record.
  std::string_view key;        // Its name as a field of a record.
  std::string_view absent;     // The word for no value, if there may be none.
  std::size_t first_line = 1;  // The number of a list's first line.
  bool nameable = false;       // Whether a name may stand for the value.
  bool optional = false;       // Whether a student may leave this field out.
  bool is_matrix = false;
  bool is_count = false;
  bool is_interval = false;
  bool is_code = false;
  /// If not 0, a tuple has at least so many items, and its last member stands for any further ones.
  std::size_t fewest = 0;
  Writer writer = nullptr;

  /// A copy whose value may be missing, which is written as `word`: "∞", "no path".
  Shape or_else(std::string_view word) const;
  /// A copy whose lines are numbered from 0.
  Shape from_zero() const;
  /// A copy whose value may be given by a name instead: `e0` for `(u, v)`.
  Shape or_named() const;
  /// A copy that a student may leave out of its record.
  Shape or_omitted() const;
  /// A copy of a tuple that has so many items or more.
  Shape with_at_least(std::size_t items) const;
  /// A copy, for a whole answer, that is written so. Notation::read must read that back.
  Shape written_by(Writer own) const;

  /// That of the item at this position in a tuple or a list.
  const Shape& item(std::size_t position) const {
    return members[std::min(position, members.size() - 1)];
  }
  /// Whether a tuple may have so many items.
  bool holds(std::size_t items) const {
    return fewest > 0 ? items >= fewest : items == members.size();
  }
  const Shape& item() const { return members.front(); }
  bool is_scalar() const { return members.empty(); }
};

namespace shape {

using Fields = std::vector<std::pair<std::string_view, Shape>>;

Shape number();
/// A number of things, which is not to be given in degrees.
Shape count();
/// `yes`, `no`.
Shape truth();
Shape name();
/// A string that is not a name, such as an L-system's.
Shape text();
/// Text whose lines and indentation matter. It is shown, and typed, in a monospaced font.
Shape code();
/// `(a, b)`.
Shape tuple(std::vector<Shape> items);
/// `(1, 2)`.
Shape point();
/// `(1, 2)`, which a student may write as `1 to 2`.
Shape interval();
/// `(1, 2, 3)`, with any number of coordinates.
Shape vector();
/// `[[1, 0], [0, 1]]`, square.
Shape matrix();
/// `a, b, c`; or, if the items are lists, records or texts, a numbered line for each.
Shape list(Shape item);
/// `a → b → c`.
Shape path(Shape item);
/// A record whose keys are names: `a=1, b=2`; or a line for each, as in a list.
Shape map(Shape value);
/// `vertices=7, edges=10`.
Shape record(const Fields& fields);

}  // namespace shape
}  // namespace showwork
