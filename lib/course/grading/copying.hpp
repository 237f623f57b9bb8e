#pragma once

#include "course/grading/grade.hpp"

namespace showwork::grading {

/// Collects signs that one student's work is another's. They are evidence for a person to weigh,
/// and change no score.
class SignsOfCopying {
 public:
  void add(const Grade& grade);
  /// Nothing if there are none.
  void write(Steps& steps) const;

 private:
  struct Student {
    std::string id;
    /// The members of a group share theirs.
    std::string file;
  };

  struct Answer {
    std::size_t student;
    /// With only the start of its text.
    Telltale telltale;
    std::size_t pieces;
  };

  /// For each two answers that share rare pieces, how many.
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> shared_pieces() const;
  std::vector<std::string> similar_pairs() const;

  std::size_t class_size_ = 0;
  std::vector<Student> students_;
  std::vector<Answer> answers_;
  /// The digest of each piece, with its answer. A wrong answer is one piece, and prose has one for
  /// each run of words.
  std::vector<std::pair<std::uint64_t, std::size_t>> pieces_;
  std::vector<std::string> borrowed_variants_;
};

}  // namespace showwork::grading
