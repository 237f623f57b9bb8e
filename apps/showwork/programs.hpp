#pragma once

#include <csignal>

#include "core/documents/transcript.hpp"
#include "output/render/formats.hpp"

// Running other programs, and stopping them and this one.

namespace showwork::cli {

/// Empty if the variable is not set.
std::string_view environment(const char* name);

struct Compiled {
  std::string pdf;
  std::string log;
};

/// Runs the pdflatex on PATH in a scratch folder, with no shell and no shell escape. Throws
/// Error with what to install, or with TeX's own complaint.
Compiled compile_pdf(const Latex& latex);

/// It runs pdftotext. Null if that is not on PATH.
PdfReader pdf_reader();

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

/// Throws Error if the program has been asked to stop.
void throw_if_stopped();

auto stoppably(const auto& work) {
  const DeferredStop deferred;
  return work();
}

}  // namespace showwork::cli
