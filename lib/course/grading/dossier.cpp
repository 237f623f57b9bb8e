#include "course/grading/dossier.hpp"

#include <unordered_map>

#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "course/assignment/student.hpp"

namespace showwork::grading {
namespace {

/// A student's row gives no more reasons than this.
constexpr std::size_t most_doubts = 5;

/// A spreadsheet drops the leading zeros of an ID that it reads as a number.
std::string without_leading_zeros(std::string_view id) {
  if (id.empty() || !all_of(id, is_digit)) return student_key(id);
  return std::string(id.substr(std::min(id.find_first_not_of('0'), id.size() - 1)));
}

/// A spreadsheet saves a long numeric ID as 1.23457E+11.
bool has_lost_digits(std::string_view id) {
  return id.find("E+") != std::string_view::npos &&
         id.find_first_not_of("0123456789.,E+") == std::string_view::npos;
}

/// How many components two paths have in common at their ends.
std::size_t common_ending(std::string_view first, std::string_view second) {
  std::vector<std::string_view> a = split(first, '/');
  std::vector<std::string_view> b = split(second, '/');
  std::ranges::reverse(a);
  std::ranges::reverse(b);
  return std::ranges::mismatch(a, b).in1 - a.begin();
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

    const std::size_t file = file_in(typed);
    const auto [earlier, fresh] = rulings_.try_emplace(file, &typed);
    // A group's file stays with all its members.
    const bool stays = student != nobody &&
                       std::ranges::count(claims_[file].team, dossiers_[student].enrolled) > 0;
    const std::size_t owner = stays ? by_id_.at(student_key(claims_[file].student)) : student;
    if (!fresh && (earlier->second->ruling != typed.ruling || owners_[file] != owner)) {
      refuse_second(typed, *earlier->second, "this file");
    }
    owners_[file] = owner;
    if (!stays) claims_[file].team = {};
    if (student == nobody) return skips_.push_back(&typed);

    Dossier& dossier = dossiers_[student];
    if (dossier.ruled != nullptr && dossier.ruled != &submissions_[file]) {
      refuse_second(typed, *dossier.ruling, "which file belongs to this student");
    }
    dossier.ruling = &typed;
    dossier.ruled = &submissions_[file];
    dossier.overrides.push_back(&typed);
  }

  Dossiers finish() && {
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
    Dossiers all{.skips = std::move(skips_)};
    all.students.reserve(dossiers_.size());
    for (const std::size_t i : alphabetical_order(students())) {
      all.students.push_back(std::move(dossiers_[i]));
    }
    return all;
  }

 private:
  static constexpr std::size_t nobody = std::string_view::npos;

  std::size_t open(const std::string& student, const Enrolled* enrolled) {
    const auto [entry, fresh] = by_id_.try_emplace(student_key(student), dossiers_.size());
    if (fresh) dossiers_.push_back({student, enrolled});
    return entry->second;
  }

  std::vector<std::string> students() const {
    std::vector<std::string> ids(dossiers_.size());
    std::ranges::transform(dossiers_, ids.begin(), &Dossier::student);
    return ids;
  }

  void add_file(Dossier& dossier, std::size_t index) const {
    const SubmittedFile& submission = submissions_[index];
    std::string doubt = claims_[index].doubt;
    const auto& first = (dossier.files.empty() ? submission : *dossier.files.front()).download;
    if (doubt.empty() && first && submission.download &&
        first->account != submission.download->account) {
      doubt = "Files from two different LMS accounts are signed with this ID.";
    }
    dossier.files.push_back(&submission);
    if (dossier.ruled == nullptr && !doubt.empty() && dossier.doubts.size() < most_doubts &&
        std::ranges::count(dossier.doubts, doubt) == 0) {
      dossier.doubts.push_back(std::move(doubt));
    }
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

  std::size_t file_in(const Override& typed) const {
    if (const auto file = find_file(typed.line.file)) return *file;
    typed.place.fail("the file {} does not match exactly one submission",
                     in_quotes(leaf_of(typed.line.file)));
  }

  std::size_t student_in(const Override& typed) {
    const std::string& id = typed.line.student;
    const std::string number = without_leading_zeros(id);
    // Where a spreadsheet may have made two IDs alike, the file says which it was.
    if (by_number_.count(number) > 1 || has_lost_digits(id)) {
      const auto file = find_file(typed.line.file);
      const std::string& owner = file ? claims_[*file].student : id;
      if (file && (has_lost_digits(id) || without_leading_zeros(owner) == number)) {
        return by_id_.at(student_key(owner));
      }
    }
    if (const auto exact = by_id_.find(student_key(id)); exact != by_id_.end()) {
      return exact->second;
    }
    if (const Enrolled* known = directory_ != nullptr ? directory_->with_id(id) : nullptr) {
      return by_id_.at(student_key(known->id));
    }
    if (by_number_.count(number) == 1) return by_number_.find(number)->second;
    // With no roster, a person may know a student whom no file names.
    if (directory_ == nullptr && typed.ruling != Ruling::none) {
      return open(typed.place.blame([&] { return tidy_student(id); }), nullptr);
    }
    typed.place.fail("no student has the ID {}{}", in_quotes(id), did_you_mean(id, students()));
  }

  std::span<const SubmittedFile> submissions_;
  std::vector<Claim> claims_;
  const Directory* directory_;
  std::vector<Dossier> dossiers_;
  /// The dossier of each submission.
  std::vector<std::size_t> owners_;
  std::vector<const Override*> skips_;
  std::unordered_map<std::size_t, const Override*> rulings_;
  std::unordered_map<std::string, std::size_t> by_id_;
  std::unordered_multimap<std::string, std::size_t> by_number_;
  std::unordered_multimap<std::string_view, std::size_t> by_file_;
  std::unordered_multimap<std::string_view, std::size_t> by_leaf_;
};

}  // namespace

Dossiers assemble(std::span<const SubmittedFile> submissions, std::vector<Claim> claims,
                  const Directory* directory, std::span<const Override> overrides) {
  Assembler assembler(submissions, std::move(claims), directory);
  // Rulings come first, since one may bring in the student whom other lines are about.
  for (const bool rulings : {true, false}) {
    for (const Override& typed : overrides) {
      if ((typed.ruling != Ruling::none) == rulings) assembler.take(typed);
    }
  }
  return std::move(assembler).finish();
}

bool may_be_file(std::string_view typed, const SubmittedFile& submission) {
  const auto name = [&](std::string_view file) {
    // A line's number changes as others are added.
    return leaf_of(file).substr(0, submission.is_line ? leaf_of(file).rfind(':') : file.size());
  };
  return name(typed) == name(submission.file);
}

}  // namespace showwork::grading
