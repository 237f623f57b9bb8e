#include <algorithm>

#include "core/base/lazy.hpp"
#include "core/base/strings.hpp"
#include "kinds/navigation/simplify/kind.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/answers/scan.hpp"
#include "marking/judges/labelled_numbers.hpp"
#include "marking/judges/numbering.hpp"
#include "marking/judges/replay.hpp"

namespace showwork::simplify {
namespace {

class Additions final : public Replay {
 public:
  explicit Additions(const Instance& instance) : instance_(instance), outline_(instance) {}

  std::optional<Fault> check(const Value& row) const override {
    const auto point = as_index(row, instance_.points.size());
    if (!point) return plain_fault(compose("no point has the index {}", as_written(row.number())));
    const Text theirs = name(label(*point));
    if (outline_.keeps(*point)) return plain_fault(compose("{} is already kept", theirs));
    if (outline_.is_exhausted()) return plain_fault("the steps before this are too many to follow");
    const auto next = outline_.next();
    if (!next) return Fault{.correction = compose("the algorithm stops before it adds {}", theirs)};
    if (next->point == *point) return std::nullopt;
    const Deviation own = outline_.deviation(*point);
    const Text ours = name(label(next->point));
    if (own.squared == next->squared) {
      return Fault{.correction =
                       compose("{} is as far as {}, and has a lower index", ours, theirs)};
    }
    return Fault{.correction =
                     compose("the farthest point is {}, at {}; {} is at {}", ours,
                             with_decimal(next->distance()), theirs, with_decimal(own.distance()))};
  }

  void take(const Value& row) override {
    const auto point = as_index(row, instance_.points.size());
    if (point && !outline_.keeps(*point)) outline_.add(*point);
  }

  Text remainder() const override {
    const auto next = outline_.next();
    if (!next) return "this stops too soon";
    return compose("{} is still to be added, at a distance of {}", name(label(next->point)),
                   with_decimal(next->distance()));
  }

 private:
  const Instance& instance_;
  Outline outline_;
};

/// `answer` as it follows from the student's `added`. That is a real attempt if it shares at least
/// half of the longer list with the key's.
Follow from_added(const Instance& instance, const Lazy<Simplification>& key, const char* answer) {
  const auto derive = [&instance, answer](const Record& own) -> std::optional<Value> {
    std::vector<std::size_t> points;
    for (const Value& item : own[0].value.list()) {
      points.push_back(as_index(item, instance.points.size()).value_or(0));
    }
    const auto result = adding(instance, points);
    if (!result) return std::nullopt;
    const Record answers = answers_of(instance, *result);
    return *find(answers, answer);
  };
  const auto is_attempt = [&instance, key](const Record& own) {
    if (own[0].value.is_none()) return false;
    const List& added = own[0].value.list();
    const std::size_t shared = std::ranges::count_if(added, [&](const Value& item) {
      const auto point = as_index(item, instance.points.size());
      return point && std::ranges::binary_search(key->kept, *point);
    });
    return 2 * shared >= std::max(added.size(), key->added.size());
  };
  return {{"added"}, derive, is_attempt};
}

/// The two ends may be listed first.
Value without_ends(const Instance& instance, List added) {
  if (added.size() >= 2 && added[0] == 0 && added[1] == instance.last()) {
    added.erase(added.begin(), added.begin() + 2);
  }
  return added;
}

/// With coordinates for each point that is given by its name or index.
Value as_points(const Instance& instance, const List& vertices) {
  return list_of(vertices, [&](const Value& vertex) {
    if (std::holds_alternative<List>(vertex.content())) return vertex;
    const auto point = as_index(vertex, instance.points.size());
    return point ? Value(instance.points[*point]) : Value();
  });
}

/// The two lists in `p2 = (3, 4), p5 = (8, -1)`, which is how the working gives points.
struct NamedPoints {
  std::string names;
  std::string places;
};

std::optional<NamedPoints> named_points(std::string_view text) {
  NamedPoints lists;
  for (const std::string_view piece : split_loose(text, ",;>\n")) {
    const std::string_view word = first_word(piece);
    const std::string_view place = strip(piece.substr(word.size()), "=:");
    if (!word.starts_with('p') || !inside_brackets(place)) return std::nullopt;
    lists.names.append(word).push_back('\n');
    lists.places.append(place).push_back('\n');
  }
  return lists;
}

OwnReader added_reader(const Numbering& numbering) {
  return [by_name = numbering.list_reader()](std::string_view text, const Lexicon& lexicon) {
    const auto lists = named_points(text);
    return by_name(lists ? lists->names : text, lexicon);
  };
}

OwnReader curve_reader(const Numbering& numbering) {
  return [by_name = numbering.list_reader()](std::string_view text, const Lexicon& lexicon) {
    if (const auto lists = named_points(text)) {
      return attempt(
          [&] { return read_value(lists->places, shape::list(shape::point()), lexicon); });
    }
    if (const auto inner = inside_brackets(text); inner && trim(*inner).starts_with('p')) {
      text = *inner;
    }
    return text.find_first_of("([") == nowhere ? by_name(text, lexicon) : std::nullopt;
  };
}

/// Distances that are labelled with their points go by the student's `added`, or else the key's.
List in_order_added(const Instance& instance, const Simplification& key, const Record& labelled,
                    const Record& earlier) {
  const auto labels_of = [&](const Record& answers) {
    return list_of(find(answers, "added")->list(), [&](const Value& index) {
      const auto point = as_index(index, instance.points.size());
      return point ? label(*point) : "";
    });
  };
  std::vector<List> orders;
  if (find(earlier, "added") != nullptr) orders.push_back(labels_of(earlier));
  orders.push_back(labels_of(answers_of(instance, key)));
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

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  std::vector<std::string> names(instance.points.size());
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = label(i);
  const Numbering numbering(names);
  const Lazy<Simplification> key([&instance] { return simplified(instance); });
  const bool keeps_all = std::max<std::size_t>(instance.keep, 2) >= names.size();

  Part added{
      .name = "added",
      .points = 4,
      .ask = "The indices of the points that are added, in the order that they are; or none.",
      .example = "14, 11, 17",
      .aliases = {"order", "added points", "points added"},
      .read = added_reader(numbering),
      .tidy = [&instance, numbering](
                  const Value& v) { return without_ends(instance, numbering.resolved(v).list()); },
      .judge = judge::exactly(judge::steps(
          "step", [&instance](const Precision&) { return std::make_unique<Additions>(instance); })),
      .follows_own_rows = true};
  Part distances{
      .name = "distances",
      .points = 3,
      .ask = "The distance of each added point when it is added, in that order; or none.",
      .example = "7.25, 3*sqrt(2), 1.5",
      .aliases = {"distance", "d"},
      .read = read_labelled_numbers,
      .arrange =
          [&instance, key](const Record& labelled, const Record& earlier) {
            return in_order_added(instance, *key, labelled, earlier);
          },
      .judge = judge::sequence("distance"),
      .follows = {from_added(instance, key, "distances")},
      // Not the bare indices: the 2 of `d(2)` may count the steps.
      .lexicon = std::make_shared<Lexicon>(Lexicon{{"point", names}})};
  Part curve{
      .name = "simplified",
      .points = keeps_all ? 0 : 3,
      .ask = "The vertices of the simplified curve, from first to last.",
      .example = "(20, 10), (24, 17), (31, 12)",
      .aliases = {"simplified curve", "curve", "result", "kept"},
      .read = curve_reader(numbering),
      .tidy = [&instance, numbering](
                  const Value& v) { return as_points(instance, numbering.resolved(v).list()); },
      .judge = judge::path(),
      .right_answers = spellings,
      .follows = {from_added(instance, key, "simplified")}};
  return {.parts = {std::move(added), std::move(distances), std::move(curve)},
          .lexicon = numbering.lexicon(),
          .conventions = {"Points are counted from 0.", rule(instance)}};
}

}  // namespace showwork::simplify
