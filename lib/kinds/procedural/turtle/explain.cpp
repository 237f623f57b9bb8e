#include "kinds/procedural/turtle/kind.hpp"

namespace showwork::turtle {
namespace {

Text written(const LSystem& system, const Word& word) {
  constexpr std::size_t longest = 200;
  if (word.size() > longest) return amount(word.size(), "symbol");
  return word.empty() ? Text("nothing") : code(spell(system, word));
}

void state_data(const Instance& instance, Steps& steps) {
  state_rules(instance.system, steps);
  steps.say(
      "The turtle starts at the origin, heading along $+x$, with $+y$ on its left{}. Each step "
      "has length {}. It draws generation {}, where the axiom is generation 0.",
      when(instance.space == 3, " and $+z$ as its up"), instance.step, instance.generations);
  if (!instance.has_chance() || !instance.random) return;
  steps.say(
      "Each symbol that has choices takes the next of these random numbers, from left to right and "
      "generation by generation: {}. It picks the first choice whose running total of "
      "probabilities is greater than that number.",
      joined(each(*instance.random, in_decimals)));
}

void explain_growth(const Instance& instance, const Growth& growth, Steps& steps) {
  steps.section("The string",
                {&Answers::string, &Answers::segments, &Answers::position, &Answers::heading});
  const auto row_of = [&](const Pick& pick, std::size_t i) {
    const auto& [generation, letter, choice, below] = pick;
    return Table::Row{generation, code(letter->name), in_decimals((*instance.random)[i]),
                      compose("$[{}, {})$", below, below + choice->probability),
                      written(instance.system, choice->successor)};
  };
  const Table::Row header{"Generation", "Symbol", "Number", "It is in", "Becomes"};
  if (!growth.picks.empty()) steps.table(header, growth.picks, row_of);
  for (std::size_t n = 0; const Word& word : growth.generations) {
    steps.item("Generation {}: {}", n++, written(instance.system, word));
  }
}

/// A row for each step, with the commands that lead up to it, and one for any that are left.
void explain_walk(const Instance& instance, Word word, Steps& steps) {
  if (word.empty()) return;
  const bool is_flat = instance.space == 2;
  steps.section("The walk", {&Answers::segments, &Answers::position, &Answers::heading});
  steps.say("A step adds {}the heading to the position.{}",
            when(instance.step != 1, compose("{} times ", instance.step)),
            when(!is_flat, " The turtle's left is $up × heading$."));
  Table::Row header{"Reads", "Position", "Heading", "Segment"};
  if (!is_flat) header.insert(header.end() - 1, "Up");
  Table table(header);
  const Text cut = when(word.size() > limits::working_rows, " The rest of the string is left out.");
  table.set_caption("Each row shows the turtle after those symbols." + cut);
  word.resize(std::min(word.size(), limits::working_rows));
  const auto cell = [&](const Vector& at) { return shortened(at.resized(instance.space), 4); };
  Word read;
  std::size_t done = 0;
  std::size_t drawn = 0;
  draw(instance, word, [&](const Stance& turtle) {
    read.push_back(word[done++]);
    const Action action = instance.system.alphabet[read.back()].action;
    if (!is_step(action) && action != Action::restore && done < word.size()) return;
    Table::Row row{written(instance.system, read), cell(turtle.position), cell(turtle.heading)};
    if (!is_flat) row.emplace_back(cell(turtle.up));
    if (action == Action::draw) row.emplace_back(++drawn);
    table.add_row(row);
    read.clear();
  });
  steps.add(table);
}

void explain_mean(const Instance& instance, const Number& mean, Steps& steps) {
  constexpr std::size_t most_columns = 5;
  const auto means = mean_segments(instance.system, instance.generations);
  steps.say(
      "Let $Eₙ$ of a symbol be the mean number of segments that it becomes in $n$ generations. "
      "$E₀$ is 1 if it draws, and otherwise 0. For $Eₙ₊₁$, add up $Eₙ$ over each choice, and "
      "weight the sums by their probabilities.");
  Word symbols = rewritten_symbols(instance.system);
  symbols.resize(std::min(symbols.size(), most_columns));
  const auto term = [&](const Choice& choice) {
    return compose("{}·{}", factor(choice.probability), sum_over(choice.successor, means[0]));
  };
  Table::Row header{"$n$"};
  for (const Symbol symbol : symbols) {
    const Letter& letter = instance.system.alphabet[symbol];
    header.emplace_back(code(letter.name));
    if (instance.generations == 0) continue;
    const Text sum = joined(abridged(outcomes_of(letter), term), " + ");
    steps.item("For {}, $E₁ = {} = {}$.", code(letter.name), sum, means[1][symbol]);
  }
  steps.table(header, means.size(), [&](std::size_t n) {
    Table::Row row{n};
    for (const Symbol symbol : symbols) row.emplace_back(shortened(Number(means[n][symbol]), 7));
    return row;
  });
  steps.say("The sum of {} over the axiom is {}.", subscripted("E", instance.generations), mean);
}

std::optional<Figure> walk_figure(const Instance& instance, const Answers& answers) {
  constexpr std::size_t most_drawn = 5'000;
  constexpr std::size_t most_with_arrows = 30;
  if (answers.segments->empty() || answers.segments->size() > most_drawn) return std::nullopt;
  const bool is_small = answers.segments->size() <= most_with_arrows;
  const bool is_flat = instance.space == 2;
  const double step = instance.step.to_double();
  const View view;
  const auto at = [&](const Vector& place) { return is_flat ? spot(place) : view(place); };
  Drawing drawing;
  if (!is_flat) view.add_axes(drawing, {}, 1.6 * step);
  std::vector<Spots> runs;
  for (const auto& [from, to] : *answers.segments) {
    if (runs.empty() || is_small || runs.back().back() != at(from)) runs.push_back({at(from)});
    runs.back().push_back(at(to));
  }
  for (const Spots& run : runs) drawing.line(run, {.tint = Tint::blue, .arrow = is_small});
  drawing.dot({}, pens::hollow);
  const Spot end = at(*answers.position);
  drawing.dot(end, {.fill = Fill::solid, .tint = Tint::red});
  const Spot ahead = end + 0.6 * step * at(*answers.heading);
  if (is_small) drawing.line({end, ahead}, {.tint = Tint::red, .arrow = true});
  drawing.graph_paper = is_flat;
  drawing.largest_unit = (is_flat ? 32 : 48) / step;
  const Text caption = "The turtle starts at the hollow dot, and ends at the solid one";
  return if_legible({{drawing}, caption + (is_small ? ", whose arrow is its heading." : ".")});
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  return {.data = steps_of(state_data, instance), .room = asked.has(&Answers::segments) ? 18 : 8};
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  state_data(instance, steps);
  if (instance.is_decided()) {
    const Growth growth = grow(instance);
    explain_growth(instance, growth, steps);
    explain_walk(instance, growth.generations.back(), steps);
    steps.illustrate([&] { return walk_figure(instance, answers); });
  }
  const Number& mean = *answers.expected_segments;
  steps.section("The mean number of segments", {&Answers::expected_segments});
  if (instance.has_chance()) return explain_mean(instance, mean, steps);
  steps.say("Nothing is left to chance, so the number of segments is always {}.", mean);
}

}  // namespace showwork::turtle
