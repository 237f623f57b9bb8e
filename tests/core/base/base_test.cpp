#include <filesystem>

#include <gmock/gmock.h>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/json_writer.hpp"
#include "core/base/names.hpp"
#include "core/base/random.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "support/solving.hpp"

namespace showwork {
namespace {

using namespace std::string_literals;
using ::testing::ElementsAre;
using testing::error_of;
using ::testing::HasSubstr;

TEST(Callback, KeepsItsFunctionUntilTheLastCopyIsGone) {
  auto step = std::make_shared<int>(3);
  const std::weak_ptr<int> watch = step;
  Callback<long(int)> copy;
  EXPECT_FALSE(copy);
  EXPECT_THROW(copy(1), std::bad_function_call);
  {
    const Callback<long(int)> add = [step = std::move(step)](int n) { return n + *step; };
    copy = add;
  }
  EXPECT_EQ(copy(4), 7);
  copy = {};
  EXPECT_TRUE(watch.expired());
}

TEST(Callback, CopiesASmallFunctionThatItHoldsInPlace) {
  Callback<int(int)> first = [step = 3](int n) { return n + step; };
  const Callback<int(int)> copy = first;
  first = [step = 40](int n) { return n + step; };
  EXPECT_EQ(copy(1), 4);
  EXPECT_EQ(first(1), 41);
}

TEST(Callback, PassesReferencesAndMovesValues) {
  const Callback<void(std::unique_ptr<int>, int&)> store = [](auto from, int& to) { to = *from; };
  int stored = 0;
  store(std::make_unique<int>(5), stored);
  EXPECT_EQ(stored, 5);
}

TEST(Encoding, ReadsEveryUsualForm) {
  EXPECT_EQ(decode_text("\xEF\xBB\xBFé\r\nx\ry"), "é\nx\ny");
  EXPECT_EQ(decode_text("\xFF\xFE\xE9\0\r\0\n\0"s), "é\n");
  EXPECT_EQ(decode_text("\xFE\xFF\0\xE9\xD8\x3D\xDE\x00"s), "é😀");
  EXPECT_EQ(decode_text("\xFF\xFE\0\0\xE9\0\0\0"s), "é");
  EXPECT_EQ(decode_text("+/v8 is not a mark"), "+/v8 is not a mark");
}

TEST(Encoding, ReadsTheOneThatIsNamed) {
  EXPECT_EQ(decode_text("Wa\xB3\xEAsa", Encoding("windows-1250")), "Wałęsa");
  EXPECT_EQ(decode_text("Jos\xE9 \x93x\x94 \x80", Encoding("cp1252")), "José “x” €");
  EXPECT_EQ(decode_text("M\x9Fller\r", Encoding("macintosh")), "Müller\n");
  EXPECT_EQ(decode_text("\x93\x63\x92\x86", Encoding("Shift_JIS")), "田中");
  EXPECT_EQ(decode_text("{\0}\0"s, Encoding("utf-16le")), "{}");
}

TEST(Encoding, KeepsUtf8AndMarksWhateverIsNamed) {
  EXPECT_EQ(decode_text("Wałęsa", Encoding("windows-1250")), "Wałęsa");
  EXPECT_EQ(decode_text("\xFF\xFE\xE9\0"s, Encoding("windows-1250")), "é");
}

TEST(Encoding, NeverGuesses) {
  const std::string error = error_of([] { decode_text("id,name\n1,Wa\xB3\xEAsa\n"); });
  EXPECT_THAT(error, HasSubstr("line 2 is not UTF-8"));
  EXPECT_THAT(error, HasSubstr("save the file as UTF-8"));
  EXPECT_THAT(error, HasSubstr("--encoding"));
  EXPECT_THAT(error_of([] { decode_text("\x93", Encoding("shift_jis")); }),
              HasSubstr("not valid shift_jis"));
  EXPECT_THAT(error_of([] { decode_text("\xEF\xBB\xBF\xE9"); }), HasSubstr("not valid UTF-8"));
  EXPECT_THAT(error_of([] { return Encoding("polish"); }), HasSubstr("no encoding is named"));
}

TEST(Encoding, NamesWhatIsNotText) {
  EXPECT_THAT(error_of([] { decode_text("%PDF-1.7"); }), HasSubstr("a PDF"));
  EXPECT_THAT(error_of([] { decode_text("{\\rtf1"); }), HasSubstr("rich text"));
  EXPECT_THAT(error_of([] { decode_text("abc\0\1"s); }), HasSubstr("not UTF-8 text"));
  EXPECT_THAT(error_of([] { decode_text("\xFF\xFE{\0}"s); }), HasSubstr("not valid UTF-16LE"));
}

TEST(Unicode, KeepsControlCharactersFromTheTerminal) {
  EXPECT_EQ(printable("a\x1b[2Jé\xC2\x9B"), "a\\u001b[2Jé\\u009b");
  EXPECT_EQ(printable("a\uFFFF\uFFFE"), "a\\uffff\\ufffe");
  EXPECT_EQ(json_string("a\"\\\n\x1b😀", true), R"("a\"\\\n\u001b\ud83d\ude00")");
}

TEST(Unicode, MeasuresColumnsAndComposesAccents) {
  EXPECT_EQ(display_width("aé日本"), 6);
  EXPECT_EQ(normalized("e\u0301"), "é");
  EXPECT_EQ(fold_case("ÉCOLE"), "école");
}

TEST(Names, SortWithoutCaseAndWithDigitsByValue) {
  const std::vector<std::string> names{"v10", "V2",   "v1",   "f", "É",
                                       "d",   "10,2", "2,10", "v", "v02"};
  std::vector<std::string> sorted;
  for (const std::size_t i : alphabetical_order(names)) sorted.push_back(names[i]);
  EXPECT_THAT(sorted, ElementsAre("2,10", "10,2", "d", "É", "f", "v", "v1", "V2", "v02", "v10"));
  EXPECT_TRUE(std::ranges::is_sorted(sorted, alphabetically_before));
  EXPECT_TRUE(alphabetically_before("n99999999999999999999", "n100000000000000000000"));
}

TEST(Names, SuggestOnlyWhatIsNear) {
  EXPECT_EQ(did_you_mean("heursitic", {"edges", "heuristic"}), R"( (did you mean "heuristic"?))");
  EXPECT_EQ(did_you_mean("banana", {"edges", "heuristic"}), "");
}

TEST(Strings, CountAndJoinInWords) {
  EXPECT_EQ(counted(1, "vertex", "vertices"), "1 vertex");
  EXPECT_EQ(counted(1'002'003, "edge"), "1,002,003 edges");
  EXPECT_EQ(join_in_words({"a", "b", "c"}, "or"), "a, b or c");
}

TEST(LocatedError, PointsPastTabsAndWideCharacters) {
  const Source source{"hw.json", "first\n\t日本 oops\nlast"};
  EXPECT_STREQ(LocatedError(source, source.text.find("oops"), "bad").what(),
               "hw.json:2:5: bad\n"
               "    日本 oops\n"
               "         ^");
}

TEST(LocatedError, ShowsOnlyPartOfALongLine) {
  const Source source{"a", std::string(5000, 'x') + "!" + std::string(5000, 'y')};
  EXPECT_EQ(LocatedError(source, 5000, "bad").what(), "a:1:5001: bad\n..." + std::string(60, 'x') +
                                                          "!" + std::string(29, 'y') + "...\n" +
                                                          std::string(63, ' ') + "^");
}

TEST(Random, GivesThePublishedSplitMix64Sequence) {
  Random random(1234567);  // The values are those of Rosetta Code's task on SplitMix64.
  EXPECT_EQ(random.next(), 6457827717110365317U);
  EXPECT_EQ(random.next(), 3203168211198807973U);
}

TEST(Files, AreReplacedThroughALinkAndKeepTheirPermissions) {
  namespace fs = std::filesystem;
  const ScratchFolder folder;
  const auto private_file = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(folder.write("key.txt", "old"), private_file);
  fs::create_symlink("key.txt", folder.path("link"));
  write_file(folder.path("link"), "new");
  EXPECT_EQ(folder.read("key.txt"), "new");
  EXPECT_EQ(fs::status(folder.path("key.txt")).permissions(), private_file);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST(Files, NameTheCauseOfAFailure) {
  const ScratchFolder folder;
  EXPECT_THAT(error_of([&] { read_source(folder.path("absent")); }), HasSubstr("No such file"));
  EXPECT_THAT(error_of([&] { read_source(folder.path()); }), HasSubstr("Is a directory"));
  EXPECT_THAT(error_of([&] { write_file(folder.path("a/b"), ""); }), HasSubstr("No such file"));
  EXPECT_EQ(path_beside("hw/p.json", "maps\\a.map"), "hw/maps/a.map");
}

}  // namespace
}  // namespace showwork
