// The judges of single values, maps and records. The judges of lists are in list_judges.cpp.

#include "marking/judges/judges.hpp"

#include "output/solution/notation.hpp"

namespace showwork {
namespace {

using Form = Shape::Form;

Judgement wrong(const Value& given, const Value& right, const Standard& standard) {
  return {0, standard.wants_words() ? correction_of(given, right, standard) : Fault::wordless()};
}

Judgement judge_whole(const Same& alike, const Value& given, const Value& right,
                      const Standard& standard) {
  return alike(given, right, standard) ? Judgement() : wrong(given, right, standard);
}

/// All or nothing, because most entries of most matrices are 0 or 1.
Judgement judge_matrix(const Value& given, const Value& right, const Standard& standard) {
  if (same(given, right, standard)) return {};
  const Standard entry = standard.with(standard.shape.item().item());
  const std::size_t size = right.list().size();
  for (std::size_t i = 0; i < size && given.list().size() == size; ++i) {
    for (std::size_t j = 0; j < std::min(given[i].list().size(), right[i].list().size()); ++j) {
      if (same(given[i][j], right[i][j], entry)) continue;
      Judgement result = wrong(given[i][j], right[i][j], entry);
      result.fault->place = compose("row {}, column {}", i + 1, j + 1);
      return result;
    }
  }
  return wrong(given, right, standard);
}

/// Sums the judgements of the parts of an answer, and keeps the first fault.
class MeanCredit {
 public:
  /// An optional part earns nothing if it is right, and loses credit if it is wrong.
  void add(const Text& place, const Value& subject, Judgement part, bool is_optional = false) {
    total_ += is_optional ? part.credit - 1 : part.credit;
    if (!is_optional) ++count_;
    if (result_.fault || !part.fault) return;
    Fault& fault = result_.fault.emplace(*std::move(part.fault));
    fault.place_within(place);
    fault.subject = subject;
    result_.first_error = part.first_error;
  }

  Judgement mean() && {
    if (result_.fault) result_.credit = count_ == 0 ? 0 : std::max<Rational>(total_ / count_, 0);
    return std::move(result_);
  }

 private:
  Rational total_;
  std::size_t count_ = 0;
  Judgement result_;
};

Judgement judge_by_shape(const Value& given, const Value& right, const Standard& standard) {
  static const std::map<Form, Judge> by_form{{Form::list, judge::sequence()},
                                             {Form::rows, judge::sequence("row")},
                                             {Form::path, judge::path()},
                                             {Form::map, judge::entries()},
                                             {Form::record, judge::fields()}};
  if (standard.shape.is_matrix) return judge_matrix(given, right, standard);
  const Judge* own = lookup(by_form, standard.shape.form);
  if (own != nullptr) return (*own)(given, right, standard);
  return judge_whole(same, given, right, standard);
}

Fault missing_entry(const std::string& key, const Value& right, const Standard& entry) {
  if (!entry.wants_words()) return Fault::wordless();
  const Text value = shown(right, entry.shape);
  return {.correction = compose("the entry for {} is missing; it should be {}", name(key), value),
          .hint = "an entry is missing"};
}

Judgement judge_entries(const Judge& each, const Value& given, const Value& right,
                        const Standard& standard) {
  const Standard entry = standard.with(standard.shape.item());
  auto unmatched = by_key(given.record());
  MeanCredit credit;
  for (const auto& [key, value] : right.record()) {
    if (const auto found = unmatched.extract(key)) {
      Judgement one = apply(each, *found.mapped(), value, entry);
      const bool is_wrong = one.fault.has_value();
      if (is_wrong && standard.verdict_only()) return {0, Fault::wordless(key), one.first_error};
      const Text place = is_wrong && standard.wants_words() ? compose("at {}", name(key)) : Text();
      credit.add(place, key, std::move(one));
    } else if (value.is_none() && !given.record().empty()) {
      credit.add({}, key, {});
    } else {
      credit.add({}, key, {0, missing_entry(key, value, entry)});
    }
  }
  for (const auto& [key, value] : unmatched) {
    if (value->is_none()) continue;
    const Fault surplus{.correction = "this entry should not be there"};
    credit.add(compose("at {}", name(key)), {}, {0, surplus}, true);
  }
  return std::move(credit).mean();
}

using FieldJudges = std::vector<std::pair<std::string_view, Judge>>;

Judgement judge_fields(const FieldJudges& special, const Value& given, const Value& right,
                       const Standard& standard) {
  MeanCredit credit;
  for (const Shape& field : standard.shape.members) {
    const Value* theirs = find(given.record(), field.key);
    const Value* ours = find(right.record(), field.key);
    if (theirs == nullptr || ours == nullptr) continue;
    const auto own = position_of(special, field.key, &FieldJudges::value_type::first);
    Judgement part =
        apply(own ? special[*own].second : judge_by_shape, *theirs, *ours, standard.with(field));
    const Text place = part.fault ? verbatim(field.key) : Text();
    credit.add(place, std::string(field.key), std::move(part), field.optional);
  }
  return std::move(credit).mean();
}

}  // namespace

Text as_written(const Number& value) { return in_decimals(with_decimal(value)); }

Text shown(const Value& value, const Shape& shape) {
  constexpr std::size_t most_items = 12;
  if (value.is<Number>()) return with_decimal(value.number());
  const auto* list = std::get_if<List>(&value.content());
  if (list == nullptr || list->size() <= most_items || shape.is_matrix) return notate(value, shape);
  return notate(List(list->begin(), list->begin() + most_items), shape) + " …";
}

Text rounding_hint(const Number& written, const Precision& precision) {
  if (!precision.has_too_few_decimals(written)) return {};
  return compose("; if you rounded, write it {}", precision.describe());
}

Fault correction_of(const Value& given, const Value& right, const Standard& standard) {
  const Shape& shape = standard.shape;
  const auto* number = std::get_if<Number>(&given.content());
  const Text written = in_decimals(shown(given, shape));
  Fault fault{.correction = compose("it should be {}, not {}", shown(right, shape), written)};
  if (number == nullptr) return fault;
  fault.hint += rounding_hint(*number, standard.precision);
  if (right.is<Number>() && standard.precision.is_too_coarse(*number, right.number())) {
    fault.correction =
        compose("{} is not precise enough for {}; round only at the end, and write it {}", written,
                shown(right, shape), standard.precision.describe());
  }
  return fault;
}

Judgement apply(const Judge& judge, const Value& given, const Value& right,
                const Standard& standard) {
  if (!given.is_none() && !right.is_none()) return judge(given, right, standard);
  // "none" is read as an empty list where there can be one.
  if (right.is_none() && (given.is_none() || given == List())) return {};
  return wrong(given, right, standard);
}

namespace judge {

Judge usual() { return judge_by_shape; }
Judge entries(Judge each) { return std::bind_front(judge_entries, std::move(each)); }
Judge fields(FieldJudges special) { return std::bind_front(judge_fields, std::move(special)); }

Judge whole(Same alike) { return std::bind_front(judge_whole, std::move(alike)); }

Judge any_valid(Objection objection) {
  return [objection = std::move(objection)](const Value& given, const Value& right,
                                            const Standard& standard) -> Judgement {
    if (same(given, right, standard)) return {};
    std::optional<Fault> fault = objection(given, standard.precision);
    return {fault ? 0 : 1, std::move(fault)};
  };
}

}  // namespace judge
}  // namespace showwork
