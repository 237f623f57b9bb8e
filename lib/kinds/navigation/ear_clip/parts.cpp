#include <algorithm>

#include "core/base/lazy.hpp"
#include "kinds/navigation/ear_clip/kind.hpp"
#include "marking/judges/numbering.hpp"
#include "marking/judges/replay.hpp"

namespace showwork::ear_clip {
namespace {

std::optional<Chord> as_chord(const Instance& instance, const Value& pair) {
  const auto one = as_index(pair[0], instance.vertices.size());
  const auto other = as_index(pair[1], instance.vertices.size());
  return one && other ? std::optional(chord_between(*one, *other)) : std::nullopt;
}

/// The corner that a student's pair cuts off.
std::optional<EarTest> corner_at(const Instance& instance, const Boundary& boundary,
                                 const Value& pair) {
  const auto chord = as_chord(instance, pair);
  return chord && boundary.size() > 3 ? boundary.cut_off_by(*chord) : std::nullopt;
}

class Cutting final : public Replay {
 public:
  Cutting(const Instance& instance, Boundary boundary)
      : instance_(instance), boundary_(std::move(boundary)) {}

  std::optional<Fault> check(const Value& row) const override {
    if (boundary_.size() == 3) return Fault{.correction = "only a triangle is left by then"};
    const auto theirs = corner_at(instance_, boundary_, row);
    if (!theirs) {
      return plain_fault("this does not join the two neighbours of a corner that is left");
    }
    const Text tip = vertex_text(instance_, theirs->tip);
    if (!theirs->is_ear()) {
      return Fault{.correction = compose("the corner at {} is {}, so it is not an ear", tip,
                                         verdict_text(instance_, *theirs)),
                   .hint = "this cuts off a corner that is not an ear"};
    }
    const EarTest& ours = *boundary_.ears(1).front();
    if (ours.cut() == theirs->cut()) return std::nullopt;
    const Text reason = ours.squared == theirs->squared
                            ? "it is as short, and wins the tie"
                            : compose("its square is {}, not {}", ours.squared, theirs->squared);
    return Fault{
        .correction = compose("the cut {} comes before {}: {}", tuple_text(instance_, ours.cut()),
                              tuple_text(instance_, theirs->cut()), reason),
        .hint = "another ear comes first"};
  }

  void take(const Value& row) override {
    if (const auto test = corner_at(instance_, boundary_, row)) boundary_.cut(test->corner);
  }

  Text remainder() const override {
    return compose("{} corners are left, so there is more to cut", boundary_.size());
  }

 private:
  const Instance& instance_;
  Boundary boundary_;
};

/// The student's bridges, if they are sound; or none, if none are needed.
std::optional<std::vector<Chord>> own_bridges(const Instance& instance, const Record& own) {
  std::vector<Chord> chords;
  if (const Value* pairs = find(own, "bridges"); pairs != nullptr && !pairs->is_none()) {
    for (const Value& pair : pairs->list()) {
      chords.push_back(as_chord(instance, pair).value_or(Chord{}));
    }
  }
  return bridged(instance, chords) ? std::optional(std::move(chords)) : std::nullopt;
}

/// No sound bridges make the rest any easier, so all are a real attempt.
Follow from_bridges(const Instance& instance, const std::string& answer) {
  return {{"bridges"},
          [&instance, answer](const Record& own) -> std::optional<Value> {
            const auto bridges = own_bridges(instance, own);
            if (!bridges) return std::nullopt;
            const Record answers = answers_of(clipped(instance, *bridges));
            return *find(answers, answer);
          },
          [](const Record&) { return true; }};
}

/// The triangles of the student's cuts, if each cuts off a corner and at least half are the
/// method's own next step.
std::optional<Value> own_triangles(const Instance& instance, const Record& own) {
  const Value& cuts = *find(own, "cuts");
  const auto bridges = own_bridges(instance, own);
  if (!bridges || cuts.is_none() || cuts.list().size() != instance.cut_count()) return std::nullopt;
  Boundary boundary = bridged(instance, *bridges).value();
  List triangles;
  std::size_t by_method = 0;
  for (const Value& pair : cuts.list()) {
    const auto test = corner_at(instance, boundary, pair);
    if (!test) return std::nullopt;
    if (test->is_ear() && boundary.ears(1).front()->cut() == test->cut()) ++by_method;
    triangles.emplace_back(list_of(test->triangle()));
    boundary.cut(test->corner);
  }
  triangles.emplace_back(list_of(boundary.corners().front()->triangle()));
  return 2 * by_method >= instance.cut_count() ? std::optional<Value>(triangles) : std::nullopt;
}

/// Indices for names, and each tuple ascending.
List ascending(const Numbering& numbering, const Value& tuples) {
  return list_of(numbering.resolved(tuples).list(), [](const Value& tuple) {
    List vertices = tuple.list();
    std::ranges::stable_sort(vertices, std::less(), &Value::number);
    return vertices;
  });
}

/// The bridges may be listed before the cuts.
List without_bridges(const Instance& instance, List cuts) {
  if (cuts.size() != instance.cut_count() + instance.polygon.holes.size()) return cuts;
  const auto first_cut = cuts.begin() + std::ssize(instance.polygon.holes);
  if (own_bridges(instance, {{"bridges", List(cuts.begin(), first_cut)}})) {
    cuts.erase(cuts.begin(), first_cut);
  }
  return cuts;
}

Part bridges_part(const Numbering& numbering) {
  return {.name = "bridges",
          .points = 2,
          .ask = "The bridges, each as its two ends, in any order.",
          .example = "(11, 14), (15, 19)",
          .aliases = {"bridge", "chords"},
          .read = numbering.tuples_reader(2),
          .tidy = [numbering](const Value& pairs) { return ascending(numbering, pairs); },
          .judge = judge::exactly(judge::set("bridge"))};
}

Part ears_part(const Numbering& numbering) {
  return {.name = "ears",
          .points = 3,
          .ask = "The tips of all the ears before the first cut, in any order.",
          .example = "11, 14, 15",
          .aliases = {"tips", "ear tips", "initial ears"},
          .read = numbering.list_reader(),
          .tidy =
              [numbering](const Value& tips) {
                // The end of a bridge may be the tip of two.
                List all = numbering.resolved(tips).list();
                std::ranges::stable_sort(all, std::less(), &Value::number);
                all.erase(std::ranges::unique(all).begin(), all.end());
                return all;
              },
          .judge = judge::exactly(judge::set("tip"))};
}

Part cuts_part(const Instance& instance, const Numbering& numbering) {
  const Lazy<Boundary> start(
      [&instance] { return bridged(instance, shortest_bridges(instance)).value(); });
  const auto tidy = [&instance, numbering](const Value& pairs) {
    return without_bridges(instance, ascending(numbering, pairs));
  };
  return {.name = "cuts",
          .points = 5,
          .ask = "The cutting edges in the order that they are cut, each as its two ends.",
          .example = "(11, 13), (13, 15), (10, 13)",
          .aliases = {"cutting edges", "diagonals"},
          .read = numbering.tuples_reader(2),
          .tidy = tidy,
          .judge = judge::exactly(judge::steps("cut",
                                               [&instance, start](const Precision&) {
                                                 return std::make_unique<Cutting>(instance, *start);
                                               })),
          .follows_own_rows = true};
}

Part triangles_part(const Instance& instance, const Numbering& numbering) {
  std::vector<std::string> from{"cuts"};
  if (instance.has_holes()) from.insert(from.begin(), "bridges");
  return {.name = "triangles",
          .points = instance.cut_count() == 0 ? 0 : 2,
          .ask = "All the triangles, each as its three vertices, in any order.",
          .example = "(11, 12, 13), (13, 14, 15), (11, 13, 15)",
          .aliases = {"triangulation"},
          .read = numbering.tuples_reader(3),
          .tidy = [numbering](const Value& triples) { return ascending(numbering, triples); },
          .judge = judge::exactly(judge::set("triangle")),
          .follows = {{std::move(from),
                       [&instance](const Record& own) { return own_triangles(instance, own); },
                       [](const Record&) { return true; }}}};
}

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  const Numbering numbering(instance.labels);
  Questionnaire result{.parts = {ears_part(numbering), cuts_part(instance, numbering),
                                 triangles_part(instance, numbering)},
                       .lexicon = numbering.lexicon(),
                       .conventions = conventions(instance)};
  result.conventions.emplace_back("Write a vertex by its name, or by its index, counted from 0.");
  if (!instance.has_holes()) return result;
  for (Part& part : result.parts) part.follows.push_back(from_bridges(instance, part.name));
  result.parts.insert(result.parts.begin(), bridges_part(numbering));
  return result;
}

}  // namespace showwork::ear_clip
