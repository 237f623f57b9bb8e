#pragma once

#include "core/base/prelude.hpp"

namespace showwork::cli {

/// A bar on standard error, if that is a terminal. It is wiped when this is destroyed.
class ProgressBar {
 public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void operator()(std::size_t done, std::size_t all);

 private:
  bool on_terminal_;
  std::optional<std::size_t> percent_;
  int width_ = 0;
};

}  // namespace showwork::cli
