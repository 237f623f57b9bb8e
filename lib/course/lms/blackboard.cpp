#include "course/lms/lms.hpp"

namespace showwork {
namespace {

/// Whether it is like "Homework 2 [Total Pts: 10 Score] |664617".
bool is_grade_title(std::string_view title) {
  const std::string_view number = last_digits(trim(title));
  return !number.empty() && std::string_view(title.begin(), number.begin()).ends_with("] |");
}

/// "Homework 2", of that.
std::string_view without_points(std::string_view title) {
  return is_grade_title(title) ? title.substr(0, title.rfind(" [")) : title;
}

/// What a receipt has between two of its headings, unless that only says that there is nothing.
std::string receipt_section(std::string_view text, std::string_view from, std::string_view to) {
  const std::size_t start = text.find(from);
  if (start == nowhere) return "";
  text.remove_prefix(start + from.size());
  text = trim(text.substr(0, text.rfind(to)));
  const auto says = [&](const char* words) { return text.starts_with(words); };
  return says("There is no student") || says("There are no student") ? "" : std::string(text);
}

class Blackboard : public Lms {
 public:
  std::string_view name() const override { return "Blackboard"; }

  bool exported(const CsvTable& table) const override {
    const auto has_title = std::bind_front(has_column, std::cref(table));
    return has_title("username") && ((has_title("lastaccess") && has_title("availability")) ||
                                     any_of(table.header->cells, is_grade_title));
  }

  void place_columns(const CsvTable& table, RosterColumns& columns) const override {
    columns.account = table.column("username");
  }

  /// `Homework 2_aash_attempt_2027-03-02-21-15-07_answers.txt`; a receipt has only `.txt`.
  std::optional<DownloadName> read_name(std::string_view path) const override {
    constexpr std::string_view mark = "_attempt_";
    constexpr std::size_t time_size = std::string_view("2027-03-02-21-15-07").size();
    const std::string_view file = leaf_of(path);
    const std::size_t at = file.find(mark);
    if (at == nowhere || file.find('_') == at) return std::nullopt;
    const std::string_view rest = file.substr(at + mark.size());
    const auto time = read_time(rest.substr(0, time_size));
    if (!time || rest.size() <= time_size) return std::nullopt;
    const bool receipt = rest.substr(time_size) == ".txt";
    return {{.lms = this,
             .account = std::string(file.substr(0, at).substr(file.find('_') + 1)),
             .time = time,
             .original = std::string(receipt ? "text entry" : rest.substr(time_size + 1)),
             .role = receipt ? DownloadName::Role::receipt : DownloadName::Role::file}};
  }

  /// Both the title and the username may have an underscore, so the title is looked up.
  std::string account_in(const Roster& roster, const DownloadName& file) const override {
    for (const std::string& column : roster.header.cells) {
      const std::string_view title = without_points(column);
      const std::size_t cut = title.find('_');
      if (cut == nowhere) continue;
      const std::string rest = std::string(title.substr(cut + 1)) + '_';
      if (file.account.starts_with(rest)) return file.account.substr(rest.size());
    }
    return file.account;
  }

  Receipt read_receipt(std::string_view text) const override {
    return {receipt_section(text, "\nSubmission Field:\n", "\nComments:\n"),
            receipt_section(text, "\nComments:\n", "\nFiles:")};
  }

  UploadForm upload_form(const Roster& roster, const UploadTarget& target) const override {
    const std::size_t score = find_score_column(roster.header, target, without_points);
    auto form = form_with(roster, {"Last Name", "First Name", "Username"}, score, target.title);
    form.unscored = "Needs Grading";
    const std::string_view title = form.titles.back();
    if (!is_grade_title(title)) return form;
    const auto number = title.substr(title.find_first_of("0123456789", title.rfind('[') + 1));
    form.max_score = number.substr(0, number.find_first_of(" ]"));
    return form;
  }
};

}  // namespace

const Lms& blackboard() {
  static const Blackboard system;
  return system;
}

}  // namespace showwork
