#include "output/authored/markdown_reader.hpp"

#include <filesystem>
#include <mutex>
#include <system_error>

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include "core/base/files.hpp"

namespace showwork {
namespace {

constexpr std::size_t longest_markdown = 1 << 20;
constexpr std::size_t deepest_markdown = 12;
constexpr std::size_t largest_image = std::size_t{16} << 20;

/// A character for private use. Two of them, around a number, stand for an inset.
constexpr std::string_view inset_mark = "\uE000";

/// The length of the formula that `text` begins with, or 0. As in Pandoc, "$5 or $6" is not one.
std::size_t formula_length(std::string_view text) {
  const std::string_view sign = text.starts_with("$$") ? "$$" : "$";
  if (!text.starts_with('$') || text.size() < 3 || (sign == "$" && is_space(text[1]))) return 0;
  std::size_t end = sign.size();
  for (; end < text.size() && text[end] != '$'; end += text[end] == '\\' ? 2 : 1) {
    if (text[end] == '`' || text.substr(end).starts_with("\n\n")) return 0;
  }
  if (end >= text.size() || !text.substr(end).starts_with(sign)) return 0;
  const bool is_price =
      is_space(text[end - 1]) || (end + 1 < text.size() && is_digit(text[end + 1]));
  return sign == "$" && is_price ? 0 : end + sign.size();
}

/// Keeps formulas and quotations from cmark, which would read their signs as Markdown.
class Insets {
 public:
  explicit Insets(std::string_view source) {
    while (!source.empty()) {
      std::size_t length = formula_length(source);
      if (const auto path = leading_quotation(source)) length = path->size() + 4;
      if (source.starts_with(inset_mark)) length = inset_mark.size();
      if (length > 0) {
        masked_ += fmt::format("{0}{1}{0}", inset_mark, insets_.size());
        insets_.push_back(source.substr(0, length));
      } else {
        length = source.starts_with('\\') ? std::min<std::size_t>(source.size(), 2) : 1;
        masked_ += source.substr(0, length);
      }
      source.remove_prefix(length);
    }
  }

  const std::string& masked() const { return masked_; }

  /// Calls `take(piece, is_inset)` with each piece of a masked text. An inset is a view of the
  /// source.
  template <class Take>
  void unmask(std::string_view text, Take take) const {
    for (std::size_t begin = 0; (begin = text.find(inset_mark)) != nowhere;) {
      const std::size_t digits = begin + inset_mark.size();
      const std::size_t end = text.find(inset_mark, digits);
      const auto number = whole_number(text.substr(digits, end - digits));
      if (end == nowhere || !number || *number >= insets_.size()) break;
      if (begin > 0) take(text.substr(0, begin), false);
      take(insets_[*number], true);
      text.remove_prefix(end + inset_mark.size());
    }
    if (!text.empty()) take(text, false);
  }

  std::string restored(const char* text) const {
    std::string whole;
    unmask(text, [&](std::string_view piece, bool /*is_inset*/) { whole += piece; });
    return whole;
  }

 private:
  std::string masked_;
  std::vector<std::string_view> insets_;
};

using Tree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

Tree parse_markdown(const std::string& text) {
  static cmark_syntax_extension* const tables = [] {
    cmark_gfm_core_extensions_ensure_registered();
    return cmark_find_syntax_extension("table");
  }();
  // While it parses, cmark keeps an extension's special characters in global tables.
  static std::mutex parsing;
  const std::scoped_lock lock(parsing);
  const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
      cmark_parser_new(CMARK_OPT_SMART), cmark_parser_free);
  cmark_parser_attach_syntax_extension(parser.get(), tables);
  cmark_parser_feed(parser.get(), text.data(), text.size());
  return {cmark_parser_finish(parser.get()), cmark_node_free};
}

std::vector<cmark_node*> children_of(cmark_node* node) {
  std::vector<cmark_node*> children;
  for (auto* one = cmark_node_first_child(node); one != nullptr; one = cmark_node_next(one)) {
    children.push_back(one);
  }
  return children;
}

Bitmap read_bitmap(const std::string& path) {
  std::string bytes;
  try {
    bytes = read_all(open_stream(path, "rb").get(), largest_image);
  } catch (const std::system_error& error) {
    throw Error("cannot read {}: {}", printable(path), error.code().message());
  }
  if (bytes.starts_with("\x89PNG\r\n")) return {std::move(bytes), "png"};
  if (bytes.starts_with("\xFF\xD8\xFF")) return {std::move(bytes), "jpeg"};
  throw Error("{} is not a PNG or JPEG image; only those work in every format, so save it as one",
              printable(path));
}

/// Removes a `{width=40%}` from the start of the text after an image, and returns its number.
int take_width(cmark_node* image) {
  cmark_node* next = cmark_node_next(image);
  if (next == nullptr || cmark_node_get_type(next) != CMARK_NODE_TEXT) return 0;
  std::string_view text = cmark_node_get_literal(next);
  if (!take_leading(text, "{width=")) return 0;
  const std::uint64_t width = whole_number(take_digits(text)).value_or(0);
  if (width < 1 || width > 100 || !text.starts_with("%}")) {
    throw Error("give the width as a percentage of the line, from {width=1%} to {width=100%}");
  }
  cmark_node_set_literal(next, std::string(text.substr(2)).c_str());
  return static_cast<int>(width);
}

bool is_blank(const Span& span) {
  const auto* words = std::get_if<Words>(&span.content);
  return words != nullptr && trim(words->text).empty();
}

class MarkdownReader {
 public:
  MarkdownReader(std::string_view source, const Surroundings& surroundings)
      : source_(source), surroundings_(surroundings), insets_(source) {}

  Steps read() && {
    read_blocks(parse_markdown(insets_.masked()).get(), 0);
    return std::move(steps_);
  }

 private:
  void check_depth(std::size_t depth) const {
    if (depth <= deepest_markdown) return;
    surroundings_.place_of(0).fail("this Markdown is nested more than {} deep", deepest_markdown);
  }

  void read_blocks(cmark_node* parent, std::size_t depth) {
    check_depth(depth);
    for (cmark_node* node : children_of(parent)) {
      read_block(node, depth);
      for (Image& image : std::exchange(images_, {})) steps_.add(std::move(image));
    }
  }

  void read_block(cmark_node* node, std::size_t depth) {
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_PARAGRAPH: return add_paragraph(read_inlines(node, 0));
      case CMARK_NODE_HEADING: return steps_.add(Heading{read_inlines(node, 0), 3});
      case CMARK_NODE_CODE_BLOCK:
        return steps_.add(Listing{replace_all(literal_of(node), "\t", "    ")});
      case CMARK_NODE_HTML_BLOCK: return add_paragraph(as_lines(trim(literal_of(node))));
      case CMARK_NODE_THEMATIC_BREAK: return steps_.add(Room{1});
      case CMARK_NODE_BLOCK_QUOTE: return enclose({Division::Sort::quotation}, node, depth);
      case CMARK_NODE_LIST: return read_list(node, depth);
      default: return read_table(node);
    }
  }

  void enclose(Division division, cmark_node* node, std::size_t depth) {
    steps_.add(std::move(division));
    read_blocks(node, depth + 1);
    steps_.add(DivisionEnd{});
  }

  void read_list(cmark_node* list, std::size_t depth) {
    const bool numbered = cmark_node_get_list_type(list) == CMARK_ORDERED_LIST;
    int number = cmark_node_get_list_start(list);
    for (cmark_node* item : children_of(list)) {
      const Text label = numbered ? verbatim(fmt::format("{}.", number++)) : Text();
      enclose({Division::Sort::item, label}, item, depth);
    }
  }

  void read_table(cmark_node* node) {
    const auto row_of = [this](cmark_node* line) {
      return mapped(children_of(line), [this](auto* cell) { return Cell(read_inlines(cell, 0)); });
    };
    const std::vector<Table::Row> rows = mapped(children_of(node), row_of);
    if (rows.empty()) return;
    Table table(rows.front());
    for (const Table::Row& row : std::span(rows).subspan(1)) table.add_row(row);
    steps_.add(std::move(table));
  }

  /// A displayed formula interrupts it.
  void add_paragraph(const Text& whole) {
    Text text;
    const auto finish = [&] {
      while (!text.empty() && is_blank(text.spans().back())) text.spans().pop_back();
      if (!text.empty()) steps_.add(Paragraph{std::exchange(text, {})});
    };
    for (const Span& span : whole.spans()) {
      const auto* tex = std::get_if<Tex>(&span.content);
      if (tex != nullptr && tex->displayed) {
        finish();
        steps_.add(Formula{Text(span)});
      } else if (!text.empty() || !is_blank(span)) {
        text += Text(span);
      }
    }
    finish();
  }

  std::string literal_of(cmark_node* node) const {
    std::string text = insets_.restored(cmark_node_get_literal(node));
    if (text.ends_with('\n')) text.pop_back();
    return text;
  }

  Text read_inlines(cmark_node* parent, std::size_t depth) {
    check_depth(depth);
    Text text;
    for (cmark_node* node : children_of(parent)) text += read_inline(node, depth + 1);
    return text;
  }

  Text read_inline(cmark_node* node, std::size_t depth) {
    switch (cmark_node_get_type(node)) {
      case CMARK_NODE_SOFTBREAK: return verbatim(" ");
      case CMARK_NODE_LINEBREAK: return line_break();
      case CMARK_NODE_CODE: return code(replace_all(literal_of(node), "\n", " "));
      case CMARK_NODE_HTML_INLINE: return verbatim(replace_all(literal_of(node), "\n", " "));
      case CMARK_NODE_EMPH: return in_italics(read_inlines(node, depth));
      case CMARK_NODE_STRONG: return in_bold(read_inlines(node, depth));
      case CMARK_NODE_LINK: return read_link(node, depth);
      case CMARK_NODE_IMAGE: read_image(node, depth); return {};
      default: return read_words(cmark_node_get_literal(node));
    }
  }

  /// Paper cannot be clicked, so the address is printed.
  Text read_link(cmark_node* node, std::size_t depth) {
    const std::string address = insets_.restored(cmark_node_get_url(node));
    const Text text = read_inlines(node, depth);
    const auto* words = text.empty() ? nullptr : std::get_if<Words>(&text.spans().front().content);
    if (text.empty() || (words != nullptr && words->text == address)) return code(address);
    return compose("{} ({})", text, code(address));
  }

  void read_image(cmark_node* node, std::size_t depth) {
    const std::string path = insets_.restored(cmark_node_get_url(node));
    const std::size_t offset = source_.find(path);
    const Place place = surroundings_.place_of(offset == nowhere ? 0 : offset);
    Image image = image_at(path, place);
    image.caption = read_inlines(node, depth);
    image.width = place.blame([&] { return take_width(node); });
    images_.push_back(std::move(image));
  }

  Text read_words(std::string_view masked) const {
    Text text;
    insets_.unmask(masked, [&](std::string_view piece, bool is_inset) {
      text += is_inset ? read_inset(piece) : verbatim(replace_all(piece, "\t", " "));
    });
    return text;
  }

  Text read_inset(std::string_view inset) const {
    const auto offset = static_cast<std::size_t>(inset.data() - source_.data());
    if (auto path = leading_quotation(inset)) return quoted_value(*path, offset, surroundings_);
    if (!inset.starts_with('$')) return verbatim(inset);
    const std::size_t signs = inset.starts_with("$$") ? 2 : 1;
    TexNode root =
        read_tex(inset.substr(signs, inset.size() - 2 * signs), offset + signs, surroundings_);
    return Text(Span{Tex{std::make_shared<TexNode>(std::move(root)), signs == 2}});
  }

  std::string_view source_;
  const Surroundings& surroundings_;
  Insets insets_;
  Steps steps_;
  /// Those of the block that is being read. They are set below it.
  std::vector<Image> images_;
};

}  // namespace

Steps read_markdown(std::string_view source, const Surroundings& surroundings) {
  if (source.size() > longest_markdown) {
    surroundings.place_of(0).fail("this Markdown is longer than the limit of 1 MiB");
  }
  return MarkdownReader(source, surroundings).read();
}

Image image_at(std::string_view path, const Place& place) {
  if (path.find("://") != nowhere || path.starts_with("data:")) {
    place.fail(
        "an image must be a file, because showwork uses no network; save it beside this one");
  }
  const auto read = [file = path_beside(place.source->name, path), place] {
    return place.blame([&] { return read_bitmap(file); });
  };
  return {.bitmap = Lazy<Bitmap>(read), .name = std::filesystem::path(path).stem()};
}

}  // namespace showwork
