#include "commands.hpp"
#include "programs.hpp"

namespace showwork::cli {
namespace {

/// Empty without `--student`.
std::string student_of(const Request& request) {
  std::string student = tidy_student(request.student.value_or(""));
  if (request.student && student.empty()) throw Error("--student is empty; give an ID");
  return student;
}

Variant lone_problem_in(Document document, const Request& request) {
  Variant lone = lone_variant(std::move(document), catalog(), request.overrides);
  if (request.student) throw Error("--student is for an assignment; a problem has no variants");
  if (request.version) throw Error("--version is for an assignment; a problem has no versions");
  return lone;
}

Document first_operand(const Request& request) {
  return Document::parse(read_source(request.operands.front(), request.encoding));
}

Variant read_variant(const Request& request) {
  Document document = first_operand(request);
  if (!is_assignment(document.root())) return lone_problem_in(std::move(document), request);
  const Assignment assignment = assignment_in(std::move(document), request);
  if (!request.version) return assignment.variant(student_of(request));
  return changed(assignment.version(*request.version), &Variant::student, student_of(request));
}

Medium medium_of(Format format) { return shows_figures(format) ? Medium::paper : Medium::terminal; }

void deliver_with_answers(const Request& request, const Variant& variant) {
  const Format format = output_format(request);
  if (format == Format::json) {
    throw Error(
        "a sheet with answers is a page; for JSON, use `showwork key` or `showwork generate`");
  }
  Page page = sheet_page(variant, medium_of(format));
  page.steps.append(answers_at_the_back(variant, medium_of(format)));
  deliver(request, page);
}

/// `questions` is a Rubric or a Variant.
void deliver_blank(Request request, const auto& questions) {
  request.keeps_lines = output_format(request) != Format::pdf;  // Someone may have filled it in.
  const RenderOptions options = render_options(request);
  switch (output_format(request)) {
    case Format::json: return deliver(request, blank_json(questions, options));
    case Format::text: return deliver(request, blank_text(questions, options));
    case Format::markdown: return deliver(request, page_to_type_in(blank_text(questions, options)));
    default: return deliver(request, blank_page(questions));
  }
}

/// Warns of what a document has that its text lacks.
Source read_answers_file(const Request& request) {
  const std::string& path = request.operands[1];
  return read_source(path, request.encoding, [&](std::string bytes) {
    Transcript content = transcribe(path, std::move(bytes), {request.encoding, pdf_reader()});
    if (!content.unread.empty()) {
      warn("the file has something that was not read: " + join(content.unread, "; "));
    }
    if (content.from_pdf) {
      warn("a PDF's text has no powers, strike-outs or handwriting, so the marks may be wrong");
    }
    return std::move(content.text);
  });
}

/// `report` is a Report or an AssignmentReport.
void deliver_report(const Request& request, const auto& report) {
  const Format format = output_format(request);
  if (format == Format::json) return deliver(request, report_json(report, render_options(request)));
  const auto figures = format == Format::html ? Steps::Figures::wanted : Steps::Figures::unwanted;
  deliver(request, report_page(report, figures));
}

}  // namespace

Assignment assignment_in(Document document, const Request& request) {
  Assignment assignment(std::move(document), catalog(), request.overrides);
  if (request.output) refuse_to_overwrite(assignment.files(), *request.output);
  return assignment;
}

ExitStatus print_worksheet(const Request& request) {
  const auto topics =
      mapped(request.operands, [&](auto& name) { return topic_named(name, request); });
  deliver_with_answers(request, practice_set(topics, request.count, *request.seed, catalog()));
  return ExitStatus::done;
}

ExitStatus print_sheet(const Request& request) {
  const Format format = output_format(request);
  const Variant variant = read_variant(request);
  if (request.with_answers) {
    deliver_with_answers(request, variant);
  } else if (format == Format::json) {
    deliver(request, sheet_json(variant, render_options(request)));
  } else {
    deliver(request, sheet_page(variant, medium_of(format)));
  }
  for (const auto& [problem, warning] : surprises_in(variant)) {
    warn(fmt::format("{}{} ({})", problem.empty() ? "" : "problem " + in_quotes(problem) + ": ",
                     plain(warning.text), warning.id));
  }
  return ExitStatus::done;
}

ExitStatus print_key(const Request& request) {
  const Format format = output_format(request);
  const Variant variant = read_variant(request);
  const RenderOptions options = render_options(request);
  const KeyOptions key = key_options(request, format);
  switch (format) {
    case Format::json: deliver(request, key_json(variant, options)); break;
    case Format::text: deliver(request, key_text(variant, key, options)); break;
    default: deliver(request, key_page(variant, key));
  }
  return ExitStatus::done;
}

ExitStatus print_blank(const Request& request) {
  const Variant variant = read_variant(request);
  if (output_format(request) == Format::html) {
    deliver(changed(request, &Request::keeps_lines, true), form_html(variant));
  } else if (variant.lone) {
    const Rubric rubric = variant.groups.front()->problems.front().rubric();
    deliver_blank(request, changed(rubric, &Rubric::title, variant.title));
  } else {
    deliver_blank(request, variant);
  }
  return ExitStatus::done;
}

ExitStatus check_answers(const Request& request) {
  if (request.operands[0] == request.operands[1]) {
    throw Error("the problem and the answers must be two files; only one of them can be -");
  }
  Document document = first_operand(request);
  // Full marks; with `--read-only`, that it could all be read.
  bool passed = false;
  if (is_assignment(document.root())) {
    const Assignment assignment = assignment_in(std::move(document), request);
    const StudentSheet sheet(read_answers_file(request), assignment.ids());
    const auto report = mark(assignment, sheet, student_of(request), disclosure_of(request));
    deliver_report(request, report);
    const bool is_all_read = !report.doubt && all_of(report.problems, &Report::is_all_read);
    passed = request.read_only ? is_all_read : report.has_full_marks();
  } else {
    const Variant lone = lone_problem_in(std::move(document), request);
    const Report report = mark_lone(lone, read_answers_file(request), disclosure_of(request));
    deliver_report(request, report);
    passed = request.read_only ? report.is_all_read() : report.has_full_marks();
  }
  return passed ? ExitStatus::done : ExitStatus::marks_lost;
}

}  // namespace showwork::cli
