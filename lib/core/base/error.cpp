#include "core/base/error.hpp"

namespace showwork {
namespace {

// Of a long line, only these many bytes before and after the caret are shown.
constexpr std::size_t context_before = 60;
constexpr std::size_t line_length = 90;

std::string shown(std::string_view text) { return printable(replace_all(text, "\t", "    ")); }

std::size_t count_characters(std::string_view text) {
  return count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

/// The line's text before `offset`.
std::string_view line_before(const Source& source, std::size_t offset) {
  const std::string_view before =
      std::string_view(source.text).substr(0, character_start(source.text, offset));
  return before.substr(before.rfind('\n') + 1);  // npos + 1 is 0.
}

}  // namespace

LocatedError::LocatedError(const Source& source, std::size_t offset, std::string_view message)
    : Error(fmt::format("{}:{}:{}: {}\n{}", printable(source.name), line_number(source, offset),
                        count_characters(line_before(source, offset)) + 1, message,
                        excerpt(source, offset))) {}

std::string excerpt(const Source& source, std::size_t offset) {
  std::string_view before = line_before(source, offset);
  std::string_view after =
      std::string_view(source.text).substr(character_start(source.text, offset));
  after = after.substr(0, after.find('\n'));

  const bool cut = before.size() + after.size() > line_length && before.size() > context_before;
  if (cut) before.remove_prefix(character_start(before, before.size() - context_before));
  const std::string left = (cut ? "..." : "") + shown(before);
  const std::size_t kept = character_start(after, line_length - before.size());
  const std::string right = shown(after.substr(0, kept)) + (kept < after.size() ? "..." : "");
  return fmt::format("{}{}\n{}^", left, right, std::string(display_width(left), ' '));
}

void Place::fail(std::string_view message) const {
  source->fail(offset, "{}{}{}", path, path.empty() ? "" : ": ", message);
}

std::size_t line_number(const Source& source, std::size_t offset) {
  return 1 + std::ranges::count(std::string_view(source.text).substr(0, offset), '\n');
}

void ErrorList::add(const LocatedError& error) {
  ++failures_;
  const std::string_view message = error.what();
  const std::string_view first_line = message.substr(0, message.find('\n'));
  const auto is_named = [&](const auto& key) { return first_line.find(in_quotes(key)) != nowhere; };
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
