#include "marking/judges/sameness.hpp"

#include "core/base/work.hpp"

namespace showwork {
namespace {

bool same_entries(const Record& given, const Record& right, const Standard& entry) {
  auto unmatched = by_key(given);
  for (const auto& [key, value] : right) {
    const auto found = unmatched.extract(key);
    if (found ? !same(*found.mapped(), value, entry) : !value.is_none()) return false;
  }
  return all_of(unmatched, [](const auto& extra) { return extra.second->is_none(); });
}

bool same_fields(const Record& given, const Record& right, const Standard& standard) {
  return all_of(standard.shape.members, [&](const Shape& field) {
    const Value* ours = find(right, field.key);
    const Value* theirs = find(given, field.key);
    return ours == nullptr || theirs == nullptr ? field.optional || ours == theirs
                                                : same(*theirs, *ours, standard.with(field));
  });
}

/// Whether both values of a coordinate are so small that floating point would lose them beside the
/// others.
bool is_lost_beside(const Value& given, const Value& right, const List& coordinates) {
  const auto size_of = [](const Value& value) {
    const auto* number = std::get_if<Number>(&value.content());
    return number != nullptr ? std::abs(number->to_double()) : std::nan("");
  };
  const auto dwarfs = [&](const Value& other) {
    return size_of(given) + size_of(right) <= std::min(1e-12 * size_of(other), 1e-9);
  };
  return any_of(coordinates, dwarfs);
}

bool same_items(const List& given, const List& right, const Standard& standard) {
  if (given.size() != right.size()) return false;
  for (std::size_t i = 0; i < given.size(); ++i) {
    if (same(given[i], right[i], standard.with(standard.shape.item(i)))) continue;
    const bool is_vector = standard.shape.form == Shape::Form::tuple;
    if (!is_vector || !is_lost_beside(given[i], right[i], right)) return false;
  }
  return true;
}

}  // namespace

bool same(const Value& given, const Value& right, const Standard& standard) {
  spend(3);
  if (given.content().index() != right.content().index()) return false;
  if (std::holds_alternative<Number>(right.content())) {
    return standard.precision.accepts(given.number(), right.number());
  }
  if (std::holds_alternative<List>(right.content())) {
    return same_items(given.list(), right.list(), standard);
  }
  if (!std::holds_alternative<Record>(right.content())) return given == right;
  return standard.shape.form == Shape::Form::map
             ? same_entries(given.record(), right.record(), standard.with(standard.shape.item()))
             : same_fields(given.record(), right.record(), standard);
}

bool identical(const Value& given, const Value& right, const Standard& /*standard*/) {
  return given == right;
}

Same same_up_to(Factor allowed) {
  return [allowed](const Value& given, const Value& right, const Standard& standard) {
    const Vector theirs = given.vector();
    const Vector ours = right.vector();
    if (theirs.size() != ours.size() || theirs.is_zero() != ours.is_zero()) return false;
    // All tiny vectors are within the tolerance of each other, so a tiny vector must be exact.
    if (allowed != Factor::sign && squared_length(theirs) < Rational(1, 1'000'000)) {
      return are_parallel(theirs, ours) && (allowed == Factor::nonzero || dot(theirs, ours) >= 0);
    }
    std::vector<Number> factors{1};
    if (allowed != Factor::sign && !ours.is_zero()) {
      // Rounded coordinates do not give the factor exactly, so the usual factors are tried too.
      factors.push_back(1 / length(ours));
      if (const Vector normal = ours.resized(3); !normal.is_zero()) {
        factors.push_back(1 / length(normal));
      }
      for (std::size_t i = 0; i < ours.size(); ++i) {
        if (ours[i] != 0 && theirs[i] != 0) factors.push_back(abs(theirs[i] / ours[i]));
      }
    }
    return any_of(factors, [&](const Number& k) {
      return same(given, k * ours, standard) ||
             (allowed != Factor::positive && same(given, -k * ours, standard));
    });
  };
}

}  // namespace showwork
