#include "marking/answers/list_rules.hpp"

#include <algorithm>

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

/// Each is a point and its verdict.
Reading in_order_of(const Reader& in, const List& points, List pairs) {
  List verdicts;
  for (const Value& point : points) {
    spend(pairs.size());
    const auto pair =
        std::ranges::find_if(pairs, [&](const Value& one) { return one[0] == point; });
    if (pair == pairs.end()) break;
    verdicts.push_back((*pair)[1]);
    pairs.erase(pair);
  }
  if (pairs.empty() && verdicts.size() == points.size()) return verdicts;
  return in.fail("these are not the points of the question, each once");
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

Rule verdicts_on(List points, std::string_view yes, std::string_view no) {
  return [points = std::move(points), yes, no](Reader& in) -> Reading {
    const Shape& shape = in.field().shape;
    const auto read_pair = [&](Reader& one) -> Reading {
      const Reading point =
          one.peek().opens() ? read_plain_tuple(one, shape::vector()) : std::nullopt;
      one.take_any(": = -> - is");
      const Reading verdict = point ? read_either(one, yes, no) : std::nullopt;
      return verdict ? Reading(List{*point, *verdict}) : std::nullopt;
    };
    if (const auto pairs = in.attempt(read_items, shape, read_pair)) {
      return in_order_of(in, points, pairs->values);
    }
    in.take("point");
    const bool is_number = in.peek().is_number();
    const auto items =
        read_items(in, shape, [&](Reader& one) { return read_either(one, yes, no); });
    if (items && is_number && in.done() && items->values.size() == 1 && points.size() > 1) {
      throw Misreading(in.here(), "this may be the number of a point; write yes or no for each");
    }
    return items ? Reading(items->values) : std::nullopt;
  };
}

}  // namespace showwork
