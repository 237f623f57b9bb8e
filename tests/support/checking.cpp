#include "support/checking.hpp"

#include <algorithm>
#include <stdexcept>

#include "kinds/framework/problem.hpp"
#include "marking/marker/blank.hpp"
#include "marking/marker/report.hpp"
#include "output/render/text.hpp"

namespace showwork::testing {

Marked Checked::operator[](std::string_view part) const {
  const auto found = std::ranges::find(report_.parts, part, &PartReport::name);
  if (found == report_.parts.end()) throw std::out_of_range("no part " + std::string(part));
  return {std::string(keyword_of(found->verdict)), found->score, found->first_error.value_or(0),
          found->mistake.value_or(""), plain_feedback(*found)};
}

std::string Checked::text() const { return render_text(report_page(report_)); }

Checker::Checker(const Kind& kind, std::string_view json)
    : kind_(kind),
      problem_(read_problem({"problem.json", std::string(json)}, {&kind_, 1}, {&kind_})),
      key_(answer_key_of(problem_)) {}

Checked Checker::operator()(std::string_view sheet, Disclosure disclosure) const {
  return Checked(mark(key_, {"sheet.txt", std::string(sheet)}, disclosure));
}

std::string Checker::blank() const { return blank_text(key_.rubric); }

}  // namespace showwork::testing
