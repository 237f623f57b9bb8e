#include "kinds/animation/skeleton/kind.hpp"

namespace showwork::skeleton {
namespace {

/// Takes `T[a<-b]`, `T_ab` or `b to a`. It is for the one of the two joints whose parent is the
/// other. They may come in either order, because books differ on that and the question fixes no
/// such symbol.
const Link* take_link(Reader& in, const Skeleton& skeleton) {
  const bool has_symbol = in.take("t");
  in.take("_");
  if (!has_symbol && !in.peek(1).is_any("-> <- to")) return nullptr;
  Reader inner = in.inside().value_or(in.up_to("= : \n"));
  while (inner.inside()) inner = *inner.inside();
  const Reading ends = read_names(inner, shape::path(shape::name()));
  if (!ends || ends->list().size() != 2 || !inner.done()) return nullptr;
  in.take_up_to("= : \n");
  return first_where(skeleton.links, [&](const Link& child) {
    return child.parent.valid() && std::minmax(child.name, skeleton[child.parent].name) ==
                                       std::minmax((*ends)[0].text(), (*ends)[1].text());
  });
}

/// Matrices that are labelled as in the working: `T[a<-b] = ...`.
Reading read_link_matrices(const Skeleton& skeleton, Reader& in) {
  Record matrices;
  read_items(in, in.field().shape, [&](Reader& one) -> Reading {
    const Link* link = take_link(one, skeleton);
    if (link == nullptr || find(matrices, link->name) != nullptr || !one.take_any("= : \n")) {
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
  return Motion::translation(by->vector()).matrix();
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
  const auto derive = [=](const auto& local) { return *(find_answers(*theirs(local)).*answer); };
  const auto is_attempt = [=](const auto& local) { return theirs(local).has_value(); };
  follow(rubric, answer, from(&Answers::local), derive, is_attempt);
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

/// The question gives the point in its own frame, so that entry can lose points but earns none.
Judgement judge_coordinates(const std::string& given_frame, const Value& given, const Value& right,
                            const Standard& standard) {
  const Value* own = find(given.record(), given_frame);
  const bool is_copied =
      right.record().size() > 1 &&
      (own == nullptr || same(*own, right[given_frame], standard.with(standard.shape.item())));
  const auto counts = [&](const Member& point) { return !is_copied || point.key != given_frame; };
  return judge::entries()(filtered(given.record(), counts), filtered(right.record(), counts),
                          standard);
}

void mark_point(const Instance& instance, Rubric& rubric) {
  const Skeleton& skeleton = instance.skeleton;
  const auto with_one = [&skeleton](const Value& point) -> Value {
    return point.list().size() == skeleton.space ? homogeneous(point.vector()) : point;
  };
  rubric[&Answers::bind].tidy = rubric[&Answers::posed].tidy = with_one;
  rubric[&Answers::coordinates].tidy = [with_one](const Value& points) -> Value {
    return mapped(points.record(),
                  [&](const Member& one) { return Member{one.key, with_one(one.value)}; });
  };
  rubric[&Answers::coordinates].judge =
      std::bind_front(judge_coordinates, skeleton[instance.point->frame].name);
  if (turning(skeleton, instance.point->weights).empty()) {
    rubric[&Answers::matrix].points = rubric[&Answers::posed].points = 0;
  } else if (skeleton.links.size() == 1) {
    rubric[&Answers::coordinates].points = 0;
  }

  const auto image = [](const Vector& bind, const Matrix& matrix) { return matrix * bind; };
  follow(rubric, &Answers::posed, from(&Answers::bind, &Answers::matrix), image,
         std::bind_front(takes_work, std::cref(instance)));
  follow_local(instance, rubric, &Answers::coordinates, bind_answers);
  follow_local(instance, rubric, &Answers::bind, bind_answers);
  follow_local(instance, rubric, &Answers::matrix, solve);
  follow_local(instance, rubric, &Answers::posed, solve);
}

// The wrong methods. Each runs only if some answer is wrong.

Answers offsets_negated(const Instance& instance) {
  Skeleton skeleton = instance.skeleton;
  for (Link& link : skeleton.links) link.offset = -link.offset;
  return bind_answers({skeleton, instance.point});
}

Answers offsets_summed(const Instance& instance) {
  Skeleton skeleton = instance.skeleton;
  const PerJoint<Vector> origins = origins_of(skeleton);
  for (const Joint joint : origins.indices()) skeleton.links[joint].offset = origins[joint];
  return bind_answers({skeleton});
}

Answers for_row_vectors(const Instance& instance) {
  const auto& [skeleton, point, root_is_placed] = instance;
  Answers answers = bind_answers({skeleton});
  for (auto& [name, matrix] : *answers.local) matrix = transposed(matrix);
  for (auto& [name, matrix] : *answers.inverse) matrix = transposed(matrix);
  if (point) answers.matrix = transposed(blend(motions_for(skeleton, *point), *point).matrix());
  return answers;
}

/// Leaves out the inverses that lead from the root down to some joint. That is the first joint for
/// which `is_last` holds, on the way up from each joint that carries the point.
Answers without_inverses(const Instance& instance, const Callback<bool(const Link&)>& is_last) {
  const auto& [skeleton, point, root_is_placed] = instance;
  const PerJoint<Vector> origins = origins_of(skeleton);
  PerJoint<Motion> motions = motions_for(skeleton, *point);
  for (const auto& [joint, share] : point->weights) {
    Joint last = joint;
    while (last != skeleton.root() && !is_last(skeleton[last])) last = skeleton[last].parent;
    motions[joint] = motions[joint] * Motion::translation(origins[last]);
  }
  return pose_answers(instance, motions);
}

std::vector<Answers> inverses_dropped(const Instance& instance) {
  return {without_inverses(instance, [](const Link&) { return true; }),
          without_inverses(instance, std::mem_fn(&Link::turns))};
}

Answers root_first(const Instance& instance) {
  return pose_answers(instance, motions_for(instance.skeleton, *instance.point, First::root));
}

/// The pose, if the angle or the offset of every joint is taken so many times.
Answers scaling(const Instance& instance, auto Link::* member, int times) {
  Skeleton skeleton = instance.skeleton;
  for (Link& link : skeleton.links) link.*member = times * link.*member;
  return pose_answers(instance, motions_for(skeleton, *instance.point));
}

Answers weights_ignored(const Instance& instance) {
  const auto& [skeleton, point, root_is_placed] = instance;
  // A frame that carries no weight may be under more turns than the limit allows.
  const Instance rigid{skeleton, SkinPoint{point->frame, point->at, {{point->frame, 1}}}};
  return pose_answers(rigid, motions_for(skeleton, *point));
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
    // The root has no local pose, but the identity for it does no harm.
    part->tidy = [&skeleton](const Value& matrices) -> Value {
      const Member idle{skeleton[skeleton.root()].name, Matrix::identity(skeleton.space + 1)};
      return filtered(matrices.record(), [&](const Member& one) { return one != idle; });
    };
  }
  follow_local(instance, rubric, &Answers::inverse, bind_answers);
  if (instance.point) mark_point(instance, rubric);
  if (skeleton.space == 2) return;
  rubric[&Answers::local].example = rubric[&Answers::inverse].example =
      "u: [[1, 0, 0, 31], [0, 1, 0, -17], [0, 0, 1, 23], [0, 0, 0, 1]]\n"
      "v: [1 0 0 19; 0 1 0 0; 0 0 1 0; 0 0 0 1]";
  rubric[&Answers::coordinates].example = "u=(31, -17, 23, 1), v=(19, -17, 23, 1)";
  rubric[&Answers::bind].example = rubric[&Answers::posed].example = "(31, -17, 23, 1)";
  rubric[&Answers::matrix].example =
      "[[0, -1, 0, 31], [1, 0, 0, -17], [0, 0, 1, 23], [0, 0, 0, 1]]";
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto add = [&](const char* id, const char* explanation, auto method, auto... arguments) {
    found.add(id, explanation, [=, &instance] { return method(instance, arguments...); });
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
  if (!instance.point || turning(instance.skeleton, instance.point->weights).empty()) return;

  const Joint root = instance.skeleton.root();
  add("dropped-factor",
      "The last factor of the product is missing. It takes the point from the root's frame into "
      "the frame of the joint below the root.",
      without_inverses, [root](const Link& link) { return link.parent == root; });
  add("no-inverse",
      "The point was not first taken from the root's frame into its joint's frame. The product "
      "must end with those inverses.",
      inverses_dropped);
  add("clockwise", "The joints were turned clockwise. A positive angle is counterclockwise.",
      [](const Instance& given) { return scaling(given, &Link::angle, -1); });
  add("root-first",
      "The joints were turned from the root down, each about its position in the bind pose. The "
      "deepest joint must turn first.",
      root_first);
  add("about-the-root", "Every turn was made about the root, not about its own joint.",
      [](const Instance& given) { return scaling(given, &Link::offset, 0); });
  add("weights-ignored",
      "The point was moved only with the joint of its frame, without the weights.",
      weights_ignored);
}

}  // namespace showwork::skeleton
