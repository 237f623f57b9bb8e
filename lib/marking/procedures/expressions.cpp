#include "marking/procedures/syntax.hpp"

namespace showwork::procedures {
namespace {

Expression named(const Token& word) {
  return {Op::named, {}, 0, word.text, std::string(word.typed)};
}

Expression applied(Expression function, Expression operand) {
  function.operands.insert(function.operands.begin(), std::move(operand));
  return function;
}

bool is_generic(std::string_view name) {
  return collection_named(name) || name.ends_with("listof");
}

class ExpressionReader {
 public:
  ExpressionReader(Code& in, bool is_test) : in_(in), is_test_(is_test) {}

  Expression whole() {
    if (++depth_ > deepest_nesting) in_.fail("it is nested too deeply");
    const bool is_spelt_out = in_.take("if");
    Expression value = alternatives();
    if (is_spelt_out || in_.at("?")) {
      in_.expect("then ?");
      Expression then = whole();
      in_.expect("else :");
      value = make(Op::choice, std::move(value), std::move(then), whole());
    } else if (!is_test_ && in_.at("if") && has_any(in_.rest_of_line(), "else")) {  // As in Python.
      in_.skip();
      Expression test = alternatives();
      in_.expect("else");
      value = make(Op::choice, std::move(test), std::move(value), whole());
    }
    --depth_;
    return value;
  }

  Expression sum() {
    Expression value = product();
    while (!begins_increment() &&
           (take_operator("+ - ++ @ ⊕ ∘ ∪ union") || take_words_for_plus())) {
      const Token& sign = (&in_.previous())[in_.starts_line() ? -1 : 0];
      const Op op = sign.is("-") ? Op::minus : Op::plus;
      value = make(sign.is_any("∪ union") ? Op::unite : op, std::move(value), product());
    }
    return value;
  }

 private:
  /// As in `if (c) ++i`.
  bool begins_increment() const { return in_.at("++") && !in_.peek(1).spaced; }

  bool take_words_for_plus() {
    if (in_.peek().typed == "U" && in_.peek(1).is("{")) return in_.take_next();  // For ∪.
    return in_.at("followed concatenated") && in_.take_any_phrase("followed by|concatenated with");
  }

  /// The line may end after it.
  bool take_operator(std::string_view spellings) {
    return in_.take_any(spellings, "\n") || in_.take_any(spellings);
  }

  Expression alternatives() {
    Expression value = conjunction();
    while (!in_bars_ && take_operator("or | ∨")) {
      value = make(Op::either, std::move(value), conjunction());
      value.number = is_test_ ? 0 : 1;
    }
    return value;
  }

  Expression conjunction() {
    Expression value = negation();
    const auto is_new_statement = [&] {
      return !is_test_ && depth_ == 1 && in_.at("and") &&
             (is_command(in_.peek(1)) || in_.assigns(2));
    };
    while (!is_new_statement() && take_operator("and & ∧")) {
      value = make(Op::both, std::move(value), negation());
      value.number = is_test_ ? 0 : 1;
    }
    return value;
  }

  /// What follows `neither`. In "neither f nor g is an obstacle", the test is of both.
  Expression neither() {
    if (in_neither_) in_.refuse();  // Each level would double the tree.
    in_neither_ = true;
    Expression first = compared(sum());
    in_.expect("nor");
    Expression second = sum();
    if (first.op != Op::equal && first.op != Op::negate && is_operator(in_.peek())) {
      const Code test = in_;
      first = compared(std::move(first));
      in_ = test;
    }
    second = compared(std::move(second));
    in_neither_ = false;
    return make(Op::negate, make(Op::either, std::move(first), std::move(second)));
  }

  Expression negation() {
    if (in_.take("neither")) return neither();
    bool is_negated = false;
    while (in_.take_any("not ¬")) is_negated = !is_negated;
    return negated_if(is_negated, compared(sum()));
  }

  /// `left`, with the test of it that may follow.
  Expression compared(Expression left) {
    if (!is_operator(in_.peek())) return left;
    if (in_.take_any_phrase("!=|<>|/=|=/=|not =|is different from|differs from") ||
        (in_.peek().typed == "~=" && in_.take_next())) {
      return make(Op::negate, make(Op::equal, std::move(left), sum()));
    }
    if (in_.take_any("= ==")) return equality(std::move(left));
    if (const Token& sign = in_.peek(); in_.take_any("< > <= >=")) {
      Expression right = sum();
      if (sign.is_any("> <=")) std::swap(left, right);
      return negated_if(sign.is_any("<= >="), make(Op::less, std::move(left), std::move(right)));
    }
    const bool is_verb = in_.take_any("is isn't");
    const bool is_negated = in_.follows("isn't") || in_.take_any_phrase("does not|doesn't|not");
    return negated_if(is_negated, predicate(std::move(left), is_verb));
  }

  bool is_operator(const Token& token) const {
    if (token.is_any("contains crosses intersects equals reaches returns differs")) {
      return !in_.peek(1).is("(") || in_.peek(1).spaced;
    }
    return token.is_any("!= / ~ = == < > <= >= is isn't does doesn't not in ∉");
  }

  /// What follows `is`, `is not` or `does not`.
  Expression predicate(Expression subject, bool is_verb) {
    if (const bool is_out = in_.take("∉"); is_out || in_.take_any_phrase("already in|yet in|in")) {
      return negated_if(is_out, make(Op::contains, sum(), std::move(subject)));
    }
    if (in_.take_any("contains contain")) return make(Op::contains, std::move(subject), sum());
    if (in_.take_any("cross crosses intersect intersects")) {
      in_.take_any_phrase("the segment|segment");
      Expression segment = sum();
      if (segment.op != Op::list) return make(Op::cross, std::move(subject), std::move(segment));
      segment.op = Op::cross;
      return applied(std::move(segment), std::move(subject));
    }
    if (in_.take_any_phrase("an obstacle|obstacle")) {
      return make(Op::is_obstacle, std::move(subject));
    }
    if (in_.at("empty visited marked seen")) return applied(named(in_.next()), std::move(subject));
    constexpr auto equals = "equal to|equals|equal|the same as|back at|back to|reaches|returns to";
    if (!in_.take_any_phrase(equals) && !is_verb) in_.refuse();
    return equality(std::move(subject));
  }

  Expression equality(Expression left) {
    Expression test = make(Op::equal, std::move(left), sum());
    in_.take("again");
    return test;
  }

  Expression product() {
    Expression value = prefixed();
    while (in_.take_any("* % mod")) {
      const Op op = in_.follows("*") ? Op::times : Op::remainder;
      value = make(op, std::move(value), prefixed());
    }
    return value;
  }

  Expression prefixed() {
    const bool has_name = !is_reserved(in_.peek(1)) && !in_.peek(1).is("of");
    if (in_.follows("( ,") && has_name) in_.take_any("ref out");
    in_.skip_any("* &");  // A pointer is what it points to.
    if (in_.take("!")) return make(Op::negate, suffixed());
    if (in_.take("-")) return make(Op::minus, constant(Op::number, 0), suffixed());
    if (in_.take_any("++ --")) {
      Expression by = constant(Op::number, in_.follows("++") ? 1 : -1);
      return make(Op::increase, suffixed(), std::move(by));
    }
    return suffixed();
  }

  Expression suffixed() {
    Expression value = primary();
    for (;;) {
      const bool is_joined = !in_.peek().spaced;
      const bool ends_sentence = !in_.peek().typed.empty() && in_.peek(1).spaced;
      const bool is_member = in_.at("->") || (in_.at(".") && !ends_sentence);
      if (is_member && in_.peek(1).is_word() && !in_.peek(1).is("foreach")) {
        in_.skip();
        value = takes_lambda() ? with_lambda(value) : applied(call(), std::move(value));
        value.is_member = true;
      } else if (is_joined && in_.take("[")) {
        value = subscript(std::move(value));
      } else if (is_joined && in_.take_any("++ --")) {
        const Expression by = constant(Op::number, in_.follows("++") ? 1 : -1);
        value = make(Op::minus, make(Op::increase, std::move(value), by), by);
      } else {
        return value;
      }
    }
  }

  bool takes_lambda() const {
    return in_.at("filter where findall map select find first removeif removeall") &&
           (in_.peek(3).is_any("=> ->") || (in_.peek(2).is("(") && in_.peek(5).is_any("=> ->")));
  }

  /// `.filter(h => test)`, `.map(h => item)` and the like.
  Expression with_lambda(const Expression& source) {
    const Token& verb = in_.next();
    const Expression variable = read_lambda_header(in_);
    Expression body = whole();
    in_.expect(")");
    if (verb.is_any("map select")) {
      return make(Op::collect, variable, source, constant(Op::truth, 1), std::move(body));
    }
    Expression found = make(Op::collect, variable, source, std::move(body), variable);
    if (verb.is_any("find first")) return make(Op::first, std::move(found));
    if (!verb.is_any("removeif removeall")) return found;
    if (source.op != Op::variable) in_.fail("it must remove from a variable");
    return make(Op::remove, source, std::move(found));
  }

  /// A name, and its arguments if it has any.
  Expression call() {
    Expression function = named(in_.next());
    if (is_generic(function.name)) in_.take_type_arguments();
    const bool has_arguments = !in_.peek().spaced || in_.peek(1).is(")") || !is_test_;
    if (in_.peek().typed != "(" || !has_arguments) return function;
    Expression arguments = bracketed();
    if (arguments.op == Op::plus && function.name == "push") function.name = "extend";
    if (arguments.op == Op::collect && function.name == "next") function.name = "first";
    if (arguments.op != Op::list) arguments = make(Op::list, std::move(arguments));
    function.operands = std::move(arguments.operands);
    return function;
  }

  Expression subscript(Expression list) {
    Expression part = make(Op::item, std::move(list));
    do {
      part.operands.push_back(in_.at(": ]") ? Expression() : whole());
    } while (part.operands.size() < 4 && in_.take(":"));
    if (part.operands.size() == 2 && in_.take_any(".. ...")) {
      part.operands.push_back(whole());
      part.operands.push_back(constant(Op::truth, 1));  // It includes its end.
    }
    in_.expect("]");
    if (part.operands.size() == 2) return part;
    part.op = Op::slice;
    part.operands.resize(4);
    return part;
  }

  /// The items in the bracket that is next, as an Op::list; or a comprehension.
  Expression bracketed() {
    const bool is_square = in_.next().is("[");
    Expression list{Op::list};
    Expression before;
    for (in_.skip_any("\n"); !in_.peek().closes(); in_.skip_any("\n")) {
      if (in_.take("...") || (is_square && in_.take("*"))) {  // `[a, ...rest]`.
        before = make(Op::plus, make(Op::plus, std::move(before), std::exchange(list, {Op::list})),
                      whole());
      } else {
        list.operands.push_back(whole());
      }
      if (list.operands.size() == 1 && in_.take("for")) {
        Expression variable = read_variable(in_);
        in_.expect("in");
        Expression source = alternatives();
        Expression test = in_.take("if") ? alternatives() : constant(Op::truth, 1);
        list = make(Op::collect, std::move(variable), std::move(source), std::move(test),
                    std::move(list.operands[0]));
        break;
      }
      if (!in_.take(",")) break;
    }
    in_.expect(") ] }");
    if (before.op == Op::nothing) return list;
    return make(Op::plus, std::move(before), std::move(list));
  }

  Expression parenthesised() {
    // `(c = c.next) != e` assigns, and `(c = e)` compares.
    const bool is_compared = in_.peek(in_.group_size()).is_any("== != .");
    if (in_.peek(1).is_word() && in_.assigns(2) && (is_compared || !in_.peek(2).is("="))) {
      in_.skip();
      Expression variable = read_variable(in_);
      in_.skip();
      Expression assignment = make(Op::assign, std::move(variable), whole());
      in_.expect(")");
      return assignment;
    }
    return unwrapped(bracketed());
  }

  /// What follows `new` or `empty`.
  Expression collection() {
    in_.skip_any("new empty linked");
    const std::optional<Op> sort = collection_named(in_.peek().text);
    const bool is_array = in_.peek().is_word() && in_.peek(1).is("[");
    if (sort || in_.peek().text.ends_with("list") || is_array) in_.skip();
    in_.take_type_arguments();
    if (in_.take("of")) in_.take_next();
    if (in_.take("[")) {
      if (in_.peek().is_number()) in_.skip();
      in_.expect("]");
    }
    Expression made{sort.value_or(Op::copy)};
    if (in_.at("(")) made.operands = {parenthesised()};
    const bool has_capacity = !made.operands.empty() && made.operands[0].op == Op::number;
    if (has_capacity) made.operands.clear();
    if (in_.at("{") && !is_test_) made.operands = {bracketed()};
    return made;
  }

  std::optional<Expression> literal() {
    if (in_.peek().is_whole() && in_.peek().text.size() < 7) {
      return constant(Op::number, std::stoi(in_.next().text));
    }
    if (in_.take_any("true false")) return constant(Op::truth, in_.follows("true") ? 1 : 0);
    if (in_.take_any("null nil none nullptr undefined")) return Expression();
    if (in_.take_any("∅ φ") || in_.take_phrase("<>")) return Expression{Op::list};
    if (in_.peek().typed == "(") return parenthesised();
    if (in_.peek().opens()) return bracketed();
    if (in_bars_ || !in_.take("|")) return std::nullopt;
    in_bars_ = true;
    Expression size = make(Op::size, sum());
    in_bars_ = false;
    in_.expect("|");
    return size;
  }

  Expression primary() {
    if (in_.peek(1).is_any("new empty")) in_.take_any("a an");
    if (is_noun(in_.peek(1)) && in_.peek(2).is_any("of on out leaving") &&
        in_.take_any("any some")) {
      in_.skip(in_.peek(1).is("out") ? 3 : 2);  // "any half-edge out of v".
      return make(Op::incident, read_variable(in_));
    }
    if (in_.take("the")) skip_noun(in_);
    if (auto value = literal()) return *std::move(value);
    const Token& word = in_.peek();
    if (is_reserved(word)) in_.refuse();
    const bool is_called = in_.peek(1).typed == "(" && (!in_.peek(1).spaced || !is_test_);
    if (word.is("new") || (word.is("empty") && !is_called)) return collection();
    if (word.is_any("o θ theta") && is_called) in_.refuse();  // It is about the running time.
    if (is_called || (in_.peek(1).is("<") && is_generic(word.text))) return call();
    const std::size_t size = is_noun(in_.peek(1)) ? 2 : 1;  // "next edge of h".
    if (!in_.peek(size).is("of")) return read_variable(in_);
    if (++depth_ > deepest_nesting) in_.refuse();
    in_.skip(size + 1);
    Expression field = applied(named(word), suffixed());
    --depth_;
    return field;
  }

  Code& in_;
  bool is_test_;
  bool in_bars_ = false;
  bool in_neither_ = false;
  int depth_ = 0;
};

}  // namespace

Expression read_value(Code& in) { return ExpressionReader(in, false).whole(); }
Expression read_test(Code& in) { return ExpressionReader(in, true).whole(); }
Expression read_sum(Code& in) { return ExpressionReader(in, false).sum(); }

Expression read_lambda_header(Code& in) {
  in.expect("(");
  const bool is_bracketed = in.take("(");
  Expression variable = read_variable(in);
  if (is_bracketed) in.expect(")");
  in.expect("=> ->");
  return variable;
}

void skip_noun(Code& in) {
  const bool goes_on =
      !is_reserved(in.peek(1)) && !in.peek(1).is_any("of to into onto on at reversed");
  if (is_noun(in.peek()) && goes_on) in.skip();
}

Expression read_variable(Code& in) {
  if (is_reserved(in.peek())) in.refuse();
  Expression variable = named(in.next());
  variable.op = Op::variable;
  if (variable.spelling.starts_with(to_upper(variable.name[0]))) {
    variable.name[0] = variable.spelling[0];
  }
  return variable;
}

}  // namespace showwork::procedures
