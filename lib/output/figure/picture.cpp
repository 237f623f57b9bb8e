#include "output/figure/picture.hpp"

#include "core/base/unicode.hpp"
#include "output/figure/labeller.hpp"
#include "output/figure/style.hpp"

namespace showwork {
namespace {

using Mark = Drawing::Mark;

constexpr double dot_radius = 2;
constexpr double margin = 4;
/// The text of a letter or A4 page, with margins of an inch.
constexpr double page_width = 450;
constexpr double tallest = 480;
constexpr double gutter = 14;

/// A circle, or with `stretch` two half circles that far to each side.
Spots round_outline(const Spot& center, double radius, double stretch = 0) {
  const int steps = radius < 4 ? 8 : 24;
  Spots outline;
  for (const double side : {1.0, -1.0}) {
    for (int i = 0; i <= steps; ++i) {
      const double angle = std::numbers::pi * (static_cast<double>(i) / steps - 0.5);
      const Spot offset{stretch + radius * std::cos(angle), radius * std::sin(angle)};
      outline.push_back(center + side * offset);
    }
  }
  return outline;
}

/// Half the width and height of a dot or a node.
Spot half_size(const Mark& mark) {
  return mark.sort == Mark::Sort::dot ? Spot{dot_radius, dot_radius} : node_half_size(mark.text);
}

bool is_node(const Mark& mark) { return mark.sort == Mark::Sort::node; }

/// Adds `panel` to `picture`, with its bottom left at `corner`.
void paste(Picture& picture, Picture panel, const Spot& corner) {
  for (Picture::Shape& shape : panel.shapes) {
    for (Spots& outline : shape.outlines) {
      for (Spot& place : outline) place = place + corner;
    }
    picture.shapes.push_back(std::move(shape));
  }
  for (Picture::Inscription& inscription : panel.inscriptions) {
    inscription.center = inscription.center + corner;
    picture.inscriptions.push_back(std::move(inscription));
  }
  for (Picture::Panel& placed : panel.panels) {
    placed.origin = placed.origin + corner;
    picture.panels.push_back(std::move(placed));
  }
  picture.crowded += panel.crowded;
}

/// One drawing, with `unit` points to each of its units.
class Panel {
 public:
  Panel(const Drawing& drawing, double unit)
      : drawing_(drawing), whole_(extent_of(drawing)), unit_(unit) {
    for (const Mark& mark : drawing.marks()) {
      if (mark.sort != Mark::Sort::dot && !is_node(mark)) continue;
      Spot& half = rims_[mark.outlines[0][0]];
      half = std::max(half, half_size(mark));
    }
  }

  Picture set() && {
    picture_.panels = {{on_page(Spot{0, 0}), unit_, whole_.center(), 0, drawing_.named_places}};
    for (const Mark& mark : filtered(drawing_.marks(), std::not_fn(is_node))) add_mark(mark);
    if (drawing_.graph_paper) add_graph_paper();
    for (const Mark& mark : filtered(drawing_.marks(), is_node)) add_mark(mark);
    add_labels(picture_, labels_on_page(), clutter_);
    if (!drawing_.title.empty()) {
      const Extent above = extent_used();
      const Spot center{above.center().x, above.low.y - 10};
      picture_.inscriptions.push_back({center, printable(drawing_.title), 9});
    }
    const Extent used = extent_used().grown(margin);
    Picture result{.width = used.size().x, .height = used.size().y};
    paste(result, std::move(picture_), -used.low);
    return result;
  }

 private:
  Spot on_page(const Spot& place) const { return unit_ * (place - whole_.low); }

  std::vector<Spots> on_page(std::vector<Spots> outlines) const {
    for (Spots& outline : outlines) {
      for (Spot& place : outline) place = on_page(place);
    }
    return outlines;
  }

  void add_shape(Picture::Shape shape) {
    const Line line = shape.pen.line;
    for (const Spots& outline : shape.outlines) {
      const std::size_t sides = outline.size() - (shape.closed ? 0 : 1);
      for (std::size_t i = 0; i < sides && line != Line::none && line != Line::faint; ++i) {
        const Spot& next = outline[(i + 1) % outline.size()];
        clutter_.strokes.push_back({outline[i], next, line_width(line), shape.frames});
      }
    }
    picture_.shapes.push_back(std::move(shape));
  }

  void add_mark(const Mark& mark) {
    const auto closed = [&](std::vector<Spots> outlines) {
      return Picture::Shape{std::move(outlines), true, mark.pen, mark.frames};
    };
    if (mark.sort == Mark::Sort::line) return add_line(mark);
    if (mark.sort == Mark::Sort::region) return add_shape(closed(on_page(mark.outlines)));
    const Spot center = on_page(mark.outlines[0][0]);
    if (mark.sort == Mark::Sort::disk) {
      return add_shape(closed({round_outline(center, unit_ * mark.radius)}));
    }
    const Spot half = half_size(mark);
    picture_.shapes.push_back(closed({round_outline(center, half.y, half.x - half.y)}));
    const Extent taken = Extent::about(center, half).grown(is_node(mark) ? 1 : 0);
    clutter_.blocks.push_back({taken, mark.frames});
    if (mark.text.empty()) return;
    picture_.inscriptions.push_back(
        {center, printable(mark.text), node_text_size, {}, mark.frames});
  }

  /// How far any node or dot at `original` reaches in that direction.
  double rim_at(const Spot& original, const Spot& out) const {
    const auto rim = rims_.find(original);
    if (rim == rims_.end()) return 0;
    const auto& [wide, high] = rim->second;
    return std::min(high + (wide - high) * std::abs(out.x), high / std::max(std::abs(out.y), 1e-9));
  }

  /// Moves the last place of `path` back out of any node or dot at `original`, and then `further`.
  void retreat(Spots& path, const Spot& original, double further) const {
    constexpr double arrowhead = 9;
    const auto last_piece = [&] { return path[path.size() - 2] - path.back(); };
    const auto rim = [&] { return rim_at(original, direction_of(last_piece())); };
    // A curve's last pieces may lie wholly under a node and the arrowhead.
    while (path.size() > 2 && rim() > dot_radius * 2 && size_of(last_piece()) < rim() + arrowhead) {
      path.erase(path.end() - 2);
    }
    const double room = size_of(last_piece());
    const double most = std::max(0.4 * room, std::min(rim() + 1, 0.8 * room));
    path.back() = path.back() + std::min(rim() + further, most) * direction_of(last_piece());
  }

  void add_line(const Mark& mark) {
    const Spots& original = mark.outlines.front();
    Spots path = on_page(mark.outlines).front();
    const Spot shift = mark.pen.aside * left_of(direction_of(path.back() - path.front()));
    for (Spot& place : path) place = place + shift;
    const double gap = 2 * std::abs(mark.pen.aside);
    std::ranges::reverse(path);
    retreat(path, original.front(), gap);
    std::ranges::reverse(path);
    retreat(path, original.back(), gap + (mark.pen.arrow ? 0.6 : 0));

    Pen pen = mark.pen;
    pen.fill = Fill::none;
    if (pen.arrow) {
      const Spot tip = path.back();
      const Spot back = direction_of(path[path.size() - 2] - tip);
      const double length = 5 + 1.8 * line_width(pen.line);
      const Spot wing = 0.36 * length * left_of(back);
      const Spots head{tip, tip + length * back + wing, tip + 0.75 * length * back,
                       tip + length * back - wing};
      add_shape({{head}, true, {Line::thin, Fill::solid, pen.tint}, mark.frames});
      path.back() = head[2];
    }
    add_shape({{std::move(path)}, false, pen, mark.frames});
  }

  /// Its lines go over the fills, so that a corner can be counted off, but under every other line.
  void add_graph_paper() {
    constexpr double least_spacing = 6;
    constexpr double least_numbered_spacing = 17;
    const double step = std::max(round_step(least_spacing / unit_),
                                 std::max(whole_.size().x, whole_.size().y) < 2 ? 0.0 : 1.0);
    const auto every = std::lround(std::ceil(round_step(least_numbered_spacing / unit_) / step));
    const Spot low{std::ceil(whole_.low.x / step - 1.5), std::ceil(whole_.low.y / step - 1.5)};
    const Spot high{std::floor(whole_.high.x / step + 1.5), std::floor(whole_.high.y / step + 1.5)};
    // So far from the origin, doubles cannot tell the lines apart.
    if (std::max(size_of(low), size_of(high)) > 1e12) return;
    picture_.panels.front().square = step;

    Picture::Shape rubric{.pen = {Line::faint}};
    for (const bool upright : {true, false}) {
      const auto at = [&](double along, double across) {
        return on_page(step * (upright ? Spot{along, across} : Spot{across, along}));
      };
      const Spot from = upright ? low : Spot{low.y, low.x};
      const Spot to = upright ? high : Spot{high.y, high.x};
      for (auto i = std::llround(from.x); i <= std::llround(to.x); ++i) {
        const auto along = static_cast<double>(i);
        rubric.outlines.push_back({at(along, from.y), at(along, to.y)});
        if (i % every == 0) add_axis_number(along * step, at(along, from.y), upright);
      }
    }
    const std::vector<Picture::Shape> all = picture_.shapes;
    std::erase_if(picture_.shapes, [](const auto& shape) { return shape.pen.fill == Fill::none; });
    picture_.shapes.push_back(std::move(rubric));
    for (Picture::Shape shape : all) {
      Pen& pen = shape.pen;
      if (pen.fill != Fill::solid && pen.fill != Fill::white) pen.fill = Fill::none;
      if (pen.line != Line::none || pen.fill != Fill::none) picture_.shapes.push_back(shape);
    }
  }

  void add_axis_number(double value, const Spot& end, bool below) {
    Picture::Inscription number{.text = axis_number(value), .size = 7, .lettering = {Tint::grey}};
    const Spot half = extent_of(number).high;
    number.center = end - (below ? Spot{0, half.y + 2.5} : Spot{half.x + 2.5, 0});
    clutter_.blocks.push_back({extent_of(number)});
    picture_.inscriptions.push_back(std::move(number));
  }

  /// A label along a line that stands aside goes with it.
  Spot shift_of(const Drawing::Label& label) const {
    if (label.sort != Drawing::Label::Sort::along) return {0, 0};
    const Spots& ends = label.subject.front();
    const Mark* line = first_where(drawing_.marks(), [&](const Mark& mark) {
      return mark.pen.aside != 0 && mark.outlines == label.subject;
    });
    if (line == nullptr) return {0, 0};
    return line->pen.aside * left_of(direction_of(ends.back() - ends.front()));
  }

  std::vector<Drawing::Label> labels_on_page() const {
    std::vector<Drawing::Label> labels = drawing_.labels();
    for (Drawing::Label& label : labels) {
      const Spot shift = shift_of(label);
      label.subject = on_page(std::move(label.subject));
      for (Spot& place : label.subject.front()) place = place + shift;
      label.text = printable(label.text);
    }
    return labels;
  }

  Extent extent_used() const {
    Extent used{on_page(whole_.low), on_page(whole_.high)};
    for (const Picture::Shape& shape : picture_.shapes) {
      for (const Spots& outline : shape.outlines) {
        for (const Spot& place : outline) used.add(place);
      }
    }
    for (const auto& inscription : picture_.inscriptions) used.add(extent_of(inscription));
    return used;
  }

  const Drawing& drawing_;
  Extent whole_;
  double unit_;
  std::map<Spot, Spot> rims_;  // The half size of the node or dot at each place.
  Clutter clutter_;
  Picture picture_;
};

/// A node that changes from frame to frame counts once.
std::size_t node_count(const Drawing& drawing) {
  const auto center = [](const Mark& mark) { return mark.outlines[0][0]; };
  return sorted_distinct(filtered(drawing.marks(), is_node, center)).size();
}

/// A drawing that is in points is not shrunk so far that its nodes touch.
double least_unit(const Drawing& drawing) {
  constexpr std::size_t most_nodes = 200;
  constexpr double gap = 7;
  constexpr double height_and_gap = 2 * node_radius + gap;
  if (drawing.largest_unit != 1) return 0;
  std::map<Spot, double> widths;
  for (const Mark& mark : drawing.marks()) {
    if (!is_node(mark) || mark.text.empty()) continue;
    double& width = widths[mark.outlines[0][0]];
    width = std::max(width, 2 * node_half_size(mark.text).x + gap);
  }
  if (widths.size() > most_nodes) return 0;
  double least = 0;
  for (auto a = widths.begin(); a != widths.end(); ++a) {
    for (auto b = widths.begin(); b != a; ++b) {
      const Spot apart = a->first - b->first;
      const double across = (a->second + b->second) / 2 / std::max(std::abs(apart.x), 1.0);
      const double up = height_and_gap / std::max(std::abs(apart.y), 1.0);
      least = std::max(least, std::min(across, up));
    }
  }
  return std::min(least, 1.0);
}

/// The smallest setting within `room` in which the labels are clear, or else the least crowded.
Picture fit(const Drawing& drawing, const Spot& usual, const Spot& room, double zoom) {
  constexpr double enlargement = 1.18;
  const Spot size = extent_of(drawing).size();
  double unit = zoom * std::min({usual.x / size.x, usual.y / size.y, drawing.largest_unit});
  unit = std::max(unit, least_unit(drawing));
  const auto fits = [&](const Picture& panel) {
    return panel.width <= room.x && panel.height <= room.y;
  };

  Picture best = Panel(drawing, unit).set();
  for (int attempt = 0; attempt < 4 && !fits(best); ++attempt) {
    best = Panel(drawing, unit /= enlargement).set();
  }
  while (best.crowded > 0) {
    Picture larger = Panel(drawing, unit *= enlargement).set();
    if (!fits(larger)) break;
    if (larger.crowded < best.crowded) best = std::move(larger);
  }
  return best;
}

}  // namespace

Picture lay_out(std::span<const Drawing> panels, double zoom) {
  const std::size_t columns = panels.size() == 4 ? 2 : std::clamp<std::size_t>(panels.size(), 1, 3);
  const double column = (page_width + gutter) / static_cast<double>(columns) - gutter;
  const Spot usual =
      panels.size() == 1 ? usual_size(node_count(panels[0])) : Spot{column - 25, 150};

  std::vector<Picture> rows;
  for (std::size_t i = 0; i < panels.size(); ++i) {
    Picture& row = i % columns == 0 ? rows.emplace_back() : rows.back();
    Picture panel = fit(panels[i], usual, {column, tallest}, zoom);
    const double left = row.width == 0 ? 0 : row.width + gutter;
    row.width = left + panel.width;
    row.height = std::max(row.height, panel.height);
    paste(row, std::move(panel), {left, 0});
  }

  Picture picture;
  for (const Picture& row : rows) picture.width = std::max(picture.width, row.width);
  for (std::size_t i = rows.size(); i-- > 0;) {
    const Spot corner{(picture.width - rows[i].width) / 2,
                      picture.height == 0 ? 0 : picture.height + gutter};
    picture.height = corner.y + rows[i].height;
    paste(picture, std::move(rows[i]), corner);
  }
  return picture;
}

}  // namespace showwork
