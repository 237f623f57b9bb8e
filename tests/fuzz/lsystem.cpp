#include <fmt/core.h>

#include "core/base/json_writer.hpp"
#include "core/base/strings.hpp"
#include "fuzz/target.hpp"
#include "kinds/catalog.hpp"
#include "kinds/framework/problem.hpp"
#include "kinds/procedural/fractal_dim/kind.hpp"

namespace showwork::fuzz {

/// The lines are the angle, the axiom, and then rules such as `F=F+F`.
void lsystem(std::string_view bytes) {
  const Source input = as_file(bytes);
  const std::vector<std::string_view> lines = split(input.text, '\n');
  if (lines.size() < 3) return;
  std::vector<std::string> rules;
  for (const std::string_view line : std::span(lines).subspan(2)) {
    const std::size_t sign = line.find('=');
    if (sign == std::string_view::npos) continue;
    rules.push_back(json_string(line.substr(0, sign)) + ":" + json_string(line.substr(sign + 1)));
  }
  const std::string file =
      fmt::format(R"({{"lsystem": {{"angle": {}, "axiom": {}, "rules": {{{}}}}}}})",
                  json_string(lines[0]), json_string(lines[1]), join(rules, ","));
  static const Kind kind = find_kind(catalog(), "fractal-dim");
  solve(read_problem({"input", file}, {&kind, 1}, {&kind}), Detail::working);
}

}  // namespace showwork::fuzz
