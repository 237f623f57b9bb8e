#include "core/base/files.hpp"
#include "core/base/json_writer.hpp"
#include "core/spec/keys.hpp"

namespace showwork {
namespace {

using Form = Type::Form;

const Type* member_type(const Type& type, std::string_view name) {
  if (type.form == Form::map) return &type.members.front();
  if (type.form == Form::object) {
    const Key* key = type.keys->find(name);
    return key == nullptr ? nullptr : &key->type;
  }
  if (type.form != Form::either) return nullptr;
  for (const Type& alternative : type.members) {
    if (const Type* found = member_type(alternative, name)) return found;
  }
  return nullptr;
}

/// Whether anything that fits the type has one of these forms.
bool is_always(const Type& type, std::initializer_list<Form> forms) {
  if (type.form != Form::either) return has(forms, type.form);
  return all_of(type.members, [&](const Type& t) { return is_always(t, forms); });
}

std::string as_json(std::string_view value, const Type& type) {
  if (value == "null" || value.starts_with('"')) return std::string(value);
  if (is_always(type, {Form::text})) return json_string(value);
  if (value.starts_with('[') || value.starts_with('{')) return std::string(value);
  if (!is_always(type, {Form::list, Form::tuple, Form::map})) return json_string(value);
  if (value.starts_with('(') && value.ends_with(')')) value = value.substr(1, value.size() - 2);
  const auto quoted = [](std::string_view item) { return json_string(trim(item)); };
  return fmt::format("[{}]", join(mapped(split(value, ','), quoted), ", "));
}

}  // namespace

void apply_override(Document& document, const KeySet& keys, std::string_view assignment) {
  const Encoding encoding = document.root().source().encoding;
  const std::string typed = decode_source("--set", std::string(assignment), encoding).text;
  const std::size_t equals = typed.find('=');
  if (equals == 0 || equals == nowhere) {
    throw Error("--set {}: write KEY=VALUE, as in --set radius=1/2", in_quotes(typed));
  }

  const Type root = type::object(keys);
  const Type* target = &root;
  std::vector<std::string> path;
  for (const std::string_view step : split(std::string_view(typed).substr(0, equals), '.')) {
    path.emplace_back(trim(step));
    if (target != nullptr) target = member_type(*target, path.back());
  }
  if (path.size() > limits::nesting) throw Error("--set: this key is nested past the limit");

  // An unknown key is set all the same, so that validation reports it as it would in a file.
  const std::string json = as_json(trim(std::string_view(typed).substr(equals + 1)),
                                   target != nullptr ? *target : type::anything());
  document.set(path, Document::parse({"--set", json, encoding}).root());
}

}  // namespace showwork
