#include "course/assignment/fingerprint.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/number/spelling.hpp"
#include "core/spec/validate.hpp"
#include "course/assignment/digest.hpp"
#include "kinds/framework/rubric.hpp"

namespace showwork {
namespace {

using Form = Type::Form;

/// The author may correct the key after the sheets have been handed out.
constexpr auto keys_of_the_answer = std::to_array<std::string_view>({"answer", "explanation"});

using Members = std::map<std::string, std::uint64_t>;

std::uint64_t digest_members(const Members& members) {
  Digest digest;
  for (const auto& [name, value] : members) digest.add(name).add(std::to_string(value));
  return digest.value();
}

std::uint64_t digest_words(std::string_view text) {
  const std::string normal = normalized(text);
  Digest digest;
  for (const std::string_view word : split_words(normal)) digest.add(word);
  return digest.value();
}

std::uint64_t digest_lines(const Source& file) {
  Digest digest;
  for (const std::string_view line : split(file.text, '\n')) {
    if (!trim(line).empty()) digest.add(std::to_string(digest_words(line)));
  }
  return digest.value();
}

const std::string& keyword_at(Node node, const Type& type) {
  return *std::ranges::find_if(
      type.keywords, [&](const std::string& known) { return same_keyword(known, node.text()); });
}

std::uint64_t digest_value(Node node, const Type& type);

/// A key at its default counts as left out, so that a later release may add keys.
Members members_of(Node object, const KeySet& keys) {
  Members members;
  for (const Key& key : keys.all()) {
    const auto value = object.find(key);
    if (!value || std::ranges::count(keys_of_the_answer, key.name) > 0) continue;
    const std::uint64_t digest =
        key.name == "file" ? digest_lines(value->file()) : digest_value(*value, key.type);
    if (key.fallback && digest == digest_value(key.fallback->root(), key.type)) continue;
    members.emplace(key.name, digest);
  }
  return members;
}

std::uint64_t digest_container(Node node, const Type& type) {
  Digest items;
  Members members;
  std::size_t position = 0;
  for (const Node item : node) {
    // The items of "anything" are anything.
    const Type& inner =
        type.members.empty() ? type : type.members[type.form == Form::tuple ? position++ : 0];
    if (node.is_object()) {
      members.emplace(item.key().name(), digest_value(item, inner));
    } else {
      items.add(std::to_string(digest_value(item, inner)));
    }
  }
  return node.is_object() ? digest_members(members) : items.value();
}

std::uint64_t digest_value(Node node, const Type& type) {
  switch (type.form) {
    case Form::truth: return digest_words(node.truth() ? "true" : "false");
    case Form::number:
    case Form::rational:
    case Form::integer: return digest_words(spell_exactly(node.number()));
    case Form::name: return Digest().add(node.name()).value();
    case Form::keyword: return digest_words(keyword_at(node, type));
    case Form::object: return digest_members(members_of(node, *type.keys));
    case Form::either: return digest_value(node, alternative_for(node, type));
    default: return node.is_scalar() ? digest_words(node.text()) : digest_container(node, type);
  }
}

}  // namespace

std::uint64_t digest_of(Node written, const Problem& problem) {
  std::set<std::string> asked;
  for (const Part& part : rubric_of(problem).parts) asked.insert(part.name);
  Digest digest;
  digest.add(problem.kind->name);
  digest.add(std::to_string(digest_members(members_of(written, problem.kind->keys()))));
  for (const std::string& name : asked) digest.add(name);
  return digest.value();
}

std::string fingerprint_of(const Variant& variant) {
  Members problems;
  for (const AssignedProblem& assigned : variant.problems()) {
    problems.emplace(assigned.id(), assigned.digest);
  }
  const std::string digits = fmt::format("{:016x}", digest_members(problems));
  return fmt::format("{}-{}-{}", digits.substr(0, 4), digits.substr(4, 4), digits.substr(8, 4));
}

bool same_fingerprint(std::string_view a, std::string_view b) {
  // A word processor or a PDF may have changed the hyphens.
  const auto digits = [](std::string_view typed) {
    std::string kept = fold_case(typed);
    std::erase_if(kept, [](char c) { return !is_letter(c) && !is_digit(c); });
    return kept;
  };
  return digits(a) == digits(b);
}

}  // namespace showwork
