// The words of pseudocode, and the signs by which a line is known before it is read.

#include "marking/procedures/syntax.hpp"

namespace showwork::procedures {
namespace {

// A name is here only if it has one meaning. `e.vertex` is the origin in one book and the
// destination in another, so it is left to a person.
// clang-format off
constexpr auto operations = std::to_array<std::pair<Op, std::string_view>>({
    {Op::org, "org origin orig source src tail from start fromvertex originvertex startvertex"},
    {Op::dest, "dest destination dst target to end tovertex destvertex endvertex"},
    {Op::twin, "twin opposite opp pair sym flip mate twinedge"},
    {Op::next, "next nxt lnext succ successor nextedge"},
    {Op::prev, "prev previous prv lprev pred predecessor prevedge"},
    {Op::left, "left face leftface lface incidentface"},
    {Op::right, "right rightface rface"},
    {Op::onext, "onext"},
    {Op::oprev, "oprev"},
    {Op::incident, "incident incidentedge incidenthalfedge incedge inc edge halfedge firstedge leaving "
                   "outercomponent outgoingedge outedge outgoing anyedge someedge he rep"},
    {Op::is_obstacle, "isobstacle obstacle"},
    {Op::cross, "cross crosses intersect intersects"},
    {Op::vertices, "vertices allvertices"},
    {Op::half_edges, "edges halfedges sides alledges allhalfedges"},
    {Op::faces, "faces allfaces"},
    {Op::negate, "not"},
    {Op::equal, "equals equal"},
    {Op::plus, "concat concatenate cons"},
    {Op::unite, "union"},
    {Op::list, "aslist listof mutablelistof arraylistof of segment"},
    {Op::copy, "copy clone tolist toarray"},
    {Op::range, "range"},
    {Op::item, "get at"},
    {Op::first, "first front peekfirst"},
    {Op::head, "head"},
    {Op::last, "last back peeklast"},
    {Op::top, "top peek"},
    {Op::size, "size length len count"},
    {Op::is_empty, "isempty empty"},
    {Op::contains, "contains has includes member containskey"},
    {Op::reversed, "reversed"},
    {Op::add, "add append addlast addback addtoend pushback emplaceback insertlast insertback "
              "insertend insertatend enqueue offer addedge addvertex addtolist"},
    {Op::add_first, "prepend addfirst addfront addtofront pushfront insertfirst insertfront "
                    "insertatfront appendleft unshift"},
    {Op::push, "push insert"},
    {Op::extend, "extend addall addrange appendall"},
    {Op::remove, "remove delete erase discard removeat removeall"},
    {Op::remove_first, "removefirst popfront popleft dequeue poll shift"},
    {Op::remove_last, "removelast popback"},
    {Op::pop, "pop"},
    {Op::clear, "clear"},
    {Op::reverse, "reverse"},
    {Op::output, "output print println report emit yield log write writeline"},
});
// clang-format on

std::string_view without_prefix(std::string_view name, std::string_view prefixes) {
  for (std::size_t size = 1; size < name.size(); ++size) {
    if (is_word_in(name.substr(0, size), prefixes)) return name.substr(size);
  }
  return name;
}

}  // namespace

std::optional<Op> operation_named(std::string_view name) {
  for (const std::string_view form : {name, without_prefix(name, "get list")}) {
    for (const auto& [op, names] : operations) {
      if (is_word_in(form, names)) return op;
    }
  }
  return collection_named(name);
}

std::optional<Op> collection_named(std::string_view name) {
  name = without_prefix(name, "new empty create make");
  constexpr auto sets =
      "set hashset mutablesetof unorderedset dict dictionary map hashmap unorderedmap";
  constexpr auto lists =
      "list arraylist linkedlist ilist listt listnew listcreate vector vec array deque arraydeque "
      "stack sequence ienumerable";
  if (is_word_in(name, sets)) return Op::set;
  if (name == "queue") return Op::queue;
  return is_word_in(name, lists) ? std::optional(Op::copy) : std::nullopt;
}

void drop_iterators(Expression& call) {
  auto& operands = call.operands;
  const std::size_t size = operands.size();
  if (size >= 2 && operands[size - 2].name == "begin" && operands[size - 1].name == "end" &&
      operands[size - 1].operands.size() == 1) {
    operands[size - 2] = Expression(operands[size - 1].operands[0]);
    operands.pop_back();
  }
  if (call.op != Op::push || operands.size() != 3 || operands[1].op != Op::named) return;
  if (operands[1].name == "end") call.op = Op::extend;
  if (operands[1].name == "begin") call.op = Op::add_first;
  if (call.op != Op::push) operands.erase(operands.begin() + 1);
}

void rewrite_search(Expression& one) {
  const auto is_call = [](const Expression& call, std::string_view names) {
    return call.op == Op::named && !call.operands.empty() && is_word_in(call.name, names);
  };
  auto& operands = one.operands;
  if (is_call(one, "any all") && operands[0].op == Op::collect) {
    const bool is_any = one.name == "any";
    Expression& item = operands[0].operands.back();
    item = make(Op::negate, std::move(item));
    Expression found =
        make(Op::contains, std::move(operands[0]), constant(Op::truth, is_any ? 0 : 1));
    one = negated_if(!is_any, std::move(found));
  } else if (one.op == Op::equal && operands.size() == 2 && is_call(operands[0], "find") &&
             is_call(operands[1], "end")) {
    one =
        make(Op::negate, make(Op::contains, operands[1].operands[0], operands[0].operands.back()));
  }
}

bool is_type(std::string_view name) {
  return collection_named(name) || name.ends_with("halfedge") ||
         is_word_in(without_prefix(name, "dcel"),
                    "var auto edge hedge edget halfedget edgeptr vertex vertext face facet "
                    "point vector2 int integer sizet long bool boolean void dcel mesh");
}

bool is_noun(const Token& word) { return word.is_any("list edge halfedge vertex face"); }

bool is_command(const Token& word) {
  return word.is_any(
      "if while for foreach do repeat return break continue go goto set let add append insert push "
      "put prepend enqueue output print report yield remove mark increment stop exit then");
}

bool is_reserved(const Token& word) {
  return !word.is_word() ||
         word.is_any("if then else elif elseif while do until for foreach repeat") ||
         word.is_any("return break continue and or not in is");
}

bool is_sentence(std::span<const Token> line) {
  constexpr int fewest_in_a_row = 4;
  int words = 0;
  return any_of(line, [&](const Token& token) {
    words = token.is_word() ? words + 1 : 0;
    return words == fewest_in_a_row;
  });
}

bool is_about_time(std::span<const Token> line) {
  return has_any(line, "o θ time runtime complexity linear proportional constant once");
}

bool may_be_step(std::span<const Token> line) {
  const bool is_code =
      line.size() > 1 && !is_about_time(line.first(1)) && line[1].is_any("= := <- . -> ( [");
  return is_code || line[0].is_any("add append return then now next finally do also") ||
         has_any(line, "repeat reverse similarly likewise remove sort afterwards") ||
         (!is_about_time(line) && has_any(line, "same assume assuming assumes other = := <-"));
}

bool is_order(const Token& word) {
  return is_command(word) || word.is_any("clear reset initialize initialise find scan search sort");
}

bool is_variable(const Code& in) {
  return in.assigns(1) ||
         (!in.peek(1).spaced && in.peek(1).is_any(". -> [") && !in.peek(2).is_any("\n ]"));
}

bool at_end_word(const Code& in) { return !is_variable(in) && in.at(end_words); }

bool calls_for_each(const Code& in) {
  const auto line = in.rest_of_line();
  const auto call = std::ranges::find(line, "foreach", &Token::text);
  return call != line.end() && !has_any({line.begin(), call}, "{ ;");
}

bool is_bare_test(std::span<const Token> header) {
  return !header.empty() && header.back().is("{") && !has_any(header, "; in of : := = <-");
}

bool is_open_ended(const Code& in) {
  const auto line = in.rest_of_line();
  return !line.empty() && has_any(line.first(line.size() - 1), ";") && !has_any(line, end_words) &&
         !has_any(line, "{ begin else until");
}

bool has_body_below(const Code& in) {
  Code below = in;
  below.skip(in.rest_of_line().size());
  const bool is_opened = below.follows(": do {");
  below.skip();
  return is_opened && !below.done() && below.place().indent > in.place().indent;
}

bool begins_class(const Code& in) {
  const auto line = in.rest_of_line();
  return Code(in).take_any_phrase("class|public class|struct") &&
         has_any(line.first(std::min<std::size_t>(line.size(), 4)), "{ :");
}

bool take_marker_below(Code& in) {
  Code below = in;
  if (!below.take("\n") || !below.take_any("do then")) return false;
  const auto line = below.rest_of_line();
  const bool is_own_loop = below.follows("do") && (line.empty() || line[0].is_any("{ :") ||
                                                   has_any(line.subspan(1), "while until"));
  if (!is_own_loop) in = below;
  return !is_own_loop;
}

bool closes_repeat(const Code& in) {
  Code below = in;
  below.skip(in.rest_of_line().size() + 1);
  return !has_any(in.rest_of_line(), "{ : do") && below.place().indent <= in.place().indent;
}

}  // namespace showwork::procedures
