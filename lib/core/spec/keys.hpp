#pragma once

#include "core/spec/document.hpp"

namespace showwork {

/// Ignores letter case, spaces, hyphens and underscores, and reads `*` as "star".
bool same_keyword(std::string_view a, std::string_view b);

class KeySet;

/// What a key may hold. Validation, `--help`, the JSON Schema and `--set` all read it. Make one
/// with the functions in `type`, below:
///
///     type::list(type::tuple({type::name(), type::number().at_least(0)}).shown_as("[to, cost]"))
struct Type {
  enum class Form {
    anything,
    truth,
    number,
    rational,
    integer,
    name,
    text,
    keyword,
    list,
    tuple,
    map,
    object,
    either,
  };

  Form form = Form::anything;
  std::vector<Type> members;  // A list's or map's one item, a tuple's items, or the alternatives.
  std::vector<std::string> keywords;
  const KeySet* keys = nullptr;
  std::size_t fewest = 0;
  std::size_t most = std::numeric_limits<std::size_t>::max();
  std::optional<Rational> minimum;
  std::optional<Rational> maximum;
  std::string label;
  bool in_degrees = false;

  // Each of these returns a changed copy.
  Type at_least(const Rational& bound) const;
  Type at_most(const Rational& bound) const;
  Type between(const Rational& low, const Rational& high) const {
    return at_least(low).at_most(high);
  }
  /// For a list, a map, or a tuple whose last items may be left out.
  Type with_at_least(std::size_t items) const;
  Type with_at_most(std::size_t items) const;
  Type shown_as(const std::string& text) const;

  /// How help and errors show it: "[x, y]", "a list of names".
  std::string sketch() const;
};

namespace type {

/// Anything at all, for a recursive value that its reader checks.
Type anything();
Type truth();
Type number();
Type rational();
Type integer();
/// An angle. One that is written with π is refused, because it is probably in radians.
Type degrees(Type value = number());
Type name();
Type text();
/// `[x, y]`, rational.
Type point();
/// Real coordinates, from `fewest` to `most` of them.
Type vector(std::size_t fewest, std::size_t most);
/// One of these words, as `same_keyword` compares them. See also Keywords.
Type keyword(std::vector<std::string> words);
Type list(Type item);
Type tuple(std::vector<Type> items);
/// An object whose keys are names.
Type map(Type value);
/// An object with these keys, which must outlive the type (see `declared`).
Type object(const KeySet& keys);
/// A value takes the first alternative that it fits. At most one may be an object.
Type either(std::vector<Type> alternatives);

}  // namespace type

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
  void include(const KeySet& other) { append(keys_, other.keys_); }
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
///     constexpr auto sides = keywords<Side>({{"left", Side::left}, {"right", Side::right}});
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

template <class Enum, std::size_t Count>
// NOLINTNEXTLINE(modernize-avoid-c-arrays): only such an array takes its size from a list.
constexpr Keywords<Enum, Count> keywords(const std::pair<std::string_view, Enum> (&list)[Count]) {
  return {std::to_array(list)};
}

/// A JSON Schema (draft 2020-12) for an object with these keys. It describes the plain spelling of
/// each value, which is what an editor should offer; the program reads more.
std::string json_schema(const KeySet& keys, std::string_view title, std::string_view description);

/// Applies one `--set KEY=VALUE` to an object with these keys.
///
/// Dots in KEY reach into objects: `grid.moves=8`. VALUE is JSON, but needs no quotes, and a list
/// needs no brackets: `start=3,4`. `null` takes a key out.
void apply_override(Document& document, const KeySet& keys, std::string_view assignment);

}  // namespace showwork
