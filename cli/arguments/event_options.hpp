// What `report` and `pair` are told of an event: its results so far, its players and its format.
#pragma once

#include "cli/arguments/variant_options.hpp"
#include "report/gather.hpp"

namespace sim {

class EventOptions {
 public:
  // To pair, the names are needed and the results are not.
  explicit EventOptions(bool to_pair) : to_pair_(to_pair) {}

  void declare(Options& options);
  // They refer to these options.
  Sources sources();

 private:
  Setup setup_for(const std::vector<std::string>& players);

  bool to_pair_;
  std::vector<std::string> files_;
  std::optional<std::string> variant_name_;
  NameOptions names_;
  VariantOptions variant_;
};

}  // namespace sim
