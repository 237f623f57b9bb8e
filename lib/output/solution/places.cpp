#include "output/solution/places.hpp"

#include "core/base/strings.hpp"
#include "core/number/spelling.hpp"

namespace showwork {

Text spelled(const Vector& place) { return place.size() == 1 ? Text(place[0]) : Text(place); }

Value place_value(const Vector& place) {
  return place.size() == 1 ? Value(place[0]) : Value(place);
}

std::vector<std::string> calls_of(std::string_view function, const Vector& place) {
  std::vector<std::string> calls;
  for (const bool decimals : {false, true}) {
    std::vector<std::string> arguments;
    for (const Number& x : place) {
      arguments.push_back(spell(x, {.decimals = decimals, .ascii = true}));
    }
    for (const char* comma : {", ", ","}) {
      std::string call = std::string(function) + "(" + join(arguments, comma) + ")";
      if (std::ranges::count(calls, call) == 0) calls.push_back(std::move(call));
    }
  }
  return calls;
}

}  // namespace showwork
