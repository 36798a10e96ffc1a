#include "record/event_file.hpp"

#include <cerrno>
#include <cstring>

#include "base/files.hpp"
#include "base/text.hpp"
#include "config/events.hpp"
#include "event/file.hpp"

namespace sim {
namespace {

// A link stays a link.
std::filesystem::path real_path(const std::string& file) {
  std::error_code missing;
  const std::filesystem::path real = std::filesystem::canonical(file, missing);
  if (!missing && !std::filesystem::is_regular_file(real, missing))
    throw BadInput(printable(file) + ": is not an event's file");
  return missing ? std::filesystem::path(file) : real;
}

}  // namespace

void create_event_file(const std::filesystem::path& path, const events::Event& event) {
  const std::string text = events::text_of(event);
  if (!AppendedFile(path, AppendedFile::Mode::create).is_open())
    throw BadInput(
        cat(printable(path.string()),
            errno == EEXIST
                ? ": already exists; choose another name, or go on with it by `sim event show`"
                : cat(": cannot be written: ", std::strerror(errno))));
  try {
    write_text(path, text);
  } catch (const std::runtime_error&) {
    std::error_code ignored;
    std::filesystem::remove(path, ignored);  // an empty file would block the next try
    throw;
  }
}

EventFile::EventFile(const std::string& file, Catalog& catalog)
    : path_(real_path(file)), lock_(path_), event_(read(file, catalog)) {}

events::Event EventFile::read(const std::string& file, Catalog& catalog) const {
  if (!lock_.is_held())
    throw BadInput(cat(printable(file), errno == ENOENT
                                            ? ": there is no such event; `sim event new` makes one"
                                            : cat(": cannot be changed: ", std::strerror(errno))));
  return events::open_event(file, event_setups(catalog));
}

void EventFile::save() const {
  write_text(path_, events::text_of(event_));
  sync_folder(path_.parent_path());
}

}  // namespace sim
