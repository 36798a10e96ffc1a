// Collects what is wrong with a configuration, so that it is all reported at once.
#pragma once

#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/value.hpp"

namespace sim {

// Bad input whose place is known more closely than its key's, such as an item of a list.
struct BadValue : BadInput {
  Where where;

  BadValue(Where at, const std::string& message) : BadInput(message), where(std::move(at)) {}
};

// What `read` throws becomes a BadValue at `where`, unless it is one already.
auto located(const Where& where, auto read) {
  try {
    return read();
  } catch (const BadValue&) {
    throw;
  } catch (const BadInput& error) {
    throw BadValue(where, error.what());
  }
}

class Problems {
 public:
  void error(const Where& where, const std::string& message);
  void warning(const Where& where, const std::string& message);

  std::size_t error_count() const { return errors_.size(); }
  // Throws BadInput with a line for each error, in the order of the file, if there are any.
  void raise() const;
  std::vector<std::string> warnings() const { return lines(warnings_); }

 private:
  struct Problem {
    Where where;
    std::string message;
  };
  static std::vector<std::string> lines(std::vector<Problem> problems);

  std::vector<Problem> errors_;
  std::vector<Problem> warnings_;
};

}  // namespace sim
