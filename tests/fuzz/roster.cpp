#include "course/lms/roster.hpp"

#include <set>

#include "fuzz/target.hpp"

namespace showwork::fuzz {

void roster(std::string_view bytes) {
  std::set<std::string> ids;
  for (const Enrolled& student : read_roster(as_file(bytes)).students) {
    require(!student.id.empty(), "a student has an ID");
    require(ids.insert(student.id).second, "no two students have one ID");
    require(csv_line({student.name}).find_first_of("=+@") != 0, "a name is written as text");
  }
}

}  // namespace showwork::fuzz
