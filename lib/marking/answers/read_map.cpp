#include <algorithm>
#include <iterator>
#include <map>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "marking/answers/equations.hpp"
#include "marking/answers/read_number.hpp"
#include "marking/answers/read_shapes.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/answers/scan.hpp"

namespace showwork {
namespace {

using Form = Shape::Form;

/// The two sides of the first loose `=`, `:` or arrow.
std::optional<Keyed> split_at_marker(std::string_view piece) {
  const std::size_t at = find_loose(piece, "=:>~");
  if (at == nowhere) return std::nullopt;
  std::string_view value = piece.substr(at + 1);
  if (piece[at] != '>' && (value.starts_with('>') || value.starts_with('='))) {
    value.remove_prefix(1);
  }
  return Keyed{strip(piece.substr(0, at), "-"), trim(value)};
}

/// `b` for `d[b]`, `d(b)`, `d_b` or `d_{b}`.
std::string_view subscript_of(std::string_view key, const Vocabulary& names) {
  const std::string_view symbol = first_word(key);
  if (symbol.empty() || names.find(key) != nullptr) return key;
  if (const auto inner = inside_brackets(trim(key.substr(symbol.size())))) return *inner;
  const bool is_lowered = is_letter(key.front()) && key.substr(1).starts_with('_');
  return is_lowered && names.find(key.substr(2)) != nullptr ? key.substr(2) : key;
}

/// `1a`, `1-a` or `1) a`, as matches are written. With two letters, either could be the key.
std::optional<Keyed> numbered_name(std::string_view piece, const Vocabulary& names) {
  const std::string_view number = leading_digits(piece);
  const std::string_view name = strip(piece.substr(number.size()), "-.)");
  const bool is_match = names.find(number) != nullptr && names.find(name) != nullptr &&
                        is_letter(name.front()) && names.find(piece) == nullptr;
  return is_match ? std::optional(Keyed{number, name}) : std::nullopt;
}

/// Cuts `a=3 b=6` in two, but not `b = 3 + 2 = 5`.
void add_entries(Pieces& entries, std::string_view piece, const Vocabulary& names) {
  const Pieces words = split_loose(piece, " \t");
  std::string_view entry = words.front();
  for (std::size_t i = 1; i < words.size(); ++i) {
    const auto keyed =
        split_at_marker(spanning(words[i], words[std::min(i + 1, words.size() - 1)]));
    const bool after_value = std::string_view("=:>~+-*/").find(entry.back()) == nowhere &&
                             entry.find_first_of("=:>~") != nowhere;
    if (after_value && keyed && names.find(subscript_of(keyed->key, names)) != nullptr) {
      entries.push_back(std::exchange(entry, words[i]));
    }
    entry = spanning(entry, words[i]);
  }
  entries.push_back(entry);
}

/// The key that begins a piece of a map; none if the piece continues the last value.
std::optional<Keyed> entry_of(std::string_view piece, const Shape& value, const Vocabulary& names) {
  if (auto keyed = split_at_marker(piece)) {
    keyed->key = subscript_of(keyed->key, names);
    const bool has_markers_of_its_own = !value.is_scalar();
    if (!has_markers_of_its_own || names.find(keyed->key) != nullptr) return keyed;
    if (!keyed->key.empty() && find_field(value.members, keyed->key) == nullptr &&
        piece.find('(') > keyed->key.size() && value.form != Form::map) {
      return keyed;
    }
    return std::nullopt;
  }
  if (auto match = value.form == Form::name ? numbered_name(piece, names) : std::nullopt) {
    return match;
  }
  const std::string_view word = piece.substr(0, find_loose(piece, " \t"));
  // A record or a matrix may be on the lines below its name.
  const bool lacks_value =
      word.size() == piece.size() && value.form != Form::record && !value.is_matrix;
  const bool is_matrix_row = value.is_matrix && is_digit(piece.front());
  if (names.find(word) == nullptr || lacks_value || is_matrix_row) return std::nullopt;
  return Keyed{word, piece.substr(word.size())};
}

/// Splits at commas, but not at a decimal one.
Pieces split_between_entries(std::string_view text) {
  Pieces pieces;
  for (const std::string_view piece : split_loose(text, ",;\n")) {
    const bool begins_with_key =
        find_loose(trim(piece.substr(first_word(piece).size())), "=:") == 0;
    if (!pieces.empty() && could_be_decimal(pieces.back(), piece) && !begins_with_key) {
      pieces.back() = spanning(pieces.back(), piece);
    } else {
      pieces.push_back(piece);
    }
  }
  return pieces;
}

Pieces map_pieces(std::string_view text, const Shape& value, const Vocabulary& names) {
  if (value.is_matrix) return split_loose(text, ",;\n");
  if (!value.is_scalar() && value.form != Form::tuple) return split_loose(text, "\n");
  if (value.form != Form::text) {
    Pieces pieces;
    for (const std::string_view piece : split_between_entries(text)) {
      add_entries(pieces, piece, names);
    }
    return pieces;
  }
  // The brackets within a text need not balance.
  Pieces pieces;
  for (const std::string_view line : split(text, '\n')) {
    std::ranges::copy(split_loose(line, ",;"), std::back_inserter(pieces));
  }
  return pieces;
}

}  // namespace

Record read_map(std::string_view text, const Shape& value, const Lexicon& lexicon) {
  const Vocabulary& names = lexicon.names;
  if (const std::string_view bare = without_own_symbol(text, lexicon);
      bare.starts_with('{') && bare.find_first_of("=:") != nowhere && value.form == Form::number) {
    text = bare;
  }
  if (text.starts_with('{') || value.is_scalar()) text = inside_brackets(text).value_or(text);
  std::vector<Keyed> entries;
  for (const std::string_view piece : map_pieces(text, value, names)) {
    if (const auto entry = entry_of(piece, value, names)) {
      entries.push_back(*entry);
    } else if (!entries.empty()) {
      entries.back().value = spanning(entries.back().value, piece);
    } else if (names.names().size() == 1) {
      entries.push_back({names.names().front(), piece});
    } else {
      throw Misreading(piece,
                       fmt::format("{} does not say which name it is for", in_quotes(piece)));
    }
  }

  Record members;
  std::map<std::string, std::size_t> positions;
  for (const auto& [key, written] : entries) {
    Member member{names.read(key), read_value(written, value, lexicon)};
    const auto [earlier, fresh] = positions.try_emplace(member.key, members.size());
    if (fresh) {
      members.push_back(std::move(member));
    } else if (members[earlier->second] != member) {
      throw Misreading(
          key, fmt::format("{} is given twice, with different values", in_quotes(member.key)));
    }
  }
  return members;
}

}  // namespace showwork
