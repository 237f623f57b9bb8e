#pragma once

#include "core/base/encoding.hpp"
#include "core/base/work.hpp"

namespace showwork {

/// A text that is being read, and what to call it in a message.
struct Source {
  std::string name;
  std::string text;
  /// For the files that it names.
  Encoding encoding;

  /// Where `piece`, a view into `text`, begins.
  std::size_t offset_of(std::string_view piece) const {
    return static_cast<std::size_t>(piece.data() - text.data());
  }
};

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

}  // namespace showwork
