#include "core/base/names.hpp"
#include "course/grading/submissions.hpp"

namespace showwork::grading {
namespace {

/// A spreadsheet drops the leading zeros of an ID that it reads as a number.
std::string without_leading_zeros(std::string_view id) {
  if (id.empty() || !all_of(id, is_digit)) return student_key(id);
  return std::string(id.substr(std::min(id.find_first_not_of('0'), id.size() - 1)));
}

/// A spreadsheet saves a long numeric ID as 1.23457E+11.
bool has_lost_digits(std::string_view id) {
  return id.find("E+") != nowhere && id.find_first_not_of("0123456789.,E+") == nowhere;
}

/// How many components two paths have in common at their ends.
std::size_t common_ending(std::string_view first, std::string_view second) {
  const std::vector<std::string_view> a = split(first, '/');
  const std::vector<std::string_view> b = split(second, '/');
  return std::ranges::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).in1 - a.rbegin();
}

/// Opens a dossier for each student, and moves files between them as a person has ruled.
class Assembler {
 public:
  Assembler(std::span<const SubmittedFile> submissions, std::vector<Claim> claims,
            const Directory* directory)
      : submissions_(submissions), claims_(std::move(claims)), directory_(directory) {
    if (directory != nullptr) {
      for (const Enrolled& student : directory->roster().students) open(student.id, &student);
    }
    for (const Claim& claim : claims_) owners_.push_back(open(claim.student, claim.enrolled));
  }

  void take(const Override& typed) {
    if (by_number_.empty()) index_for_overrides();
    const std::size_t student = typed.ruling == Ruling::skip ? nobody : student_in(typed);
    if (typed.ruling == Ruling::none) return dossiers_[student].overrides.push_back(&typed);

    const std::size_t file = find_file(typed.line.file).value_or(nowhere);
    if (file == nowhere) {
      typed.place.fail("the file {} does not match exactly one submission",
                       in_quotes(leaf_of(typed.line.file)));
    }
    const auto [earlier, fresh] = rulings_.try_emplace(file, &typed);
    // A group's file stays with all its members.
    const bool stays = student != nobody && has(claims_[file].team, dossiers_[student].enrolled);
    const std::size_t owner = stays ? by_id_.at(student_key(claims_[file].student)) : student;
    if (!fresh && (earlier->second->ruling != typed.ruling || owners_[file] != owner)) {
      refuse_second(typed, *earlier->second, "this file");
    }
    owners_[file] = owner;
    if (!stays) claims_[file].team = {};
    if (student == nobody) return;

    Dossier& dossier = dossiers_[student];
    if (dossier.ruled != nullptr && dossier.ruled != &submissions_[file]) {
      refuse_second(typed, *dossier.ruling, "which file belongs to this student");
    }
    dossier.ruling = &typed;
    dossier.ruled = &submissions_[file];
    dossier.overrides.push_back(&typed);
  }

  std::vector<Dossier> finish() && {
    for (std::size_t i = 0; i < submissions_.size(); ++i) {
      if (owners_[i] != nobody && claims_[i].team.empty()) add_file(dossiers_[owners_[i]], i);
      for (const Enrolled* member : claims_[i].team) {
        Dossier& dossier = dossiers_[by_id_.at(student_key(member->id))];
        dossier.team = claims_[i].team;
        add_file(dossier, i);
      }
    }
    std::erase_if(dossiers_, [](const Dossier& dossier) {
      return dossier.enrolled == nullptr && dossier.files.empty() && dossier.overrides.empty();
    });
    const auto take_out = [&](std::size_t i) { return std::move(dossiers_[i]); };
    return mapped(alphabetical_order(mapped(dossiers_, &Dossier::student)), take_out);
  }

 private:
  static constexpr std::size_t nobody = nowhere;

  std::size_t open(const std::string& student, const Enrolled* enrolled) {
    const auto [entry, fresh] = by_id_.try_emplace(student_key(student), dossiers_.size());
    if (fresh) dossiers_.push_back({student, enrolled});
    return entry->second;
  }

  void add_file(Dossier& dossier, std::size_t index) const {
    constexpr std::size_t most_doubts = 5;
    const SubmittedFile& submission = submissions_[index];
    std::string doubt = claims_[index].doubt;
    const auto& first = (dossier.files.empty() ? submission : *dossier.files.front()).download;
    if (doubt.empty() && first && submission.download &&
        first->account != submission.download->account) {
      doubt = "Files from two different LMS accounts are signed with this ID.";
    }
    dossier.files.push_back(&submission);
    if (dossier.ruled != nullptr || doubt.empty() || has(dossier.doubts, doubt)) return;
    if (dossier.doubts.size() < most_doubts) dossier.doubts.push_back(std::move(doubt));
  }

  void index_for_overrides() {
    for (std::size_t i = 0; i < dossiers_.size(); ++i) {
      by_number_.emplace(without_leading_zeros(dossiers_[i].student), i);
    }
    for (std::size_t i = 0; i < submissions_.size(); ++i) {
      by_file_.emplace(submissions_[i].file, i);
      by_leaf_.emplace(leaf_of(submissions_[i].file), i);
    }
  }

  /// The submission whose path shares the longest ending with `typed`, unless there is a tie.
  std::optional<std::size_t> find_file(std::string_view typed) const {
    if (by_file_.count(typed) == 1) return by_file_.find(typed)->second;
    std::optional<std::size_t> best;
    std::size_t longest = 0;
    for (auto [at, end] = by_leaf_.equal_range(leaf_of(typed)); at != end; ++at) {
      const std::size_t length = common_ending(submissions_[at->second].file, typed);
      if (length >= longest) best = length > longest ? std::optional(at->second) : std::nullopt;
      longest = std::max(longest, length);
    }
    return best;
  }

  std::size_t student_in(const Override& typed) {
    const std::string& id = typed.line.student;
    const std::string number = without_leading_zeros(id);
    // Where a spreadsheet may have made two IDs alike, the file says which it was.
    if (by_number_.count(number) > 1 || has_lost_digits(id)) {
      const auto file = find_file(typed.line.file);
      const std::string& owner = file ? claims_[*file].student : id;
      const bool fits = has_lost_digits(id) || without_leading_zeros(owner) == number;
      if (file && fits) return by_id_.at(student_key(owner));
    }
    if (const std::size_t* exact = lookup(by_id_, student_key(id))) return *exact;
    const Enrolled* known = directory_ != nullptr ? directory_->with_id(id) : nullptr;
    if (known != nullptr) return by_id_.at(student_key(known->id));
    if (by_number_.count(number) == 1) return by_number_.find(number)->second;
    // With no roster, a person may know a student whom no file names.
    if (directory_ == nullptr && typed.ruling != Ruling::none) {
      return open(typed.place.blame([&] { return tidy_student(id); }), nullptr);
    }
    typed.place.fail("no student has the ID {}{}", in_quotes(id),
                     did_you_mean(id, mapped(dossiers_, &Dossier::student)));
  }

  std::span<const SubmittedFile> submissions_;
  std::vector<Claim> claims_;
  const Directory* directory_;
  std::vector<Dossier> dossiers_;
  /// The dossier of each submission.
  std::vector<std::size_t> owners_;
  std::unordered_map<std::size_t, const Override*> rulings_;
  std::unordered_map<std::string, std::size_t> by_id_;
  std::unordered_multimap<std::string, std::size_t> by_number_;
  std::unordered_multimap<std::string_view, std::size_t> by_file_;
  std::unordered_multimap<std::string_view, std::size_t> by_leaf_;
};

/// How much a file is like the answer sheet, least first.
enum class Likeness { empty, no_answers, blank_sheet, stray_answers, answers_in_pdf, answers };

/// `read` gives the entries for a problem's id and form. Any words at all can be read as prose, so
/// in text that is not `headed`, an answer needs its label.
Likeness likeness_by_entries(const Variant& common, std::string_view text, bool headed, auto read) {
  Likeness likeness = Likeness::no_answers;
  for (const AssignedProblem& assigned : common.problems()) {
    for (const Entry& entry : read(assigned.id(), assigned.key().rubric.form)) {
      if (headed || has_label(text, entry.name)) return Likeness::answers;
      likeness = Likeness::stray_answers;
    }
  }
  return likeness;
}

Likeness likeness_of_text(const SubmittedFile& file, const std::string& text,
                          std::span<const ProblemId> ids, const Variant& common) {
  try {
    const StudentSheet sheet = sheet_in(file, text, ids);
    const auto read = [&](auto& id, auto& form) { return sheet.entries(id, form); };
    return std::max(likeness_by_entries(common, text, sheet.has_ids(), read),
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
  const auto all = mapped(choice.files, [&](auto* file) { return weigh(*file, ids, common); });
  choice.files.clear();
  const Likeness best = std::ranges::max_element(all, {}, &Candidate::likeness)->likeness;
  std::vector<std::string_view> texts;
  for (const auto& [file, likeness, text] : all) {
    if (likeness == best && !text.empty() && has(texts, text)) {
      choice.replaced.push_back(file);
    } else if (likeness == best && (choice.files.empty() || best > Likeness::blank_sheet)) {
      choice.files.push_back(file);
      texts.emplace_back(text);
    } else if (likeness != Likeness::empty) {
      choice.attached.push_back(file);
    }
  }
}

}  // namespace

std::vector<Dossier> assemble(std::span<const SubmittedFile> submissions,
                              std::span<const std::string> signatures, const Directory* directory,
                              std::span<const Override> overrides) {
  Assembler assembler(submissions, identify(submissions, signatures, directory), directory);
  // Rulings come first, since one may bring in the student whom other lines are about.
  for (const bool rulings : {true, false}) {
    for (const Override& typed : overrides) {
      if ((typed.ruling != Ruling::none) == rulings) assembler.take(typed);
    }
  }
  return std::move(assembler).finish();
}

FileChoice choose(const Dossier& dossier, std::span<const ProblemId> ids, const Variant& common) {
  // With more files than this, none is opened to see which is the answer.
  constexpr std::size_t most_compared = 100;
  FileChoice choice;
  const bool few = dossier.files.size() <= most_compared;
  for (const SubmittedFile* file : dossier.files) {
    const auto replaces_it = [&](const SubmittedFile* other) {
      return other->download && is_replaced_by(*file->download, *other->download);
    };
    const bool outdated = few && file->download && any_of(dossier.files, replaces_it);
    const bool superseded = dossier.ruled != nullptr ? file != dossier.ruled : outdated;
    (superseded ? choice.replaced : choice.files).push_back(file);
    const std::string note = comment_in(*file);
    if (!outdated && !note.empty()) choice.notes.push_back(note);
  }
  if (choice.files.size() > 1 && few) narrow(choice, ids, common);
  return choice;
}

bool has_label(std::string_view text, std::string_view name) {
  const std::string label = fold_case(name);
  return any_of(split(text, '\n'), [&](std::string_view line) {
    const std::string start = fold_case(strip(line.substr(0, line.find_first_of(":=")), "*-"));
    return !start.starts_with('#') && (start == label || start.ends_with(' ' + label));
  });
}

std::string some_of(std::vector<std::string> names, std::size_t most) {
  if (names.size() > most) {
    names[most] = grouped(names.size() - most) + " more";
    names.resize(most + 1);
  }
  return join_in_words(names, "and");
}

}  // namespace showwork::grading
