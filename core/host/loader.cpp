#include "host/loader.hpp"

#include <elf.h>
#include <link.h>

#include <boost/dll/shared_library.hpp>
#include <cstring>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/log.hpp"
#include "base/text.hpp"
#include "plugins/growth.hpp"
#include "plugins/suspect.hpp"

// NOLINTNEXTLINE(*-reserved-identifier,*-identifier-naming): the linker's name for our own header
extern "C" const ElfW(Ehdr) __ehdr_start;

namespace sim {
namespace {

namespace fs = std::filesystem;
constexpr const char* entry_name = "sim_plugin_entry";

std::string processor_of(const ElfW(Ehdr) & header) {
  switch (header.e_machine) {
    case EM_386: return "32-bit x86";
    case EM_X86_64: return "x86-64";
    case EM_ARM: return "32-bit Arm";
    case EM_AARCH64: return "64-bit Arm";
    case EM_RISCV: return "RISC-V";
    default: return cat("ELF machine ", header.e_machine);
  }
}

// The dynamic linker maps segments without looking at the file's size, and a truncated library
// would then raise SIGBUS.
void check_file(const fs::path& path, const std::string& at) {
  std::error_code error;
  if (!fs::exists(path, error))
    throw BadInput(at + "the plugin does not exist; has it been built?");
  if (!fs::is_regular_file(path, error))
    throw BadInput(at + "is not a shared library, nor even a file");
  const File file = open_to_read(path);
  const std::uint64_t size = fs::file_size(path, error);
  const auto need = [&](std::uint64_t offset, std::uint64_t length) {
    if (offset > size || length > size - offset)
      throw BadInput(cat(at, "the library is truncated (", counted(size, "byte"),
                         "); copy or build it again"));
  };

  ElfW(Ehdr) header{};
  if (std::fread(&header, 1, sizeof header, file.get()) < SELFMAG ||
      std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0)
    throw BadInput(at + "is not a shared library");
  need(0, sizeof header);
  // Of these the dynamic linker would only say that there is no such file.
  if (header.e_machine != __ehdr_start.e_machine || header.e_phentsize != sizeof(ElfW(Phdr)))
    throw BadInput(cat(at, "was built for another processor (", processor_of(header), ", not ",
                       processor_of(__ehdr_start), "); build it again on this machine"));
  if (header.e_type != ET_DYN) throw BadInput(at + "is not a shared library");
  need(header.e_phoff, std::uint64_t{header.e_phnum} * header.e_phentsize);
  need(header.e_shoff, std::uint64_t{header.e_shnum} * header.e_shentsize);
  std::fseek(file.get(), static_cast<long>(header.e_phoff), SEEK_SET);
  ElfW(Phdr) segment{};
  for (int i = 0; i < header.e_phnum && std::fread(&segment, sizeof segment, 1, file.get()) == 1;
       ++i)
    need(segment.p_offset, segment.p_filesz);
}

void warn_if_stale(const char* source, const fs::path& library, const std::string& at) {
  if (source == nullptr) return;
  const fs::path file = library.parent_path() / source;
  std::error_code absent;
  if (fs::last_write_time(file, absent) > fs::last_write_time(library, absent))
    log(Level::warning,
        cat(at, "is older than its source, ", printable(file.string()), "; build it again"));
}

}  // namespace

std::vector<Part> load_library(const fs::path& path, std::vector<std::string>& problems) {
  const fs::path full = full_path(path);
  const std::string at = printable(full.string()) + ": ";
  check_file(full, at);

  const std::string label = "the plugin " + printable(full.string());
  const Suspect suspect(label, Suspect::Span::open);
  auto library = std::make_shared<boost::dll::shared_library>();
  std::error_code error;
  library->load(full, boost::dll::load_mode::rtld_now, error);
  if (error) {
    // Boost's own message ends in a stale errno; the dynamic linker's names the cause.
    const char* cause = dlerror();
    throw BadInput(
        cat(at, "cannot be loaded: ",
            printable(replaced(cause != nullptr ? cause : "", full.string() + ": ", ""))));
  }
  if (!library->has(entry_name))
    throw BadInput(cat(at, "is not a Sim plugin: it lacks the symbol ", entry_name,
                       ", which SIM_PLUGIN(...) defines"));
  log(Level::debug, "loaded " + label);
  const sim_plugin* plugin = library->get<const sim_plugin*()>(entry_name)();
  std::vector<Part> parts = parts_of(plugin, full.string(), library, problems);
  warn_if_stale(at_full_size(plugin).value_or(sim_plugin{}).source, full, at);
  return parts;
}

void load_folder(const fs::path& folder, Registry& registry) {
  std::vector<std::string> problems;
  const auto attempt = [&](const auto& work) {
    try {
      work();
    } catch (const BadInput& error) {
      problems.emplace_back(error.what());
    }
  };
  for (const fs::path& path : files_in(folder, ".so"))
    attempt([&] {
      for (const Part& part : load_library(path, problems)) attempt([&] { registry.add(part); });
    });
  for (const std::string& problem : problems) log(Level::warning, problem);
}

}  // namespace sim
