#include "kinds/motion/pursuit/kind.hpp"

namespace showwork::pursuit {

std::vector<std::size_t> members_of(const Corners& corners) {
  std::vector<std::size_t> members;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    if (corners[i]) members.push_back(i);
  }
  return members;
}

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

Corners spread(const Passage::Parts& parts, const Corners& contaminated) {
  Corners wholes;
  for (const auto& [part, whole] : parts) wholes[whole] = wholes[whole] || contaminated[part];
  return wholes;
}

Corners Passage::carry(const Corners& contaminated, bool backwards) const {
  spend(5 + from.size());
  const Corners wholes = spread(backwards ? to : from, contaminated);
  Corners result;
  for (const auto& [part, whole] : backwards ? from : to) result[part] = wholes[whole];
  return result;
}

Room::Room(Ring ring) : ring_(std::move(ring)), lines_(sides({ring_})) {
  for (std::size_t i = 0; i < ring_.size(); ++i) {
    const auto [x, y] = sites_.emplace_back(Site{ring_[i]}).rough;
    doubt_ = std::max(doubt_, 1e-13 * std::max(x * x, y * y) + 1e-290);
    reflex_[i] = orientation(ring_[previous(i)], ring_[i], ring_[next(i)]) < 0;
  }
  corner_eyes_ = mapped(ring_, [this](const Point& corner) { return eye(corner, corner); });
  std::set<std::pair<Point, Point>> critical;
  for (const std::size_t at : members_of(reflex_)) {
    for (std::size_t from = 0; from < ring_.size(); ++from) {
      if (const auto end = critical_end(from, at)) critical.insert(std::minmax(ring_[at], *end));
    }
  }
  for (const Segment& wall : lines_) critical.erase(std::minmax(wall.from, wall.to));
  for (const auto& [from, to] : critical) lines_.push_back({from, to});
  for (const auto& [from, to] : lines_) line_ends_.emplace_back(Site{from}, Site{to});
}

int Room::hand(const Site& a, const Site& b, const Site& c) const {
  const double rough = (b.rough.x - a.rough.x) * (c.rough.y - a.rough.y) -
                       (b.rough.y - a.rough.y) * (c.rough.x - a.rough.x);
  if (std::abs(rough) > doubt_) return rough > 0 ? 1 : -1;
  if (&a == &b) return 0;
  spend(10);
  return cross(b.exact - a.exact, c.exact - a.exact).sign();
}

int Room::hand(const Site& a, const Site& b, const Eye& c) const {
  const int found = hand(a, b, c.at);
  return found == 0 && c.moves ? hand(a, b, c.toward) : found;
}

Room::Eye Room::eye(const Point& at, const Point& toward) const {
  const bool moves = at != toward;
  Eye made{{at}, {toward}, moves};
  made.sides = mapped(sites_, [&](auto& a, auto i) { return hand(a, sites_[next(i)], made); });
  return made;
}

Room::Hands Room::across(const Eye& from, const Site& target) const {
  spend(ring_.size() / 2);
  Hands hands(ring_.size());
  // Most of the time goes here, so the test in floating point is written out.
  const auto [x, y] = from.at.rough - target.rough;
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
  const auto is_out = [&](const Point& end) { return locate(ring_, end) == Containment::outside; };
  if (is_out(move.from) || is_out(move.to)) return false;
  const Eye from = eye(move.from, move.from);
  return sees(from, eye(move.to, move.to), across(from, {move.to}));
}

Pocket Room::pocket_behind(std::size_t anchor, bool follows, const Hands& corners) const {
  // A corner on the line of sight is not in the pocket, which is on the right if it follows.
  const auto is_left = [&](std::size_t i) { return follows ? corners[i] >= 0 : corners[i] > 0; };
  const auto ends = [&](std::size_t of, std::size_t line) {
    return corner_eyes_[of].sides[line] + corner_eyes_[next(of)].sides[line];
  };
  // Both sides face the line of sight, and cross it. They do not cross each other.
  const auto is_nearer = [&](std::size_t side, std::size_t other) {
    return ends(other, side) != 0 ? ends(other, side) < 0 : ends(side, other) > 0;
  };
  std::optional<std::size_t> nearest;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const bool is_ahead = !is_left(i) && is_left(next(i)) && corner_eyes_[anchor].sides[i] > 0;
    if (is_ahead && (!nearest || is_nearer(i, *nearest))) nearest = i;
  }
  const std::size_t wall = nearest.value();
  const std::size_t end = follows ? next(wall) : anchor;
  Corners hidden;
  for (std::size_t i = next(follows ? anchor : wall); i != end; i = next(i)) hidden.set(i);
  return {anchor, follows, wall, hidden};
}

Pockets Room::pockets(const Eye& from) const {
  spend(50 + ring_.size());
  Pockets found;
  Corners hidden;
  for (std::size_t i = 0; i < ring_.size(); ++i) {
    const bool is_grazed = reflex_[i] && (from.sides[i] < 0) != (from.sides[previous(i)] < 0);
    if (!is_grazed || hidden[i]) continue;
    const Hands corners = across(from, sites_[i]);
    if (!sees(from, corner_eyes_[i], corners)) continue;
    hidden |= found.emplace_back(pocket_behind(i, from.sides[i] < 0, corners)).hidden;
  }
  return found;
}

Passage Room::passage(const Segment& move, const Pockets& from, const Pockets& to) const {
  const auto parts_of = [](const Pockets& at_end, const Pockets& beside) {
    return mapped(at_end, [&](const Pocket& part) {
      const auto overlaps = [&](const Pocket& whole) { return (whole.hidden & part.hidden).any(); };
      return std::pair(part.anchor, beside[position_where(beside, overlaps).value()].anchor);
    });
  };
  const Pockets first = pockets(eye(move.from, move.to));
  return {parts_of(from, first), parts_of(to, pockets(eye(move.to, move.from))), anchors_of(first)};
}

std::optional<Point> Room::critical_end(std::size_t from, std::size_t at) const {
  const auto is_tangent = [&](std::size_t source, std::size_t corner) {
    const Hands& hands = corner_eyes_[source].sides;
    return reflex_[corner] && hands[corner] * hands[previous(corner)] <= 0;
  };
  const bool is_side = from == next(at) || at == next(from);
  if (from == at || !is_tangent(from, at) || (!is_side && !is_tangent(at, from))) return {};
  const Hands corners = across(corner_eyes_[from], sites_[at]);
  if (!sees(corner_eyes_[from], corner_eyes_[at], corners)) return {};
  const Segment line{ring_[from], ring_[at]};
  std::optional<Rational> end;
  for (std::size_t i = 0; i < ring_.size(); ++i) {
    if (corners[i] == corners[next(i)]) continue;
    const Rational fraction = crossing_fraction(line, lines_[i]).value();
    if (fraction > 1) end = std::min(fraction, end.value_or(fraction));
  }
  return line.at(end.value());
}

Points Room::stops_on(const Segment& move) const {
  spend(2 * lines_.size());
  const Site from{move.from};
  const Site to{move.to};
  std::vector<Rational> fractions{0, 1};
  for (const auto& [a, b] : line_ends_) {
    if (hand(from, to, a) == hand(from, to, b) || hand(a, b, from) * hand(a, b, to) >= 0) continue;
    spend(100);
    fractions.push_back(crossing_fraction(move, {a.exact, b.exact}).value());
  }
  return mapped(sorted_distinct(fractions), [&](const Rational& t) { return move.at(t); });
}

Ring Room::outline(const Pocket& pocket, const Point& seen_from) const {
  const Segment sight{seen_from, ring_[pocket.anchor]};
  const auto onward = [&](std::size_t i) { return pocket.follows_anchor ? next(i) : previous(i); };
  Ring shape{sight.at(crossing_fraction(sight, lines_[pocket.far_side]).value()), sight.to};
  for (auto i = onward(pocket.anchor); pocket.hidden[i]; i = onward(i)) shape.push_back(ring_[i]);
  return shape;
}

}  // namespace showwork::pursuit
