// What a command is, and how it declares its options.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace sim {

struct Option {
  enum class Count : std::uint8_t { flag, one, many };
  enum class Use : std::uint8_t { none, input, output };

  const char* name;  // "--seed", or "FILE" for one that goes by its place
  const char* type;  // as in "--seed N"
  const char* help;
  Count count;
  std::function<void(const std::string&)> take;  // throws BadInput
  bool needed = false;
  Use use = Use::none;
  const char* extension = "";  // of the kind of file that is written

  Option& required() { return needed = true, *this; }
  // A file that holds the user's work, and that no output may replace.
  Option& input(const char* written_as = "") {
    return use = Use::input, extension = written_as, *this;
  }
  Option& output(const char* written_as) {
    return use = Use::output, extension = written_as, *this;
  }
};

// Each declaration names the variable that gets the value.
class Options {
 public:
  Option& flag(const char* name, bool& to, const char* help) {
    return add({name, "", help, Option::Count::flag, [&to](const std::string&) { to = true; }});
  }
  Option& counter(const char* name, int& to, const char* help) {
    return add({name, "", help, Option::Count::flag, [&to](const std::string&) { ++to; }});
  }
  template <class Text>
  Option& text(const char* name, const char* type, Text& to, const char* help) {
    return add(
        {name, type, help, Option::Count::one, [&to](const std::string& text) { to = text; }});
  }
  Option& texts(const char* name, const char* type, std::vector<std::string>& to,
                const char* help) {
    return add({name, type, help, Option::Count::many,
                [&to](const std::string& text) { to.push_back(text); }});
  }
  template <class Number>
  Option& number(const char* name, Number& to, const char* help, std::int64_t min,
                 std::int64_t max) {
    return add({name, "N", help, Option::Count::one,
                [=, &to](const std::string& text) { to = whole_number(name, text, min, max); }});
  }
  Option& numbers(const char* name, const char* type, std::vector<int>& to, const char* help) {
    return add({name, type, help, Option::Count::many, [=, &to](const std::string& text) {
                  to.push_back(static_cast<int>(whole_number(name, text, 1, INT32_MAX)));
                }});
  }

  void json(bool& to) { flag("--json", to, "Print one JSON object"); }
  void seconds(std::optional<double>& to, const char* help);
  void jobs(std::optional<int>& to);
  void encoding(std::string& to);

  const std::deque<Option>& all() const { return all_; }

 private:
  static std::int64_t whole_number(const char* name, const std::string& text, std::int64_t min,
                                   std::int64_t max);
  Option& add(Option option) { return all_.emplace_back(std::move(option)); }

  std::deque<Option> all_;
};

struct Command {
  struct About {
    const char* name;  // "solve", or "plugin new"
    const char* summary;
    std::vector<std::string> examples;
    const char* other_spelling = nullptr;
  };

  std::vector<std::string> arguments;  // as they were typed, after the program's name

  virtual ~Command() = default;
  virtual About about() const = 0;
  virtual void declare(Options& options) = 0;
  // Returns the exit status, or throws BadInput, Failure or Interrupted.
  virtual int run() = 0;
};

}  // namespace sim
