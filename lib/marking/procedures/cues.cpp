// The signs by which a line is known before it is read.

#include "marking/procedures/syntax.hpp"

namespace showwork::procedures {
namespace {

constexpr std::string_view end_words =
    "end endif endwhile endfor endforeach endloop endrepeat endfunction endprocedure fi od done "
    "wend";

}  // namespace

bool is_sentence(std::span<const Token> line) {
  constexpr int fewest_in_a_row = 4;
  int words = 0;
  return any_of(line, [&](const Token& token) {
    words = token.is_word() ? words + 1 : 0;
    return words == fewest_in_a_row;
  });
}

bool is_about_time(std::span<const Token> line) {
  return has_any(line, "o θ time runtime complexity linear proportional constant once");
}

bool may_be_step(std::span<const Token> line) {
  const bool is_code =
      line.size() > 1 && !is_about_time(line.first(1)) && line[1].is_any("= := <- . -> ( [");
  return is_code || line[0].is_any("add append return then now next finally do also") ||
         has_any(line, "repeat reverse similarly likewise remove sort afterwards") ||
         (!is_about_time(line) && has_any(line, "same assume assuming assumes other = := <-"));
}

bool is_order(const Token& word) {
  return is_command(word) || word.is_any("clear reset initialize initialise find scan search sort");
}

bool is_variable(const Code& in) {
  return in.assigns(1) ||
         (!in.peek(1).spaced && in.peek(1).is_any(". -> [") && !in.peek(2).is_any("\n ]"));
}

bool at_end_word(const Code& in) { return !is_variable(in) && in.peek().is_any(end_words); }

bool has_end_words(const Script& script) { return script.has(end_words); }

bool calls_for_each(const Code& in) {
  const auto line = in.rest_of_line();
  const auto call = std::ranges::find(line, "foreach", &Token::text);
  return call != line.end() && !has_any({line.begin(), call}, "{ ;");
}

bool is_bare_test(std::span<const Token> header) {
  return !header.empty() && header.back().is("{") && !has_any(header, "; in of : := = <-");
}

bool is_open_ended(const Code& in) {
  const auto line = in.rest_of_line();
  return !line.empty() && has_any(line.first(line.size() - 1), ";") && !has_any(line, end_words) &&
         !has_any(line, "{ begin else until");
}

bool has_body_below(const Code& in) {
  Code below = in;
  below.skip(in.rest_of_line().size());
  const bool is_opened = below.previous().is_any(": do {");
  below.skip();
  return is_opened && !below.done() && below.place().indent > in.place().indent;
}

bool begins_class(const Code& in) {
  const auto line = in.rest_of_line();
  return Code(in).take_one_of("class, public class, struct") &&
         has_any(line.first(std::min<std::size_t>(line.size(), 4)), "{ :");
}

bool take_marker_below(Code& in) {
  Code below = in;
  if (!below.take("\n") || !below.take_any("do then")) return false;
  const auto line = below.rest_of_line();
  const bool is_own_loop = below.previous().is("do") && (line.empty() || line[0].is_any("{ :") ||
                                                         has_any(line.subspan(1), "while until"));
  if (!is_own_loop) in = below;
  return !is_own_loop;
}

bool closes_repeat(const Code& in) {
  Code below = in;
  below.skip(in.rest_of_line().size() + 1);
  return !has_any(in.rest_of_line(), "{ : do") && below.place().indent <= in.place().indent;
}

}  // namespace showwork::procedures
