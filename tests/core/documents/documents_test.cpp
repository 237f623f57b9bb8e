#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/archive/zip.hpp"
#include "core/base/error.hpp"
#include "core/documents/transcript.hpp"

namespace showwork {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

std::string html(std::string_view page) { return transcribe_html(page).text; }

std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

Transcript docx(std::string_view body, std::vector<ZippedFile> files = {}) {
  files.push_back(
      {"word/document.xml", fmt::format("<w:document><w:body>{}</w:body></w:document>", body)});
  return transcribe("a.docx", zip_of(files));
}

std::string run(std::string_view text, std::string_view properties = "") {
  return fmt::format("<w:r><w:rPr>{}</w:rPr><w:t>{}</w:t></w:r>", properties, text);
}

Transcript odt(std::string_view styles, std::string_view body, std::vector<ZippedFile> files = {}) {
  files.push_back({"content.xml", fmt::format("<d><s>{}</s><office:body><office:text>{}"
                                              "</office:text></office:body></d>",
                                              styles, body)});
  return transcribe("a.odt", zip_of(files));
}

Transcript rtf(std::string_view body) {
  return transcribe("a.rtf", fmt::format("{{\\rtf1 {}}}", body));
}

TEST(Html, KeepsLinesAndCharacters) {
  EXPECT_EQ(html("<title>HW</title><h1>HW</h1><p>a &lt;\n b&#33; 16&nbsp;&divide; 2<br>c</p>"
                 "<pre>d\n  e</pre><script>f</script><p style='display: none'>g</p>"),
            "a < b! 16 ÷ 2\nc\nd\n  e\n");
}

TEST(Html, ScriptsNeverRunIntoTheirNeighbours) {
  EXPECT_EQ(html("log<sub>4</sub>(2), log<sub>2</sub>256, 2<sup>-1</sup>, 2<sup>1<b>0</b></sup>"),
            "log_4(2), log_2 256, 2^(-1), 2^10\n");
  EXPECT_EQ(html("2<sup>2<sup>3</sup></sup>, 1<sup>st</sup>, A<sup>*</sup>"), "2^(2^3), 1st, A*\n");
}

TEST(Html, ShowsWhatIsStruckOutHoweverThatIsStyled) {
  EXPECT_EQ(
      html("<style>.c1{text-decoration:line-through} p.x,.c2 {vertical-align: super}</style>"
           "<del>9</del>8 <S>2<sup>3</sup> </S>7 <span class='a c1'>1</span>2<i class=c2>3</i>"
           "<span style='text-decoration: line-through'>4<br>5</span>"),
      "~~9~~8 ~~2^3~~ 7 ~~1~~2^3~~4~~\n~~5~~\n");
}

TEST(Html, TablesKeepTheirEmptyCellsAndListsTheirNumbers) {
  EXPECT_EQ(html("<table><tr><td><p>a</p><p>b</p><td><td>c<tr><td colspan=2>d<td>e</table>"),
            "a b |  | c\nd |  | e\n");
  EXPECT_EQ(html("<table><tr><th><th>a<th>b</table>"), "|  | a | b |\n");
  EXPECT_EQ(html("<table><tr><td>cost:<td>8<tr><td>a<br>b</table>"), "cost: 8\na\nb\n");
  EXPECT_EQ(html("<ol start=3><li>a<li>\n<p>b</p></ol><ol type=a><li>c</ol><ul><li>-1</ul>"),
            "3. a\n4. b\na. c\n• -1\n");
}

TEST(Html, Equations) {
  const auto latex = [](std::string_view source) {
    return transcribe_html(fmt::format(R"(<img data-equation-content="{}">)", source));
  };
  EXPECT_EQ(latex(R"(\frac{\sqrt{3}}2\cdot2^{-1}+\sqrt[3]{8}+\log_{2}\left(4\right))").text,
            "(√(3))/(2)·2^(-1)+(8)^(1/(3))+ log_2(4)\n");
  EXPECT_THAT(latex(R"(\int x)").unread, ElementsAre("a part of an equation"));
  EXPECT_EQ(html("<math><semantics><mrow><mfrac><mn>1</mn> <msqrt><mn>2</mn></msqrt></mfrac>"
                 "<mo>+</mo><msup><mn>2</mn><mn>3</mn></msup></mrow>"
                 "<annotation>no</annotation></semantics></math>"),
            "(1)/(√(2))+2^3\n");
}

TEST(Html, SaysWhatItCannotRead) {
  EXPECT_THAT(transcribe_html("<img src=a><svg></svg><a href=/files/9>work</a><iframe>").unread,
              ElementsAre("a picture", "a link", "an embedded object"));
  EXPECT_THAT(transcribe_html("<a href='mailto:a@example.edu'>a</a>").unread, ElementsAre());
}

TEST(Html, HasTheEncodingThatItDeclares) {
  EXPECT_EQ(transcribe("a.htm", "<meta charset=\"windows-1250\">\xE8").text, "č\n");
}

TEST(Docx, RunsThatLookAlikeAreOne) {
  const std::string raised = R"(<w:vertAlign w:val="superscript"/>)";
  const ZippedFile styles{"word/styles.xml",
                          R"(<s><w:style w:styleId="A"><w:rPr><w:strike/></w:rPr></w:style>
                             <w:style w:styleId="B"><w:basedOn w:val="A"/></w:style></s>)"};
  EXPECT_EQ(
      docx("<w:p>" + run("9", R"(<w:rStyle w:val="B"/>)") + run("2", R"(<w:strike w:val="0"/>)") +
               run("1", raised) + run("0", raised) + "<w:del>" + run("7") + "</w:del>" +
               run("6", "<w:vanish/>") + R"(<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>)" +
               run("x") + run("1", R"(<w:position w:val="-4"/>)") + "</w:p>",
           {styles})
          .text,
      "~~9~~2^10→x_1\n");
}

TEST(Docx, EquationsListsAndPictures) {
  EXPECT_EQ(docx("<w:p><m:oMath><m:f><m:num><m:rad><m:deg/><m:e>" + run("3") +
                 "</m:e></m:rad></m:num><m:den><m:sSup><m:e><m:d><m:e>" + run("1+1") +
                 "</m:e></m:d></m:e><m:sup>" + run("2") +
                 "</m:sup></m:sSup></m:den></m:f></m:oMath></w:p>")
                .text,
            "(√(3))/((1+1)^2)\n");
  const ZippedFile numbering{"word/numbering.xml", R"x(<n><w:abstractNum w:abstractNumId="0">
      <w:lvl w:ilvl="0"><w:start w:val="2"/><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="%1)"/>
      </w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></n>)x"};
  const std::string item =
      R"(<w:p><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>)" + run("x") + "</w:p>";
  EXPECT_EQ(docx(item + item, {numbering}).text, "b) x\nc) x\n");
  EXPECT_THAT(docx("<w:p><w:r><w:drawing/></w:r></w:p>").unread, ElementsAre(HasSubstr("picture")));
}

TEST(Odt, StylesListsAndFormulas) {
  const Transcript read = odt(
      R"x(<style:style style:name="A"><style:text-properties style:text-position="sub 58%"/>
         </style:style><style:style style:name="B" style:parent-style-name="A"/>
         <text:list-style style:name="L"><text:list-level-style-number text:level="1"
           style:num-format="I" style:num-suffix=")"/></text:list-style>)x",
      R"(<text:list text:style-name="L"><text:list-item><text:p>v<text:span text:style-name="B">1)"
      R"(</text:span><text:s text:c="2"/><draw:frame><draw:object xlink:href="./Object 1"/>)"
      R"(</draw:frame></text:p></text:list-item></text:list>)"
      R"(<text:p><draw:frame><draw:image/></draw:frame></text:p>)",
      {{"Object 1/content.xml", "<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>"}});
  EXPECT_EQ(read.text, "I) v_1  (1)/(2)\n\n");
  EXPECT_THAT(read.unread, ElementsAre(HasSubstr("picture")));
}

TEST(Rtf, CharactersInEveryFormThatEditorsWrite) {
  EXPECT_EQ(rtf(R"(\ansicpg1252{\fonttbl{\f0 A;}{\f1\fcharset2 Symbol;}{\f2\fcharset204 B;})"
                R"(}{\*\other no}\'e9\u8730?{\uc0\u8594 }{\f1\'a5}{\f2\'e4}\u-10187?\u-9137?\{)"
                R"({\field{\*\fldinst SYMBOL 224 \\f "Wingdings"}{\fldrslt}}\par)")
                .text,
            "é√→∞д𝑏{→\n");
}

TEST(Rtf, MarksTablesAndPictures) {
  EXPECT_EQ(rtf(R"({\strike 9}2\super 3\nosupersub {\deleted 4}\par\trowd\pard\intbl a\cell\cell b)"
                R"(\cell\row\pard c)")
                .text,
            "~~9~~2^3\na |  | b\nc\n");
  EXPECT_THAT(rtf(R"({\*\shppict{\pict 00}}{\mmath x})").unread,
              ElementsAre("a picture", "an equation"));
  EXPECT_THAT([] { transcribe("a.rtf", "{\\rtf1 cost: 1"); },
              ThrowsMessage<Error>(HasSubstr("cut off")));
}

TEST(Pdf, IsReadOnlyByItsReader) {
  const auto reading = [](const std::string& text) {
    return Decoders{.pdf = [text](std::string_view) { return text; }};
  };
  EXPECT_TRUE(transcribe("a", "%PDF-", reading("a\f")).from_pdf);
  EXPECT_THAT([&] { transcribe("a", "%PDF-", reading("\f")); },
              ThrowsMessage<Error>(HasSubstr("no text")));
  EXPECT_THAT([] { transcribe("a", "%PDF-"); }, ThrowsMessage<Error>(HasSubstr("pdftotext")));
}

TEST(Documents, HaveLimits) {
  const auto refused = [](const char* why) { return ThrowsMessage<Error>(HasSubstr(why)); };
  EXPECT_THAT([] { html(repeated("<b>", 20'001)); }, refused("20,000 tags"));
  EXPECT_THAT([] { html(repeated("<b>", 300)); }, refused("200 deep"));
  std::string unclosed = "<p>";
  for (int i = 0; i < 1'000; ++i) unclosed += fmt::format("<b a={}>", i);
  EXPECT_THAT([&] { html(unclosed + repeated("<p>x", 2'000)); }, refused("256 MiB"));
  EXPECT_THAT([] { rtf(repeated("{", 300)); }, refused("limit of 200"));
  EXPECT_THAT([] { docx(repeated("<a>", 300) + repeated("</a>", 300)); }, refused("200 deep"));
  EXPECT_THAT([] { docx(std::string(33 << 20, ' ')); }, refused("32 MiB"));
  EXPECT_THAT([] { odt("", repeated(R"(<text:s text:c="999999"/>)", 3'000)); }, refused("2 MiB"));
}

TEST(Workbook, CellsAreAsASpreadsheetShowsThem) {
  const std::vector<Worksheet> sheets = read_workbook(
      zip_of({{"xl/workbook.xml", R"(<w><sheets><sheet name="Old" state="hidden" r:id="1"/>
                              <sheet name="Marks" r:id="1"/></sheets></w>)"},
              {"xl/_rels/workbook.xml.rels", R"(<r><Relationship Id="1" Target="/xl/a.xml"/></r>)"},
              {"xl/sharedStrings.xml",
               "<s><si><r><t>a\"</t></r><r><t>b</t></r><rPh><t>x</t></rPh></si></s>"},
              {"xl/styles.xml", R"(<s><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts>
                            <cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="9"/></cellXfs></s>)"},
              {"xl/a.xml", R"(<w><sheetData><row r="2"><c r="B2" t="s"><v>0</v></c>
            <c r="D2"><v>2.2999999999999998</v></c><c s="1"><v>901</v></c><c s="2"><v>0.8</v></c>
            <c><f>1+1</f></c></row></sheetData></w>)"}}));
  ASSERT_EQ(sheets.size(), 1);
  EXPECT_EQ(sheets[0].csv,
            "\n"
            R"(,"a""b",,"2.3","00901","80%","=1+1")"
            "\n");
}

}  // namespace
}  // namespace showwork
