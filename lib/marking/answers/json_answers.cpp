#include "core/base/names.hpp"
#include "core/number/parse.hpp"
#include "marking/answers/readings.hpp"
#include "marking/answers/submission.hpp"

namespace showwork {
namespace {

/// Reads one answer, and throws Error at a fault.
struct JsonAnswerReader {
  const Field& answer;
  /// The node that a fault is in.
  Node place;

  Value read(Node node, const Shape& shape) {
    place = node;
    if (node.is_scalar()) return read_scalar(node, shape);
    if (node.is_list()) return read_listed(node, shape);
    if (node.is_null() && !shape.absent.empty()) return {};
    if (node.is_null()) throw Error("null is not allowed here");
    if (shape.form == Form::map) return read_members(node, shape);
    if (shape.form == Form::record) return read_fields(node, shape);
    throw Error("an object is not allowed here");
  }

  std::string name_for(std::string_view typed) const {
    const Vocabulary& names = answer.lexicon->names;
    if (!names.names().empty() && names.find(typed) == nullptr) throw Error(names.unknown(typed));
    return names.respelt(typed);
  }

  Value read_scalar(Node node, const Shape& shape) const {
    if (shape.form == Form::text) return std::string(node.text());
    if (shape.form == Form::name || shape.nameable) {
      const auto& [names, labels] = *answer.lexicon;
      const std::string* name = (shape.form == Form::name ? names : labels).find(node.text());
      if (name != nullptr) return *name;
    }
    const bool is_number = shape.form == Form::number && node.type() == JsonType::number;
    if (is_number) return parse_decimal(node.text());
    const Readings readings = readings_of_part(node.text(), shape, answer);
    if (!readings) throw Error(readings.misfit.message());
    const Value& first = readings.all[0].value;
    const auto differs = [&](const auto& one) { return one.guess > 0 && one.value != first; };
    if (none_of(readings.all, differs)) return first;
    throw Error("{} can be read in two ways", in_quotes(node.text()));
  }

  Record read_members(Node node, const Shape& shape) {
    const bool is_map = shape.form == Form::map;
    Record members;
    std::set<std::string> seen;
    for (const Node value : node) {
      place = value.key();
      const std::string_view key = place.text();
      const Shape* field =
          is_map ? &shape.item() : field_named(fold_case(key), shape.members, answer.notation);
      if (field == nullptr) throw Error("{} is not a valid key here", in_quotes(key));
      const std::string name = is_map ? name_for(key) : std::string(field->key);
      if (!seen.insert(name).second) throw Error("{} is given twice", in_quotes(name));
      if (!value.is_null() || !field->optional) members.push_back({name, read(value, *field)});
    }
    return members;
  }

  /// In the order of the shape's fields. A map that is left out is empty.
  Record read_fields(Node node, const Shape& shape) {
    const Record given = read_members(node, shape);
    place = node;
    Record members;
    for (const Shape& field : shape.members) {
      const Value* value = find(given, field.key);
      const bool is_missing = value == nullptr && field.form != Form::map;
      if (is_missing && !field.optional) throw Error("{} is missing here", in_quotes(field.key));
      if (is_missing) continue;
      members.push_back({std::string(field.key), value != nullptr ? *value : Record()});
    }
    return members;
  }

  /// A list may be for the only key of a map of records, or for the only one that a record needs.
  Value read_listed(Node node, const Shape& shape) {
    const std::vector<std::string>& names = answer.lexicon->names.names();
    if (shape.form == Form::name && node.size() == 2 && node[0].is_scalar() &&
        node[1].is_scalar()) {
      return name_for(fmt::format("{},{}", node[0].text(), node[1].text()));
    }
    if (shape.form == Form::map && shape.item().form == Form::record && names.size() == 1) {
      return Record{{names.front(), read(node, shape.item())}};
    }
    if (shape.form == Form::record && shape.item().form == Form::list &&
        all_of(std::span(shape.members).subspan(1), &Shape::optional)) {
      return Record{{std::string(shape.item().key), read(node, shape.item())}};
    }
    const bool has_keys = shape.form == Form::map || shape.form == Form::record;
    if (shape.is_scalar() || has_keys) throw Error("a list is not allowed here");
    if (shape.form == Form::tuple && !shape.holds(node.size())) {
      throw Error("this list has {}, but needs {}", counted(node.size(), "item"),
                  shape.fewest > 0 ? shape.fewest : shape.members.size());
    }
    return mapped(node, [&](Node item, std::size_t i) { return read(item, shape.item(i)); });
  }
};

/// The answer as a text sheet would have it, if it is a string or a list of lines.
std::optional<std::string> as_typed(Node node, const Shape& shape) {
  if (node.type() == JsonType::string && shape.form != Form::text) {
    return (has(node.text(), '\n') ? "\n" : "") + std::string(node.text());
  }
  const bool has_lines = shape.writer != nullptr || shape.is_code;
  if (!has_lines || !node.is_list() || node.size() == 0) return std::nullopt;
  std::string text = "\n";
  for (const Node line : node) {
    if (line.type() != JsonType::string) return std::nullopt;
    text.append(line.text()) += '\n';
  }
  return text;
}

std::vector<Entry> read_json_entries(Node node, const Field& field, const SheetForm& form) {
  if (!field.asked && field.notation.implies.empty()) {
    if (node.is_null() || (node.is_scalar() && node.text().empty())) return {};
    return {{field.name, Unreadable{}, node.offset()}};
  }
  const auto text = as_typed(node, field.shape);
  if (text) return placed_at(node, read_answer_text(*text, field, form));
  const bool is_empty = node.is_scalar() && trim(node.text()).empty();
  if (is_empty || (node.is_null() && field.shape.absent.empty())) return {};
  JsonAnswerReader reader{field, node};
  try {
    return {{field.name, reader.read(node, field.shape), node.offset()}};
  } catch (const Error& fault) {
    return {{field.name, Unreadable{fault.what()}, reader.place.offset()}};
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
      append(entries, read_json_entries(value, *field, form));
      continue;
    }
    for (const Field& near : form.fields) {
      const std::string hint = did_you_mean(key, {near.name});
      const Unreadable fault{fmt::format("no answer is named {}{}", in_quotes(key), hint)};
      if (!hint.empty()) entries.push_back({near.name, fault, value.key().offset(), true});
    }
  }
  return entries;
}

}  // namespace showwork
