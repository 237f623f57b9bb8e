#include "marking/judges/replay.hpp"

#include "marking/judges/judges.hpp"

namespace showwork::judge {

Judge steps(const char* noun, StartReplay start) {
  return [noun, start = std::move(start)](const Value& given, const Value& right,
                                          const Standard& standard) {
    if (same(given, right, standard)) return Judgement();
    if (standard.likeness_only) return sequence(noun)(given, right, standard);
    const Standard row_standard = standard.with(standard.shape.item());
    const List& rows = given.list();
    Judgement result{.credit = 0};
    const auto note = [&](std::size_t position, Fault fault) {
      if (result.fault) return;
      fault.place = compose("{} {}", noun, position + 1);
      result.fault = std::move(fault);
      result.first_error = position + 1;
    };

    const std::unique_ptr<Replay> replay = start(standard.precision);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (i < right.list().size() && same(rows[i], right[i], row_standard)) {
        result.credit += 1;
      } else if (standard.verdict_only) {
        return Judgement{0, Fault::wordless(), i + 1};
      } else if (auto fault = replay->check(rows[i])) {
        note(i, *std::move(fault));
      } else {
        result.credit += standard.follow_through;
        result.followed = true;
      }
      replay->take(rows[i]);
    }
    if (rows.size() < right.list().size()) {
      note(rows.size(), {.correction = replay->remainder(), .hint = "the answer stops too early"});
    }
    result.credit /= std::max(rows.size(), right.list().size());
    return result;
  };
}

}  // namespace showwork::judge
