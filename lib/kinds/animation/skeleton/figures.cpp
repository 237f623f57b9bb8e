
#include "kinds/animation/skeleton/kind.hpp"

namespace showwork::skeleton {
namespace {

constexpr std::size_t most_joints_drawn = 20;

/// Where everything is, in one pose.
struct Stance {
  PerJoint<Motion> motions;
  PerJoint<Spot3> joints;
  std::optional<Spot3> point;
};

Stance stance_of(const Instance& instance, const std::vector<Joint>& turned) {
  const PerJoint<Vector> origins = origins_of(instance.skeleton);
  Stance stance{motions_of(instance.skeleton, turned)};
  for (const Joint joint : origins.indices()) {
    stance.joints.add(spot3(stance.motions[joint](origins[joint])));
  }
  if (const auto& point = instance.point) {
    stance.point = spot3(blend(stance.motions, *point)(origins[point->frame] + point->at));
  }
  return stance;
}

/// The names of everything at one place make one label.
class Labels {
 public:
  explicit Labels(double scale) : nearness_(scale / 1e6) {}

  bool coincide(Spot a, Spot b) const { return size_of(a - b) <= nearness_; }

  void add(Spot place, const std::string& text) {
    for (auto& [other, texts] : labels_) {
      if (!coincide(place, other)) continue;
      texts += ", " + text;
      return;
    }
    labels_.emplace_back(place, text);
  }

  void put_on(Drawing& drawing) const {
    for (const auto& [place, text] : labels_) drawing.label_near(place, text);
  }

 private:
  double nearness_;
  std::vector<std::pair<Spot, std::string>> labels_;
};

/// A question has no graph paper, from which the point's place could be read.
enum class Use { question, solution, stepwise };

class Artist {
 public:
  /// Chooses a view in which no bone of these poses is seen end on.
  Artist(const Instance& instance, const std::vector<Stance>& stances)
      : instance_(instance), bind_(stances.front()) {
    std::vector<Spot3> lines;
    for (const Stance* stance : {&stances.front(), &stances.back()}) {
      for (const auto& [from, to] : bones(*stance)) lines.push_back(to - from);
      if (stance->point) lines.push_back(*stance->point - stance->joints[instance.point->frame]);
    }
    for (const Spot3& line : lines) scale_ = std::max(scale_, size_of(line));
    view_ = View(lines);
    if (!is_flat()) view_.add_axes(drawing_, {}, 0.45 * scale_);
  }

  Drawing& drawing() { return drawing_; }

  void add_arm(const Stance& stance, Pen bone, Pen dot) {
    for (const auto& [from, to] : bones(stance)) add_line(from, to, bone);
    if (const auto& point = instance_.point) {
      for (const Weight& weight : point->weights) {
        add_line(stance.joints[weight.joint], *stance.point,
                 {.line = Line::thin, .tint = bone.tint});
      }
      drawing_.dot(at(*stance.point), dot);
    }
    for (const Spot3& joint : stance.joints) drawing_.dot(at(joint), dot);
  }

  /// Names everything in the bind pose, and adds a prime to what has moved.
  void add_names(const Stance& stance) {
    Labels labels(scale_);
    const auto add = [&](const Spot3& was, const Spot3& is, const std::string& text) {
      labels.add(at(was), text);
      if (!labels.coincide(at(was), at(is))) labels.add(at(is), text + "′");
    };
    for (const Joint joint : skeleton_.downward) {
      add(bind_.joints[joint], stance.joints[joint], skeleton_[joint].name);
    }
    if (stance.point) add(*bind_.point, *stance.point, "p");
    labels.put_on(drawing_);
  }

  /// An arc from where the joint's first bone would point if it had not turned.
  void add_turn(const Stance& stance, Joint joint) {
    const Link& link = skeleton_[joint];
    const double angle = link.angle.to_double();
    const std::optional<Spot3> next = first_below(stance, joint);
    if (!is_flat() || !next || std::abs(angle) >= 360) return;
    const Spot center = at(stance.joints[joint]);
    const Spot way = at(*next) - center;
    if (size_of(way) < scale_ / 10) return;
    const double to = to_degrees(std::atan2(way.y, way.x));
    const double radius = std::min(0.45 * size_of(way), 0.25 * scale_);
    const Spots rim = arc(center, radius, to - angle, to);
    drawing_.line({center, center + 1.4 * (rim.front() - center)}, {.line = Line::dotted});
    drawing_.line(rim, {.line = Line::thin, .arrow = true});
    const Spot middle = arc(center, radius, to - angle / 2, to).front();
    drawing_.label_near(middle, label_of(link.angle) + "°", {.small = true});
  }

  std::optional<Figure> finish(Text caption, Use use) && {
    if (scale_ == 0 || !is_legible(drawing_)) return std::nullopt;
    if (!is_flat()) {
      caption += " The grey axes belong to the root's unturned frame.";
    } else if (use == Use::question) {
      caption += " In every frame, $x$ points to the right and $y$ up.";
    } else {
      drawing_ = on_paper(std::move(drawing_));
    }
    return Figure{{std::move(drawing_)}, std::move(caption), use == Use::stepwise};
  }

 private:
  bool is_flat() const { return skeleton_.space == 2; }
  Spot at(const Spot3& place) const { return is_flat() ? Spot{place.x, place.y} : view_(place); }

  void add_line(const Spot3& from, const Spot3& to, Pen pen) {
    if (!Labels(scale_).coincide(at(from), at(to))) drawing_.line({at(from), at(to)}, pen);
  }

  std::vector<std::pair<Spot3, Spot3>> bones(const Stance& stance) const {
    std::vector<std::pair<Spot3, Spot3>> found;
    for (const Joint joint : skeleton_.downward) {
      const Joint parent = skeleton_[joint].parent;
      if (parent.valid()) found.emplace_back(stance.joints[parent], stance.joints[joint]);
    }
    return found;
  }

  std::optional<Spot3> first_below(const Stance& stance, Joint joint) const {
    for (const Joint child : skeleton_.downward) {
      if (skeleton_[child].parent == joint) return stance.joints[child];
    }
    const auto& point = instance_.point;
    const bool carries = point && point->weights.size() == 1 && point->weights[0].joint == joint;
    return carries ? stance.point : std::nullopt;
  }

  const Instance& instance_;
  const Skeleton& skeleton_ = instance_.skeleton;
  const Stance& bind_;
  double scale_ = 0;
  View view_;
  Drawing drawing_;
};

constexpr Pen posed_bone{.line = Line::heavy, .tint = Tint::blue};
constexpr Pen posed_dot{.fill = Fill::solid, .tint = Tint::blue};

std::optional<Figure> unturned_figure(const Instance& instance, Use use) {
  if (instance.skeleton.links.size() > most_joints_drawn) return std::nullopt;
  const std::vector stances{stance_of(instance, {})};
  Artist artist(instance, stances);
  artist.add_arm(stances.front(), {.line = Line::heavy}, {.fill = Fill::solid});
  artist.add_names(stances.front());
  Text caption = "The bind pose. Thick lines are bones.";
  if (instance.point) caption += " A thin line joins $p$ to each joint that moves it.";
  return std::move(artist).finish(std::move(caption), use);
}

}  // namespace

std::optional<Figure> bind_figure(const Instance& instance) {
  return unturned_figure(instance, Use::question);
}

std::optional<Figure> pose_figure(const Instance& instance, const std::vector<Joint>& turns) {
  const Skeleton& skeleton = instance.skeleton;
  if (skeleton.links.size() > most_joints_drawn) return std::nullopt;
  std::vector<std::vector<Joint>> stages(1);
  for (std::ptrdiff_t made = 1; made < std::ssize(turns); ++made) {
    stages.emplace_back(turns.begin(), turns.begin() + made);
  }
  stages.push_back(skeleton.downward);
  std::erase_if(stages.back(), [&](Joint joint) { return !skeleton[joint].turns(); });
  if (stages.back().empty()) return unturned_figure(instance, Use::solution);

  std::vector<Stance> stances;
  stances.reserve(stages.size());
  for (const std::vector<Joint>& turned : stages) stances.push_back(stance_of(instance, turned));
  Artist artist(instance, stances);
  artist.add_arm(stances.front(), {.line = Line::dashed}, pens::hollow);
  for (std::size_t i = turns.empty() ? 1 : 0; i < stages.size(); ++i) {
    const int frame = static_cast<int>(i);
    if (!turns.empty()) {
      artist.drawing().during({frame, i + 1 < stages.size() ? frame : Frames::last});
    }
    if (i > 0) artist.add_arm(stances[i], posed_bone, posed_dot);
    artist.add_names(stances[i]);
    for (const Joint joint : stages[i]) artist.add_turn(stances[i], joint);
  }
  Text caption =
      "The bind pose is dashed, and the turned pose is solid. A prime (′) marks what has moved.";
  if (instance.point) caption += " A thin line joins the point to each joint that moves it.";
  return std::move(artist).finish(std::move(caption),
                                  turns.empty() ? Use::solution : Use::stepwise);
}

}  // namespace showwork::skeleton
