#include "kinds/framework/marking_keys.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/spec/validate.hpp"
#include "kinds/framework/common_keys.hpp"

namespace showwork {
namespace {

std::map<std::string, Rational> read_ask(Node ask, const Kind& kind, const AnyInstance& problem) {
  std::vector<std::string> declared;
  for (const Part& answer : kind.answers()) declared.emplace_back(answer.name);
  std::vector<std::string> given;
  for (const Part& part : problem.rubric().parts) given.push_back(part.name);

  std::map<std::string, Rational> points;
  for (const Node item : ask) {
    const Node name = ask.is_list() ? item : item.key();
    validate(name, type::keyword(declared));
    const auto part = std::ranges::find_if(
        given, [&](const auto& one) { return same_keyword(one, name.text()); });
    if (part == given.end()) {
      name.fail(fmt::format("this problem does not have the keys needed for {}; add them, or ask for {}",
                            in_quotes(name.text()), join_in_words(given, "or")));
    }
    if (!points.try_emplace(*part, ask.is_list() ? 1 : item.rational()).second) {
      name.fail(fmt::format("{} is asked twice; keep one", in_quotes(*part)));
    }
  }
  if (std::ranges::all_of(points, [](const auto& asked) { return asked.second == 0; })) {
    ask.fail("nothing here is worth a point; give at least one answer some points");
  }
  return points;
}

}  // namespace

Marking read_marking(Node file, const Kind& kind, const AnyInstance& problem) {
  const auto& common = declared<CommonKeys>();
  const auto& keys = declared<MarkingKeys>();
  const Node settings = file[common.marking];
  Marking marking{.follow_through = settings[keys.follow_through].rational()};
  if (const auto ask = file.find(common.ask)) marking.ask = read_ask(*ask, kind, problem);
  if (const auto tolerance = settings.find(keys.tolerance)) {
    marking.precision.tolerance = tolerance->rational();
  }
  if (const auto places = settings.find(keys.decimals)) {
    marking.precision.decimals = static_cast<int>(places->integer());
  }
  return marking;
}

}  // namespace showwork
