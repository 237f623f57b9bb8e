#include "output/render/wrapping.hpp"

#include "core/base/unicode.hpp"
#include "output/render/plain.hpp"

namespace showwork {
namespace {

/// Stands for a space at which a line should not break. No printable text holds it.
constexpr char glue = '\x01';
/// The same for one at which it must not: within quotes, a line break would not be read back.
constexpr char weld = '\x02';

constexpr std::string_view breakable = " \x01";
constexpr std::string_view glued_equals = "\x01=";

std::string unglued(std::string text) {
  std::ranges::replace(text, glue, ' ');
  std::ranges::replace(text, weld, ' ');
  return text;
}

/// The bytes of `text` that fit in `width` columns; one character at least.
std::size_t bytes_that_fit(std::string_view text, std::size_t width) {
  if (is_ascii(text.substr(0, width + 1))) {
    return std::min(text.size(), std::max<std::size_t>(width, 1));
  }
  std::string_view rest = text;
  for (std::size_t used = 0; !rest.empty();) {
    std::string_view after = rest;
    const bool narrow = take_character(after) < 0x80;
    used += narrow ? 1 : display_width(rest.substr(0, rest.size() - after.size()));
    if (used > width && rest.size() < text.size()) break;
    rest = after;
  }
  return text.size() - rest.size();
}

/// The space at which to end a line that has room for `room` bytes, if there is one.
std::size_t break_point(std::string_view text, std::size_t room) {
  const std::string_view head = text.substr(0, room + 1);
  const std::size_t space = head.rfind(' ');
  if (space != std::string_view::npos && space >= room / 2) return space;
  // A long formula is broken before an equals sign, or failing that at any of its spaces.
  const std::size_t relation = head.rfind(glued_equals);
  if (relation != std::string_view::npos && relation >= room / 3) return relation;
  return head.find_last_of(breakable);
}

bool must_cut_first_word(std::string_view text, std::size_t width) {
  const std::size_t room = bytes_that_fit(text, width);
  return room < text.size() && text.substr(0, room + 1).find_first_of(breakable) > room;
}

/// Where to cut a word that is longer than `width`. After a backslash of its own, ours would not be
/// read as a cut; and a space that began the next line would be taken for its indent.
std::size_t cut_point(std::string_view text, std::size_t width) {
  const std::size_t most = bytes_that_fit(text, width);
  for (std::size_t end = most; end > 0; end = character_start(text, end - 1)) {
    if (text[end - 1] != '\\' && !text.substr(end).starts_with(weld)) return end;
  }
  return most;
}

}  // namespace

void Wrapping::add(const Text& text) {
  for (const Span& span : text.spans()) {
    std::string piece = plain(span, style_);
    const auto* words = std::get_if<Words>(&span.content);
    const bool is_name = words != nullptr && words->role == Words::Role::name;
    if (span.math || is_name) {
      std::ranges::replace(piece, ' ', is_name && piece.starts_with('"') ? weld : glue);
    }
    spelled_ += piece;
  }
}

std::vector<std::string> Wrapping::lines(std::size_t first_width, std::size_t width) const {
  std::vector<std::string> lines;
  for (std::string_view rest = spelled_; !rest.empty();) {
    const std::size_t columns = lines.empty() ? first_width : width;
    const std::size_t room = bytes_that_fit(rest, columns);
    std::size_t end = room == rest.size() ? room : break_point(rest, room);
    // Moving a word to the next line is no use if it must be cut there too.
    const std::string_view next = end < rest.size() ? rest.substr(end + 1) : "";
    const bool hopeless = end + 2 < room && must_cut_first_word(next, width);
    if (end == std::string_view::npos || hopeless) {
      end = cut_point(rest, columns - 1);
      lines.push_back(unglued(std::string(rest.substr(0, end))) + '\\');
      rest.remove_prefix(end);
    } else {
      lines.push_back(unglued(std::string(rest.substr(0, end))));
      rest = next;
    }
  }
  return lines;
}

std::vector<std::string> wrap(const Text& text, const NumberStyle& style, std::size_t first_width,
                              std::size_t width) {
  Wrapping wrapping(style);
  wrapping.add(text);
  return wrapping.lines(first_width, width);
}

}  // namespace showwork
