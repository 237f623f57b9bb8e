#include <algorithm>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "sheet/read_keyed.hpp"
#include "sheet/read_number.hpp"
#include "sheet/read_value.hpp"
#include "sheet/scan.hpp"
#include "spec/type.hpp"

namespace showwork {
namespace {

using Form = Shape::Form;

/// Where each field's key stands in `text`, with all that follows it up to the next key.
std::vector<Keyed> find_keys(std::string_view text, std::span<const Shape> fields,
                             const Vocabulary& names) {
  std::vector<Keyed> found{{"", text}};
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view word = first_word(text.substr(at));
    const std::string_view after = trim(text.substr(at + word.size()));
    const bool marked = after.starts_with('=') || after.starts_with(':') || after.starts_with('~');
    const Shape* field = word.empty() ? nullptr : find_field(fields, word);
    if (field != nullptr &&
        (marked || (same_keyword(field->key, word) && names.find(word) == nullptr))) {
      found.back().value = before(word, found.back().value);
      found.push_back({word, after.substr(marked ? 1 : 0)});
    }
    at = word.empty() ? skip_unit(text, at) : at + word.size();
  }
  return found;
}

/// In `7 vertices and 10 edges`, each number belongs to the key after it.
void allow_keys_as_units(std::string_view text, std::span<const Shape> fields,
                         std::vector<Keyed>& found) {
  const bool numbers = std::ranges::count(fields, Form::number, &Shape::form) == std::ssize(fields);
  if (!numbers || found.size() != fields.size() + 1 || !trim(found.back().value).empty() ||
      find_loose(text, "=:~") != nowhere) {
    return;
  }
  for (std::size_t i = found.size() - 1; i > 0; --i) {
    const std::string_view value = strip(std::exchange(found[i - 1].value, {}), ",;");
    found[i].value = value.starts_with("and ") ? value.substr(4) : value;
  }
}

/// The values of a record that is written without its keys.
Pieces split_by_position(std::string_view text, std::span<const Shape* const> fields) {
  if (fields.size() == 1) return {text};
  text = inside_brackets(text).value_or(text);
  // A range: `0.2..0.7`, `0.2 - 0.7`.
  for (const std::string_view dash : {"..", " - ", "–"}) {
    const std::size_t at = text.find(dash);
    if (at == nowhere || at == 0 || fields.size() != 2 || text.find_first_of(",;") != nowhere) {
      continue;
    }
    if (text.find(dash, at + dash.size()) != nowhere) continue;
    const std::string_view rest = text.substr(at + dash.size());
    return {text.substr(0, at), rest.starts_with(". ") ? rest.substr(1) : rest};
  }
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

}  // namespace

const Shape* find_field(std::span<const Shape> fields, std::string_view key) {
  const Shape* abbreviated = nullptr;
  std::size_t abbreviations = 0;
  for (const Shape& field : fields) {
    if (field.key.empty()) continue;
    if (same_keyword(field.key, key)) return &field;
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
  allow_keys_as_units(text, fields, found);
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
    throw Misreading(pieces[lacking.size()], "it is not clear what this value is");
  }
  for (std::size_t i = 0; i < pieces.size(); ++i) written[lacking[i]] = pieces[i];

  Record members;
  for (const auto& [field, value] : written) {
    if (field->form == Form::number) refuse_run_on(value);
    members.push_back({std::string(field->key), read_value(value, *field, lexicon)});
  }
  return members;
}

}  // namespace showwork
