#include <charconv>

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/documents/formats.hpp"

namespace showwork::documents {
namespace {

using Meaning = std::pair<std::string_view, std::string_view>;

/// The control words that stand for a character.
constexpr auto rtf_characters = std::to_array<Meaning>(
    {{"par", "\n"},      {"line", "\n"},      {"page", "\n"},   {"sect", "\n"},
     {"\n", "\n"},       {"\r", "\n"},        {"tab", "\t"},    {"~", " "},
     {"_", "-"},         {"\\", "\\"},        {"{", "{"},       {"}", "}"},
     {"emdash", "—"},    {"endash", "–"},     {"bullet", "•"},  {"lquote", "‘"},
     {"rquote", "’"},    {"emspace", " "},    {"enspace", " "}, {"ldblquote", "“"},
     {"rdblquote", "”"}, {"nestcell", " | "}, {"nestrow", "\n"}});

/// The groups that are not read, each with what a reader of the page would miss, if anything.
constexpr auto rtf_skipped = std::to_array<Meaning>({{"colortbl", ""},
                                                     {"stylesheet", ""},
                                                     {"info", ""},
                                                     {"header", ""},
                                                     {"headerl", ""},
                                                     {"headerr", ""},
                                                     {"headerf", ""},
                                                     {"footer", ""},
                                                     {"footerl", ""},
                                                     {"footerr", ""},
                                                     {"footerf", ""},
                                                     {"nonesttables", ""},
                                                     {"pict", "a picture"},
                                                     {"shppict", "a picture"},
                                                     {"NeXTGraphic", "a picture"},
                                                     {"shp", "a drawing"},
                                                     {"do", "a drawing"},
                                                     {"object", "an embedded object"},
                                                     {"mmath", "an equation"},
                                                     {"footnote", "a footnote"},
                                                     {"annotation", "a comment"}});

constexpr int symbol_charset = 2;

/// The Windows code page of a font's `\fcharset`, or 0 for the document's own.
int code_page_of(int charset) {
  constexpr auto pages = std::to_array<std::pair<int, int>>({{128, 932},
                                                             {129, 949},
                                                             {134, 936},
                                                             {136, 950},
                                                             {161, 1253},
                                                             {162, 1254},
                                                             {163, 1258},
                                                             {177, 1255},
                                                             {178, 1256},
                                                             {186, 1257},
                                                             {204, 1251},
                                                             {222, 874},
                                                             {238, 1250}});
  const auto* found = std::ranges::find(pages, charset, &std::pair<int, int>::first);
  return found == pages.end() ? 0 : found->second;
}

template <std::size_t Count>
std::optional<std::string_view> meaning_of(const std::array<Meaning, Count>& table,
                                           std::string_view word) {
  const auto* found = std::ranges::find(table, word, &Meaning::first);
  return found == table.end() ? std::nullopt : std::optional(found->second);
}

class RichTextReader {
 public:
  explicit RichTextReader(std::string_view bytes) : rest_(bytes) {}

  Transcript read() && {
    do {
      if (rest_.empty()) throw Error("the rich text (RTF) is cut off");
      const char byte = rest_.front();
      rest_.remove_prefix(1);
      if (byte == '\\') {
        take_control();
      } else if (byte == '{' || byte == '}') {
        byte == '{' ? open_group() : close_group();
      } else if (byte != '\n' && byte != '\r') {
        take_byte(byte);
      }
    } while (!outer_.empty());
    return std::move(out_).finish();
  }

 private:
  enum class Destination { text, fonts, field_instruction, skipped };

  /// What a group inherits.
  struct State {
    Destination destination = Destination::text;
    Look look;
    bool deleted = false;
    bool in_table = false;
    int font = 0;
    /// How many bytes follow a `\u`, for readers that do not know Unicode.
    int fallback_bytes = 1;
  };

  void open_group() {
    flush();
    if (outer_.size() == limits::nesting) {
      throw Error("the rich text is nested past the limit of {}", limits::nesting);
    }
    outer_.push_back(state_);
  }

  void close_group() {
    flush();
    state_ = outer_.back();
    outer_.pop_back();
    to_skip_ = 0;
    if (state_.destination != Destination::text || instruction_.empty()) return;
    // Word's own arrows are fields: SYMBOL 224 \f "Wingdings".
    const std::vector<std::string_view> words = split_words(instruction_);
    if (words.size() > 1 && words[0] == "SYMBOL") {
      out_.write_symbol(whole_number(words[1]).value_or(0) & 0xFFU, state_.look.marks());
    }
    instruction_.clear();
  }

  bool is_visible() const {
    return state_.destination == Destination::text && !state_.look.hidden && !state_.deleted;
  }

  void take_byte(char byte) {
    if (to_skip_ > 0) {
      --to_skip_;
    } else if (state_.destination == Destination::field_instruction) {
      instruction_ += byte;
    } else if (is_visible() && byte != '\0') {
      bytes_ += byte;
    }
  }

  /// Bytes are decoded together, since some code pages have two for a character.
  void flush() {
    if (bytes_.empty()) return;
    const std::string bytes = std::exchange(bytes_, "");
    const int charset = charsets_[state_.font];
    if (charset == symbol_charset) {
      follow_table();
      for (const unsigned char code : bytes) out_.write_symbol(code, state_.look.marks());
    } else if (is_ascii(bytes)) {
      write(bytes);
    } else {
      const int page = code_page_of(charset) != 0 ? code_page_of(charset) : code_page_;
      write(to_utf8(bytes, Encoding(fmt::format("windows-{}", page))));
    }
  }

  void write(std::string_view text) {
    if (!is_visible()) return;
    follow_table();
    out_.write(text, state_.look.marks());
  }

  /// Nothing marks a table as a whole: its paragraphs each say that they are in one.
  void follow_table() {
    if (state_.in_table == table_open_ || in_row_) return;
    table_open_ = state_.in_table;
    table_open_ ? out_.open_table() : out_.close_table();
  }

  void take_control() {
    const auto letters = std::ranges::find_if_not(rest_, is_letter) - rest_.begin();
    const std::string_view word = rest_.substr(0, std::max<std::size_t>(letters, 1));
    rest_.remove_prefix(word.size());
    if (word == "'") {
      unsigned code = 0;
      const std::string_view digits = rest_.substr(0, 2);
      std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
      rest_.remove_prefix(digits.size());
      return take_byte(static_cast<char>(code));
    }
    int value = 1;
    if (letters > 0) {
      const char* end = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value).ptr;
      rest_.remove_prefix(end - rest_.data());
      if (rest_.starts_with(' ')) rest_.remove_prefix(1);
    }
    flush();
    to_skip_ = 0;
    if (word == "bin") rest_.remove_prefix(std::min<std::size_t>(std::max(value, 0), rest_.size()));
    if (state_.destination == Destination::skipped) return;
    if (!change_destination(word)) obey(word, value);
  }

  bool change_destination(std::string_view word) {
    // After `\*`, a word that is not known begins a group that is to be skipped.
    const bool optional = std::exchange(after_star_, word == "*");
    const auto missed = meaning_of(rtf_skipped, word);
    if (missed && !missed->empty() && is_visible()) out_.leave_out(*missed);
    if (word == "fonttbl") {
      state_.destination = Destination::fonts;
    } else if (word == "fldinst") {
      state_.destination = Destination::field_instruction;
    } else if (missed || optional) {
      state_.destination = Destination::skipped;
    } else {
      return false;
    }
    return true;
  }

  void obey(std::string_view word, int value) {
    if (const auto character = meaning_of(rtf_characters, word)) return write(*character);
    if (word == "u") return write_unicode(static_cast<char16_t>(value));
    if (word == "cell" || word == "row") return end_cell_or_row(word == "cell");
    if (word == "uc") state_.fallback_bytes = value;
    if (word == "ansicpg") code_page_ = value;
    if (word == "f") state_.font = value;
    if (word == "fcharset") charsets_[state_.font] = value;
    if (word == "deff") default_font_ = state_.font = value;
    if (word == "intbl" || word == "pard") state_.in_table = word == "intbl";
    if (word == "deleted") state_.deleted = value != 0;
    change_look(word, value);
  }

  void change_look(std::string_view word, int value) {
    Look& look = state_.look;
    if (word == "strike" || word == "striked") look.struck = value != 0;
    if (word == "v") look.hidden = value != 0;
    if (word == "super" || word == "up") look.rise = value != 0 ? 1 : 0;
    if (word == "sub" || word == "dn") look.rise = value != 0 ? -1 : 0;
    if (word == "nosupersub") look.rise = 0;
    if (word != "plain") return;
    look = {};
    state_.deleted = false;
    state_.font = default_font_;
  }

  void end_cell_or_row(bool cell) {
    if (state_.destination != Destination::text) return;
    state_.in_table = state_.in_table || cell;
    if (cell) follow_table();
    in_row_ = cell;
    cell ? out_.end_cell() : out_.end_row();
  }

  void write_unicode(char16_t unit) {
    to_skip_ = state_.fallback_bytes;
    const char16_t first = std::exchange(high_surrogate_, unit >> 10 == 0x36 ? unit : u'\0');
    if (high_surrogate_ != 0) return;
    char32_t character = unit;
    if (unit >> 10 == 0x37) {
      character = first == 0 ? U'\uFFFD' : 0x10000 + ((first & 0x3FFU) << 10) + (unit & 0x3FFU);
    }
    std::string text;
    append_character(text, character);
    write(text);
  }

  std::string_view rest_;
  State state_;
  std::vector<State> outer_;
  std::map<int, int> charsets_;
  int code_page_ = 1252;
  int default_font_ = 0;
  /// Text that is not decoded yet.
  std::string bytes_;
  std::string instruction_;
  int to_skip_ = 0;
  char16_t high_surrogate_ = 0;
  bool after_star_ = false;
  bool table_open_ = false;
  bool in_row_ = false;
  Transcriber out_;
};

}  // namespace

Transcript transcribe_rtf(std::string_view bytes) { return RichTextReader(bytes).read(); }

}  // namespace showwork::documents
