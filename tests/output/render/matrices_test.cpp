#include <gmock/gmock.h>

#include "core/number/functions.hpp"
#include "output/render/formats.hpp"
#include "output/render/latex_text.hpp"

namespace showwork {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

Matrix small_matrix() { return {{{1, 20}, {300, 4}}}; }

/// Of the same number throughout.
Matrix filled(std::size_t size, const Number& entry) {
  return {std::vector(size, Vector::zero(0).resized(size, entry))};
}

std::string latex_of_table_with(const Matrix& matrix) {
  Table table({"Name", "Matrix"});
  table.add_row({"m", matrix});
  Page page;
  page.steps.add(std::move(table));
  return render_latex(page).source;
}

TEST(Matrices, AreSetInRowsAndColumns) {
  EXPECT_THAT(Typesetter({}).set(small_matrix()),
              HasSubstr("\\showworkMatrix{rr}{{1} & {20} \\\\\n{300} & {4}}"));
  EXPECT_THAT(html_text(small_matrix(), {}), HasSubstr(R"(class="matrix")"));
  Page page;
  page.steps.formula("M = {}", small_matrix());
  EXPECT_THAT(render_markdown(page).text, HasSubstr("M = [   1  20 ]\n    [ 300   4 ]"));
}

TEST(Matrices, RunAlongTheLineIfARowIsTooLongForIt) {
  const Matrix wide = filled(4, pow(Number(7), 45));
  EXPECT_THAT(Typesetter({}).set(wide), Not(HasSubstr("showworkMatrix")));
  EXPECT_THAT(html_text(wide, {}), Not(HasSubstr(R"(class="matrix")")));
}

TEST(Matrices, NeedOnlyTheWidthOfARowInATable) {
  EXPECT_THAT(latex_of_table_with(filled(6, 1000)), HasSubstr(R"(\begin{tabular}{ll})"));
}

}  // namespace
}  // namespace showwork
