// The English that answers are written in. Beside a value, only the words that are listed here as
// harmless are passed over.

#include <unordered_set>

#include "marking/answers/grammar.hpp"

namespace showwork {
namespace {

constexpr std::string_view small_words =
    "the an this that these those it its they them their there here we our i i'm my me you your is "
    "are was were be being been has have had do does did can will would must get gets got gives "
    "give giving given take takes taking go goes going come comes become becomes make makes need "
    "needs needed use uses used using find found see know think believe say equal equals of for to "
    "from in into on onto at by with via through along as and also so then thus hence therefore "
    "which where when all both each every only just simply still now again always about approx "
    "approximately around roughly exactly precisely clearly indeed obviously probably first next "
    "finally lastly overall altogether respectively namely ie ok okay thanks please follows "
    "following shown listed written occurs happens lies located ends ended lands moves returns "
    "returned exists up out return finds yields produces leaves reaches meet meets hits touch "
    "touches keep keeps remains remain remaining ran run runs happen look looks like it's computed "
    "calculated obtained visit cross pass move travel travels walk went passing chooses choose "
    "picks selects check checked contains containing consists formed forms defined said per too "
    "very really thing things pop pops expand expands process directly already enters bends";

constexpr std::string_view nouns =
    "answer answers ans result results solution final total sum value values number numbers count "
    "list set order sequence exact rounded round decimal form simplified unit units square sq same "
    "correct required resulting new whole full long length lengths size original part parts piece "
    "pieces copy copies segment segments step steps stage stages iteration iterations level "
    "generation table row line lines figure diagram question problem sheet name homework node "
    "nodes vertex vertices edge edges face faces point points corner corners side sides path paths "
    "route routes way ways cost costs weight weights distance distances shortest cheapest optimal "
    "best minimum min graph tree mesh polygon polygons triangle triangles rectangle quadrilateral "
    "pentagon hexagon heptagon octagon convex hull region area space free boundary obstacle "
    "obstacles robot agent shape coordinates coordinate position location vector matrix axis "
    "direction angle turn turns left right counterclockwise anticlockwise clockwise ccw cw acute "
    "obtuse loop cycle link window windows interval intervals range time curve fractal dimension "
    "dimensions dimensional factor scale scaled rule rules string search algorithm heuristic "
    "expanded processed visited reached discovered crossed crosses crossing passes visits selected "
    "chosen picked added kept clipped cut cuts ear ears tip state states action leaf event pair "
    "pairs bound bounds bounding volume ball plane equation rotation translation orientation hinge "
    "gap body tie ties tied broken alphabetically alphabetical improved updated backtracking "
    "parents traced back start starts starting goal end ending finish source target destination "
    "origin interior outer including included counting counted homogeneous world cell cells "
    "squares grid choice option options cheaper better filling self similar possible valid safe "
    "simple distinct different separating straight direct greedy dijkstra astar smoothed smoothing "
    "quad quads verts adjacent neighbor neighbors neighbours spokes outgoing incident triangular "
    "outline polyline waypoints placement reference configuration minkowski reflected generator "
    "axiom similarity hausdorff places rough estimate approximation digits expansion queue heap "
    "popped closed collision contact impact normal tangent derivative magnitude norm product "
    "identity pose frame bind dot gradient noise average expected sphere box test tests phase "
    "narrow broad transition transitions machine stays ignored unchanged shared common inner "
    "inside top bottom upper lower middle centre center corridor wall walls island diagonal "
    "diagonals disk quaternion angles velocity force";

constexpr std::string_view hedges =
    "? or but maybe perhaps possibly either unless however although though otherwise actually wait "
    "oops sorry edit correction meant instead rather should ignore scratch mistake wrong incorrect "
    "unsure guess alternatively alternative nevermind ±";

constexpr std::string_view modifiers =
    "less more fewer greater larger smaller least most over under above below between except "
    "excluding without minus plus negative negated times twice double doubled triple half halved "
    "squared cubed reverse reversed backward backwards opposite inverse inverted transposed "
    "flipped mirrored swapped hundred thousand million percent radians radian old other";

constexpr std::string_view counting_words =
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty";

/// From 2.
constexpr std::string_view fraction_words = "half third quarter fifth sixth seventh eighth ninth";

/// The two long lists are looked up for nearly every word.
template <const std::string_view& Words>
bool is_listed(const Token& token) {
  static const std::vector<std::string_view> all = split_words(Words);
  static const std::unordered_set<std::string_view> set(all.begin(), all.end());
  std::string_view word = token.text;
  if (word.ends_with("'s")) word.remove_suffix(2);
  return token.is_word() && set.contains(word);
}

std::optional<std::size_t> place_in(std::string_view words, std::string_view word) {
  return is_word_in(word, words) ? position_of(split_words(words), word) : std::nullopt;
}

/// Whether the token is left out when two labels are compared: `C-obstacle`, `q^(-1)`.
bool is_lost_in_title(const Token& token) { return token.is_any("_ - ( ) { } [ ]"); }

/// Whether two keys are the same, but for a plural.
bool is_same_title(std::string_view a, std::string_view b) {
  if (a.size() > b.size()) std::swap(a, b);
  return a == b || (a.size() > 3 && b.starts_with(a) && b.substr(a.size()) == "s");
}

}  // namespace

bool is_small_word(const Token& token) { return is_listed<small_words>(token); }

bool is_noun(const Token& token, const Field& field) {
  const bool is_own = token.is_word() && token.is_any(field.words);
  return (is_own || is_listed<nouns>(token)) && !is_small_word(token);
}

bool is_negation(const Token& token) {
  return token.is_any("not no never cannot none neither nor non cant doesnt dont isnt ¬ !=") ||
         (token.is_word() && token.text.ends_with("n't"));
}

bool is_hedge(const Token& token) { return token.is_any(hedges); }

bool is_modifier(const Token& token) { return token.is_word() && token.is_any(modifiers); }

std::optional<Rational> take_number_words(Cursor& in) {
  if (!in.peek().is_word()) return std::nullopt;
  if (in.take("half")) return Rational(1, 2);
  const auto count = in.at("a") ? 1 : place_in(counting_words, in.peek().text);
  if (!count) return std::nullopt;
  const std::size_t next = in.peek(1).is("-") ? 2 : 1;
  std::string_view part = in.peek(next).text;
  if (part.ends_with('s')) part.remove_suffix(1);
  if (const auto place = place_in(fraction_words, part == "fourth" ? "quarter" : part)) {
    in.skip(next + 1);
    return Rational(*count) / (*place + 2);
  }
  return !in.at("a") && in.take_next() ? std::optional<Rational>(*count) : std::nullopt;
}

Field::Field(std::string own_name, Shape own_shape, std::vector<std::string> aliases,
             std::shared_ptr<const Lexicon> own_lexicon, Notation own_notation)
    : name(std::move(own_name)),
      shape(std::move(own_shape)),
      lexicon(std::move(own_lexicon)),
      notation(std::move(own_notation)),
      words(notation.words) {
  aliases.insert(aliases.begin(), name);
  for (const std::string& alias : aliases) {
    std::string& key = titles.emplace_back(Title{alias}).key;
    const std::vector<Token> tokens = tokens_of(alias);
    for (const Token& token : Cursor(tokens).rest()) {
      if (!is_lost_in_title(token)) key += token.text;
      if (token.is_word() && token.text.size() > 1) words += " " + token.text;
    }
  }
}

const Field::Title* take_title(Cursor& in, const Field& field) {
  constexpr std::size_t longest = 40;
  const bool is_negated = in.at("-");
  if (is_lost_in_title(in.peek()) && !is_negated) return nullptr;
  const Field::Title* found = nullptr;
  std::string key;
  int open = 0;
  for (Cursor ahead = in; !ahead.done() && key.size() < longest;) {
    const Token& token = ahead.peek();
    if (token.is_quoted() || token.is_any("\n : =")) break;
    ahead.skip();
    if (token.opens()) ++open;
    if (token.closes()) --open;
    if (!is_lost_in_title(token)) key += token.text;
    if (open != 0 || token.is_any("_ -")) continue;
    const Field::Title* title = first_where(field.titles, [&](const Field::Title& one) {
      return (token.is("s") ? one.key == key : is_same_title(one.key, key)) &&
             one.spelling.starts_with('-') == is_negated;
    });
    const Token& next = ahead.peek();
    const bool goes_on = !next.spaced && (next.is_any("_ '") || next.is_alphanumeric());
    if (title == nullptr || goes_on) continue;
    in = ahead;
    found = title;
  }
  return found;
}

}  // namespace showwork
