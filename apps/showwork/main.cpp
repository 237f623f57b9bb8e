#include <csignal>
#include <cstdio>
#include <exception>
#include <new>

#include "command_line.hpp"
#include "commands.hpp"
#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "output.hpp"

namespace showwork::cli {
namespace {

ExitStatus run(std::vector<std::string> arguments) {
  const std::vector<Command> table = commands();
  const Parsed parsed = parse_command_line(std::move(arguments), table, SHOWWORK_VERSION);
  if (const auto* invocation = std::get_if<Invocation>(&parsed)) {
    const auto& [command, request] = *invocation;
    const ExitStatus status = command->run(request);
    if (command->takes(Options::rendering)) warn_of_unknown_extension(request, "plain text");
    if (command->takes(Options::json)) warn_of_unknown_extension(request, "JSON");
    return status;
  }
  write_standard_output(std::get<std::string>(parsed));
  return ExitStatus::done;
}

int report(const char* prefix, const char* message) {
  std::fprintf(stderr, "%s%s\n", prefix, message);
  return static_cast<int>(ExitStatus::failed);
}

}  // namespace
}  // namespace showwork::cli

int main(int argc, char** argv) {
  using showwork::cli::report;
  // A closed pipe and a file-size limit become errors of the write that meets them.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return static_cast<int>(showwork::cli::run({argv + 1, argv + argc}));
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
