
#include "kinds/procedural/csg/kind.hpp"
#include "marking/answers/list_rules.hpp"

namespace showwork::csg {
namespace {

/// `[2, 4] ∪ [6, 8]`. One interval within the one before it is more likely taken from it.
Reading read_spans(Reader& in) {
  Reading spans = list_joined_by("∪ u cup or")(in);
  const auto holds_next = [](const Value& a, const Value& b) {
    return a[0].number() <= b[0].number() && b[1].number() <= a[1].number() && a != b;
  };
  if (spans && std::ranges::adjacent_find(spans->list(), holds_next) != spans->list().end()) {
    throw Misreading(in.here(), "one of these intervals is within another; give only the result");
  }
  return spans;
}

/// Intervals that are written end to end are one.
Value joined_up(const Value& given) {
  List spans;
  for (const Value& span : given.list()) {
    if (!spans.empty() && spans.back()[1] == span[0]) {
      spans.back() = List{spans.back()[0], span[1]};
    } else {
      spans.push_back(span);
    }
  }
  return spans;
}

/// A solid that is left out is missed.
std::vector<Interval> spans_from(const Instance& instance, const Intervals& own) {
  std::vector<Spans> leaves(instance.solids.size());
  for (const auto& [called, interval] : own) {
    spend(instance.solids.size());
    const auto solid = std::ranges::find(instance.solids, called, &Named<Solid>::name);
    if (!interval || (*interval)[0] >= (*interval)[1]) continue;
    leaves.at(solid -
              instance.solids.begin()) = {{NestedRoot{(*interval)[0]}, NestedRoot{(*interval)[1]}}};
  }
  return values_of(spans_of(instance.tree, leaves));
}

/// Whether any end of them is right, other than 0.
bool has_a_right_end(const Instance& instance, const std::vector<Interval>& own) {
  return any_of(spans_of_solids(instance), [&](const Spans& solid) {
    return any_of(own, [&](const Interval& span) {
      const auto is_end = [&](const NestedRoot& end) {
        return end.sign() != 0 && (Precision().accepts(span[0], end.value()) ||
                                   Precision().accepts(span[1], end.value()));
      };
      return !solid.empty() && any_of(solid.front(), is_end);
    });
  });
}

void change_each(Tree& tree, void (*change)(Tree&)) {
  change(tree);
  for (Tree& part : tree.parts) change_each(part, change);
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  Names names;
  for (const Named<Solid>& solid : instance.solids) names.push_back(solid.name);
  rubric[&Answers::intervals].lexicon =
      std::make_shared<Lexicon>(Lexicon{{"solid", std::move(names)}});
  rubric[&Answers::inside].judge = judge::positions("point");
  rubric[&Answers::inside].notation.read = verdicts_on(
      list_of(instance.points.value_or(std::vector<Vector>())), "in inside", "out outside");
  rubric[&Answers::spans].notation.read = read_spans;
  rubric[&Answers::spans].judge = judge::set("interval");
  rubric[&Answers::spans].tidy = joined_up;
  rubric[&Answers::first_hit].notation.phrases = {{"miss", {}}, {"no hit", {}}};

  const auto are_attempts = [&instance](const Intervals& own) {
    std::vector<Interval> given;
    for (const auto& [called, interval] : own) {
      if (interval) given.push_back(*interval);
    }
    return given.size() >= std::min<std::size_t>(2, instance.solids.size()) &&
           has_a_right_end(instance, given);
  };
  follow(
      rubric, &Answers::spans, from(&Answers::intervals),
      [&instance](const Intervals& own) { return spans_from(instance, own); }, are_attempts);
  follow(
      rubric, &Answers::first_hit, from(&Answers::spans),
      [](const std::vector<Interval>& own) { return std::ranges::min(own)[0]; },
      [&instance](const std::vector<Interval>& own) { return has_a_right_end(instance, own); });
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto add = [&](const char* id, const char* words, void (*change)(Tree&)) {
    found.add(id, words, [&instance, change] {
      Instance misread = changed(instance, &Instance::points, std::nullopt);
      change_each(misread.tree, change);
      return std::vector{solve(misread)};
    });
  };
  add("difference-reversed", "A difference keeps its first part, and takes the others from it.",
      [](Tree& tree) {
        if (tree.operation == Operation::difference) std::ranges::reverse(tree.parts);
      });
  add("operations-swapped",
      "A union keeps what is in any part, and an intersection what is in all.", [](Tree& tree) {
        if (tree.operation == Operation::union_of) {
          tree.operation = Operation::intersection;
        } else if (tree.operation == Operation::intersection) {
          tree.operation = Operation::union_of;
        }
      });
  add("not-subtracted", "Every later part of a difference is taken away from the first.",
      [](Tree& tree) {
        if (tree.operation == Operation::difference && tree.parts.size() > 1) tree.parts.pop_back();
      });
  if (!instance.ray) return;
  found.add("t-as-distance", "The direction does not have length 1, so $t$ is not a distance.",
            [&instance] {
              return std::vector{solve({instance.solids,
                                        instance.tree,
                                        {},
                                        Ray{instance.ray->origin, unit(instance.ray->direction)}})};
            });
  found.add_slip(
      "behind-origin", "A ray has only $t ≥ 0$, so an interval cannot begin before 0.",
      [&instance] {
        Intervals whole;
        for (const auto& [called, solid] : instance.solids) {
          const solids::Stretch line =
              passage_through(solid, instance.ray->origin, instance.ray->direction).on_line;
          whole.push_back({called});
          if (!line.is_empty() && !line.is_instant()) {
            whole.back().value = {line.from.value(), line.to.value()};
          }
        }
        return std::vector{Answers{.intervals = whole, .spans = spans_from(instance, whole)}};
      });
}

}  // namespace showwork::csg
