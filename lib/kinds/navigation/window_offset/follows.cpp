#include "kinds/navigation/window_offset/follows.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "kinds/navigation/window_offset/answers.hpp"

namespace showwork::window_offset {
namespace {

bool is_about(const Number& given, const Number& right) {
  const Precision usual;
  return usual.accepts(given, right) || usual.is_near_miss(given, right);
}

/// The largest offset given for each end that has any to give.
std::map<HalfEdge, Number> own_offsets(const Reference& reference, const List& rows) {
  std::map<HalfEdge, Number> largest;
  for (const Value& row : rows) {
    const auto e = reference.inner(row["edge"]);
    if (!e || reference.end(*e).candidates.empty()) continue;
    for (const Member& entry : row["by"].record()) {
      Number& offset = largest.try_emplace(*e, entry.value.number()).first->second;
      offset = std::max(offset, entry.value.number());
    }
  }
  return largest;
}

/// Whether a student goes on with the digits written down, or with those in the calculator.
enum class Carry { as_written, unrounded };

List own_windows(const Reference& reference, const List& rows, Carry carry) {
  const std::map<HalfEdge, Number> offsets = own_offsets(reference, rows);
  return windows_by(reference.analysis(), [&](const End& end) {
    const auto own = offsets.find(end.edge);
    const bool exact =
        own == offsets.end() || (carry == Carry::unrounded && is_about(own->second, end.offset()));
    return exact ? end.offset() : own->second;
  });
}

/// Offsets near 0 would make every window whole, and huge ones would leave none to work out.
bool offsets_are_an_attempt(const Reference& reference, const List& rows) {
  const Analysis& analysis = reference.analysis();
  std::size_t ends = 0;
  for (const Window& window : analysis.windows) {
    for (const End* end : {&window.first, &window.last}) ends += end->candidates.empty() ? 0 : 1;
  }
  std::size_t sizeable = 0;
  std::size_t wrong = 0;
  for (const auto& [e, offset] : own_offsets(reference, rows)) {
    sizeable += 2 * offset >= analysis.radius ? 1 : 0;
    wrong += is_about(offset, reference.end(e).offset()) ? 0 : 1;
  }
  const std::size_t left = own_windows(reference, rows, Carry::unrounded).size();
  return 2 * sizeable > ends && (wrong <= 1 || 2 * left >= open_edges(analysis.windows).size());
}

/// Whether r, or either candidate, puts the end of a window at `fraction` of the way along `e`.
bool comes_from_an_offset(const Reference& reference, HalfEdge e, const End& end,
                          const Number& fraction) {
  const Number whole = length(direction(reference.mesh(), e));
  const auto gives = [&](const Number& offset) {
    return is_about(fraction, end.edge == e ? offset / whole : 1 - offset / whole);
  };
  return gives(reference.instance().radius) ||
         std::ranges::any_of(end.candidates, gives, &Offset::distance);
}

/// For windows that earn little and are not made up all the same, as when angles are ignored.
bool windows_are_an_attempt(const Reference& reference, const List& rows) {
  std::size_t ends = 0;
  std::size_t worked_out = 0;
  std::set<HalfEdge> found;
  for (const Value& row : rows) {
    const auto e = reference.inner(row["edge"]);
    if (!e) continue;
    if (reference.window(*e).open) found.insert(reference.window(*e).edge());
    for (const auto& [away, key] : {std::pair(*e, "from"), {reference.mesh().twin(*e), "to"}}) {
      const End& end = reference.end(away);
      if (end.candidates.empty()) continue;
      ++ends;
      worked_out += comes_from_an_offset(reference, *e, end, row[key].number()) ? 1 : 0;
    }
  }
  return worked_out > 0 && 2 * worked_out >= ends &&
         2 * found.size() >= open_edges(reference.analysis().windows).size();
}

Value own_route(const Reference& reference, const Record& own) {
  return route_across(reference.analysis(), reference.edges_of(own[0].value.list()));
}

/// It follows from windows that earned more than half, and from others that are an attempt.
std::vector<Follow> from_windows(const Reference& reference,
                                 const decltype(Follow::derive)& derive) {
  const auto is_attempt = [&reference](const Record& own) {
    return windows_are_an_attempt(reference, own[0].value.list());
  };
  return {{{"windows"}, derive}, {{"windows"}, derive, is_attempt}};
}

}  // namespace

std::vector<Follow> windows_from_offsets(const Reference& reference) {
  const auto follow = [&reference](Carry carry) {
    return Follow{{"offsets"},
                  [&reference, carry](const Record& own) -> std::optional<Value> {
                    return own_windows(reference, own[0].value.list(), carry);
                  },
                  [&reference](const Record& own) {
                    return offsets_are_an_attempt(reference, own[0].value.list());
                  }};
  };
  return {follow(Carry::unrounded), follow(Carry::as_written)};
}

std::vector<Follow> route_from_windows(const Reference& reference) {
  return from_windows(reference, [&reference](const Record& own) {
    return std::make_optional<Value>(own_route(reference, own));
  });
}

std::vector<Follow> reachable_from_windows(const Reference& reference) {
  return from_windows(reference, [&reference](const Record& own) {
    return std::make_optional<Value>(!own_route(reference, own).is_none());
  });
}

}  // namespace showwork::window_offset
