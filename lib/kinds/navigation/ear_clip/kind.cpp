#include "kinds/navigation/ear_clip/kind.hpp"

#include <set>

namespace showwork::ear_clip {
namespace {

constexpr std::string_view example = R"({
  "kind": "ear-clip",
  "title": "A room with a notch",
  "vertices": [[0, 0], [7, 0], [8, 4], [5, 6], [4, 2], [2, 5], [0, 4]]
}
)";

std::vector<LegacyAnswer> answers() {
  const Shape vertex = shape::number().or_named();
  const Shape chords = shape::list(shape::tuple({vertex, vertex}));
  return {
      {"bridges", chords, "With holes: the chords that join them to the outline, shortest first."},
      {"ears", shape::list(vertex), "The tips of the ears before the first cut, ascending."},
      {"cuts", chords, "The cutting edges, in order. Bridges are not among them."},
      {"triangles", shape::list(shape::tuple({vertex, vertex, vertex})),
       "The ears in the order that they are cut, and then the triangle that is left."},
  };
}

Findings solve(const Instance& instance, Steps* steps) {
  const Clipping clipping = clipped(instance, shortest_bridges(instance));
  if (steps != nullptr) narrate(instance, clipping, *steps);
  Findings findings{answers_of(clipping)};
  if (instance.has_numeric_names) {
    findings.warn("names-not-used",
                  "A name that begins with a digit could be taken for an index, so the vertices "
                  "are called v0, v1 and so on.");
  }
  return findings;
}

}  // namespace

Record answers_of(const Clipping& clipping) {
  std::set<std::size_t> tips;
  for (const EarTest& test : clipping.start) {
    if (test.is_ear()) tips.insert(test.tip);
  }
  const auto cut = [](const Clip& clip) { return list_of(clip.ear().cut()); };
  List triangles =
      list_of(clipping.clips, [](const Clip& clip) { return list_of(clip.ear().triangle()); });
  triangles.emplace_back(list_of(clipping.last));
  Record record{{"ears", list_of(tips)},
                {"cuts", list_of(clipping.clips, cut)},
                {"triangles", std::move(triangles)}};
  if (!clipping.bridges.empty()) {
    const auto pair = [](const Chord& chord) { return list_of(chord); };
    record.push_back({"bridges", list_of(clipping.bridges, pair)});
  }
  return record;
}

static LegacyKind old_kind() {
  return {
      .name = "ear-clip",
      .subject = "Navigation meshes",
      .summary = "Triangulate a polygon by cutting ears, shortest cutting edge first",
      .example = example,
      .keys = keys,
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::ear_clip
