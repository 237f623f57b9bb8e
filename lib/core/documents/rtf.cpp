#include <charconv>

#include "core/documents/formats.hpp"

namespace showwork::documents {
namespace {

/// The character that a control word stands for, or null.
const std::string* rtf_character(std::string_view word) {
  static const std::map<std::string_view, std::string> characters = {
      {"par", "\n"},      {"line", "\n"},      {"page", "\n"},   {"sect", "\n"},
      {"\n", "\n"},       {"\r", "\n"},        {"tab", "\t"},    {"~", " "},
      {"_", "-"},         {"\\", "\\"},        {"{", "{"},       {"}", "}"},
      {"emdash", "—"},    {"endash", "–"},     {"bullet", "•"},  {"lquote", "‘"},
      {"rquote", "’"},    {"emspace", " "},    {"enspace", " "}, {"ldblquote", "“"},
      {"rdblquote", "”"}, {"nestcell", " | "}, {"nestrow", "\n"}};
  return lookup(characters, word);
}

/// For a group that is not read: what a reader of the page would miss, which may be nothing.
std::optional<std::string_view> missed_with(std::string_view word) {
  if (is_word_in(word, "colortbl stylesheet info nonesttables")) return "";
  if (is_word_in(word, "header headerl headerr headerf footer footerl footerr footerf")) return "";
  if (is_word_in(word, "pict shppict NeXTGraphic")) return "a picture";
  if (is_word_in(word, "shp do")) return "a drawing";
  if (word == "object") return "an embedded object";
  if (word == "mmath") return "an equation";
  if (word == "footnote") return "a footnote";
  if (word == "annotation") return "a comment";
  return std::nullopt;
}

/// The Windows code page of a font's `\fcharset`.
Encoding encoding_of_font(int charset, int page_of_document) {
  constexpr std::array charsets{128, 129, 134, 136, 161, 162, 163, 177, 178, 186, 204, 222, 238};
  constexpr std::array pages{932,  949,  936,  950,  1253, 1254, 1258,
                             1255, 1256, 1257, 1251, 874,  1250};
  const auto position = position_of(charsets, charset);
  return Encoding(fmt::format("windows-{}", position ? pages[*position] : page_of_document));
}

class RichTextReader {
 public:
  explicit RichTextReader(std::string_view bytes) : rest_(bytes) {}

  Transcript read() && {
    do {
      if (rest_.empty()) throw Error("the rich text (RTF) is cut off");
      const char byte = take_bytes(rest_, 1).front();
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
    constexpr int symbol_charset = 2;
    const int charset = charsets_[state_.font];
    if (charset != symbol_charset) {
      return write(is_ascii(bytes) ? bytes : to_utf8(bytes, encoding_of_font(charset, code_page_)));
    }
    follow_table();
    for (const unsigned char code : bytes) out_.write_symbol(code, state_.look.marks());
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
    const std::string_view letters = take_run(rest_, is_letter);
    const std::string_view word = letters.empty() ? take_bytes(rest_, 1) : letters;
    if (word == "'") return take_byte(static_cast<char>(hexadecimal(take_bytes(rest_, 2))));
    int value = 1;
    if (!letters.empty()) {
      const char* end = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value).ptr;
      rest_.remove_prefix(end - rest_.data());
      take_leading(rest_, " ");
    }
    flush();
    to_skip_ = 0;
    if (word == "bin") take_bytes(rest_, std::max(value, 0));
    if (state_.destination == Destination::skipped) return;
    const auto missed = missed_with(word);
    if (missed && !missed->empty() && is_visible()) out_.leave_out(*missed);
    // After `\*`, a word that is not known begins a group that is to be skipped.
    const bool optional = std::exchange(after_star_, word == "*");
    if (word == "fonttbl" || word == "fldinst") {
      state_.destination = word == "fonttbl" ? Destination::fonts : Destination::field_instruction;
    } else if (missed || optional) {
      state_.destination = Destination::skipped;
    } else {
      obey(word, value);
    }
  }

  void obey(std::string_view word, int value) {
    if (const std::string* character = rtf_character(word)) return write(*character);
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
