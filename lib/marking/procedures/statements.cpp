
#include "marking/procedures/syntax.hpp"

namespace showwork::procedures {
namespace {

using Sort = Statement::Sort;

/// What shows where a body ends. A flat one is not indented, and so needs an `end`.
enum class Layout { bracketed, same_line, indented, flat };
enum class Owner { top, function, branch, loop };

/// The indentation of a header whose body is not ended by indentation.
constexpr int unlimited = -1;

class StatementReader {
 public:
  explicit StatementReader(const Script& script) : in_(script) {}

  Program read() && {
    statements(program_.top, unlimited, Owner::top);
    if (!in_.done()) in_.refuse();
    return std::move(program_);
  }

 private:
  bool at_closer() const {
    return in_.done() || at_end_word(in_) || in_.at("} else elif elseif elsif otherwise") ||
           (in_.at("until") && !has_body_below(in_)) || (in_short_do_ && in_.at("while"));
  }

  bool at_separator() const { return in_.at("\n ; , . and then") || at_closer(); }

  /// Reads up to a word that closes them, or a line that is indented no more than `outer`.
  void statements(Block& block, int outer, Owner owner) {
    std::optional<int> indent;
    for (;;) {
      if (!in_.starts_line()) in_.skip_any("; , . and then");
      in_.skip_any("\n");
      if (at_closer() || (in_.starts_line() && in_.place().indent <= outer)) return;
      if (in_.starts_line() && outer != unlimited) {
        if (!indent) indent = in_.place().indent;
        if (in_.place().indent < *indent) in_.fail("it does not line up with a line above");
      }
      statement_or_words(block, owner);
    }
  }

  /// A sentence before or after the code is passed over.
  void statement_or_words(Block& block, Owner owner) {
    if (owner == Owner::branch || owner == Owner::loop) return statement(block, owner);
    const Code start = in_;
    const std::size_t size = block.size();
    const auto state = std::tuple(depth_, loops_, is_flat_, in_short_do_);
    try {
      statement(block, owner);
    } catch (const Unclear& unclear) {
      if (!start.starts_line() || unclear.line != start.place().line) throw;
      block.resize(size);
      const auto line = start.rest_of_line();
      const bool is_outside =
          after_words_ || (block.empty() ? owner == Owner::top : block.back().sort == Sort::give);
      const bool is_remark =
          is_outside && (has_begun_ || (is_sentence(line) && !is_order(line[0])));
      const bool is_prose = is_sentence(line) || after_words_ || line.back().is(":");
      const bool is_harmless =
          ((is_remark && is_prose) || is_about_time(line)) && !may_be_step(line);
      if (!is_harmless && !is_remark) throw;
      std::tie(depth_, loops_, is_flat_, in_short_do_) = state;
      in_ = start;
      in_.skip(line.size());
      after_words_ = Unclear{unclear.line, "it is in words, which may hold a step that is needed"};
      if (!is_harmless && !program_.aside) program_.aside = after_words_;
    }
  }

  void statement(Block& block, Owner owner) {
    if (++depth_ > deepest_nesting) in_.fail("it is nested too deeply");
    const std::size_t size = block.size();
    const std::optional<Unclear> words = after_words_;
    const int step = in_.starts_line() ? in_.place().step : 0;
    while (!is_variable(in_) && in_.take_any("then now finally")) in_.take(",");
    if (!compound(block, owner)) simple(block);
    if (block.size() > size) block[size].step = step;
    if (words) after_words_.reset();
    if (words && !program_.aside) program_.aside = words;
    has_begun_ = true;
    --depth_;
  }

  bool compound(Block& block, Owner owner) {
    const int indent = in_.place().indent;
    const std::size_t line = in_.place().line;
    if (is_variable(in_) || Code(in_).take_any_phrase("repeat from|do nothing")) return false;
    if (in_.at("if")) {
      block.push_back(branch(indent));
    } else if (in_.take_any_phrase("while|repeat while|do while|loop while|as long as")) {
      block.push_back(loop_over({Sort::loop, line, read_test(in_)}, indent));
    } else if (in_.take_any_phrase("repeat steps|repeat lines")) {
      block.push_back(repeated_steps());
    } else if (in_.take("until")) {
      block.push_back(until_loop(line, Statement::Test::before, indent));
    } else if (in_.take_any("do repeat loop") || in_.at("forever")) {
      block.push_back(repetition(indent));
    } else if (in_.take_any("for foreach")) {
      for_loop(block, indent);
    } else if (calls_for_each(in_)) {
      block.push_back(for_each_call(indent));
    } else if (begins_class(in_) || in_.at("{ begin")) {
      while (!in_.done() && !in_.at("{ begin :")) in_.skip();
      body(block, indent, owner);
    } else if (auto function = read_header(in_, owner == Owner::top, !has_begun_)) {
      define(*std::move(function), indent);
    } else {
      return false;
    }
    return true;
  }

  /// What follows "repeat steps", just below those steps: "3 to 5 until e = start".
  Statement repeated_steps() {
    const Script::Position place = in_.place();
    const Token& first = in_.next();
    in_.expect("- to through and ..");
    if (!first.is_whole() || first.text.size() > 3 || !in_.take(std::to_string(place.step - 1))) {
      in_.fail("it must repeat the steps just above it");
    }
    in_.expect("until while");
    const bool is_until = in_.follows("until");
    Statement again{Sort::branch, place.line, read_test(in_)};
    (is_until ? again.otherwise : again.body) = {
        {Sort::jump, place.line, constant(Op::number, std::stoi(first.text))}};
    return again;
  }

  /// With an `if` after it, perhaps.
  void simple(Block& block) {
    const std::size_t line = in_.place().line;
    Block own;
    if (auto transfer = read_transfer(in_, loops_ > 0)) {
      own.push_back(*std::move(transfer));
    } else if (is_variable(in_) || !in_.take_any_phrase("pass|do nothing")) {
      read_action(in_, own);
    }
    if (in_.take_any("if when unless")) {
      const bool is_negated = in_.follows("unless");
      Statement guarded{Sort::branch, line, read_test(in_)};
      (is_negated ? guarded.otherwise : guarded.body) = std::exchange(own, {});
      own.push_back(std::move(guarded));
    }
    if (!at_separator()) in_.refuse();
    std::ranges::move(own, std::back_inserter(block));
  }

  Layout body(Block& block, int indent, Owner owner) {
    const bool is_bare = in_.follows(") else") && !in_.at(": , then do");
    // `while … loop` begins one loop, and not two.
    const bool is_opened = owner == Owner::loop && in_.peek(in_.peek(1).is(":") ? 2 : 1).is("\n") &&
                           in_.take_any("loop repeat");
    in_.skip_any(": , then do");
    const bool has_colon = in_.follows(":");
    const bool is_like_c =
        !take_marker_below(in_) && is_bare && !is_opened && owner != Owner::function;
    const bool is_below = in_.take("\n");
    if (in_.at("{") || (in_.at("begin") && !is_variable(in_))) return bracketed_body(block, owner);
    const bool is_flat = is_below && in_.place().indent <= indent;
    const bool has_braces = in_.script().has("{") && has_any(in_.rest_of_line(), ";");
    if (at_separator()) in_.fail("a body is missing here");
    if (is_like_c && (is_flat ? has_braces : !is_below)) {
      statement(block, owner);
      if (in_.at(", and")) statements(block, indent, owner);
      return Layout::same_line;
    }
    const bool is_inline = !is_below && !has_colon && owner != Owner::function && !in_short_do_;
    constexpr auto doubt = "what follows its semicolon may be in the body, or after it";
    if (is_inline && is_open_ended(in_)) program_.aside = {in_.place().line, doubt};
    const bool was_flat = std::exchange(is_flat_, is_flat);
    statements(block, is_flat ? unlimited : indent, owner);
    is_flat_ = was_flat;
    if (is_like_c && has_braces && block.size() > 1 && block.back().line > block.front().line) {
      throw Unclear{block.back().line, "it is indented, but no braces put it in the body above"};
    }
    if (is_flat) return Layout::flat;
    return is_below ? Layout::indented : Layout::same_line;
  }

  Layout bracketed_body(Block& block, Owner owner) {
    const Code start = in_;
    in_.skip();
    const bool was_flat = std::exchange(is_flat_, true);
    statements(block, unlimited, owner);
    is_flat_ = was_flat;
    if (in_.done()) start.fail("nothing closes the body that begins here");
    in_.expect(start.at("{") ? "}" : "end");
    return Layout::bracketed;
  }

  /// Takes `end`, `end while` or `fi`, if it is that of this header.
  bool take_end(int indent, Layout layout, Owner owner) {
    const Code start = in_;
    in_.skip_any("; \n");
    const bool is_below = in_.starts_line();
    bool is_own = at_end_word(in_) && in_.place().indent >= indent;
    if (in_.take("end") && !in_.peek().is_word()) {
      if (layout == Layout::same_line && is_below && is_flat_) is_own = false;
    } else {
      const Token& word = in_.next();
      const bool is_branch = word.is_any("if endif fi");
      const bool is_loop = word.is_any(
          "while for foreach loop repeat do endwhile endfor endforeach endloop endrepeat od done "
          "wend");
      is_own = is_own && is_branch == (owner == Owner::branch) && is_loop == (owner == Owner::loop);
    }
    if (!is_own) in_ = start;
    return is_own;
  }

  void finish(std::size_t line, int indent, Layout layout, Owner owner) {
    if (layout == Layout::bracketed || take_end(indent, layout, owner)) return;
    if (layout != Layout::flat || owner == Owner::function) return;
    throw Unclear{line, "nothing shows where its body ends; indent the body, or close it with end"};
  }

  Statement branch(int indent) {
    if (++depth_ > deepest_nesting) in_.fail("it is nested too deeply");
    const std::size_t line = in_.place().line;
    in_.skip();
    Statement branch{Sort::branch, line, read_test(in_)};
    Layout layout = body(branch.body, indent, Owner::branch);
    const Code after = in_;
    in_.skip_any("; , . \n");
    const bool is_own = !in_.starts_line() || in_.place().indent >= indent ||
                        (layout == Layout::bracketed && is_flat_);
    const bool has_else = is_own && in_.take_any("else otherwise");
    if (has_else && in_.peek(1).is("if")) in_.take(",");
    if (is_own && (has_else ? in_.at("if") : in_.at("elif elseif elsif"))) {
      branch.otherwise.push_back(this->branch(indent));
    } else {
      if (has_else) layout = body(branch.otherwise, indent, Owner::branch);
      if (!has_else) in_ = after;
      finish(line, indent, layout, Owner::branch);
    }
    --depth_;
    return branch;
  }

  Layout loop_body(Statement& loop, int indent) {
    ++loops_;
    const Layout layout = body(loop.body, indent, Owner::loop);
    --loops_;
    return layout;
  }

  Statement loop_over(Statement loop, int indent) {
    finish(loop.line, indent, loop_body(loop, indent), Owner::loop);
    return loop;
  }

  Statement until_loop(std::size_t line, Statement::Test test, int indent) {
    Statement loop{.sort = Sort::loop, .line = line, .test = test, .is_until = true};
    loop.value = make(Op::negate, read_test(in_));
    return loop_over(std::move(loop), indent);
  }

  /// What follows `do`, `repeat` or `loop`.
  Statement repetition(int indent) {
    const bool is_do = in_.follows("do");
    Statement loop{Sort::loop, in_.place().line, constant(Op::truth, 1)};
    in_.take_any_phrase("the following steps|the following");
    if (in_.take("until")) return until_loop(loop.line, Statement::Test::either, indent);
    if (in_.take_any_phrase("twice|2 times|two times")) {
      return loop_over({Sort::each, loop.line, make(Op::range, constant(Op::number, 2))}, indent);
    }
    if (in_.take("forever")) return loop_over(std::move(loop), indent);
    in_short_do_ = is_do && !in_.at("\n : { begin") && !in_.at("while");
    const Layout layout = loop_body(loop, indent);
    in_short_do_ = false;
    const Code after = in_;
    in_.skip_any("; \n");
    const bool is_own = layout == Layout::bracketed || in_.place().indent >= indent;
    if (is_own && !has_body_below(in_) && in_.take("forever")) return loop;
    if (is_own && is_do && in_.take("loop") && at_separator()) return loop;
    if (!is_own || !(in_.take("until") || ((is_do || closes_repeat(in_)) && in_.take("while")))) {
      if (is_do) throw Unclear{loop.line, R"(this "do" has no "while" or "until" to end it)"};
      in_ = after;
      finish(loop.line, indent, layout, Owner::loop);
      return loop;
    }
    loop.is_until = in_.follows("until");
    loop.test = Statement::Test::after;
    loop.test_line = in_.place().line;
    in_.take(":");
    loop.value = negated_if(loop.is_until, read_test(in_));
    if (!has_body_below(in_)) in_.take(":");
    if (!at_separator()) in_.refuse();
    return loop;
  }

  void for_loop(Block& block, int indent) {
    in_.take_any("each every all");
    const std::size_t size = in_.at("(") ? in_.group_size() : 0;
    const bool is_bracketed = size > 0 && !in_.peek(size).is("in");
    if (is_bracketed) in_.skip();
    Statement loop{Sort::loop, in_.place().line, constant(Op::truth, 1)};
    const auto header = is_bracketed ? in_.rest().first(size - 1) : in_.rest_of_line();
    if (!is_bracketed && is_bare_test(header)) {
      if (!in_.at("{")) loop.value = read_test(in_);
    } else if (std::ranges::count(header, ";", &Token::text) == 2 &&
               (is_bracketed || (in_.assigns(1) && !has_any(header, "to downto")))) {
      actions_until(";", block);
      in_.skip();
      if (!in_.at(";")) loop.value = read_test(in_);
      in_.expect(";");
      actions_until(is_bracketed ? ")" : "{ : do \n", loop.otherwise);
      if (is_bracketed) in_.skip();
    } else {
      loop = read_each(in_);
      if (is_bracketed) in_.expect(")");
    }
    block.push_back(loop_over(std::move(loop), indent));
  }

  /// `list.forEach(h => …)`.
  Statement for_each_call(int indent) {
    const std::size_t line = in_.place().line;
    Statement loop{Sort::each, line, read_sum(in_)};
    if (!in_.take_phrase(".foreach")) in_.refuse();
    loop.target = read_lambda_header(in_);
    const Token* start = in_.position();
    if (in_.at("{")) {
      loop_body(loop, indent);
    } else {
      read_action(in_, loop.body);
    }
    const bool returns = has_any({start, in_.position()}, "return");
    if (returns) throw Unclear{line, "its function returns early"};
    in_.expect(")");
    return loop;
  }

  void actions_until(std::string_view closers, Block& block) {
    while (!in_.at(closers)) {
      read_action(in_, block);
      if (!in_.at(closers)) in_.expect(",");
    }
  }

  void define(Function function, int indent) {
    has_begun_ = true;
    const int loops = std::exchange(loops_, 0);
    if (in_.peek(1).is("{")) in_.take("=>");
    if (in_.take_any("= =>")) {
      in_.take("\n");
      function.body.push_back({Sort::give, in_.place().line, read_value(in_)});
      if (!at_separator()) in_.refuse();
    } else {
      in_.take(";");
      finish(function.line, indent, body(function.body, indent, Owner::function), Owner::function);
    }
    loops_ = loops;
    program_.functions.push_back(std::move(function));
  }

  Code in_;
  Program program_;
  int depth_ = 0;
  int loops_ = 0;
  /// Whether the body that is being read ignores indentation.
  bool is_flat_ = false;
  /// Whether it is in the body of `do e = e.next; while (…)`.
  bool in_short_do_ = false;
  bool has_begun_ = false;
  /// The last line, if it was passed over.
  std::optional<Unclear> after_words_;
};

}  // namespace

Program read_statements(Script& script) {
  try {
    return StatementReader(script).read();
  } catch (const Unclear& unclear) {
    // Careless indentation does not matter if each body has its `end`.
    if (!script.has(end_words)) throw;
    for (Script::Position& position : script.positions) position.indent = 0;
    try {
      Program program = StatementReader(script).read();
      program.aside = unclear;
      return program;
    } catch (const Unclear&) {
      throw Unclear(unclear);
    }
  }
}

}  // namespace showwork::procedures
