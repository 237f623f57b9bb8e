#include "core/spec/type.hpp"

#include "core/base/changed.hpp"
#include "core/base/strings.hpp"
#include "core/spec/keys.hpp"

namespace showwork {
namespace {

std::vector<std::string> sketches(const std::vector<Type>& types) {
  std::vector<std::string> result;
  result.reserve(types.size());
  for (const Type& type : types) result.push_back(type.sketch());
  return result;
}

/// "name" for "a name", as it stands within brackets.
std::string without_article(const std::string& sketch) {
  return sketch.starts_with("a ") ? sketch.substr(2) : sketch;
}

std::string sketch_of_keys(const KeySet& keys) {
  std::vector<std::string> names;
  for (const Key& key : keys.all()) names.push_back(fmt::format("\"{}\"", key.name));
  return fmt::format("{{{}}}", join(names, ", "));
}

}  // namespace

Type Type::at_least(Rational bound) const {
  return changed(*this, &Type::minimum, std::move(bound));
}
Type Type::at_most(Rational bound) const {
  return changed(*this, &Type::maximum, std::move(bound));
}
Type Type::with_at_least(std::size_t items) const { return changed(*this, &Type::fewest, items); }
Type Type::with_at_most(std::size_t items) const { return changed(*this, &Type::most, items); }
Type Type::shown_as(std::string text) const {
  return changed(*this, &Type::label, std::move(text));
}

std::string Type::sketch() const {
  if (!label.empty()) return label;
  std::vector<std::string> parts = sketches(members);
  if (form == Form::either) return join_in_words(parts, "or");
  for (std::string& part : parts) part = without_article(part);
  switch (form) {
    case Form::truth: return "true or false";
    case Form::number:
    case Form::rational: return "a number";
    case Form::integer: return "a whole number";
    case Form::name: return "a name";
    case Form::text: return "text";
    case Form::keyword: return join_in_words(keywords, "or");
    case Form::list: return fmt::format("[{}, ...]", parts.front());
    case Form::tuple: return fmt::format("[{}]", join(parts, ", "));
    case Form::map: return fmt::format("{{name: {}}}", parts.front());
    case Form::object: return sketch_of_keys(*keys);
    default: return "any value";
  }
}

namespace type {

using Form = Type::Form;

Type anything() { return {}; }
Type truth() { return {Form::truth}; }
Type number() { return {Form::number}; }
Type rational() { return {Form::rational}; }
Type integer() { return {Form::integer}; }
Type degrees(Type value) { return changed(std::move(value), &Type::in_degrees, true); }
Type name() { return {Form::name}; }
Type text() { return {Form::text}; }
Type point() { return tuple({rational(), rational()}).shown_as("[x, y]"); }
Type vector(std::size_t fewest, std::size_t most) {
  std::vector<std::string> forms;
  for (std::size_t size = fewest; size <= most; ++size) {
    forms.push_back(fmt::format("[{}]", std::string_view("x, y, z, w").substr(0, 3 * size - 2)));
  }
  return list(number()).with_at_least(fewest).with_at_most(most).shown_as(
      join_in_words(forms, "or"));
}

Type list(Type item) { return {Form::list, {std::move(item)}}; }
Type map(Type value) { return {Form::map, {std::move(value)}}; }
Type object(const KeySet& keys) { return {.form = Form::object, .keys = &keys}; }
Type either(std::vector<Type> alternatives) { return {Form::either, std::move(alternatives)}; }

Type keyword(std::vector<std::string> words) {
  return {.form = Form::keyword, .keywords = std::move(words)};
}

Type tuple(std::vector<Type> items) {
  const std::size_t size = items.size();
  return {.form = Form::tuple, .members = std::move(items), .fewest = size, .most = size};
}

}  // namespace type

}  // namespace showwork
