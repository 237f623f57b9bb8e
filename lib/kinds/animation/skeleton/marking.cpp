
#include "kinds/animation/skeleton/kind.hpp"

namespace showwork::skeleton {
namespace {

/// Takes `T[a<-b]` or `T_ab`. It is for the one of the two joints whose parent is the other.
const Link* take_link(Reader& in, const Skeleton& skeleton) {
  if (!in.take("t")) return nullptr;
  in.take("_");
  Reader inner = in.inside().value_or(in.up_to("= :"));
  while (inner.inside()) inner = *inner.inside();
  const Reading ends = read_names(inner, shape::list(shape::name()));
  if (!ends || ends->list().size() != 2 || !inner.done()) return nullptr;
  in.skip(in.up_to("= :").rest().size());
  const auto link = std::ranges::find_if(skeleton.links, [&](const Link& child) {
    return child.parent.valid() && std::minmax(child.name, skeleton[child.parent].name) ==
                                       std::minmax((*ends)[0].text(), (*ends)[1].text());
  });
  return link == skeleton.links.end() ? nullptr : &*link;
}

/// Matrices that are labelled as in the working: `T[a<-b] = ...`.
Reading read_link_matrices(const Skeleton& skeleton, Reader& in) {
  Record matrices;
  read_items(in, in.field().shape, [&](Reader& one) -> Reading {
    const Link* link = take_link(one, skeleton);
    if (link == nullptr || find(matrices, link->name) != nullptr || !one.take_any("= :")) {
      return std::nullopt;
    }
    one.take("\n");
    Reading matrix = read_item(one, in.field().shape.item());
    if (matrix) matrices.push_back({link->name, *matrix});
    return matrix;
  });
  return matrices.empty() ? std::nullopt : Reading(matrices);
}

/// `Translate(6, 0)`.
Reading read_translation(Reader& in) {
  const Reading by =
      in.take_any("translate translation trans") ? read_tuple(in, shape::vector()) : std::nullopt;
  if (!by || by->list().size() > 3) return std::nullopt;
  Matrix matrix = Matrix::identity(by->list().size() + 1);
  for (std::size_t row = 0; row + 1 < matrix.size(); ++row) {
    matrix[row][matrix.size() - 1] = (*by)[row].number();
  }
  return matrix;
}

bool is_of_size(const Matrix& matrix, std::size_t size) {
  return matrix.size() == size &&
         all_of(matrix.rows, [&](const Vector& row) { return row.size() == size; });
}

std::optional<Vector> translation_in(const Matrix& matrix, std::size_t space) {
  if (!is_of_size(matrix, space + 1)) return std::nullopt;
  const Vector by = transposed(matrix)[space].resized(space);
  return Motion::translation(by).matrix() == matrix ? std::optional(by) : std::nullopt;
}

/// The problem with the student's offsets, if each is a translation and none is wrongly 0.
std::optional<Instance> with_own_offsets(Instance instance, const ByName<Matrix>& local) {
  for (Link& link : instance.skeleton.links) {
    if (!link.parent.valid()) continue;
    const auto matrix = std::ranges::find(local, link.name, &Named<Matrix>::name);
    if (matrix == local.end()) return std::nullopt;
    const auto offset = translation_in(matrix->value, instance.skeleton.space);
    if (!offset || (offset->is_zero() && !link.offset.is_zero())) return std::nullopt;
    link.offset = *offset;
  }
  return instance;
}

/// `find_answers` must give `answer`.
void follow_local(const Instance& instance, Rubric& rubric, auto answer,
                  Answers (*find_answers)(const Instance&)) {
  const auto theirs = std::bind_front(with_own_offsets, std::cref(instance));
  follow(
      rubric, answer, from(&Answers::local),
      [=](const auto& local) { return *(find_answers(*theirs(local)).*answer); },
      [=](const auto& local) { return theirs(local).has_value(); });
}

/// A matrix that turns nothing, or a point at the origin, leaves nothing to work out.
bool takes_work(const Instance& instance, const Vector& bind, const Matrix& matrix) {
  const std::size_t space = instance.skeleton.space;
  if (bind.size() != space + 1 || !is_of_size(matrix, space + 1)) return false;
  const bool is_moved_to_origin =
      bind.resized(space).is_zero() && !bind_place(instance.skeleton, *instance.point).is_zero();
  return matrix[space] == Vector::basis(space + 1, space) && bind[space] == 1 &&
         !translation_in(matrix, space) && !is_moved_to_origin &&
         none_of(matrix.rows, &Vector::is_zero);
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

/// The question gives the point in its own frame, so that entry can lose points but earns none.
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

void mark_point(const Instance& instance, Rubric& rubric) {
  const Skeleton& skeleton = instance.skeleton;
  const auto with_one = [&skeleton](const Value& point) -> Value {
    return point.list().size() == skeleton.space ? homogeneous(point.vector()) : point;
  };
  rubric[&Answers::bind].tidy = rubric[&Answers::posed].tidy = with_one;
  rubric[&Answers::coordinates].tidy = [with_one](const Value& points) -> Value {
    Record tidy = points.record();
    for (Member& member : tidy) member.value = with_one(member.value);
    return tidy;
  };
  rubric[&Answers::coordinates].judge = coordinates_judge(skeleton[instance.point->frame].name);
  if (turning(skeleton, *instance.point).empty()) {
    rubric[&Answers::matrix].points = rubric[&Answers::posed].points = 0;
  } else if (skeleton.links.size() == 1) {
    rubric[&Answers::coordinates].points = 0;
  }

  follow(
      rubric, &Answers::posed, from(&Answers::bind, &Answers::matrix),
      [](const Vector& bind, const Matrix& matrix) { return matrix * bind; },
      std::bind_front(takes_work, std::cref(instance)));
  follow_local(instance, rubric, &Answers::coordinates, bind_answers);
  follow_local(instance, rubric, &Answers::bind, bind_answers);
  follow_local(instance, rubric, &Answers::matrix, solve);
  follow_local(instance, rubric, &Answers::posed, solve);
}

void use_3d_examples(Rubric& rubric) {
  rubric[&Answers::local].example = rubric[&Answers::inverse].example =
      "u: [[1, 0, 0, 31], [0, 1, 0, -17], [0, 0, 1, 23], [0, 0, 0, 1]]\n"
      "v: [1 0 0 19; 0 1 0 0; 0 0 1 0; 0 0 0 1]";
  rubric[&Answers::coordinates].example = "u=(31, -17, 23, 1), v=(19, -17, 23, 1)";
  rubric[&Answers::bind].example = rubric[&Answers::posed].example = "(31, -17, 23, 1)";
  rubric[&Answers::matrix].example =
      "[[0, -1, 0, 31], [1, 0, 0, -17], [0, 0, 1, 23], [0, 0, 0, 1]]";
}

// The wrong methods. Each gives the answers of its forms, and runs only if some answer is wrong.

using Forms = std::vector<Answers>;

Forms offsets_negated(const Instance& instance) {
  Skeleton skeleton = instance.skeleton;
  for (Link& link : skeleton.links) link.offset = -link.offset;
  return {bind_answers({skeleton, instance.point})};
}

Forms offsets_summed(const Instance& instance) {
  Skeleton skeleton = instance.skeleton;
  const PerJoint<Vector> origins = origins_of(skeleton);
  for (const Joint joint : origins.indices()) skeleton.links[joint].offset = origins[joint];
  return {bind_answers({skeleton})};
}

Forms for_row_vectors(const Instance& instance) {
  const auto& [skeleton, point, root_is_placed] = instance;
  Answers answers = bind_answers({skeleton});
  for (auto& [name, matrix] : *answers.local) matrix = transposed(matrix);
  for (auto& [name, matrix] : *answers.inverse) matrix = transposed(matrix);
  if (point) answers.matrix = transposed(motion_of(skeleton, *point).matrix());
  return {answers};
}

/// Leaves out the inverses that lead from the root down to some joint. That is the first joint for
/// which `is_last` holds, on the way up from each joint that carries the point.
Answers without_inverses(const Instance& instance,
                         const std::function<bool(const Link&)>& is_last) {
  const Skeleton& skeleton = instance.skeleton;
  const SkinPoint& point = *instance.point;
  const PerJoint<Vector> origins = origins_of(skeleton);
  PerJoint<Motion> motions = motions_of(skeleton, turning(skeleton, point));
  for (const auto& [joint, share] : point.weights) {
    Joint last = joint;
    while (last != skeleton.root() && !is_last(skeleton[last])) last = skeleton[last].parent;
    motions[joint] = motions[joint] * Motion::translation(origins[last]);
  }
  return pose_answers(instance, blend(motions, point));
}

Forms factor_dropped(const Instance& instance) {
  const Joint root = instance.skeleton.root();
  return {without_inverses(instance, [&](const Link& link) { return link.parent == root; })};
}

Forms inverses_dropped(const Instance& instance) {
  return {without_inverses(instance, [](const Link&) { return true; }),
          without_inverses(instance, &Link::turns)};
}

Forms clockwise(const Instance& instance) {
  Skeleton skeleton = instance.skeleton;
  for (Link& link : skeleton.links) link.angle = -link.angle;
  return {pose_answers(instance, motion_of(skeleton, *instance.point))};
}

Forms root_first(const Instance& instance) {
  const auto& [skeleton, point, root_is_placed] = instance;
  const auto motions = motions_of(skeleton, turning(skeleton, *point), First::root);
  return {pose_answers(instance, blend(motions, *point))};
}

Forms about_the_root(const Instance& instance) {
  Skeleton skeleton = instance.skeleton;
  for (Link& link : skeleton.links) link.offset = 0 * link.offset;
  return {pose_answers(instance, motion_of(skeleton, *instance.point))};
}

Forms weights_ignored(const Instance& instance) {
  const auto& [skeleton, point, root_is_placed] = instance;
  // A frame that carries no weight may be under more turns than the limit allows.
  return {pose_answers(instance, motions_of(skeleton, turning(skeleton, *point))[point->frame])};
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  const Skeleton& skeleton = instance.skeleton;
  rubric.allow_names("joint", skeleton.names());
  rubric.conventions = {
      "Matrices are homogeneous and act on column vectors. A point's last 1 may be left out."};
  for (Part* part : {&rubric[&Answers::local], &rubric[&Answers::inverse]}) {
    if (skeleton.links.size() == 1) part->points = 0;
    part->notation = {.read = std::bind_front(read_link_matrices, std::cref(skeleton)),
                      .read_item = read_translation};
    part->tidy = without_idle_root(skeleton);
  }
  follow_local(instance, rubric, &Answers::inverse, bind_answers);
  if (instance.point) mark_point(instance, rubric);
  if (skeleton.space == 3) use_3d_examples(rubric);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto add = [&](const char* id, const char* explanation, auto method) {
    found.add(id, explanation, [&instance, method] { return method(instance); });
  };
  add("wrong-direction",
      "The offsets have the wrong sign. Going to the parent's frame adds the offset, and coming "
      "from it subtracts the offset.",
      offsets_negated);
  add("offsets-summed", "These matrices lead to or from the root, not the joint's parent.",
      offsets_summed);
  add("transposed",
      "This is for row vectors. For column vectors, the translation is in the last column.",
      for_row_vectors);
  if (!instance.point || turning(instance.skeleton, *instance.point).empty()) return;

  add("dropped-factor",
      "The last factor of the product is missing. It takes the point from the root's frame into "
      "the frame of the joint below the root.",
      factor_dropped);
  add("no-inverse",
      "The point was not first taken from the root's frame into its joint's frame. The product "
      "must end with those inverses.",
      inverses_dropped);
  add("clockwise", "The joints were turned clockwise. A positive angle is counterclockwise.",
      clockwise);
  add("root-first",
      "The joints were turned from the root down, each about its position in the bind pose. The "
      "deepest joint must turn first.",
      root_first);
  add("about-the-root", "Every turn was made about the root, not about its own joint.",
      about_the_root);
  add("weights-ignored",
      "The point was moved only with the joint of its frame, without the weights.",
      weights_ignored);
}

}  // namespace showwork::skeleton
