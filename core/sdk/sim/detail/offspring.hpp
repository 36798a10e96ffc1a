// The name under which release 1.1 had child_processes.hpp.
#pragma once

#include "child_processes.hpp"
