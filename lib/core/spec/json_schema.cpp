#include "core/spec/json_schema.hpp"

#include "core/base/json_writer.hpp"
#include "core/number/spelling.hpp"

namespace showwork {
namespace {

using Form = Type::Form;

struct SchemaWriter : JsonWriter {
  /// The sets of keys that hold themselves, as a tree's do. Each is described once, in `$defs`.
  std::vector<const KeySet*> trees;
};

/// Whether a value of this type may hold an object with those keys, without passing through `seen`.
bool may_hold(const Type& type, const KeySet& keys, std::vector<const KeySet*>& seen) {
  const auto holds = [&](const Type& inner) { return may_hold(inner, keys, seen); };
  if (type.keys == nullptr) return any_of(type.members, holds);
  if (type.keys == &keys) return true;
  if (std::ranges::count(seen, type.keys) > 0) return false;
  seen.push_back(type.keys);
  return any_of(type.keys->all(), holds, &Key::type);
}

bool holds_itself(const KeySet& keys) {
  std::vector<const KeySet*> seen;
  return any_of(keys.all(), [&](const Key& key) { return may_hold(key.type, keys, seen); });
}

std::string tree_name(std::size_t position) { return "tree" + std::to_string(position + 1); }

void refer_to(SchemaWriter& json, const KeySet& keys) {
  const auto position =
      static_cast<std::size_t>(std::ranges::find(json.trees, &keys) - json.trees.begin());
  if (position == json.trees.size()) json.trees.push_back(&keys);
  json.key("$ref").string("#/$defs/" + tree_name(position));
}

void describe(SchemaWriter& json, const Type& type);

void write_schema(SchemaWriter& json, const Type& type) {
  const bool simple = type.members.empty() && type.keys == nullptr;
  json.open_object(simple ? JsonWriter::Layout::one_line : JsonWriter::Layout::line_each);
  describe(json, type);
  json.close();
}

void write_schemas(SchemaWriter& json, const std::vector<Type>& types) {
  json.open_list();
  for (const Type& type : types) write_schema(json, type);
  json.close();
}

void describe_number(SchemaWriter& json, const Type& type) {
  json.key("type").strings({type.form == Form::integer ? "integer" : "number", "string"});
  if (type.minimum) json.key("minimum").literal(spell_as_json(*type.minimum));
  if (type.maximum) json.key("maximum").literal(spell_as_json(*type.maximum));
}

void describe_container(SchemaWriter& json, const Type& type) {
  const bool map = type.form == Form::map;
  json.key("type").string(map ? "object" : "array");
  if (type.form == Form::tuple) {
    json.key("prefixItems");
    write_schemas(json, type.members);
  } else {
    json.key(map ? "additionalProperties" : "items");
    write_schema(json, type.members.front());
  }
  if (type.fewest != Type().fewest) {
    json.key(map ? "minProperties" : "minItems").literal(std::to_string(type.fewest));
  }
  if (type.most != Type().most) {
    json.key(map ? "maxProperties" : "maxItems").literal(std::to_string(type.most));
  }
}

void describe_object(SchemaWriter& json, const KeySet& keys) {
  json.key("type").string("object");
  json.key("additionalProperties").literal("false");
  std::vector<std::string> required;
  json.key("properties").open_object();
  for (const Key& key : keys.all()) {
    if (key.required) required.emplace_back(key.name);
    json.key(key.name).open_object();
    json.key("description").string(key.help);
    describe(json, key.type);
    if (key.fallback) json.key("default").literal(key.fallback->root().source().text);
    json.close();
  }
  json.close();
  if (!required.empty()) json.key("required").strings(required);
}

/// Writes the type's keywords into the object that is open.
void describe(SchemaWriter& json, const Type& type) {
  switch (type.form) {
    case Form::anything: break;
    case Form::truth: json.key("type").string("boolean"); break;
    case Form::number:
    case Form::rational:
    case Form::integer: describe_number(json, type); break;
    case Form::name: json.key("type").strings({"string", "integer"}); break;
    case Form::text: json.key("type").string("string"); break;
    case Form::keyword: json.key("enum").strings(type.keywords); break;
    case Form::list:
    case Form::tuple:
    case Form::map: describe_container(json, type); break;
    case Form::object:
      holds_itself(*type.keys) ? refer_to(json, *type.keys) : describe_object(json, *type.keys);
      break;
    case Form::either:
      json.key("anyOf");
      write_schemas(json, type.members);
      break;
  }
}

void define_trees(SchemaWriter& json) {
  if (json.trees.empty()) return;
  json.key("$defs").open_object();
  // Describing one may add another.
  for (std::size_t i = 0; i < json.trees.size(); ++i) {
    json.key(tree_name(i)).open_object();
    describe_object(json, *json.trees[i]);
    json.close();
  }
  json.close();
}

}  // namespace

std::string json_schema(const KeySet& keys, std::string_view title, std::string_view description) {
  SchemaWriter json;
  json.open_object();
  json.key("$schema").string("https://json-schema.org/draft/2020-12/schema");
  json.key("title").string(title);
  json.key("description").string(description);
  describe_object(json, keys);
  define_trees(json);
  json.close();
  return std::move(json).finish();
}

}  // namespace showwork
