// What the commands `sim event ...` share: the file, and how a change is saved and told.
#pragma once

#include "cli/arguments/plugin_options.hpp"
#include "event/event.hpp"

namespace sim {

struct EventCommand : Command {
  std::string file;
  PluginOptions plugins;

  void declare_file(Options& options);
  // Opens the event, lets `work` change it, and saves it. A refusal gets the terminal's advice.
  void change(const std::function<void(events::Event&, Catalog&)>& work) const;
  // The notes in English, with the way out if they leave the current stage ill paired.
  std::vector<std::string> with_advice(const events::Notes& notes,
                                       const events::Event& event) const;
  // "sim event next cup.json".
  std::string command_line(const char* word) const;

  // A line for each sentence; with `json`, as the list "notes" beside `more`.
  static void tell(const std::vector<std::string>& sentences, bool json,
                   Value more = Value::table());
  static std::vector<std::string> in_english(const events::Notes& notes);
};

// The keys that --set gives, with or without "match." before them.
Value phase_keys(const std::vector<std::string>& settings);

}  // namespace sim
