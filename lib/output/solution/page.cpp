#include "output/solution/page.hpp"

#include "core/base/names.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

using FigureTitles = std::map<std::string, std::string>;

[[noreturn]] void refuse(const FigureReference& reference, const FigureTitles& titles) {
  const auto names = mapped(titles, &FigureTitles::value_type::first);
  reference.place->fail(
      "{}; after \"figure:\", give the id of a problem whose figure is shown, or the name of an "
      "image's file without its extension",
      reference.name.empty() ? "no figure of ours is shown for this problem"
                             : "there is no figure " + in_quotes(reference.name) +
                                   did_you_mean(reference.name, names));
}

/// Unless `ours_too`, only the images are numbered, and a reference to anything else is left.
void number_pictures(const std::vector<Steps*>& pieces, bool ours_too) {
  FigureTitles titles;
  std::size_t count = 0;
  const auto number = [&](Text& caption, const std::vector<std::string>& names) {
    const std::string title = fmt::format("Figure {}", ++count);
    caption = verbatim(caption.empty() ? title : title + ": ") + caption;
    for (const std::string& name : names) titles.try_emplace(name, title);
  };
  for (Steps* steps : pieces) {
    for (Step& step : steps->all()) {
      auto* figure = std::get_if<Figure>(&step);
      if (figure != nullptr && ours_too) number(figure->caption, figure->names);
      if (auto* image = std::get_if<Image>(&step)) number(image->caption, {image->name});
    }
  }
  const auto resolve = [&](Span& span, const FigureReference& reference) {
    const std::string* title = lookup(titles, reference.name);
    if (title == nullptr && ours_too) refuse(reference, titles);
    if (title != nullptr) span.content = Words{Words::Role::verbatim, *title};
  };
  for (Steps* steps : pieces) change_references(*steps, resolve);
}

}  // namespace

std::string occasion_of(const Page& page) {
  if (!page.stationery) return "";
  std::vector pieces{page.stationery->course, page.stationery->term, page.stationery->date};
  std::erase(pieces, "");
  return join(pieces, ", ");
}

void add_statement(Steps& steps, std::string_view statement) {
  Text paragraph;
  const auto finish = [&] {
    if (!paragraph.empty()) steps.add(Paragraph{std::exchange(paragraph, {})});
  };
  for (const std::string_view line : split(statement, '\n')) {
    if (trim(line).empty()) {
      finish();
    } else {
      paragraph += (paragraph.empty() ? Text() : line_break()) + as_lines(line);
    }
  }
  finish();
}

Text run_together(const Steps& steps) {
  std::vector<Text> pieces;
  for (Step step : steps.all()) {
    if (const auto* listing = std::get_if<Listing>(&step)) {
      pieces.push_back(as_lines(trim(listing->code), Words::Role::code));
    }
    change_texts(step, [&](const Text& text) { pieces.push_back(text); });
  }
  Text all = joined(std::move(pieces), " ");
  for (Span& span : all.spans()) {
    if (span.is(Words::Role::line_break)) std::get<Words>(span.content).role = Words::Role::prose;
  }
  return all;
}

Page page_of(const Solution& solution) {
  Page page{.title = solution.title, .decimals = solution.decimals};
  Steps& steps = page.steps;
  steps.append(solution.statement.steps);
  steps.append(solution.steps);
  for (const Warning& warning : solution.warnings) steps.add(Notice{warning.text});
  steps.heading("Answers");
  for (const auto& [name, shape, value] : solution.answers) {
    if (shape.is_code) {
      steps.item("{}:", code(name));
      steps.add(Listing{value.text()});
    } else if (shape.form == Shape::Form::text) {
      steps.item("{}: {}", code(name), verbatim(value.text()));  // An author's words, not code.
    } else {
      std::vector<Text> lines = notate_lines(value, shape);
      steps.add(Item{code(name) + ":" + (lines.empty() ? " " + notate(value, shape) : Text())});
      for (Text& line : lines) steps.add(Item{std::move(line), true});
    }
  }
  number_images({&steps});
  return page;
}

void change_references(Steps& steps, const Callback<void(Span&, FigureReference&)>& change) {
  const Callback<void(Text&)> search = [&](Text& text) {
    for (Span& span : text.spans()) {
      if (auto* reference = std::get_if<FigureReference>(&span.content)) change(span, *reference);
    }
  };
  for (Step& step : steps.all()) change_texts(step, search);
}

void number_figures(Steps& steps) {
  std::set<std::string> wanted;
  change_references(steps, [&](Span&, FigureReference& one) { wanted.insert(one.name); });
  std::erase_if(steps.all(), [&](const Step& step) {
    const auto* figure = std::get_if<Figure>(&step);
    return figure != nullptr && figure->dispensable &&
           none_of(figure->names, [&](const auto& one) { return wanted.contains(one); });
  });
  number_pictures({&steps}, true);
}

void number_images(const std::vector<Steps*>& pieces) { number_pictures(pieces, false); }

}  // namespace showwork
