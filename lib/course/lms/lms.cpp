#include "course/lms/lms.hpp"

#include <filesystem>

#include "core/base/strings.hpp"

namespace showwork {
namespace {

/// Canvas adds -1, -2 and so on to a name that the student has used before.
std::pair<std::string, std::uint64_t> stem_and_repeat(const std::string& original) {
  const std::string stem = std::filesystem::path(original).stem();
  const std::size_t dash = stem.rfind('-');
  const auto repeat =
      dash == std::string::npos ? std::nullopt : serial_number(stem.substr(dash + 1));
  return {repeat ? stem.substr(0, dash) : stem, repeat.value_or(0)};
}

}  // namespace

std::span<const Lms* const> known_systems() {
  static const std::array systems{&moodle(), &brightspace(), &blackboard(), &canvas()};
  return systems;
}

std::string_view leaf_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::optional<std::uint64_t> serial_number(std::string_view digits) {
  return digits.starts_with('0') ? std::nullopt : whole_number(digits);
}

std::optional<DownloadName> read_download_name(std::string_view path) {
  // The outermost name counts, so that a student cannot name a file as somebody else's.
  std::optional<DownloadName> outermost;
  for (const Lms* lms : known_systems()) {
    auto name = lms->read_name(path);
    if (name && (!outermost || name->original.size() > outermost->original.size())) {
      outermost = std::move(name);
    }
  }
  if (outermost) outermost->original = std::string(leaf_of(outermost->original));
  return outermost;
}

bool is_replaced_by(const DownloadName& a, const DownloadName& b) {
  if (a.account != b.account) return false;
  if (a.time && b.time) return *a.time < *b.time;
  if (a.upload == 0 || a.upload >= b.upload) return false;
  // Files that were handed in together are late together.
  if (b.timeliness == Timeliness::late && a.timeliness == Timeliness::on_time) return true;
  const auto [first_stem, first_repeat] = stem_and_repeat(a.original);
  const auto [second_stem, second_repeat] = stem_and_repeat(b.original);
  return a.original == b.original || (first_stem == second_stem && first_repeat < second_repeat);
}

}  // namespace showwork
