#include "output/figure/labeller.hpp"

#include "output/figure/style.hpp"

namespace showwork {
namespace {

using Label = Drawing::Label;

constexpr double normal_size = 9;
constexpr double small_size = 7.5;
/// Between a label and anything else.
constexpr double clearance = 1;
/// Costs are in points of distance from the ideal place. Touching outweighs any distance.
constexpr double touching = 1000;

/// So that the last bit of a sine, which depends on the C library, breaks no tie.
double coarse(double points) { return std::round(points * 1024) / 1024; }

struct Candidate {
  Spot center;
  double cost;
};

struct Choice {
  Extent extent;
  double cost;
};

/// How far along `direction` a box's centre must go for the box to be `gap` from where it started.
double reach(const Spot& half, const Spot& direction, double gap) {
  return std::abs(direction.x) * half.x + std::abs(direction.y) * half.y + gap;
}

void add_places_near(std::vector<Candidate>& places, const Spot& subject, const Spot& half,
                     double extra_cost) {
  constexpr int directions = 24;
  for (const double gap : {3.0, 6.0, 10.0, 14.0, 19.0, 26.0}) {
    for (int i = 0; i < directions; ++i) {
      const double angle = 2 * std::numbers::pi * i / directions;
      const Spot out{std::cos(angle), std::sin(angle)};
      // Slide out until the box's nearest edge is the gap away.
      const double along =
          std::min((half.x + gap) / std::abs(out.x), (half.y + gap) / std::abs(out.y));
      // Beyond a node's rim, a wide label is most plainly the node's when it is above or below.
      const double remoteness = gap > 10 ? (along - gap) / 4 : 0;
      const double aside = size_of(out - direction_of(Spot{1, 1}));
      places.push_back({subject + along * out, extra_cost + 2 * gap + remoteness + aside});
    }
  }
}

void add_places_along(std::vector<Candidate>& places, const Spot& from, const Spot& to,
                      const Spot& half) {
  const Spot left = left_of(direction_of(to - from));
  for (const double gap : {2.5, 5.0, 8.0}) {
    for (int step = -7; step <= 7; ++step) {
      const Spot on_line = from + (0.5 + step * 0.05) * (to - from);
      const double cost = 2 * gap + 1.5 * std::abs(step);
      places.push_back({on_line + reach(half, left, gap) * left, cost});
      places.push_back({on_line - reach(half, left, gap) * left, cost + 3});
    }
  }
}

double distance_to(const Spot& from, const Spot& to, const Spot& place) {
  return std::sqrt(squared_distance(place, from, to));
}

/// The distance to the region's boundary; negative outside.
double depth_in(const std::vector<Spots>& outlines, const Spot& place) {
  bool inside = false;
  double nearest = HUGE_VAL;
  for (const Spots& outline : outlines) {
    for (std::size_t i = 0; i < outline.size(); ++i) {
      const Spot& a = outline[i];
      const Spot& b = outline[(i + 1) % outline.size()];
      nearest = std::min(nearest, distance_to(a, b, place));
      const bool spans = (a.y > place.y) != (b.y > place.y);
      if (spans && (cross(b - a, place - a) > 0) == (b.y > a.y)) inside = !inside;
    }
  }
  return inside ? nearest : -nearest;
}

void add_places_within(std::vector<Candidate>& places, const std::vector<Spots>& outlines,
                       const Spot& half) {
  constexpr int steps = 14;
  constexpr double deep_enough = 25;
  constexpr double outside_cost = 60;
  const Spots& outer = outlines.front();
  Extent whole;
  for (const Spot& corner : outer) whole.add(corner);
  for (int i = 1; i < steps; ++i) {
    for (int j = 1; j < steps; ++j) {
      const Spot place = whole.low + Spot{whole.size().x * i / steps, whole.size().y * j / steps};
      const double depth = depth_in(outlines, place);
      const double cost =
          deep_enough - std::min(depth, deep_enough) + size_of(place - whole.center()) / 20;
      if (depth > 0) places.push_back({place, cost});
    }
  }
  for (std::size_t i = 0; i < std::min<std::size_t>(outer.size(), 8); ++i) {
    add_places_near(places, (outer[i] + outer[(i + 1) % outer.size()]) / 2, half, outside_cost);
  }
}

/// Whether the segment passes through the box.
bool enters(const Spot& from, const Spot& to, const Extent& box) {
  const Extent span{{std::min(from.x, to.x), std::min(from.y, to.y)},
                    {std::max(from.x, to.x), std::max(from.y, to.y)}};
  if (!box.meets(span)) return false;
  const Spot normal = left_of(to - from);
  return std::abs(dot(normal, box.center() - from)) <= reach(box.size() / 2, normal, 0);
}

/// Two labels side by side, though clear of each other, can read as one: "146" and "97".
double cost_of_neighbour(const Extent& label, const Extent& other) {
  constexpr Spot word_space{7, 0};
  constexpr double running_on = 25;
  if (other.meets(label.grown(1.5 * clearance))) return 3 * touching;
  return other.meets({label.low - word_space, label.high + word_space}) ? running_on : 0;
}

double cost_of_touching(const Clutter& clutter, const Extent& extent, Frames frames) {
  const auto strokes = count_if(clutter.strokes, [&](const Clutter::Stroke& stroke) {
    return frames.overlaps(stroke.frames) &&
           enters(stroke.from, stroke.to, extent.grown(clearance + stroke.width / 2));
  });
  const auto blocks = count_if(clutter.blocks, [&](const Clutter::Block& block) {
    return frames.overlaps(block.frames) && block.extent.meets(extent.grown(clearance));
  });
  return touching * static_cast<double>(strokes + 3 * blocks);
}

/// A label must not seem to belong to another line or point than its own.
double cost_of_doubt(const Clutter& clutter, const Label& label, const Spot& center) {
  constexpr double doubt = 12;
  const Spots& subject = label.subject.front();
  double cost = 0;
  if (label.sort == Label::Sort::along) {
    const double own = distance_to(subject[0], subject[1], center);
    for (const auto& [from, to, width, frames] : clutter.strokes) {
      const bool is_own = distance_to(subject[0], subject[1], (from + to) / 2) < 5;
      if (!is_own) cost = std::max(cost, doubt * (own + 5 - distance_to(from, to, center)) / 5);
    }
  } else if (label.sort == Label::Sort::near) {
    const double own = size_of(center - subject[0]);
    for (const Clutter::Block& block : clutter.blocks) {
      const bool is_own = size_of(block.extent.center() - subject[0]) < 1;
      if (!is_own && size_of(block.extent.center() - center) < own + 3) cost = doubt;
    }
  }
  return cost;
}

/// The cheapest first.
std::vector<Choice> choices_for(const Clutter& clutter, const Label& label, const Spot& half) {
  std::vector<Candidate> places;
  const Spots& subject = label.subject.front();
  switch (label.sort) {
    case Label::Sort::near: add_places_near(places, subject[0], half, 0); break;
    case Label::Sort::along: add_places_along(places, subject[0], subject[1], half); break;
    case Label::Sort::within: add_places_within(places, label.subject, half); break;
    case Label::Sort::at: return {{Extent::about(subject[0], half), 0}};
  }
  std::vector<Choice> choices;
  for (const auto& [place, cost] : places) {
    const Spot center{coarse(place.x), coarse(place.y)};
    const Extent extent = Extent::about(center, half);
    const double touches = cost_of_touching(clutter, extent, label.frames);
    choices.push_back({extent, coarse(cost + touches + cost_of_doubt(clutter, label, center))});
  }
  std::ranges::stable_sort(choices, {}, &Choice::cost);
  return choices;
}

}  // namespace

Extent extent_of(const Picture::Inscription& inscription) {
  const double width = text_width(inscription.text, inscription.size, inscription.lettering.bold);
  return Extent::about(inscription.center, {width / 2, inscription.size * 0.48});
}

void add_labels(Picture& picture, const std::vector<Label>& labels, const Clutter& clutter) {
  constexpr int rounds = 4;
  std::vector<Picture::Inscription> inscriptions;
  std::vector<std::vector<Choice>> choices;
  for (const Label& label : labels) {
    const double size = label.lettering.small ? small_size : normal_size;
    inscriptions.push_back({{}, label.text, size, label.lettering, label.frames});
    choices.push_back(choices_for(clutter, label, extent_of(inscriptions.back()).high));
  }

  std::vector<Choice> taken(labels.size(), {Extent(), HUGE_VAL});
  const auto cost_among_others = [&](std::size_t i, const Choice& choice) {
    double cost = choice.cost;
    for (std::size_t j = 0; j < labels.size(); ++j) {
      if (j == i || !labels[i].frames.overlaps(labels[j].frames)) continue;
      cost += cost_of_neighbour(choice.extent, taken[j].extent);
    }
    return cost;
  };
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < labels.size(); ++i) {
      taken[i].cost = HUGE_VAL;
      for (const Choice& choice : choices[i]) {
        if (choice.cost >= taken[i].cost) break;
        const double cost = cost_among_others(i, choice);
        if (cost < taken[i].cost) taken[i] = {choice.extent, cost};
      }
    }
  }

  for (std::size_t i = 0; i < labels.size(); ++i) inscriptions[i].center = taken[i].extent.center();
  append(picture.inscriptions, inscriptions);
  picture.crowded = count_if(taken, [](const Choice& choice) { return choice.cost >= touching; });
}

}  // namespace showwork
