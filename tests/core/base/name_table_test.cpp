#include <map>

#include <gtest/gtest.h>

#include "core/base/names.hpp"
#include "core/base/random.hpp"

namespace showwork {
namespace {

TEST(NameTable, NumbersNamesAsAnOrderedMapDoes) {
  NameTable table;
  std::map<std::string, std::size_t> expected;
  Random random(1);
  for (int round = 0; round < 5'000; ++round) {
    const std::string name = std::to_string(random.below(2'000));
    const std::size_t number = expected.try_emplace(name, expected.size()).first->second;
    ASSERT_EQ(table.add(name), number);
    ASSERT_EQ(table.names()[number], name);
  }
  EXPECT_EQ(table.size(), expected.size());
}

}  // namespace
}  // namespace showwork
