#pragma once

#include "course/grading/submitted_file.hpp"

namespace showwork::grading {

/// The submissions in these files, folders, zip archives and JSON Lines files, in an order that
/// depends only on their names. `-` is standard input. Within a folder, the files and folders of
/// `others` are skipped, and so are the files that an operating system leaves there.
///
/// What cannot be opened is a submission whose `content` throws. This throws Error only for a path
/// that does not exist, a lone archive that cannot be opened, or a limit on the whole.
std::vector<SubmittedFile> gather(const std::vector<std::string>& paths,
                                  const std::vector<std::string>& others = {},
                                  const Decoders& decoders = {});

}  // namespace showwork::grading
