#include "output/authored/tex.hpp"

namespace showwork {
namespace {

// In each table, a name is followed by what it shows.

constexpr std::string_view tex_variables =
    "alpha α beta β gamma γ delta δ epsilon ϵ varepsilon ε zeta ζ eta η theta θ vartheta ϑ iota ι "
    "kappa κ lambda λ mu μ nu ν xi ξ pi π rho ρ varrho ϱ sigma σ tau τ upsilon υ phi ϕ varphi φ "
    "chi χ psi ψ omega ω ell ℓ imath ı jmath ȷ partial ∂";

/// These are upright, and have no space around them.
constexpr std::string_view tex_constants =
    "Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Upsilon Υ Phi Φ Psi Ψ Omega Ω infty ∞ "
    "nabla ∇ emptyset ∅ varnothing ∅ forall ∀ exists ∃ neg ¬ lnot ¬ angle ∠ triangle △ square □ "
    "top ⊤ bot ⊥ prime ′ ldots … dots … cdots ⋯ vdots ⋮ ddots ⋱ checkmark ✓ backslash \\ "
    "% % # # & & _ _ $ $";

constexpr std::string_view tex_signs =
    "pm ± mp ∓ times × div ÷ cdot ⋅ ast ∗ star ⋆ circ ∘ bullet • oplus ⊕ ominus ⊖ otimes ⊗ odot ⊙ "
    "cup ∪ cap ∩ setminus ∖ wedge ∧ land ∧ vee ∨ lor ∨ dagger † bmod mod le ≤ leq ≤ ge ≥ geq ≥ "
    "leqslant ⩽ geqslant ⩾ ne ≠ neq ≠ ll ≪ gg ≫ approx ≈ equiv ≡ sim ∼ simeq ≃ cong ≅ propto ∝ "
    "prec ≺ succ ≻ preceq ⪯ succeq ⪰ in ∈ notin ∉ ni ∋ subset ⊂ subseteq ⊆ supset ⊃ supseteq ⊇ "
    "perp ⊥ parallel ∥ mid ∣ colon : to → gets ← rightarrow → leftarrow ← leftrightarrow ↔ "
    "Rightarrow ⇒ Leftarrow ⇐ Leftrightarrow ⇔ longrightarrow ⟶ longleftarrow ⟵ implies ⟹ iff ⟺ "
    "Longrightarrow ⟹ mapsto ↦ uparrow ↑ downarrow ↓ therefore ∴ langle ⟨ rangle ⟩ lfloor ⌊ "
    "rfloor ⌋ lceil ⌈ rceil ⌉ { { } } lbrace { rbrace } | ‖ vert | lvert | rvert | Vert ‖ lVert ‖ "
    "rVert ‖ int ∫ iint ∬ oint ∮";

constexpr std::string_view tex_big_signs =
    "sum ∑ prod ∏ bigcup ⋃ bigcap ⋂ bigoplus ⨁ bigvee ⋁ bigwedge ⋀";

constexpr std::string_view tex_spaces =
    ", 0.17 : 0.22 ; 0.28 ! 0 quad 1 qquad 2 displaystyle 0 textstyle 0";

constexpr std::string_view tex_accents =
    "vec → overrightarrow → hat ˆ widehat ˆ tilde ˜ widetilde ˜ bar ¯ overline ‾ dot ˙ ddot ¨ "
    "overbrace ⏞";

constexpr std::string_view tex_functions =
    "sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh log ln lg exp min max arg det dim "
    "deg gcd lim inf sup Pr";

constexpr std::string_view tex_fonts =
    "mathrm mathit mathbf mathsf mathtt mathbb mathcal boldsymbol operatorname";

std::map<std::string, TexNode, std::less<>> list_tex_commands() {
  using enum TexNode::Sort;
  std::map<std::string, TexNode, std::less<>> commands;
  const auto add = [&](TexNode::Sort sort, std::string_view table, std::size_t stride) {
    const std::vector<std::string_view> entries = split_words(table);
    for (std::size_t i = 0; i < entries.size(); i += stride) {
      const std::string command(entries[i]);
      commands[command] = {sort, '\\' + command, std::string(entries[i + stride - 1])};
    }
  };
  add(variable, tex_variables, 2);
  add(number, tex_constants, 2);
  add(sign, tex_signs, 2);
  add(big_sign, tex_big_signs, 2);
  add(space, tex_spaces, 2);
  add(accent, tex_accents, 2);
  add(accent_below, "underline _ underbrace ⏟", 2);
  add(function, tex_functions, 1);
  add(font, tex_fonts, 1);
  add(fraction, "frac dfrac tfrac binom", 1);
  commands[" "] = {space, "\\ ", "0.33"};
  return commands;
}

}  // namespace

const std::map<std::string, TexNode, std::less<>>& tex_commands() {
  static const auto commands = list_tex_commands();
  return commands;
}

}  // namespace showwork
