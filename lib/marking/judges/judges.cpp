// The judges of single values, maps and records. The judges of lists are in list_judges.cpp.

#include "marking/judges/judges.hpp"

namespace showwork {
namespace {

using Form = Shape::Form;

bool is_empty(const Value& value) {
  const auto* list = std::get_if<List>(&value.content());
  return list != nullptr && list->empty();
}

Judgement wrong(const Value& given, const Value& right, const Standard& standard) {
  return {0, standard.wants_words() ? correction_of(given, right, standard) : Fault::wordless()};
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
  void add(const Text& place, const Value& subject, Judgement part) {
    total_ += part.credit;
    ++count_;
    note(place, subject, std::move(part));
  }

  /// For an optional part: it earns nothing if it is right, and loses credit if it is wrong.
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
    fault.place_within(place);
    fault.subject = subject;
    result_.first_error = part.first_error;
  }

  Rational total_;
  std::size_t count_ = 0;
  Judgement result_;
};

}  // namespace

Judgement apply(const Judge& judge, const Value& given, const Value& right,
                const Standard& standard) {
  if (!given.is_none() && !right.is_none()) return judge(given, right, standard);
  // "none" is read as an empty list where there can be one.
  if (right.is_none() && (given.is_none() || is_empty(given))) return {};
  return wrong(given, right, standard);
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
  return [each = std::move(each)](const Value& given, const Value& right,
                                  const Standard& standard) {
    const Standard entry = standard.with(standard.shape.item());
    auto unmatched = by_key(given.record());
    MeanCredit credit;
    for (const auto& [key, value] : right.record()) {
      if (const auto found = unmatched.extract(key)) {
        Judgement one = apply(each, *found.mapped(), value, entry);
        if (one.fault && standard.verdict_only) {
          return Judgement{0, Fault::wordless(key), one.first_error};
        }
        const Text place =
            one.fault && standard.wants_words() ? compose("at {}", name(key)) : Text();
        credit.add(place, key, std::move(one));
      } else if (value.is_none() && !given.record().empty()) {
        credit.add({}, key, {});
      } else {
        const Text correction = compose("the entry for {} is missing; it should be {}", name(key),
                                        shown(value, entry.shape));
        credit.add({}, key, {0, Fault{.correction = correction, .hint = "an entry is missing"}});
      }
    }
    for (const auto& [key, value] : unmatched) {
      if (value->is_none()) continue;
      credit.deduct(compose("at {}", name(key)), {},
                    {0, Fault{.correction = "this entry should not be there"}});
    }
    return std::move(credit).mean();
  };
}

Judge fields(std::vector<std::pair<std::string_view, Judge>> special) {
  return [special = std::move(special)](const Value& given, const Value& right,
                                        const Standard& standard) {
    MeanCredit credit;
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
        credit.deduct(verbatim(field.key), subject, std::move(part));
      } else {
        credit.add(verbatim(field.key), subject, std::move(part));
      }
    }
    return std::move(credit).mean();
  };
}

}  // namespace judge
}  // namespace showwork
