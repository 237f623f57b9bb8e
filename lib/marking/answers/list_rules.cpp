#include "marking/answers/list_rules.hpp"

#include "core/base/work.hpp"
#include "marking/answers/grammar.hpp"

namespace showwork {
namespace {

Reading read_either(Reader& in, std::string_view yes, std::string_view no) {
  Reader word = in;
  const bool is_negated = word.take("not");
  const bool is_yes = word.take_any(yes);
  if (!is_yes && !word.take_any(no)) return read_truth(in);
  in = word;
  return is_yes != is_negated;
}

/// Each pair is a point and its item.
Reading in_order_of(const Reader& in, const List& points, List pairs) {
  List items;
  for (const Value& point : points) {
    spend(pairs.size());
    const auto pair =
        std::ranges::find_if(pairs, [&](const Value& one) { return one[0] == point; });
    if (pair == pairs.end()) break;
    items.push_back((*pair)[1]);
    pairs.erase(pair);
  }
  if (pairs.empty() && items.size() == points.size()) return items;
  return in.fail("these are not the points of the question, each once");
}

/// Items that each come after their point, in any order.
Reading read_by_points(Reader& in, const List& points, const Rule& read_one) {
  const Shape& shape = in.field().shape;
  const auto read_pair = [&](Reader& one) -> Reading {
    const Reading point =
        one.peek().opens() ? read_plain_tuple(one, shape::vector()) : std::nullopt;
    const bool is_truth = shape.item().form == Shape::Form::truth;
    const bool is_linked = one.take_any(is_truth ? ": = -> - is" : ": = -> is");
    const Reading item = point && (is_linked || is_truth) ? read_one(one) : std::nullopt;
    return item ? Reading(List{*point, *item}) : std::nullopt;
  };
  const auto pairs = read_items(in, shape, read_pair);
  return pairs ? in_order_of(in, points, pairs->values) : std::nullopt;
}

}  // namespace

Rule list_joined_by(std::string_view signs) {
  return [signs](Reader& in) -> Reading {
    List all;
    do {
      const Reading some = read_list(in, in.field().shape);
      if (!some) return std::nullopt;
      all.insert(all.end(), some->list().begin(), some->list().end());
      if (in.peek(1).is_any(signs)) in.take_any(", \n");
    } while (in.take_any(signs));
    return all;
  };
}

Rule one_for_each(List points) {
  return [points = std::move(points)](Reader& in) {
    return read_by_points(in, points,
                          [](Reader& one) { return read_item(one, one.field().shape.item()); });
  };
}

Rule verdicts_on(List points, std::string_view yes, std::string_view no) {
  return [points = std::move(points), yes, no](Reader& in) -> Reading {
    const Rule read_one = [&](Reader& one) { return read_either(one, yes, no); };
    if (Reading verdicts = in.attempt(read_by_points, points, read_one)) return verdicts;
    const bool follows_word = in.previous().is_word();
    in.take("point");
    const bool is_number = in.peek().is_number();
    const auto items = read_items(in, in.field().shape, read_one);
    if (!items || items->values.size() >= points.size()) {
      return items ? Reading(items->values) : std::nullopt;
    }
    if (is_number && in.done() && items->values.size() == 1) {
      throw Misreading(in.here(), "this may be the number of a point; write yes or no for each");
    }
    if (follows_word) {
      throw Misreading(in.here(), "a word here may be an answer too; write yes or no for each");
    }
    return items->values;
  };
}

}  // namespace showwork
