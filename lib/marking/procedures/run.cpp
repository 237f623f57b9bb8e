

#include "marking/procedures/machine.hpp"

namespace showwork::procedures {
namespace {

/// Of expressions, blocks and calls within one another.
constexpr std::size_t deepest_run = 1'000;
/// Leaving one level of those by an exception takes as long as so many steps.
constexpr std::size_t steps_to_unwind = 150;

/// Walks the tree.
class Interpreter : Machine {
 public:
  Interpreter(const Program& program, const Input& input, const Settings& settings, Run& run)
      : Machine(input, settings, run), program_(program) {
    cells_.reserve(2 * program.variables);
    cells_.resize(program.variables);
  }

  void run() {
    try {
      if (program_.has_output) output_ = new_list();
      Flow flow = whole(program_.top);
      const Block* main = &program_.top;
      if (program_.entry && flow != Flow::give) {
        const Function& entry = program_.functions[program_.entry->number];
        main_frame_ = frame_ = enter(entry, *program_.entry);
        main = &entry.body;
        flow = whole(*main);
      }
      if (flow != Flow::give) returned_ = nothing;
      take_result(flow == Flow::give && run_.line < main->back().line);
    } catch (const Stopped&) {
      run_.work = steps_to_unwind * depth_;
    }
    run_.work += run_.steps;
  }

 private:
  enum class Flow { on, leave, skip, give, jump };

  /// `is_early` is for a `return` above the last statement, where the list may not exist yet.
  void take_result(bool is_early) {
    Datum result = returned_;
    // A function that fills a list may return its length.
    if (result.sort > Kind::number) {
      list(result);
    } else if (program_.has_output) {
      result = output_;
    } else if (program_.result) {
      result = cells_[frame_ + *program_.result];
      if (result.sort <= Kind::borrowed) result = cells_[*program_.result];
      if (result.sort <= Kind::borrowed && !is_early) fail("no list is returned");
    } else {
      fail("nothing is returned, and no list is called L");
    }
    if (result.sort > Kind::nothing) {
      run_.result = std::move(list(result).items);
      run_.is_unordered = list(result).sort == Op::set;
    }
    run_.has_ended = true;
  }

  void note(std::string_view name, Datum value, Row::Sort sort = Row::Sort::assigned) {
    if (run_.rows.size() >= settings_.most_rows || run_.line == 0) return;
    run_.rows.push_back({sort, run_.line, std::string(name), value,
                         value.sort == Kind::list ? list(value).items : Data()});
  }

  void descend() {
    spend(1);
    if (++depth_ > std::min(deepest_run, settings_.most_steps / 8)) throw Stopped();
  }

  /// The cell of a variable of the main code, if it has a value.
  Datum* outer(int slot) {
    for (const std::size_t frame : {main_frame_, std::size_t{0}}) {
      Datum& cell = cells_[frame + slot];
      if (frame < frame_ && cell.sort > Kind::borrowed) return &cell;
    }
    return nullptr;
  }

  /// A function that reads a variable before it assigns it means that of the main code.
  Datum load(const Expression& variable) {
    Datum& cell = cells_[frame_ + variable.number];
    if (cell.sort > Kind::borrowed) return cell;
    const Datum* shared = outer(variable.number);
    if (shared == nullptr) fail(fmt::format("{} has no value yet", in_quotes(variable.spelling)));
    cell.sort = Kind::borrowed;
    return *shared;
  }

  void store(const Expression& target, Datum value, bool is_declared) {
    if (target.op == Op::variable) {
      Datum& cell = cells_[frame_ + target.number];
      const bool is_shared = cell.sort == Kind::borrowed ||
                             (cell.sort == Kind::unset && settings_.dialect.shares_variables);
      Datum* shared = is_shared && !is_declared ? outer(target.number) : nullptr;
      (shared != nullptr ? *shared : cell) = value;
      note(target.spelling, value);
    } else if (target.op == Op::item && target.operands.size() == 2) {
      const Datum table = list_to_fill(target.operands[0]);
      set_item(table, evaluate(target.operands[1]), value);
      note(target.operands[0].spelling, table);
    } else if (target.op == Op::list) {
      const Data values = list(value).items;
      if (values.size() != target.operands.size()) fail("its two sides differ in length");
      for (std::size_t i = 0; const Datum one : values) {
        store(target.operands[i++], one, is_declared);
      }
    } else {
      fail("it changes the mesh, or something else that is not a variable");
    }
  }

  /// A textbook's list begins as NIL.
  Datum list_to_fill(const Expression& holder) {
    Datum value = evaluate(holder);
    if (value == nothing && holder.op == Op::variable) store(holder, value = new_list(), false);
    return value;
  }

  /// Adds a frame with the arguments in it, and returns where that begins.
  std::size_t enter(const Function& function, const Expression& call) {
    const std::size_t frame = cells_.size();
    spend(program_.variables / 4);
    cells_.resize(frame + program_.variables);
    for (std::size_t i = 0; i < function.parameters.size(); ++i) {
      const Expression& variable = function.parameters[i].variable;
      const Datum value = i < call.operands.size() ? evaluate(call.operands[i]) : nothing;
      cells_[frame + variable.number] = value;
      if (value.sort == Kind::half_edge && depth_ > 0) note(variable.spelling, value);
    }
    return frame;
  }

  Datum call(const Expression& call) {
    const Function& function = program_.functions[call.number];
    const std::size_t line = run_.line;
    const std::size_t caller = frame_;
    frame_ = enter(function, call);
    const Datum value = whole(function.body) == Flow::give ? returned_ : nothing;
    cells_.resize(std::exchange(frame_, caller));
    run_.line = line;
    return value;
  }

  Datum increase(const Expression& target, const Expression& amount) {
    const Datum before = list_to_fill(target);
    const std::array operands{before, evaluate(amount)};
    if (before.sort != Kind::list) {
      const Datum after = apply(Op::plus, operands);
      store(target, after, false);
      return after;
    }
    extend(before, operands[1]);
    note(target.spelling, before);
    return before;
  }

  /// A comprehension. Its operands are the variable, the source, the test and the item.
  Datum collect(std::span<const Expression> parts) {
    const std::size_t cell = frame_ + parts[0].number;
    const Data source = list(sequence(evaluate(parts[1]))).items;
    const Datum hidden = cells_[cell];
    Data items;
    for (const Datum one : source) {
      cells_[cell] = one;
      if (is_true(evaluate(parts[2]))) items.push_back(stamped(evaluate(parts[3])));
    }
    cells_[cell] = hidden;
    return new_list(std::move(items));
  }

  Datum operate(const Expression& one) {
    std::array<Datum, most_operands> operands;
    const std::size_t count = one.operands.size();
    for (std::size_t i = 0; i < count; ++i) {
      operands[i] =
          i == 0 && adds(one.op) ? list_to_fill(one.operands[0]) : evaluate(one.operands[i]);
    }
    if (one.op == Op::output) {
      if (count != 1) fail("it must output one item or one list");
      extend(output_, operands[0]);
      note("output", output_);
      return nothing;
    }
    const Datum value = apply(one.op, {operands.data(), count});
    if (one.op >= Op::add) {
      const std::size_t holder = operands[0].sort == Kind::list ? 0 : 1;
      note(one.operands[holder].spelling, operands[holder]);
    }
    return value;
  }

  Datum evaluate(const Expression& one) {
    descend();
    const Datum value = one.op > Op::list ? operate(one) : decide(one);
    --depth_;
    return value;
  }

  Datum decide(const Expression& one) {
    const auto& operands = one.operands;
    switch (one.op) {
      case Op::variable: return load(one);
      case Op::number: return number(one.number);
      case Op::truth: return truth(one.number != 0);
      case Op::mesh: return {Kind::mesh};
      case Op::given: return input_.given[one.number];
      case Op::helper: return call(one);
      case Op::increase: return increase(operands[0], operands[1]);
      case Op::collect: return collect(operands);
      case Op::choice: return evaluate(operands[is_true(evaluate(operands[0])) ? 1 : 2]);
      case Op::assign:
      case Op::declare: {
        const Datum value = evaluate(operands[1]);
        store(operands[0], value, one.op == Op::declare);
        return value;
      }
      case Op::both:
      case Op::either: {
        const Datum first = evaluate(operands[0]);
        if (one.number == 1 && first.sort == Kind::list) {
          return apply(Op::plus, std::array{first, evaluate(operands[1])});
        }
        // `h && h != e` tests for null.
        if (one.op == Op::either || first.sort != Kind::half_edge) require_test(first);
        if (is_true(first) != (one.op == Op::both)) return first;
        return require_test(evaluate(operands[1]));
      }
      case Op::list:
        return new_list(
            mapped(operands, [&](const Expression& part) { return stamped(evaluate(part)); }));
      default: return nothing;
    }
  }

  /// In English, `h.org == a or b` does not test `b`, nor `f and g is an obstacle` `f`.
  Datum require_test(Datum value) const {
    if (value.sort > Kind::number && value.sort < Kind::list) refuse(value, "true or false");
    return value;
  }

  bool passes(const Statement& statement) {
    run_.line = statement.test_line;
    const bool is_met = is_true(evaluate(statement.value));
    // An `until` is shown as it was written.
    const Datum shown = truth(is_met != statement.is_until);
    if (statement.value.op != Op::truth) note("", shown, Row::Sort::tested);
    return is_met;
  }

  /// What a loop does after its body has ended with `flow`; nothing if it goes on.
  static std::optional<Flow> after_round(Flow flow) {
    if (flow == Flow::on || flow == Flow::skip) return std::nullopt;
    return flow == Flow::leave ? Flow::on : flow;
  }

  Flow loop(const Statement& loop) {
    const bool tests_after =
        loop.test == Statement::Test::after ||
        (loop.test == Statement::Test::either && settings_.dialect.tests_after);
    if (!tests_after && !passes(loop)) {
      if (run_.idle_loop == 0) run_.idle_loop = loop.line;
      return Flow::on;
    }
    do {
      if (const auto flow = after_round(execute(loop.body))) return *flow;
      if (!loop.otherwise.empty()) execute(loop.otherwise);
    } while (passes(loop));
    return Flow::on;
  }

  Flow each(const Statement& loop) {
    const Data& items = list(sequence(evaluate(loop.value))).items;
    // NOLINTNEXTLINE(modernize-loop-convert): the body may change the list.
    for (std::size_t i = 0; i < items.size(); ++i) {
      run_.line = loop.line;
      if (loop.target.op != Op::nothing) store(loop.target, items[i], true);
      if (const auto flow = after_round(execute(loop.body))) return *flow;
    }
    return Flow::on;
  }

  Flow execute(const Statement& statement) {
    run_.line = statement.line;
    switch (statement.sort) {
      case Statement::Sort::evaluate: evaluate(statement.value); return Flow::on;
      case Statement::Sort::branch:
        return execute(passes(statement) ? statement.body : statement.otherwise);
      case Statement::Sort::loop: return loop(statement);
      case Statement::Sort::each: return each(statement);
      case Statement::Sort::leave: return Flow::leave;
      case Statement::Sort::skip: return Flow::skip;
      case Statement::Sort::jump: returned_ = evaluate(statement.value); return Flow::jump;
      default:
        returned_ = evaluate(statement.value);
        note("", returned_, Row::Sort::returned);
        return Flow::give;
    }
  }

  Flow execute(const Block& block) {
    descend();
    Flow flow = Flow::on;
    for (auto at = block.begin(); at != block.end() && flow == Flow::on;) {
      flow = execute(*at++);
      if (flow != Flow::jump || returned_.value == 0) continue;
      spend(block.size() / 4);
      at = std::ranges::find(block, returned_.value, &Statement::step);
      if (at != block.end()) flow = Flow::on;
    }
    --depth_;
    return flow;
  }

  /// All of a function, or all that is outside the functions.
  Flow whole(const Block& block) {
    const Flow flow = execute(block);
    if (flow != Flow::on && flow != Flow::give) fail("there is no such place to go on from");
    return flow;
  }

  const Program& program_;
  /// A frame for each call under way, with a cell for every variable of the program.
  Data cells_;
  std::size_t frame_ = 0;
  std::size_t main_frame_ = 0;
  std::size_t depth_ = 0;
  /// By the last `return`; or the step that a `go to` is looking for.
  Datum returned_;
  Datum output_;
};

}  // namespace

Run run(const Program& program, const Input& input, const Settings& settings) {
  Run run;
  Interpreter(program, input, settings, run).run();
  return run;
}

}  // namespace showwork::procedures
