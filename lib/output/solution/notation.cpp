#include "output/solution/notation.hpp"

#include "core/base/json_writer.hpp"

namespace showwork {
namespace {

using Form = Shape::Form;

/// Whether a name would be mistaken for punctuation or for a word of the notation.
bool needs_quotes(std::string_view text) {
  if (text.empty() || trim(text) != text || text.find("  ") != nowhere) return true;
  for (std::string_view rest = text; !rest.empty();) {
    const bool first = rest.size() == text.size();
    const char32_t c = take_character(rest);
    // As in "e0.twin" and "best-first".
    const bool joins = (c == '.' || c == '-') && !first && !rest.empty() && is_letter(rest.front());
    if (!is_word_character(c) && c != '\'' && c != ' ' && !joins) return true;
  }
  if (text.size() < 3 || to_lower(text[0]) != 'n' || to_lower(text[1]) != 'o') return false;
  const std::string folded = fold_case(text);
  return folded == "none" || folded.starts_with("no ");
}

Text notate_name(const std::string& text) {
  Text shown = name(text);
  const bool is_cell = std::get<Words>(shown.spans().front().content).text != text;
  return is_cell || !needs_quotes(text) ? shown : name(json_string(text));
}

bool has_separators(const Shape& shape) { return !shape.is_scalar() && shape.form != Form::tuple; }

/// An item within a list or map, in brackets if its own commas would run into theirs.
Text notate_item(const Value& value, const Shape& shape) {
  if (!has_separators(shape) || shape.is_matrix || value.is_none()) return notate(value, shape);
  return "[" + notate(value, shape) + "]";
}

Text notate_fields(const Value& value, std::span<const Shape> fields) {
  std::vector<Text> parts;
  for (const Shape& field : fields) {
    const Value* member = find(value.record(), field.key);
    if (member != nullptr) parts.push_back(verbatim(field.key) + "=" + notate(*member, field));
  }
  return joined(std::move(parts), any_of(fields, has_separators) ? "; " : ", ");
}

/// `write` writes one value, and `write_fields` several.
Text row_text(const Value& row, const Shape& record, Text (*write)(const Value&, const Shape&),
              Text (*write_fields)(const Value&, std::span<const Shape>)) {
  const Shape& label = record.members.front();
  const auto rest = std::span(record.members).subspan(1);
  return write(row[label.key], label) + ": " +
         (rest.size() == 1 ? write(row[rest[0].key], rest[0]) : write_fields(row, rest));
}

template <class Take>
void notate_sequence(const Value& value, const Shape& shape, const Take& take) {
  const Text separator = shape.form == Form::path ? " → " : ", ";
  const Shape& item = shape.item();
  if (shape.form == Form::map) {
    const Text sign = "=";
    for (const Member& member : value.record()) {
      if (&member != value.record().data()) take(separator);
      take(notate_name(member.key));
      take(sign);
      take(notate_item(member.value, item));
    }
    return;
  }
  for (const Value& one : value.list()) {
    if (&one != value.list().data()) take(separator);
    take(notate_item(one, item));
  }
}

/// Nothing if it is written as items with a separator between them.
std::optional<Text> notate_in_one_piece(const Value& value, const Shape& shape) {
  if (value.is_none()) return verbatim(shape.absent.empty() ? "none" : shape.absent);
  if (shape.nameable && value.is<std::string>()) return notate_name(value.text());
  if (shape.is_code) return joined(each(split_words(value.text()), code), " ");
  // An answer may be a number in some problems, and a tuple in others.
  if (value.is<Number>() && shape.form == Form::tuple) return value.number();
  if (shape.writer != nullptr) {
    Text lines = joined(shape.writer(value), "; ");
    return lines.empty() ? "none" : std::move(lines);
  }
  const auto coordinate = [&](const Value& item, std::size_t position) {
    return notate_item(item, shape.item(position));
  };
  switch (shape.form) {
    case Form::number: return value.number();
    case Form::truth: return value.truth() ? "yes" : "no";
    case Form::name: return notate_name(value.text());
    case Form::text: return code(value.text().empty() ? "\"\"" : value.text());
    case Form::tuple: return compose("$({})$", joined(each(value.list(), coordinate)));
    case Form::record: return notate_fields(value, shape.members);
    default: break;
  }
  if (shape.form == Form::map ? value.record().empty() : value.list().empty()) return "none";
  if (shape.is_matrix) return value.matrix();
  return std::nullopt;
}

Text displayed_field(const Value& value, const Shape& field) {
  if (field.key == "outer") return "corners " + displayed(value, field);
  if (field.key == "holes") {
    const auto hole = [&](const Value& ring) {
      return "a hole with corners " + displayed(ring, field.item());
    };
    return joined(each(value.list(), hole), "; ");
  }
  if (field.key == "chi") return compose("$χ = {}$", displayed(value, field));
  const Text key = replace_all(field.key, "_", " ").c_str();
  return field.key.size() == 1 ? compose("${} = {}$", key, displayed(value, field))
                               : compose("{} {}", key, displayed(value, field));
}

/// A field that holds an empty list is left out.
Text displayed_fields(const Value& value, std::span<const Shape> fields) {
  std::vector<Text> parts;
  bool has_lists = false;
  for (const Shape& field : fields) {
    const Value* member = find(value.record(), field.key);
    if (member == nullptr || *member == List()) continue;
    has_lists = has_lists || has_separators(field);
    parts.push_back(displayed_field(*member, field));
  }
  return joined(std::move(parts), has_lists ? "; " : ", ");
}

std::vector<Text> displayed_items(const Value& value, const Shape& shape) {
  if (shape.writer != nullptr) return shape.writer(value);
  const Shape& item = shape.item();
  if (shape.form == Form::map) {
    const Text sign = item.form == Form::number ? "$ = $" : ": ";
    return each(value.record(), [&](const Member& member) {
      return name(member.key) + sign + displayed(member.value, item);
    });
  }
  return each(value.list(), [&](const Value& one) {
    return shape.form == Form::rows ? row_text(one, item, displayed, displayed_fields)
                                    : displayed(one, item);
  });
}

}  // namespace

Text notate(const Value& value, const Shape& shape) {
  if (auto whole = notate_in_one_piece(value, shape)) return *std::move(whole);
  Text text;
  notate_sequence(value, shape, [&](Text piece) { text += std::move(piece); });
  return text;
}

void notate(const Value& value, const Shape& shape, const Callback<void(const Text&)>& take) {
  if (const auto whole = notate_in_one_piece(value, shape)) return take(*whole);
  notate_sequence(value, shape, take);
}

bool takes_lines(const Shape& shape) {
  if (shape.writer != nullptr || shape.is_code) return true;
  if (shape.form != Form::list && shape.form != Form::rows && shape.form != Form::map) return false;
  return has_separators(shape.item()) || shape.item().form == Form::text;
}

std::vector<Text> notate_lines(const Value& value, const Shape& shape) {
  if (value.is_none() || !takes_lines(shape)) return {};
  if (shape.writer != nullptr) return shape.writer(value);
  if (shape.is_code) return each(split(value.text(), '\n'), code);
  if (shape.form == Form::map) {
    return each(value.record(), [&](const Member& member) {
      return notate_name(member.key) + ": " + notate(member.value, shape.item());
    });
  }
  return each(value.list(), [&](const Value& item, std::size_t position) {
    if (shape.form == Form::rows) return row_text(item, shape.item(), notate, notate_fields);
    return compose("{}: {}", shape.first_line + position, notate(item, shape.item()));
  });
}

Text displayed(const Value& value, const Shape& shape) {
  const bool is_usual = shape.writer == nullptr;
  if (is_usual && value.is<std::string>() && shape.form != Form::text) return name(value.text());
  if (value.is_none() || !has_separators(shape) || shape.is_matrix) return notate(value, shape);
  if (is_usual && shape.form == Form::record) return displayed_fields(value, shape.members);
  std::vector<Text> items = displayed_items(value, shape);
  if (items.empty()) return "none";
  if (shape.form == Form::path) return joined(std::move(items), "$ → $");
  return joined(std::move(items), takes_lines(shape) ? "; " : ", ");
}

Text displayed_under(const Text& label, const Value& value, const Shape& shape) {
  Text text = in_bold(label + ":");
  if (value.is<Number>()) return text + " " + with_decimal(value.number());
  if (shape.is_code) return text + line_break() + as_lines(value.text(), Words::Role::code);
  if (value.is_none() || !takes_lines(shape)) return text + " " + displayed(value, shape);
  const std::vector<Text> lines = displayed_items(value, shape);
  const bool has_matrices = shape.writer == nullptr && shape.item().is_matrix;
  if (lines.size() < 2 || has_matrices) return text + " " + displayed(value, shape);
  const bool numbered = shape.form == Form::list && shape.writer == nullptr;
  for (std::size_t number = shape.first_line; const Text& line : lines) {
    text += line_break() + Text(Span{Words{Words::Role::indent, "    "}});
    text += numbered ? compose("{}. {}", number++, line) : line;
  }
  return text;
}

}  // namespace showwork
