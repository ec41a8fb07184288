// gfxconform's stream protocol for C++17, with no dependency. From gfxconform @VERSION@; MIT or Apache-2.0.
//
// An exception from your function is a refusal of its input. Whatever it prints goes to standard error, and is shown
// if the case fails.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <functional>
#include <iostream>
#include <iterator>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace gfxconform {

struct Request {
  std::string op;                    // "inspect", "parse", "pick" or "runs".
  std::string data;                  // The bytes of the file to inspect or to pick from.
  std::string path;
  std::vector<std::string> targets;  // Empty unless `select` is claimed.
  std::string device;                // For "inspect", empty unless `device` is claimed.
  std::string text;                  // The ID to parse.
  std::string form;                  // "target", "note" or "bundle"; empty unless an ID is to be parsed.
  std::string target;                // For "runs", that of the code.
};

// A JSON value: null, a boolean, an integer, a string, an optional one of these, an `object` or an `array`.
class Json {
 public:
  Json(std::nullptr_t = nullptr) : text_("null") {}
  Json(bool value) : text_(value ? "true" : "false") {}
  template <class T, std::enable_if_t<std::is_integral_v<T>, int> = 0>
  Json(T value) : text_(std::to_string(value)) {}
  template <class T>
  Json(const std::optional<T> &value) : Json(value ? Json(*value) : Json()) {}
  Json(const char *value) : Json(value ? Json(std::string_view(value)) : Json()) {}
  Json(const std::string &value) : Json(std::string_view(value)) {}
  // It must be UTF-8.
  Json(std::string_view value) : text_("\"") {
    for (unsigned char byte : value) {
      char escape[7];
      std::snprintf(escape, sizeof escape, "\\u%04x", byte);
      text_ += byte < ' ' || byte == '"' || byte == '\\' ? escape : std::string(1, static_cast<char>(byte));
    }
    text_ += '"';
  }

  const std::string &text() const { return text_; }

 private:
  friend Json object(const std::vector<std::pair<std::string, Json>> &);
  friend Json array(const std::vector<Json> &);
  std::string text_;
};

inline Json object(const std::vector<std::pair<std::string, Json>> &fields) {
  Json json;
  json.text_ = "{";
  for (const auto &[key, value] : fields) json.text_ += Json(key).text_ + ":" + value.text_ + ",";
  json.text_.replace(json.text_.size() - !fields.empty(), 1, "}");
  return json;
}

inline Json array(const std::vector<Json> &items) {
  Json json;
  json.text_ = "[";
  for (const Json &item : items) json.text_ += item.text_ + ",";
  json.text_.replace(json.text_.size() - !items.empty(), 1, "]");
  return json;
}

// In lower-case hex, for the claim `payload`.
inline std::string sha256(std::string_view data) {
  // The constants are the fractions of the square and cube roots of the first primes.
  std::array<uint32_t, 8> state{};
  std::array<uint32_t, 64> rounds{};
  auto fraction = [](double root) { return static_cast<uint32_t>(std::ldexp(root - std::floor(root), 32)); };
  for (unsigned found = 0, number = 2; found < rounds.size(); number++) {
    unsigned divisor = 2;
    while (number % divisor != 0) divisor++;
    if (divisor < number) continue;
    if (found < state.size()) state[found] = fraction(std::sqrt(number));
    rounds[found++] = fraction(std::cbrt(number));
  }

  std::string padded = std::string(data) + '\x80' + std::string((119 - data.size() % 64) % 64, '\0');
  for (int shift = 56; shift >= 0; shift -= 8) padded += static_cast<char>(uint64_t{data.size()} * 8 >> shift);
  auto turn = [](uint32_t word, int bits) { return word >> bits | word << (32 - bits); };
  for (size_t block = 0; block < padded.size(); block += 64) {
    std::array<uint32_t, 64> words{};
    for (size_t at = 0; at < 64; at++) words[at / 4] = words[at / 4] << 8 | static_cast<uint8_t>(padded[block + at]);
    for (size_t at = 16; at < 64; at++) {
      uint32_t x = words[at - 15], y = words[at - 2];
      words[at] = words[at - 16] + (turn(x, 7) ^ turn(x, 18) ^ x >> 3) + words[at - 7] +
                  (turn(y, 17) ^ turn(y, 19) ^ y >> 10);
    }
    auto mixed = state;
    for (size_t at = 0; at < 64; at++) {
      auto [a, b, c, d, e, f, g, h] = mixed;
      uint32_t first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + rounds[at] + words[at];
      uint32_t second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      mixed = {first + second, a, b, c, d + first, e, f, g};
    }
    for (size_t at = 0; at < 8; at++) state[at] += mixed[at];
  }
  char hex[65];
  for (size_t at = 0; at < 8; at++) std::snprintf(hex + 8 * at, 9, "%08x", static_cast<unsigned>(state[at]));
  return hex;
}

// The reply to "pick": a payload, or nothing.
inline Json picked(const std::optional<std::string_view> &payload) {
  return object({{"sha256", payload ? Json(sha256(*payload)) : Json()}});
}

namespace detail {

// Reads the string whose opening quote is at `at`, and leaves `at` on its closing one. The runner escapes only ASCII.
inline std::string read_string(const std::string &line, size_t &at) {
  constexpr std::string_view letters = "\"\\/bfnrt", meanings = "\"\\/\b\f\n\r\t";
  std::string text;
  while (line.at(++at) != '"') {
    if (line[at] != '\\') {
      text += line[at];
    } else if (line.at(++at) == 'u') {
      text += static_cast<char>(std::stoi(line.substr(at + 1, 4), nullptr, 16));
      at += 4;
    } else {
      text += meanings.at(letters.find(line[at]));
    }
  }
  return text;
}

struct Line {
  std::string id;
  Request request;
};

// A request is a flat object, and all that matters in it is strings.
inline Line read_line(const std::string &text) {
  Line line;
  std::string key;
  for (size_t at = 0; (at = text.find('"', at)) != std::string::npos; at++) {
    std::string value = read_string(text, at);
    if (text.at(text.find_first_not_of(' ', at + 1)) == ':') key = value;
    else if (key == "op") line.request.op = value;
    else if (key == "id") line.id = value;
    else if (key == "path") line.request.path = value;
    else if (key == "targets") line.request.targets.push_back(value);
    else if (key == "target") line.request.target = value;
    else if (key == "device") line.request.device = value;
    else if (key == "text") line.request.text = value;
    else if (key == "form") line.request.form = value;
  }
  return line;
}

inline Json answer(Request request, const std::function<Json(const Request &)> &function) {
  if (!request.path.empty()) {
    std::ifstream file(request.path, std::ios::binary);
    if (!file) return object({{"adapter_error", "cannot open " + request.path}});
    request.data.assign(std::istreambuf_iterator<char>(file), {});
  }
  try {
    return function(request);
  } catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
  } catch (...) {
    std::cerr << "an exception\n";
  }
  return object({{"status", "malformed"}, {"objects", array({})}, {"valid", false}, {"sha256", nullptr}});
}

inline Json words(const std::string &joined) {
  std::vector<Json> all;
  std::istringstream list(joined);
  for (std::string word; std::getline(list >> std::ws, word, ',');) all.emplace_back(word);
  return array(all);
}

}  // namespace detail

// Answers requests on standard input until it ends. `claims` is a profile or other claims, as in `--claims`, and
// `processors` as in `--processors`. `function` returns an outcome. Return the result from `main`.
inline int serve(const std::string &claims, const std::function<Json(const Request &)> &function,
                 const std::string &name = "adapter.cpp", const std::string &version = "",
                 const std::string &processors = "") {
  std::FILE *replies = fdopen(dup(1), "w");
  if (!replies || dup2(2, 1) < 0) return 2;
  Json hello = object({{"protocol", 1}, {"name", name}, {"version", version}, {"claims", detail::words(claims)},
                       {"processors", detail::words(processors)}});

  for (std::string text; std::getline(std::cin >> std::ws, text);) {
    detail::Line line = detail::read_line(text);
    std::string reply = (line.request.op == "hello" ? hello : detail::answer(line.request, function)).text();
    // The requests of an export have an ID, which `run --answers` wants back.
    if (!line.id.empty()) reply.insert(1, "\"id\":" + Json(line.id).text() + (reply == "{}" ? "" : ","));
    std::cout.flush();
    std::fflush(stdout);
    std::fprintf(replies, "%s\n", reply.c_str());
    std::fflush(replies);
  }
  return 0;
}

}  // namespace gfxconform
