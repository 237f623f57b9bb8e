#include "marking/answers/blocks.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/spec/type.hpp"
#include "marking/answers/field.hpp"
#include "marking/answers/line_numbers.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/answers/remarks.hpp"
#include "marking/answers/scan.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

/// The start of an answer: `cost: 8`, `(b) Cost (2 points) = 8`, `## Cost`.
struct Label {
  const Field* field;
  std::string_view word;
  /// The rest of the line.
  std::string_view value;
};

constexpr std::size_t longest_label = 60;

const Field* field_called(std::string_view head, std::span<const Field> fields) {
  if (head.empty() || head.size() > longest_label) return nullptr;
  if (fold_case(first_word(head)) == "the") head = head.substr(3);
  const auto is_head = [&](std::string_view name) { return same_keyword(name, head); };
  // An exact spelling wins. If two answers share an alias, the one that is asked wins.
  const Field* found = nullptr;
  for (const Field& field : fields) {
    if (field.name == head || std::ranges::count(field.aliases, head) > 0) return &field;
  }
  for (const Field& field : fields) {
    if (is_head(field.name)) return &field;
    if (std::ranges::any_of(field.aliases, is_head) && (found == nullptr || field.asked)) {
      found = &field;
    }
  }
  return found;
}

/// Without the `##`, `- `, `(b)` or `**` before a label.
std::string_view without_markup(std::string_view line) {
  line = trim(line);
  line = trim(line.substr(std::min(line.find_first_not_of('#'), line.size())));
  line = trim(line.substr(list_marker(line).size()));
  const std::size_t close = line.find(") ");
  if (close == 1 || (close == 2 && line.starts_with('('))) line.remove_prefix(close + 1);
  return trim(line.substr(std::min(line.find_first_not_of(" *_"), line.size())));
}

/// `head` without text such as "(2 points)", and without Markdown's closing `**`.
std::string_view bare_head(std::string_view head) {
  const std::size_t bracket = head.find_first_of("([");
  const bool spaced = bracket != nowhere && bracket > 0 && is_space(head[bracket - 1]);
  return strip(spaced ? head.substr(0, bracket) : head, "*_?");
}

bool is_readable(const Label& label) {
  const Field& field = *label.field;
  const std::string_view value =
      label.value.substr(0, label.value.size() - trailing_remark(label.value, field).size());
  return can_read(value, field);
}

std::optional<Label> find_label(std::string_view line, std::span<const Field> fields) {
  const std::string_view text = without_markup(line);
  const std::size_t marker = find_loose(text.substr(0, longest_label), ":=~");
  if (marker != nowhere) {
    const std::string_view head = bare_head(text.substr(0, marker));
    std::string_view value = text.substr(marker + 1);
    if (value.starts_with("**")) value.remove_prefix(2);
    // A spreadsheet fills out the label's row with empty cells.
    if (strip(value, ",;").empty()) value.remove_prefix(value.size());
    if (const Field* field = field_called(head, fields)) return Label{field, head, trim(value)};
  }
  if (const Field* field = field_called(strip(text, "*_"), fields)) {
    return Label{field, text, text.substr(text.size())};
  }

  // With no sign between them, as in `cost 8` and `the cost is 8`, it is a label only if the value
  // can be read.
  for (std::size_t end = 0; (end = text.find_first_of(" \t", end + 1)) < longest_label;) {
    const std::string_view head = strip(text.substr(0, end), "*_");
    const Field* field = head.size() > 1 ? field_called(head, fields) : nullptr;
    if (field == nullptr) continue;
    Label label{field, head, trim(text.substr(end))};
    if (label.value.starts_with("is ") || label.value.starts_with("- ")) {
      label.value.remove_prefix(2);
    }
    if (is_readable(label)) return label;
    if (inside_brackets(label.value)) return Label{field, head, text.substr(text.size())};
  }
  return std::nullopt;
}

/// Another answer on the same line as this one: the `cost 8` of `path: s a t, cost 8`.
std::optional<Label> find_next_label(const Label& label, std::span<const Field> fields) {
  constexpr std::size_t longest_shared_line = 400;
  if (label.value.size() > longest_shared_line) return std::nullopt;
  const Pieces pieces = split_loose(label.value, ",;");
  for (std::size_t i = 1; i < pieces.size(); ++i) {
    const auto next = find_label(spanning(pieces[i], label.value), fields);
    if (!next || next->value.empty() || next->field == label.field) continue;
    if (label.field->lexicon->names.find(next->word) == nullptr &&
        label.field->shape.form != Shape::Form::record) {
      return next;
    }
  }
  return std::nullopt;
}

bool is_comment(std::string_view line) {
  return trim(line).starts_with('#') || trim(line).starts_with("//");
}

/// Whether `text` gives a value to that name, as in `s=0`.
bool assigns(std::string_view text, std::string_view name, const Vocabulary& names) {
  return std::ranges::any_of(split_loose(text, ",;"), [&](std::string_view piece) {
    const std::string_view key = trim(piece.substr(0, find_loose(piece, "=:")));
    const std::string_view inner =
        inside_brackets(key.substr(first_word(key).size())).value_or(key);
    return names.find(inner) != nullptr && names.find(inner) == names.find(name);
  });
}

/// The line being classified, and its neighbours.
struct Setting {
  std::string_view previous;
  std::string_view line;
  std::string_view next;
};

/// Whether a line that looks like a label continues a block that has its own notation.
bool continues_own_notation(const Block& block, const Label& label, std::string_view line) {
  const std::size_t indent = indent_of(block.lines.size() > 1 ? block.lines[1] : line);
  const bool is_set_in = block.lines.front().empty() && indent > indent_of(block.start);
  if (is_set_in) return indent_of(line) >= indent;
  if (label.field->asked && can_read(label.value, *label.field)) return false;
  return can_read(line, *block.field);
}

/// A node may be called d, like an answer. Says whether `d: t=9` continues the block above it.
bool continues(const Block& block, const Label& label, const Setting& at) {
  if (block.sort != Block::Sort::answer || is_comment(at.line) || is_comment(at.previous)) {
    return false;
  }
  const Field& field = *block.field;
  if (field.shape.writer != nullptr) return continues_own_notation(block, label, at.line);
  const Vocabulary& names = field.lexicon->names;
  if (field.shape.is_scalar() || names.find(label.word) == nullptr) return false;
  if (trim(at.previous).ends_with(',')) {
    return indent_of(at.line) > indent_of(block.start) || can_read(at.line, field);
  }
  if (!block.lines.front().empty() && !takes_lines(field.shape)) return false;
  if (indent_of(at.line) > indent_of(block.start)) return true;
  if (block.lines.size() > 1 && indent_of(at.line) < indent_of(block.lines[1])) return false;

  if (trim(spanning(label.word, at.line)) == label.word) return !trim(at.previous).empty();
  if (label.value.empty()) {
    // Either a row with nothing in it, or a label above its answer.
    const bool has_rows = block.lines.size() > 1 || !block.lines.front().empty();
    return has_rows && !trim(at.previous).empty() && !trim(at.next).empty() &&
           can_read(at.line, field) && can_read(at.next, field) &&
           find_loose(at.next, ":") < find_loose(at.next, "=");
  }
  if (!can_read(at.line.substr(list_marker(at.line).size()), field)) return false;
  if (!can_read(label.value, *label.field)) return true;
  if (!takes_lines(field.shape)) {
    // `d: s=0, a=3` is the next answer, even below one that is left blank.
    return !trim(at.previous).empty() && find_loose(label.value, "=") == nowhere;
  }
  // A row gives no value to its own name, nor to the first row's.
  const std::string_view first =
      trim(block.lines.size() > 1 && block.lines[0].empty() ? block.lines[1] : block.lines[0]);
  return !assigns(label.value, label.word, names) &&
         !assigns(label.value, first_word(trim(first.substr(list_marker(first).size()))), names);
}

/// A comment is a label only as a Markdown heading: `# Cost`, `## Cost: 8`.
std::optional<Label> label_of(std::string_view line, const SheetForm& form) {
  if (trim(line).starts_with("//")) return std::nullopt;
  auto label = find_label(line, form.fields);
  if (!label || !is_comment(line) || trim(line).starts_with("##")) return label;
  return label->value.empty() && indent_of(trim(line).substr(1)) <= 1 ? label : std::nullopt;
}

/// The answer that a line such as `F -> F+F` begins by itself: a map of texts that has no label.
const Field* unlabelled_rules(const Pieces& lines, const SheetForm& form) {
  const auto field = std::ranges::find_if(form.fields, [](const Field& one) {
    return one.shape.form == Shape::Form::map && one.shape.item().form == Shape::Form::text;
  });
  if (field == form.fields.end()) return nullptr;
  const bool labelled = std::ranges::any_of(lines, [&](std::string_view line) {
    const auto label = label_of(line, form);
    return label && label->field == &*field;
  });
  return labelled ? nullptr : &*field;
}

/// Whether `line` is such a rule, and not a line of `block`.
bool begins_rules(std::string_view line, const Block& block) {
  if (block.sort == Block::Sort::answer && takes_lines(block.field->shape)) return false;
  const std::string_view key = first_word(trim(line));
  return !key.empty() && trim(trim(line).substr(key.size())).starts_with("->") &&
         std::ranges::none_of(line, is_digit);
}

void begin_answers(std::vector<Block>& blocks, std::string_view line, Label label,
                   const SheetForm& form) {
  while (const auto next = find_next_label(label, form.fields)) {
    const std::string_view value = before(next->word, label.value);
    blocks.push_back(
        {Block::Sort::answer, label.field, line, {value.substr(0, value.find_last_of(",;"))}});
    label = *next;
  }
  blocks.push_back({Block::Sort::answer, label.field, line, {label.value}});
}

}  // namespace

std::size_t indent_of(std::string_view line) {
  return std::min(line.find_first_not_of(" \t"), line.size());
}

std::vector<Block> split_into_blocks(std::string_view sheet, const SheetForm& form) {
  const Pieces lines = split(sheet, '\n');
  const Field* rules = unlabelled_rules(lines, form);
  std::vector<Block> blocks(1);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Setting at{i > 0 ? lines[i - 1] : "", lines[i], i + 1 < lines.size() ? lines[i + 1] : ""};
    if (trim(at.line).empty()) continue;
    Block& block = blocks.back();
    const bool in_table =
        block.sort == Block::Sort::table && shares_separator(block.start, at.line);
    if (form.table && form.table->is_header(header_cells(at.line))) {
      blocks.push_back({Block::Sort::table, nullptr, at.line, {at.line}});
    } else if (const auto label = label_of(at.line, form);
               label && (!in_table || label->word.size() > 2) && !continues(block, *label, at)) {
      begin_answers(blocks, at.line, *label, form);
    } else if (rules != nullptr && begins_rules(at.line, block)) {
      begin_answers(blocks, at.line, {rules, at.line.substr(0, 0), at.line}, form);
    } else if (!is_comment(at.line) && !is_rule(at.line)) {
      block.lines.push_back(at.line);
    }
  }
  return blocks;
}

bool seems_about(std::string_view line, const Field& field) {
  if (field.name.size() < 3) return false;
  const std::string text = fold_case(without_markup(line));
  const std::size_t marker = text.find_first_of(":=");
  if (marker < longest_label &&
      !did_you_mean(trim(std::string_view(text).substr(0, marker)), {field.name}).empty()) {
    return true;
  }
  return text.find(replace_all(field.name, "_", " ")) != nowhere;
}

}  // namespace showwork
