#include <new>

#include "base/error.hpp"
#include "base/log.hpp"
#include "base/text.hpp"
#include "cli/arguments/options.hpp"
#include "cli/arguments/output_paths.hpp"
#include "cli/terminal/output.hpp"
#include "host/signals.hpp"

int main(int argc, char** argv) {
  using namespace sim;
  hold_standard_streams();
  handle_signals();
  const auto fail = [](int status, const std::string& message) {
    log(Level::error, message);
    return status;
  };
  try {
    start_logging({});
    const std::optional<Options> options = parse_arguments(argc, argv);
    if (!options) return 0;
    refuse_overwrites(*options);
    start_logging(*options);
    return options->command(*options);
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
