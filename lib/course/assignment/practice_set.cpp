#include "course/assignment/practice_set.hpp"

#include "core/base/strings.hpp"
#include "course/assignment/assignment.hpp"
#include "course/assignment/digest.hpp"
#include "kinds/framework/generate.hpp"

namespace showwork {

Variant practice_set(std::span<const Topic> topics, std::size_t count, std::uint64_t seed,
                     std::span<const Kind> kinds) {
  constexpr std::size_t most_repeats = 200;
  std::set<std::string> seen;
  std::vector<std::string> entries;
  for (std::size_t attempt = 0; entries.size() < count; ++attempt) {
    const Topic& topic = topics[entries.size() % topics.size()];
    if (attempt > entries.size() + most_repeats) {
      throw Error("{} has too few different problems for this; lower --count to {}",
                  topic.kind->name, entries.size());
    }
    const std::uint64_t own =
        Digest().add(std::to_string(seed)).add(std::to_string(attempt)).value();
    const auto [problem, is_new] = seen.insert(generate(*topic.kind, topic.options.root(), own));
    if (is_new) {
      entries.push_back(
          fmt::format(R"({{"id": "{}", "problem": {}}})", entries.size() + 1, *problem));
    }
  }
  const std::string file =
      fmt::format(R"({{"kind": "assignment", "title": "Practice set {}", "style": "homework", )"
                  R"("statement": "The answers are at the back.", "problems": [{}]}})",
                  seed, join(entries, ", "));
  Variant variant = Assignment(Document::parse({"<practice set>", file}), kinds).variant();
  variant.lone = true;  // Nobody hands it in, so it needs no ID and no fingerprint.
  return variant;
}

}  // namespace showwork
