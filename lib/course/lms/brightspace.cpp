#include "course/lms/lms.hpp"

namespace showwork {
namespace {

constexpr std::string_view last_title = "End-of-Line Indicator";

/// "Homework 2", of "Homework 2 Points Grade <Numeric MaxPoints:10>".
std::string_view without_grade_type(std::string_view title) {
  return title.substr(0, title.find(" Points Grade"));
}

/// `3101-7788 - Ann Ash - Mar 2, 2027 915 PM`, and then a folder's `/` or another ` - `.
std::optional<DownloadName> read_submission_name(std::string_view rest) {
  constexpr std::string_view dash = " - ";
  const std::string_view account = take_digits(rest);
  if (!serial_number(account) || !take_leading(rest, "-")) return std::nullopt;
  if (!serial_number(take_digits(rest)) || !take_leading(rest, dash)) return std::nullopt;

  const std::size_t name_end = rest.substr(0, rest.find('/')).find(dash);
  if (name_end == nowhere) return std::nullopt;
  const std::string_view name = rest.substr(0, name_end);
  rest.remove_prefix(name_end + dash.size());
  const std::size_t time_end = std::min(rest.find('/'), rest.find(dash));
  if (time_end == nowhere) return std::nullopt;
  return DownloadName{.lms = &brightspace(),
                      .name = std::string(name),
                      .account = std::string(account),
                      .listed = DownloadName::Listed::in_no_roster,
                      .time = read_time(rest.substr(0, time_end)),
                      .original = std::string(strip(rest.substr(time_end), "/-"))};
}

class Brightspace : public Lms {
 public:
  std::string_view name() const override { return "Brightspace"; }

  bool exported(const CsvTable& table) const override {
    return has_column(table, title_key(last_title)) &&
           (has_column(table, "username") || has_column(table, "orgdefinedid"));
  }

  void place_columns(const CsvTable& /*table*/, RosterColumns& columns) const override {
    columns.id_prefix = "#";
  }

  std::optional<DownloadName> read_name(std::string_view path) const override {
    for (const std::string_view component : split(path, '/')) {
      if (auto name = read_submission_name({component.begin(), path.end()})) return name;
    }
    return std::nullopt;
  }

  bool is_own_file(std::string_view leaf) const override { return leaf == "index.html"; }

  UploadForm upload_form(const Roster& roster, const UploadTarget& target) const override {
    const std::size_t score = find_score_column(roster.header, target, without_grade_type);
    auto form =
        form_with(roster, {"OrgDefinedId", "Username"}, score, target.title + " Points Grade");
    constexpr std::string_view label = "MaxPoints:";
    const std::string title = form.titles.back();
    if (const std::size_t at = title.find(label); at != nowhere) {
      const std::string rest = title.substr(at + label.size());
      form.max_score = rest.substr(0, rest.find_first_of(" >"));
    }
    form.columns.push_back(roster.column(title_key(last_title)));
    form.titles.emplace_back(last_title);
    return form;
  }
};

}  // namespace

const Lms& brightspace() {
  static const Brightspace system;
  return system;
}

}  // namespace showwork
