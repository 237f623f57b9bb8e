#include "kinds/navigation/ear_clip/solve.hpp"

#include <queue>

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

Chord chord_between(std::size_t a, std::size_t b) { return {std::min(a, b), std::max(a, b)}; }

Rational squared_length_of(const Instance& instance, const Chord& chord) {
  return squared_length(instance.vertices[chord[1]] - instance.vertices[chord[0]]);
}

Triangle EarTest::triangle() const {
  Triangle vertices{before, tip, after};
  std::ranges::sort(vertices);
  return vertices;
}

Boundary::Boundary(const Instance& instance, Rules rules)
    : instance_(instance), rules_(rules), size_(instance.vertices.size()) {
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
  if (is_one_ring()) examine_all();
}

void Boundary::join(Corner from, Corner to) {
  links_[from].next = to;
  links_[to].previous = from;
}

/// The corner of `vertex` whose angle strictly contains the direction to `target`.
std::optional<Corner> Boundary::corner_facing(std::size_t vertex, std::size_t target) const {
  const Point& at = instance_.vertices[vertex];
  const Point& aim = instance_.vertices[target];
  const auto faces = [&](Corner corner) {
    const Point& before = place(links_[corner].previous);
    const Point& after = place(links_[corner].next);
    return is_within_angle(before, at, after, aim);
  };
  if (faces(Corner(vertex))) return Corner(vertex);
  for (std::size_t i = instance_.vertices.size(); i < links_.size(); ++i) {
    if (links_[Corner(i)].vertex == vertex && faces(Corner(i))) return Corner(i);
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
    if (!box.meets({left, bottom, right, top})) return false;
    if (from == chord[0] || from == chord[1] || to == chord[0] || to == chord[1]) return false;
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
  if (is_one_ring()) examine_all();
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
  test.squared = squared_length_of(instance_, test.cut());
  test.blocker = blocker_of(test);
}

void Boundary::examine_all() {
  for (const Corner corner : links_.indices()) examine(corner);
}

std::vector<const EarTest*> Boundary::corners() const {
  Corner corner = std::ranges::find(links_, false, &Link::is_cut)->test.corner;
  std::vector<const EarTest*> tests(size_);
  for (const EarTest*& test : tests) {
    test = &test_of(corner);
    corner = links_[corner].next;
  }
  return tests;
}

std::vector<const EarTest*> Boundary::ears(std::size_t sorted) const {
  std::vector<const EarTest*> tests = corners();
  std::erase_if(tests, [](const EarTest* test) { return !test->is_ear(); });
  std::ranges::partial_sort(
      tests, tests.begin() + static_cast<std::ptrdiff_t>(std::min(sorted, tests.size())),
      [&](const EarTest* a, const EarTest* b) { return goes_first(*a, *b, rules_.choice); });
  return tests;
}

std::optional<EarTest> Boundary::cut_off_by(const Chord& chord) const {
  const auto rank = [](const EarTest* test) { return std::pair(!test->is_ear(), test->tip); };
  std::vector<const EarTest*> tests = corners();
  std::erase_if(tests, [&](const EarTest* test) { return test->cut() != chord; });
  if (tests.empty()) return std::nullopt;
  EarTest test = *std::ranges::min(tests, {}, rank);
  test.blocker = blocker_of(test);  // The recorded blocker may have been cut off since.
  return test;
}

std::array<Corner, 2> Boundary::cut(Corner corner) {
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
  return {gone.previous, gone.next};
}

std::vector<Chord> shortest_bridges(const Instance& instance) {
  if (!instance.has_holes()) return {};
  using Candidate = std::pair<Rational, Chord>;
  std::vector<Candidate> candidates;
  std::size_t first = instance.polygon.outer.size();
  for (const Ring& hole : instance.polygon.holes) {
    for (std::size_t j = first; j < first + hole.size(); ++j) {
      for (std::size_t i = 0; i < first; ++i) {
        candidates.emplace_back(squared_length_of(instance, {i, j}), Chord{i, j});
      }
    }
    first += hole.size();
  }
  // A rejected chord never becomes valid, because rings only merge and bridges only get in the way.
  std::priority_queue queue(std::greater<>(), std::move(candidates));
  std::vector<Chord> bridges;
  for (Boundary boundary(instance); !boundary.is_one_ring(); queue.pop()) {
    if (boundary.bridge(queue.top().second)) bridges.push_back(queue.top().second);
  }
  return bridges;
}

std::optional<Boundary> bridged(const Instance& instance, const std::vector<Chord>& bridges,
                                Rules rules) {
  Boundary boundary(instance, rules);
  for (const Chord& chord : bridges) {
    if (!boundary.bridge(chord)) return std::nullopt;
  }
  return boundary.is_one_ring() ? std::optional(std::move(boundary)) : std::nullopt;
}

Clipping clipped(const Instance& instance, const std::vector<Chord>& bridges, Rules rules) {
  constexpr std::size_t ears_recorded = 6;
  Boundary boundary = bridged(instance, bridges, rules).value();
  Clipping result{bridges};
  for (const EarTest* test : boundary.corners()) result.start.push_back(*test);
  while (boundary.size() > 3) {
    const std::vector<const EarTest*> ears = boundary.ears(ears_recorded);
    if (ears.empty()) break;
    Clip& clip = result.clips.emplace_back(Clip{.ear_count = ears.size()});
    for (const EarTest* ear : std::span(ears).first(std::min(ears.size(), ears_recorded))) {
      clip.ears.push_back(*ear);
    }
    const auto [before, after] = boundary.cut(clip.ear().corner);
    clip.changed = {boundary.test_of(before), boundary.test_of(after)};
  }
  result.last = boundary.corners().front()->triangle();
  return result;
}

Answers answers_of(const Instance& instance, const Clipping& clipping) {
  std::set<std::size_t> tips;
  for (const EarTest& test : clipping.start) {
    if (test.is_ear()) tips.insert(test.tip);
  }
  std::vector<Chord> cuts;
  std::vector<Triangle> triangles;
  for (const Clip& clip : clipping.clips) {
    cuts.push_back(clip.ear().cut());
    triangles.push_back(clip.ear().triangle());
  }
  triangles.push_back(clipping.last);

  Answers answers{
      .ears = std::vector(tips.begin(), tips.end()), .cuts = cuts, .triangles = triangles};
  if (instance.has_holes()) answers.bridges = clipping.bridges;
  if (instance.has_numeric_names) {
    answers.warnings.push_back({"names-not-used",
                                "A name that begins with a digit could be confused with an index, "
                                "so the vertices are called v0, v1 and so on."});
  }
  return answers;
}

Answers solve(const Instance& instance) {
  return answers_of(instance, clipped(instance, shortest_bridges(instance)));
}

}  // namespace showwork::ear_clip
