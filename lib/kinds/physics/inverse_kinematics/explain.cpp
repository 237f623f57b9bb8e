#include "kinds/physics/inverse_kinematics/kind.hpp"

namespace showwork::inverse_kinematics {
namespace {

void state_data(const Instance& instance, Steps& steps) {
  steps.say(
      "An arm in the plane has its shoulder at the origin. A link of length $a = {}$ leads to its "
      "elbow, and one of length $b = {}$ from there to its hand. The target is $T = {}$.",
      instance.upper, instance.lower, instance.target);
  steps.say(
      "The shoulder's angle $θ₁$ is measured from the $x$-axis, and the elbow's angle $θ₂$ from "
      "the direction of the first link. Both are counterclockwise, above $−180°$ and up to $180°$. "
      "So the hand is at:");
  steps.formula("(a·cos θ₁ + b·cos(θ₁ + θ₂), a·sin θ₁ + b·sin(θ₁ + θ₂))");
}

void explain_angles(const Instance& instance, const Answers& answers, Steps& steps) {
  const auto& [a, b, target] = instance;
  const Poses& poses = *answers.solutions;
  const Number cosine = instance.elbow_cosine();
  const Text top = compose("{} − {} − {}", squared_length(target), factor(a * a), factor(b * b));
  steps.section("The elbow", {&Answers::solutions, &Answers::elbows});
  steps.say("By the law of cosines:");
  steps.formula("cos θ₂ = {} = {} {}", fraction("‖T‖² − a² − b²", "2ab"), fraction(top, 2 * a * b),
                equals(cosine));
  const char* limit = cosine > 0 ? ": the arm is straight" : ": the arm is folded";
  steps.say("So $θ₂$ is {}{}.", degrees(poses[0][1]),
            poses.size() == 2 ? " or its negative: the elbow can bend either way" : limit);
  steps.section("The shoulder", {&Answers::solutions, &Answers::elbows});
  const bool is_free = instance.turns_freely();
  if (is_free) return steps.say("The hand is at the shoulder for every $θ₁$. Take 0°.");
  const auto angle = [](const Number& y, const Number& x) {
    return compose("atan2({}, {}) {}°", y, x, equals(atan2_degrees(y, x)));
  };
  steps.say(
      "The target is in the direction $α$. Seen from the shoulder, the hand is at the angle $β$ "
      "from the first link. So $θ₁ = α − β$.");
  steps.formula("α = {}", angle(target.y, target.x));
  steps.formula("β = atan2(b·sin θ₂, a + b·cos θ₂) = {}",
                angle(b * sqrt(1 - cosine * cosine), a + b * cosine));
  steps.say(
      "{}Add or take away $360°$ if $θ₁$ is out of range. The elbow is at $a·(cos θ₁, sin θ₁)$.",
      when(poses.size() == 2, "For the negative $θ₂$, $β$ is negative too. "));
  steps.table({"Solution", "$θ₁$", "$θ₂$", "Elbow"}, *answers.elbows, [&](auto& at, std::size_t i) {
    const Text elbow = compose("$({}, {})$", decimal(at.x), decimal(at.y));
    return Table::Row{i + 1, degrees(poses[i][0]), degrees(poses[i][1]), elbow};
  });
}

Drawing arm(const Instance& instance, const Pose& pose) {
  const Spot elbow = spot(elbow_in(instance, pose));
  const Spot target = spot(instance.target);
  const Spot along{0.6 * instance.upper.to_double(), 0};
  const Spot ahead = 0.6 * instance.lower.to_double() * direction_of(elbow);
  Drawing drawing;
  drawing.line({{}, along}, {Line::dotted});
  drawing.line({elbow, elbow + ahead}, {Line::dotted});
  drawing.line({{}, elbow, target}, path_pen);
  drawing.dot(elbow, pens::hollow);
  if (pose[0].to_double() != 0) mark_angle(drawing, {}, 1.5 * along, elbow, "θ₁");
  if (pose[1].to_double() != 0) mark_angle(drawing, elbow, elbow + 1.5 * ahead, target, "θ₂");
  return drawing;
}

std::optional<Figure> arm_figure(const Instance& instance, const Poses& poses) {
  const auto& [a, b, target] = instance;
  Figure figure{mapped(poses, [&](const Pose& pose) { return arm(instance, pose); }),
                "The arm, from the origin to the target. The hollow dot is its elbow."};
  if (poses.empty()) {
    const auto circle = [](const Number& radius) { return arc({}, radius.to_double(), 0, 360); };
    figure.panels.emplace_back().region({circle(a + b), circle(a - b)}, {Line::thin, Fill::light});
    figure.caption = "The hand can reach the shaded ring.";
  }
  for (std::size_t i = 0; Drawing & panel : figure.panels) {
    if (poses.size() > 1) panel.title = "Solution " + std::to_string(++i);
    panel.dot({});
    add_point(panel, spot(target), "T");
    panel.graph_paper = true;
  }
  return if_legible(std::move(figure));
}

}  // namespace

Question question(const Instance& instance, const Asked& /*asked*/) {
  return {.data = steps_of(state_data, instance)};
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  const auto& [a, b, t] = instance;
  state_data(instance, steps);
  steps.heading("Is it in reach?");
  steps.formula("‖T‖ = {} {}", square_root(sum_of_squares({t.x, t.y})), equals(length(t)));
  const Text miss = instance.elbow_cosine() > 0 ? "too far away" : "too near";
  steps.say(
      "The hand can be from $|a − b| = {}$ to $a + b = {}$ from the shoulder. So the target is {}.",
      abs(a - b), a + b, *answers.reachable ? "in reach" : miss + ", and there is no solution");
  if (*answers.reachable) explain_angles(instance, answers, steps);
  steps.illustrate([&] { return arm_figure(instance, *answers.solutions); });
}

}  // namespace showwork::inverse_kinematics
