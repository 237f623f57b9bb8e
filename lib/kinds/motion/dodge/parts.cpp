#include <algorithm>
#include <array>

#include "core/base/changed.hpp"
#include "core/base/lazy.hpp"
#include "kinds/motion/dodge/kind.hpp"
#include "kinds/motion/dodge/referee.hpp"

namespace showwork::dodge {
namespace {

/// Each missile's times and places earn half of its share, line by line.
Judgement judge_in_order(const List& given, const List& right, const Standard& standard) {
  Judgement result{.credit = 0};
  for (std::size_t i = 0; i < std::min(given.size(), right.size()); ++i) {
    Judgement one = judge::fields()(given[i], right[i], standard.with(standard.shape.item()));
    result.credit += one.credit / std::max(given.size(), right.size());
    if (!one.fault || result.fault) continue;
    result.fault = std::move(one.fault);
    result.fault->place = compose("missile {}, {}", i + 1, result.fault->place);
    result.first_error = i + 1;
  }
  if (!result.fault && given.size() != right.size()) {
    result.fault = plain_fault("there should be one C-obstacle for each missile");
  }
  if (!result.fault) result.credit = 1;
  return result;
}

/// In the missiles' order or, where that earns more, in any.
Judgement judge_obstacles(const Value& given, const Value& right, const Standard& standard) {
  Judgement in_order = judge_in_order(given.list(), right.list(), standard);
  if (in_order.is_right() || right.list().size() > limits::by_hand) return in_order;
  Judgement any_order = judge::set("line")(given, right, standard);
  return any_order.credit > in_order.credit ? any_order : in_order;
}

bool shares_a_side(const Rectangle& a, const Rectangle& b) {
  const auto meet = [](const Interval& given, const Interval& right) {
    return std::ranges::any_of(std::array{right.low, right.high}, [&](const Number& end) {
      return Precision().accepts(given.low, end) || Precision().accepts(given.high, end);
    });
  };
  return meet(a.t, b.t) || meet(a.x, b.x);
}

/// A rectangle near each missile's own, and not so placed that standing still will do.
bool are_an_attempt(const Referee& truth, const Value& own) {
  const Arena& arena = truth.arena();
  if (own.is_none() || own.list().size() != arena.obstacles.size() ||
      own.list().size() > limits::by_hand) {
    return false;
  }
  const std::vector<Rectangle> theirs = rectangles_in(own);
  const bool are_near = std::ranges::all_of(arena.obstacles, [&](const Rectangle& right) {
    return std::ranges::any_of(
        theirs, [&](const Rectangle& one) { return !one.is_empty() && shares_a_side(one, right); });
  });
  const Path standing{{0, arena.start}};
  return are_near && (!truth.objection(standing, {}) ||
                      Referee(changed(arena, &Arena::obstacles, theirs)).objection(standing, {}));
}

}  // namespace

Questionnaire questionnaire(const Game& game) {
  const Lazy<Referee> referee([&game] { return Referee(arena_of(game)); });
  const auto is_attempt = [referee](const Record& own) {
    return are_an_attempt(*referee, own[0].value);
  };
  const auto own_arena = [referee](const Record& own) {
    return changed(referee->arena(), &Arena::obstacles, rectangles_in(own[0].value));
  };
  const auto own_verdict = [own_arena](const Record& own) {
    return Value(sweep(own_arena(own)).path.has_value());
  };
  // Their own path if it is safe among their own C-obstacles, and otherwise one that is.
  const auto own_path = [own_arena](const Record& own) {
    const Value& path = own[1].value;
    const Arena arena = own_arena(own);
    const bool is_safe = !path.is_none() && !Referee(arena).objection(path_in(path), {});
    return is_safe ? path : path_value(sweep(arena).path);
  };

  Part obstacles{.name = "cobstacles",
                 .points = game.missiles.empty() ? 0 : 4,
                 .ask =
                     "For each missile, a line with the values of $t$ and of $x$ that its "
                     "C-obstacle spans, not cut to the range.",
                 .example = "1: t=(20, 20.5), x=(31, 34)\n2: t=(25, 25.5), x=(37, 40)",
                 .aliases = {"c-obstacles", "obstacles", "cobstacle", "c-obstacle", "rectangles"},
                 .read = read_rectangles,
                 .tidy = [](const Value& given) { return rectangles_value(rectangles_in(given)); },
                 .judge = judge_obstacles};
  Part winnable{.name = "winnable",
                .points = 1,
                .ask = "Can the robot avoid every missile?",
                .aliases = {"win", "can win", "possible"},
                .follows = {{{"cobstacles"}, own_verdict, is_attempt}}};
  Part path{.name = "path",
            .points = 3,
            .ask =
                "The corners $(t, x)$ of any safe path, with $t$ increasing; or none. After "
                "the last, the robot stands still.",
            .example = "(0, 30) -> (18, 30) -> (20, 34)",
            .aliases = {"safe path", "route", "corners"},
            .judge = judge::any_valid([referee](const Value& given, const Precision& precision) {
              return referee->objection(path_in(given), precision);
            }),
            .follows = {{{"cobstacles", "path"}, own_path, is_attempt}}};
  return {.parts = {std::move(obstacles), std::move(winnable), std::move(path)},
          .conventions = {"Touching is not a collision, and $x$ is the robot's left end."}};
}

}  // namespace showwork::dodge
