// The operations on lists, which also serve as sets, queues and tables.

#include "marking/procedures/machine.hpp"

namespace showwork::procedures {

Machine::List& Machine::list(Datum value) { return lists_[as(Datum::Sort::list, value)]; }

Datum Machine::new_list(Data items, Op sort) {
  spend(4 + items.size());
  lists_.push_back({sort, std::move(items), {}, settings_.dialect.counts_from_one ? 1 : 0});
  return {Datum::Sort::list, 0, static_cast<int>(lists_.size() - 1)};
}

Datum Machine::stamped(Datum item) const {
  item.row = static_cast<std::uint16_t>(run_.rows.size());
  return item;
}

Data::iterator Machine::find(List& in, Datum wanted) {
  spend(in.items.size() / 4);
  if (wanted.sort == Datum::Sort::list) refuse(wanted, "a single item");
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
  const Data items = item.sort == Datum::Sort::list ? list(item).items : Data{stamped(item)};
  spend(items.size());
  for (const Datum one : items) {
    if (target.sort != Op::set || find(target, one) == target.items.end()) {
      target.items.push_back(one);
    }
  }
}

Datum Machine::item(Datum table, Datum key) {
  List& in = list(table);
  if (key.sort == Datum::Sort::number) return *at(in, key.value);
  const auto position = static_cast<std::size_t>(find(in, key) - in.items.begin());
  return position < in.values.size() ? in.values[position] : nothing;
}

void Machine::set_item(Datum table, Datum key, Datum value) {
  List& in = list(table);
  if (key.sort == Datum::Sort::number) {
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
  Data items = list(whole).items;
  std::erase_if(items,
                [&](Datum one) { return find(list(unwanted), one) != list(unwanted).items.end(); });
  spend(list(whole).items.size());
  return new_list(std::move(items), list(whole).sort);
}

Datum Machine::range(Operands operands) {
  if (operands.empty()) fail("a call has the wrong number of arguments");
  const auto operand = [&](std::size_t i) { return as(Datum::Sort::number, operands[i]); };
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
    if (a.sort == Datum::Sort::number) return number(std::int64_t{a.value} + as(a.sort, b));
    if (a.sort != Datum::Sort::list && a != nothing) as(Datum::Sort::list, b);
    const Datum sum = new_list({}, op == Op::unite ? Op::set : Op::copy);
    if (a != nothing) extend(sum, a);
    extend(sum, b);
    list(sum).sort = a.sort == Datum::Sort::list ? list(a).sort : Op::copy;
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
  const Data& items = list(operands[0]).items;
  const auto bound = [&](Datum given, std::int64_t usual) {
    if (given == nothing) return usual;
    const std::int64_t index = as(Datum::Sort::number, given);
    return std::clamp<std::int64_t>(index < 0 ? index + std::ssize(items) : index, 0,
                                    std::ssize(items));
  };
  if (operands[3] == truth(true)) {  // `L[1..k]`.
    const int first = as(Datum::Sort::number, operands[1]);
    const int last = as(Datum::Sort::number, operands[2]);
    if (last < first) return new_list();
    return new_list(
        {at(list(operands[0]), std::max(first, 0)), at(list(operands[0]), std::max(last, 0)) + 1});
  }
  const std::int64_t from = bound(operands[1], 0);
  Data part(items.begin() + from,
            items.begin() + std::max(from, bound(operands[2], std::ssize(items))));
  if (operands[3] == nothing) return new_list(std::move(part));
  if (operands[3] != number(-1) || part.size() != items.size()) fail("this slice is not supported");
  std::ranges::reverse(part);
  return new_list(std::move(part));
}

Datum Machine::read(Op op, Operands operands) {
  if (op == Op::slice) return slice(operands);
  if (op == Op::item) return item(both(operands).first, operands[1]);
  if (op == Op::contains || (op == Op::size && operands.size() == 2)) {
    auto [holder, wanted] = both(operands);
    if (holder.sort != Datum::Sort::list) std::swap(holder, wanted);
    return truth(find(list(holder), wanted) != list(holder).items.end());
  }
  const Datum owner = only(operands);
  // A half-edge's head is its destination.
  if (op == Op::head && owner.sort == Datum::Sort::half_edge) return field(Op::dest, owner);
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
    const int index = as(Datum::Sort::number, operands[1]);
    const bool is_at_end = index == in.first_index + std::ssize(in.items);
    const Datum item = operands[2];
    const Data items = op == Op::extend ? list(item).items : Data{stamped(item)};
    spend(in.items.size() / 4 + items.size());
    in.items.insert(is_at_end ? in.items.end() : at(in, index), items.begin(), items.end());
    return operands[0];
  }
  auto [holder, item] = both(operands);
  if (holder.sort != Datum::Sort::list) std::swap(holder, item);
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

  if (op == Op::remove && operands.back().sort == Datum::Sort::list) {
    in.items = list(difference(operands[0], both(operands).second)).items;
    return nothing;
  }
  auto place = in.items.end();
  if (op == Op::remove || operands.size() > 1) {
    const Datum which = both(operands).second;
    place = which.sort == Datum::Sort::number ? at(in, which.value) : find(in, which);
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
