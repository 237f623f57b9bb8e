#include "course/lms/download_name.hpp"

#include <algorithm>
#include <filesystem>

#include "core/base/strings.hpp"

namespace showwork {
namespace {

std::optional<std::uint64_t> serial_number(std::string_view digits) {
  // No LMS pads its numbers, but a date does.
  return digits.starts_with('0') ? std::nullopt : whole_number(digits);
}

std::optional<DownloadName> read_moodle_name(std::string_view path) {
  constexpr std::string_view mark = "_assignsubmission_";
  const std::size_t at = path.find(mark);
  if (at == std::string_view::npos) return std::nullopt;
  const std::string_view owner = leaf_of(path.substr(0, at));
  const std::size_t cut = owner.rfind('_');
  if (cut == std::string_view::npos || !serial_number(owner.substr(cut + 1))) return std::nullopt;

  const std::string_view rest = path.substr(at + mark.size());
  const std::string_view plugin = rest.substr(0, rest.find_first_of("_/"));
  return DownloadName{
      .lms = Lms::moodle,
      .name = std::string(owner.substr(0, cut)),
      .account = std::string(owner.substr(cut + 1)),
      .original = std::string(leaf_of(rest.substr(std::min(plugin.size() + 1, rest.size())))),
      .typed = plugin == "onlinetext" && path.ends_with(".html")};
}

/// Whether word `i` is the code in `anon_aB3xy` or `LATE_anon_aB3xy`.
bool is_anonymous_at(const std::vector<std::string_view>& words, std::size_t i) {
  return words[i - 1] == "anon" && (i == 1 || (i == 2 && words[0] == "LATE"));
}

std::optional<DownloadName> read_canvas_name(std::string_view file) {
  const std::vector<std::string_view> words = split(file, '_');
  for (std::size_t i = 1; i + 1 < words.size(); ++i) {
    const bool anonymous = is_anonymous_at(words, i);
    if (!anonymous && !serial_number(words[i])) continue;
    const auto upload = i + 2 < words.size() ? serial_number(words[i + 1]) : std::nullopt;
    const std::string_view original =
        file.substr(words[upload ? i + 2 : i + 1].data() - file.data());
    if (!upload && original != "text.html" && original != "link.html") return std::nullopt;

    const bool late = i > 1 && (words[i - 1] == "LATE" || words[i - 1] == "late" || anonymous);
    const std::string_view name =
        anonymous ? "" : file.substr(0, words[late ? i - 1 : i].data() - file.data() - 1);
    if (std::ranges::any_of(name, [](char c) { return to_lower(c) != c; })) return std::nullopt;
    return DownloadName{.lms = Lms::canvas,
                        .name = std::string(name),
                        .account = (anonymous ? "anon_" : "") + std::string(words[i]),
                        .anonymous = anonymous,
                        .late = late,
                        .upload = upload.value_or(0),
                        .original = std::string(original),
                        .typed = !upload && original == "text.html"};
  }
  return std::nullopt;
}

/// Canvas adds -1, -2 and so on to a name that the student has used before.
std::pair<std::string, std::uint64_t> stem_and_repeat(const std::string& original) {
  const std::string stem = std::filesystem::path(original).stem();
  const std::size_t dash = stem.rfind('-');
  const auto repeat =
      dash == std::string::npos ? std::nullopt : serial_number(stem.substr(dash + 1));
  return {repeat ? stem.substr(0, dash) : stem, repeat.value_or(0)};
}

}  // namespace

std::string_view leaf_of(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::optional<DownloadName> read_download_name(std::string_view path) {
  if (auto name = read_moodle_name(path)) return name;
  return read_canvas_name(leaf_of(path));
}

bool is_replaced_by(const DownloadName& a, const DownloadName& b) {
  if (a.account != b.account || a.upload == 0 || a.upload >= b.upload) return false;
  // Files that were handed in together are late together.
  if (b.late && !a.late) return true;
  const auto [first_stem, first_repeat] = stem_and_repeat(a.original);
  const auto [second_stem, second_repeat] = stem_and_repeat(b.original);
  return a.original == b.original || (first_stem == second_stem && first_repeat < second_repeat);
}

}  // namespace showwork
