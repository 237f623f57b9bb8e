#include "kinds/collisions/grid_line/kind.hpp"
#include "marking/judges/numbering.hpp"

namespace showwork::grid_line {
namespace {

/// The corners of the student's own square, unless that is [0, 0], which takes no work.
std::optional<Value> own_corners(const Instance& instance, const Value& square) {
  if (square.is_none()) return std::nullopt;
  const auto count = static_cast<std::size_t>(instance.n) + 1;
  const auto i = as_index(square[0], count);
  const auto j = as_index(square[1], count);
  if (!i || !j || *i + *j == 0) return std::nullopt;
  return list_of(
      corners_of(instance, {static_cast<std::int64_t>(*i), static_cast<std::int64_t>(*j)}));
}

std::vector<Part> point_parts(const Instance& instance) {
  return {
      {.name = "square",
       .points = 2,
       .ask = "The column and the row of the square that holds the point; or outside.",
       .example = "[17, 12]",
       .aliases = {"cell", "grid square"},
       .judge = judge::exactly(judge::whole())},
      {.name = "corners",
       .points = 2,
       .ask = "The four corners of that square, in any order; or none.",
       .example = "(34, 24), (34, 26), (36, 24), (36, 26)",
       .aliases = {"vertices"},
       .judge = judge::set("corner"),
       .follows = {{{"square"},
                    [&instance](const Record& own) { return own_corners(instance, own[0].value); },
                    [](const Record&) { return true; }}}}};
}

Part squares_part() {
  return {.name = "squares",
          .points = 5,
          .ask = "The squares that are crossed, in order, each as its column and row; or none.",
          .example = "[17, 12], [18, 12], [18, 13]",
          .aliases = {"cells", "crossed", "squares crossed", "crossed squares"},
          .judge = judge::exactly(judge::sequence("square"))};
}

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  return {
      .parts = instance.form == Form::point ? point_parts(instance) : std::vector{squares_part()},
      .conventions = {convention(instance)}};
}

}  // namespace showwork::grid_line
