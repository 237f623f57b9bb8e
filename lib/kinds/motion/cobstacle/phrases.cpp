#include "kinds/motion/cobstacle/phrases.hpp"

#include <algorithm>
#include <span>

#include "output/solution/formulas.hpp"

namespace showwork::cobstacle {

Text corners(const Ring& ring) {
  const auto shown = std::span(ring).first(std::min(ring.size(), limits::corners_shown));
  Text text = joined(each(shown, [](const Point& corner) { return corner; }));
  if (shown.size() < ring.size()) text += compose(" and {} more", ring.size() - shown.size());
  return text;
}

Text outline(const Polygon& polygon) {
  constexpr std::size_t holes_shown = 4;
  Text text = compose("corners {}", corners(polygon.outer));
  if (polygon.holes.size() > holes_shown) {
    text += compose("; {}", amount(polygon.holes.size(), "hole"));
  } else {
    for (const Ring& hole : polygon.holes) {
      text += compose("; a hole with corners {}", corners(hole));
    }
  }
  return text + compose("{} and area {}", polygon.holes.empty() ? "," : ";", area(polygon));
}

Text numbered(const char* letter, std::size_t position) {
  return subscripted(letter, position + 1);
}

Text cobstacle_name(const Instance& instance, ObstacleId id) {
  return compose("$C({})$", id == walls ? verbatim("outside") : name(instance.names[id.value()]));
}

Text collision(const Instance& instance, const Contacts& contacts) {
  std::span<const ObstacleId> struck = contacts.overlapped;
  const bool outside = struck.back() == walls;
  if (outside) struck = struck.first(struck.size() - 1);
  if (struck.empty()) return "the robot is not within the workspace";
  const auto name_of = [&](ObstacleId id) { return name(instance.names[id.value()]); };
  return compose("the robot overlaps {}{}", listed(each(struck, name_of)),
                 outside ? ", and is not within the workspace" : "");
}

}  // namespace showwork::cobstacle
