#include "marking/marker/assessment.hpp"

namespace showwork {
namespace {

Standard standard_for(const Rubric& rubric, const Part& part, Wanted wanted) {
  return {part.shape, rubric.precision, rubric.follow_through, wanted};
}

Judgement judge_to(const Standard& standard, const Part& part, const Value& answer,
                   const Value& right) {
  return part.tidy ? apply(part.judge, answer, tidied(part, right), standard)
                   : apply(part.judge, answer, right, standard);
}

/// Whether the part's judge finds `answer`, which is tidy, as good as `right`.
bool passes_for(const Rubric& rubric, const Part& part, const Value& answer, const Value& right) {
  return judge_to(standard_for(rubric, part, Wanted::verdict), part, answer, right).is_right();
}

/// The student's answer to an earlier part, in the key's terms.
const Value& answer_meant(const std::string& part, const Record& given,
                          const Assessment& assessed) {
  return assessed.convention != nullptr ? assessed.translated : *find(given, part);
}

Verdict by_credit(const Rational& credit) {
  return credit > 0 ? Verdict::partial : Verdict::incorrect;
}

/// The student's answers to the parts that another answer follows from.
struct Grounds {
  Record own;
  /// The parts that are not right.
  std::vector<std::string> differing;
  bool mostly_right = true;
};

std::optional<Value> derive(const Follow& follow, const Grounds& grounds) {
  if (grounds.differing.empty()) return std::nullopt;
  try {
    const bool attempt = follow.is_attempt ? follow.is_attempt(grounds.own) : grounds.mostly_right;
    return attempt ? follow.derive(grounds.own) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;  // Nothing follows from values that divide by zero, for example.
  }
}

/// The wrong method behind an answer.
struct Diagnosis {
  const Mistake* mistake = nullptr;
  /// The credit that the answer earns against that method's result: 1 if it has no other error.
  Rational likeness = 1;
};

/// The answer in `given` to one part, as it is written.
struct Attempt {
  const AnswerKey& key;
  const Part& part;
  const Record& given;
  const Assessments& earlier;
  Wanted wanted;
  const Value& answer = *find(given, part.name);

  Assessment assess() const {
    Assessment result{.judgement = judge_against_key(key, part, answer, given, wanted)};
    // What this answer earns would depend on a mark that has not been given yet.
    auto undecided = undecided_sources();
    if (!undecided.empty() && !result.judgement.is_right()) {
      return {.verdict = Verdict::manual, .followed = std::move(undecided)};
    }
    allow_for_rounding(result.judgement);
    result.credit = result.judgement.credit;
    if (result.judgement.is_right()) {
      result.verdict = Verdict::correct;
    } else if (result.judgement.evidence) {
      result.mistake = result.judgement.evidence->mistake;
      result.verdict = result.judgement.manual ? Verdict::manual : by_credit(result.credit);
    } else if (result.judgement.manual ||
               (part.has_untried_answers && part.has_untried_answers(given))) {
      return {.verdict = Verdict::manual};
    } else {
      account_for_errors(result);
    }
    return result;
  }

  void account_for_errors(Assessment& result) const {
    const Rational half(1, 2);
    Diagnosis found;
    if (result.judgement.fault) found.mistake = method_giving(answer);
    if (result.judgement.fault && found.mistake == nullptr && result.credit > half) {
      // Otherwise one more error would escape the cap. No method is used by hand past the limit.
      found = within_limit([this] { return find_mistake_among_errors(); }).value_or(found);
    }
    result.mistake = found.mistake;
    result.has_other_errors = found.likeness < 1;
    result.capped = result.mistake != nullptr && !result.mistake->is_slip && result.credit > half;
    if (result.capped) result.credit = half;
    // A wrong method stays capped, unless an earlier error explains the answer as well as it does.
    follow_through(result, result.capped ? found.likeness : Rational());
    const bool follows = !result.judgement.fault && key.rubric.follow_through > 0;
    result.verdict = follows ? Verdict::follow_through : by_credit(result.credit);
  }

  /// The parts that `part` may follow from, and that are left to a person.
  std::vector<std::string> undecided_sources() const {
    const auto is_undecided = [this](const auto& assessed) {
      return assessed.second.verdict == Verdict::manual && follows_from(part, assessed.first);
    };
    return filtered(earlier, is_undecided, &Assessments::value_type::first);
  }

  Grounds grounds_for(const Follow& follow) const {
    Grounds grounds;
    for (const std::string& name : follow.from) {
      const Assessment* assessed = lookup(earlier, name);
      if (name == part.name) {
        grounds.own.push_back({name, answer});
      } else if (assessed != nullptr && assessed->verdict != Verdict::correct) {
        grounds.own.push_back({name, answer_meant(name, given, *assessed)});
        grounds.differing.push_back(name);
        grounds.mostly_right = grounds.mostly_right && assessed->credit > Rational(1, 2);
      } else if (const Value* right = find(key.answers, name)) {
        grounds.own.push_back({name, *right});
      }
    }
    return grounds;
  }

  /// Uses the student's own value for each earlier answer that is right but differs from the key,
  /// for example by rounding. These answers are added to `differing`.
  void use_rounded(Grounds& grounds) const {
    for (auto& [name, value] : grounds.own) {
      if (!earlier.contains(name)) continue;
      const Value& own = answer_meant(name, given, earlier.at(name));
      if (own == value) continue;
      value = own;
      grounds.differing.push_back(name);
    }
  }

  /// A yes or no that changes because of rounding earns follow-through, but is not right.
  bool is_verdict() const { return part.shape.form == Shape::Form::truth; }

  std::optional<Judgement> judge_by(const Follow& follow, const Grounds& grounds) const {
    const auto derived = derive(follow, grounds);
    if (!derived) return std::nullopt;
    return judge_to(standard_for(key.rubric, part, wanted), part, answer, *derived);
  }

  /// A rounded number that is right stays right when it is carried on.
  void allow_for_rounding(Judgement& best) const {
    for (const Follow& follow : part.follows) {
      if (!best.fault || is_verdict()) return;
      Grounds grounds = grounds_for(follow);
      if (!grounds.differing.empty()) continue;
      use_rounded(grounds);
      auto judgement = judge_by(follow, grounds);
      if (judgement && judgement->credit > best.credit) best = *std::move(judgement);
    }
  }

  /// Adds a share of the extra credit that the answer earns given the student's earlier answers.
  /// What follows must earn `least` to count.
  void follow_through(Assessment& result, const Rational& least) const {
    const Rational direct = result.credit;
    Rational best = direct;
    for (const Follow& follow : part.follows) {
      Grounds grounds = grounds_for(follow);
      if (grounds.differing.empty() && is_verdict()) use_rounded(grounds);
      auto judgement = judge_by(follow, grounds);
      if (!judgement || judgement->credit <= best || judgement->credit < least) continue;
      best = judgement->credit;
      result.credit = direct + key.rubric.follow_through * (best - direct);
      result.judgement = *std::move(judgement);
      result.followed = grounds.differing;
    }
    result.capped = result.capped && result.credit == direct;
  }

  /// The first method whose result is `value`.
  const Mistake* method_giving(const Value& value) const {
    const auto explains = [&](const Value& one) {
      return passes_for(key.rubric, part, value, one);
    };
    return first_where(key.mistakes, [&](const Mistake& mistake) {
      return any_of(mistake.method(part.name, given), explains);
    });
  }

  /// The share of `b` that `a` gets wrong. Both are tidy.
  Rational gap(const Value& a, const Value& b) const {
    const Rational no_follow_through = 0;
    const Standard standard{part.shape, key.rubric.precision, no_follow_through, Wanted::likeness};
    return 1 - apply(part.judge, a, b, standard).credit;
  }

  /// Whether the answer goes wrong before `result` does, and that slip then explains as much of it
  /// as the method would.
  bool follows_earlier_slip(const Value& result, const Value& right) const {
    const Rational whole_follow_through = 1;
    const Standard standard{part.shape, key.rubric.precision, whole_follow_through};
    const Judgement own = apply(part.judge, answer, right, standard);
    if (!own.followed) return false;
    const Judgement theirs = apply(part.judge, result, right, standard);
    return own.first_error < theirs.first_error && own.credit >= theirs.credit;
  }

  Value nearest_right_answer() const {
    const Value& expected = *find(key.answers, part.name);
    if (!part.right_answers) return tidied(part, expected);
    const List all = list_of(part.right_answers(expected, given),
                             [&](const Value& right) { return tidied(part, right); });
    return *std::ranges::min_element(all, {}, [&](const Value& one) { return gap(answer, one); });
  }

  /// The first method, other than a slip, whose errors the answer has among others. That is so if
  /// the answer is no nearer to the key than the method's result is, and has more than half of its
  /// errors.
  Diagnosis find_mistake_among_errors() const {
    const Value right = nearest_right_answer();
    const Rational from_key = gap(answer, right);
    // A convention that has another judge marks with a copy of the part.
    const bool has_usual_judge = any_of(key.rubric.parts, [&](auto& own) { return &own == &part; });
    for (const Mistake& mistake : key.mistakes) {
      if (mistake.is_slip) continue;
      for (const Value& form : mistake.method(part.name, given)) {
        const auto gaps = [&] {
          const Value result = tidied(part, form);
          return std::pair(gap(result, right), gap(right, result));
        };
        const auto [result_from_key, key_from_result] =
            has_usual_judge ? key.gaps.get(&mistake, part.name, form, right, gaps) : gaps();
        if (result_from_key == 0 || result_from_key > from_key || key_from_result == 0) continue;
        const Value result = tidied(part, form);
        // A gap is a share of the answer that it is measured from, and the two answers may differ
        // in length. So each is put in units of the method's own errors.
        const Rational from_result = gap(answer, result);
        if (from_key / result_from_key - from_result / key_from_result <= Rational(1, 2)) continue;
        if (follows_earlier_slip(result, right)) continue;
        const Mistake* named = method_giving(result);
        if (named == nullptr || !named->is_slip) return {&mistake, 1 - from_result};
      }
    }
    return {};
  }
};

}  // namespace

bool follows_from(const Part& part, const std::string& earlier) {
  const auto names_it = [&](const Follow& follow) { return has(follow.from, earlier); };
  return earlier != part.name && any_of(part.follows, names_it);
}

Value tidied(const Part& part, const Value& value) {
  return part.tidy && !value.is_none() ? part.tidy(value) : value;
}

Judgement judge_against_key(const AnswerKey& key, const Part& part, const Value& answer,
                            const Record& given, Wanted wanted) {
  const Value& expected = *find(key.answers, part.name);
  const Standard standard = standard_for(key.rubric, part, wanted);
  if (!part.right_answers) return judge_to(standard, part, answer, expected);
  std::optional<Judgement> best;
  for (const Value& right : part.right_answers(expected, given)) {
    Judgement judgement = judge_to(standard, part, answer, right);
    if (judgement.is_right()) return judgement;
    if (!best || judgement.credit > best->credit) best = std::move(judgement);
  }
  return best.value();
}

bool is_right(const AnswerKey& key, const Part& part, const Value& answer, const Record& given) {
  const Value& expected = *find(key.answers, part.name);
  const auto passes = [&](const Value& one) { return passes_for(key.rubric, part, answer, one); };
  return part.right_answers ? any_of(part.right_answers(expected, given), passes)
                            : passes(expected);
}

bool is_right_alone(const AnswerKey& key, const Part& part, const Value& answer) {
  const Record given{{part.name, tidied(part, answer)}};
  return is_right(key, part, given.front().value, given);
}

Assessment assess(const AnswerKey& key, const Part& part, const Record& given,
                  const Assessments& earlier, Wanted wanted) {
  Assessment best = Attempt{key, part, given, earlier, wanted}.assess();
  const Value& answer = *find(given, part.name);
  for (const Convention& convention : part.conventions) {
    if (best.verdict == Verdict::correct || answer.is_none()) break;
    const bool can_be_named = best.mistake == nullptr && best.judgement.fault;
    if (convention.is_fixed && !can_be_named) continue;
    const std::optional<Value> translated = convention.translate(answer);
    if (!translated) continue;
    Record meant = given;
    std::ranges::find(meant, part.name, &Member::key)->value = *translated;
    std::optional<Part> with_own_judge;
    if (convention.judge) with_own_judge = changed(part, &Part::judge, convention.judge);
    const Part& judged = with_own_judge ? *with_own_judge : part;
    if (convention.is_fixed) {
      if (is_right(key, judged, *translated, meant)) best.mistake = &convention.mistake;
      continue;
    }
    Assessment other = Attempt{key, judged, meant, earlier, wanted}.assess();
    // Less than half shows too little of which convention was meant.
    const bool is_better = other.credit > best.credit && other.credit >= Rational(1, 2);
    const bool replaces = is_better && best.verdict != Verdict::manual;
    if (other.verdict != Verdict::correct && !replaces) continue;
    best = std::move(other);
    best.convention = &convention;
    best.translated = *translated;
  }
  return best;
}

Callback<std::optional<Figure>()> figure_for(const AnswerKey& key, const Part& part,
                                             const Record& given, const Assessment& assessment,
                                             bool shows_key) {
  const auto& evidence = assessment.judgement.evidence;
  if (evidence && evidence->figure) return std::bind_front(evidence->figure, shows_key);
  if (!part.illustrate) return {};
  return [illustrate = part.illustrate, own = answer_meant(part.name, given, assessment), shows_key,
          right = shows_key ? *find(key.answers, part.name) : Value()] {
    return figure_of(illustrate, own, shows_key ? &right : nullptr);
  };
}

}  // namespace showwork
