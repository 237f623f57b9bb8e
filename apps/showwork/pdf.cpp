#include "pdf.hpp"

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/error.hpp"
#include "core/base/scratch_folder.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view what_to_install =
    "install TeX Live (on Debian or Ubuntu: apt-get install texlive-latex-recommended "
    "texlive-pictures), or write a .tex or .html file instead";

Error system_failure(std::string_view action) {
  return Error{fmt::format("cannot {}: {}", action, std::generic_category().message(errno))};
}

fs::path find_pdflatex() {
  const char* folders = std::getenv("PATH");
  for (const std::string_view folder : split(folders == nullptr ? "" : folders, ':')) {
    const fs::path program = fs::path(folder) / "pdflatex";
    if (!folder.empty() && access(program.c_str(), X_OK) == 0) return fs::absolute(program);
  }
  throw Error(fmt::format("a PDF needs pdflatex, which is not on PATH; {}", what_to_install));
}

/// Whether it succeeded. All that it has to say is in its log.
bool run_pdflatex(const fs::path& program, const fs::path& folder) {
  const pid_t child = fork();
  if (child < 0) throw system_failure("run pdflatex");
  if (child == 0) {
    const int nowhere = open("/dev/null", O_RDWR);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, stream);
    if (chdir(folder.c_str()) == 0) {
      execl(program.c_str(), program.c_str(), "-no-shell-escape", "-interaction=batchmode",
            "-halt-on-error", "page.tex", nullptr);
    }
    _exit(EXIT_FAILURE);
  }
  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) throw system_failure("wait for pdflatex");
  }
  return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

Error tex_failure(std::string_view log) {
  for (const std::string_view line : split(log, '\n')) {
    if (!line.starts_with('!')) continue;
    const bool too_large = line.find("capacity exceeded") != std::string_view::npos;
    return Error{fmt::format("pdflatex failed: {}\n{}", printable(trim(line.substr(1))),
                             too_large ? "This is too much for TeX; write a .html file instead"
                                       : fmt::format("If a file is missing, {}", what_to_install))};
  }
  return Error{fmt::format("pdflatex failed without saying why; {}", what_to_install)};
}

}  // namespace

std::string compile_pdf(std::string_view latex) {
  const fs::path program = find_pdflatex();
  const ScratchFolder folder;
  folder.write("page.tex", latex);
  const bool succeeded = run_pdflatex(program, folder.path());
  std::string pdf = folder.read("page.pdf");
  if (!succeeded || pdf.empty()) throw tex_failure(folder.read("page.log"));
  return pdf;
}

}  // namespace showwork::cli
