#include "marking/judges/judges.hpp"

namespace showwork {
namespace {

class Recurrence final : public Replay {
 public:
  Recurrence(const List& right, const Standard& row_standard, NextRow next)
      : right_(right), standard_(row_standard), next_(std::move(next)) {}

  std::optional<Fault> check(const Value& row) const override {
    if (expected_ && same(row, *expected_, standard_)) return std::nullopt;
    if (taken_ < right_.size()) return correction_of(row, right_[taken_], standard_);
    return Fault{.correction = "the answer should have ended before this"};
  }

  void take(const Value& row) override {
    ++taken_;
    try {
      expected_ = next_(row);
    } catch (const Error&) {
      expected_.reset();
    }
  }

  Text remainder() const override {
    return compose("{} is missing", shown(right_[taken_], standard_.shape));
  }

 private:
  const List& right_;
  Standard standard_;
  NextRow next_;
  std::size_t taken_ = 0;
  std::optional<Value> expected_;
};

Judgement judge_steps(const char* noun, const StartReplay& start, const Value& given,
                      const Value& right, const Standard& standard) {
  if (same(given, right, standard)) return {};
  if (standard.wanted == Wanted::likeness) return judge::sequence(noun)(given, right, standard);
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
    } else if (standard.verdict_only()) {
      return {0, Fault::wordless(), i + 1};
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
}

}  // namespace

std::optional<Value> after_start(const Value& start, const Value& rows) {
  const List& all = rows.list();
  if (all.size() < 2 || all.front() != start) return std::nullopt;
  return List(all.begin() + 1, all.end());
}

Judge judge::steps(const char* noun, StartReplay start) {
  return std::bind_front(judge_steps, noun, std::move(start));
}

Judge judge::recurrence(const char* noun, Callback<NextRow(const List& right)> start) {
  return [noun, start = std::move(start)](const Value& given, const Value& right,
                                          const Standard& standard) {
    const StartReplay replay = [&](const Precision&) {
      return std::make_unique<Recurrence>(right.list(), standard.with(standard.shape.item()),
                                          start(right.list()));
    };
    return judge_steps(noun, replay, given, right, standard);
  };
}

}  // namespace showwork
