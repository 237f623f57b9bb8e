#include <cstdio>
#include <filesystem>

#include "authoring.hpp"
#include "core/base/files.hpp"
#include "kinds/catalog.hpp"
#include "reference.hpp"

namespace showwork::cli {
namespace {

void write_reference(const std::filesystem::path& folder) {
  remove_all(folder / "schemas");
  create_directories(folder / "schemas");
  const auto write_schema = [&](const std::string& name) {
    print_schema({.operands = {name}, .output = folder / "schemas" / (name + ".schema.json")});
  };
  write_schema("assignment");
  for (const Kind& kind : catalog()) write_schema(std::string(kind.name));

  const std::vector<Command> table = commands();
  write_file(folder / "showwork", bash_completion(table));
  write_file(folder / "_showwork", zsh_completion(table));
  write_file(folder / "showwork.1", man_page(table));
}

}  // namespace
}  // namespace showwork::cli

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  try {
    showwork::cli::write_reference(argv[1]);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
