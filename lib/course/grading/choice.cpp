#include "course/grading/choice.hpp"

#include <algorithm>

namespace showwork::grading {
namespace {

/// With more files than this, none is opened to see which is the answer.
constexpr std::size_t most_compared = 100;

bool is_outdated(const SubmittedFile& file, const std::vector<const SubmittedFile*>& all) {
  return file.download && std::ranges::any_of(all, [&](const SubmittedFile* other) {
           return other->download && is_replaced_by(*file.download, *other->download);
         });
}

void open_into(FileChoice& choice, const SubmittedFile& file, std::span<const ProblemId> ids) {
  choice.files = {&file};
  try {
    choice.sheet.emplace(read_sheet(file, ids));
  } catch (const Error& error) {
    choice.fault = error.what();
  }
}

/// Leaves in `files` those that may be the answer.
void narrow(FileChoice& choice, std::span<const ProblemId> ids) {
  std::vector<const SubmittedFile*> sheets;
  std::vector<std::string> texts;
  for (const SubmittedFile* file : choice.files) {
    FileChoice trial;
    open_into(trial, *file, ids);
    if (trial.sheet && std::ranges::count(texts, trial.sheet->source().text) > 0) {
      choice.replaced.push_back(file);
    } else if (trial.sheet || is_meant_as_sheet(*file)) {
      if (trial.sheet) texts.push_back(trial.sheet->source().text);
      sheets.push_back(file);
    } else {
      choice.attached.push_back(file);
    }
  }
  if (sheets.empty()) {
    sheets = {choice.attached.front()};
    choice.attached.erase(choice.attached.begin());
  }
  choice.files = std::move(sheets);
}

}  // namespace

FileChoice choose(const Dossier& dossier, std::span<const ProblemId> ids) {
  FileChoice choice;
  const bool few = dossier.files.size() <= most_compared;
  for (const SubmittedFile* file : dossier.files) {
    const bool superseded =
        dossier.ruled != nullptr ? file != dossier.ruled : few && is_outdated(*file, dossier.files);
    (superseded ? choice.replaced : choice.files).push_back(file);
  }
  if (choice.files.size() > 1 && few) narrow(choice, ids);
  if (choice.files.size() == 1) open_into(choice, *choice.files.front(), ids);
  return choice;
}

}  // namespace showwork::grading
