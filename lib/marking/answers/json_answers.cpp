

#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/number/decimal.hpp"
#include "marking/answers/grammar.hpp"
#include "marking/answers/labels.hpp"
#include "marking/answers/read_answers.hpp"
#include "marking/answers/readings.hpp"

namespace showwork {
namespace {

using Form = Shape::Form;

struct JsonMisreading : Error {
  JsonMisreading(Node node, const std::string& message) : Error(message), offset(node.offset()) {}

  std::size_t offset;
};

Value read_json(Node node, const Shape& shape, const Field& answer);

std::string name_at(Node node, std::string_view typed, const Vocabulary& names) {
  if (const std::string* name = names.find(typed)) return *name;
  if (names.names().empty()) return normalized(typed);
  throw JsonMisreading(node, names.unknown(typed));
}

Value read_scalar(Node node, const Shape& shape, const Field& answer) {
  const Lexicon& lexicon = *answer.lexicon;
  if (shape.form == Form::text) return std::string(node.text());
  if (shape.form == Form::name || shape.nameable) {
    const Vocabulary& names = shape.form == Form::name ? lexicon.names : lexicon.labels;
    if (const std::string* name = names.find(node.text())) return *name;
  }
  if (shape.form == Form::number && node.type() == JsonType::number) {
    try {
      return read_decimal(node.text()).value();
    } catch (const Error& error) {
      throw JsonMisreading(node, error.what());
    }
  }
  const Readings readings = readings_of_part(node.text(), shape, answer);
  if (!readings) throw JsonMisreading(node, readings.misfit.message());
  const auto differs = [&](const Readings::One& one) {
    return one.guess > 0 && one.value != readings.all[0].value;
  };
  if (any_of(readings.all, differs)) {
    throw JsonMisreading(node, in_quotes(node.text()) + " can be read in two ways");
  }
  return readings.all.front().value;
}

Record read_members(Node node, const Shape& shape, const Field& answer) {
  Record members;
  std::set<std::string> seen;
  for (const Node value : node) {
    const Node key = value.key();
    const Shape* field = shape.form == Form::map
                             ? &shape.item()
                             : field_named(fold_case(key.text()), shape.members, answer.notation);
    if (field == nullptr) {
      throw JsonMisreading(key, fmt::format("{} is not a valid key here", in_quotes(key.text())));
    }
    std::string name = shape.form == Form::map ? name_at(key, key.text(), answer.lexicon->names)
                                               : std::string(field->key);
    if (!seen.insert(name).second) {
      throw JsonMisreading(key, fmt::format("{} is given twice", in_quotes(name)));
    }
    if (!value.is_null() || !field->optional) {
      members.push_back({std::move(name), read_json(value, *field, answer)});
    }
  }
  return members;
}

/// In the order of the shape's fields. A map that is left out is empty.
Record complete_record(Node node, const Shape& shape, const Record& given) {
  Record members;
  for (const Shape& field : shape.members) {
    if (const Value* value = find(given, field.key)) {
      members.push_back({std::string(field.key), *value});
    } else if (field.form == Form::map) {
      members.push_back({std::string(field.key), Record()});
    } else if (!field.optional) {
      throw JsonMisreading(node, fmt::format("{} is missing here", in_quotes(field.key)));
    }
  }
  return members;
}

/// The key that a bare list is taken to be for: the only one of a map of records, or the only one
/// that a record needs, if that is for a list.
std::optional<std::string> implied_key(const Shape& shape, const Lexicon& lexicon) {
  if (shape.form == Form::map && shape.item().form == Form::record &&
      lexicon.names.names().size() == 1) {
    return lexicon.names.names().front();
  }
  if (shape.form == Form::record && shape.item().form == Form::list &&
      all_of(std::span(shape.members).subspan(1), &Shape::optional)) {
    return std::string(shape.item().key);
  }
  return std::nullopt;
}

Value read_json_list(Node node, const Shape& shape, const Field& answer) {
  const bool is_pair = node.size() == 2 && node[0].is_scalar() && node[1].is_scalar();
  if (shape.form == Form::name && is_pair) {
    const std::string cell = fmt::format("{},{}", node[0].text(), node[1].text());
    return name_at(node, cell, answer.lexicon->names);
  }
  if (auto key = implied_key(shape, *answer.lexicon)) {
    return Record{{*std::move(key), read_json_list(node, shape.item(), answer)}};
  }
  if (shape.is_scalar() || shape.form == Form::map || shape.form == Form::record) {
    throw JsonMisreading(node, "a list is not allowed here");
  }
  if (shape.form == Form::tuple && !shape.holds(node.size())) {
    throw JsonMisreading(node,
                         fmt::format("this list has {}, but needs {}", counted(node.size(), "item"),
                                     shape.fewest > 0 ? shape.fewest : shape.members.size()));
  }
  List items;
  for (const Node item : node) {
    items.push_back(read_json(item, shape.item(items.size()), answer));
  }
  return items;
}

Value read_json(Node node, const Shape& shape, const Field& answer) {
  if (node.is_scalar()) return read_scalar(node, shape, answer);
  if (node.is_list()) return read_json_list(node, shape, answer);
  if (node.is_null()) {
    if (shape.absent.empty()) throw JsonMisreading(node, "null is not allowed here");
    return {};
  }
  if (shape.form == Form::map) return read_members(node, shape, answer);
  if (shape.form == Form::record) {
    return complete_record(node, shape, read_members(node, shape, answer));
  }
  throw JsonMisreading(node, "an object is not allowed here");
}

/// A string is read as that answer would be on a text sheet, tables included.
std::vector<Entry> read_string(Node node, std::string_view text, const Field& field,
                               const SheetForm& form) {
  const bool has_lines = text.find('\n') != nowhere;
  return placed_at(node, read_answer_text(has_lines ? "\n" + std::string(text) : std::string(text),
                                          field, form));
}

/// A list of strings as one line each; nothing if it is anything else.
std::optional<std::string> as_lines(Node node) {
  if (!node.is_list() || node.size() == 0) return std::nullopt;
  std::string text;
  for (const Node line : node) {
    if (line.type() != JsonType::string) return std::nullopt;
    text.append(line.text()) += '\n';
  }
  return text;
}

std::vector<Entry> read_entries(Node node, const Field& field, const SheetForm& form) {
  if (node.type() == JsonType::string && field.shape.form != Form::text) {
    return read_string(node, node.text(), field, form);
  }
  const bool has_lines = field.shape.writer != nullptr || field.shape.is_code;
  if (const auto lines = has_lines ? as_lines(node) : std::nullopt) {
    return read_string(node, *lines, field, form);
  }
  if (node.is_null() ? field.shape.absent.empty() : node.is_scalar() && trim(node.text()).empty()) {
    return {};
  }
  try {
    return {{field.name, read_json(node, field.shape, field), node.offset()}};
  } catch (const JsonMisreading& fault) {
    return {{field.name, Unreadable{fault.what()}, fault.offset}};
  }
}

}  // namespace

std::vector<Entry> placed_at(Node node, std::vector<Entry> entries) {
  for (Entry& entry : entries) {
    entry.offset = node.offset();
    entry.remarks.clear();
  }
  return entries;
}

std::vector<Entry> read_json_answers(Node answers, const SheetForm& form) {
  if (!answers.is_object()) answers.fail_as_not("an object of answers, {...}");
  std::vector<Entry> entries;
  for (const Node value : answers) {
    const std::string_view key = value.key().text();
    if (const Field* field = field_titled(key, form)) {
      if (!field->asked && field->notation.implies.empty()) {
        const bool is_empty = value.is_null() || (value.is_scalar() && value.text().empty());
        if (!is_empty) entries.push_back({field->name, Unreadable{}, value.offset()});
        continue;
      }
      std::ranges::move(read_entries(value, *field, form), std::back_inserter(entries));
      continue;
    }
    for (const Field& near : form.fields) {
      const std::string hint = did_you_mean(key, {near.name});
      if (hint.empty()) continue;
      entries.push_back({near.name,
                         Unreadable{fmt::format("no answer is named {}{}", in_quotes(key), hint)},
                         value.key().offset(), true});
    }
  }
  return entries;
}

}  // namespace showwork
