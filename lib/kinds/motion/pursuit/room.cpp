#include "kinds/motion/pursuit/room.hpp"

namespace showwork::pursuit {
namespace {

std::vector<Passage::Part> parts_of(const Pockets& at_end, const Pockets& beside) {
  std::vector<Passage::Part> parts;
  parts.reserve(at_end.size());
  for (const Pocket& part : at_end) {
    const auto whole = std::ranges::find_if(
        beside, [&](const Pocket& pocket) { return (pocket.hidden & part.hidden).any(); });
    if (whole == beside.end()) throw std::logic_error("a pocket is in none of those beside it");
    parts.push_back({part.anchor, whole->anchor});
  }
  return parts;
}

}  // namespace

Corners anchors_of(const Pockets& pockets) {
  Corners anchors;
  for (const Pocket& pocket : pockets) anchors.set(pocket.anchor);
  return anchors;
}

Corners hidden_by(const Pockets& pockets) {
  Corners hidden;
  for (const Pocket& pocket : pockets) hidden |= pocket.hidden;
  return hidden;
}

Corners spread(const std::vector<Passage::Part>& parts, const Corners& contaminated) {
  Corners wholes;
  for (const Passage::Part& part : parts) {
    if (contaminated[part.at_end]) wholes.set(part.on_the_way);
  }
  return wholes;
}

Corners Passage::carry(const Corners& contaminated, bool backwards) const {
  spend(5 + from.size());
  const Corners wholes = spread(backwards ? to : from, contaminated);
  Corners result;
  for (const Part& part : backwards ? from : to) result[part.at_end] = wholes[part.on_the_way];
  return result;
}

Room::Room(Ring ring) : ring_(std::move(ring)), lines_(sides({ring_})) {
  double largest = 0;
  for (std::size_t i = 0; i < ring_.size(); ++i) {
    const Spot& place = sites_.emplace_back(ring_[i]).rough;
    largest = std::max({largest, std::abs(place.x), std::abs(place.y)});
    reflex_[i] = orientation(ring_[previous(i)], ring_[i], ring_[next(i)]) < 0;
  }
  doubt_ = 1e-13 * largest * largest + 1e-290;
  for (const Point& corner : ring_) corner_eyes_.push_back(eye(corner, corner));
  add_critical_lines();
  for (const auto& [from, to] : lines_) line_ends_.emplace_back(Site(from), Site(to));
}

int Room::hand(const Site& a, const Site& b, const Site& c) const {
  const double rough = (b.rough.x - a.rough.x) * (c.rough.y - a.rough.y) -
                       (b.rough.y - a.rough.y) * (c.rough.x - a.rough.x);
  if (rough > doubt_) return 1;
  if (rough < -doubt_) return -1;
  if (&a == &b) return 0;
  spend(10);
  return cross(b.exact - a.exact, c.exact - a.exact).sign();
}

int Room::hand(const Site& a, const Site& b, const Eye& c) const {
  const int found = hand(a, b, c.at);
  return found == 0 && c.moves ? hand(a, b, c.toward) : found;
}

Room::Eye Room::eye(const Point& at, const Point& toward) const {
  Eye made{Site(at), Site(toward), at != toward, Hands(ring_.size())};
  for (std::size_t i = 0; i < ring_.size(); ++i) {
    made.sides[i] = hand(sites_[i], sites_[next(i)], made);
  }
  return made;
}

Room::Hands Room::across(const Eye& from, const Site& target) const {
  spend(ring_.size() / 2);
  Hands hands(ring_.size());
  // Most of the time goes here, so the test in floating point is written out.
  const double x = from.at.rough.x - target.rough.x;
  const double y = from.at.rough.y - target.rough.y;
  for (std::size_t i = 0; i < hands.size(); ++i) {
    const Spot& corner = sites_[i].rough;
    const double rough = (corner.x - target.rough.x) * y - (corner.y - target.rough.y) * x;
    hands[i] = std::abs(rough) > doubt_ ? 2 * static_cast<int>(rough > 0) - 1
                                        : hand(target, sites_[i], from);
  }
  return hands;
}

// A line that leaves the room does so first through a side, or at a corner.
bool Room::sees(const Eye& from, const Eye& target, const Hands& corners) const {
  const auto is_on_the_way = [&](const Point& corner) {
    const Point& start = from.at.exact == corner ? from.toward.exact : from.at.exact;
    return corner < target.at.exact ? start <= corner : corner > target.at.exact && start >= corner;
  };
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const bool is_behind = target.sides[i] < 0;
    if (is_behind && from.sides[i] >= 0 && corners[i] * corners[next(i)] < 0) return false;
    if (corners[i] != 0) continue;
    const bool is_behind_last = target.sides[previous(i)] < 0;
    const bool leaves = reflex_[i] ? is_behind && is_behind_last : is_behind || is_behind_last;
    if (leaves && is_on_the_way(ring_[i])) return false;
  }
  return true;
}

bool Room::holds(const Segment& move) const {
  spend(10 * ring_.size());
  for (const Point& end : {move.from, move.to}) {
    if (locate(ring_, end) == Containment::outside) return false;
  }
  const Eye from = eye(move.from, move.from);
  const Eye to = eye(move.to, move.to);
  return sees(from, to, across(from, to.at));
}

bool Room::grazes(const Eye& from, std::size_t corner) const {
  return reflex_[corner] && (from.sides[corner] < 0) != (from.sides[previous(corner)] < 0);
}

// Both face the same ray, and cross it. They do not cross each other.
bool Room::is_nearer(std::size_t side, std::size_t other) const {
  const auto ends = [&](std::size_t of, std::size_t line) {
    return corner_eyes_[of].sides[line] + corner_eyes_[next(of)].sides[line];
  };
  return ends(other, side) != 0 ? ends(other, side) < 0 : ends(side, other) > 0;
}

Pocket Room::pocket_behind(std::size_t anchor, bool follows, const Hands& corners) const {
  // A corner that is on the line of sight is not in the pocket, which is on the right if it
  // follows.
  const auto is_left = [&](std::size_t i) { return follows ? corners[i] >= 0 : corners[i] > 0; };
  std::optional<std::size_t> nearest;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const bool is_ahead = !is_left(i) && is_left(next(i)) && corner_eyes_[anchor].sides[i] > 0;
    if (is_ahead && (!nearest || is_nearer(i, *nearest))) nearest = i;
  }
  Pocket pocket{anchor, follows, nearest.value()};
  const std::size_t end = follows ? next(*nearest) : anchor;
  for (std::size_t i = next(follows ? anchor : *nearest); i != end; i = next(i)) {
    pocket.hidden.set(i);
  }
  return pocket;
}

Pockets Room::pockets(const Eye& from) const {
  spend(50 + ring_.size());
  Pockets found;
  Corners hidden;
  for (std::size_t i = 0; i < ring_.size(); ++i) {
    if (!grazes(from, i) || hidden[i]) continue;
    const Hands corners = across(from, sites_[i]);
    if (!sees(from, corner_eyes_[i], corners)) continue;
    hidden |= found.emplace_back(pocket_behind(i, from.sides[i] < 0, corners)).hidden;
  }
  return found;
}

Passage Room::passage(const Segment& move, const Pockets& from, const Pockets& to) const {
  const Pockets first = pockets(eye(move.from, move.to));
  return {parts_of(from, first), parts_of(to, pockets(eye(move.to, move.from))), anchors_of(first)};
}

Point Room::wall_beyond(const Segment& line, const Hands& corners) const {
  std::optional<Rational> end;
  for (std::size_t i = 0; i < ring_.size(); ++i) {
    if (corners[i] == corners[next(i)]) continue;
    const Rational fraction = crossing_fraction(line, lines_[i]).value();
    if (fraction > 1) end = std::min(fraction, end.value_or(fraction));
  }
  return line.at(end.value());
}

void Room::add_critical_lines() {
  const auto is_tangent = [&](std::size_t from, std::size_t at) {
    const Hands& hands = corner_eyes_[from].sides;
    return reflex_[at] && hands[at] * hands[previous(at)] <= 0;
  };
  const auto is_critical = [&](std::size_t from, std::size_t at) {
    const bool is_side = from == next(at) || at == next(from);
    return from != at && is_tangent(from, at) && (is_side || is_tangent(at, from));
  };
  std::set<std::pair<Point, Point>> found;
  for (std::size_t at = 0; at < ring_.size(); ++at) {
    for (std::size_t from = 0; from < ring_.size(); ++from) {
      if (!is_critical(from, at)) continue;
      const Hands corners = across(corner_eyes_[from], sites_[at]);
      if (!sees(corner_eyes_[from], corner_eyes_[at], corners)) continue;
      found.insert(std::minmax({ring_[at], wall_beyond({ring_[from], ring_[at]}, corners)}));
    }
  }
  for (const Segment& wall : lines_) found.erase(std::minmax({wall.from, wall.to}));
  for (const auto& [from, to] : found) lines_.push_back({from, to});
}

Points Room::stops_on(const Segment& move) const {
  spend(2 * lines_.size());
  const Site from(move.from);
  const Site to(move.to);
  std::vector<Rational> fractions{0, 1};
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    const auto& [a, b] = line_ends_[i];
    if (hand(from, to, a) == hand(from, to, b) || hand(a, b, from) * hand(a, b, to) >= 0) continue;
    spend(100);
    fractions.push_back(crossing_fraction(move, lines_[i]).value());
  }
  std::ranges::sort(fractions);
  fractions.erase(std::ranges::unique(fractions).begin(), fractions.end());
  Points stops;
  for (const Rational& fraction : fractions) stops.push_back(move.at(fraction));
  return stops;
}

Ring Room::outline(const Pocket& pocket, const Point& seen_from) const {
  const Segment sight{seen_from, ring_[pocket.anchor]};
  const auto onward = [&](std::size_t i) { return pocket.follows_anchor ? next(i) : previous(i); };
  Ring shape{sight.at(crossing_fraction(sight, lines_[pocket.far_side]).value()), sight.to};
  for (std::size_t i = onward(pocket.anchor); pocket.hidden[i]; i = onward(i)) {
    shape.push_back(ring_[i]);
  }
  return shape;
}

}  // namespace showwork::pursuit
