#include "core/base/names.hpp"
#include "core/spec/validate.hpp"

namespace showwork {
namespace {

/// Our word, and then what else books and programs call the same thing.
constexpr auto other_words = std::to_array<std::string_view>({
    // Keys.
    "a first shape1 polygon1 box1",
    "algorithm method search algo strategy",
    "angle theta delta degrees rotation turn",
    "ask questions parts find",
    "at position point coordinates uv",
    "axiom start seed initiator initial",
    "b second shape2 polygon2 box2",
    "body robot shape",
    "bounds volumes",
    "cell delta spacing",
    "center centre position origin",
    "collider shape object",
    "copies n count pieces",
    "domain polygon room environment region shape",
    "edges arcs links connections roads adjacency",
    "else no false",
    "epsilon eps tolerance threshold",
    "events inputs sequence",
    "faces triangles polygons cells",
    "facts conditions state values",
    "file path filename csv dot",
    "gap distance height",
    "generations iterations depth levels steps n order",
    "generator motif points curve",
    "goal target end destination dest finish to sink final",
    "gradients lattice vectors",
    "grid map maze",
    "heuristic h estimate",
    "if condition test",
    "joints bones links skeleton",
    "link vertex center",
    "mesh navmesh floor dcel",
    "max_slope slope angle limit",
    "moves connectivity neighbours neighbors directions",
    "multiply product factors",
    "n size",
    "name id label",
    "neighbors neighbours k",
    "nodes vertices points coordinates coords positions",
    "obstacles walls blocks polygons shapes",
    "offset translation position",
    "outcomes results status",
    "path points route",
    "point position at query x p",
    "points vertices controls curve polyline path",
    "queries placements tests points",
    "radius r clearance size",
    "rectangle rect box",
    "reference ref origin pivot anchor",
    "robot agent player",
    "rotate vector point v",
    "rows grid map",
    "rules productions",
    "samples points",
    "scale ratio sigma factor r",
    "segment ray line",
    "selector fallback",
    "space dimension dim",
    "speed velocity",
    "start source src origin from begin initial",
    "statement question description prompt text",
    "t u parameter time",
    "then yes true",
    "ties tiebreak tiebreaker",
    "title name",
    "transitions edges rules table",
    "tree root",
    "velocity speed direction",
    "vertices nodes points corners coordinates coords polygon outline",
    "workspace room bounds world boundary",
    // Keywords.
    "alphabetical alpha alphabetic lexicographic",
    "best-first greedy gbfs",
    "chebyshev linf l∞ chessboard",
    "dijkstra ucs uniform-cost",
    "euclidean straight-line sld",
    "first-discovered fifo",
    "manhattan taxicab city-block",
    "zero none",
});

/// From the most alike.
enum class Likeness { same, slip, other_word, in_phrase };

bool is_other_word(std::string_view written, std::string_view known) {
  const auto is_written = [&](std::string_view word) {
    return same_keyword(word, written) || same_keyword(std::string(word) + 's', written) ||
           same_keyword(word, std::string(written) + 's');
  };
  return any_of(other_words, [&](std::string_view line) {
    return line.substr(0, line.find(' ')) == known && any_of(split_words(line), is_written);
  });
}

/// "start node" for `startNode` and `start_node`.
std::string spaced_out(std::string_view written) {
  std::string phrase;
  for (const char c : written) {
    const bool begins_word = c != to_lower(c) && !phrase.empty() && phrase.back() >= 'a';
    if (begins_word) phrase += ' ';
    phrase += c == '_' || c == '-' ? ' ' : c;
  }
  return phrase;
}

std::optional<Likeness> match(std::string_view written, std::string_view known) {
  constexpr std::size_t longest = 64;
  if (written.size() > longest) return std::nullopt;
  if (same_keyword(written, known)) return Likeness::same;
  if (is_slip_for(written, known) && known.size() > 1) return Likeness::slip;
  if (is_other_word(written, known)) return Likeness::other_word;
  const auto means_known = [&](auto word) {
    return same_keyword(word, known) || is_other_word(word, known);
  };
  if (any_of(split_words(spaced_out(written)), means_known)) return Likeness::in_phrase;
  // `speed` for `ball_speed`.
  const auto is_written = [&](std::string_view word) { return same_keyword(word, written); };
  if (any_of(split_words(spaced_out(known)), is_written)) return Likeness::in_phrase;
  return std::nullopt;
}

/// Where a key stands, as seen from the object that has the unknown one.
enum class Whereabouts { here, inside, outside, in_list };

struct Candidate {
  const Key* key;
  Whereabouts where;
  std::vector<std::string_view> path;  // For one that is inside: the keys that lead to it.
};

void add_inner_keys(const Type& type, const Candidate& holder, std::vector<Candidate>& found) {
  constexpr std::size_t deepest = 2;
  Candidate inner = holder;
  const bool is_item = type.form != Type::Form::object && type.form != Type::Form::either;
  if (is_item) inner.where = Whereabouts::in_list;
  for (const Type& member : type.members) add_inner_keys(member, inner, found);
  if (type.keys == nullptr || holder.path.size() == deepest) return;
  inner.path.push_back(holder.key->name);
  for (const Key& key : type.keys->all()) {
    inner.key = &key;
    found.push_back(inner);
    add_inner_keys(key.type, inner, found);
  }
}

std::vector<Candidate> candidates_for(Node object, std::string_view written,
                                      std::span<const KeySet* const> scopes) {
  std::vector<Candidate> found;
  for (const Key& key : scopes.back()->all()) {
    const bool is_likely = !object.find(key) || is_slip_for(written, key.name);
    if (is_likely) found.push_back({&key, Whereabouts::here});
    add_inner_keys(key.type, {&key, Whereabouts::inside}, found);
  }
  const KeySet* around = scopes[scopes.size() > 1 ? scopes.size() - 2 : 0];
  if (around == scopes.back()) return found;
  for (const Key& key : around->all()) found.push_back({&key, Whereabouts::outside});
  return found;
}

/// The candidates that are most likely meant. One that could hold the value comes first, and then
/// one in the same object.
std::vector<Candidate> likeliest(std::vector<Candidate> all, Node value) {
  using Rank = std::tuple<bool, bool, bool, Likeness, Whereabouts>;
  std::optional<Rank> best;
  std::vector<Candidate> chosen;
  for (Candidate& one : all) {
    const std::optional<Likeness> alike = match(value.key().text(), one.key->name);
    if (!alike) continue;
    const bool is_here = one.where == Whereabouts::here;
    const bool holds = fits(value, one.key->type);
    const Likeness needed = is_here ? Likeness::in_phrase : Likeness::same;
    if (!holds && *alike > needed) continue;
    const bool is_near = is_here && *alike < Likeness::in_phrase;
    const Rank rank(!holds, one.where == Whereabouts::in_list, !is_near, *alike, one.where);
    if (best && rank > *best) continue;
    if (rank != best) chosen.clear();
    best = rank;
    chosen.push_back(std::move(one));
  }
  return chosen;
}

std::string place_of(const Candidate& candidate) {
  std::vector<std::string> steps;
  for (const std::string_view step : candidate.path) steps.insert(steps.begin(), in_quotes(step));
  return (candidate.where == Whereabouts::in_list ? "an item of " : "") + join(steps, " in ");
}

KeySuggestion suggestion_of(const std::vector<Candidate>& chosen, Node object, Node value) {
  const Candidate& first = chosen.front();
  KeySuggestion result{.is_outside = first.where == Whereabouts::outside};
  std::vector<std::string> choices;
  for (const Candidate& one : chosen) {
    if (!one.path.empty() && one.key->name != first.key->name) continue;
    choices.push_back(one.path.empty() ? in_quotes(one.key->name) : place_of(one));
    result.keys.push_back(one.path.empty() ? one.key->name : one.path.front());
  }
  const std::string listed = join_in_words(choices, "or");
  const std::string place =
      first.path.empty() ? "outside " + in_quotes(object.path()) : "inside " + listed;
  if (first.where == Whereabouts::here) {
    result.advice = fmt::format(" (did you mean {}?)", listed);
  } else if (same_keyword(first.key->name, value.key().text())) {
    result.advice = " here; it belongs " + place;
  } else {
    result.advice = fmt::format(" (did you mean {}, {}?)", in_quotes(first.key->name), place);
  }
  return result;
}

/// The keys of `keys` that `value` holds, if it holds no others.
std::vector<std::string_view> wrapped_keys(Node value, const KeySet& keys) {
  std::vector<std::string_view> names;
  if (!value.is_object()) return names;
  for (const Node member : value) {
    const Key* key = keys.find(member.key().text());
    if (key == nullptr || names.size() == keys.all().size()) return {};
    names.push_back(key->name);
  }
  return names;
}

}  // namespace

KeySuggestion suggest_key(Node object, Node value, std::span<const KeySet* const> scopes) {
  const KeySet& keys = *scopes.back();
  const std::vector<Candidate> chosen =
      likeliest(candidates_for(object, value.key().text(), scopes), value);
  if (chosen.empty() || !fits(value, chosen.front().key->type)) {
    if (auto inner = wrapped_keys(value, keys); !inner.empty()) {
      return {"; remove it, and put the keys that it holds in its place", std::move(inner)};
    }
  }
  if (!chosen.empty()) return suggestion_of(chosen, object, value);
  const auto names = mapped(keys.all(), [](const Key& key) { return std::string(key.name); });
  return {"; the keys here are " + join_in_words(names, "and")};
}

std::string suggest_place(Node value, const Key& key, const KeySet& keys) {
  const Key* takes_file = nullptr;
  for (const Key& one : keys.all()) {
    const bool has_file = one.type.keys != nullptr && one.type.keys->find("file") != nullptr;
    if (has_file && (takes_file == nullptr || &one == &key)) takes_file = &one;
  }
  if (takes_file != nullptr && value.type() == JsonType::string && has(value.text(), '.')) {
    return fmt::format(R"(; for a file, write "{}": {{"file": {}}})", takes_file->name,
                       in_quotes(value.text()));
  }
  if (key.type.keys == nullptr || !value.is_list()) return "";
  const auto places = filtered(
      key.type.keys->all(), [&](const Key& inner) { return fits(value, inner.type); },
      [](const Key& inner) { return fmt::format(R"({{"{}": [...]}})", inner.name); });
  return places.empty() ? "" : fmt::format(" (did you mean {}?)", join_in_words(places, "or"));
}

std::string suggest_word(std::string_view written, const std::vector<std::string>& known) {
  const auto* same = first_where(known, [&](auto& word) { return is_other_word(written, word); });
  if (same == nullptr) return did_you_mean(written, known);
  return fmt::format(" (did you mean {}?)", in_quotes(*same));
}

}  // namespace showwork
