#include "course/assignment/student.hpp"

#include "core/base/error.hpp"
#include "core/base/spacing.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "course/assignment/digest.hpp"

namespace showwork {
namespace {

/// With its label, the longest ID fits on a line of text.
constexpr std::size_t most_student_bytes = 90;

}  // namespace

std::string tidy_student(std::string_view id) {
  const auto is_plain = [](char c) { return c > ' ' && c <= '~'; };
  if (id.size() <= most_student_bytes && all_of(id, is_plain)) return std::string(id);
  if (!is_utf8(id)) throw Error("a student's ID must be in UTF-8");
  // Spreadsheets and web pages leave these behind.
  const std::string spaced = with_plain_spaces(id);
  std::string tidy;
  for (const std::string_view word : split_words(spaced)) {
    tidy.append(tidy.empty() ? "" : " ").append(word);
  }
  tidy = normalized(tidy);
  if (tidy.size() > most_student_bytes) {
    throw Error("the student's ID {} is longer than the limit of {} bytes", in_quotes(tidy),
                most_student_bytes);
  }
  if (printable(tidy) != tidy) {
    throw Error("the student's ID {} has a control character", in_quotes(tidy));
  }
  return tidy;
}

std::string spell_student(std::string_view id, bool ascii) {
  if (!ascii) return std::string(id);
  std::string spelled;
  while (!id.empty()) {
    const char32_t character = take_character(id);
    spelled += character < 0x80 ? std::string(1, static_cast<char>(character)) : escaped(character);
  }
  return spelled;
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

}  // namespace showwork
