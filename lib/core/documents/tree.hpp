#pragma once

#include "core/archive/zip_reader.hpp"
#include "core/documents/limits.hpp"

namespace showwork::documents {

/// An element of XML or HTML, or a piece of text, which has no name. Names have no prefix.
struct Element {
  std::string name;
  std::string text;
  std::vector<std::pair<std::string, std::string>> attributes;
  std::vector<Element> children;

  bool exists() const { return !name.empty(); }
  /// Whether its name is one of these, which have spaces between them.
  bool is_any(std::string_view names) const;
  /// Empty if it has none.
  std::string_view attribute(std::string_view key) const;
  /// An attribute that is a count. It is capped, so that it is safe to repeat something so often.
  std::size_t count(std::string_view key, std::size_t otherwise) const;
  /// Its first child of that name, or an element that does not exist.
  const Element& operator[](std::string_view child) const;
  std::string all_text() const;
  /// Visits the outermost elements of that name within it.
  void for_each(std::string_view wanted, const std::function<void(const Element&)>& visit) const;
};

/// The `html` element. Throws Error past a limit.
Element parse_html(std::string_view page);

/// A zip archive of XML files, as an office document is. Everything here throws Error.
class Package {
 public:
  explicit Package(std::string bytes);

  bool has(std::string_view path) const;
  /// The root of that file. It does not exist if the file does not.
  Element xml(std::string_view path);

 private:
  std::unique_ptr<ZipReader> zip_;
  std::size_t bytes_left_ = limits::xml_bytes;
  std::size_t elements_left_ = limits::xml_elements;
};

}  // namespace showwork::documents
