#include "course/assignment/late_policy.hpp"

#include <ctime>

#include "core/number/parse.hpp"
#include "course/assignment/assignment_keys.hpp"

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
    const auto is_meant = [&](std::string_view month) { return month.starts_with(word); };
    if (const auto month = position_where(month_names, is_meant); month && word.size() >= 3) {
      pieces.month = static_cast<int>(*month) + 1;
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
  const bool is_date = month <= 12 && day <= 31 && date.ok() && year >= 1970;
  if (!is_date || hour > 23 || minute > 59) return std::nullopt;
  return std::chrono::local_days(date) + Minutes(60 * hour + minute);
}

LocalTime time_in(Node node) {
  if (const auto time = read_time(node.text())) return *time;
  node.fail_as_not(R"(a date and a time with no time zone, such as "2027-03-01 23:59")");
}

/// A bare 10 could mean points or per cent.
Penalty penalty_in(Node node) {
  const std::string_view text = trim(node.text());
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
  const std::string_view unit = trim(text.substr(digits.size()));
  if (digits.empty() || (unit != "%" && unit != "points" && unit != "point")) {
    node.fail_as_not(R"(a penalty with its unit, such as "10%" or "2 points")");
  }
  return {node.blame([&] { return parse_decimal(digits); }), unit == "%"};
}

LateCharge charge_untimed(const Arrival& arrival, const LatePolicy& policy,
                          const Rational& max_score) {
  if (arrival.said == Timeliness::perhaps_late) return {};
  if (arrival.said != Timeliness::late) return {.points = 0};
  if (arrival.extension) return {.late = true};  // The LMS may not know of it.
  if (policy.untimed) return {.late = true, .points = policy.untimed->points(max_score)};
  const bool needs_time = policy.per_day.amount != 0 || policy.grace != Minutes(0) || policy.window;
  if (needs_time) return {.late = true};
  return {.late = true, .points = policy.flat.points(max_score)};
}

}  // namespace

std::optional<LocalTime> read_time(std::string_view text) {
  const std::string folded = fold_case(text);
  const auto pieces = pieces_of_time(folded);
  if (!pieces) return std::nullopt;
  const auto to_int = [](auto digits) { return static_cast<int>(*whole_number(digits)); };
  std::vector<int> n = mapped(pieces->numbers, to_int);
  if (pieces->month != 0 && n.size() >= 2) {
    std::swap(n[0], n[1]);
    n.insert(n.begin() + 1, pieces->month);
  }
  const bool lacks_colon = n.size() == 4 && pieces->numbers.back().size() >= 3;
  if (lacks_colon) n = {n[0], n[1], n[2], n[3] / 100, n[3] % 100};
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

std::optional<LatePolicy> late_policy_of(const Assignment& assignment) {
  const auto& keys = declared<LateKeys>();
  const auto late = assignment.root().find(declared<AssignmentKeys>().late);
  if (!late) return std::nullopt;
  LatePolicy policy{.due = time_in((*late)[keys.due])};
  if (const auto grace = late->find(keys.grace)) {
    const auto duration = read_duration(grace->text());
    if (!duration) grace->fail_as_not(R"(a length of time, such as "15 minutes" or "2 hours")");
    policy.grace = *duration;
  }
  if (const auto flat = late->find(keys.flat)) policy.flat = penalty_in(*flat);
  if (const auto per_day = late->find(keys.per_day)) policy.per_day = penalty_in(*per_day);
  if (const auto untimed = late->find(keys.untimed)) policy.untimed = penalty_in(*untimed);
  if (const auto cutoff = late->find(keys.cutoff)) {
    policy.window = time_in(*cutoff) - policy.due;
    if (*policy.window < Minutes(0)) cutoff->fail("the cut-off is before the due time");
  }
  return policy;
}

LateCharge charge_for(const Arrival& arrival, const LatePolicy& policy, const Rational& max_score) {
  if (!arrival.late_by && !arrival.time) return charge_untimed(arrival, policy, max_score);
  const Minutes late_by =
      arrival.late_by ? *arrival.late_by : *arrival.time - arrival.extension.value_or(policy.due);
  if (late_by <= policy.grace) return {.points = 0};
  if (policy.window && late_by > *policy.window) return {true, late_by, true, max_score};
  const Rational days = std::chrono::ceil<std::chrono::days>(late_by).count();
  return {true, late_by, false,
          policy.flat.points(max_score) + days * policy.per_day.points(max_score)};
}

}  // namespace showwork
