

#include "kinds/framework/problem.hpp"
#include "output/render/json.hpp"

namespace showwork {
namespace {

using Layout = JsonWriter::Layout;

void write_number(JsonWriter& json, const Number& number) {
  if (number.is_integer()) return json.literal(spell_exactly(number));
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

bool are_alike(const Draft& draft, std::string_view answer, const Value& mistaken,
               const Value& right) {
  // "none" and an empty list are written the same.
  if (right.is_none()) return mistaken.is_none() || mistaken == Value(List());
  if (mistaken.is_none()) return false;
  for (const auto& [name, alike] : draft.comparisons) {
    if (name.text() == answer) return alike(mistaken, right);
  }
  return alike::in_order(mistaken, right);
}

/// Whether there is one asked answer on which every form of the mistake differs from the key.
bool is_exposed(const Draft& draft, const AnswerKey& key, const std::string& id) {
  const auto mistake = std::ranges::find(key.mistakes, id, &Mistake::id);
  if (mistake == key.mistakes.end()) return false;
  return any_of(key.rubric.parts, [&](const Part& part) {
    const std::vector<Value> forms = mistake->method(part.name, {});
    return !forms.empty() && none_of(forms, [&](const Value& form) {
      return are_alike(draft, part.name, form, *find(key.answers, part.name));
    });
  });
}

}  // namespace

std::string generate(const Kind& kind, Node options, std::uint64_t seed) {
  if (!kind.generator()) options.fail("a {} cannot be generated; write it by hand", kind.name);
  const Generator& generator = *kind.generator();
  const Drafter draft_one = generator.drafter(options);
  Random random(seed);
  for (std::size_t attempt = 0; attempt < generator.attempts; ++attempt) {
    const std::optional<Draft> draft = draft_one(random);
    if (!draft) continue;
    std::string file = as_file(kind, draft->problem);
    const Problem problem = read_problem({"<generated>", file}, {&kind, 1});
    const AnswerKey key = answer_key_of(problem);
    if (all_of(draft->exposes, [&](const auto& id) { return is_exposed(*draft, key, id); })) {
      return file;
    }
  }
  options.fail("no problem with these options was found in {}; use fewer options, or another size",
               counted(generator.attempts, "attempt"));
}

}  // namespace showwork
