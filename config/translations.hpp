// A component's texts in every language. What the SDK says on its behalf, such as the help of
// `rounds`, is translated in translations.json, so that no plugin has to.
#pragma once

#include <string>

#include "plugins/part.hpp"

namespace sim {

// By language, with "en" for the text itself.
Value in_all_languages(const Part& part, const std::string& english);
Fact translated(const Part& part, Fact fact);

}  // namespace sim
