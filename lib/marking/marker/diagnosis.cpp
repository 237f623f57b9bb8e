#include "marking/marker/diagnosis.hpp"

#include "marking/marker/assessment.hpp"

namespace showwork {
namespace {

const Mistake* method_giving(const AnswerKey& key, const Part& part, const Value& answer,
                             const Record& given) {
  const auto explains = [&](const Value& result) {
    return passes_for(key.rubric, part, answer, result);
  };
  const auto found = std::ranges::find_if(key.mistakes, [&](const Mistake& mistake) {
    return any_of(mistake.method(part.name, given), explains);
  });
  return found == key.mistakes.end() ? nullptr : &*found;
}

/// The share of `b` that `a` gets wrong. Both are tidy.
Rational gap(const AnswerKey& key, const Part& part, const Value& a, const Value& b) {
  const Rational no_follow_through = 0;
  const Standard standard{.shape = part.shape,
                          .precision = key.rubric.precision,
                          .follow_through = no_follow_through,
                          .likeness_only = true};
  return 1 - apply(part.judge, a, b, standard).credit;
}

/// Whether the answer goes wrong before `result` does, and that slip then explains as much of it as
/// the method would.
bool follows_earlier_slip(const AnswerKey& key, const Part& part, const Value& answer,
                          const Value& result, const Value& right) {
  const Rational whole_follow_through = 1;
  const Standard standard{part.shape, key.rubric.precision, whole_follow_through};
  const Judgement own = apply(part.judge, answer, right, standard);
  if (!own.followed) return false;
  const Judgement theirs = apply(part.judge, result, right, standard);
  return own.first_error < theirs.first_error && own.credit >= theirs.credit;
}

Value nearest_right_answer(const AnswerKey& key, const Part& part, const Record& given) {
  const Value& expected = *find(key.answers, part.name);
  if (!part.right_answers) return tidied(part, expected);
  const List all = list_of(part.right_answers(expected, given),
                           [&](const Value& right) { return tidied(part, right); });
  return *std::ranges::min_element(
      all, {}, [&](const Value& right) { return gap(key, part, *find(given, part.name), right); });
}

}  // namespace

Diagnosis find_mistake(const AnswerKey& key, const Part& part, const Record& given) {
  return {method_giving(key, part, *find(given, part.name), given)};
}

Diagnosis find_mistake_among_errors(const AnswerKey& key, const Part& part, const Record& given) {
  const Value& answer = *find(given, part.name);
  const Value right = nearest_right_answer(key, part, given);
  const Rational from_key = gap(key, part, answer, right);
  // A convention that has another judge marks with a copy of the part.
  const bool has_usual_judge =
      any_of(key.rubric.parts, [&](const Part& own) { return &own == &part; });
  for (const Mistake& mistake : key.mistakes) {
    if (mistake.is_slip) continue;
    for (const Value& form : mistake.method(part.name, given)) {
      const auto gaps = [&] {
        const Value result = tidied(part, form);
        return std::pair(gap(key, part, result, right), gap(key, part, right, result));
      };
      const auto [result_from_key, key_from_result] =
          has_usual_judge ? key.gaps.get(&mistake, part.name, form, right, gaps) : gaps();
      if (result_from_key == 0 || result_from_key > from_key || key_from_result == 0) continue;
      const Value result = tidied(part, form);
      // A gap is a share of the answer that it is measured from, and the two answers may differ in
      // length. So each is put in units of the method's own errors.
      const Rational from_result = gap(key, part, answer, result);
      if (from_key / result_from_key - from_result / key_from_result <= Rational(1, 2)) continue;
      if (follows_earlier_slip(key, part, answer, result, right)) continue;
      const Mistake* named = method_giving(key, part, result, given);
      if (named == nullptr || !named->is_slip) return {&mistake, 1 - from_result};
    }
  }
  return {};
}

}  // namespace showwork
