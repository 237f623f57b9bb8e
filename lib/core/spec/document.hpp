#pragma once

#include "core/base/error.hpp"
#include "core/number/linear.hpp"

namespace showwork {

class Node;
struct Key;

enum class JsonType : std::uint8_t { null, truth, number, string, list, object };

/// A JSON value that remembers where each of its parts was written. It is one flat array in file
/// order: a container is followed by its contents.
class Document {
 public:
  /// Reads JSON as people save it (see json_text.hpp). Throws LocatedError.
  static Document parse(Source source);

  /// A Node is valid for as long as its Document stays where it is.
  Node root() const;

  /// Makes `value` the member at `path`, adding any object that is missing on the way. Errors in
  /// it still point at the text that it came from.
  void set(std::span<const std::string> path, Node value);

 private:
  friend class Node;
  class Builder;

  struct Origin {
    std::shared_ptr<const Source> source;
    std::string scalars;  // The text of every string and number, unescaped, end to end.
  };

  /// A value, or a key: the string just before a member's value.
  struct Entry {
    std::uint32_t offset = 0;  // In the source.
    std::uint32_t scalar = 0;  // Where its text begins in `scalars`.
    std::uint32_t size = 0;    // Of its text, or its number of items or members.
    std::uint32_t span = 1;    // Entries, with all that it contains.
    std::uint16_t origin = 0;
    JsonType type = JsonType::null;
  };

  std::vector<Entry> adopt(std::span<const std::string> path, Node value);

  std::vector<std::shared_ptr<const Origin>> origins_;
  std::vector<Entry> entries_;
};

/// A value in a Document; cheap to copy. Whatever is wrong with it is reported at its own place in
/// the file, behind its path:
///
///     const Node weight = problem[keys.edges][3][2];
///     if (weight.number() < 0) weight.fail("a weight cannot be negative");
class Node {
 public:
  Node(const Document& document, std::size_t index)
      : document_(&document), index_(static_cast<std::uint32_t>(index)) {}

  JsonType type() const { return entry().type; }
  bool is_null() const { return type() == JsonType::null; }
  bool is_list() const { return type() == JsonType::list; }
  bool is_object() const { return type() == JsonType::object; }
  bool is_scalar() const { return !is_null() && !is_list() && !is_object(); }

  // Each of these fails if the value is not of its sort. Quotes about a number make no difference.
  Number number() const;
  Rational rational() const;
  std::int64_t integer() const;
  bool truth() const;
  /// As it was written; a number's own digits.
  std::string_view text() const;
  /// Text in Unicode's normal form, not empty.
  std::string name() const;
  /// The same, not brought to that form.
  std::string_view written_name() const;
  /// `[x, y]`.
  Point point() const;
  /// A number above 0.
  Number positive() const;
  /// A list of numbers.
  Vector vector() const;
  /// The same, with as many as the problem's others have.
  Vector vector(std::size_t size) const;
  /// The same, and not zero.
  Vector direction(std::size_t size) const;
  /// The file that this value names, relative to the file that it is written in.
  Source file() const;
  /// The same, with its unusual spaces made plain.
  Source data_file() const;

  class Iterator;  // The items of a list, or the values of an object's members.
  Iterator begin() const;
  Iterator end() const;
  std::size_t size() const { return is_list() || is_object() ? entry().size : 0; }
  /// This value and all within it, at any depth. A key counts as one.
  std::size_t values() const { return entry().span; }
  /// Takes time proportional to `position`.
  Node operator[](std::size_t position) const;

  /// The key of this value, which must be a member of an object.
  Node key() const { return {*document_, index_ - 1}; }
  /// The member of that name, in any letter case.
  std::optional<Node> member(std::string_view name) const;
  /// The member, if it is given and is not null. See also Key::stands_for_object.
  std::optional<Node> find(const Key& key) const;
  /// The member, or else the key's default. Fails if there is neither.
  Node operator[](const Key& key) const;

  /// "edges[3][1]".
  std::string path() const;
  const Source& source() const { return *origin().source; }
  std::size_t offset() const { return entry().offset; }
  /// For an error that comes to light when the Document is gone.
  Place place() const { return {origin().source, offset(), path()}; }

  /// Throws a LocatedError that points here.
  [[noreturn]] void fail(std::string_view message) const { place().fail(message); }
  template <class First, class... Rest>
  [[noreturn]] void fail(fmt::format_string<First, Rest...> pattern, First&& first,
                         Rest&&... rest) const {
    fail(fmt::vformat(pattern, fmt::make_format_args(first, rest...)));
  }
  /// Fails unless `holds`. The message's arguments are worked out even if it does.
  template <class... Arguments>
  void require(bool holds, fmt::format_string<Arguments...> pattern,
               Arguments&&... arguments) const {
    if (!holds) fail(fmt::vformat(pattern, fmt::make_format_args(arguments...)));
  }
  /// Fails at the member if it is given, and otherwise at this object.
  [[noreturn]] void fail_at(const Key& key, std::string_view message) const;
  template <class First, class... Rest>
  [[noreturn]] void fail_at(const Key& key, fmt::format_string<First, Rest...> pattern,
                            First&& first, Rest&&... rest) const {
    fail_at(key, fmt::vformat(pattern, fmt::make_format_args(first, rest...)));
  }
  /// Fails with "expected `wanted`, not" what is here.
  [[noreturn]] void fail_as_not(std::string_view wanted) const;

  /// Returns `work()`. An Error from it that has no place of its own is reported here.
  template <class Work>
  auto blame(Work work) const {
    return locate_errors(*this, work);
  }

 private:
  friend class Document;

  const Document::Entry& entry() const { return document_->entries_[index_]; }
  const Document::Origin& origin() const { return *document_->origins_[entry().origin]; }

  const Document* document_;
  std::uint32_t index_;
};

class Node::Iterator {
 public:
  /// In an object, `first` is a key, and each value is one further on.
  Iterator(Node first, bool keyed) : at_(first), keyed_(keyed) {}

  Node operator*() const { return {*at_.document_, at_.index_ + (keyed_ ? 1 : 0)}; }
  Iterator& operator++() {
    const Node value = **this;
    at_.index_ = value.index_ + value.entry().span;
    return *this;
  }
  bool operator==(const Iterator& other) const { return at_.index_ == other.at_.index_; }

 private:
  Node at_;
  bool keyed_;
};

inline Node::Iterator Node::begin() const { return {{*document_, index_ + 1}, is_object()}; }
inline Node::Iterator Node::end() const { return {{*document_, index_ + entry().span}, false}; }

/// The values of a map, by their names in alphabetical order. Fails if a name is given twice.
std::vector<Node> in_name_order(Node map);

}  // namespace showwork
