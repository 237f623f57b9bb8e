// The rules for what one line holds: an action, or the header of a loop or a function.

#include "marking/procedures/syntax.hpp"

namespace showwork::procedures {
namespace {

/// What follows an assignment's sign: a value, `several` as in `a, b = b, a`, or another
/// assignment as in `a = b = c`.
Expression read_assigned(Code& in, bool several = false) {
  std::vector<Expression> targets;
  while (in.peek().is_word() && in.assigns(1) && in.peek(1).text == in.previous().text) {
    targets.push_back(read_variable(in));
    in.skip();
  }
  Expression value = make(Op::list, read_value(in));
  while (several && in.take(",")) value.operands.push_back(read_value(in));
  value = unwrapped(std::move(value));
  for (; !targets.empty(); targets.pop_back()) {
    value = make(Op::assign, std::move(targets.back()), std::move(value));
  }
  return value;
}

/// Takes the type before a variable, and gives its name.
std::optional<std::string> take_type(Code& in) {
  Code ahead = in;
  ahead.skip_any(modifiers);
  const Token& type = ahead.peek();
  if (!type.is_word()) return std::nullopt;
  ahead.skip();
  const bool has_signs = ahead.take_type_signs();
  // Any word may name a type in `Node e = v.incident;`, but not in "When e = start, stop".
  const bool is_like_c = !is_reserved(type) && ahead.assigns(1) && in.rest_of_line().back().is(";");
  if (!(is_type(type.text) || has_signs || is_like_c) || is_reserved(ahead.peek()) ||
      !(ahead.assigns(1) || ahead.peek(1).is_any("; , : \n [ ( {"))) {
    return std::nullopt;
  }
  in = ahead;
  return ahead.follows("]") ? "list" : type.text;
}

/// The type after a variable and its colon.
std::string read_annotation(Code& in) {
  in.take("new");
  std::string type = in.at("[") ? "list" : in.peek().text;
  in.skip_unit();
  if (in.take("of")) in.skip();
  in.take_any("|", "null none undefined");
  if (in.at("[")) in.skip_unit();
  in.take_type_signs();
  return type;
}

using Emit = Callback<void(Expression)>;

/// `Edge a = e, *b;`, `let L: Edge[] = []`.
void read_declarations(Code& in, std::string type, const Emit& emit) {
  do {
    in.skip_any("*");
    Expression variable = read_variable(in);
    if (in.take_any(": as")) type = read_annotation(in);
    const bool is_array = in.at("[");
    if (is_array || in.peek(1).is(")")) in.skip_unit();
    const std::size_t stars = in.at("*") ? 1 : 0;
    if (is_array && is_type(in.peek(stars).text)) in.skip(stars + 1);  // `var L []*Edge`.
    const bool has_value = in.take_any("= := <- be denote") || in.at("{");
    const Expression empty{collection_named(is_array ? "list" : type).value_or(Op::nothing)};
    emit(make(Op::declare, std::move(variable), has_value ? read_assigned(in) : empty));
  } while (in.at(",") && !is_command(in.peek(1)) && !in.peek(1).is("and") &&
           !is_type(in.peek(1).text) && in.take(","));
}

/// "e to the front of L".
Expression read_addition(Code& in, const Token& verb) {
  in.take_any_phrase("all of|all");
  skip_noun(in);
  Expression item = read_sum(in);
  in.expect("to into onto in on at");
  Op op = verb.is_any("insert push") ? Op::push : Op::increase;
  if (verb.is("prepend")) op = Op::add_first;
  in.take("the");
  if (in.take_any_phrase("front of|beginning of|start of|head of")) op = Op::add_first;
  if (in.take_any_phrase("end of|back of|tail of")) op = Op::increase;
  in.take("the");
  if (!is_reserved(in.peek(1))) in.take("list");
  if (op == Op::increase && item.op == Op::list) op = Op::add;  // A pair is one item.
  return make(op, read_variable(in), std::move(item));
}

/// "create a new list L".
std::optional<Expression> read_creation(Code& in) {
  Code ahead = in;
  constexpr auto verbs = "create|make|initialize|initialise|init|declare|define|start with";
  if (!ahead.take_any_phrase(verbs)) return std::nullopt;
  ahead.skip_any("a an new empty");
  const std::optional<Op> sort = collection_named(ahead.next().text);
  ahead.take_any("called named");
  if (!sort || is_reserved(ahead.peek()) || ahead.at("to as of")) return std::nullopt;
  in = ahead;
  Expression variable = read_variable(in);
  return make(Op::assign, std::move(variable),
              in.take_any("= := <-") ? read_value(in) : Expression{*sort});
}

/// A verb, and then not an argument list or the rest of a name.
bool is_english(const Code& in) {
  const Token& next = in.peek(1);
  if (!next.spaced || in.assigns(1) || next.is_any("+= -> \n ; :")) return false;
  Code ahead = in;
  ahead.skip();
  return !next.is("(") || ahead.peek(ahead.group_size()).is_any("to into");
}

std::optional<Expression> read_command(Code& in) {
  const Token& verb = in.peek();
  if (in.take_phrase("cout <<")) {
    Expression item = read_sum(in);
    in.take_phrase("<< endl");
    return make(Op::output, std::move(item));
  }
  if (!is_english(in)) return std::nullopt;
  if (in.take_any("add append insert push put prepend enqueue")) return read_addition(in, verb);
  if (in.take_any("output print report emit yield")) {
    in.take_any("return from");
    Expression output = make(Op::output, read_value(in));
    output.name = verb.text;
    return output;
  }
  if (in.take_any("remove delete")) {
    Expression item = read_sum(in);
    in.expect("from");
    return make(Op::remove, read_sum(in), std::move(item));
  }
  if (in.take("reverse")) return make(Op::reverse, read_sum(in));
  if (in.take("increment")) return make(Op::increase, read_sum(in), constant(Op::number, 1));
  if (in.take("mark")) {  // "mark f as visited".
    Expression field = make(Op::named, read_sum(in));
    in.take("as");
    field.name = in.at("visited seen") ? in.next().text : "marked";
    return make(Op::assign, std::move(field), constant(Op::truth, 1));
  }
  // Reading a variable makes it the one that is assigned from then on.
  if (in.take_any("global nonlocal")) {
    const Expression variable = read_variable(in);
    return make(Op::assign, variable, variable);
  }
  if (auto creation = read_creation(in)) return creation;
  if (in.take_any_phrase(
          "set|define|pick|choose|take|initialize|initialise|init|update|advance|move|"
          "start with|start at|start from|begin with")) {
    Expression target = read_sum(in);
    in.expect("= := <- to as");
    in.take("be");
    return make(Op::assign, std::move(target), read_assigned(in));
  }
  return std::nullopt;
}

/// `a, b = …`.
bool assigns_several(const Code& in) {
  std::size_t ahead = 0;
  while (in.peek(ahead).is_word() && in.peek(ahead + 1).is(",")) ahead += 2;
  return ahead > 0 && in.assigns(ahead + 1);
}

bool take_declaring_word(Code& in) {
  if (!in.peek(1).is_word() || !in.take_any("let var val dim const local")) return false;
  in.take("mut");
  return !assigns_several(in);
}

Expression read_assignment_or_call(Code& in) {
  in.take_any("call");
  const bool has_commas = assigns_several(in);
  Expression target = read_sum(in);
  if (has_commas) {
    target = make(Op::list, std::move(target));
    while (in.take(",")) target.operands.push_back(read_variable(in));
  }
  const bool several = target.op == Op::list;
  if (in.take_any("= := <- gets becomes")) {
    return make(Op::assign, std::move(target), read_assigned(in, several));
  }
  if (in.take("+=")) return make(Op::increase, std::move(target), read_value(in));
  if (in.take("<<")) return make(Op::add, std::move(target), read_value(in));
  if (target.op == Op::variable && !in.at("-=")) in.refuse();
  if (!in.take("-=")) return target;
  Expression amount = make(Op::minus, constant(Op::number, 0), read_value(in));
  return make(Op::increase, std::move(target), std::move(amount));
}

/// From `from`, which has been read, to the last number: `to n`, `downto 1`, `..n`.
Expression read_count(Code& in, Expression from) {
  const int way = in.take_any_phrase("down to") ? -1 : 1;
  if (way == 1) in.expect("to .. ...");
  const bool may_stop_short = way == 1 && from.op == Op::number && from.number == 0;
  Expression end = make(Op::plus, read_sum(in), constant(Op::number, way));
  Expression step = in.take_any("step by") ? read_sum(in) : constant(Op::number, way);
  Expression numbers = make(Op::range, std::move(from), std::move(end), std::move(step));
  if (may_stop_short) numbers.operands.emplace_back();  // See Dialect::stops_short.
  return numbers;
}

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

void read_action(Code& in, Block& block) {
  const std::size_t line = in.place().line;
  const Emit emit = [&](Expression action) {
    block.push_back({Statement::Sort::evaluate, line, std::move(action)});
  };
  if (auto command = read_command(in)) return emit(*std::move(command));
  if ((in.peek(1).is(":") && is_type(in.peek(2).text)) || take_declaring_word(in)) {
    const bool is_name_first = in.peek(1).is("[") && in.peek(1).spaced;
    return read_declarations(in, is_name_first ? "" : take_type(in).value_or(""), emit);
  }
  if (const auto type = take_type(in)) return read_declarations(in, *type, emit);
  emit(read_assignment_or_call(in));
}

std::optional<Statement> read_transfer(Code& in, bool is_in_loop) {
  const std::size_t line = in.place().line;
  if (is_variable(in)) return std::nullopt;
  if (in.take_any_phrase("go to|go back to|jump to|repeat from|return to")) {
    in.take_any("step line");
    if (!in.peek(in.at("(") ? 1 : 0).is_number()) in.refuse();
    return Statement{Statement::Sort::jump, line, read_sum(in)};
  }
  if (in.take("continue")) return Statement{Statement::Sort::skip, line};
  if (in.take_any_phrase("break out of the loop|break|exit the loop|exit loop|exit while|"
                         "stop the loop|leave the loop") ||
      (is_in_loop && in.take("exit"))) {
    if (!is_in_loop) in.fail("it is not inside a loop");
    return Statement{Statement::Sort::leave, line};
  }
  // Inside a loop, `stop` may end the loop or the procedure.
  if (!is_in_loop && in.take_any("stop halt exit")) return Statement{Statement::Sort::give, line};
  if (!in.take("return")) return std::nullopt;
  if (in.done() || at_end_word(in) || in.at("\n ; , . } and then else if")) {
    return Statement{Statement::Sort::give, line};
  }
  skip_noun(in);
  Expression value = read_value(in);
  if (in.take_any_phrase("reversed|in reverse order")) value = make(Op::reversed, std::move(value));
  return Statement{Statement::Sort::give, line, std::move(value)};
}

Statement read_each(Code& in) {
  Statement loop{Statement::Sort::each, in.place().line};
  constexpr std::string_view links = "in of : on around from = := <-";
  // Words before a variable give its type.
  const Token& noun = in.peek();
  Expression targets{Op::list};
  const bool is_bracketed = in.take("(");
  do {
    while (!in.peek(1).is_any(links) && !in.peek(1).is_any(", )") &&
           (is_type(in.peek().text) || in.at("const final let half endpoint end"))) {
      in.skip();
      in.take_type_signs();
    }
    targets.operands.push_back(read_variable(in));
  } while (in.take(","));
  if (is_bracketed) in.expect(")");
  const bool has_unused_index = targets.operands.size() == 2 && targets.operands[0].spelling == "_";
  loop.target = unwrapped(targets);
  in.expect(links);
  if (has_unused_index && in.take_any("ipairs enumerate range")) loop.target = targets.operands[1];
  if (!is_reserved(in.peek(1)) && !in.peek(1).is("of")) in.take_any("face list");
  loop.value = read_sum(in);
  if (in.follows("mesh dcel") && noun.is_any("edge halfedge vertex face")) {
    const Op rest = noun.is("face") ? Op::faces : Op::half_edges;
    loop.value = make(noun.is("vertex") ? Op::vertices : rest, std::move(loop.value));
  }
  if (in.at("to downto down .. ...")) loop.value = read_count(in, std::move(loop.value));
  if (in.at(", and") && !is_command(in.peek(1)) && !in.peek(1).is("\n") && !in.assigns(2)) {
    in.skip();
    loop.value = make(Op::list, std::move(loop.value), read_sum(in));
  }
  return loop;
}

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
