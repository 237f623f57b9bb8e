// The DOT language of Graphviz, as far as it describes nodes, edges and weights.

#include "math/graph/graph_files.hpp"

namespace showwork {
namespace {

struct DotToken {
  enum class Sort { end, sign, word, quoted };

  Sort sort = Sort::end;
  std::string text;
  std::size_t offset = 0;

  bool is_id() const { return sort == Sort::word || sort == Sort::quoted; }
  /// A sign, or a keyword in any letter case.
  bool is(std::string_view wanted) const {
    return sort != Sort::quoted && std::ranges::equal(text, wanted, {}, to_lower);
  }
};

class DotLexer {
 public:
  explicit DotLexer(const Source& file) : file_(file), rest_(file.text) {}

  DotToken next() {
    using Sort = DotToken::Sort;
    spend(10);
    skip_space();
    const std::size_t offset = file_.offset_of(rest_);
    if (rest_.empty()) return {Sort::end, "", offset};
    if (rest_.starts_with("->") || rest_.starts_with("--")) return {Sort::sign, take(2), offset};
    if (rest_.starts_with('"')) return {Sort::quoted, take_quoted(), offset};
    if (rest_.starts_with('<')) return {Sort::quoted, take_html(), offset};
    if (rest_.starts_with("“") || rest_.starts_with("”")) {
      fail("this quotation mark is curly; use a straight one");
    }
    std::string_view word = rest_.substr(rest_.starts_with('-') ? 1 : 0);
    word = take_run(word, [](char c) {
      return is_letter(c) || is_digit(c) || c == '_' || c == '.' || !is_ascii_byte(c);
    });
    if (word.empty()) return {Sort::sign, take(1), offset};
    return {Sort::word, take(spanning(rest_, word).size()), offset};
  }

 private:
  [[noreturn]] void fail(std::string_view message) const {
    throw LocatedError(file_, file_.offset_of(rest_), message);
  }

  std::string take(std::size_t size) { return std::string(take_bytes(rest_, size)); }

  void skip_space() {
    while (true) {
      take_run(rest_, is_space);
      const bool is_block = rest_.starts_with("/*");
      if (!is_block && !rest_.starts_with("//") && !rest_.starts_with('#')) return;
      const std::size_t end = is_block ? rest_.find("*/", 2) : rest_.find('\n');
      if (is_block && end == nowhere) fail("this comment is never closed");
      take_bytes(rest_, is_block ? end + 2 : end);
    }
  }

  std::string take_quoted() {
    std::string text;
    for (std::size_t i = 1; i < rest_.size(); ++i) {
      if (rest_[i] == '"') {
        take(i + 1);
        return text;
      }
      const char after = rest_[i] == '\\' && i + 1 < rest_.size() ? rest_[++i] : '\0';
      if (after != '\0' && after != '"' && after != '\n') text += '\\';
      if (after != '\n') text += rest_[i];
    }
    fail("this quotation mark is never closed");
  }

  std::string take_html() {
    std::size_t depth = 0;
    for (std::size_t i = 0; i < rest_.size(); ++i) {
      if (rest_[i] == '<') ++depth;
      if (rest_[i] == '>' && --depth == 0) return take(i + 1).substr(1, i - 1);
    }
    fail("this < is never closed");
  }

  const Source& file_;
  std::string_view rest_;
};

class DotParser {
 public:
  explicit DotParser(const Source& file) : file_(file), lexer_(file), token_(lexer_.next()) {}

  GraphListing read() && {
    is_strict_ = take("strict");
    listing_.directed = token_.is("digraph");
    if (!take("digraph") && !take("graph")) fail_as_not(R"("graph" or "digraph")");
    if (token_.is_id()) take_id();
    read_block({}, 0);
    if (token_.sort != DotToken::Sort::end) fail_as_not("the end of the file, after one graph");
    for (const Link& link : links_) {
      check_direction(link.attributes);
      listing_.add({link.from, link.to, weight_in(link.attributes)});
    }
    return std::move(listing_);
  }

 private:
  using Name = GraphListing::Name;
  using Attributes = std::map<std::string, DotToken>;

  struct Link {
    Name from;
    Name to;
    Attributes attributes;
  };

  [[noreturn]] void fail_as_not(std::string_view wanted) const {
    file_.fail(token_.offset, "expected {}, not {}", wanted,
               token_.sort == DotToken::Sort::end ? "the end of the file" : in_quotes(token_.text));
  }

  bool take(std::string_view wanted) {
    if (!token_.is(wanted)) return false;
    token_ = lexer_.next();
    return true;
  }

  DotToken take_id() {
    if (!token_.is_id()) fail_as_not("a name or a number");
    DotToken id = std::exchange(token_, lexer_.next());
    while (id.sort == DotToken::Sort::quoted && take("+")) {
      if (token_.sort != DotToken::Sort::quoted) fail_as_not("text in quotation marks");
      id.text += std::exchange(token_, lexer_.next()).text;
    }
    return id;
  }

  /// Adds those that say what an edge costs, or which way it runs.
  void read_attributes(Attributes& into) {
    while (take("[")) {
      while (!take("]")) {
        const std::string key = fold_case(take_id().text);
        if (!take("=")) fail_as_not(R"("=")");
        const DotToken value = take_id();
        if (is_word_in(key, "weight cost len label xlabel dir")) into[key] = value;
        if (!take(",")) take(";");
      }
    }
  }

  /// Returns the nodes in it.
  std::vector<Name> read_block(Attributes defaults, std::size_t depth) {
    if (depth > limits::nesting) file_.fail(token_.offset, "subgraphs are nested past the limit");
    const std::size_t first = listing_.nodes.size();
    if (!take("{")) fail_as_not(R"("{")");
    while (!take("}")) {
      if (take("edge")) {
        read_attributes(defaults);
      } else if (take("node") || take("graph")) {
        Attributes ignored;
        read_attributes(ignored);
      } else if (!take(";")) {
        read_statement(defaults, depth);
      }
    }
    std::vector<Name> nodes;
    std::set<std::string_view> seen;
    for (std::size_t i = first; depth > 0 && i < listing_.nodes.size(); ++i) {
      spend(20);
      if (seen.insert(listing_.nodes[i].text).second) nodes.push_back(listing_.nodes[i]);
    }
    return nodes;
  }

  /// A subgraph, or nodes with commas between them. Nothing for `key = value`.
  std::vector<Name> read_end(const Attributes& defaults, std::size_t depth) {
    if (take("subgraph") && token_.is_id()) take_id();
    if (token_.is("{")) return read_block(defaults, depth + 1);
    std::vector<Name> nodes;
    do {
      const DotToken id = take_id();
      if (nodes.empty() && take("=")) {
        take_id();
        break;
      }
      while (take(":")) take_id();  // A port.
      spend(20);
      nodes.push_back(listing_.nodes.emplace_back(read_node_name(file_, id.offset, id.text)));
    } while (take(","));
    return nodes;
  }

  void read_statement(const Attributes& defaults, std::size_t depth) {
    const std::string_view joint = *listing_.directed ? "->" : "--";
    std::vector<std::vector<Name>> ends{read_end(defaults, depth)};
    while (take(joint)) ends.push_back(read_end(defaults, depth));
    if (token_.is("->") || token_.is("--")) {
      file_.fail(token_.offset,
                 R"(a "digraph" joins nodes with ->, and a "graph" with --; change one of them)");
    }
    Attributes own;
    read_attributes(own);
    for (std::size_t i = 1; i < ends.size(); ++i) {
      for (const Name& from : ends[i - 1]) {
        for (const Name& to : ends[i]) add_link({from, to, defaults}, own);
      }
    }
  }

  /// In a strict graph, an edge that is listed again is the same edge.
  void add_link(Link link, const Attributes& own) {
    std::size_t position = links_.size();
    if (is_strict_) {
      std::pair ends(link.from.text, link.to.text);
      if (!*listing_.directed && ends.second < ends.first) std::swap(ends.first, ends.second);
      position = positions_.try_emplace(std::move(ends), position).first->second;
    }
    if (position == links_.size()) links_.push_back(std::move(link));
    Link& kept = links_[position];
    for (const auto& [key, value] : own) kept.attributes[key] = value;
    spend(100 + kept.from.text.size() + kept.to.text.size());
    for (const auto& [key, value] : kept.attributes) spend(50 + value.text.size());
  }

  void check_direction(const Attributes& attributes) const {
    const DotToken* dir = lookup(attributes, "dir");
    const std::string_view allowed = *listing_.directed ? "forward" : "none both";
    if (dir == nullptr || is_word_in(dir->text, allowed)) return;
    file_.fail(dir->offset,
               "this edge does not run as the others do; use a digraph, remove dir, and list an "
               "edge for each direction");
  }

  /// A label without a digit is not taken for a weight.
  std::optional<Number> weight_in(const Attributes& attributes) const {
    std::optional<Number> weight;
    for (const auto& [key, value] : attributes) {
      const bool is_label = key.ends_with("label");
      if (key == "dir" || (is_label && none_of(value.text, is_digit))) continue;
      const bool has_other = attributes.contains("weight") || attributes.contains("cost");
      if (is_label && has_other && !is_a_number(value.text)) continue;
      // `len` is only a hint for the layout, where anything else gives the weight.
      if (key == "len" && (has_other || weight)) continue;
      const Number found = read_edge_weight(file_, value.offset, value.text);
      if (weight && *weight != found) {
        file_.fail(value.offset,
                   "this edge has two different costs; make its {} agree with its other "
                   "attributes, or remove one of them",
                   key);
      }
      weight = found;
    }
    return weight;
  }

  const Source& file_;
  DotLexer lexer_;
  DotToken token_;
  bool is_strict_ = false;
  std::vector<Link> links_;
  std::map<std::pair<std::string, std::string>, std::size_t> positions_;
  GraphListing listing_;
};

}  // namespace

GraphListing read_dot_graph(const Source& file) { return DotParser(file).read(); }

}  // namespace showwork
