#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/spec/type.hpp"
#include "marking/answers/counts.hpp"
#include "marking/answers/read_number.hpp"
#include "marking/answers/read_shapes.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/answers/scan.hpp"

namespace showwork {
namespace {

using Form = Shape::Form;

/// Whether the fields are all numbers, and no sign shows whether a number is before or after its
/// key.
bool may_have_units(std::string_view text, std::span<const Shape> fields) {
  return std::ranges::count(fields, Form::number, &Shape::form) == std::ssize(fields) &&
         find_loose(text, "=:~") == nowhere;
}

/// Where each field's key appears in `text`, with all that follows it up to the next key. The first
/// has no key, and holds what comes before them all.
std::vector<Keyed> find_keys(std::string_view text, std::span<const Shape> fields,
                             const Vocabulary& names) {
  const bool any_word_is_key = may_have_units(text, fields);
  std::vector<Keyed> found{{"", text}};
  const Shape* current = nullptr;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view word = first_word(text.substr(at));
    at = word.empty() ? skip_unit(text, at) : at + word.size();
    const Shape* field = word.empty() ? nullptr : find_field(fields, word);
    if (field == nullptr) continue;
    const std::string_view after = trim(text.substr(at));
    const bool marked = after.starts_with('=') || after.starts_with(':') || after.starts_with('~');
    const bool is_own_unit = field == current && field->form == Form::number;  // `V = 7 vertices`
    if (marked || any_word_is_key ||
        (same_keyword(field->key, word) && names.find(word) == nullptr && !is_own_unit)) {
      found.back().value = before(word, found.back().value);
      found.push_back({word, after.substr(marked ? 1 : 0)});
      current = field;
    }
  }
  return found;
}

/// In `7 vertices and 10 edges`, each number belongs to the key after it.
void take_keys_as_units(std::vector<Keyed>& found) {
  for (std::size_t i = found.size() - 1; i > 0; --i) {
    const std::string_view value = strip(std::exchange(found[i - 1].value, {}), ",;");
    found[i].value = value.starts_with("and ") ? value.substr(4) : value;
  }
}

/// The values of a record that is written without its keys.
Pieces split_by_position(std::string_view text, std::span<const Shape* const> fields) {
  if (fields.size() == 1) return {text};
  text = inside_brackets(text).value_or(text);
  if (auto ends = fields.size() == 2 ? ends_of_range(text) : std::nullopt) return *std::move(ends);
  const bool numbers =
      std::ranges::all_of(fields, [](auto field) { return field->form == Form::number; });
  return numbers ? split_numbers(text, fields.size()) : split_loose(text, ",;");
}

/// Whether `word` is `key` cut short, or with letters left out after the first: `verts`.
bool abbreviates(std::string_view word, std::string_view key) {
  constexpr std::size_t shortest_contraction = 3;
  if (key.starts_with(word)) return true;
  if (word.size() < shortest_contraction || word.front() != key.front()) return false;
  for (const char letter : key) {
    if (word.starts_with(letter)) word.remove_prefix(1);
  }
  return word.empty();
}

/// In `4, genus=1` the last number is not what the first works out to, and must not be read so.
void refuse_run_on(std::string_view number) {
  const std::size_t sign = find_loose(number, "=");
  const std::string_view first = trim(number.substr(0, sign));
  if (sign == nowhere || first.empty() || !is_digit(first.front())) return;
  if (!attempt([&] { return read_number(first); })) {
    throw Misreading(first, fmt::format("it is not clear where {} ends", in_quotes(trim(number))));
  }
}

/// The number in what is written for a field: the 7 of `7 vertices, and`.
std::string_view figure_of(std::string_view written, const Shape& field) {
  // As in `7 vertices, 10 edges, 4`, where it is not 10 that goes with the vertices.
  if (trim(written).starts_with(',') || trim(written).starts_with(';')) {
    throw Misreading(written,
                     fmt::format("it is not clear which number is for {}", in_quotes(field.key)));
  }
  for (const std::string_view word : {std::string_view("and"), field.key}) {
    written = strip(written, ",;");
    const std::size_t space = written.rfind(' ');
    if (space != nowhere && same_noun(written.substr(space + 1), word)) {
      written = written.substr(0, space);
    }
  }
  refuse_run_on(written);
  return written;
}

}  // namespace

const Shape* find_field(std::span<const Shape> fields, std::string_view key) {
  const Shape* abbreviated = nullptr;
  std::size_t abbreviations = 0;
  for (const Shape& field : fields) {
    if (field.key.empty()) continue;
    if (same_noun(key, field.key)) return &field;
    if (!abbreviates(key == "χ" ? "chi" : fold_case(key), field.key)) continue;
    abbreviated = &field;
    ++abbreviations;
  }
  return abbreviations == 1 ? abbreviated : nullptr;
}

Record read_record(std::string_view text, std::span<const Shape> fields, const Lexicon& lexicon) {
  if (const auto inner = inside_brackets(text); inner && find_loose(*inner, "=:") != nowhere) {
    text = *inner;
  }
  std::vector<Keyed> found = find_keys(text, fields, lexicon.names);
  if (may_have_units(text, fields) && trim(found.back().value).empty()) take_keys_as_units(found);
  std::map<const Shape*, std::string_view> written;
  for (const auto& [key, value] : std::span(found).subspan(1)) {
    if (!written.try_emplace(find_field(fields, key), value).second) {
      throw Misreading(key, fmt::format("{} is given twice", in_quotes(key)));
    }
  }

  std::vector<const Shape*> lacking;
  for (const Shape& field : fields) {
    if (!field.optional && !written.contains(&field)) lacking.push_back(&field);
  }
  const std::string_view unkeyed = strip(found.front().value, ",;");
  const Pieces pieces = unkeyed.empty() ? Pieces() : split_by_position(unkeyed, lacking);
  if (pieces.size() < lacking.size()) {
    throw Misreading(text,
                     fmt::format("{} is missing here", in_quotes(lacking[pieces.size()]->key)));
  }
  if (pieces.size() > lacking.size()) {
    throw Misreading(pieces[lacking.size()], "it is not clear what this value is for");
  }
  for (std::size_t i = 0; i < pieces.size(); ++i) written[lacking[i]] = pieces[i];

  Record members;
  for (const auto& [field, value] : written) {
    const std::string_view bare = field->form == Form::number ? figure_of(value, *field) : value;
    members.push_back({std::string(field->key), read_value(bare, *field, lexicon)});
  }
  return members;
}

}  // namespace showwork
