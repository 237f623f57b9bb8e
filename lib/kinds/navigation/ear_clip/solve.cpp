#include <queue>

#include "kinds/navigation/ear_clip/kind.hpp"

namespace showwork::ear_clip {
namespace {

bool goes_first(const EarTest& a, const EarTest& b, Rules::Choice choice) {
  using Choice = Rules::Choice;
  if (choice == Choice::smallest_area && a.turn != b.turn) return a.turn < b.turn;
  const bool by_length = choice == Choice::shortest || choice == Choice::shortest_then_highest;
  if (by_length && a.squared != b.squared) return a.squared < b.squared;
  if (a.tip == b.tip) return a.cut() < b.cut();
  return (a.tip < b.tip) != (choice == Choice::shortest_then_highest);
}

}  // namespace

Triangle EarTest::triangle() const {
  Triangle vertices{before, tip, after};
  std::ranges::sort(vertices);
  return vertices;
}

Boundary::Boundary(const Instance& instance, Rules rules) : instance_(instance), rules_(rules) {
  const auto add_ring = [&](const Ring& ring, bool is_hole) {
    const std::size_t first = links_.size();
    for (const Point& point : ring) {
      links_.add({links_.size()});
      boxes_.push_back(Box::around({&point, 1}));
      ring_of_.push_back(rings_);
    }
    const bool is_backwards = (signed_area(ring) > 0) == is_hole;
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Corner one(first + i);
      const Corner other(first + (i + 1) % ring.size());
      join(is_backwards ? other : one, is_backwards ? one : other);
    }
    ++rings_;
  };
  add_ring(instance.polygon.outer, false);
  for (const Ring& hole : instance.polygon.holes) add_ring(hole, true);
  examine_if_one_ring();
}

void Boundary::join(Corner from, Corner to) {
  links_[from].next = to;
  links_[to].previous = from;
}

/// The corner of `vertex` whose angle strictly contains the direction to `target`.
std::optional<Corner> Boundary::corner_facing(std::size_t vertex, std::size_t target) const {
  const auto faces = [&](Corner corner) {
    const Link& link = links_[corner];
    return link.vertex == vertex && is_within_angle(place(link.previous), place(corner),
                                                    place(link.next), instance_.vertices[target]);
  };
  if (faces(Corner(vertex))) return Corner(vertex);
  for (std::size_t i = instance_.vertices.size(); i < links_.size(); ++i) {
    if (faces(Corner(i))) return Corner(i);
  }
  return std::nullopt;
}

/// Whether it meets no side or bridge, except those at its own ends.
bool Boundary::is_clear(const Chord& chord) const {
  const Segment segment{instance_.vertices[chord[0]], instance_.vertices[chord[1]]};
  const Box box = Box::around(segment);
  spend(links_.size() / 2);
  return none_of(links_, [&](const Link& link) {
    const std::size_t from = link.vertex;
    const std::size_t to = links_[link.next].vertex;
    const auto [left, right] = std::minmax(boxes_[from].left, boxes_[to].left);
    const auto [bottom, top] = std::minmax(boxes_[from].top, boxes_[to].top);
    if (!box.meets({left, bottom, right, top}) || has(chord, from) || has(chord, to)) return false;
    return meet(segment, {instance_.vertices[from], instance_.vertices[to]});
  });
}

bool Boundary::bridge(const Chord& chord) {
  if (std::max(chord[0], chord[1]) >= ring_of_.size()) return false;
  const std::size_t kept = ring_of_[chord[0]];
  const std::size_t absorbed = ring_of_[chord[1]];
  if (kept == absorbed) return false;
  const auto one = corner_facing(chord[0], chord[1]);
  const auto other = one ? corner_facing(chord[1], chord[0]) : std::nullopt;
  if (!one || !other || !is_clear(chord)) return false;

  // Over the bridge, around the other ring, and back between the two new corners.
  const Corner one_again = links_.add({chord[0]});
  const Corner other_again = links_.add({chord[1]});
  join(one_again, links_[*one].next);
  join(links_[*other].previous, other_again);
  join(*one, *other);
  join(other_again, one_again);
  size_ += 2;
  std::ranges::replace(ring_of_, absorbed, kept);
  --rings_;
  examine_if_one_ring();
  return true;
}

std::optional<std::size_t> Boundary::blocker_of(const EarTest& test) const {
  if (test.turn <= 0 || rules_.blocking == Rules::Blocking::none) return std::nullopt;
  const std::vector<Point>& at = instance_.vertices;
  const std::array<Point, 3> triangle{at[test.before], at[test.tip], at[test.after]};
  const Box box = Box::around(triangle);
  spend(links_.size());
  for (const Link& link : links_) {
    const std::size_t vertex = link.vertex;
    if (link.is_cut || !box.meets(boxes_[vertex])) continue;
    // By vertex and not by corner, so that the end of a bridge does not block itself.
    if (vertex == test.before || vertex == test.tip || vertex == test.after) continue;
    const Containment where = locate(triangle, at[vertex]);
    if (where == Containment::outside) continue;
    if (where == Containment::inside || rules_.blocking == Rules::Blocking::closed) return vertex;
  }
  return std::nullopt;
}

void Boundary::examine(Corner corner) {
  Link& link = links_[corner];
  EarTest& test = link.test;
  test = {corner, links_[link.previous].vertex, link.vertex, links_[link.next].vertex};
  test.turn = cross(place(corner) - place(link.previous), place(link.next) - place(corner));
  test.squared = instance_.square_of(test.cut());
  test.blocker = blocker_of(test);
}

void Boundary::examine_if_one_ring() {
  if (!is_one_ring()) return;
  for (const Corner corner : links_.indices()) examine(corner);
}

std::vector<const EarTest*> Boundary::corners() const {
  Corner corner = std::ranges::find(links_, false, &Link::is_cut)->test.corner;
  const auto step = [&](std::size_t) {
    return &links_[std::exchange(corner, links_[corner].next)].test;
  };
  return mapped_up_to(size_, step);
}

std::vector<const EarTest*> Boundary::ears(std::size_t sorted) const {
  std::vector<const EarTest*> tests = filtered(corners(), &EarTest::is_ear);
  std::ranges::partial_sort(
      tests, tests.begin() + static_cast<std::ptrdiff_t>(std::min(sorted, tests.size())),
      [&](const EarTest* a, const EarTest* b) { return goes_first(*a, *b, rules_.choice); });
  return tests;
}

std::optional<EarTest> Boundary::cut_off_by(const Chord& chord) const {
  if (size_ <= 3) return std::nullopt;
  const auto rank = [](const EarTest* test) { return std::pair(!test->is_ear(), test->tip); };
  const auto tests = filtered(corners(), [&](const EarTest* test) { return test->cut() == chord; });
  if (tests.empty()) return std::nullopt;
  EarTest test = *std::ranges::min(tests, {}, rank);
  test.blocker = blocker_of(test);  // The recorded blocker may have been cut off since.
  return test;
}

std::array<EarTest, 2> Boundary::cut(Corner corner) {
  Link& gone = links_[corner];
  gone.is_cut = true;
  --size_;
  join(gone.previous, gone.next);
  examine(gone.previous);
  examine(gone.next);
  // A blocked triangle always contains a corner that is not convex, so no other test can change
  // unless a student cuts one of those.
  for (std::size_t i = 0; gone.test.turn <= 0 && i < links_.size(); ++i) {
    const Link& link = links_[Corner(i)];
    if (!link.is_cut && link.test.blocker == gone.vertex) examine(Corner(i));
  }
  return {links_[gone.previous].test, links_[gone.next].test};
}

Chords shortest_bridges(const Instance& instance) {
  if (!instance.has_holes()) return {};
  std::vector<std::pair<Rational, Chord>> candidates;
  std::size_t first = instance.polygon.outer.size();
  for (const Ring& hole : instance.polygon.holes) {
    for (std::size_t j = first; j < first + hole.size(); ++j) {
      for (std::size_t i = 0; i < first; ++i) {
        candidates.emplace_back(instance.square_of({i, j}), Chord{i, j});
      }
    }
    first += hole.size();
  }
  // A rejected chord never becomes valid, because rings only merge and bridges only get in the way.
  std::priority_queue queue(std::greater<>(), std::move(candidates));
  Chords bridges;
  for (Boundary boundary(instance); !boundary.is_one_ring(); queue.pop()) {
    if (boundary.bridge(queue.top().second)) bridges.push_back(queue.top().second);
  }
  return bridges;
}

std::optional<Boundary> bridged(const Instance& instance, const Chords& bridges, Rules rules) {
  Boundary boundary(instance, rules);
  for (const Chord& chord : bridges) {
    if (!boundary.bridge(chord)) return std::nullopt;
  }
  return boundary.is_one_ring() ? std::optional(std::move(boundary)) : std::nullopt;
}

Clipping clipped(const Instance& instance, const Chords& bridges, Rules rules) {
  constexpr std::size_t ears_recorded = 6;
  Boundary boundary = bridged(instance, bridges, rules).value();
  const auto copy = [](const EarTest* test) { return *test; };
  Clipping result{bridges, mapped(boundary.corners(), copy)};
  while (boundary.size() > 3) {
    const std::vector<const EarTest*> ears = boundary.ears(ears_recorded);
    if (ears.empty()) break;
    const auto first = std::span(ears).first(std::min(ears.size(), ears_recorded));
    result.clips.push_back({mapped(first, copy), ears.size(), boundary.cut(ears[0]->corner)});
  }
  result.last = boundary.corners().front()->triangle();
  return result;
}

Answers answers_of(const Instance& instance, const Clipping& clipping) {
  const std::vector<EarTest> cut = mapped(clipping.clips, &Clip::ear);
  Answers answers{
      .ears = sorted_distinct(filtered(clipping.start, &EarTest::is_ear, &EarTest::tip)),
      .cuts = mapped(cut, &EarTest::cut),
      .triangles = mapped(cut, &EarTest::triangle)};
  answers.triangles->push_back(clipping.last);
  if (instance.has_holes()) answers.bridges = clipping.bridges;
  if (instance.has_numeric_names) {
    warn(answers, "names-not-used",
         "A name that begins with a digit could be confused with an index, so the vertices are "
         "called v0, v1 and so on.");
  }
  return answers;
}

Answers solve(const Instance& instance) {
  return answers_of(instance, clipped(instance, shortest_bridges(instance)));
}

}  // namespace showwork::ear_clip
