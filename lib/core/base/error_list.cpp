#include "core/base/error_list.hpp"

#include "core/base/strings.hpp"

namespace showwork {

bool ErrorList::doubts(std::string_view key) const { return std::ranges::count(doubted_, key) > 0; }

void ErrorList::add(const LocatedError& error) {
  ++failures_;
  const std::string_view message = error.what();
  const std::string_view first_line = message.substr(0, message.find('\n'));
  const auto is_named = [&](const std::string& key) {
    return first_line.find(in_quotes(key)) != std::string_view::npos;
  };
  if (!is_full() && none_of(doubted_, is_named)) messages_.emplace_back(message);
  // Once the work has run out, everything after it would fail for that one reason.
  if (message.find(TooMuchWork().what()) != nowhere) raise();
}

void ErrorList::raise() const {
  if (empty()) return;
  throw LocatedError(join(messages_, "\n") +
                     (is_full() ? "\nThere may be more errors. Correct these first." : ""));
}

}  // namespace showwork
