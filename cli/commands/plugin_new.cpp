#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/arguments/plugin_options.hpp"
#include "cli/commands/commands.hpp"
#include "cli/terminal/output.hpp"
#include "host/installation.hpp"

namespace sim {
namespace {

namespace fs = std::filesystem;

// "My Rule" becomes "my-rule".
std::string name_for(const fs::path& folder, Kind kind, const Registry& registry) {
  const fs::path full = full_path(folder / "").parent_path();
  std::string name = caseless(full.filename().string());
  std::replace_if(
      name.begin(), name.end(),
      [](unsigned char c) { return (c > 127 || std::isalnum(c) == 0) && c != '_'; }, ' ');
  name = join(split(name, " "), "-");
  const std::string advice = "; the component is named after its folder, so choose another";
  if (name.empty() || name.size() > 64)
    throw BadInput(
        cat(quote(full.filename().string()), " needs 1 to 64 plain letters or digits", advice));
  if (registry.find(kind, name) != nullptr)
    throw BadInput(cat("there is already a ", name_of(kind), " called ", quote(name), advice));
  for (const char* reserved :
       {"all", "clean", "help", "install", "preinstall", "edit_cache", "rebuild_cache"})
    if (name == reserved) throw BadInput(cat("CMake reserves the name ", quote(name), advice));
  return name;
}

// How the user can run this program: by name if the PATH leads to it.
std::string program() {
  const fs::path own = program_path();
  const char* path = std::getenv("PATH");
  std::error_code ignored;
  for (const std::string& folder : split(path != nullptr ? path : "", ":"))
    if (access((folder + "/sim").c_str(), X_OK) == 0)
      return fs::equivalent(folder + "/sim", own, ignored) ? "sim" : shell_word(own.string());
  return shell_word(own.string());
}

struct PluginNewCommand : Command {
  std::string dir;
  std::string kind_name = "rule";

  About about() const override {
    return {"plugin new",
            "Start a plugin project, named after its folder.",
            {"sim plugin new my-rule", "sim plugin new my-bot --kind strategy"}};
  }

  void declare(Options& options) override {
    options.text("DIR", "", dir, "The folder to write").required();
    options.text("--kind", "KIND", kind_name, "rule (the default), strategy or format");
  }

  int run() override {
    const auto* kind = std::find_if(kinds.begin(), kinds.end(),
                                    [&](Kind each) { return fold(kind_name) == name_of(each); });
    if (kind == kinds.end())
      throw BadInput(cat("--kind: must be rule, strategy or format, not ", quote(kind_name)));
    if (dir.empty()) throw BadInput("DIR: must name a folder");
    const fs::path folder = dir.starts_with('-') ? "./" + dir : dir;
    const std::string name = name_for(folder, *kind, PluginOptions().open_catalog().registry);

    const std::vector<std::pair<std::string, fs::path>> files{
        {cat(name_of(*kind), ".cpp"), folder / (name + ".cpp")},
        {cat(name_of(*kind), ".toml"), folder / (name + ".toml")},
        {"project.cmake", folder / "CMakeLists.txt"},
        {"README.md", folder / "README.md"}};
    std::error_code error;
    for (const auto& [from, to] : files)
      if (fs::exists(fs::symlink_status(to, error)))
        throw BadInput(printable(to.string()) + ": already exists; nothing was written");
    if (fs::create_directories(folder, error); error)
      throw BadInput(cat(printable(folder.string()), ": cannot be made: ", error.message()));
    for (const auto& [from, to] : files)
      write_text(to, replaced(read_text(data_folder() / "templates" / from, 1), "my-plugin", name));

    const auto in_folder = [&](const std::string& file) {
      return shell_word((folder / file).string());
    };
    const std::string sim = "\n  " + program();
    print(cat("Wrote the ", name_of(*kind), ' ', printable(files[0].second.string()),
              ". Next:", "\n  cmake -S ", shell_word(folder.string()), " -B ", in_folder("build"),
              ' ', shell_word("-DCMAKE_PREFIX_PATH=" + install_prefix().string()),
              "\n  cmake --build ", in_folder("build"), sim, " plugin check ",
              in_folder("build/" + name + ".so"), sim, " match ", in_folder(name + ".toml"),
              *kind == Kind::strategy ? "" : " --players mcts,safe --rounds 10",
              *kind == Kind::rule ? cat(sim, " solve ", in_folder(name + ".toml")) : "", '\n'));
    return 0;
  }
};

}  // namespace

std::unique_ptr<Command> plugin_new_command() { return std::make_unique<PluginNewCommand>(); }

}  // namespace sim
