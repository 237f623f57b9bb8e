#include "kinds/navigation/simplify/kind.hpp"
#include "marking/judges/numbering.hpp"

namespace showwork::simplify {
namespace {

class Additions final : public Replay {
 public:
  explicit Additions(const Instance& instance) : instance_(instance), outline_(instance) {}

  std::optional<Fault> check(const Value& row) const override {
    const auto point = as_index(row, instance_.points.size());
    if (!point) return plain_fault(compose("no point has the index {}", as_written(row.number())));
    const Text theirs = point_name(*point);
    if (outline_.keeps(*point)) return plain_fault(compose("{} is already kept", theirs));

    const auto next = outline_.next();
    if (!next) return Fault{.correction = compose("the algorithm stops before it adds {}", theirs)};
    if (next->point == *point) return std::nullopt;
    const Deviation own = outline_.deviation(*point);
    const Text ours = point_name(next->point);
    const Text tie = compose("{} is as far as {}, and has a lower index", ours, theirs);
    const Text farther =
        compose("the farthest point is {}, at a distance of {}; {} is at {}", ours,
                with_decimal(next->distance()), theirs, with_decimal(own.distance()));
    return Fault{.correction = own.squared == next->squared ? tie : farther};
  }

  void take(const Value& row) override {
    const auto point = as_index(row, instance_.points.size());
    if (point && !outline_.keeps(*point)) outline_.add(outline_.deviation(*point));
  }

  Text remainder() const override {
    const auto next = outline_.next();
    if (!next) return "this stops too soon";
    return compose("{} still has to be added, at a distance of {}", point_name(next->point),
                   with_decimal(next->distance()));
  }

 private:
  const Instance& instance_;
  Outline outline_;
};

/// Makes `answer` follow from the student's `added`. That is a real attempt if it shares at least
/// half of the longer list with the key's.
template <class T, Literal Name>
void follow_added(const Instance& instance, const Lazy<Simplification>& key, Rubric& rubric,
                  Answer<T, Name> Answers::* answer) {
  const auto derive = [&instance, answer](const Indices& added) -> std::optional<T> {
    Outline outline(instance);
    for (const std::size_t point : added) {
      if (point > instance.last() || outline.keeps(point)) return std::nullopt;
      outline.add(outline.deviation(point));
    }
    return *(answers_of(instance, std::move(outline).result()).*answer);
  };
  const auto is_attempt = [key](const Indices& added) {
    const std::size_t shared = count_if(
        added, [&](std::size_t point) { return std::ranges::binary_search(key->kept, point); });
    return 2 * shared >= std::max(added.size(), key->added.size());
  };
  follow(rubric, answer, from(&Answers::added), derive, is_attempt);
}

/// The two ends may be listed first.
Value without_ends(const Instance& instance, const Numbering& numbering, const Value& given) {
  const List added = numbering.resolved(given).list();
  const bool has_ends = added.size() >= 2 && added[0] == 0 && added[1] == instance.last();
  return List(added.begin() + (has_ends ? 2 : 0), added.end());
}

/// With coordinates for each point that is given by its name or index.
Value as_points(const Instance& instance, const Numbering& numbering, const Value& given) {
  return list_of(numbering.resolved(given).list(), [&](const Value& vertex) {
    if (vertex.is<List>()) return vertex;
    const auto point = as_index(vertex, instance.points.size());
    return point ? Value(instance.points[*point]) : Value();
  });
}

/// A point by its index, with any coordinates after it: `p2 = (3, 4)`. Those alone are its index.
Reading read_index(const Instance& instance, Reader& in) {
  Reading index = in.attempt(read_name, in.field().shape.item());
  if (index && !in.take_any("= :") && !in.peek().opens()) return index;
  const Reading place = in.peek().opens() ? read_tuple(in, shape::point()) : std::nullopt;
  if (!place) return std::nullopt;
  const auto point =
      position_of(instance.points, *place, [](const Point& at) { return Value(at); });
  if (!point) return in.fail("the curve has no point there");
  return index && in.choose(doubts::label) == 1 ? index : Reading(*point);
}

/// Distances that are labelled with their points are put in the order of the student's `added`,
/// or else of the key's.
List in_order_added(const Instance& instance, const Lazy<Simplification>& key,
                    const Record& labelled, const Record& earlier) {
  const auto label_at = [&](const Value& index) {
    const auto point = as_index(index, instance.points.size());
    return point ? label(*point) : "";
  };
  std::vector<List> orders;
  const Value* own = find(earlier, &Answers::added);
  if (own != nullptr) orders.push_back(list_of(own->list(), label_at));
  orders.push_back(list_of(key->added, [](const Deviation& one) { return label(one.point); }));
  return arranged(labelled, orders);
}

/// In either direction; and if it is closed, without its first point again.
List spellings(const Value& curve, const Record& /*given*/) {
  const List& points = curve.list();
  List all{curve, List(points.rbegin(), points.rend())};
  if (points.size() > 3 && points.front() == points.back()) {
    all.emplace_back(List(points.begin(), points.end() - 1));
    all.emplace_back(List(points.rbegin(), points.rend() - 1));
  }
  return all;
}

/// Each left half is finished before the right half is started.
Simplification depth_first(Simplification result) {
  std::ranges::stable_sort(result.added, [](const Deviation& a, const Deviation& b) {
    return a.from != b.from ? a.from < b.from : a.to > b.to;
  });
  return result;
}

/// Every distance is measured to the first segment.
Simplification measured_once(const Instance& instance) {
  const Outline outline(instance);
  Simplification result{.kept = {0, instance.last()}};
  auto all =
      mapped_up_to(instance.last() - 1, [&](std::size_t i) { return outline.deviation(i + 1); });
  std::ranges::stable_sort(all, std::greater(), &Deviation::squared);
  for (const Deviation& one : all) {
    const auto& epsilon = instance.epsilon;
    if (epsilon ? one.distance() <= *epsilon : result.kept.size() == instance.keep) break;
    result.added.push_back(one);
    result.kept.push_back(one.point);
  }
  std::ranges::sort(result.kept);
  return result;
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  const Names names = mapped_up_to(instance.points.size(), label);
  const Numbering numbering(names);
  const Lazy<Simplification> key([&instance] { return simplified(instance); });
  rubric.lexicon = numbering.lexicon();
  rubric.conventions = {"Points are counted from 0.", rule(instance)};

  Part& added = rubric[&Answers::added];
  added.notation.read_item = std::bind_front(read_index, std::cref(instance));
  added.tidy = std::bind_front(without_ends, std::cref(instance), numbering);
  added.judge = judge::exactly(judge::steps(
      "step", [&instance](const Precision&) { return std::make_unique<Additions>(instance); }));
  added.follows_own_rows = true;

  Part& distances = rubric[&Answers::distances];
  // Bare indices are not labels here: the 2 of `d(2)` may count the steps.
  distances.lexicon = std::make_shared<Lexicon>(Lexicon{{"point", names}});
  distances.notation = {.quantity = Quantity::size, .read = read_labelled_numbers};
  distances.arrange = std::bind_front(in_order_added, std::cref(instance), key);
  distances.judge = judge::sequence("distance");
  follow_added(instance, key, rubric, &Answers::distances);

  Part& curve = rubric[&Answers::simplified];
  if (std::max<std::size_t>(instance.keep, 2) >= names.size()) curve.points = 0;
  curve.tidy = std::bind_front(as_points, std::cref(instance), numbering);
  curve.judge = judge::path();
  curve.right_answers = spellings;
  follow_added(instance, key, rubric, &Answers::simplified);
  curve.illustrate = drawn_on_question(instance, polyline_strokes);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  constexpr std::size_t most_points_by_hand = 100;
  if (instance.points.size() > most_points_by_hand) return;
  const auto with = [&](auto member, auto to) { return solve(changed(instance, member, to)); };
  const Simplification right = simplified(instance);

  found.add_slip("wrong-tie",
                 "If two points are equally far, the point with the lower index is added first.",
                 with(&Instance::highest_wins_ties, true));
  if (instance.epsilon) {
    found.add_slip("added-at-epsilon", "A point is added only if its distance is more than $ε$.",
                   with(&Instance::adds_at_epsilon, true));
  } else {
    found.add_slip("ends-not-counted", "The two ends count as vertices that are kept.",
                   with(&Instance::keep, instance.keep + 2));
  }
  found.add("recursive-order",
            "One side was finished before the other side was started. Each step must add the "
            "farthest point of the whole curve.",
            answers_of(instance, depth_first(right)));
  if (instance.measure == Measure::line) {
    found.add("distance-to-segment",
              "Distances were measured to the segment. This problem measures them to the whole "
              "line through the segment.",
              with(&Instance::measure, Measure::segment));
  } else {
    found.add("distance-to-line",
              "Distances were measured to the whole line through the segment. For a point beyond "
              "an end of the segment, measure to that end.",
              with(&Instance::measure, Measure::line));
  }
  found.add("vertical-distance",
            "Distances were measured straight up or down. Use the shortest distance.",
            with(&Instance::measure, Measure::vertical));
  found.add("not-measured-again",
            "Every distance was measured to the first segment. After each step, measure the points "
            "on both sides again, to the two new segments.",
            answers_of(instance, measured_once(instance)));

  const auto squares = mapped(right.added, [](const auto& one) { return Number(one.squared); });
  const auto from_one = mapped(right.added, [](const auto& one) { return one.point + 1; });
  found.add("squared-distance", "These are the squares of the distances.", {.distances = squares});
  found.add_slip("counted-from-one",
                 "The points were counted from 1. The first point has the index 0.",
                 {.added = from_one});
}

}  // namespace showwork::simplify
