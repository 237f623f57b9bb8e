#include "core/spec/node.hpp"

#include "core/base/files.hpp"
#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/number/parse.hpp"
#include "core/spec/keys.hpp"

namespace showwork {
namespace {

std::string describe(Node node) {
  switch (node.type()) {
    case JsonType::list: return "a list of " + counted(node.size(), "item");
    case JsonType::object: return "an object";
    case JsonType::string: return in_quotes(node.text());
    case JsonType::null: return "null";
    default: return std::string(node.text().substr(0, 40));
  }
}

std::string as_path_step(std::string_view key) {
  const auto plain = [](char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '$'; };
  const bool bare = !key.empty() && key.size() < 40 && all_of(key, plain);
  return bare ? fmt::format(".{}", key) : fmt::format("[{}]", in_quotes(key));
}

}  // namespace

Number Node::number() const {
  if (type() != JsonType::number && type() != JsonType::string) fail_as_not("a number");
  return blame([&] { return parse_number(text()); });
}

Rational Node::rational() const {
  const Number value = number();
  if (!value.is_rational()) fail_as_not("a whole number, a decimal or a fraction");
  return value.rational();
}

std::int64_t Node::integer() const {
  const Number value = number();
  if (!value.is_integer()) fail_as_not("a whole number");
  const auto whole = value.rational().to_integer();
  if (!whole) fail("this number is too large here");
  return *whole;
}

bool Node::truth() const {
  const std::string word = is_scalar() ? fold_case(trim(text())) : "";
  if (word == "true" || word == "yes" || word == "1") return true;
  if (word == "false" || word == "no" || word == "0") return false;
  fail_as_not("true or false");
}

std::string_view Node::text() const {
  if (!is_scalar()) fail_as_not("text in double quotes");
  return std::string_view(origin().scalars).substr(entry().scalar, entry().size);
}

std::string_view Node::written_name() const {
  if (!is_scalar()) fail_as_not("a name");
  if (trim(text()).empty()) fail("a name cannot be empty");
  if (text().size() > limits::name_bytes) {
    fail(
        fmt::format("this name is longer than the limit of {} bytes", grouped(limits::name_bytes)));
  }
  return text();
}

std::string Node::name() const { return normalized(written_name()); }

Point Node::point() const {
  if (!is_list() || size() != 2) fail_as_not("a point, [x, y]");
  return {(*this)[0].rational(), (*this)[1].rational()};
}

Number Node::positive() const {
  Number value = number();
  if (value <= 0) fail_as_not("a number above 0");
  return value;
}

Vector Node::vector() const {
  if (!is_list()) fail_as_not("a list of coordinates");
  std::vector<Number> coordinates;
  for (const Node coordinate : *this) coordinates.push_back(coordinate.number());
  return Vector(std::move(coordinates));
}

Vector Node::vector(std::size_t size) const {
  Vector result = vector();
  if (result.size() == size) return result;
  fail(fmt::format("this has {}, where the rest of the problem has {}",
                   counted(result.size(), "coordinate"), size));
}

Vector Node::direction(std::size_t size) const {
  Vector result = vector(size);
  if (result.is_zero()) fail("this has no length, and so no direction");
  return result;
}

Source Node::file() const {
  if (trim(text()).empty() || text() == "-") fail_as_not("the name of a file");
  return blame([&] { return read_source(path_beside(source().name, text()), source().encoding); });
}

Node Node::operator[](std::size_t position) const {
  if (position >= size()) fail_as_not("a list of at least " + counted(position + 1, "item"));
  Iterator item = begin();
  for (; position > 0; --position) ++item;
  return *item;
}

std::size_t Node::text_bytes() const {
  std::size_t bytes = 0;
  for (const Document::Entry& part : std::span(&entry(), entry().span)) {
    if (part.type == JsonType::string || part.type == JsonType::number) bytes += part.size;
  }
  return bytes;
}

std::optional<Node> Node::member(std::string_view name) const {
  if (!is_object()) fail_as_not("an object, {...}");
  std::optional<Node> found;
  for (const Node value : *this) {
    const std::string_view written = value.key().text();
    if (written == name) return value;
    if (std::ranges::equal(written, name, {}, to_lower, to_lower)) found = value;
  }
  return found;
}

std::optional<Node> Node::find(const Key& key) const {
  if (is_list()) return key.stands_for_object ? std::optional(*this) : std::nullopt;
  const auto value = member(key.name);
  return value && !value->is_null() ? value : std::nullopt;
}

Node Node::operator[](const Key& key) const {
  if (const auto value = find(key)) return *value;
  if (key.fallback) return key.fallback->root();
  fail(fmt::format("the key \"{}\" is missing; add it, as {}", key.name, key.type.sketch()));
}

std::string Node::path() const {
  std::string path;
  for (Node holder = document_->root(); holder.index_ < index_;) {
    std::size_t position = 0;
    Iterator item = holder.begin();
    for (; (*item).index_ + (*item).entry().span <= index_; ++item) ++position;
    path += holder.is_list() ? fmt::format("[{}]", position) : as_path_step((*item).key().text());
    holder = *item;
  }
  if (path.starts_with('.')) path.erase(0, 1);
  constexpr std::size_t longest = 120;
  return path.size() > longest ? path.substr(0, character_start(path, longest)) + "..." : path;
}

void Node::fail_at(const Key& key, std::string_view message) const {
  find(key).value_or(*this).fail(message);
}

void Node::fail_as_not(std::string_view wanted) const {
  fail(fmt::format("expected {}, not {}", wanted, describe(*this)));
}

}  // namespace showwork
