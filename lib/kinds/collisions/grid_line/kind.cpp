#include "kinds/collisions/grid_line/kind.hpp"

#include <fmt/core.h>

#include "core/base/strings.hpp"

namespace showwork::grid_line {
namespace {

constexpr std::string_view example = R"({
  "kind": "grid-line",
  "title": "A shot across a grid",
  "n": 5,
  "cell": 2,
  "line": {"slope": "2/3", "intercept": 1}
}
)";

Type place() { return type::vector(2, 2).shown_as("[x, y]"); }

struct LineKeys : KeySet {
  Key slope = required("slope", type::number(), "The a of y = ax + b.");
  Key intercept = defaulted("intercept", type::number(), "0", "The b of y = ax + b.");
};

struct Keys : KeySet {
  Key n = required("n", type::integer().at_least(1).at_most(limits::squares_a_side),
                   "The number of squares on each side of the grid.");
  Key cell = defaulted("cell", type::number(), "1", "The side of one square.");
  Key line = optional("line", type::object(declared<LineKeys>()),
                      "A line, which is followed from left to right.");
  Key segment = optional("segment", type::tuple({place(), place()}).shown_as("[[x, y], [x, y]]"),
                         "Instead of `line`: a segment, followed from its first point.");
  Key point = optional("point", place(), "Instead of `line`: a point whose square is wanted.");
};

RealPoint read_place(Node pair) { return {pair[0].number(), pair[1].number()}; }

Instance read(Node problem) {
  const auto& keys = declared<Keys>();
  Instance instance{problem[keys.n].integer(), problem[keys.cell].positive()};
  const Key& given = only_one(problem, {keys.line, keys.segment, keys.point});
  const Node node = problem[given];
  if (&given == &keys.point) {
    instance.form = Form::point;
    instance.course = {read_place(node), read_place(node)};
  } else if (&given == &keys.segment) {
    instance.form = Form::segment;
    instance.course = {read_place(node[0]), read_place(node[1])};
  } else {
    if (instance.n > limits::span) {
      problem[keys.n].fail(
          fmt::format("with a line, the limit is {}; use larger squares", grouped(limits::span)));
    }
    const Number slope = node[declared<LineKeys>().slope].number();
    const Number intercept = node[declared<LineKeys>().intercept].number();
    const Number width = instance.n * instance.cell;
    instance.course = {{0, intercept}, {width, slope * width + intercept}};
  }
  return instance;
}

std::vector<LegacyAnswer> answers() {
  return {
      {"squares", shape::list(shape::point()),
       "The squares whose interior the line or segment crosses, in order of travel."},
      {"square", shape::point().or_else("outside"), "The square that holds the point."},
      {"corners", shape::list(shape::point()).or_else("none"),
       "That square's corners: lower left, upper left, lower right, upper right."},
  };
}

Findings solve(const Instance& instance, Steps* steps) {
  if (instance.form == Form::point) {
    const auto square = square_of(instance, instance.course.from);
    if (steps != nullptr) narrate_point(instance, square, *steps);
    return {point_answers(instance, square)};
  }
  const Squares squares = crossed_squares(instance);
  if (steps != nullptr) narrate_course(instance, squares, *steps);
  Findings findings{{{"squares", list_of(squares, square_value)}}};
  if (instance.form != Form::line) return findings;
  if (const Squares walk = course_walk(instance); walk != squares) {
    findings.warn("course-method-differs", walk_warning(instance, squares, walk));
  }
  return findings;
}

}  // namespace

Value square_value(const Square& square) { return List{square.i, square.j}; }

Record point_answers(const Instance& instance, const std::optional<Square>& square) {
  if (!square) return {{"square", Value()}, {"corners", Value()}};
  return {{"square", square_value(*square)}, {"corners", list_of(corners_of(instance, *square))}};
}

static LegacyKind old_kind() {
  return {
      .name = "grid-line",
      .subject = "Collisions",
      .summary = "Find the grid squares that a line crosses, or the one that holds a point",
      .example = example,
      .keys = []() -> const KeySet& { return declared<Keys>(); },
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::grid_line
