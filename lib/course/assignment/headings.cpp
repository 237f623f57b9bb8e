#include "course/assignment/headings.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

/// How certain it is that a line is a heading; see find_headings.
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

std::string_view leading_word(std::string_view text) {
  std::string_view rest = text;
  for (std::string_view after = rest; !after.empty(); rest = after) {
    if (!is_word_character(take_character(after))) break;
  }
  return {text.begin(), rest.begin()};
}

/// Whether `rest` can follow an id in a heading, unlike the rest of "Problem 2 showed that".
bool ends_id(std::string_view rest) {
  constexpr auto signs = std::to_array<std::string_view>(
      {":", ". ", ".*", ") ", "] ", "** ", " ==", " (", " [", " - ", " –", " —"});
  return strip(rest, "#=*-_]).").empty() ||
         any_of(signs, [&](std::string_view sign) { return rest.starts_with(sign); });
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
  return line.size() >= 3 && line.find_first_not_of("-=~") == std::string_view::npos;
}

/// A line that begins with an id, in its pieces: `## `, `Problem`, `p1`, ` (5 points)`.
struct Opening {
  std::string_view lead;
  /// Whether "Problem", "Question" or "Part" comes before the id.
  bool named = false;
  const ProblemId* problem = nullptr;
  std::string_view id;
  std::string_view rest;
};

std::optional<Opening> opening_of(std::string_view text, std::span<const ProblemId> ids) {
  Opening opening{.lead = text.substr(0, text.find_first_not_of("#=*-[ \t"))};
  // The wrapped comment lines of a blank sheet begin like this.
  if (opening.lead.starts_with("#  ")) return std::nullopt;
  text.remove_prefix(opening.lead.size());

  const ProblemId* problem = leading_id(text, ids);
  if (problem == nullptr) {
    const bool part = take_word(text, "part");
    opening.named = part || take_word(text, "problem") || take_word(text, "question");
    if (!opening.named) return std::nullopt;
    problem = leading_id(text, ids);
    if (part && (problem == nullptr || problem->role != ProblemId::Role::part)) return std::nullopt;
  }
  opening.problem = problem;
  opening.id = problem != nullptr ? text.substr(0, problem->id.size()) : leading_word(text);
  opening.rest = text.substr(opening.id.size());
  const bool like_an_id = any_of(opening.id, is_digit) && ends_id(opening.rest);
  return problem != nullptr || like_an_id ? std::optional(opening) : std::nullopt;
}

std::optional<Strength> strength_of(const Opening& opening, bool underlined) {
  const auto& [lead, named, problem, id, rest] = opening;
  if (trim(lead).starts_with("==") || (underlined && named)) return Strength::ruled;
  if (named || lead.find('#') != std::string_view::npos ||
      (trim(lead) == "[" && trim(rest) == "]")) {
    return Strength::plain;
  }
  const bool only_a_number = trim(rest).empty() && all_of(id, is_digit);
  if (!strip(lead, "*").empty() || id != problem->id || only_a_number) return std::nullopt;
  return Strength::bare;
}

/// What follows the id and its points on their line, which may be the answer.
std::string_view after_heading(std::string_view rest) {
  const auto skip_signs = [&rest] {
    rest.remove_prefix(std::min(rest.find_first_not_of(":.)]*"), rest.size()));
  };
  skip_signs();
  const std::size_t close = rest.find(')');
  if (trim(rest).starts_with('(') && close != std::string_view::npos &&
      rest.find("point") < close) {
    rest.remove_prefix(close);
    skip_signs();
  }
  if (rest.starts_with(" - ")) rest.remove_prefix(2);
  return rest;
}

/// Its offsets count from the start of the line.
std::optional<Candidate> read_heading(std::string_view line, std::string_view next,
                                      std::span<const ProblemId> ids) {
  constexpr std::size_t longest_read = 400;
  const std::string typed = as_typed(line.substr(0, character_start(line, longest_read)));
  const auto opening = opening_of(typed, ids);
  const auto strength = opening ? strength_of(*opening, is_underline(next)) : std::nullopt;
  if (!strength) return std::nullopt;

  std::size_t body = typed.size() - after_heading(opening->rest).size();
  if (is_underline(next) && opening->named) {
    body = line.size() + 1 + next.size();
  } else if (*strength == Strength::ruled) {
    const std::size_t rule = line.rfind("==");
    body = rule != std::string_view::npos && rule > opening->lead.size() ? rule + 2 : line.size();
  } else if (!line.starts_with(typed.substr(0, body))) {
    // A colour code or an accent has shifted it.
    body = line.size() - std::min(typed.size() - body, line.size());
  }
  return Candidate{{opening->problem, std::string(opening->id), 0, body}, *strength};
}

std::vector<Candidate> candidates_in(const Source& sheet, std::span<const ProblemId> ids) {
  const std::vector<std::string_view> lines = split(sheet.text, '\n');
  std::vector<Candidate> candidates;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    auto found = read_heading(lines[i], i + 1 < lines.size() ? lines[i + 1] : "", ids);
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
      throw LocatedError(sheet, heading.line_start,
                         fmt::format("two lines begin with {}; put a heading such as \"Problem "
                                     "{}\" above each problem's answers",
                                     in_quotes(heading.id), heading.id));
    }
    headings.push_back(std::move(heading));
  }
  return headings;
}

std::string as_typed(std::string_view line) {
  std::string typed(line);
  for (std::size_t at = 0; (at = typed.find("\x1b[", at)) != std::string_view::npos;) {
    const std::size_t end = typed.find('m', at);
    typed.erase(at, end == std::string_view::npos ? std::string_view::npos : end + 1 - at);
  }
  if (typed.find("\\u") != std::string_view::npos) {
    try {
      typed = Document::parse({"", '"' + replace_all(typed, "\"", "\\\"") + '"'}).root().text();
    } catch (const Error&) {
      return typed;  // The backslash is the student's own.
    }
  }
  return is_ascii(typed) ? typed : normalized(typed);
}

}  // namespace showwork
