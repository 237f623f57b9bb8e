#include <algorithm>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/spec/document.hpp"
#include "marking/answers/blocks.hpp"
#include "marking/answers/line_numbers.hpp"
#include "marking/answers/read_answers.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/answers/remarks.hpp"
#include "marking/answers/signs.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

std::string_view answers_section(std::string_view sheet) {
  Pieces lines = split(sheet, '\n');
  // A word processor may have put an empty line after each.
  std::erase_if(lines, [](std::string_view line) { return trim(line).empty(); });
  for (std::size_t i = lines.size(); i-- > 1;) {
    if (trim(lines[i - 1]) == "Answers" && trim(lines[i]).starts_with("---")) {
      return spanning(lines[i], sheet);
    }
  }
  return sheet;
}

/// Whether it begins like `- 5√2/4`: with the next term of a sum, and not with a bullet.
bool subtracts_root(std::string_view text) {
  if (!text.starts_with("- ")) return false;
  const std::string_view root =
      text.substr(std::min(text.find_first_not_of("- *.0123456789"), text.size()));
  return root.starts_with("√") || root.starts_with("sqrt(");
}

/// Whether `line` is the rest of an item that was too long for the line before it.
bool is_run_on(std::string_view before, std::string_view line, bool deeper, const Shape& shape) {
  const std::string_view text = trim(line);
  if (text.starts_with('=') || text.starts_with('~') || text.starts_with("->")) return true;
  if (shape.is_scalar()) {
    return deeper && (text.starts_with("+ ") || text.starts_with("- ") ||
                      strip(before, "+-") != trim(before));
  }
  const bool labelled = find_loose(text, ":") < find_loose(text, "=");
  const bool unfinished = std::string_view(",;>=").find(trim(before).back()) != nowhere;
  if (takes_lines(shape)) return !labelled && (deeper || unfinished);
  return unfinished || (deeper && (text.starts_with("+ ") || subtracts_root(text) ||
                                   trim(before).ends_with(" +") || trim(before).ends_with(" -")));
}

bool goes_by_position(const Shape& shape) {
  return !shape.is_scalar() && shape.form != Shape::Form::map && shape.form != Shape::Form::record;
}

Pieces markers_of(Pieces lines) {
  std::ranges::transform(lines, lines.begin(), list_marker);
  return lines;
}

/// Whether the lines are an answer whose items have labels of their own: `a = 1`, `b = 2`.
bool is_itemized_answer(const Pieces& lines, const Field& field) {
  const auto is_equation = [](std::string_view line) { return find_loose(line, "=") != nowhere; };
  const auto first = std::ranges::find_if(lines, is_equation);
  if (!field.read || first == lines.end()) return false;
  const std::string_view text = trim(spanning(*first, lines.back()));
  return attempt([&] { return field.read(text, *field.lexicon).has_value(); }).value_or(false);
}

/// An answer that has a notation of its own, but is pasted as a solution's JSON has it.
std::optional<Entry> read_pasted_json(std::string_view text, const Field& field,
                                      const SheetForm& form) {
  const std::size_t brace = text.find_first_not_of("[ \t\r\n");
  if (field.shape.writer == nullptr || brace == nowhere || text[brace] != '{') return std::nullopt;
  try {
    const Document pasted =
        Document::parse({.text = fmt::format(R"({{"{}": {}}})", field.name, text)});
    std::vector<Entry> entries = read_json_answers(pasted.root(), form);
    return entries.size() == 1 ? std::optional(std::move(entries.front())) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;  // The notation may have braces too.
  }
}

class TextReader {
 public:
  TextReader(std::string_view sheet, const SheetForm& form)
      : text_(plain_signs(sheet)), form_(form) {}

  std::vector<Entry> read() && {
    std::vector<Block> blocks = split_into_blocks(answers_section(text_), form_);
    // The answer to a lone question needs no label.
    const auto first_asked = std::ranges::find(form_.fields, true, &Field::asked);
    const bool unlabelled = blocks.size() == 1 && !blocks.front().lines.empty();
    if (unlabelled && std::ranges::count(form_.fields, true, &Field::asked) == 1) {
      Block& block = blocks.front();
      block = {Block::Sort::answer, &*first_asked, block.lines.front().substr(0, 0), block.lines};
      block.lines.insert(block.lines.begin(), block.start);
    }
    // This comes first, since reading blanks out the remarks.
    for (const Field& field : form_.fields) look_for_stray_answer(field, blocks);
    for (const Block& block : blocks) {
      if (block.sort == Block::Sort::table) read_table_block(block);
      if (block.sort == Block::Sort::answer && block.field->asked) read_answer_block(block);
    }
    return std::move(entries_);
  }

 private:
  std::size_t offset_of(std::string_view piece) const {
    const bool within = std::less_equal()(text_.data(), piece.data()) &&
                        std::less_equal()(piece.data(), text_.data() + text_.size());
    return within ? piece.data() - text_.data() : 0;
  }

  void blank_out(std::string_view piece) {
    std::ranges::fill_n(text_.begin() + static_cast<std::ptrdiff_t>(offset_of(piece)),
                        std::ssize(piece), ' ');
  }

  /// Leaves nothing between the two lines but `separator`.
  void join_lines(std::string_view upper, std::string_view lower, char separator) {
    blank_out(before(lower, spanning(upper, lower)).substr(upper.size()));
    text_[offset_of(lower) - 1] = separator;
  }

  /// Blanks out all in the block that is not the answer, and returns the answer.
  std::string_view clean(const Block& block, std::vector<std::size_t>& remarks) {
    const Field& field = *block.field;
    if (field.shape.writer != nullptr) return clean_lines(block, remarks);
    // A second value for a scalar must agree with the first, as in a chain of equals signs.
    const char between_items = field.shape.is_scalar() ? '=' : '\n';
    std::string_view last = block.lines.front();
    blank_out(trailing_remark(last, field));
    std::string_view answer = trim(last);
    std::size_t indent = indent_of(block.start);
    for (const std::string_view line : std::span(block.lines).subspan(1)) {
      const bool run_on =
          !answer.empty() && is_run_on(last, line, indent_of(line) > indent, field.shape);
      if (!run_on) blank_out(list_marker(line));
      blank_out(trailing_remark(line, field));
      if (trim(line).empty()) continue;
      const bool settled = field.shape.is_scalar() && !answer.empty() && !run_on;
      if (is_remark(line, field) || (settled && !can_read(line, field))) {
        remarks.push_back(offset_of(trim(line)));
        continue;
      }
      if (!answer.empty()) join_lines(last, line, run_on ? ' ' : between_items);
      if (!run_on) indent = indent_of(line);
      answer = spanning(answer.empty() ? line : answer, line);
      last = line;
    }
    return trim(answer);
  }

  /// The same for a notation of its own, whose reader knows best where an item ends.
  std::string_view clean_lines(const Block& block, std::vector<std::size_t>& remarks) {
    const Field& field = *block.field;
    std::string_view answer;
    std::size_t indent = nowhere;
    for (const std::string_view& line : block.lines) {
      const bool may_run_on = indent_of(line) > indent;
      if (!may_run_on && &line != &block.lines.front()) indent = indent_of(line);
      // "Stage 1" may be a name.
      const std::string_view marker = list_marker(line);
      if (std::ranges::none_of(marker, is_letter)) blank_out(marker);
      blank_out(trailing_remark(line, field));
      if (trim(line).empty()) continue;
      if (!may_run_on && &line != &block.lines.front() && is_remark(line, field)) {
        remarks.push_back(offset_of(trim(line)));
        continue;
      }
      if (!answer.empty()) join_lines(answer, line, '\n');
      answer = spanning(answer.empty() ? line : answer, line);
    }
    return trim(answer);
  }

  std::vector<Entry> second_thoughts(const Block& block) const {
    const Field& field = *block.field;
    std::vector<Entry> entries;
    for (const std::string_view line : block.lines) {
      if (const auto offer = second_thought(line, field)) {
        entries.push_back({field.name, read_answer(*offer, field), offset_of(*offer)});
      }
    }
    return entries;
  }

  void read_answer_block(const Block& block) {
    const Field& field = *block.field;
    const std::string_view whole = trim(spanning(block.lines.front(), block.lines.back()));
    if (auto pasted = read_pasted_json(whole, field, form_)) {
      pasted->offset = offset_of(whole);
      return entries_.push_back(*std::move(pasted));
    }
    // These come first, since cleaning blanks out the remarks.
    const std::vector<Entry> offered = second_thoughts(block);
    Entry entry{.name = field.name};
    try {
      if (goes_by_position(field.shape)) require_in_order(markers_of(block.lines));
      // In free text, nothing is a remark.
      const std::string_view answer =
          field.shape.form == Shape::Form::text ? whole : clean(block, entry.remarks);
      if (strip(answer, "_?.").empty() && entry.remarks.empty()) return;
      entry.offset = answer.empty() ? entry.remarks.front() : offset_of(answer);
      if (answer.empty()) {
        throw Misreading(std::string_view(text_).substr(entry.offset),
                         "this looks like a comment, and there is no answer with it");
      }
      entry.content = read_answer(answer, field);
    } catch (const Misreading& fault) {
      entry.content = Unreadable{fault.what()};
      entry.offset = std::max(entry.offset, offset_of(fault.at));
    }
    entries_.push_back(std::move(entry));
    entries_.insert(entries_.end(), offered.begin(), offered.end());
  }

  void read_table_block(const Block& block) {
    const TableForm& form = *form_.table;
    const Field& main = *std::ranges::find(form_.fields, form.answers.front(), &Field::name);
    Pieces lines{block.start};
    std::vector<std::size_t> remarks;
    for (const std::string_view line : std::span(block.lines).subspan(1)) {
      // A row's first word, such as "Init" or "Final", does not make the row a remark.
      const std::string_view cells = trim(line).substr(first_word(trim(line)).size());
      const bool has_values =
          cells.find_first_of("0123456789") != nowhere && !is_remark(cells, main);
      if (shares_separator(block.start, line) || has_values || !is_remark(line, main)) {
        lines.push_back(line.substr(0, line.size() - trailing_remark(line, main).size()));
      } else {
        remarks.push_back(offset_of(trim(line)));
      }
    }
    try {
      for (Entry& entry : form.read(read_table(lines))) {
        entry.offset = offset_of(trim(block.start));
        entry.remarks = remarks;
        entries_.push_back(std::move(entry));
      }
    } catch (const Misreading& fault) {
      for (const std::string& name : form.answers) {
        entries_.push_back(
            {name, Unreadable{fault.what()}, offset_of(fault.at), name != main.name});
      }
    }
  }

  /// An answer without a label must not be reported as missing.
  void look_for_stray_answer(const Field& field, const std::vector<Block>& blocks) {
    if (!field.asked || std::ranges::count(blocks, &field, &Block::field) > 0) return;
    const bool itemized = is_itemized_answer(blocks.front().lines, field);
    for (const Block& block : blocks) {
      for (const std::string_view line : block.lines) {
        const bool is_row = block.sort == Block::Sort::preamble &&
                            (itemized || (takes_lines(field.shape) && can_read(line, field)));
        if (blocks.size() > 1 && !is_row && !seems_about(line, field)) continue;
        const std::string why = fmt::format("no line begins with \"{}:\"", field.name);
        return entries_.push_back({field.name, Unreadable{why}, offset_of(trim(line)), true});
      }
    }
  }

  std::string text_;
  const SheetForm& form_;
  std::vector<Entry> entries_;
};

}  // namespace

std::vector<Entry> read_text_answers(std::string_view sheet, const SheetForm& form) {
  return TextReader(sheet, form).read();
}

}  // namespace showwork
