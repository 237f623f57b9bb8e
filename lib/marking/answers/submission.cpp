#include "marking/answers/submission.hpp"

#include "core/base/names.hpp"
#include "core/spec/json_text.hpp"
#include "marking/answers/readings.hpp"

namespace showwork {
namespace {

using Lines = std::vector<std::string_view>;

/// Its lines that are not empty.
Lines lines_in(std::string_view text) {
  return filtered(split(text, '\n'), [](std::string_view line) { return !trim(line).empty(); });
}

/// With a word processor's line breaks as plain ones. Every offset stays as it is.
std::string with_plain_breaks(std::string_view text) {
  return replace_all(replace_all(replace_all(text, "\u2028", "  \n"), "\u2029", "  \n"), "\v",
                     "\n");
}

std::string_view answers_section(std::string_view sheet) {
  const Lines lines = lines_in(sheet);
  for (std::size_t i = lines.size(); i-- > 1;) {
    if (lines[i - 1].find("Answers") == nowhere || lines[i].find("---") == nowhere) continue;
    if (tokens_of(lines[i - 1]).size() == 2) return spanning(lines[i], sheet);  // Even in colour.
  }
  return sheet;
}

/// `text` trimmed, but for the indentation of a first line that it has whole.
std::string_view with_indentation(std::string_view text) {
  const std::size_t line = text_before(trim(text), text).rfind('\n');
  return line == nowhere ? trim(text) : spanning(text.substr(line + 1), trim(text));
}

/// Whether an object's first key follows, after any comments. A set, `{a, b}`, is not JSON.
bool is_json(std::string_view text) {
  text = after_padding(text);
  if (!text.starts_with('{')) return false;
  text = after_padding(text.substr(1));
  return text.empty() || text.find_first_of("\"}/#") == 0 || text.starts_with("“") ||
         text.starts_with("„") || text.substr(0, 12).find("answers") != nowhere;
}

/// An answer that is pasted as a solution's JSON has it.
std::optional<Entry> read_pasted_json(std::string_view text, const Field& field) {
  const std::string_view object = strip(text, "[");
  if (!object.starts_with('{') || !trim(object.substr(1)).starts_with('"')) return std::nullopt;
  try {
    const auto pasted = Document::parse({.text = fmt::format(R"({{"{}": {}}})", field.name, text)});
    const std::vector<Entry> entries = read_json_answers(pasted.root(), {{field}});
    return entries.size() == 1 ? std::optional(entries.front()) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;  // The notation may have braces too.
  }
}

/// Whether the comment that begins these lines is the blank's example with other values in it.
bool is_typed_over(std::span<const std::string_view> lines, const Field& field) {
  constexpr std::string_view lead = "Like this:";
  const std::size_t at = lines[0].find(lead);
  const std::string_view example = at == nowhere ? "" : trim(lines[0].substr(at + lead.size()));
  if (!example.starts_with(field.name + ":")) return false;
  std::string typed(example.substr(field.name.size() + 1));
  for (std::size_t i = 1; i < lines.size() && lines[i].starts_with("#   "); ++i) {
    typed.append(" ").append(lines[i].substr(1));
  }
  const auto spelt = [](std::string_view text) {
    return total_of(tokens_of(text), [](const Token& one) { return one.is("\n") ? "" : one.text; });
  };
  return spelt(typed) != spelt(field.example);
}

/// Whether a line before the first label may be an answer, and is not a title such as "Sheet 2".
bool is_like_an_answer(std::string_view line, const Field& field, bool has_label) {
  if (line.find_first_of("=|") != nowhere && !strip(line, "=|-+").empty()) return true;
  const std::vector<Token> tokens = tokens_of(line);
  if (!has_label && count_if(tokens, &Token::is_number) > 1) return true;
  return tokens.size() > 1 && !is_noun(tokens[1], field) && readings_of(line, field, true);
}

/// Whether a line misspells or mentions one of the field's titles, or has its answer after another.
bool seems_about(std::string_view line, const Field& field) {
  constexpr std::size_t longest_label = 100;
  const std::vector<Token> tokens = tokens_of(line);
  for (Cursor in(tokens); !in.done(); in.skip()) {
    const Field::Title* title = take_title(in, field);
    if (title != nullptr && title->key.size() > 2) return true;
  }
  const std::size_t colon = line.find(':');
  const bool has_other_label = colon < longest_label && tokens.size() > 1 && tokens[1].is_word() &&
                               tokens[1].text.size() > 1 &&
                               field.lexicon->names.find(line.substr(0, colon)) == nullptr;
  if (has_other_label && readings_of(line.substr(colon + 1), field)) return true;
  const std::string text = fold_case(strip(line, "#*-"));
  const std::size_t sign = text.find_first_of(":=");
  return field.name.size() > 2 &&
         (text.find(field.name) != nowhere ||
          (sign < longest_label &&
           !did_you_mean(trim(text.substr(0, sign)), {field.name}).empty()));
}

/// The lines of a block that may belong to another answer.
Lines doubtful_lines_of(const Block& block) {
  const Field* field = block.field;
  if (field != nullptr && field->shape.form == Form::text && !field->shape.is_code) return {};
  // A label of what is not asked for may have been misread.
  const bool is_stray = field != nullptr && !field->asked && !block.is_firm && !block.is_implied;
  const Lines lines = lines_in(is_stray ? spanning(block.start, block.text) : block.text);
  return filtered(lines, [&](std::string_view line) {
    return !is_comment(line) && (field == nullptr || line.data() != block.text.data());
  });
}

struct SheetReader {
  std::string_view sheet;
  const SheetForm& form;
  std::vector<Block> blocks;
  std::vector<Entry> entries;

  std::vector<Entry> read() && {
    blocks = split_into_blocks(answers_section(sheet), form);
    if (blocks.size() == 1) label_by_position();
    blocks[0].text = split_off_distinctive(blocks[0].text, nullptr).value_or(blocks[0].text);
    for (const Block& block : std::span(blocks).subspan(1)) read_block(block);
    for (const Field& field : form.fields) {
      if (field.asked && !has(entries, field.name, &Entry::name)) look_for(field);
    }
    return std::move(entries);
  }

  std::size_t offset_of(std::string_view piece) const {
    const bool within = std::less_equal()(sheet.data(), piece.data()) &&
                        std::less_equal()(piece.data(), sheet.data() + sheet.size());
    return within ? piece.data() - sheet.data() : 0;
  }

  bool is_wanted(const Field& field) const {
    const auto needs = [&](auto& one) {
      return one.asked && has(field.notation.implies, one.name);
    };
    return field.asked || any_of(form.fields, needs);
  }

  /// The answer to a lone question needs no label, and those to several may be `(a)`, `(b)` or
  /// `1.`, `2.`.
  void label_by_position() {
    const std::string_view text = blocks.front().text;
    std::vector<Block> labelled = filtered(form.fields, &Field::asked, [&](const Field& field) {
      return Block{{.field = &field, .has_dash = true}, text, text};
    });
    if (text.empty() || labelled.empty()) return;
    const Lines lines = lines_in(text);
    for (std::size_t i = 0; i < labelled.size() && labelled.size() > 1; ++i) {
      if (lines.size() != labelled.size()) return;
      const std::string_view line = strip(lines[i], "(");
      const bool has_tag =
          line.size() > 2 && (std::cmp_equal(line[0] - 'a', i) || std::cmp_equal(line[0] - '1', i));
      if (!has_tag || (line[1] != ')' && line.substr(1, 2) != ". ")) return;
      labelled[i].text = spanning(line.substr(2), lines[i]);
    }
    blocks.front().text = text.substr(0, 0);
    append(blocks, labelled);
  }

  /// Adds the entry for the field, and for each other answer that all its readings give.
  void add(const Readings& readings, const Field& field, std::string_view text, bool is_implied,
           const Readings& lenient = {}) {
    const auto add_entry = [&](const std::string& name, bool implied) {
      std::vector<Entry::Alternative> all;
      for (const Readings::One& one : readings ? readings.all : lenient.all) {
        const Value* value = name == field.name ? &one.value : find(one.implied, name);
        if (value == nullptr) return;
        all.push_back({*value, one.guess});
      }
      if (!readings) {
        const Unreadable fault{readings.misfit.message()};
        return entries.push_back({name, fault, offset_of(readings.misfit.at), implied, {}, all});
      }
      const auto remarks = mapped(readings.remarks, [&](auto remark) { return offset_of(remark); });
      const std::vector<Entry::Alternative> others(all.begin() + 1, all.end());
      entries.push_back({name, all[0].value, offset_of(trim(text)), implied, remarks, others});
    };
    add_entry(field.name, is_implied || !field.asked);
    for (const std::string& name : field.notation.implies) add_entry(name, true);
  }

  /// Finds the answer to `field` at the end of `text`, and gives what is before it.
  std::optional<std::string_view> split_off(const Field& field, std::string_view text,
                                            const Field* owner) {
    constexpr std::size_t most_tried = 20;
    const Lines lines = lines_in(text);
    for (const std::string_view line : std::span(lines).first(std::min(lines.size(), most_tried))) {
      const std::string_view before = text_before(line, text);
      const auto above =
          owner != nullptr ? readings_of(before, *owner) : Readings{.is_blank = true};
      if (!above && !above.is_blank) continue;
      if (const Readings readings = readings_of(spanning(line, text), field, true)) {
        if (owner != nullptr && above.is_blank && !has(field.notation.implies, owner->name)) break;
        add(readings, field, spanning(line, text), false);
        return before;
      }
      // The rest of an answer must not be taken for all of it.
      if (owner == nullptr && line.find_first_of("=|>\t") != nowhere) break;
    }
    return std::nullopt;
  }

  /// The same for any answer that is known by its look.
  std::optional<std::string_view> split_off_distinctive(std::string_view text, const Field* owner) {
    for (const Field& field : form.fields) {
      if (!field.notation.is_distinctive || &field == owner || !is_wanted(field)) continue;
      if (const auto before = split_off(field, text, owner)) return before;
    }
    return std::nullopt;
  }

  /// Its own text, unless that is "same as" and the title of another answer.
  std::string_view text_meant_by(const Block& block) const {
    const std::vector<Token> tokens = tokens_of(block.text.substr(0, 50));
    Cursor in(tokens);
    if (!in.take_any_phrase("same as the|same as")) return block.text;
    const Field* other = first_where(form.fields, [&](const Field& field) {
      Cursor title = in;
      return take_title(title, field) != nullptr && (title.skip_any("one path ."), title.done());
    });
    const auto place = other != nullptr ? position_of(blocks, other, &Block::field) : std::nullopt;
    return place && !trim(blocks[*place].text).empty() ? blocks[*place].text : block.text;
  }

  void read_block(const Block& block) {
    const Field& field = *block.field;
    const std::string_view text = trim(block.text);
    const bool is_outright = !block.is_equation && !block.is_implied;
    if (!is_wanted(field) && is_outright && !strip(text, "_?.,;*").empty()) {
      entries.push_back({field.name, Unreadable{}, offset_of(text)});
    }
    if (field.shape.form == Form::text) {  // In free text, nothing is a remark.
      if (!field.asked || strip(text, "_?.").empty()) return;
      const std::string kept(field.shape.is_code ? with_indentation(block.text) : text);
      entries.push_back({field.name, kept, offset_of(text)});
    } else if (!is_wanted(field)) {
      if (has(text, '\n')) split_off_distinctive(block.text, &field);
    } else if (const auto pasted = read_pasted_json(text, field)) {
      entries.emplace_back(*pasted).offset = offset_of(text);
    } else {
      Readings readings = readings_of(text_meant_by(block), field, block.has_dash);
      const bool is_read = readings || readings.is_blank;
      const auto before = is_read ? std::nullopt : split_off_distinctive(block.text, &field);
      if (before) readings = readings_of(*before, field);
      if (readings.is_blank) return;
      add(readings, field, block.text, block.is_implied,
          readings ? Readings() : lenient_readings_of(block.text, field, block.has_dash));
    }
  }

  /// The readings of an answer that has no label: as a column of a table, or in sentences.
  Readings gather(const Field& field) const {
    if (sheet.size() > longest_lenient_text || field.shape.form == Form::text) return {};
    Readings found = lenient_readings_of(clauses_about(field, sheet, form), field, true);
    if (found || is_short(field.shape)) return found;
    std::string_view text = blocks.front().text;
    if (const std::size_t bar = text.find('|'); bar != nowhere) {
      text.remove_prefix(text.rfind('\n', bar) + 1);  // Working may come before a table.
    }
    return lenient_readings_of(text, field, true);
  }

  /// An answer that is somewhere else than after its label must not be reported as missing.
  void look_for(const Field& field) {
    const auto report = [&](std::string_view line, const std::string& why) {
      entries.push_back({field.name, Unreadable{why}, offset_of(trim(line)), true});
    };
    const std::string unlabelled = fmt::format("this line does not begin with \"{}:\"", field.name);
    const Lines all = lines_in(sheet);
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (!is_typed_over(std::span(all).subspan(i), field)) continue;
      return report(all[i],
                    "this example has been changed, but a line that begins with # is not read");
    }
    const bool has_label = has(blocks, &field, &Block::field);
    if (const Readings found = has_label ? Readings() : gather(field)) {
      const std::string_view line = trim(all.front());
      return add({.misfit = {.at = line, .why = unlabelled}}, field, line, true, found);
    }
    for (const Block& block : blocks) {
      const bool is_preamble = block.field == nullptr;
      for (const std::string_view line : doubtful_lines_of(block)) {
        const bool is_like_it =
            is_preamble && (blocks.size() == 1 || is_like_an_answer(line, field, has_label));
        const bool is_unread = !is_preamble && !is_wanted(*block.field) && !block.is_firm &&
                               line.data() != block.start.data();
        const bool may_be_it =
            !has_label && ((is_unread && has(line, '=')) || seems_about(line, field));
        if (is_like_it || may_be_it) return report(line, unlabelled);
      }
    }
    // What a lenient reading passes over may be this answer.
    for (Entry& entry : entries) {
      if (!has_label && std::holds_alternative<Unreadable>(entry.content)) entry.others.clear();
    }
  }
};

}  // namespace

std::vector<Entry> read_text_answers(std::string_view sheet, const SheetForm& form) {
  return SheetReader{with_plain_breaks(sheet), form}.read();
}

std::vector<Entry> read_answer_text(std::string_view text, const Field& field,
                                    const SheetForm& form) {
  const std::string plain = with_plain_breaks(text);
  SheetReader reader{plain, form};
  reader.read_block({{.field = &field}, plain, plain});
  return std::move(reader.entries);
}

void check_sheet_size(const Source& sheet) {
  if (sheet.text.size() <= most_sheet_bytes) return;
  throw Error("{} is larger than the limit of {} MiB for a sheet", printable(sheet.name),
              most_sheet_bytes >> 20);
}

std::vector<Entry> read_within_limit(const SheetForm& form, std::size_t offset,
                                     const Callback<std::vector<Entry>()>& read) {
  try {
    return metered(read);
  } catch (const TooMuchWork&) {
    const Unreadable fault{
        "the answers to this problem take too much work to read; make them shorter or simpler"};
    const auto unread = [&](const Field& field) { return Entry{field.name, fault, offset}; };
    return filtered(form.fields, &Field::asked, unread);
  }
}

std::vector<Entry> read_submission(const Source& sheet, const SheetForm& form) {
  check_sheet_size(sheet);
  if (!is_json(sheet.text)) {
    return read_within_limit(form, 0, [&] { return read_text_answers(sheet.text, form); });
  }
  const Document document = Document::parse(sheet);
  const Node all = document.root().member("answers").value_or(document.root());
  return read_within_limit(form, all.offset(), [&] { return read_json_answers(all, form); });
}

}  // namespace showwork
