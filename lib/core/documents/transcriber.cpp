#include <charconv>

#include "core/documents/formats.hpp"

namespace showwork::documents {
namespace {

/// Word puts the characters of symbol fonts at these private code points.
constexpr char32_t first_symbol = 0xF000;

bool needs_no_brackets(std::string_view script) {
  if (all_of(script, is_digit)) return true;
  take_character(script);
  return script.empty();
}

/// Word raises the end of "1st" by itself, and these signs mean the same on the line.
bool is_only_set_high(std::string_view script, std::string_view before) {
  const bool follows_digit = !before.empty() && is_digit(before.back());
  return (follows_digit && is_word_in(script, "st nd rd th")) || is_word_in(script, "* ° ′ '");
}

std::string row_text(std::vector<std::string> cells, bool framed) {
  // Such a row is only a box around an answer, or around a label and its answer.
  if (cells.size() == 1 || (cells.size() == 2 && cells.front().ends_with(':'))) {
    return join(cells, " ");
  }
  for (std::string& cell : cells) std::ranges::replace(cell, '\n', ' ');
  return framed ? "| " + join(cells, " | ") + " |" : join(cells, " | ");
}

}  // namespace

Marks Look::marks() const {
  Marks marks = struck ? "~" : "";
  if (rise != 0) marks += rise > 0 ? '^' : '_';
  return marks;
}

unsigned hexadecimal(std::string_view digits) {
  unsigned value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
  return value;
}

std::string list_number(std::size_t number, std::string_view style) {
  std::string text = std::to_string(number);
  if (is_word_in(style, "a A") && number >= 1 && number <= 26) {
    text = static_cast<char>('a' + number - 1);
  }
  if (is_word_in(style, "i I") && number >= 1 && number < 40) {
    constexpr std::array ones{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"};
    text = std::string(number / 10, 'x') + ones[number % 10];
  }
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
  static const std::map<unsigned, std::string> known = {
      {0x2D, "−"}, {0x70, "π"}, {0x71, "θ"}, {0xA3, "≤"}, {0xA5, "∞"}, {0xA7, "•"}, {0xAE, "→"},
      {0xB0, "°"}, {0xB1, "±"}, {0xB3, "≥"}, {0xB4, "×"}, {0xB7, "•"}, {0xB8, "÷"}, {0xB9, "≠"},
      {0xBB, "≈"}, {0xD6, "√"}, {0xD7, "·"}, {0xDE, "⇒"}, {0xE0, "→"}, {0xE8, "⇒"}};
  if (const auto* sign = lookup(known, code)) return write(*sign, marks);
  if (code < ' ' || code > '?') return leave_out("a symbol from a special font");
  write(std::string(1, static_cast<char>(code)), marks);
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
    const bool is_bare = needs_no_brackets(inner);
    text_ += is_bare ? fmt::format("{}{}", mark, inner) : fmt::format("{}({})", mark, inner);
    ends_in_script_ = is_bare && !is_space(whole.back());
  }
  if (is_space(whole.back())) text_ += ' ';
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
  if (!has(unread_, what)) unread_.emplace_back(what);
}

Transcript Transcriber::finish() && {
  while (!tables_.empty()) close_table();
  end_line();
  return {std::move(text_), std::move(unread_)};
}

}  // namespace showwork::documents
