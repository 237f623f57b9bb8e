#include "kinds/animation/quaternion/kind.hpp"

namespace showwork::quaternion {
namespace {

enum class Topic { axis, quaternion, multiply, slerp };

constexpr auto topics = keywords<Topic>({{"axis", Topic::axis},
                                         {"quaternion", Topic::quaternion},
                                         {"multiply", Topic::multiply},
                                         {"slerp", Topic::slerp}});

struct Options {
  Topic topic = Topic::axis;
  std::size_t terms = 3;
  bool rotates = false;

  bool is_rotation() const { return topic == Topic::axis || topic == Topic::slerp; }
};

/// These sizes, in any order and with any signs.
Vector scattered(std::vector<int> sizes, Random& random) {
  random.shuffle(sizes);
  return Vector(mapped(sizes, [&](int size) { return Number(size * random.nonzero(1)); }));
}

Vector small_vector(std::size_t size, std::size_t terms, int largest, Random& random) {
  std::vector<int> sizes(size);
  for (std::size_t i = 0; i < terms; ++i) sizes[i] = random.between(1, largest);
  return scattered(std::move(sizes), random);
}

Draft draft_turn(bool rotates, Random& random) {
  // Their lengths are whole. Only the shortest keeps the fractions of a rotated vector small.
  const std::vector<std::vector<int>> axes{{1, 2, 2}, {2, 3, 6}, {1, 4, 8}, {4, 4, 7}, {2, 6, 9}};
  const Vector axis = scattered(rotates ? axes.front() : random.pick(axes), random);
  const int angle = rotates ? random.pick(std::array{90, -90, 270})
                            : random.pick(std::array{60, 120, 240, 300, -60, -120});
  return {{{"axis", axis}, {"angle", angle}}, {"full-angle", "axis-not-unit", "scalar-last"}};
}

/// Between two of the 24 units whose parts are all halves or all whole, 90° or 120° apart as
/// written. Every angle of the working is a multiple of 15°.
std::optional<Draft> draft_slerp(Random& random) {
  const auto end = [&] {
    return random.one_in(3) ? scattered({1, 0, 0, 0}, random) : scattered({1, 1, 1, 1}, random) / 2;
  };
  const Quaternion from = end();
  const Quaternion to = end();
  const bool is_long = dot(from, to) == Rational(-1, 2);
  if (!is_long && dot(from, to) != 0) return std::nullopt;
  const Rational share(1, is_long ? 4 : 3);
  const Rational t = random.one_in(2) ? share : 1 - share;
  Draft result{{{"slerp", Record{{"from", from}, {"to", to}, {"t", t}}}},
               {"linear", "ends-swapped"}};
  if (is_long) result.exposes.emplace_back("long-way");
  return result;
}

std::optional<Draft> draft_source(Random& random, const Options& options) {
  const auto [topic, terms, rotates] = options;
  if (topic == Topic::axis) return draft_turn(rotates, random);
  if (topic == Topic::slerp) return draft_slerp(random);
  const int largest = rotates ? 2 : 5;
  const Quaternion first = small_vector(4, terms, largest, random);
  if (topic == Topic::quaternion) {
    return Draft{{{"quaternion", first}},
                 {"norm-squared", "wrong-part-negated", "inverse-not-scaled"}};
  }
  const Quaternion second = small_vector(4, terms, largest, random);
  return Draft{{{"multiply", List{first, second}}},
               {"reversed-order", "no-cross-product", "positive-squares"}};
}

std::optional<Draft> draft(Random& random, const Options& options) {
  std::optional<Draft> result = draft_source(random, options);
  if (!result) return std::nullopt;
  const auto is_same_rotation = [](const Value& mistaken, const Value& right) {
    return alike::in_order(mistaken, right) || alike::in_order(mistaken, -right.vector());
  };
  if (options.is_rotation()) result->comparisons = {{&Answers::quaternion, is_same_rotation}};
  if (options.rotates) {
    result->problem.push_back({"rotate", small_vector(3, 2, 3, random)});
    result->exposes.emplace_back("turned-backwards");
  }
  return result;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("form", &Options::topic, topics, "The key that gives the quaternion.");
  k.option("terms", &Options::terms, {2, 4},
           "For `quaternion` and `multiply`: how many terms of each quaternion are not 0.");
  k.option("rotate", &Options::rotates, "Whether there is also a vector to rotate.");
  k.then([terms = *k.find("terms")](Node given, const Options& options) {
    if (options.is_rotation()) forbid(given, {terms}, "unless `form` is quaternion or multiply");
  });
  return generator_of(k, draft);
}

}  // namespace showwork::quaternion
