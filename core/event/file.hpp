// An event as the text of its file. There players, groups, stages and phases count from 1.
#pragma once

#include <string_view>

#include "event/event.hpp"

namespace sim::events {

inline constexpr std::size_t max_file_mib = 32;
inline constexpr int max_file_values = 3'000'000;

// Whether a file that starts so is an event's.
bool is_event_text(std::string_view head);
// Throws BadInput if it would be too large to open again.
std::string text_of(const Event& event);
// Throws BadInput that says what is wrong.
Event read_event(std::string_view text, const SetupFor& setup_for);
// The same two for a file, which the errors name.
bool is_event_file(const std::string& file);
Event open_event(const std::string& file, const SetupFor& setup_for);

// An event without its history of changes.
Value stored_form(const Data& data);
Data read_data(const Value& stored);

}  // namespace sim::events
