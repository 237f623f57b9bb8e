#pragma once

#include "core/spec/keys.hpp"

// What the author of a file probably meant by a word that is not known.

namespace showwork {

struct KeySuggestion {
  /// To follow `unknown key "x"`.
  std::string advice;
  /// The keys of the same object that the value was probably meant for, or meant to be inside.
  std::vector<std::string_view> keys;
  /// Whether they are keys of the object around that one instead.
  bool is_outside = false;
};

/// `value` is a member of `object` whose key is not known. `scopes` has the keys of each object
/// around it, and last those of `object` itself.
KeySuggestion suggest_key(Node object, Node value, std::span<const KeySet* const> scopes);

/// Advice for a value that is not the list or the object that its key, one of `keys`, needs. It may
/// be empty.
std::string suggest_place(Node value, const Key& key, const KeySet& keys);

/// As `did_you_mean`, but it also knows other words for the same thing.
std::string suggest_word(std::string_view written, const std::vector<std::string>& known);

}  // namespace showwork
