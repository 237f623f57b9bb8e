#pragma once

#include <unordered_map>

#include "core/base/prelude.hpp"

namespace showwork {

class Cursor;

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

}  // namespace showwork
