#include "core/spec/keys.hpp"

#include "core/base/strings.hpp"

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

std::optional<Node> value_of(Node object, const Key& key) {
  return key.fallback ? object[key] : object.find(key);
}

const Key& only_one(Node object, KeyList keys) {
  std::vector<std::string> names;
  const Key* given = nullptr;
  for (const Key& key : keys) {
    names.push_back(in_quotes(key.name));
    if (!object.find(key)) continue;
    if (given != nullptr) {
      object.fail_at(key, "give {} or {}, not both", in_quotes(given->name), names.back());
    }
    given = &key;
  }
  if (given == nullptr) object.fail("give {}", join_in_words(names, "or"));
  return *given;
}

void forbid(Node object, KeyList keys, std::string_view where) {
  for (const Key& key : keys) {
    if (const auto given = object.find(key)) {
      given->fail("this has no meaning {}", where);
    }
  }
}

}  // namespace showwork
