// A mesh as an answer: how it is written, and the ways that students type one.

#include "output/solution/notation.hpp"

#include <algorithm>
#include <map>

#include "core/base/strings.hpp"
#include "kinds/procedural/patch/kind.hpp"
#include "marking/answers/grammar.hpp"

namespace showwork::patch {
namespace {

Shape three_lists(const Shape& list) {
  return shape::record({{"vertices", list}, {"edges", list}, {"faces", list}});
}

std::vector<Text> write_mesh(const Value& mesh) {
  return each(mesh.record(), [](const Member& member) {
    return verbatim(member.key) + ": " + notate(member.value, shape::list(shape::vector()));
  });
}

/// The position of each vertex that the student has named.
using VertexNames = std::map<std::string, std::size_t>;

/// Takes `A`, `v3` or `3`. `v3` is also `3`.
std::optional<std::string> take_vertex_name(Reader& in) {
  std::string name = in.peek().is_word() ? in.peek().text : "";
  in.skip(name.empty() ? 0 : 1);
  in.take("_");
  if (in.peek().is_whole() && (name.empty() || !in.peek().spaced)) {
    name = (name == "v" ? "" : name) + in.peek().text;
    in.skip();
  }
  return name.empty() ? std::nullopt : std::optional(name);
}

/// Takes `edges:` or `E =`.
bool take_heading(Reader& in, std::string_view key) {
  while (in.take_any("\n , ; •")) continue;
  if (!in.peek().is_word() || !key.starts_with(in.peek().text)) return false;
  in.skip();
  const bool is_linked = in.take_any(": =") || in.previous().text == key;
  in.take("\n");
  return is_linked;
}

/// `(0, 1)`, `0-1` or `ABCD`.
Reading read_corners(Reader& in, const VertexNames& names) {
  List corners;
  const auto add = [&](const std::string& name) {
    constexpr int no_vertex = -1;  // Costs only the edge or face that has it.
    const auto found = names.find(name);
    const auto index = names.empty() ? whole_number(name) : std::nullopt;
    corners.push_back(found != names.end() ? Value(found->second)
                                           : (index ? Value(*index) : Value(no_vertex)));
  };
  const auto read_all = [&](Reader& all, std::string_view separators) {
    if (all.peek().is_word() && all.peek().text.size() > 1 && !names.empty() &&
        !names.contains(all.peek().text) && !all.peek(1).is_any(": =")) {
      for (const char letter : all.peek().text) add({letter});
      all.skip();
      return std::ranges::count(corners, Value(-1)) == 0;
    }
    do {
      const auto name = take_vertex_name(all);
      if (!name || (names.empty() && !is_digit(name->front()))) return false;
      add(*name);
    } while (all.take_any(separators) ||
             (all.peek().spaced && (all.peek().is_whole() || all.peek().is_word()) &&
              separators.size() > 4));
    return corners.size() > 1;
  };
  if (in.peek().is_word() && in.peek(1).is_whole() && in.peek(2).is_any("= :")) in.skip(3);
  const bool is_read =
      in.peek().opens() ? in.in_brackets([&](Reader& inner) { return read_all(inner, "- -> ,"); })
                        : read_all(in, "- ->");
  return is_read ? Reading(corners) : std::nullopt;
}

Reading read_vertex(Reader& in, VertexNames& names, std::size_t position) {
  Reader after = in;
  const auto name = take_vertex_name(after);
  const bool is_named =
      name && (after.take_any("= :") || (after.peek().opens() && in.peek().is_word()));
  if (is_named) in = after;
  // A list's heading may look like a name.
  Reading place = in.peek().is_word() ? std::nullopt : read_item(in, shape::vector());
  if (!place || place->list().size() < 2 ||
      (is_named && (name->size() > 4 || names.size() != position)))
    return std::nullopt;
  if (is_named) names.emplace(*name, position);
  return place;
}

/// A heading and its items, up to the heading of the next list.
Reading read_part(Reader& in, std::string_view key, std::string_view next_key,
                  const Rule& read_one) {
  if (!take_heading(in, key)) return in.needs(key);
  Reader items = in;
  for (Reader ahead = in; !ahead.done() && !next_key.empty(); ahead.skip_unit()) {
    const bool is_full = ahead.peek().is(next_key);
    if (is_full || (ahead.peek().is(next_key.substr(0, 1)) && ahead.peek(1).is_any("= :")))
      items.end_at(ahead.position());
    if (is_full) break;
  }
  Reading list = maybe_bracketed(items, [&](Reader& all) -> Reading {
    const auto read = read_items(all, shape::map(shape::vector()), read_one);
    return read ? Reading(read->values) : std::nullopt;
  });
  in.move_to(items.position());
  return list;
}

}  // namespace

Shape mesh_shape() { return three_lists(shape::list(shape::vector())).written_by(write_mesh); }

std::optional<Value> read_mesh(Reader& in) {
  VertexNames names;
  std::size_t count = 0;
  const Reading vertices = read_part(in, "vertices", "edges", [&](Reader& one) {
    Reading place = read_vertex(one, names, count);
    count += place ? 1 : 0;
    return place;
  });
  if (!names.empty() && names.size() != count) return in.fail("some vertices have no name");
  const Rule read_indices = [&](Reader& one) { return read_corners(one, names); };
  const Reading edges = vertices ? read_part(in, "edges", "faces", read_indices) : std::nullopt;
  const Reading faces = edges ? read_part(in, "faces", "", read_indices) : std::nullopt;
  if (!faces) return std::nullopt;
  return Record{{"vertices", *vertices}, {"edges", *edges}, {"faces", *faces}};
}

}  // namespace showwork::patch
