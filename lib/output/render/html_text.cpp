#include "output/render/html_text.hpp"

#include "core/base/overloaded.hpp"
#include "core/base/strings.hpp"
#include "output/render/math.hpp"
#include "output/render/svg.hpp"
#include "output/render/tex_output.hpp"

namespace showwork {
namespace {

std::string element(std::string_view tag, std::string_view content) {
  return fmt::format("<{0}>{1}</{0}>", tag, content);
}

std::string html_atoms(const Atoms& atoms);

/// The unseen signs keep the meaning of what is copied or read aloud.
std::string html_group(const Atoms& atoms) {
  const std::string content = html_atoms(atoms);
  if (atoms.size() <= 1) return element("span", content);
  return element("span", "<span class=unseen>(</span>" + content + "<span class=unseen>)</span>");
}

std::string html_matrix(const Atoms& rows) {
  std::string html;
  for (const Atom& row : rows) {
    std::string entries;
    for (const Atom& entry : row.inner) entries += element("span", html_atoms(entry.inner) + " ");
    html += element("span", entries);
  }
  return fmt::format(R"(<span class="matrix">{}</span>)", html);
}

std::string html_atom(const Atom& atom) {
  switch (atom.sort) {
    case Atom::Sort::matrix: return html_matrix(atom.inner);
    case Atom::Sort::variable: return element("var", atom.text);
    case Atom::Sort::code: return element("code", escape_markup(atom.text));
    case Atom::Sort::space: return atom.bracketed ? "&nbsp;" : " ";
    case Atom::Sort::subscript: return element("sub", html_atoms(atom.inner));
    case Atom::Sort::superscript: return element("sup", html_atoms(atom.inner));
    case Atom::Sort::ratio:
    case Atom::Sort::fraction:
      return fmt::format(R"(<span class="fraction{}">{}<span class=unseen>/</span>{}</span>)",
                         atom.sort == Atom::Sort::ratio ? " ratio" : "", html_group(atom.inner),
                         html_group(atom.bottom));
    case Atom::Sort::root:
      return fmt::format(R"(<span class="root">√{}</span>)", html_group(atom.inner));
    default: return escape_markup(atom.text);
  }
}

std::string html_atoms(const Atoms& atoms) {
  std::string html;
  for (const Atom& atom : atoms) html += html_atom(atom);
  return html;
}

}  // namespace

std::string html_text(const Text& text, const NumberStyle& style) {
  const Overloaded convert{
      [](const Words& words) {
        if (words.role == Words::Role::line_break) return std::string("<br>\n");
        if (words.role == Words::Role::indent) return replace_all(words.text, " ", "&ensp;");
        const std::string safe = replace_all(escape_markup(words.text), "  ", "&nbsp; ");
        return words.role == Words::Role::code ? element("code", safe) : safe;
      },
      [](const Atoms& atoms) { return html_atoms(atoms); },
      [&](const Tex& tex) {
        return tex_as_mathml(tex, [&](const Text& words) { return html_text(words, style); });
      },
  };
  std::string html;
  for (const std::span<const Span> run : emphasis_runs(text)) {
    std::string piece;
    for (const Passage& passage : passages_of(run, style)) piece += std::visit(convert, passage);
    if (run.front().italic) piece = element("em", piece);
    html += run.front().bold ? element("strong", piece) : piece;
  }
  return html;
}

}  // namespace showwork
