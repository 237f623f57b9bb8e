#include <gmock/gmock.h>

#include "core/base/random.hpp"
#include "core/base/strings.hpp"
#include "course/lms/download_name.hpp"
#include "course/lms/roster.hpp"
#include "course/lms/typed_text.hpp"
#include "course/lms/upload.hpp"

namespace showwork {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

Roster roster_in(const std::string& text, std::string_view id_column = "") {
  return read_roster({"roster.csv", text}, id_column);
}

std::vector<std::string> ids_in(const std::string& text) {
  std::vector<std::string> ids;
  for (const Enrolled& student : roster_in(text).students) ids.push_back(student.id);
  return ids;
}

TEST(Csv, NoCellIsAFormula) {
  EXPECT_EQ(csv_line({"=1+1", " @a", "+1", "-a", "-1.5", "-", "a;=1", "\x1b[m", "'=1", "it's"}),
            "'=1+1,' @a,'+1,'-a,-1.5,-,\"a;=1\",\\u001b[m,''=1,it's\n");
}

TEST(Csv, ReadsBackWhatItWrites) {
  Random random(1);
  constexpr std::string_view letters = "a=-'\",;|\n 1";
  for (int round = 0; round < 2'000; ++round) {
    std::string cell;
    for (int i = random.between(0, 6); i > 0; --i) cell += letters[random.below(letters.size())];
    const CsvTable table = read_csv({"", csv_line({"x", "y"}) + csv_line({"1", cell})},
                                    [](std::string_view key) { return key == "x" || key == "y"; });
    ASSERT_EQ(table.rows.size(), 1) << cell;
    ASSERT_EQ(table.rows[0][1], trim(cell));
  }
}

TEST(Roster, PlainListsAsPeopleKeepThem) {
  for (const char* text : {
           "ann\nbo\n",
           "# Made up\n\n ann \n\nbo\nann",
           "Made-up class\n\nann\nbo\n",
           "student\nann\nbo\n",
           "Made-up class;;\n;;\nName;NetID;Year\nAsh, Ann;ann;2\nBirch, Bo;bo;3\n",
           "sep=;\nStudent;Login\nAnn Ash;ann\nBo Birch;bo\n",
           "Ann Ash\tann\nBo Birch\tbo\n",
           "ann,\"Ash, Ann\"\nbo,\"Birch, Bo\"\n",
           "email|username\na@example.edu|ann\nb@example.edu|bo\n",
       }) {
    EXPECT_THAT(ids_in(text), ElementsAre("ann", "bo")) << text;
  }
  EXPECT_THAT(ids_in("Matrikelnummer\n007\n7\n"), ElementsAre("007", "7"));
}

TEST(Roster, AStudentNamedSidIsNoHeader) {
  EXPECT_THAT(ids_in("ann\nbo\nsid\ntom\n"), ElementsAre("ann", "bo", "sid", "tom"));
  EXPECT_THAT(ids_in("ann,Ann,Ash\nsid,Sid,Oak\n"), ElementsAre("ann", "sid"));
  for (const char* head : {"sid\n", "Made-up class\nSID\n", "Made-up class\nsid,name\n"}) {
    EXPECT_THAT(ids_in(std::string(head) + "s1\ns2\n"), ElementsAre("s1", "s2")) << head;
  }
}

TEST(Roster, ErrorsNameTheirLine) {
  const auto refuses = [](const std::string& text, const char* message, const char* column = "") {
    EXPECT_THAT([&] { roster_in(text, column); }, ThrowsMessage<Error>(HasSubstr(message)));
  };
  refuses("id,name\nann,Ann Ash\nANN,Ann Oak\n", "3:1: the student on line 2 also has the ID");
  refuses("id,name\nann,Ann Ash\n,Bo Birch\n", "3:1: this student has no ID");
  refuses("id,name\nann,\"Ann\n", "2:5: this quotation mark is never closed");
  refuses("id,name\n", "lists no student");
  refuses("id,login\n1,ann\n", R"(no column "logn" (did you mean "login"?))", "logn");
}

TEST(Upload, CanvasKeepsTheColumnsThatItKnowsByPlace) {
  const Roster roster = roster_in(
      "LastName;FirstName;ID;SIS User ID;SIS Login ID;Integration ID;Section;HW (7);Quiz (8)\n"
      "    Points Possible;;;;;;;10,00;5,00\n"
      "Ash;Ann;101;0901;;;A;3,50;\n");
  EXPECT_EQ(roster.students.at(0).id, "0901");
  EXPECT_EQ(roster.students.at(0).name, "Ann Ash");

  const Upload known(roster, "", "hw", "10");
  const std::string titles =
      "LastName,FirstName,ID,SIS User ID,SIS Login ID,Integration ID,Section";
  EXPECT_EQ(known.head() + known.line(roster.students[0], "7.5"),
            titles + ",HW (7)\nAsh,Ann,101,0901,,,A,7.5\n");
  EXPECT_THAT(known.warnings(), ElementsAre());

  const Upload fresh(roster, "", "Exam", "20");
  EXPECT_EQ(fresh.head(), titles + ",Exam\n    Points Possible,,,,,,,20\n");
  EXPECT_THAT(fresh.warnings(), ElementsAre(HasSubstr("create a new assignment")));
  EXPECT_THROW(Upload(roster, "Exam", "", "20"), Error);
}

TEST(Upload, DoesNotTakeAnotherAssignmentWithTheSameDigits) {
  const Roster roster = roster_in("Student,ID,Section,HW 11 (5),HW 1-2 (6)\nAnn Ash,101,A,3,\n");
  EXPECT_THAT(Upload(roster, "", "HW 1.1", "9").head(), HasSubstr("Section,HW 1.1\n"));
  EXPECT_THAT(Upload(roster, "", "hw1.2", "9").head(), HasSubstr("Section,HW 1-2 (6)\n"));
}

TEST(Upload, IsAsCanvasWantsItWhateverASpreadsheetHasDone) {
  const Roster roster = roster_in(
      "HW (7), section, SIS LOGIN ID, id, Student\n"
      "10, , , , Points Possible\n"
      "3, A, ann, 101.0, \"Ash, Ann\"\n"
      "3, , , , Total\n");
  ASSERT_EQ(roster.students.size(), 1);
  EXPECT_EQ(roster.students[0].account, "101");
  const Upload upload(roster, "", "HW", "10");
  EXPECT_EQ(upload.head() + upload.line(roster.students[0], "7"),
            "Student,ID,SIS Login ID,Section,HW (7)\n\"Ash, Ann\",101.0,ann,A,7\n");
}

TEST(Upload, AWorksheetMayHaveItsColumnsMovedAndRowsAdded) {
  const Roster roster = roster_in(
      "Grade, Email address, Identifier\n, ann@example.edu, Participant 12\n0, , Total\n");
  ASSERT_EQ(roster.students.size(), 1);
  EXPECT_EQ(roster.students[0].account, "12");
  const Upload upload(roster, "", "", "10");
  EXPECT_EQ(upload.head() + upload.line(roster.students[0], "7"),
            "Grade,Email address,Identifier\n7,ann@example.edu,Participant 12\n");
}

TEST(Upload, AWorksheetInAnotherLanguageNeedsItsColumnNamed) {
  const Roster roster = roster_in(
      "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Zuletzt geändert (Abgabe),"
      "Zuletzt geändert (Bewertung)\n"
      "Teilnehmer/in12,Ann Ash,ann@example.edu,Abgegeben,,-,-\n");
  EXPECT_EQ(roster.lms, Lms::moodle);
  EXPECT_EQ(roster.students.at(0).account, "12");
  EXPECT_EQ(roster.students.at(0).id, "ann@example.edu");
  EXPECT_THROW(Upload(roster, "", "", "10"), Error);
  EXPECT_EQ(Upload(roster, "Bewertung", "", "10").line(roster.students[0], "9"),
            "Teilnehmer/in12,Ann Ash,ann@example.edu,Abgegeben,9,-,-\n");
}

std::string fields_of(std::string_view path) {
  const auto read = read_download_name(path);
  if (!read) return "none";
  return join({read->name, read->account, read->late ? "late" : "", read->original}, "|");
}

TEST(DownloadName, OfEachLms) {
  EXPECT_EQ(fields_of("a/ashann_101_5001_hw_2_3_x.txt"), "ashann|101||hw_2_3_x.txt");
  EXPECT_EQ(fields_of("de_lažir_LATE_101_5001_a.txt"), "de_lažir|101|late|a.txt");
  EXPECT_EQ(fields_of("ashann_101_text.html"), "ashann|101||text.html");
  EXPECT_EQ(fields_of("LATE_anon_aB3xy_5001_a.txt"), "|anon_aB3xy|late|a.txt");
  for (const std::string joint : {"/", "_/", "_", "/more/"}) {
    EXPECT_EQ(fields_of("x/Ann Ash_12_assignsubmission_file" + joint + "a_1_2_b.txt"),
              "Ann Ash|12||a_1_2_b.txt");
  }
  for (const char* other : {"ann.txt", "ann_101.txt", "ann_2027_03_01.txt", "HW_1_2_ann.txt"}) {
    EXPECT_EQ(fields_of(other), "none");
  }
}

TEST(DownloadName, OnlyWhatIsCertainlyLaterReplaces) {
  const auto replaces = [](std::string_view first, std::string_view second) {
    return is_replaced_by(*read_download_name(first), *read_download_name(second));
  };
  EXPECT_TRUE(replaces("a_1_9_hw.txt", "a_1_10_hw-1.txt"));
  EXPECT_TRUE(replaces("a_1_9_hw-9.txt", "a_1_10_hw-10.json"));
  EXPECT_TRUE(replaces("a_1_9_hw.txt", "a_LATE_1_10_other.txt"));
  EXPECT_FALSE(replaces("a_1_10_hw.txt", "a_1_9_hw-1.txt"));
  EXPECT_FALSE(replaces("a_1_9_hw.txt", "a_1_10_hw.pdf"));
  EXPECT_FALSE(replaces("a_1_9_part1.txt", "a_1_10_part2.txt"));
  EXPECT_FALSE(replaces("a_1_9_hw.txt", "a_2_10_hw-1.txt"));
}

TEST(TypedText, KeepsLinesTablesAndPowers) {
  EXPECT_EQ(typed_text("<p>a &lt;\nb&#33; &x; 3<sup>2</sup></p>\n<pre>c\n d</pre>"
                       "<table><tr><td><p>e</p></td><td>f</td></tr></table>"),
            "a < b! &x; 3^(2)\nc\n d\n e | f |\n");
}

TEST(TypedText, LeavesOutWhatIsStruckOut) {
  EXPECT_EQ(typed_text("<del>9</del>8, <S>2<sup>3</sup>&lt;</S>7, "
                       R"(<span style="text-decoration: line-through;"><span>1</span>2</span>6)"),
            "8, 7, 6");
}

}  // namespace
}  // namespace showwork
