#include "sheets.hpp"

#include "authoring.hpp"
#include "core/base/changed.hpp"
#include "core/base/files.hpp"
#include "core/base/strings.hpp"
#include "course/assignment/assignment_report.hpp"
#include "course/assignment/form.hpp"
#include "course/assignment/requirement.hpp"
#include "course/assignment/sheet.hpp"
#include "course/assignment/student.hpp"
#include "kinds/catalog.hpp"
#include "kinds/framework/rubric.hpp"
#include "marking/marker/blank.hpp"
#include "marking/marker/report_output.hpp"
#include "output/render/plain.hpp"
#include "pdf.hpp"
#include "solving.hpp"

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

/// `Questions` is a Rubric or a Variant.
template <class Questions>
void deliver_blank(Request request, const Questions& questions) {
  request.keeps_lines = output_format(request) != Format::pdf;  // Someone may have filled it in.
  const RenderOptions options = render_options(request);
  switch (output_format(request)) {
    case Format::json: return deliver(request, blank_json(questions, options));
    case Format::text: return deliver(request, blank_text(questions, options));
    case Format::markdown: return deliver(request, page_to_type_in(blank_text(questions, options)));
    default: return deliver(request, blank_page(questions));
  }
}

Steps::Figures figures_in_report(const Request& request) {
  return output_format(request) == Format::html ? Steps::Figures::wanted : Steps::Figures::unwanted;
}

/// Warns of what a document has that its text lacks.
Source read_answers_file(const Request& request) {
  const std::string& path = request.operands[1];
  return read_source(path, request.encoding, [&](std::string bytes) {
    Transcript content = transcribe(path, std::move(bytes), {request.encoding, pdf_reader()});
    if (!content.unread.empty()) {
      warn(fmt::format("the file has something that was not read: {}", join(content.unread, "; ")));
    }
    if (content.from_pdf) {
      warn("a PDF's text has no powers, strike-outs or handwriting, so the marks may be wrong");
    }
    return std::move(content.text);
  });
}

/// Returns whether it earned full marks; with `--read-only`, whether it could all be read.
bool check_problem(const Request& request, const Variant& lone) {
  const Report report = mark_lone(lone, read_answers_file(request), disclosure_of(request));
  if (output_format(request) == Format::json) {
    deliver(request, report_json(report, render_options(request)));
  } else {
    deliver(request, report_page(report, figures_in_report(request)));
  }
  return request.read_only ? report.is_all_read() : report.has_full_marks();
}

bool check_assignment(const Request& request, const Assignment& assignment) {
  const StudentSheet sheet(read_answers_file(request), assignment.ids());
  const AssignmentReport result =
      mark(assignment, sheet, student_of(request), disclosure_of(request));
  if (output_format(request) == Format::json) {
    deliver(request, report_json(result, render_options(request)));
  } else {
    deliver(request, report_page(result, figures_in_report(request)));
  }
  if (!request.read_only) return result.has_full_marks();
  return !result.doubt && all_of(result.problems, &Report::is_all_read);
}

}  // namespace

Disclosure disclosure_of(const Request& request) {
  if (request.read_only) return Disclosure::reading;
  return request.hint ? Disclosure::hint : Disclosure::full;
}

Assignment assignment_in(Document document, const Request& request) {
  Assignment assignment(std::move(document), catalog(), request.overrides);
  for (const std::string& path : assignment.files()) {
    if (!request.output || !is_same_file(path, *request.output)) continue;
    throw Error("-o would overwrite {}, which is being read; choose another name", in_quotes(path));
  }
  return assignment;
}

KeyOptions key_options(const Request& request, Format format) {
  const Detail shown = shows_figures(format) ? Detail::working_with_figures : Detail::working;
  return {.detail = request.answers_only ? Detail::answers_only : shown,
          .length = request.working == "full" ? Steps::Length::full : Steps::Length::brief,
          .has_rubric = !request.no_rubric};
}

ExitStatus print_worksheet(const Request& request) {
  std::vector<Topic> topics;
  topics.reserve(request.operands.size());
  for (const std::string& name : request.operands) topics.push_back(topic_named(name, request));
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
    Rubric rubric = rubric_of(variant.groups.front()->problems.front().problem);
    rubric.title = variant.title;
    deliver_blank(request, rubric);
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
  const bool full_marks =
      is_assignment(document.root())
          ? check_assignment(request, assignment_in(std::move(document), request))
          : check_problem(request, lone_problem_in(std::move(document), request));
  return full_marks ? ExitStatus::done : ExitStatus::marks_lost;
}

}  // namespace showwork::cli
