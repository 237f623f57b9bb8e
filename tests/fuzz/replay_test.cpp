// Gives each target the files in inputs/: its seeds, and every input that once broke it.

#include <filesystem>
#include <fstream>
#include <iterator>

#include <gtest/gtest.h>

#include "fuzz/target.hpp"
#include "support/folders.hpp"

namespace showwork::fuzz {
namespace {

void replay(const std::string& name, void (*target)(std::string_view)) {
  int accepted = 0;
  for (const auto& file :
       std::filesystem::directory_iterator(testing::source_path("tests/fuzz/inputs/" + name))) {
    std::ifstream stream(file.path(), std::ios::binary);
    try {
      target(std::string(std::istreambuf_iterator<char>(stream), {}));
      ++accepted;
    } catch (const Error& refusal) {
      EXPECT_LT(std::string_view(refusal.what()).size(), 1'000) << file.path();
    } catch (const std::exception& fault) {
      ADD_FAILURE() << file.path() << ": " << fault.what();
    }
  }
  EXPECT_GT(accepted, 0);
}

TEST(Replay, Numbers) { replay("number", number); }
TEST(Replay, OffFiles) { replay("off", off); }
TEST(Replay, ObjFiles) { replay("obj", obj); }
TEST(Replay, Maps) { replay("map", map); }
TEST(Replay, CsvGraphs) { replay("csv_graph", csv_graph); }
TEST(Replay, DotGraphs) { replay("dot_graph", dot_graph); }
TEST(Replay, LSystems) { replay("lsystem", lsystem); }
TEST(Replay, Problems) { replay("problem", problem); }
TEST(Replay, Sheets) { replay("sheet", sheet); }
TEST(Replay, Procedures) { replay("procedure", procedure); }
TEST(Replay, Rosters) { replay("roster", roster); }
TEST(Replay, WebPages) { replay("html", html); }
TEST(Replay, RichText) { replay("rtf", rtf); }
TEST(Replay, WordFiles) { replay("docx", docx); }
TEST(Replay, OpenDocuments) { replay("odt", odt); }
TEST(Replay, Workbooks) { replay("xlsx", xlsx); }

}  // namespace
}  // namespace showwork::fuzz
