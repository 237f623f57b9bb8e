#include "programs.hpp"

#include <atomic>
#include <filesystem>
#include <thread>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/files.hpp"

namespace showwork::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view what_to_install =
    "install TeX Live (on Debian or Ubuntu: apt-get install texlive-latex-recommended "
    "texlive-pictures), or write a .tex or .html file instead";

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a handler can reach no other.
std::atomic<int> stopping_signal = 0;

void note_signal(int signal) { stopping_signal = signal; }
bool is_stopped() { return stopping_signal != 0; }

Error system_failure(std::string_view action) {
  return {"cannot {}: {}", action, std::generic_category().message(errno)};
}

std::optional<fs::path> find_program(std::string_view name) {
  for (const std::string_view folder : split(environment("PATH"), ':')) {
    const fs::path program = fs::path(folder) / name;
    if (!folder.empty() && access(program.c_str(), X_OK) == 0) return fs::absolute(program);
  }
  return std::nullopt;
}

/// Whether it succeeded. What it prints is thrown away. A `bounded` run has limits on its time,
/// memory and output.
bool run_in(const fs::path& folder, const fs::path& program, std::vector<const char*> arguments,
            bool bounded) {
  arguments.insert(arguments.begin(), program.c_str());
  arguments.push_back(nullptr);
  const pid_t child = fork();
  if (child < 0) throw system_failure("run " + program.filename().string());
  if (child == 0) {
    const int nowhere = open("/dev/null", O_RDWR);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, stream);
    const auto limit = [bounded](auto resource, rlim_t most) {
      const rlimit both{most, most};
      if (bounded) setrlimit(resource, &both);
    };
    limit(RLIMIT_CPU, 20);
    limit(RLIMIT_AS, rlim_t{1} << 30);
    limit(RLIMIT_FSIZE, limits::transcript_bytes);
    if (chdir(folder.c_str()) == 0) execv(program.c_str(), const_cast<char**>(arguments.data()));
    _exit(EXIT_FAILURE);
  }
  int status = 0;
  // A signal reaches only one thread, so each must look for itself.
  for (pid_t ended = 0; (ended = waitpid(child, &status, WNOHANG)) != child;) {
    if (ended < 0) throw system_failure("wait for " + program.filename().string());
    if (is_stopped()) kill(child, SIGKILL);
    std::this_thread::sleep_for(std::chrono::milliseconds(3));
  }
  throw_if_stopped();
  return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

Error tex_failure(std::string_view log) {
  for (const std::string_view line : split(log, '\n')) {
    if (!line.starts_with('!')) continue;
    // TeX quotes the line at fault, which can only be the author's own if a command is unknown.
    const std::size_t at = log.find("\nl.");
    if (at != nowhere && line.starts_with("! Undefined")) {
      return {"pdflatex failed: {}\n{}\nCheck the preamble", trim(line.substr(1)),
              printable(split(log.substr(at + 1), '\n').front())};
    }
    return {"pdflatex failed: {}\n{}", printable(trim(line.substr(1))),
            line.find("capacity exceeded") != nowhere
                ? "This is too much for TeX; write a .html file instead"
                : fmt::format("If a file is missing, {}", what_to_install)};
  }
  return {"pdflatex failed without saying why; {}", what_to_install};
}

}  // namespace

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

Compiled compile_pdf(const Latex& latex) {
  throw_if_stopped();
  const auto program = find_program("pdflatex");
  if (!program) throw Error("a PDF needs pdflatex, which is not on PATH; {}", what_to_install);
  const ScratchFolder folder;
  folder.write("page.tex", latex.source);
  for (const auto& [name, bytes] : latex.images) folder.write(name, bytes);
  const std::vector arguments{"-no-shell-escape", "-interaction=batchmode", "-halt-on-error",
                              "page.tex"};
  const bool succeeded = run_in(folder.path(), *program, arguments, false);
  Compiled compiled{folder.read("page.pdf"), folder.read("page.log")};
  if (!succeeded || compiled.pdf.empty()) throw tex_failure(compiled.log);
  return compiled;
}

PdfReader pdf_reader() {
  const auto program = find_program("pdftotext");
  if (!program) return {};
  return [program = *program](std::string_view pdf) -> std::optional<std::string> {
    const ScratchFolder folder;
    folder.write("in.pdf", pdf);
    const std::vector arguments{"-layout", "-enc", "UTF-8", "in.pdf", "out.txt"};
    if (!run_in(folder.path(), program, arguments, true)) return std::nullopt;
    return folder.read("out.txt");
  };
}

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

void throw_if_stopped() {
  if (is_stopped()) throw Error("stopped");
}

}  // namespace showwork::cli
