// The operations on numbers and on the mesh.

#include "marking/procedures/machine.hpp"

namespace showwork::procedures {
namespace {

std::string_view noun_for(Datum::Sort sort) {
  constexpr auto nouns = std::to_array<std::string_view>(
      {"nothing", "nothing", "nothing", "true or false", "a number", "a vertex", "a half-edge",
       "a face", "a point", "the mesh", "a list"});
  return nouns[static_cast<std::size_t>(sort)];
}

}  // namespace

void Machine::refuse(Datum value, std::string_view wanted) const {
  fail(fmt::format("it needs {} where it has {}", wanted, noun_for(value.sort)));
}

int Machine::as(Datum::Sort sort, Datum value) const {
  if (value.sort != sort) refuse(value, noun_for(sort));
  return value.value;
}

Datum Machine::only(Operands operands) const {
  if (operands.size() != 1) fail("a call has the wrong number of arguments");
  return operands[0];
}

std::pair<Datum, Datum> Machine::both(Operands operands) const {
  if (operands.size() != 2) fail("a call has the wrong number of arguments");
  return {operands[0], operands[1]};
}

bool Machine::is_true(Datum value) {
  if (value.sort == Datum::Sort::list) return !list(value).items.empty();
  return value.sort > Datum::Sort::number || value.value != 0;
}

bool Machine::are_equal(Datum a, Datum b) {
  if (a.sort == Datum::Sort::list && b.sort == a.sort) {
    spend(list(a).items.size());
    return list(a).items == list(b).items;
  }
  if (a.sort == b.sort) return a == b;
  // A field that was never set is null, false and 0.
  if (std::max(a.sort, b.sort) <= Datum::Sort::number) return a.value == b.value;
  if (a == nothing || b == nothing) return false;
  fail(fmt::format("it compares {} with {}", noun_for(a.sort), noun_for(b.sort)));
}

Datum Machine::apply(Op op, Operands operands) {
  if (op <= Op::remainder) return calculate(op, operands);
  if (op <= Op::is_obstacle) return field(op, only(operands));
  if (op == Op::cross) return truth(crosses(operands));
  if (op <= Op::faces) return elements(op, only(operands));
  if (op <= Op::range) return build(op, operands);
  if (op <= Op::reversed) return read(op, operands);
  return adds(op) ? insert(op, operands) : change(op, operands);
}

Datum Machine::calculate(Op op, Operands operands) {
  if (op == Op::negate) return truth(!is_true(only(operands)));
  const auto [first, second] = both(operands);
  if (op == Op::equal) return truth(are_equal(first, second));
  if (op == Op::minus && first.sort == Datum::Sort::list) return difference(first, second);
  const std::int64_t a = as(Datum::Sort::number, first);
  const std::int64_t b = as(Datum::Sort::number, second);
  if (op == Op::less) return truth(a < b);
  if (op != Op::remainder) return number(op == Op::minus ? a - b : a * b);
  if (b <= 0) fail("it divides by a number that is not positive");
  return number((a % b + b) % b);
}

Datum Machine::field(Op op, Datum owner) {
  if (op == Op::incident) return Datum::of(incident(owner));
  if (op == Op::is_obstacle) return truth(mesh_.is_obstacle(Face(as(Datum::Sort::face, owner))));
  const HalfEdge e(as(Datum::Sort::half_edge, owner));
  switch (op) {
    case Op::org: return Datum::of(mesh_.org(e));
    case Op::dest: return Datum::of(mesh_.dest(e));
    case Op::twin: return Datum::of(mesh_.twin(e));
    case Op::next: return Datum::of(mesh_.next(e));
    case Op::prev: return Datum::of(mesh_.prev(e));
    case Op::left: return Datum::of(mesh_.left(e));
    case Op::right: return Datum::of(mesh_.left(mesh_.twin(e)));
    case Op::onext: return Datum::of(mesh_.twin(mesh_.prev(e)));
    default: return Datum::of(mesh_.next(mesh_.twin(e)));
  }
}

HalfEdge Machine::incident(Datum owner) {
  const bool is_face = owner.sort == Datum::Sort::face;
  if (!is_face && owner.sort != Datum::Sort::vertex) refuse(owner, "a vertex or a face");
  const auto known = std::ranges::find(run_.incidents, owner, &std::pair<Datum, HalfEdge>::first);
  if (known != run_.incidents.end()) return known->second;

  const auto turn = [&](HalfEdge e) { return is_face ? mesh_.next(e) : mesh_.twin(mesh_.prev(e)); };
  HalfEdge chosen =
      is_face ? mesh_.incident(Face(owner.value)) : mesh_.incident(Vertex(owner.value));
  std::size_t choices = 1;
  for (HalfEdge e = turn(chosen); e != chosen; e = turn(e)) ++choices;
  const std::size_t order = run_.incidents.size();
  if (order == 0) first_choices_ = choices;
  const std::size_t pace = order == 1 ? first_choices_ : 1;
  run_.rounds = std::max(run_.rounds, pace * choices);
  for (std::size_t turns = settings_.round / pace % choices; turns > 0; --turns) {
    chosen = turn(chosen);
  }
  run_.incidents.emplace_back(owner, chosen);
  return chosen;
}

bool Machine::crosses(Operands operands) {
  Datum edge = nothing;
  unsigned ends = 0;
  for (const Datum& operand : operands) {
    const bool is_pair = operand.sort == Datum::Sort::list;
    for (const Datum one : is_pair ? Operands(list(operand).items) : Operands(&operand, 1)) {
      if (one.sort == Datum::Sort::half_edge && edge == nothing) {
        edge = one;
      } else {
        ends |= 1U << static_cast<unsigned>(as(Datum::Sort::point, one));
      }
    }
  }
  if (ends != 3) fail("it needs both ends of the segment");
  return input_.crossed[as(Datum::Sort::half_edge, edge)];
}

Datum Machine::elements(Op op, Datum owner) {
  if (op == Op::half_edges && owner.sort == Datum::Sort::face) return sequence(owner);
  as(Datum::Sort::mesh, owner);
  // These cost no steps, as it is going through them that takes time.
  Datum& all = whole_mesh_[static_cast<std::size_t>(op) - static_cast<std::size_t>(Op::vertices)];
  if (all.sort == Datum::Sort::list) return all;
  all = new_list();
  const auto fill = [&](const auto& range) {
    for (const auto element : range) list(all).items.push_back(Datum::of(element));
  };
  if (op == Op::vertices) fill(mesh_.vertices());
  if (op == Op::half_edges) fill(mesh_.half_edges());
  if (op == Op::faces) fill(mesh_.faces());
  return all;
}

Datum Machine::sequence(Datum value) {
  if (value.sort == Datum::Sort::list) return value;
  if (value.sort != Datum::Sort::face) refuse(value, "a list or a face");
  run_.lists_sides = run_.line;
  Data sides{Datum::of(incident(value))};
  for (Datum e = field(Op::next, sides[0]); e != sides[0]; e = field(Op::next, e)) {
    sides.push_back(e);
  }
  return new_list(std::move(sides));
}

}  // namespace showwork::procedures
