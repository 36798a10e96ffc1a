// Sharing the interpreter's lock with other threads, and outliving the interpreter.
//
// Once Python has begun to exit, it ends any other thread that asks for the lock by unwinding that
// thread's stack. In a destructor that aborts the process, and elsewhere it frees Python's objects
// without the lock. So whatever may ask for the lock goes through this file, which lets such a
// thread sleep until the process ends, as Python itself does from 3.14.
#pragma once

#include <pybind11/pybind11.h>

#include <cstdint>

#include "base/stopwatch.hpp"

namespace sim::python {

namespace py = pybind11;

[[noreturn]] void sleep_until_exit();

// Calls a function of Python's C interface that may run Python code, and so give up the lock.
template <class... Arguments>
auto enter_python(auto function, Arguments... arguments) {
  try {
    return function(arguments...);
  } catch (...) {  // C throws nothing, so this is the thread being ended
    sleep_until_exit();
  }
}

// Owns what such a function has returned, or throws the exception that it has raised.
py::object checked(PyObject* result);
py::object imported(const char* module);
template <class... Arguments>
py::object call(const py::object& function, const Arguments&... arguments) {
  return checked(
      enter_python(PyObject_CallObject, function.ptr(), py::make_tuple(arguments...).ptr()));
}

// Lets other threads run Python while it lives.
class Unlocked {
 public:
  Unlocked();
  Unlocked(const Unlocked&) = delete;
  ~Unlocked();

 private:
  PyThreadState* thread_;
};

// Made under the lock, and then called often by work that is Unlocked. Throws what a signal's
// handler raises, or ends the work if Python has exited.
class StopCheck {
 public:
  StopCheck();
  void operator()();

 private:
  unsigned long main_thread_;
  Stopwatch since_;
};

// For work that cannot call a StopCheck.
inline volatile std::int32_t stop_flag = 0;

// For Py_AtExit. The engine's and the plugins' static data is about to be destroyed, so the work
// of daemon threads must end first.
void stop_unlocked_work();

}  // namespace sim::python
