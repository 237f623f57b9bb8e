#pragma once

#include <algorithm>
#include <filesystem>
#include <functional>
#include <ostream>
#include <string>
#include <vector>

#include "core/base/files.hpp"
#include "core/base/strings.hpp"
#include "kinds/catalog.hpp"
#include "support/figures.hpp"
#include "support/folders.hpp"

namespace showwork::testing {

/// Those of a kind in problems/.
inline std::vector<std::filesystem::path> example_files(const Kind& kind) {
  std::vector<std::filesystem::path> paths;
  for (const auto& file :
       std::filesystem::directory_iterator(source_path("problems/" + std::string(kind.name)))) {
    if (file.path().extension() == ".json") paths.push_back(file.path());
  }
  std::ranges::sort(paths);
  return paths;
}

struct Sample {
  std::string name;
  std::function<Source()> source;

  friend std::ostream& operator<<(std::ostream& out, const Sample& sample) {
    return out << sample.name;
  }
};

/// Of every kind: its starter, its files and a few generated problems.
inline std::vector<Sample> samples() {
  std::vector<Sample> all;
  for (const Kind& kind : catalog()) {
    const auto add = [&](const std::string& name, std::function<Source()> source) {
      all.push_back({std::string(kind.name) + "-" + name, std::move(source)});
    };
    add("starter", [&kind] { return Source{"starter", std::string(kind.example)}; });
    for (const auto& path : example_files(kind)) {
      add(path.stem(), [path] { return read_source(path); });
    }
    for (int seed = 1; seed <= 3 && kind.generator(); ++seed) {
      add("seed-" + std::to_string(seed),
          [&kind, seed] { return Source{"seed", generated(kind, seed)}; });
    }
  }
  return all;
}

inline std::string as_test_name(std::string_view name) { return replace_all(name, "-", "_"); }

}  // namespace showwork::testing
