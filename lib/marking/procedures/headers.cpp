#include "marking/procedures/syntax.hpp"

namespace showwork::procedures {
namespace {

/// `const Edge& e`, `e: Edge` or `e *Edge`, with any default.
Function::Parameter read_parameter(Code& in) {
  Function::Parameter parameter;
  const Token* start = in.position();
  bool is_named = false;
  while (!in.at(", ) =")) {
    if (in.take(":")) is_named = true;
    if (in.at("[")) parameter.type += "list";
    if (in.take_type_signs()) continue;
    Expression word = read_variable(in);
    if (in.at("[") && is_named) in.skip_unit();
    const bool is_type_after_name =
        is_type(in.previous().text) && word.name != in.previous().text &&
        parameter.variable.op == Op::variable && !is_type(parameter.variable.name) &&
        !start->is_any(modifiers) && parameter.variable.name == start->text;
    if (!is_named && !is_type_after_name) std::swap(word, parameter.variable);
    parameter.type += word.name;
  }
  if (parameter.variable.op != Op::variable) in.refuse();
  const std::span words(start, in.position());
  parameter.is_reference = has_any(words, "&") ||
                           (parameter.type == "int" && has_any(words, "*")) ||
                           (words.size() > 1 && start->is_any("ref out inout var"));
  if (in.take("=")) parameter.fallback = read_value(in);
  return parameter;
}

std::vector<Function::Parameter> read_parameters(Code& in) {
  std::vector<Function::Parameter> parameters;
  in.expect("(");
  while (!in.take(")")) {
    parameters.push_back(read_parameter(in));
    if (parameters.back().variable.name == "self") parameters.pop_back();
    in.take(",");
  }
  return parameters;
}

/// `const link = (v) =>`, up to its arrow.
std::optional<Function> read_arrow_header(Code& in) {
  Code ahead = in;
  ahead.take_any("const let var");
  const Token& name = ahead.next();
  const bool has_parameters = ahead.take("=") && ahead.at("(");
  if (!has_parameters || !ahead.peek(ahead.group_size()).is("=>")) return std::nullopt;
  Function function{name.text, in.place().line, read_parameters(ahead)};
  in = ahead;
  return function;
}

/// Takes what may follow the parameters: `-> list`, `: Edge[]`, `returns a list`.
void skip_result_type(Code& in) {
  const bool is_annotated = in.at(":") && is_type(in.peek(1).text) && !in.assigns(2);
  if (!in.take_any("-> returns const as [") && !(is_annotated && in.take(":"))) return;
  while (!in.done() && !in.at(": { ; \n")) in.skip();
}

}  // namespace

std::optional<Function> read_header(Code& in, bool is_at_top, bool is_first) {
  if (auto function = read_arrow_header(in)) return function;
  constexpr std::string_view keywords = "def function procedure algorithm func fun fn proc method";
  Code ahead = in;
  ahead.skip_any(modifiers);
  const bool has_keyword = ahead.at(keywords);
  while (!is_reserved(ahead.peek()) && !ahead.peek(1).is_any("( \n") &&
         (!ahead.peek(1).is(":") || ahead.at(keywords))) {
    ahead.skip();
    if (has_keyword && ahead.peek().is_number()) ahead.skip();
    if (has_keyword) ahead.take(":");
    ahead.take_type_signs();
  }
  const Token& name = ahead.peek();
  if (is_reserved(name) || !(ahead.peek(1).is("(") || has_keyword)) return std::nullopt;
  const bool is_bare = ahead.position() == in.position();
  ahead.skip();
  Code parameters = ahead;
  if (ahead.at("(")) ahead.skip_unit();
  skip_result_type(ahead);

  Code body = ahead;
  const bool ends_line = body.take("\n");
  const std::optional<Op> op = operation_named(name.text);
  const bool is_new = is_at_top && op < Op::add;
  const bool has_body =
      has_keyword || body.at("{ begin") || ahead.at(": =>") ||
      (is_new && !op && ahead.at("=") && !ahead.peek(1).is_any("true false")) ||
      (is_new && ends_line && ((is_first && is_bare) || body.place().indent > in.place().indent));
  if (!has_body) return std::nullopt;
  Function function{name.text, in.place().line};
  if (parameters.at("(")) function.parameters = read_parameters(parameters);
  in = ahead;
  return function;
}

}  // namespace showwork::procedures
