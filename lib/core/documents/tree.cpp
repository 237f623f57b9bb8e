// The one file that includes gumbo and pugixml.

#include <memory_resource>

#include <gumbo.h>
#include <pugixml.hpp>

#include "core/documents/formats.hpp"

namespace showwork::documents {
namespace {

std::string local_name(std::string_view name) {
  return std::string(name.substr(name.find(':') + 1));
}

void count_element(std::size_t depth, std::size_t& left) {
  if (depth <= limits::nesting && left-- > 0) return;
  throw Error("the document is past the limit of {} elements, nested {} deep",
              grouped(limits::xml_elements), limits::nesting);
}

Element copy_of(const pugi::xml_node& node, std::size_t depth, std::size_t& left) {
  count_element(depth, left);
  Element element{.name = local_name(node.name()), .text = node.value()};
  for (const pugi::xml_attribute& attribute : node.attributes()) {
    element.attributes.emplace_back(local_name(attribute.name()), attribute.value());
  }
  element.children = mapped(node, [&](auto child) { return copy_of(child, depth + 1, left); });
  return element;
}

template <class Item>
std::span<Item* const> items_of(const GumboVector& vector) {
  return {reinterpret_cast<Item* const*>(vector.data), vector.length};
}

Element copy_of(const GumboNode& node, std::size_t depth, std::size_t& left) {
  count_element(depth, left);
  if (node.type == GUMBO_NODE_COMMENT || node.type == GUMBO_NODE_TEMPLATE) return {};
  if (node.type != GUMBO_NODE_ELEMENT) return {.text = node.v.text.text};
  const GumboElement& parsed = node.v.element;
  Element element{.name = gumbo_normalized_tagname(parsed.tag)};
  if (parsed.tag == GUMBO_TAG_UNKNOWN) {
    const std::string_view tag(parsed.original_tag.data, parsed.original_tag.length);
    const std::string_view name = strip(tag, "</");
    element.name = local_name(fold_case(name.substr(0, name.find_first_of(" \t\n/>"))));
  }
  for (const GumboAttribute* attribute : items_of<GumboAttribute>(parsed.attributes)) {
    element.attributes.emplace_back(attribute->name, attribute->value);
  }
  const auto copy = [&](const GumboNode* child) { return copy_of(*child, depth + 1, left); };
  element.children = mapped(items_of<GumboNode>(parsed.children), copy);
  return element;
}

/// HTML's rules for unclosed tags can make a huge, deep tree of a small page. So gumbo's memory is
/// capped, and is freed all at once.
struct Arena {
  std::pmr::monotonic_buffer_resource memory;
  std::size_t used = 0;

  static void* allocate(void* self, std::size_t size) {
    Arena& arena = *static_cast<Arena*>(self);
    arena.used += size;
    if (arena.used > limits::html_memory) {
      throw Error("the web page takes more than the limit of {} MiB to read",
                  limits::html_memory >> 20);
    }
    return arena.memory.allocate(std::max<std::size_t>(size, 1));
  }
};

}  // namespace

const Element& or_absent(const Element* element) {
  static const Element absent;
  return element == nullptr ? absent : *element;
}

std::string_view Element::attribute(std::string_view key) const {
  const auto* found = first_where(attributes, [&](const auto& one) { return one.first == key; });
  return found == nullptr ? "" : std::string_view(found->second);
}

std::size_t Element::count(std::string_view key, std::size_t otherwise) const {
  return std::min<std::size_t>(whole_number(attribute(key)).value_or(otherwise), 1'000);
}

const Element& Element::operator[](std::string_view child) const {
  return or_absent(first_where(children, [&](const Element& one) { return one.name == child; }));
}

std::string Element::all_text() const { return text + total_of(children, &Element::all_text); }

void Element::for_each(std::string_view wanted, const Callback<void(const Element&)>& visit) const {
  for (const Element& child : children) {
    child.name == wanted ? visit(child) : child.for_each(wanted, visit);
  }
}

Element parse_html(std::string_view page) {
  if (std::cmp_greater(std::ranges::count(page, '<'), limits::html_tags)) {
    throw Error("the web page has more than the limit of {} tags", grouped(limits::html_tags));
  }
  // A CDATA section within a table fails an assertion in gumbo, which would end the program.
  const std::string safe = replace_all(replace_all(page, "<![CDATA[", "<?>"), "]]>", "<?>");
  Arena arena;
  GumboOptions options = kGumboDefaultOptions;
  options.allocator = Arena::allocate;
  options.deallocator = [](void* /*arena*/, void* /*memory*/) {};
  options.userdata = &arena;
  options.max_errors = 0;
  std::size_t left = limits::xml_elements;
  return copy_of(*gumbo_parse_with_options(&options, safe.data(), safe.size())->root, 0, left);
}

Element Package::xml(std::string_view path) {
  const auto item = std::ranges::find(zip_->items(), path, &ZipReader::Item::name);
  if (item == zip_->items().end()) return {};
  if (item->size > bytes_left_) {
    throw Error("the office document unpacks to more than the limit of {} MiB",
                limits::xml_bytes >> 20);
  }
  bytes_left_ -= item->size;
  std::string bytes = zip_->unpack(*item);
  pugi::xml_document document;
  if (!document.load_buffer_inplace(bytes.data(), bytes.size(),
                                    pugi::parse_default | pugi::parse_ws_pcdata)) {
    throw Error("the office document is damaged; save it again");
  }
  return copy_of(document.document_element(), 0, elements_left_);
}

}  // namespace showwork::documents
