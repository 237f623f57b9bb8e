#include "marking/answers/labels.hpp"

#include <algorithm>

#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/spec/type.hpp"
#include "marking/answers/line_numbers.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/answers/remarks.hpp"
#include "marking/answers/scan.hpp"

namespace showwork {
namespace {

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

}  // namespace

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
