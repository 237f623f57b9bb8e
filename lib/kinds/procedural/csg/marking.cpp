#include "kinds/procedural/csg/kind.hpp"
#include "kinds/shared/answers/list_rules.hpp"

namespace showwork::csg {
namespace {

/// `[2, 4] ∪ [6, 8]`. One interval within the one before it is more likely taken from it.
Reading read_spans(Reader& in) {
  Reading all = list_joined_by("∪ u cup or")(in);
  const auto nest = [](const Value& a, const Value& b) {
    return a[0].number() <= b[0].number() && b[1].number() <= a[1].number() && a != b;
  };
  if (!all || std::ranges::adjacent_find(all->list(), nest) == all->list().end()) return all;
  if (in.run().is_lenient) return std::nullopt;
  throw Misreading(in.here(), "one of these intervals is within another; give only the result");
}

/// Intervals that are written end to end are one.
Value joined_up(const Value& given) {
  List spans;
  for (const Value& span : given.list()) {
    if (spans.empty() || spans.back()[1] != span[0]) spans.push_back(span);
    spans.back() = List{spans.back()[0], span[1]};
  }
  return spans;
}

/// A solid that is left out is missed.
Intervals spans_from(const Instance& instance, const BySolid& own) {
  std::vector<Spans> leaves(instance.solids.size());
  for (const auto& [called, ends] : own) {
    spend(instance.solids.size());
    if (!ends || ends->front() >= ends->back()) continue;
    const std::size_t solid = position_of(instance.solids, called, &Named<Solid>::name).value();
    leaves[solid] = {{NestedRoot{ends->front()}, NestedRoot{ends->back()}}};
  }
  return values_of(spans_of(instance.tree, leaves));
}

/// Whether any end of them is right, other than 0.
bool has_a_right_end(const Instance& instance, const Intervals& own) {
  Spans right;
  for (const Spans& solid : spans_of_solids(instance)) append(right, solid);
  const auto is_given = [&](const NestedRoot& end) {
    const auto is_it = [value = end.value()](auto& t) { return Precision().accepts(t, value); };
    return end.sign() != 0 && any_of(own, [&](const auto& span) { return any_of(span, is_it); });
  };
  return any_of(right, [&](const auto& ends) { return any_of(ends, is_given); });
}

void change_each(Tree& tree, void (*change)(Tree&)) {
  change(tree);
  for (Tree& part : tree.parts) change_each(part, change);
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  const Lexicon names{{"solid", mapped(instance.solids, &Named<Solid>::name)}};
  rubric[&Answers::intervals].lexicon = std::make_shared<Lexicon>(names);
  const List points = instance.points ? list_of(*instance.points) : List();
  rubric[&Answers::inside].judge = judge::positions("point");
  Notation& inside = rubric[&Answers::inside].notation;
  inside.phrases = {{"in", true}, {"inside", true}, {"out", false}, {"outside", false}};
  inside.read = verdicts_on(points);
  rubric[&Answers::spans].notation.read = read_spans;
  rubric[&Answers::spans].judge = judge::set("interval");
  rubric[&Answers::spans].tidy = joined_up;
  rubric[&Answers::first_hit].notation.phrases = {{"miss", {}}, {"no hit", {}}};
  const auto is_attempt = [&](const Intervals& own) { return has_a_right_end(instance, own); };
  const auto are_attempts = [&, is_attempt](const BySolid& own) {
    const auto hits = filtered(own, &Hit::value, [](const Hit& hit) { return *hit.value; });
    return hits.size() >= std::min<std::size_t>(2, instance.solids.size()) && is_attempt(hits);
  };
  const auto combined = [&](const BySolid& own) { return spans_from(instance, own); };
  const auto first = [](const Intervals& own) { return std::ranges::min(own)[0]; };
  follow(rubric, &Answers::spans, from(&Answers::intervals), combined, are_attempts);
  follow(rubric, &Answers::first_hit, from(&Answers::spans), first, is_attempt);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  using enum Operation;
  const auto add = [&](const char* id, void (*change)(Tree&), const char* words) {
    found.add(id, words, [&instance, change] {
      Instance misread = changed(instance, &Instance::points, std::nullopt);
      change_each(misread.tree, change);
      return solve(misread);
    });
  };
  const auto reversed = [](Tree& tree) {
    if (tree.operation == difference) std::ranges::reverse(tree.parts);
  };
  const auto swapped = [](Tree& tree) {
    if (tree.operation == difference) return;
    tree.operation = tree.operation == union_of ? intersection : union_of;
  };
  const auto cut_short = [](Tree& tree) {
    if (tree.operation == difference && tree.parts.size() > 1) tree.parts.pop_back();
  };
  add("difference-reversed", reversed,
      "A difference keeps its first part, and takes the others from it.");
  add("operations-swapped", swapped,
      "A union keeps what is in any part, and an intersection what is in all.");
  add("not-subtracted", cut_short,
      "Every later part of a difference is taken away from the first.");
  if (!instance.ray) return;
  const char* not_unit = "The direction does not have length 1, so $t$ is not a distance.";
  found.add("t-as-distance", not_unit, [&] {
    const Ray ray{instance.ray->origin, unit(instance.ray->direction)};
    return solve({instance.solids, instance.tree, {}, ray});
  });
  const char* only_ahead = "A ray has only $t ≥ 0$, so an interval cannot begin before 0.";
  found.add_slip("behind-origin", only_ahead, [&] {
    const BySolid whole = by_solid(instance, spans_of_solids(instance, Reach::whole_line));
    return Answers{.intervals = whole, .spans = spans_from(instance, whole)};
  });
}

}  // namespace showwork::csg
