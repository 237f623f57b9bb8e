#include "marking/answers/reader.hpp"

#include "core/base/strings.hpp"
#include "core/base/work.hpp"
#include "marking/answers/words.hpp"

namespace showwork {

std::string Misfit::message() const {
  if (!why.empty()) return why;
  const std::string_view typed = trim(at);
  if (typed.empty()) return fmt::format("{} is missing here", needed.empty() ? "the rest" : needed);
  if (names != nullptr && !names->names().empty()) return names->unknown(strip(typed, "\""));
  return fmt::format("it is not clear what {} means here{}{}", in_quotes(typed),
                     needed.empty() ? "" : "; expected ", needed);
}

void Reader::imply(std::string_view answer, Value value) const {
  run_->implied.push_back({std::string(answer), std::move(value)});
}

std::optional<Reader> Reader::inside() const {
  std::size_t size = group_size();
  if (peek().is("<")) {
    Reader after = *this;
    after.skip();
    const Reader content = after.up_to("< > \n");
    if (after.peek(content.rest().size()).is(">")) size = content.rest().size() + 2;
  }
  if (size == 0) return std::nullopt;
  Reader inner = *this;
  inner.end_at(position() + size - 1);
  inner.skip();
  while (inner.take("\n")) continue;
  inner.is_item = inner.ends_with_line = false;
  return inner;
}

Reader Reader::up_to(std::string_view signs) const {
  Reader ahead = *this;
  for (; !ahead.done() && !ahead.peek().is_any(signs); ahead.skip_unit()) spend(2);
  Reader part = *this;
  part.end_at(ahead.position());
  return part;
}

Reader Reader::over(std::span<const Token> tokens) const {
  Reader other = *this;
  static_cast<Cursor&>(other) = Cursor(tokens);
  return other;
}

bool Reader::at_name() const {
  Reader ahead = *this;
  if (lexicon().names.take(ahead) != nullptr || lexicon().labels.take(ahead) != nullptr) {
    return true;
  }
  const bool is_english = is_small_word(peek()) || is_noun(peek(), field());
  return !is_english && (!lexicon().names.take_joined(ahead).empty() ||
                         !lexicon().labels.take_joined(ahead).empty());
}

bool Reader::at_harmless() const {
  const Token& word = peek();
  const Token& next = peek(1);
  if (!word.is_word()) return false;
  if (word.is_any("a i")) {
    const bool is_english = word.is("a") ? is_noun(next, field()) : is_small_word(next);
    return is_english && next.spaced && !next.is_any("and then to");
  }
  if (word.is("up") && next.is("to")) return false;
  // Alone, these could stand for an item of a path.
  const bool is_place = word.is_any("start goal end finish source target destination origin");
  if (is_place && !next.is_word() && !next.is(":") && !previous().opens()) return false;
  return (is_small_word(word) || is_noun(word, field())) && !at_name();
}

std::string_view Reader::here() const {
  if (done()) return previous().typed.substr(previous().typed.size());
  // A name may be several tokens: `bb2`.
  Reader ahead = *this;
  ahead.skip();
  while (peek().is_word() && !ahead.peek().spaced &&
         (ahead.peek().is_word() || ahead.peek().is_number() || ahead.peek().is("_"))) {
    ahead.skip();
  }
  return ahead.typed_since(position());
}

std::nullopt_t Reader::needs(std::string_view what, const Vocabulary* names) const {
  Misfit& misfit = run_->misfit;
  const std::string_view place = done() ? here() : peek().typed;
  const bool is_further =
      misfit.at.data() == nullptr || std::less()(misfit.at.data(), place.data());
  const bool is_name_like = peek().sort != Token::Sort::sign && !is_hedge(peek()) &&
                            !is_negation(peek()) && !is_small_word(peek());
  if (misfit.why.empty() && is_further) misfit = {here(), what, is_name_like ? names : nullptr};
  return std::nullopt;
}

std::nullopt_t Reader::fail(std::string why) const {
  if (run_->misfit.why.empty()) run_->misfit = {.at = here(), .why = std::move(why)};
  return std::nullopt;
}

}  // namespace showwork
