#pragma once

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/base/work.hpp"

namespace showwork {

struct Source;

/// Something that the user can fix: bad input, a limit passed or a failed write.
///
/// A message starts in lower case, names the cause and says what to do. Code that knows no
/// position throws a plain Error, and a caller that knows one adds it (see `Place::blame`).
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  template <class First, class... Rest>
  Error(fmt::format_string<First, Rest...> pattern, First&& first, Rest&&... rest)
      : std::runtime_error(fmt::vformat(pattern, fmt::make_format_args(first, rest...))) {}
};

/// An Error that shows its place:
///
///     hw2.json:7:11: edges[3][1]: no node is named "bb" (did you mean "b"?)
///         ["a", "bb", 4],
///               ^
class LocatedError : public Error {
 public:
  LocatedError(const Source& source, std::size_t offset, std::string_view message);

 private:
  friend class ErrorList;
  explicit LocatedError(const std::string& messages) : Error(messages) {}
};

/// A text that is being read, and what to call it in a message.
struct Source {
  std::string name;
  std::string text;
  Encoding encoding;  // For the files that it names.

  /// Where `piece`, a view into `text`, begins.
  std::size_t offset_of(std::string_view piece) const { return piece.data() - text.data(); }

  template <class... Args>
  [[noreturn]] void fail(std::size_t offset, fmt::format_string<Args...> pattern,
                         Args&&... args) const {
    throw LocatedError(*this, offset, fmt::vformat(pattern, fmt::make_format_args(args...)));
  }
};

/// Returns `work()`, and passes the message of any Error without a place to `where.fail`.
template <class Where, class Work>
auto locate_errors(const Where& where, Work work) {
  try {
    return work();
  } catch (const LocatedError&) {
    throw;
  } catch (const Error& error) {
    where.fail(error.what());
  } catch (const TooMuchWork& error) {
    where.fail(error.what());
  }
}

/// A spot in a source that outlives the reading of it.
struct Place {
  std::shared_ptr<const Source> source;
  std::size_t offset = 0;
  std::string path;  // Of a key: "edges[3]".

  [[noreturn]] void fail(std::string_view message) const;
  template <class First, class... Rest>
  [[noreturn]] void fail(fmt::format_string<First, Rest...> pattern, First&& first,
                         Rest&&... rest) const {
    fail(fmt::vformat(pattern, fmt::make_format_args(first, rest...)));
  }

  /// Returns `work()`. An Error from it that has no place of its own is reported here.
  template <class Work>
  auto blame(Work work) const {
    return locate_errors(*this, work);
  }
};

/// The line that holds byte `offset`, and below it a caret.
std::string excerpt(const Source& source, std::size_t offset);

/// The line, counted from 1, that holds byte `offset`.
std::size_t line_number(const Source& source, std::size_t offset);

/// Gathers the errors of a file, so that one run reports them all:
///
///     ErrorList errors;
///     for (const Node edge : edges) errors.attempt([&] { read_edge(edge); });
///     errors.raise();
class ErrorList {
 public:
  /// Runs `work`, and keeps the LocatedError that it throws. Once the list is full, it runs
  /// nothing. Returns whether `work` was done without adding an error.
  template <class Work>
  bool attempt(Work work) {
    if (is_full()) return false;
    const std::size_t before = failures_;
    try {
      work();
    } catch (const LocatedError& error) {
      add(error);
    }
    return failures_ == before;
  }

  /// Says that an error left this key without a usable value. A later error that names the key
  /// only follows from that one, and is not reported.
  void doubt(std::string_view key) { doubted_.emplace_back(key); }
  bool doubts(std::string_view key) const { return has(doubted_, key); }

  bool empty() const { return messages_.empty(); }
  /// Throws one LocatedError with all the messages, if there are any.
  void raise() const;

 private:
  static constexpr std::size_t most_messages = 20;

  bool is_full() const { return messages_.size() == most_messages; }
  void add(const LocatedError& error);

  std::vector<std::string> messages_;
  std::vector<std::string> doubted_;
  std::size_t failures_ = 0;
};

}  // namespace showwork
