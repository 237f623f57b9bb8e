#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "core/base/error.hpp"
#include "core/base/unicode.hpp"

// A target may throw Error, which is how bad input is refused. Anything else is a fault.

namespace showwork::fuzz {

void number(std::string_view bytes);
void off(std::string_view bytes);
void obj(std::string_view bytes);
void map(std::string_view bytes);
void csv_graph(std::string_view bytes);
void dot_graph(std::string_view bytes);
void lsystem(std::string_view bytes);
void problem(std::string_view bytes);
void sheet(std::string_view bytes);
void procedure(std::string_view bytes);
void roster(std::string_view bytes);
void html(std::string_view bytes);
void rtf(std::string_view bytes);
void docx(std::string_view bytes);
void odt(std::string_view bytes);
void xlsx(std::string_view bytes);

/// As a file with these bytes would be read.
inline Source as_file(std::string_view bytes) { return {"input", decode_text(std::string(bytes))}; }

inline void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

}  // namespace showwork::fuzz
