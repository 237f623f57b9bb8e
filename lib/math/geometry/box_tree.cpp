#include "math/geometry/box_tree.hpp"

#define BOOST_ALLOW_DEPRECATED_HEADERS  // Boost.Geometry 1.74 includes some itself.
#include <boost/geometry/algorithms/disjoint.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

namespace showwork {
namespace {

namespace bg = boost::geometry;

using BoostBox = bg::model::box<bg::model::point<double, 2, bg::cs::cartesian>>;
using Entry = std::pair<BoostBox, std::size_t>;

BoostBox to_boost(const Box& box) { return {{box.left, box.bottom}, {box.right, box.top}}; }

std::vector<Box> boxes_of(std::span<const Segment> segments) {
  std::vector<Box> boxes;
  boxes.reserve(segments.size());
  for (const Segment& segment : segments) boxes.push_back(Box::around(segment));
  return boxes;
}

}  // namespace

Box Box::around(std::span<const Point> points) {
  Box box{HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL};
  for (const Point& point : points) {
    const double x = point.x.to_double();
    const double y = point.y.to_double();
    box = {std::min(box.left, x), std::min(box.bottom, y), std::max(box.right, x),
           std::max(box.top, y)};
  }
  return box;
}

Box Box::around(const Segment& segment) { return around(std::array{segment.from, segment.to}); }

Box Box::grown(const Number& margin) const {
  const Ball reach = margin.ball();
  const auto beyond = [&](double side) {
    const Ball sum = Ball::rounded(side) + reach;
    return sum.middle + 2 * sum.radius;
  };
  return {-beyond(-left), -beyond(-bottom), beyond(right), beyond(top)};
}

struct BoxTree::Tree {
  bg::index::rtree<Entry, bg::index::linear<8>> entries;
};

BoxTree::BoxTree(std::span<const Box> boxes) {
  std::vector<Entry> entries;
  entries.reserve(boxes.size());
  for (const Box& box : boxes) entries.emplace_back(to_boost(box), entries.size());
  tree_ = std::make_shared<Tree>(Tree{{entries.begin(), entries.end()}});
}

BoxTree::BoxTree(std::span<const Segment> segments) : BoxTree(boxes_of(segments)) {}

std::vector<std::size_t> BoxTree::meeting(const Box& box) const {
  std::vector<std::size_t> found;
  tree_->entries.query(bg::index::intersects(to_boost(box)),
                       boost::make_function_output_iterator(
                           [&](const Entry& entry) { found.push_back(entry.second); }));
  std::ranges::sort(found);
  return found;
}

}  // namespace showwork
