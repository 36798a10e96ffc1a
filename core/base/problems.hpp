// Collects what is wrong with a configuration, so that it is all reported at once.
#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/value.hpp"

namespace sim {

// What is wrong, for somebody who sees a form and not a file. The page words each kind, in
// web/page/words/problems.ts.
Value plainly(const char* kind, std::initializer_list<std::pair<const char*, Value>> words = {});

struct Problem {
  Where where;
  std::string message;  // for the terminal, without the place
  std::string key{};    // of the setting at fault, such as "rule.goals.2.pattern"
  Value plain{};        // from plainly(), or a plugin's fact; null if only a file can cause it

  // The message after its place.
  std::string line() const;
};

// Bad input of which more is known than a message: its plain words, or its place, such as an item
// of a list.
struct BadValue : BadInput {
  Where where;
  Value plain;

  BadValue(Where at, const std::string& message, Value in_plain = {})
      : BadInput(message), where(std::move(at)), plain(std::move(in_plain)) {}
  BadValue(const std::string& message, Value in_plain)
      : BadValue({}, message, std::move(in_plain)) {}
};

// Its message has a line for each problem.
struct BadSettings : BadInput {
  std::vector<Problem> problems;

  explicit BadSettings(std::vector<Problem> found);
};

// What `read` throws becomes a BadValue, with `where` and `plain` in place of those that it lacks.
auto located(const Where& where, auto read, const Value& plain = {}) {
  try {
    return read();
  } catch (const BadValue& error) {
    throw BadValue(error.where.source ? error.where : where, error.what(),
                   error.plain.is(Value::Type::null) ? plain : error.plain);
  } catch (const BadInput& error) {
    throw BadValue(where, error.what(), plain);
  }
}

class Problems {
 public:
  void error(const Where& where, const std::string& message, const std::string& key = "",
             const Value& plain = {});
  void warning(const Where& where, const std::string& message, const std::string& key = "",
               const Value& plain = {});

  std::size_t error_count() const { return errors_.size(); }
  // Throws BadSettings if there are errors.
  void raise() const;
  // These are in the order of the file, and so are the errors.
  std::vector<Problem> mild_problems() const;
  std::vector<std::string> warnings() const;

 private:
  std::vector<Problem> errors_;
  std::vector<Problem> warnings_;
};

}  // namespace sim
