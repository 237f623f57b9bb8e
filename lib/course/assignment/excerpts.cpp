#include "course/assignment/excerpts.hpp"

#include "output/render/plain.hpp"
#include "output/render/text.hpp"

namespace showwork {
namespace {

/// Each section begins at a first-level heading, except the text before the first heading.
std::vector<Steps> sections_of(const Steps& working) {
  std::vector<Steps> sections;
  for (const Step& step : working.all()) {
    const auto* heading = std::get_if<Heading>(&step);
    if (sections.empty() || (heading != nullptr && heading->level == 1)) sections.emplace_back();
    sections.back().add(step);
  }
  return sections;
}

bool is_needed(const Heading& heading, const Rubric& rubric) {
  return !heading.serves || any_of(rubric.parts, [&](const Part& part) {
    return std::ranges::count(*heading.serves, part.name, &AnswerName::text) > 0;
  });
}

std::string text_of(const Step& step) {
  Page page;
  page.steps.add(step);
  return render_text(page);
}

bool is_heading(const Step& step) { return std::holds_alternative<Heading>(step); }

/// The last figure shows the result. A few steps need no headings.
void abridge(Steps& working) {
  const auto is_figure = [](const Step& step) { return std::holds_alternative<Figure>(step); };
  auto figures = count_if(working.all(), is_figure);
  const bool has_sections = count_if(working.all(), is_heading) > 1 && working.all().size() > 12;
  Steps kept;
  for (Step& step : working.all()) {
    const bool is_left_out = is_figure(step) ? --figures > 0 : is_heading(step) && !has_sections;
    if (!is_left_out) kept.add(std::move(step));
  }
  working = std::move(kept);
}

}  // namespace

void Excerpter::note_posed(const Steps& question) {
  for (const Step& step : question.all()) {
    if (const auto* figure = std::get_if<Figure>(&step)) {
      posed_figures_.push_back(*figure);
    } else if (!is_heading(step)) {
      posed_texts_.insert(text_of(step));
    }
  }
}

bool Excerpter::was_posed(const Step& step) const {
  const auto* figure = std::get_if<Figure>(&step);
  if (figure == nullptr) return posed_texts_.contains(text_of(step));
  return any_of(posed_figures_, [&](const Figure& posed) {
    return posed.panels == figure->panels && plain(posed.caption) == plain(figure->caption);
  });
}

Steps Excerpter::without_repeats(const Steps& section) const {
  Steps kept;
  bool opening = true;
  for (const Step& step : section.all()) {
    opening = opening && (is_heading(step) || was_posed(step));
    if (!opening || is_heading(step)) kept.add(step);
  }
  return opening ? Steps() : kept;
}

Steps Excerpter::excerpt(const Steps& working, const Rubric& rubric, const std::string& part) {
  Steps fresh;
  std::vector<std::string> earlier_parts;
  std::vector<Steps> sections = sections_of(working);
  if (!sections.empty()) sections.front() = without_repeats(sections.front());
  for (Steps& section : sections) {
    if (section.all().empty()) continue;
    const auto* heading = std::get_if<Heading>(&section.all().front());
    if (heading != nullptr && !is_needed(*heading, rubric)) continue;
    const std::string& first =
        printed_.try_emplace(render_text(Page{.steps = section}), part).first->second;
    if (first == part) {
      fresh.append(std::move(section));
    } else if (std::ranges::count(earlier_parts, first) == 0) {
      earlier_parts.push_back(first);
    }
  }
  if (working.is_brief()) abridge(fresh);
  if (earlier_parts.empty()) return fresh;

  Steps steps;
  steps.say("{} under {} {}.",
            fresh.all().empty() ? "The working is" : "This continues the working",
            earlier_parts.size() == 1 ? "part" : "parts", listed(each(earlier_parts, verbatim)));
  steps.append(std::move(fresh));
  return steps;
}

}  // namespace showwork
