#include "kinds/procedural/patch/kind.hpp"

namespace showwork::patch {
namespace {

struct Options {
  Form form = Form::bilinear;
  bool listed = false;
};

/// Heights over a grid, so that the patch does not fold.
Net random_net(Form form, Random& random) {
  const int x = random.between(-2, 2);
  const int y = random.between(-2, 2);
  if (form == Form::planar) {
    const Vector origin{x, y, random.between(1, 3)};
    const int skew = random.between(-2, 2);
    const Vector u{6, skew, random.between(-2, 2)};
    const int lean = random.between(-2, 2);
    return parallelogram(origin, u, {lean, 6, random.between(-2, 2)});
  }
  const int size = form == Form::bilinear ? 2 : 4;
  const int step = form == Form::bilinear ? 6 : 3;
  Net net(size);
  for (int i = 0; i < size; ++i) {
    for (int j = 0; j < size; ++j) {
      net[i].push_back({x + step * i, y + step * j, random.between(0, size == 2 ? 4 : 2)});
    }
  }
  return net;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const auto [form, listed] = options;
  const Instance instance{form, random_net(form, random)};
  Vector at{Rational(1, 2), Rational(random.between(1, 2), 3)};
  if (random.one_in(2)) std::swap(at[0], at[1]);
  const int m = listed ? random.between(1, 2) : random.between(3, 6);
  const int n = listed ? 3 - m : random.between(3, 6);
  const Evaluation found = evaluate(instance.net, at);
  if (m == n || has(normal_of(found.along_s, found.along_t), 0)) return std::nullopt;

  Record file{{"type", std::string(forms[form])}};
  if (form == Form::planar) {
    append(file, {{"origin", instance.origin()}, {"u", instance.u()}, {"v", instance.v()}});
  } else {
    file.push_back({"points", to_value(instance.net)});
  }
  append(file, {{"at", at}, {"samples", List{m, n}}});
  // For each Form, in order.
  constexpr std::array own_mistakes{"sides-as-corners", "as-planar", "no-binomials"};
  const char* own_mistake = own_mistakes.at(static_cast<std::size_t>(form));
  // Normals need no comparison up to a factor. On these nets, a mistake that changes the normal
  // either reverses it or changes the point too.
  return Draft{file, {own_mistake, "normal-reversed", "parameters-swapped", "shared-edges-twice"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("type", &Options::form, forms, "The type of patch.");
  k.option(
      "mesh", &Options::listed,
      "Whether the mesh is small, and the student must list it. Otherwise it is only counted.");
  return generator_of(k, draft);
}

}  // namespace showwork::patch
