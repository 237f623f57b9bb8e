#include "core/spec/document.hpp"

#include "core/base/files.hpp"
#include "core/base/names.hpp"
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
    fail("this name is longer than the limit of {} bytes", grouped(limits::name_bytes));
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
  return Vector(mapped(*this, &Node::number));
}

Vector Node::vector(std::size_t size) const {
  Vector result = vector();
  if (result.size() == size) return result;
  fail("this has {}, where the rest of the problem has {}", counted(result.size(), "coordinate"),
       size);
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

Source Node::data_file() const {
  Source data = file();
  if (!is_ascii(data.text)) data.text = with_plain_spaces(data.text);
  return data;
}

Node Node::operator[](std::size_t position) const {
  if (position >= size()) fail_as_not("a list of at least " + counted(position + 1, "item"));
  Iterator item = begin();
  for (; position > 0; --position) ++item;
  return *item;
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
  fail("the key \"{}\" is missing; add it, as {}", key.name, key.type.sketch());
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
  fail("expected {}, not {}", wanted, describe(*this));
}

std::vector<Node> in_name_order(Node map) {
  const std::vector<Node> values = mapped(map, std::identity());
  const auto names = mapped(values, [](Node value) { return value.key().name(); });
  const std::vector<std::size_t> order = alphabetical_order(names);
  return mapped(order, [&](std::size_t i, std::size_t rank) {
    if (rank == 0 || names[order[rank - 1]] != names[i]) return values[i];
    values[i].key().fail("{} is listed twice; keep one", in_quotes(names[i]));
  });
}

Node Document::root() const { return {*this, 0}; }

/// The entries of the member `"a": {"b": value}`, for the path a, b.
std::vector<Document::Entry> Document::adopt(std::span<const std::string> path, Node value) {
  const Document& other = *value.document_;
  const auto first_origin = static_cast<std::uint16_t>(origins_.size());
  append(origins_, other.origins_);

  // The new keys have no text of their own, so their errors point at the value.
  const Entry& top = value.entry();
  auto keys = std::make_shared<Origin>(Origin{other.origins_[top.origin]->source, ""});
  const auto origin = static_cast<std::uint16_t>(origins_.size());
  origins_.push_back(keys);

  std::vector<Entry> entries;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const auto span = static_cast<std::uint32_t>(2 * (path.size() - i) + top.span);
    if (i > 0) entries.push_back({top.offset, 0, 1, span, origin, JsonType::object});
    entries.push_back({top.offset, static_cast<std::uint32_t>(keys->scalars.size()),
                       static_cast<std::uint32_t>(path[i].size()), 1, origin, JsonType::string});
    keys->scalars += path[i];
  }
  for (Entry entry : std::span(&top, top.span)) {
    entry.origin += first_origin;
    entries.push_back(entry);
  }
  return entries;
}

void Document::set(std::span<const std::string> path, Node value) {
  std::vector<Node> holders{root()};
  for (; path.size() > 1; path = path.subspan(1)) {
    const auto member = holders.back().member(path.front());
    if (!member) break;
    if (!member->is_object()) value.fail("{} has no keys to set", in_quotes(path.front()));
    holders.push_back(*member);
  }

  const Node holder = holders.back();
  const auto old = holder.member(path.front());
  const std::uint32_t begin = old ? old->index_ - 1 : holder.index_ + holder.entry().span;
  const std::uint32_t removed = old ? old->entry().span + 1 : 0;
  const std::vector<Entry> added = adopt(path, value);

  if (!old) ++entries_[holder.index_].size;
  for (const Node& node : holders) {
    entries_[node.index_].span += static_cast<std::uint32_t>(added.size()) - removed;
  }
  const auto place = entries_.erase(entries_.begin() + begin, entries_.begin() + begin + removed);
  entries_.insert(place, added.begin(), added.end());
}

}  // namespace showwork
