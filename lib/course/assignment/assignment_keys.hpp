#pragma once

#include "course/assignment/variant.hpp"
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

struct ShowKeys : KeysOf<AuthorChoices> {
  ShowKeys() {
    key("data", &AuthorChoices::data,
        "The data in words and tables. By default, what your statement does not give.");
    key("figure", &AuthorChoices::figure, "Our figure. By default it is shown.");
    key("task", &AuthorChoices::task,
        "Our wording of the question. By default, only if you give no statement.");
    key("conventions", &AuthorChoices::conventions,
        "The rules that decide the answer. By default they are shown.");
    key("h_values", &AuthorChoices::h_values,
        "The values of a heuristic. If false, students work them out.");
  }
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
      optional("points", type::rational().between(0, limits::points),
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
      "room", type::either({type::integer().between(0, limits::room_lines), type::truth()}),
      "A number of blank lines; or true for room that suits the answer, which is an exam's "
      "default.");
};

template <class Keys>
Type list_of_objects(std::size_t fewest, std::size_t most, const char* sketch) {
  const Type list = type::list(type::object(declared<Keys>()));
  return list.with_at_least(fewest).with_at_most(most).shown_as(sketch);
}

/// The keys of an entry whose parts have the keys `Inner`.
template <class Inner>
struct KeysWithParts : EntryKeys {
  Key parts = optional("parts", list_of_objects<Inner>(1, limits::parts, "[part, ...]"),
                       "Several questions, each marked under its own id. A part is about the same "
                       "problem, unless it gives another.");
};

using RecipeKeys = KeysWithParts<KeysWithParts<EntryKeys>>;

// Only marking reads the next two, so they change no fingerprint.

struct LateKeys : KeySet {
  Key due = required("due", type::text(), R"(When it is due, as in "2027-03-01 23:59".)");
  Key grace = optional("grace", type::text(), R"(Work this late is on time: "15 minutes".)");
  Key flat = optional("flat", type::text(), R"(What all late work loses: "10%" or "2 points".)");
  Key per_day = optional("per_day", type::text(), "What it loses for each day that has begun.");
  Key cutoff = optional("cutoff", type::text(), "Work after this time earns nothing.");
  Key untimed =
      optional("untimed", type::text(), "What late work loses if the LMS does not say how late.");
};

struct CorrectionKeys : KeySet {
  Key problem = required("problem", type::name(), "The id of a problem or a part.");
  Key action = required("action", type::keyword({"give", "drop", "accept", "typo"}),
                        "Give everybody its points, drop it, accept a second answer, or record "
                        "that a typo has been corrected.");
  Key answer = optional("answer", type::name(),
                        "For accept: the name of the answer, if the problem asks for several.");
  Key value =
      optional("value", type::text(), "For accept: the answer, as a student would type it.");
  Key printed = optional("printed", type::text(), "For typo: the whole text as the sheets had it.");
  Key meant =
      optional("meant", type::text(), "For typo: the whole text as the problem now has it.");
};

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
  Key versions = optional("versions", type::integer().between(2, limits::versions),
                          "Makes so many versions, A, B, C, instead of one for each student.");
  Key problems =
      required("problems", list_of_objects<RecipeKeys>(1, limits::problems, "[problem, ...]"),
               "The problems, in the order that they have on the sheet.");
  Key late = optional("late", type::object(declared<LateKeys>()).shown_as(R"({"due", ...})"),
                      "When it is due, and what late work loses.");
  Key corrections = optional(
      "corrections",
      list_of_objects<CorrectionKeys>(0, limits::problems, R"([{"problem", "action", ...}, ...])"),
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
