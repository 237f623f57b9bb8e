#pragma once

#include "core/spec/document.hpp"
#include "core/spec/node.hpp"
#include "core/spec/type.hpp"

namespace showwork {

struct Key {
  std::string_view name;
  Type type;
  std::string_view help;  // Whole sentences.
  bool required = false;
  std::shared_ptr<const Document> fallback;
  /// Whether its value, a list, may be written in place of the whole object.
  bool stands_for_object = false;
};

/// The keys of an object, each declared once, as a member that its reader then uses:
///
///     struct DiskKeys : KeySet {
///       Key center = required("center", type::point(), "Where it is.");
///       Key radius = defaulted("radius", type::number().at_least(0), "1", "How large it is.");
///     };
///
///     const auto& keys = declared<DiskKeys>();
///     const Number radius = disk[keys.radius].number();
class KeySet {
 public:
  const std::vector<Key>& all() const { return keys_; }

  /// The key of that name, in any letter case, or null.
  const Key* find(std::string_view name) const;

 protected:
  Key required(std::string_view name, Type type, std::string_view help);
  Key optional(std::string_view name, Type type, std::string_view help);
  /// `json` is the value that it has when it is left out.
  Key defaulted(std::string_view name, Type type, std::string_view json, std::string_view help);
  /// Takes in every key of another set.
  void include(const KeySet& other);
  Key& add(Key key) { return keys_.emplace_back(std::move(key)); }

 private:
  std::vector<Key> keys_;
};

/// The one instance of a set of keys, made when it is first wanted.
template <class Keys>
const Keys& declared() {
  static const Keys keys;
  return keys;
}

/// The key's value in `object`, or else its default; nothing if it has neither.
std::optional<Node> value_of(Node object, const Key& key);

using KeyList = std::initializer_list<std::reference_wrapper<const Key>>;

/// The one of `keys` that `object` has. Fails if it has none of them, or several.
const Key& only_one(Node object, KeyList keys);

/// Fails at any of `keys` that `object` has, as it would be ignored. `where` ends the sentence
/// "this has no meaning …": "without `start`".
void forbid(Node object, KeyList keys, std::string_view where);

/// The words for the values of an enumeration:
///
///     constexpr Keywords<Side, 2> sides{{{{"left", Side::left}, {"right", Side::right}}}};
template <class Enum, std::size_t Count>
struct Keywords {
  std::array<std::pair<std::string_view, Enum>, Count> entries;

  Type type() const {
    return type::keyword(
        mapped(entries, [](const auto& entry) { return std::string(entry.first); }));
  }

  std::string_view operator[](Enum value) const {
    return std::ranges::find(entries, value, [](const auto& entry) { return entry.second; })->first;
  }

  Enum read(Node node) const {
    for (const auto& [word, value] : entries) {
      if (same_keyword(word, node.text())) return value;
    }
    node.fail_as_not(type().sketch());
  }
};

}  // namespace showwork
