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
  const auto entries =
      mapped(boxes, [](const Box& box, auto i) { return Entry(to_boost(box), i); });
  tree_ = std::make_shared<Tree>(Tree{{entries.begin(), entries.end()}});
}

BoxTree::BoxTree(std::span<const Segment> segments)
    : BoxTree(mapped(segments, [](const Segment& segment) { return Box::around(segment); })) {}

std::vector<std::size_t> BoxTree::meeting(const Box& box) const {
  std::vector<std::size_t> found;
  const auto add = [&](const Entry& entry) { found.push_back(entry.second); };
  tree_->entries.query(bg::index::intersects(to_boost(box)), boost::function_output_iterator(add));
  std::ranges::sort(found);
  return found;
}

}  // namespace showwork
