#include "kinds/animation/skeleton/kind.hpp"

namespace showwork::skeleton {
namespace {

constexpr std::size_t most_joints = 500;
/// Turns in 3D, or by irrational angles, that move the point. Each widens the error bounds.
constexpr int most_hard_turns = 32;

struct JointKeys : KeySet {
  Key name = required("name", type::name(), "The joint's name.");
  Key parent =
      optional("parent", type::name(), "The joint that it is attached to. The root has none.");
  Key offset =
      optional("offset", type::vector(2, 3),
               "Its position in its parent's frame, in the bind pose. The default is zero.");
  Key angle = defaulted("angle", type::degrees(), "0",
                        "Turns the joint and all joints below it, in degrees counterclockwise.");
  Key axis = optional("axis", type::vector(3, 3),
                      "In 3D: the axis that it turns about, in its own frame, of any length.");
};

struct PointKeys : KeySet {
  Key frame = required("frame", type::name(), "The joint in whose frame it is given.");
  Key at = required("at", type::vector(2, 3), "Its coordinates there, in the bind pose.");
  Key weights =
      optional("weights", type::map(type::number()),
               "How much each joint moves it. They sum to 1. By default, `frame` has weight 1.");
};

struct Keys : KeySet {
  Type joint = type::object(declared<JointKeys>());
  Key joints =
      required("joints", type::list(joint).with_at_least(1).with_at_most(most_joints),
               "The joints, in any order. In the bind pose all their frames are parallel.");
  Key point = optional("point", type::object(declared<PointKeys>()), "A point of the skin.");
};

std::size_t space_of(Node joints, std::optional<Node> point) {
  const auto& key = declared<JointKeys>();
  for (const Node joint : joints) {
    if (const auto offset = joint.find(key.offset)) return offset->size();
  }
  if (point) return (*point)[declared<PointKeys>().at].size();
  return position_where(joints, [&](Node joint) { return joint.find(key.axis); }) ? 3 : 2;
}

Joint joint_named(Node node, const Skeleton& skeleton) {
  const std::string wanted = node.name();
  if (const auto at = position_of(skeleton.links, wanted, &Link::name)) return Joint(*at);
  node.fail("no joint is named {}{}", in_quotes(wanted), did_you_mean(wanted, skeleton.names()));
}

Link read_link(Node joint, std::size_t space) {
  const auto& key = declared<JointKeys>();
  const auto offset = joint.find(key.offset);
  Link link{.name = joint[key.name].name(),
            .offset = offset ? offset->vector(space) : Vector::zero(space),
            .angle = joint[key.angle].number()};
  if (space == 2) {
    forbid(joint, {key.axis}, "in 2D; for a turn in 3D, give every offset 3 coordinates");
  } else if (const auto axis = joint.find(key.axis)) {
    link.axis = axis->direction(3);
  } else if (link.turns()) {
    joint.fail_at(key.angle, R"(a turn in 3D needs an axis; add one such as "axis": [0, 0, 1])");
  }
  return link;
}

/// The root does not reach `start`, so its ancestors end in a cycle.
[[noreturn]] void refuse_ring(const Skeleton& skeleton, Joint start, Node joints, bool has_root) {
  constexpr std::size_t most_named = 8;
  for (std::size_t i = 0; i < skeleton.links.size(); ++i) start = skeleton[start].parent;
  Names ring{in_quotes(skeleton[start].name)};
  for (Joint at = skeleton[start].parent; at != start; at = skeleton[at].parent) {
    ring.push_back(ring.size() < most_named ? in_quotes(skeleton[at].name) : "...");
    if (ring.size() > most_named) break;
  }
  const char* advice = has_root ? "every joint must lead up to the root"
                                : "one joint must be the root, and have no parent";
  joints[start.value()].fail_at(declared<JointKeys>().parent,
                                "the parents form a cycle, {} -> {}; {}", join(ring, " -> "),
                                ring.front(), advice);
}

std::vector<Joint> from_the_root(const Skeleton& skeleton, Node joints) {
  const auto children_of = [&](Joint parent) {
    const auto is_child = [&](Joint joint) { return skeleton[joint].parent == parent; };
    return filtered(skeleton.links.indices(), is_child);
  };
  std::vector<Joint> order = children_of({});
  if (order.size() > 1) {
    joints[order[1].value()].fail(
        "neither {} nor {} has a parent, but a skeleton has only one root; give one of them a "
        "parent",
        in_quotes(skeleton[order[0]].name), in_quotes(skeleton[order[1]].name));
  }
  for (std::size_t next = 0; next < order.size(); ++next) append(order, children_of(order[next]));
  for (const Joint joint : skeleton.links.indices()) {
    if (!has(order, joint)) refuse_ring(skeleton, joint, joints, !order.empty());
  }
  return order;
}

Skeleton read_skeleton(Node joints, std::size_t space) {
  const auto& key = declared<JointKeys>();
  Skeleton skeleton{.space = space};
  for (const Node joint : joints) {
    Link link = read_link(joint, space);
    if (has(skeleton.links, link.name, &Link::name)) {
      joint.fail_at(key.name, "two joints are named {}; rename one", in_quotes(link.name));
    }
    skeleton.links.add(std::move(link));
  }
  // A parent may be listed after its child.
  auto link = skeleton.links.begin();
  for (const Node joint : joints) {
    if (const auto parent = joint.find(key.parent)) link->parent = joint_named(*parent, skeleton);
    ++link;
  }
  skeleton.downward = from_the_root(skeleton, joints);
  return skeleton;
}

std::vector<Weight> read_weights(Node given, const Skeleton& skeleton) {
  std::vector<Weight> weights = mapped(given, [&](Node share) {
    return Weight{joint_named(share.key(), skeleton), share.number()};
  });
  if (const Number sum = total_of(weights, &Weight::share); sum != 1) {
    given.fail(R"(these weights sum to {}, but must sum to 1; write a third as "1/3")",
               spell(sum, {.decimals = true}));
  }
  std::erase_if(weights, [](const Weight& weight) { return weight.share == 0; });
  std::ranges::stable_sort(weights, {}, &Weight::joint);
  return weights;
}

SkinPoint read_point(Node given, const Skeleton& skeleton) {
  const auto& key = declared<PointKeys>();
  SkinPoint point{joint_named(given[key.frame], skeleton), given[key.at].vector(skeleton.space)};
  const auto weights = given.find(key.weights);
  point.weights = weights ? read_weights(*weights, skeleton) : std::vector{Weight{point.frame, 1}};
  const auto is_hard = [&](Joint joint) {
    return skeleton.space == 3 || !skeleton[joint].angle.is_rational();
  };
  given.require(count_if(turning(skeleton, point.weights), is_hard) <= most_hard_turns,
                "too many joints turn this point in 3D or by irrational angles; the limit is {}",
                most_hard_turns);
  return point;
}

void read(Node problem, const Keys& key, Instance& instance) {
  const Node joints = problem[key.joints];
  const auto point = problem.find(key.point);
  Skeleton& skeleton = instance.skeleton = read_skeleton(joints, space_of(joints, point));
  Vector& root_offset = skeleton.links[skeleton.root()].offset;
  instance.root_is_placed = !std::exchange(root_offset, Vector::zero(skeleton.space)).is_zero();
  if (point) instance.point = read_point(*point, skeleton);
  joints.require(point || joints.size() > 1,
                 R"(a root alone gives nothing to solve; add a second joint, or a "point")");
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  // The number of dimensions may come from either key.
  k.keys(read);

  const char* matrices = "u: [[1, 0, 31], [0, 1, -17], [0, 0, 1]]\nv: [1 0 19; 0 1 0; 0 0 1]";
  k.answer(&Answers::local, 2,
           "For each joint except the root, give the matrix from its "
           "frame to its parent's frame, in the bind pose.",
           matrices, {"local poses", "local pose", "local matrices"});
  k.answer(&Answers::inverse, 1,
           "For each joint except the root, give the matrix from its "
           "parent's frame to its own frame, in the bind pose.",
           matrices, {"inverses", "inverse local poses"});
  k.answers_if("With `point`", &Instance::point);
  k.answer(&Answers::coordinates, 2, "Give $p$ in the frame of each joint, in the bind pose.",
           "u=(31, -17, 1), v=(19, -17, 1)", {"coords", "frames"});
  k.answer(&Answers::bind, 0, "Give $p$ in the root's frame, in the bind pose.", "(31, -17, 1)",
           {"bind pose", "bind position"});
  k.answer(&Answers::matrix, 3,
           "Give the matrix that takes $p$ from the bind pose to its position after the "
           "joints turn. Both positions are in the root's unturned frame.",
           "[[0, -1, 31], [1, 0, -17], [0, 0, 1]]", {"M", "pose matrix", "final matrix"})
      .how("Write it row by row.");
  k.answer(&Answers::posed, 2, "Give $p$ after the joints turn, in the root's unturned frame.",
           "(31, -17, 1)", {"p'", "p′", "posed point", "posed position"});
  return k.build(generator());
}

}  // namespace showwork::skeleton
