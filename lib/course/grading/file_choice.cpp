#include "course/grading/file_choice.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "course/assignment/headings.hpp"
#include "marking/answers/read_answers.hpp"

namespace showwork::grading {
namespace {

/// With more files than this, none is opened to see which is the answer.
constexpr std::size_t most_compared = 100;

/// How much a file is like the answer sheet, least first.
enum class Likeness { empty, no_answers, blank_sheet, stray_answers, answers_in_pdf, answers };

bool is_outdated(const SubmittedFile& file, const Files& all) {
  return file.download && any_of(all, [&](const SubmittedFile* other) {
           return other->download && is_replaced_by(*file.download, *other->download);
         });
}

bool has_label(std::string_view text, std::string_view name) {
  const std::string label = fold_case(name);
  return any_of(split(text, '\n'), [&](std::string_view line) {
    const std::string start = fold_case(strip(line.substr(0, line.find_first_of(":=")), "*-"));
    return !start.starts_with('#') && (start == label || start.ends_with(' ' + label));
  });
}

/// `read` gives the entries for a problem's id and form. Any words at all can be read as prose, so
/// in text that is not `headed`, an answer needs its label.
template <class Read>
Likeness likeness_by_entries(const Variant& common, std::string_view text, bool headed, Read read) {
  Likeness likeness = Likeness::no_answers;
  for (const auto& group : common.groups) {
    for (std::size_t i = 0; i < group->problems.size(); ++i) {
      for (const Entry& entry : read(group->problems[i].id(), group->keys()[i].rubric.form)) {
        if (headed || has_label(text, entry.name)) return Likeness::answers;
        likeness = Likeness::stray_answers;
      }
    }
  }
  return likeness;
}

Likeness likeness_of_text(const SubmittedFile& file, const std::string& text,
                          std::span<const ProblemId> ids, const Variant& common) {
  try {
    const StudentSheet sheet = sheet_in(file, text, ids);
    const bool headed = sheet.is_json() || !find_headings(sheet.source(), ids).empty();
    const auto read = [&](auto& id, auto& form) { return sheet.entries(id, form); };
    return std::max(likeness_by_entries(common, text, headed, read),
                    sheet.fingerprint().empty() ? Likeness::no_answers : Likeness::blank_sheet);
  } catch (const Error&) {
    // It may be a sheet that is broken, or that has no headings.
    if (trim(text).find_first_of("{[") == 0 && is_meant_as_sheet(file)) return Likeness::answers;
    return likeness_by_entries(common, text, false, [&](auto& /*id*/, const SheetForm& form) {
      return read_within_limit(form, 0, [&] { return read_text_answers(text, form); });
    });
  }
}

struct Candidate {
  const SubmittedFile* file;
  Likeness likeness;
  /// Empty unless that is all that the file has.
  std::string text;
};

Candidate weigh(const SubmittedFile& file, std::span<const ProblemId> ids, const Variant& common) {
  try {
    Transcript content = transcript_of(file);
    if (trim(content.text).empty() && content.unread.empty()) return {&file, Likeness::empty};
    Likeness likeness = likeness_of_text(file, content.text, ids, common);
    if (content.from_pdf) likeness = std::min(likeness, Likeness::answers_in_pdf);
    return {&file, likeness, content.unread.empty() ? std::move(content.text) : ""};
  } catch (const Error&) {
    return {&file, is_meant_as_sheet(file) ? Likeness::answers : Likeness::no_answers};
  }
}

/// Leaves in `files` those that may be the answer.
void narrow(FileChoice& choice, std::span<const ProblemId> ids, const Variant& common) {
  std::vector<Candidate> all;
  for (const SubmittedFile* file : std::exchange(choice.files, {})) {
    all.push_back(weigh(*file, ids, common));
  }
  const Likeness best = std::ranges::max_element(all, {}, &Candidate::likeness)->likeness;
  std::vector<std::string_view> texts;
  for (const auto& [file, likeness, text] : all) {
    if (likeness == best && !text.empty() && std::ranges::count(texts, text) > 0) {
      choice.replaced.push_back(file);
    } else if (likeness == best && (choice.files.empty() || best > Likeness::blank_sheet)) {
      choice.files.push_back(file);
      texts.emplace_back(text);
    } else if (likeness != Likeness::empty) {
      choice.attached.push_back(file);
    }
  }
}

void open_chosen(FileChoice& choice, std::span<const ProblemId> ids) {
  const SubmittedFile& file = *choice.files.front();
  try {
    Transcript content = transcript_of(file);
    choice.unread = std::move(content.unread);
    choice.sheet.emplace(sheet_in(file, std::move(content.text), ids));
    choice.from_pdf = content.from_pdf;
    std::ranges::copy(choice.sheet->notes(), std::back_inserter(choice.notes));
  } catch (const Error& error) {
    choice.fault = error.what();
  }
}

}  // namespace

FileChoice choose(const Dossier& dossier, std::span<const ProblemId> ids, const Variant& common) {
  FileChoice choice;
  const bool few = dossier.files.size() <= most_compared;
  for (const SubmittedFile* file : dossier.files) {
    const bool outdated = few && is_outdated(*file, dossier.files);
    const bool superseded = dossier.ruled != nullptr ? file != dossier.ruled : outdated;
    (superseded ? choice.replaced : choice.files).push_back(file);
    if (std::string note = comment_in(*file); !outdated && !note.empty()) {
      choice.notes.push_back(std::move(note));
    }
  }
  if (choice.files.size() > 1 && few) narrow(choice, ids, common);
  if (choice.files.size() == 1) open_chosen(choice, ids);
  return choice;
}

bool seems_cut_off(const StudentSheet& sheet, const AssignmentReport& report) {
  const ProblemReport& last = report.problems.back();
  const PartReport& part = last.parts.back();
  if (sheet.is_json() || part.verdict != Verdict::missing) return false;
  const std::string& text = sheet.source().text;
  if (last.extra_credit && text.ends_with('\n')) return false;  // It may be left out.
  if (sheet.fingerprint().empty() && text.find("#   Like this:") == std::string::npos) return false;
  return none_of(sheet.written_under(last.id),
                 [&](std::string_view piece) { return has_label(piece, part.name); });
}

std::string names_of(const Files& files) {
  constexpr std::size_t most_named = 10;
  std::vector<std::string> names;
  for (const SubmittedFile* file : std::span(files).first(std::min(files.size(), most_named))) {
    names.push_back(file->file);
  }
  if (files.size() > most_named) names.push_back(grouped(files.size() - most_named) + " more");
  return join_in_words(names, "and");
}

}  // namespace showwork::grading
