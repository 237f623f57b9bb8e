#include "kinds/collisions/grid_line/kind.hpp"

namespace showwork::grid_line {
namespace {

Type place() { return type::vector(2, 2).shown_as("[x, y]"); }

struct LineKeys : KeySet {
  Key slope = required("slope", type::number(), "The slope a in y = ax + b.");
  Key intercept = defaulted("intercept", type::number(), "0", "The intercept b in y = ax + b.");
};

struct PathKeys : KeySet {
  Key line = optional("line", type::object(declared<LineKeys>()),
                      "A line, which is followed from left to right.");
  Key segment = optional("segment", type::tuple({place(), place()}).shown_as("[[x, y], [x, y]]"),
                         "Instead of `line`: a segment, which is followed from its first point.");
  Key point = optional("point", place(), "Instead of `line`: a point to find the square of.");
};

RealPoint read_place(Node pair) { return {pair[0].number(), pair[1].number()}; }

void read_path(Node problem, const PathKeys& keys, Instance& instance) {
  const Key& given = only_one(problem, {keys.line, keys.segment, keys.point});
  const Node node = problem[given];
  if (&given == &keys.point) {
    instance.form = Form::point;
    instance.path = {read_place(node), read_place(node)};
  } else if (&given == &keys.segment) {
    instance.form = Form::segment;
    instance.path = {read_place(node[0]), read_place(node[1])};
  } else if (instance.n > longest_span) {
    problem.member("n")->fail("with a line, the limit is {}; use larger squares",
                              grouped(longest_span));
  } else {
    const auto& line = declared<LineKeys>();
    instance.path = instance.line(node[line.slope].number(), node[line.intercept].number());
  }
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("n", &Instance::n, "The number of squares on each side of the grid.")
      .between(1, 1'000'000'000);
  k.key("cell", &Instance::cell, type::number(), &Node::positive, "The side length of one square.")
      .or_default("1");
  k.keys(read_path);

  k.answer(&Answers::squares, 5,
           "List the squares $[i, j]$ that the line or segment crosses, in order. Answer "
           "none if it crosses no square.",
           "[17, 12], [18, 12], [18, 13]",
           {"cells", "crossed", "squares crossed", "crossed squares"})
      .only_if("With `line` or `segment`", std::not_fn(&Instance::is_point));
  k.answers_if("With `point`", &Instance::is_point);
  k.answer(&Answers::square, 2,
           "Which square $[i, j]$ holds the point? Answer outside if no square does.", "[17, 12]",
           {"cell", "grid square"})
      .or_else("outside");
  k.answer(&Answers::corners, 2,
           "Give the four corners of the square that holds the point, in any order. Answer none if "
           "no square holds it.",
           "(34, 24), (34, 26), (36, 24), (36, 26)", {"vertices"});
  return k.build(generator());
}

}  // namespace showwork::grid_line
