#include "course/assignment/passages.hpp"

#include "core/base/strings.hpp"
#include "output/render/plain.hpp"
#include "output/render/text.hpp"
#include "output/solution/page.hpp"

namespace showwork {
namespace {

std::string without_spacing(const Text& text) {
  std::string squeezed = replace_all(plain(text), "−", "-");
  std::erase_if(squeezed, is_space);
  return squeezed;
}

/// Whether it has several points, and no other number or point than `said` has. The name of one
/// shape need not be said, but a list of shapes is needed to tell their names apart.
bool is_given(const DataPassage& passage, const std::string& said) {
  const auto is_prose = [](const Step& step) {
    return std::holds_alternative<Paragraph>(step) || std::holds_alternative<Item>(step);
  };
  if (!all_of(passage.steps.all(), is_prose)) return false;
  Text unnamed;
  int unsaid_names = 0;
  const Text whole = run_together(passage.steps);
  for (const Span& span : whole.spans()) {
    const auto* words = std::get_if<Words>(&span.content);
    if (words == nullptr || words->role != Words::Role::name) {
      unnamed += Text(span);
    } else if (said.find(words->text) == std::string::npos) {
      ++unsaid_names;
    }
  }
  if (unsaid_names > (passage.steps.all().size() == 1 ? 1 : 0)) return false;
  std::size_t points = 0;
  const std::string text = without_spacing(unnamed);
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_digit(text[at])) return false;
    if (text[at] != '(') continue;
    const std::size_t end = std::min(text.find(')', at), text.size() - 1);
    if (said.find(text.substr(at, end + 1 - at)) == std::string::npos) return false;
    ++points;
    at = end;
  }
  return points >= 2;
}

}  // namespace

Passages cut_into_passages(const Steps& steps) {
  Passages passages;
  for (const Step& step : steps.all()) {
    if (passages.empty() || std::holds_alternative<Paragraph>(step)) passages.emplace_back();
    passages.back().steps.add(step);
  }
  for (DataPassage& passage : passages) passage.text = render_text(Page{.steps = passage.steps});
  return passages;
}

Passages take_common(std::span<Passages* const> parts) {
  if (parts.empty()) return {};
  Passages common;
  for (const DataPassage& passage : *parts.front()) {
    const auto has_it = [&](const Passages* own) { return std::ranges::count(*own, passage) > 0; };
    if (all_of(parts, has_it)) common.push_back(passage);
  }
  for (Passages* own : parts) {
    for (const DataPassage& passage : common) std::erase(*own, passage);
  }
  return common;
}

void remove_given(Passages& passages, const Steps& words) {
  if (words.empty()) return;
  const std::string said = without_spacing(run_together(words));
  std::erase_if(passages, [&](const DataPassage& passage) { return is_given(passage, said); });
}

void run_on(Steps& steps, const Step& step) {
  auto* last = steps.empty() ? nullptr : std::get_if<Paragraph>(&steps.all().back());
  const auto* next = std::get_if<Paragraph>(&step);
  // A paragraph that has grown long, or is set in lines, is left as it is.
  constexpr std::size_t longest = 260;
  const auto is_break = [](const Span& span) {
    const auto* words = std::get_if<Words>(&span.content);
    return words != nullptr && words->role == Words::Role::line_break;
  };
  if (last == nullptr || next == nullptr || plain(last->text).size() > longest ||
      any_of(last->text.spans(), is_break)) {
    return steps.add(step);
  }
  last->text += " " + next->text;
}

void add_passages(Steps& steps, const Passages& passages) {
  for (const DataPassage& passage : passages) {
    for (const Step& step : passage.steps.all()) run_on(steps, step);
  }
}

}  // namespace showwork
