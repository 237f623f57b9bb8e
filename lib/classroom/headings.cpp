#include "classroom/headings.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "sheet/scan.hpp"

namespace showwork {
namespace {

enum class Strength { bare, plain, ruled };

struct Candidate {
  ProblemHeading heading;
  Strength strength;
};

/// Removes `word`, in any letter case, from the start of `text`, with the space after it.
bool take_word(std::string_view& text, std::string_view word) {
  if (!std::ranges::equal(text.substr(0, word.size()), word, {}, to_lower, to_lower)) return false;
  text = trim(text.substr(word.size()));
  return true;
}

/// Whether `rest` can follow an id in a heading, unlike the rest of "Problem 2 showed that".
bool ends_id(std::string_view rest) {
  if (strip(rest, "#=*-_]).").empty()) return true;
  for (const std::string_view sign :
       {":", ". ", ") ", "] ", "** ", " (", " [", " - ", " –", " —"}) {
    if (rest.starts_with(sign)) return true;
  }
  return false;
}

/// The longest id that `text` begins with.
const ProblemId* leading_id(std::string_view text, std::span<const ProblemId> ids) {
  const ProblemId* found = nullptr;
  for (const ProblemId& one : ids) {
    std::string_view rest = text;
    if (!take_word(rest, one.id) || !ends_id(text.substr(one.id.size()))) continue;
    if (found == nullptr || one.id.size() > found->id.size()) found = &one;
  }
  return found;
}

bool is_underline(std::string_view line) {
  line = trim(line);
  return line.size() >= 3 && line.find_first_not_of("-=~") == nowhere;
}

/// What `line` is a heading for, and how surely. Its offsets count from the start of the line.
std::optional<Candidate> read_heading(std::string_view line, bool underlined,
                                      std::span<const ProblemId> ids) {
  constexpr std::size_t longest_read = 400;
  const std::string typed = as_typed(line.substr(0, character_start(line, longest_read)));
  std::string_view text = typed;
  const std::string_view lead = text.substr(0, text.find_first_not_of("#=*-[ \t"));
  // The blank sheet's own comments go on in lines that begin so.
  if (lead.starts_with("#  ")) return std::nullopt;
  text.remove_prefix(lead.size());

  const ProblemId* problem = leading_id(text, ids);
  const bool part = problem == nullptr && take_word(text, "part");
  const bool named =
      part || (problem == nullptr && (take_word(text, "problem") || take_word(text, "question")));
  if (named) problem = leading_id(text, ids);
  if (part && (problem == nullptr || problem->role != ProblemId::Role::part)) return std::nullopt;

  const std::string_view id =
      problem != nullptr ? text.substr(0, problem->id.size()) : first_word(text);
  const std::string_view rest = text.substr(id.size());
  if (problem == nullptr && (!named || std::ranges::none_of(id, is_digit) || !ends_id(rest))) {
    return std::nullopt;
  }

  Candidate found{{problem, std::string(id), 0, line.size()}, Strength::plain};
  if (trim(lead).starts_with("==") || (underlined && named)) {
    found.strength = Strength::ruled;
    return found;
  }
  const bool marked = lead.find('#') != nowhere || (trim(lead) == "[" && trim(rest) == "]");
  if (!named && !marked) {
    if (!lead.empty() || id != problem->id) return std::nullopt;
    found.strength = Strength::bare;
  }
  // An answer may follow on the same line. The blank's comments never hold one.
  if (const std::size_t colon = line.find(':'); colon != nowhere && lead.find('#') == nowhere) {
    found.heading.body_start = colon + 1;
  }
  return found;
}

std::vector<Candidate> candidates_in(const Source& sheet, std::span<const ProblemId> ids) {
  const Pieces lines = split(sheet.text, '\n');
  std::vector<Candidate> candidates;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    auto found = read_heading(lines[i], i + 1 < lines.size() && is_underline(lines[i + 1]), ids);
    if (!found) continue;
    found->heading.line_start += sheet.offset_of(lines[i]);
    found->heading.body_start += sheet.offset_of(lines[i]);
    candidates.push_back(*std::move(found));
  }
  return candidates;
}

}  // namespace

std::vector<ProblemHeading> find_headings(const Source& sheet, std::span<const ProblemId> ids) {
  std::vector<Candidate> candidates = candidates_in(sheet, ids);
  Strength strongest = Strength::bare;
  std::map<const ProblemId*, Strength> needed;
  for (const auto& [heading, strength] : candidates) {
    needed[heading.problem] = std::max(needed[heading.problem], strength);
    if (heading.problem != nullptr) strongest = std::max(strongest, strength);
  }

  std::vector<ProblemHeading> headings;
  std::set<const ProblemId*> seen;
  for (auto& [heading, strength] : candidates) {
    const bool held_to_all = heading.problem == nullptr || strength == Strength::bare;
    if (strength < (held_to_all ? strongest : needed[heading.problem])) continue;
    if (strength == Strength::bare && !seen.insert(heading.problem).second) {
      throw LocatedError(
          sheet, heading.line_start,
          fmt::format("two lines begin with {}; head each problem's answers as in \"Problem {}\"",
                      in_quotes(heading.id), heading.id));
    }
    headings.push_back(std::move(heading));
  }
  return headings;
}

std::string as_typed(std::string_view line) {
  std::string typed(line);
  for (std::size_t at = 0; (at = typed.find("\x1b[", at)) != nowhere;) {
    const std::size_t end = typed.find('m', at);
    typed.erase(at, end == nowhere ? nowhere : end + 1 - at);
  }
  if (typed.find("\\u") != nowhere) {
    try {
      typed = Document::parse({"", '"' + replace_all(typed, "\"", "\\\"") + '"'}).root().text();
    } catch (const Error&) {
      return typed;  // The backslash is the student's own.
    }
  }
  return is_ascii(typed) ? typed : normalized(typed);
}

}  // namespace showwork
