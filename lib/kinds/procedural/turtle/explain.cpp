#include "kinds/procedural/turtle/kind.hpp"
#include "kinds/shared/lsystems/words.hpp"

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
      instance.space == 3 ? " and $+z$ as its up" : "", instance.step, instance.generations);
  if (!instance.has_chance() || !instance.random) return;
  steps.say(
      "Each symbol that has choices takes the next of these random numbers, from left to right and "
      "generation by generation: {}. It picks the first choice whose running total of "
      "probabilities is greater than that number.",
      joined(abridged(*instance.random, [](const Rational& number) { return decimal(number); })));
}

void explain_growth(const Instance& instance, const Growth& growth, Steps& steps) {
  const LSystem& system = instance.system;
  steps.section("The string",
                {&Answers::string, &Answers::segments, &Answers::position, &Answers::heading});
  if (!growth.picks.empty()) {
    steps.table({"Generation", "Symbol", "Number", "It is in", "Becomes"}, growth.picks.size(),
                [&](std::size_t i) {
                  const auto& [generation, symbol, choice] = growth.picks[i];
                  const Letter& letter = system.alphabet[symbol];
                  Rational below;
                  for (std::size_t j = 0; j < choice; ++j) {
                    below += letter.choices[j].probability;
                  }
                  return Table::Row{
                      generation, code(letter.name), decimal((*instance.random)[i]),
                      compose("$[{}, {})$", below, below + letter.choices[choice].probability),
                      written(system, letter.choices[choice].successor)};
                });
  }
  for (std::size_t n = 0; n < growth.generations.size(); ++n) {
    steps.item("Generation {}: {}", n, written(system, growth.generations[n]));
  }
}

/// A row for each step, with the commands that lead up to it, and one for any that are left.
void explain_walk(const Instance& instance, const Word& whole, Steps& steps) {
  const LSystem& system = instance.system;
  const bool is_flat = instance.space == 2;
  const Word word(whole.begin(), whole.begin() + std::min<std::ptrdiff_t>(std::ssize(whole),
                                                                          limits::working_rows));
  if (word.empty()) return;
  steps.section("The walk", {&Answers::segments, &Answers::position, &Answers::heading});
  steps.say("A step adds {}the heading to the position.{}",
            instance.step == 1 ? Text("") : compose("{} times ", instance.step),
            is_flat ? "" : " The turtle's left is $up × heading$.");
  Table::Row header{"Reads", "Position", "Heading"};
  if (!is_flat) header.emplace_back("Up");
  header.emplace_back("Segment");
  Table table(std::move(header));
  const auto cell = [&](const Vector& vector) {
    return Cell(shortened(vector.resized(instance.space), 4));
  };
  Word read;
  std::size_t done = 0;
  std::size_t drawn = 0;
  draw(instance, word, [&](const Stance& turtle) {
    read.push_back(word[done++]);
    const Action action = system.alphabet[read.back()].action;
    if (!is_step(action) && action != Action::restore && done < word.size()) return;
    Table::Row row{written(system, std::exchange(read, {})), cell(turtle.position),
                   cell(turtle.heading)};
    if (!is_flat) row.push_back(cell(turtle.up));
    if (action == Action::draw) row.emplace_back(++drawn);
    table.add_row(std::move(row));
  });
  table.set_caption(
      compose("Each row shows the turtle after those symbols.{}",
              word.size() < whole.size() ? " The rest of the string is left out." : ""));
  steps.add(std::move(table));
}

void explain_mean(const Instance& instance, const Number& mean, Steps& steps) {
  constexpr std::size_t most_columns = 5;
  const LSystem& system = instance.system;
  steps.section("The mean number of segments", {&Answers::expected_segments});
  if (!instance.has_chance()) {
    return steps.say("Nothing is left to chance, so the number of segments is always {}.", mean);
  }
  steps.say(
      "Let $Eₙ$ of a symbol be the mean number of segments that it becomes in $n$ generations. "
      "$E₀$ is 1 if it draws, and otherwise 0. For $Eₙ₊₁$, add up $Eₙ$ over each choice, and "
      "weight the "
      "sums by their probabilities.");
  const auto means = mean_segments(system, instance.generations);
  Word symbols = rewritten_symbols(system);
  symbols.resize(std::min(symbols.size(), most_columns));
  Table::Row header{"$n$"};
  for (const Symbol symbol : symbols) {
    header.emplace_back(code(system.alphabet[symbol].name));
    if (instance.generations == 0) continue;
    const auto terms = abridged(outcomes_of(system.alphabet[symbol]), [&](const Choice& choice) {
      Rational sum;
      for (const Symbol part : choice.successor) sum += means[0][part];
      return compose("{}·{}", factor(choice.probability), sum);
    });
    steps.item("For {}, $E₁ = {} = {}$.", header.back().text, joined(terms, " + "),
               means[1][symbol]);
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
  const std::vector<Stroke>& segments = *answers.segments;
  if (segments.empty() || segments.size() > most_drawn) return std::nullopt;
  const bool is_small = segments.size() <= most_with_arrows;
  const double step = instance.step.to_double();
  const View view;
  const auto at = [&](const Vector& place) {
    return instance.space == 2 ? spot(place) : view(place);
  };
  Drawing drawing;
  if (instance.space == 3) view.add_axes(drawing, {}, 1.6 * step);
  Spots run;
  for (const auto& [from, to] : segments) {
    if (!run.empty() && (is_small || run.back() != at(from))) {
      drawing.line(std::exchange(run, {}), {.tint = Tint::blue, .arrow = is_small});
    }
    if (run.empty()) run.push_back(at(from));
    run.push_back(at(to));
  }
  drawing.line(run, {.tint = Tint::blue, .arrow = is_small});
  drawing.dot({}, pens::hollow);
  const Spot end = at(*answers.position);
  drawing.dot(end, {.fill = Fill::solid, .tint = Tint::red});
  if (is_small) {
    drawing.line({end, end + 0.6 * step * at(*answers.heading)},
                 {.tint = Tint::red, .arrow = true});
  }
  drawing.graph_paper = instance.space == 2;
  drawing.largest_unit = (instance.space == 2 ? 32 : 48) / step;
  return if_legible({{std::move(drawing)},
                     compose("The turtle starts at the hollow dot, and ends at the solid one{}.",
                             is_small ? ", whose arrow is its heading" : "")});
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  Question result{.room = asked.has(&Answers::segments) ? 18 : 8};
  state_data(instance, result.data);
  return result;
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  state_data(instance, steps);
  if (instance.is_decided()) {
    const Growth growth = grow(instance);
    explain_growth(instance, growth, steps);
    explain_walk(instance, growth.generations.back(), steps);
    steps.illustrate([&] { return walk_figure(instance, answers); });
  }
  explain_mean(instance, *answers.expected_segments, steps);
}

}  // namespace showwork::turtle
