// A mesh as an answer: how it is written, and the ways that students type one.

#include "output/solution/notation.hpp"

#include <algorithm>
#include <map>

#include "core/base/strings.hpp"
#include "kinds/procedural/patch/kind.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/answers/scan.hpp"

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

/// Each bracketed group with any label before it; or, without brackets, the pieces between
/// separators.
std::vector<Keyed> items_of(std::string_view text) {
  if (const auto inner = inside_brackets(text); inner && inner->find_first_of("([") != nowhere) {
    text = *inner;
  }
  std::vector<Keyed> items;
  if (text.find_first_of("([") == nowhere) {
    for (const std::string_view piece :
         split_loose(text, find_loose(text, ";") == nowhere ? ",\n" : ";\n")) {
      const std::size_t sign = piece.find_first_of("=:");
      items.push_back({sign == nowhere ? "" : trim(piece.substr(0, sign)), piece.substr(sign + 1)});
    }
    return items;
  }
  for (std::size_t open = 0; (open = text.find_first_of("([")) != nowhere;) {
    const std::size_t end = skip_unit(text, open);
    const std::string_view label = strip(text.substr(0, open), ",;=:");
    const auto inner = inside_brackets(text.substr(open, end - open));
    if (!inner || first_word(label) != label) throw Misreading(text, "this is not an item");
    items.push_back({label, *inner});
    text.remove_prefix(end);
  }
  if (!strip(text, ",;.").empty()) throw Misreading(text, "this is not an item");
  return items;
}

/// The position of each vertex that the student has named.
using VertexNames = std::map<std::string, std::size_t, std::less<>>;

/// `v3` is also `3`.
std::string_view without_prefix(std::string_view name) {
  return name.size() > 1 && to_lower(name[0]) == 'v' && is_digit(name[1]) ? name.substr(1) : name;
}

List read_corners(std::string_view item, const VertexNames& names, const Lexicon& lexicon) {
  // A dash joins two corners. A dash with no corner before it is a minus sign.
  const bool dashed = item.find(',') == nowhere && !trim(item).starts_with('-');
  Pieces words = split_loose(item, dashed ? " \t->" : ",");
  if (words.size() == 1 && std::ranges::all_of(words[0], is_letter)) {
    const std::string_view letters = words[0];  // `ABCD`.
    words.resize(letters.size());
    for (std::size_t i = 0; i < letters.size(); ++i) words[i] = letters.substr(i, 1);
  }
  return list_of(words, [&](std::string_view word) {
    if (names.empty()) return read_value(without_prefix(word), shape::number(), lexicon);
    const auto found = names.find(without_prefix(word));
    constexpr int no_vertex = -1;  // Costs only the edge or face that has it.
    return found == names.end() ? Value(no_vertex) : Value(found->second);
  });
}

/// The text of each list. Where their keys are written in full, `E` and `F` may name vertices.
Value cut_into_lists(std::string_view text, const Lexicon& lexicon) {
  Record lists;
  std::string_view rest = text;
  for (const std::string_view key : {"faces", "edges", "vertices"}) {
    const auto found = std::ranges::search(rest, key, {}, to_lower);
    if (found.empty()) return read_value(text, three_lists(shape::text()), lexicon);
    lists.push_back({std::string(key), std::string(strip({found.end(), rest.end()}, ":=,;"))});
    rest = {rest.begin(), found.begin()};
  }
  if (!trim(rest).empty()) throw Misreading(text, "this belongs to no list");
  return lists;
}

Value read_lists(std::string_view text, const Lexicon& lexicon) {
  const Value lists = cut_into_lists(text, lexicon);
  VertexNames names;
  List vertices;
  for (const auto& [label, item] : items_of(lists["vertices"].text())) {
    if (!label.empty()) names.emplace(without_prefix(label), vertices.size());
    vertices.push_back(read_value(item, shape::vector(), lexicon));
  }
  if (!names.empty() && names.size() != vertices.size()) {
    throw Misreading(text, "some vertices have no name");
  }
  const auto corners = [&](const Keyed& item) {
    List indices = read_corners(item.value, names, lexicon);
    if (indices.size() < 2) throw Misreading(text, "this has only one corner");
    return indices;
  };
  return Record{{"vertices", std::move(vertices)},
                {"edges", list_of(items_of(lists["edges"].text()), corners)},
                {"faces", list_of(items_of(lists["faces"].text()), corners)}};
}

}  // namespace

Shape mesh_shape() { return three_lists(shape::list(shape::vector())).written_by(write_mesh); }

std::optional<Value> read_mesh(std::string_view text, const Lexicon& lexicon) {
  // What this cannot read is left to the usual notation, which says what is wrong with it.
  return attempt([&] { return read_lists(text, lexicon); });
}

}  // namespace showwork::patch
