#include "kinds/collisions/grid_line/kind.hpp"

namespace showwork::grid_line {
namespace {

/// What a line does that the course's walk does not allow for.
enum class Twist { none, late, falling, corner };

constexpr auto forms =
    keywords<Form>({{"line", Form::line}, {"segment", Form::segment}, {"point", Form::point}});
constexpr auto twists = keywords<Twist>({{"none", Twist::none},
                                         {"late", Twist::late},
                                         {"falling", Twist::falling},
                                         {"corner", Twist::corner}});

struct Options {
  int n = 5;
  Form form = Form::line;
  Twist twist = Twist::none;
};

/// Whether it has only the requested twist, and the same number of squares as for any other seed.
bool suits(const Instance& instance, Twist twist) {
  const RealPoint from = instance.in_squares().from;
  bool hits_corner = false;
  for (int i = 0; i <= instance.n; ++i) {
    const Number height = from.y + instance.slope() * (i - from.x);
    if (height < -1 || height > instance.n + 1) continue;
    const Rational miss = abs(height.rational() - round(height.rational()));
    // A near miss could not be told from a hit in a drawing.
    if (miss > 0 && miss < Rational(1, 12)) return false;
    if (miss == 0) hits_corner = true;
  }
  if (hits_corner != (twist == Twist::corner)) return false;
  const Squares squares = squares_of(instance);
  if (std::ssize(squares) != instance.n + (twist == Twist::late ? 1 : 2)) return false;
  if (instance.form == Form::segment) return true;
  return (squares.front().i > 0) == (twist == Twist::late) &&
         (course_walk(instance) == squares) == (twist == Twist::none);
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const int cell = random.between(2, 12);
  const int width = options.n * cell;
  Instance instance{options.n, cell, options.form};
  Draft made{{{"n", options.n}, {"cell", cell}}, {"row-first"}};
  if (options.form == Form::line) {
    const int rise = random.between(1, 9);
    const int run = random.between(1, 7);
    const Rational slope(options.twist == Twist::falling ? -rise : rise, run);
    const int intercept = random.between(options.twist == Twist::late ? -width : 0, width);
    instance.path = instance.line(slope, intercept);
    made.problem.push_back({"line", Record{{"slope", slope}, {"intercept", intercept}}});
  } else {
    const Point from = random_point(random, 1, width - 1);
    const Point to = random_point(random, 1, width - 1);
    const auto is_on_line = [&](const Rational& value) { return (value / cell).is_integer(); };
    if (any_of(std::array{from.x, from.y, to.x, to.y}, is_on_line)) return std::nullopt;
    if (options.form == Form::point) {
      made.problem.push_back({"point", from});
      made.exposes.emplace_back("rounded");
      return made;
    }
    if (from.x == to.x) return std::nullopt;
    instance.path = {to_real(from), to_real(to)};
    made.problem.push_back({"segment", List{from, to}});
  }
  made.exposes.emplace_back("one-per-column");
  return suits(instance, options.twist) ? std::optional(std::move(made)) : std::nullopt;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("n", &Options::n, {4, 10}, "The number of squares on each side.");
  k.option("form", &Options::form, forms, "What is placed on the grid.");
  k.option("twist", &Options::twist, twists,
           "Makes the course's walk fail: the line enters after the first column, falls, or passes "
           "through a corner.");
  k.then([twist = *k.find("twist")](Node given, const Options& options) {
    if (options.form != Form::line) forbid(given, {twist}, "except for a line");
  });
  return generator_of(k, draft);
}

}  // namespace showwork::grid_line
