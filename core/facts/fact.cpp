#include "facts/fact.hpp"

namespace sim {

Fact own_fact(const std::string& english) {
  return {.kind = "", .wordings = Value::table({{"en", english}})};
}

Value value_of(const Fact& fact) {
  Value value = Value::table({{"kind", fact.kind},
                              {"seats", Value::list(fact.seats)},
                              {"others", Value::list(fact.others)},
                              {"words", fact.words}});
  if (fact.kind.empty()) value.set("wordings", fact.wordings);
  return value;
}

Value value_of(const std::vector<Fact>& facts) {
  Value list = Value::list();
  for (const Fact& fact : facts) list.items.push_back(value_of(fact));
  return list;
}

}  // namespace sim
