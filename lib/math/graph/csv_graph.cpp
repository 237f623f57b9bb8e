#include "core/base/csv.hpp"
#include "math/graph/graph_files.hpp"

namespace showwork {
namespace {

using Rows = std::span<const CsvRow>;

/// Without the empty cells at its end.
std::size_t width_of(const CsvRow& row) {
  std::size_t width = row.cells.size();
  while (width > 0 && row[width - 1].empty()) --width;
  return width;
}

/// Without comments, and without the columns that are empty throughout.
std::vector<CsvRow> rows_of(const Source& file) {
  // A node may be named "source", so the header is found here, and not by its titles alone.
  std::vector<CsvRow> rows = read_csv(file, [](std::string_view) { return false; }).rows;
  std::erase_if(rows, [](const CsvRow& row) { return row[0].starts_with("# "); });
  const bool has_separators = any_of(rows, [](const CsvRow& row) { return row.cells.size() > 1; });
  std::set<std::size_t> used;
  for (CsvRow& row : rows) {
    if (!has_separators) {
      row.cells =
          mapped(split_words(row.cells.front()), [](auto word) { return std::string(word); });
    }
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      if (!row[i].empty()) used.insert(i);
    }
  }
  for (CsvRow& row : rows) {
    std::erase_if(row.cells,
                  [&](const auto& cell) { return !used.contains(&cell - row.cells.data()); });
  }
  return rows;
}

// An adjacency matrix.

/// The labels of the columns, if the first cells of the rows below are the same names.
std::optional<std::vector<std::string_view>> matrix_labels(Rows rows) {
  const CsvRow& header = rows.front();
  const std::size_t size = rows.size() - 1;
  // R leaves out the cell in the corner.
  const bool has_corner = width_of(header) == size + 1;
  if (size < 2 || (has_corner ? is_a_number(header[0]) : width_of(header) != size)) return {};
  std::vector<std::string_view> labels;
  std::set<std::string_view> down;
  for (std::size_t i = 0; i < size; ++i) {
    labels.push_back(header[has_corner ? i + 1 : i]);
    down.insert(rows[i + 1][0]);
    if (!has_corner && rows[i + 1].cells.size() <= size) return {};
  }
  if (down.size() != size || down != std::set(labels.begin(), labels.end())) return {};
  return labels;
}

bool is_infinity(std::string_view cell) { return is_word_in(fold_case(cell), "inf infinity ∞"); }

bool is_no_edge(std::string_view cell) {
  return cell.empty() || is_infinity(cell) || is_word_in(cell, "- – — x X NA");
}

/// Every entry, as an edge from its row to its column.
GraphListing entries_of(const Source& file, Rows rows, std::span<const std::string_view> labels) {
  // Where ∞ stands for no edge, 0 is a weight like any other.
  const bool zero_is_a_weight = any_of(rows, [&](const CsvRow& row) {
    for (std::size_t i = 0; i < labels.size(); ++i) {
      if (labels[i] != row[0] && is_infinity(row[i + 1])) return true;
    }
    return false;
  });
  GraphListing listing;
  for (const CsvRow& row : rows) {
    if (width_of(row) > labels.size() + 1) {
      file.fail(row.offset, "this row has more entries than the matrix has columns");
    }
    const auto from = listing.nodes.emplace_back(read_node_name(file, row.offset, row[0]));
    for (std::size_t i = 0; i < labels.size(); ++i) {
      if (is_no_edge(row[i + 1])) continue;
      Number weight = read_edge_weight(file, row.offset, row[i + 1]);
      if (weight == 0 && (!zero_is_a_weight || labels[i] == row[0])) continue;
      listing.add({from, read_node_name(file, row.offset, labels[i]), std::move(weight)});
    }
  }
  return listing;
}

/// Keeps one of each two entries that mirror each other. One without a mirror image needs
/// `is_certain`, because the graph could be directed.
void fold_matrix(const Source& file, GraphListing& listing, bool is_certain) {
  std::map<std::pair<std::string, std::string>, Number> weights;
  for (const auto& [from, to, weight] : listing.edges) weights[{from.text, to.text}] = *weight;
  std::set<std::pair<std::string, std::string>> kept;
  for (const GraphListing::Edge& edge : std::exchange(listing.edges, {})) {
    const auto mirror = weights.find({edge.to.text, edge.from.text});
    const bool is_alone = mirror == weights.end();
    if (is_alone ? !is_certain : mirror->second != *edge.weight) {
      file.fail(edge.from.offset,
                R"(the entry from {} to {} differs from the one in the other direction; )"
                R"(add "directed": true to the problem, or {})",
                in_quotes(edge.from.text), in_quotes(edge.to.text),
                is_alone ? R"("directed": false if each edge is entered only once)"
                         : "correct the entry");
    }
    if (kept.insert(std::minmax(edge.from.text, edge.to.text)).second) {
      listing.edges.push_back(edge);
    }
  }
}

// An edge list.

struct EdgeColumns {
  std::size_t from = 0;
  std::size_t to = 1;
  std::size_t weight = 2;
  /// Gephi's, which says whether an edge is directed.
  std::size_t type = no_column;
  std::size_t width = 3;
};

/// The column with the first of `titles` that any has. They have spaces between them.
std::size_t column_titled(const CsvRow& header, std::string_view titles) {
  for (const std::string_view title : split_words(titles)) {
    if (const auto found = position_of(header.cells, title, title_key)) return *found;
  }
  return no_column;
}

std::size_t weight_column(const Source& file, const CsvRow& header, const EdgeColumns& columns) {
  if (const std::size_t found = column_titled(header, "weight"); found != no_column) return found;
  std::vector<std::size_t> known;
  std::vector<std::size_t> others;
  for (std::size_t i = 0; i < width_of(header); ++i) {
    const std::string title = title_key(header[i]);
    if (i == columns.from || i == columns.to || i == columns.type || title == "id") continue;
    if (title.empty()) continue;
    (is_word_in(title, "cost distance dist length w") ? known : others).push_back(i);
  }
  const std::vector<std::size_t>& likely = known.empty() ? others : known;
  if (likely.size() <= 1) return likely.empty() ? no_column : likely.front();
  file.fail(header.offset,
            R"(several columns could hold the weights; title the right one "weight")");
}

/// Nothing if the first row is an edge.
std::optional<EdgeColumns> columns_by_header(const Source& file, Rows rows) {
  const CsvRow& first = rows.front();
  EdgeColumns columns{.from = column_titled(first, "from source src origin start tail node1"),
                      .to = column_titled(first, "to target dst dest destination end head node2"),
                      .type = column_titled(first, "type"),
                      .width = width_of(first)};
  const bool are_titled = columns.from != no_column && columns.to != no_column;
  const bool are_nodes = any_of(rows.subspan(1), [&](const CsvRow& row) {
    return row[0] == first[0] || row[1] == first[0] || row[0] == first[1] || row[1] == first[1];
  });
  if (columns.width == 2 && !are_titled && !are_nodes && rows.size() > 2) {
    file.fail(first.offset,
              "this row could be an edge or a header; begin the file with the row from,to");
  }
  const bool has_digit = any_of(first[2], is_digit);
  const bool has_weight = columns.width == 3 && has_digit && is_a_number(first[2]);
  const bool is_header = are_titled ? !has_weight && (columns.width > 2 || !are_nodes)
                                    : columns.width == 3 && !has_digit && !are_nodes;
  if (!is_header) return std::nullopt;
  if (!are_titled) return EdgeColumns();
  columns.weight = weight_column(file, first, columns);
  return columns;
}

void add_row(const Source& file, const CsvRow& row, const EdgeColumns& columns,
             GraphListing& listing) {
  if (width_of(row) > columns.width) {
    file.fail(row.offset,
              "this row has {} cells, not {}; an edge list has the columns from, to and weight, "
              "and a matrix has the same names along its first row and down its first column",
              width_of(row), columns.width);
  }
  GraphListing::Edge edge{read_node_name(file, row.offset, row[columns.from]),
                          read_node_name(file, row.offset, row[columns.to])};
  const std::string_view weight = row[columns.weight];
  if (!weight.empty()) edge.weight = read_edge_weight(file, row.offset, weight);
  if (const std::string type = fold_case(row[columns.type]); type.ends_with("directed")) {
    const bool directed = type == "directed";
    if (listing.directed == !directed) {
      file.fail(row.offset, "directed and undirected edges cannot be mixed");
    }
    listing.directed = directed;
  }
  listing.add(std::move(edge));
}

/// Three rows of three numbers, with zeros on the diagonal, would read as three edges.
bool is_bare_matrix(Rows rows) {
  return rows.size() == 3 && rows[0][0] == "0" && rows[1][1] == "0" && rows[2][2] == "0";
}

}  // namespace

GraphListing read_csv_graph(const Source& file, std::optional<bool> directed) {
  const std::vector<CsvRow> all = rows_of(file);
  // A title may stand above a header.
  const Rows rows(std::ranges::find_if(all, [](const CsvRow& row) { return width_of(row) > 1; }),
                  all.end());
  if (rows.empty()) file.fail(0, "this file has no edges; write each on a line, as from,to,weight");
  if (const auto labels = matrix_labels(rows)) {
    GraphListing listing = entries_of(file, rows.subspan(1), *labels);
    if (directed != true) fold_matrix(file, listing, directed.has_value());
    return listing;
  }
  const std::optional<EdgeColumns> columns = columns_by_header(file, rows);
  if (!columns && (rows.front()[0].empty() || is_bare_matrix(rows))) {
    file.fail(rows.front().offset,
              "a matrix needs the same names along its first row and down its first column, each "
              "once; an edge list needs the first row from,to,weight");
  }
  GraphListing listing;
  ErrorList errors;
  for (const CsvRow& row : columns ? rows.subspan(1) : Rows(all)) {
    errors.attempt([&] { add_row(file, row, columns.value_or(EdgeColumns()), listing); });
  }
  errors.raise();
  const auto* bare = first_where(listing.edges, [](const auto& edge) { return !edge.weight; });
  if (bare != nullptr && any_of(listing.edges, &GraphListing::Edge::weight)) {
    file.fail(bare->from.offset, "this edge has no weight, but others do; add one");
  }
  return listing;
}

}  // namespace showwork
