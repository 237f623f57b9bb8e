#include "kinds/procedural/csg/kind.hpp"

namespace showwork::csg {
namespace {

constexpr std::size_t most_shown = 6;
constexpr std::array tints{Tint::blue, Tint::green, Tint::black, Tint::grey};

/// "(A ∪ B) − C". Unless it `is_whole`, a long operation is abridged.
Text formula_of(const Instance& instance, const Tree& tree, bool is_whole) {
  if (tree.parts.empty()) return name(instance.solids[tree.solid].name);
  const auto operand = [&](const Tree& part) {
    const Text text = formula_of(instance, part, is_whole);
    return part.parts.size() > 1 ? "(" + text + ")" : text;
  };
  const char* sign = std::array{" $∪$ ", " $∩$ ", " $−$ "}.at(static_cast<int>(tree.operation));
  return joined(is_whole ? each(tree.parts, operand) : abridged(tree.parts, operand), sign);
}

void state_data(const Instance& instance, Steps& steps) {
  const auto& [all, tree, points, ray] = instance;
  steps.say("A model is built from these solids. Each includes its surface.");
  for (const auto& [called, solid] : all) steps.item("{} is {}.", name(called), described(solid));
  steps.say("The model is {}, where $∪$ is a union, $∩$ an intersection and $−$ a difference.",
            formula_of(instance, tree, true));
  if (points && !points->empty()) {
    steps.say("The points to test are {}.", listed(each(*points), points->size()));
  }
  if (ray) steps.say("The ray is $q(t) = {} + t·{}$, for $t ≥ 0$.", ray->origin, ray->direction);
}

const char* word(Location at) { return std::array{"out", "on", "in"}.at(static_cast<int>(at)); }

void explain_points(const Instance& instance, const std::vector<bool>& inside, Steps& steps) {
  steps.section("The points", {&Answers::inside});
  steps.say(
      "A point is in a sphere if it is within the radius of the centre, and in a box if each "
      "coordinate is in range. It is in a cylinder if it is within the radius of the axis, and "
      "between the caps. Then read $∪$ as or, $∩$ as and, and $−$ as and not.");
  const auto columns = instance.solids.size() <= most_shown ? instance.solids : ByName<Solid>();
  Table::Row header{"Point"};
  for (const Named<Solid>& solid : columns) header.emplace_back(name(solid.name));
  header.emplace_back("In the model?");
  steps.table(header, *instance.points, [&](const Vector& point, std::size_t i) {
    Table::Row row{point};
    for (const Named<Solid>& solid : columns) row.emplace_back(word(locate(solid.value, point)));
    row.push_back(inside[i] ? highlighted("yes") : Cell("no"));
    return row;
  });
}

/// A row for each of its conditions, with the ray put in.
void add_rows(Table& table, const Named<Solid>& solid, const Ray& ray, const Text& interval) {
  const solids::Passage passage = passage_through(solid.value, ray.origin, ray.direction);
  std::size_t i = 0;
  const auto add = [&](const Text& condition) {
    table.add_row({when(i == 0, name(solid.name)), condition_names(solid.value)[i], condition,
                   inequality(passage.conditions[i]), when(i == 0, interval)});
    ++i;
  };
  const auto line = [](const Number& a, const Number& b) { return combination({{a}, {b, "t"}}); };
  if (const auto& excess = passage.radial) {
    add(compose("${} ≤ 0$", combination({{excess->a, "t²"}, {excess->b, "t"}, {excess->c}})));
  }
  if (const auto* tube = std::get_if<solids::Cylinder>(&solid.value)) {
    const auto& [p, u, radius, size] = *tube;
    const Text along = line(dot(ray.origin - p, u), dot(ray.direction, u));
    add(compose("$|{}| ≤ {}$", along, length(u) * size / 2));
  }
  const auto* box = std::get_if<solids::Box>(&solid.value);
  for (std::size_t axis = 0; box != nullptr && axis < 3; ++axis) {
    const Text along = line(ray.origin[axis], ray.direction[axis]);
    add(compose("${} ≤ {} ≤ {}$", box->min[axis], along, box->max[axis]));
  }
}

Text written(const Spans& spans) {
  const auto pair = [](const Interval& ends) { return compose("$[{}, {}]$", ends[0], ends[1]); };
  return spans.empty() ? "none" : joined(abridged(values_of(spans), pair));
}

void explain_ray(const Instance& instance, const std::optional<Number>& hit, Steps& steps) {
  const auto& [all, tree, points, ray] = instance;
  const std::vector<Spans> leaves = spans_of_solids(instance);
  steps.section("The ray in each solid",
                {&Answers::intervals, &Answers::spans, &Answers::first_hit});
  steps.say(
      "Put $q(t)$ into each solid's conditions. For a radius, the squared distance from the centre "
      "or the axis, minus $r²$, is at most 0. For a cylinder's caps, $|(q − p)·u| ≤ ‖u‖·ℓ/2$. The "
      "interval is where all of them hold, and $t ≥ 0$.");
  Table table({"Solid", "Of", "Condition", "Holds for", "Interval"});
  const std::size_t worked = std::min(all.size(), limits::working_rows);
  for (std::size_t i = 0; i < worked; ++i) add_rows(table, all[i], *ray, written(leaves[i]));
  table.omit_rows(all.size() - worked);
  steps.add(std::move(table));

  steps.section("The ray in the model", {&Answers::spans, &Answers::first_hit});
  if (!tree.parts.empty()) steps.say("Apply each operation to the intervals, from the inside out.");
  std::size_t shown = 0;
  spans_of(tree, leaves, [&](const Tree& part, const Spans& spans) {
    if (++shown > limits::working_rows) return;
    steps.item("{}: {}", formula_of(instance, part, false), written(spans));
  });
  if (!hit) return steps.say("No stretch of the ray is in the model.");
  const Vector point = ray->origin + *hit * ray->direction;
  steps.say("The first hit is at $t {}$, which is the point {}.", equals(*hit), point);
}

void add_solids(Drawing& drawing, const View& view, const ByName<Solid>& all) {
  for (std::size_t i = 0; const auto& [called, solid] : all) {
    const Tint tint = tints[i++ % tints.size()];
    const std::size_t before = drawing.marks().size();
    add_solid(drawing, view, solid, {.line = Line::thin, .tint = tint});
    // Its name goes by its highest point.
    Spots tops;
    for (const Drawing::Mark& mark : std::span(drawing.marks()).subspan(before)) {
      for (const Spot& place : mark.outlines.front()) tops.push_back(place + Spot{0, mark.radius});
    }
    drawing.label_near(std::ranges::max(tops, {}, &Spot::y), called, {.tint = tint, .bold = true});
  }
}

/// A bar for each solid, and one for the model, as far as `last`.
Drawing timeline(const Answers& answers, double last) {
  const double pitch = last / 7;
  Drawing drawing;
  double y = 0;
  const auto at = [&](const Number& t) { return Spot{t.to_double(), y}; };
  const auto add_bar = [&](const std::string& label, const Intervals& spans, Tint tint) {
    y -= pitch;
    drawing.line({{0, y}, {last, y}}, {Line::faint});
    for (const Interval& ends : spans) {
      drawing.line(mapped(ends, at), {.line = Line::heavy, .tint = tint});
      for (const Number& end : ends) drawing.label_near(at(end), label_of(end), {.small = true});
    }
    drawing.label_near({-pitch / 2, y}, label, {.tint = tint, .bold = true});
  };
  for (std::size_t i = 0; const auto& [called, interval] : *answers.intervals) {
    add_bar(called, interval ? Intervals{*interval} : Intervals(), tints[i++ % tints.size()]);
  }
  add_bar("model", *answers.spans, Tint::red);
  drawing.line({{0, -pitch / 2}, {0, y - pitch / 2}}, {Line::thin});
  drawing.title = "Along the ray, by t";
  return drawing;
}

void add_ray(Figure& figure, const View& view, const Ray& ray, const Answers& answers) {
  double last = 0;
  for (const auto& [called, interval] : *answers.intervals) {
    if (interval) last = std::max(last, (*interval)[1].to_double());
  }
  last = last == 0 ? 1 : 1.1 * last;
  const auto at = [&](double t) { return view(spot3(ray.origin) + t * spot3(ray.direction)); };
  Drawing& scene = figure.panels.front();
  scene.line({at(0), at(last)}, {.tint = Tint::red, .arrow = true});
  scene.dot(at(0), {.fill = Fill::solid, .tint = Tint::red});
  for (const auto& [from, to] : *answers.spans) {
    scene.line({at(from.to_double()), at(to.to_double())}, {Line::heavy, Fill::none, Tint::red});
  }
  scene.title = "In space";
  figure.panels.push_back(timeline(answers, last));
  figure.caption += " The ray is heavy where it is in the model.";
}

/// With no answers, only the solids.
std::optional<Figure> figure_of(const Instance& instance, const Answers* answers) {
  const auto& [all, tree, points, ray] = instance;
  if (all.size() > most_shown) return std::nullopt;
  std::vector<Spot3> lines;
  if (ray) lines.push_back(spot3(ray->direction));
  for (const auto& [called, solid] : all) {
    const auto* tube = std::get_if<solids::Cylinder>(&solid);
    if (tube != nullptr) lines.push_back(spot3(tube->axis));
  }
  const View view(lines, std::span(lines).subspan(ray ? 1 : 0));
  Figure figure{{Drawing()}, "The solids, with $z$ upwards."};
  add_solids(figure.panels[0], view, all);
  if (answers == nullptr) return if_legible(figure);
  const char* dots = " A black dot is a point in the model, and a hollow dot is one outside it.";
  if (points) figure.caption += dots;
  if (ray) add_ray(figure, view, *ray, *answers);
  for (std::size_t i = 0; points && i < std::min(points->size(), 2 * most_shown); ++i) {
    const Fill fill = (*answers->inside)[i] ? Fill::solid : Fill::white;
    figure.panels[0].dot(view((*points)[i]), {.fill = fill});
  }
  return if_legible(figure);
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  return {.data = steps_of(state_data, instance),
          .figure = figure_of(instance, nullptr),
          .room = asked.room(4, 4)};
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  state_data(instance, steps);
  steps.illustrate([&] { return figure_of(instance, &answers); });
  if (instance.points) explain_points(instance, *answers.inside, steps);
  if (instance.ray) explain_ray(instance, *answers.first_hit, steps);
}

}  // namespace showwork::csg
