#pragma once

#include "output/solution/text.hpp"

// The working of a large problem, of which only what will be shown is built.

namespace showwork {

/// As `listed` of `to_text` of each item.
template <class Item, class ToText = std::identity>
Text some_of(const std::vector<Item>& items, ToText to_text = {}) {
  constexpr std::size_t most = 12;
  std::vector<Text> texts(items.size());
  for (std::size_t i = 0; i < std::min(items.size(), most + 1); ++i) texts[i] = to_text(items[i]);
  return listed(std::move(texts), most);
}

/// `to_text` of each item; of a long sequence, only the two ends, with "…" between.
template <class Item, class ToText = std::identity>
std::vector<Text> abridged(const std::vector<Item>& items, ToText to_text = {}) {
  constexpr std::size_t at_each_end = 20;
  if (items.size() <= 2 * at_each_end) return each(items, to_text);
  std::vector<Text> texts = each(std::span(items).first(at_each_end), to_text);
  texts.emplace_back("…");
  for (const Item& item : std::span(items).last(at_each_end)) texts.push_back(to_text(item));
  return texts;
}

}  // namespace showwork
