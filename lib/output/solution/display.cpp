#include "output/solution/display.hpp"

#include "core/base/strings.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

bool is_empty_list(const Value& value) {
  const auto* list = std::get_if<List>(&value.content());
  return list != nullptr && list->empty();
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
    if (member == nullptr || is_empty_list(*member)) continue;
    has_lists = has_lists || (!field.is_scalar() && field.form != Shape::Form::tuple);
    parts.push_back(displayed_field(*member, field));
  }
  return joined(std::move(parts), has_lists ? "; " : ", ");
}

std::vector<Text> displayed_items(const Value& value, const Shape& shape) {
  if (shape.writer != nullptr) return shape.writer(value);
  const Shape& item = shape.item();
  if (shape.form == Shape::Form::map) {
    return each(value.record(), [&](const Member& member) {
      return name(member.key) + (item.form == Shape::Form::number ? "$ = $" : ": ") +
             displayed(member.value, item);
    });
  }
  if (shape.form != Shape::Form::rows) {
    return each(value.list(), [&](const Value& one) { return displayed(one, item); });
  }
  const Shape& label = item.members.front();
  const auto rest = std::span(item.members).subspan(1);
  return each(value.list(), [&](const Value& row) {
    return displayed(row[label.key], label) + ": " +
           (rest.size() == 1 ? displayed(row[rest[0].key], rest[0]) : displayed_fields(row, rest));
  });
}

}  // namespace

Text displayed(const Value& value, const Shape& shape) {
  using enum Shape::Form;
  const auto* word = std::get_if<std::string>(&value.content());
  if (word != nullptr && shape.form != text && shape.writer == nullptr) {
    return showwork::name(*word);
  }
  if (value.is_none() || shape.is_scalar() || shape.is_matrix || shape.form == tuple) {
    return notate(value, shape);
  }
  if (shape.form == record && shape.writer == nullptr) {
    return displayed_fields(value, shape.members);
  }
  std::vector<Text> items = displayed_items(value, shape);
  if (items.empty()) return "none";
  if (shape.form == path) return joined(std::move(items), "$ → $");
  return joined(std::move(items), takes_lines(shape) ? "; " : ", ");
}

Text displayed_under(const Text& label, const Value& value, const Shape& shape) {
  Text text = in_bold(label + ":");
  if (std::holds_alternative<Number>(value.content())) {
    return text + " " + with_decimal(value.number());
  }
  if (shape.is_code) return text + line_break() + as_lines(value.text(), Words::Role::code);
  if (value.is_none() || !takes_lines(shape)) return text + " " + displayed(value, shape);
  const std::vector<Text> lines = displayed_items(value, shape);
  if (lines.size() < 2 || (shape.writer == nullptr && shape.item().is_matrix)) {
    return text + " " + displayed(value, shape);
  }
  const bool numbered = shape.form == Shape::Form::list && shape.writer == nullptr;
  for (std::size_t number = shape.first_line; const Text& line : lines) {
    text += line_break() + Text(Span{Words{Words::Role::indent, "    "}});
    text += numbered ? compose("{}. {}", number++, line) : line;
  }
  return text;
}

}  // namespace showwork
