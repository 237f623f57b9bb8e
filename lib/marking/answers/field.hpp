#pragma once

#include <unordered_map>

#include "output/solution/shape.hpp"
#include "output/solution/value.hpp"

namespace showwork {

class Cursor;
class Reader;

/// The names that an answer may use. A name may be typed in another letter case, with or without
/// its spaces and underscores, and in the plural, wherever that leaves no doubt.
class Vocabulary {
 public:
  Vocabulary() = default;
  /// `noun` is what a message calls one: "node".
  Vocabulary(std::string noun, std::vector<std::string> names);

  const std::vector<std::string>& names() const { return names_; }

  /// Takes the longest name that is next; null if none is. It may be in quotes, and a cell may be
  /// `(3, 4)`.
  const std::string* take(Cursor& in) const;
  /// Takes names that are typed as one word, `sat` or `v0v1`, if they make it in exactly one way.
  std::vector<std::string> take_joined(Cursor& in) const;

  /// The name that all of `typed` means, or null.
  const std::string* find(std::string_view typed) const;
  /// That name, or else `typed` itself.
  std::string respelt(std::string_view typed) const;

  /// The message for a name that is not one of these.
  std::string unknown(std::string_view typed) const;

 private:
  /// Of the names with that key, the one that is closest to `typed`, if one is.
  const std::string* choose(const std::string& key, std::string_view typed) const;
  const std::string* take_bare(Cursor& in) const;

  std::string noun_;
  std::vector<std::string> names_;
  /// By the text of their tokens.
  std::unordered_multimap<std::string, std::size_t> by_key_;
  std::size_t longest_key_ = 0;
};

/// The words that an answer is read with. The parts of a problem share one.
struct Lexicon {
  Vocabulary names;
  /// The names that may stand for a whole value (see Shape::or_named).
  Vocabulary labels;
};

/// A rule of the grammar (see grammar.hpp). If it gives nothing, the usual rule is tried.
using Rule = Callback<std::optional<Value>(Reader&)>;

/// What an answer's numbers are. It decides their units, and rules out readings: a size is never
/// negative, so `a - 3` then has a dash.
enum class Quantity { any, size, angle, time };

/// How students write an answer, beyond what its shape says.
struct Notation {
  Quantity quantity = Quantity::any;
  /// Words for a value, in lower case: "miss" for no.
  std::vector<std::pair<std::string, Value>> phrases;
  /// What may follow a number, in lower case: "degrees of freedom".
  std::vector<std::string_view> units;
  /// More words that cannot change the meaning, separated by spaces.
  std::string_view words;
  /// The letters of a tuple's coordinates in their order, if not the usual ones: "w x y z".
  std::vector<std::string_view> axes;
  /// Other names for the fields of a record, each with the field: {"alpha", "from"}.
  std::vector<std::pair<std::string_view, std::string_view>> keys;
  /// For the whole answer, and for each item of a list or value of a map.
  Rule read;
  Rule read_item;
  /// The other answers that `read` may give (see Reader::imply).
  std::vector<std::string> implies;
  /// Whether it is known by its look, and so needs no label.
  bool is_distinctive = false;
};

/// An answer that a sheet may hold.
struct Field {
  /// `aliases` are what else students call it: "D" for "dimension".
  Field(std::string own_name, Shape own_shape, std::vector<std::string> aliases,
        std::shared_ptr<const Lexicon> own_lexicon, Notation own_notation = {});

  /// A label, as it is declared and as `label_key` gives it.
  struct Title {
    std::string spelling;
    std::string key;
  };

  std::string name;
  Shape shape;
  std::shared_ptr<const Lexicon> lexicon;
  Notation notation;
  /// Its name, and then its aliases.
  std::vector<Title> titles;
  /// The words in those, and `notation.words`, separated by spaces.
  std::string words;
  bool asked = true;
  /// What a blank sheet shows.
  std::string_view example;
};

/// What a sheet may hold.
struct SheetForm {
  std::vector<Field> fields;
};

}  // namespace showwork
