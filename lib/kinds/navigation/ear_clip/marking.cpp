#include "kinds/navigation/ear_clip/kind.hpp"
#include "marking/judges/numbering.hpp"

namespace showwork::ear_clip {
namespace {

/// A pair that is not two vertices gives a chord that no polygon has.
Chord as_chord(const Instance& instance, const Value& pair) {
  const auto one = as_index(pair[0], instance.vertices.size());
  const auto other = as_index(pair[1], instance.vertices.size());
  return one && other ? chord_between(*one, *other) : Chord{SIZE_MAX, SIZE_MAX};
}

class Cutting final : public Replay {
 public:
  Cutting(const Instance& instance, Boundary boundary)
      : instance_(instance), boundary_(std::move(boundary)) {}

  std::optional<Fault> check(const Value& row) const override {
    if (boundary_.size() == 3) return Fault{.correction = "only a triangle is left at this point"};
    const auto theirs = boundary_.cut_off_by(as_chord(instance_, row));
    if (!theirs) return plain_fault("this does not join the two neighbours of a remaining corner");
    const Text tip = instance_.name_of(theirs->tip);
    if (!theirs->is_ear()) {
      return Fault{.correction = compose("the corner at {} is {}, so it is not an ear", tip,
                                         verdict_text(instance_, *theirs)),
                   .hint = "this cuts off a corner that is not an ear"};
    }
    const EarTest& ours = *boundary_.ears(1).front();
    if (ours.cut() == theirs->cut()) return std::nullopt;
    const Text shorter = compose("its squared length is {}, not {}", ours.squared, theirs->squared);
    const Text why = compose(
        "the cut {} comes before {}: {}", tuple_text(instance_, ours.cut()),
        tuple_text(instance_, theirs->cut()),
        ours.squared == theirs->squared ? "it has the same length, and wins the tie" : shorter);
    return Fault{.correction = why, .hint = "another ear comes first"};
  }

  void take(const Value& row) override {
    const auto test = boundary_.cut_off_by(as_chord(instance_, row));
    if (test) boundary_.cut(test->corner);
  }

  Text remainder() const override {
    return compose("{} corners are left, so there is more to cut", boundary_.size());
  }

 private:
  const Instance& instance_;
  Boundary boundary_;
};

/// The triangles of the student's cuts, if each cuts off a corner and at least half are the
/// method's own next step.
std::optional<std::vector<Triangle>> own_triangles(const Instance& instance, const Chords& bridges,
                                                   const Chords& cuts) {
  std::optional<Boundary> boundary = bridged(instance, bridges);
  if (!boundary || cuts.size() != instance.cut_count()) return std::nullopt;
  std::vector<Triangle> triangles;
  std::size_t by_method = 0;
  for (const Chord& chord : cuts) {
    const auto test = boundary->cut_off_by(chord);
    if (!test) return std::nullopt;
    if (test->is_ear() && boundary->ears(1).front()->cut() == test->cut()) ++by_method;
    triangles.push_back(test->triangle());
    boundary->cut(test->corner);
  }
  triangles.push_back(boundary->corners().front()->triangle());
  return 2 * by_method >= instance.cut_count() ? std::optional(triangles) : std::nullopt;
}

void add_follow_through(const Instance& instance, Rubric& rubric) {
  const auto always = [](const auto&...) { return true; };
  const auto triangles = std::bind_front(own_triangles, std::cref(instance));
  if (!instance.has_holes()) {
    const auto unbridged = std::bind_front(triangles, Chords());
    return follow(rubric, &Answers::triangles, from(&Answers::cuts), unbridged, always);
  }
  follow(rubric, &Answers::triangles, from(&Answers::bridges, &Answers::cuts), triangles, always);

  // No valid bridges make the rest easier, so they are all a real attempt.
  const auto follow_bridges = [&]<class T, Literal Name>(Answer<T, Name> Answers::* answer) {
    const auto derive = [&instance, answer](const Chords& own) -> std::optional<T> {
      if (!bridged(instance, own)) return std::nullopt;
      return *(answers_of(instance, clipped(instance, own)).*answer);
    };
    follow(rubric, answer, from(&Answers::bridges), derive, always);
  };
  follow_bridges(&Answers::ears);
  follow_bridges(&Answers::cuts);
  follow_bridges(&Answers::triangles);
}

List sorted(const Value& indices) {
  List all = indices.list();
  std::ranges::stable_sort(all, std::less(), &Value::number);
  return all;
}

/// The bridges may be listed before the cuts.
List without_bridges(const Instance& instance, List cuts) {
  const std::size_t holes = instance.polygon.holes.size();
  if (cuts.size() != instance.cut_count() + holes) return cuts;
  const auto first =
      mapped_up_to(holes, [&](std::size_t i) { return as_chord(instance, cuts[i]); });
  if (bridged(instance, first)) cuts.erase(cuts.begin(), cuts.begin() + std::ssize(first));
  return cuts;
}

Answers numbered_from_one(Answers answers) {
  const auto shift = []<class T, Literal Name>(Answer<T, Name>& indices) {
    if (indices.is_given()) indices = value_as<T>(counted_from_one(to_value(*indices)));
  };
  shift(answers.bridges);
  shift(answers.ears);
  shift(answers.cuts);
  shift(answers.triangles);
  return answers;
}

/// For chords and triangles. One with a vertex that does not exist is left out.
Polylines strokes_of(const Instance& instance, const Value& tuples) {
  Polylines strokes;
  for (const Value& tuple : tuples.list()) {
    Spots corners;
    for (const Value& vertex : tuple.list()) {
      const auto i = as_index(vertex, instance.vertices.size());
      if (i) corners.push_back(spot(instance.vertices[*i]));
    }
    if (corners.size() == tuple.list().size()) append(strokes, sides_around(corners));
  }
  return strokes;
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  const Numbering numbering(instance.labels);
  rubric.lexicon = numbering.lexicon();
  rubric.conventions = conventions(instance);
  rubric.conventions.emplace_back(
      "Write a vertex as its name or as its index. Indices start at 0.");

  // With indices for names, and each tuple sorted.
  const auto ascending = [numbering](const Value& tuples) {
    return list_of(numbering.resolved(tuples).list(), sorted);
  };
  const auto mark_as_set = [&](Part& part, const char* noun) {
    part.tidy = ascending;
    part.judge = judge::exactly(judge::set(noun));
  };
  mark_as_set(rubric[&Answers::bridges], "bridge");
  mark_as_set(rubric[&Answers::triangles], "triangle");
  if (instance.cut_count() == 0) rubric[&Answers::triangles].points = 0;

  Part& ears = rubric[&Answers::ears];
  ears.tidy = [numbering](const Value& tips) {
    // The end of a bridge may be the tip of two ears.
    List all = sorted(numbering.resolved(tips));
    all.erase(std::ranges::unique(all).begin(), all.end());
    return all;
  };
  ears.judge = judge::exactly(judge::set("tip"));

  const Lazy<Boundary> start(
      [&instance] { return bridged(instance, shortest_bridges(instance)).value(); });
  Part& cuts = rubric[&Answers::cuts];
  cuts.tidy = [&instance, ascending](const Value& all) {
    return without_bridges(instance, ascending(all));
  };
  cuts.judge = judge::exactly(judge::steps("cut", [&instance, start](const Precision&) {
    return std::make_unique<Cutting>(instance, *start);
  }));
  cuts.follows_own_rows = true;
  add_follow_through(instance, rubric);
  cuts.illustrate = rubric[&Answers::bridges].illustrate = rubric[&Answers::triangles].illustrate =
      drawn_on_question(instance, std::bind_front(strokes_of, std::cref(instance)));
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  constexpr std::size_t most_vertices_by_hand = 100;
  if (instance.vertices.size() > most_vertices_by_hand) return;
  const Chords bridges = shortest_bridges(instance);
  const auto by = [&](Rules how) { return answers_of(instance, clipped(instance, bridges, how)); };
  found.add_slip(
      "wrong-tie",
      "If two cutting edges have the same length, choose the one whose tip has the lower index.",
      by({.choice = Rules::Choice::shortest_then_highest}));
  found.add("ignored-boundary",
            "A vertex on a cutting edge was missed. It blocks that ear, just like a vertex inside "
            "the triangle.",
            by({.blocking = Rules::Blocking::open}));
  found.add("every-convex-corner",
            "Every convex corner was treated as an ear. An ear's triangle must also contain no "
            "other vertex.",
            by({.blocking = Rules::Blocking::none}));
  found.add("first-ear",
            "The first ear in the list was cut each time. Cut the ear with the shortest cutting "
            "edge, which tends to avoid thin triangles.",
            by({.choice = Rules::Choice::lowest_tip}));
  found.add("smallest-triangle",
            "The ear with the smallest area was cut each time. Cut the ear with the shortest "
            "cutting edge.",
            by({.choice = Rules::Choice::smallest_area}));
  found.add_slip("counted-from-one",
                 "The vertices were counted from 1. The first vertex has the index 0.",
                 numbered_from_one(by({})));
}

}  // namespace showwork::ear_clip
