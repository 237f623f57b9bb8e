#include "kinds/shared/readers/meshes.hpp"

#include <gmock/gmock.h>

#include "core/base/files.hpp"
#include "core/base/work.hpp"
#include "core/spec/validate.hpp"
#include "support/meshes.hpp"
#include "support/solving.hpp"

namespace showwork::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

BuiltMesh read(const std::string& json, const std::string& path = "p.json") {
  const Document document = Document::parse({path, json});
  validate(document.root(), type::object(declared<MeshKeys>()));
  return checked(read_mesh(document.root()));
}

BuiltMesh mesh_with(const std::string& keys) { return read("{\"mesh\": {\n" + keys + "\n}}"); }

std::string fault(const std::string& keys) {
  return error_of([&] { mesh_with(keys); });
}

std::string square(const std::string& labels) {
  return R"("faces": [["a", "b", "c"], ["a", "c", "d"]], "edge_names": )" + labels;
}

/// The ends of the half-edge that `json` names, or the refusal.
std::string half_edge(const std::string& json) {
  const BuiltMesh mesh = mesh_with(square(R"({"e0": ["c", "a"]})"));
  std::string ends;
  const std::string error = error_of([&] {
    const HalfEdge e = read_half_edge(Document::parse({"p.json", json}).root(), mesh);
    ends = mesh.dcel.name(mesh.dcel.org(e)) + mesh.dcel.name(mesh.dcel.dest(e));
  });
  return ends + error;
}

TEST(MeshReader, NumbersVerticesAlphabetically) {
  const Dcel mesh = mesh_with(R"("faces": [["v10", "V2", 7, "v10"]])").dcel;
  EXPECT_THAT(mesh.vertex_list().names.items(), ::testing::ElementsAre("7", "V2", "v10"));
  EXPECT_EQ(faces_of(mesh), "v10 V2 7");
}

TEST(MeshReader, TakesOneHeightForAPlane) {
  const auto is_plane = [](const std::string& z) {
    return mesh_with(R"("faces": [["a", "b", "c"]], "vertices": {"d": [5, 5, 5], "a": [0, 0, 0.5],
        "b": [1, 0, "1/2"], "c": [0, 1, )" +
                     z + "]}")
        .dcel.is_plane();
  };
  EXPECT_TRUE(is_plane("0.50"));
  EXPECT_FALSE(is_plane("0.500000000000000000001"));
}

TEST(MeshReader, PointsAtTheFaceOrEdgeAtFault) {
  EXPECT_EQ(
      fault(R"("faces": [["a", "b", "c"], ["a", "d", "e"]])"),
      "p.json:2:28: mesh.faces[1]: the vertex \"a\" is non-manifold: its faces form separate fans "
      "that meet only there; join them by a face, or give each fan a vertex of its own\n"
      "\"faces\": [[\"a\", \"b\", \"c\"], [\"a\", \"d\", \"e\"]]\n"
      "                           ^");
  const std::string points =
      R"("vertices": {"a": [0, 0], "bb": [2, 0], "c": [2, 2], "d": [0, 2]},)";
  EXPECT_THAT(fault(points + R"("edges": [["a", "c"], ["d", "bb"]])"),
              HasSubstr(R"(mesh.edges[1]: the edge ["d", "bb"] crosses the edge ["a", "c"])"));
  EXPECT_THAT(fault(points + R"("faces": [["a", "bbb", "c"]])"),
              HasSubstr(R"(mesh.faces[0][1]: no vertex is named "bbb" (did you mean "bb"?))"));
}

TEST(MeshReader, RefusesKeysThatDoNotGoTogether) {
  EXPECT_THAT(fault(""), HasSubstr("a mesh needs"));
  EXPECT_THAT(fault(R"("faces": [["a", "b", "c"]], "edges": [["a", "b"]])"), HasSubstr("not both"));
  EXPECT_THAT(fault(R"("faces": [["a", "b", "c"]], "file": "x.off")"), HasSubstr("the whole mesh"));
  EXPECT_THAT(fault(R"("edges": [["a", "b"]])"), HasSubstr(R"("vertices" is missing)"));
  EXPECT_THAT(fault(R"("file": "x.stl")"), HasSubstr(".off or .obj"));
  EXPECT_THAT(fault(R"("vertices": {"a": [0, 0], "b": [1, 0, 0]}, "faces": [["a", "b"]])"),
              HasSubstr("mesh.vertices.b: this vertex has 3 coordinates"));
  EXPECT_THAT(fault(R"("vertices": {"a": [0, 0, 1], "b": [1, 1, 0]}, "edges": [["a", "b"]])"),
              HasSubstr("must lie in a plane"));
}

TEST(MeshReader, FindsAFileBesideTheProblem) {
  const ScratchFolder folder;
  folder.write("One.OBJ", "\xEF\xBB\xBFv 0 0 0\r\nv 0 1 0\r\nv 1 0 0\r\nf 1 2 \\\r\n3\r\n");
  const BuiltMesh mesh = read(R"({"mesh": {"file": "One.OBJ"}})", folder.path("p.json"));
  EXPECT_EQ(faces_of(mesh.dcel), "1 3 2");
  EXPECT_EQ(mesh.turned.size(), 1);

  const std::string bad = folder.write("bad.off", "OFF\n1 x 0");
  EXPECT_THAT(error_of([&] { read(R"({"mesh": {"file": "bad.off"}})", folder.path("p.json")); }),
              StartsWith(bad + ":2:3: "));
}

TEST(MeshReader, ReadsAHalfEdgeByItsEndsOrItsLabel) {
  EXPECT_EQ(half_edge(R"(["b", "a"])"), "ba");
  EXPECT_EQ(half_edge(R"("e0")"), "ca");
  EXPECT_EQ(half_edge(R"("e0.twin")"), "ac");
  EXPECT_THAT(half_edge(R"("e1")"), HasSubstr(R"(no edge has the label "e1")"));
  EXPECT_THAT(half_edge(R"(["b", "d"])"),
              HasSubstr(R"(no edge joins "b" to "d"; the neighbours of "b" are ["c", "a"])"));
}

TEST(MeshReader, RefusesLabelsThatWouldBeAmbiguous) {
  EXPECT_THAT(fault(square(R"({"x": ["a", "b"], "y": ["a", "b"]})")),
              HasSubstr("already has the label"));
  EXPECT_THAT(fault(square(R"({"x.twin": ["a", "b"]})")), HasSubstr("cannot end in"));
  EXPECT_THAT(error_of([] { read(R"({"edge_names": {}, "mesh": {)" + square("{}") + "}}"); }),
              HasSubstr("put all the labels in one"));
}

TEST(MeshReader, CountsWorkInEveryFormat) {
  const ScratchFolder folder;
  folder.write("m.off", "OFF\n3 1 0\n0 0 0\n100 0 0\n0 1 0\n3 0 1 2\n");
  folder.write("m.obj", "v 0 0 0\nv 100 0 0\nv 0 1 0\nf 1 2 3\n");
  for (const std::string mesh :
       {R"({"file": "m.off"})", R"({"file": "m.obj"})",
        R"({"vertices": {"a": [0, 0], "b": [100, 0], "c": [0, 1]}, "faces": [["a", "b", "c"]]})"}) {
    const Document document = Document::parse({folder.path("p.json"), R"({"mesh": )" + mesh + "}"});
    const auto error_within = [&](std::size_t steps) {
      const WorkMeter meter(steps);
      return error_of([&] { document.root().blame([&] { return read_mesh(document.root()); }); });
    };
    EXPECT_EQ(error_within(10'000), "") << mesh;
    EXPECT_THAT(error_within(100), HasSubstr("more work than the limit")) << mesh;
  }
}

}  // namespace
}  // namespace showwork::testing
