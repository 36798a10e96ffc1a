#pragma once

constexpr const char* translations = R"({"pt": {
  "A player is out after two lost tables; seeded in the order listed.":
    "Quem perde duas vezes está fora. A ordem da lista define os cabeças de chave."
}})";
