#include "math/graph/grid.hpp"

namespace showwork {
namespace {

constexpr std::string_view cell_signs = ".GS#@OTW";

struct MapHeader {
  std::int64_t width = 0;
  std::int64_t height = 0;
};

/// Reads the lines up to "map", and removes them from `lines`.
MapHeader take_header(const Source& source, std::span<const std::string_view>& lines) {
  MapHeader header;
  for (; !lines.empty(); lines = lines.subspan(1)) {
    const auto words = split_words(lines.front().substr(0, lines.front().find('#')));
    if (words.empty()) continue;
    const std::string word = fold_case(words.front());
    if (word == "map" && header.width > 0 && header.height > 0) {
      lines = lines.subspan(1);
      return header;
    }
    if (words.size() != 2 || !is_word_in(word, "type width height")) break;
    if (word == "type") continue;
    const auto size = static_cast<std::int64_t>(whole_number(words[1]).value_or(0));
    if (size < 1) source.fail(source.offset_of(words[1]), "expected a whole number above 0");
    (word == "width" ? header.width : header.height) = size;
  }
  source.fail(lines.empty() ? 0 : source.offset_of(lines.front()),
              R"(a map must begin with the lines "type octile", "height H", "width W" and "map")");
}

/// How many bytes into a row that `add_row` has refused the fault is.
std::size_t fault_in(std::string_view row, std::size_t width) {
  if (const std::size_t odd = row.find_first_not_of(cell_signs); odd != nowhere) return odd;
  return row.size() == width ? 0 : std::min(row.size(), width);
}

}  // namespace

void Grid::add_row(std::string_view cells) {
  if (const std::size_t odd = cells.find_first_not_of(cell_signs); odd != nowhere) {
    std::string_view after = cells.substr(odd);
    take_character(after);
    throw Error("{} is not a cell; write . for an open cell and # for a blocked cell",
                in_quotes(text_before(after, cells.substr(odd))));
  }
  if (cells.empty()) throw Error("a row needs at least one cell");
  if (width_ == 0) width_ = std::ssize(cells);
  if (std::ssize(cells) != width_) {
    throw Error("this row has {}, but the first row has {}; give every row the same length",
                counted(cells.size(), "cell"), width_);
  }
  if (open_.size() + cells.size() > most_cells) {
    throw Error("the grid is larger than the limit of {} cells", grouped(most_cells));
  }
  for (const char cell : cells) open_.push_back(cell == '.' || cell == 'G' || cell == 'S');
}

Grid read_moving_ai_map(const Source& source) {
  const std::vector<std::string_view> all_lines = split(source.text, '\n');
  std::span<const std::string_view> lines = all_lines;
  const auto [width, height] = take_header(source, lines);

  Grid grid;
  for (const std::string_view line : lines) {
    const std::string_view row = trim(line);
    if (row.empty()) continue;
    const std::size_t offset = source.offset_of(row);
    if (grid.height() == height) {
      source.fail(offset, "the header gives a height of {}, but more rows follow", height);
    }
    try {
      grid.add_row(row);
    } catch (const Error& error) {
      throw LocatedError(source, offset + fault_in(row, grid.width()), error.what());
    }
    if (grid.width() == width) continue;
    source.fail(offset, "the header gives a width of {}, but this row has {}", width,
                counted(row.size(), "cell"));
  }
  if (grid.height() == height) return grid;
  source.fail(source.text.find_last_not_of('\n'),
              "the header gives a height of {}, but the file ends after {}", height,
              counted(grid.height(), "row"));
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
