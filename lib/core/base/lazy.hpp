#pragma once

#include <mutex>

#include "core/base/work.hpp"

namespace showwork {

/// A value that is made once, by the first thread to need it. Copies share it. It has a work
/// meter of its own, so that no caller pays for being the first.
template <class T>
class Lazy {
 public:
  explicit Lazy(std::function<T()> make) : state_(new State{std::move(make)}) {}

  const T& operator*() const {
    const std::scoped_lock lock(state_->mutex);
    if (!state_->value) state_->value.emplace(metered(state_->make));
    return *state_->value;
  }
  const T* operator->() const { return &**this; }

 private:
  struct State {
    std::function<T()> make;
    std::mutex mutex;
    std::optional<T> value;
  };

  std::shared_ptr<State> state_;
};

}  // namespace showwork
