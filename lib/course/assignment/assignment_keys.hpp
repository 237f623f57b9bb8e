#pragma once

#include "core/spec/keys.hpp"
#include "course/assignment/grading_keys.hpp"
#include "kinds/framework/common_keys.hpp"

namespace showwork {

namespace limits {
inline constexpr std::size_t problems = 200;
inline constexpr std::size_t parts = 26;
inline constexpr std::size_t set_keys = 100;
inline constexpr std::size_t id_bytes = 40;
inline constexpr int points = 1'000'000;
inline constexpr int room_lines = 200;
inline constexpr int versions = 26;
}  // namespace limits

struct ShowKeys : KeySet {
  Key data =
      optional("data", type::truth(),
               "The data in words and tables. By default, what your statement does not give.");
  Key figure = optional("figure", type::truth(), "Our figure. By default it is shown.");
  Key task = optional("task", type::truth(),
                      "Our wording of the question. By default, only if you give no statement.");
  Key conventions = optional("conventions", type::truth(),
                             "The rules that decide the answer. By default they are shown.");
  Key h_values = optional("h_values", type::truth(),
                          "The values of a heuristic. If false, students work them out.");
};

struct RequireKeys : KeySet {
  Key warnings =
      defaulted("warnings", type::list(type::name()), "[]",
                "The ids of warnings that its solution must have, such as not-shortest.");
  Key no_warnings = defaulted("no_warnings", type::list(type::name()), "[]",
                              "The ids of warnings that it must not have.");
  Key answers = defaulted("answers", type::map(type::anything()).shown_as("{answer: value}"), "{}",
                          "The values of answers that are a number, a name, true, false or null.");
};

/// The keys of a subpart, which a part and a problem have too.
struct EntryKeys : KeySet {
  Key id = required("id", type::name(), "Its name on answer sheets and in reports.");
  Key points =
      optional("points", type::rational().at_least(0).at_most(limits::points),
               "Its total points. The points of its answers are scaled to add up to this number.");
  Key extra_credit =
      optional("extra_credit", type::truth(),
               "Whether its points are left out of the total that a score is out of.");
  Key label =
      optional("label", type::name(), R"(Replaces its number, as "Challenge problem" does.)");
  Key title = optional("title", type::text(), "Replaces the problem's title.");
  Key statement = optional("statement", type::wording(), "The question, in your own words.");
  Key markdown = optional("markdown", type::truth(), "Whether your own words in it are Markdown.");
  Key show = optional("show", type::object(declared<ShowKeys>()), "What is added to your words.");
  Key file = optional("file", type::text(), "A problem file, relative to this one.");
  Key problem = optional("problem", type::anything().shown_as(R"({"kind", ...})"),
                         "The problem itself, instead of a file.");
  Key generate = optional("generate", type::anything().shown_as(R"({"kind", ...})"),
                          "A kind and the options for its generator, instead of a file.");
  Key set = defaulted(
      "set", type::map(type::anything()).with_at_most(limits::set_keys).shown_as("{key: value}"),
      "{}", "Overrides keys of the problem. Use dots for nested keys, and null to remove a key.");
  Key require = optional("require", type::object(declared<RequireKeys>()),
                         "What must be true of it in every variant.");
  Key room = optional(
      "room",
      type::either({type::integer().at_least(0).at_most(limits::room_lines), type::truth()}),
      "A number of blank lines; or true for room that suits the answer, which is an exam's "
      "default.");
};

/// The keys of an entry whose parts have the keys `Inner`.
template <class Inner>
struct KeysWithParts : EntryKeys {
  Key parts = optional("parts",
                       type::list(type::object(declared<Inner>()))
                           .with_at_least(1)
                           .with_at_most(limits::parts)
                           .shown_as("[part, ...]"),
                       "Several questions, each marked under its own id. A part is about the same "
                       "problem, unless it gives another.");
};

using RecipeKeys = KeysWithParts<KeysWithParts<EntryKeys>>;

struct AssignmentKeys : KeySet {
  Key kind =
      required("kind", type::keyword({"assignment"}), "Shows that the file is an assignment.");
  Key title = defaulted("title", type::text(), R"("")", "Printed at the top of the sheet.");
  Key statement =
      defaulted("statement", type::wording(), R"("")", "Instructions, below the title.");
  Key style =
      defaulted("style", type::keyword({"exam", "homework"}), R"("exam")",
                "An exam has room for the answers and a score table. Homework has neither.");
  Key course = defaulted("course", type::text(), R"("")", "Printed in the head.");
  Key term = defaulted("term", type::text(), R"("")", "Printed in the head.");
  Key date = defaulted("date", type::text(), R"("")", "Printed in the head, as you write it.");
  Key logo = optional("logo", type::text(), "A PNG or JPEG file for the head.");
  Key score_table = optional("score_table", type::truth(), "Whether the head has a score table.");
  Key paper = defaulted("paper", type::keyword({"letter", "a4"}), R"("letter")", "The page size.");
  Key preamble = defaulted("preamble", type::wording(), R"("")", "Your own LaTeX, after ours.");
  Key stylesheet = defaulted("stylesheet", type::wording(), R"("")", "Your own CSS, after ours.");
  Key markdown = optional("markdown", type::truth(),
                          "Whether your own words are Markdown, with mathematics and images.");
  Key show = optional("show", type::object(declared<ShowKeys>()), "What is added to your words.");
  Key seed = defaulted("seed", type::integer().at_least(0), "0",
                       "Change it to get new generated problems and a new order of choices.");
  Key variants = defaulted(
      "variants", type::truth(), "true",
      "Whether each student gets their own variant. If false, all get the same questions.");
  Key versions = optional("versions", type::integer().at_least(2).at_most(limits::versions),
                          "Makes so many versions, A, B, C, instead of one for each student.");
  Key problems = required("problems",
                          type::list(type::object(declared<RecipeKeys>()))
                              .with_at_least(1)
                              .with_at_most(limits::problems)
                              .shown_as("[problem, ...]"),
                          "The problems, in the order that they have on the sheet.");
  Key late = optional("late", type::object(declared<LateKeys>()).shown_as(R"({"due", ...})"),
                      "When it is due, and what late work loses.");
  Key corrections = optional("corrections",
                             type::list(type::object(declared<CorrectionKeys>()))
                                 .with_at_most(limits::problems)
                                 .shown_as(R"([{"problem", "action", ...}, ...])"),
                             "Changes to the marking after the sheets were handed out.");
  Key format = defaulted("format", type::integer().at_least(1), "1", "The version of this format.");
  Key schema = optional("$schema", type::text(), "For editors. showwork ignores it.");
};

/// The keys of `generate`, for one kind.
struct GenerateKeys : KeySet {
  explicit GenerateKeys(const KeySet& options) { include(options); }

  Key kind = required("kind", type::text(), "The kind of problem.");
  Key seed = optional("seed", type::integer().at_least(0),
                      "Gives everybody the problem that `generate --seed` prints.");
};

}  // namespace showwork
