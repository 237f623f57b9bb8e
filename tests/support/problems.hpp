#pragma once

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "core/base/json_writer.hpp"
#include "core/number/spelling.hpp"
#include "output/render/json.hpp"

// Problems that a test makes up, and answers that it works out in floating point.

namespace showwork::testing {

inline std::string as_json(const Record& problem) {
  const auto write_number = [](JsonWriter& json, const Number& x) {
    json.string(spell_exactly(x));
  };
  JsonWriter json;
  write_value(json, problem, {write_number}, JsonWriter::Layout::one_line);
  return std::move(json).finish();
}

/// All the numbers in a number or in lists of them, in order.
inline std::vector<double> doubles_in(const Value& value) {
  if (std::holds_alternative<Number>(value.content())) return {value.number().to_double()};
  std::vector<double> all;
  for (const Value& item : value.list()) {
    std::ranges::copy(doubles_in(item), std::back_inserter(all));
  }
  return all;
}

inline void expect_near(const Value& answer, const std::vector<double>& wanted,
                        double error = 1e-9) {
  EXPECT_THAT(doubles_in(answer), ::testing::Pointwise(::testing::DoubleNear(error), wanted));
}

}  // namespace showwork::testing
