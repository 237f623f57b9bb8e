#include "course/lms/typed_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <optional>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

std::optional<char32_t> entity_named(std::string_view name) {
  constexpr auto named = std::to_array<std::pair<std::string_view, char32_t>>(
      {{"amp", '&'},    {"lt", '<'},     {"gt", '>'},     {"quot", '"'},   {"apos", '\''},
       {"nbsp", ' '},   {"minus", U'−'}, {"ndash", U'–'}, {"mdash", U'—'}, {"infin", U'∞'},
       {"radic", U'√'}, {"rarr", U'→'},  {"darr", U'↓'},  {"times", U'×'}, {"middot", U'·'},
       {"deg", U'°'},   {"asymp", U'≈'}, {"lsquo", U'‘'}, {"rsquo", U'’'}, {"ldquo", U'“'},
       {"rdquo", U'”'}, {"prime", U'′'}});
  for (const auto& [known, character] : named) {
    if (known == name) return character;
  }
  if (!name.starts_with('#')) return std::nullopt;
  const bool hex = name.starts_with("#x") || name.starts_with("#X");
  std::uint32_t code = 0;
  std::from_chars(name.data() + (hex ? 2 : 1), name.data() + name.size(), code, hex ? 16 : 10);
  return code == 0 ? std::nullopt : std::optional<char32_t>(code);
}

class PageReader {
 public:
  std::string read(std::string_view page) && {
    constexpr std::size_t absent = std::string_view::npos;
    while (!page.empty()) {
      const std::size_t end = page.starts_with('&') ? page.substr(0, 12).find(';') : absent;
      if (page.starts_with('<')) {
        const std::string_view tag = page.substr(1, page.find('>') - 1);
        take_tag(fold_case(tag));
        page.remove_prefix(std::min(tag.size() + 2, page.size()));
      } else if (const auto character =
                     end == absent ? std::nullopt : entity_named(page.substr(1, end - 1))) {
        if (struck_depth_ == 0) append_character(text_, *character);
        page.remove_prefix(end + 1);
      } else {
        if (struck_depth_ == 0) take_byte(page.front());
        page.remove_prefix(1);
      }
    }
    return replace_all(text_, "\u00A0", " ");
  }

 private:
  /// In a web page, the end of a line is only a space.
  void take_byte(char byte) {
    if (byte != '\n' || preformatted_) {
      text_ += byte;
    } else if (!text_.empty() && !is_space(text_.back())) {
      text_ += ' ';
    }
  }

  /// What a student has struck out is not their answer: `<del>9</del>8` is 8.
  void follow_striking(std::string_view tag, const std::string& name) {
    const bool closes = tag.starts_with('/');
    // A break has no closing tag.
    const bool styled = name != "br" && tag.find("line-through") != std::string_view::npos;
    if (struck_depth_ > 0) {
      if (name == struck_by_) struck_depth_ += closes ? -1 : 1;
    } else if (!closes && (name == "s" || name == "del" || name == "strike" || styled)) {
      struck_by_ = name;
      struck_depth_ = 1;
    }
  }

  /// `tag` is the text between its angle brackets.
  void take_tag(std::string_view tag) {
    constexpr std::string_view blocks = " p div li tr pre h1 h2 h3 h4 h5 h6 ";
    const bool closes = tag.starts_with('/');
    const std::string name(tag.substr(0, tag.find_first_of(" \t\n/", 1)).substr(closes ? 1 : 0));
    follow_striking(tag, name);
    if (name == "pre") preformatted_ = !closes;
    if (name == "br") text_ += '\n';
    if (name == "td" || name == "th") {
      in_cell_ = !closes;
      text_ += closes ? " |" : " ";
    }
    if (name == "sup" && struck_depth_ == 0) text_ += closes ? ")" : "^(";
    if (name == "title" && closes) {
      title_ = trim(text_);
      text_.clear();
    }
    // Canvas repeats its title as a heading.
    if (name == "h1" && closes && trim(text_) == title_) text_.clear();
    if (in_cell_ || blocks.find(' ' + name + ' ') == std::string_view::npos) return;
    if (!text_.empty() && !text_.ends_with('\n')) text_ += '\n';
  }

  std::string text_;
  std::string title_;
  bool preformatted_ = false;
  bool in_cell_ = false;
  /// The element that strikes the text out, and how many of that name are open.
  std::string struck_by_;
  int struck_depth_ = 0;
};

}  // namespace

std::string typed_text(std::string_view page) { return PageReader().read(page); }

}  // namespace showwork
