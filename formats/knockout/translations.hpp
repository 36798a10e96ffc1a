#pragma once

constexpr const char* translations = R"({"pt": {
  "Winners go through to a final; seeded in the order listed.":
    "Quem ganha avança até a final. A ordem da lista define os cabeças de chave.",
  "The losers of the semi-finals meet too.":
    "Quem perde nas semifinais também se enfrenta.",
  "A match for third place needs four players or more":
    "A disputa de terceiro lugar precisa de quatro jogadores ou mais"
}})";
