#include "kinds/shared/readers/named.hpp"

#include "core/base/names.hpp"
#include "core/base/strings.hpp"

namespace showwork {

std::vector<Node> in_name_order(Node map) {
  std::vector<Node> values;
  std::vector<std::string> names;
  for (const Node value : map) {
    values.push_back(value);
    names.push_back(value.key().name());
  }
  std::vector<Node> sorted;
  const std::string* last = nullptr;
  for (const std::size_t i : alphabetical_order(names)) {
    if (last != nullptr && *last == names[i]) {
      values[i].key().fail(in_quotes(names[i]) + " is listed twice; keep one");
    }
    last = &names[i];
    sorted.push_back(values[i]);
  }
  return sorted;
}

}  // namespace showwork
