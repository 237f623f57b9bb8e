

#include "core/base/strings.hpp"
#include "core/spec/document.hpp"
#include "marking/answers/blocks.hpp"
#include "marking/answers/read_answers.hpp"
#include "marking/answers/readings.hpp"
#include "marking/answers/words.hpp"

namespace showwork {
namespace {

using Lines = std::vector<std::string_view>;

/// Its lines that are not empty.
Lines lines_in(std::string_view text) {
  Lines lines = split(text, '\n');
  std::erase_if(lines, [](std::string_view line) { return trim(line).empty(); });
  return lines;
}

/// With a word processor's line breaks as plain ones. Every offset stays as it is.
std::string with_plain_breaks(std::string_view text) {
  std::string plain = replace_all(replace_all(text, "\u2028", "  \n"), "\u2029", "  \n");
  std::ranges::replace(plain, '\v', '\n');
  return plain;
}

std::string_view answers_section(std::string_view sheet) {
  if (sheet.find("Answers") == nowhere) return sheet;
  const Lines lines = lines_in(sheet);
  for (std::size_t i = lines.size(); i-- > 1;) {
    // The heading may be in colour.
    const bool is_heading =
        lines[i - 1].find("Answers") != nowhere && tokens_of(lines[i - 1]).size() == 2;
    if (is_heading && lines[i].find("---") != nowhere) {
      return spanning(lines[i], sheet);
    }
  }
  return sheet;
}

/// `text` trimmed, but for the indentation of a first line that it has whole.
std::string_view with_indentation(std::string_view text) {
  const std::size_t line = text_before(trim(text), text).rfind('\n');
  return line == nowhere ? trim(text) : spanning(text.substr(line + 1), trim(text));
}

/// An answer that is pasted as a solution's JSON has it.
std::optional<Entry> read_pasted_json(std::string_view text, const Field& field) {
  const std::size_t brace = text.find_first_not_of("[ \t\r\n");
  if (brace == nowhere || text[brace] != '{' || !trim(text.substr(brace + 1)).starts_with('"')) {
    return std::nullopt;
  }
  try {
    const Document pasted =
        Document::parse({.text = fmt::format(R"({{"{}": {}}})", field.name, text)});
    std::vector<Entry> entries = read_json_answers(pasted.root(), {{field}});
    return entries.size() == 1 ? std::optional(std::move(entries.front())) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;  // The notation may have braces too.
  }
}

bool is_prose(const Shape& shape) { return shape.form == Shape::Form::text && !shape.is_code; }

class SheetReader {
 public:
  SheetReader(std::string_view sheet, const SheetForm& form) : sheet_(sheet), form_(form) {}

  std::vector<Entry> read() && {
    blocks_ = split_into_blocks(answers_section(sheet_), form_);
    if (blocks_.size() == 1) label_by_position();
    for (const Block& block : blocks_) read_block(block);
    for (const Field& field : form_.fields) {
      if (field.asked && std::ranges::count(entries_, field.name, &Entry::name) == 0) {
        look_for(field);
      }
    }
    return std::move(entries_);
  }

  std::vector<Entry> read_as(const Field& field) && {
    read_block({{.field = &field}, sheet_, sheet_});
    return std::move(entries_);
  }

 private:
  std::size_t offset_of(std::string_view piece) const {
    const bool within = std::less_equal()(sheet_.data(), piece.data()) &&
                        std::less_equal()(piece.data(), sheet_.data() + sheet_.size());
    return within ? piece.data() - sheet_.data() : 0;
  }

  bool is_wanted(const Field& field) const {
    return field.asked || any_of(form_.fields, [&](const Field& other) {
             return other.asked && std::ranges::count(field.notation.implies, other.name) > 0;
           });
  }

  /// The answer to a lone question needs no label, and those to several may be `(a)`, `(b)`.
  void label_by_position() {
    const std::string_view text = blocks_.front().text;
    std::vector<Block> labelled;
    for (const Field& field : form_.fields) {
      if (field.asked) labelled.push_back({{.field = &field, .has_dash = true}, text, text});
    }
    if (text.empty() || labelled.empty()) return;
    const Lines lines = lines_in(text);
    for (std::size_t i = 0; i < labelled.size() && labelled.size() > 1; ++i) {
      const std::string tag{static_cast<char>('a' + i), ')'};
      if (lines.size() != labelled.size() || !strip(lines[i], "(").starts_with(tag)) return;
      labelled[i].text = lines[i].substr(lines[i].find(')') + 1);
    }
    blocks_.front().text = text.substr(0, 0);
    blocks_.insert(blocks_.end(), labelled.begin(), labelled.end());
  }

  void add(const Readings& readings, const Field& field, std::string_view text, bool is_implied) {
    const auto add_entry = [&](const std::string& name, bool implied) {
      Entry entry{name, Unreadable{}, offset_of(trim(text)), implied};
      for (const Readings::One& one : readings.all) {
        const Value* value = name == field.name ? &one.value : find(one.implied, name);
        if (value == nullptr) return;
        if (&one == readings.all.data()) {
          entry.content = *value;
        } else {
          entry.others.push_back({*value, one.guess});
        }
      }
      for (const std::string_view remark : readings.remarks) {
        entry.remarks.push_back(offset_of(remark));
      }
      if (!readings) {
        entry = {name, Unreadable{readings.misfit.message()}, offset_of(readings.misfit.at),
                 implied};
      }
      entries_.push_back(std::move(entry));
    };
    add_entry(field.name, is_implied || !field.asked);
    for (const std::string& name : field.notation.implies) add_entry(name, true);
  }

  /// Finds the answer to `field` at the end of `text`, and gives what is before it.
  std::optional<std::string_view> split_off(const Field& field, std::string_view text,
                                            const Field* owner) {
    constexpr std::size_t most_tried = 20;
    const Lines lines = lines_in(text);
    for (std::size_t i = 0; i < std::min(lines.size(), most_tried); ++i) {
      const std::string_view before = text_before(lines[i], text);
      const Readings above =
          owner != nullptr ? readings_of(before, *owner) : Readings{.is_blank = true};
      if (!above && !above.is_blank) continue;
      const std::string_view rest = spanning(lines[i], text);
      if (const Readings readings = readings_of(rest, field, true)) {
        const bool is_other =
            owner != nullptr && std::ranges::count(field.notation.implies, owner->name) == 0;
        if (is_other && above.is_blank) break;
        add(readings, field, rest, false);
        return before;
      }
      // The rest of an answer must not be taken for all of it.
      if (owner == nullptr && lines[i].find_first_of("=|>\t") != nowhere) break;
    }
    return std::nullopt;
  }

  /// The same for any answer that is known by its look.
  std::optional<std::string_view> split_off_distinctive(std::string_view text, const Field* owner) {
    for (const Field& field : form_.fields) {
      if (!field.notation.is_distinctive || &field == owner || !is_wanted(field)) continue;
      if (const auto before = split_off(field, text, owner)) return before;
    }
    return std::nullopt;
  }

  void read_block(const Block& block) {
    if (block.label.field == nullptr) {
      if (const auto before = split_off_distinctive(block.text, nullptr)) {
        blocks_.front().text = *before;
      }
      return;
    }
    const Field& field = *block.label.field;
    const std::string_view text = trim(block.text);
    if (!is_wanted(field) && !strip(text, "_?.,;*").empty() && !block.label.is_equation &&
        !block.is_implied) {
      entries_.push_back({field.name, Unreadable{}, offset_of(text)});
    }
    if (field.shape.form == Shape::Form::text) {  // In free text, nothing is a remark.
      if (field.asked && !strip(text, "_?.").empty()) {
        const std::string_view kept = field.shape.is_code ? with_indentation(block.text) : text;
        entries_.push_back({field.name, std::string(kept), offset_of(text)});
      }
      return;
    }
    if (!is_wanted(field)) {
      if (text.find('\n') != nowhere) split_off_distinctive(block.text, &field);
      return;
    }
    if (auto pasted = read_pasted_json(text, field)) {
      pasted->offset = offset_of(text);
      return entries_.push_back(*std::move(pasted));
    }
    Readings readings = readings_of(block.text, field, block.label.has_dash);
    if (const auto before = readings || readings.is_blank
                                ? std::nullopt
                                : split_off_distinctive(block.text, &field)) {
      readings = readings_of(*before, field);
    }
    if (!readings.is_blank) add(readings, field, block.text, block.is_implied);
  }

  /// Whether the comment that begins at `line` is the blank's example with other values in it.
  static bool is_typed_over(std::span<const std::string_view> lines, const Field& field) {
    constexpr std::string_view lead = "Like this:";
    const std::size_t at = lines[0].find(lead);
    if (at == nowhere) return false;
    const std::string_view example = trim(lines[0].substr(at + lead.size()));
    if (!example.starts_with(field.name + ":")) return false;
    std::string typed(example.substr(field.name.size() + 1));
    for (std::size_t i = 1; i < lines.size() && lines[i].starts_with("#   "); ++i) {
      typed.append(" ").append(lines[i].substr(1));
    }
    const auto spelt = [](std::string_view text) {
      std::string all;
      for (const Token& token : tokens_of(text)) all += token.is("\n") ? "" : token.text;
      return all;
    };
    return spelt(typed) != spelt(field.example);
  }

  /// An answer that is somewhere else than after its label must not be reported as missing.
  void look_for(const Field& field) {
    const auto report = [&](std::string_view line, const std::string& why) {
      entries_.push_back({field.name, Unreadable{why}, offset_of(trim(line)), true});
    };
    const Lines all = lines_in(sheet_);
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (!is_typed_over(std::span(all).subspan(i), field)) continue;
      return report(all[i],
                    "this example has been changed, but a line that begins with # is not read");
    }
    const bool has_label =
        any_of(blocks_, [&](const Block& block) { return block.label.field == &field; });
    for (const Block& block : blocks_) {
      const bool is_preamble = block.label.field == nullptr;
      if (!is_preamble && (has_label || is_prose(block.label.field->shape))) continue;
      for (const std::string_view line : lines_in(block.text)) {
        if (is_comment(line) || (!is_preamble && line.data() == block.text.data())) continue;
        const bool looks_like_it =
            is_preamble && (blocks_.size() == 1 || is_like_an_answer(line, field));
        if (!looks_like_it && (has_label || !seems_about(line, field))) continue;
        return report(line, fmt::format("this line does not begin with \"{}:\"", field.name));
      }
    }
  }

  /// Whether a line before the first label may be an answer, and is not a title such as "Sheet 2".
  static bool is_like_an_answer(std::string_view line, const Field& field) {
    if (line.find_first_of("=|") != nowhere && !strip(line, "=|-+").empty()) return true;
    const std::vector<Token> tokens = tokens_of(line);
    return tokens.size() > 1 && !is_noun(tokens[1], field) && readings_of(line, field, true);
  }

  std::string_view sheet_;
  const SheetForm& form_;
  std::vector<Block> blocks_;
  std::vector<Entry> entries_;
};

}  // namespace

std::vector<Entry> read_text_answers(std::string_view sheet, const SheetForm& form) {
  return SheetReader(with_plain_breaks(sheet), form).read();
}

std::vector<Entry> read_answer_text(std::string_view text, const Field& field,
                                    const SheetForm& form) {
  return SheetReader(with_plain_breaks(text), form).read_as(field);
}

}  // namespace showwork
