#include <gmock/gmock.h>

#include "math/mesh/build.hpp"
#include "support/meshes.hpp"
#include "support/solving.hpp"

namespace showwork::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

BuiltMesh off(const std::string& text) { return checked(read_off({"m.off", text})); }
BuiltMesh obj(const std::string& text) { return checked(read_obj({"m.obj", text})); }

std::string off_fault(const std::string& text) {
  return error_of([&] { off(text); });
}

std::string obj_fault(const std::string& text) {
  return error_of([&] { obj(text); });
}

std::string off_square(const std::string& header, const std::string& faces = "3 0 1 2\n3 0 2 3\n") {
  return header + "\n0 0 0\n1 0 0\n1 1 0\n0 1 0\n" + faces;
}

std::string obj_square(const std::string& rest) {
  return "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n" + rest;
}

TEST(Off, ReadsEveryFormOfHeader) {
  for (const char* header :
       {"OFF\n4 2 5", "OFF 4 2 0", "OFF4 2 0", "OFF\n4 2", "off\n4\n2 0", "4 2 0", "3\n4 2 5",
        "nOFF\n3\n4 2 0", "NOFF\n4 2 0", "noff\n4 2 0", "STCNOFF 4 2 0",
        "# made by a program\n\n  OFF # the keyword\n#\n\t4 2 0#counts\n"}) {
    EXPECT_EQ(faces_of(off(off_square(header)).dcel), "0 1 2, 0 2 3") << header;
  }
}

TEST(Off, IgnoresColoursNormalsAndListedEdges) {
  const BuiltMesh mesh =
      off("CNOFF\n3 1 3\n0 0 5 0 0 1 255 0 0 255\n+1.5e0 0 5.0 0 0 1 1 1 1 1\n"
          "0 .5 5 0 0 1 0.5 0.5 0.5 1\n3 0 1 2 0.1 0.2 0.3 1.0\n0 1\n1 2\n2 0");
  EXPECT_EQ(faces_of(mesh.dcel), "0 1 2");
  EXPECT_TRUE(mesh.dcel.position(Vertex(1)).x == Rational(3, 2));
  EXPECT_TRUE(off("nOFF 2\n3 1 0\n0 0 7\n1 0 8\n0 1 9\n3 0 1 2").dcel.is_plane());
}

TEST(Off, KeepsTheOrientationOfASurfaceInSpace) {
  const BuiltMesh mesh = off("OFF 3 1 0\n0 0 0\n0 1 0\n1 0 1\n3 0 1 2");
  EXPECT_FALSE(mesh.dcel.is_plane());
  EXPECT_EQ(faces_of(mesh.dcel), "0 1 2");
}

TEST(Off, RefusesAFalseCountAtOnce) {
  EXPECT_EQ(
      off_fault(off_square("OFF\n4 1000000000 0")),
      "m.off:2:3: the header declares 1,000,000,000 faces, but the file ends after 2; correct the "
      "count, or export the mesh again\n4 1000000000 0\n  ^");
  EXPECT_THAT(off_fault(off_square("OFF\n99999999999999999999999 2 0")), HasSubstr("declares"));
  EXPECT_THAT(off_fault(off_square("OFF\n4 1 0")),
              StartsWith("m.off:8:1: the header declares 1 face,"));
  EXPECT_THAT(off_fault(off_square("OFF\n3 2 0")), StartsWith("m.off:6:1: expected a face's"));
}

TEST(Off, PointsAtEachFault) {
  const auto with_faces = [](const std::string& faces) {
    return off_fault(off_square("OFF 4 2 0", faces));
  };
  EXPECT_THAT(with_faces("3 0 1 2\n3 0 2 4"),
              StartsWith(R"(m.off:7:7: no vertex has the index "4")"));
  EXPECT_THAT(with_faces("3 0 1 2\n4 0 2 3"),
              StartsWith("m.off:7:1: this face declares 4 corners"));
  EXPECT_THAT(with_faces("3 0 1 2\n3 0 1 3"), StartsWith("m.off:7:1: the orientation"));
  EXPECT_THAT(off_fault("OFF 3 1 0\n0 nan 0"), StartsWith(R"(m.off:2:3: "nan" is not a number)"));
  EXPECT_THAT(off_fault("OFF 3 1 0\n0 0 0\n1 0"), StartsWith("m.off:3:1: this vertex has 2"));
  EXPECT_THAT(off_fault("OFF -4 2 0"), HasSubstr("expected a count"));
  EXPECT_THAT(off_fault("OFF 0 0 0"), HasSubstr("no faces"));
  EXPECT_THAT(off_fault("OFF BINARY"), HasSubstr("binary"));
  EXPECT_THAT(off_fault("4OFF"), HasSubstr("four coordinates"));
  EXPECT_THAT(off_fault("OFF"), HasSubstr("ends before the counts"));
  EXPECT_THAT(off_fault("ply\n"), HasSubstr("is this an OFF file?"));
  EXPECT_THAT(off_fault("# nothing"), HasSubstr("empty"));
}

TEST(Obj, ReadsEveryFormOfFace) {
  for (const char* faces :
       {"f 1 2 3\nf 1 3 4", "vt 0 0\nvn 0 0 1\nf 1/1 2/1 3/1\nf 1/1/1 3//1 4/1/1",
        "f -4 -3 -2\nf -4//-1 -2 -1", "f 1 2 \\\n  3 # not continued \\\nf 1\\\n3 4\n",
        "mtllib my room.mtl\no room\ng floor\nusemtl oak\ns off\nF\t1 2 3\nl 1 2\nf 1 3 4"}) {
    EXPECT_EQ(faces_of(obj(obj_square(faces)).dcel), "1 2 3, 1 3 4") << faces;
  }
}

TEST(Obj, CountsBackFromTheLatestVertexAndKeepsNamesPastUnusedOnes) {
  const BuiltMesh mesh =
      obj("f 2 4 5\nv 9 9 9\nv 0 0 0 1\nv 1 0 0 0.5 0.5 0.5\nv 1 1 0\nf -3 -2 -1\nv 0 1 1");
  EXPECT_EQ(faces_of(mesh.dcel), "2 4 5, 2 3 4");
  EXPECT_THAT(mesh.unused, ElementsAre("1"));
}

TEST(Obj, IsFlatWhateverItsUnusedVerticesAre) {
  EXPECT_TRUE(obj(obj_square("v 5 5 5\nf 1 2 3 4")).dcel.is_plane());
}

TEST(Obj, PointsAtEachFault) {
  const auto with = [](const std::string& rest) { return obj_fault(obj_square(rest)); };
  EXPECT_THAT(with("f 1 2 5/1"), StartsWith(R"(m.obj:5:7: no vertex has the index "5")"));
  EXPECT_THAT(with("f 0 1 2"), StartsWith(R"(m.obj:5:3: no vertex has the index "0")"));
  EXPECT_THAT(with("f 1 2 -5"), StartsWith(R"(m.obj:5:7: no vertex has the index "-5")"));
  EXPECT_THAT(with("f 1 2 4294967299"), HasSubstr("no vertex has the index"));
  EXPECT_THAT(with("f 1 2 -9223372036854775808"), HasSubstr("no vertex has the index"));
  EXPECT_THAT(with("f 1 2 3\nf"), StartsWith("m.obj:6:1: this face has 0 corners"));
  EXPECT_THAT(with("f 1 2 3\nff 1 3 4"), StartsWith(R"(m.obj:6:1: "ff" is not an OBJ statement)"));
  EXPECT_THAT(with("v"), HasSubstr("no coordinates"));
  EXPECT_THAT(with(""), HasSubstr("no faces"));
}

}  // namespace
}  // namespace showwork::testing
