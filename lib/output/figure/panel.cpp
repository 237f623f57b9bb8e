#include "output/figure/panel.hpp"

#include "core/base/unicode.hpp"
#include "output/figure/axis.hpp"
#include "output/figure/labeller.hpp"
#include "output/figure/style.hpp"

namespace showwork {
namespace {

using Mark = Drawing::Mark;

constexpr double dot_radius = 2;
constexpr double margin = 4;

/// A circle, or with `stretch` two half circles that far to each side.
Spots round_outline(const Spot& center, double radius, double stretch = 0) {
  const int steps = radius < 4 ? 8 : 24;
  Spots outline;
  for (const double side : {1.0, -1.0}) {
    for (int i = 0; i <= steps; ++i) {
      const double angle = std::numbers::pi * (static_cast<double>(i) / steps - 0.5);
      outline.push_back(center +
                        side * Spot{stretch + radius * std::cos(angle), radius * std::sin(angle)});
    }
  }
  return outline;
}

/// Half the width and height of a dot or a node.
Spot half_size(const Mark& mark) {
  return mark.sort == Mark::Sort::dot ? Spot{dot_radius, dot_radius} : node_half_size(mark.text);
}

class Panel {
 public:
  Panel(const Drawing& drawing, double unit)
      : drawing_(drawing), whole_(extent_of(drawing)), unit_(unit) {
    for (const Mark& mark : drawing.marks()) {
      if (mark.sort != Mark::Sort::dot && mark.sort != Mark::Sort::node) continue;
      Spot& half = rims_[mark.outlines[0][0]];
      half = std::max(half, half_size(mark));
    }
  }

  Picture set() && {
    picture_.panels = {{on_page(Spot{0, 0}), unit_, whole_.center(), 0, drawing_.named_places}};
    const auto is_node = [](const Mark& mark) { return mark.sort == Mark::Sort::node; };
    for (const Mark& mark : drawing_.marks()) {
      if (!is_node(mark)) add_mark(mark);
    }
    if (drawing_.graph_paper) add_graph_paper();
    for (const Mark& mark : drawing_.marks()) {
      if (is_node(mark)) add_mark(mark);
    }
    add_labels();
    add_title();
    const Extent used = extent_used().grown(margin);
    Picture result{.width = used.size().x, .height = used.size().y};
    paste(result, std::move(picture_), -used.low);
    return result;
  }

 private:
  Spot on_page(const Spot& place) const { return unit_ * (place - whole_.low); }

  std::vector<Spots> on_page(std::vector<Spots> outlines) const {
    for (Spots& outline : outlines) {
      std::ranges::transform(outline, outline.begin(), [&](const Spot& s) { return on_page(s); });
    }
    return outlines;
  }

  void add_shape(Picture::Shape shape) {
    const Line line = shape.pen.line;
    for (const Spots& outline : shape.outlines) {
      const std::size_t sides = outline.size() - (shape.closed ? 0 : 1);
      for (std::size_t i = 0; i < sides && line != Line::none && line != Line::faint; ++i) {
        labeller_.avoid(outline[i], outline[(i + 1) % outline.size()], line_width(line),
                        shape.frames);
      }
    }
    picture_.shapes.push_back(std::move(shape));
  }

  void add_mark(const Mark& mark) {
    if (mark.sort == Mark::Sort::line) return add_line(mark);
    if (mark.sort == Mark::Sort::region) {
      return add_shape({on_page(mark.outlines), true, mark.pen, mark.frames});
    }
    const Spot center = on_page(mark.outlines[0][0]);
    if (mark.sort == Mark::Sort::disk) {
      return add_shape({{round_outline(center, unit_ * mark.radius)}, true, mark.pen, mark.frames});
    }

    const Spot half = half_size(mark);
    picture_.shapes.push_back(
        {{round_outline(center, half.y, half.x - half.y)}, true, mark.pen, mark.frames});
    labeller_.avoid(Extent::about(center, half).grown(mark.sort == Mark::Sort::dot ? 0 : 1),
                    mark.frames);
    if (mark.text.empty()) return;
    picture_.inscriptions.push_back({.center = center,
                                     .text = printable(mark.text),
                                     .size = node_text_size,
                                     .frames = mark.frames});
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
    std::vector<Picture::Shape> outlines = picture_.shapes;
    std::erase_if(picture_.shapes, [](const auto& shape) { return shape.pen.fill == Fill::none; });
    for (Picture::Shape& shape : outlines) {
      if (shape.pen.fill != Fill::solid && shape.pen.fill != Fill::white) {
        shape.pen.fill = Fill::none;
      }
    }
    picture_.shapes.push_back(std::move(rubric));
    std::ranges::copy_if(outlines, std::back_inserter(picture_.shapes), [](const auto& shape) {
      return shape.pen.line != Line::none || shape.pen.fill != Fill::none;
    });
  }

  void add_axis_number(double value, const Spot& end, bool below) {
    Picture::Inscription number{.text = axis_number(value), .size = 7, .lettering = {Tint::grey}};
    const Spot half = extent_of(number).high;
    number.center = end - (below ? Spot{0, half.y + 2.5} : Spot{half.x + 2.5, 0});
    labeller_.avoid(extent_of(number), {});
    picture_.inscriptions.push_back(std::move(number));
  }

  /// A label along a line that stands aside goes with it.
  Spot shift_of(const Drawing::Label& label) const {
    if (label.sort != Drawing::Label::Sort::along) return {0, 0};
    const Spots& ends = label.subject.front();
    for (const Mark& mark : drawing_.marks()) {
      if (mark.pen.aside != 0 && mark.outlines == label.subject) {
        return mark.pen.aside * left_of(direction_of(ends.back() - ends.front()));
      }
    }
    return {0, 0};
  }

  void add_labels() {
    std::vector<Drawing::Label> labels = drawing_.labels();
    for (Drawing::Label& label : labels) {
      const Spot shift = shift_of(label);
      label.subject = on_page(std::move(label.subject));
      for (Spot& place : label.subject.front()) place = place + shift;
      label.text = printable(label.text);
    }
    std::ranges::move(labeller_.place(labels), std::back_inserter(picture_.inscriptions));
    picture_.crowded = labeller_.crowded();
  }

  void add_title() {
    if (drawing_.title.empty()) return;
    const Extent used = extent_used();
    picture_.inscriptions.push_back(
        {{used.center().x, used.low.y - 10}, printable(drawing_.title), 9});
  }

  Extent extent_used() const {
    Extent used{on_page(whole_.low), on_page(whole_.high)};
    for (const Picture::Shape& shape : picture_.shapes) {
      for (const Spots& outline : shape.outlines) {
        std::ranges::for_each(outline, [&](const Spot& s) { used.add(s); });
      }
    }
    for (const Picture::Inscription& inscription : picture_.inscriptions) {
      used.add(extent_of(inscription));
    }
    return used;
  }

  const Drawing& drawing_;
  Extent whole_;
  double unit_;
  std::map<Spot, Spot> rims_;  // The half size of the node or dot at each place.
  Labeller labeller_;
  Picture picture_;
};

}  // namespace

Extent extent_of(const Drawing& drawing) {
  Extent whole;
  for (const Mark& mark : drawing.marks()) {
    for (const Spots& outline : mark.outlines) {
      for (const Spot& place : outline) whole.add(Extent::about(place, {mark.radius, mark.radius}));
    }
  }
  if (whole.empty()) whole.add(Spot{0, 0});
  const double size = std::max(whole.size().x, whole.size().y);
  return whole.grown(size == 0 ? std::max(0.5, size_of(whole.low) / 1e9) : size / 1e6);
}

Picture set_panel(const Drawing& drawing, double unit) { return Panel(drawing, unit).set(); }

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

}  // namespace showwork
