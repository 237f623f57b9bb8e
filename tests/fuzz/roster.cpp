#include <set>

#include "course/lms/lms.hpp"
#include "fuzz/target.hpp"

namespace showwork::fuzz {

void roster(std::string_view bytes) {
  std::set<std::string> ids;
  read_download_name(bytes);
  const Roster roster = read_roster(as_file(bytes));
  for (const Enrolled& student : roster.students) {
    require(!student.id.empty(), "a student has an ID");
    require(ids.insert(student.id).second, "no two students have one ID");
    require(csv_line({student.name}).find_first_of("=+@") != 0, "a name is written as text");
  }
  if (roster.lms == nullptr) return;
  const Upload upload(roster, {"", "HW", "10"});
  require(upload.line(roster.students.front(), "7.5").find("7.5") != std::string::npos,
          "an upload has the score");
}

}  // namespace showwork::fuzz
