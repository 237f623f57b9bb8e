#pragma once

#include <atomic>
#include <mutex>

#include "core/base/work.hpp"

namespace showwork {

/// A value that is made once, by the first thread to need it. Copies share it. It has a work
/// meter of its own, so that no caller pays for being the first.
template <class T>
class Lazy {
 public:
  /// For a member that is assigned later.
  Lazy() = default;
  explicit Lazy(Callback<T()> make) : state_(new State{std::move(make)}) {}

  const T& operator*() const {
    if (state_->is_made) return *state_->value;
    const std::scoped_lock lock(state_->mutex);
    if (!state_->value) state_->value.emplace(metered(state_->make));
    state_->is_made = true;
    return *state_->value;
  }
  const T* operator->() const { return &**this; }

 private:
  struct State {
    Callback<T()> make;
    std::mutex mutex;
    std::optional<T> value;
    std::atomic<bool> is_made = false;
  };

  std::shared_ptr<State> state_;
};

/// Keeps the results for a few keys, for any thread. A copy starts empty. As with Lazy, a result
/// has a work meter of its own, so that no caller pays for being the first.
template <class T, class... Keys>
class Memo {
 public:
  Memo() = default;
  Memo(const Memo& /*other*/) {}
  Memo& operator=(const Memo& other) {
    if (this != &other) known_.clear();
    return *this;
  }

  template <class Make>
  T get(const Keys&... keys, Make make) const {
    std::unique_lock lock(mutex_);
    for (const auto& [known, result] : known_) {
      if (known == std::tie(keys...)) return result;
    }
    lock.unlock();
    T result = metered(make);
    lock.lock();
    if (known_.size() < most_kept) known_.emplace_back(std::tuple(keys...), result);
    return result;
  }

 private:
  static constexpr std::size_t most_kept = 200;

  mutable std::mutex mutex_;
  mutable std::vector<std::pair<std::tuple<Keys...>, T>> known_;
};

}  // namespace showwork
