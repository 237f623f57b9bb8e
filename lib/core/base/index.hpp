#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

/// A position in an IndexedVector. Indices with different tags do not mix:
///
///     using Vertex = Index<struct VertexTag>;
///
/// A default-constructed index refers to nothing and is not `valid()`.
template <class Tag>
class Index {
 public:
  constexpr Index() = default;
  constexpr explicit Index(std::size_t value) : value_(static_cast<std::uint32_t>(value)) {}

  constexpr std::size_t value() const { return value_; }
  constexpr bool valid() const { return *this != Index(); }

  friend constexpr auto operator<=>(Index, Index) = default;

 private:
  std::uint32_t value_ = std::numeric_limits<std::uint32_t>::max();
};

/// The indices 0 to size - 1, for a range-based `for`.
template <class I>
class IndexRange {
 public:
  struct Iterator {
    std::size_t position;

    I operator*() const { return I(position); }
    void operator++() { ++position; }
    bool operator==(const Iterator&) const = default;
  };

  explicit IndexRange(std::size_t size) : size_(size) {}

  Iterator begin() const { return {0}; }
  Iterator end() const { return {size_}; }
  std::size_t size() const { return size_; }

 private:
  std::size_t size_;
};

/// A vector that only the index type `I` can subscript.
template <class I, class T>
class IndexedVector {
 public:
  IndexedVector() = default;
  explicit IndexedVector(std::size_t size, const T& value = T()) : items_(size, value) {}
  explicit IndexedVector(std::vector<T> items) : items_(std::move(items)) {}

  decltype(auto) operator[](I index) { return items_[index.value()]; }
  decltype(auto) operator[](I index) const { return items_[index.value()]; }

  /// Appends `item` and returns its index.
  I add(T item) {
    items_.push_back(std::move(item));
    return I(items_.size() - 1);
  }
  void reserve(std::size_t size) { items_.reserve(size); }

  std::size_t size() const { return items_.size(); }
  bool empty() const { return items_.empty(); }
  IndexRange<I> indices() const { return IndexRange<I>(size()); }
  const std::vector<T>& items() const { return items_; }

  auto begin() { return items_.begin(); }
  auto end() { return items_.end(); }
  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }

 private:
  std::vector<T> items_;
};

}  // namespace showwork
