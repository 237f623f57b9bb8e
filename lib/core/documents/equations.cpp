#include "core/documents/formats.hpp"

namespace showwork::documents {
namespace {

/// What both markups for mathematics need, given the way to write an element of one.
struct Typesetter {
  Transcriber& out;
  const Marks& marks;
  void (*write)(Transcriber&, const Element&, const Marks&);

  void in_order(
      std::initializer_list<std::variant<std::string_view, const Element*>> pieces) const {
    for (const auto& piece : pieces) {
      const auto* sign = std::get_if<std::string_view>(&piece);
      sign != nullptr ? out.write(*sign, marks) : write(out, *std::get<1>(piece), marks);
    }
  }

  void children(const Element& parent, std::string_view only = "",
                std::string_view between = "") const {
    std::string_view separator;
    for (const Element& child : parent.children) {
      if (!child.exists() || (!only.empty() && !child.is_any(only))) continue;
      in_order({separator, &child});
      separator = between;
    }
  }

  void fraction(const Element& top, const Element& bottom) const {
    in_order({"(", &top, ")/(", &bottom, ")"});
  }

  void root(const Element& base, const Element& degree) const {
    if (trim(degree.all_text()).empty()) return in_order({"√(", &base, ")"});
    in_order({"(", &base, ")^(1/(", &degree, "))"});
  }

  void scripts(const Element& base, const Element& lower, const Element& upper) const {
    write(out, base, marks);
    write(out, lower, marks + '_');
    write(out, upper, marks + '^');
  }
};

const Element& operand(const Element& parent, std::size_t position) {
  const auto is_wanted = [&](const Element& child) { return child.exists() && position-- == 0; };
  return or_absent(first_where(parent.children, is_wanted));
}

std::string_view given_or(std::string_view given, std::string_view otherwise) {
  return given.empty() ? otherwise : given;
}

/// What a command stands for, if it takes no argument or its argument stands for itself.
std::optional<std::string> latex_sign(std::string_view name) {
  static const std::map<std::string_view, std::string> signs = {
      {"cdot", "·"},   {"times", "×"},  {"ast", "*"},   {"div", "÷"},   {"pm", "±"},
      {"circ", "°"},   {"pi", "π"},     {"theta", "θ"}, {"infty", "∞"}, {"approx", "≈"},
      {"ne", "≠"},     {"le", "≤"},     {"leq", "≤"},   {"ge", "≥"},    {"geq", "≥"},
      {"langle", "⟨"}, {"rangle", "⟩"}, {"{", "{"},     {"}", "}"},     {"%", "%"}};
  if (const auto* sign = lookup(signs, name)) return *sign;
  if (is_word_in(name, "to rightarrow longrightarrow")) return "→";
  if (is_word_in(name, "left right text mathrm mathbf ! operatorname displaystyle")) return "";
  if (is_word_in(name, ", : ; quad") || name == " ") return " ";
  if (!is_word_in(name, "log ln lg sin cos tan arcsin arccos arctan exp")) return std::nullopt;
  return fmt::format(" {} ", name);
}

/// Makes MathML of what an equation editor writes.
class LatexParser {
 public:
  explicit LatexParser(std::string_view latex) : rest_(latex) {}

  /// Up to the end, or to `closer`.
  Element row(char closer) {
    Element all{.name = "mrow"};
    while (!rest_.empty() && !rest_.starts_with(closer)) all.children.push_back(atom());
    take_bytes(rest_, 1);
    return all;
  }

 private:
  static Element words(std::string_view text) { return {"mtext", std::string(text)}; }

  Element argument() {
    rest_ = trim(rest_);
    return rest_.empty() ? Element{"unknown"} : atom();
  }

  Element atom() {
    const std::string_view whole = rest_;
    const char32_t first = take_character(rest_);
    if (depth_ == limits::nesting) return {"unknown"};
    ++depth_;
    Element element = words(first == '~' ? " " : text_before(rest_, whole));
    if (first == '{') element = row('}');
    if (first == '\\') element = command();
    if (first == '^' || first == '_') {
      element = {.name = first == '^' ? "msup" : "msub", .children = {words("")}};
      element.children.push_back(argument());
    }
    --depth_;
    return element;
  }

  Element command() {
    std::string_view name = take_run(rest_, is_letter);
    if (name.empty()) name = take_bytes(rest_, 1);
    if (is_word_in(name, "frac dfrac tfrac")) {
      return {.name = "mfrac", .children = mapped_up_to(2, [&](auto) { return argument(); })};
    }
    if (name == "sqrt") {
      Element root{"mroot"};
      root.children.push_back(take_leading(rest_, "[") ? row(']') : words(""));
      root.children.insert(root.children.begin(), argument());
      return root;
    }
    const auto sign = latex_sign(name);
    return sign ? words(*sign) : Element{"unknown"};
  }

  std::string_view rest_;
  std::size_t depth_ = 0;
};

}  // namespace

void write_mathml(Transcriber& out, const Element& math, const Marks& marks) {
  const Typesetter set{out, marks, write_mathml};
  const Element none;
  const Element& first = operand(math, 0);
  const Element& second = operand(math, 1);
  if (!math.exists() || math.is_any("annotation annotation-xml mphantom")) return;
  if (math.is_any("mi mn mo mtext ms")) {
    const std::string text = math.all_text();
    out.write(math.name == "mtext" ? text : trim(text), marks);
    // "log" and its argument must not become one word.
    const bool is_word = math.name == "mi" && trim(text).size() > 2 && is_letter(trim(text).back());
    return out.write(is_word ? " " : "", marks);
  }
  if (math.name == "mspace") return out.write(" ", marks);
  if (math.name == "mfrac") return set.fraction(first, second);
  if (math.name == "mroot") return set.root(first, second);
  if (math.name == "msub") return set.scripts(first, second, none);
  if (math.name == "msup") return set.scripts(first, none, second);
  if (math.name == "msubsup") return set.scripts(first, second, operand(math, 2));
  if (math.name == "mtable") return set.children(math, "mtr", "; ");
  if (math.name == "mtr") return set.children(math, "mtd", ", ");
  if (math.is_any("msqrt mfenced")) {
    out.write(math.name == "msqrt" ? "√(" : given_or(math.attribute("open"), "("), marks);
    set.children(math, "", math.name == "msqrt" ? "" : ", ");
    return out.write(given_or(math.attribute("close"), ")"), marks);
  }
  if (!math.is_any("math mrow mstyle semantics mpadded mtd")) {
    out.leave_out("a part of an equation");
  }
  set.children(math);
}

void write_word_math(Transcriber& out, const Element& math, const Marks& marks) {
  const Typesetter set{out, marks, write_word_math};
  if (!math.exists() || math.name.ends_with("Pr") || math.is_any("del moveFrom")) return;
  if (math.name == "r") {
    bool struck = false;
    math.for_each("strike", [&](const Element& strike) { struck = strike.count("val", 1) > 0; });
    return out.write(math["t"].all_text(), struck && !marks.starts_with('~') ? '~' + marks : marks);
  }
  if (math.name == "f") return set.fraction(math["num"], math["den"]);
  if (math.name == "rad") return set.root(math["e"], math["deg"]);
  if (math.is_any("sSub sSup sSubSup")) return set.scripts(math["e"], math["sub"], math["sup"]);
  if (math.name == "func") return set.in_order({&math["fName"], "(", &math["e"], ")"});
  if (math.name == "m") return set.children(math, "mr", "; ");
  if (math.name == "mr") return set.children(math, "e", ", ");
  if (math.name == "eqArr") return set.children(math, "e", "\n");
  if (math.name == "d") {
    const auto sign = [&](std::string_view which, std::string_view usual) {
      return math["dPr"][which].exists() ? math["dPr"][which].attribute("val") : usual;
    };
    out.write(sign("begChr", "("), marks);
    set.children(math, "e", sign("sepChr", "|"));
    return out.write(sign("endChr", ")"), marks);
  }
  if (math.is_any("nary acc bar groupChr limLow limUpp sPre borderBox phant drawing")) {
    out.leave_out("a part of an equation");
  }
  set.children(math);
}

void write_latex(Transcriber& out, std::string_view latex, const Marks& marks) {
  constexpr std::size_t longest = 10'000;
  if (latex.size() > longest) return out.leave_out("a very long equation");
  write_mathml(out, LatexParser(latex).row('\0'), marks);
}

}  // namespace showwork::documents
