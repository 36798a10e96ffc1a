#include "host/record_file.hpp"

#include <cerrno>
#include <cstring>
#include <thread>

#include "base/error.hpp"
#include "base/text.hpp"

namespace sim {

RecordFile::RecordFile(const std::filesystem::path& path, Mode mode)
    : path_(path), file_(path, mode) {
  const int cause = errno;
  const std::string at = printable(path.string()) + ": ";
  if (!file_.is_open() && cause == EEXIST)
    throw BadInput(at +
                   "already exists; go on with it by `sim resume`, or replace it with --force");
  if (!file_.is_open())
    throw BadInput(cat(at, "cannot be opened for writing: ", std::strerror(cause)));
  // The workers of a run that was just killed hold its lock for a moment longer.
  for (int attempt = 0; !file_.try_lock(); ++attempt) {
    if (attempt == 25) throw BadInput(at + "is locked: another run of sim is writing it");
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  if (mode != Mode::extend && file_.is_regular()) sync_folder(path.parent_path());
}

RecordFile::~RecordFile() {
  if (file_.is_open()) file_.sync();  // another error is on its way, and is the one to report
}

void RecordFile::sync() {
  if (!file_.sync()) fail();
  synced_size_ = size_;
  since_sync_ = {};
}

void RecordFile::close() {
  sync();
  if (!file_.close()) fail();
}

void RecordFile::keep(std::uint64_t size) {
  size_ = size;
  if (!file_.cut_to(size)) fail();
  if (size > 0 && file_.byte_at(size - 1).value_or('\n') != '\n') append("\n");
}

void RecordFile::append(std::string_view lines) {
  if (const std::size_t done = file_.append(lines); done < lines.size()) {
    const int cause = errno;
    size_ += lines.substr(0, done).rfind('\n') + 1;
    if (file_.cut_to(size_)) errno = cause;
    fail();
  }
  size_ += lines.size();
  constexpr double sync_interval = 2;
  if (size_ != synced_size_ && since_sync_.seconds() > sync_interval) sync();
}

void RecordFile::fail() const {
  const char* cause = std::strerror(errno);
  throw Failure(cat(printable(path_.string()), ": cannot be written: ", cause));
}

}  // namespace sim
