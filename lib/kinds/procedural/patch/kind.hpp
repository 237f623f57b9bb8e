#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "kinds/framework/legacy.hpp"
#include "kinds/procedural/patch/surface.hpp"

namespace showwork::patch {

inline constexpr Keywords<Form, 3> forms{
    {{{"planar", Form::planar}, {"bilinear", Form::bilinear}, {"bicubic", Form::bicubic}}}};

Kind kind();

const KeySet& keys();
Instance read(Node problem);

/// What the patch is, with all its data.
void state_patch(const Instance& instance, Steps& steps);
void narrate_place(const Instance& instance, const Evaluation& found, Steps& steps);
void narrate_mesh(const Instance& instance, const QuadMesh& mesh, Steps& steps);

std::optional<Figure> place_figure(const Instance& instance, const Evaluation& found);
std::optional<Figure> mesh_figure(const Instance& instance, const QuadMesh& mesh);
std::optional<Figure> question_figure(const Instance& instance);

/// `point`, `partials` and `normal`.
Record answers_of(const Evaluation& found);
Value counts_value(std::size_t vertices, std::size_t edges, std::size_t faces);
Value mesh_value(const QuadMesh& mesh);
Shape mesh_shape();
/// Reads a mesh whose vertices have names, or whose edges are written `0-1`.
std::optional<Value> read_mesh(std::string_view text, const Lexicon& lexicon);
/// A mesh is right however it is numbered or ordered.
Judgement judge_mesh(const Value& given, const Value& right, const Standard& standard);

Question question(const Instance& instance, const Asked& asked);
Questionnaire questionnaire(const Instance& instance);
std::vector<Mistake> mistakes(const Instance& instance);
LegacyGenerator generator();

}  // namespace showwork::patch
