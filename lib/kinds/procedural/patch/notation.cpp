// A mesh as an answer: how it is written, and the ways that students type one.

#include "output/solution/notation.hpp"

#include "kinds/procedural/patch/kind.hpp"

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

constexpr int no_vertex = -1;  // Costs only the edge or face that has it.

Value index_of(const std::string& name, const VertexNames& names) {
  if (names.empty()) return whole_number(name).value_or(0);
  const auto found = names.find(name);
  return found == names.end() ? Value(no_vertex) : Value(found->second);
}

/// Within brackets, a comma or a space may separate two corners.
Reading read_indices(Reader& in, const VertexNames& names, bool is_bracketed) {
  List corners;
  const Token& word = in.peek();
  if (word.is_word() && word.text.size() > 1 && !names.empty() && !names.contains(word.text)) {
    for (const char letter : word.text) corners.push_back(index_of({letter}, names));
    in.skip();
    return std::ranges::count(corners, Value(no_vertex)) == 0 ? Reading(corners) : std::nullopt;
  }
  do {
    const auto name = take_vertex_name(in);
    if (!name || (names.empty() && !is_digit(name->front()))) return std::nullopt;
    corners.push_back(index_of(*name, names));
  } while (in.take_any(is_bracketed ? "- -> ," : "- ->") || (is_bracketed && !in.done()));
  return corners.size() > 1 ? Reading(corners) : std::nullopt;
}

/// `(0, 1)`, `0-1` or `ABCD`.
Reading read_corners(Reader& in, const VertexNames& names) {
  if (in.peek().is_word() && in.peek(1).is_whole() && in.peek(2).is_any("= :")) in.skip(3);
  if (!in.peek().opens()) return read_indices(in, names, false);
  return in.in_brackets([&](Reader& inner) { return read_indices(inner, names, true); });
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
      (is_named && (name->size() > 4 || names.size() != position))) {
    return std::nullopt;
  }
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
    if (is_full || (ahead.peek().is(next_key.substr(0, 1)) && ahead.peek(1).is_any("= :"))) {
      items.end_at(ahead.position());
    }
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
  const Rule read_one = [&](Reader& one) { return read_corners(one, names); };
  const Reading edges = vertices ? read_part(in, "edges", "faces", read_one) : std::nullopt;
  const Reading faces = edges ? read_part(in, "faces", "", read_one) : std::nullopt;
  if (!faces) return std::nullopt;
  return Record{{"vertices", *vertices}, {"edges", *edges}, {"faces", *faces}};
}

}  // namespace showwork::patch
