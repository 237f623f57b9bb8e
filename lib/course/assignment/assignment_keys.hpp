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
}  // namespace limits

/// The keys of a part, which a problem of the assignment has too.
struct PartKeys : KeySet {
  Key id = required("id", type::name(), "Its name on sheets and in reports.");
  Key points =
      optional("points", type::rational().at_least(0).at_most(limits::points),
               "Its total points. The points of its answers are scaled to add up to this number.");
  Key title = optional("title", type::text(), "Replaces the problem's title.");
  Key statement = optional("statement", type::text(), "The question, in your own words.");
  Key set = defaulted(
      "set", type::map(type::anything()).with_at_most(limits::set_keys).shown_as("{key: value}"),
      "{}", "Overrides keys of the problem. Use dots for nested keys, and null to remove a key.");
  Key room =
      optional("room", type::integer().at_least(0).at_most(limits::room_lines),
               "The number of blank lines for working. The default depends on the problem's size.");
};

struct RecipeKeys : PartKeys {
  Key file = optional("file", type::text(), "A problem file, relative to this one.");
  Key problem = optional("problem", type::anything().shown_as(R"({"kind", ...})"),
                         "The problem itself, instead of a file.");
  Key generate = optional("generate", type::anything().shown_as(R"({"kind", ...})"),
                          "A kind and the options for its generator, instead of a file.");
  Key parts =
      optional("parts",
               type::list(type::object(declared<PartKeys>()))
                   .with_at_least(1)
                   .with_at_most(limits::parts)
                   .shown_as("[part, ...]"),
               "Several questions about the same problem. Each is marked under its own id.");
};

struct AssignmentKeys : KeySet {
  Key kind =
      required("kind", type::keyword({"assignment"}), "Shows that the file is an assignment.");
  Key title = defaulted("title", type::text(), R"("")", "Printed at the top of the sheet.");
  Key statement = defaulted("statement", type::text(), R"("")", "Instructions, below the title.");
  Key seed = defaulted("seed", type::integer().at_least(0), "0",
                       "Change it to get new generated problems and a new order of choices.");
  Key variants = defaulted(
      "variants", type::truth(), "true",
      "Whether each student gets their own variant. If false, all get the same questions.");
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
