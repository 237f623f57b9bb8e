#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace showwork {

/// The names that an answer may use.
class Vocabulary {
 public:
  Vocabulary() = default;
  /// `noun` is what a message calls one: "node".
  Vocabulary(std::string noun, std::vector<std::string> names);

  /// With no names, any name is allowed.
  bool is_open() const { return names_.empty(); }
  const std::vector<std::string>& names() const { return names_; }
  /// The most bytes that one can take to type.
  std::size_t longest() const { return longest_; }

  /// The name that `typed` means, or null. It may be in quotes, or in another letter case if that
  /// leaves no doubt; a cell may be `(3, 4)`.
  const std::string* find(std::string_view typed) const;

  /// The same, but throws a Misreading.
  std::string read(std::string_view typed) const;

  /// Names with anything or nothing between them: `s -> a -> t`, `s, a, t`, `s a t`, `sat`.
  /// `t <- a <- s` gives the same.
  std::vector<std::string> read_all(std::string_view typed) const;

  /// The names that make up `word`, if they do so in exactly one way.
  std::vector<std::string> split_word(std::string_view word) const;

 private:
  static constexpr std::size_t ambiguous = std::string::npos;

  const std::string* look_up(const std::string& name) const;
  std::string_view next_name(std::string_view text) const;

  std::string noun_;
  std::vector<std::string> names_;
  std::unordered_map<std::string, std::size_t> exact_;
  std::unordered_map<std::string, std::size_t> folded_;
  std::size_t longest_ = 0;
};

/// The content of a JSON string, or `text` as it is if it has no quotes about it.
std::string unquoted(std::string_view text);

}  // namespace showwork
