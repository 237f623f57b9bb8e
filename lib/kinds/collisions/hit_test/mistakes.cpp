#include <algorithm>

#include "core/base/overloaded.hpp"
#include "kinds/collisions/hit_test/kind.hpp"

namespace showwork::hit_test {
namespace {

/// The answers of each form of a wrong method; none if it has no bearing on the problem.
using Forms = std::vector<Record>;

Record answers_for(const Collider& collider, const Probe& probe) {
  return answers_of(probe, test({collider, probe}));
}

Forms constant_negated(const Instance& instance) {
  const auto* disk = std::get_if<Disk>(&instance.collider);
  if (disk == nullptr) return {};
  Record answers = answers_for(Disk{-disk->center, disk->normal, disk->radius}, instance.probe);
  std::erase_if(answers, [](const Member& answer) { return answer.key == "hit"; });
  return {answers};
}

Forms from_the_wrong_end(const Outcome& outcome) {
  if (outcome.plane_test && outcome.plane_test->t) return {{{"t", 1 - *outcome.plane_test->t}}};
  if (!outcome.traversal || !outcome.hit) return {};
  return {{{"t", 1 - outcome.traversal->on_segment.from.value()}}};
}

Forms whole_line(const Instance& instance, const Outcome& outcome) {
  if (outcome.plane_test && outcome.plane_test->t) {
    const auto& disk = std::get<Disk>(instance.collider);
    const Vector crossing = instance.probe.at(*outcome.plane_test->t);
    return {{{"hit", is_within(crossing - disk.center, disk.radius)}}};
  }
  if (!outcome.traversal || !outcome.traversal->on_line.is_bounded()) return {};
  return {{{"hit", true}, {"t", outcome.traversal->on_line.from.value()}}};
}

Forms at_the_exit(const Outcome& outcome) {
  if (!outcome.traversal || !outcome.hit || !outcome.traversal->on_line.is_bounded()) return {};
  return {{{"t", outcome.traversal->on_line.to.value()}}};
}

Forms by_one_condition(const Outcome& outcome) {
  Forms forms;
  if (!outcome.traversal) return forms;
  for (const Stretch& condition : outcome.traversal->conditions) {
    const Stretch inside = common(Stretch::between(0, 1), condition);
    if (!inside.is_empty() && inside.from.value() > 0) {
      forms.push_back({{"t", inside.from.value()}});
    }
  }
  return forms;
}

Forms radius_not_squared(const Instance& instance) {
  return std::visit(Overloaded{[](const Box&) { return Forms(); },
                               [&](auto round) {
                                 round.radius = sqrt(round.radius);
                                 return Forms{answers_for(round, instance.probe)};
                               }},
                    instance.collider);
}

std::vector<Mistake> cylinder_mistakes(const Cylinder& cylinder, const Probe& probe) {
  const Vector v = probe.start - cylinder.center;
  const Vector& u = cylinder.axis;
  const auto parts = [](const Vector& whole, const Vector& parallel) {
    return Record{{"parallel", parallel}, {"perpendicular", whole - parallel}};
  };
  const Cylinder doubled{cylinder.center, u, cylinder.radius, 2 * cylinder.length};
  return {
      {"axis-not-normalised",
       "The axis need not have length 1, so the projection is divided by $u·u$.",
       giving({parts(v, dot(v, u) * u), parts(v, dot(v, u) * unit(u))})},
      {"ignored-center", "The vector to split runs from the centre to the point: $q − p$.",
       giving({parts(probe.start, projection(probe.start, u)), parts(-v, projection(-v, u))})},
      {"whole-length", "The cylinder reaches only half its length each way from its centre.",
       giving({answers_for(doubled, probe)})},
  };
}

}  // namespace

std::vector<Mistake> mistakes(const Instance& instance) {
  const Outcome outcome = test(instance);
  std::vector<Mistake> all{
      {"constant-negated", "The constant has the wrong sign: it is $δ = −u·p$.",
       giving(constant_negated(instance))},
      {"exit-for-entry", "This is where the line leaves the solid, not where it enters.",
       giving(at_the_exit(outcome))},
      {"wrong-end", "This measures $t$ from $b$; it is 0 at $a$, and 1 at $b$.",
       giving(from_the_wrong_end(outcome))},
      {"whole-line", "This tests the whole line; the segment has only the $t$ from 0 to 1.",
       giving(whole_line(instance, outcome))},
      {"one-condition", "A point is in the solid only where all of its conditions hold at once.",
       giving(by_one_condition(outcome))},
  };
  if (const auto* cylinder = std::get_if<Cylinder>(&instance.collider)) {
    std::ranges::move(cylinder_mistakes(*cylinder, instance.probe), std::back_inserter(all));
  }
  all.push_back({"radius-not-squared", "A squared distance is compared with $r²$, not with $r$.",
                 giving(radius_not_squared(instance))});
  return all;
}

}  // namespace showwork::hit_test
