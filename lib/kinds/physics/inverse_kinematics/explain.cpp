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

void explain_reach(const Instance& instance, const Answers& answers, Steps& steps) {
  const auto& [a, b, target] = instance;
  steps.heading("Is it in reach?");
  steps.formula("‖T‖ = {} {}", square_root(sum_of_squares({target.x, target.y})),
                equals(length(target)));
  const char* miss = elbow_cosine(instance) > 0 ? "too far away" : "too near";
  steps.say(
      "The hand can be from $|a − b| = {}$ to $a + b = {}$ from the shoulder. So the target is {}.",
      abs(a - b), a + b,
      *answers.reachable ? Text("in reach") : compose("{}, and there is no solution", miss));
}

void explain_angles(const Instance& instance, const Answers& answers, Steps& steps) {
  const auto& [a, b, target] = instance;
  const std::vector<Pose>& poses = *answers.solutions;
  const Number cosine = elbow_cosine(instance);
  steps.section("The elbow", {&Answers::solutions, &Answers::elbows});
  steps.say("By the law of cosines:");
  steps.formula(
      "cos θ₂ = {} = {} {}", fraction("‖T‖² − a² − b²", "2ab"),
      fraction(compose("{} − {} − {}", squared_length(target), factor(a * a), factor(b * b)),
               2 * a * b),
      equals(cosine));
  if (poses.size() == 2) {
    steps.say("So $θ₂$ is {} or its negative: the elbow can bend either way.",
              degrees(poses[0][1]));
  } else {
    steps.say("So $θ₂$ is {}: the arm is {}.", degrees(poses[0][1]),
              cosine > 0 ? "straight" : "folded");
  }
  steps.section("The shoulder", {&Answers::solutions, &Answers::elbows});
  if (instance.turns_freely()) {
    return steps.say("The hand is at the shoulder for every $θ₁$. Take 0°.");
  }
  const Number across = b * sqrt(1 - cosine * cosine);
  steps.say(
      "The target is in the direction $α$. Seen from the shoulder, the hand is at the angle $β$ "
      "from the first link. So $θ₁ = α − β$.");
  steps.formula("α = atan2({}, {}) {}°", target.y, target.x,
                equals(atan2_degrees(target.y, target.x)));
  steps.formula("β = atan2(b·sin θ₂, a + b·cos θ₂) = atan2({}, {}) {}°", across, a + b * cosine,
                equals(atan2_degrees(across, a + b * cosine)));
  steps.say(
      "{}Add or take away $360°$ if $θ₁$ is out of range. The elbow is at $a·(cos θ₁, sin θ₁)$.",
      poses.size() == 2 ? "For the negative $θ₂$, $β$ is negative too. " : "");
  Table table({"Solution", "$θ₁$", "$θ₂$", "Elbow"});
  for (std::size_t i = 0; i < poses.size(); ++i) {
    const auto& [x, y] = (*answers.elbows)[i];
    table.add_row({i + 1, degrees(poses[i][0]), degrees(poses[i][1]),
                   compose("$({}, {})$", decimal(x), decimal(y))});
  }
  steps.add(std::move(table));
}

Drawing arm(const Instance& instance, const Pose& pose) {
  const Spot elbow = spot(elbow_in(instance, pose));
  const Spot target = spot(instance.target);
  const Spot along{0.6 * instance.upper.to_double(), 0};
  const Spot ahead = 0.6 * instance.lower.to_double() * direction_of(elbow);
  Drawing drawing;
  drawing.line({{}, along}, {Line::dotted});
  drawing.line({elbow, elbow + ahead}, {Line::dotted});
  drawing.line({{}, elbow, target}, {.line = Line::heavy, .tint = Tint::red});
  drawing.dot(elbow, pens::hollow);
  if (pose[0].to_double() != 0) mark_angle(drawing, {}, 1.5 * along, elbow, "θ₁");
  if (pose[1].to_double() != 0) mark_angle(drawing, elbow, elbow + 1.5 * ahead, target, "θ₂");
  return drawing;
}

std::optional<Figure> arm_figure(const Instance& instance, const std::vector<Pose>& poses) {
  Figure figure{.caption = "The arm, from the origin to the target. The hollow dot is its elbow."};
  for (const Pose& pose : poses) {
    figure.panels.push_back(arm(instance, pose));
    if (poses.size() > 1) {
      figure.panels.back().title = "Solution " + std::to_string(figure.panels.size());
    }
  }
  if (poses.empty()) {
    const auto circle = [](const Number& radius) { return arc({}, radius.to_double(), 0, 360); };
    figure.panels.emplace_back().region(
        {circle(instance.upper + instance.lower), circle(instance.upper - instance.lower)},
        {.line = Line::thin, .fill = Fill::light});
    figure.caption = "The hand can reach the shaded ring.";
  }
  for (Drawing& panel : figure.panels) {
    panel.dot({});
    add_point(panel, spot(instance.target), "T");
    panel.graph_paper = true;
  }
  return if_legible(std::move(figure));
}

}  // namespace

Question question(const Instance& instance, const Asked& /*asked*/) {
  Question result;
  state_data(instance, result.data);
  return result;
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  state_data(instance, steps);
  explain_reach(instance, answers, steps);
  if (*answers.reachable) explain_angles(instance, answers, steps);
  steps.illustrate([&] { return arm_figure(instance, *answers.solutions); });
}

}  // namespace showwork::inverse_kinematics
