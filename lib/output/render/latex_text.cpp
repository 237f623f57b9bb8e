#include "output/render/latex_text.hpp"

#include "output/figure/style.hpp"
#include "output/render/characters.hpp"
#include "output/render/plain.hpp"

namespace showwork {
namespace {

/// A word of more bytes than this may be cut.
constexpr std::size_t longest_word = 24;

std::string set_ascii(char c, Words::Role role) {
  const auto typewriter = [](int slot) { return fmt::format(R"(\showworkAscii{{{}}})", slot); };
  // The two that the typewriter font does not keep at their ASCII codes.
  constexpr int straight_quote = 13;
  constexpr int grave = 18;
  const bool is_code = role == Words::Role::code;
  switch (c) {
    case '#':
    case '%':
    case '&': return {'\\', c};
    case '$': return R"({\char36})";
    case '-': return is_code ? "-" : "-{}";
    case '_':
    case '^':
    case '~':
    case '"': return typewriter(c);
    case '`': return typewriter(grave);
    case '\'':
      if (role == Words::Role::prose) return "'";
      return is_code ? typewriter(straight_quote) : R"(\showworkQuote{})";
    case '\\': return is_code ? typewriter(c) : R"(\textbackslash{})";
    case '{': return is_code ? typewriter(c) : R"(\{)";
    case '}': return is_code ? typewriter(c) : R"(\})";
    case '<': return is_code ? typewriter(c) : R"(\textless{})";
    case '>': return is_code ? typewriter(c) : R"(\textgreater{})";
    case '|': return is_code ? typewriter(c) : R"(\textbar{})";
    default: return {c};
  }
}

/// TeX reads a file a line at a time, and no line can be very long.
class SourceLines {
 public:
  void add(std::string_view piece) {
    constexpr std::size_t longest_line = 400;
    if (source_.size() - line_start_ > longest_line && !piece.starts_with(' ')) {
      source_ += "%\n";
      line_start_ = source_.size();
    }
    source_ += piece;
  }

  std::string finish() && { return std::move(source_); }

 private:
  std::string source_;
  std::size_t line_start_ = 0;
};

/// Whether TeX puts the space beside it by itself.
bool spaces_itself(const Atom& atom) {
  constexpr std::string_view signs = "+−±×·/=<>≈≤≥≠→←↔⇒⊕⊖∪∩∈Σ";
  return atom.sort == Atom::Sort::function ||
         (atom.sort == Atom::Sort::sign && signs.find(atom.text) != nowhere);
}

std::string_view set_space(const Atoms& atoms, std::size_t at) {
  if (at == 0 || at + 1 == atoms.size()) return R"(\ )";
  const Atom& before = atoms[at - 1];
  const Atom& after = atoms[at + 1];
  if (before.sort == Atom::Sort::sign && (before.text == "," || before.text == ";")) {
    return before.bracketed ? R"(\penalty5000 )" : R"(\allowbreak\,)";
  }
  return spaces_itself(before) || spaces_itself(after) ? " " : R"(\penalty900\ )";
}

/// The LaTeX of each atom that depends on its neighbours, and nothing for the rest. Those are the
/// spaces, and the round brackets about something tall, which grow but are spaced as small ones
/// are. No line can break between such brackets, so those about much else stay small.
std::vector<std::string_view> set_by_neighbours(const Atoms& atoms) {
  constexpr std::size_t most_enclosed = 12;
  const auto is_tall = [](const Atom& atom) {
    return atom.sort == Atom::Sort::fraction || atom.sort == Atom::Sort::matrix;
  };
  const auto may_be_cut = [](const Atom& atom) { return atom.text.size() > longest_word; };
  std::vector<std::string_view> pieces(atoms.size());
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < atoms.size(); ++at) {
    if (atoms[at].sort == Atom::Sort::space) pieces[at] = set_space(atoms, at);
    if (atoms[at].sort != Atom::Sort::sign) continue;
    if (atoms[at].text == "(") open.push_back(at);
    if (atoms[at].text != ")" || open.empty()) continue;
    const auto enclosed = std::span(atoms).subspan(open.back() + 1, at - open.back() - 1);
    if (enclosed.size() <= most_enclosed && any_of(enclosed, is_tall) &&
        none_of(enclosed, may_be_cut)) {
      pieces[open.back()] = R"(\mathopen{}\mathclose{\left()";
      pieces[at] = R"(\right)})";
    }
    open.pop_back();
  }
  return pieces;
}

std::string set_digits(std::string_view digits) {
  SourceLines lines;
  for (; digits.size() > longest_word; digits.remove_prefix(longest_word / 2)) {
    lines.add(fmt::format(R"({}\showworkCut )", digits.substr(0, longest_word / 2)));
  }
  lines.add(digits);
  return std::move(lines).finish();
}

}  // namespace

std::string Typesetter::set_character(char32_t character, Words::Role role) {
  if (character < 0x80) return set_ascii(static_cast<char>(character), role);
  const auto code = static_cast<unsigned>(character);
  auto command = latex_character(character);
  if (!command) {
    missing_.insert(character);
    return fmt::format(R"(\showworkMissing{{{:04X}}})", code);
  }
  // The typewriter font has other things where the roman one has dashes and some accents.
  if (role == Words::Role::code) command->insert(0, R"(\rmfamily )");
  return fmt::format(R"(\showworkChar{{{:04X}}}{{{}}})", code, *command);
}

std::string Typesetter::escape(std::string_view text, Words::Role role) {
  constexpr std::size_t between_cuts = 4;
  const std::string shown = normalized(printable(text));
  SourceLines lines;
  bool first = true;
  bool after_word = false;
  for (std::string_view word : split(shown, ' ')) {
    if (!std::exchange(first, false)) lines.add(after_word ? " " : R"(\ )");
    after_word = !word.empty();
    const bool may_cut = word.size() > longest_word;
    for (std::size_t count = 0; !word.empty(); ++count) {
      if (may_cut && count > 0 && count % between_cuts == 0) lines.add(R"(\showworkCut{})");
      lines.add(set_character(take_character(word), role));
    }
  }
  return std::move(lines).finish();
}

std::string Typesetter::set_words(const Words& words) {
  if (words.role == Words::Role::line_break) return "\\leavevmode\\newline\n";
  if (words.role == Words::Role::indent) {
    constexpr std::size_t deepest = 40;
    return fmt::format(R"(\hspace*{{{}em}})",
                       0.5 * static_cast<double>(std::min(words.text.size(), deepest)));
  }
  const std::string text = escape(words.text, words.role);
  return words.role == Words::Role::code ? R"(\texttt{)" + text + "}" : text;
}

std::string Typesetter::set_sign(const Atom& atom) {
  constexpr std::string_view as_typed = "+=<>()[],;./|!?";
  if (atom.text == "Σ") return R"(\sum )";
  if (atom.text == ":" || atom.text == "*") return "{" + atom.text + "}";
  if (as_typed.find(atom.text) != nowhere) return atom.text;
  std::string_view rest = atom.text;
  if (const auto symbol = latex_symbol(take_character(rest))) return *symbol + " ";
  return R"(\text{)" + escape(atom.text) + "}";
}

std::string Typesetter::set_atom(const Atom& atom) {
  const auto group = [&](const Atoms& atoms) { return "{" + set_atoms(atoms) + "}"; };
  const auto row = [&](const Atom& entries) {
    return join_each(entries.inner, [&](const Atom& entry) { return group(entry.inner); }, " & ");
  };
  switch (atom.sort) {
    case Atom::Sort::variable: return is_ascii(atom.text) ? atom.text : set_sign(atom);
    case Atom::Sort::number: return set_digits(atom.text);
    case Atom::Sort::function: return "\\" + atom.text + " ";
    case Atom::Sort::text: return R"(\text{)" + escape(atom.text) + "}";
    case Atom::Sort::code: return set_words({Words::Role::code, atom.text});
    case Atom::Sort::subscript: return "_" + group(atom.inner);
    case Atom::Sort::superscript: return "^" + group(atom.inner);
    case Atom::Sort::ratio: return R"(\tfrac)" + group(atom.inner) + group(atom.bottom);
    case Atom::Sort::fraction: return R"(\frac)" + group(atom.inner) + group(atom.bottom);
    case Atom::Sort::root: return R"(\sqrt)" + group(atom.inner);
    case Atom::Sort::matrix: {
      std::size_t columns = 0;
      for (const Atom& entries : atom.inner) columns = std::max(columns, entries.inner.size());
      return fmt::format(R"(\showworkMatrix{{{}}}{{{}}})", std::string(columns, 'r'),
                         join_each(atom.inner, row, " \\\\\n"));
    }
    default: return set_sign(atom);
  }
}

std::string Typesetter::set_atoms(const Atoms& atoms) {
  const std::vector<std::string_view> known = set_by_neighbours(atoms);
  return join_each(atoms, [&](const Atom& atom, std::size_t i) {
    return known[i].empty() ? set_atom(atom) : std::string(known[i]);
  });
}

std::string Typesetter::set_formula(const Atoms& atoms) {
  const std::vector<std::string_view> known = set_by_neighbours(atoms);
  SourceLines lines;
  for (std::size_t i = 0; i < atoms.size(); ++i) {
    const Atom& atom = atoms[i];
    const bool is_code = atom.sort == Atom::Sort::code;
    if ((is_code || atom.sort == Atom::Sort::text) && atom.text.size() > longest_word) {
      // Text cannot break within mathematics.
      const Words words{is_code ? Words::Role::code : Words::Role::verbatim, atom.text};
      lines.add(R"({}\))" + set_words(words) + R"(\({})");
    } else {
      lines.add(known[i].empty() ? set_atom(atom) : std::string(known[i]));
    }
  }
  return R"(\()" + std::move(lines).finish() + R"(\))";
}

std::string Typesetter::set(const Text& text) {
  const auto set_tex = [this](const Tex& tex) {
    const std::string source =
        tex_as_latex(*tex.root, [this](const Text& one) { return set(one); });
    return tex.displayed ? R"(\showworkDisplay{\(\displaystyle )" + source + R"(\)})"
                         : R"(\()" + source + R"(\))";
  };
  const Overloaded set_passage{[&](const Words& words) { return set_words(words); },
                               [&](const Atoms& atoms) { return set_formula(atoms); }, set_tex};
  SourceLines lines;
  for (const std::span<const Span> run : emphasis_runs(text)) {
    if (run.front().bold) lines.add(R"(\textbf{\boldmath{})");
    if (run.front().italic) lines.add(R"(\textit{)");
    for (const Passage& one : passages_of(run, style_)) lines.add(std::visit(set_passage, one));
    if (run.front().italic) lines.add("}");
    if (run.front().bold) lines.add("}");
  }
  return std::move(lines).finish();
}

std::string Typesetter::set_label(const Picture::Inscription& inscription) {
  const bool bold = inscription.lettering.bold;
  return fmt::format(R"(\showworkLabel{{{:.1f}bp}}{{{}{}}})",
                     text_width(inscription.text, label_font_size, bold) + 1,
                     bold ? R"(\bfseries )" : "", escape(inscription.text));
}

}  // namespace showwork
