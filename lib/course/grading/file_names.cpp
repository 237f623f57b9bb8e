#include "course/grading/file_names.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "course/assignment/digest.hpp"
#include "course/assignment/student.hpp"

namespace showwork::grading {
namespace {

/// Windows has devices of these names in every folder.
bool is_device_name(std::string_view stem) {
  const std::string name = student_key(stem.substr(0, stem.find('.')));
  const bool port = name.size() == 4 && is_digit(name.back()) &&
                    (name.starts_with("com") || name.starts_with("lpt"));
  return port || name == "con" || name == "prn" || name == "aux" || name == "nul";
}

}  // namespace

std::string file_stem_for(std::string_view student) {
  constexpr std::size_t longest = 100;
  std::string stem;
  for (std::string_view rest = student; !rest.empty() && stem.size() < longest;) {
    const char32_t character = take_character(rest);
    const bool inner_sign =
        std::u32string_view(U"-.@+").find(character) != std::u32string_view::npos;
    const bool kept = is_word_character(character) || (inner_sign && !stem.empty());
    append_character(stem, kept ? character : U'_');
  }
  if (stem == student && is_ascii(stem) && !is_device_name(stem)) return stem;
  // No plain ID has a tilde.
  return fmt::format("{}~{:012x}", replace_all(stem, ".", "_"),
                     Digest().add(student_key(student)).value() >> 16);
}

}  // namespace showwork::grading
