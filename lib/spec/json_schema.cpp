#include "spec/json_schema.hpp"

#include "base/json_writer.hpp"
#include "number/spelling.hpp"

namespace showwork {
namespace {

using Form = Type::Form;

void describe(JsonWriter& json, const Type& type);

void write_schema(JsonWriter& json, const Type& type) {
  const bool simple = type.members.empty() && type.keys == nullptr;
  json.open_object(simple ? JsonWriter::Layout::one_line : JsonWriter::Layout::line_each);
  describe(json, type);
  json.close();
}

void write_schemas(JsonWriter& json, const std::vector<Type>& types) {
  json.open_list();
  for (const Type& type : types) write_schema(json, type);
  json.close();
}

void describe_number(JsonWriter& json, const Type& type) {
  json.key("type").strings({type.form == Form::integer ? "integer" : "number", "string"});
  if (type.minimum) json.key("minimum").literal(spell_as_json(*type.minimum));
  if (type.maximum) json.key("maximum").literal(spell_as_json(*type.maximum));
}

void describe_container(JsonWriter& json, const Type& type) {
  const bool map = type.form == Form::map;
  json.key("type").string(map ? "object" : "array");
  if (type.form == Form::tuple) {
    write_schemas(json.key("prefixItems"), type.members);
  } else {
    write_schema(json.key(map ? "additionalProperties" : "items"), type.members.front());
  }
  if (type.fewest != Type().fewest) {
    json.key(map ? "minProperties" : "minItems").literal(std::to_string(type.fewest));
  }
  if (type.most != Type().most) {
    json.key(map ? "maxProperties" : "maxItems").literal(std::to_string(type.most));
  }
}

void describe_object(JsonWriter& json, const KeySet& keys) {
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
void describe(JsonWriter& json, const Type& type) {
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
    case Form::object: describe_object(json, *type.keys); break;
    case Form::either: write_schemas(json.key("anyOf"), type.members); break;
  }
}

}  // namespace

std::string json_schema(const KeySet& keys, std::string_view title, std::string_view description) {
  JsonWriter json;
  json.open_object();
  json.key("$schema").string("https://json-schema.org/draft/2020-12/schema");
  json.key("title").string(title);
  json.key("description").string(description);
  describe_object(json, keys);
  json.close();
  return std::move(json).finish();
}

}  // namespace showwork
