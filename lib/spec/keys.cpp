#include "spec/keys.hpp"

#include "base/strings.hpp"

namespace showwork {

const Key* KeySet::find(std::string_view name) const {
  const auto key = std::ranges::find_if(keys_, [&](const Key& candidate) {
    return std::ranges::equal(candidate.name, name, {}, to_lower, to_lower);
  });
  return key == keys_.end() ? nullptr : &*key;
}

Key KeySet::required(std::string_view name, Type type, std::string_view help) {
  return keys_.emplace_back(Key{name, std::move(type), help, true});
}

Key KeySet::optional(std::string_view name, Type type, std::string_view help) {
  return keys_.emplace_back(Key{name, std::move(type), help});
}

Key KeySet::defaulted(std::string_view name, Type type, std::string_view json,
                      std::string_view help) {
  auto fallback = std::make_shared<Document>(Document::parse({"<default>", std::string(json)}));
  return keys_.emplace_back(Key{name, std::move(type), help, false, std::move(fallback)});
}

void KeySet::include(const KeySet& other) {
  keys_.insert(keys_.end(), other.keys_.begin(), other.keys_.end());
}

}  // namespace showwork
