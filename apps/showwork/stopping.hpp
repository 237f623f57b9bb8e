#pragma once

#include <csignal>

#include "core/base/prelude.hpp"

namespace showwork::cli {

/// While it lives, Ctrl-C and the like only ask the program to stop, so that it can remove its
/// temporary files. When it is destroyed, a signal that has come takes its usual effect.
class DeferredStop {
 public:
  DeferredStop();
  DeferredStop(const DeferredStop&) = delete;
  DeferredStop& operator=(const DeferredStop&) = delete;
  ~DeferredStop();

 private:
  static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};

  std::array<void (*)(int), signals.size()> before_{};
};

bool is_stopped();
/// Throws Error if the program has been asked to stop.
void throw_if_stopped();

template <class Work>
auto stoppably(Work work) {
  const DeferredStop deferred;
  return work();
}

}  // namespace showwork::cli
