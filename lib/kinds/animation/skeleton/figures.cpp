#include "kinds/animation/skeleton/kind.hpp"

namespace showwork::skeleton {
namespace {

constexpr std::size_t most_joints_drawn = 20;

/// Where everything is, in one pose.
struct Stance {
  std::vector<Joint> turned;
  PerJoint<Spot3> joints;
  std::optional<Spot3> point;
};

Stance stance_of(const Instance& instance, const std::vector<Joint>& turned) {
  const auto& [skeleton, point, root_is_placed] = instance;
  const PerJoint<Vector> origins = origins_of(skeleton);
  const PerJoint<Motion> motions = motions_of(skeleton, turned);
  Stance stance{turned};
  for (const Joint at : origins.indices()) stance.joints.add(spot3(motions[at](origins[at])));
  if (point) stance.point = spot3(blend(motions, *point)(bind_place(skeleton, *point)));
  return stance;
}

class Artist {
 public:
  /// Chooses a view in which no bone is seen end on, in the bind pose or in the last.
  Artist(const Instance& instance, const Stance& bind, const Stance& last)
      : instance_(instance), bind_(bind) {
    std::vector<Spot3> lines;
    for (const Stance* stance : {&bind, &last}) {
      for (const Joint joint : below_root_) {
        lines.push_back(stance->joints[joint] - stance->joints[skeleton_[joint].parent]);
      }
      if (stance->point) lines.push_back(*stance->point - stance->joints[instance.point->frame]);
    }
    for (const Spot3& line : lines) scale_ = std::max(scale_, size_of(line));
    view_ = View(lines);
    if (!is_flat()) view_.add_axes(drawing_, {}, 0.45 * scale_);
  }

  void during(Frames frames) { drawing_.during(frames); }

  void add_arm(const Stance& stance, Pen bone, Fill dots) {
    const auto add_line = [&](Joint from, const Spot3& to, Pen pen) {
      if (!coincide(stance.joints[from], to)) drawing_.line({at(stance.joints[from]), at(to)}, pen);
    };
    const Pen dot{.fill = dots, .tint = bone.tint};
    for (const Joint end : below_root_) add_line(skeleton_[end].parent, stance.joints[end], bone);
    if (stance.point) {
      for (const Weight& weight : instance_.point->weights) {
        add_line(weight.joint, *stance.point, {.line = Line::thin, .tint = bone.tint});
      }
      drawing_.dot(at(*stance.point), dot);
    }
    for (const Spot3& joint : stance.joints) drawing_.dot(at(joint), dot);
  }

  /// Names everything in the bind pose, and adds a prime to what has moved. The names of everything
  /// at one place make one label.
  void add_names(const Stance& stance) {
    std::vector<std::pair<Spot3, Names>> labels;
    const auto add = [&](const Spot3& place, const std::string& text) {
      auto* label =
          first_where(labels, [&](const auto& one) { return coincide(place, one.first); });
      (label != nullptr ? *label : labels.emplace_back(place, Names())).second.push_back(text);
    };
    const auto add_both = [&](const Spot3& was, const Spot3& is, const std::string& text) {
      add(was, text);
      if (!coincide(was, is)) add(is, text + "′");
    };
    for (const Joint joint : skeleton_.downward) {
      add_both(bind_.joints[joint], stance.joints[joint], skeleton_[joint].name);
    }
    if (stance.point) add_both(*bind_.point, *stance.point, "p");
    for (const auto& [place, names] : labels) drawing_.label_near(at(place), join(names, ", "));
  }

  /// An arc from where the joint's first bone would point if it had not turned.
  void add_turn(const Stance& stance, Joint joint) {
    const double angle = skeleton_[joint].angle.to_double();
    const std::optional<Spot3> next = first_below(stance, joint);
    if (!is_flat() || !next || std::abs(angle) >= 360) return;
    const Spot center = at(stance.joints[joint]);
    const Spot way = at(*next) - center;
    if (size_of(way) < scale_ / 10) return;
    const double to = to_degrees(std::atan2(way.y, way.x));
    const double radius = std::min(0.45 * size_of(way), 0.25 * scale_);
    const Spots rim = arc(center, radius, to - angle, to);
    drawing_.line({center, center + 1.4 * (rim.front() - center)}, {Line::dotted});
    drawing_.line(rim, {.line = Line::thin, .arrow = true});
    const Spot middle = arc(center, radius, to - angle / 2, to).front();
    drawing_.label_near(middle, label_of(skeleton_[joint].angle) + "°", {.small = true});
  }

  std::optional<Figure> finish(Text caption, Use use) const {
    if (scale_ == 0 || !is_legible(drawing_)) return std::nullopt;
    const bool has_paper = is_flat() && use != Use::question;
    caption += when(!has_paper, is_flat() ? " In every frame, $x$ points to the right and $y$ up."
                                          : " The grey axes belong to the root's unturned frame.");
    return Figure{{has_paper ? on_paper(drawing_) : drawing_}, caption, use == Use::stepwise};
  }

 private:
  bool is_flat() const { return skeleton_.space == 2; }
  Spot at(const Spot3& place) const { return is_flat() ? Spot{place.x, place.y} : view_(place); }
  bool coincide(Spot3 a, Spot3 b) const { return size_of(at(a) - at(b)) <= scale_ / 1e6; }

  std::optional<Spot3> first_below(const Stance& stance, Joint joint) const {
    for (const Joint child : below_root_) {
      if (skeleton_[child].parent == joint) return stance.joints[child];
    }
    const auto& point = instance_.point;
    const bool carries = point && point->weights.size() == 1 && point->weights[0].joint == joint;
    return carries ? stance.point : std::nullopt;
  }

  const Instance& instance_;
  const Skeleton& skeleton_ = instance_.skeleton;
  std::span<const Joint> below_root_ = std::span(skeleton_.downward).subspan(1);
  const Stance& bind_;
  double scale_ = 0;
  View view_;
  Drawing drawing_;
};

}  // namespace

std::optional<Figure> bind_figure(const Instance& instance, Use use) {
  if (instance.skeleton.links.size() > most_joints_drawn) return std::nullopt;
  const Stance bind = stance_of(instance, {});
  Artist artist(instance, bind, bind);
  artist.add_arm(bind, {Line::heavy}, Fill::solid);
  artist.add_names(bind);
  Text caption = "The bind pose. Thick lines are bones.";
  if (instance.point) caption += " A thin line joins $p$ to each joint that moves it.";
  return artist.finish(caption, use);
}

std::optional<Figure> pose_figure(const Instance& instance, const std::vector<Joint>& turns) {
  const Skeleton& skeleton = instance.skeleton;
  if (skeleton.links.size() > most_joints_drawn) return std::nullopt;
  const auto all = filtered(skeleton.downward, [&](Joint at) { return skeleton[at].turns(); });
  if (all.empty()) return bind_figure(instance, Use::solution);
  std::vector stances{stance_of(instance, {})};
  for (std::ptrdiff_t made = 1; made < std::ssize(turns); ++made) {
    stances.push_back(stance_of(instance, {turns.begin(), turns.begin() + made}));
  }
  stances.push_back(stance_of(instance, all));

  Artist artist(instance, stances.front(), stances.back());
  artist.add_arm(stances.front(), {Line::dashed}, Fill::white);
  for (std::size_t i = turns.empty() ? 1 : 0; i < stances.size(); ++i) {
    const int frame = static_cast<int>(i);
    if (!turns.empty()) artist.during({frame, i + 1 < stances.size() ? frame : Frames::last});
    if (i > 0) artist.add_arm(stances[i], {.line = Line::heavy, .tint = Tint::blue}, Fill::solid);
    artist.add_names(stances[i]);
    for (const Joint joint : stances[i].turned) artist.add_turn(stances[i], joint);
  }
  Text caption =
      "The bind pose is dashed, and the turned pose is solid. A prime (′) marks what has moved.";
  if (instance.point) caption += " A thin line joins the point to each joint that moves it.";
  return artist.finish(caption, turns.empty() ? Use::solution : Use::stepwise);
}

}  // namespace showwork::skeleton
