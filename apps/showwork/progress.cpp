#include "progress.hpp"

#include <cstdio>

#include <unistd.h>

#include "core/base/strings.hpp"

namespace showwork::cli {

ProgressBar::ProgressBar() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
  if (percent_) std::fprintf(stderr, "\r%*s\r", width_, "");
}

void ProgressBar::operator()(std::size_t done, std::size_t all) {
  constexpr std::size_t length = 40;
  if (!on_terminal_ || percent_ == 100 * done / all) return;
  percent_ = 100 * done / all;
  const std::string line = fmt::format("[{:<{}}] {} of {}", std::string(length * done / all, '#'),
                                       length, grouped(done), grouped(all));
  width_ = static_cast<int>(line.size());
  std::fprintf(stderr, "\r%s", line.c_str());
}

}  // namespace showwork::cli
