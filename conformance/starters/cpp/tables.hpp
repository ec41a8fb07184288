// The processor table and the grammar of IDs of gfxconform @VERSION@, for C++17; MIT or Apache-2.0.
#pragma once

#include <algorithm>
#include <map>
#include <regex>
#include <string>
#include <vector>

namespace gfxconform {

using Names = std::vector<std::string>;

// As in `gfxconform list --processors --json`. What is null there is empty here.
struct Processor {
  std::string name;
  Names aliases, features;
  std::vector<int> isa_version;
  std::string generic;
  Names subarchs, implied_by;
};

inline const std::vector<Processor> PROCESSORS = {
@PROCESSORS@
};

// As in `gfxconform list --grammar`.
inline const std::map<std::string, std::string> PATTERNS = {
@PATTERNS@};

inline bool contains(const Names &names, const std::string &name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

// By its name, an alias, or a sub-architecture that implies it; null if the table lacks it.
inline const Processor *find_processor(const std::string &name) {
  for (const Processor &row : PROCESSORS)
    if (row.name == name || contains(row.aliases, name) || contains(row.implied_by, name)) return &row;
  return nullptr;
}

// The groups of an ID by their names, or none if it is not well formed.
inline std::map<std::string, std::string> match_id(const std::string &form, const std::string &text) {
  // std::regex has no named groups.
  static const auto compiled = [] {
    const std::regex group(R"(\(\?<(\w+)>)");
    std::map<std::string, std::pair<std::regex, Names>> all;
    for (const auto &[name, pattern] : PATTERNS) {
      Names names(std::sregex_token_iterator(pattern.begin(), pattern.end(), group, 1), {});
      all[name] = {std::regex(std::regex_replace(pattern, group, "(")), names};
    }
    return all;
  }();
  const auto &[pattern, names] = compiled.at(form);
  std::map<std::string, std::string> parts;
  // It also takes stack for each character, and no ID that ships has a tenth of so many.
  if (std::smatch found; text.size() <= 1024 && std::regex_match(text, found, pattern))
    for (size_t index = 0; index < names.size(); index++) parts[names[index]] = found[index + 1];
  return parts;
}

}  // namespace gfxconform
