// Between Python's values and the engine's.
#pragma once

#include <pybind11/pybind11.h>

#include <string>
#include <vector>

#include "base/stopwatch.hpp"
#include "base/value.hpp"

namespace sim::python {

namespace py = pybind11;

py::object to_python(const Value& value);
// `name` is how errors call it. A key may have dots in it. Throws BadInput.
Value layer_of(const py::dict& settings, const std::string& name);
// Short, and safe to print.
std::string described(py::handle value);
void warn(const std::string& message);

// A zeroed NumPy array. It is made through Python, so that any version of NumPy will do.
template <class Cell>
struct Array {
  py::object object;
  Cell* cells;

  Array(const py::tuple& shape, const char* type)
      : object(py::module_::import("numpy").attr("zeros")(shape, type)),
        cells(static_cast<Cell*>(py::buffer(object).request(true).ptr)) {}
};

// To be called often, without the interpreter's lock. Throws what a signal's handler raises.
class SignalCheck {
 public:
  void operator()();

 private:
  Stopwatch since_;
};

}  // namespace sim::python
