#pragma once

#include <array>
#include <functional>
#include <memory>

namespace showwork {

template <class Signature>
class Callback;

/// A `std::function` that takes far less time to compile, which counts where the kinds hand over
/// more than a thousand lambdas. Copies share the function, so it cannot be `mutable`.
template <class Result, class... Arguments>
class Callback<Result(Arguments...)> {
 public:
  Callback() = default;
  template <class F>
    requires(!std::is_same_v<F, Callback>) && requires(const F& function) {
      static_cast<Result>(function(std::declval<Arguments>()...));
    }
  Callback(F function) : call_(&call<F>) {
    if constexpr (sizeof(F) <= sizeof(room_) && alignof(F) <= alignof(void*) &&
                  std::is_trivially_copyable_v<F>) {
      new (&room_) F(function);
    } else {
      shared_ = {static_cast<const void*>(new F(std::move(function))), &destroy<F>};
    }
  }

  explicit operator bool() const { return call_ != nullptr; }
  // NOLINTNEXTLINE(performance-unnecessary-value-param): each is moved on.
  Result operator()(Arguments... arguments) const {
    if (call_ == nullptr) throw std::bad_function_call();
    return call_(shared_ ? shared_.get() : &room_, std::forward<Arguments>(arguments)...);
  }

 private:
  template <class F>
  static void destroy(const void* function) {
    delete static_cast<const F*>(function);
  }
  template <class F>
  static Result call(const void* function, Arguments&&... arguments) {
    return (*static_cast<const F*>(function))(std::forward<Arguments>(arguments)...);
  }

  /// A small lambda is held here, as the reader makes many and allocation is slow.
  alignas(void*) std::array<std::byte, 3 * sizeof(void*)> room_{};
  std::shared_ptr<const void> shared_;
  Result (*call_)(const void*, Arguments&&...) = nullptr;
};

}  // namespace showwork
