#include "output/solution/notation.hpp"

#include "core/base/json_writer.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

using Form = Shape::Form;

/// Whether a name would be mistaken for punctuation or for a word of the notation.
bool needs_quotes(std::string_view text) {
  if (text.empty() || trim(text) != text || text.find("  ") != std::string_view::npos) return true;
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
  Text text = notate(value, shape);
  return has_separators(shape) && !shape.is_matrix && !value.is_none() ? "[" + std::move(text) + "]"
                                                                       : text;
}

Text notate_fields(const Value& value, std::span<const Shape> fields) {
  std::vector<Text> parts;
  for (const Shape& field : fields) {
    if (const Value* member = find(value.record(), field.key)) {
      parts.push_back(verbatim(field.key) + "=" + notate(*member, field));
    }
  }
  return joined(std::move(parts), any_of(fields, has_separators) ? "; " : ", ");
}

Text notate_tuple(const List& items, const Shape& shape) {
  std::vector<Text> parts;
  parts.reserve(items.size());
  for (const Value& item : items) {
    parts.push_back(notate_item(item, shape.item(parts.size())));
  }
  return compose("$({})$", joined(std::move(parts)));
}

Text notate_row(const Value& row, const Shape& record) {
  const Shape& label = record.members.front();
  const auto rest = std::span(record.members).subspan(1);
  return notate(row[label.key], label) + ": " +
         (rest.size() == 1 ? notate(row[rest[0].key], rest[0]) : notate_fields(row, rest));
}

Text or_none(Text text) { return text.empty() ? "none" : std::move(text); }

template <class Take>
void notate_sequence(const Value& value, const Shape& shape, const Take& take) {
  const Text separator = shape.form == Form::path ? " → " : ", ";
  if (shape.form == Form::map) {
    const Text sign = "=";
    for (const Member& member : value.record()) {
      if (&member != value.record().data()) take(separator);
      take(notate_name(member.key));
      take(sign);
      take(notate_item(member.value, shape.item()));
    }
    return;
  }
  for (const Value& item : value.list()) {
    if (&item != value.list().data()) take(separator);
    take(notate_item(item, shape.item()));
  }
}

/// Nothing if it is written as items with a separator between them.
std::optional<Text> notate_in_one_piece(const Value& value, const Shape& shape) {
  if (value.is_none()) return verbatim(shape.absent.empty() ? "none" : shape.absent);
  if (shape.nameable && std::holds_alternative<std::string>(value.content())) {
    return notate_name(value.text());
  }
  if (shape.is_code) return joined(each(split_words(value.text()), code), " ");
  // An answer may be a number in some problems, and a tuple in others.
  if (std::holds_alternative<Number>(value.content()) && shape.form == Form::tuple) {
    return value.number();
  }
  if (shape.writer != nullptr) return or_none(joined(shape.writer(value), "; "));
  switch (shape.form) {
    case Form::number: return value.number();
    case Form::truth: return value.truth() ? "yes" : "no";
    case Form::name: return notate_name(value.text());
    case Form::text: return code(value.text().empty() ? "\"\"" : value.text());
    case Form::tuple: return notate_tuple(value.list(), shape);
    case Form::record: return notate_fields(value, shape.members);
    default: break;
  }
  if (shape.form == Form::map ? value.record().empty() : value.list().empty()) return "none";
  if (shape.is_matrix) return value.matrix();
  return std::nullopt;
}

}  // namespace

Text notate(const Value& value, const Shape& shape) {
  if (auto whole = notate_in_one_piece(value, shape)) return *std::move(whole);
  Text text;
  notate_sequence(value, shape, [&](Text piece) { text += std::move(piece); });
  return text;
}

void notate(const Value& value, const Shape& shape, const std::function<void(const Text&)>& take) {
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
  if (shape.form == Form::rows) {
    return each(value.list(), [&](const Value& row) { return notate_row(row, shape.item()); });
  }
  std::size_t number = shape.first_line;
  return each(value.list(), [&](const Value& item) {
    return compose("{}: {}", number++, notate(item, shape.item()));
  });
}

}  // namespace showwork
