#pragma once

#include <utility>

namespace showwork {

/// A copy of `object` with one member changed.
template <class Object, class Member, class Value>
Object changed(Object object, Member Object::* member, Value value) {
  object.*member = std::move(value);
  return object;
}

/// Joins lambdas into one visitor for `std::visit`.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};

template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace showwork
