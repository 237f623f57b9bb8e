#include "marking/answers/blocks.hpp"

#include <algorithm>
#include <span>

#include "core/base/strings.hpp"
#include "marking/answers/readings.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

using Lines = std::span<const std::string_view>;

std::size_t indentation(std::string_view line) {
  return std::min(line.find_first_not_of(" \t"), line.size());
}

/// A comment is a label only as a Markdown heading: `# Cost`, `## Cost: 8`.
std::optional<Label> label_in(std::string_view line, const SheetForm& form) {
  const std::string_view text = trim(line);
  if (text.empty()) return std::nullopt;
  if (!is_comment(text) || text.starts_with("##")) return label_of(line, form);
  constexpr std::size_t longest_heading = 30;
  if (text.size() > longest_heading || text[0] != '#' || text.starts_with("#  ") ||
      text.ends_with('.')) {
    return std::nullopt;
  }
  auto label = label_of(line, form);
  return label && trim(label->value).empty() ? label : std::nullopt;
}

bool is_blank(const Block& block) { return strip(block.text, "*").empty(); }

/// Whether `d: s=0, a=3` gives a value to `name`.
bool assigns(const Label& label, std::string_view name) {
  const Readings readings = readings_of(label.value, *label.field);
  const std::string* meant = label.field->lexicon->names.find(name);
  const auto* record = readings ? std::get_if<Record>(&readings.all[0].value.content()) : nullptr;
  return record != nullptr && meant != nullptr && find(*record, *meant) != nullptr;
}

/// Whether a line that looks like a label goes on with the block above it. It may be working, or
/// begin with a node that is called d, like an answer. `lines` begin with the one before it.
bool continues(const Block& block, const Label& label, Lines lines, const SheetForm& form) {
  const std::string_view line = lines[1];
  if (block.label.field == nullptr || is_comment(lines[0]) || is_comment(line)) return false;
  const Field& field = *block.label.field;
  const bool is_name = field.lexicon->names.find(label.word) != nullptr;
  if (label.field == &field) return !label.is_firm || (is_name && !field.shape.is_scalar());
  const bool has_value = !trim(label.value).empty();
  const bool is_deeper = indentation(line) > indentation(block.start);
  const bool is_map =
      label.is_firm && label.value.find('=') != nowhere && !takes_lines(field.shape);
  if (!label.field->asked && field.asked && has_value && !is_map &&
      (is_blank(block) || label.is_equation)) {
    return is_blank(block) || !readings_of(block.text, field) || is_name ||
           readings_of(spanning(block.text, line), field);
  }
  const bool is_doubtful = is_name || field.shape.writer != nullptr || label.is_equation ||
                           (!label.is_firm && takes_lines(field.shape));
  if (!is_doubtful) return false;
  if (is_deeper && (is_blank(block) || indentation(lines[0]) > indentation(block.start)))
    return true;
  if (trim(lines[0]).ends_with(',') && is_deeper) return true;
  if (label.is_equation && is_blank(block) && !trim(lines[0]).empty()) return true;

  const std::string_view next = lines.size() > 2 ? lines[2] : line.substr(line.size());
  const bool has_next = !trim(next).empty() && !is_comment(next) && !label_in(next, form);
  const bool is_answer = has_value ? static_cast<bool>(readings_of(label.value, *label.field))
                                   : !has_next || readings_of(next, *label.field, true);
  const bool is_apart = trim(lines[0]).empty() || indentation(line) < indentation(lines[0]);
  if (is_apart && is_answer && (label.is_firm || label.field->asked) && !is_blank(block))
    return false;
  const bool is_outright = label.is_equation || field.shape.writer != nullptr;
  if (is_outright && is_answer && has_value && label.field->asked &&
      (!is_name || !label.is_equation) && !is_deeper)
    return false;
  if (!readings_of(spanning(block.text, line), field))
    return !is_answer && is_name && has_value && takes_lines(field.shape);
  if (!is_answer || (!label.field->asked && !is_map)) return true;
  if (!has_value) return trim(line) == label.word;
  if (!takes_lines(field.shape)) return is_name && !is_map;
  // A row gives no value to its own name, nor to the first row's.
  const std::vector<std::string_view> words = split_words(block.text);
  const auto first = std::ranges::find_if(words, [&](std::string_view word) {
    return field.lexicon->names.find(strip(word, ":")) != nullptr;
  });
  return !label.is_firm || !(assigns(label, label.word) ||
                             (first != words.end() && assigns(label, strip(*first, ":"))));
}

/// Cuts off another answer on the same line: the `cost 8` of `path: s a t, with a cost of 8`.
std::optional<Block> cut_off_next(Block& block, const SheetForm& form) {
  constexpr std::size_t longest = 400;
  if (block.text.size() > longest) return std::nullopt;
  const std::vector<Token> tokens = tokens_of(block.text);
  for (Cursor in(tokens); in.skip(), !in.done();) {
    const Token& sign = in.peek();
    if (!sign.is_any(", ; . ( with and") || sign.typed.empty()) continue;
    const bool is_bracket = in.group_size() > 0 && in.group_size() == in.rest().size();
    if (sign.opens() && !is_bracket) continue;
    Cursor after = in;
    after.skip();
    while (after.take_any("and with") || (after.previous().is("with") && after.take("a"))) continue;
    if (after.done()) break;
    const std::string_view rest =
        spanning(after.peek().typed, is_bracket ? tokens.back().typed.substr(0, 0) : block.text);
    const std::optional<Label> label = label_of(rest, form);
    if (!label || label->field == block.label.field || trim(label->value).empty()) continue;
    const std::string_view before(block.text.data(), sign.typed.data());
    if (block.label.field->lexicon->names.find(label->word) != nullptr && !label->is_firm) continue;
    if (!readings_of(before, *block.label.field)) continue;
    block.text = before;
    return Block{*label, block.start, label->value, true};
  }
  return std::nullopt;
}

/// Finds the answers that share a line with another.
std::vector<Block> with_shared_lines(const std::vector<Block>& blocks, const SheetForm& form) {
  const bool is_any_missing = std::ranges::any_of(form.fields, [&](const Field& field) {
    return field.asked && std::ranges::none_of(blocks, [&](const Block& block) {
             return block.label.field == &field && !is_blank(block);
           });
  });
  std::vector<Block> all;
  for (const Block& whole : blocks) {
    for (std::optional<Block> next = whole; next;) {
      Block& block = all.emplace_back(*next);
      const Field* field = block.label.field;
      const bool is_simple = field != nullptr && !takes_lines(field->shape) &&
                             field->shape.form != Shape::Form::text &&
                             field->shape.form != Shape::Form::map &&
                             field->shape.form != Shape::Form::record;
      const bool may_share = is_simple && form.fields.size() > 1 &&
                             (is_any_missing || block.text.find_first_of(":=") != nowhere);
      next = may_share ? cut_off_next(block, form) : std::nullopt;
    }
  }
  return all;
}

}  // namespace

std::vector<Block> split_into_blocks(std::string_view sheet, const SheetForm& form) {
  std::vector<std::string_view> lines = split(sheet, '\n');
  lines.insert(lines.begin(), sheet.substr(0, 0));
  std::vector<Block> blocks{{.start = lines[0], .text = lines[0]}};
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const std::string_view line = lines[i];
    const std::optional<Label> label = label_in(line, form);
    if (label && !continues(blocks.back(), *label, Lines(lines).subspan(i - 1), form)) {
      blocks.push_back({*label, line, label->value});
    } else if (!trim(line).empty() && !is_comment(line)) {
      blocks.back().text =
          spanning(blocks.size() == 1 && blocks[0].text.empty() ? line : blocks.back().text, line);
    }
  }
  // What is not asked for and cannot be read may be the rest of the answer above it.
  for (std::size_t i = blocks.size(); i-- > 2;) {
    const Block& block = blocks[i];
    const bool has_lines = trim(block.text).find('\n') != nowhere;
    if (block.label.field->asked || !has_lines || !takes_lines(blocks[i - 1].label.field->shape) ||
        block.label.is_firm || readings_of(block.text, *block.label.field)) {
      continue;
    }
    blocks[i - 1].text = spanning(blocks[i - 1].text, block.text);
    blocks.erase(blocks.begin() + static_cast<std::ptrdiff_t>(i));
  }
  return with_shared_lines(blocks, form);
}

}  // namespace showwork
