#include "kinds/animation/skeleton/kind.hpp"

namespace showwork::skeleton {
namespace {

struct Options {
  std::size_t joints = 3;
  std::size_t space = 2;
  bool right_angles = true;
  bool skinned = false;
};

Instance random_arm(const Options& options, Random& random) {
  const auto bone = [&] {
    const int size = random.between(3, 8);
    return size * Vector::basis(options.space, random.below(options.space));
  };
  Instance arm{{.space = options.space}};
  Joint last;
  for (std::size_t i = 0; i < options.joints; ++i) {
    Link link{std::string(1, static_cast<char>('a' + i)), last, Vector::zero(options.space)};
    if (i > 0) {
      const bool is_right = options.right_angles || i + 1 < options.joints;
      const int size = is_right ? 90 : random.pick(std::array{30, 45, 60});
      link.angle = size * random.nonzero(1);
      link.offset = bone();
      if (options.space == 3) link.axis = Vector::basis(3, random.below(3));
    }
    last = arm.skeleton.links.add(std::move(link));
    arm.skeleton.downward.push_back(last);
  }
  arm.point = SkinPoint{last, bone(), {{last, 1}}};
  if (options.skinned) {
    const Rational share(random.between(1, 3), 4);
    arm.point->weights = {{arm.skeleton[last].parent, 1 - share}, {last, share}};
  }
  return arm;
}

/// Whether the place is at least 2 from the bone.
bool keeps_off(const Vector& place, const Vector& from, const Vector& to) {
  return from != to && squared_length(nearest_point(from, to, place) - place) >= 4;
}

/// Whether every turn moves what follows it, and no joint comes near a bone that is not its own.
bool is_clear(const Instance& arm) {
  const Skeleton& skeleton = arm.skeleton;
  const PerJoint<Motion> motions = motions_for(skeleton, *arm.point);
  std::vector<Vector> bind = origins_of(skeleton).items();
  std::vector<Vector> posed =
      mapped(motions, [&](const Motion& motion, std::size_t i) { return motion(bind[i]); });
  bind.push_back(bind_place(skeleton, *arm.point));
  posed.push_back(blend(motions, *arm.point)(bind.back()));

  // The first bone is the same in both poses.
  for (std::size_t i = 2; i < posed.size(); ++i) {
    const Vector bone = (bind[i] - bind[i - 1]).resized(3);
    if (are_parallel(skeleton[Joint(i - 1)].axis, bone)) return false;
    for (std::size_t j = 1; j < bind.size(); ++j) {
      const bool clear_of_bind = keeps_off(posed[i], bind[j - 1], bind[j]) &&
                                 (j == 1 || keeps_off(bind[i], posed[j - 1], posed[j]));
      const bool clear_of_itself = j >= i || (keeps_off(posed[i], posed[j - 1], posed[j]) &&
                                              keeps_off(posed[j - 1], posed[i - 1], posed[i]));
      if (!clear_of_bind || !clear_of_itself) return false;
    }
  }
  return true;
}

Record file_of(const Instance& arm) {
  const Skeleton& skeleton = arm.skeleton;
  const List joints = list_of(skeleton.links, [&](const Link& link) {
    Record joint{{"name", link.name}};
    if (!link.parent.valid()) return joint;
    const std::string& parent = skeleton[link.parent].name;
    append(joint, {{"parent", parent}, {"offset", link.offset}, {"angle", link.angle}});
    if (skeleton.space == 3) joint.push_back({"axis", link.axis});
    return joint;
  });
  Record point{{"frame", skeleton[arm.point->frame].name}, {"at", arm.point->at}};
  const Record weights = mapped(arm.point->weights, [&](const Weight& weight) {
    return Member{skeleton[weight.joint].name, weight.share};
  });
  if (weights.size() > 1) point.push_back({"weights", weights});
  return {{"joints", joints}, {"point", point}};
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const Instance arm = random_arm(options, random);
  if (!is_clear(arm)) return std::nullopt;
  Draft made{file_of(arm),
             {"wrong-direction", "offsets-summed", "transposed", "dropped-factor", "no-inverse",
              "clockwise", "root-first", "about-the-root"}};
  if (options.skinned) made.exposes.emplace_back("weights-ignored");
  return made;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("joints", &Options::joints, {3, 6}, "The number of joints. All except the root turn.");
  k.option("space", &Options::space, {2, 3}, "2D, or 3D where each joint turns about x, y or z.");
  k.option("right_angles", &Options::right_angles,
           "Whether every turn is a right angle. Otherwise the last turn is 30°, 45° or 60°, in "
           "either direction.");
  k.option("skinned", &Options::skinned, "Whether the point has weights on the last two joints.");
  return generator_of(k, draft, 4'000);
}

}  // namespace showwork::skeleton
