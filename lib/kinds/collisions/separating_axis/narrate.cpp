#include <algorithm>

#include "kinds/collisions/separating_axis/kind.hpp"
#include "output/solution/abridging.hpp"
#include "output/solution/formulas.hpp"

namespace showwork::separating_axis {
namespace {

Text source_of(const Instance& instance, const Candidate& candidate) {
  const auto& [of_a, of_b, axis, repeats] = candidate;
  if (instance.is_flat()) {
    const auto [from, to] =
        side(std::get<Ring>(of_a ? instance.a : instance.b), of_a ? *of_a : *of_b);
    return compose("${}$: {} to {}", of_a ? "A" : "B", from, to);
  }
  std::vector<Text> factors;
  if (of_a) factors.push_back(subscripted("a", *of_a + 1));
  if (of_b) factors.push_back(subscripted("b", *of_b + 1));
  return in_math(joined(std::move(factors), " × "));
}

Text axis_name(std::size_t candidate) { return subscripted("n", candidate + 1); }

void narrate_candidates(const Instance& instance, const Separation& separation, Steps& steps) {
  const std::vector<Candidate>& all = separation.candidates;
  steps.heading("The axes to test");
  steps.say(
      "Two convex shapes are apart just when their shadows on some axis are. It is enough to try "
      "{}.",
      instance.is_flat() ? "the normal of each edge"
                         : "the three axes of each box, which are its faces' normals, and the "
                           "cross product of each axis of one with each of the other");
  if (instance.is_flat()) {
    const auto of_a =
        std::ranges::count_if(all, [](const Candidate& c) { return c.of_a.has_value(); });
    steps.say("That makes ${} + {} = {}$ axes.{}", of_a, std::ssize(all) - of_a, all.size(),
              instance.has_straight_vertex
                  ? " A vertex where the outline goes straight on does not begin a new edge."
                  : "");
  } else {
    steps.say("That makes $3 + 3 + 3·3 = {}$ axes.", all.size());
  }
  steps.heading("Their directions");
  steps.only_for({"overlap", "axis", "depth"});
  steps.say("{}Any multiple of an axis will do, so each is given in its simplest form.",
            instance.is_flat() ? "An edge along $(x, y)$ has the normal $(y, −x)$. " : "");
  steps.add(tabulate({"Axis", instance.is_flat() ? "Edge" : "From", "Direction", "Tested?"},
                     all.size(), [&](std::size_t i) {
                       Text use = all[i].axis.is_zero() ? "no: it vanishes" : "yes";
                       if (all[i].repeats) use = compose("no: as {}", axis_name(*all[i].repeats));
                       return Table::Row{axis_name(i), source_of(instance, all[i]), all[i].axis,
                                         use};
                     }));
}

/// In decimals, if it is a sum that would crowd a table.
Text brief(const Number& value) {
  return value.surds().size() + (value.rational() == 0 ? 0 : 1) > 1 ? decimal(value) : value;
}

Text ends_of(const Shadow& shadow) {
  return compose("$[{}, {}]$", brief(shadow.low), brief(shadow.high));
}

/// Those up to the first that separates; or all, and then the least again.
std::vector<Trial> rows_of(const std::vector<Trial>& trials) {
  const Trial& last = deciding(trials);
  if (last.separates()) return {trials.data(), &last + 1};
  std::vector<Trial> rows = trials;
  rows.push_back(last);
  return rows;
}

Table shadow_table(const std::vector<Trial>& rows) {
  const auto row_at = [&](std::size_t i) {
    const Trial& trial = rows[i];
    // The depths are to be compared.
    const Text depth = trial.depth.is_rational() ? trial.depth : decimal(trial.depth);
    Table::Row row{axis_name(trial.number), trial.axis(),      ends_of(trial.a),
                   ends_of(trial.b),        brief(trial.push), depth};
    if (trial.separates()) {
      row.back() = highlighted("separates");
    } else if (i + 1 == rows.size()) {
      row.front() = highlighted(compose("Least: {}", axis_name(trial.number)));
    }
    return row;
  };
  return tabulate({"Axis", "$n$", "$A$", "$B$", "$s$", "$s/‖n‖$"}, rows.size(), row_at,
                  Framing::by_row);
}

/// How one cell of the table comes about.
void work_shadow(const Body& body, const char* name, const Vector& n, Steps& steps) {
  const Shadow shadow = shadow_of(body, n);
  if (const auto* box = std::get_if<Box>(&body)) {
    std::vector<Text> terms(box->axes.size());
    for (std::size_t i = 0; i < terms.size(); ++i) {
      const Vector& u = box->axes.at(i);
      terms[i] = compose("{}·{}", factor(box->half_sizes[i]), fraction(abs(dot(n, u)), length(u)));
    }
    return steps.item("${}$: ${} ± ({})$, which is {}.", name, brief(dot(n, box->center)),
                      joined(std::move(terms), " + "), ends_of(shadow));
  }
  const auto product = [&](const Point& corner) { return Text(dot(n, Vector(corner))); };
  steps.item("${}$: the corners give {}, which span {}.", name,
             joined(abridged(std::get<Ring>(body), product)), ends_of(shadow));
}

void conclude(const Instance& instance, const Trial& trial, Steps& steps) {
  steps.say("The shadows on ${} = {}$ are found like this.", axis_name(trial.number), trial.axis());
  work_shadow(instance.a, "A", trial.axis(), steps);
  work_shadow(instance.b, "B", trial.axis(), steps);
  if (trial.separates()) {
    return steps.say(
        "They {}, so that axis separates the shapes, and the test stops. They "
        "do not overlap, and the depth is 0.",
        trial.push == 0 ? "only touch" : "are apart");
  }
  steps.say("No axis separates the shapes, so they overlap. The depth is the least $s/‖n‖$, on {}.",
            axis_name(trial.number));
  steps.formula("depth = {} {}", fraction(trial.push, length(trial.axis())), equals(trial.depth));
  const Vector move = parting_move(trial);
  steps.say("Moving $B$ by $({})$ leaves the two just touching.", joined(each(move, brief)));
}

}  // namespace

Vector parting_move(const Trial& trial) {
  const int way = trial.push == trial.a.high - trial.b.low ? 1 : -1;
  return way * trial.push / squared_length(trial.axis()) * trial.axis();
}

void narrate(const Instance& instance, const Separation& separation, Steps& steps) {
  state(instance, Corners::some, steps);
  narrate_candidates(instance, separation, steps);
  steps.heading("The shadows");
  steps.only_for({"overlap", "axis", "depth"});
  if (instance.is_flat()) {
    steps.say("A shadow on $n$ runs from the least $n·p$ to the greatest, over the corners $p$.");
  } else {
    steps.say("A box with centre $c$, axes $uᵢ$ and half sizes $hᵢ$ has this shadow on $n$.");
    steps.formula("n·c ± Σ hᵢ·{}", fraction("|n·uᵢ|", "‖uᵢ‖"));
  }
  steps.say(
      "The shadows part if one slides by $s$, the shorter way. The axis separates if $s ≤ 0$; "
      "otherwise a move of $s/‖n‖$ along it parts the shapes.");
  steps.formula("s = min(max A − min B, max B − min A)");
  const std::vector<Trial> rows = rows_of(separation.trials);
  steps.add(shadow_table(rows));
  steps.illustrate([&] { return solution_figure(instance, rows); });
  conclude(instance, rows.back(), steps);
}

}  // namespace showwork::separating_axis
