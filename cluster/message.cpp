#include "message.hpp"

#include "base/error.hpp"

namespace sim {
namespace {

template <class Plain>
void put(std::string& bytes, const Plain& value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}
template <class Plain>
void put(std::string& bytes, const std::vector<Plain>& items) {
  put(bytes, items.size());
  for (const Plain& item : items) put(bytes, item);
}

template <class Plain>
void take(std::string_view& bytes, Plain& value) {
  if (bytes.size() < sizeof value) throw Failure("a message from another rank is cut short");
  bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
  bytes.remove_prefix(sizeof value);
}
template <class Plain>
void take(std::string_view& bytes, std::vector<Plain>& items) {
  std::size_t count = 0;
  for (take(bytes, count); count > 0; --count) take(bytes, items.emplace_back());
}

void each_field(auto& message, auto visit) {
  visit(message.head), visit(message.news.results), visit(message.news.claims),
      visit(message.news.met_draw);
}
void each_field_of_finding(auto& finding, auto visit) {
  visit(finding.moves), visit(finding.aim), visit(finding.limit), visit(finding.forced);
}

}  // namespace

std::string Message::bytes() const {
  std::string written;
  const auto write = [&](const auto& field) { put(written, field); };
  each_field(*this, write);
  for (const search::Finding& finding : findings) each_field_of_finding(finding, write);
  return written;
}

Message Message::read(std::string_view bytes) {
  Message message;
  const auto fill = [&](auto& field) { take(bytes, field); };
  each_field(message, fill);
  while (!bytes.empty()) each_field_of_finding(message.findings.emplace_back(), fill);
  return message;
}

}  // namespace sim
