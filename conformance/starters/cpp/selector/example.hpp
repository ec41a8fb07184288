// A selector of code for a device, which stands in for yours. Delete it when the adapter includes that.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "tables.hpp"

namespace example {

// 2 for the device's own code, 1 for that of its family, and 0 for code that it cannot run.
inline int rank(const std::string &form, const std::string &text, const std::string &device) {
  using namespace gfxconform;
  auto code = match_id(form, text), gpu = match_id("target", device);
  if (form == "bundle" && (code["kind"].rfind("hip", 0) != 0 || code["os"] != "amdhsa")) return 0;
  const Processor *built_for = find_processor(code[code["processor"].empty() ? "subarch" : "processor"]);
  const Processor *own = find_processor(gpu["processor"]);
  std::string features = std::regex_replace(code["features"], std::regex("sram-ecc"), "sramecc");
  for (const std::string &feature : built_for ? built_for->features : Names{"sramecc", "xnack"}) {
    size_t at = features.find(feature);
    if (at == features.npos && features[0] != '+') continue;
    bool is_on = at != features.npos && features[at + feature.size()] != '-';
    if (gpu["features"].find(feature + (is_on ? "+" : "-")) == features.npos) return 0;
  }
  if (!built_for || !own) return code["processor"] == gpu["processor"] ? 2 : 0;
  return built_for == own ? 2 : built_for->name == own->generic;
}

// The payload that a device should load. Damage throws.
inline std::optional<std::string_view> select(std::string_view bundle, const std::string &device) {
  auto number = [&](size_t at) {
    uint64_t value = 0;
    for (size_t byte = 8; byte > 0; byte--) value = value << 8 | static_cast<uint8_t>(bundle.at(at + byte - 1));
    if (value > bundle.size()) throw std::out_of_range("an entry leaves the file");
    return value;
  };
  std::optional<std::string_view> code;
  int best = 0;
  for (size_t left = number(24), at = 32; left > 0; left--, at += 24 + number(at + 16)) {
    if (number(at) + number(at + 8) > bundle.size()) throw std::out_of_range("a payload leaves the file");
    int worth = rank("bundle", std::string(bundle.substr(at + 24, number(at + 16))), device);
    if (worth > best) best = worth, code = bundle.substr(number(at), number(at + 8));
  }
  return code;
}

}  // namespace example
