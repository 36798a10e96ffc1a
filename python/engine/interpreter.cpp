#include "engine/interpreter.hpp"

#include <atomic>
#include <chrono>
#include <thread>

#include "base/error.hpp"

namespace sim::python {
namespace {

std::atomic<int> unlocked_threads = 0;
std::atomic<bool> has_exited = false;

}  // namespace

void sleep_until_exit() {
  for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
}

py::object checked(PyObject* result) {
  if (result == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(result);
}

py::object imported(const char* module) {
  return checked(enter_python(PyImport_ImportModule, module));
}

Unlocked::Unlocked() {
  ++unlocked_threads;
  thread_ = PyEval_SaveThread();
}

Unlocked::~Unlocked() {
  --unlocked_threads;
  enter_python(PyEval_RestoreThread, thread_);
}

StopCheck::StopCheck()
    : main_thread_(
          call(imported("threading").attr("main_thread")).attr("ident").cast<unsigned long>()) {}

void StopCheck::operator()() {
  constexpr double interval = 0.05;
  if (has_exited) throw Failure("Python has exited");
  // Only the main thread runs the handlers, and it is the one thread that an exit does not end.
  if (PyThread_get_thread_ident() != main_thread_ || since_.seconds() < interval) return;
  const py::gil_scoped_acquire held;
  since_ = {};
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

void stop_unlocked_work() {
  constexpr double most_seconds = 5;  // a plugin may ignore the flag
  has_exited = true;
  stop_flag = 1;
  for (const Stopwatch waiting; unlocked_threads > 0 && waiting.seconds() < most_seconds;)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

}  // namespace sim::python
