#include "marking/answers/readings.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

std::size_t indentation(std::string_view line) {
  return std::min(line.find_first_not_of(" \t"), line.size());
}

bool is_blank(const Block& block) { return strip(block.text, "*").empty(); }

/// A line that looks like a label, with the block above it and the lines on either side.
struct LabelLike {
  const Block& block;
  const Label& label;
  std::string_view previous;
  std::string_view line;
  /// Empty if it is a comment or another label.
  std::string_view next;

  const Field& field = *block.field;
  const Vocabulary& names = field.lexicon->names;
  bool has_rows = takes_lines(field.shape);
  bool is_name = names.find(label.word) != nullptr;
  /// Whether it is like `d: s=0, a=3`, under an answer that has no such lines.
  bool is_map = label.is_firm && has(label.value, '=') && !has_rows;

  bool fits_block() const { return !readings_of(spanning(block.text, line), field).all.empty(); }
  bool fits_label() const {
    if (has_value(label)) {
      return readings_of(label.value, *label.field) ||
             (label.is_firm && lenient_readings_of(label.value, *label.field, false));
    }
    return trim(next).empty() || readings_of(next, *label.field, true);
  }

  /// A row of a trace gives no value to its own name, nor to the first row's.
  bool could_be_row() const {
    const Readings readings = readings_of(label.value, *label.field);
    const auto* record = readings ? std::get_if<Record>(&readings.all[0].value.content()) : nullptr;
    const auto assigns = [&](std::string_view name) {
      const std::string* meant = label.field->lexicon->names.find(name);
      return record != nullptr && meant != nullptr && find(*record, *meant) != nullptr;
    };
    for (const std::string_view word : split_words(block.text)) {
      const std::string_view first = strip(word, ":");
      if (names.find(first) != nullptr) return !assigns(label.word) && !assigns(first);
    }
    return !assigns(label.word);
  }

  /// Whether it is set in under the block's label, or is the first line of working there.
  bool is_set_within() const {
    const std::size_t margin = indentation(block.start);
    const bool goes_on = strip(block.value, "*").empty() || indentation(previous) > margin ||
                         trim(previous).ends_with(',');
    return (indentation(line) > margin && goes_on) ||
           (label.is_equation && is_blank(block) && !trim(previous).empty());
  }

  /// Whether its layout, or its form, makes it the start of an answer that it can be read as.
  bool stands_apart() const {
    const bool has_gap = trim(previous).empty() || indentation(line) < indentation(previous);
    if (has_gap && (label.is_firm || label.field->asked) && !is_blank(block)) return true;
    const bool is_outright = label.is_equation ? !is_name : field.shape.writer != nullptr;
    return is_outright && has_value(label) && label.field->asked;
  }

  bool reads_better_in_block() const {
    const bool is_answer = fits_label();
    if (is_answer && stands_apart()) return false;
    if (!fits_block()) return !is_answer && is_name && has_value(label) && has_rows;
    if (!is_answer || (!label.field->asked && !is_map)) return true;
    if (!has_value(label)) return trim(line) == label.word;
    return has_rows ? !label.is_firm || could_be_row() : is_name && !is_map;
  }

  /// Whether it goes on with the block. It may be working, or begin with a node that is called d.
  bool continues() const {
    if (is_comment(previous) || is_comment(line)) return false;
    if (label.field == &field) return !label.is_firm || (is_name && !field.shape.is_scalar());
    if (has_field_for(field, *label.field) && has_value(label) && !fits_label()) return true;
    const bool concludes = is_word_in(fold_case(label.word), "final result total");
    if (concludes && !label.field->asked && !label.is_firm && !fits_label()) return true;
    // What is not asked for is working, if the answer that is asked for has not come yet.
    if (!label.field->asked && field.asked && has_value(label) && !is_map) {
      if (is_blank(block)) return true;
      if (label.is_equation) return is_name || !readings_of(block.text, field) || fits_block();
    }
    const bool is_doubtful = is_name || field.shape.writer != nullptr || label.is_equation ||
                             (!label.is_firm && has_rows);
    return is_doubtful && (is_set_within() || reads_better_in_block());
  }
};

/// `lines` are the label's own and those on either side.
bool begins_block(const Block& above, const Label& label, std::array<std::string_view, 3> lines,
                  const SheetForm& form) {
  auto& [previous, line, next] = lines;
  // The preamble holds code if nothing else is asked for.
  const auto allows_code = [](const Field& one) { return !one.asked || one.shape.is_code; };
  if (above.field != nullptr ? above.field->shape.is_code : all_of(form.fields, allows_code)) {
    // Code is full of what looks like labels: `L = []`, `link(v):`, `# link`. Only a heading or the
    // name of an answer that is asked for ends it.
    const std::string_view after = spanning(label.word, line);
    const bool has_parameters = !label.field->shape.is_code && after.find('(') < after.find(':') &&
                                after.find("point") == nowhere;
    return label.field->asked && ((label.is_firm && !has_parameters) || line.starts_with("##"));
  }
  // The lines `elbow up:` and `elbow down:` are two items of one answer.
  const auto is_twin = [&](std::string_view other) {
    return trim(other).starts_with(label.word) && other.data() != above.start.data();
  };
  const bool is_item = !label.is_firm && !label.is_equation && has_value(label) &&
                       above.field != nullptr && above.field->shape.form == Form::list;
  if (is_item && (is_twin(previous) || (is_blank(above) && is_twin(next)))) return false;
  if (has_value(label) || is_comment(next) || label_in(next, form)) next = "";
  return above.field == nullptr || !LabelLike{above, label, previous, line, next}.continues();
}

/// Cuts off another answer on the same line: the `cost 8` of `path: s a t, with a cost of 8`.
std::optional<Block> cut_off_next(Block& block, const SheetForm& form) {
  constexpr std::size_t longest = 400;
  const Shape& shape = block.field->shape;
  const bool is_simple = !has(std::array{Form::text, Form::map, Form::record}, shape.form);
  if (block.text.size() > longest || !is_simple || takes_lines(shape)) return std::nullopt;
  const std::vector<Token> tokens = tokens_of(block.text);
  for (Cursor in(tokens); in.skip(), !in.done();) {
    const bool is_bracket = in.at("(") && in.group_size() == in.size();
    const bool is_apart = is_far_apart(in);
    const bool has_sign = is_bracket || in.at(", ; . with and");
    if (!(has_sign || is_apart) || in.peek().typed.empty()) continue;
    Cursor after = in;
    after.skip(has_sign ? 1 : 0);
    while (after.take_any("and with") || (after.follows("with") && after.take("a"))) continue;
    if (after.done()) break;
    const std::string_view end = is_bracket ? tokens.back().typed.substr(0, 0) : block.text;
    const std::optional<Label> label = label_of(spanning(after.peek().typed, end), form);
    if (!label || label->field == block.field || !has_value(*label)) continue;
    const std::string_view before = text_before(in.peek().typed, block.text);
    const bool is_name = block.field->lexicon->names.find(label->word) != nullptr;
    if ((is_name && !label->is_firm) || !readings_of(before, *block.field)) continue;
    block.text = before;
    return Block{*label, block.start, label->value, true};
  }
  return std::nullopt;
}

/// What is not asked for and cannot be read may be the rest of the answer above it.
void join_strays(std::vector<Block>& blocks) {
  for (auto block = blocks.end(); --block - blocks.begin() > 1;) {
    Block& above = block[-1];
    if (block->field->asked || block->is_firm || !has(trim(block->text), '\n')) continue;
    if (!takes_lines(above.field->shape) || readings_of(block->text, *block->field)) continue;
    above.text = spanning(above.text, block->text);
    block = blocks.erase(block);
  }
}

/// Finds the answers that share a line with another.
void split_shared_lines(std::vector<Block>& blocks, const SheetForm& form) {
  const bool is_any_missing = any_of(form.fields, [&](const Field& field) {
    const auto answers = [&](const Block& one) { return one.field == &field && !is_blank(one); };
    return field.asked && none_of(blocks, answers);
  });
  for (const Block& whole : std::exchange(blocks, {})) {
    for (std::optional<Block> next = whole; next;) {
      Block& block = blocks.emplace_back(*next);
      const bool may_share = is_any_missing || block.text.find_first_of(":=") != nowhere;
      next = block.field != nullptr && may_share ? cut_off_next(block, form) : std::nullopt;
    }
  }
}

}  // namespace

std::vector<Block> split_into_blocks(std::string_view sheet, const SheetForm& form) {
  const std::vector<std::string_view> lines = split(sheet, '\n');
  std::vector<Block> blocks{{{}, sheet.substr(0, 0), sheet.substr(0, 0)}};
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string_view previous = i > 0 ? lines[i - 1] : "";
    const std::string_view line = lines[i];
    const std::string_view next = i + 1 < lines.size() ? lines[i + 1] : "";
    Block& block = blocks.back();
    const std::optional<Label> label = label_in(line, form);
    // A comment may be the last line of the code above it, or a blank sheet's next prompt.
    const bool trails_code = block.field != nullptr && block.field->shape.is_code &&
                             is_comment(line) && !line.starts_with("# (") &&
                             !trim(previous).empty() && !is_comment(previous) && !is_blank(block);
    if (label && begins_block(block, *label, {previous, line, next}, form)) {
      blocks.push_back({*label, line, label->value});
    } else if (trails_code || (!is_comment(line) && !trim(line).empty())) {
      block.text = spanning(block.field == nullptr && block.text.empty() ? line : block.text, line);
    }
  }
  join_strays(blocks);
  if (form.fields.size() > 1) split_shared_lines(blocks, form);
  return blocks;
}

}  // namespace showwork
