#include "core/spec/keys.hpp"

#include "core/base/files.hpp"
#include "core/base/json_writer.hpp"
#include "core/spec/keys_of.hpp"

namespace showwork {
namespace {

bool is_spacing(char c) { return is_space(c) || c == '-' || c == '_'; }

std::string bare_keyword(std::string_view word) {
  return without(replace_all(fold_case(word), "*", "star"), is_spacing);
}

/// Whether they first differ in characters that have no other spelling. This copies neither.
bool differ_plainly(std::string_view a, std::string_view b) {
  const auto next = [](std::string_view& word) {
    take_run(word, is_spacing);
    return word.empty() ? '\0' : to_lower(word.front());
  };
  const auto is_plain = [](char c) { return is_ascii_byte(c) && c != '*'; };
  while (next(a) == next(b) && !a.empty() && !b.empty()) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  return next(a) != next(b) && is_plain(next(a)) && is_plain(next(b));
}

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

Type Type::at_least(const Rational& bound) const { return changed(*this, &Type::minimum, bound); }
Type Type::at_most(const Rational& bound) const { return changed(*this, &Type::maximum, bound); }
Type Type::with_at_least(std::size_t items) const { return changed(*this, &Type::fewest, items); }
Type Type::with_at_most(std::size_t items) const { return changed(*this, &Type::most, items); }
Type Type::shown_as(const std::string& text) const { return changed(*this, &Type::label, text); }

std::string Type::sketch() const {
  if (!label.empty()) return label;
  std::vector<std::string> parts = mapped(members, &Type::sketch);
  if (form == Form::either) return join_in_words(parts, "or");
  // Within brackets, "a name" is only "name".
  for (std::string& part : parts) part.erase(0, part.starts_with("a ") ? 2 : 0);
  const auto quoted = [](const Key& key) { return fmt::format("\"{}\"", key.name); };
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
    case Form::object: return fmt::format("{{{}}}", join(mapped(keys->all(), quoted), ", "));
    default: return "any value";
  }
}

namespace type {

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
  const Type numbers = list(number()).with_at_least(fewest).with_at_most(most);
  return numbers.shown_as(join_in_words(forms, "or"));
}

Type list(Type item) { return {Form::list, {std::move(item)}}; }
Type map(Type value) { return {Form::map, {std::move(value)}}; }
Type object(const KeySet& keys) { return {.form = Form::object, .keys = &keys}; }
Type either(std::vector<Type> alternatives) { return {Form::either, std::move(alternatives)}; }
Type keyword(std::vector<std::string> words) { return {Form::keyword, {}, std::move(words)}; }

Type tuple(std::vector<Type> items) {
  const std::size_t size = items.size();
  return {.form = Form::tuple, .members = std::move(items), .fewest = size, .most = size};
}

}  // namespace type

bool same_keyword(std::string_view a, std::string_view b) {
  return a == b || (!differ_plainly(a, b) && bare_keyword(a) == bare_keyword(b));
}

const Key* KeySet::find(std::string_view name) const {
  return first_where(keys_, [&](const Key& key) {
    return std::ranges::equal(key.name, name, {}, to_lower, to_lower);
  });
}

Key KeySet::required(std::string_view name, Type type, std::string_view help) {
  return add({name, std::move(type), help, true});
}

Key KeySet::optional(std::string_view name, Type type, std::string_view help) {
  return add({name, std::move(type), help});
}

Key KeySet::defaulted(std::string_view name, Type type, std::string_view json,
                      std::string_view help) {
  KeyDetails(add({name, std::move(type), help})).or_default(json);
  return keys_.back();
}

std::optional<Node> value_of(Node object, const Key& key) {
  return key.fallback ? object[key] : object.find(key);
}

const Key& only_one(Node object, KeyList keys) {
  const auto quoted = [](const Key& key) { return in_quotes(key.name); };
  const auto given = filtered(keys, [&](const Key& key) { return object.find(key).has_value(); });
  if (given.empty()) object.fail("give {}", join_in_words(mapped(keys, quoted), "or"));
  if (given.size() == 1) return given.front();
  object.fail_at(given[1], "give {} or {}, not both", quoted(given[0]), quoted(given[1]));
}

void forbid(Node object, KeyList keys, std::string_view where) {
  for (const Key& key : keys) {
    if (const auto given = object.find(key)) given->fail("this has no meaning {}", where);
  }
}

KeyDetails KeyReader::add_key(std::string_view name, Type type, std::string_view help,
                              bool is_required, Fill how, bool sees_earlier) {
  steps_.push_back({all().size(), all().size() + 1, false, sees_earlier, std::move(how)});
  return KeyDetails(add({name, std::move(type), help, is_required}));
}

void KeyReader::add_group(const KeySet& group, Fill how, bool sees_earlier) {
  const std::size_t end = all().size() + group.all().size();
  steps_.push_back({all().size(), end, true, sees_earlier, std::move(how)});
  include(group);
}

void KeyReader::take(const Step& step, Node object, void* into) const {
  const auto value = step.reads_object ? object : value_of(object, all()[step.first]);
  if (value) step.fill(*value, into);
}

void KeyReader::fill(Node object, void* into) const {
  for (const Step& step : steps_) take(step, object, into);
}

void KeyReader::fill(Node object, void* into, ErrorList& errors) const {
  bool can_build_on_earlier = true;
  for (const Step& step : steps_) {
    const auto own = std::span(all()).subspan(step.first, step.end - step.first);
    const bool is_ready =
        none_of(own, [&](const Key& key) { return errors.doubts(key.name); }) &&
        (own.empty() ? errors.empty() : can_build_on_earlier || !step.sees_earlier);
    const auto take_it = [&] { take(step, object, into); };
    if (is_ready && errors.attempt([&] { object.blame(take_it); })) continue;
    // A single key that is looked up in earlier ones, as a start is in a graph, is not built on.
    if (step.reads_object || !step.sees_earlier) {
      can_build_on_earlier = false;
    } else {
      errors.doubt(own.front().name);
    }
  }
}

KeyDetails KeyDetails::at_least(Rational bound) {
  key_.type.minimum = std::move(bound);
  return *this;
}

KeyDetails KeyDetails::between(Rational least, Rational most) {
  key_.type.maximum = std::move(most);
  return at_least(std::move(least));
}

KeyDetails KeyDetails::or_default(std::string_view json) {
  key_.fallback = std::make_shared<Document>(Document::parse({"<default>", std::string(json)}));
  return may_be_left_out();
}

KeyDetails KeyDetails::may_be_left_out() {
  key_.required = false;
  return *this;
}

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
