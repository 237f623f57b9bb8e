#include "core/spec/validate.hpp"

#include <unordered_map>

#include "core/number/parse.hpp"
#include "core/number/spelling.hpp"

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
      return any_of(type.members, [&](const Type& t) { return has_form_of(node, t); });
    default: return node.is_scalar();
  }
}

void check_range(Node node, const Number& value, const Type& type) {
  if (type.minimum && value < *type.minimum) {
    node.fail("{} is {}; it must be at least {}", spell(value, {.decimals = true}),
              value < 0 && *type.minimum == 0 ? "negative" : "too small",
              type.minimum->to_string());
  }
  if (type.maximum && value > *type.maximum) {
    node.fail("{} is too large; the limit is {}", spell(value, {.decimals = true}),
              type.maximum->to_string());
  }
}

void check_size(Node node, const Type& type) {
  if (node.size() >= type.fewest && node.size() <= type.most) return;
  if (type.form == Form::tuple) node.fail_as_not(type.sketch());
  const bool few = node.size() < type.fewest;
  node.fail("this has {}; {} {}", counted(node.size(), "item"),
            few ? "it needs at least" : "the limit is", grouped(few ? type.fewest : type.most));
}

bool is_keyword(Node node, const Type& type) {
  return any_of(type.keywords, [&](const auto& word) { return same_keyword(word, node.text()); });
}

void check_keyword(Node node, const Type& type) {
  if (is_keyword(node, type)) return;
  node.fail("{} is not known{}; write {}", in_quotes(node.text()),
            suggest_word(node.text(), type.keywords), join_in_words(type.keywords, "or"));
}

using MembersByName = std::unordered_map<std::string, Node>;

/// Fails if the name comes again.
void add_member(MembersByName& seen, const std::string& name, Node value) {
  const auto [first, fresh] = seen.try_emplace(name, value);
  if (fresh) return;
  value.key().fail("the key {} is repeated from line {}; keep one of the two", in_quotes(name),
                   line_number(first->second.source(), first->second.offset()));
}

/// π may only divide, as it does where radians are converted: `1.2*180/pi`.
void check_degrees(Node node) {
  std::string text = replace_all(replace_all(fold_case(node.text()), "π", "pi"), " ", "");
  for (const char* divisor : {"/pi", "/(pi)", "/(2pi)", "/(2*pi)"}) {
    text = replace_all(text, divisor, "");
  }
  if (text.find("pi") == nowhere) return;
  node.fail("this key is in degrees, but π suggests radians; if it is in radians, write {}",
            spell_rounded(node.number() * 180 / pi(), 6));
}

/// Whether `node` is a decimal that fits `type` whatever its digits are, as most of a large file's.
bool fits_at_a_glance(Node node, const Type& type) {
  if (type.form == Form::integer || node.text().size() > limits::number_bytes) return false;
  if (type.maximum || (type.minimum && *type.minimum > 0)) return false;
  const auto decimal = node.blame([&] { return as_decimal(node.text()); });
  return decimal && !(type.minimum && decimal->negative);
}

void check_number(Node node, const Type& type) {
  if (fits_at_a_glance(node, type)) return;
  if (type.in_degrees) check_degrees(node);
  if (type.form == Form::integer) return check_range(node, node.integer(), type);
  check_range(node, type.form == Form::rational ? node.rational() : node.number(), type);
}

/// What is slow on a large file is spared, counted or put off, so that a refusal comes soon.
class Validator {
 public:
  /// Without a list, it throws at the first error and suggests nothing.
  explicit Validator(ErrorList* errors) : errors_(errors) {}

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

  /// Returns the keys that an error has left without a usable value.
  std::vector<std::string_view> check_object(Node node, const KeySet& keys) {
    const std::size_t depth = doubted_.size();
    doubted_.emplace_back();
    MembersByName seen;
    scopes_.push_back(&keys);
    for (const Node value : node) {
      const Key* key = keys.find(value.key().text());
      const bool sound = attempt([&] {
        if (key == nullptr) refuse_key(node, value);
        add_member(seen, std::string(key->name), value);
        if (!value.is_null()) check_member(value, *key, keys);
      });
      if (!sound && key != nullptr) doubted_[depth].push_back(key->name);
    }
    std::vector<std::string_view> doubted = std::move(doubted_.back());
    doubted_.pop_back();
    scopes_.pop_back();
    for (const Key& key : keys.all()) {
      if (!key.required || has(doubted, key.name)) continue;
      if (!attempt([&] { static_cast<void>(node[key]); })) doubted.push_back(key.name);
    }
    return doubted;
  }

  void check_maps_for_repeats() {
    for (const Node map : maps_) {
      MembersByName seen;
      for (const Node value : map) attempt([&] { add_member(seen, value.key().name(), value); });
    }
  }

 private:
  template <class Work>
  bool attempt(Work work) {
    if (errors_ != nullptr) return errors_->attempt(work);
    work();
    return true;
  }

  void check_member(Node value, const Key& key, const KeySet& keys) {
    if (errors_ != nullptr && !has_form_of(value, key.type)) {
      const std::string advice = suggest_place(value, key, keys);
      if (!advice.empty()) value.fail("expected " + key.type.sketch() + advice);
    }
    check(value, key.type);
  }

  [[noreturn]] void refuse_key(Node object, Node value) {
    const KeySuggestion meant =
        errors_ != nullptr ? suggest_key(object, value, scopes_) : KeySuggestion();
    append(doubted_[doubted_.size() - (meant.is_outside ? 2 : 1)], meant.keys);
    value.key().fail("unknown key {}{}", in_quotes(value.key().text()), meant.advice);
  }

  void check_container(Node node, const Type& type) {
    check_size(node, type);
    bool sound = true;
    for (std::size_t position = 0; const Node item : node) {
      sound &= attempt([&] {
        if (type.form == Form::map) item.key().written_name();
        check(item, type.members[type.form == Form::tuple ? position++ : 0]);
      });
    }
    if (type.form == Form::map && sound) maps_.push_back(node);
  }

  ErrorList* errors_;
  // These two have an item for each object that is being checked.
  std::vector<const KeySet*> scopes_;
  std::vector<std::vector<std::string_view>> doubted_;
  std::vector<Node> maps_;
};

}  // namespace

bool fits(Node node, const Type& type) {
  try {
    Validator(nullptr).check(node, type);
    return true;
  } catch (const LocatedError&) {
    return false;
  }
}

const Type& alternative_for(Node node, const Type& type) {
  const auto takes_it = [&](const Type& one) {
    if (one.form == Form::keyword) return is_keyword(node, one);
    return (node.is_scalar() && node.type() != JsonType::truth) || fits(node, one);
  };
  const Type* chosen = nullptr;
  for (const Type& alternative : type.members) {
    if (!has_form_of(node, alternative)) continue;
    // The last is not tried, so it is the one that an error is reported against.
    if (chosen != nullptr && takes_it(*chosen)) break;
    chosen = &alternative;
  }
  return *chosen;
}

void validate(Node node, const Type& type) {
  ErrorList errors;
  Validator validator(&errors);
  errors.attempt([&] { validator.check(node, type); });
  validator.check_maps_for_repeats();
  errors.raise();
}

void validate(Node object, const KeySet& keys, ErrorList& errors) {
  Validator validator(&errors);
  const std::vector<std::string_view> doubted = validator.check_object(object, keys);
  // A reader may rely on the names in a map being different.
  if (!errors.attempt([&] { validator.check_maps_for_repeats(); })) errors.raise();
  for (const std::string_view key : doubted) errors.doubt(key);
}

}  // namespace showwork
