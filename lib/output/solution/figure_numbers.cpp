#include "output/solution/figure_numbers.hpp"

#include "core/base/names.hpp"
#include "core/base/strings.hpp"

namespace showwork {
namespace {

class FigureCounter {
 public:
  void count(Text& caption, const std::vector<std::string>& names) {
    const std::string title = fmt::format("Figure {}", ++count_);
    caption = verbatim(caption.empty() ? title : title + ": ") + caption;
    for (const std::string& name : names) titles_.try_emplace(name, title);
  }

  /// Whether there is such a figure.
  bool resolve(Span& span, const FigureReference& reference) const {
    const auto found = titles_.find(reference.name);
    if (found != titles_.end()) span.content = Words{Words::Role::verbatim, found->second};
    return found != titles_.end();
  }

  [[noreturn]] void refuse(const FigureReference& reference) const {
    std::vector<std::string> names;
    names.reserve(titles_.size());
    for (const auto& [name, title] : titles_) names.push_back(name);
    reference.place->fail(
        "{}; after \"figure:\", give the id of a problem whose figure is shown, or the name of an "
        "image's file without its extension",
        reference.name.empty() ? "no figure of ours is shown for this problem"
                               : "there is no figure " + in_quotes(reference.name) +
                                     did_you_mean(reference.name, names));
  }

 private:
  std::size_t count_ = 0;
  std::map<std::string, std::string> titles_;
};

void remove_dispensable(Steps& steps) {
  std::set<std::string> wanted;
  change_references(steps, [&](Span&, FigureReference& one) { wanted.insert(one.name); });
  std::erase_if(steps.all(), [&](const Step& step) {
    const auto* figure = std::get_if<Figure>(&step);
    return figure != nullptr && figure->dispensable &&
           none_of(figure->names, [&](const auto& one) { return wanted.contains(one); });
  });
}

}  // namespace

void change_references(Steps& steps, const std::function<void(Span&, FigureReference&)>& change) {
  const std::function<void(Text&)> search = [&](Text& text) {
    for (Span& span : text.spans()) {
      if (auto* reference = std::get_if<FigureReference>(&span.content)) change(span, *reference);
    }
  };
  for (Step& step : steps.all()) change_texts(step, search);
}

void number_figures(Steps& steps) {
  remove_dispensable(steps);
  FigureCounter counter;
  for (Step& step : steps.all()) {
    if (auto* figure = std::get_if<Figure>(&step)) counter.count(figure->caption, figure->names);
    if (auto* image = std::get_if<Image>(&step)) counter.count(image->caption, {image->name});
  }
  change_references(steps, [&](Span& span, const FigureReference& reference) {
    if (!counter.resolve(span, reference)) counter.refuse(reference);
  });
}

void number_images(const std::vector<Steps*>& pieces) {
  FigureCounter counter;
  for (Steps* steps : pieces) {
    for (Step& step : steps->all()) {
      if (auto* image = std::get_if<Image>(&step)) counter.count(image->caption, {image->name});
    }
  }
  for (Steps* steps : pieces) {
    change_references(*steps,
                      [&](Span& span, FigureReference& one) { counter.resolve(span, one); });
  }
}

}  // namespace showwork
