#include "output/render/math.hpp"

#include "output/render/characters.hpp"
#include "output/render/plain.hpp"

namespace showwork {
namespace {

using AtomSort = Atom::Sort;

/// A fraction or a root cannot break, so one of more bytes than this is written along the line.
constexpr std::size_t longest_stack = 70;

void extend(Atoms& atoms, Atoms more) { std::ranges::move(more, std::back_inserter(atoms)); }

bool is_sign(const Atom& atom, std::string_view sign) {
  return atom.sort == AtomSort::sign && atom.text == sign;
}

AtomSort sort_of_word(std::string_view word) {
  constexpr std::string_view functions = "log ln exp sin cos tan arcsin arccos arctan min max gcd";
  constexpr std::string_view english = "as at by if in is no of on or so to";
  if (is_word_in(word, functions)) return AtomSort::function;
  return word.size() > 2 || is_word_in(word, english) ? AtomSort::text : AtomSort::variable;
}

Atoms read_math(std::string_view text);

Atom take_atom(std::string_view& text) {
  const auto take_while = [&](auto belongs) { return std::string(take_run(text, belongs)); };
  const auto is_figure = [](char c) { return is_digit(c) || c == '.'; };
  if (text.front() == ' ') return {AtomSort::space, take_while(is_space)};
  if (is_digit(text.front())) return {AtomSort::number, take_while(is_figure)};
  if (const auto word = take_while(is_letter); !word.empty()) return {sort_of_word(word), word};
  const char32_t character = take_character(text);
  if (const auto script = script_of(character)) {
    const AtomSort sort = script->sign == '^' ? AtomSort::superscript : AtomSort::subscript;
    return {.sort = sort, .inner = read_math({&script->full, 1})};
  }
  Atom atom{character >= U'α' && character <= U'ω' ? AtomSort::variable : AtomSort::sign};
  append_character(atom.text, character == '-' ? U'−' : character);
  return atom;
}

/// What a `^` or a `√` applies to: a group without its brackets, or else one atom.
Atoms take_operand(std::string_view& text) {
  int depth = 0;
  for (std::size_t at = 0; text.front() == '(' && at < text.size(); ++at) {
    if (text[at] == '(') ++depth;
    if (text[at] != ')' || --depth > 0) continue;
    return read_math(take_bytes(text, at + 1).substr(1, at - 1));
  }
  return {take_atom(text)};
}

Atoms read_math(std::string_view text) {
  Atoms atoms;
  while (!text.empty()) {
    Atom atom = take_atom(text);
    if (!text.empty() && (is_sign(atom, "^") || is_sign(atom, "√"))) {
      atom = {.sort = atom.text == "^" ? AtomSort::superscript : AtomSort::root,
              .inner = take_operand(text)};
    }
    const bool is_script = atom.sort == AtomSort::subscript || atom.sort == AtomSort::superscript;
    if (is_script && !atoms.empty() && atoms.back().sort == atom.sort) {
      extend(atoms.back().inner, std::move(atom.inner));
    } else {
      atoms.push_back(std::move(atom));
    }
  }
  return atoms;
}

/// One term of a number as it is spelled: "(-3√2/4", "≈1.5e-07".
Atoms read_term(std::string_view term) {
  if (const std::size_t e = term.find('e'); e != nowhere) {
    const int power = std::stoi(std::string(term.substr(e + 1)));
    const char* close = term.ends_with(')') ? ")" : "";
    return read_math(fmt::format("{} × 10^({}){}", term.substr(0, e), power, close));
  }
  const std::size_t slash = term.find('/');
  if (slash == nowhere || term.size() > longest_stack / 2) return read_math(term);
  const std::size_t begin = term.find_first_not_of("(-");
  const std::size_t end = term.find_last_not_of(')') + 1;
  Atoms atoms = read_math(term.substr(0, begin));
  atoms.push_back({AtomSort::ratio, "", read_math(term.substr(begin, slash - begin)),
                   read_math(term.substr(slash + 1, end - slash - 1))});
  extend(atoms, read_math(term.substr(end)));
  return atoms;
}

/// A name that is a letter and a few digits: `u`, `v12`.
bool is_variable(const Words& words) {
  constexpr std::size_t longest = 7;
  const std::string& text = words.text;
  return words.role == Words::Role::name && !text.empty() && text.size() <= longest &&
         is_letter(text.front()) && std::all_of(text.begin() + 1, text.end(), is_digit);
}

/// With its ratios written along the line, as a stack of stacks is hard to read.
Atoms unstacked(Atoms atoms) {
  Atoms line;
  for (Atom& atom : atoms) {
    if (atom.sort != AtomSort::ratio) {
      line.push_back(std::move(atom));
      continue;
    }
    const bool needs_brackets = atoms.size() > 1 && (line.empty() || !is_sign(line.back(), "("));
    if (needs_brackets) line.push_back({AtomSort::sign, "("});
    extend(line, std::move(atom.inner));
    line.push_back({AtomSort::sign, "/"});
    extend(line, std::move(atom.bottom));
    if (needs_brackets) line.push_back({AtomSort::sign, ")"});
  }
  return line;
}

/// A matrix cannot break either, but it may be set a little smaller.
bool fits_a_line(const Array& matrix, const NumberStyle& style) {
  constexpr std::size_t longest_row = 130;
  return all_of(matrix.rows, [&](const std::vector<Text>& row) {
    return display_width(plain(joined(row), style)) <= longest_row;
  });
}

Text along_the_line(const Array& matrix) {
  const auto row = [](const std::vector<Text>& entries) { return "[" + joined(entries) + "]"; };
  return row(each(matrix.rows, row));
}

Atoms atoms_of(std::span<const Span> spans, const NumberStyle& style);

Atoms atoms_of_span(const Span& span, const NumberStyle& style) {
  const auto fits = [&](const Text& text) { return plain(text, style).size() <= longest_stack; };
  const auto inside = [&](const Text& text) { return atoms_of(text.spans(), style); };
  const Overloaded convert{
      [](const Words& words) -> Atoms {
        if (words.role == Words::Role::prose || is_variable(words)) return read_math(words.text);
        return {{words.role == Words::Role::code ? AtomSort::code : AtomSort::text, words.text}};
      },
      [&](const auto& /*an author's*/) -> Atoms { return {{AtomSort::text, plain(span, style)}}; },
      [&](const Numeral&) {
        const std::string spelled = plain(span, style);
        Atoms atoms;
        for (const std::string_view term : split_words(spelled)) {
          if (!atoms.empty()) atoms.push_back({AtomSort::space, " "});
          extend(atoms, read_term(term));
        }
        return atoms;
      },
      [&](const Fraction& parts) -> Atoms {
        if (!fits(parts.top) || !fits(parts.bottom)) {
          return inside(compose("({}) / ({})", parts.top, parts.bottom));
        }
        Atoms top = unstacked(inside(parts.top));
        return {{AtomSort::fraction, "", std::move(top), unstacked(inside(parts.bottom))}};
      },
      [&](const Array& entries) -> Atoms {
        if (!fits_a_line(entries, style)) return inside(along_the_line(entries));
        Atom matrix{AtomSort::matrix};
        for (const std::vector<Text>& row : entries.rows) {
          Atoms& cells = matrix.inner.emplace_back(Atom{AtomSort::group}).inner;
          for (const Text& entry : row) cells.push_back({AtomSort::group, "", inside(entry)});
        }
        return {std::move(matrix)};
      },
      [&](const SquareRoot& root) -> Atoms {
        if (!fits(root.radicand)) return inside(compose("({})^(1/2)", root.radicand));
        return {{AtomSort::root, "", inside(root.radicand)}};
      },
  };
  return std::visit(convert, span.content);
}

Atoms atoms_of(std::span<const Span> spans, const NumberStyle& style) {
  Atoms atoms;
  for (const Span& span : spans) {
    Atoms more = atoms_of_span(span, style);
    if (!atoms.empty() && is_sign(atoms.back(), "^")) {
      atoms.back() = {.sort = AtomSort::superscript, .inner = unstacked(std::move(more))};
    } else {
      extend(atoms, std::move(more));
    }
  }
  int depth = 0;
  for (Atom& atom : atoms) {
    if (is_sign(atom, "(")) ++depth;
    if (is_sign(atom, ")")) --depth;
    atom.bracketed = depth > 0;
  }
  return atoms;
}

bool is_math(const Span& span) {
  const auto* words = std::get_if<Words>(&span.content);
  return span.math || (words != nullptr && is_variable(*words));
}

Passage passage_of(const Span& span, const NumberStyle& style) {
  if (const auto* words = std::get_if<Words>(&span.content)) return *words;
  if (const auto* tex = std::get_if<Tex>(&span.content)) return *tex;
  if (std::holds_alternative<FigureReference>(span.content)) {
    return Words{Words::Role::verbatim, plain(span, style)};
  }
  return atoms_of({&span, 1}, style);
}

}  // namespace

std::vector<Passage> passages_of(std::span<const Span> spans, const NumberStyle& style) {
  std::vector<Passage> passages;
  for (auto next = spans.begin(); next != spans.end();) {
    const auto end = std::find_if_not(next, spans.end(), is_math);
    passages.push_back(end == next ? passage_of(*next, style) : atoms_of({next, end}, style));
    next = end == next ? end + 1 : end;
  }
  return passages;
}

std::vector<std::span<const Span>> emphasis_runs(const Text& text) {
  std::vector<std::span<const Span>> runs;
  for (auto next = text.spans().begin(); next != text.spans().end();) {
    const auto end = std::find_if(next, text.spans().end(), [&](const Span& span) {
      return span.italic != next->italic || span.bold != next->bold;
    });
    runs.emplace_back(std::exchange(next, end), end);
  }
  return runs;
}

}  // namespace showwork
