// The judges of single values, maps and records. Those of lists are in list_judges.cpp.

#include "marking/judges.hpp"

#include <algorithm>
#include <map>

#include "solution/decimals.hpp"
#include "solution/notation.hpp"

namespace showwork {
namespace {

using Form = Shape::Form;

using Lookup = std::map<std::string_view, const Value*>;

Lookup by_key(const Record& record) {
  Lookup lookup;
  for (const auto& [key, value] : record) lookup.emplace(key, &value);
  return lookup;
}

bool same_entries(const Record& given, const Record& right, const Standard& entry) {
  Lookup unmatched = by_key(given);
  for (const auto& [key, value] : right) {
    const auto found = unmatched.extract(key);
    if (found ? !same(*found.mapped(), value, entry) : !value.is_none()) return false;
  }
  return std::ranges::all_of(unmatched, [](const auto& extra) { return extra.second->is_none(); });
}

bool same_fields(const Record& given, const Record& right, const Standard& standard) {
  return std::ranges::all_of(standard.shape.members, [&](const Shape& field) {
    const Value* ours = find(right, field.key);
    const Value* theirs = find(given, field.key);
    return ours == nullptr || theirs == nullptr ? field.optional || ours == theirs
                                                : same(*theirs, *ours, standard.with(field));
  });
}

bool same_items(const List& given, const List& right, const Standard& standard) {
  if (given.size() != right.size()) return false;
  for (std::size_t i = 0; i < given.size(); ++i) {
    if (!same(given[i], right[i], standard.with(standard.shape.item(i)))) return false;
  }
  return true;
}

bool is_empty(const Value& value) {
  const auto* list = std::get_if<List>(&value.content());
  return list != nullptr && list->empty();
}

Judgement wrong(const Value& given, const Value& right, const Standard& standard) {
  const Shape& shape = standard.shape;
  const auto* number = std::get_if<Number>(&given.content());
  const Text written = in_decimals(shown(given, shape));
  Fault fault{.correction = compose("it should be {}, not {}", shown(right, shape), written)};
  if (number != nullptr && !right.is_none() &&
      standard.precision.is_near_miss(*number, right.number())) {
    const Text advice =
        compose("round only at the end, and write it {}", standard.precision.describe());
    fault.correction = compose("{} is too coarse for {}; {}", written, shown(right, shape), advice);
    fault.hint = compose("this is too coarse; {}", advice);
  }
  return {0, std::move(fault)};
}

/// All or nothing, as most entries of most matrices are 0 or 1.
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
class Tally {
 public:
  void add(const Text& place, const Value& subject, Judgement part) {
    total_ += part.credit;
    ++count_;
    note(place, subject, std::move(part));
  }

  /// For a part that earns nothing, but costs what it lacks.
  void deduct(const Text& place, const Value& subject, Judgement part) {
    total_ -= 1 - part.credit;
    note(place, subject, std::move(part));
  }

  Judgement mean() && {
    if (result_.fault) result_.credit = count_ == 0 ? 0 : std::max<Rational>(total_ / count_, 0);
    return std::move(result_);
  }

 private:
  void note(const Text& place, const Value& subject, Judgement part) {
    if (result_.fault || !part.fault) return;
    Fault& fault = result_.fault.emplace(*std::move(part.fault));
    fault.place = fault.place.empty() ? place : place + (place.empty() ? "" : ", ") + fault.place;
    fault.subject = subject;
    result_.first_error = part.first_error;
  }

  Rational total_;
  std::size_t count_ = 0;
  Judgement result_;
};

}  // namespace

bool same(const Value& given, const Value& right, const Standard& standard) {
  if (given.content().index() != right.content().index()) return false;
  if (std::holds_alternative<Number>(right.content())) {
    return standard.precision.accepts(given.number(), right.number());
  }
  if (std::holds_alternative<List>(right.content())) {
    return same_items(given.list(), right.list(), standard);
  }
  if (!std::holds_alternative<Record>(right.content())) return given == right;
  return standard.shape.form == Form::map
             ? same_entries(given.record(), right.record(), standard.with(standard.shape.item()))
             : same_fields(given.record(), right.record(), standard);
}

Same same_up_to(Factor allowed) {
  return [allowed](const Value& given, const Value& right, const Standard& standard) {
    const Vector theirs = given.vector();
    const Vector ours = right.vector();
    if (theirs.size() != ours.size() || theirs.is_zero() != ours.is_zero()) return false;
    std::vector<Number> factors{1};
    if (allowed != Factor::sign && !ours.is_zero()) {
      // What is rounded shows no factor exactly, so the usual ones are tried too.
      factors.push_back(1 / length(ours));
      if (const Vector normal = ours.resized(3); !normal.is_zero()) {
        factors.push_back(1 / length(normal));
      }
      for (std::size_t i = 0; i < ours.size(); ++i) {
        if (ours[i] != 0 && theirs[i] != 0) factors.push_back(abs(theirs[i] / ours[i]));
      }
    }
    // All that is tiny is within the tolerance of all else that is, so it must be exact.
    if (allowed != Factor::sign && squared_length(theirs) < Rational(1, 1'000'000)) {
      return are_parallel(theirs, ours) && (allowed == Factor::nonzero || dot(theirs, ours) >= 0);
    }
    return std::ranges::any_of(factors, [&](const Number& k) {
      return same(given, k * ours, standard) ||
             (allowed != Factor::positive && same(given, -k * ours, standard));
    });
  };
}

Judgement apply(const Judge& judge, const Value& given, const Value& right,
                const Standard& standard) {
  if (!given.is_none() && !right.is_none()) return judge(given, right, standard);
  // "none" is read as an empty list where there can be one.
  if (right.is_none() && (given.is_none() || is_empty(given))) return {};
  return wrong(given, right, standard);
}

Text as_written(const Number& value) { return in_decimals(with_decimal(value)); }

Text shown(const Value& value, const Shape& shape) {
  constexpr std::size_t most_items = 12;
  if (const auto* number = std::get_if<Number>(&value.content())) return with_decimal(*number);
  const auto* list = std::get_if<List>(&value.content());
  if (list == nullptr || list->size() <= most_items || shape.is_matrix) return notate(value, shape);
  return notate(List(list->begin(), list->begin() + most_items), shape) + " …";
}

namespace judge {

Judge usual() {
  return [](const Value& given, const Value& right, const Standard& standard) {
    if (standard.shape.is_matrix) return judge_matrix(given, right, standard);
    switch (standard.shape.form) {
      case Form::list: return sequence()(given, right, standard);
      case Form::rows: return sequence("row")(given, right, standard);
      case Form::path: return path()(given, right, standard);
      case Form::map: return entries()(given, right, standard);
      case Form::record: return fields()(given, right, standard);
      default: return same(given, right, standard) ? Judgement() : wrong(given, right, standard);
    }
  };
}

Judge whole(Same alike) {
  return
      [alike = std::move(alike)](const Value& given, const Value& right, const Standard& standard) {
        return alike(given, right, standard) ? Judgement() : wrong(given, right, standard);
      };
}

Judge any_valid(Objection objection) {
  return [objection = std::move(objection)](const Value& given, const Value& right,
                                            const Standard& standard) -> Judgement {
    if (same(given, right, standard)) return {};
    std::optional<Fault> fault = objection(given, standard.precision);
    return {fault ? 0 : 1, std::move(fault)};
  };
}

Judge entries(Judge each) {
  return
      [each = std::move(each)](const Value& given, const Value& right, const Standard& standard) {
        const Standard entry = standard.with(standard.shape.item());
        Lookup unmatched = by_key(given.record());
        Tally tally;
        for (const auto& [key, value] : right.record()) {
          if (const auto found = unmatched.extract(key)) {
            Judgement one = apply(each, *found.mapped(), value, entry);
            const Text place = one.fault ? compose("at {}", name(key)) : Text();
            tally.add(place, key, std::move(one));
          } else if (value.is_none() && !given.record().empty()) {
            tally.add({}, key, {});
          } else {
            const Text correction = compose("there is nothing for {}, which should be {}",
                                            name(key), shown(value, entry.shape));
            tally.add({}, key, {0, Fault{.correction = correction, .hint = "an entry is missing"}});
          }
        }
        for (const auto& [key, value] : unmatched) {
          if (value->is_none()) continue;
          tally.deduct(compose("at {}", name(key)), {},
                       {0, Fault{.correction = "there should be no such entry"}});
        }
        return std::move(tally).mean();
      };
}

Judge fields(std::vector<std::pair<std::string_view, Judge>> special) {
  return [special = std::move(special)](const Value& given, const Value& right,
                                        const Standard& standard) {
    Tally tally;
    for (const Shape& field : standard.shape.members) {
      const Value* theirs = find(given.record(), field.key);
      const Value* ours = find(right.record(), field.key);
      if (theirs == nullptr || ours == nullptr) continue;
      const auto own =
          std::ranges::find(special, field.key, &std::pair<std::string_view, Judge>::first);
      Judgement part =
          apply(own == special.end() ? usual() : own->second, *theirs, *ours, standard.with(field));
      const Value subject = std::string(field.key);
      if (field.optional) {
        tally.deduct(verbatim(field.key), subject, std::move(part));
      } else {
        tally.add(verbatim(field.key), subject, std::move(part));
      }
    }
    return std::move(tally).mean();
  };
}

}  // namespace judge
}  // namespace showwork
