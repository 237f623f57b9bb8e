#include "stopping.hpp"

#include <atomic>

#include "core/base/error.hpp"

namespace showwork::cli {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a handler can reach no other.
std::atomic<int> stopping_signal = 0;

void note_signal(int signal) { stopping_signal = signal; }

}  // namespace

DeferredStop::DeferredStop() {
  for (std::size_t i = 0; i < signals.size(); ++i) {
    before_[i] = std::signal(signals[i], note_signal);
    if (before_[i] == SIG_IGN) std::signal(signals[i], SIG_IGN);  // As under nohup.
  }
}

DeferredStop::~DeferredStop() {
  for (std::size_t i = 0; i < signals.size(); ++i) std::signal(signals[i], before_[i]);
  if (is_stopped()) std::raise(stopping_signal);
}

bool is_stopped() { return stopping_signal != 0; }

void throw_if_stopped() {
  if (is_stopped()) throw Error("stopped");
}

}  // namespace showwork::cli
