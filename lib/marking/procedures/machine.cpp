// The operations on numbers, on the mesh and on lists, which also serve as sets, queues and tables.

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
  if (value.sort == Kind::list) return !list(value).items.empty();
  return value.sort > Kind::number || value.value != 0;
}

bool Machine::are_equal(Datum a, Datum b) {
  if (a.sort == Kind::list && b.sort == a.sort) {
    spend(list(a).items.size());
    return list(a).items == list(b).items;
  }
  if (a.sort == b.sort) return a == b;
  // A field that was never set is null, false and 0.
  if (std::max(a.sort, b.sort) <= Kind::number) return a.value == b.value;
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
  if (op == Op::minus && first.sort == Kind::list) return difference(first, second);
  const std::int64_t a = as(Kind::number, first);
  const std::int64_t b = as(Kind::number, second);
  if (op == Op::less) return truth(a < b);
  if (op != Op::remainder) return number(op == Op::minus ? a - b : a * b);
  if (b <= 0) fail("it divides by a number that is not positive");
  return number((a % b + b) % b);
}

Datum Machine::field(Op op, Datum owner) {
  if (op == Op::incident) return Datum::of(incident(owner));
  if (op == Op::is_obstacle) return truth(mesh_.is_obstacle(Face(as(Kind::face, owner))));
  const HalfEdge e(as(Kind::half_edge, owner));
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
  const bool is_face = owner.sort == Kind::face;
  if (!is_face && owner.sort != Kind::vertex) refuse(owner, "a vertex or a face");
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
  for (std::size_t i = 0; i < settings_.round / pace % choices; ++i) chosen = turn(chosen);
  run_.incidents.emplace_back(owner, chosen);
  return chosen;
}

bool Machine::crosses(Operands operands) {
  Datum edge = nothing;
  unsigned ends = 0;
  for (const Datum& operand : operands) {
    const bool is_pair = operand.sort == Kind::list;
    for (const Datum one : is_pair ? Operands(list(operand).items) : Operands(&operand, 1)) {
      if (one.sort == Kind::half_edge && edge == nothing) {
        edge = one;
      } else {
        ends |= 1U << static_cast<unsigned>(as(Kind::point, one));
      }
    }
  }
  if (ends != 3) fail("it needs both ends of the segment");
  return input_.crossed[as(Kind::half_edge, edge)];
}

Datum Machine::elements(Op op, Datum owner) {
  if (op == Op::half_edges && owner.sort == Kind::face) return sequence(owner);
  as(Kind::mesh, owner);
  // These cost no steps, as it is going through them that takes time.
  Datum& all = whole_mesh_[static_cast<std::size_t>(op) - static_cast<std::size_t>(Op::vertices)];
  if (all.sort == Kind::list) return all;
  all = new_list();
  const auto datum = [](auto element) { return Datum::of(element); };
  if (op == Op::vertices) list(all).items = mapped(mesh_.vertices(), datum);
  if (op == Op::half_edges) list(all).items = mapped(mesh_.half_edges(), datum);
  if (op == Op::faces) list(all).items = mapped(mesh_.faces(), datum);
  return all;
}

Datum Machine::sequence(Datum value) {
  if (value.sort == Kind::list) return value;
  if (value.sort != Kind::face) refuse(value, "a list or a face");
  run_.lists_sides = run_.line;
  Data sides{Datum::of(incident(value))};
  while (field(Op::next, sides.back()) != sides[0]) sides.push_back(field(Op::next, sides.back()));
  return new_list(std::move(sides));
}

Machine::List& Machine::list(Datum value) { return lists_[as(Kind::list, value)]; }

Datum Machine::new_list(Data items, Op sort) {
  spend(4 + items.size());
  lists_.push_back({sort, std::move(items), {}, settings_.dialect.counts_from_one ? 1 : 0});
  return {Kind::list, 0, static_cast<int>(lists_.size() - 1)};
}

Datum Machine::stamped(Datum item) const {
  return {item.sort, static_cast<std::uint16_t>(run_.rows.size()), item.value};
}

Data::iterator Machine::find(List& in, Datum wanted) {
  spend(in.items.size() / 4);
  if (wanted.sort == Kind::list) refuse(wanted, "a single item");
  return std::ranges::find(in.items, wanted);
}

Data::iterator Machine::at(List& in, int index) const {
  const std::int64_t position = index < 0 ? std::ssize(in.items) + index : index - in.first_index;
  if (position < 0 || position >= std::ssize(in.items)) fail("the list has no such item");
  return in.items.begin() + position;
}

void Machine::extend(Datum to, Datum item) {
  if (item == nothing) refuse(item, "something to add");
  List& target = list(to);
  const Data items = item.sort == Kind::list ? list(item).items : Data{stamped(item)};
  spend(items.size());
  for (const Datum one : items) {
    if (target.sort != Op::set || !holds(target, one)) target.items.push_back(one);
  }
}

Datum Machine::item(Datum table, Datum key) {
  List& in = list(table);
  if (key.sort == Kind::number) return *at(in, key.value);
  const auto position = static_cast<std::size_t>(find(in, key) - in.items.begin());
  return position < in.values.size() ? in.values[position] : nothing;
}

void Machine::set_item(Datum table, Datum key, Datum value) {
  List& in = list(table);
  if (key.sort == Kind::number) {
    if (in.items.empty() && (key.value == 0 || key.value == 1)) in.first_index = key.value;
    if (key.value == in.first_index + std::ssize(in.items)) in.items.emplace_back();
    *at(in, key.value) = stamped(value);
    return;
  }
  const auto position = static_cast<std::size_t>(find(in, key) - in.items.begin());
  if (position == in.items.size()) in.items.push_back(key);
  in.values.resize(in.items.size(), nothing);
  in.values[position] = value;
}

Datum Machine::difference(Datum whole, Datum part) {
  const Datum unwanted = new_list();
  extend(unwanted, part);
  Data items = filtered(list(whole).items, [&](Datum one) { return !holds(list(unwanted), one); });
  spend(list(whole).items.size());
  return new_list(std::move(items), list(whole).sort);
}

Datum Machine::range(Operands operands) {
  if (operands.empty()) fail("a call has the wrong number of arguments");
  const auto operand = [&](std::size_t i) { return as(Kind::number, operands[i]); };
  std::int64_t end = operand(operands.size() == 1 ? 0 : 1);
  const int step = operands.size() > 2 ? operand(2) : 1;
  if (operands.size() == 4 && settings_.dialect.stops_short) --end;
  Data numbers;
  for (std::int64_t n = operands.size() == 1 ? 0 : operand(0); step > 0 ? n < end : n > end;
       n += step) {
    if (numbers.size() == 1'000) fail("it counts too far");
    numbers.push_back(number(n));
  }
  return new_list(std::move(numbers));
}

Datum Machine::build(Op op, Operands operands) {
  if (op == Op::range) return range(operands);
  if (op == Op::plus || op == Op::unite) {
    const auto [a, b] = both(operands);
    if (a.sort == Kind::number) return number(std::int64_t{a.value} + as(a.sort, b));
    if (a.sort != Kind::list && a != nothing) as(Kind::list, b);
    const Datum sum = new_list({}, op == Op::unite ? Op::set : Op::copy);
    if (a != nothing) extend(sum, a);
    extend(sum, b);
    list(sum).sort = a.sort == Kind::list ? list(a).sort : Op::copy;
    return sum;
  }
  const Datum made = new_list({}, op);
  if (operands.empty()) return made;
  // A set that is copied to a list still has no order that the student chose.
  if (list(only(operands)).sort == Op::set) list(made).sort = Op::set;
  extend(made, operands[0]);
  return made;
}

Datum Machine::slice(Operands operands) {
  List& in = list(operands[0]);
  const Data& items = in.items;
  const auto bound = [&](Datum given, std::int64_t usual) {
    if (given == nothing) return usual;
    const std::int64_t index = as(Kind::number, given);
    const std::int64_t size = std::ssize(items);
    return std::clamp<std::int64_t>(index < 0 ? index + size : index, 0, size);
  };
  if (operands[3] == truth(true)) {  // `L[1..k]`.
    const int first = as(Kind::number, operands[1]);
    const int last = as(Kind::number, operands[2]);
    if (last < first) return new_list();
    return new_list({at(in, std::max(first, 0)), at(in, std::max(last, 0)) + 1});
  }
  const std::int64_t from = bound(operands[1], 0);
  Data part(items.begin() + from,
            items.begin() + std::max(from, bound(operands[2], std::ssize(items))));
  if (operands[3] == nothing) return new_list(std::move(part));
  if (operands[3] != number(-1) || part.size() != items.size()) fail("this slice is not supported");
  return new_list({part.rbegin(), part.rend()});
}

Datum Machine::read(Op op, Operands operands) {
  if (op == Op::slice) return slice(operands);
  if (op == Op::item) return item(both(operands).first, operands[1]);
  if (op == Op::contains || (op == Op::size && operands.size() == 2)) {
    auto [holder, wanted] = both(operands);
    if (holder.sort != Kind::list) std::swap(holder, wanted);
    return truth(holds(list(holder), wanted));
  }
  const Datum owner = only(operands);
  // A half-edge's head is its destination.
  if (op == Op::head && owner.sort == Kind::half_edge) return field(Op::dest, owner);
  if (op == Op::is_empty && owner == nothing) return truth(true);
  List& in = list(owner);
  if (op == Op::size) return number(std::ssize(in.items));
  if (op == Op::is_empty) return truth(in.items.empty());
  if (op == Op::reversed) return new_list({in.items.rbegin(), in.items.rend()}, in.sort);
  const bool is_front =
      op == Op::first || op == Op::head || (op == Op::top && in.sort == Op::queue);
  return *at(in, is_front ? in.first_index : -1);
}

Datum Machine::insert(Op op, Operands operands) {
  if (operands.size() == 3) {
    List& in = list(operands[0]);
    const int index = as(Kind::number, operands[1]);
    const bool is_at_end = index == in.first_index + std::ssize(in.items);
    const Datum item = operands[2];
    const Data items = op == Op::extend ? list(item).items : Data{stamped(item)};
    spend(in.items.size() / 4 + items.size());
    in.items.insert(is_at_end ? in.items.end() : at(in, index), items.begin(), items.end());
    return operands[0];
  }
  auto [holder, item] = both(operands);
  if (holder.sort != Kind::list) std::swap(holder, item);
  List& in = list(holder);
  const std::size_t size = in.items.size();
  if (op == Op::extend || in.sort == Op::set) {
    extend(holder, item);
  } else if (op == Op::add_first || (op == Op::push && settings_.dialect.pushes_in_front)) {
    spend(size / 4);
    in.items.insert(in.items.begin(), stamped(item));
  } else {
    in.items.push_back(stamped(item));
  }
  return in.sort == Op::set ? truth(in.items.size() > size) : holder;
}

Datum Machine::change(Op op, Operands operands) {
  if (operands.empty()) fail("a call has the wrong number of arguments");
  List& in = list(operands[0]);
  spend(in.items.size() / 4);
  if (!in.values.empty()) fail("a table cannot be changed in this way");
  if (op == Op::clear) in.items.clear();
  if (op == Op::reverse) std::ranges::reverse(in.items);
  if (op == Op::clear || op == Op::reverse) return only(operands);

  if (op == Op::remove && operands.back().sort == Kind::list) {
    in.items = list(difference(operands[0], both(operands).second)).items;
    return nothing;
  }
  auto place = in.items.end();
  if (op == Op::remove || operands.size() > 1) {
    const Datum which = both(operands).second;
    place = which.sort == Kind::number ? at(in, which.value) : find(in, which);
  } else {
    const bool is_front = in.sort == Op::queue || settings_.dialect.pushes_in_front;
    place = at(in, op == Op::remove_first || (op == Op::pop && is_front) ? in.first_index : -1);
  }
  if (place == in.items.end()) return nothing;
  const Datum removed = *place;
  in.items.erase(place);
  return removed;
}

}  // namespace showwork::procedures
