#include "host/record_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"

namespace sim {
namespace {

// The workers of a run that was just killed hold its lock for a moment longer.
bool lock(int descriptor) {
  for (int attempt = 0; attempt < 25; ++attempt) {
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return true;
    usleep(10'000);
  }
  return false;
}

int flags_for(RecordFile::Mode mode) {
  if (mode == RecordFile::Mode::extend) return O_RDWR;
  return O_WRONLY | O_CREAT | (mode == RecordFile::Mode::create ? O_EXCL : 0);
}

}  // namespace

RecordFile::RecordFile(const std::filesystem::path& path, Mode mode)
    : path_(path), descriptor_(open(path.c_str(), flags_for(mode) | O_APPEND | O_CLOEXEC, 0666)) {
  const int cause = errno;
  const std::string at = printable(path.string()) + ": ";
  if (descriptor_ < 0 && cause == EEXIST)
    throw BadInput(at +
                   "already exists; go on with it by `sim resume`, or replace it with --force");
  if (descriptor_ < 0)
    throw BadInput(cat(at, "cannot be opened for writing: ", std::strerror(cause)));
  struct stat status{};
  regular_ = fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode);
  if (!regular_ || lock(descriptor_)) return;
  ::close(descriptor_);
  throw BadInput(at + "is locked: another run of sim is writing it");
}

RecordFile::~RecordFile() {
  if (descriptor_ < 0) return;
  if (regular_) fdatasync(descriptor_);  // another error is on its way, and is the one to report
  ::close(descriptor_);
}

void RecordFile::sync() {
  if (regular_ && fdatasync(descriptor_) != 0) fail();
}

void RecordFile::close() {
  sync();
  if (::close(std::exchange(descriptor_, -1)) != 0) fail();
}

void RecordFile::keep(std::uint64_t size) {
  size_ = size;
  if (regular_ && ftruncate(descriptor_, static_cast<off_t>(size)) != 0) fail();
  char last = '\n';
  if (size > 0 && pread(descriptor_, &last, 1, static_cast<off_t>(size - 1)) == 1 && last != '\n')
    append("\n");
}

void RecordFile::append(std::string_view lines) {
  for (std::size_t done = 0; done < lines.size();) {
    const ssize_t written = write(descriptor_, lines.data() + done, lines.size() - done);
    if (written >= 0) {
      done += written;
    } else if (const int cause = errno; cause != EINTR) {
      size_ += lines.substr(0, done).rfind('\n') + 1;
      if (!regular_ || ftruncate(descriptor_, static_cast<off_t>(size_)) == 0) errno = cause;
      fail();
    }
  }
  size_ += lines.size();
}

void RecordFile::fail() const {
  const char* cause = std::strerror(errno);
  throw Failure(cat(printable(path_.string()), ": cannot be written: ", cause));
}

}  // namespace sim
