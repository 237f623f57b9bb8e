#include "course/assignment/local_time.hpp"

#include <ctime>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

constexpr auto month_names =
    std::to_array<std::string_view>({"january", "february", "march", "april", "may", "june", "july",
                                     "august", "september", "october", "november", "december"});

constexpr auto time_units = std::to_array<std::pair<std::string_view, Minutes>>(
    {{"day", std::chrono::days(1)}, {"hour", std::chrono::hours(1)}, {"minute", Minutes(1)}});

struct TimePieces {
  std::vector<std::string_view> numbers;
  /// From 1; 0 if it is not given in words.
  int month = 0;
  /// "am", "pm" or nothing.
  std::string_view half;
};

/// Nothing if the text, which is in lower case, has a word that is not part of a time.
std::optional<TimePieces> pieces_of_time(std::string_view text) {
  TimePieces pieces;
  bool after_colon = false;
  while (!text.empty()) {
    if (is_digit(text.front())) {
      pieces.numbers.push_back(take_digits(text));
      if (pieces.numbers.back().size() > 4) return std::nullopt;
      continue;
    }
    const std::string_view word(text.begin(), std::ranges::find_if_not(text, is_letter));
    // A sign after the hours begins a time zone.
    if (text.front() == '+' || (text.front() == '-' && after_colon)) return std::nullopt;
    after_colon = after_colon || (text.front() == ':' && !pieces.numbers.empty());
    text.remove_prefix(std::max<std::size_t>(word.size(), 1));
    const auto* month = std::ranges::find_if(month_names, [&](std::string_view name) {
      return word.size() >= 3 && name.starts_with(word);
    });
    if (month != month_names.end()) {
      pieces.month = static_cast<int>(month - month_names.begin()) + 1;
    } else if (word == "am" || word == "pm") {
      pieces.half = word;
    } else if (!word.empty() && word != "t" && !word.ends_with("day")) {
      return std::nullopt;
    }
  }
  return pieces;
}

std::optional<LocalTime> time_at(int year, int month, int day, int hour, int minute) {
  const std::chrono::year_month_day date = std::chrono::year(year) / month / day;
  if (month > 12 || day > 31 || !date.ok() || year < 1970 || hour > 23 || minute > 59) {
    return std::nullopt;
  }
  return std::chrono::local_days(date) + Minutes(60 * hour + minute);
}

}  // namespace

std::optional<LocalTime> read_time(std::string_view text) {
  const std::string folded = fold_case(text);
  const auto pieces = pieces_of_time(folded);
  if (!pieces) return std::nullopt;
  std::vector<int> n;
  for (const std::string_view digits : pieces->numbers) {
    n.push_back(static_cast<int>(*whole_number(digits)));
  }
  if (pieces->month != 0 && n.size() >= 2) {
    std::swap(n[0], n[1]);
    n.insert(n.begin() + 1, pieces->month);
  }
  if (n.size() == 4 && pieces->numbers.back().size() >= 3) {
    n = {n[0], n[1], n[2], n[3] / 100, n[3] % 100};
  }
  if (n.size() == 4 && !pieces->half.empty()) n.push_back(0);
  if (n.size() == 3) return time_at(n[0], n[1], n[2], 23, 59);
  if (n.size() != 5 && n.size() != 6) return std::nullopt;
  const int hour = pieces->half.empty() ? n[3] : n[3] % 12 + (pieces->half == "pm" ? 12 : 0);
  return time_at(n[0], n[1], n[2], hour, n[4]);
}

std::optional<Minutes> read_duration(std::string_view text) {
  const auto count = whole_number(take_digits(text));
  std::string unit = fold_case(trim(text));
  if (unit.ends_with('s')) unit.pop_back();
  for (const auto& [name, length] : time_units) {
    if (name == unit && count && *count <= 100'000) return length * static_cast<int>(*count);
  }
  return std::nullopt;
}

std::string spell_time(LocalTime time) {
  const auto day = std::chrono::floor<std::chrono::days>(time);
  const std::chrono::year_month_day date(day);
  const auto minutes = (time - day).count();
  return fmt::format("{}-{:02}-{:02} {:02}:{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                     minutes / 60, minutes % 60);
}

std::string spell_duration(Minutes duration) {
  std::vector<std::string> pieces;
  for (const auto& [name, length] : time_units) {
    if (duration >= length) pieces.push_back(counted(duration / length, name));
    duration %= length;
  }
  return join(pieces, " ");
}

LocalTime time_now() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  return LocalTime(Minutes((now + local.tm_gmtoff) / 60));
}

}  // namespace showwork
