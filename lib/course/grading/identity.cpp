#include "course/grading/submissions.hpp"

namespace showwork::grading {
namespace {

std::string name_key(std::string_view name) { return title_key(strip_accents(name)); }

/// "annlee" and "leeann", for "Ann Lee".
std::vector<std::string> name_keys(std::string_view name) {
  constexpr std::size_t most_words = 8;
  const std::string spaced = replace_all(name, ",", " ");
  std::vector<std::string> words = mapped(split_words(spaced), name_key);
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
  return has(name_keys(full_name), name_key(other));
}

/// "Ann", "Ash" and "aash", for "Ann Ash (aash)".
std::vector<std::string> pieces_of_signature(std::string signature) {
  constexpr std::string_view signs = "()[]<>,;/";
  std::ranges::replace_if(signature, [&](char c) { return has(signs, c); }, ' ');
  const std::vector<std::string_view> words = split_words(signature);
  return {words.begin(), words.end()};
}

/// How many whole words two names have in common.
std::size_t common_words(std::string_view a, std::string_view b) {
  const auto words_of = [](std::string_view name) {
    return sorted_distinct(mapped(pieces_of_signature(replace_all(name, "-", " ")), name_key));
  };
  const std::vector<std::string> others = words_of(b);
  return count_if(words_of(a), [&](auto& word) { return !word.empty() && has(others, word); });
}

/// A file's name cannot have every sign of a group's name. "Team 1.1" is not "Team 11".
std::string group_key(std::string_view group) {
  return without(normalized(replace_all(group, "_", " ")),
                 [](char c) { return has(std::string_view(R"(&<>"`|':\/)"), c); });
}

std::string_view mailbox_of(const Enrolled& student) {
  return std::string_view(student.email).substr(0, student.email.find('@'));
}

void enter(auto& index, const std::string& key, const Enrolled& student) {
  if (key.empty()) return;
  const Enrolled*& known = index.try_emplace(key, &student).first->second;
  if (known != &student) known = nullptr;
}

const Enrolled* look_up(const auto& index, const std::string& key) {
  return index.contains(key) ? index.at(key) : nullptr;
}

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
      if (signatures[i].empty() || known.size() == 2) continue;
      if (known.empty() || !same_student(known[0], signatures[i])) known.push_back(signatures[i]);
    }
    std::ptrdiff_t lead = 0;  // Accounts that sign with their own number, minus the others.
    for (const auto& [account, ids] : signed_as_) {
      if (!ids.empty()) lead += same_student(ids.front(), account) ? 1 : -1;
    }
    accounts_are_ids_ = lead >= 0;
  }

  Claim claim(const SubmittedFile& submission, const std::string& signature) const {
    if (submission.download) return claim_download(submission, signature);
    const std::vector<std::string> names = names_in_path(submission);
    for (const std::string& name : names) {
      if (const auto* named = with_id(name)) return claim_for(*named, "The file name", signature);
    }
    if (!signature.empty()) return claim_id(signature, submission);
    if (!names.empty()) return claim_id(names.front(), submission);
    return {submission.file, nullptr,
            "Neither the sheet nor its file name identifies the student."};
  }

 private:
  const Enrolled* with_id(const std::string& id) const {
    return directory_ != nullptr ? directory_->with_id(id) : nullptr;
  }

  Claim claim_id(const std::string& id, const SubmittedFile& submission) const {
    if (directory_ == nullptr) return {id};
    if (const Enrolled* student = directory_->signer_of(id)) return {student->id, student};
    return stranger(id, submission,
                    fmt::format("Nobody on the roster has the ID or name {}.", in_quotes(id)));
  }

  /// The row of an unknown student must not look like the row of a student on the roster.
  Claim stranger(const std::string& id, const SubmittedFile& submission, std::string doubt) const {
    return {with_id(id) != nullptr ? submission.file : id, nullptr, std::move(doubt)};
  }

  /// Where only the name links an LMS's file to its own roster, that must agree with the signature.
  Claim claim_signed(const std::string& id, const SubmittedFile& submission) const {
    Claim claim = claim_id(id, submission);
    const std::string& name = submission.download->name;
    if (claim.enrolled != nullptr && directory_->roster().lms == submission.download->lms &&
        !name.empty() && !claim.enrolled->name.empty() &&
        common_words(claim.enrolled->name, name) == 0) {
      claim.doubt = disagreement(submission.download->lms->name(), name, id);
    }
    return claim;
  }

  Claim claim_owned(const Enrolled& owner, const DownloadName& download,
                    const std::string& signature) const {
    const Enrolled* namesake = directory_->with_name(download.name);
    // Where a number may be a group's, only the name shows that it is this student's.
    const bool named = !download.may_be_group || namesake == &owner ||
                       same_name(owner.name, download.name) ||
                       common_words(owner.name, download.name) >= 2 ||
                       (!owner.alias.empty() && name_key(download.name) == name_key(owner.alias));
    if (named && (namesake == nullptr || namesake == &owner)) {
      return claim_for(owner, download.lms->name(), signature);
    }
    return {owner.id, &owner,
            fmt::format("The file has the name {}, but its number belongs to {} on the roster.",
                        in_quotes(download.name), in_quotes(owner.name))};
  }

  Claim claim_for_team(std::span<const Enrolled* const> team, const DownloadName& download,
                       const std::string& signature) const {
    const Enrolled* signer = directory_->signer_of(signature);
    const bool agrees = signer == nullptr || has(team, signer);
    return {team.front()->id, team.front(),
            agrees ? "" : disagreement(download.lms->name(), download.name, signature), team};
  }

  Claim claim_download(const SubmittedFile& submission, const std::string& signature) const {
    const DownloadName& download = *submission.download;
    const std::string_view lms = download.lms->name();
    const std::string& account = download.account;
    if (directory_ != nullptr) {
      const auto team = directory_->members_of(download.may_be_group ? download.name : "");
      if (!team.empty()) return claim_for_team(team, download, signature);
      const Enrolled* owner = directory_->owner_of(download);
      if (owner != nullptr) return claim_owned(*owner, download, signature);
      if (directory_->roster().lms == download.lms &&
          download.listed != DownloadName::Listed::in_no_roster) {
        return stranger(account, submission,
                        fmt::format("Nobody on the roster has the {} {} {}.", lms,
                                    serial_number(account) ? "number" : "username", account));
      }
    } else if (accounts_are_ids_) {
      const bool agrees = signature.empty() || same_student(signature, account) ||
                          same_name(signature, download.name);
      return {account, nullptr, agrees ? "" : disagreement(lms, account, signature)};
    }
    // A scan has no signature, but goes with the sheet that came from the same account.
    const std::vector<std::string>& ids = signed_as_.at(account);
    if (ids.size() == 1) return claim_signed(ids.front(), submission);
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
    for (const std::string& key : name_keys(student.name)) enter(names_, key, student);
    enter(accounts_, student_key(student.account), student);
    if (!student.group.empty()) groups_[group_key(student.group)].push_back(&student);
  }
}

const Enrolled* Directory::with_id(std::string_view id) const {
  const Enrolled* student = look_up(ids_, student_key(id));
  return student != nullptr ? student : look_up(other_ids_, student_key(id));
}

const Enrolled* Directory::with_name(std::string_view name) const {
  return look_up(names_, name_key(name));
}

const Enrolled* Directory::signer_of(std::string_view signature) const {
  if (const Enrolled* student = with_id(signature)) return student;
  if (const Enrolled* student = with_name(signature)) return student;
  for (const std::string& piece : pieces_of_signature(std::string(signature))) {
    const Enrolled* student = with_id(piece);
    if (student != nullptr && goes_by(*student, signature)) return student;
  }
  return nullptr;
}

std::span<const Enrolled* const> Directory::members_of(std::string_view group) const {
  const auto* members = lookup(groups_, group_key(group));
  return members == nullptr ? std::span<const Enrolled* const>() : *members;
}

const Enrolled* Directory::owner_of(const DownloadName& download) const {
  using Listed = DownloadName::Listed;
  if (roster_->lms == download.lms && download.listed != Listed::in_no_roster) {
    return look_up(accounts_, student_key(download.lms->account_in(*roster_, download)));
  }
  const Enrolled* listed =
      download.listed == Listed::in_any_roster ? with_id(download.account) : nullptr;
  return listed != nullptr ? listed : with_name(download.name);
}

bool goes_by(const Enrolled& student, std::string_view signature) {
  const auto is_id = [&](std::string_view text) {
    const auto is_it = [&](std::string_view id) { return same_student(id, text); };
    return is_it(student.id) || any_of(student.other_ids, is_it) || is_it(mailbox_of(student));
  };
  if (is_id(signature) || same_name(student.name, signature)) return true;
  // A name and an ID, of which the name may be a short form.
  std::vector<std::string> pieces = pieces_of_signature(std::string(signature));
  if (none_of(pieces, is_id)) return false;
  // It ends with somebody else's ID, and their own is only their first name.
  const bool ends_with_name = student.name.empty() || common_words(student.name, pieces.back()) > 0;
  if (!is_id(pieces.back()) && !ends_with_name) return false;
  std::erase_if(pieces, is_id);
  const std::string name = join(pieces, " ");
  return name_key(name).empty() || student.name.empty() || common_words(student.name, name) > 0;
}

std::vector<Claim> identify(std::span<const SubmittedFile> submissions,
                            std::span<const std::string> signatures, const Directory* directory) {
  const Identifier identifier(submissions, signatures, directory);
  return mapped(submissions, [&](const SubmittedFile& file, std::size_t i) {
    return identifier.claim(file, signatures[i]);
  });
}

}  // namespace showwork::grading
