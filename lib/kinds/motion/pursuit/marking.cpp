#include "kinds/motion/pursuit/kind.hpp"
#include "marking/judges/corners.hpp"

namespace showwork::pursuit {
namespace {

/// Why a path loses.
struct Loss {
  enum class Sort { through_wall, never_seen, recontaminated, other };

  Sort sort;
  Text reason;
};

std::optional<Loss> loss_of(const Instance& instance, const Points& path) {
  if (path.empty()) return Loss{Loss::Sort::other, "a path needs at least one point"};
  const Room& room = *instance.room;
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (locate(instance.domain, path[i]) == Containment::outside) {
      return Loss{Loss::Sort::other,
                  compose("{} is not in the polygon", point_as_written(path[i]))};
    }
    if (i == 0 || room.holds({path[i - 1], path[i]})) continue;
    return Loss{Loss::Sort::through_wall,
                compose("the step from {} to {} goes through a wall", point_as_written(path[i - 1]),
                        point_as_written(path[i]))};
  }
  if (!instance.domain.holes.empty()) {
    return Loss{
        Loss::Sort::other,
        compose("the evader circles the hole with the corner {}, so that the hole is always "
                "between the two. It ends up behind the hole, as seen from {}",
                instance.domain.holes[0][0], point_as_written(path.back()))};
  }
  const std::optional<Escape> escape = find_escape(room, walk(room, path));
  if (!escape) return std::nullopt;
  return Loss{escape->runs.empty() ? Loss::Sort::never_seen : Loss::Sort::recontaminated,
              escape_text(*escape)};
}

/// A rounded point may stand for a corner, or for a point where a critical line meets another line.
std::optional<Fault> objection_to(const Instance& instance, const Value& given,
                                  const Precision& precision) {
  Points path = points_in(given);
  const std::optional<Loss> loss = loss_of(instance, path);
  if (!loss) return std::nullopt;
  Points stops;
  for (const Segment& line : instance.room->lines()) {
    for (Point& stop : instance.room->stops_on(line)) stops.push_back(std::move(stop));
  }
  const Landmarks landmarks(std::move(stops));
  for (Point& point : path) {
    const Points meant = landmarks.matching(point, precision);
    if (!meant.empty()) point = meant.front();
  }
  if (path != points_in(given) && !loss_of(instance, path)) return std::nullopt;
  return plain_fault(loss->reason);
}

/// To say that the evader wins is to say that there is no path.
Reading read_winner(Reader& in) {
  Reading winner = in.attempt(read_name, in.field().shape);
  if (!winner && in.take_any("p e")) winner = in.previous().is("p") ? "pursuer" : "evader";
  if (winner && in.take("loses")) winner = winner->text() == "evader" ? "pursuer" : "evader";
  if (winner && winner->text() == "evader") in.imply(name_of(&Answers::path), {});
  return winner;
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  Part& winner = rubric[&Answers::winner];
  winner.lexicon = std::make_shared<Lexicon>(Lexicon{{"player", {"pursuer", "evader"}}});
  winner.notation = {.words = "wins win always",
                     .read = read_winner,
                     .implies = {std::string(name_of(&Answers::path))}};

  Part& path = rubric[&Answers::path];
  path.notation = {.phrases = {{"no winning path", {}}, {"evader wins", {}}},
                   .words = "evader wins stay"};
  path.judge = judge::any_valid([&instance](const Value& given, const Precision& precision) {
    return objection_to(instance, given, precision);
  });
  // Where no path wins, the judge should still say how the student's loses.
  path.right_answers = [](const Value& key, const Record& given) {
    const Value* own = find(given, &Answers::path);
    const bool is_hopeless = key.is_none() && own != nullptr && !own->is_none();
    return std::vector{is_hopeless ? Value(List()) : key};
  };
  path.illustrate = drawn_on_question(instance, polyline_strokes);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto add = [&](std::string id, Text explanation, Loss::Sort sort) {
    found.add(std::move(id), std::move(explanation),
              giving_own(&Answers::path, [&instance, sort](const Value& path) {
                const auto loss =
                    path.is_none() ? std::nullopt : loss_of(instance, points_in(path));
                return loss && loss->sort == sort;
              }));
  };
  add("through-a-wall",
      "The path goes through a wall. The pursuer moves in a straight line from each point to the "
      "next.",
      Loss::Sort::through_wall);
  add("corner-never-seen", "A corner is never seen. The pursuer must see every point at some time.",
      Loss::Sort::never_seen);
  add("recontamination-ignored",
      "The path sees every corner, but that is not enough. The evader can run into a place that "
      "was seen earlier, whenever a hidden way leads there.",
      Loss::Sort::recontaminated);
}

}  // namespace showwork::pursuit
