#include "core/spec/keyword.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

bool is_spacing(char c) { return is_space(c) || c == '-' || c == '_'; }

std::string bare_keyword(std::string_view word) {
  std::string bare = replace_all(fold_case(word), "*", "star");
  std::erase_if(bare, is_spacing);
  return bare;
}

/// Whether they first differ in characters that have no other spelling. This copies neither.
bool differ_plainly(std::string_view a, std::string_view b) {
  const auto next = [](std::string_view& word) {
    while (!word.empty() && is_spacing(word.front())) word.remove_prefix(1);
    return word.empty() ? '\0' : to_lower(word.front());
  };
  const auto is_plain = [](char c) { return is_ascii_byte(c) && c != '*'; };
  while (next(a) == next(b) && !a.empty() && !b.empty()) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  return next(a) != next(b) && is_plain(next(a)) && is_plain(next(b));
}

}  // namespace

bool same_keyword(std::string_view a, std::string_view b) {
  return a == b || (!differ_plainly(a, b) && bare_keyword(a) == bare_keyword(b));
}

}  // namespace showwork
