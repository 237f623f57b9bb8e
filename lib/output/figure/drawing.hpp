#pragma once

#include "core/number/point.hpp"

namespace showwork {

/// A place in a drawing, in the problem's own units, with y upwards.
using Spot = Vector2<double>;
using Spots = std::vector<Spot>;

constexpr double to_radians(double degrees) { return degrees * std::numbers::pi / 180; }
constexpr double to_degrees(double radians) { return radians * 180 / std::numbers::pi; }

Spot spot(const Point& point);
Spot spot(const RealPoint& point);
Spots spots(const std::vector<Point>& points);

inline double size_of(const Spot& vector) { return std::hypot(vector.x, vector.y); }

/// Of length 1; to the right for a vector of no length.
inline Spot direction_of(const Spot& vector) {
  return size_of(vector) == 0 ? Spot{1, 0} : vector / size_of(vector);
}

inline Spot left_of(const Spot& vector) { return {-vector.y, vector.x}; }

/// An upright rectangle, which starts out holding nothing.
struct Extent {
  Spot low{HUGE_VAL, HUGE_VAL};
  Spot high{-HUGE_VAL, -HUGE_VAL};

  static Extent about(const Spot& center, const Spot& half) {
    return {center - half, center + half};
  }

  bool empty() const { return low.x > high.x; }
  Spot size() const { return high - low; }
  Spot center() const { return (low + high) / 2; }
  Extent grown(double margin) const {
    return {low - Spot{margin, margin}, high + Spot{margin, margin}};
  }
  bool meets(const Extent& other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y &&
           other.low.y < high.y;
  }

  void add(const Spot& place) {
    low = {std::min(low.x, place.x), std::min(low.y, place.y)};
    high = {std::max(high.x, place.x), std::max(high.y, place.y)};
  }
  void add(const Extent& other) {
    add(other.low);
    add(other.high);
  }
};

/// A band is wide and pale, like the stroke of a highlighter.
enum class Line { none, faint, thin, normal, heavy, dashed, dotted, band };
enum class Fill { none, white, light, dark, hatched, solid };
/// Only an accent: what it tells apart must differ in line or fill too.
enum class Tint { black, grey, blue, red, green };

struct Pen {
  Line line = Line::normal;
  Fill fill = Fill::none;
  Tint tint = Tint::black;
  /// At the end of a line.
  bool arrow = false;
  /// Moves a line this many points to its left, and shortens it a little, so that a half-edge can
  /// stand beside its edge.
  double aside = 0;

  bool operator==(const Pen&) const = default;
};

struct Lettering {
  Tint tint = Tint::black;
  bool small = false;
  bool bold = false;

  bool operator==(const Lettering&) const = default;
};

/// The steps of a trace at which something is seen. A still picture shows the last.
struct Frames {
  static constexpr int last = std::numeric_limits<int>::max();

  int from = 0;
  int to = last;

  bool overlaps(const Frames& other) const { return from <= other.to && other.from <= to; }
  bool operator==(const Frames&) const = default;
};

/// What a figure shows, without regard to its size on a page or to where each label will fit.
/// Later marks cover earlier ones; nodes and labels cover all. A text is one line of plain Unicode,
/// and is never markup.
class Drawing {
 public:
  /// What a click there means, in a form. Nodes and `label_near` make these by themselves.
  struct NamedPlace {
    std::string name;
    Spot at;

    bool operator==(const NamedPlace&) const = default;
  };

  struct Mark {
    enum class Sort { line, region, disk, dot, node };

    Sort sort;
    std::vector<Spots> outlines;  // Of a disk, dot or node: only its centre.
    Pen pen;
    Frames frames;
    double radius = 0;  // Of a disk.
    std::string text;   // Of a node.

    bool operator==(const Mark&) const = default;
  };

  struct Label {
    enum class Sort { near, along, within, at };

    Sort sort;
    std::vector<Spots> subject;
    std::string text;
    Lettering lettering;
    Frames frames;

    bool operator==(const Label&) const = default;
  };

  /// One that ends at the centre of a node or a dot stops at its rim.
  void line(Spots through, Pen pen = {});
  /// A line that covers the fills so far, but none of the lines that come after them.
  void underlay(Spots through, Pen pen);
  /// The first outline is the outer one, and any others are holes.
  void region(std::vector<Spots> outlines, Pen pen);
  void disk(Spot center, double radius, Pen pen);
  /// Small, whatever the scale. A white fill makes it hollow.
  void dot(Spot center, Pen pen = {.fill = Fill::solid});
  /// A round box that is as large as its text needs.
  void node(Spot center, std::string text, Pen pen = {.fill = Fill::white});

  // These find a place that is clear of lines, nodes and other labels. Earlier ones choose first.
  void label_near(Spot subject, std::string text, Lettering lettering = {});
  /// Beside the segment, near its middle; on its left if there is room.
  void label_along(Spot from, Spot to, std::string text, Lettering lettering = {});
  /// Inside the region, or else beside it.
  void label_within(std::vector<Spots> outlines, std::string text, Lettering lettering = {});
  /// Just there, as in a grid's cell.
  void label_at(Spot center, std::string text, Lettering lettering = {});

  /// What is added from now on is seen only in these frames.
  void during(Frames frames) { frames_ = frames; }

  const std::vector<Mark>& marks() const { return marks_; }
  const std::vector<Label>& labels() const { return labels_; }

  bool operator==(const Drawing& other) const;

  /// Set below it; for one of several panels.
  std::string title;
  /// Whether it lies on squared paper with numbered axes.
  bool graph_paper = false;
  /// The most points that one unit may take on the page.
  double largest_unit = 1e300;
  std::vector<NamedPlace> named_places;

 private:
  std::vector<Mark> marks_;
  std::vector<Label> labels_;
  Frames frames_;
};

/// All that the drawing's marks cover, in its own units. It is never flat.
Extent extent_of(const Drawing& drawing);

}  // namespace showwork
