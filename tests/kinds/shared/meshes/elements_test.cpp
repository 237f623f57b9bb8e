#include "kinds/shared/meshes/elements.hpp"

#include <gtest/gtest.h>

#include "output/render/plain.hpp"
#include "support/meshes.hpp"

namespace showwork::testing {
namespace {

TEST(Elements, AHalfEdgeGoesByItsLabelOrItsTwinsOrItsEnds) {
  Dcel mesh = checked(build_mesh(Soup{{}, {{0, 1, 2}}}.listing())).dcel;
  const HalfEdge e = mesh.find_half_edge(Vertex(1), Vertex(0)).value();
  EXPECT_TRUE(half_edge_value(mesh, e) == Value(List{"1", "0"}));
  EXPECT_EQ(plain(half_edge_in_full(mesh, e)), "(1, 0)");

  mesh.set_label(mesh.twin(e), "e0");
  EXPECT_EQ(half_edge_value(mesh, e).text(), "e0.twin");
  EXPECT_EQ(plain(half_edge_in_full(mesh, e)), "e0.twin = (1, 0)");

  mesh.set_label(e, "x, y");
  EXPECT_EQ(plain(half_edge_text(mesh, e)), R"("x, y")");
  EXPECT_EQ(plain(half_edge_text(mesh, mesh.twin(e))), "e0");
}

TEST(Elements, AFaceGoesByItsFirstCorners) {
  const Dcel mesh =
      checked(build_mesh(
                  Soup{{}, {{0, 1, 2, 3, 4, 5, 6, 7}, {1, 0, 8, 9, 10, 11, 12, 13, 14}}}.listing()))
          .dcel;
  EXPECT_EQ(plain(face_text(mesh, Face(0))), "[0, 1, 2, 3, 4, 5, 6, 7]");
  EXPECT_EQ(plain(face_text(mesh, Face(1))), "[1, 0, 8, 9, 10, 11, 12, 13, ...]");
  EXPECT_EQ(plain(face_text(mesh, Face(2))), "obstacle");
}

TEST(Elements, TheWarningNamesTheFirstFacesTurned) {
  Random random(1);
  Soup soup = triangulated_grid(random, 3);
  EXPECT_TRUE(warnings_about(checked(build_mesh(soup.listing()))).empty());

  for (FaceCorners& face : soup.faces) std::ranges::reverse(face);
  const std::vector<Warning> warnings = warnings_about(checked(build_mesh(soup.listing())));
  ASSERT_EQ(warnings.size(), 1);
  EXPECT_EQ(warnings[0].id, "faces-turned");
  EXPECT_TRUE(plain(warnings[0].text).starts_with("18 faces were listed clockwise"));
  EXPECT_TRUE(plain(warnings[0].text).ends_with("] and 6 more."));
}

}  // namespace
}  // namespace showwork::testing
