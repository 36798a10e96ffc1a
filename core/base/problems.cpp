#include "base/problems.hpp"

#include <algorithm>
#include <tuple>

#include "base/error.hpp"
#include "base/text.hpp"

namespace sim {

void Problems::error(const Where& where, const std::string& message) {
  constexpr std::size_t most = 100;
  errors_.push_back({where, message});
  if (errors_.size() == most) raise();
}

void Problems::warning(const Where& where, const std::string& message) {
  warnings_.push_back({where, message});
}

void Problems::raise() const {
  if (!errors_.empty()) throw BadInput(join(lines(errors_), "\n"));
}

std::vector<std::string> Problems::lines(std::vector<Problem> problems) {
  const auto place = [](const Where& where) {
    return std::tuple(where.source ? where.source->name : "", where.line, where.column);
  };
  std::stable_sort(problems.begin(), problems.end(), [&](const Problem& a, const Problem& b) {
    return place(a.where) < place(b.where);
  });
  std::vector<std::string> result;
  for (const auto& [where, message] : problems) {
    std::string prefix = where.source ? printable(where.source->name) + ':' : "";
    if (where.line > 0) prefix += cat(where.line, ':', where.column, ':');
    result.push_back(prefix.empty() ? message : cat(prefix, ' ', message));
  }
  result.erase(std::unique(result.begin(), result.end()), result.end());
  return result;
}

}  // namespace sim
