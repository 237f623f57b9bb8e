#include "core/base/strings.hpp"
#include "core/base/tokens.hpp"
#include "core/base/work.hpp"

namespace showwork {

bool Cursor::contains(std::string_view spellings) const {
  return any_of(rest(), [&](const Token& token) { return token.is_any(spellings); });
}

void Cursor::skip_any(std::string_view spellings) {
  while (take_any(spellings)) continue;
}

bool Cursor::take_any_phrase(std::string_view phrases) {
  const std::size_t bar = phrases.find('|');
  return take_phrase(phrases.substr(0, bar)) ||
         (bar != nowhere && take_any_phrase(phrases.substr(bar + 1)));
}

std::size_t Cursor::group_size() const {
  if (!peek().opens()) return 0;
  std::size_t depth = 0;
  for (const Token* token = at_; token != end_; ++token) {
    spend(1);
    if (token->opens()) ++depth;
    if (token->closes() && --depth == 0) return token - at_ + 1;
  }
  return 0;
}

std::string_view Cursor::typed_since(const Token* start) const {
  return start == at_ ? previous().typed.substr(0, 0) : spanning(start->typed, previous().typed);
}

bool Cursor::take_phrase(std::string_view phrase) {
  const Token* at = at_;
  while (!phrase.empty()) {
    if (at == end_ || at->is_quoted()) return false;
    for (const char letter : at->text) {
      if (phrase.starts_with(' ')) phrase.remove_prefix(1);
      if (!phrase.starts_with(letter)) return false;
      phrase.remove_prefix(1);
    }
    ++at;
  }
  at_ = at;
  return true;
}

}  // namespace showwork
