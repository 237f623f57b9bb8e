#include <set>

#include "core/base/strings.hpp"
#include "kinds/search/graph_facts/kind.hpp"
#include "marking/answers/line_numbers.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/answers/scan.hpp"

namespace showwork::graph_facts {
namespace {

/// Both ends of each edge, if the text is a list of edges.
std::optional<List> read_ends(std::string_view text, const Lexicon& lexicon) {
  return attempt([&] {
    List ends;
    const Value listed = read_value(text, shape_of<std::vector<Ends>>(), lexicon);
    for (const Value& edge : listed.list()) ends.insert(ends.end(), {edge[0], edge[1]});
    return ends;
  });
}

/// Nodes, or edges in brackets, which give both their ends.
std::optional<Value> read_walk(std::string_view text, const Lexicon& lexicon) {
  auto walk = attempt([&] { return read_value(text, path_shape(), lexicon).list(); });
  if (!walk) walk = read_ends(text, lexicon);
  if (!walk || walk->empty()) return std::nullopt;
  return Value(*std::move(walk));
}

/// Reads the line as a path before `at` and a cost after it, if that is possible.
std::optional<Value> read_cut(std::string_view line, std::size_t at, const Lexicon& lexicon) {
  constexpr std::string_view word = "cost";
  std::string_view path = strip(line.substr(0, at), ",:");
  std::string_view cost = strip(line.substr(at), ",:=");
  cost = inside_brackets(cost).value_or(cost);
  if (cost.starts_with(word)) cost = strip(cost.substr(word.size()), ":=");
  if (path.ends_with(word) && lexicon.names.find(word) == nullptr) path.remove_suffix(word.size());
  // The last dash of `a-b-3` is not a minus sign, and the 3 is not a cost.
  if (cost.starts_with('-') || path.ends_with('-') || path.ends_with('>')) return std::nullopt;
  // What follows a comma is another path, which must not be read as working.
  if (split_loose(cost, ",").size() > 1 && find_loose(cost, ":=") != nowhere) return std::nullopt;
  const auto number = attempt([&] { return read_value(cost, shape::number(), lexicon); });
  const auto nodes = number ? read_walk(path, lexicon) : std::nullopt;
  if (!nodes) return std::nullopt;
  return Record{{"path", *nodes}, {"cost", *number}};
}

std::optional<Value> read_line(std::string_view line, const Lexicon& lexicon) {
  if (const std::size_t sign = find_loose(line, ":="); sign != nowhere) {
    if (auto row = read_cut(line, sign, lexicon)) return row;
  }
  constexpr std::size_t longest_unmarked = 200;
  if (line.size() > longest_unmarked) return std::nullopt;
  for (std::size_t at = line.size(); at-- > 1;) {
    if (!is_space(line[at]) && line[at] != '(' && line[at] != ',') continue;
    if (auto row = read_cut(line, at, lexicon)) return row;
  }
  return std::nullopt;
}

/// Several paths on one line, each ending at the comma after its cost: `abd = 20, a, c, d: 31`.
std::optional<List> read_several(std::string_view line, const Lexicon& lexicon) {
  const Pieces pieces = split_loose(line, ",");
  List rows;
  std::size_t first = 0;
  for (std::size_t last = 0; last < pieces.size(); ++last) {
    if (!read_line(pieces[last], lexicon)) continue;
    auto row = read_line(spanning(pieces[first], pieces[last]), lexicon);
    if (!row) return std::nullopt;
    rows.push_back(*std::move(row));
    first = last + 1;
  }
  if (rows.size() < 2 || first < pieces.size()) return std::nullopt;
  return rows;
}

/// The text's lines, but a path that is broken after an arrow or before its cost stays whole.
Pieces whole_lines(std::string_view text) {
  Pieces lines;
  for (const std::string_view line : split_loose(text, ";\n")) {
    if (!lines.empty() && std::string_view(">:=+").find(lines.back().back()) != nowhere) {
      lines.back() = spanning(lines.back(), line);
    } else {
      lines.push_back(line);
    }
  }
  return lines;
}

enum class Chain { path, cycle };

/// The nodes visited, if `ends` holds the two ends of each edge of such a chain, in order.
std::optional<List> chained(const List& ends, bool directed, Chain sort) {
  std::set<std::string> nodes;
  for (const Value& end : ends) nodes.insert(end.text());
  const std::size_t edges = nodes.size() - (sort == Chain::path ? 1 : 0);
  if (ends.empty() || ends.size() != 2 * edges) return std::nullopt;
  for (std::size_t first = 0; first < (directed ? 1U : 2U); ++first) {
    List chain{ends[first]};
    for (std::size_t i = 0; i < ends.size(); i += 2) {
      if (ends[i] != chain.back() && (directed || ends[i + 1] != chain.back())) break;
      chain.push_back(ends[ends[i] == chain.back() ? i + 1 : i]);
    }
    const bool closes = chain.front() == chain.back();
    if (chain.size() == edges + 1 && closes == (sort == Chain::cycle)) return chain;
  }
  return std::nullopt;
}

/// The ends of the same edges, reordered so that each edge starts where the one before it ends.
List end_to_end(List ends, bool directed) {
  for (std::size_t next = 2; next < ends.size(); next += 2) {
    for (std::size_t i = next; i < ends.size(); i += directed ? 2 : 1) {
      if (ends[i] != ends[next - 1]) continue;
      if (i % 2 == 1) std::swap(ends[i], ends[i - 1]);
      std::swap(ends[next], ends[i - i % 2]);
      std::swap(ends[next + 1], ends[i - i % 2 + 1]);
      break;
    }
  }
  return ends;
}

}  // namespace

OwnReader cycle_reader(bool directed) {
  return [directed](std::string_view text, const Lexicon& lexicon) -> std::optional<Value> {
    constexpr std::size_t most_ends_sorted = 200;
    if (const auto ends = read_ends(text, lexicon); ends && ends->size() <= most_ends_sorted) {
      if (auto nodes = chained(end_to_end(*ends, directed), directed, Chain::cycle)) {
        return *std::move(nodes);
      }
    }
    return read_walk(text, lexicon);
  };
}

std::optional<Value> read_shortest(std::string_view text, const Lexicon& lexicon) {
  if (auto walk = read_walk(text, lexicon)) return walk;
  // A bare number at the end may be a mistyped node.
  if (text.find_first_of("(:=") == nowhere && text.find("cost") == nowhere) return std::nullopt;
  const auto row = read_line(text, lexicon);
  return row ? std::optional((*row)["path"]) : std::nullopt;
}

std::optional<Value> read_paths(std::string_view text, const Lexicon& lexicon) {
  List rows;
  for (const std::string_view line : whole_lines(text)) {
    if (const auto several = read_several(line, lexicon)) {
      rows.insert(rows.end(), several->begin(), several->end());
      continue;
    }
    auto row = read_line(line, lexicon);
    if (!row) row = read_line(without_line_number(line), lexicon);
    if (!row) return std::nullopt;
    rows.push_back(*std::move(row));
  }
  return rows;
}

List path_meant(const List& written, bool directed) {
  return chained(written, directed, Chain::path).value_or(written);
}

List cycle_meant(const List& written, bool directed) {
  List nodes = chained(written, directed, Chain::cycle).value_or(written);
  if (nodes.size() > 1 && nodes.front() == nodes.back()) nodes.pop_back();
  return nodes;
}

}  // namespace showwork::graph_facts
