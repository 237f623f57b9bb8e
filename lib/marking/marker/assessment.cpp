#include "marking/marker/assessment.hpp"

#include "core/base/changed.hpp"
#include "marking/marker/diagnosis.hpp"
#include "marking/marker/evidence.hpp"

namespace showwork {
namespace {

Judgement judge_to(const Standard& standard, const Part& part, const Value& answer,
                   const Value& right) {
  return part.tidy ? apply(part.judge, answer, tidied(part, right), standard)
                   : apply(part.judge, answer, right, standard);
}

Judgement judge_with(const Rubric& rubric, const Part& part, const Value& answer,
                     const Value& right) {
  return judge_to({part.shape, rubric.precision, rubric.follow_through}, part, answer, right);
}

/// The student's answer to an earlier part, in the key's terms.
const Value& answer_meant(const std::string& part, const Record& given,
                          const Assessment& assessed) {
  return assessed.convention != nullptr ? assessed.translated : *find(given, part);
}

/// The parts that `part` may follow from, and that are left to a person.
std::vector<std::string> undecided_sources(const Part& part, const Assessments& earlier) {
  std::vector<std::string> names;
  for (const auto& assessed : earlier) {
    const bool undecided = assessed.second.verdict == Verdict::manual;
    if (undecided && follows_from(part, assessed.first)) names.push_back(assessed.first);
  }
  return names;
}

/// The student's answers to the parts that another answer follows from.
struct Grounds {
  Record own;
  /// The parts that are not right.
  std::vector<std::string> differing;
  bool mostly_right = true;
};

Grounds grounds_for(const Follow& follow, const AnswerKey& key, const Part& part,
                    const Record& given, const Assessments& earlier) {
  Grounds grounds;
  for (const std::string& name : follow.from) {
    const auto assessed = earlier.find(name);
    if (name == part.name) {
      grounds.own.push_back({name, *find(given, name)});
    } else if (assessed != earlier.end() && assessed->second.verdict != Verdict::correct) {
      grounds.own.push_back({name, answer_meant(name, given, assessed->second)});
      grounds.differing.push_back(name);
      grounds.mostly_right = grounds.mostly_right && assessed->second.credit > Rational(1, 2);
    } else if (const Value* right = find(key.answers, name)) {
      grounds.own.push_back({name, *right});
    }
  }
  return grounds;
}

std::optional<Value> derive(const Follow& follow, const Grounds& grounds) {
  if (grounds.differing.empty()) return std::nullopt;
  try {
    const bool attempt = follow.is_attempt ? follow.is_attempt(grounds.own) : grounds.mostly_right;
    return attempt ? follow.derive(grounds.own) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;  // Nothing follows from values that divide by zero, for example.
  }
}

/// Uses the student's own value for each earlier answer that is right but differs from the key, for
/// example by rounding. These answers are added to `differing`.
Grounds as_rounded(Grounds grounds, const Record& given, const Assessments& earlier) {
  for (auto& [name, value] : grounds.own) {
    if (!earlier.contains(name)) continue;
    const Value& own = answer_meant(name, given, earlier.at(name));
    if (own == value) continue;
    value = own;
    grounds.differing.push_back(name);
  }
  return grounds;
}

/// A yes or no that changes because of rounding earns follow-through, but is not right.
bool is_verdict(const Part& part) { return part.shape.form == Shape::Form::truth; }

/// A rounded number that is right stays right when it is carried on.
void allow_for_rounding(Judgement& best, const AnswerKey& key, const Part& part,
                        const Record& given, const Assessments& earlier) {
  for (const Follow& follow : part.follows) {
    if (!best.fault || is_verdict(part)) return;
    Grounds grounds = grounds_for(follow, key, part, given, earlier);
    if (!grounds.differing.empty()) continue;
    const auto derived = derive(follow, as_rounded(std::move(grounds), given, earlier));
    if (!derived) continue;
    Judgement judgement = judge_with(key.rubric, part, *find(given, part.name), *derived);
    if (judgement.credit > best.credit) best = std::move(judgement);
  }
}

/// Adds a share of the extra credit that the answer earns given the student's earlier answers.
/// What follows must earn `least` to count.
void follow_through(Assessment& result, const AnswerKey& key, const Part& part, const Record& given,
                    const Assessments& earlier, const Rational& least) {
  const Rational direct = result.credit;
  Rational best = direct;
  for (const Follow& follow : part.follows) {
    Grounds grounds = grounds_for(follow, key, part, given, earlier);
    if (grounds.differing.empty() && is_verdict(part)) {
      grounds = as_rounded(std::move(grounds), given, earlier);
    }
    const auto derived = derive(follow, grounds);
    if (!derived) continue;
    Judgement judgement = judge_with(key.rubric, part, *find(given, part.name), *derived);
    if (judgement.credit <= best || judgement.credit < least) continue;
    best = judgement.credit;
    result.credit = direct + key.rubric.follow_through * (best - direct);
    result.judgement = std::move(judgement);
    result.followed = grounds.differing;
  }
  result.capped = result.capped && result.credit == direct;
}

Assessment by_evidence(Assessment result) {
  result.mistake = result.judgement.evidence->mistake;
  result.verdict = result.credit > 0 ? Verdict::partial : Verdict::incorrect;
  if (result.judgement.manual) result.verdict = Verdict::manual;
  return result;
}

Assessment assess_as_written(const AnswerKey& key, const Part& part, const Record& given,
                             const Assessments& earlier) {
  const Value& answer = *find(given, part.name);
  Assessment result{.judgement = judge_against_key(key, part, answer, given)};
  // What this answer earns would depend on a mark that has not been given yet.
  if (auto undecided = undecided_sources(part, earlier);
      !undecided.empty() && !result.judgement.is_right()) {
    return {.verdict = Verdict::manual, .followed = std::move(undecided)};
  }
  allow_for_rounding(result.judgement, key, part, given, earlier);
  result.credit = result.judgement.credit;
  if (result.judgement.is_right()) {
    result.verdict = Verdict::correct;
    return result;
  }

  if (result.judgement.evidence) return by_evidence(std::move(result));
  if (result.judgement.manual || (part.has_untried_answers && part.has_untried_answers(given))) {
    return {.verdict = Verdict::manual};
  }

  const Rational half(1, 2);
  Diagnosis found;
  if (result.judgement.fault) found = find_mistake(key, part, given);
  if (result.judgement.fault && found.mistake == nullptr && result.credit > half) {
    // Otherwise one more error would escape the cap. No method is used by hand past the limit.
    found =
        within_limit([&] { return find_mistake_among_errors(key, part, given); }).value_or(found);
  }
  result.mistake = found.mistake;
  result.has_other_errors = found.likeness < 1;
  result.capped = result.mistake != nullptr && !result.mistake->is_slip && result.credit > half;
  if (result.capped) result.credit = half;
  // A wrong method stays capped, unless an earlier error explains the answer as well as it does.
  follow_through(result, key, part, given, earlier, result.capped ? found.likeness : Rational());

  if (!result.judgement.fault && key.rubric.follow_through > 0) {
    result.verdict = Verdict::follow_through;
  } else {
    result.verdict = result.credit > 0 ? Verdict::partial : Verdict::incorrect;
  }
  return result;
}

}  // namespace

bool follows_from(const Part& part, const std::string& earlier) {
  return earlier != part.name && any_of(part.follows, [&](const Follow& follow) {
           return std::ranges::count(follow.from, earlier) > 0;
         });
}

Value tidied(const Part& part, const Value& value) {
  return part.tidy && !value.is_none() ? part.tidy(value) : value;
}

bool passes_for(const Rubric& rubric, const Part& part, const Value& answer, const Value& right) {
  const Standard standard{.shape = part.shape,
                          .precision = rubric.precision,
                          .follow_through = rubric.follow_through,
                          .verdict_only = true};
  return judge_to(standard, part, answer, right).is_right();
}

Judgement judge_against_key(const AnswerKey& key, const Part& part, const Value& answer,
                            const Record& given) {
  const Value& expected = *find(key.answers, part.name);
  if (!part.right_answers) return judge_with(key.rubric, part, answer, expected);
  std::optional<Judgement> best;
  for (const Value& right : part.right_answers(expected, given)) {
    Judgement judgement = judge_with(key.rubric, part, answer, right);
    if (judgement.is_right()) return judgement;
    if (!best || judgement.credit > best->credit) best = std::move(judgement);
  }
  return best.value();
}

bool is_right(const AnswerKey& key, const Part& part, const Value& answer, const Record& given) {
  const Value& expected = *find(key.answers, part.name);
  const auto passes = [&](const Value& right) {
    return passes_for(key.rubric, part, answer, right);
  };
  return part.right_answers ? any_of(part.right_answers(expected, given), passes)
                            : passes(expected);
}

bool is_right_alone(const AnswerKey& key, const Part& part, const Value& answer) {
  const Record given{{part.name, tidied(part, answer)}};
  return is_right(key, part, given.front().value, given);
}

Assessment assess(const AnswerKey& key, const Part& part, const Record& given,
                  const Assessments& earlier) {
  Assessment best = assess_as_written(key, part, given, earlier);
  const Value& answer = *find(given, part.name);
  for (const Convention& convention : part.conventions) {
    if (best.verdict == Verdict::correct || answer.is_none()) break;
    const bool can_be_named = best.mistake == nullptr && best.judgement.fault;
    if (convention.is_fixed && !can_be_named) continue;
    const std::optional<Value> translated = convention.translate(answer);
    if (!translated) continue;
    Record meant = given;
    std::ranges::find(meant, part.name, &Member::key)->value = *translated;
    const Part judged = convention.judge ? changed(part, &Part::judge, convention.judge) : part;
    if (convention.is_fixed) {
      if (is_right(key, judged, *translated, meant)) best.mistake = &convention.mistake;
      continue;
    }
    Assessment other = assess_as_written(key, judged, meant, earlier);
    // Less than half shows too little of which convention was meant.
    const bool is_better = other.credit > best.credit && other.credit >= Rational(1, 2);
    if (other.verdict != Verdict::correct && (!is_better || best.verdict == Verdict::manual)) {
      continue;
    }
    best = std::move(other);
    best.convention = &convention;
    best.translated = *translated;
  }
  return best;
}

std::function<std::optional<Figure>()> figure_for(const AnswerKey& key, const Part& part,
                                                  const Record& given, const Assessment& assessment,
                                                  bool shows_key) {
  if (const auto& evidence = assessment.judgement.evidence; evidence && evidence->figure) {
    return std::bind_front(evidence->figure, shows_key);
  }
  if (!part.illustrate) return nullptr;
  return [illustrate = part.illustrate, own = answer_meant(part.name, given, assessment), shows_key,
          right = shows_key ? *find(key.answers, part.name) : Value()] {
    return figure_of(illustrate, own, shows_key ? &right : nullptr);
  };
}

}  // namespace showwork
