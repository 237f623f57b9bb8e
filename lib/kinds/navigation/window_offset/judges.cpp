#include "kinds/navigation/window_offset/kind.hpp"

namespace showwork::window_offset {
namespace {

/// Scores items that may come in any order, and keeps the fault of the earliest row.
class Tally {
 public:
  explicit Tally(std::size_t rows) : rows_(rows) {}

  /// Items that are expected, and are right.
  void right(std::size_t count = 1) {
    expected_ += count;
    earned_ += count;
  }

  /// An item that is expected, but earns only `share`.
  void flawed(std::size_t row, const Rational& share, Fault fault) {
    ++expected_;
    earned_ += share;
    note(row, std::move(fault));
  }

  void missing(const Text& item, const Value& subject) {
    ++missing_;
    flawed(rows_, 0, {{}, item + " is missing", "something is missing", subject});
  }

  void stray(std::size_t row, const Text& correction, const Value& subject = {}) {
    ++strays_;
    note(row, {.correction = correction, .subject = subject});
  }

  Judgement result() && {
    if (!result_.fault) return {};
    // A stray item in place of a missing one costs only once.
    const Rational net = earned_ - (strays_ - std::min(strays_, missing_));
    result_.credit = net > 0 ? net / expected_ : Rational(0);
    return std::move(result_);
  }

 private:
  void note(std::size_t row, Fault fault) {
    if (result_.first_error && *result_.first_error <= row + 1) return;
    if (row < rows_) fault.place_within(compose("row {}", row + 1));
    result_.fault = std::move(fault);
    result_.first_error = row + 1;
  }

  std::size_t rows_;
  std::size_t expected_ = 0;
  std::size_t missing_ = 0;
  std::size_t strays_ = 0;
  Rational earned_;
  Judgement result_;
};

/// `given` must not be right.
Fault wrong_number(const Number& given, const Number& right, const Standard& standard, Text place,
                   Value subject) {
  Fault fault = judge::whole()(given, right, standard.with(shape::number())).fault.value();
  fault.place = std::move(place);
  fault.subject = std::move(subject);
  return fault;
}

Text not_inner(const HalfEdgeName& edge) {
  return compose("{} is not an edge between two triangles", half_edge_text(edge));
}

/// An inner half-edge, and the far end of an obstacle edge at its origin.
using Candidate = std::pair<HalfEdge, std::string>;

/// A stretch along `edge`, in units of which the edge is `whole` long.
struct Passage {
  HalfEdge edge;
  Number from;
  Number to;
  Number whole;
  std::size_t row = 0;

  /// The same points, measured along `e`, which is `edge` or its twin. The right stretch is turned,
  /// and not the student's, because 1 - x is not rounded to the same digits as x.
  Passage along(HalfEdge e) const {
    return e == edge ? *this : Passage{e, whole - to, whole - from, whole};
  }
};

using Passages = std::vector<Passage>;

/// Pairs the stretches that a student gives for one edge with the right ones.
class EdgeMatch {
 public:
  EdgeMatch(Passages given, Passages right, const Precision& precision)
      : strays_(std::move(given)), missing_(std::move(right)), precision_(&precision) {
    for (const int ends : {2, 1, 0}) {
      std::erase_if(missing_, [&](const Passage& expected) { return claim(expected, ends); });
    }
  }

  bool is_right() const { return flawed_.empty() && strays_.empty() && missing_.empty(); }

  void add_to(Tally& tally, const Dcel& mesh, const Standard& standard) const {
    tally.right(whole_);
    for (const auto& [given, right] : flawed_) {
      const bool at_start = !precision_->accepts(given.from, right.from);
      const Value end = half_edge_value(mesh, at_start ? given.edge : mesh.twin(given.edge));
      tally.flawed(given.row, Rational(right_ends(given, right), 2),
                   at_start ? wrong_number(given.from, right.from, standard, "`from`", end)
                            : wrong_number(given.to, right.to, standard, "`to`", end));
    }
    for (const Passage& stray : strays_) {
      tally.stray(stray.row, compose("{} has no such stretch", half_edge_text(mesh, stray.edge)),
                  half_edge_value(mesh, stray.edge));
    }
    for (const Passage& right : missing_) {
      tally.missing(compose("the stretch of {} from {} to {}", half_edge_text(mesh, right.edge),
                            with_decimal(right.from), with_decimal(right.to)),
                    half_edge_value(mesh, right.edge));
    }
  }

 private:
  int right_ends(const Passage& given, const Passage& expected) const {
    spend(50);
    const Passage right = expected.along(given.edge);
    const auto is = [&](const Number& a, const Number& b) { return precision_->accepts(a, b); };
    const int count = (is(given.from, right.from) ? 1 : 0) + (is(given.to, right.to) ? 1 : 0);
    // The two may be written in either order.
    return count == 0 && is(given.from, right.to) && is(given.to, right.from) ? 2 : count;
  }

  /// Takes a stretch with that many right ends, if one is left. A right one may be given twice.
  bool claim(const Passage& expected, int ends) {
    const auto fits = [&](const Passage& given) { return right_ends(given, expected) == ends; };
    if (ends == 2) {
      const bool found = std::erase_if(strays_, fits) > 0;
      whole_ += found ? 1 : 0;
      return found;
    }
    const auto found = std::ranges::find_if(strays_, fits);
    if (found == strays_.end()) return false;
    flawed_.emplace_back(*found, expected.along(found->edge));
    strays_.erase(found);
    return true;
  }

  Passages strays_;
  Passages missing_;
  const Precision* precision_;
  std::size_t whole_ = 0;
  std::vector<std::pair<Passage, Passage>> flawed_;
};

/// Whether the edges have windows, and lead in that order from the start to the goal.
bool is_a_route(const Reference& reference, const HalfEdgeNames& given) {
  HalfEdges edges;
  for (const HalfEdgeName& edge : given) {
    const auto e = reference.inner(edge);
    if (!e || !reference.window(*e).open) return false;
    edges.push_back(reference.window(*e).edge());
  }
  return route_across(reference.analysis(), edges) == half_edge_names(reference.mesh(), edges);
}

}  // namespace

std::optional<HalfEdge> Reference::inner(const HalfEdgeName& half_edge) const {
  const auto e = find(half_edge);
  return e && !mesh().on_boundary(*e) ? e : std::nullopt;
}

Judgement judge_offsets(const Reference& reference, const Value& written, const Value& right,
                        const Standard& standard) {
  const auto given = value_as<OffsetRows>(written);
  std::map<Candidate, Number> expected;
  for (const auto& [edge, by] : value_as<OffsetRows>(right)) {
    for (const auto& [wall, offset] : by) expected[{reference.inner(edge).value(), wall}] = offset;
  }
  Tally tally(given.size());
  std::set<Candidate> seen;
  const auto weigh = [&](std::size_t row, const std::string& wall, const Number& distance) {
    const HalfEdgeName& edge = given[row].edge;
    const auto e = reference.inner(edge);
    if (!e) return tally.stray(row, not_inner(edge));
    const Number* due = lookup(expected, Candidate(*e, wall));
    if (due == nullptr) {
      if (distance == 0 && reference.end(*e).candidates.empty()) return;
      return tally.stray(row, compose("no obstacle edge joins the origin of {} to {}",
                                      half_edge_text(edge), name(wall)));
    }
    const bool is_new = seen.emplace(*e, wall).second;
    if (standard.precision.accepts(distance, *due)) return tally.right(is_new ? 1 : 0);
    if (!is_new) {
      return tally.stray(row, half_edge_text(edge) + " has a second offset for " + name(wall));
    }
    const List subject{to_value(edge), wall};
    tally.flawed(row, 0, wrong_number(distance, *due, standard, "at " + name(wall), subject));
  };
  for (std::size_t row = 0; row < given.size(); ++row) {
    for (const auto& [wall, distance] : given[row].by) weigh(row, wall, distance);
  }
  for (const auto& [candidate, distance] : expected) {
    if (seen.contains(candidate)) continue;
    const auto& [e, wall] = candidate;
    const Text item =
        compose("the offset along {} for {}", half_edge_text(reference.mesh(), e), name(wall));
    tally.missing(item, List{half_edge_value(reference.mesh(), e), wall});
  }
  return std::move(tally).result();
}

Judgement judge_stretches(const Reference& reference, Truth truth, Unit unit, const Value& written,
                          const Value& key, const Standard& standard) {
  const auto given = value_as<StretchRows>(written);
  const auto right = value_as<StretchRows>(key);
  struct Sides {
    Passages given;
    Passages right;
  };
  std::map<HalfEdge, Sides> edges;
  const auto size_of_edge = [&](HalfEdge e) {
    return unit == Unit::fraction ? Number(1) : edge_length(reference.mesh(), e);
  };
  Tally tally(given.size());
  for (const auto& [rows, side] : {std::pair(&given, &Sides::given), {&right, &Sides::right}}) {
    for (std::size_t i = 0; i < rows->size(); ++i) {
      const StretchRow& row = (*rows)[i];
      if (const auto e = reference.inner(row.edge)) {
        Sides& sides = edges[std::min(*e, reference.mesh().twin(*e))];
        const Number whole = size_of_edge(*e);
        (sides.*side).push_back({*e, row.from * whole, row.to * whole, whole, i});
      } else {
        tally.stray(i, not_inner(row.edge));
      }
    }
  }
  for (const auto& [edge, sides] : edges) {
    EdgeMatch match(sides.given, sides.right, standard.precision);
    if (!match.is_right() && truth == Truth::counts && reference.window(edge).is_wrong) {
      const Number whole = size_of_edge(edge);
      const auto passage = [&](const Stretch& part) {
        return Passage{edge, part.from.fraction * whole, part.to.fraction * whole, whole};
      };
      EdgeMatch with_truth(sides.given, mapped(reference.window(edge).clear, passage),
                           standard.precision);
      if (with_truth.is_right()) match = std::move(with_truth);
    }
    if (standard.verdict_only() && !match.is_right()) return {0, Fault::wordless()};
    match.add_to(tally, reference.mesh(), standard);
  }
  return std::move(tally).result();
}

Judgement judge_route(const Reference& reference, const Value& given, const Value& right,
                      const Standard& standard) {
  Judgement result = judge::sequence("edge", reference.either_way())(given, right, standard);
  if (result.fault && given.list().size() == right.list().size() &&
      is_a_route(reference, value_as<HalfEdgeNames>(given))) {
    result.credit = std::max(result.credit, Rational(1, 2));
    result.fault->correction +=
        "; your route is equally short, but the alphabetically first route wins a tie";
  }
  return result;
}

}  // namespace showwork::window_offset
