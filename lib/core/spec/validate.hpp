#pragma once

#include "core/spec/keys.hpp"

namespace showwork {

/// Fails at every place, in file order, where `node` does not fit `type`. An unknown key and a
/// repeated one are such places; but the names in a map are compared last.
void validate(Node node, const Type& type);

/// The same for an object, but it adds to `errors`, and doubts each key that must not be read.
void validate(Node object, const KeySet& keys, ErrorList& errors);

bool fits(Node node, const Type& type);

/// The alternative of an `either` that `node` is held to. It must have the form of one.
const Type& alternative_for(Node node, const Type& type);

// What the author of a file probably meant by a word that is not known.

struct KeySuggestion {
  std::string advice;  // To follow `unknown key "x"`.
  /// The keys of the same object that the value was probably meant for, or meant to be inside.
  std::vector<std::string_view> keys;
  bool is_outside = false;  // Whether they are keys of the object around that one instead.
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
