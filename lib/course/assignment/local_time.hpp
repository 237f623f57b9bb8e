#pragma once

#include <chrono>

#include "core/base/prelude.hpp"

namespace showwork {

using Minutes = std::chrono::minutes;
/// What the course's clocks show. An LMS's files name no time zone.
using LocalTime = std::chrono::local_time<Minutes>;

/// Reads "2027-03-01 21:15", or a time with its month in English: "Mar 1, 2027 915 PM". A date
/// alone means its last minute, and seconds are dropped. Nothing if it is anything else.
std::optional<LocalTime> read_time(std::string_view text);

/// Reads "2 days", "36 hours" or "90 minutes".
std::optional<Minutes> read_duration(std::string_view text);

/// "2027-03-01 21:15".
std::string spell_time(LocalTime time);

/// "1 day 3 hours 5 minutes".
std::string spell_duration(Minutes duration);

/// By this computer's time zone.
LocalTime time_now();

}  // namespace showwork
