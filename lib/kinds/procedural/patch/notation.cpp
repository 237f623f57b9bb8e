// The ways that students type a mesh.

#include "kinds/procedural/patch/kind.hpp"

namespace showwork::patch {
namespace {

/// The position of each vertex that the student has named.
using VertexNames = std::map<std::string, std::size_t>;

/// Takes `A`, `v3` or `3`, if that is next. `v3` is also `3`.
std::string take_vertex_name(Reader& in) {
  const std::string word = in.peek().is_word() && in.take_next() ? in.previous().text : "";
  in.take("_");
  const bool has_number = in.peek().is_whole() && (word.empty() || !in.peek().spaced);
  return has_number && in.take_next() ? (word == "v" ? "" : word) + in.previous().text : word;
}

constexpr int no_vertex = -1;  // Costs only the edge or face that has it.

Value index_of(const std::string& name, const VertexNames& names) {
  if (names.empty()) return whole_number(name).value_or(0);
  return names.contains(name) ? Value(names.at(name)) : Value(no_vertex);
}

/// Within brackets, a comma or a space may separate two corners.
Reading read_indices(Reader& in, const VertexNames& names, bool is_bracketed) {
  List corners;
  const Token& word = in.peek();
  if (word.is_word() && word.text.size() > 1 && !names.empty() && !names.contains(word.text)) {
    for (const char letter : word.text) corners.push_back(index_of({letter}, names));
    in.skip();
    return has(corners, no_vertex) ? std::nullopt : Reading(corners);
  }
  do {
    const std::string name = take_vertex_name(in);
    if (name.empty() || (names.empty() && !is_digit(name[0]))) return std::nullopt;
    corners.push_back(index_of(name, names));
  } while (in.take_any(is_bracketed ? "- -> ," : "- ->") || (is_bracketed && !in.done()));
  return corners.size() > 1 ? Reading(corners) : std::nullopt;
}

/// `(0, 1)`, `0-1` or `ABCD`.
Reading read_corners(Reader& in, const VertexNames& names) {
  if (in.peek().is_word() && in.peek(1).is_whole() && in.peek(2).is_any("= :")) in.skip(3);
  return in.peek().opens() ? in.in_brackets(read_indices, names, true)
                           : read_indices(in, names, false);
}

/// `count` is how many have been read.
Reading read_vertex(Reader& in, VertexNames& names, std::size_t& count) {
  Reader after = in;
  const std::string name = take_vertex_name(after);
  const bool is_named =
      !name.empty() && (after.take_any("= :") || (after.peek().opens() && in.peek().is_word()));
  if (is_named) in = after;
  // A list's heading may look like a name.
  Reading place = in.peek().is_word() ? std::nullopt : read_item(in, shape::vector());
  if (!place || place->list().size() < 2) return std::nullopt;
  if (is_named && (name.size() > 4 || names.size() != count)) return std::nullopt;
  if (is_named) names.emplace(name, count);
  ++count;
  return place;
}

/// A heading, `edges:` or `E =`, and its items, up to the heading of the next list.
Reading read_part(Reader& in, std::string_view key, std::string_view next_key,
                  const Rule& read_one) {
  in.skip_any("\n , ; •");
  if (!in.peek().is_word() || !key.starts_with(in.peek().text)) return in.needs(key);
  in.skip();
  const bool is_heading = in.take_any(": =") || in.follows(key);
  in.take("\n");
  if (!is_heading) return in.needs(key);
  Reader items = in.up_to(next_key);
  const bool has_word = items.size() < in.size();
  for (Reader ahead = in; !has_word && !ahead.done(); ahead.skip_unit()) {
    if (ahead.at(next_key.substr(0, 1), "= :")) items = in.until(ahead);
  }
  Reading list = maybe_bracketed(items, [&](Reader& all) {
    const auto read = read_items(all, shape::map(shape::vector()), read_one);
    return read ? Reading(read->values) : std::nullopt;
  });
  in.move_to(items.position());
  return list;
}

}  // namespace

std::optional<Value> read_mesh(Reader& in) {
  VertexNames names;
  std::size_t count = 0;
  const Rule read_place = [&](Reader& one) { return read_vertex(one, names, count); };
  const Reading vertices = read_part(in, "vertices", "edges", read_place);
  if (!names.empty() && names.size() != count) return in.fail("some vertices have no name");
  const Rule read_one = [&](Reader& one) { return read_corners(one, names); };
  const Reading edges = vertices ? read_part(in, "edges", "faces", read_one) : std::nullopt;
  const Reading faces = edges ? read_part(in, "faces", "", read_one) : std::nullopt;
  if (!faces) return std::nullopt;
  return Record{{"vertices", *vertices}, {"edges", *edges}, {"faces", *faces}};
}

}  // namespace showwork::patch
