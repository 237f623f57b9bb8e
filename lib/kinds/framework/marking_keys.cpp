#include "kinds/framework/marking_keys.hpp"

#include "core/base/strings.hpp"
#include "core/spec/validate.hpp"
#include "kinds/framework/common_keys.hpp"

namespace showwork {
namespace {

std::map<std::string, Rational> read_ask(Node ask, const AnyInstance& problem) {
  std::vector<std::string> given;
  for (const Part& part : problem.rubric().parts) given.push_back(part.name);

  std::map<std::string, Rational> points;
  for (const Node item : ask) {
    const Node name = ask.is_list() ? item : item.key();
    const auto part = std::ranges::find_if(
        given, [&](const auto& one) { return same_keyword(one, name.text()); });
    if (part == given.end()) {
      name.fail("this problem does not have the keys needed for {}; add them, or ask for {}",
                in_quotes(name.text()), join_in_words(given, "or"));
    }
    if (!points.try_emplace(*part, ask.is_list() ? 1 : item.rational()).second) {
      name.fail("{} is asked twice; keep one", in_quotes(*part));
    }
  }
  if (all_of(points, [](const auto& asked) { return asked.second == 0; })) {
    ask.fail("nothing here is worth a point; give at least one answer some points");
  }
  return points;
}

}  // namespace

void check_asked_names(Node file, const Kind& kind, ErrorList& errors) {
  const Key& key = declared<CommonKeys>().ask;
  const auto ask = file.find(key);
  if (!ask || errors.doubts(key.name)) return;
  std::vector<std::string> names;
  for (const Part& answer : kind.answers()) names.emplace_back(answer.name);
  const Type known = type::keyword(std::move(names));
  for (const Node item : *ask) {
    errors.attempt([&] { validate(ask->is_list() ? item : item.key(), known); });
  }
}

Marking read_marking(Node file, const AnyInstance& problem) {
  const auto& common = declared<CommonKeys>();
  const auto& keys = declared<MarkingKeys>();
  const Node settings = file[common.marking];
  Marking marking{.follow_through = settings[keys.follow_through].rational(),
                  .fixed_conventions = settings[keys.fixed_conventions].truth()};
  if (const auto ask = file.find(common.ask)) marking.ask = read_ask(*ask, problem);
  if (const auto tolerance = settings.find(keys.tolerance)) {
    marking.precision.tolerance = tolerance->rational();
  }
  if (const auto places = settings.find(keys.decimals)) {
    marking.precision.decimals = static_cast<int>(places->integer());
  }
  return marking;
}

}  // namespace showwork
