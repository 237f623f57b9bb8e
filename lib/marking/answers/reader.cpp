#include "marking/answers/grammar.hpp"

namespace showwork {

std::string Misfit::message() const {
  if (!why.empty()) return why;
  const std::string_view typed = trim(at);
  if (typed.empty()) return fmt::format("{} is missing here", needed.empty() ? "the rest" : needed);
  if (names != nullptr && !names->names().empty() && names->find(typed) == nullptr) {
    return names->unknown(strip(typed, "\""));
  }
  return fmt::format("it is not clear what {} means here{}{}", in_quotes(typed),
                     needed.empty() ? "" : "; expected ", needed);
}

void Reader::imply(std::string_view answer, Value value) const {
  run_->implied.push_back({std::string(answer), std::move(value)});
}

std::optional<Reader> Reader::inside() const {
  const std::size_t in_angles = at("<") ? after().up_to("< > \n").size() : 0;
  const std::size_t whole = at("<") && peek(in_angles + 1).is(">") ? in_angles + 2 : group_size();
  if (whole == 0) return std::nullopt;
  Reader inner = first(whole - 1).after();
  inner.skip_any("\n");
  inner.is_item = inner.ends_with_line = false;
  return inner;
}

Reader Reader::up_to(std::string_view signs) const {
  Reader end = *this;
  for (; !end.done() && !end.at(signs); end.skip_unit()) spend(2);
  return until(end);
}

Reader Reader::take_up_to(std::string_view signs) {
  const Reader part = up_to(signs);
  skip(part.size());
  return part;
}

Reader Reader::first(std::size_t count) const {
  Reader part = *this;
  part.end_at(position() + std::min(count, size()));
  return part;
}

Reader Reader::after(std::size_t count) const {
  Reader part = *this;
  part.skip(count);
  return part;
}

Reading Reader::take_one_of(const Vocabulary& names) {
  const std::string* name = names.take(*this);
  return name != nullptr ? Reading(*name) : std::nullopt;
}

bool Reader::take_own_title() { return take_title(*this, field()) != nullptr; }

bool Reader::at_name() const {
  const auto& [names, labels] = lexicon();
  Reader ahead = *this;
  if (names.take(ahead) != nullptr || labels.take(ahead) != nullptr) return true;
  const bool is_english = is_small_word(peek()) || is_noun(peek(), field());
  return !is_english && (!names.take_joined(ahead).empty() || !labels.take_joined(ahead).empty());
}

bool Reader::at_harmless() const {
  const Token& next = peek(1);
  // The 2 of `Vector2(1, 3)` is part of the word, and no factor.
  if (!peek().is_word() || at("up", "to") || (next.is_number() && !next.spaced)) return false;
  if (at("a i")) {
    const bool is_english = at("a") ? is_noun(next, field()) : is_small_word(next);
    return is_english && next.spaced && !next.is_any("and then to");
  }
  // Alone, these could stand for an item of a path.
  const bool is_place = at("start goal end finish source target destination origin");
  if (is_place && !next.is_word() && !next.is(":") && !previous().opens()) return false;
  return (is_small_word(peek()) || is_noun(peek(), field())) && !at_name();
}

std::string_view Reader::here() const {
  if (done()) return previous().typed.substr(previous().typed.size());
  // A name may be several tokens: `bb2`.
  Reader end = after();
  const auto goes_on = [&] { return end.peek().is_alphanumeric() || end.at("_"); };
  while (peek().is_word() && !end.peek().spaced && goes_on()) end.skip();
  return end.typed_since(position());
}

std::nullopt_t Reader::needs(std::string_view what, const Vocabulary* names) const {
  Misfit& misfit = run_->misfit;
  const std::string_view place = done() ? here() : peek().typed;
  const bool is_further =
      misfit.at.data() == nullptr || std::less()(misfit.at.data(), place.data());
  const bool is_name_like =
      peek().sort != Token::Sort::sign && !casts_doubt(peek()) && !is_small_word(peek());
  if (misfit.why.empty() && is_further) misfit = {here(), what, is_name_like ? names : nullptr};
  return std::nullopt;
}

std::nullopt_t Reader::fail(std::string why) const {
  if (run_->misfit.why.empty()) run_->misfit = {.at = here(), .why = std::move(why)};
  return std::nullopt;
}

}  // namespace showwork
