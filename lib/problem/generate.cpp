#include "problem/generate.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/json_writer.hpp"
#include "base/strings.hpp"
#include "marking/assessment.hpp"
#include "number/spelling.hpp"
#include "problem/scheme.hpp"
#include "render/json_value.hpp"

namespace showwork {
namespace {

using Layout = JsonWriter::Layout;

void write_number(JsonWriter& json, const Number& number) {
  if (number.is_integer()) {
    return json.literal(spell_exactly(number));
  }
  json.string(spell_exactly(number));
}

Layout one_line_if_short(const Value& value) {
  constexpr std::size_t longest = 78;
  JsonWriter trial;
  write_value(trial, value, {write_number}, Layout::one_line);
  return trial.size() <= longest ? Layout::one_line : Layout::line_each;
}

std::string as_file(const Kind& kind, Record problem) {
  problem.insert(problem.begin(), {"kind", std::string(kind.name)});
  JsonWriter json;
  write_value(json, problem, {write_number, one_line_if_short}, Layout::line_each);
  return std::move(json).finish();
}

/// Whether every form of the mistake gets wrong one and the same part that is asked.
bool is_exposed(const Scheme& scheme, const std::string& id) {
  const auto mistake = std::ranges::find(scheme.mistakes, id, &Mistake::id);
  if (mistake == scheme.mistakes.end()) return false;
  return std::ranges::any_of(scheme.paper.parts, [&](const Part& part) {
    const std::vector<Value> answers = mistake->method(part.name, {});
    return !answers.empty() && std::ranges::none_of(answers, [&](const Value& answer) {
      return is_right_alone(scheme, part, answer);
    });
  });
}

}  // namespace

std::string generate(const Kind& kind, Node options, std::uint64_t seed) {
  const Generator& generator = kind.generator;
  if (generator.drafter == nullptr) {
    options.fail(fmt::format("a {} cannot be generated; write it out", kind.name));
  }
  const Drafter draft_one = generator.drafter(options);
  Random random(seed);
  for (std::size_t attempt = 0; attempt < generator.attempts; ++attempt) {
    const std::optional<Draft> draft = draft_one(random);
    if (!draft) continue;
    std::string file = as_file(kind, draft->problem);
    const Exercise exercise = read_exercise({"<generated>", file}, {&kind, 1});
    const Scheme scheme = scheme_of(exercise);
    if (std::ranges::all_of(draft->exposes,
                            [&](const auto& id) { return is_exposed(scheme, id); })) {
      return file;
    }
  }
  options.fail(fmt::format(
      "no problem with these options was found in {}; ask for less, or for another size",
      counted(generator.attempts, "attempt")));
}

}  // namespace showwork
