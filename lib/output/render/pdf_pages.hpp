#pragma once

#include "core/base/prelude.hpp"

// Starting TeX takes far longer than setting a paper. So many papers are set in one run, and its
// pages are shared out here. This is not a reader for any PDF: only for one with a plain table of
// objects, as pdfTeX writes with \pdfobjcompresslevel=0, and as PdfBinder writes.

namespace showwork {

class PdfPages {
 public:
  /// `pdf` must outlive this. Throws Error if it is of another sort.
  explicit PdfPages(std::string_view pdf);

  std::size_t size() const { return pages_.size(); }

 private:
  friend class PdfBinder;

  void find_pages(std::size_t tree);

  /// What is between "obj" and "endobj", by the object's number.
  std::map<std::size_t, std::string_view> objects_;
  std::vector<std::size_t> pages_;
};

/// Makes a PDF of pages from others. It holds only what those pages use, and each font once.
class PdfBinder {
 public:
  void add(const PdfPages& source, std::size_t first, std::size_t count);
  /// Adds an empty page if the last leaf has only its front.
  void finish_leaf();
  std::string finish() const;

 private:
  using Copies = std::map<std::size_t, std::size_t>;

  std::string renumbered(const PdfPages& source, std::string_view object, Copies& copies);
  std::size_t copy(const PdfPages& source, std::size_t number, Copies& copies);

  /// The first two are the catalog and the tree of pages.
  std::vector<std::string> objects_{2};
  std::multimap<std::size_t, std::size_t> numbers_by_hash_;
  std::vector<std::size_t> pages_;
};

}  // namespace showwork
