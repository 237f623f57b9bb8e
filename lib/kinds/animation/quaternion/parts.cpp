#include <algorithm>
#include <span>

#include "base/strings.hpp"
#include "kinds/animation/quaternion/kind.hpp"
#include "number/functions.hpp"
#include "sheet/read_number.hpp"
#include "sheet/read_value.hpp"
#include "sheet/scan.hpp"

namespace showwork::quaternion {
namespace {

/// The sides of `a = b ≈ c`. A ≈ that follows a sign belongs to its number.
Pieces sides_of(std::string_view text) {
  Pieces sides;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); at = skip_unit(text, at)) {
    if (text[at] != '=' && text[at] != '~') continue;
    const std::string_view side = trim(text.substr(start, at - start));
    if (side.empty() || std::string_view("+-,;").find(side.back()) != nowhere) continue;
    sides.push_back(side);
    start = at + 1;
  }
  sides.push_back(trim(text.substr(start)));
  return sides;
}

/// In the usual notation of `shape`, or else as a quaternion.
Vector read_side(std::string_view side, const Shape& shape, const Lexicon& lexicon) {
  // A vector of one number is more likely a sum, or a scalar.
  const auto usual = attempt([&] { return read_value(side, shape, lexicon).vector(); });
  if (usual && usual->size() > 1) return *usual;
  try {
    return parse_quaternion(side);
  } catch (const Error& error) {
    throw Misreading(side, error.what());
  }
}

/// `s=1, x=2, y=0, z=0`, in any order, with `w` for `s`; or the last three alone.
std::optional<Vector> read_named(std::string_view text) {
  const Pieces pieces = split_loose(inside_brackets(text).value_or(text), ",;\n");
  if (pieces.size() != 3 && pieces.size() != 4) return std::nullopt;
  const std::string_view names = std::string_view("sxyz").substr(4 - pieces.size());
  Vector result = Vector::zero(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto piece = std::ranges::find_if(pieces, [&](std::string_view one) {
      const std::string_view name = first_word(one);
      return name == names.substr(i, 1) || (name == "w" && names[i] == 's');
    });
    if (piece == pieces.end()) return std::nullopt;
    result[i] = read_number(*piece);
  }
  return result;
}

/// Whether one could be the other, rounded.
bool are_close(const Vector& a, const Vector& b) {
  return a.size() != b.size() ||
         squared_length(a - b) <= std::max<Number>(squared_length(a), 1) / 2'500;
}

/// The last side of a chain of equations is the answer, and those that can be read must agree.
OwnReader reader_of(Shape shape) {
  return [shape = std::move(shape)](std::string_view text,
                                    const Lexicon& lexicon) -> std::optional<Value> {
    if (says_nothing(text)) return std::nullopt;
    if (const auto named = read_named(text)) return *named;
    const Pieces sides = sides_of(text);
    Vector last = read_side(sides.back(), shape, lexicon);
    for (const std::string_view side : std::span(sides).first(sides.size() - 1)) {
      if (find_loose(side, ",;") != nowhere) {
        throw Misreading(side, "name each part once, as in s=1, x=2, y=0, z=0, or name none");
      }
      const auto earlier = attempt([&] { return read_side(side, shape, lexicon); });
      if (earlier && !are_close(*earlier, last)) {
        throw Misreading(sides.back(),
                         in_quotes(sides.back()) + " is not equal to what stands before it");
      }
    }
    return last;
  };
}

/// A 3 by 3 matrix may be given in its homogeneous form.
Value without_border(const Value& value) {
  Matrix matrix = value.matrix();
  const Vector last = Vector::basis(4, 3);
  const auto is_full = [](const Vector& row) { return row.size() == 4; };
  if (matrix.size() != 4 || !std::ranges::all_of(matrix.rows, is_full) || matrix[3] != last ||
      transposed(matrix)[3] != last) {
    return value;
  }
  matrix.rows.pop_back();
  for (Vector& row : matrix.rows) row = row.resized(3);
  return matrix;
}

/// A vector may be given as a quaternion with no scalar part, or as a homogeneous point.
bool same_vector(const Value& given, const Value& right, const Standard& standard) {
  const Vector ours = right.vector();
  return same(given, right, standard) || same(given, from_parts(0, ours), standard) ||
         same(given, ours.resized(4, 1), standard);
}

std::size_t terms_in(const Quaternion& q) {
  return std::ranges::count_if(q, [](const Number& part) { return part != 0; });
}

/// A quaternion of fewer terms than the right one would make the rest easy.
Follow from_quaternion(const Instance& instance, const std::string& part) {
  const auto derive = [&instance, part](const Record& own) -> std::optional<Value> {
    return *find(answers_of(instance, {own.front().value.vector()}), part);
  };
  const auto is_attempt = [&instance](const Record& own) {
    const std::size_t needed = std::clamp<std::size_t>(terms_in(result_of(instance).value()), 1, 3);
    const Quaternion theirs = own.front().value.vector();
    return theirs.size() == 4 && terms_in(theirs) >= needed && !vector_part(theirs).is_zero();
  };
  return {{"quaternion"}, derive, is_attempt};
}

/// For a conjugate or an inverse of a rotation: of the sign that the student chose for q, or of
/// either if they gave neither q nor −q.
std::vector<Value> of_own_sign(const Value& key, const Record& given) {
  const Value* own = find(given, "quaternion");
  const Quaternion q = conjugate(key.vector());
  if (own != nullptr && are_close(q, own->vector())) return {key};
  if (own != nullptr && are_close(-q, own->vector())) return {Value(-key.vector())};
  return {key, -key.vector()};
}

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  const bool stated = instance.states_result();
  const OwnReader read = reader_of(shape::tuple(std::vector(4, shape::number())));
  Questionnaire result{
      .conventions = {"Write a quaternion as $(s, x, y, z)$, as $(s, (x, y, z))$, or like "
                      "`7 - 11i + (1/9)k`."}};
  std::vector<Part>& parts = result.parts;
  parts.push_back({.name = "quaternion",
                   .points = stated ? 0 : 4,
                   .prompt = "The quaternion $q$.",
                   .example = "(7, -11, 0, 1/9)",
                   .aliases = {"q", "product", "result", "slerp"},
                   .read = read});
  if (instance.seeks_rotation()) parts.back().judge = judge::whole(same_up_to(Factor::sign));
  parts.push_back({.name = "norm",
                   .points = stated ? 1 : 0,
                   .prompt = "The norm of $q$.",
                   .example = "sqrt(171)",
                   .aliases = {"|q|", "length", "magnitude", "modulus"}});
  parts.push_back({.name = "conjugate",
                   .points = stated ? 1 : 0,
                   .prompt = "The conjugate of $q$.",
                   .example = "7 + 11i - (1/9)k",
                   .aliases = {"conj"},
                   .read = read});
  parts.push_back({.name = "inverse",
                   .points = stated ? 2 : 0,
                   .prompt = "The inverse of $q$, or none.",
                   .example = "(7, 11, 0, -1)/171",
                   .aliases = {"q^-1", "q^(-1)", "q⁻¹"},
                   .read = read});
  if (instance.seeks_rotation()) parts[2].right_answers = parts[3].right_answers = of_own_sign;
  parts.push_back({.name = "matrix",
                   .prompt = "The matrix of the rotation, row by row, or none.",
                   .example = "[[5/13, -12/13, 0], [12/13, 5/13, 0], [0, 0, 1]]",
                   .aliases = {"R", "rotation matrix"},
                   .tidy = without_border});
  if (instance.rotate) {
    parts.push_back({.name = "rotated",
                     .points = 4,
                     .prompt = "The vector $q v q⁻¹$, or none.",
                     .example = "(31, -17/9, 23)",
                     .aliases = {"v'", "v′", "rotated vector"},
                     .read = reader_of(shape::vector()),
                     .judge = judge::whole(same_vector)});
  }
  for (std::size_t i = 1; i < parts.size() && !stated; ++i) {
    parts[i].follows = {from_quaternion(instance, parts[i].name)};
  }
  return result;
}

}  // namespace showwork::quaternion
