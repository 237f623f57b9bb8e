#include "core/number/parse.hpp"
#include "core/number/spelling.hpp"
#include "fuzz/target.hpp"

namespace showwork::fuzz {

void number(std::string_view bytes) {
  const Number value = parse_number(as_file(bytes).text);
  require(!spell_as_json(value).empty(), "a number has a JSON form");
  if (!value.is_exact()) return;
  require(parse_number(spell_exactly(value)) == value, "the exact form reads back");
  require(parse_number(spell(value, {.decimals = true})) == value, "the printed form reads back");
}

}  // namespace showwork::fuzz
