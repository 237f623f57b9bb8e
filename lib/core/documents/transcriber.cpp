#include "core/documents/transcriber.hpp"

#include "core/base/error.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/documents/limits.hpp"

namespace showwork::documents {
namespace {

/// Word puts the characters of symbol fonts at these private code points.
constexpr char32_t first_symbol = 0xF000;

/// What a character of the Symbol or Wingdings font looks like; empty if that is not known.
std::string symbol_at(unsigned code) {
  constexpr auto known = std::to_array<std::pair<unsigned, std::string_view>>(
      {{0x2D, "−"}, {0x70, "π"}, {0x71, "θ"}, {0xA3, "≤"}, {0xA5, "∞"}, {0xA7, "•"}, {0xAE, "→"},
       {0xB0, "°"}, {0xB1, "±"}, {0xB3, "≥"}, {0xB4, "×"}, {0xB7, "•"}, {0xB8, "÷"}, {0xB9, "≠"},
       {0xBB, "≈"}, {0xD6, "√"}, {0xD7, "·"}, {0xDE, "⇒"}, {0xE0, "→"}, {0xE8, "⇒"}});
  for (const auto& [place, sign] : known) {
    if (place == code) return std::string(sign);
  }
  return code >= ' ' && code <= '?' ? std::string(1, static_cast<char>(code)) : "";
}

bool needs_no_brackets(std::string_view script) {
  if (all_of(script, is_digit)) return true;
  take_character(script);
  return script.empty();
}

/// Word raises the end of "1st" by itself, and these signs mean the same on the line.
bool is_only_set_high(std::string_view script, std::string_view before) {
  const bool ordinal = script == "st" || script == "nd" || script == "rd" || script == "th";
  return (ordinal && !before.empty() && is_digit(before.back())) || script == "*" ||
         script == "°" || script == "′" || script == "'";
}

std::string row_text(std::vector<std::string> cells, bool framed) {
  // Such a row is only a box around an answer, or around a label and its answer.
  if (cells.size() == 1 || (cells.size() == 2 && cells.front().ends_with(':'))) {
    return join(cells, " ");
  }
  for (std::string& cell : cells) std::ranges::replace(cell, '\n', ' ');
  return framed ? "| " + join(cells, " | ") + " |" : join(cells, " | ");
}

std::string roman_number(std::size_t number) {
  constexpr auto ones =
      std::to_array<std::string_view>({"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"});
  return std::string(number / 10, 'x').append(ones[number % 10]);
}

}  // namespace

Marks Look::marks() const {
  Marks marks = struck ? "~" : "";
  if (rise != 0) marks += rise > 0 ? '^' : '_';
  return marks;
}

std::string list_number(std::size_t number, std::string_view style) {
  std::string text = std::to_string(number);
  if ((style == "a" || style == "A") && number >= 1 && number <= 26) {
    text = std::string(1, static_cast<char>('a' + number - 1));
  }
  if ((style == "i" || style == "I") && number >= 1 && number < 40) text = roman_number(number);
  if (style == "A" || style == "I") std::ranges::transform(text, text.begin(), to_upper);
  return text;
}

void Transcriber::count(std::size_t bytes) {
  written_ += bytes;
  if (written_ <= limits::transcript_bytes) return;
  throw Error("the document's text is longer than the limit of {} MiB",
              limits::transcript_bytes >> 20);
}

void Transcriber::write(std::string_view text, const Marks& marks) {
  count(text.size());
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character == '\n') {
      break_line();
    } else if (character >> 8 == first_symbol >> 8) {
      write_symbol(character - first_symbol, marks);
    } else if ((character >= ' ' || character == '\t') && character != U'\u00AD' &&
               character != U'\u2061' && character != U'\u2062') {  // These cannot be seen.
      set_marks(marks);
      // A subscript 2 before 256 must not become 2256.
      if (std::exchange(ends_in_script_, false) && is_word_character(character)) text_ += ' ';
      append_character(text_, character == U'\u00A0' ? U' ' : character);
    }
  }
}

void Transcriber::write_symbol(unsigned code, const Marks& marks) {
  const std::string sign = symbol_at(code);
  sign.empty() ? leave_out("a symbol from a special font") : write(sign, marks);
}

void Transcriber::set_marks(const Marks& marks) {
  while (!marks.starts_with(marks_)) close_mark();
  if (marks.size() > marks_.size()) ends_in_script_ = false;
  // A subscript belongs to what comes before it.
  if (marks == marks_ + '_' && text_.ends_with(' ')) text_.pop_back();
  for (std::size_t& start : starts_) start = std::min(start, text_.size());
  count(marks.size() - marks_.size());
  marks_ = marks;
  starts_.resize(marks.size(), text_.size());
}

void Transcriber::close_mark() {
  const char mark = marks_.back();
  const std::string whole = text_.substr(starts_.back());
  text_.resize(starts_.back());
  marks_.pop_back();
  starts_.pop_back();

  const std::string_view inner = trim(whole);
  ends_in_script_ = false;
  if (inner.empty() || (mark == '^' && is_only_set_high(inner, text_))) {
    text_ += whole;
    return;
  }
  if (mark == '~') {
    text_ += fmt::format("{}~~{}~~", is_space(whole.front()) ? " " : "", inner);
  } else {
    ends_in_script_ = needs_no_brackets(inner);
    text_ +=
        ends_in_script_ ? fmt::format("{}{}", mark, inner) : fmt::format("{}({})", mark, inner);
  }
  if (!is_space(whole.back())) return;
  text_ += ' ';
  ends_in_script_ = false;
}

void Transcriber::break_line() {
  count(1);
  set_marks("");
  ends_in_script_ = false;
  text_.erase(text_.find_last_not_of(' ') + 1);
  text_ += '\n';
}

void Transcriber::end_line() {
  if (!text_.empty() && !text_.ends_with('\n')) break_line();
}

bool Transcriber::ends_in_space() const { return text_.empty() || is_space(text_.back()); }

void Transcriber::open_table() {
  count(1);
  end_line();
  tables_.push_back({std::exchange(text_, "")});
}

void Transcriber::end_cell(std::size_t columns) {
  if (tables_.empty()) return end_line();
  count(3 * columns + 1);
  end_line();
  Row& row = tables_.back().rows.back();
  row.emplace_back(trim(text_));
  if (columns > 1) row.resize(row.size() + columns - 1);
  text_.clear();
}

void Transcriber::end_row() {
  if (!tables_.empty() && !tables_.back().rows.back().empty()) tables_.back().rows.emplace_back();
}

void Transcriber::close_table() {
  if (!trim(text_).empty()) end_cell();
  set_marks("");
  Table table = std::move(tables_.back());
  tables_.pop_back();
  std::erase(table.rows, Row());
  // Without a frame, a row that begins with a bar would seem to have one cell less.
  const bool framed = any_of(table.rows, [](const Row& row) { return row.front().empty(); });
  text_ = std::move(table.text_before);
  for (Row& row : table.rows) text_.append(row_text(std::move(row), framed)) += '\n';
}

void Transcriber::leave_out(std::string_view what) {
  if (std::ranges::count(unread_, what) == 0) unread_.emplace_back(what);
}

Transcript Transcriber::finish() && {
  while (!tables_.empty()) close_table();
  end_line();
  return {std::move(text_), std::move(unread_)};
}

}  // namespace showwork::documents
