#include "course/assignment/posing.hpp"
#include "output/render/formats.hpp"

namespace showwork {
namespace {

enum class Numbering { by_position, problems_by_id, all_by_id };

/// From 1 to 39.
std::string roman_numeral(std::size_t number) {
  constexpr std::array units{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"};
  return std::string(number / 10, 'x') + units.at(number % 10);
}

/// So that "3(b)" is like "3b".
std::string without_punctuation(std::string_view text) {
  return without(fold_case(text),
                 [](char c) { return is_ascii_byte(c) && !is_letter(c) && !is_digit(c); });
}

void number_parts(PaperNumbers& numbers, const Outline& outline, Numbering scheme,
                  bool are_subparts) {
  const std::string& above = numbers.at(outline.id).in_full;
  std::size_t count = 0;
  for (const Outline& part : outline.parts) {
    if (!part.label.empty()) {
      numbers[part.id] = {part.label, above + ' ' + part.label};
    } else if (scheme == Numbering::all_by_id) {
      numbers[part.id] = {'(' + part.id + ')', part.id};
    } else {
      const std::string letter(1, static_cast<char>('a' + count++));
      const std::string label = '(' + (are_subparts ? roman_numeral(count) : letter) + ')';
      numbers[part.id] = {label, above + label};
    }
    number_parts(numbers, part, scheme, true);
  }
}

PaperNumbers number_all(const Variant& variant, Numbering scheme) {
  PaperNumbers numbers;
  std::size_t count = 0;
  for (const auto& group : variant.groups) {
    const std::string& id = group->outline.id;
    if (const std::string& label = group->outline.label; !label.empty()) {
      numbers[id] = {label + (label.ends_with('.') ? "" : "."), label};
    } else {
      const std::string number = scheme == Numbering::by_position ? std::to_string(++count) : id;
      numbers[id] = {"Problem " + number + '.', number};
    }
    number_parts(numbers, group->outline, scheme, false);
  }
  return numbers;
}

/// Whether its sheets have a line for the student to write their ID on. If the default variant of a
/// varying assignment had one, it would be marked against questions that the student never saw.
bool asks_for_student(const Variant& variant) {
  return variant.student.empty() && !variant.varies && !variant.lone;
}

struct HeadedRubric {
  const AssignedProblem* assigned;
  Rubric rubric;
  Text heading;
  /// Where the question sheet has it, unless its id shows that.
  Text whereabouts;
};

std::vector<HeadedRubric> rubrics_of(const Variant& variant) {
  const PaperNumbers numbers = paper_numbers(variant);
  std::vector<HeadedRubric> rubrics;
  for (const auto& group : variant.groups) {
    for (const AssignedProblem& assigned : group->problems) {
      Rubric rubric = assigned.rubric();
      if (rubric.title.empty()) rubric.title = group->outline.title;
      const std::string& number = numbers.at(assigned.id()).in_full;
      rubrics.push_back({&assigned, rubric, heading_of(assigned, rubric.title),
                         when(without_punctuation(number) != without_punctuation(assigned.id()),
                              compose("On the printed sheet, this is {}.", verbatim(number)))});
    }
  }
  return rubrics;
}

void add_name_line(Steps& steps, const Variant& variant, Medium medium) {
  const auto lines = asks_for_student(variant) ? Blanks{{"Name", "Student ID"}} : Blanks{{"Name"}};
  if (variant.name.empty()) steps.add(lines);
  add_identity(steps, variant, medium);
}

void add_precision(Steps& steps, const AssignedProblem& assigned) {
  const Rubric rubric = assigned.rubric();
  if (!asks_for_numbers(rubric) || assigned.choices.conventions == false) return;
  steps.say("Write each number {}.", rubric.precision.describe());
}

/// A row of problems, of their points, and of boxes for their scores.
void add_score_table(Steps& steps, const Variant& variant) {
  const PaperNumbers numbers = paper_numbers(variant);
  auto columns = mapped(variant.groups, [&](const auto& group) {
    const Outline& outline = group->outline;
    const Rational points = group->points_of(outline);
    const Text shown = (outline.extra_credit ? "+" : "") + rounded(points, 2);
    return std::pair(verbatim(numbers.at(outline.id).in_full),
                     when(outline.has_own_points || is_round(points), shown));
  });
  columns.emplace_back("Total", rounded(variant.points(), 2));
  constexpr std::size_t most_columns = 9;
  const std::size_t tables = (columns.size() + most_columns - 1) / most_columns;
  const std::size_t in_each = (columns.size() + tables - 1) / tables;
  TableToFill table;
  for (auto& column : columns) {
    if (table.rows.empty()) table.rows = {{"Problem"}, {"Points"}, {"Score"}};
    table.rows[0].push_back(std::move(column.first));
    table.rows[1].push_back(std::move(column.second));
    const bool is_full = table.rows[0].size() > in_each || &column == &columns.back();
    if (is_full) steps.add(std::exchange(table, {}));
  }
}

void add_instructions(Steps& steps, const Variant& variant, Medium medium) {
  steps.append(variant.statement.steps);
  const bool has_table = variant.has_score_table && medium == Medium::paper;
  std::vector<Text> rules;
  if (!has_table) rules.push_back(compose("Total: {}.", points_text(variant.points())));
  const auto has_conventions = [](const AssignedProblem& one) {
    return one.choices.conventions != false;
  };
  const std::optional<Text> precision = common_precision(variant);
  if (precision && any_of(variant.problems(), has_conventions)) {
    rules.push_back(compose("Write each number {}.", *precision));
  }
  if (!rules.empty()) steps.add(Paragraph{joined(std::move(rules), " ")});
  if (has_table) add_score_table(steps, variant);
}

void write_flag(JsonWriter& json, std::string_view key, bool is_set) {
  if (is_set) json.key(key).literal("true");
}

void write_shape(JsonWriter& json, const Shape& shape) {
  constexpr std::array forms{"number", "truth", "name", "text", "tuple",
                             "list",   "path",  "rows", "map",  "record"};
  json.open_object(JsonWriter::Layout::one_line);
  json.key("form").string(forms.at(static_cast<std::size_t>(shape.form)));
  json.key("key").string(shape.key);
  json.key("absent").string(shape.absent);
  json.key("first_line").literal(std::to_string(shape.first_line));
  write_flag(json, "nameable", shape.nameable);
  write_flag(json, "optional", shape.optional);
  write_flag(json, "is_matrix", shape.is_matrix);
  write_flag(json, "is_interval", shape.is_interval);
  write_flag(json, "is_code", shape.is_code);
  write_flag(json, "is_open", shape.fewest > 0);
  write_flag(json, "has_writer", shape.writer != nullptr);
  write_flag(json, "takes_lines", takes_lines(shape));
  json.key("members").open_list(JsonWriter::Layout::one_line);
  for (const Shape& member : shape.members) write_shape(json, member);
  json.close();
  json.close();
}

void write_field(JsonWriter& json, const Part& part, const NumberStyle& style) {
  constexpr std::size_t most_names = 5'000;  // No figure shows more.
  const auto write_names = [&](std::string_view key, const std::vector<std::string>& names) {
    json.key(key).strings(names.size() > most_names ? std::vector<std::string>() : names);
  };
  json.key("name").string(part.name);
  json.key("label").string(plain(label_of(part)));
  json.key("points").string(plain(points_text(part.points)));
  json.key("ask").string(html_text(part.ask, style));
  json.key("how").string(html_text(part.how, style));
  json.key("example").string(part.example);
  write_shape(json.key("shape"), part.shape);
  // A choice's other spellings are of no use to a button.
  write_names("names", part.choices.empty() ? part.lexicon->names.names() : part.choices);
  write_names("labels", part.lexicon->labels.names());
  write_names("items", part.items);
  write_flag(json, "is_choice", !part.choices.empty());
}

}  // namespace

PaperNumbers paper_numbers(const Variant& variant) {
  const bool ids_are_numbers = all_of(variant.groups, [](const auto& group) {
    return !group->outline.label.empty() || whole_number(group->outline.id);
  });
  const PaperNumbers numbers =
      number_all(variant, ids_are_numbers ? Numbering::problems_by_id : Numbering::by_position);
  std::map<std::string, std::string> ids;
  for (const auto& [id, number] : numbers) ids.emplace(without_punctuation(id), id);
  const bool misleads = any_of(numbers, [&](const auto& entry) {
    const std::string* named = lookup(ids, without_punctuation(entry.second.in_full));
    return named != nullptr && *named != entry.first;
  });
  return misleads ? number_all(variant, Numbering::all_by_id) : numbers;
}

Page headed_page(const Variant& variant, const std::string& title) {
  Page page{.title = title, .decimals = variant.decimals(), .stationery = variant.stationery};
  std::vector<std::string> owner{variant.name, variant.student,
                                 variant.version.empty() ? "" : "Version " + variant.version};
  std::erase(owner, "");
  page.stationery->owner = join(owner, ", ");
  return page;
}

void add_identity(Steps& steps, const Variant& variant, Medium medium) {
  std::vector<Text> facts;
  if (!variant.name.empty()) facts.push_back("Name: " + in_bold(verbatim(variant.name)));
  if (!variant.student.empty()) facts.push_back("Student: " + verbatim(variant.student));
  if (!variant.version.empty()) facts.push_back(in_bold("Version " + verbatim(variant.version)));
  if (!variant.lone) facts.push_back("Fingerprint: " + verbatim(variant.fingerprint));
  if (medium == Medium::paper && facts.size() > 1) {
    facts = {joined(std::move(facts), Text(Span{Words{Words::Role::indent, "    "}}))};
  }
  for (Text& fact : facts) steps.add(Paragraph{std::move(fact)});
}

std::optional<Text> common_precision(const Variant& variant) {
  std::set<std::string> rules;
  Text rule;
  for (const AssignedProblem& assigned : variant.problems()) {
    const Rubric rubric = assigned.rubric();
    if (!asks_for_numbers(rubric)) continue;
    rule = rubric.precision.describe();
    rules.insert(plain(rule));
  }
  return rules.size() == 1 ? std::optional(rule) : std::nullopt;
}

Page sheet_page(const Variant& variant, Medium medium) {
  Page page = headed_page(variant, variant.title);
  page.stationery->asks_name = variant.name.empty();
  add_name_line(page.steps, variant, medium);
  add_instructions(page.steps, variant, medium);
  const bool has_one_precision = common_precision(variant).has_value();
  for (PosedProblem& posed : pose(variant, medium)) {
    page.steps.append(std::move(posed.question));
    if (!has_one_precision) add_precision(page.steps, *posed.assigned);
    page.steps.append(std::move(posed.room));
    page.steps.append(std::move(posed.ending));
  }
  medium == Medium::paper ? number_figures(page.steps) : number_images({&page.steps});
  return page;
}

std::string sheet_json(const Variant& variant, const RenderOptions& options) {
  std::vector<PosedProblem> all = pose(variant, Medium::terminal);
  number_images(mapped_up_to(all.size(), [&](std::size_t i) { return &all[i].question; }));
  return variant_json(variant, options.ascii, [&](JsonWriter& json) {
    json.key("statement").string(variant.statement.source);
    write_objects(json.key("problems"), all, [&](const PosedProblem& posed) {
      Page page{.steps = posed.question, .decimals = variant.decimals()};
      add_precision(page.steps, *posed.assigned);
      write_id_and_points(json, *posed.assigned);
      json.key("text").string(render_text(page, {.ascii = options.ascii}));
    });
  });
}

std::string blank_text(const Variant& variant, const RenderOptions& options) {
  const NumberStyle style{.ascii = options.ascii};
  TextPage head({.ascii = options.ascii, .width = options.width}, false);
  head.write(blank_title(variant.title, variant.points()), "# ", "#   ");
  head.write("# Write each answer after its label. Lines that begin with # are not read.");
  head.write("# Do not change the fingerprint or the problem headings.");
  std::string text = std::move(head).finish() + "\nName:";
  text += (variant.name.empty() ? "" : " " + plain(verbatim(variant.name), style)) + '\n';
  if (asks_for_student(variant)) text += "Student:\n";
  const std::string student = spell_student(variant.student, options.ascii);
  if (!student.empty()) text += "Student: " + student + '\n';
  text += "Fingerprint: " + variant.fingerprint + '\n';
  for (const auto& [assigned, rubric, heading, whereabouts] : rubrics_of(variant)) {
    text += "\n== " + plain(heading, style) + " ==\n";
    if (!whereabouts.empty()) text += "# " + plain(whereabouts, style) + '\n';
    text += blank_labels(rubric, options);
  }
  return text;
}

Page blank_page(const Variant& variant) {
  Page page{.title = plain(blank_title(variant.title, variant.points())),
            .decimals = variant.decimals()};
  add_name_line(page.steps, variant, Medium::terminal);
  for (const auto& [assigned, rubric, heading, whereabouts] : rubrics_of(variant)) {
    page.steps.add(Heading{heading});
    if (!whereabouts.empty()) page.steps.add(Paragraph{whereabouts});
    page.steps.append(blank_steps(rubric), 1);
  }
  return page;
}

std::string blank_json(const Variant& variant, const RenderOptions& options) {
  const std::vector<HeadedRubric> rubrics = rubrics_of(variant);
  return variant_json(variant, options.ascii, [&](JsonWriter& json) {
    write_objects(json.key("problems"), rubrics, [&](const HeadedRubric& headed) {
      write_id_and_points(json, *headed.assigned);
      describe_rubric(json, headed.rubric, options);
    });
    json.key("answers").open_object();
    for (const HeadedRubric& headed : rubrics) {
      json.key(headed.assigned->id()).open_object();
      for (const Part& part : headed.rubric.parts) json.key(part.name).string("");
      json.close();
    }
    json.close();
  });
}

std::string form_json(const Variant& variant) {
  const NumberStyle style{.decimals = variant.decimals()};
  return variant_json(variant, false, [&](JsonWriter& json) {
    json.key("name").string(variant.name);
    write_flag(json, "asks_for_student", asks_for_student(variant));
    write_objects(json.key("problems"), variant.problems(), [&](const AssignedProblem& assigned) {
      const Rubric rubric = assigned.rubric();
      write_id_and_points(json, assigned);
      const auto as_html = [&](const Text& rule) { return html_text(rule, style); };
      json.key("rules").strings(mapped(rules_of(rubric), as_html), JsonWriter::Layout::line_each);
      write_objects(json.key("fields"), rubric.parts,
                    [&](const Part& part) { write_field(json, part, style); });
    });
  });
}

std::string form_html(const Variant& variant) {
  return render_html(sheet_page(variant, Medium::paper), form_json(variant));
}

}  // namespace showwork
