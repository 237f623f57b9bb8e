#include <algorithm>

#include "kinds/animation/skeleton/kind.hpp"

namespace showwork::skeleton {
namespace {

bool is_of_size(const Matrix& matrix, std::size_t size) {
  return matrix.size() == size &&
         std::ranges::all_of(matrix.rows, [&](const Vector& row) { return row.size() == size; });
}

std::optional<Vector> translation_in(const Value& value, std::size_t space) {
  const Matrix matrix = value.matrix();
  if (!is_of_size(matrix, space + 1)) return std::nullopt;
  const Vector by = transposed(matrix)[space].resized(space);
  return Motion::translation(by).matrix() == matrix ? std::optional(by) : std::nullopt;
}

/// The problem with the student's offsets, if each is a translation and none is lazily 0.
std::optional<Instance> with_own_offsets(Instance instance, const Value& local) {
  for (Link& link : instance.skeleton.links) {
    if (!link.parent.valid()) continue;
    const Value* matrix = find(local.record(), link.name);
    const auto offset =
        matrix == nullptr ? std::nullopt : translation_in(*matrix, instance.skeleton.space);
    if (!offset || (offset->is_zero() && !link.offset.is_zero())) return std::nullopt;
    link.offset = *offset;
  }
  return instance;
}

bool always(const Record& /*own*/) { return true; }

Follow from_local(const Instance& instance, std::string_view part) {
  const auto derive = [&instance, part](const Record& own) -> std::optional<Value> {
    const auto theirs = with_own_offsets(instance, own.front().value);
    if (!theirs) return std::nullopt;
    const Record in_bind_pose = bind_answers(*theirs);
    if (const Value* answer = find(in_bind_pose, part)) return *answer;
    return *find(pose_answers(*theirs, motion_of(theirs->skeleton, *theirs->point)), part);
  };
  return {{"local"}, derive, always};
}

/// A matrix that turns nothing, or a point at the origin, leaves nothing to work out.
Follow from_matrix(const Instance& instance) {
  const auto derive = [&instance](const Record& own) -> std::optional<Value> {
    const std::size_t space = instance.skeleton.space;
    const Vector bind = own[0].value.vector();
    const Matrix matrix = own[1].value.matrix();
    if (bind.size() != space + 1 || !is_of_size(matrix, space + 1)) return std::nullopt;
    const bool is_lazy = matrix[space] != Vector::basis(space + 1, space) || bind[space] != 1 ||
                         translation_in(own[1].value, space) ||
                         (bind.resized(space).is_zero() &&
                          !bind_place(instance.skeleton, *instance.point).is_zero()) ||
                         std::ranges::any_of(matrix.rows, &Vector::is_zero);
    return is_lazy ? std::nullopt : std::optional<Value>(matrix * bind);
  };
  return {{"bind", "matrix"}, derive, always};
}

/// The root has no local pose, but the identity for it does no harm.
auto without_idle_root(const Skeleton& skeleton) {
  return [&skeleton](const Value& matrices) -> Value {
    Record others = matrices.record();
    std::erase(others,
               Member{skeleton[skeleton.root()].name, Matrix::identity(skeleton.space + 1)});
    return others;
  };
}

/// The question gives the point in its own frame, so that entry can cost, but earns nothing.
Judge coordinates_judge(const std::string& given_frame) {
  return [&given_frame](const Value& given, const Value& right, const Standard& standard) {
    Record theirs = given.record();
    Record ours = right.record();
    const Value* own = find(theirs, given_frame);
    if (ours.size() > 1 &&
        (own == nullptr || same(*own, right[given_frame], standard.with(standard.shape.item())))) {
      const auto is_given = [&](const Member& member) { return member.key == given_frame; };
      std::erase_if(theirs, is_given);
      std::erase_if(ours, is_given);
    }
    return judge::entries()(theirs, ours, standard);
  };
}

void add_point_parts(const Instance& instance, std::vector<Part>& parts) {
  const Skeleton& skeleton = instance.skeleton;
  const bool flat = skeleton.space == 2;
  const bool moves = !turning(skeleton, *instance.point).empty();
  const auto with_one = [&skeleton](const Value& point) -> Value {
    return point.list().size() == skeleton.space ? homogeneous(point.vector()) : point;
  };
  const auto each_with_one = [with_one](const Value& points) -> Value {
    Record tidy = points.record();
    for (Member& member : tidy) member.value = with_one(member.value);
    return tidy;
  };
  const char* point = flat ? "(31, -17, 1)" : "(31, -17, 23, 1)";
  parts.push_back({.name = "coordinates",
                   .points = moves && skeleton.links.size() == 1 ? 0 : 2,
                   .ask = "The point in the frame of each joint, in the bind pose.",
                   .example = flat ? "u=(31, -17, 1), v=(19, -17, 1)"
                                   : "u=(31, -17, 23, 1), v=(19, -17, 23, 1)",
                   .aliases = {"coords", "frames"},
                   .tidy = each_with_one,
                   .judge = coordinates_judge(skeleton[instance.point->frame].name),
                   .follows = {from_local(instance, "coordinates")}});
  parts.push_back({.name = "bind",
                   .ask = "The point in the root's frame, in the bind pose.",
                   .example = point,
                   .aliases = {"bind pose", "bind position"},
                   .tidy = with_one,
                   .follows = {from_local(instance, "bind")}});
  parts.push_back({.name = "matrix",
                   .points = moves ? 3 : 0,
                   .ask = "The matrix that takes the point from the bind pose to the turned "
                          "one, in the root's unturned frame, row by row.",
                   .example = flat
                                  ? "[[0, -1, 31], [1, 0, -17], [0, 0, 1]]"
                                  : "[[0, -1, 0, 31], [1, 0, 0, -17], [0, 0, 1, 23], [0, 0, 0, 1]]",
                   .aliases = {"M", "pose matrix", "final matrix"},
                   .follows = {from_local(instance, "matrix")}});
  parts.push_back({.name = "posed",
                   .points = moves ? 2 : 0,
                   .ask = "The point once the joints have turned, in the root's unturned frame.",
                   .example = point,
                   .aliases = {"p'", "p′", "posed point", "posed position"},
                   .tidy = with_one,
                   .follows = {from_matrix(instance), from_local(instance, "posed")}});
}

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  const Skeleton& skeleton = instance.skeleton;
  const int points = skeleton.links.size() > 1 ? 1 : 0;
  const char* matrices = skeleton.space == 2
                             ? "u: [[1, 0, 31], [0, 1, -17], [0, 0, 1]]\nv: [1 0 19; 0 1 0; 0 0 1]"
                             : "u: [[1, 0, 0, 31], [0, 1, 0, -17], [0, 0, 1, 23], [0, 0, 0, 1]]\n"
                               "v: [1 0 0 19; 0 1 0 0; 0 0 1 0; 0 0 0 1]";
  Questionnaire result{
      .lexicon = std::make_shared<Lexicon>(Lexicon{{"joint", skeleton.names()}}),
      .conventions = {"Matrices are homogeneous and act on columns. A point's last 1 may be left "
                      "out."}};
  result.parts.push_back(
      {.name = "local",
       .points = 2 * points,
       .ask = "For each joint but the root, the matrix from its frame to its parent's.",
       .example = matrices,
       .aliases = {"local poses", "local pose", "local matrices"},
       .read = labelled_matrices(skeleton),
       .tidy = without_idle_root(skeleton)});
  result.parts.push_back(
      {.name = "inverse",
       .points = points,
       .ask = "For each joint but the root, the matrix from its parent's frame to its own.",
       .example = matrices,
       .aliases = {"inverses", "inverse local poses"},
       .read = labelled_matrices(skeleton),
       .tidy = without_idle_root(skeleton),
       .follows = {from_local(instance, "inverse")}});
  if (instance.point) add_point_parts(instance, result.parts);
  return result;
}

}  // namespace showwork::skeleton
