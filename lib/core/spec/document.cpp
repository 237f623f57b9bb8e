#include "core/spec/document.hpp"

#include "core/base/strings.hpp"
#include "core/spec/node.hpp"

namespace showwork {

Node Document::root() const { return {*this, 0}; }

/// The entries of the member `"a": {"b": value}`, for the path a, b.
std::vector<Document::Entry> Document::adopt(std::span<const std::string> path, Node value) {
  const Document& other = *value.document_;
  const auto first_origin = static_cast<std::uint16_t>(origins_.size());
  origins_.insert(origins_.end(), other.origins_.begin(), other.origins_.end());

  // The new keys have no text of their own, so their errors point at the value.
  const Entry& top = value.entry();
  auto keys = std::make_shared<Origin>(Origin{other.origins_[top.origin]->source, ""});
  const auto origin = static_cast<std::uint16_t>(origins_.size());
  origins_.push_back(keys);

  std::vector<Entry> entries;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const auto span = static_cast<std::uint32_t>(2 * (path.size() - i) + top.span);
    if (i > 0) entries.push_back({top.offset, 0, 1, span, origin, JsonType::object});
    entries.push_back({top.offset, static_cast<std::uint32_t>(keys->scalars.size()),
                       static_cast<std::uint32_t>(path[i].size()), 1, origin, JsonType::string});
    keys->scalars += path[i];
  }
  for (Entry entry : std::span(&top, top.span)) {
    entry.origin += first_origin;
    entries.push_back(entry);
  }
  return entries;
}

void Document::set(std::span<const std::string> path, Node value) {
  std::vector<Node> holders{root()};
  for (; path.size() > 1; path = path.subspan(1)) {
    const auto member = holders.back().member(path.front());
    if (!member) break;
    if (!member->is_object()) {
      value.fail("{} has no keys to set", in_quotes(path.front()));
    }
    holders.push_back(*member);
  }

  const Node holder = holders.back();
  const auto old = holder.member(path.front());
  const std::uint32_t begin = old ? old->index_ - 1 : holder.index_ + holder.entry().span;
  const std::uint32_t removed = old ? old->entry().span + 1 : 0;
  const std::vector<Entry> added = adopt(path, value);

  if (!old) ++entries_[holder.index_].size;
  for (const Node& node : holders) {
    entries_[node.index_].span += static_cast<std::uint32_t>(added.size()) - removed;
  }
  const auto place = entries_.erase(entries_.begin() + begin, entries_.begin() + begin + removed);
  entries_.insert(place, added.begin(), added.end());
}

}  // namespace showwork
