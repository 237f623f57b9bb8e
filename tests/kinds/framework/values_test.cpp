#include <gmock/gmock.h>

#include "kinds/framework/answer_types.hpp"
#include "kinds/framework/generator.hpp"
#include "output/render/plain.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

struct Leg {
  std::string to;
  std::optional<Number> cost;
  static constexpr std::tuple fields{field("to", &Leg::to), field("cost", &Leg::cost)};
};

template <class T>
std::string written(const T& typed) {
  EXPECT_EQ(to_value(value_as<T>(to_value(typed))), to_value(typed));
  return plain(notate(to_value(typed), shape_of<T>()));
}

TEST(AnswerType, DecidesHowAnAnswerIsWritten) {
  EXPECT_EQ(written(Names{"a", "b"}), "a, b");
  EXPECT_EQ(written(ByName<std::size_t>{{"a", 1}, {"b", 2}}), "a=1, b=2");
  EXPECT_EQ(written(std::vector<Point>{{1, 2}, {3, 4}}), "(1, 2), (3, 4)");
  EXPECT_EQ(written(std::array<std::string, 2>{"u", "v"}), "(u, v)");
  EXPECT_EQ(written(Leg{"t", std::nullopt}), "to=t, cost=none");
}

TEST(AnswerType, RefusesAStudentsValueOfAnotherType) {
  EXPECT_THROW(value_as<Number>(Value()), Error);
  EXPECT_THROW(value_as<std::size_t>(Rational(5, 2)), Error);
  EXPECT_THROW(value_as<std::size_t>(-1), Error);
  EXPECT_THROW(value_as<Point>(List{1, 2, 3}), Error);
  EXPECT_THROW(value_as<Point>(List{1, sqrt(Number(2))}), Error);
  EXPECT_THROW(value_as<Leg>(Record{{"cost", 1}}), Error);
}

// Released seeds depend on each of these results.
TEST(Alike, AllowsForRoundingToTwoPlacesAndTwoDigits) {
  EXPECT_TRUE(alike::in_order(Rational(33, 100), Rational(1, 3)));
  EXPECT_TRUE(alike::in_order(Rational(66, 100), Rational(2, 3)));
  EXPECT_FALSE(alike::in_order(Rational(3, 10), Rational(1, 3)));
  EXPECT_FALSE(alike::in_order(Rational(3, 100), Rational(1, 30)));
  EXPECT_FALSE(alike::in_order(Rational(1, 3), Rational(33, 100)));
}

TEST(Alike, TakesAMissingEntryForNone) {
  EXPECT_TRUE(alike::in_order(Record{{"a", 1}}, Record{{"b", Value()}, {"a", 1}}));
  EXPECT_FALSE(alike::in_order(Record{{"a", 1}}, Record{{"a", 1}, {"b", 2}}));
  EXPECT_FALSE(alike::in_order(Record{{"a", 1}, {"b", 2}}, Record{{"a", 1}}));
}

TEST(Alike, ComparesListsInOrderAsCyclesOrAsSets) {
  const List right{1, 2, 3};
  EXPECT_FALSE(alike::in_order(List{2, 3, 1}, right));
  EXPECT_TRUE(alike::as_cycles()(List{2, 3, 1}, right));
  EXPECT_TRUE(alike::as_cycles()(List{3, 1, 2}, right));
  EXPECT_FALSE(alike::as_cycles()(List{3, 2, 1}, right));
  EXPECT_TRUE(alike::as_sets()(List{3, 2, 1}, right));
  EXPECT_FALSE(alike::as_sets()(List{1, 2, 2}, right));
}

}  // namespace
}  // namespace showwork
