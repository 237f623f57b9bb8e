#include "course/grading/directory.hpp"

#include <algorithm>
#include <vector>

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

bool same_name(std::string_view full_name, std::string_view other) {
  return std::ranges::count(name_keys(full_name), name_key(other)) > 0;
}

bool shares_a_name(std::string_view full_name, std::string_view other) {
  const std::string letters = name_key(other);
  return std::ranges::any_of(split_words(full_name), [&](std::string_view word) {
    return letters.find(name_key(word)) != std::string::npos;
  });
}

}  // namespace showwork::grading
