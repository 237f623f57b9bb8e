#include "kinds/framework/problem.hpp"

#include "fuzz/target.hpp"
#include "kinds/catalog.hpp"
#include "marking/marker/marker.hpp"
#include "output/render/formats.hpp"
#include "output/render/json.hpp"
#include "output/render/text.hpp"

namespace showwork::fuzz {

void problem(std::string_view bytes) {
  const Problem problem = read_problem(as_file(bytes), catalog());
  const Solution solution = solve(problem, Detail::working_with_figures);
  render_json({&solution, 1});
  const Page page = page_of(solution);
  render_latex(page);
  render_html(page);
  render_text(page);
  question_of(problem);

  const Solution key{.answers = solution.answers};
  for (const PartReport& part : mark(answer_key_of(problem), {"key", render_text(key)}).parts) {
    require(part.verdict == Verdict::correct || part.verdict == Verdict::manual,
            "its key is right");
  }
}

}  // namespace showwork::fuzz
