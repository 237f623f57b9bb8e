#include <csignal>

#include "commands.hpp"

namespace {

int report(const char* prefix, const char* message) {
  std::fprintf(stderr, "%s%s\n", prefix, message);
  return static_cast<int>(showwork::cli::ExitStatus::failed);
}

}  // namespace

int main(int argc, char** argv) {
  // A closed pipe and a file-size limit become errors of the write that meets them.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return static_cast<int>(
        showwork::cli::run_command_line({argv + 1, argv + argc}, SHOWWORK_VERSION));
  } catch (const showwork::LocatedError& error) {
    return report("", error.what());
  } catch (const showwork::Error& error) {
    return report("showwork: ", error.what());
  } catch (const std::bad_alloc&) {
    return report("showwork: ", "this problem needs more memory than there is");
  } catch (const std::exception& error) {
    return report("showwork: this is a bug in showwork, not an error in your file: ", error.what());
  }
}
