#include "marking/judges/recurrence.hpp"

#include "marking/judges/judges.hpp"
#include "marking/judges/replay.hpp"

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

}  // namespace

std::optional<Value> after_start(const Value& start, const Value& rows) {
  const List& all = rows.list();
  if (all.size() < 2 || all.front() != start) return std::nullopt;
  return List(all.begin() + 1, all.end());
}

Judge judge::recurrence(const char* noun, std::function<NextRow(const List& right)> start) {
  return [noun, start = std::move(start)](const Value& given, const Value& right,
                                          const Standard& standard) {
    const StartReplay replay = [&](const Precision&) {
      return std::make_unique<Recurrence>(right.list(), standard.with(standard.shape.item()),
                                          start(right.list()));
    };
    return steps(noun, replay)(given, right, standard);
  };
}

}  // namespace showwork
