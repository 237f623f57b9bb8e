#include "showwork/showwork.hpp"

#include "core/base/files.hpp"
#include "course/assignment/assignment_report.hpp"
#include "kinds/catalog.hpp"
#include "output/render/formats.hpp"
#include "output/render/json.hpp"
#include "output/render/text.hpp"
#include "output/solution/notation.hpp"

namespace showwork::api {
namespace {

/// Returns `work()`, and turns the layers' Error into the one that callers know.
auto guarded(const auto& work) {
  try {
    return work();
  } catch (const showwork::Error& error) {
    throw Error(error.what());
  }
}

Encoding encoding_of(std::string_view name) { return name.empty() ? Encoding() : Encoding(name); }

Source source_of(const File& file) {
  return decode_source(file.path, file.text, encoding_of(file.encoding));
}

const auto& answer_named(const showwork::Solution& solution, std::string_view name) {
  const auto found = position_of(solution.answers, name, &showwork::Solution::Answer::name);
  if (found) return solution.answers[*found];
  throw Error(fmt::format("this solution has no answer named {}", in_quotes(name)));
}

std::string render_page(const Page& page, Format format) {
  switch (format) {
    case Format::markdown: return render_markdown(page).text;
    case Format::latex: return render_latex(page).source;
    case Format::html: return render_html(page);
    case Format::svg: return render_svg(page);
    default: return render_text(page);
  }
}

/// `report` is of a problem or of an assignment.
std::string render_report(const auto& report, Format format) {
  if (format == Format::json) return report_json(report);
  const auto figures = format == Format::html ? Steps::Figures::wanted : Steps::Figures::unwanted;
  return render_page(report_page(report, figures), format);
}

}  // namespace

struct Solution::Content {
  Problem problem;
  Detail detail;
  /// Without figures, which only some formats show.
  showwork::Solution solution;
};

struct Report::Content {
  AssignmentReport result;
  Rational max_score;
  /// Whether it is of a problem by itself, which is then the result's only one.
  bool lone = false;
};

std::string_view version() { return SHOWWORK_VERSION; }

std::vector<std::string> kinds() {
  return mapped(catalog(), [](const Kind& kind) { return std::string(kind.name); });
}

File read_file(const std::string& path, std::string_view encoding) {
  return guarded([&] {
    return File{read_source(path, encoding_of(encoding)).text, path, std::string(encoding)};
  });
}

Solution::Solution(std::shared_ptr<const Content> content) : content_(std::move(content)) {}

std::string Solution::kind() const { return content_->solution.kind; }

std::vector<std::string> Solution::answer_names() const {
  return mapped(content_->solution.answers, &showwork::Solution::Answer::name);
}

std::string Solution::answer(std::string_view name) const {
  const auto& found = answer_named(content_->solution, name);
  return plain(notate(found.value, found.shape), {.decimals = content_->solution.decimals});
}

std::optional<double> Solution::number(std::string_view name) const {
  const auto& found = answer_named(content_->solution, name);
  if (found.shape.form != Shape::Form::number) {
    throw Error(fmt::format("the answer {} is not one number", in_quotes(name)));
  }
  if (found.value.is_none()) return std::nullopt;
  return found.value.number().to_double();
}

std::vector<std::string> Solution::warnings() const {
  return mapped(content_->solution.warnings, &Warning::id);
}

Solution solve(const File& problem, const SolveOptions& options) {
  return Solution(std::make_shared<Solution::Content>(guarded([&] {
    const Problem read =
        read_problem(source_of(problem), catalog(), {.overrides = options.overrides});
    const Detail detail = options.answers_only ? Detail::answers_only : Detail::working;
    return Solution::Content{read, detail, showwork::solve(read, detail)};
  })));
}

Report::Report(std::shared_ptr<const Content> content) : content_(std::move(content)) {}

std::optional<double> Report::score() const {
  if (content_->result.doubt) return std::nullopt;
  return content_->result.score().to_double();
}

double Report::max_score() const { return content_->max_score.to_double(); }
bool Report::has_full_marks() const { return content_->result.has_full_marks(); }
bool Report::needs_review() const { return content_->result.needs_review(); }

Report check(const File& questions, const File& answers, const CheckOptions& options) {
  const Disclosure disclosure = options.hint ? Disclosure::hint : Disclosure::full;
  return Report(std::make_shared<Report::Content>(guarded([&]() -> Report::Content {
    Document document = Document::parse(source_of(questions));
    if (is_assignment(document.root())) {
      const Assignment assignment(std::move(document), catalog(), options.overrides);
      AssignmentReport result = mark(assignment, StudentSheet(source_of(answers), assignment.ids()),
                                     tidy_student(options.student), disclosure);
      const Rational most = result.doubt ? assignment.variant().points() : result.max_score();
      return {std::move(result), most};
    }
    const Variant lone = lone_variant(std::move(document), catalog(), options.overrides);
    const showwork::Report report = mark_lone(lone, source_of(answers), disclosure);
    const Rational most = report.max_score();
    return {{.problems = {{report, ""}}}, most, true};
  })));
}

std::string render(const Solution& solution, Format format) {
  const Solution::Content& content = *solution.content_;
  return guarded([&] {
    if (format == Format::json) return render_json({&content.solution, 1});
    if (format == Format::text) return render_text(content.solution);
    const bool has_working = content.detail != Detail::answers_only;
    if (!has_working) return render_page(page_of(content.solution), format);
    const auto drawn = showwork::solve(content.problem, Detail::working_with_figures);
    return render_page(page_of(drawn), format);
  });
}

std::string render(const Report& report, Format format) {
  const AssignmentReport& result = report.content_->result;
  return guarded([&] {
    return report.content_->lone ? render_report(result.problems.front(), format)
                                 : render_report(result, format);
  });
}

}  // namespace showwork::api
