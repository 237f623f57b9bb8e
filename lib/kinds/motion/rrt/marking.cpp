#include "kinds/motion/rrt/kind.hpp"
#include "marking/answers/list_rules.hpp"
#include "marking/judges/replay.hpp"

namespace showwork::rrt {
namespace {

/// Grows the tree from the student's own points.
class OwnTree final : public Replay {
 public:
  OwnTree(const Instance& instance, Precision precision)
      : instance_(instance), precision_(std::move(precision)), tree_(instance) {}

  std::optional<Fault> check(const Value& row) const override {
    if (done_ >= instance_.samples.size()) return plain_fault("there is no sample for it");
    const Shape shape = shape_of<std::optional<RealPoint>>();
    const Rational no_follow_through = 0;
    const Value right = tree_.toward(instance_.samples[done_]).added();
    return apply(judge::whole(), row, right, {shape, precision_, no_follow_through}).fault;
  }

  void take(const Value& row) override {
    if (done_ < instance_.samples.size()) add(value_as<std::optional<RealPoint>>(row));
  }

  Text remainder() const override { return "give a point, or none, for every sample"; }

  /// What the next sample does, if it adds this point.
  Growth add(const std::optional<RealPoint>& point) {
    Growth growth = tree_.toward(instance_.samples.at(done_++));
    growth.is_added = point.has_value();
    if (!point) return growth;
    growth.to = *point;
    growth.stride = distance(growth.from, *point);
    tree_.extend(growth, *point);
    return growth;
  }

 private:
  const Instance& instance_;
  Precision precision_;
  Tree tree_;
  std::size_t done_ = 0;
};

std::vector<Growth> replayed(const Instance& instance, const Added& own) {
  if (own.size() != instance.samples.size()) refuse_answer_type();
  OwnTree tree(instance, {});
  std::vector<Growth> growths;
  for (const std::optional<RealPoint>& point : own) growths.push_back(tree.add(point));
  return growths;
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric.put_first({&Answers::added});
  Part& added = rubric[&Answers::added];
  added.judge = judge::steps("sample", [&instance](const Precision& precision) {
    return std::make_unique<OwnTree>(instance, precision);
  });
  // A lone "none" is read as a list of nothing.
  added.tidy = [](const Value& own) { return own.list().empty() ? Value(List(1)) : own; };
  added.notation.phrases = {
      {"blocked", {}}, {"rejected", {}}, {"discarded", {}}, {"not added", {}}};
  added.notation.read = rubric[&Answers::nearest_points].notation.read =
      one_for_each(list_of(instance.samples));
  added.follows_own_rows = true;
  added.illustrate = drawn_on_question(instance, [&instance](const Value& own) {
    Polylines edges;
    for (const Growth& growth : replayed(instance, value_as<Added>(own))) {
      if (growth.is_added) edges.push_back({spot(growth.from), spot(growth.to)});
    }
    return edges;
  });
  rubric[&Answers::nearest_points].judge = judge::positions("sample");
  follow(rubric, &Answers::nearest_points, from(&Answers::added), [&instance](const Added& own) {
    return *answers_for(replayed(instance, own)).nearest_points;
  });
  follow(rubric, &Answers::length, from(&Answers::added),
         [&instance](const Added& own) { return *answers_for(replayed(instance, own)).length; });
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto add = [&](std::string id, Text explanation, Instance as_read, Slip slip = Slip::none) {
    found.add(std::move(id), std::move(explanation), [as_read = std::move(as_read), slip] {
      // The nearest points follow from those that were added.
      const Answers own = answers_for(grow(as_read, slip));
      return std::vector{Answers{.added = own.added, .length = own.length}};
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
