#include "core/number/spelling.hpp"
#include "marking/judges/judgement.hpp"

namespace showwork {
namespace {

/// What floating point may have cost a number that was not rounded on purpose.
Rational slack_for(const Number& right) {
  return unit_at(right == 0 ? 12 : 9 + std::max(0, first_place(right)));
}

/// Its last decimal place; nothing if it is not a short decimal.
std::optional<int> last_place(const Number& value) {
  constexpr int most_digits = 12;
  if (!value.is_rational() || value == 0) return std::nullopt;
  const int first = std::max(0, first_place(value));
  for (int place = first; place < first + most_digits; ++place) {
    if ((value.rational() / unit_at(place)).is_integer()) return place;
  }
  return std::nullopt;
}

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
    return value.is<Number>() ? std::abs(value.number().to_double()) : std::nan("");
  };
  return any_of(coordinates, [&](const Value& other) {
    return size_of(given) + size_of(right) <= std::min(1e-12 * size_of(other), 1e-9);
  });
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

bool is_one_item_repeated(const List& items) {
  return std::ranges::adjacent_find(items, std::not_equal_to()) == items.end();
}

/// Gathers the numbers of both in order. False if their lists differ in size.
bool gather_numbers(const Value& own, const Value& key, List& theirs, List& ours) {
  if (own.content().index() != key.content().index()) return false;
  if (!key.is<List>()) {
    theirs.push_back(own);
    ours.push_back(key);
    return true;
  }
  return std::ranges::equal(own.list(), key.list(), [&](const Value& a, const Value& b) {
    return gather_numbers(a, b, theirs, ours);
  });
}

}  // namespace

bool Precision::accepts(const Number& given, const Number& right) const {
  if (given.is_rational() && right.is_rational() && given == right) return true;
  spend(40);
  const Number error = abs(given - right);
  const bool exact = given.is_exact() && right.is_exact();
  if (tolerance && error <= *tolerance) return true;
  static const Rational most_slack = unit_at(9);
  if ((!tolerance || !exact) && error <= most_slack && error <= slack_for(right)) return true;
  // A large approximation does not have its decimal places.
  if (!right.is_exact() && error <= most_slack * abs(right)) return true;
  // JSON holds the nearest double, which for a large value has a larger error than that.
  if (given.is_rational() && given.to_double() == right.to_double() && !tolerance) return true;
  if (tolerance && !decimals) return false;
  const int significant = decimals ? 1 : 2;
  return is_rounding_from(given, right,
                          std::max(decimals.value_or(2), first_place(right) + significant - 1));
}

bool Precision::is_too_coarse(const Number& given, const Number& right) const {
  const std::optional<int> place = last_place(given);
  return place && !accepts(given, right) && 2 * abs(given - right) <= unit_at(*place);
}

bool Precision::has_too_few_decimals(const Number& given) const {
  const std::optional<int> place = last_place(given);
  return place > 0 && !accepts(abs(given), abs(given) + unit_at(*place) / 3);
}

Text Precision::describe() const {
  if (!tolerance && !decimals) {
    return "exactly, or to at least 2 decimal places and 2 significant digits";
  }
  Text text = "exactly";
  if (tolerance && *tolerance > 0) text += compose(", or to within {}", rounded(*tolerance, 9));
  if (decimals) text += compose(", or to at least {}", amount(*decimals, "decimal place"));
  return text;
}

bool same(const Value& given, const Value& right, const Standard& standard) {
  spend(3);
  if (given.content().index() != right.content().index()) return false;
  if (right.is<Number>()) return standard.precision.accepts(given.number(), right.number());
  if (right.is<List>()) return same_items(given.list(), right.list(), standard);
  if (!right.is<Record>()) return given == right;
  const Shape& shape = standard.shape;
  if (shape.form != Shape::Form::map) return same_fields(given.record(), right.record(), standard);
  return same_entries(given.record(), right.record(), standard.with(shape.item()));
}

bool identical(const Value& given, const Value& right, const Standard& /*standard*/) {
  return given == right;
}

bool same_direction(const Value& given, const Value& right, const Standard& standard) {
  if (right.is<List>()) {
    return std::ranges::equal(given.list(), right.list(), [&](const Value& a, const Value& b) {
      return same_direction(a, b, standard);
    });
  }
  const Rational turns = floor((given.number() - right.number() + 180) / 360);
  return standard.precision.accepts(given.number(), right.number() + 360 * turns);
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
      const Vector normal = ours.resized(3);
      if (!normal.is_zero()) factors.push_back(1 / length(normal));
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

bool looks_worked_out(const Value& own, const Value& key) {
  List theirs;
  List ours;
  if (!gather_numbers(own, key, theirs, ours)) return false;
  std::size_t new_zeros = 0;
  for (std::size_t i = 0; i < ours.size(); ++i) new_zeros += theirs[i] == 0 && ours[i] != 0 ? 1 : 0;
  return 4 * new_zeros <= ours.size() &&
         (!is_one_item_repeated(theirs) || is_one_item_repeated(ours));
}

}  // namespace showwork
