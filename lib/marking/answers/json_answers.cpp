
#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/base/json_writer.hpp"
#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "core/spec/type.hpp"
#include "marking/answers/read_answers.hpp"
#include "marking/answers/read_shapes.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/answers/signs.hpp"

namespace showwork {
namespace {

using Form = Shape::Form;

struct JsonMisreading : Error {
  JsonMisreading(Node node, const std::string& message) : Error(message), offset(node.offset()) {}

  std::size_t offset;
};

/// `read()`, with any Misreading reported at `node`.
template <class Read>
auto at_node(Node node, Read read) {
  try {
    return read();
  } catch (const Misreading& fault) {
    throw JsonMisreading(node, fault.what());
  }
}

Value read_json(Node node, const Shape& shape, const Lexicon& lexicon);

/// The name exactly as written, because quotes may be part of it; or else as a student types it.
std::string typed_name(Node node, const Vocabulary& names) {
  if (!node.text().starts_with('"')) return std::string(node.text());
  std::string quoted = json_string(node.text());
  if (names.is_open() || names.find(quoted) != nullptr) return quoted;
  return std::string(node.text());
}

Value read_scalar(Node node, const Shape& shape, const Lexicon& lexicon) {
  if (shape.form == Form::text) return std::string(node.text());
  if (shape.form == Form::name) {
    if (const auto* name = lexicon.names.find(typed_name(node, lexicon.names))) return *name;
  }
  if (const auto* label = lexicon.labels.find(node.text()); label != nullptr && shape.nameable) {
    return *label;
  }
  const std::string text = plain_signs(node.text());
  return at_node(node, [&] { return read_value(text, shape, lexicon); });
}

Record read_members(Node node, const Shape& shape, const Lexicon& lexicon) {
  Record members;
  std::set<std::string> seen;
  for (const Node value : node) {
    const Node key = value.key();
    const Shape* field =
        shape.form == Form::map ? &shape.item() : find_field(shape.members, key.text());
    if (field == nullptr) {
      throw JsonMisreading(key, fmt::format("{} is not a valid key here", in_quotes(key.text())));
    }
    std::string name =
        shape.form == Form::map
            ? at_node(key, [&] { return lexicon.names.read(typed_name(key, lexicon.names)); })
            : std::string(field->key);
    if (!seen.insert(name).second) {
      throw JsonMisreading(key, fmt::format("{} is given twice", in_quotes(name)));
    }
    if (!value.is_null() || !field->optional) {
      members.push_back({std::move(name), read_json(value, *field, lexicon)});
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
      std::ranges::all_of(std::span(shape.members).subspan(1), &Shape::optional)) {
    return std::string(shape.item().key);
  }
  return std::nullopt;
}

Value read_json_list(Node node, const Shape& shape, const Lexicon& lexicon) {
  const bool is_pair = node.size() == 2 && node[0].is_scalar() && node[1].is_scalar();
  if (shape.form == Form::name && is_pair) {
    const std::string cell = fmt::format("{},{}", node[0].text(), node[1].text());
    return at_node(node, [&] { return lexicon.names.read(cell); });
  }
  if (auto key = implied_key(shape, lexicon)) {
    return Record{{*std::move(key), read_json_list(node, shape.item(), lexicon)}};
  }
  if (shape.is_scalar() || shape.form == Form::map || shape.form == Form::record) {
    throw JsonMisreading(node, "a list is not allowed here");
  }
  if (shape.form == Form::tuple && !shape.holds(node.size())) {
    throw JsonMisreading(node, fmt::format("this list has {}, but needs {}",
                                           counted(node.size(), "item"), items_needed(shape)));
  }
  List items;
  for (const Node item : node) {
    items.push_back(read_json(item, shape.item(items.size()), lexicon));
  }
  return items;
}

Value read_json(Node node, const Shape& shape, const Lexicon& lexicon) {
  if (node.is_scalar()) return read_scalar(node, shape, lexicon);
  if (node.is_list()) return read_json_list(node, shape, lexicon);
  if (node.is_null()) {
    if (shape.absent.empty()) throw JsonMisreading(node, "null is not allowed here");
    return {};
  }
  if (shape.form == Form::map) return read_members(node, shape, lexicon);
  if (shape.form == Form::record) {
    return complete_record(node, shape, read_members(node, shape, lexicon));
  }
  throw JsonMisreading(node, "an object is not allowed here");
}

/// A string is read as that answer would be on a text sheet, tables included.
std::vector<Entry> read_string(Node node, std::string_view text, const Field& field,
                               const SheetForm& form) {
  const bool lines = text.find('\n') != nowhere;
  std::vector<Entry> entries =
      read_text_answers(fmt::format("{}:{}{}", field.name, lines ? "\n" : " ", text), form);
  std::erase_if(entries, [](const Entry& entry) {
    return entry.implied && std::holds_alternative<Unreadable>(entry.content);
  });
  return placed_at(node, std::move(entries));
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
  if (const auto lines = field.shape.writer != nullptr ? as_lines(node) : std::nullopt) {
    return read_string(node, *lines, field, form);
  }
  if (node.is_null() ? field.shape.absent.empty() : node.is_scalar() && trim(node.text()).empty()) {
    return {};
  }
  try {
    return {{field.name, read_json(node, field.shape, *field.lexicon), node.offset()}};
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
    const auto is_key = [&](std::string_view name) { return same_keyword(name, key); };
    auto field = std::ranges::find_if(form.fields, is_key, &Field::name);
    if (field == form.fields.end()) {
      field = std::ranges::find_if(
          form.fields, [&](const Field& f) { return std::ranges::any_of(f.aliases, is_key); });
    }
    if (field != form.fields.end()) {
      if (field->asked) {
        std::ranges::move(read_entries(value, *field, form), std::back_inserter(entries));
      }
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
