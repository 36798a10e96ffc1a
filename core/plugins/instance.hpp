// A component that has been created with its parameters.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/log.hpp"
#include "base/value.hpp"
#include "plugins/registry.hpp"

namespace sim {

class Instance {
 public:
  struct Recipe {
    Part part;
    std::vector<Value> values;  // by parameter, checked; a pattern is an integer
    sim_board board{};
    bool by_path = false;                  // the user named its library, not just the component
    std::shared_ptr<const Instance> rule;  // for a strategy
    std::vector<std::string> players;      // for a format
  };
  // A warning or error that the component gave while it was created.
  struct Remark {
    Level level;
    std::string param;
    std::string message;
  };

  explicit Instance(Recipe recipe);
  Instance(const Instance&) = delete;
  ~Instance();

  // False if the component refused; remarks() then holds an error.
  bool ready() const { return self_ != nullptr; }
  const std::vector<Remark>& remarks() const { return remarks_; }
  const Recipe& recipe() const { return recipe_; }
  const Part& part() const { return recipe_.part; }

  void* self() const { return self_; }
  template <class Api>
  const Api& api() const {
    return *static_cast<const Api*>(part().abi->api);
  }
  const sim_rule& as_rule() const { return rule_; }

 private:
  static void hear(void* context, std::uint32_t level, const char* param, const char* message);
  void check_rule();

  Recipe recipe_;
  sim_host host_{sizeof(sim_host), this, hear};
  sim_rule rule_{};
  std::vector<Remark> remarks_;
  bool creating_ = true;
  void* self_ = nullptr;
};

}  // namespace sim
