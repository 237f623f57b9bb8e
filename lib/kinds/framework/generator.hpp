#pragma once

#include "core/base/random.hpp"
#include "core/spec/keys_of.hpp"
#include "output/solution/answer.hpp"
#include "output/solution/value.hpp"

// A released seed must give the same problem for ever. So nothing here may depend on the marker,
// whose judges get better from one release to the next.

namespace showwork {

/// Whether the value that a mistaken method gives is too like the right one to show the mistake.
/// Neither is "none".
using Alike = Callback<bool(const Value& mistaken, const Value& right)>;

namespace alike {

/// Equal, item for item. A number may also be the right one rounded to 2 decimal places or more.
/// This one takes "none" too.
bool in_order(const Value& mistaken, const Value& right);
/// Two lists, in any order.
Alike as_sets(Alike items = in_order);
/// Two lists, from any start.
Alike as_cycles(Alike items = in_order);

}  // namespace alike

/// One attempt at a problem.
struct Draft {
  /// The keys of its file, except `kind`.
  Record problem;
  /// The ids of the mistakes that must give a different answer on it, or it is thrown away.
  std::vector<std::string> exposes;
  /// For the answers that are not compared by `alike::in_order`.
  std::vector<std::pair<AnswerName, Alike>> comparisons;
};

/// Makes one attempt, and gives nothing if it is no good. It may use no other source of chance, no
/// floating point, no hash order and no unstable sort.
using Drafter = Callback<std::optional<Draft>(Random&)>;

struct Generator {
  KeySet options;
  /// `options` must fit the keys above. Fails at any that contradict each other.
  Callback<Drafter(Node options)> drafter;
  std::size_t attempts = 0;
};

/// `attempts` must be enough for every seed, and few enough that giving up takes a second or two.
template <class Options>
Generator generator_of(const KeysOf<Options>& keys,
                       std::optional<Draft> (*draft)(Random&, const Options&),
                       std::size_t attempts = 20'000) {
  const auto drafter = [keys, draft](Node given) -> Drafter {
    Options options{};
    keys.read(given, options);
    return [draft, options](Random& random) { return draft(random, options); };
  };
  return {static_cast<const KeySet&>(keys), drafter, attempts};
}

}  // namespace showwork
