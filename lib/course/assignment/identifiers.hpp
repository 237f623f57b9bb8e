#pragma once

#include "course/assignment/variant.hpp"

// What ties a sheet to its questions: the student's ID, the seeds that come from it, and the
// fingerprint. Printed sheets depend on all three, so they are the same in every release.

namespace showwork {

inline constexpr std::uint64_t fnv1a_of_nothing = 0xCBF29CE484222325;

/// 64-bit FNV-1a, continuing from the hash of the earlier bytes.
constexpr std::uint64_t fnv1a(std::string_view bytes, std::uint64_t hash = fnv1a_of_nothing) {
  for (const unsigned char byte : bytes) hash = (hash ^ byte) * 0x100000001B3;
  return hash;
}

/// A hash of a series of texts: 64-bit FNV-1a over each one's length in decimal, a colon and its
/// bytes, and then one step of SplitMix64. It must never change.
class Digest {
 public:
  Digest& add(std::string_view text) {
    state_ = fnv1a(text, fnv1a(std::to_string(text.size()) + ':', state_));
    return *this;
  }

  std::uint64_t value() const { return Random(state_).next(); }

 private:
  std::uint64_t state_ = fnv1a_of_nothing;
};

/// A seed of its own for each purpose.
inline std::uint64_t seed_for(std::string_view purpose, std::uint64_t seed) {
  return Digest().add(std::to_string(seed)).add(purpose).value();
}

/// The ID as sheets print it: in normal form C, with no space around it and single spaces within.
/// It may be empty. Throws Error if it is too long or has a control character.
std::string tidy_student(std::string_view id);

/// The ID for a sheet that will be read back. With `ascii`, it has escapes, and so keeps its
/// accents.
std::string spell_student(std::string_view id, bool ascii);

/// What all the tidy IDs of one student have in common.
std::string student_key(std::string_view id);

/// Whether two tidy IDs have the same variant. The case of the letters A to Z makes no difference.
bool same_student(std::string_view a, std::string_view b);

/// The seed of a student's version of a problem. The ID is tidy, or empty for the default variant.
std::uint64_t variant_seed(std::int64_t seed, std::string_view problem, std::string_view student);

/// Covers the problem's data, any data file that it names, and which answers are asked. It does not
/// cover our wording, points, marking, the title, the statement or the author's own answer.
std::uint64_t digest_of(Node written, const Problem& problem);

/// "3f9a-07c2-be41". The order of the problems makes no difference.
std::string fingerprint_of(const Variant& variant);

/// Whether they differ in no more than letter case, hyphens and spaces.
bool same_fingerprint(std::string_view a, std::string_view b);

std::string letters_and_digits(std::string text);

}  // namespace showwork
