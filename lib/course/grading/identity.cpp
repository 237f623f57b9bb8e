#include "course/grading/identity.hpp"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "course/assignment/student.hpp"

namespace showwork::grading {
namespace {

std::string name_key(std::string_view name) { return title_key(strip_accents(name)); }

/// "annlee" and "leeann", for "Ann Lee".
std::vector<std::string> name_keys(std::string_view name) {
  constexpr std::size_t most_words = 8;
  const std::string spaced = replace_all(name, ",", " ");
  std::vector<std::string> words;
  for (const std::string_view word : split_words(spaced)) words.push_back(name_key(word));
  std::erase(words, "");
  std::vector<std::string> keys;
  while (keys.size() < std::min(words.size(), most_words)) {
    keys.push_back(join(words, ""));
    std::ranges::rotate(words, words.begin() + 1);
  }
  return keys;
}

/// Whether they differ only in case, accents, punctuation and which name comes first.
bool same_name(std::string_view full_name, std::string_view other) {
  return std::ranges::count(name_keys(full_name), name_key(other)) > 0;
}

/// Whether any word of `full_name` is in `other`.
bool shares_a_name(std::string_view full_name, std::string_view other) {
  const std::string letters = name_key(other);
  return std::ranges::any_of(split_words(full_name), [&](std::string_view word) {
    return letters.find(name_key(word)) != std::string::npos;
  });
}

std::string_view mailbox_of(const Enrolled& student) {
  return std::string_view(student.email).substr(0, student.email.find('@'));
}

template <class Lookup>
void enter(Lookup& lookup, std::string key, const Enrolled& student) {
  if (key.empty()) return;
  const auto [entry, fresh] = lookup.try_emplace(std::move(key), &student);
  if (entry->second != &student) entry->second = nullptr;
}

template <class Lookup>
const Enrolled* look_up(const Lookup& lookup, const std::string& key) {
  const auto found = lookup.find(key);
  return found == lookup.end() ? nullptr : found->second;
}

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

Directory::Directory(const Roster& roster) : roster_(&roster) {
  for (const Enrolled& student : roster.students) {
    enter(ids_, student_key(student.id), student);
    for (const std::string& id : student.other_ids) enter(other_ids_, student_key(id), student);
    enter(other_ids_, student_key(mailbox_of(student)), student);
    for (std::string& key : name_keys(student.name)) enter(names_, std::move(key), student);
    enter(accounts_, student.account, student);
  }
}

const Enrolled* Directory::with_id(std::string_view id) const {
  const Enrolled* student = look_up(ids_, student_key(id));
  return student != nullptr ? student : look_up(other_ids_, student_key(id));
}

const Enrolled* Directory::with_name(std::string_view name) const {
  return look_up(names_, name_key(name));
}

const Enrolled* Directory::owner_of(const DownloadName& download) const {
  if (roster_->lms == download.lms) return look_up(accounts_, download.account);
  // Moodle's participant number appears only in the assignment's own worksheet.
  const Enrolled* numbered = download.lms == Lms::canvas ? with_id(download.account) : nullptr;
  return numbered != nullptr ? numbered : with_name(download.name);
}

bool goes_by(const Enrolled& student, std::string_view signature) {
  const auto is_it = [&](std::string_view id) { return same_student(id, signature); };
  return is_it(student.id) || std::ranges::any_of(student.other_ids, is_it) ||
         is_it(mailbox_of(student)) || same_name(student.name, signature);
}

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
