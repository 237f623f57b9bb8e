#include "fuzz/target.hpp"
#include "kinds/catalog.hpp"
#include "marking/marker.hpp"
#include "problem/exercise.hpp"
#include "problem/scheme.hpp"
#include "render/json.hpp"
#include "render/latex.hpp"
#include "render/text.hpp"

namespace showwork::fuzz {

void problem(std::string_view bytes) {
  const Exercise exercise = read_exercise(as_file(bytes), catalog());
  const Solution solution = solve(exercise, Detail::working_with_figures);
  render_json({&solution, 1});
  render_latex(page_of(solution));
  question_of(exercise);

  const Solution key{.answers = solution.answers};
  for (const PartReport& part : mark(scheme_of(exercise), {"key", render_text(key)}).parts) {
    require(part.verdict == Verdict::correct || part.verdict == Verdict::manual,
            "its key is right");
  }
}

}  // namespace showwork::fuzz
