#include "course/assignment/paper_numbers.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

/// From 1 to 39.
std::string roman_numeral(std::size_t number) {
  constexpr std::array units{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"};
  return std::string(number / 10, 'x') + units.at(number % 10);
}

std::string without_punctuation(std::string_view text) {
  std::string kept = fold_case(text);
  std::erase_if(kept, [](char c) { return is_ascii_byte(c) && !is_letter(c) && !is_digit(c); });
  return kept;
}

}  // namespace

PaperNumbers::PaperNumbers(const Variant& variant) {
  const bool ids_are_numbers = all_of(variant.groups, [](const auto& group) {
    return !group->outline.label.empty() || whole_number(group->outline.id);
  });
  number_all(variant, ids_are_numbers ? Scheme::problems_by_id : Scheme::by_position);
  std::map<std::string, std::string> ids;
  for (const auto& [id, printed] : numbers_) ids.emplace(without_punctuation(id), id);
  const bool misleads = any_of(numbers_, [&](const auto& entry) {
    const auto named = ids.find(without_punctuation(entry.second.in_full));
    return named != ids.end() && named->second != entry.first;
  });
  if (misleads) number_all(variant, Scheme::all_by_id);
}

void PaperNumbers::number_all(const Variant& variant, Scheme scheme) {
  std::size_t count = 0;
  for (const auto& group : variant.groups) {
    const Outline& outline = group->outline;
    if (outline.label.empty()) {
      const std::string number =
          scheme == Scheme::by_position ? std::to_string(++count) : outline.id;
      numbers_[outline.id] = {"Problem " + number + '.', number};
    } else {
      numbers_[outline.id] = {outline.label + (outline.label.ends_with('.') ? "" : "."),
                              outline.label};
    }
    number_parts(outline, scheme, false);
  }
}

void PaperNumbers::number_parts(const Outline& outline, Scheme scheme, bool are_subparts) {
  std::size_t count = 0;
  for (const Outline& part : outline.parts) {
    std::string label = part.label;
    if (label.empty() && scheme == Scheme::all_by_id) {
      numbers_[part.id] = {'(' + part.id + ')', part.id};
    } else {
      if (label.empty()) {
        label = are_subparts ? roman_numeral(count + 1)
                             : std::string(1, static_cast<char>('a' + count));
        label.insert(0, "(") += ')';
        ++count;
      }
      numbers_[part.id] = {label, in_full(outline.id) + (part.label.empty() ? "" : " ") + label};
    }
    number_parts(part, scheme, true);
  }
}

bool PaperNumbers::is_like_its_id(const std::string& id) const {
  return without_punctuation(id) == without_punctuation(in_full(id));
}

}  // namespace showwork
