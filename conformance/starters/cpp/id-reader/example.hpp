// A reader of IDs, made of gfxconform's patterns and table. It stands in for yours; delete it then.
#pragma once

#include "gfxconform.hpp"
#include "tables.hpp"

// What an ID means. One that is not valid throws.
inline gfxconform::Json read_id(const std::string &form, const std::string &text) {
  using namespace gfxconform;
  auto part = match_id(form, text);
  if (part.empty()) throw std::invalid_argument("it is not well formed");
  std::string name = part["processor"], subarch = part["subarch"], kind = part["kind"], foreign = part["foreign_triple"];
  const Processor *row = find_processor(name.empty() ? subarch : name);
  if (subarch.empty() ? form == "note" && name.empty() : !row || !contains(row->subarchs, subarch))
    throw std::invalid_argument("there is no processor that fits the triple");
  Names has = row ? row->features : name.rfind("gfx", 0) == 0 ? Names{"sramecc", "xnack"} : Names{};
  name = row ? row->name : foreign.empty() || kind == "host" ? name : part["foreign_target"];
  std::string features = std::regex_replace(part["features"], std::regex("sram-ecc"), "sramecc"), canonical = name;
  std::vector<std::pair<std::string, Json>> target = {{"processor", name}};
  for (std::string feature : {"sramecc", "xnack"}) {
    size_t at = features.find(feature);
    bool is_written = at != features.npos, is_set = contains(has, feature) && (is_written || features[0] == '+');
    if (is_written && (!is_set || at != features.rfind(feature))) throw std::invalid_argument(feature + " does not fit");
    bool is_on = is_written && features[at + feature.size()] != '-';
    if (is_set) canonical += ":" + feature + (is_on ? "+" : "-");
    target.emplace_back(feature, is_set ? (is_on ? "on" : "off") : contains(has, feature) ? "any" : "unsupported");
  }
  std::string fields = part["architecture"] + "-" + part["vendor"] + "-" + part["os"] + "-" + part["environment"];
  static const std::regex no_environment("^([^-]*-[^-]*-[^-]*)-(unknown)?$");
  std::string triple = std::regex_replace(foreign.empty() ? fields : foreign, no_environment, "$1");
  std::string prefix = (kind.empty() ? "" : kind + "-") + triple + (std::regex_match(fields, no_environment) ? "--" : "-");
  if (form != "target") canonical = foreign.empty() ? prefix + canonical : text.c_str();
  std::vector<Json> version;
  if (row) version.assign(row->isa_version.begin(), row->isa_version.end());
  return object({{"valid", true}, {"canonical", canonical}, {"kind", kind.empty() ? Json() : kind},
                 {"triple", form == "target" ? Json() : triple}, {"target", name.empty() ? Json() : object(target)},
                 {"isa_version", version.empty() ? Json() : array(version)}});
}
