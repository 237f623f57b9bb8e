#include "kinds/procedural/fractal_dim/marking.hpp"

namespace showwork::fractal_dim {
namespace {

/// N above 1, and σ between 0 and 1.
struct OwnCopies {
  Number copies;
  Number scale;

  Number dimension() const { return log_base(copies, 1 / scale); }
};

/// A scale above 1 is read as its reciprocal. None if the values give no dimension.
std::optional<OwnCopies> own_copies(const Number& copies, const Number& scale) {
  // No figure has values past these bounds, where a logarithm may be too close to 0.
  const auto is_growth = [](const Number& factor) {
    return factor.to_double() > 1 + 1e-6 && factor.to_double() < 1e9;
  };
  const OwnCopies own{copies, is_growth(scale) ? 1 / scale : scale};
  const bool sound = is_growth(own.copies) && own.scale > 0 && is_growth(1 / own.scale);
  return sound ? std::optional(own) : std::nullopt;
}

/// The student's N and σ, with the right value in place of one that they do not give.
std::optional<OwnCopies> own_copies(const Record& given, const Similarity& right) {
  const auto number = [](const Value* value, const Number& otherwise) {
    if (value == nullptr) return otherwise;
    return value->is_none() ? Number() : value->number();
  };
  return own_copies(number(find(given, &Answers::copies), right.copies),
                    number(find(given, &Answers::scale), right.scale));
}

/// 1/6 for 0.17, and 1/√2 for 0.71.
Number unrounded(const Number& scale) {
  const double stretch = 1 / scale.to_double();
  for (const Number& guess :
       {Number(std::llround(stretch)), sqrt(Number(std::llround(stretch * stretch)))}) {
    if (guess > 1 && Precision().accepts(scale, 1 / guess)) return 1 / guess;
  }
  return scale;
}

Number to_places(int places, const Number& value) {
  const Rational shift = pow(Rational(10), places);
  return std::llround((value * shift).to_double()) / shift;
}

bool seems_whole(double value) { return std::abs(value - std::rint(value)) < 1e-9; }

/// Whether one of the values was read from this figure, and they still need logarithms.
bool is_attempt(const OwnCopies& own, const Similarity& right) {
  const double dimension = OwnCopies{own.copies, unrounded(own.scale)}.dimension().to_double();
  if (seems_whole(dimension) || seems_whole(1 / dimension)) return false;
  return own.copies == right.copies || unrounded(own.scale) == right.scale;
}

void mark_dimension(const Instance& instance, Rubric& rubric) {
  // A blank sheet solves nothing.
  const Lazy<Similarity> right([&instance] { return similarity_of(instance).value(); });
  Part& part = rubric[&Answers::dimension];
  // The dimension that the student gets from their rounded N or σ is right too.
  part.right_answers = [right](const Value& key, const Record& given) -> std::vector<Value> {
    const std::optional<OwnCopies> own = own_copies(given, *right);
    if (!own || (own->copies == right->copies && own->scale == right->scale)) return {key};
    const Precision usual;
    const bool is_rounded =
        usual.accepts(own->copies, right->copies) && usual.accepts(own->scale, right->scale);
    return is_rounded ? List{key, own->dimension()} : List{key};
  };
  part.why = [right](const Value&) {
    return compose("$D = log N / log(1/σ)$, with $N {}$ and $σ {}$.", equals(right->copies),
                   equals(right->scale));
  };

  const auto are_an_attempt = [right](const Number& copies, const Number& scale) {
    const auto own = own_copies(copies, scale);
    return own && is_attempt(*own, *right);
  };
  // The σ in the student's formula may be more or less rounded than the one that they wrote.
  const std::vector<Callback<Number(const Number&)>> forms{
      std::identity(), unrounded, std::bind_front(to_places, 2), std::bind_front(to_places, 3)};
  for (const auto& form : forms) {
    const auto derive = [form](const Number& copies, const Number& written) {
      const Number scale = own_copies(copies, written).value().scale;
      const Number used = form(scale);
      const bool is_close = Precision().accepts(used, scale) || Precision().accepts(scale, used);
      return is_close ? std::optional(OwnCopies{copies, used}.dimension()) : std::nullopt;
    };
    follow(rubric, &Answers::dimension, from(&Answers::copies, &Answers::scale), derive,
           are_an_attempt);
  }
}

/// A Part::why that is the same for every fault.
auto always(const Text& reason) {
  return [reason](const Value&) { return reason; };
}

void mark_copies_and_scale(const Instance& instance, Part& copies, Part& scale) {
  if (const auto* motif = instance.as<Motif>()) {
    copies.why = always("Each segment of the generator becomes one copy.");
    scale.why = [motif](const Value&) {
      return compose(
          "A segment has length {}, and the chord that the generator replaces has length {}.",
          distance(motif->points[0], motif->points[1]), length(motif->chord()));
    };
  } else if (instance.as<LSystem>() != nullptr) {
    copies.ask =
        "Find $N$, the factor by which the number of drawn segments grows from one generation to "
        "the next, in the limit.";
    copies.why = always(
        "Count only the symbols that draw. $N$ is the factor by which their number grows from one "
        "generation to the next, in the limit.");
    scale.ask =
        "Find $σ$, the diameter of one generation divided by the diameter of the next, in the "
        "limit. All steps have the same length.";
    scale.why = always(
        "With steps of a fixed length, $σ$ is the width of one generation divided by the width of "
        "the next, in the limit.");
  } else {
    copies.points = scale.points = 0;
    copies.why = scale.why = always("The problem gives this value.");
  }
}

void mark_strings(const LSystem& system, std::size_t last, Part& part) {
  const Names symbols = filtered(system.alphabet, std::not_fn(&Letter::is_command), &Letter::name);
  part.ask += compose(" Stop at generation {}.", last);
  part.lexicon = std::make_shared<Lexicon>(Lexicon{{"symbol", symbols}});
  part.notation.read = std::bind_front(read_strings, std::cref(system));
  part.tidy = [&system](const Value& strings) { return tidy_strings(system, strings); };
  part.judge = [&system](const Value& given, const Value& right, const Standard& standard) {
    return judge_strings(system, given.list(), right.list(), standard.follow_through);
  };
  part.follows_own_rows = true;
  part.why = always(
      "Each generation replaces all symbols of the previous one at once, each by its rule. A "
      "symbol without a rule stays as it is.");
}

using SharedCurve = std::shared_ptr<const TargetCurve>;

/// The student's rules at their own angle, if they give any rules.
std::optional<Reading> own_reading(const TargetCurve& curve, const Record& given) {
  const Value* rules = find(given, &Answers::rules);
  if (rules == nullptr || rules->is_none()) return std::nullopt;
  return curve.read(value_as<Rules>(*rules), find(given, &Answers::angle));
}

void mark_rules(const SharedCurve& curve, bool has_sides, Part& part, Part& angle) {
  part.ask += has_sides ? " Give one rule for `FL` and one for `FR`." : " Give one rule, for `F`.";
  if (has_sides) part.example = "P -> PQ+++Q-P\nQ -> Q+P---PQ";
  part.notation = {.read = read_rules, .is_distinctive = true};
  part.tidy = tidy_rules;
  part.judge = [curve](const Value& given, const Value& right, const Standard&) {
    return given == right ? Judgement() : curve->read(value_as<Rules>(given)).judgement;
  };
  // A judge sees only one answer, so rules that need the student's own angle are accepted here.
  part.right_answers = [curve](const Value& key, const Record& given) -> std::vector<Value> {
    const Value& theirs = *find(given, &Answers::rules);
    if (theirs == key) return {key};
    const std::optional<Reading> reading = own_reading(*curve, given);
    return {reading && reading->judgement.is_right() ? theirs : key};
  };
  angle.right_answers = [curve](const Value& key, const Record& given) -> std::vector<Value> {
    const std::optional<Reading> reading = own_reading(*curve, given);
    if (!reading || !reading->is_attempt) return {key};
    if (reading->judgement.is_right()) return {reading->system.angle};
    return {key, reading->system.angle};
  };
  angle.why = always("At that angle, the `+` and `-` in the rules give the generator's turns.");
}

/// Rules may start in any direction, so their first segment is laid on that of `key`.
Polylines strokes_of(const LSystem& system, const LSystem& key) {
  const Tracing dashes = trace(system, rewrite(system, system.axiom));
  if (dashes.empty()) return {};
  const Spot own = dashes.front().to - dashes.front().from;
  const Spot turn = turned(trace(key, rewrite(key, key.axiom)).front().to, Spot{own.x, -own.y});
  return mapped(dashes,
                [&](const Dash& at) { return Spots{turned(at.from, turn), turned(at.to, turn)}; });
}

/// N and σ as they are read from the first generation.
std::optional<OwnCopies> copies_drawn(const LSystem& system) {
  using Pose = std::pair<RealPoint, Number>;
  const auto advance = [&](Pose& pose, Symbol symbol) {
    auto& [place, heading] = pose;
    const Action action = system.alphabet[symbol].action;
    heading += turn_of(action, system.angle);
    if (is_step(action)) place = place + RealPoint{cos_degrees(heading), sin_degrees(heading)};
  };
  const Number chord = length(walk(system, rewrite(system, system.axiom), Pose(), advance).first);
  if (first_segments(system) < 2 || chord <= 1) return std::nullopt;
  return OwnCopies{first_segments(system), 1 / chord};
}

void follow_the_rules(const SharedCurve& curve, std::size_t last, Rubric& rubric) {
  const auto from_rules = [&](auto answer, auto derive) {
    follow(
        rubric, answer, from(&Answers::rules),
        [curve, derive](const Rules& own) { return derive(curve->read(own).system); },
        [curve](const Rules& own) { return curve->read(own).is_attempt; });
  };
  const auto as_drawn = [](auto measure) {
    return [measure](const LSystem& own) {
      const auto drawn = copies_drawn(own);
      return drawn ? std::optional<Number>(std::invoke(measure, *drawn)) : std::nullopt;
    };
  };
  from_rules(&Answers::strings,
             [last](const LSystem& own) { return spell_generations(own, last); });
  from_rules(&Answers::copies, first_segments);
  from_rules(&Answers::scale, as_drawn(&OwnCopies::scale));
  from_rules(&Answers::dimension, as_drawn(&OwnCopies::dimension));
  rubric[&Answers::strings].right_answers =
      [curve, last](const Value& key, const Record& given) -> std::vector<Value> {
    if (*find(given, &Answers::strings) == key) return {key};
    const std::optional<Reading> reading = own_reading(*curve, given);
    if (!reading || !reading->judgement.is_right()) return {key};
    return {to_value(spell_generations(reading->system, last)), key};
  };
}

/// `1:3`, `×1/3` or `1/σ = 3`.
std::optional<Value> read_scale(Reader& in) {
  if (in.take_any("x *")) return read_value(in, shape::number());
  const bool is_inverse =
      in.take_phrase("1:") || in.take_phrase("1/σ=") || in.take_phrase("1/sigma=");
  const auto inverse = is_inverse ? read_number(in) : std::nullopt;
  return inverse && *inverse != 0 ? std::optional<Value>(1 / *inverse) : std::nullopt;
}

/// The dimensions that the forms of a wrong formula give.
using WrongFormula = std::vector<Number> (*)(const OwnCopies&);

std::vector<Number> inverted(const OwnCopies& own) {
  const Number dimension = own.dimension();
  return {1 / dimension, -dimension, -1 / dimension};
}

/// With no logarithms, or with the logarithm of the whole quotient.
std::vector<Number> divided(const OwnCopies& own) {
  const Number quotient = own.copies * own.scale;
  return {quotient, own.copies / own.scale, 1 / quotient, ln(quotient), log_base(quotient, 10)};
}

/// The method that uses `formula` on the right N and σ, or on the student's own.
Method by_formula(WrongFormula formula, const Similarity& right) {
  return [formula, right](std::string_view part, const Record& given) -> std::vector<Value> {
    if (part == name_of(&Answers::scale) && formula == inverted) return {1 / right.scale};
    if (part != name_of(&Answers::dimension)) return {};
    std::vector<Value> dimensions;
    for (const auto& own : {own_copies(right.copies, right.scale), own_copies(given, right)}) {
      const auto is_wrong = [&](const Number& dimension) { return dimension != own->dimension(); };
      if (own) append(dimensions, filtered(formula(*own), is_wrong));
    }
    return dimensions;
  };
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric[&Answers::angle].notation.quantity = Quantity::angle;
  rubric[&Answers::copies].notation.units = {"x", "*"};
  rubric[&Answers::scale].notation.read = read_scale;
  if (!instance.has_one_scale) {
    rubric[&Answers::dimension].why =
        always("With copies at the scales $rᵢ$, $D$ is the root of $Σ rᵢ^D = 1$.");
    return;
  }
  mark_copies_and_scale(instance, rubric[&Answers::copies], rubric[&Answers::scale]);
  mark_dimension(instance, rubric);
  if (const auto* system = instance.as<LSystem>()) {
    mark_strings(*system, instance.generations, rubric[&Answers::strings]);
  } else if (instance.derivation) {
    const LSystem& key = instance.derivation->system;
    const auto curve = std::make_shared<const TargetCurve>(key);
    Part& part = rubric[&Answers::rules];
    mark_rules(curve, !instance.as<Motif>()->sides.empty(), part, rubric[&Answers::angle]);
    const auto paper = [] {
      Drawing drawing;
      drawing.largest_unit = 36;
      drawing.label_near({0, 0}, "start", {.small = true});
      return Figure{{drawing}, "Generation 1, starting in the same direction as the generator."};
    };
    part.illustrate = drawn_on(paper, [curve, &key](const Value& rules) {
      return strokes_of(curve->read(value_as<Rules>(rules)).system, key);
    });
    mark_strings(key, instance.generations, rubric[&Answers::strings]);
    follow_the_rules(curve, instance.generations, rubric);
  }
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const std::optional<Similarity> right = similarity_of(instance);
  if (!right) return;
  found.add("ratio-inverted",
            "A ratio is upside down. $σ$ is the size of a copy divided by the size of the whole, "
            "and the logarithm of the number of copies is the numerator: $D = log N / log(1/σ)$.",
            by_formula(inverted, *right));
  found.add("copies-over-scale",
            "The number of copies and the scale were divided directly. Take the logarithm "
            "of each first: $D = log N / log(1/σ)$.",
            by_formula(divided, *right));
}

}  // namespace showwork::fractal_dim
