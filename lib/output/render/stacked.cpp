#include "output/render/stacked.hpp"

#include "core/base/unicode.hpp"
#include "output/render/plain.hpp"

namespace showwork {
namespace {

/// Lines of one width.
using Slab = std::vector<std::string>;

std::size_t width_of(const Slab& slab) { return slab.empty() ? 0 : display_width(slab.front()); }

Slab slab_of(const Array& matrix, const NumberStyle& style) {
  Slab slab(matrix.rows.size(), "[");
  const std::size_t columns =
      std::ranges::max(matrix.rows, {}, [](const auto& row) { return row.size(); }).size();
  for (std::size_t j = 0; j < columns; ++j) {
    Slab entries;
    std::size_t widest = 0;
    for (const std::vector<Text>& row : matrix.rows) {
      entries.push_back(j < row.size() ? plain(row[j], style) : "");
      widest = std::max(widest, display_width(entries.back()));
    }
    for (std::size_t i = 0; i < slab.size(); ++i) {
      slab[i].append(widest - display_width(entries[i]) + (j == 0 ? 1 : 2), ' ') += entries[i];
    }
  }
  for (std::string& line : slab) line += " ]";
  return slab;
}

/// Side by side, about their middles.
Slab side_by_side(std::span<const Slab> slabs) {
  Slab whole(std::ranges::max(slabs, {}, &Slab::size).size());
  for (const Slab& slab : slabs) {
    const std::size_t top = (whole.size() - slab.size()) / 2;
    for (std::size_t i = 0; i < whole.size(); ++i) {
      const bool within = i >= top && i - top < slab.size();
      whole[i] += within ? slab[i - top] : std::string(width_of(slab), ' ');
    }
  }
  return whole;
}

bool is_array(const Span& span) { return std::holds_alternative<Array>(span.content); }

/// Each matrix, and each word between them with the space before it.
std::vector<Slab> slabs_of(const Text& formula, const NumberStyle& style) {
  std::vector<Slab> slabs;
  for (const Span& span : formula.spans()) {
    if (is_array(span)) {
      slabs.push_back(slab_of(std::get<Array>(span.content), style));
      continue;
    }
    for (const char c : plain(span, style)) {
      if (c == ' ' || slabs.empty() || slabs.back().size() > 1) slabs.emplace_back(1);
      slabs.back().front() += c;
    }
  }
  return slabs;
}

/// How many go on one line: all that fit, but if that is not all, only up to an equals sign.
std::size_t slabs_on_line(std::span<const Slab> slabs, std::size_t width) {
  std::size_t count = 0;
  for (std::size_t used = 0; count < slabs.size(); ++count) {
    used += width_of(slabs[count]);
    if (used > width) break;
  }
  for (std::size_t at = count; at > 1 && count < slabs.size(); --at) {
    if (slabs[at].front() == " =") return at;
  }
  return count;
}

}  // namespace

std::vector<std::string> stacked(const Text& formula, const NumberStyle& style, std::size_t width) {
  if (none_of(formula.spans(), is_array)) return {};
  const std::vector<Slab> slabs = slabs_of(formula, style);
  std::vector<std::string> lines;
  for (std::span<const Slab> rest = slabs; !rest.empty();) {
    const std::size_t count = slabs_on_line(rest, width);
    if (count == 0) return {};
    if (!lines.empty()) lines.emplace_back();
    for (const std::string& line : side_by_side(rest.first(count))) {
      lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
    }
    rest = rest.subspan(count);
  }
  return lines;
}

}  // namespace showwork
