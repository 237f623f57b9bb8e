#include <ranges>

#include "kinds/procedural/csg/kind.hpp"
#include "kinds/shared/solids/showing.hpp"

namespace showwork::csg {
namespace {

constexpr std::size_t most_shown = 6;
constexpr std::array solid_tints{Tint::blue, Tint::green, Tint::black, Tint::grey};

/// "(A ∪ B) − C".
Text formula_of(const Instance& instance, const Tree& tree) {
  if (tree.operation == Operation::solid) return name(instance.solids[tree.solid].name);
  const auto operand = [&](const Tree& part) {
    const Text text = formula_of(instance, part);
    return part.parts.size() > 1 ? "(" + text + ")" : text;
  };
  const char* sign = tree.operation == Operation::union_of ? " $∪$ " : " $∩$ ";
  return joined(abridged(tree.parts, operand),
                tree.operation == Operation::difference ? " $−$ " : sign);
}

void state_data(const Instance& instance, Steps& steps) {
  steps.say("A model is built from these solids. Each includes its surface.");
  for (const auto& [called, solid] : instance.solids | std::views::take(limits::working_rows)) {
    steps.item("{} is {}.", name(called), described(solid));
  }
  steps.say("The model is {}, where $∪$ is a union, $∩$ an intersection and $−$ a difference.",
            formula_of(instance, instance.tree));
  if (instance.points && !instance.points->empty()) {
    steps.say("The points to test are {}.",
              listed(each(*instance.points, [](const Vector& point) { return point; }),
                     limits::working_rows));
  }
  if (instance.ray) {
    steps.say("The ray is $q(t) = {} + t·{}$, for $t ≥ 0$.", instance.ray->origin,
              instance.ray->direction);
  }
}

void explain_points(const Instance& instance, const Answers& answers, Steps& steps) {
  steps.section("The points", {&Answers::inside});
  steps.say(
      "A point is in a sphere if it is within the radius of the centre, and in a box if each "
      "coordinate is in range. It is in a cylinder if it is within the radius of the axis, and "
      "between the caps. Then read $∪$ as or, $∩$ as and, and $−$ as and not.");
  const std::size_t columns = instance.solids.size() <= most_shown ? instance.solids.size() : 0;
  Table::Row header{"Point"};
  for (std::size_t i = 0; i < columns; ++i) header.emplace_back(name(instance.solids[i].name));
  header.emplace_back("In the model?");
  steps.table(header, instance.points->size(), [&](std::size_t row) {
    constexpr std::array words{"out", "on", "in"};
    const Vector& point = (*instance.points)[row];
    Table::Row cells{point};
    for (std::size_t i = 0; i < columns; ++i) {
      cells.emplace_back(
          words.at(static_cast<std::size_t>(locate(instance.solids[i].value, point))));
    }
    cells.push_back((*answers.inside)[row] ? highlighted("yes") : Cell("no"));
    return cells;
  });
}

/// Those of the passage, with the ray put in.
std::vector<Text> conditions_on(const Solid& solid, const Ray& ray,
                                const solids::Passage& passage) {
  std::vector<Text> conditions;
  if (const auto& excess = passage.radial) {
    conditions.push_back(
        compose("${} ≤ 0$", combination({{excess->a, "t²"}, {excess->b, "t"}, {excess->c, {}}})));
  }
  if (const auto* tube = std::get_if<solids::Cylinder>(&solid)) {
    conditions.push_back(compose("$|{}| ≤ {}$",
                                 combination({{dot(ray.origin - tube->center, tube->axis), {}},
                                              {dot(ray.direction, tube->axis), "t"}}),
                                 length(tube->axis) * tube->length / 2));
  }
  const auto* box = std::get_if<solids::Box>(&solid);
  for (std::size_t i = 0; box != nullptr && i < 3; ++i) {
    conditions.push_back(compose("${} ≤ {} ≤ {}$", box->min[i],
                                 combination({{ray.origin[i], {}}, {ray.direction[i], "t"}}),
                                 box->max[i]));
  }
  return conditions;
}

Text written(const Spans& spans) {
  const auto pair = [](const Interval& ends) { return compose("$[{}, {}]$", ends[0], ends[1]); };
  return spans.empty() ? "none" : joined(abridged(values_of(spans), pair));
}

void explain_ray(const Instance& instance, const Answers& answers, Steps& steps) {
  const std::vector<Spans> leaves = spans_of_solids(instance);
  steps.section("The ray in each solid",
                {&Answers::intervals, &Answers::spans, &Answers::first_hit});
  steps.say(
      "Put $q(t)$ into each solid's conditions. For a radius, the squared distance from the centre "
      "or the axis, minus $r²$, is at most 0. For a cylinder's caps, $|(q − p)·u| ≤ ‖u‖·ℓ/2$. The "
      "interval is where all of them hold, and $t ≥ 0$.");
  Table table({"Solid", "Of", "Condition", "Holds for", "Interval"});
  for (std::size_t i = 0; i < std::min(leaves.size(), limits::working_rows); ++i) {
    const auto& [called, solid] = instance.solids[i];
    const solids::Passage passage =
        passage_through(solid, instance.ray->origin, instance.ray->direction);
    const std::vector<Text> conditions = conditions_on(solid, *instance.ray, passage);
    for (std::size_t j = 0; j < conditions.size(); ++j) {
      table.add_row({j == 0 ? name(called) : Text(), condition_names(solid)[j], conditions[j],
                     inequality(passage.conditions[j]), j == 0 ? written(leaves[i]) : Text()});
    }
  }
  table.omit_rows(leaves.size() - std::min(leaves.size(), limits::working_rows));
  steps.add(std::move(table));

  steps.section("The ray in the model", {&Answers::spans, &Answers::first_hit});
  if (!instance.tree.parts.empty()) {
    steps.say("Apply each operation to the intervals, from the inside out.");
  }
  std::size_t shown = 0;
  spans_of(instance.tree, leaves, [&](const Tree& tree, const Spans& spans) {
    if (++shown <= limits::working_rows) {
      steps.item("{}: {}", formula_of(instance, tree), written(spans));
    }
  });
  if (!*answers.first_hit) return steps.say("No stretch of the ray is in the model.");
  const Number& t = **answers.first_hit;
  steps.say("The first hit is at $t {}$, which is the point {}.", equals(t),
            instance.ray->origin + t * instance.ray->direction);
}

/// A little past the end of the last interval.
double last_t(const Answers& answers) {
  double last = 0;
  for (const auto& [called, interval] : *answers.intervals) {
    if (interval) last = std::max(last, (*interval)[1].to_double());
  }
  return last == 0 ? 1 : 1.1 * last;
}

Drawing scene(const Instance& instance, const Answers* answers) {
  std::vector<Spot3> lines;
  if (instance.ray) lines.push_back(spot3(instance.ray->direction));
  std::vector<Spot3> normals;
  for (const Named<Solid>& solid : instance.solids) {
    if (const auto* tube = std::get_if<solids::Cylinder>(&solid.value)) {
      normals.push_back(spot3(tube->axis));
    }
  }
  lines.insert(lines.end(), normals.begin(), normals.end());
  const View view(lines, normals);
  Drawing drawing;
  for (std::size_t i = 0; i < instance.solids.size(); ++i) {
    const Tint tint = solid_tints[i % solid_tints.size()];
    const std::size_t before = drawing.marks().size();
    add_solid(drawing, view, instance.solids[i].value, {.line = Line::thin, .tint = tint});
    // Its name goes by its highest point.
    Spot top{0, -HUGE_VAL};
    for (const Drawing::Mark& mark : std::span(drawing.marks()).subspan(before)) {
      for (const Spot& place : mark.outlines.front()) {
        if (place.y + mark.radius > top.y) top = place + Spot{0, mark.radius};
      }
    }
    drawing.label_near(top, instance.solids[i].name, {.tint = tint, .bold = true});
  }
  if (answers == nullptr) return drawing;
  if (const auto& ray = instance.ray) {
    const auto at = [&](double t) { return view(spot3(ray->origin) + t * spot3(ray->direction)); };
    drawing.line({at(0), at(last_t(*answers))}, {.tint = Tint::red, .arrow = true});
    drawing.dot(at(0), {.fill = Fill::solid, .tint = Tint::red});
    for (const auto& [from, to] : *answers->spans) {
      drawing.line({at(from.to_double()), at(to.to_double())},
                   {.line = Line::heavy, .tint = Tint::red});
    }
  }
  for (std::size_t i = 0; instance.points && i < std::min(instance.points->size(), 2 * most_shown);
       ++i) {
    drawing.dot(view((*instance.points)[i]),
                (*answers->inside)[i] ? Pen{.fill = Fill::solid} : pens::hollow);
  }
  return drawing;
}

/// A bar for each solid, and one for the model.
Drawing timeline(const Answers& answers) {
  const double last = last_t(answers);
  const double pitch = last / 7;
  Drawing drawing;
  double y = 0;
  const auto add_bar = [&](const std::string& label, const std::vector<Interval>& spans,
                           Tint tint) {
    y -= pitch;
    drawing.line({{0, y}, {last, y}}, {Line::faint});
    for (const auto& [from, to] : spans) {
      drawing.line({{from.to_double(), y}, {to.to_double(), y}},
                   {.line = Line::heavy, .tint = tint});
      for (const Number& end : {from, to}) {
        drawing.label_near({end.to_double(), y}, label_of(end), {.small = true});
      }
    }
    drawing.label_near({-pitch / 2, y}, label, {.tint = tint, .bold = true});
  };
  for (std::size_t i = 0; const auto& [called, interval] : *answers.intervals) {
    add_bar(called, interval ? std::vector{*interval} : std::vector<Interval>(),
            solid_tints[i++ % solid_tints.size()]);
  }
  add_bar("model", *answers.spans, Tint::red);
  drawing.line({{0, -pitch / 2}, {0, y - pitch / 2}}, {Line::thin});
  drawing.title = "Along the ray, by t";
  return drawing;
}

/// With no answers, only the solids.
std::optional<Figure> figure_of(const Instance& instance, const Answers* answers) {
  if (instance.solids.size() > most_shown) return std::nullopt;
  Figure figure{{scene(instance, answers)}, "The solids, with $z$ upwards."};
  if (answers != nullptr && instance.points) {
    figure.caption += " A black dot is a point in the model, and a hollow dot is one outside it.";
  }
  if (answers != nullptr && instance.ray) {
    figure.panels.front().title = "In space";
    figure.panels.push_back(timeline(*answers));
    figure.caption += " The ray is heavy where it is in the model.";
  }
  return if_legible(std::move(figure));
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  Question result{.figure = figure_of(instance, nullptr),
                  .room = 4 + 4 * static_cast<int>(asked.size())};
  state_data(instance, result.data);
  return result;
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  state_data(instance, steps);
  steps.illustrate([&] { return figure_of(instance, &answers); });
  if (instance.points) explain_points(instance, answers, steps);
  if (instance.ray) explain_ray(instance, answers, steps);
}

}  // namespace showwork::csg
