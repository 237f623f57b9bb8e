#include <cmath>

#include <gmock/gmock.h>

#include "core/base/strings.hpp"
#include "kinds/catalog.hpp"
#include "kinds/procedural/shading/kind.hpp"
#include "math/geometry/random_shapes.hpp"
#include "output/figure/view.hpp"
#include "support/checking.hpp"
#include "support/printing.hpp"
#include "support/problems.hpp"
#include "support/solving.hpp"

namespace showwork::shading {
namespace {

using testing::as_json;
using testing::Checker;
using testing::expect_near;
using ::testing::HasSubstr;
using testing::refusal;
using testing::Solved;

const Kind& kind() { return find_kind(catalog(), "shading"); }

Vector nonzero_vector(Random& random) {
  const Vector vector = random_vector(random, 3, -4, 4);
  return vector.is_zero() ? nonzero_vector(random) : vector;
}

TEST(Shading, AgreesWithAShaderThatMirrorsTheEye) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Vector normal = nonzero_vector(random);
    const Vector eye = nonzero_vector(random);
    const Vector point = random_vector(random, 3, -3, 3);
    const bool is_blinn = random.one_in(2);
    const Rational shininess = random.pick(std::array<Rational, 4>{1, 4, Rational(5, 2), 100});
    const Spot3 n = direction_of(spot3(normal));
    const Spot3 v = direction_of(spot3(eye));
    List lights;
    double total = 0.5;
    for (int i = random.between(0, 4); i > 0; --i) {
      const Vector way = nonzero_vector(random);
      const bool is_lamp = random.one_in(2);
      lights.emplace_back(Record{
          is_lamp ? Member{"position", point + way} : Member{"direction", way}, {"intensity", i}});
      if (dot(way, normal) <= 0) continue;
      const Spot3 l = direction_of(spot3(way));
      const double d = size_of(spot3(way));
      const double blinn = size_of(l + v) < 1e-9 ? 0 : dot(n, l + v) / std::sqrt(2 + 2 * dot(l, v));
      const double glint = is_blinn ? blinn : dot(l, 2 * dot(n, v) * n - v);
      total += i * (2 * dot(n, l) + 3 * std::pow(std::max(glint, 0.0), shininess.to_double())) /
               (is_lamp ? 1 + 2 * d + d * d : 1);
    }
    const std::string file = as_json({{"point", point},
                                      {"normal", normal},
                                      {"eye", point + eye},
                                      {"lights", lights},
                                      {"model", is_blinn ? "blinn" : "phong"},
                                      {"attenuation", List{1, 2, 1}},
                                      {"material", Record{{"ambient", Rational(1, 2)},
                                                          {"diffuse", 2},
                                                          {"specular", 3},
                                                          {"shininess", shininess}}}});
    SCOPED_TRACE(file);
    expect_near(Solved(kind(), file)["color"], {total});
  }
}

TEST(Shading, BumpsAsIfTheSurfaceWereDisplaced) {
  Random random(2);
  for (int round = 0; round < 50; ++round) {
    const Bump bump{nonzero_vector(random), nonzero_vector(random),
                    random_vector(random, 2, -3, 3)};
    if (are_parallel(bump.u, bump.v)) continue;
    const Vector n = unit(cross(bump.u, bump.v));
    EXPECT_TRUE(bump.normal() == cross(bump.u + bump.slopes[0] * n, bump.v + bump.slopes[1] * n));
  }
}

// In the starter, n·l is 0.8 and r·v is 0.96.
TEST(Shading, FollowsThroughAndNamesMistakes) {
  const Checker check(kind(), kind().example);
  EXPECT_TRUE(check("normal: k\nambient: 0.1\ndiffuse: 2/5\nspecular: 0.23\ncolour: 0.73")
                  .has_full_marks());
  const auto slipped = check("specular: 0.24\ncolor: 0.74");
  EXPECT_EQ(slipped["specular"].mistake, "exponent-omitted");
  EXPECT_EQ(slipped["color"].verdict, "follow-through");
  EXPECT_EQ(check("diffuse: 2")["diffuse"].mistake, "not-unit");
  const Checker red(kind(), replace_all(kind().example, "0.5", "[0.5, 0, 0]"));
  EXPECT_EQ(red("ambient: 0.1\ndiffuse: r=0.4, g=0, b=0").score(), 4);
  EXPECT_EQ(red("diffuse: 0.4").score(), 0);
}

TEST(Shading, NamesWhatIsWrongWithAProblem) {
  const auto refused = [](std::string_view from, std::string_view to) {
    return refusal(kind(), replace_all(kind().example, from, to));
  };
  EXPECT_THAT(refused("[3, 0, 4]", "[0, 0, 0]"), HasSubstr("no direction to it"));
  EXPECT_THAT(refused(R"(, "shininess": 2)", ""), HasSubstr("shininess"));
  EXPECT_THAT(refused(R"("eye")", R"("attenuation": [0, 0, 0], "eye")"), HasSubstr("divided by 0"));
  EXPECT_THAT(refused(R"("normal": [0, 0, 1])",
                      R"("bump": {"u": [1, 0, 0], "v": [2, 0, 0], "slopes": [0, 0]})"),
              HasSubstr("parallel"));
}

}  // namespace
}  // namespace showwork::shading
