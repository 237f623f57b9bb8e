#include <gmock/gmock.h>

#include "core/base/random.hpp"
#include "core/base/strings.hpp"
#include "course/lms/lms.hpp"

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

  const Upload known(roster, {"", "hw", "10"});
  const std::string titles =
      "LastName,FirstName,ID,SIS User ID,SIS Login ID,Integration ID,Section";
  EXPECT_EQ(known.head() + known.line(roster.students[0], "7.5"),
            titles + ",HW (7)\nAsh,Ann,101,0901,,,A,7.5\n");
  EXPECT_THAT(known.form().warnings, ElementsAre());

  const Upload fresh(roster, {"", "Exam", "20"});
  EXPECT_EQ(fresh.head(), titles + ",Exam\n    Points Possible,,,,,,,20\n");
  EXPECT_THAT(fresh.form().warnings, ElementsAre(HasSubstr("create a new assignment")));
  EXPECT_THROW(Upload(roster, {"Exam", "", "20"}), Error);
}

TEST(Upload, DoesNotTakeAnotherAssignmentWithTheSameDigits) {
  const Roster roster = roster_in("Student,ID,Section,HW 11 (5),HW 1-2 (6)\nAnn Ash,101,A,3,\n");
  EXPECT_THAT(Upload(roster, {"", "HW 1.1", "9"}).head(), HasSubstr("Section,HW 1.1\n"));
  EXPECT_THAT(Upload(roster, {"", "hw1.2", "9"}).head(), HasSubstr("Section,HW 1-2 (6)\n"));
}

TEST(Upload, IsAsCanvasWantsItWhateverASpreadsheetHasDone) {
  const Roster roster = roster_in(
      "HW (7), section, SIS LOGIN ID, id, Student\n"
      "10, , , , Points Possible\n"
      "3, A, ann, 101.0, \"Ash, Ann\"\n"
      "3, , , , Total\n");
  ASSERT_EQ(roster.students.size(), 1);
  EXPECT_EQ(roster.students[0].account, "101");
  const Upload upload(roster, {"", "HW", "10"});
  EXPECT_EQ(upload.head() + upload.line(roster.students[0], "7"),
            "Student,ID,SIS Login ID,Section,HW (7)\n\"Ash, Ann\",101.0,ann,A,7\n");
}

TEST(Upload, AWorksheetMayHaveItsColumnsMovedAndRowsAdded) {
  const Roster roster = roster_in(
      "Grade, Email address, Identifier\n, ann@example.edu, Participant 12\n0, , Total\n");
  ASSERT_EQ(roster.students.size(), 1);
  EXPECT_EQ(roster.students[0].account, "12");
  const Upload upload(roster, {"", "", "10"});
  EXPECT_EQ(upload.head() + upload.line(roster.students[0], "7"),
            "Grade,Email address,Identifier\n7,ann@example.edu,Participant 12\n");
}

TEST(Upload, AWorksheetMayBeInAnotherLanguage) {
  const Roster roster = roster_in(
      "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Zuletzt geändert (Abgabe),"
      "Zuletzt geändert (Bewertung)\n"
      "Teilnehmer/in12,Ann Ash,ann@example.edu,Abgegeben,,-,-\n");
  EXPECT_EQ(roster.lms, &moodle());
  EXPECT_EQ(roster.students.at(0).account, "12");
  EXPECT_EQ(roster.students.at(0).id, "ann@example.edu");
  EXPECT_EQ(Upload(roster, {"", "", "10"}).form().score_place, 4);
  EXPECT_EQ(Upload(roster, {"Bewertung", "", "10"}).line(roster.students[0], "9"),
            "Teilnehmer/in12,Ann Ash,ann@example.edu,Abgegeben,9,-,-\n");
}

TEST(Upload, SaysWhatCanvasWillDrop) {
  const Roster roster = roster_in(
      "Student,ID,Section,HW (7),Final Grade essay (8)\n"
      ",,,Manual Posting (scores hidden from instructors),\n"
      "Ann Ash,101,A,N/A,\n");
  EXPECT_THAT(Upload(roster, {"", "HW", "10"}).form().warnings,
              ElementsAre(HasSubstr("anonymous")));
  EXPECT_THAT(Upload(roster, {"", "Final Grade essay", "10"}).form().warnings,
              ElementsAre(HasSubstr("reserved")));
}

TEST(Upload, SaysWhatMoodleWillDropInAnyLanguage) {
  const Roster german = roster_in(
      "ID,Name,E-Mail-Adresse,Status,Gruppe,Bewertung,Bestwertung,Bewertung kann geändert werden,"
      "Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar\n"
      "Teilnehmer/in1,A B,a@example.edu,Abgegeben,Rot,,\"20,00\",Ja,1. März,-,Gut\n"
      "Teilnehmer/in2,C D,c@example.edu,Abgegeben - zu spät,Rot,,\"20,00\",Nein,2. März,3. März,\n"
      "Teilnehmer/in3,E F,e@example.edu,Erneut geöffnet,Blau,,\"20,00\",Ja,1. März,-,\n");
  const Upload upload(german, {"", "", "10"});
  EXPECT_THAT(upload.form().warnings,
              ElementsAre(HasSubstr("modification dates"), HasSubstr(R"(but "20,00")")));
  EXPECT_THAT(upload.head(), ::testing::EndsWith("(Bewertung)\n"));
  EXPECT_EQ(upload.form().refusal(german.students[0]), "");
  EXPECT_THAT(std::string(upload.form().refusal(german.students[1])), HasSubstr("locked"));
  EXPECT_EQ(german.students[0].group, "Rot");
  EXPECT_EQ(german.students[1].arrival.said, Timeliness::perhaps_late);
  EXPECT_EQ(german.students[1].hold, "");
  EXPECT_THAT(german.students[2].hold, HasSubstr("Erneut geöffnet"));

  const Roster scaled = roster_in("Identifier,Grade,Scale\nParticipant 1,,\"Poor\nGood\"\n");
  EXPECT_THAT(std::string(Upload(scaled, {"", "", "10"}).form().refusal(scaled.students[0])),
              HasSubstr("scale"));
}

TEST(Upload, BrightspaceAndBlackboard) {
  const auto uploaded = [](const std::string& text) {
    const Roster roster = roster_in(text);
    const Upload upload(roster, {"", "HW 2", "9"});
    EXPECT_EQ(roster.students.at(0).id, "aash");
    EXPECT_EQ(upload.present_score(roster.students[0]), "");
    EXPECT_THAT(upload.form().warnings, ElementsAre(HasSubstr(R"(but "10")")));
    return upload.head() + upload.line(roster.students[0], "7");
  };
  EXPECT_EQ(uploaded("OrgDefinedId,Username,Last Name,HW 2 Points Grade <Numeric MaxPoints:10>,"
                     "End-of-Line Indicator\n#09,#aash,Ash,,#\n"),
            "OrgDefinedId,Username,HW 2 Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\n"
            "#09,#aash,7,#\n");
  EXPECT_EQ(uploaded("Last Name\tUsername\tStudent ID\tHW 2 [Total Pts: 10 Score] |66\n"
                     "Ash\taash\t09\tNeeds Grading\n"),
            "Last Name,Username,HW 2 [Total Pts: 10 Score] |66\nAsh,aash,7\n");
}

std::string fields_of(std::string_view path) {
  const auto read = read_download_name(path);
  if (!read) return "none";
  return join({read->name, read->account, read->timeliness == Timeliness::late ? "late" : "",
               read->original},
              "|");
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
  EXPECT_EQ(fields_of("ash_ann101_question_102_5001_a_1.txt"), "ash_ann|101||a_1.txt");
  EXPECT_EQ(fields_of("x/31-77 - Ann Ash - Mar 2, 2027 915 PM/a.txt"), "Ann Ash|31||a.txt");
  EXPECT_EQ(fields_of("31-77 - Ann Ash - Mar 2, 2027 915 PM - a.txt"), "Ann Ash|31||a.txt");
  EXPECT_EQ(fields_of("HW 2_ann_ash_attempt_2027-03-02-21-15-07_a.txt"), "|ann_ash||a.txt");
  EXPECT_EQ(fields_of("ash_101_5_Bo Birch_7_assignsubmission_file_a.txt"),
            "ash|101||Bo Birch_7_assignsubmission_file_a.txt");
  for (const char* other : {"ash_question_102_5001_a.txt", "ann.txt", "ann_101.txt",
                            "ann_2027_03_01.txt", "HW_1_2_ann.txt"}) {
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
  const std::string morning = "31-77 - Ann Ash - Mar 2, 2027 1015 AM/a.txt";
  EXPECT_TRUE(replaces(morning, "31-77 - Ann Ash - Mar 2, 2027 915 PM/b.txt"));
  EXPECT_FALSE(replaces(morning, "31-77 - Ann Ash - Mar 2, 2027 1015 AM/b.txt"));
}

}  // namespace
}  // namespace showwork
