#include "kinds/shared/meshes/variables.hpp"

#include "core/base/strings.hpp"
#include "kinds/shared/meshes/mesh_names.hpp"

namespace showwork {
namespace {

void rename_in(std::string& code, const Variable& variable) {
  const auto is_letter_at = [&](std::size_t at) { return at < code.size() && is_letter(code[at]); };
  for (std::size_t at = 0; (at = code.find(variable.letter, at)) != std::string::npos; ++at) {
    if (!is_letter_at(at - 1) && !is_letter_at(at + 1)) code.replace(at, 1, variable.word);
  }
}

/// Lines up the comments again, after some lines have grown.
std::string with_comments_aligned(std::string_view code) {
  const auto statement_of = [](std::string_view line) {
    line = line.substr(0, line.find("//"));
    return line.substr(0, line.find_last_not_of(' ') + 1);
  };
  std::size_t column = 0;
  for (const std::string_view line : split(code, '\n')) {
    if (line.find("//") < line.size()) column = std::max(column, statement_of(line).size() + 2);
  }
  std::vector<std::string> lines;
  for (const std::string_view line : split(code, '\n')) {
    std::string& aligned = lines.emplace_back(statement_of(line));
    if (line.find("//") > line.size()) continue;
    aligned.resize(column, ' ');
    aligned += line.substr(line.find("//"));
  }
  return join(lines, "\n");
}

void rename_in(Step& step, const Variable& variable) {
  if (auto* listing = std::get_if<Listing>(&step)) {
    rename_in(listing->code, variable);
    listing->code = with_comments_aligned(listing->code);
  }
  change_texts(step, [&](Text& text) {
    for (Span& span : text.spans()) {
      auto* words = std::get_if<Words>(&span.content);
      if (words != nullptr && words->role == Words::Role::code) rename_in(words->text, variable);
    }
  });
}

}  // namespace

void rename_variables(const Dcel& mesh, std::initializer_list<Variable> variables, Steps& steps,
                      std::size_t begin) {
  const MeshNames names(mesh);
  for (const Variable& variable : variables) {
    const std::string letter(variable.letter);
    const bool is_taken = mesh.find_vertex(letter) || names.find(HalfEdgeName{letter});
    if (!is_taken || variable.word == letter) continue;
    for (Step& step : std::span(steps.all()).subspan(begin)) rename_in(step, variable);
  }
}

}  // namespace showwork
