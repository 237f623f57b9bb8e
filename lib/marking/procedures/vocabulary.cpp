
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

bool is_among(std::string_view name, std::string_view names) {
  return Token{Token::Sort::word, true, std::string(name)}.is_any(names);
}

std::string_view without_prefix(std::string_view name, std::string_view prefixes) {
  for (std::size_t size = 1; size < name.size(); ++size) {
    if (is_among(name.substr(0, size), prefixes)) return name.substr(size);
  }
  return name;
}

}  // namespace

std::optional<Op> operation_named(std::string_view name) {
  for (const std::string_view form : {name, without_prefix(name, "get list")}) {
    for (const auto& [op, names] : operations) {
      if (is_among(form, names)) return op;
    }
  }
  return collection_named(name);
}

std::optional<Op> collection_named(std::string_view name) {
  name = without_prefix(name, "new empty create make");
  if (is_among(name,
               "set hashset mutablesetof unorderedset dict dictionary map hashmap unorderedmap")) {
    return Op::set;
  }
  if (is_among(name, "queue")) return Op::queue;
  const bool is_list =
      is_among(name,
               "list arraylist linkedlist ilist listt listnew listcreate vector vec "
               "array deque arraydeque stack sequence ienumerable");
  return is_list ? std::optional(Op::copy) : std::nullopt;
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
    return call.op == Op::named && !call.operands.empty() && is_among(call.name, names);
  };
  auto& operands = one.operands;
  if (is_call(one, "any all") && operands[0].op == Op::collect) {
    const bool is_any = one.name == "any";
    Expression& item = operands[0].operands.back();
    item = make(Op::negate, std::move(item));
    Expression found =
        make(Op::contains, std::move(operands[0]), constant(Op::truth, is_any ? 0 : 1));
    one = is_any ? std::move(found) : make(Op::negate, std::move(found));
  } else if (one.op == Op::equal && operands.size() == 2 && is_call(operands[0], "find") &&
             is_call(operands[1], "end")) {
    one =
        make(Op::negate, make(Op::contains, operands[1].operands[0], operands[0].operands.back()));
  }
}

bool is_type(std::string_view name) {
  return collection_named(name) || name.ends_with("halfedge") ||
         is_among(without_prefix(name, "dcel"),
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
         word.is_any(
             "if then else elif elseif while do until for foreach repeat return break continue and "
             "or not in is");
}

}  // namespace showwork::procedures
