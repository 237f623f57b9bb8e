#include "classroom/excerpts.hpp"

#include <algorithm>
#include <vector>

#include "render/text.hpp"

namespace showwork {
namespace {

/// Each begins at a heading of the first level, but for what comes before any.
std::vector<Steps> sections_of(const Steps& working) {
  std::vector<Steps> sections;
  for (const Step& step : working.all()) {
    const auto* heading = std::get_if<Heading>(&step);
    if (sections.empty() || (heading != nullptr && heading->level == 1)) sections.emplace_back();
    sections.back().add(step);
  }
  return sections;
}

bool is_needed(const Heading& heading, const Paper& paper) {
  return heading.serves.empty() || std::ranges::any_of(paper.parts, [&](const Part& part) {
           return std::ranges::count(heading.serves, part.name) > 0;
         });
}

}  // namespace

Steps Excerpter::excerpt(const Steps& working, const Paper& paper, const std::string& part) {
  Steps fresh;
  std::vector<std::string> earlier_parts;
  for (Steps& section : sections_of(working)) {
    const auto* heading = std::get_if<Heading>(&section.all().front());
    if (heading != nullptr && !is_needed(*heading, paper)) continue;
    const std::string& first =
        printed_.try_emplace(render_text(Page{.steps = section}), part).first->second;
    if (first == part) {
      fresh.append(std::move(section));
    } else if (std::ranges::count(earlier_parts, first) == 0) {
      earlier_parts.push_back(first);
    }
  }
  if (earlier_parts.empty()) return fresh;

  Steps steps;
  steps.say("{} under {} {}.",
            fresh.all().empty() ? "The working is" : "This builds on the working",
            earlier_parts.size() == 1 ? "part" : "parts", listed(each(earlier_parts, verbatim)));
  steps.append(std::move(fresh));
  return steps;
}

}  // namespace showwork
