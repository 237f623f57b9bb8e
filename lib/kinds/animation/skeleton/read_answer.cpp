// Matrices as students copy them from the working: `T[a<-b] = ...`.

#include <algorithm>

#include "core/base/strings.hpp"
#include "kinds/animation/skeleton/kind.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/answers/scan.hpp"

namespace showwork::skeleton {
namespace {

/// The joint that `T[a<-b]` or `T_ab` is for: of the two, the one whose parent is the other.
const Link* link_between(std::string_view label, const Skeleton& skeleton, const Lexicon& lexicon) {
  std::string_view inner = label.substr(label.starts_with("T_") ? 2 : 1);
  while (const auto within = inside_brackets(inner)) inner = *within;
  const std::string names = replace_all(replace_all(inner, "←", " "), "<-", " ");
  const auto ends = attempt([&] { return lexicon.names.read_all(names); });
  if (!ends || ends->size() != 2) return nullptr;
  const auto link = std::ranges::find_if(skeleton.links, [&](const Link& child) {
    return child.parent.valid() && std::minmax(child.name, skeleton[child.parent].name) ==
                                       std::minmax(ends->front(), ends->back());
  });
  return link == skeleton.links.end() ? nullptr : &*link;
}

struct Label {
  const Link* link;
  std::string_view text;
};

std::vector<Label> labels_in(std::string_view text, const Skeleton& skeleton,
                             const Lexicon& lexicon) {
  std::vector<Label> labels;
  for (std::size_t at = 0; at < text.size(); at = skip_unit(text, at)) {
    if (text[at] != 'T') continue;
    const std::size_t open = at + (text.substr(at).starts_with("T_") ? 2 : 1);
    if (open >= text.size()) break;
    const std::size_t word = first_word(text.substr(open)).size();
    if (word > 0 && text[open - 1] != '_') continue;
    const std::size_t end = word > 0 ? open + word : skip_unit(text, open);
    const std::string_view label = text.substr(at, end - at);
    if (const Link* link = link_between(label, skeleton, lexicon)) labels.push_back({link, label});
  }
  return labels;
}

}  // namespace

OwnReader labelled_matrices(const Skeleton& skeleton) {
  return [&skeleton](std::string_view text, const Lexicon& lexicon) -> std::optional<Value> {
    const std::vector<Label> labels = labels_in(text, skeleton, lexicon);
    if (labels.empty() || labels.front().text.data() != text.data()) return std::nullopt;
    Record matrices;
    for (std::size_t i = 0; i < labels.size(); ++i) {
      const auto& [link, label] = labels[i];
      if (find(matrices, link->name) != nullptr) {
        throw Misreading(label, "this is a second matrix for " + in_quotes(link->name));
      }
      std::string_view rest = spanning(label, text).substr(label.size());
      if (i + 1 < labels.size()) rest = before(labels[i + 1].text, rest);
      matrices.push_back({link->name, read_value(strip(rest, "=:"), shape::matrix(), lexicon)});
    }
    return matrices;
  };
}

}  // namespace showwork::skeleton
