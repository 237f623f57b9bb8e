#include "kinds/procedural/fractal_dim/kind.hpp"

namespace showwork::fractal_dim {
namespace {

constexpr std::string_view example = R"({
  "kind": "fractal-dim",
  "title": "The Koch curve",
  "lsystem": {"axiom": "F", "rules": {"F": "F+F--F+F"}, "angle": 60},
  "generations": 2
}
)";

std::vector<LegacyAnswer> answers() {
  return {
      {"rules", shape::map(shape::text()), "For a generator, what each symbol becomes."},
      {"angle", shape::number(), "For a generator, the degrees that + and - turn."},
      {"strings", shape::list(shape::text()).from_zero(), "The generations, from 0."},
      {"copies", shape::count(), "N: how the drawn segments grow a generation, in the limit."},
      {"scale", shape::number(), "The limiting ratio of one generation's diameter to the next's."},
      {"dimension", shape::number(), "The similarity dimension."},
  };
}

}  // namespace

static LegacyKind old_kind() {
  return {
      .name = "fractal-dim",
      .subject = "Procedural geometry",
      .summary = "The dimension of a fractal, from its copies, L-system or drawn generator",
      .example = example,
      .keys = keys,
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = problem_generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::fractal_dim
