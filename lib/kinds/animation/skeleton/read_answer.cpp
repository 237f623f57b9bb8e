// Matrices as students copy them from the working: `T[a<-b] = ...`.

#include <algorithm>

#include "base/strings.hpp"
#include "kinds/animation/skeleton/kind.hpp"
#include "sheet/read_value.hpp"
#include "sheet/scan.hpp"

namespace showwork::skeleton {
namespace {

/// The joint that `T[a<-b]` is for: of the two, the one whose parent is the other.
const Link* link_between(std::string_view label, const Skeleton& skeleton, const Lexicon& lexicon) {
  const auto inner = inside_brackets(strip(label, "T_"));
  const std::string ends =
      replace_all(inside_brackets(inner.value_or("")).value_or(inner.value_or("")), "←", "<-");
  const std::size_t arrow = ends.find("<-");
  if (arrow == nowhere) return nullptr;
  const std::string* one = lexicon.names.find(trim(std::string_view(ends).substr(0, arrow)));
  const std::string* other = lexicon.names.find(trim(std::string_view(ends).substr(arrow + 2)));
  if (one == nullptr || other == nullptr) return nullptr;
  const auto link = std::ranges::find_if(skeleton.links, [&](const Link& child) {
    return child.parent.valid() &&
           std::minmax(child.name, skeleton[child.parent].name) == std::minmax(*one, *other);
  });
  return link == skeleton.links.end() ? nullptr : &*link;
}

}  // namespace

OwnReader labelled_matrices(const Skeleton& skeleton) {
  return [&skeleton](std::string_view text, const Lexicon& lexicon) -> std::optional<Value> {
    std::vector<std::pair<const Link*, std::string_view>> labels;
    for (std::size_t at = 0; at < text.size(); at = skip_unit(text, at)) {
      if (text[at] != 'T') continue;
      const std::size_t open = at + (text.substr(at).starts_with("T_") ? 2 : 1);
      if (open >= text.size()) break;
      const std::string_view label = text.substr(at, skip_unit(text, open) - at);
      if (const Link* link = link_between(label, skeleton, lexicon)) {
        labels.emplace_back(link, label);
      }
    }
    if (labels.empty() || labels.front().second.data() != text.data()) return std::nullopt;
    Record matrices;
    for (std::size_t i = 0; i < labels.size(); ++i) {
      const auto& [link, label] = labels[i];
      if (find(matrices, link->name) != nullptr) {
        throw Misreading(label, "this is a second matrix for " + in_quotes(link->name));
      }
      std::string_view rest = spanning(label, text).substr(label.size());
      if (i + 1 < labels.size()) rest = before(labels[i + 1].second, rest);
      matrices.push_back({link->name, read_value(strip(rest, "=:"), shape::matrix(), lexicon)});
    }
    return matrices;
  };
}

}  // namespace showwork::skeleton
