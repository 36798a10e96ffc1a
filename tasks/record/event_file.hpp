// An event's file on disk. A change is written whole or not at all, and changes take turns.
#pragma once

#include <filesystem>

#include "config/catalog.hpp"
#include "event/event.hpp"
#include "os/files.hpp"

namespace sim {

// Throws BadInput if the file exists.
void create_event_file(const std::filesystem::path& path, const events::Event& event);

// Opened to be changed. Other commands that want to change it wait while this lives.
class EventFile {
 public:
  // Throws BadInput.
  EventFile(const std::string& file, Catalog& catalog);

  events::Event& event() { return event_; }
  void save() const;

 private:
  events::Event read(const std::string& file, Catalog& catalog) const;

  std::filesystem::path path_;
  FileLock lock_;
  events::Event event_;
};

}  // namespace sim
