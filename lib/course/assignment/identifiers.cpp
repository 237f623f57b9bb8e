#include "course/assignment/identifiers.hpp"

#include "core/spec/validate.hpp"
#include "output/render/characters.hpp"

namespace showwork {
namespace {

using Form = Type::Form;
using Members = std::map<std::string, std::uint64_t>;

/// The author may correct the key after the sheets have been handed out.
constexpr auto keys_of_the_answer = std::to_array<std::string_view>({"answer", "explanation"});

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

std::uint64_t digest_value(Node node, const Type& type);

/// A key at its default counts as left out, so that a later release may add keys.
Members members_of(Node object, const KeySet& keys) {
  Members members;
  for (const Key& key : keys.all()) {
    const auto value = object.find(key);
    if (!value || has(keys_of_the_answer, key.name)) continue;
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
    case Form::keyword:
      return digest_words(*first_where(type.keywords, std::bind_front(same_keyword, node.text())));
    case Form::object: return digest_members(members_of(node, *type.keys));
    case Form::either: return digest_value(node, alternative_for(node, type));
    default: return node.is_scalar() ? digest_words(node.text()) : digest_container(node, type);
  }
}

}  // namespace

std::string tidy_student(std::string_view id) {
  // With its label, the longest ID fits on a line of text.
  constexpr std::size_t most_student_bytes = 90;
  const auto is_plain = [](char c) { return c > ' ' && c <= '~'; };
  if (id.size() <= most_student_bytes && all_of(id, is_plain)) return std::string(id);
  if (!is_utf8(id)) throw Error("a student's ID must be in UTF-8");
  // Spreadsheets and web pages leave these behind.
  const std::string spaced = with_plain_spaces(id);
  const std::vector<std::string_view> words = split_words(spaced);
  std::string tidy = normalized(join({words.begin(), words.end()}, " "));
  if (tidy.size() > most_student_bytes) {
    throw Error("the student's ID {} is longer than the limit of {} bytes", in_quotes(tidy),
                most_student_bytes);
  }
  if (printable(tidy) == tidy) return tidy;
  throw Error("the student's ID {} has a control character", in_quotes(tidy));
}

std::string spell_student(std::string_view id, bool ascii) {
  return ascii ? escape_non_ascii(id) : std::string(id);
}

// Only ASCII, since the case of other letters varies with the version of Unicode.
std::string student_key(std::string_view id) {
  std::string result(id);
  std::ranges::transform(result, result.begin(), to_lower);
  return result;
}

bool same_student(std::string_view a, std::string_view b) {
  return student_key(a) == student_key(b);
}

std::uint64_t variant_seed(std::int64_t seed, std::string_view problem, std::string_view student) {
  return Digest().add(std::to_string(seed)).add(problem).add(student_key(student)).value();
}

std::uint64_t digest_of(Node written, const Problem& problem) {
  const auto asked = sorted_distinct(mapped(rubric_of(problem).parts, &Part::name));
  Digest digest;
  digest.add(problem.kind->name);
  digest.add(std::to_string(digest_members(members_of(written, problem.kind->keys()))));
  for (const std::string& name : asked) digest.add(name);
  return digest.value();
}

std::string fingerprint_of(const Variant& variant) {
  Members problems;
  for (const AssignedProblem& one : variant.problems()) problems.emplace(one.id(), one.digest);
  const std::string digits = fmt::format("{:016x}", digest_members(problems));
  return fmt::format("{}-{}-{}", digits.substr(0, 4), digits.substr(4, 4), digits.substr(8, 4));
}

bool same_fingerprint(std::string_view a, std::string_view b) {
  // A word processor or a PDF may have changed the hyphens.
  return letters_and_digits(fold_case(a)) == letters_and_digits(fold_case(b));
}

std::string letters_and_digits(std::string text) {
  return without(std::move(text), [](char c) { return !is_letter(c) && !is_digit(c); });
}

}  // namespace showwork
