#include "course/grading/identity.hpp"

#include <algorithm>
#include <unordered_map>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "course/assignment/student.hpp"

namespace showwork::grading {
namespace {

std::string_view name_of(Lms lms) { return lms == Lms::canvas ? "Canvas" : "Moodle"; }

std::string disagreement(std::string_view witness, std::string_view student,
                         std::string_view signature) {
  return fmt::format("{} says that the file is from {}, but the sheet is signed {}.", witness,
                     in_quotes(student), in_quotes(signature));
}

Claim claim_for(const Enrolled& student, std::string_view witness, std::string_view signature) {
  const bool agrees = signature.empty() || goes_by(student, signature);
  return {student.id, &student, agrees ? "" : disagreement(witness, student.id, signature)};
}

class Identifier {
 public:
  Identifier(std::span<const SubmittedFile> submissions, std::span<const std::string> signatures,
             const Directory* directory)
      : directory_(directory) {
    for (std::size_t i = 0; i < submissions.size(); ++i) {
      if (!submissions[i].download) continue;
      std::vector<std::string>& known = signed_as_[submissions[i].download->account];
      const auto is_this = [&](const std::string& id) { return same_student(id, signatures[i]); };
      if (!signatures[i].empty() && known.size() < 2 && std::ranges::none_of(known, is_this)) {
        known.push_back(signatures[i]);
      }
    }
    std::ptrdiff_t lead = 0;  // Accounts that sign with their own number, minus the others.
    for (const auto& [account, ids] : signed_as_) {
      if (!ids.empty()) lead += ids.front() == account ? 1 : -1;
    }
    accounts_are_ids_ = lead >= 0;
  }

  Claim claim(const SubmittedFile& submission, const std::string& signature) const {
    if (submission.download) return claim_download(submission, signature);
    const std::vector<std::string> names = names_in_path(submission);
    if (directory_ != nullptr) {
      for (const std::string& name : names) {
        const Enrolled* named = directory_->with_id(name);
        if (named != nullptr) return claim_for(*named, "The file name", signature);
      }
    }
    if (signature.empty() && names.empty()) {
      return {submission.file, nullptr,
              "Neither the sheet nor its file name identifies the student."};
    }
    return claim_id(signature.empty() ? names.front() : signature, submission);
  }

 private:
  Claim claim_id(const std::string& id, const SubmittedFile& submission) const {
    if (directory_ == nullptr) return {id};
    const Enrolled* student = directory_->with_id(id);
    if (student == nullptr) student = directory_->with_name(id);
    if (student != nullptr) return {student->id, student};
    return stranger(id, submission,
                    fmt::format("Nobody on the roster has the ID or name {}.", in_quotes(id)));
  }

  /// The row of an unknown student must not look like the row of a student on the roster.
  Claim stranger(const std::string& id, const SubmittedFile& submission, std::string doubt) const {
    const bool taken = directory_ != nullptr && directory_->with_id(id) != nullptr;
    return {taken ? submission.file : id, nullptr, std::move(doubt)};
  }

  Claim claim_owned(const Enrolled& owner, const DownloadName& download,
                    const std::string& signature) const {
    // Moodle numbers groups as it does participants. It calls a hidden student by one word.
    const Enrolled* namesake = directory_->with_name(download.name);
    const bool misnamed = (namesake != nullptr && namesake != &owner) ||
                          (download.lms == Lms::moodle && split_words(download.name).size() > 1 &&
                           !owner.name.empty() && !shares_a_name(owner.name, download.name));
    if (!misnamed) return claim_for(owner, name_of(download.lms), signature);
    return {owner.id, &owner,
            fmt::format("The file has the name {}, but its number belongs to {} on the roster.",
                        in_quotes(download.name), in_quotes(owner.name))};
  }

  Claim claim_download(const SubmittedFile& submission, const std::string& signature) const {
    const DownloadName& download = *submission.download;
    const std::string_view lms = name_of(download.lms);
    const std::string& account = download.account;
    if (directory_ != nullptr) {
      if (const Enrolled* owner = directory_->owner_of(download)) {
        return claim_owned(*owner, download, signature);
      }
      if (directory_->roster().lms == download.lms && !download.anonymous) {
        return stranger(account, submission,
                        fmt::format("Nobody on the roster has the {} number {}.", lms, account));
      }
    } else if (accounts_are_ids_) {
      const bool agrees =
          signature.empty() || signature == account || same_name(signature, download.name);
      return {account, nullptr, agrees ? "" : disagreement(lms, account, signature)};
    }
    // A scan has no signature, but goes with the sheet that came from the same account.
    const std::vector<std::string>& ids = signed_as_.at(account);
    if (ids.size() == 1) return claim_id(ids.front(), submission);
    return stranger(account, submission,
                    ids.empty() ? fmt::format("No sheet from {} user {} is signed.", lms, account)
                                : fmt::format("{} user {} has signed sheets as {} and as {}.", lms,
                                              account, in_quotes(ids[0]), in_quotes(ids[1])));
  }

  const Directory* directory_;
  /// For each of the LMS's accounts, the first two IDs on its sheets.
  std::unordered_map<std::string, std::vector<std::string>> signed_as_;
  /// Whether the class signs its sheets with the LMS's own numbers, if it signs them at all.
  bool accounts_are_ids_ = true;
};

}  // namespace

std::vector<Claim> identify(std::span<const SubmittedFile> submissions,
                            std::span<const std::string> signatures, const Directory* directory) {
  const Identifier identifier(submissions, signatures, directory);
  std::vector<Claim> claims;
  claims.reserve(submissions.size());
  for (std::size_t i = 0; i < submissions.size(); ++i) {
    claims.push_back(identifier.claim(submissions[i], signatures[i]));
  }
  return claims;
}

}  // namespace showwork::grading
