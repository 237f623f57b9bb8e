#include "support/figures.hpp"

#include "core/spec/validate.hpp"
#include "kinds/framework/problem.hpp"
#include "output/render/plain.hpp"

namespace showwork::testing {
namespace {

Problem problem_of(const Kind& kind, std::string_view json) {
  return read_problem({"problem.json", std::string(json)}, {&kind, 1}, {&kind});
}

}  // namespace

std::string generated(const Kind& kind, std::uint64_t seed, std::string_view options) {
  const Document document = Document::parse({"options", std::string(options)});
  validate(document.root(), type::object(kind.generator()->options));
  return generate(kind, document.root(), seed);
}

std::string squeezed(std::string file) {
  std::erase_if(file, [](char c) { return c == ' ' || c == '\n' || c == '"'; });
  return file;
}

Question question_of(const Kind& kind, std::string_view json) {
  return showwork::question_of(problem_of(kind, json));
}

std::string words_of(const Steps& steps) {
  std::string words;
  for (const Step& step : steps.all()) {
    if (const auto* paragraph = std::get_if<Paragraph>(&step)) words += plain(paragraph->text);
    if (const auto* formula = std::get_if<Formula>(&step)) words += plain(formula->text);
    if (const auto* item = std::get_if<Item>(&step)) words += plain(item->text);
  }
  return words;
}

std::vector<Picture> pictures_of(const Kind& kind, std::string_view json) {
  std::vector<Picture> pictures;
  if (const auto figure = question_of(kind, json).figure) {
    pictures.push_back(lay_out(figure->panels));
  }
  const Solution solution = solve(problem_of(kind, json), Detail::working_with_figures);
  for (const Step& step : solution.steps.all()) {
    if (const auto* figure = std::get_if<Figure>(&step)) {
      pictures.push_back(lay_out(figure->panels));
    }
  }
  return pictures;
}

}  // namespace showwork::testing
