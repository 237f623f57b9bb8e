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

/// Takes "all", "all 8 samples" or "all of them".
bool take_all(Reader& in, std::size_t count) {
  if (!in.take_any("all every everyone everything")) return false;
  in.skip_any("of the them");
  in.take(std::to_string(count));
  // Any other word may say the opposite: "all free".
  const bool names_them = in.follows("every") || in.peek().text.ends_with('s');
  if (names_them && at_filler(in) && !is_small_word(in.peek())) in.skip();
  return true;
}

bool take_except(Reader& in) { return in.take_any_phrase("except for|except|but|apart from"); }

/// The positions that "the second", "the last two" or `(1, 2)` picks among `points`.
std::vector<std::size_t> take_positions(Reader& in, const List& points) {
  in.take("the");
  const Reading point = in.at("(") ? read_plain_tuple(in, shape::vector()) : std::nullopt;
  const std::size_t count = points.size();
  spend(count);
  if (point) return positions_where(points, [&](const Value& one) { return one == *point; });
  const std::size_t place = in.take("last") ? count : take_ordinal(in).value_or(0);
  if (place == 0 || place > count) return {};
  if (!in.follows("first last") || count == 1 || !in.take("two")) return {place - 1};
  return {place - 1, place == 1 ? 1 : count - 2};
}

/// "only the second and the last", "all but the first", "all of them".
Reading read_picked(Reader& in, const List& points) {
  const bool is_all = in.attempt(take_all, points.size());
  if (!is_all && !in.at("only")) return std::nullopt;
  List verdicts(points.size(), Value(is_all));
  for (bool has_more = is_all ? take_except(in) : in.take_next(); has_more;) {
    const std::vector<std::size_t> picked = take_positions(in, points);
    if (picked.empty()) return std::nullopt;
    for (const std::size_t position : picked) verdicts[position] = !is_all;
    has_more = in.take_any(",", "and") || in.take_any(", and &");
  }
  in.skip_any("one ones point points is are");
  return in.done() || in.at(". \n (") ? Reading(verdicts) : std::nullopt;
}

}  // namespace

Rule some_of(List all) {
  return [all = std::move(all)](Reader& in) -> Reading {
    if (!take_all(in, all.size())) return std::nullopt;
    if (in.done() || in.at(". \n")) return all;
    const Reading others = take_except(in) ? read_list(in, in.shape()) : std::nullopt;
    if (!others) return std::nullopt;
    spend(all.size() * others->list().size());
    if (!all_of(others->list(), [&](auto& one) { return has(all, one); })) return std::nullopt;
    return filtered(all, [&](const Value& one) { return !has(others->list(), one); });
  };
}

Rule some_indices(std::size_t count) {
  return some_of(mapped_up_to(count, [](std::size_t i) { return Value(i); }));
}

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
    if (Reading picked = in.attempt(read_picked, points)) return picked;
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
