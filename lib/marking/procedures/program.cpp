// Gives the names in a tree their meanings, and finds where the procedure begins.

#include "marking/procedures/syntax.hpp"

namespace showwork::procedures {
namespace {

using Sort = Statement::Sort;

std::string lowered(std::string name) {
  std::ranges::transform(name, name.begin(), to_lower);
  return name;
}

template <class... Arguments>
[[noreturn]] void fail(std::size_t line, fmt::format_string<Arguments...> why, Arguments&&... all) {
  throw Unclear{line, fmt::format(why, std::forward<Arguments>(all)...)};
}

bool is_mesh(const std::string& name) { return is_word_in(lowered(name), "mesh dcel d g m"); }

/// The list of the whole mesh that a variable of this name is: `faces`.
std::optional<Expression> elements_named(const std::string& name) {
  const auto op = operation_named(name);
  if (op < Op::vertices || op > Op::faces) return std::nullopt;
  return make(*op, Expression{Op::mesh});
}

/// How a program uses one name.
struct Uses {
  std::string spelling;
  std::size_t line = 0;
  int mentions = 0;
  int assignments = 0;
  /// Of items to it.
  int additions = 0;
  bool is_gone_through = false;
  int slot = -1;
};

class Linker {
 public:
  Linker(Program& program, std::span<const std::string_view> given)
      : program_(program), given_(given) {}

  void link() {
    for (Function& function : program_.functions) supply_fallbacks(function);
    each_expression(program_, [&](Expression& one, Statement&) {
      const bool assigns = one.op == Op::assign || one.op == Op::declare || one.op == Op::collect;
      if (assigns) count_assignment_to(one.operands[0]);
    });
    each_expression(program_, [&](Expression& one, Statement& in) { name_operation(one, in); });
    make_generators();
    each_expression(program_, [&](Expression& one, Statement& in) { count_uses(one, in); });
    Function* entry = find_entry();
    Block prologue;
    number_variables(prologue);
    const auto number = [&](Expression& one) {
      if (one.op == Op::variable) one.number = uses_.at(one.name).slot;
    };
    each_expression(program_, [&](Expression& one, Statement&) { number(one); });
    for (Function& function : program_.functions) {
      for (Function::Parameter& parameter : function.parameters) number(parameter.variable);
    }
    choose_result(entry != nullptr ? entry->body : program_.top);
    if (entry != nullptr) {
      program_.entry = call_of(*entry);
    } else if (Statement& last = program_.top.back();
               last.value.op == Op::helper && last.sort == Sort::evaluate) {
      last.sort = Sort::give;  // The call that sets it going.
    }
    program_.top.insert(program_.top.begin(), prologue.begin(), prologue.end());
  }

 private:
  /// A parameter's default becomes the function's first statement.
  void supply_fallbacks(Function& function) {
    for (const auto& [variable, type, fallback, is_reference] : function.parameters) {
      Uses& uses = uses_[variable.name];
      ++uses.assignments;
      ++uses.mentions;
      if (!fallback) continue;
      const Statement fill{Sort::evaluate, function.line, make(Op::assign, variable, *fallback)};
      const Expression is_missing = make(Op::equal, variable, Expression());
      function.body.insert(function.body.begin(),
                           {Sort::branch, function.line, is_missing, {fill}});
    }
  }

  void count_assignment_to(const Expression& target) {
    if (target.op == Op::variable) ++uses_[target.name].assignments;
    if (target.op == Op::named) own_fields_.insert(target.name);
    if (target.op != Op::list) return;
    for (const Expression& each : target.operands) count_assignment_to(each);
  }

  bool is_assigned(const std::string& name) const {
    return uses_.contains(name) && uses_.at(name).assignments > 0;
  }

  bool is_field(const Expression& one) const {
    if (one.op != Op::variable || is_assigned(one.name)) return false;
    const auto op = operation_named(lowered(one.name));
    return (op >= Op::org && op <= Op::is_obstacle) || op == Op::size;
  }

  void name_operation(Expression& one, Statement& in) {
    if (&one == &in.target) count_assignment_to(one);
    const bool is_statement = in.sort == Sort::evaluate && &one == &in.value;
    if (one.op == Op::item && is_field(one.operands[0])) {  // `next[e]`.
      one = Expression{Op::named, {one.operands[1]}, 0, lowered(one.operands[0].name)};
    }
    if (one.op == Op::named && one.name == "id" && one.operands.size() == 1 &&
        !own_fields_.contains("id")) {
      one = Expression(one.operands[0]);  // An element serves as its own id.
      return name_operation(one, in);
    }
    if (one.op == Op::equal && one.operands.size() == 2 && one.operands[1].op == Op::variable &&
        lowered(one.operands[1].name) == "obstacle" && !is_assigned(one.operands[1].name)) {
      one = make(Op::is_obstacle, one.operands[0]);
    }
    rewrite_search(one);
    if (one.op == Op::named) look_up(one, in.line);
    const bool has_too_many = one.op > Op::list && one.operands.size() > most_operands;
    if (has_too_many) fail(in.line, "a call has too many arguments");
    if (one.op == Op::reverse && !is_statement) one.op = Op::reversed;
    if (one.op == Op::plus && is_statement && !one.name.empty()) one.op = Op::extend;
    if (one.op == Op::minus && is_statement && one.operands[0].op == Op::increase) {
      one = Expression(one.operands[0]);  // `i++`.
    }
    const bool has_effect = one.op >= Op::add || (one.op >= Op::helper && one.op <= Op::increase);
    if (is_statement && !has_effect) fail(in.line, "it does nothing with its value");
  }

  void look_up(Expression& call, std::size_t line) {
    auto& operands = call.operands;
    const auto helper = std::ranges::find(program_.functions, call.name, &Function::name);
    const auto op = operation_named(call.name);
    if (helper != program_.functions.end() && !(op && call.is_member)) {
      const auto needed =
          count_if(helper->parameters, [](const auto& parameter) { return !parameter.fallback; });
      if (std::ssize(operands) < needed || operands.size() > helper->parameters.size()) {
        fail(line, "{} takes {}", in_quotes(call.spelling),
             counted(helper->parameters.size(), "argument"));
      }
      call.op = Op::helper;
      call.number = static_cast<int>(helper - program_.functions.begin());
    } else if (op) {
      call.op = *op;
      const bool takes_mesh =
          *op >= Op::org && *op <= Op::cross && operands.size() == (*op == Op::cross ? 4 : 2);
      const bool has_owner =
          *op == Op::list ? call.is_member : takes_mesh && is_mesh(operands[0].name);
      if (has_owner) operands.erase(operands.begin());  // `mesh.next(e)`, `List.of(a, b)`.
      drop_iterators(call);
    } else if (own_fields_.contains(call.name) && operands.size() == 1) {
      // A field that the student adds is a table from each element to its value.
      const Expression table{Op::variable, {}, 0, "." + call.name, call.name};
      call = make(Op::item, table, operands[0]);
    } else {
      fail(line, "{} is not a known field or function, and is not defined",
           in_quotes(call.spelling.empty() ? call.name : call.spelling));
    }
  }

  /// A function that yields, and whose value is used, returns the list of what it yields.
  void make_generators() {
    std::set<int> valued;
    each_expression(program_, [&](const Expression& one, const Statement& in) {
      const bool is_statement = in.sort == Sort::evaluate && &one == &in.value;
      if (one.op == Op::helper && !is_statement) valued.insert(one.number);
    });
    const Expression list{Op::variable, {}, 0, ".yielded", "yielded"};
    for (const int position : valued) {
      Function& function = program_.functions[position];
      bool yields = false;
      each_expression(function.body, [&](Expression& one, const Statement&) {
        if (one.op != Op::output || one.name != "yield") return;
        one.op = Op::extend;
        one.operands.insert(one.operands.begin(), list);
        yields = true;
      });
      if (!yields) continue;
      ++uses_[list.name].assignments;
      each_expression(function.body, [&](const Expression&, Statement& in) {
        if (in.sort == Sort::give && in.value.op == Op::nothing) in.value = list;
      });
      function.body.insert(function.body.begin(),
                           {Sort::evaluate, 0, make(Op::declare, list, Expression{Op::list})});
      function.body.push_back({Sort::give, 0, list});
    }
  }

  void count_uses(const Expression& one, const Statement& in) {
    const bool fills = adds(one.op) || one.op == Op::increase ||
                       (one.op == Op::assign && one.operands[0].op == Op::item);
    if (fills && !one.operands.empty()) {
      const Expression& list = one.op == Op::assign ? one.operands[0].operands[0] : one.operands[0];
      if (list.op == Op::variable) ++uses_[list.name].additions;
    }
    program_.has_output = program_.has_output || one.op == Op::output;
    if (one.op != Op::variable) return;
    Uses& uses = uses_[one.name];
    if (uses.line == 0) std::tie(uses.line, uses.spelling) = std::tie(in.line, one.spelling);
    ++uses.mentions;
    if (in.sort == Sort::each && &one == &in.value) uses.is_gone_through = true;
  }

  /// The function that nothing else calls.
  Function* find_entry() {
    std::set<int> called;
    for (int caller = -1; caller < std::ssize(program_.functions); ++caller) {
      Block& code = caller < 0 ? program_.top : program_.functions[caller].body;
      each_expression(code, [&](const Expression& one, const Statement&) {
        if (one.op == Op::helper && one.number != caller) called.insert(one.number);
      });
    }
    Function* entry = nullptr;
    for (int position = 0; Function & function : program_.functions) {
      if (called.contains(position++)) continue;
      if (entry != nullptr) {
        fail(function.line, "two functions are never called, so either may be the answer");
      }
      entry = &function;
    }
    if (entry == nullptr && program_.top.empty()) fail(1, "no code was found to start with");
    return entry;
  }

  std::optional<Expression> given_named(std::string_view name) const {
    const auto given = position_of(given_, name);
    return given ? std::optional(constant(Op::given, static_cast<int>(*given))) : std::nullopt;
  }

  /// What a variable holds before the first line runs.
  std::optional<Expression> first_value(const std::string& name, const Uses& uses) const {
    if (auto value = given_named(replace_all(name, "face", "f"))) return value;
    if (uses.assignments > 0) return std::nullopt;
    if (name == "L" || uses.additions > 0) return Expression{Op::list};
    if (name == "ab" && given_.size() > 1) {
      return make(Op::list, constant(Op::given, 0), constant(Op::given, 1));
    }
    if (is_mesh(name)) return Expression{Op::mesh};
    if (uses.is_gone_through && (name == "V" || name == "E" || name == "F")) {
      const Op rest = name == "E" ? Op::half_edges : Op::faces;
      return make(name == "V" ? Op::vertices : rest, Expression{Op::mesh});
    }
    if (name.starts_with("empty") && collection_named(name)) return Expression{Op::list};
    return elements_named(lowered(name));
  }

  /// A word processor capitalises the first letter of a line. So `E` is `e`, unless each is both
  /// given a value and read.
  void join_capitals() {
    const auto stands_alone = [&](const std::string& name) {
      const Uses& uses = uses_.at(name);
      return first_value(name, uses) || (uses.assignments > 0 && uses.mentions > uses.assignments);
    };
    for (auto& [name, uses] : uses_) {
      const std::string small = lowered(name);
      if (small == name || !uses_.contains(small)) continue;
      const bool is_only_filled = uses.assignments == 0 && uses.mentions == uses.additions;
      if (stands_alone(name) && stands_alone(small) && !is_only_filled) continue;
      Uses& joint = uses_.at(small);
      joint.assignments += uses.assignments;
      joint.additions += uses.additions;
      joint.mentions += std::exchange(uses.mentions, 0);
    }
  }

  void number_variables(Block& prologue) {
    for (const std::string_view name : given_) ++uses_[std::string(name)].mentions;
    join_capitals();
    for (auto& [name, uses] : uses_) {
      if (uses.mentions == 0) continue;
      uses.slot = static_cast<int>(program_.variables++);
      if (const auto value = first_value(name, uses)) {
        prologue.push_back(
            {Sort::evaluate, 0, make(Op::declare, constant(Op::variable, uses.slot), *value)});
      } else if (uses.assignments == 0) {
        fail(uses.line, "{} is never given a value", in_quotes(uses.spelling));
      }
    }
    for (auto& [name, uses] : uses_) {
      const Uses* joint = lookup(uses_, lowered(name));
      if (uses.mentions == 0 && joint != nullptr) uses.slot = joint->slot;
    }
  }

  /// `L`; or else the one variable that is returned, or that is added to.
  void choose_result(Block& main) {
    std::set<int> returned;
    std::set<int> filled;
    each_expression(main, [&](const Expression& one, const Statement& in) {
      if (one.op != Op::variable) return;
      if (in.sort == Sort::give && &one == &in.value) returned.insert(one.number);
      if (uses_.at(one.name).additions > 0) filled.insert(one.number);
    });
    if (filled.size() == 1) program_.result = *filled.begin();
    if (returned.size() == 1) program_.result = *returned.begin();
    if (uses_.contains("L")) program_.result = uses_.at("L").slot;
    for (const auto& [name, uses] : uses_) {
      const bool is_lost = !name.starts_with('.') && uses.assignments == 0 && uses.mentions > 0 &&
                           uses.mentions == uses.additions;
      if (is_lost && program_.result && uses.slot != program_.result) {
        fail(uses.line, "{} is filled, but never read", in_quotes(uses.spelling));
      }
    }
  }

  /// Parameters are matched to what is given by name, and then in order.
  Expression call_of(const Function& entry) {
    Expression call = constant(Op::helper, static_cast<int>(&entry - program_.functions.data()));
    std::vector<std::string_view> unused(given_.begin(), given_.end());
    for (const Function::Parameter& parameter : entry.parameters) {
      std::ranges::replace(unused, replace_all(lowered(parameter.variable.name), "face", "f"), "");
    }
    for (const auto& [variable, typed, fallback, is_reference] : entry.parameters) {
      const std::string name = replace_all(lowered(variable.name), "face", "f");
      const std::string type = lowered(typed);
      const auto is_typed = [&](std::string_view word) { return type.find(word) != nowhere; };
      const bool is_face =
          given_.size() > 1 && (is_typed("face") || name.find('f') != nowhere) && name != "from";
      // A single letter is the mesh only if it is not needed for something that is given.
      const bool may_be_mesh = name.size() > 1 || entry.parameters.size() > given_.size();
      const auto next = std::ranges::find_if(unused, [&](std::string_view one) {
        return !one.empty() && (!is_face || one.starts_with('f'));
      });
      Expression& argument = call.operands.emplace_back();
      if (const auto same = given_named(name)) {
        argument = *same;
      } else if ((is_mesh(name) && may_be_mesh) ||
                 is_word_in(type, "dcel constdcel mesh constmesh")) {
        argument.op = Op::mesh;
      } else if (const Uses& uses = uses_.at(variable.name);
                 uses.additions == 0 &&
                 (elements_named(name) || (uses.is_gone_through && is_typed("list")))) {
        argument = elements_named(name).value_or(Expression());
      } else if (is_typed("list") || type.ends_with("vector") || is_word_in(name, "l out result")) {
        argument.op = Op::list;
        program_.result = variable.number;
      } else if (is_reference && type == "int") {
        argument = constant(Op::number, 0);  // It is for the length of the list.
      } else if (next != unused.end()) {
        argument = constant(Op::given, static_cast<int>(next - unused.begin()));
        *next = "";
      } else if (!fallback) {
        fail(entry.line, "the question gives no value for {}", in_quotes(variable.spelling));
      }
    }
    return call;
  }

  Program& program_;
  std::span<const std::string_view> given_;
  std::map<std::string, Uses> uses_;
  /// Those that are assigned: `f.visited`.
  std::set<std::string> own_fields_;
};

}  // namespace

Program read_program(std::string_view text, std::span<const std::string_view> given) {
  Script script(text);
  Program program = read_statements(script);
  program.lines = script.statements;
  Linker(program, given).link();
  find_doubts(program, script);
  return program;
}

}  // namespace showwork::procedures
