#include "kinds/shared/answers/list_rules.hpp"

namespace showwork {
namespace {

/// Items that each come after their point, in any order.
Reading read_by_points(const List& points, const Rule& read_one, Reader& in) {
  const bool is_truth = in.shape().item().form == Shape::Form::truth;
  auto pairs = read_items(in, in.shape(), [&](Reader& one) -> Reading {
    const Reading point = one.peek().opens() ? read_plain_tuple(one, shape::vector()) : Reading();
    const bool is_linked = one.take_any(is_truth ? ": = -> - is" : ": = -> is");
    return as_pair(point, point && (is_linked || is_truth) ? read_one(one) : std::nullopt);
  });
  if (!pairs) return std::nullopt;
  List& left = pairs->values;
  List items;
  for (const Value& point : points) {
    spend(left.size());
    const auto pair = std::ranges::find_if(left, [&](const Value& one) { return one[0] == point; });
    if (pair == left.end()) break;
    items.push_back((*pair)[1]);
    left.erase(pair);
  }
  if (left.empty() && items.size() == points.size()) return items;
  return in.fail("these are not the points of the question, each once");
}

}  // namespace

Reading read_each_by(Reader& in, const Rule& read_one) {
  std::optional<Items> items = read_items(in, in.shape(), read_one);
  return items ? Reading(std::move(items->values)) : std::nullopt;
}

Reading read_runs(Reader& in, const Shape& shape, const Rule& read_run) {
  const std::optional<Items> runs = read_items(in, shape, read_run);
  return runs ? Reading(runs->flat()) : std::nullopt;
}

Rule list_joined_by(std::string_view signs) {
  return [signs](Reader& in) -> Reading {
    List all;
    do {
      const Reading some = read_list(in, in.shape());
      if (!some) return std::nullopt;
      append(all, some->list());
    } while (in.take_any(", \n", signs) || in.take_any(signs));
    return all;
  };
}

Rule one_for_each(List points) {
  const Rule read_one = [](Reader& one) { return read_item(one, one.shape().item()); };
  return std::bind_front(read_by_points, std::move(points), read_one);
}

Rule verdicts_on(List points) {
  return [points = std::move(points)](Reader& in) {
    const auto read_placed = [&](Reader& all) { return read_by_points(points, read_truth, all); };
    if (Reading verdicts = in.attempt(read_placed)) return verdicts;
    const bool follows_word = in.previous().is_word();
    in.take("point");
    const bool is_number = in.peek().is_number();
    Reading verdicts = read_each_by(in, read_truth);
    if (!verdicts || verdicts->list().size() >= points.size()) return verdicts;
    if (is_number && in.done() && verdicts->list().size() == 1) {
      in.refuse("this may be the number of a point; write yes or no for each");
    }
    if (follows_word) in.refuse("a word here may be an answer too; write yes or no for each");
    return verdicts;
  };
}

}  // namespace showwork
