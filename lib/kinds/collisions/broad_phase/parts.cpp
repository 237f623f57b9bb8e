// What is marked, and the mistakes that are named. `best` may follow from those too.

#include <algorithm>
#include <array>

#include "base/strings.hpp"
#include "kinds/collisions/broad_phase/kind.hpp"
#include "sheet/read_value.hpp"
#include "sheet/scan.hpp"

namespace showwork::broad_phase {
namespace {

struct WrongModel {
  const char* id;
  const char* explanation;
  Model model;
};

constexpr std::array<WrongModel, 3> wrong_models{{
    {"eliminated-share",
     "The narrow phase was charged to the pairs that are eliminated. It runs on those that are "
     "left.",
     [](const Bound& bound) { return CostLine{bound.cost, bound.eliminates}; }},
    {"bound-cost-omitted", "The cost of the bound's own test was left out. Every pair pays it.",
     [](const Bound& bound) { return CostLine{0, 1 - bound.eliminates}; }},
    {"bound-cost-scaled",
     "The bound's test was charged only to the pairs that are left. Every pair pays it.",
     [](const Bound& bound) {
       return CostLine{(1 - bound.eliminates) * bound.cost, 1 - bound.eliminates};
     }},
}};

/// Reads costs that are given for N pairs, as the course does: `box = 16N, sphere = 12 N_b`.
std::optional<Value> read_totals(std::string_view text, const Lexicon& lexicon) {
  std::vector<std::string> entries;
  for (std::string_view entry : split_loose(text, ",;\n")) {
    constexpr std::array<std::string_view, 3> counts{"N_b", "Nb", "N"};
    const auto* count =
        std::ranges::find_if(counts, [&](std::string_view one) { return entry.ends_with(one); });
    if (count == counts.end()) return std::nullopt;
    entry.remove_suffix(count->size());
    entries.emplace_back(strip(entry, "*"));
  }
  const std::string bare = join(entries, "\n");
  return attempt([&] { return read_value(bare, shape::map(shape::number()), lexicon); });
}

/// Whether there is a cost for every bound, and one at least comes from a method that is known.
bool are_worked_out(const Instance& instance, const Value& costs) {
  if (costs.is_none() || costs.record().size() != instance.bounds.size()) return false;
  bool known = false;
  for (const Bound& bound : instance.bounds) {
    const Value* cost = find(costs.record(), bound.name);
    if (cost == nullptr || cost->is_none()) return false;
    const auto gives = [&](Model model) {
      return Precision().accepts(cost->number(), model(bound).at(*instance.narrow_cost));
    };
    known = known || gives(line_of) || std::ranges::any_of(wrong_models, gives, &WrongModel::model);
  }
  return known;
}

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  std::vector<std::string> names;
  names.reserve(instance.bounds.size());
  for (const Bound& bound : instance.bounds) names.push_back(bound.name);
  Questionnaire result{.lexicon = std::make_shared<Lexicon>(Lexicon{.names = {"bound", names}})};
  if (instance.narrow_cost) {
    result.parts.push_back(
        {.name = "costs",
         .points = 2,
         .prompt = "What one pair costs on average, with each bound.",
         .example = "P = 41.5, Q = 37",
         .aliases = {"cost", "cost per pair"},
         .read = read_totals,
         .why = [](const Value&) {
           return Text(
               "Every pair pays for the bound's test, and those left for the narrow phase.");
         }});
    result.parts.push_back(
        {.name = "best",
         .points = names.size() > 1 ? 1 : 0,
         .prompt = "The bound that costs least, or all that tie.",
         .example = "Q",
         .aliases = {"best bound", "cheapest", "better"},
         .judge = judge::set("bound"),
         .follows = {
             {{"costs"},
              [](const Record& own) { return Value(least_of(own[0].value.record())); },
              [&instance](const Record& own) { return are_worked_out(instance, own[0].value); }}}});
  }
  if (names.size() == 2) {
    result.parts.push_back(
        {.name = "break_even",
         .points = 2,
         .prompt = "The narrow-phase cost at which the two bounds tie; or none, unless there is "
                   "exactly one.",
         .example = "412.5",
         .aliases = {"break even point", "break even cost", "crossover", "Cn"}});
  }
  return result;
}

std::vector<Mistake> mistakes(const Instance& instance) {
  std::vector<Mistake> found;
  for (const WrongModel& wrong : wrong_models) {
    Record answers = answers_by(instance, wrong.model);
    // A choice among a few names, or "none", is too little to tell a method by.
    std::erase_if(answers,
                  [](const Member& one) { return one.key == "best" || one.value.is_none(); });
    found.push_back({wrong.id, wrong.explanation, giving({std::move(answers)})});
  }
  return found;
}

}  // namespace showwork::broad_phase
