
#include "kinds/framework/common_keys.hpp"
#include "output/render/text.hpp"

namespace showwork {
namespace {

constexpr std::size_t term_column = 22;

void define(TextPage& page, const std::string& term, const Text& meaning) {
  page.write(meaning, fmt::format("  {:<{}} ", term, term_column - 3),
             std::string(term_column, ' '));
}

std::string describe(const Key& key) {
  const std::string fallback = key.fallback ? key.fallback->root().source().text : "";
  std::string text = key.type.sketch();
  if (key.required) text += "; required";
  if (!fallback.empty() && fallback != R"("")" && fallback != "{}") text += "; default " + fallback;
  return text;
}

/// The keys of the objects that a value of this type holds, if it holds any.
const KeySet* keys_within(const Type& type) {
  if (type.keys != nullptr) return type.keys;
  for (const Type& member : type.members) {
    if (const KeySet* keys = keys_within(member)) return keys;
  }
  return nullptr;
}

/// `outer` holds the sets that this one is within. A tree's keys are listed only once.
void list_keys(TextPage& page, const KeySet& keys, std::vector<const KeySet*> outer = {}) {
  if (std::ranges::count(outer, &keys) > 0) return;
  const std::string margin(term_column, ' ');
  const std::string indent(2 * outer.size(), ' ');
  outer.push_back(&keys);
  for (const Key& key : keys.all()) {
    define(page, indent + std::string(key.name), verbatim(describe(key)));
    page.write(verbatim(key.help), margin, margin);
    if (const KeySet* inner = keys_within(key.type)) list_keys(page, *inner, outer);
  }
}

}  // namespace

std::string kind_help(const Kind& kind) {
  TextPage page({}, false);
  page.write("Keys:");
  list_keys(page, kind.keys());
  page.gap();
  page.write("Keys of every problem:");
  list_keys(page, declared<CommonKeys>());
  page.gap();
  page.write("Answers:");
  for (const Part& answer : kind.answers()) {
    define(page, answer.name,
           answer.only_if.empty() ? answer.ask : answer.only_if + ": " + answer.ask);
  }
  page.gap();
  page.write(compose("Example (showwork example {} > problem.json):", code(kind.name)));
  return std::move(page).finish() + std::string(kind.example);
}

std::string keys_help(const Text& heading, const KeySet& keys) {
  TextPage page({}, false);
  page.write(heading);
  list_keys(page, keys);
  return std::move(page).finish();
}

std::string kind_schema(const Kind& kind) {
  return json_schema(ProblemKeys(kind), kind.name, kind.summary);
}

}  // namespace showwork
