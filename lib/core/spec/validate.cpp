#include "core/spec/validate.hpp"

#include <algorithm>
#include <unordered_map>

#include <fmt/core.h>

#include "core/base/limits.hpp"
#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "core/number/decimal.hpp"
#include "core/number/spelling.hpp"
#include "core/spec/keys.hpp"

namespace showwork {
namespace {

using Form = Type::Form;

bool has_form_of(Node node, const Type& type) {
  switch (type.form) {
    case Form::anything: return true;
    case Form::list:
    case Form::tuple: return node.is_list();
    case Form::map:
    case Form::object: return node.is_object();
    case Form::either:
      return std::ranges::any_of(type.members, [&](const Type& t) { return has_form_of(node, t); });
    default: return node.is_scalar();
  }
}

void check_range(Node node, const Number& value, const Type& type) {
  if (type.minimum && value < *type.minimum) {
    node.fail(fmt::format("{} is {}; it must be at least {}", spell(value, {.decimals = true}),
                          value < 0 && *type.minimum == 0 ? "negative" : "too small",
                          type.minimum->to_string()));
  }
  if (type.maximum && value > *type.maximum) {
    node.fail(fmt::format("{} is too large; the limit is {}", spell(value, {.decimals = true}),
                          type.maximum->to_string()));
  }
}

void check_size(Node node, const Type& type) {
  if (node.size() >= type.fewest && node.size() <= type.most) return;
  if (type.form == Form::tuple) node.fail_as_not(type.sketch());
  const bool few = node.size() < type.fewest;
  node.fail(fmt::format("this has {}; {} {}", counted(node.size(), "item"),
                        few ? "it needs at least" : "the limit is",
                        grouped(few ? type.fewest : type.most)));
}

bool is_keyword(Node node, const Type& type) {
  return std::ranges::any_of(type.keywords,
                             [&](const auto& word) { return same_keyword(word, node.text()); });
}

void check_keyword(Node node, const Type& type) {
  if (is_keyword(node, type)) return;
  node.fail(fmt::format("{} is not known{}; write {}", in_quotes(node.text()),
                        did_you_mean(node.text(), type.keywords),
                        join_in_words(type.keywords, "or")));
}

/// Remembers the members of an object by name, and fails at one that comes again.
class RepeatCheck {
 public:
  void add(std::string name, Node value) {
    const auto [first, fresh] = seen_.try_emplace(std::move(name), value);
    if (fresh) return;
    value.key().fail(fmt::format("the key {} is repeated from line {}; keep one of the two",
                                 in_quotes(first->first),
                                 line_number(first->second.source(), first->second.offset())));
  }

 private:
  std::unordered_map<std::string, Node> seen_;
};

[[noreturn]] void refuse_key(Node written, const KeySet& keys) {
  std::vector<std::string> known;
  for (const Key& key : keys.all()) known.emplace_back(key.name);
  std::string hint = did_you_mean(written.text(), known);
  if (hint.empty()) {
    hint = fmt::format("; the nearest known key is \"{}\"", nearest(written.text(), known).value());
  }
  written.fail(fmt::format("unknown key {}{}", in_quotes(written.text()), hint));
}

Number number_of_form(Node node, Form form) {
  if (form == Form::integer) return node.integer();
  return form == Form::rational ? node.rational() : node.number();
}

/// Whether `node` is a decimal that fits `type` whatever its digits are, as most of a large file's.
bool fits_at_a_glance(Node node, const Type& type) {
  if (type.form == Form::integer || node.text().size() > limits::number_bytes) return false;
  if (type.maximum || (type.minimum && *type.minimum > 0)) return false;
  const auto decimal = node.blame([&] { return as_decimal(node.text()); });
  return decimal && !(type.minimum && decimal->negative);
}

/// What is slow on a large file is spared, counted or put off, so that a refusal comes soon.
class Validator {
 public:
  void check(Node node, const Type& type) {
    if (!has_form_of(node, type)) node.fail_as_not(type.sketch());
    switch (type.form) {
      case Form::anything:
      case Form::text: break;
      case Form::truth: node.truth(); break;
      case Form::name: node.written_name(); break;
      case Form::number:
      case Form::rational:
      case Form::integer: check_number(node, type); break;
      case Form::keyword: check_keyword(node, type); break;
      case Form::list:
      case Form::tuple:
      case Form::map: check_container(node, type); break;
      case Form::object: check_object(node, *type.keys); break;
      case Form::either: check(node, alternative_for(node, type)); break;
    }
  }

  void check_maps_for_repeats() const {
    for (const Node map : maps_) {
      RepeatCheck repeats;
      for (const Node value : map) repeats.add(value.key().name(), value);
    }
  }

 private:
  void check_number(Node node, const Type& type) {
    if (fits_at_a_glance(node, type)) return;
    check_range(node, number_of_form(node, type.form), type);
  }

  void check_object(Node node, const KeySet& keys) {
    RepeatCheck repeats;
    for (const Node value : node) {
      const Key* key = keys.find(value.key().text());
      if (key == nullptr) refuse_key(value.key(), keys);
      repeats.add(std::string(key->name), value);
      if (!value.is_null()) check(value, key->type);
    }
    for (const Key& key : keys.all()) {
      if (key.required) static_cast<void>(node[key]);
    }
  }

  void check_container(Node node, const Type& type) {
    check_size(node, type);
    if (type.form == Form::map) maps_.push_back(node);
    std::size_t position = 0;
    for (const Node item : node) {
      if (type.form == Form::map) item.key().written_name();
      check(item, type.members[type.form == Form::tuple ? position++ : 0]);
    }
  }

  std::vector<Node> maps_;
};

}  // namespace

const Type& alternative_for(Node node, const Type& type) {
  const Type* chosen = nullptr;
  for (const Type& alternative : type.members) {
    if (!has_form_of(node, alternative)) continue;
    chosen = &alternative;
    if (alternative.form != Form::keyword || is_keyword(node, alternative)) break;
  }
  return *chosen;
}

void validate(Node node, const Type& type) {
  Validator validator;
  validator.check(node, type);
  validator.check_maps_for_repeats();
}

}  // namespace showwork
