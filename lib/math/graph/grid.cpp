#include "math/graph/grid.hpp"

#include <charconv>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

struct MapHeader {
  std::optional<std::int64_t> width;
  std::optional<std::int64_t> height;
};

std::int64_t read_size(const Source& source, std::string_view word) {
  std::int64_t size = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), size);
  if (error != std::errc() || end != word.data() + word.size() || size < 1) {
    throw LocatedError(source, source.offset_of(word), "expected a whole number above 0");
  }
  return size;
}

/// Reads the lines up to "map", and removes them from `lines`.
MapHeader take_header(const Source& source, std::span<const std::string_view>& lines) {
  MapHeader header;
  for (; !lines.empty(); lines = lines.subspan(1)) {
    const auto words = split_words(lines.front().substr(0, lines.front().find('#')));
    if (words.empty()) continue;
    const std::string word = fold_case(words.front());
    if (word == "map" && header.width && header.height) {
      lines = lines.subspan(1);
      return header;
    }
    if (words.size() != 2 || (word != "type" && word != "width" && word != "height")) break;
    if (word != "type") {
      (word == "width" ? header.width : header.height) = read_size(source, words[1]);
    }
  }
  throw LocatedError(
      source, lines.empty() ? 0 : source.offset_of(lines.front()),
      R"(a map must begin with the lines "type octile", "height H", "width W" and "map")");
}

}  // namespace

void Grid::add_row(std::string_view cells) {
  const std::size_t odd = cells.find_first_not_of(".GS#@OTW");
  if (odd != std::string_view::npos) {
    std::string_view after = cells.substr(odd);
    take_character(after);
    throw RowError(
        fmt::format("{} is not a cell; write . for an open cell and # for a blocked cell",
                    in_quotes(cells.substr(odd, cells.size() - after.size() - odd))),
        odd);
  }
  if (cells.empty()) throw RowError("a row needs at least one cell", 0);
  if (width_ == 0) width_ = std::ssize(cells);
  if (std::ssize(cells) != width_) {
    throw RowError(
        fmt::format("this row has {}, but the first row has {}; give every row the same length",
                    counted(cells.size(), "cell"), width_),
        std::min<std::size_t>(cells.size(), width_));
  }
  if (open_.size() + cells.size() > most_cells) {
    throw RowError(
        fmt::format("the grid is larger than the limit of {} cells", grouped(most_cells)), 0);
  }
  for (const char cell : cells) open_.push_back(cell == '.' || cell == 'G' || cell == 'S');
}

Grid read_moving_ai_map(const Source& source) {
  const std::vector<std::string_view> all_lines = split(source.text, '\n');
  std::span<const std::string_view> lines = all_lines;
  const MapHeader header = take_header(source, lines);

  Grid grid;
  for (const std::string_view line : lines) {
    const std::string_view row = trim(line);
    if (row.empty()) continue;
    const auto fail = [&](std::size_t column, std::string_view message) {
      throw LocatedError(source, source.offset_of(row) + column, message);
    };
    if (grid.height() == *header.height) {
      fail(0, fmt::format("the header gives a height of {}, but more rows follow", *header.height));
    }
    try {
      grid.add_row(row);
    } catch (const Grid::RowError& error) {
      fail(error.column, error.what());
    }
    if (grid.width() != *header.width) {
      fail(0, fmt::format("the header gives a width of {}, but this row has {}", *header.width,
                          counted(row.size(), "cell")));
    }
  }
  if (grid.height() != *header.height) {
    throw LocatedError(source, source.text.find_last_not_of('\n'),
                       fmt::format("the header gives a height of {}, but the file ends after {}",
                                   *header.height, counted(grid.height(), "row")));
  }
  return grid;
}

std::string cell_name(std::int64_t column, std::int64_t row) {
  return fmt::format("{},{}", column, row);
}

NamedGraph graph_of(const Grid& grid, Moves moves) {
  NodeMap<std::string> names;
  NodeMap<RealPoint> positions;
  std::vector<Graph::Edge> edges;
  std::vector<NodeId> nodes(grid.width() * grid.height());
  const auto node_at = [&](std::int64_t x, std::int64_t y) -> NodeId& {
    return nodes[x * grid.height() + y];
  };
  const Number diagonal = sqrt(Number(2));

  // Going column by column gives alphabetical order. Each cell is joined to its earlier neighbours.
  for (std::int64_t x = 0; x < grid.width(); ++x) {
    for (std::int64_t y = 0; y < grid.height(); ++y) {
      if (!grid.is_open(x, y)) continue;
      const NodeId node = node_at(x, y) = names.add(cell_name(x, y));
      positions.add({x, y});
      if (grid.is_open(x, y - 1)) edges.push_back({node_at(x, y - 1), node, 1});
      if (!grid.is_open(x - 1, y)) continue;
      edges.push_back({node_at(x - 1, y), node, 1});
      for (const std::int64_t row : {y - 1, y + 1}) {
        if (moves == Moves::eight && grid.is_open(x, row) && grid.is_open(x - 1, row)) {
          edges.push_back({node_at(x - 1, row), node, diagonal});
        }
      }
    }
  }
  return {Graph(names.size(), std::move(edges), Graph::Direction::undirected), std::move(names),
          std::move(positions)};
}

}  // namespace showwork
