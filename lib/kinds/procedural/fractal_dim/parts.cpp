#include <memory>
#include <utility>

#include "kinds/procedural/fractal_dim/kind.hpp"
#include "kinds/procedural/fractal_dim/own_dimension.hpp"
#include "kinds/procedural/fractal_dim/own_rules.hpp"
#include "kinds/procedural/fractal_dim/own_strings.hpp"
#include "kinds/procedural/fractal_dim/own_system.hpp"

namespace showwork::fractal_dim {
namespace {

using SharedCurve = std::shared_ptr<const Curve>;

Part dimension_part() {
  return {.name = "dimension",
          .points = 2,
          .ask = "The similarity dimension $D$ of the fractal.",
          .example = "log(11)/log(7) = 1.23",
          .aliases = {"D", "dim", "fractal dimension", "similarity dimension"},
          .why = [](const Value&) {
            return Text("With copies at the scales $rᵢ$, $D$ is the root of $Σ rᵢ^D = 1$.");
          }};
}

Text why_copies(const Instance& instance) {
  if (std::holds_alternative<Generator>(instance.subject)) {
    return "Each segment of the generator becomes one copy.";
  }
  if (std::holds_alternative<EqualCopies>(instance.subject)) return "The problem gives it.";
  return "Only the symbols that draw count, and $N$ is what their number is multiplied by from one "
         "generation to the next, in the limit.";
}

Text why_scale(const Instance& instance) {
  if (const auto* generator = std::get_if<Generator>(&instance.subject)) {
    return compose("A segment has length {}, and the chord that the generator replaces has {}.",
                   distance(generator->points[0], generator->points[1]),
                   length(generator->chord()));
  }
  if (std::holds_alternative<EqualCopies>(instance.subject)) return "The problem gives it.";
  return "At a fixed step, $σ$ is the width of one generation over that of the next, in the limit.";
}

/// `copies`, `scale` and `dimension`.
std::vector<Part> similarity_parts(const Instance& instance) {
  // A blank sheet solves nothing.
  const Lazy<Similarity> right([&instance] { return similarity_of(instance).value(); });
  Part dimension = dimension_part();
  dimension.right_answers = [right](const Value&, const Record& given) {
    return right_dimensions(given, *right);
  };
  dimension.follows = dimension_follows(right);
  dimension.why = [right](const Value&) {
    return compose("$D = log N / log(1/σ)$, with $N {}$ and $σ {}$.", equals(right->copies),
                   equals(right->scale));
  };

  const int points = std::holds_alternative<EqualCopies>(instance.subject) ? 0 : 1;
  return {
      {.name = "copies",
       .points = points,
       .ask = "$N$: how many times more segments each generation has than the one before, in "
              "the limit.",
       .example = "11",
       .aliases = {"N", "number of copies", "segments", "number of segments", "pieces"},
       .why = [&instance](const Value&) { return why_copies(instance); }},
      {.name = "scale",
       .points = points,
       .ask = "$σ$: the size of each copy as a fraction of the whole, so below 1.",
       .example = "1/7",
       .aliases = {"σ", "sigma", "\\sigma", "scale factor", "scaling factor", "scaling", "ratio"},
       .why = [&instance](const Value&) { return why_scale(instance); }},
      std::move(dimension),
  };
}

Part strings_part(const std::shared_ptr<const LSystem>& system, std::size_t last) {
  std::vector<std::string> symbols;
  for (const Letter& letter : system->alphabet) {
    if (!letter.is_command()) symbols.push_back(letter.name);
  }
  return {
      .name = "strings",
      .ask = compose("The string of each generation from 0 to {}, a line for each. Do not "
                     "cancel turns.",
                     last),
      .example = "0: P\n1: P+Q\n2: P+Q+QQ-P",
      .aliases = {"generations", "string", "expansions", "derivation"},
      .tidy = [system](const Value& strings) { return tidy_strings(*system, strings); },
      .judge =
          [system](const Value& given, const Value& right, const Standard& standard) {
            return judge_strings(*system, given.list(), right.list(), standard.follow_through);
          },
      .follows_own_rows = true,
      .why =
          [](const Value&) {
            return Text(
                "Each generation replaces every symbol of the one before by its rule, all at "
                "once, and keeps those that have none.");
          },
      .lexicon = std::make_shared<Lexicon>(Lexicon{{"symbol", std::move(symbols)}}),
  };
}

/// The student's rules at their own angle, if they give any.
std::optional<Reading> own_reading(const Curve& curve, const Record& given) {
  const Value* rules = find(given, "rules");
  if (rules == nullptr || rules->is_none()) return std::nullopt;
  return curve.read(*rules, find(given, "angle"));
}

Part rules_part(const SharedCurve& curve, bool has_sides) {
  return {
      .name = "rules",
      .points = 4,
      .ask = compose("{}, walking the generator from its first point. `+` turns left by your "
                     "angle, `-` turns right, and `|` turns about.",
                     has_sides ? "The L-system's rules for `FL` and `FR`"
                               : "The L-system's rule for `F`, which draws one segment"),
      .example = has_sides ? "P -> PQ+++Q-P\nQ -> Q+P---PQ" : "P -> PP+++P-P",
      .aliases = {"rule", "productions", "production", "production rules", "L-system"},
      .tidy = tidy_rules,
      .judge =
          [curve](const Value& given, const Value& right, const Standard&) {
            return given == right ? Judgement() : curve->read(given).judgement;
          },
      // A judge sees one answer, so rules that need the student's own angle are let in here.
      .right_answers = [curve](const Value& key, const Record& given) -> std::vector<Value> {
        const Value& theirs = *find(given, "rules");
        if (theirs == key) return {key};
        const std::optional<Reading> reading = own_reading(*curve, given);
        return {reading && reading->judgement.is_right() ? theirs : key};
      },
  };
}

Part angle_part(const SharedCurve& curve) {
  return {
      .name = "angle",
      .points = 1,
      .ask = "The degrees that `+` and `-` turn in your rules.",
      .example = "25",
      .aliases = {"δ", "delta", "θ", "theta", "turn angle", "turning angle"},
      .right_answers = [curve](const Value& key, const Record& given) -> std::vector<Value> {
        const std::optional<Reading> reading = own_reading(*curve, given);
        if (!reading || !reading->is_attempt) return {key};
        if (reading->judgement.is_right()) return {reading->system.angle};
        return {key, reading->system.angle};
      },
      .why =
          [](const Value&) {
            return Text("At that angle, the `+` and `-` of the rules make the generator's turns.");
          },
  };
}

/// N and σ as they are read off the first generation.
std::optional<OwnCopies> copies_drawn(const Reading& reading) {
  const Number chord = reading.chord();
  if (reading.segments() < 2 || chord <= 1) return std::nullopt;
  return OwnCopies{reading.segments(), 1 / chord};
}

std::optional<Value> answer_from(const Reading& reading, std::string_view part, std::size_t last) {
  if (part == "strings") return Value(list_of(spell_generations(reading.system, last)));
  if (part == "copies") return Value(reading.segments());
  const std::optional<OwnCopies> drawn = copies_drawn(reading);
  if (!drawn) return std::nullopt;
  return Value(part == "scale" ? drawn->scale : drawn->dimension());
}

void follow_the_rules(Part& part, const SharedCurve& curve, std::size_t last) {
  part.follows.push_back({
      .from = {"rules"},
      .derive =
          [curve, last, name = part.name](const Record& own) {
            return answer_from(*own_reading(*curve, own), name, last);
          },
      .is_attempt =
          [curve](const Record& own) {
            const std::optional<Reading> reading = own_reading(*curve, own);
            return reading && reading->is_attempt;
          },
  });
  if (part.name != "strings") return;
  part.right_answers = [curve, last](const Value& key, const Record& given) -> std::vector<Value> {
    if (*find(given, "strings") == key) return {key};
    const std::optional<Reading> reading = own_reading(*curve, given);
    if (!reading || !reading->judgement.is_right()) return {key};
    return {*answer_from(*reading, "strings", last), key};
  };
}

std::vector<Part> generator_parts(const Instance& instance, const Generator& generator) {
  if (first_unequal(segment_ratios(generator))) return {dimension_part()};
  std::vector<Part> parts = similarity_parts(instance);
  std::optional<Derivation> derivation = derive_rules(generator);
  if (!derivation) return parts;

  const auto curve = std::make_shared<const Curve>(std::move(derivation->system));
  parts.insert(parts.begin(), strings_part({curve, &curve->key()}, instance.generations));
  for (Part& part : parts) follow_the_rules(part, curve, instance.generations);
  parts.insert(parts.begin(), {rules_part(curve, !generator.sides.empty()), angle_part(curve)});
  return parts;
}

std::vector<Part> parts_of(const Instance& instance) {
  if (std::holds_alternative<std::vector<Ratio>>(instance.subject)) return {dimension_part()};
  if (const auto* generator = std::get_if<Generator>(&instance.subject)) {
    return generator_parts(instance, *generator);
  }
  std::vector<Part> parts = similarity_parts(instance);
  if (const auto* system = std::get_if<LSystem>(&instance.subject)) {
    parts.insert(parts.begin(),
                 strings_part(std::make_shared<const LSystem>(*system), instance.generations));
  }
  return parts;
}

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  return {.parts = instance.place.blame([&] { return parts_of(instance); })};
}

}  // namespace showwork::fractal_dim
