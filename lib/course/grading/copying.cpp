#include "course/grading/copying.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "course/assignment/digest.hpp"

namespace showwork::grading {
namespace {

constexpr std::size_t words_in_a_run = 4;
constexpr std::size_t fewest_words = 8;
/// Words that more students share come from the question or the course.
constexpr std::size_t most_sharing_words = 10;
/// Two students give a shorter wrong answer by chance, so it counts only beside another sign.
constexpr std::size_t shortest_telling = 4;
constexpr std::size_t longest_quoted = 60;
constexpr std::size_t most_pairs_listed = 50;

std::set<std::uint64_t> pieces_of(const Telltale& telltale) {
  const std::uint64_t place = fnv1a(telltale.place + '\n');
  if (!telltale.is_prose) return {fnv1a(telltale.text, place)};
  std::string text = fold_case(telltale.text);
  std::ranges::replace_if(
      text, [](char c) { return is_ascii_byte(c) && !is_letter(c) && !is_digit(c); }, ' ');
  const std::vector<std::string_view> words = split_words(text);
  std::set<std::uint64_t> pieces;
  for (std::size_t i = 0; words.size() >= fewest_words && i + words_in_a_run <= words.size(); ++i) {
    std::uint64_t digest = place;
    for (std::size_t j = i; j < i + words_in_a_run; ++j) {
      digest = fnv1a(" ", fnv1a(words[j], digest));
    }
    pieces.insert(digest);
  }
  return pieces;
}

}  // namespace

void SignsOfCopying::add(const Grade& grade) {
  if (!grade.files.empty()) ++class_size_;
  if (!grade.variant_of.empty()) {
    borrowed_variants_.push_back(
        fmt::format("{} handed in answers to the variant of {}.", grade.student, grade.variant_of));
  }
  if (grade.telltales.empty()) return;
  for (const Telltale& telltale : grade.telltales) {
    const std::set<std::uint64_t> pieces = pieces_of(telltale);
    for (const std::uint64_t piece : pieces) pieces_.emplace_back(piece, answers_.size());
    std::string start = telltale.text.substr(0, character_start(telltale.text, longest_quoted));
    if (start.size() < telltale.text.size()) start += "...";
    answers_.push_back(
        {students_.size(), {telltale.place, std::move(start), telltale.is_prose}, pieces.size()});
  }
  students_.push_back({grade.student, grade.files.front()});
}

std::map<std::pair<std::size_t, std::size_t>, std::size_t> SignsOfCopying::shared_pieces() const {
  auto pieces = pieces_;
  std::ranges::sort(pieces);
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> shared;
  for (auto first = pieces.begin(), last = first; first != pieces.end(); first = last) {
    last =
        std::find_if(first, pieces.end(), [&](auto piece) { return piece.first != first->first; });
    const std::size_t most_sharing_answers = class_size_ > 30 ? 3 : 2;
    const bool prose = answers_[first->second].telltale.is_prose;
    if (std::cmp_greater(last - first, prose ? most_sharing_words : most_sharing_answers)) continue;
    for (auto a = first; a != last; ++a) {
      for (auto b = a + 1; b != last; ++b) ++shared[{a->second, b->second}];
    }
  }
  return shared;
}

std::vector<std::string> SignsOfCopying::similar_pairs() const {
  struct Signs {
    std::vector<std::string> said;
    std::size_t weight = 0;
  };
  std::map<std::pair<std::size_t, std::size_t>, Signs> pairs;
  for (const auto& [both, count] : shared_pieces()) {
    const Answer& a = answers_[both.first];
    const Answer& b = answers_[both.second];
    const std::size_t percentage = 100 * count / std::min(a.pieces, b.pieces);
    if (percentage < 50 || students_[a.student].file == students_[b.student].file) continue;
    const auto& [place, text, prose] = a.telltale;
    Signs& signs = pairs[{a.student, b.student}];
    signs.weight += prose ? 3 : 1 + static_cast<std::size_t>(text.size() >= shortest_telling);
    signs.said.push_back(prose ? fmt::format("{}% of the same wording in {}", percentage, place)
                               : fmt::format("the same wrong {} ({})", place, text));
  }
  std::vector<std::pair<std::size_t, std::string>> weighed;
  for (const auto& [both, signs] : pairs) {
    if (signs.weight < 2) continue;
    weighed.emplace_back(signs.weight,
                         fmt::format("{} and {} have {}.", students_[both.first].id,
                                     students_[both.second].id, join_in_words(signs.said, "and")));
  }
  std::ranges::stable_sort(weighed, std::greater(), [](const auto& one) { return one.first; });
  std::vector<std::string> lines;
  for (auto& [weight, line] : weighed) {
    if (lines.size() < most_pairs_listed) lines.push_back(std::move(line));
  }
  if (lines.size() < weighed.size()) {
    lines.push_back(fmt::format("Not listed: {} with no more in common than these.",
                                counted(weighed.size() - lines.size(), "pair")));
  }
  return lines;
}

void SignsOfCopying::write(Steps& steps) const {
  std::vector<std::string> lines = borrowed_variants_;
  std::ranges::move(similar_pairs(), std::back_inserter(lines));
  if (lines.empty()) return;
  steps.heading("Work that may be copied");
  steps.say(
      "This is evidence, not a verdict, and it has changed no score. Students can make the same "
      "error, or quote the same notes.");
  for (const std::string& line : lines) steps.item("{}", verbatim(line));
}

}  // namespace showwork::grading
