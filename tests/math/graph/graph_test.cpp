#include <algorithm>
#include <map>

#include <gmock/gmock.h>

#include "core/base/random.hpp"
#include "math/graph/grid.hpp"
#include "math/graph/search.hpp"
#include "support/solving.hpp"

namespace showwork {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

TEST(Frontier, AgreesWithASortedList) {
  Random random(7);
  Frontier frontier(20);
  std::map<std::uint32_t, int> priorities;
  for (int round = 0; round < 3000; ++round) {
    const auto node = static_cast<std::uint32_t>(random.below(20));
    if (random.one_in(3)) {
      frontier.remove(NodeId(node));
      priorities.erase(node);
    } else {
      frontier.put({priorities[node] = random.between(0, 4), node, NodeId(node)});
    }
    int least = 5;
    for (const auto& [id, priority] : priorities) least = std::min(least, priority);
    std::vector<NodeId> expected;
    for (const auto& [id, priority] : priorities) {
      if (priority == least && expected.size() < 3) expected.emplace_back(id);
    }
    ASSERT_TRUE(frontier.tied(3) == expected);
  }
}

std::string refusal(const std::string& map) {
  return testing::error_of([&] { read_moving_ai_map({"a.map", map}); });
}

TEST(MovingAiMap, ReadsItsTerrainWhateverTheHeadersOrder) {
  const Grid grid = read_moving_ai_map(
      {"a.map", "# hall\nType octile\nwidth 4 \nheight 2\nmap\n.G@T \nSOW.\n\n"});
  std::string open;
  for (int row = 0; row < 2; ++row) {
    for (int column = 0; column < 4; ++column) open += grid.is_open(column, row) ? '1' : '0';
  }
  EXPECT_EQ(open, "11001001");
}

TEST(MovingAiMap, NamesWhatIsWrong) {
  const std::string header = "type octile\nheight 2\nwidth 2\nmap\n";
  EXPECT_EQ(
      refusal(header + "..\n.?\n"),
      "a.map:6:2: \"?\" is not a cell; write . for an open cell and # for a blocked cell\n.?\n ^");
  EXPECT_THAT(refusal(header + "..\n"), HasSubstr("the file ends after 1 row"));
  EXPECT_THAT(refusal(header + "..\n..\n..\n"),
              StartsWith("a.map:7:1: the header gives a height of 2"));
  EXPECT_THAT(refusal(header + "...\n...\n"), HasSubstr("a width of 2, but this row has 3 cells"));
  EXPECT_THAT(refusal("..\n..\n"), HasSubstr("a map must begin with"));
  EXPECT_THAT(refusal("height 1000000000\nwidth 1000000000\nmap\n"),
              HasSubstr("ends after 0 rows"));
}

}  // namespace
}  // namespace showwork
