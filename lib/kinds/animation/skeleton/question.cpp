#include <algorithm>

#include "kinds/animation/skeleton/kind.hpp"
#include "kinds/framework/legacy.hpp"
#include "output/solution/formulas.hpp"

namespace showwork::skeleton {
namespace {

Table joint_table(const Skeleton& skeleton, bool with_turns) {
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
  return table;
}

void state_point(const Skeleton& skeleton, const SkinPoint& point, Steps& data) {
  const auto share = [&](const Weight& weight) {
    return compose("{} on {}", weight.share, name(skeleton[weight.joint].name));
  };
  const Text carried =
      point.weights.size() == 1
          ? compose("It moves with {}.", name(skeleton[point.weights.front().joint].name))
          : compose("It is skinned with the weights {}.",
                    listed(each(point.weights, share), limits::joints));
  data.say("In the bind pose, the point $p$ is at {} in the frame of {}. {}", point.at,
           name(skeleton[point.frame].name), carried);
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  const Skeleton& skeleton = instance.skeleton;
  const bool with_turns = std::ranges::any_of(skeleton.links, &Link::turns);
  const Text root = name(skeleton[skeleton.root()].name);
  Question result{
      .figure = bind_figure(instance),
      .room = 10 + 3 * static_cast<int>(std::min<std::size_t>(skeleton.links.size(), 6))};
  result.data.say(
      "A skeleton in {} has these joints. In the bind pose all their frames are parallel, and a "
      "joint's offset is its place in its parent's frame.",
      skeleton.space == 2 ? "the plane" : "space");
  result.data.add(joint_table(skeleton, with_turns));
  if (with_turns) {
    result.data.say("An angle turns its joint, and all below it, counterclockwise{}.",
                    skeleton.space == 2
                        ? ""
                        : " as seen from the tip of its axis, which is given in the joint's frame");
  }
  if (instance.point) state_point(skeleton, *instance.point, result.data);
  result.data.say("Use homogeneous coordinates, and ${} × {}$ matrices that act on columns.",
                  skeleton.space + 1, skeleton.space + 1);
  result.task = task_of(
      asked,
      {{"local",
        "For each joint but the root, give the matrix from its frame to its parent's, in the bind "
        "pose."},
       {"inverse",
        "For each joint but the root, give the matrix from its parent's frame to its own, in the "
        "bind pose."},
       {"coordinates", "Give $p$ in the frame of each joint, in the bind pose."},
       {"bind", compose("Give $p$ in the frame of {}, in the bind pose.", root)},
       {"matrix", compose("Give the matrix that takes $p$ from the bind pose to its place once the "
                          "joints have turned, both in the unturned frame of {}.",
                          root)},
       {"posed",
        compose("Give $p$ once the joints have turned, in the unturned frame of {}.", root)}});
  return result;
}

}  // namespace showwork::skeleton
