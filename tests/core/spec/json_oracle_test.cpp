// Document::parse against nlohmann/json, on sound JSON and on JSON with a few bytes changed.

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "core/base/random.hpp"
#include "core/spec/json_cleanup.hpp"
#include "core/spec/node.hpp"

namespace showwork {
namespace {

using Json = nlohmann::json;

Json as_oracle_has_it(Node node) {
  if (node.is_null()) return nullptr;
  if (node.type() == JsonType::string) return std::string(node.text());
  if (node.is_scalar()) return Json::parse(node.text());
  Json container = node.is_list() ? Json::array() : Json::object();
  std::size_t count = 0;
  for (const Node item : node) {
    Json& slot = node.is_list() ? container[count] : container[std::string(item.key().text())];
    slot = as_oracle_has_it(item);
    ++count;
  }
  EXPECT_EQ(count, node.size());
  return container;
}

std::string random_json(Random& random, int depth) {
  static const std::vector<std::string> scalars{"0",
                                                "-0",
                                                "12",
                                                "-1.50",
                                                "2e3",
                                                "1E-2",
                                                "0.5e+1",
                                                "true",
                                                "false",
                                                "null",
                                                R"("")",
                                                R"("a\"\\")",
                                                R"("é€😀")",
                                                R"("\u00e9\u0000")",
                                                R"("\ud83d\uDE00")",
                                                R"("\/\b\f\n\r\t")"};
  if (depth == 0 || random.one_in(3)) return random.pick(scalars);
  const bool keyed = random.one_in(2);
  std::string text = keyed ? "{" : "[ ";
  for (int i = 0, size = random.between(0, 3); i < size; ++i) {
    if (i > 0) text += ",\n";
    if (keyed) text += "\"k" + std::to_string(i) + "\" :";
    text += random_json(random, depth - 1);
  }
  return text + (keyed ? "\t}" : "]");
}

/// What each reader makes of the text; nothing if it refuses.
std::pair<std::optional<Json>, std::optional<Json>> ours_and_theirs(const Source& source) {
  std::pair<std::optional<Json>, std::optional<Json>> read;
  try {
    read.second = Json::parse(strict_json(source));
  } catch (const std::exception&) {
    read.second = std::nullopt;
  }
  try {
    read.first = as_oracle_has_it(Document::parse(source).root());
  } catch (const LocatedError&) {
    read.first = std::nullopt;
  } catch (const Json::out_of_range&) {
    read.first = std::nullopt;  // A number that no double holds; ours are checked when read.
  }
  return read;
}

TEST(JsonOracle, ReadsAndRefusesTheSameTexts) {
  constexpr std::string_view stray = "[]{},:\"\\u0d8e.-+ \n\x01\x80";
  Random random(1);
  int refused = 0;
  for (int round = 0; round < 5'000; ++round) {
    std::string text = random_json(random, 3);
    for (int changes = random.between(0, 2); changes > 0; --changes) {
      const std::size_t place = random.below(text.size());
      const std::size_t removed = random.below(2);
      text.replace(place, removed, 1, random.pick(stray));
    }
    const auto [ours, theirs] = ours_and_theirs({"p.json", text});
    ASSERT_EQ(ours, theirs) << text;
    refused += ours ? 0 : 1;
  }
  EXPECT_GT(refused, 1'000);
  EXPECT_LT(refused, 4'000);
}

}  // namespace
}  // namespace showwork
