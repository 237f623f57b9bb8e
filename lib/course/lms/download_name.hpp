#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "course/lms/roster.hpp"

namespace showwork {

/// The information in the name that an LMS gives to a file in a bulk download.
struct DownloadName {
  Lms lms = Lms::none;
  /// The student's name, as the LMS spells it; empty if the LMS hides it.
  std::string name;
  /// Canvas's user ID or Moodle's participant number, unless it is `anonymous`.
  std::string account;
  bool anonymous = false;
  bool late = false;
  /// Canvas numbers its files as they are uploaded; 0 if there is no number.
  std::uint64_t upload = 0;
  /// What the student called it.
  std::string original;
  /// Whether it is a web page of what they typed into the LMS.
  bool typed = false;
};

/// The last component of a path.
std::string_view leaf_of(std::string_view path);

/// Reads a path in a download:
///
///     leeann_LATE_101_5001_answers.txt
///     Ann Lee_123_assignsubmission_file/answers.txt
std::optional<DownloadName> read_download_name(std::string_view path);

/// Whether `b` was uploaded after `a` and replaces it.
bool is_replaced_by(const DownloadName& a, const DownloadName& b);

}  // namespace showwork
