#pragma once

#include "kinds/shared/meshes/mesh_names.hpp"

// docs/kinds/dcel-link.md states the rule of each.

namespace showwork::dcel_link {

Judgement judge_euler(const Value& given, const Value& right, const Standard& standard);
Judge link_judge(const MeshNames& names, Vertex center);
Judgement judge_neighbors(const Value& given, const Value& right, const Standard& standard);
Judge crossings_judge(const MeshNames& names);

}  // namespace showwork::dcel_link
