#include "kinds/motion/pursuit/kind.hpp"

namespace showwork::pursuit {
namespace {

enum class Cause { through_wall, never_seen, recontaminated, other };

/// Why a path loses.
struct Loss {
  Text reason;
  Cause cause = Cause::other;
};

std::optional<Loss> loss_of(const Instance& instance, const Points& path) {
  if (path.empty()) return Loss{"a path needs at least one point"};
  const Room& room = *instance.room;
  const auto point = [&](std::size_t i) { return point_as_written(path[i]); };
  for (std::size_t i = 0; i < path.size(); ++i) {
    const bool is_outside = locate(instance.domain, path[i]) == Containment::outside;
    if (is_outside) return Loss{point(i) + " is not in the polygon"};
    if (i == 0 || room.holds({path[i - 1], path[i]})) continue;
    return Loss{compose("the step from {} to {} goes through a wall", point(i - 1), point(i)),
                Cause::through_wall};
  }
  if (!instance.domain.holes.empty()) {
    return Loss{
        compose("the evader circles the hole with the corner {}, so that the hole is always "
                "between the two. It ends up behind the hole, as seen from {}",
                instance.domain.holes[0][0], point(path.size() - 1))};
  }
  const std::optional<Escape> way = find_escape(room, walk(room, path));
  if (!way) return std::nullopt;
  return Loss{escape_text(*way), way->runs.empty() ? Cause::never_seen : Cause::recontaminated};
}

/// A rounded point may stand for a corner, or for a point where a critical line meets another line.
std::optional<Fault> objection_to(const Instance& instance, const Value& given,
                                  const Precision& precision) {
  const std::optional<Loss> loss = loss_of(instance, points_in(given));
  if (!loss) return std::nullopt;
  Points stops;
  for (const Segment& line : instance.room->lines()) append(stops, instance.room->stops_on(line));
  const Points meant = points_meant(given, Landmarks(std::move(stops)), precision);
  if (meant != points_in(given) && !loss_of(instance, meant)) return std::nullopt;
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
  Part& path = rubric[&Answers::path];
  winner.lexicon = std::make_shared<Lexicon>(Lexicon{{"player", {"pursuer", "evader"}}});
  winner.notation = {.words = "wins win always", .read = read_winner, .implies = {path.name}};
  path.notation.phrases = {{"no winning path", {}}, {"evader wins", {}}};
  path.notation.words = "evader wins stay";
  path.judge = judge::any_valid(std::bind_front(objection_to, std::cref(instance)));
  // Where no path wins, the judge should still say how the student's loses.
  path.right_answers = [](const Value& key, const Record& given) {
    const Value* own = find(given, &Answers::path);
    return std::vector{key.is_none() && own != nullptr && !own->is_none() ? Value(List()) : key};
  };
  path.illustrate = drawn_on_question(instance, polyline_strokes);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto losing_by = [&](Cause cause) {
    return giving_own(&Answers::path, [&instance, cause](const Value& path) {
      const auto loss = path.is_none() ? std::nullopt : loss_of(instance, points_in(path));
      return loss && loss->cause == cause;
    });
  };
  found.add("through-a-wall",
            "The path goes through a wall. The pursuer moves in a straight line from each point to "
            "the next.",
            losing_by(Cause::through_wall));
  found.add("corner-never-seen",
            "A corner is never seen. The pursuer must see every point at some time.",
            losing_by(Cause::never_seen));
  found.add("recontamination-ignored",
            "The path sees every corner, but that is not enough. The evader can run into a place "
            "that was seen earlier, whenever a hidden way leads there.",
            losing_by(Cause::recontaminated));
}

}  // namespace showwork::pursuit
