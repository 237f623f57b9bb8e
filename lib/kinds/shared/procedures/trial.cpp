#include "kinds/shared/procedures/cases.hpp"

namespace showwork::procedures {
namespace {

/// For all the runs in one dialect. The key's procedures need a fraction of it.
constexpr std::size_t most_work = 700'000;

/// Asks of one wrong list whether a bug would explain it.
class Symptoms {
 public:
  Symptoms(const Run& run, const Case& test) : run_(run), test_(test), mesh_(test.mesh()) {}

  bool show(Bug bug) const {
    const Goal goal = test_.goal;
    const Datum given = test_.input.given[0];
    const auto turned = [&](Datum item) { return twin(item); };
    const auto outward = [&](Datum item) { return has(test_.right, item) ? item : twin(item); };
    switch (bug) {
      case Bug::never_starts: return run_.result.empty() && run_.idle_loop != 0;
      case Bug::clockwise: {
        if (goal > Goal::neighbors) return false;
        const Data twins = mapped(run_.result, turned);
        return is_right(reversed(run_.result)) || is_right(twins) || is_right(reversed(twins));
      }
      case Bug::backwards: return goal == Goal::crossings && is_right(reversed(run_.result));
      case Bug::pointed_inward:
        return goal == Goal::spokes && is_right(mapped(run_.result, outward));
      case Bug::included_spokes:
        return goal == Goal::link &&
               is_right_without([&](Datum item) { return joins(item, given); });
      case Bug::included_ends:
        return goal == Goal::neighbors &&
               is_right_without([&](Datum item) { return joins(given, item); });
      case Bug::included_obstacle_edges:
        return goal != Goal::crossings &&
               is_right_without([&](Datum item) { return is_wall(item); });
      case Bug::repeated_item: return is_right(without_repeats());
      case Bug::missed_face: return goal == Goal::link && lacks_at_most(1);
      default: return goal != Goal::link && lacks_at_most(goal == Goal::crossings ? 1 : 2);
    }
  }

 private:
  bool is_right(const Data& list) const { return compare(list, test_).is_right; }

  static Data reversed(const Data& list) { return {list.rbegin(), list.rend()}; }

  Datum twin(Datum item) const {
    return item.sort == Datum::Sort::half_edge ? Datum::of(mesh_.twin(HalfEdge(item.value))) : item;
  }

  /// Either half of a crossed edge will do.
  bool mentions(const Data& list, Datum item) const {
    return has(list, item) || (test_.goal == Goal::crossings && has(list, twin(item)));
  }

  Data without_repeats() const {
    Data list;
    for (const Datum item : run_.result) {
      if (!mentions(list, item)) list.push_back(item);
    }
    return list;
  }

  bool joins(Datum edge, Datum vertex) const {
    const HalfEdge e(edge.value);
    return edge.sort == Datum::Sort::half_edge &&
           (vertex == Datum::of(mesh_.org(e)) || vertex == Datum::of(mesh_.dest(e)));
  }

  bool is_wall(Datum item) const {
    return item.sort == Datum::Sort::half_edge && mesh_.on_boundary(HalfEdge(item.value)) &&
           !has(test_.right, item);
  }

  bool is_right_without(auto is_extra) const {
    return is_right(filtered(run_.result, std::not_fn(is_extra)));
  }

  bool lacks_at_most(std::size_t count) const {
    Case shorter = test_;
    shorter.right = filtered(test_.right, [&](Datum item) { return mentions(run_.result, item); });
    const auto distinct = [](const Data& list) {
      return sorted_distinct(mapped(list, &Datum::value)).size();
    };
    return distinct(shorter.right) + count >= distinct(test_.right) &&
           compare(run_.result, shorter).is_right;
  }

  const Run& run_;
  const Case& test_;
  const Dcel& mesh_;
};

class Tester {
 public:
  Tester(const Program& program, const Suite& suite, Dialect dialect)
      : program_(program), suite_(suite), settings_{dialect} {
    constexpr int last = static_cast<int>(Bug::missed_item);
    for (int bug = static_cast<int>(Bug::never_starts); bug <= last; ++bug) {
      suspects_.push_back(Bug{bug});
    }
  }

  /// It stops at the first failure, and with less work.
  bool passes() && {
    try {
      return all_of(suite_.cases, [&](const Case& test) {
        try_input(test);
        return !trial_.failure && work_ < most_work;
      });
    } catch (const Unclear&) {
      return false;
    }
  }

  Trial test() && {
    for (const Case& test : suite_.cases) {
      if (work_ < most_work) try_input(test);
    }
    count_steps();
    if (work_ >= most_work && !trial_.failure && !trial_.scans()) give_up(1);
    if (trial_.failure) trial_.bug = diagnosis();
    return trial_;
  }

 private:
  [[noreturn]] static void give_up(std::size_t line) {
    throw Unclear{line, "the procedure takes too many steps to be tested"};
  }

  Run checked_run(const Case& test) {
    constexpr std::size_t work_to_start = 30;
    Run done = run(program_, test.input, settings_);
    work_ += done.work + work_to_start;
    if (done.has_ended) longest_ = std::max(longest_, done.steps);
    const auto is_element = [](Datum item) {
      return item.sort >= Datum::Sort::vertex && item.sort <= Datum::Sort::face;
    };
    if (!all_of(done.result, is_element)) {
      throw Unclear{done.line, "the result holds items that are not parts of the mesh"};
    }
    if (done.is_unordered && test.goal != Goal::spokes) {
      throw Unclear{done.line, "the result is a set, which may not keep its order"};
    }
    return done;
  }

  void try_input(const Case& test) {
    bool has_passed = false;
    bool has_failed = false;
    std::size_t rounds = 1;
    for (settings_.round = 0; settings_.round < rounds && work_ < most_work; ++settings_.round) {
      const Run done = checked_run(test);
      rounds = std::max(rounds, done.rounds);
      const bool is_right = done.has_ended && compare(done.result, test).is_right;
      if (!is_right) note_failure(done, test);
      (is_right ? has_passed : has_failed) = true;
      if (has_passed && has_failed) break;
    }
    if (has_failed) ++(has_passed ? sometimes_wrong_ : always_wrong_);
    if (test.right.empty()) return;
    ++trial_.inputs;
    if (!has_failed) ++trial_.right_inputs;
  }

  void note_failure(const Run& done, const Case& test) {
    if (test.goal == Goal::link && done.lists_sides != 0) {
      throw Unclear{done.lists_sides, "it does not say which side of the face comes first"};
    }
    if (!trial_.failure) {
      // Such a procedure may be only slow.
      if (!done.has_ended && 20 * longest_ > settings_.most_steps) give_up(done.line);
      trial_.failure = {&test, settings_, done.has_ended};
    }
    // The procedure is wrong, so a rough test of ending now serves.
    settings_.most_steps =
        std::max<std::size_t>(2'000, std::min(settings_.most_steps, 20 * longest_));
    const auto sides = [&](Face f) { return test.mesh().sides(f).size(); };
    if (total_of(test.mesh().faces(), sides) != 3 * test.mesh().faces().size()) return;
    fails_on_triangles_ = true;
    const Symptoms symptoms(done, test);
    const bool is_short = done.has_ended && done.result.size() <= 4 * test.right.size() + 4;
    std::erase_if(suspects_, [&](Bug bug) { return !is_short || !symptoms.show(bug); });
  }

  void count_steps() {
    const Settings settings{settings_.dialect, 0, trial_.failure ? 20'000 : Settings().most_steps};
    trial_.steps_before = run(program_, suite_.before_growth.input, settings).steps;
    if (trial_.steps_before > settings.most_steps) return;
    trial_.steps_after = run(program_, suite_.after_growth.input, settings).steps;
  }

  std::optional<Bug> diagnosis() const {
    if (!fails_on_triangles_) return Bug::assumes_triangles;
    if (sometimes_wrong_ > always_wrong_) return Bug::one_incident;
    if (!trial_.failure->has_ended) return Bug::never_ends;
    return suspects_.empty() ? std::nullopt : std::optional(suspects_.front());
  }

  const Program& program_;
  const Suite& suite_;
  Settings settings_;
  Trial trial_;
  std::size_t work_ = 0;
  /// The steps of the longest run that has ended.
  std::size_t longest_ = 0;
  /// Inputs that it fails for some choices of `incident`, and for all.
  std::size_t sometimes_wrong_ = 0;
  std::size_t always_wrong_ = 0;
  bool fails_on_triangles_ = false;
  /// Those that explain every failure on triangles so far.
  std::vector<Bug> suspects_;
};

}  // namespace

Rational Trial::credit() const {
  const bool is_near = bug && bug != Bug::never_ends && bug != Bug::never_starts;
  Rational share;
  if (4 * right_inputs >= inputs && right_inputs > 0) share = Rational(1, 4);
  if (is_near || (4 * right_inputs >= 3 * inputs && right_inputs > 0)) share = Rational(1, 2);
  if (!failure) share = 1;
  return scans() ? share / 2 : share;
}

Trial try_out(const Program& program, Task task) {
  const Suite& suite = suite_for(task);
  const auto rescue = [&] {
    return first_where(program.other_dialects, [&](const auto& other) {
      return Tester(program, suite, other.first).passes();
    });
  };
  Trial trial;
  try {
    trial = Tester(program, suite, {}).test();
  } catch (const Unclear&) {
    // What cannot even be run in one dialect was meant in the other.
    const auto* other = rescue();
    if (other == nullptr) throw;
    return Tester(program, suite, other->first).test();
  }
  if (!trial.failure) return trial;
  if (program.aside) throw Unclear(*program.aside);
  if (const auto* other = rescue()) throw Unclear(other->second);
  return trial;
}

}  // namespace showwork::procedures
