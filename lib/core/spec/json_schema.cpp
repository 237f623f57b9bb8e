#include "core/base/json_writer.hpp"
#include "core/number/spelling.hpp"
#include "core/spec/keys.hpp"

namespace showwork {
namespace {

using Form = Type::Form;

/// Whether a value of this type may hold an object with those keys, without passing through `seen`.
bool may_hold(const Type& type, const KeySet& keys, std::set<const KeySet*>& seen) {
  const auto holds = [&](const Type& inner) { return may_hold(inner, keys, seen); };
  if (type.keys == nullptr) return any_of(type.members, holds);
  if (type.keys == &keys) return true;
  return seen.insert(type.keys).second && any_of(type.keys->all(), holds, &Key::type);
}

class SchemaWriter : public JsonWriter {
 public:
  void describe_object(const KeySet& keys) {
    key("type").string("object");
    key("additionalProperties").literal("false");
    key("properties").open_object();
    for (const Key& one : keys.all()) {
      key(one.name).open_object();
      key("description").string(one.help);
      describe(one.type);
      if (one.fallback) key("default").literal(one.fallback->root().source().text);
      close();
    }
    close();
    const auto required = filtered(keys.all(), &Key::required, &Key::name);
    if (!required.empty()) key("required").strings({required.begin(), required.end()});
  }

  void define_trees() {
    if (trees_.empty()) return;
    key("$defs").open_object();
    // Describing one may add another.
    for (std::size_t i = 0; i < trees_.size(); ++i) {
      key(fmt::format("tree{}", i + 1)).open_object();
      describe_object(*trees_[i]);
      close();
    }
    close();
  }

 private:
  /// Writes the type's keywords into the object that is open.
  void describe(const Type& type) {
    switch (type.form) {
      case Form::anything: return;
      case Form::truth: return key("type").string("boolean");
      case Form::number:
      case Form::rational:
      case Form::integer: return describe_number(type);
      case Form::name: return key("type").strings({"string", "integer"});
      case Form::text: return key("type").string("string");
      case Form::keyword: return key("enum").strings(type.keywords);
      case Form::list:
      case Form::tuple:
      case Form::map: return describe_container(type);
      case Form::object: return describe_or_refer_to(*type.keys);
      case Form::either: return write_schemas("anyOf", type.members);
    }
  }

  void describe_number(const Type& type) {
    key("type").strings({type.form == Form::integer ? "integer" : "number", "string"});
    if (type.minimum) key("minimum").literal(spell_as_json(*type.minimum));
    if (type.maximum) key("maximum").literal(spell_as_json(*type.maximum));
  }

  void describe_container(const Type& type) {
    const bool map = type.form == Form::map;
    key("type").string(map ? "object" : "array");
    if (type.form == Form::tuple) {
      write_schemas("prefixItems", type.members);
    } else {
      key(map ? "additionalProperties" : "items");
      write_schema(type.members.front());
    }
    const std::string parts = map ? "Properties" : "Items";
    if (type.fewest != Type().fewest) key("min" + parts).literal(std::to_string(type.fewest));
    if (type.most != Type().most) key("max" + parts).literal(std::to_string(type.most));
  }

  void describe_or_refer_to(const KeySet& keys) {
    std::set<const KeySet*> seen;
    const auto holds_keys = [&](const Key& one) { return may_hold(one.type, keys, seen); };
    if (none_of(keys.all(), holds_keys)) return describe_object(keys);
    if (!has(trees_, &keys)) trees_.push_back(&keys);
    key("$ref").string(fmt::format("#/$defs/tree{}", *position_of(trees_, &keys) + 1));
  }

  void write_schema(const Type& type) {
    const bool simple = type.members.empty() && type.keys == nullptr;
    open_object(simple ? Layout::one_line : Layout::line_each);
    describe(type);
    close();
  }

  void write_schemas(std::string_view name, const std::vector<Type>& types) {
    key(name).open_list();
    for (const Type& type : types) write_schema(type);
    close();
  }

  /// The sets of keys that hold themselves, as a tree's do. Each is described once, in `$defs`.
  std::vector<const KeySet*> trees_;
};

}  // namespace

std::string json_schema(const KeySet& keys, std::string_view title, std::string_view description) {
  SchemaWriter json;
  json.open_object();
  json.key("$schema").string("https://json-schema.org/draft/2020-12/schema");
  json.key("title").string(title);
  json.key("description").string(description);
  json.describe_object(keys);
  json.define_trees();
  json.close();
  return std::move(json).finish();
}

}  // namespace showwork
