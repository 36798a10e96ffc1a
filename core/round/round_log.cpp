#include "round/round_log.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace sim {

void RoundLog::add_forfeit(int seat, std::uint32_t after, std::string_view reason,
                           std::string_view detail) {
  Forfeit& forfeit = forfeit_slots.at(forfeit_count) = {seat, after, {}, {}};
  const std::string text = printable(reason);
  std::size_t length = 0;  // whole characters only
  for (std::string_view rest = text; !rest.empty();) {
    take_code(rest);
    if (text.size() - rest.size() >= forfeit.reason.size()) break;
    length = text.size() - rest.size();
  }
  text.copy(forfeit.reason.data(), length);
  detail.copy(forfeit.detail.data(), forfeit.detail.size() - 1);
  ++forfeit_count;
}

void RoundLog::cut_to(std::uint32_t count) {
  move_count = count;
  while (forfeit_count > 0 && forfeits().back().after > count) --forfeit_count;
}

}  // namespace sim
