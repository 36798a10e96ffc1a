#include <array>
#include <new>

#include "base/error.hpp"
#include "base/log.hpp"
#include "base/text.hpp"
#include "cli/arguments/logging.hpp"
#include "cli/arguments/parser.hpp"
#include "cli/commands/commands.hpp"
#include "cli/terminal/output.hpp"
#include "host/signals.hpp"
#include "host/watchdog.hpp"

namespace sim {
namespace {

int run_command(int argc, char** argv) {
  const std::array commands{play_command(),       page_command(),         match_command(),
                            resume_command(),     pair_command(),         report_command(),
                            replay_command(),     analyse_command(),      solve_command(),
                            perft_command(),      check_command(),        list_command(),
                            plugin_new_command(), plugin_check_command(), bench_command()};
  Logging logging;
  logging.start();
  Options common;
  logging.declare(common);
  const auto [command, files] = parse_arguments(argc, argv, commands, common);
  if (command == nullptr) return 0;
  refuse_overwrites(files);
  logging.start();
  warn_of_misleading_names(files);
  const int status = command->run();
  close_output();
  return status;
}

}  // namespace
}  // namespace sim

int main(int argc, char** argv) {
  using namespace sim;
  hold_standard_streams();
  handle_signals();
  name_plugins_that_crash();
  const auto fail = [](int status, const std::string& message) {
    log(Level::error, message);
    return status;
  };
  try {
    return run_command(argc, argv);
  } catch (const Interrupted&) {
    return 130;
  } catch (const OutputClosed&) {
    return 1;
  } catch (const BadInput& error) {
    return fail(2, error.what());
  } catch (const std::bad_alloc&) {
    return fail(1, "sim: out of memory");
  } catch (const std::exception& error) {
    return fail(1, "sim: " + printable(error.what()));
  }
}
