#include "marking/answers/blocks.hpp"

#include "core/base/strings.hpp"
#include "marking/answers/readings.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

/// A line that looks like a label, with the block above it and the lines on either side.
struct LabelLike {
  const Block& block;
  const Label& label;
  std::string_view previous;
  std::string_view line;
  /// Empty if it is a comment or another label.
  std::string_view next;

  const Field& field() const { return *block.label.field; }
  bool is_name() const { return field().lexicon->names.find(label.word) != nullptr; }
  bool has_value() const { return !trim(label.value).empty(); }
  /// Whether it is like `d: s=0, a=3`, under an answer that has no such lines.
  bool is_map() const {
    return label.is_firm && label.value.find('=') != nowhere && !takes_lines(field().shape);
  }
  bool fits_block() const {
    return static_cast<bool>(readings_of(spanning(block.text, line), field()));
  }
  bool fits_label() const {
    if (has_value()) return static_cast<bool>(readings_of(label.value, *label.field));
    return trim(next).empty() || readings_of(next, *label.field, true);
  }
};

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

/// A row of a trace gives no value to its own name, nor to the first row's.
bool could_be_row(const LabelLike& at) {
  const std::vector<std::string_view> words = split_words(at.block.text);
  const auto first = std::ranges::find_if(words, [&](std::string_view word) {
    return at.field().lexicon->names.find(strip(word, ":")) != nullptr;
  });
  return !assigns(at.label, at.label.word) &&
         (first == words.end() || !assigns(at.label, strip(*first, ":")));
}

/// Whether it is set in under the block's label, or is the first line of working there.
bool is_set_within(const LabelLike& at) {
  const bool has_rows_below = strip(at.block.label.value, "*").empty();
  if (indentation(at.line) > indentation(at.block.start)) {
    if (has_rows_below || indentation(at.previous) > indentation(at.block.start) ||
        trim(at.previous).ends_with(',')) {
      return true;
    }
  }
  return at.label.is_equation && is_blank(at.block) && !trim(at.previous).empty();
}

/// Whether its layout, or its form, makes it the start of an answer that it can be read as.
bool stands_apart(const LabelLike& at) {
  const Label& label = at.label;
  const bool has_gap = trim(at.previous).empty() || indentation(at.line) < indentation(at.previous);
  if (has_gap && (label.is_firm || label.field->asked) && !is_blank(at.block)) return true;
  const bool is_outright = label.is_equation ? !at.is_name() : at.field().shape.writer != nullptr;
  return is_outright && at.has_value() && label.field->asked;
}

/// Decides by what can be read.
bool reads_better_in_block(const LabelLike& at) {
  const bool is_answer = at.fits_label();
  const bool has_rows = takes_lines(at.field().shape);
  if (is_answer && stands_apart(at)) return false;
  if (!at.fits_block()) return !is_answer && at.is_name() && at.has_value() && has_rows;
  if (!is_answer || (!at.label.field->asked && !at.is_map())) return true;
  if (!at.has_value()) return trim(at.line) == at.label.word;
  return has_rows ? !at.label.is_firm || could_be_row(at) : at.is_name() && !at.is_map();
}

/// Whether a line that looks like a label goes on with the block above it. It may be working, or
/// begin with a node that is called d, like an answer.
bool continues(const LabelLike& at) {
  const Label& label = at.label;
  if (at.block.label.field == nullptr || is_comment(at.previous) || is_comment(at.line)) {
    return false;
  }
  const Field& field = at.field();
  if (label.field == &field) return !label.is_firm || (at.is_name() && !field.shape.is_scalar());
  if (has_field_for(field, *label.field) && at.has_value() && !at.fits_label()) return true;
  // What is not asked for is working, if the answer that is asked for has not come yet.
  if (!label.field->asked && field.asked && at.has_value() && !at.is_map() &&
      (is_blank(at.block) || label.is_equation)) {
    return is_blank(at.block) || at.is_name() || !readings_of(at.block.text, field) ||
           at.fits_block();
  }
  const bool is_doubtful = at.is_name() || field.shape.writer != nullptr || label.is_equation ||
                           (!label.is_firm && takes_lines(field.shape));
  return is_doubtful && (is_set_within(at) || reads_better_in_block(at));
}

/// Whether it holds code. So does the preamble, if nothing else is asked for.
bool is_code(const Block& block, const SheetForm& form) {
  if (block.label.field != nullptr) return block.label.field->shape.is_code;
  return all_of(form.fields,
                [](const Field& field) { return !field.asked || field.shape.is_code; });
}

/// Code is full of what looks like labels: `L = []`, `link(v):`, `# link`. Only a heading or the
/// name of an answer that is asked for ends it.
bool ends_code(const Label& label, std::string_view line) {
  const std::string_view after = line.substr(text_before(label.word, line).size());
  const bool has_parameters = !label.field->shape.is_code && after.find('(') < after.find(':') &&
                              after.find("point") == nowhere;
  return label.field->asked && ((label.is_firm && !has_parameters) || line.starts_with("##"));
}

/// Whether a comment is the last line of the code above it, and not a blank sheet's next prompt.
bool trails_code(const Block& block, std::string_view previous, std::string_view line) {
  return block.label.field != nullptr && block.label.field->shape.is_code && !is_blank(block) &&
         !trim(previous).empty() && !is_comment(previous) && !line.starts_with("# (");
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
    const std::string_view before = text_before(sign.typed, block.text);
    if (block.label.field->lexicon->names.find(label->word) != nullptr && !label->is_firm) continue;
    if (!readings_of(before, *block.label.field)) continue;
    block.text = before;
    return Block{*label, block.start, label->value, true};
  }
  return std::nullopt;
}

/// Finds the answers that share a line with another.
std::vector<Block> with_shared_lines(const std::vector<Block>& blocks, const SheetForm& form) {
  const bool is_any_missing = any_of(form.fields, [&](const Field& field) {
    return field.asked && none_of(blocks, [&](const Block& block) {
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
    std::optional<Label> label = label_in(line, form);
    const bool is_in_code = is_code(blocks.back(), form);
    if (label && is_in_code && !ends_code(*label, line)) label.reset();
    const bool has_next = label && trim(label->value).empty() && i + 1 < lines.size() &&
                          !is_comment(lines[i + 1]) && !label_in(lines[i + 1], form);
    if (label && (is_in_code || !continues({blocks.back(), *label, lines[i - 1], line,
                                            has_next ? lines[i + 1] : ""}))) {
      blocks.push_back({*label, line, label->value});
    } else if (is_comment(line) ? trails_code(blocks.back(), lines[i - 1], line)
                                : !trim(line).empty()) {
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
