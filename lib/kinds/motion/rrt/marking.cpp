#include "kinds/motion/rrt/kind.hpp"
#include "kinds/shared/answers/list_rules.hpp"

namespace showwork::rrt {
namespace {

/// What the sample does, if it adds the student's point.
Growth extend_to(Tree& tree, const Point& sample, const std::optional<RealPoint>& point) {
  Growth growth = tree.toward(sample);
  growth.is_added = point.has_value();
  growth.to = point.value_or(growth.from);
  growth.stride = point ? distance(growth.from, *point) : 0;
  return tree.extend(growth);
}

/// Grows the tree from the student's own points.
struct OwnTree final : Replay {
  Tree tree;
  std::span<const Point> samples = tree.instance.samples;  // Those that are left.
  Precision precision;

  OwnTree(const Instance& instance, Precision own) : tree{instance}, precision(std::move(own)) {}

  std::optional<Fault> check(const Value& row) const override {
    if (samples.empty()) return plain_fault("there is no sample for it");
    const Value right = tree.toward(samples.front()).added();
    return apply(judge::whole(), row, right, {shape_of<Added>().item(), precision, 0}).fault;
  }

  void take(const Value& row) override {
    if (samples.empty()) return;
    extend_to(tree, samples.front(), value_as<std::optional<RealPoint>>(row));
    samples = samples.subspan(1);
  }

  Text remainder() const override { return "give a point, or none, for every sample"; }
};

std::vector<Growth> replayed(const Instance& instance, const Added& own) {
  if (own.size() != instance.samples.size()) refuse_answer_type();
  Tree tree{instance};
  return mapped(own, [&](auto& at, auto i) { return extend_to(tree, instance.samples[i], at); });
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric.put_first({&Answers::added});
  Part& added = rubric[&Answers::added];
  Part& nearest = rubric[&Answers::nearest_points];
  added.judge = judge::steps("sample", [&](const Precision& precision) {
    return std::make_unique<OwnTree>(instance, precision);
  });
  nearest.judge = judge::positions("sample");
  // A lone "none" is read as a list of nothing.
  added.tidy = [](const Value& own) { return own.list().empty() ? Value(List(1)) : own; };
  added.notation.phrases = {
      {"blocked", {}}, {"rejected", {}}, {"discarded", {}}, {"not added", {}}};
  nearest.notation.phrases = {{"start", instance.start}, {"root", instance.start}};
  added.notation.read = nearest.notation.read = one_for_each(list_of(instance.samples));
  added.follows_own_rows = true;
  added.illustrate = drawn_on_question(instance, [&](const Value& own) {
    const auto edge = [](const Growth& one) { return Spots{spot(one.from), spot(one.to)}; };
    return filtered(replayed(instance, value_as<Added>(own)), &Growth::is_added, edge);
  });
  follow(rubric, &Answers::nearest_points, from(&Answers::added),
         [&](const Added& own) { return mapped(replayed(instance, own), &Growth::from); });
  follow(rubric, &Answers::length, from(&Answers::added),
         [&](const Added& own) { return *answers_for(replayed(instance, own)).length; });
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto add = [&](const char* id, const char* words, const Instance& misread, Slip slip = {}) {
    found.add(id, words, [misread, slip] {
      // The nearest points follow from those that were added.
      const Answers own = answers_for(grow(misread, slip));
      return Answers{.added = own.added, .length = own.length};
    });
  };
  const bool by_edges = instance.nearest == Nearest::edge;
  add("step-ignored", "The tree went all the way to each sample. It goes at most one step.",
      changed(instance, &Instance::step, std::nullopt));
  add("past-the-sample",
      "A full step went past a sample. A sample that is less than one step away is added itself.",
      instance, Slip::always_full_step);
  add("obstacles-ignored", "A step entered an obstacle. Such a step adds nothing.",
      changed(instance, &Instance::obstacles, Obstacles()));
  add("whole-line-tested", "The whole way to the sample was tested. Only the step must be free.",
      instance, Slip::whole_line_tested);
  add(by_edges ? "vertices-only" : "edges-too",
      by_edges ? "Only vertices were tried. The nearest point may be inside an edge."
               : "A step began inside an edge. It may begin only at a vertex.",
      changed(instance, &Instance::nearest, by_edges ? Nearest::vertex : Nearest::edge));
  add("from-newest", "A step began at the newest point. It must begin at the nearest.", instance,
      Slip::from_newest);
}

}  // namespace showwork::rrt
