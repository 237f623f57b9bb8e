// A quaternion as text: a sum in i, j and k, four numbers, or a scalar and a vector.

#include "kinds/animation/quaternion/kind.hpp"

namespace showwork::quaternion {
namespace {

constexpr Syntax syntax{.variables = "ijk", .lists = true};

/// Whether a list holds a vector first and then a scalar, as `((1, 0, 0), 2)` does.
bool has_scalar_last(const Expression& e) {
  using enum Expression::Op;
  const auto is_vector = [&](int i) {
    return e.operands[i].contains(list) || e.operands[i].contains(symbol);
  };
  return e.op == list && e.operands.size() == 2 && is_vector(0) && !is_vector(1);
}

/// Throws Error as `expand` does.
std::optional<Quaternion> quaternion_of(Expression e, double slack = 0) {
  if (has_scalar_last(e)) std::swap(e.operands[0], e.operands[1]);
  std::vector<Vector> parts;
  for (const Polynomial& part : expand(e, slack)) {
    const auto terms = coefficients_in(part, {"", "i", "j", "k"});
    if (!terms) return std::nullopt;
    parts.push_back(*terms);
  }
  const auto is_scalar = [](const Vector& part) { return vector_part(part).is_zero(); };
  if (parts.size() == 1) return parts[0];
  if (parts.size() == 2 && is_scalar(parts[0]) && parts[1][0] == 0) return parts[0] + parts[1];
  if (parts.size() != 4 || !all_of(parts, is_scalar)) return std::nullopt;
  return Vector{parts[0][0], parts[1][0], parts[2][0], parts[3][0]};
}

Reading read_side(Reader& in) {
  Reader listed = in;
  Reading plain = read_plain_tuple(listed, in.shape());
  const auto expression = read_expression(in, syntax);
  // A vector of one number is more likely a scalar.
  if (plain && plain->list().size() > 1 && listed.position() >= in.position()) {
    in = listed;
    return plain;
  }
  if (!expression) return std::nullopt;
  return computed(in, [&]() -> Reading {
    const auto q = quaternion_of(*expression, in.slack);
    return q ? Reading(*q) : in.needs("a quaternion");
  });
}

}  // namespace

Quaternion parse_quaternion(std::string_view text) {
  // Four numbers need no brackets.
  const std::string bracketed = fmt::format("({})", text);
  const std::vector<Token> tokens = tokens_of(bracketed);
  Cursor in(tokens);
  Choices choices;
  const auto expression = take_expression(in, choices, syntax);
  if (const auto q = expression && in.done() ? quaternion_of(*expression) : std::nullopt) return *q;
  throw Error("{} is not a quaternion; write one like 1 + 2i - k, (1, 2, 0, -1) or (1, (2, 0, -1))",
              in_quotes(text));
}

std::optional<Value> read_answer(Reader& in) {
  Reader letters = in;  // `(x, y, z, w) =`.
  const auto formula = take_formula(letters);
  const bool has_order = formula && formula->op == Expression::Op::list && letters.follows("=") &&
                         letters.position()[-3].text.size() == 1 && letters.position()[-4].is(",");
  Reading q = has_order ? read_tuple(in, in.shape()) : read_chain(in, read_side);
  const auto take_order = [](Reader& note) {
    const bool is_last = note.take_any_phrase("scalar last|x,y,z,w|xyzw");
    note.skip_any(", as in like unity order");
    return is_last;
  };
  if (!q || q->list().size() != 4 || !in.in_brackets(take_order)) return q;
  return List{(*q)[3], (*q)[0], (*q)[1], (*q)[2]};
}

}  // namespace showwork::quaternion
