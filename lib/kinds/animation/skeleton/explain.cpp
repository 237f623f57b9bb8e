#include "kinds/animation/skeleton/kind.hpp"

namespace showwork::skeleton {
namespace {

void state_point(const Skeleton& skeleton, const SkinPoint& point, Steps& data) {
  const auto share = [&](const Weight& weight) {
    return compose("{} on {}", weight.share, name(skeleton[weight.joint].name));
  };
  const Text carried =
      point.weights.size() == 1
          ? compose("It moves with {}.", name(skeleton[point.weights.front().joint].name))
          : compose("It is skinned with the weights {}.",
                    listed(each(point.weights, share), point.weights.size()));
  data.say("In the bind pose, the point $p$ is at {} in the frame of {}. {}", point.at,
           name(skeleton[point.frame].name), carried);
}

/// Limits on the joints whose matrices are written out, and on the weights that are worked through.
constexpr std::size_t most_matrices = 12;
constexpr std::size_t most_followed = 4;
/// The most factors of a product that is written out in numbers.
constexpr std::size_t most_factors = 9;

struct Operand {
  Text symbol;
  Matrix matrix;
};

/// In decimals, if an exact entry is too long to be of use.
Text brief(const Matrix& matrix) {
  const auto is_long = [](const Vector& row) {
    return any_of(row, [](const Number& entry) { return entry.surds().size() > 2; });
  };
  if (none_of(matrix.rows, is_long)) return matrix;
  return array(mapped(matrix.rows, [](const Vector& row) { return each(row, decimal); }));
}

Text upright(const Vector& point) { return brief(transposed(Matrix{{homogeneous(point)}})); }

template <class T>
std::span<const T> at_most(std::size_t count, const std::vector<T>& items) {
  return std::span(items).first(std::min(count, items.size()));
}

class Narrator {
 public:
  Narrator(const Instance& instance, Steps& steps) : instance_(instance), steps_(steps) {}

  void local_poses() {
    steps_.heading("Local poses");
    if (skeleton_.links.size() == 1) {
      return steps_.say("The root is the only joint, and it has no local pose.");
    }
    steps_.say(
        "Write $T[u←v]$ for the matrix that takes homogeneous coordinates in the frame of $v$ to "
        "coordinates in the frame of $u$. In the bind pose the frames are parallel. So the matrix "
        "from a joint to its parent translates by the joint's offset, and its inverse translates "
        "by the opposite offset.");
    for (const Joint joint : at_most(most_matrices + 1, skeleton_.downward).subspan(1)) {
      const Link& link = skeleton_[joint];
      steps_.formula("{} = {} and {} = {}", change_symbol(link.parent, joint),
                     Motion::translation(link.offset).matrix(), change_symbol(joint, link.parent),
                     Motion::translation(-link.offset).matrix());
    }
    if (skeleton_.links.size() > most_matrices + 1) steps_.say("The other matrices are similar.");
  }

  void bind_point() {
    steps_.heading("The point in the bind pose");
    const Joint frame = point().frame;
    if (frame == root_) {
      steps_.say(
          "Write $p[v]$ for the point in the frame of $v$. It is given in the root's frame.");
      return steps_.formula("p[{}] = {}", called(root_), homogeneous(bind()));
    }
    steps_.say(
        "Write $p[v]$ for the point in the frame of $v$. The local poses take the point up to the "
        "root. A product of translations adds their offsets.");
    const auto [symbol, matrix] = change(root_, frame);
    if (skeleton_[frame].parent != root_) {
      steps_.formula("{} = {} = {}", symbol, chain_between(root_, frame), matrix);
    }
    steps_.formula("p[{}] = {} · p[{}] = {} · {} = {}", called(root_), symbol, called(frame),
                   matrix, column(homogeneous(point().at)), column(homogeneous(bind())));
  }

  void every_frame() {
    if (skeleton_.links.size() == 1) return;
    steps_.section("The point in every frame", {&Answers::coordinates});
    steps_.say(
        "The inverses take the point down again: $p[v] = T[v←{}] · p[{}]$. That subtracts the "
        "position of $v$, which is the sum of the offsets from the root down to it.",
        called(root_), called(root_));
    steps_.table({"Joint $v$", "Its position", "$p[v]$"}, skeleton_.downward, [&](Joint joint) {
      return Table::Row{called(joint), origins_[joint], homogeneous(bind() - origins_[joint])};
    });
  }

  void pose() {
    steps_.section("Turning the joints", {&Answers::matrix, &Answers::posed});
    const std::vector<Joint> turned = turning(skeleton_, point().weights);
    const PerJoint<Motion> motions = motions_of(skeleton_, turned);
    const Motion motion = blend(motions, point());
    const bool is_blended = point().weights.size() > 1;
    if (turned.empty()) {
      steps_.say("No joint that moves the point turns, so the matrix is the identity.");
      steps_.formula("M = {}", motion.matrix());
    } else if (is_blended) {
      rotations(turned);
      skinning(motions, motion);
    } else {
      rotations(turned);
      product("M", point().weights.front(), motion);
    }
    steps_.say("$M$ takes the point to its position in the pose, in the root's unturned frame.");
    steps_.formula("p′ = M · p[{}] = {} · {} = {}", called(root_), brief(motion.matrix()),
                   upright(bind()), upright(motion(bind())));
    std::vector<Joint> turns;
    if (!is_blended) turns.assign(turned.rbegin(), turned.rend());
    if (!turns.empty()) follow(turns);
    steps_.illustrate([&] { return pose_figure(instance_, turns); });
  }

 private:
  const SkinPoint& point() const { return *instance_.point; }
  Vector bind() const { return origins_[point().frame] + point().at; }
  Text called(Joint joint) const { return name(skeleton_[joint].name); }

  Text change_symbol(Joint to, Joint from) const {
    return compose("$T[{}←{}]$", called(to), called(from));
  }
  Operand change(Joint to, Joint from) const {
    return {change_symbol(to, from), Motion::translation(origins_[from] - origins_[to]).matrix()};
  }
  Operand rotation(Joint joint) const {
    return {compose("$Rot[{}]$", called(joint)), Motion::rotation(skeleton_[joint]).matrix()};
  }

  /// That change of frame as a product of local poses or their inverses. One end is the root.
  Text chain_between(Joint to, Joint from) const {
    std::vector<Joint> chain;
    const Joint end = to == root_ ? from : to;
    for (Joint at = end; at != root_; at = skeleton_[at].parent) chain.push_back(at);
    if (to == root_) std::ranges::reverse(chain);
    const auto symbol = [&](Joint at) {
      const Joint parent = skeleton_[at].parent;
      return to == root_ ? change_symbol(parent, at) : change_symbol(at, parent);
    };
    return joined(abridged(chain, symbol), " · ");
  }

  void rotations(const std::vector<Joint>& turned) {
    if (skeleton_.space == 2) {
      steps_.say("In its own frame, a joint turns about the origin.");
      steps_.formula("Rot(θ) = {}",
                     array({{"cos θ", "−sin θ", 0}, {"sin θ", "cos θ", 0}, {0, 0, 1}}));
    } else {
      steps_.say(
          "In its own frame, a joint turns about an axis through the origin. With $u$ the axis "
          "scaled to length 1, the columns of $Rot(θ, u)$ are the images of the unit vectors:");
      steps_.formula("v′ = (cos θ) v + (sin θ) u × v + (1 − cos θ)(u · v) u");
    }
    for (const Joint joint : at_most(most_matrices, turned)) {
      const Link& link = skeleton_[joint];
      const auto [symbol, matrix] = rotation(joint);
      const Text axis = when(skeleton_.space == 3, compose(", {}", unit(link.axis)));
      steps_.formula("{} = Rot({}{}) = {}", symbol, degrees(link.angle), axis, brief(matrix));
    }
    if (turned.size() > most_matrices) steps_.say("The other matrices are similar.");
    steps_.say(
        "The joints turn from the deepest up. The point is taken into the frame of each joint, "
        "turned there, and passed on towards the root. A product acts from right to left.");
  }

  void product(const Text& symbol, const Weight& carrier, const Motion& motion) {
    std::vector<Operand> factors;
    Joint at = root_;
    for (const Joint joint : turning(skeleton_, {carrier})) {
      if (joint != at) factors.push_back(change(at, joint));
      factors.push_back(rotation(joint));
      at = joint;
    }
    if (at != root_) factors.push_back(change(at, root_));
    if (factors.empty()) return steps_.formula("{} = {}", symbol, motion.matrix());

    steps_.formula("{} = {}", symbol, joined(abridged(mapped(factors, &Operand::symbol)), " · "));
    if (at != root_ && skeleton_[at].parent != root_) {
      steps_.formula("{} = {}", factors.back().symbol, chain_between(at, root_));
    }
    const bool is_short = factors.size() > 1 && factors.size() <= most_factors;
    const Text filled =
        is_short ? joined(each(mapped(factors, &Operand::matrix), brief), " · ") + " = " : "";
    steps_.formula("{} = {}{}", symbol, filled, brief(motion.matrix()));
  }

  void skinning(const PerJoint<Motion>& motions, const Motion& blended) {
    const std::vector<Weight>& weights = point().weights;
    const auto symbol = [&](Joint joint) { return compose("$M[{}]$", called(joint)); };
    steps_.say("Write $M[v]$ for the matrix of a point that moves only with $v$.");
    for (const Weight& weight : at_most(most_followed, weights)) {
      product(symbol(weight.joint), weight, motions[weight.joint]);
    }
    const auto row = [&](const Weight& weight) -> Table::Row {
      return {called(weight.joint), weight.share, homogeneous(motions[weight.joint](bind()))};
    };
    Table table =
        tabulate({"Joint $v$", "Weight", compose("$M[v] · p[{}]$", called(root_))}, weights, row);
    table.set_caption("Where each joint alone would take the point.");
    steps_.add(std::move(table));
    steps_.say("The point's own matrix is the weighted sum of these matrices.");
    const auto term = [&](const Weight& weight) {
      return compose("{} · {}", factor(weight.share), symbol(weight.joint));
    };
    steps_.formula("M = {} = {}", joined(abridged(weights, term), " + "), brief(blended.matrix()));
  }

  void follow(const std::vector<Joint>& turns) {
    steps_.say("As a check, follow the point through one turn at a time.");
    Motion so_far = Motion::identity(skeleton_.space);
    Vector place = bind();
    const auto row = [&](Joint joint) -> Table::Row {
      const Vector& origin = origins_[joint];
      so_far = turn_about(skeleton_[joint], origin) * so_far;
      const Vector before = std::exchange(place, so_far(bind()));
      return {called(joint), degrees(skeleton_[joint].angle), before - origin, place - origin,
              place};
    };
    steps_.table({"Joint", "Angle", "In its frame", "Turned", "In the root's frame"}, turns, row,
                 Framing::by_row);
  }

  const Instance& instance_;
  Steps& steps_;
  const Skeleton& skeleton_ = instance_.skeleton;
  Joint root_ = skeleton_.root();
  PerJoint<Vector> origins_ = origins_of(skeleton_);
};

}  // namespace

Question question(const Instance& instance, const Asked& /*asked*/) {
  const Skeleton& skeleton = instance.skeleton;
  const bool with_turns = any_of(skeleton.links, &Link::turns);
  const int rows = static_cast<int>(std::min<std::size_t>(skeleton.links.size(), 6));
  Question result{.figure = bind_figure(instance, Use::question), .room = 10 + 3 * rows};
  result.data.say(
      "A {}D skeleton has these joints, and its root is {}. In the bind pose all their frames are "
      "parallel, and a joint's offset is its position in its parent's frame.",
      skeleton.space, name(skeleton[skeleton.root()].name));
  const bool with_axes = with_turns && skeleton.space == 3;
  Table::Row header{"Joint", "Parent", "Offset"};
  if (with_turns) header.emplace_back("Angle");
  if (with_axes) header.emplace_back("Axis");
  Table table(std::move(header));
  for (const Link& link : skeleton.links) {
    const bool is_root = !link.parent.valid();
    Table::Row row{name(link.name), is_root ? Text("none") : name(skeleton[link.parent].name),
                   is_root ? Text() : Text(link.offset)};
    if (with_turns) row.emplace_back(degrees(link.angle));
    if (with_axes && link.turns()) row.emplace_back(link.axis);
    table.add_row(std::move(row));
  }
  result.data.add(std::move(table));
  if (with_turns) {
    const char* seen = " as seen from the tip of its axis, which is given in the joint's frame";
    result.data.say("An angle turns its joint, and all joints below it, counterclockwise{}.",
                    when(skeleton.space == 3, seen));
  }
  if (instance.point) state_point(skeleton, *instance.point, result.data);
  result.data.say("Use homogeneous coordinates, and ${} × {}$ matrices that act on column vectors.",
                  skeleton.space + 1, skeleton.space + 1);
  return result;
}

void explain(const Instance& instance, const Answers& /*answers*/, Steps& steps) {
  Narrator narrator(instance, steps);
  narrator.local_poses();
  if (!instance.point) return steps.illustrate([&] { return pose_figure(instance, {}); });
  narrator.bind_point();
  narrator.every_frame();
  narrator.pose();
}

}  // namespace showwork::skeleton
