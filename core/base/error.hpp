#pragma once

#include <stdexcept>

namespace sim {

// The user's input is at fault: exit status 2.
struct BadInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct NotJson : BadInput {
  using BadInput::BadInput;
};

// Something failed while running: exit status 1.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace sim
